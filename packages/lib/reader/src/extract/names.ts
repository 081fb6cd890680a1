import type { ClassMemo } from '../html/classes.ts'
import { attributeBits, type HtmlNode } from '../html/tree.ts'

const OTHER_NAMES = ['id', 'role', 'itemprop', 'data-testid']
const OTHER_NAMES_BITS = attributeBits(OTHER_NAMES)

/** The attributes in which authors say what an element is. */
export const NAMING_ATTRIBUTES = ['class', ...OTHER_NAMES]

/** Pinyin and its initials, as Chinese sites name things, each read as the English word that the model knows. */
const ALIASES: Record<string, string> = {
  content: 'zhengwen neirong wenzhang honbun',
  nav: 'daohang caidan',
  breadcrumb: 'mianbaoxie weizhi dqwz crumb crumbs pankuzu topicpath',
  related: 'xiangguan tuijian remen paihang xgwz xgxw xgyd recommend osusume',
  comments: 'pinglun liuyan',
  ad: 'guanggao',
  share: 'fenxiang bdsharebuttonbox bshare',
  footer: 'dibu banquan beian youqing yqlj',
}

/** Kinds of name whose meaning turns on the page: comments are the content of a thread, and not of an article. */
export const Topic = {
  comments: 1 << 0,
  reviews: 1 << 1,
  related: 1 << 2,
  post: 1 << 3,
  product: 1 << 4,
  card: 1 << 5,
  popup: 1 << 6,
  person: 1 << 7,
  details: 1 << 8,
  smallPrint: 1 << 9,
  notes: 1 << 10,
  menu: 1 << 11,
  caption: 1 << 12,
  thread: 1 << 13,
  author: 1 << 14,
  date: 1 << 15,
  score: 1 << 16,
  signature: 1 << 17,
  actions: 1 << 18,
  quote: 1 << 19,
  pager: 1 << 20,
  callout: 1 << 21,
  contents: 1 << 22,
} as const

const TOPIC_WORDS: readonly (readonly [number, string])[] = [
  [Topic.comments, 'comment comments commentlist reply replies respond disqus discussion pinglun liuyan comtr lzl'],
  [Topic.reviews, 'review reviews testimonial testimonials rating yotpo'],
  [Topic.related, 'related recommended recommendations recommend similar popular trending upsell recent'],
  [Topic.related, 'xiangguan tuijian'],
  [Topic.post, 'post postbit postcontainer message answer question comment reply comtr floor note email lzl'],
  [Topic.product, 'product products price sku'],
  [Topic.card, 'card tile teaser excerpt result results listing'],
  [Topic.popup, 'modal popup dialog drawer overlay popover tooltip dropdown flyout'],
  [Topic.person, 'signature sig author bio user avatar profile postprofile userinfo'],
  [Topic.details, 'faq faqs accordion description details specs tab tabs'],
  [Topic.smallPrint, 'footer cookie cookies consent gdpr onetrust cookiebot newsletter subscribe legal disclaimer'],
  [Topic.smallPrint, 'copyright'],
  [Topic.notes, 'footnote footnotes endnote endnotes references reflist sidenote marginnote'],
  [Topic.menu, 'nav menu navbar navigation breadcrumb breadcrumbs sidebar toc'],
  [Topic.caption, 'caption credit credits figcaption'],
  [Topic.thread, 'forum thread topic message answer postbody bbs'],
  [Topic.author, 'author username user hnuser nickname nick creator poster byline authi bigusername membername'],
  [Topic.date, 'date time age ago timestamp relativetime created posted postdate published timeago authorposton'],
  [Topic.score, 'score vote votes upvote upvotes points likes'],
  [Topic.signature, 'signature sig sign'],
  [Topic.actions, 'actions action buttons btn button controls toolbar share reactions menu'],
  [Topic.quote, 'quote blockquote'],
  [Topic.pager, 'pagination pager paging paginator pagenav pages next morelink nxt fenye'],
  [Topic.contents, 'toc toctree'],
  [Topic.callout, 'admonition callout notecard alert warning caution tip infobox'],
]

