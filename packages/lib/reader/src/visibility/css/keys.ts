import { hashOf } from '../../html/tags.ts'

/**
 * Something that an element has and a selector asks for: a class, an id, a tag name or an attribute.
 * A page's sheets name thousands, so each is a hash, whose lowest bits say which kind it is.
 */
export type Key = number

/** A class's key is its hash. */
export const CLASS_KEY = 0
export const ID_KEY = 1
export const TAG_KEY = 2
export const ATTRIBUTE_KEY = 3

export const keyOfHash = (kind: number, hash: number): Key => hash | kind
export const keyOf = (kind: number, text: string): Key => keyOfHash(kind, hashOf(text, 0, text.length))

/** For a selector that can match nothing on the page. */
export const NO_KEY = -1
/** For one that may match any element. */
export const ANY = -2
/** For those by which a shadow root styles its host's children, and a page the parts of a shadow root. */
export const SLOTTED = -3
export const PART = -4

/** An attribute's key holds its `attributeBit`, by which an element finds the rules. */
export const attributeKey = (bit: number): Key => ((31 - Math.clz32(bit)) << 2) | ATTRIBUTE_KEY

/** A set that may take a key for present when it is not, but never the other way. */
export class KeyFilter {
  private readonly bits = new Int32Array(1024)

  add(key: Key): void {
    const at = (key >> 7) & 1023
    this.bits[at] = (this.bits[at] ?? 0) | (1 << (key >> 2))
  }

  has(key: Key): boolean {
    return ((this.bits[(key >> 7) & 1023] ?? 0) & (1 << (key >> 2))) !== 0
  }
}
