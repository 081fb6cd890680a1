/** Under the 50 ms that the event loop may stall, with a margin for a slower machine. */
const MAX_INLINE_NS = 30e6
/** HTML is read in steps with pauses between them, and no step is more than about half of the work. */
const MAX_INLINE_HTML_NS = 50e6

/** Nanoseconds, measured warm on the costliest input of each kind. A real page takes under half of its estimate. */
const HTML_COST = { char: 4, startTag: 4500, endTag: 500, textRun: 5000, textChar: 60, styleChar: 15 }
const TEXT_COST = { layout: { char: 100, line: 3000 }, search: { char: 300, line: 6000 } }

/** Length alone says little: most of a large page is scripts, which cost next to nothing, and tiny tags cost the most. */
export function isLargeHtml(html: string): boolean {
  let cost = html.length * HTML_COST.char
  let textStart = 0
  let charCost = HTML_COST.textChar
  for (let at = html.indexOf('<'); at >= 0 && cost <= MAX_INLINE_HTML_NS; at = html.indexOf('<', at + 1)) {
    // Tags count wherever they stand, so that no trick with quotes or comments can hide them from this estimate.
    cost += html[at + 1] === '/' ? HTML_COST.endTag : HTML_COST.startTag
    if (at < textStart || (charCost === 0 && html[at + 1] !== '/')) continue
    cost += (at - textStart) * charCost
    if (at > textStart && html.charCodeAt(at - 1) > 32) cost += HTML_COST.textRun
    textStart = html.indexOf('>', at) + 1 || html.length
    if (html.startsWith('script', at + 1)) charCost = 0
    else charCost = html.startsWith('style', at + 1) ? HTML_COST.styleChar : HTML_COST.textChar
  }
  return cost + (html.length - textStart) * charCost > MAX_INLINE_HTML_NS
}

export function isLargeText(text: string, work: keyof typeof TEXT_COST): boolean {
  const { char, line } = TEXT_COST[work]
  let cost = text.length * char
  for (const lineEnd = /\r\n?|[\n\f]/g; cost <= MAX_INLINE_NS && lineEnd.test(text);) cost += line
  return cost > MAX_INLINE_NS
}