const extend = (hash: number, code: number): number => (Math.imul(hash, 31) + (code | 0x20)) & 0x3fffffff

/** The one word of under three letters that means anything. The others are mostly pieces of generated names. */
const AD = extend(extend(0, 97), 100)

/** Calls `visit` for each word of a name such as `site-footer`, `mainNav` or `post_2`. Case does not count. */
export function scanWords(name: string, visit: (hash: number, start: number, end: number) => void): void {
  let hash = 0
  let start = 0
  let wasLower = false
  for (let at = 0; at <= name.length; at++) {
    const code = at < name.length ? name.charCodeAt(at) : 0
    const isLower = code >= 97 && code <= 122
    if (!isLower && (wasLower || code < 65 || code > 90)) {
      if (at - start > 2 || hash === AD) visit(hash, start, at)
      hash = 0
      start = code >= 65 && code <= 90 ? at : at + 1
    }
    if (at >= start) hash = extend(hash, code)
    wasLower = isLower
  }
}

function hashOf(word: string): number {
  let hash = 0
  for (let at = 0; at < word.length; at++) hash = extend(hash, word.charCodeAt(at))
  return hash
}

/** What some names add up to. */
export interface Naming {
  sum: number
  /** How many of their words have a weight. */
  count: number
  /** A hash of the first class's letters, which like elements share. */
  kind: number
  topics: number
}

export const wordScore = ({ sum, count }: Naming): number => (count > 0 ? sum / Math.sqrt(count) : 0)

const NAMELESS: Naming = { sum: 0, count: 0, kind: 0, topics: 0 }

/** A linear model of how much an element's tag and names say "content" (above 0) or "not content". */
export class NameModel {
  private readonly words = new Map<number, { weight?: number; topics: number }>()
  private readonly tags = new Map<string, number>()
  private naming = NAMELESS

  /** A key is a word, or `<` and a tag name. */
  constructor(weights: Readonly<Record<string, number>>) {
    for (const key in weights) {
      const weight = weights[key] ?? 0
      if (key.startsWith('<')) this.tags.set(key.slice(1), weight)
      else this.words.set(hashOf(key), { weight, topics: 0 })
    }
    for (const [word, aliases] of Object.entries(ALIASES)) {
      for (const alias of aliases.split(' ')) this.words.set(hashOf(alias), { weight: weights[word], topics: 0 })
    }
    for (const [topic, words] of TOPIC_WORDS) {
      scanWords(words, (hash) => {
        const known = this.words.get(hash)
        this.words.set(hash, { weight: known?.weight, topics: topic | (known?.topics ?? 0) })
      })
    }
  }

  /** `byClass` remembers the classes of one page. An id that `isSlug` spells a heading, and names nothing. */
  read(element: HtmlNode, byClass: ClassMemo<Naming>, isSlug: boolean): Naming {
    const { classes } = element
    let naming = byClass.get(classes) ?? byClass.set(classes, this.ofClasses(classes.text))
    if (element.attributeBits & OTHER_NAMES_BITS) {
      for (const attribute of OTHER_NAMES)
        if (!isSlug || attribute !== 'id') naming = this.extended(naming, element.attribute(attribute))
    }
    return naming
  }

  score({ name }: HtmlNode, naming: Naming): number {
    return (this.tags.get(name) ?? 0) + wordScore(naming)
  }

  private ofClasses(classes: string): Naming {
    const naming = this.extended(NAMELESS, classes)
    for (let at = 0; at < classes.length; at++) {
      const code = classes.charCodeAt(at)
      if (code > 64) naming.kind = extend(naming.kind, code)
      else if (code <= 32 && naming.kind !== 0) break
    }
    return naming
  }

  private extended(before: Naming, name: string | undefined): Naming {
    if (!name) return before
    const { sum, count, kind, topics } = before
    const naming = (this.naming = { sum, count, kind, topics })
    scanWords(name, this.add)
    return naming
  }

  private readonly add = (hash: number): void => {
    const { naming } = this
    const word = this.words.get(hash)
    if (!word) return
    naming.topics |= word.topics
    if (word.weight === undefined) return
    naming.sum += word.weight
    naming.count++
  }
}
