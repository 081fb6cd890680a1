import { decodedOrNothing } from './characters.ts'
import { withoutForwarders } from './forwarders.ts'
import { lazyPattern } from '../lazy-pattern.ts'
import { unmask } from './unmask.ts'

/** Parameters that only tell the target where a visit came from, on any site. */
const TRACKING = new RegExp(
  '^(?:utm_\\w*|(?:fb|g|d|ms|tt|tw|y|rb)clid|[gw]braid|gclsrc|gad_\\w+|srsltid|_ga|_gl|igshid|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|' +
    '__hs(?:tc|sc|fp)|hsa_\\w+|hsCta\\w+|hubs_[\\w-]+|(?:pk|mtm)_(?:campaign|source|medium|content|kwd|cid)|vero_\\w+|' +
    'oly_\\w+_id|ck_subscriber_id|s_k?w?cid|n_cid|icid|ocid|cmpid|intcmp|ncid|xtor|wt[._]mc(?:_id)?|at_(?:medium|campaign)|' +
    'ref_(?:src|url)?|trk|trackingId|spm|spm_id_from|vd_source|share_(?:source|medium|token)|irclickid|irgwc|cjevent|ran(?:MID|EAID|SiteID)|sscid|_bhlid|ref_(?:cta|loc|page)|itm_(?:source|medium|campaign|content|term)|guccounter|guce_\\w+)(?:=|$)|' +
    // A board gives each visitor without cookies a session in its links.
    '^(?:phpsessid|jsessionid|oscsid)=|' +
    // Ghost names the referring site, and Medium the place on the page. Elsewhere `ref` is a branch or a key.
    '^ref=[a-z\\d.-]+\\.(?:com|org|net|io|co|dev|blog|news)$|^source=[\\w.]*---',
  'i',
)

/** Parameters that track only on one platform. */
const TRACKING_BY_HOST: readonly (readonly [RegExp, RegExp])[] = [
  [
    /(?:^|\.)amazon\.(?:com?\.)?[a-z]+$/,
    /^(?:ref|tag|ascsubtag|asc_\w+|link(?:Code|Id)|camp|creative(?:ASIN)?|crid|qid|sr|sprefix|dib(?:_tag)?|p[df]_rd_\w+|content-id|_encoding|ie|hv\w+|adgrpid|mcid|store_ref|sp_csd)=/,
  ],
  [/(?:^|\.)(?:nytimes|washingtonpost)\.com$/, /^(?:smid|smtyp|itid)=/],
  [/(?:^|\.)(?:metro|dailymail)\.co\.uk$/, /^i[ct]o=/],
  [/(?:^|\.)ebay\.(?:com?\.)?[a-z]+$/, /^(?:_trk\w+|_skw|itm(?:meta|prp)|hash|amdata|mk\w+|campid|toolid|customid)=/],
  [/(?:^|\.)(?:youtube(?:-nocookie)?\.com|youtu\.be)$/, /^(?!(?:v|t|start|list|index|search_query|query|lc|q)=)/],
  [/(?:^|\.)(?:twitter|x)\.com$/, /^[st]=/],
  [/(?:^|\.)spotify\.com$/, /^si=/],
  [/(?:^|\.)steam(?:powered|community)\.com$/, /^snr=/],
  [/(?:^|\.)csdn\.net$/, /^(?:ops_request_misc|request_id|biz_id|depth_1-utm_\w+)=/],
  [/^mp\.weixin\.qq\.com$/, /^(?:mpshare|srcid|sharer_\w+)=/],
]

/** phpBB's and vBulletin's sessions. On other pages, these names hold a story's id or a search. */
const BOARD_PAGE = /\/(?:view(?:topic|forum)|memberlist|download\/file|show(?:thread|post)|forumdisplay|member)\.php$/
const BOARD_SESSION = /^s(?:id)?=(?:\w:)?[\da-f]{32}$/

/** Amazon ends a path with the place of the link, and Java's servers with a session. The first group stays. */
const TRACKING_IN_PATH =
  /^(https?:\/\/(?:www\.)?amazon\.(?:com?\.)?[a-z]+\/[^?#]+?)\/ref=[\w/-]*(?=[?#]|$)|;jsessionid=[\w.!-]+/

/** A signature covers the query as it is written. */
const SIGNED = /[?&](?:[\w-]*signature|sig|sign|hmac|auth_key)=/i
const MASKED_ADDRESS = '/cdn-cgi/l/email-protection#'
const ENCODED_CHARACTER = /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}/gi
/** Only letters and the signs within words are safe to show: another sign could end the URL, and some characters cannot be seen. */
const letterPattern = lazyPattern(() => /^(?!\p{DI})[\p{L}\p{M}\p{N}–·・]$/u)

/** The same address in fewer tokens: no forwarder or tracking, and letters in the place of their escapes. */
export function shortUrl(href: string): string {
  if (href.includes(MASKED_ADDRESS)) return unmaskedAddress(href)
  const direct = href.includes('?') ? withoutForwarders(href) : href
  const hasQuery = direct.includes('?')
  if (hasQuery && SIGNED.test(direct)) return direct
  const bare = (hasQuery ? withoutTracking(direct) : direct).replace(TRACKING_IN_PATH, '$1')
  return bare.includes('%') ? withLetters(bare) : bare
}

function unmaskedAddress(href: string): string {
  const address = unmask(href.slice(href.indexOf('#') + 1))
  return (address && URL.parse(`mailto:${address}`)?.href) || href
}

function withoutTracking(href: string): string {
  const [, address = '', host = '', query = '', fragment = ''] =
    /^(https?:\/\/([^/]+)\/[^?#]*)\?([^#]*)(.*)$/.exec(href) ?? []
  if (!query) return href
  const own = BOARD_PAGE.test(address) ? BOARD_SESSION : TRACKING_BY_HOST.find(([hosts]) => hosts.test(host))?.[1]
  const kept = query.split('&').filter((parameter) => !TRACKING.test(parameter) && !own?.test(parameter))
  return address + (kept.length > 0 ? `?${kept.join('&')}` : '') + fragment
}

/** The same address, with letters in the place of their escapes. */
export function withLetters(href: string): string {
  let isUtf8 = true
  const decoded = href.replace(ENCODED_CHARACTER, (escapes) => {
    const character = decodedOrNothing(escapes)
    isUtf8 &&= character !== undefined
    return character && letterPattern().test(character) ? character : escapes
  })
  // Bytes of another encoding can spell a letter by chance, and a model writes letters back in their composed form.
  isUtf8 &&= decoded === href || decodedOrNothing(href) !== undefined
  return isUtf8 && decoded === decoded.normalize() ? decoded : href
}
