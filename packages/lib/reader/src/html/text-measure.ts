import type { HtmlNode } from './tree.ts'
import { keepShapes } from '../shapes.ts'

/** An ideograph or kana says about as much as this many letters with their share of spaces. */
const WIDE_SIZE = 3
/** How much of a text its `opening` hash covers. */
const OPENING_SIZE = 40

const AMPERSAND = 38

const SPACE = 0
const STOP = 1
const PAUSE = 2
const CURRENCY = 3
const CLOSER = 4
const SYMBOL = 5
const LETTER = 6
const DIGIT = 7
const WIDE = 8

const KINDS = new Uint8Array(0x10000)
  .fill(SYMBOL, 0x21, 0xc0)
  .fill(DIGIT, 0x30, 0x3a)
  .fill(LETTER, 0x41, 0x5b)
  .fill(LETTER, 0x61, 0x7b)
  .fill(LETTER, 0xc0, 0x2000)
  .fill(SYMBOL, 0x2010)
  .fill(WIDE, 0x3040, 0xd7b0)
  .fill(WIDE, 0xf900, 0xfb00)
for (const [kind, characters] of [
  [SPACE, '\u00a0\u00ad\u202f\u2060\u3000\ufeff'],
  [STOP, '.!?。！？．｡।؟'],
  [PAUSE, ',;，；、،'],
  [CURRENCY, '$£¥€₹₩￥'],
  [CLOSER, '"\')”’»」』）'],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind
}

/** Counts over a run of text that mean the same in any script: none rests on spaces or on a language's words. */
export class TextMeasure {
  /** The amount of text, in Latin letters. White space does not count. */
  size = 0
  digits = 0
  stops = 0
  pauses = 0
  currencies = 0
  symbols = 0
  endsInStop = false
  /** Of the letters and digits alone, so that case, spacing and punctuation do not matter. */
  hash = 0
  /** The hash of the first few words; 0 for a shorter text. */
  opening = 0

  static of(text: string): TextMeasure {
    const measure = new TextMeasure()
    measure.scan(text, 0, text.length, false)
    return measure
  }

  /** Adds a text node, straight from the source unless it holds an entity. */
  add(node: HtmlNode): void {
    if (this.scan(node.source.html, node.start, node.end, true)) return
    const { text } = node
    this.scan(text, 0, text.length, false)
  }

  private scan(text: string, start: number, end: number, stopAtEntity: boolean): boolean {
    let { size, digits, stops, pauses, currencies, symbols, endsInStop, hash, opening } = this
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at)
      const kind = KINDS[code] ?? SPACE
      if (kind === SPACE) continue
      size++
      if (kind >= LETTER) {
        hash = (Math.imul(hash, 31) + (code | 0x20)) & 0x3fffffff
        endsInStop = false
        if (kind === DIGIT) digits++
        else if (kind === WIDE) size += WIDE_SIZE - 1
        if (opening === 0 && size >= OPENING_SIZE) opening = hash
      } else if (kind === STOP) {
        stops++
        endsInStop = true
      } else if (kind === PAUSE) pauses++
      else if (kind === CURRENCY) currencies++
      else if (code === AMPERSAND && stopAtEntity) return false
      else if (kind === SYMBOL) symbols++
    }
    this.size = size
    this.digits = digits
    this.stops = stops
    this.pauses = pauses
    this.currencies = currencies
    this.symbols = symbols
    this.endsInStop = endsInStop
    this.hash = hash
    this.opening = opening
    return true
  }
}

/** The `size` of the text below a node. Counting may stop once it has passed `enough`. */
export function textSize(node: HtmlNode, enough = Infinity): number {
  if (node.isText) {
    if (isBlank(node)) return 0
    const measure = new TextMeasure()
    measure.add(node)
    return measure.size
  }
  let size = 0
  for (let child = node.first; child && size <= enough; child = child.next) size += textSize(child, enough - size)
  return size
}

/** Whether a text node is nothing but white space, written as such. */
export function isBlank({ source: { html }, start, end }: HtmlNode): boolean {
  let at = start
  while (at < end && KINDS[html.charCodeAt(at)] === SPACE) at++
  return at === end
}

keepShapes(() => new TextMeasure())
