import type { Line } from './layout.js'
import { textSize } from '../html/text-measure.js'
import type { HtmlNode } from '../html/tree.js'

/** Less than a paragraph is not worth the tokens of a note. */
const SUBSTANTIAL = 200

/** Names the kinds of text of which a substantial amount is missing from the output. */
export function describeLeftOut(dropped: readonly Line[], hidden: readonly HtmlNode[]): string[] {
  const linkSize = dropped.reduce((sum, line) => sum + line.linkSize, 0)
  const sizes = {
    navigation: linkSize,
    'side text': dropped.reduce((sum, line) => sum + line.size, -linkSize),
    'hidden blocks': hidden.reduce((sum, node) => (sum < SUBSTANTIAL ? sum + textSize(node, SUBSTANTIAL) : sum), 0),
  }
  return Object.entries(sizes).flatMap(([kind, size]) => (size >= SUBSTANTIAL ? [kind] : []))
}
