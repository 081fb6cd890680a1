import type { Line } from './box.ts'
import type { PageLines } from './page-lines.ts'
import { Phrases } from './phrases.ts'
import { Role } from './roles.ts'

/** What a set phrase announces. */
export const Cue = { otherPages: 1, comments: 2, appeal: 3, smallPrint: 4, credit: 5, contents: 6, sources: 7 } as const

/**
 * The phrases of each kind, as `Phrases` for spaced scripts and as a pattern for unspaced ones. The model learns what
 * a kind is worth mostly from English pages, and this table carries that to other languages.
 * A cue counts only together with a line's place.
 */
const PHRASES: readonly (readonly [cue: number, spaced: string, unspaced: string])[] = [
  [
    Cue.otherPages,
    '^ related, related post/posts/article/articles/stories/news/products/content/topics, you may/might/will also, ' +
      'also like/read/viewed/bought, ^ recommended for you, ^ recommended reading/articles/posts/$, ' +
      '^ more from/like/on/stories/articles/posts/news, ^ trending, most read/popular, ^ read next/also/more, ^ up next, ' +
      'popular/recent/latest/similar/featured/other/top post/posts/article/articles/stories/news/products/items/topics/threads/blog/blogs, ' +
      '^ keep reading, recently viewed, previous/next post/article, lesen sie auch/hier/mehr, mehr zum thema, ' +
      'auch interessant/interessieren, weiterlesen, ähnliche beiträge/artikel, lire aussi, te puede interesar, ' +
      'lee también/tambien, leggi anche, leia mais/também/tambem, lees ook, zobacz także, baca juga',
    '相关(?:文章|阅读|新闻|推荐|内容|链接|资讯|帖子|商品|报道|稿件)|相關(?:文章|新聞|閱讀)|推荐(?:阅读|文章)|为你推荐|猜你喜欢|^热[门文点榜帖]|热[文榜帖]$|看了又看|^相似|^熱門|排行榜?$|' +
      '最新(?:文章|资讯|新闻)|延伸[阅閱]|^[上下]一[篇条]|^往期|関連(?:記事|商品|リンク)|おすすめ(?:の?記事|の?商品|$)|人気の?記事|ランキング$|新着記事|[前次]の記事|あわせて読み|관련 ?기사',
  ],
  [
    Cue.comments,
    '^ comments $, ^ comments 0 $, ^ all/top/recent/reader/user/0 comments $, ^ all/top/recent/reader/user comments 0 $, ' +
      '^ all 0 comments $, leave/post/add a reply/comment, ^ 0/one/no comment/response/responses/replies, ' +
      '^ 0/one thought/thoughts on, customer reviews, ^ reviews, write a review, kommentar/kommentare/commentaires/comentarios',
    '(?:网友|全部|最新|热门|发表|添加|条|^)(?:评论|評論|留言|跟帖)(?![员家仅])|^コメント|レビュー|댓글',
  ],
  [
    Cue.appeal,
    'newsletter/newsletters, subscribe to our/the/my, subscribe now/here/for/today, ^ subscribe/login/share $, ' +
      'sign/signing up for/to/now/here/you, ^ sign up/in $, ^ log in $, log/sign in or, login/signin or, ' +
      'log/sign in to reply/comment/join, login/signin to reply/comment/join, follow us/me/him/her, share this/on, ' +
      'get in touch, contact us, download the/our app, ^ advertisement/sponsored, click here, page/this/article helpful, ' +
      '^ anzeige/werbung $, teilen $, abonnieren, folgen sie uns, partager/abonnez/publicidad/compartir/suscríbete/suscribete',
    '^订阅|打赏|^添加评论|设为首页|加入收藏|打印本|【打印|关闭窗口|字号[:：]|字体[:：]|返回(?:顶部|首页|列表|搜狐)|^訂閱|^登[录入]$|登录后|免费注册|关注我们|欢迎关注|分享[到至:：]|^分享$|' +
      '扫一扫|扫码|(?:扫描|识别).{0,6}二维码|下载.{0,8}(?:客户端|app)|^[广廣]告$|有帮助吗|查看更多|点击(?:进入|查看|阅读)|^ログイン|会員登録|シェア(?:する|$)|フォローする|リブログ|^広告$',
  ],
  [
    Cue.smallPrint,
    'copyright 0/by, ^ copyright, all rights reserved, use/uses/accept/of cookies, privacy policy/notice, ' +
      'terms of use/service, terms and conditions, ^ disclaimer, affiliate link/links/commission, earn commission, ' +
      'earn a commission, ^ powered by, datenschutz/datenschutzerklärung/datenschutzhinweis/datenschutzhinweise, ' +
      'datenschutzbestimmungen/datenschutzeinstellungen/datenschutzrichtlinie, alle rechte vorbehalten, ' +
      'droits réservés, derechos reservados',
    '版权(?:所有|声明|归|均)|版權(?:所有|聲明)|icp[备证]|公网安备|[声聲]明[:：】]|免[责責]|隐私政策|未经.{0,12}(?:授权|许可|允许)|转载请|(?:不得|禁止|谢绝)转载|仅供(?:参考|其表达)|' +
      '[不仅]代表.{0,10}(?:观点|立场|本人)|不构成.{0,4}投资建议|如有侵权|责任编辑|责编 ?[:：]|友情链接|著作権法|無断転載|プライバシー|利用規約|무단 ?전재',
  ],
  [
    Cue.credit,
    'about the author, ^ written/reporting/edited by, ^ posted by/on/in, ^ published/updated, ^ last updated, ' +
      'min/mins/minute/minutes read, ^ tag/tags/category/categories :/$, filed under, getty images, ' +
      'photo/photos/foto/fotos/image/images/bild/credit/credits :, photo/image by/credit, ^ quelle, schlagwörter',
    '(?:作者|来源|來源|编辑|編輯|审核|校对|监制|标签|关键词|原标题|著者|タグ|カテゴリー?) ?[:：|｜/]|发布(?:时间|日期)|发表于|(?:浏览|阅读|点击)(?:次数|量|数|：)|当前位置|投稿日|更新日',
  ],
  [
    Cue.contents,
    'table of contents, ^ contents $, ^ on this page, ^ in this article/guide $, ^ jump to, inhaltsverzeichnis',
    '^(?:文章)?目[录錄次]$|本页内容',
  ],
  [
    Cue.sources,
    '^ references/sources/bibliography/footnotes/attachments/einzelnachweise $',
    '^(?:参考(?:资料|文献|链接)|參考(?:資料|文獻)|附件|脚注)[:：]?$',
  ],
]

