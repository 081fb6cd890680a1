import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'

const FURNITURE = new Set(['a', 'nav', 'footer', 'aside', 'button', 'select', 'label', 'dialog', 'iframe'])
const FURNITURE_NAME = /cookie|consent|footer|copyright/i
/** A run of text this long is a sentence, and a shorter one most likely a label. */
const SENTENCE_SIZE = 40
const LABEL_WORTH = 0.25

/** Under this much substance, two short sentences, a page is nearly empty. */
export const NEARLY_EMPTY = 160

/** How much there is to read below a node, apart from menus and banners. Counting may stop past `enough`. */
export function substanceOf(node: HtmlNode, enough = Infinity, skips?: (element: HtmlNode) => boolean): number {
  let substance = 0
  for (let child = node.first; child && substance <= enough; child = child.next) {
    if (child.isText) {
      const size = textSize(child)
      substance += size >= SENTENCE_SIZE ? size : size * LABEL_WORTH
    } else if (child.first && !skips?.(child) && !isFurniture(child)) {
      substance += substanceOf(child, enough - substance, skips)
    }
  }
  return substance
}

function isFurniture(element: HtmlNode): boolean {
  if (FURNITURE.has(element.name)) return true
  const name = element.attribute('id') ?? element.classes.text
  return FURNITURE_NAME.test(name) && textSize(element, 1000) < 1000
}
