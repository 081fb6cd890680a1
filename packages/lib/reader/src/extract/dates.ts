/** In English, German, French, Spanish, Italian, Portuguese and Dutch. Names such as Marlow and Decker are none. */
const MONTHS = new Set(
  [
    'jan januar january januari janv janvier janeiro ene enero gennaio',
    'feb fev fév febr févr februar february februari février fevrier febrero febbraio fevereiro',
    'mar mär march märz marz mars marzo março maart apr avr abr april aprile avril abril may mai mayo maio maggio mei',
    'jun june juni junio junho juin giugno jul july juli julio julho juil juillet luglio aug august augustus agosto août',
    'sep sept september septembre septiembre settembre setembro oct okt october oktober octobre octubre ottobre outubro',
    'nov november novembre noviembre novembro dec déc dez dic december décembre decembre dezember dezembro dicembre diciembre',
  ].flatMap((names) => names.split(' ')),
)
/** Any word, which is then looked up. Spelled out in the patterns, the months took 7 ms to compile. */
const MONTH = '([a-zäçéû]+)\\.?'
const DAY = '\\d\\d?(?:st|nd|rd|th|er|\\.)?'
const YEAR = "(?:(?:19|20)\\d\\d|'\\d\\d)(?!\\d)"

const WITH_YEAR = [
  '(?<!\\d)(?:19|20)\\d\\d ?[-/.年년] ?\\d\\d? ?[-/.月월] ?\\d\\d?(?!\\d)[日일]?',
  '(?<![\\d.])\\d\\d?[-./]\\d\\d?[-./](?:19|20)\\d\\d(?!\\d)',
  `\\b${DAY}[ -](?:de )?${MONTH},?[ -](?:de )?${YEAR}`,
  `\\b${MONTH} ${DAY},? ${YEAR}`,
]
const WITHOUT_YEAR = [
  '\\b(?:\\d+|an?) ?(?:[smhdwy]|mo|(?:sec|min|hour|hr|day|week|month|year|yr)[a-z]*)\\.?(?:, \\d+ [a-z]+)? ago\\b',
  '\\b(?:vor|il y a|hace|há) \\d+ [a-zà-ÿ]+',
  '\\d+ ?(?:秒|分钟|分鐘|分|小时|小時|時間|天|日|周|个月|個月|か月|年) ?(?:\\d+ ?分钟)?前',
  '(?:\\b(?:yesterday|today|[a-z]{3,6}day),? (?:at )?|[今昨前]天 ?)\\d\\d?:\\d\\d',
  `\\b${MONTH} ${DAY}(?![\\d:])`,
  '(?<![\\d.])\\d\\d?[-./]\\d\\d?[-./]\\d\\d(?=,? (?:at )?\\d\\d?:)',
  '(?<![\\d-])\\d\\d?[-月]\\d\\d?日?(?= \\d\\d?:\\d\\d)',
]

/** A date is looked for in a byline or a stamp, not in a paragraph. */
const REACH = 1000
const HAS_YEAR = /(?:19|20|')\d\d/
const BARE_MONTH = new RegExp(`^${MONTH}(?: ${DAY})?$`, 'gi')
const FULL_DATE = new RegExp(WITH_YEAR.join('|'), 'gi')
const ANY_DATE = new RegExp([...WITH_YEAR, ...WITHOUT_YEAR].join('|'), 'gi')

function firstDate(pattern: RegExp, text: string): string | undefined {
  const start = text.slice(0, REACH)
  pattern.lastIndex = 0
  for (let found; (found = pattern.exec(start)); pattern.lastIndex = found.index + 1) {
    const month = found.slice(1).find(Boolean)
    if (!month || MONTHS.has(month.toLowerCase())) return found[0]
  }
  return undefined
}

/** The first date in a text that has its year, as it is written. */
export const fullDateIn = (text: string): string | undefined =>
  HAS_YEAR.test(text) ? firstDate(FULL_DATE, text) : undefined

/** The same, or one such as "3 hours ago" or "Jun 2". */
export const dateIn = (text: string): string | undefined => firstDate(ANY_DATE, text)

export const isMonthOrDay = (text: string): boolean => text.length < 16 && firstDate(BARE_MONTH, text) !== undefined
