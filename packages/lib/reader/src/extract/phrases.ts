import { hashWith } from '../html/tags.ts'

// Each word is read as a hash. These stand for what is not a word.
const START = 1
const END = 2
const NUMBER = 3
const COLON = 4
const OTHER = 5
const SIGNS = new Map(Object.entries({ '^': START, $: END }))

const extend = (hash: number, more: number): number => hashWith(hash, more) & 0x3fffffff

/**
 * Set phrases in a spaced script, each with a value above 0. A phrase is words, in which `/` parts the choices, `0` is
 * any number, and `^` and `$` are the ends of the text. Case does not count, nor punctuation after the first word,
 * but for a colon.
 */
export class Phrases {
  /** By a hash of its words, the value of each phrase, and 0 for the start of one. */
  private readonly values = new Map<number, number>()

  add(phrase: string, value: number): void {
    let hashes = [0]
    for (const place of phrase.split(' ')) {
      const choices = place.split('/').map((word) => SIGNS.get(word) ?? wordsOf(word)[1] ?? END)
      hashes = hashes.flatMap((hash) => choices.map((word) => extend(hash, word)))
      for (const hash of hashes) this.values.getOrInsert(hash, 0)
    }
    for (const hash of hashes) this.values.set(hash, value)
  }

  /** The value of the first phrase in a text, or 0. */
  firstIn(text: string): number {
    const words = wordsOf(text)
    for (let first = 0; first < words.length; first++) {
      for (let at = first, hash = 0; at < words.length; at++) {
        const value = this.values.get((hash = extend(hash, words[at] ?? END)))
        if (value) return value
        if (value === undefined) break
      }
    }
    return 0
  }
}

function wordsOf(text: string): number[] {
  const words = [START]
  let hash = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    const lower = code | 0x20
    if ((lower >= 0x61 && lower <= 0x7a) || (code >= 0xc0 && code < 0x2000)) {
      hash = extend(hash, lower)
      continue
    }
    if (hash !== 0) words.push(hash)
    hash = 0
    const isOther = code >= 0x3040 || (words.length === 1 && code > 0x20 && code !== 0xa0 && code !== 0x3000)
    const sign = code === 0x3a ? COLON : code >= 0x30 && code <= 0x39 ? NUMBER : isOther ? OTHER : 0
    if (sign !== 0 && sign !== words.at(-1)) words.push(sign)
  }
  if (hash !== 0) words.push(hash)
  words.push(END)
  return words
}
