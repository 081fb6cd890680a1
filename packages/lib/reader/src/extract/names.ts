import type { HtmlNode } from '../html/tree.js'

/** The attributes in which authors say what an element is. */
export const NAMING_ATTRIBUTES = ['class', 'id', 'role', 'itemprop', 'data-testid']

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

/** Calls `visit` for each word of a name such as `site-footer`, `mainNav` or `post_2`. Case does not count. */
export function scanWords(name: string, visit: (hash: number, start: number, end: number) => void): void {
  let hash = 0
  let start = 0
  let wasLower = false
  for (let at = 0; at <= name.length; at++) {
    const code = at < name.length ? name.charCodeAt(at) : 0
    const isLower = code >= 97 && code <= 122
    if (!isLower && (wasLower || code < 65 || code > 90)) {
      if (at - start > 1) visit(hash, start, at)
      hash = 0
      start = code >= 65 && code <= 90 ? at : at + 1
    }
    if (at >= start) hash = (Math.imul(hash, 31) + (code | 0x20)) & 0x3fffffff
    wasLower = isLower
  }
}

/** A linear model of how much an element's tag and names say "content" (above 0) or "not content". */
export class NameModel {
  private readonly words = new Map<number, number>()
  private readonly tags = new Map<string, number>()
  private sum = 0
  private count = 0
  private firstWord = 0

  /** A key is a word, or `<` and a tag name. */
  constructor(weights: Readonly<Record<string, number>>) {
    for (const [key, weight] of Object.entries(weights)) {
      if (key.startsWith('<')) this.tags.set(key.slice(1), weight)
      else
        scanWords(`${key} ${Object.hasOwn(ALIASES, key) ? ALIASES[key] : ''}`, (hash) => this.words.set(hash, weight))
    }
  }

  private readonly add = (hash: number): void => {
    const weight = this.words.get(hash)
    if (this.firstWord === 0) this.firstWord = hash
    if (weight === undefined) return
    this.sum += weight
    this.count++
  }

  /** A hash of the first word that the last call of `score` met. Like elements share it. */
  get kind(): number {
    return this.firstWord
  }

  score(element: HtmlNode): number {
    this.sum = this.count = this.firstWord = 0
    if (element.start < element.end) {
      for (const attribute of NAMING_ATTRIBUTES) {
        const name = element.attribute(attribute)
        if (name) scanWords(name, this.add)
      }
    }
    return (this.tags.get(element.name) ?? 0) + (this.count > 0 ? this.sum / Math.sqrt(this.count) : 0)
  }
}
