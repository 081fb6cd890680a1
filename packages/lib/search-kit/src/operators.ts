import { WebError } from '@webseam/dsh-web'
import { calendarDay, type Day } from './days.js'
import { isOnSite, parseSite, type Site } from './sites.js'

/** A query, with its operators taken out. */
export interface SearchQuery {
  /** The words to search for. Never blank. */
  readonly text: string
  /** A source must be on one of these, if there are any. */
  readonly sites: readonly Site[]
  readonly excludedSites: readonly Site[]
  /** The first day that passes. */
  readonly after?: Day
  /** The first day that no longer passes. */
  readonly before?: Day
}

const PHRASE = /(?<!\w)"[^"]*"|“[^“”]*”|「[^「」]*」|`[^`]*`/
// Chinese has no spaces, so an operator may follow any character that is not part of a Latin word, URL or selector.
const KEYWORD = /(?<![\w:./@=#&?-])(?<not>[-－]|not )?\+?(?<name>site|after|before)[:：] ?/
const VALUE =
  /["“'(（<](?<wrapped>[^"“”'()（）<>]+)["”')）>]|(?<plain>(?:[^ "“”'()（）<>；;！？]|(?<=_)\([^() ]*\)| OR ){1,1000})/y
const PHRASE_OR_KEYWORD = new RegExp(`${PHRASE.source}|${KEYWORD.source}`, 'gi')

/** One site of a list. It ends where Chinese prose follows an ASCII host or punctuation follows a path. */
const SITE =
  /(?:[,，、|]| OR | ){0,3}(?<site>[\w*.-]+\.[a-z]{2,}(?=。|\p{sc=Han}[^.]*$)|[^,，、| /]+(?:\/[^,，、| 。]*)?)/uy
const DATE =
  /^(\d{4})(?:(\d\d)(\d\d)|[-/.年](\d\d?)(?:[-/.月](\d\d?)[日号]?|月)?|年)?(?:T\d[\d:.+Z-]*)?(?![\w/]|[-.]\d)/i
const MEANT_AS_DATE = /^(?:\d|(?:today|yesterday|last|now)(?![a-z:]))/i

/** Stands where an operator was, until the `OR`s and brackets around it are gone. */
const GAP = '\0'

/** Throws `WEB_INVALID_ARGUMENTS` for a query that cannot be searched. What only resembles an operator stays text. */
export function parseQuery(query: string): SearchQuery {
  const line = query.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  const sites: Site[] = []
  const excludedSites: Site[] = []
  const days: Record<'after' | 'before', Day[]> = { after: [], before: [] }
  let words = ''
  let taken = 0

  for (const { 0: keyword, index, groups } of line.matchAll(PHRASE_OR_KEYWORD)) {
    const name = groups?.name?.toLowerCase()
    if (!name || index < taken) continue
    VALUE.lastIndex = index + keyword.length
    const { wrapped, plain } = VALUE.exec(line)?.groups ?? {}
    const value = wrapped ?? plain ?? ''
    // After a space the colon may be prose, as in "before: 3 errors".
    const spaced = keyword.endsWith(' ')
    const length =
      name === 'after' || name === 'before'
        ? groups?.not
          ? 0
          : takeDay(value, name, spaced, days[name])
        : takeSites(value, spaced, groups?.not ? excludedSites : sites)
    if (length === 0) continue
    words += line.slice(taken, index) + GAP
    taken = wrapped ? VALUE.lastIndex : index + keyword.length + length
  }

  const [after, before] = [days.after.sort().at(-1), days.before.sort().at(0)]
  if (after && before && after >= before) {
    throw invalid(
      `No day is both after:${after} and before:${before}. after: includes its day and before: excludes its day, so make before: later.`,
    )
  }
  const text = taken === 0 ? line : closeGaps(words + line.slice(taken))
  return { text: text || wordsForSites(sites), sites, excludedSites, after, before }
}

/** Whether the query's operators let this source through. An undated one passes the date operators. */
export function passes(query: SearchQuery, url: URL, day: Day | undefined): boolean {
  if (day && ((query.after && day < query.after) || (query.before && day >= query.before))) return false
  if (query.excludedSites.some((site) => isOnSite(url, site))) return false
  return query.sites.length === 0 || query.sites.some((site) => isOnSite(url, site))
}

/** Adds the sites that `value` starts with, and returns the length that they take. */
function takeSites(value: string, spaced: boolean, sites: Site[]): number {
  let length = 0
  for (;;) {
    SITE.lastIndex = length
    const written = SITE.exec(value)?.groups?.site ?? ''
    const site = parseSite(written.replace(/[.。:!?]$/, ''))
    if (!site || ((spaced || length > 0) && !/[.。]./.test(written))) return length
    sites.push(site)
    length = SITE.lastIndex
  }
}

/** Adds the day that `value` starts with, and returns its length. A year or a month stands for its first day. */
function takeDay(value: string, name: string, spaced: boolean, days: Day[]): number {
  const ascii = value.replace(/[！-～‐-–]/g, (char) => (char < '！' ? '-' : char.normalize('NFKC')))
  const [written = '', year, packedMonth, packedDay, month = packedMonth, date = packedDay] = DATE.exec(ascii) ?? []
  const day = calendarDay(Number(year), Number(month ?? 1), Number(date ?? 1))
  if (day && (!spaced || month || /^(?:19|20)/.test(day))) {
    days.push(day)
    return written.length
  }
  if (spaced ? !month : !MEANT_AS_DATE.test(ascii)) return 0
  throw invalid(
    `${name}:${value.split(' ', 1).join().slice(0, 40)} is not a date. Write a real day as ${name}:YYYY-MM-DD.`,
  )
}

function closeGaps(words: string): string {
  return words
    .replace(/\0[,，、;；.。]?/g, ` ${GAP} `)
    .replace(/ +/g, ' ')
    .replace(/\0(?: (?:(?:or|and|或|\|\|?) )?\0)+/gi, GAP)
    .replace(/[(（] \0 [)）]/g, GAP)
    .replace(/(?:(?<!\S)(?:OR|AND) )?\0(?: (?:OR|AND)(?!\S))?/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[ ,，、;；]+|[ ,，、;；]{1,9}$/g, '')
    .trim()
}

/** `site:example.com` alone asks for that site's pages, and most vendors need words. */
function wordsForSites(sites: readonly Site[]): string {
  if (sites.length === 0) throw invalid('The query has no words to search for. Add some, before any operators.')
  return sites.map(({ host }) => host).join(' ')
}

function invalid(message: string): WebError {
  return new WebError(message, 'WEB_INVALID_ARGUMENTS')
}
