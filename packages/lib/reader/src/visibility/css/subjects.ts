import { finishHash, hashWith } from '../../html/tags.ts'
import { attributeBit } from '../../html/tree.ts'
import type { Elements } from './elements.ts'
import { ANY, attributeKey, CLASS_KEY, ID_KEY, type Key, keyOf, keyOfHash, NO_KEY, TAG_KEY } from './keys.ts'
import { isStateAttribute, isStateClass } from './states.ts'
import { endOfGroup, type Runs, unescaped } from './syntax.ts'

const ESCAPED_NAME = /(?:[\w\u0080-\uffff-]|\\[\da-f]{1,6}\s?|\\[^]){0,999}/iy
const OLD_PSEUDO_ELEMENT = /^(?:before|after|first-l(?:ine|etter))$/
const ROOT = keyOf(TAG_KEY, 'html')
const MAX_DEPTH = 8

const IN_NAME = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))))
const isInName = (code: number): boolean => code > 127 || IN_NAME[code] === 1

/**
 * Skims selectors for the key of what each picks. One that needs a name that the page lacks, as most do, has `NO_KEY`
 * and is never parsed.
 */
export class Subjects {
  /** Where the last selector ended: at a comma, a closing bracket or the end of its list. */
  at = 0
  private css = ''
  private end = 0
  private isAlone = false
  private outer: Key = ANY
  /** The last class met that a script may add. */
  private state: Key = ANY
  private readonly elements: Elements
  private readonly sifts: boolean

  /** Unless it `sifts`, it takes the page to have every name. */
  constructor(elements: Elements, sifts: boolean) {
    this.sifts = sifts
    this.elements = elements
  }

  /** Starts on a list. `outer` is the key of `&`. */
  open(run: Runs, outer: Key): void {
    this.css = run.source
    this.at = run.start - 1
    this.end = run.end
    this.isAlone = !run.mayHaveComma
    this.outer = outer
  }

  next(depth = 0): Key {
    const { css, end } = this
    let key = ANY
    let startsCompound = false
    let parts = 0
    this.state = ANY
    for (this.at++; this.at < end;) {
      const code = css.charCodeAt(this.at)
      if (code === 44 || (code === 41 && depth > 0)) break
      if (code <= 32 || code === 62 || code === 43 || code === 126) {
        startsCompound = true
        this.at++
        continue
      }
      const found = this.part(code, depth)
      if (found === NO_KEY) return this.skip(depth)
      if (startsCompound || key === ANY || (found >= 0 && (found & 3) <= ID_KEY)) key = found
      startsCompound = false
      parts++
    }
    // A state alone, such as `.open`, counts only for the elements that are in it.
    return key === ANY && parts === 1 && depth === 0 ? this.state : key
  }

  private part(code: number, depth: number): Key {
    const { css } = this
    const start = ++this.at
    if (code === 46 || code === 35) return this.named(code === 46 ? CLASS_KEY : ID_KEY)
    if (code === 38) return this.outer
    if (code === 42) return ANY
    this.skipName()
    if (code === 58) return this.pseudo(css.slice(start, this.at), depth)
    if (code !== 91) return keyOf(TAG_KEY, css.slice(start - 1, this.at).toLowerCase())
    const name = unescaped(css.slice(start, this.at))
    this.at = endOfGroup(css, start - 1, this.end)
    return name === '' || isStateAttribute(name) ? ANY : attributeKey(attributeBit(name.length, name.charCodeAt(0)))
  }

  private named(kind: number): Key {
    const { css, at: start } = this
    let key = keyOfHash(kind, this.skipName())
    if (css.charCodeAt(this.at) === 92) {
      ESCAPED_NAME.lastIndex = this.at
      if (ESCAPED_NAME.test(css)) this.at = ESCAPED_NAME.lastIndex
      key = keyOf(kind, unescaped(css.slice(start, this.at)))
    } else if (kind === CLASS_KEY && isStateClass(css, start, this.at)) {
      this.state = key
      return ANY
    }
    return !this.sifts || this.elements.mayHave(key) ? key : NO_KEY
  }

  private pseudo(name: string, depth: number): Key {
    if (this.css.charCodeAt(this.at) !== 40)
      return name === 'root' ? ROOT : name === '' || OLD_PSEUDO_ELEMENT.test(name) ? NO_KEY : ANY
    if ((name !== 'is' && name !== 'where') || depth === MAX_DEPTH) {
      this.at = endOfGroup(this.css, this.at, this.end)
      return ANY
    }
    let key = NO_KEY
    do {
      const option = this.next(depth + 1)
      if (option !== NO_KEY) key = key === NO_KEY || key === option ? option : ANY
    } while (this.at < this.end && this.css.charCodeAt(this.at) === 44)
    this.at++
    this.state = ANY
    return key
  }

  /** Passes over a name, up to any escape by number, and gives its hash. */
  private skipName(): number {
    const { css, end } = this
    let { at } = this
    let hash = 0
    for (; at < end; at++) {
      let code = css.charCodeAt(at)
      if (!isInName(code)) {
        // Utility frameworks escape a sign in most of their names.
        if (code !== 92 || at + 1 === end || isInName((code = css.charCodeAt(at + 1)))) break
        at++
      }
      hash = hashWith(hash, code)
    }
    this.at = at
    return finishHash(hash)
  }

  private skip(depth: number): Key {
    const { css, end } = this
    let { at } = this
    if (depth === 0 && this.isAlone) at = end
    for (let code; at < end && (code = css.charCodeAt(at)) !== 44 && (code !== 41 || depth === 0);)
      at = code === 40 || code === 91 || code === 92 ? endOfGroup(css, at, end) : at + 1
    this.at = at
    return NO_KEY
  }
}
