import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import { stripInvisible } from '../invisible.ts'
import { NO_CLASSES } from './classes.ts'
import { BLOCK, RAW, spells, type Tag, TEXT_NODE } from './tags.ts'

/** A page's source. Nodes point into it, so nothing is sliced out or decoded until it is read. */
export interface Source {
  readonly html: string
  /** Four offsets for each attribute: the start and end of its name, then of its value. */
  attributes: Int32Array
}

const slotOf = (length: number, firstCode: number): number => ((firstCode & 31) << 5) | (length & 31)

/** Every element is asked for these, so each has a bit to itself. The other names share the rest. */
const MUCH_ASKED = ['class', 'id', 'style', 'role', 'hidden', 'href']
const SHIFTS = new Uint8Array(1024).map((_, slot) => MUCH_ASKED.length + ((slot * 5 + (slot >> 5)) % 24))
MUCH_ASKED.forEach((name, shift) => (SHIFTS[slotOf(name.length, name.charCodeAt(0))] = shift))

/** One of 30 bits, by which an element knows at once that it lacks most attributes. */
export const attributeBit = (length: number, firstCode: number): number => 1 << (SHIFTS[slotOf(length, firstCode)] ?? 0)

export const attributeBits = (names: readonly string[]): number =>
  names.reduce((bits, name) => bits | attributeBit(name.length, name.charCodeAt(0)), 0)

/** Whether the attribute at this place in `attributes` has the lower-case name. */
export function isNamed({ html, attributes }: Source, at: number, name: string): boolean {
  const start = attributes[at] ?? 0
  return attributes[at + 1] === start + name.length && spells(html, start, name)
}

export function valueAt({ html, attributes }: Source, at: number): string {
  const raw = html.slice(attributes[at + 2], attributes[at + 3])
  return raw.includes('&') ? stripInvisible(decodeHTMLAttribute(raw)) : raw
}

/** The value of this attribute on each element of a page that has it. */
export function attributeValues(source: Source, name: string): string[] {
  const values: string[] = []
  for (let at = 0; at < source.attributes.length && source.attributes[at + 1]; at += 4)
    if (isNamed(source, at, name)) values.push(valueAt(source, at))
  return values
}

export const TEXT: Tag = { name: '#text', flags: TEXT_NODE }

/** An element or a run of text. Every node has the same shape, which keeps tree walks fast. */
export class HtmlNode {
  /** The lower-case tag name, or `#text`. */
  readonly name: string
  /** The bits of `tags.ts`. */
  readonly flags: number
  readonly source: Source
  /** For text, its span in `source.html`; for an element, its span in `source.attributes`. */
  readonly start: number
  readonly end: number
  /** The `attributeBit` of each of its attributes. */
  attributeBits = 0
  classes = NO_CLASSES
  /** The page's styles draw a line through its text. */
  isStruck = false
  parent: HtmlNode | undefined = undefined
  first: HtmlNode | undefined = undefined
  last: HtmlNode | undefined = undefined
  previous: HtmlNode | undefined = undefined
  next: HtmlNode | undefined = undefined

  constructor(tag: Tag, source: Source, start: number, end: number) {
    this.name = tag.name
    this.flags = tag.flags
    this.source = source
    this.start = start
    this.end = end
  }

  get isText(): boolean {
    return this.flags === TEXT_NODE
  }

  get isBlock(): boolean {
    return (this.flags & BLOCK) !== 0
  }

  /** The decoded text of this node and all below it, white space as written. Not cached. */
  get text(): string {
    if (this.isText) {
      const raw = this.source.html.slice(this.start, this.end)
      return !this.parent?.isVerbatim && raw.includes('&') ? stripInvisible(decodeHTML(raw)) : raw
    }
    let text = ''
    for (let child = this.first; child; child = child.next) text += child.text
    return text
  }

  /** Its text has no entities, as that of a script has none. */
  get isVerbatim(): boolean {
    return (this.flags & RAW) !== 0 && this.name !== 'textarea' && this.name !== 'title'
  }

  /** The decoded value of the attribute with this lower-case name. */
  attribute(name: string): string | undefined {
    if ((this.attributeBits & attributeBit(name.length, name.charCodeAt(0))) === 0) return undefined
    for (let at = this.start; at < this.end; at += 4)
      if (isNamed(this.source, at, name)) return valueAt(this.source, at)
    return undefined
  }

  /** The first node below this one, in document order, that passes the test. */
  find(test: (node: HtmlNode) => boolean): HtmlNode | undefined {
    for (let child = this.first; child; child = child.next) {
      const found = test(child) ? child : child.find(test)
      if (found) return found
    }
    return undefined
  }

  append(child: HtmlNode): void {
    child.parent = this
    child.previous = this.last
    child.next = undefined
    if (this.last) this.last.next = child
    else this.first = child
    this.last = child
  }

  /** Moves `node` from where it is to just before this one. */
  before(node: HtmlNode): void {
    node.remove()
    const { parent, previous } = this
    if (!parent) return
    node.parent = parent
    node.previous = previous
    node.next = this
    this.previous = node
    if (previous) previous.next = node
    else parent.first = node
  }

  /** Moves `node` from where it is into the place of this one. */
  replaceWith(node: HtmlNode): void {
    this.before(node)
    this.remove()
  }

  /** Unlinks this node. Its own `next` stays, so a loop over siblings can go on. */
  remove(): void {
    const { parent, previous, next } = this
    if (!parent) return
    if (previous) previous.next = next
    else parent.first = next
    if (next) next.previous = previous
    else parent.last = previous
    this.parent = undefined
  }
}
