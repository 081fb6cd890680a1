/** The default limit of `web_fetch`, which could not open a longer URL. */
const MAX_URL_LENGTH = 2048

/** Parameters that only say where a visitor came from. `ref` and `from` are not here: they often choose the content. */
const TRACKING =
  /^(?:utm_\w+|[dg]clid|[gw]braid|(?:fb|ms|tt|tw|y)cl[k]?id|srsltid|igshid|mc_[ce]id|_g[al]|_hs(?:enc|mi)|mkt_tok|ref_src|spm(?:_id_from)?|vd_source)(?:=|$)/i

/** An http(s) URL without credentials or tracking parameters, or `undefined`. */
export function sourceUrl(written: string | undefined): URL | undefined {
  const url = written === undefined ? null : URL.parse(written)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return undefined
  if (url.username || url.password) url.username = url.password = ''
  // `searchParams` would re-encode the parameters that stay.
  if (url.search)
    url.search = parametersOf(url)
      .filter((parameter) => !TRACKING.test(parameter))
      .join('&')
  return url.href.length <= MAX_URL_LENGTH ? url : undefined
}

/** The same for all spellings of one page. Of fragments, only a hash route names another page. */
export function pageIdentity(url: URL): string {
  const route = /^#[/!]./.test(url.hash) ? url.hash : ''
  const parameters = url.search && parametersOf(url).sort().join('&')
  return `${url.host.replace(/^www\./, '')}${url.pathname.replace(/\/$/, '')}?${parameters}${route}`
}

function parametersOf(url: URL): string[] {
  return url.search.slice(1).split('&')
}
