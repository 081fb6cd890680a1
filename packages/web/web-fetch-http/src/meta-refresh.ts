/** A longer page, or one with more text, is worth reading in its own right. */
const MAX_STUB_CHARS = 16_384
const MAX_STUB_TEXT = 500
const MAX_DELAY_SECONDS = 1
const UNSEEN = new Set(['script', 'style', 'title', 'template', 'textarea', 'noscript'])

/** Where a stub page's immediate `<meta http-equiv="refresh">` leads. */
export async function metaRefreshTarget(html: string, page: URL): Promise<string | undefined> {
  if (html.length > MAX_STUB_CHARS || !/http-equiv\s*=[\s"']*refresh/i.test(html)) return undefined
  const { Parser } = await import('htmlparser2')
  const unseen: string[] = []
  let textLength = 0
  let base = page.href
  let target: URL | undefined
  new Parser({
    onopentag(name, { 'http-equiv': directive, content = '', href }) {
      if (UNSEEN.has(name)) unseen.push(name)
      if (name === 'base' && href && URL.canParse(href, base)) base = new URL(href, base).href
      if (name !== 'meta' || directive?.trim().toLowerCase() !== 'refresh') return
      const url = parseRefresh(content, base)
      // In `<noscript>`, a link shortener names its destination, but an app names its own "enable JavaScript" page.
      if (unseen.every((tag) => tag === 'noscript' && url?.origin !== page.origin)) target ??= url
    },
    onclosetag(name) {
      if (unseen.at(-1) === name) unseen.pop()
    },
    ontext(text) {
      if (unseen.length === 0) textLength += text.trim().length
    },
  }).end(html)
  const reloads = target?.href.split('#')[0] === page.href.split('#')[0]
  return textLength > MAX_STUB_TEXT || reloads ? undefined : target?.href
}

function parseRefresh(content: string, base: string): URL | undefined {
  const [, delay, rest = ''] = /^([\d.]+)[\s;,]+(?:url\s*=\s*)?(.*)$/is.exec(content.trim()) ?? []
  const location = /^(["'])(.*?)(?:\1|$)/s.exec(rest)?.[2] ?? rest
  if (!(Number(delay) <= MAX_DELAY_SECONDS) || !URL.canParse(location, base)) return undefined
  const url = new URL(location, base)
  return /^https?:$/.test(url.protocol) ? url : undefined
}
