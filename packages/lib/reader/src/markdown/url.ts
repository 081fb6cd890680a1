import type { Budget } from './budget.ts'
import { shortUrl } from './short-url.ts'

/** Without any of this, the URL parser leaves a reference as it is, and it has nothing to shorten or to escape. */
const NOT_PLAIN = /[^\w\-.~/#=+,:@!$*]|\/(?:\.|cdn-cgi\/|ref=)/
const NEEDS_ESCAPE = /[ <>\\`|();]/
const PLAIN_ABSOLUTE = /^https?:\/\/(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*\//
const PLAIN_RELATIVE = /^\w[^:]*$/
/** Servers refuse a longer one. */
const MAX_URL_LENGTH = 8192
const USEFUL_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'tel:', 'ftp:'])

/** Makes a page's URLs absolute, short, and safe between a Markdown link's parentheses. */
export class UrlResolver {
  private readonly budget: Budget
  private readonly base: string
  private readonly origin: string
  private readonly folder: string
  /** The page's own URL, without its fragment. */
  private readonly page: string
  /** What each reference that took parsing came to, or ''. */
  private readonly parsed = new Map<string, string>()
  private readonly given = new Set<string>()

  constructor(pageUrl: string, baseUrl: string, budget: Budget) {
    this.budget = budget
    this.base = baseUrl
    const isPlain = PLAIN_ABSOLUTE.test(baseUrl) && !NOT_PLAIN.test(baseUrl) && !baseUrl.includes('#')
    const folder = isPlain
      ? baseUrl.slice(0, baseUrl.lastIndexOf('/') + 1)
      : written(URL.parse('./', baseUrl)?.href ?? '')
    this.folder = folder.startsWith('http') ? folder : ''
    this.origin = this.folder.slice(0, Math.max(0, this.folder.indexOf('/', 'https://'.length)))
    this.page = isPlain && pageUrl === baseUrl ? pageUrl : written(URL.parse('', pageUrl)?.href ?? '')
  }

  /** Gives nothing for a malformed URL, or one that a reader cannot follow, such as `javascript:` or `data:`. */
  resolve(reference: string): string | undefined {
    if (reference.length > MAX_URL_LENGTH) return undefined
    const prefix = this.plainPrefix(reference)
    if (prefix !== undefined) return this.budget.spend('urls', prefix.length) ? prefix + reference : undefined
    let url = this.parsed.get(reference)
    if (url === undefined) {
      const isAbsolute = PLAIN_ABSOLUTE.test(reference)
      if (!isAbsolute && !this.budget.spend('urls', this.base.length)) return undefined
      const parsed = isAbsolute ? URL.parse(reference) : URL.parse(reference, this.base)
      url = parsed && USEFUL_SCHEMES.has(parsed.protocol) ? written(parsed.href) : ''
      this.parsed.set(reference, url)
    }
    return url || undefined
  }

  /** As `resolve`, but a place on this page is `#id`, and the page itself is nothing. */
  target(reference: string): string | undefined {
    if (reference[0] === '#' && !isRoute(reference.slice(1))) {
      if (reference.length === 1 || reference.length > MAX_URL_LENGTH) return undefined
      return NOT_PLAIN.test(reference) ? written(new URL(reference, 'about:blank').hash) || undefined : reference
    }
    const url = reference === '#!' ? undefined : this.resolve(reference)
    const { length } = this.page
    if (!url || url.length < length || (url.length > length && url[length] !== '#')) return url
    if (isRoute(url.slice(length + 1)) || !url.startsWith(this.page)) return url
    return url.length > length + 1 ? url.slice(length) : undefined
  }

  /** The id that a link within this page names, which is empty for the top. */
  fragmentOf(reference: string): string | undefined {
    const at = reference.indexOf('#')
    if (at < 0 || isRoute(reference.slice(at + 1))) return undefined
    return at === 0 || this.resolve(reference.slice(0, at)) === this.page ? reference.slice(at + 1) : undefined
  }

  wasGiven(url: string): boolean {
    return this.given.has(url)
  }

  /** Says whether to write this URL now: each is given once, but for a place on this page, which costs little. */
  give(url: string): boolean {
    return url[0] === '#' || this.given.size < this.given.add(url).size
  }

  /** What makes a reference absolute by standing before it, if that is all it takes. */
  private plainPrefix(reference: string): string | undefined {
    if (!this.origin || NOT_PLAIN.test(reference)) return undefined
    if (reference[0] === '/') return reference[1] === '/' ? undefined : this.origin
    if (PLAIN_ABSOLUTE.test(reference)) return ''
    return PLAIN_RELATIVE.test(reference) ? this.folder : undefined
  }
}

/** A hash route names another document, not a place in this one. So do a sheet's `gid` and a PDF's `from`. */
export const isRoute = (fragment: string): boolean => /^(?:[/!]|(?:[^#]*&)?gid=\d|from=\d+$)/.test(fragment)

function written(href: string): string {
  const url = shortUrl(href)
  if (!NEEDS_ESCAPE.test(url)) return url
  const unsafe = /^[^()]*(?:\([^()]*\)[^()]*){0,8}$/.test(url) ? /[ <>\\`|]/g : /[ <>\\`|()]/g
  return url
    .replace(unsafe, (found) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/&(?=#?\w+;)/g, '\\&')
}