const SPACED = new Phrases()
for (const [cue, spaced] of PHRASES) for (const phrase of spaced.split(', ')) SPACED.add(phrase, cue)
const UNSPACED = new RegExp(PHRASES.map(([, , unspaced]) => `(${unspaced})`).join('|'))
const MAY_BE_UNSPACED = /[\u3040-\ud7af]/

/** A notice or an appeal is a sentence or three. A longer text that has such words is about them. */
const MAX_CUE_SIZE = 360
const MAX_NOTICE_SIZE = 200

/** The first kind of cue on a line, or 0. In a spaced script, a cue is whole words. */
export function cueOn(page: PageLines, line: Line): number {
  if (line.size > MAX_CUE_SIZE || line.size < 2 * line.digits || line.roles & Role.code) return 0
  return (line.cue ??= cueOf(page.textOf(line)))
}

function cueOf(text: string): number {
  const found = MAY_BE_UNSPACED.test(text) && UNSPACED.exec(text.trim().toLowerCase())
  if (found) return PHRASES[found.indexOf(found[0], 1) - 1]?.[0] ?? 0
  return text.includes('©') ? Cue.smallPrint : SPACED.firstIn(text)
}

/** A short line that is about the site or the page, not part of the text. */
export function isNotice(page: PageLines, line: Line): boolean {
  const cue = line.size > MAX_NOTICE_SIZE || line.roles & Role.table ? 0 : cueOn(page, line)
  return cue !== 0 && cue !== Cue.comments && cue !== Cue.sources
}

/** Whether a cue announces something other than the content. */
export const isAsideCue = (cue: number): boolean => cue === Cue.otherPages || cue === Cue.comments || cue === Cue.appeal
