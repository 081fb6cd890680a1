/** A calendar day, `YYYY-MM-DD`. Two of them compare as strings. */
export type Day = string

const DAY_MS = 86_400_000

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const YEAR_FIRST = /^(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)(?!\d)/
const DAY_FIRST = /^(?:[a-z]{3,9}, )?(?<day>\d\d?) (?<name>[a-z]{3})[a-z]*\.?,? (?<year>\d{4})(?!\d)/i
const MONTH_FIRST = /^(?:[a-z]{3,9}, )?(?<name>[a-z]{3})[a-z]*\.? (?<day>\d\d?),? (?<year>\d{4})(?!\d)/i
/** What databases hold for "unknown". */
const PLACEHOLDERS = ['1970-01-01', '1969-12-31']

/** That day, or `undefined` if the calendar has none. */
export function calendarDay(year: number, month: number, day: number): Day | undefined {
  const exists =
    year >= 1000 && month >= 1 && month <= 12 && day >= 1 && Date.UTC(year, month - 1, day) < Date.UTC(year, month)
  return exists ? written(year, month, day) : undefined
}

/** The UTC day of a timestamp. */
export function dayAt(time: number): Day {
  const date = new Date(time)
  return written(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate())
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY_MS)
}

/**
 * The day that a vendor's date names, as it is written. `Date.parse` would shift it by this machine's time zone,
 * and finds a date in prose such as "top 10".
 */
export function publishedDay(date: string): Day | undefined {
  const text = date.trim()
  const parts = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text) ?? MONTH_FIRST.exec(text))?.groups
  if (!parts) return undefined
  const month = parts.name ? MONTHS.indexOf(parts.name.toLowerCase()) + 1 : Number(parts.month)
  const day = calendarDay(Number(parts.year), month, Number(parts.day))
  return day && !PLACEHOLDERS.includes(day) ? day : undefined
}

function written(year: number, month: number, day: number): Day {
  return `${year}-${month < 10 ? '0' : ''}${month}-${day < 10 ? '0' : ''}${day}`
}
