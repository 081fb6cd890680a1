const FOR_PRINT = /^\s*(?:only\s+)?print\s*$/i
export const FOR_ANY_SCREEN = /^\s*(?:only\s+)?(?:all|screen)?\s*$/i

/** When the rules at some place in a stylesheet hold for a reader at a screen. */
export type Holds = 'always' | 'sometimes' | 'never'

/** The outermost at-rules of a stylesheet whose contents are conditional. It reads only as far as it is asked. */
export class MediaQueries {
  private readonly css: string
  private readonly opening = /@(?:media|container|supports\s+not|starting-style|(?:-\w+-)?keyframes)([^{;@]*)\{/gi
  private readonly spans: { start: number; end: number; holds: Holds }[] = []
  private readUpTo = 0

  constructor(css: string) {
    this.css = css
  }

  at(offset: number): Holds {
    while (this.readUpTo < offset) this.readNext()
    const { spans } = this
    let low = 0
    for (let high = spans.length; low < high;) {
      const middle = (low + high) >> 1
      if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1
      else high = middle
    }
    const span = spans[low]
    return span && span.start < offset ? span.holds : 'always'
  }

  private readNext(): void {
    const { css, opening } = this
    opening.lastIndex = this.readUpTo
    const match = opening.exec(css)
    this.readUpTo = match ? opening.lastIndex : Infinity
    const condition = match?.[1] ?? ''
    if (!match || (/^@media/i.test(match[0]) && FOR_ANY_SCREEN.test(condition))) return
    let end = opening.lastIndex
    for (let depth = 1, open = css.indexOf('{', end); depth > 0; depth--) {
      end = css.indexOf('}', end) + 1 || css.length
      for (; open >= 0 && open < end; open = css.indexOf('{', open + 1)) depth++
    }
    this.readUpTo = end
    this.spans.push({ start: match.index, end, holds: FOR_PRINT.test(condition) ? 'never' : 'sometimes' })
  }
}
