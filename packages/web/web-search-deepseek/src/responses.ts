import {
  dayAt,
  type Complaint,
  field,
  type Findings,
  findingsOf,
  type FoundSource,
  listAt,
  textAt,
} from '@webseam/search-kit'

const BEIJING_MIDNIGHT = /T16:00:00(?:\.0+)?(?:Z|\+00:?00)$/
const BEIJING_OFFSET_MS = 8 * 3_600_000

export function readSearch(body: unknown): Findings | undefined {
  return findingsOf(listAt(body, 'results'), (item) => toSource(item, 'date'))
}

/** One answer can hold good searches and failed ones. `cited_text` is the model's own prose, so it is never read. */
export function readMessages(body: unknown): Findings | Complaint | undefined {
  const blocks = listAt(body, 'content')
  if (!blocks) return undefined
  const searches = blocks.filter((block) => textAt(block, 'type') === 'web_search_tool_result')
  if (searches.length === 0) {
    const stop = textAt(body, 'stop_reason')
    const hint = stop === 'max_tokens' ? ', so maxTokens is too low' : ''
    return { complaint: `its model ran no search${stop ? ` and stopped with ${stop}` : ''}${hint}` }
  }
  // A failure is an item of `content` from DeepSeek, and `content` itself from Anthropic.
  const items = searches.flatMap((block) => field(block, 'content'))
  const findings = findingsOf(items, (item) => toSource(item, 'page_age'))
  const codes = new Set(items.flatMap((item) => textAt(item, 'error_code') ?? []))
  return findings ?? (codes.size > 0 ? { complaint: 'its search tool failed', codes: [...codes].join(' ') } : undefined)
}

function toSource(item: unknown, dateField: string): FoundSource {
  // `summary` is the one meant for a model, but is sometimes a single line.
  const [snippet, summary] = [textAt(item, 'snippet'), textAt(item, 'summary')]
  return {
    // DeepSeek adds `#1` to many URLs, even after a real fragment.
    url: textAt(item, 'url')?.replace(/#1$/, ''),
    title: textAt(item, 'title'),
    snippet: (summary?.length ?? 0) > (snippet?.length ?? 0) ? summary : snippet,
    date: inBeijing(textAt(item, dateField)),
  }
}

/** DeepSeek writes a day as its midnight in Beijing, which in UTC is still the day before. */
function inBeijing(date: string | undefined): string | undefined {
  const time = date && BEIJING_MIDNIGHT.test(date) ? Date.parse(date) : NaN
  return Number.isNaN(time) ? date : dayAt(time + BEIJING_OFFSET_MS)
}
