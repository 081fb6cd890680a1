/** The value of a `site:` operator. */
export interface Site {
  /** In lower case and ASCII. It may be a bare top-level domain, such as `gov`. */
  readonly host: string
  /** A percent-encoded prefix in lower case, or empty. */
  readonly path: string
  /** The path ended in `*`, so it may stop in the middle of a name. */
  readonly open: boolean
}

/** Other single words are not hosts: `mvn site:deploy` is a search for a Maven goal. */
const BARE_HOST = /^(?:[a-z]{2}|com|org|net|edu|gov|mil|int|dev|app|info|localhost)$/
const HOST = /^[\w-]+(?:\.[\w-]+)*$/

/** Reads `example.com`, `*.example.com`, `.edu`, `https://example.com/docs/*` and the like. */
export function parseSite(value: string): Site | undefined {
  const named = value.replace(/^https?:\/\//i, '')
  const bare = named.replace(/^\*?\./, '')
  const url = URL.parse(`http://${bare}`)
  if (!url || /^\d+$/.test(bare)) return undefined
  const host = hostOf(url)
  if (!HOST.test(host) || (!host.includes('.') && bare === named && !BARE_HOST.test(host))) return undefined
  const [path = '', rest] = url.pathname.toLowerCase().split('*')
  return { host, path: path.replace(/\/$/, ''), open: rest !== undefined && !path.endsWith('/') }
}

/** `/docs` covers `/docs`, `/docs/a` and `/docs.html`, but not `/docs-old`. */
export function isOnSite(url: URL, site: Site): boolean {
  const host = hostOf(url)
  if (host !== site.host && !host.endsWith(`.${site.host}`)) return false
  const path = url.pathname.toLowerCase()
  if (!path.startsWith(site.path)) return false
  return site.open || /[-_.]$/.test(site.path) || /^(?:$|[/.])/.test(path.slice(site.path.length))
}

function hostOf(url: URL): string {
  return url.hostname.replace(/\.$/, '')
}
