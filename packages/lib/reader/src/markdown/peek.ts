import { NO_CLASSES } from '../html/classes.ts'
import { HEADING } from '../html/tags.ts'
import type { HtmlNode } from '../html/tree.ts'
import { singleSpaced } from './characters.ts'

/** Labels are small. Stopping here keeps a look at nested elements from reading the page again at each level. */
const MAX_NODES = 40
const MAX_SOURCE = 1000
const MAX_LEAVES = 24
const MAX_LEVELS = 8
const AMPERSAND = 38

/** The text of a small element, on one line, or nothing for a large one. */
export function labelOf(element: HtmlNode): string | undefined {
  let text = ''
  let nodes = 0
  const tooLarge = element.find((node) => {
    if (++nodes > MAX_NODES || (node.isText && node.end - node.start > MAX_SOURCE)) return true
    if (node.isText) text += node.text
    return false
  })
  return tooLarge ? undefined : singleSpaced(text)
}

/** A name is a few words. Longer text in an attribute is nothing that a reader of the page sees. */
const MAX_NAME_LENGTH = 80

/** The accessible name of something that has no text. */
export function nameOf(element: HtmlNode): string {
  const name = singleSpaced(element.attribute('aria-label') || element.attribute('alt') || element.attribute('title'))
  return name.length <= MAX_NAME_LENGTH ? name : ''
}

export const classOf = (node: HtmlNode): string => node.classes.text

export function isWords(node: HtmlNode): boolean {
  if (!node.isText) return false
  // Most text shows at its first character that it is words, and need not be decoded.
  for (let at = node.start; at < node.end; at++) {
    const code = node.source.html.charCodeAt(at)
    if (code > 32) return (code < 127 && code !== AMPERSAND) || /[^\s\u200b-\u200d]/.test(node.text)
  }
  return false
}

/** The nearest sibling on that side that is not white space. */
export function neighbour(node: HtmlNode, side: 'previous' | 'next'): HtmlNode | undefined {
  let sibling = beside(node, side)
  while (sibling?.isText && !isWords(sibling)) sibling = beside(sibling, side)
  return sibling
}

/** The nearest leaf on that side, in any element, that passes the test. It looks only a short way. */
export function leafBeside(
  from: HtmlNode,
  side: 'previous' | 'next',
  test: (leaf: HtmlNode) => boolean,
): HtmlNode | undefined {
  let node: HtmlNode | undefined = from
  for (let steps = 0; steps < MAX_LEAVES; steps++) {
    while (node && !beside(node, side)) node = node.parent
    node = node && beside(node, side)
    while (node?.first) node = side === 'next' ? node.first : node.last
    if (!node || test(node)) return node
  }
  return undefined
}

const beside = (node: HtmlNode, side: 'previous' | 'next'): HtmlNode | undefined =>
  side === 'next' ? node.next : node.previous

/** The nearest node, from this one upward and within a few levels, that passes the test. */
export function around(from: HtmlNode | undefined, test: (node: HtmlNode) => boolean): HtmlNode | undefined {
  for (let node = from, level = 0; node && level < MAX_LEVELS; node = node.parent, level++) if (test(node)) return node
  return undefined
}

export const isHeading = ({ flags }: HtmlNode): boolean => (flags & HEADING) !== 0

/** The first child that is not white space. */
export function firstOf({ first }: HtmlNode): HtmlNode | undefined {
  return first?.isText && !isWords(first) ? neighbour(first, 'next') : first
}

/** A test for class names, given as a pattern that a whole name must match. */
export function classTest(names: string): (node: HtmlNode) => boolean {
  const pattern = new RegExp(`(?:^|\\s)(?:${names})(?:\\s|$)`)
  return (node) => node.classes !== NO_CLASSES && pattern.test(classOf(node))
}

/** Remembers what was read of an element, for when each of its many children asks. */
export function oncePerElement<Value>(read: (element: HtmlNode) => Value): (element: HtmlNode) => Value {
  const known = new WeakMap<HtmlNode, { value: Value }>()
  return (element) => {
    let entry = known.get(element)
    if (!entry) known.set(element, (entry = { value: read(element) }))
    return entry.value
  }
}
