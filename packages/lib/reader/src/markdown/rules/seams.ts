import type { HtmlNode } from '../../html/tree.js'
import { NO_GAP, SEAM, SPACE, WIDE_SEAM } from '../paragraph.js'
import { classOf } from '../peek.js'

const STYLES = new Set([
  'b',
  'strong',
  'i',
  'em',
  'u',
  'font',
  'mark',
  'sup',
  'sub',
  'br',
  'wbr',
  'ruby',
  'code',
  'ins',
  'del',
  's',
])
/** Word processors and editors split text into runs at any letter. */
const TEXT_RUN = /TextRun|^[cs]\d+(?: |$)|^ql-|^ne-|^bjh-|Apple-|char|letter|dropcap|highlight|token|hljs/i
const LAID_OUT = /(?:^|\s)(?:d-)?(?:inline-)?(?:flex|grid)(?:\s|$)/

/**
 * What parts an inline element from an element that it touches. Style sheets set most such pairs apart, as tabs, tags or
 * the cells of a grid, but editors also split words this way.
 */
export function seamBefore(element: HtmlNode, names: string): number {
  const { previous, parent } = element
  if (!previous || previous.isText || !parent) return NO_GAP
  if ((element.name === 'a' || previous.name === 'a') && element.name !== 'sup') return WIDE_SEAM
  if (LAID_OUT.test(classOf(parent)) || /display: ?(?:inline-)?(?:flex|grid)/.test(parent.attribute('style') ?? ''))
    return WIDE_SEAM
  if (/display: ?(?:block|flex)/.test(element.attribute('style') ?? '')) return SPACE
  if (STYLES.has(element.name) && STYLES.has(previous.name)) return NO_GAP
  if (element.name === 'sup' || element.name === 'sub' || TEXT_RUN.test(names)) return NO_GAP
  return names && previous.attribute('class') ? WIDE_SEAM : SEAM
}
