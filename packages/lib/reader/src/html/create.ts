import { escapeUTF8 } from 'entities/escape'
import { ClassList } from './classes.ts'
import { tagNamed } from './tags.ts'
import { attributeBit, HtmlNode, TEXT } from './tree.ts'

const NO_ATTRIBUTES = new Int32Array()

/** A text node that the page did not write. */
export function createText(text: string): HtmlNode {
  const html = escapeUTF8(text)
  return new HtmlNode(TEXT, { html, attributes: NO_ATTRIBUTES }, 0, html.length)
}

/** An element that the page did not write. Nodes among `children` move into it. */
export function createElement(
  name: string,
  attributes: Readonly<Record<string, string>> = {},
  children: readonly (HtmlNode | string)[] = [],
): HtmlNode {
  const offsets: number[] = []
  let html = ''
  let bits = 0
  for (const [key, value] of Object.entries(attributes)) {
    const valueStart = html.length + key.length
    offsets.push(html.length, valueStart, valueStart, (html += key + escapeUTF8(value)).length)
    bits |= attributeBit(key.length, key.charCodeAt(0))
  }
  const source = { html, attributes: offsets.length > 0 ? Int32Array.from(offsets) : NO_ATTRIBUTES }
  const element = new HtmlNode(tagNamed(name), source, 0, offsets.length)
  element.attributeBits = bits
  if (attributes.class) element.classes = new ClassList(attributes.class, 0)
  for (const child of children) {
    if (typeof child !== 'string') child.remove()
    element.append(typeof child === 'string' ? createText(child) : child)
  }
  return element
}
