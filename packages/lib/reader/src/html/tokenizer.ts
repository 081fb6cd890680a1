import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2'

/** The private members of htmlparser2's tokenizer that we rely on. Its version is pinned for them. */
interface Cursor {
  buffer: string
  index: number
}

/** htmlparser2's tokenizer for one whole document, with entities left as written. */
export class JumpingTokenizer extends Tokenizer {
  constructor(callbacks: TokenizerCallbacks) {
    super({ decodeEntities: false, recognizeSelfClosing: true }, callbacks)
  }

  /** Called at the end of a start tag, this passes over the source up to `offset`. */
  skipTo(offset: number): void {
    Reflect.set(this, 'index', offset - 1)
  }
}

const CHARACTERS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code))

// Text, attribute values, scripts and comments are most of a page, and all end in this one search.
// The library's own is a loop over characters.
Object.defineProperty(JumpingTokenizer.prototype, 'fastForwardTo', {
  value(this: Cursor, code: number): boolean {
    const found = this.buffer.indexOf(CHARACTERS[code] ?? '', this.index + 1)
    this.index = found < 0 ? this.buffer.length - 1 : found
    return found >= 0
  },
})
