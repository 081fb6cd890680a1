import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'
import type { Concealment } from './concealment.ts'
import { NEARLY_EMPTY, substanceOf } from './substance.ts'

/** With this much in sight, a page is not nearly empty however much is hidden. */
export const AMPLE = 1500
/** With less than this in sight, such as "Loading", it is empty. */
const NEXT_TO_NOTHING = 10
const PICTURE_WORTH = 40
const MIN_REST = 1200
const MIN_PARAGRAPHS = 4

/** The hidden elements that are the page itself, which is nearly empty without them. */
export function hiddenBodies(
  inSight: number,
  hidden: ReadonlyMap<HtmlNode, Concealment>,
  isUnseen: (node: HtmlNode) => boolean,
): HtmlNode[] {
  if (inSight > AMPLE) return restOfArticle(hidden, isUnseen)
  let largest: HtmlNode | undefined
  let most = 0
  for (const [element, concealment] of hidden) {
    // A body waits unseen in its place. Dialogs and toasts take no place at all.
    const waits = (concealment === 'visibility' || concealment === 'opacity') && inSight < NEARLY_EMPTY
    const worth = waits ? 2 * (textSize(element) + PICTURE_WORTH * countImages(element)) : substanceOf(element)
    if (worth > most && element.name !== 'dialog') [largest, most] = [element, worth]
  }
  if (!largest || !isBody(largest, most, inSight)) return restOfArticle(hidden, isUnseen)
  // Sections that all start hidden in the same way come in together.
  const look = (node: HtmlNode) => `${node.name} ${node.attribute('style')} ${node.classes.text}`
  const { parent } = largest
  const wanted = look(largest)
  return [...hidden.keys()].filter((element) => element.parent === parent && look(element) === wanted)
}

/** A script that counts visits or waits for a click shows the rest of an article: its paragraphs, and most of its text. */
function restOfArticle(hidden: ReadonlyMap<HtmlNode, Concealment>, isUnseen: (node: HtmlNode) => boolean): HtmlNode[] {
  let rest: HtmlNode | undefined
  let most = MIN_REST
  for (const [element, concealment] of hidden) {
    if (concealment === 'color' || concealment === 'font-size' || element.name !== 'div') continue
    const size = sizeOfParagraphs(element)
    if (size > most) [rest, most] = [element, size]
  }
  let article = rest?.parent
  while (article && article.name !== 'article') article = article.parent
  return rest && article && substanceOf(article, most, isUnseen) < most ? [rest] : []
}

/** It counts only if there are several, close to the top. */
function sizeOfParagraphs(element: HtmlNode): number {
  const paragraphs: HtmlNode[] = []
  for (let child = element.first; child; child = child.next) {
    if (child.name === 'p') paragraphs.push(child)
    else for (let inner = child.first; inner; inner = inner.next) if (inner.name === 'p') paragraphs.push(inner)
  }
  return paragraphs.length < MIN_PARAGRAPHS ? 0 : paragraphs.reduce((sum, paragraph) => sum + textSize(paragraph), 0)
}

function isBody(element: HtmlNode, worth: number, inSight: number): boolean {
  const isLandmark = (node: HtmlNode) => /^(?:main|article|h1)$/.test(node.name)
  const looksLikePage = element.name === 'noscript' || isLandmark(element) || element.find(isLandmark) !== undefined
  // What is planted is mostly a bare sentence, and a body has parts.
  const hasParts = element.find(({ isBlock, name }) => isBlock || name === 'br' || name === 'img') !== undefined
  if (inSight >= NEARLY_EMPTY) return hasParts && worth > (looksLikePage ? 3 : 10) * inSight
  const isAlone = inSight < NEXT_TO_NOTHING && worth > NEARLY_EMPTY / 2
  return worth > Math.max(2 * inSight, 20) && (hasParts || looksLikePage || isAlone)
}

function countImages(node: HtmlNode): number {
  let count = node.name === 'img' ? 1 : 0
  for (let child = node.first; child; child = child.next) count += countImages(child)
  return count
}
