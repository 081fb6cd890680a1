/** An unclosed fence runs to the end of the answer, and a code span never crosses a blank line. */
const FENCE =
  /^[ \t>]*(?:[-*] |\d+\. )?(?<fence>`{3,}(?!`|.*`)|~{3,}(?!~))[^]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![^]))/
const SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)(?:.|\r?\n(?!\r?\n))+?(?<!`)\k<ticks>(?!`)/
/** Not one that is escaped, or a link already. */
const MARKER = /(?<bang>!?)(?<!\\)\[(?<n>\d{1,3})\](?!\(https?:)/
const CODE_OR_MARKER = new RegExp(`${FENCE.source}|${SPAN.source}|${MARKER.source}`, 'gm')

/** Makes `[n](url)` of each `[n]` outside code that `urlOf` knows, so it still means something when the list is cut. */
export function linkCitations(answer: string, urlOf: (n: number) => string | undefined): string {
  return answer.replace(CODE_OR_MARKER, (written, _fence, _ticks, bang?: string, n?: string) => {
    const url = n && urlOf(Number(n))
    // Directly after "!", the link would be an image.
    return url ? `${bang ? '! ' : ''}[${n}](${linkTarget(url)})` : written
  })
}

/** Balanced parentheses, as in Wikipedia's URLs, are legal in a link. Any other would end it. */
function linkTarget(url: string): string {
  return url.replace(/\([^()\\`]*\)|[()\\`]/g, (found) =>
    found.length > 1 ? found : `%${found.charCodeAt(0).toString(16).toUpperCase()}`,
  )
}
