/**
 * Set phrases that announce what a part of a page is. The model learns each kind from English pages, and the
 * table carries that to other languages. A cue counts only together with a line's place.
 */
const CUES: readonly (readonly string[])[] = [
  // Other pages
  [
    'related|you (?:may|might|will) also|also (?:like|read|view|bought)|recommended|more (?:from|like|on|stories|articles|posts|news)',
    '(?:popular|recent|latest|similar|featured|other|top) (?:posts?|articles?|stories|news|products|items|topics|threads|blogs?)',
    'trending|most (?:read|popular)|read (?:next|also)|up next|keep reading|recently viewed|(?:previous|next) (?:post|article)',
    '相关(?:文章|阅读|新闻|推荐|内容|链接|资讯|帖子|商品)|相關(?:文章|新聞|閱讀)|推荐(?:阅读|文章)|为你推荐|猜你喜欢|热[门文点榜帖]|熱門|排行|相似|同类|最新(?:文章|资讯|新闻)|延伸[阅閱]|[上下]一篇|往期',
    '関連(?:記事|商品|リンク)|おすすめ|人気(?:の)?記事|ランキング|新着記事|[前次]の記事|あわせて読み',
  ],
  // What readers add
  [
    'comments?\\b|leave a (?:reply|comment)|responses?\\b|thoughts on|customer reviews|^reviews|write a review',
    '评论|評論|留言|跟帖|コメント|レビュー',
  ],
  // Appeals
  [
    'newsletter|subscribe|sign (?:up|in)|log ?in|follow us|share (?:this|on)|^share|get in touch|contact us|download (?:the|our) app|advertis|sponsored',
    '订阅|打赏|设为首页|加入收藏|打印本页|关闭窗口|訂閱|登录|登入|注册|关注我们|分享到|扫一扫|扫码|二维码|下载客户端|广告|廣告|ログイン|会員登録|シェア|フォロー|広告',
  ],
  // Small print
  [
    '©|copyright|all rights reserved|cookie|privacy policy|terms (?:of|and|&)|disclaimer|affiliate|commission|powered by',
    '版权|版權|ICP[备证]|公网安备|免责声明|隐私政策|未经授权|友情链接|著作権|無断転載|プライバシー|利用規約',
  ],
  // About the page
  [
    'about the author|written by|posted (?:by|on|in)|^by |published|updated|min(?:ute)?s? read|^tags?\\b|^categor|filed under',
    '作者|来源|來源|责任编辑|发布时间|发表于|标签|当前位置|著者|投稿日|更新日|タグ|カテゴリ',
  ],
  // Its contents
  ['table of contents|^contents|on this page|in this (?:article|guide)|jump to', '目录|目錄|本页内容|目次'],
  // Its sources
  ['^references|^sources|further reading|see also|^footnotes', '参考(?:文献|资料)|參考|脚注|出典'],
  // Its substance
  [
    'faqs?\\b|frequently asked|description|specifications?|features|details|overview|conclusion|ingredients',
    '常见问题|简介|详情|规格|参数|概述|总结|よくある質問|概要|仕様|まとめ',
  ],
]

const ANY_CUE = new RegExp(CUES.map((phrases) => `(${phrases.join('|')})`).join('|'))

/** The first kind of cue in a text, counted from 1; 0 for none. */
export function cueOf(text: string): number {
  return ANY_CUE.exec(text.trim().toLowerCase())?.findIndex((group, at) => at > 0 && group !== undefined) ?? 0
}

export const Cue = { otherPages: 1, appeal: 3, smallPrint: 4 } as const

/** The first three kinds announce something other than the content. */
export const isAsideCue = (cue: number): boolean => cue >= Cue.otherPages && cue <= Cue.appeal
