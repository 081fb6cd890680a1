/** A path, query or fragment that the URL parser leaves as it is, and that needs no escape in Markdown. */
const PLAIN = /^[\w\-.~/?#=&%+,:@!$*]*$/
const PLAIN_ABSOLUTE = /^https?:\/\/(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*\//
const PLAIN_RELATIVE = /^\w[^:]*$/
/** Every relative link repeats the base, so one longer than any real URL counts as its origin. */
const MAX_BASE_LENGTH = 4096
const USEFUL_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'tel:', 'ftp:'])

/** Makes a page's URLs absolute, and safe between a Markdown link's parentheses. */
export class UrlResolver {
  private readonly base: URL | undefined
  private readonly origin: string
  private readonly folder: string
  /** The base without its fragment. */
  readonly page: string

  constructor(baseUrl: string) {
    this.base = URL.canParse(baseUrl) ? new URL(baseUrl.length > MAX_BASE_LENGTH ? '/' : baseUrl, baseUrl) : undefined
    this.page = this.parse('') ?? ''
    this.origin = /^https?:\/\/[^/]+/.exec(this.page)?.[0] ?? ''
    this.folder = this.parse('./') ?? ''
  }

  /** Gives nothing for a malformed URL, or one that a reader cannot follow, such as `javascript:` or `data:`. */
  resolve(reference: string): string | undefined {
    if (this.origin && PLAIN.test(reference) && !mayHaveDotSegment(reference)) {
      if (reference[0] === '#') return this.page + reference
      if (reference[0] === '/' && reference[1] !== '/') return this.origin + reference
      if (PLAIN_ABSOLUTE.test(reference)) return reference
      if (PLAIN_RELATIVE.test(reference)) return this.folder + reference
    }
    return this.parse(reference)
  }

  /** The id that a link within this page names, which is empty for the top. */
  fragmentOf(reference: string): string | undefined {
    const at = reference.indexOf('#')
    // A hash route is another document.
    if (at < 0 || reference[at + 1] === '/' || reference[at + 1] === '!') return undefined
    return at === 0 || this.resolve(reference.slice(0, at)) === this.page ? reference.slice(at + 1) : undefined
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

const mayHaveDotSegment = (reference: string): boolean =>
  reference.includes('/.') || (reference.includes('%') && /%2e/i.test(reference))

function asDestination(href: string): string {
  if (PLAIN.test(href)) return href
  const unsafe = /^[^()]*(?:\([^()]*\)[^()]*){0,8}$/.test(href) ? /[ <>\\`|]/g : /[ <>\\`|()]/g
  return href
    .replace(unsafe, (found) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/&(?=#?\w+;)/g, '\\&')
}
