/** A path, query or fragment that the URL parser leaves as it is, and that needs no escape in Markdown. */
const PLAIN = /^[\w\-.~/?#=&%+,:@!$*]*$/
const PLAIN_ABSOLUTE = /^https?:\/\/(?:[a-z\d-]+\.)*[a-z][a-z\d-]*\//
const DOT_SEGMENT = /(?:^|\/)(?:\.|%2e)/i
const USEFUL_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'tel:', 'ftp:'])

/** Makes a page's URLs absolute, and safe between a Markdown link's parentheses. */
export class UrlResolver {
  private readonly base: URL | undefined
  private readonly origin: string
  /** The base without its fragment. */
  readonly page: string

  constructor(baseUrl: string) {
    this.base = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined
    this.page = this.parse('') ?? ''
    this.origin = /^https?:\/\/[^/]+/.exec(this.page)?.[0] ?? ''
  }

  /** Gives nothing for a malformed URL, or one that a reader cannot follow, such as `javascript:` or `data:`. */
  resolve(reference: string): string | undefined {
    if (this.origin && PLAIN.test(reference) && !DOT_SEGMENT.test(reference)) {
      if (reference[0] === '#') return this.page + reference
      if (reference[0] === '/' && reference[1] !== '/') return this.origin + reference
      if (PLAIN_ABSOLUTE.test(reference) && !reference.includes('xn--')) return reference
    }
    return this.parse(reference)
  }

  private parse(reference: string): string | undefined {
    try {
      const { protocol, href } = new URL(reference, this.base)
      return USEFUL_SCHEMES.has(protocol) ? asDestination(href) : undefined
    } catch {
      return undefined
    }
  }
}

function asDestination(href: string): string {
  const unsafe = /^[^()]*(?:\([^()]*\)[^()]*){0,8}$/.test(href) ? /[ <>\\`|]/g : /[ <>\\`|()]/g
  return href
    .replace(unsafe, (found) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/&(?=#?\w+;)/g, '\\&')
}
