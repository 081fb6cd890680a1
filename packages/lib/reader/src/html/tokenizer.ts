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

type State = (this: Cursor, code: number) => void

/** Puts `wrap`'s result in the place of one of the library's states. */
function override(state: string, wrap: (original: State) => State): void {
  Object.defineProperty(JumpingTokenizer.prototype, state, { value: wrap(Reflect.get(Tokenizer.prototype, state)) })
}

// A name, and the white space before it, are passed over in one loop, not in a turn of the state machine each.
override(
  'stateInAttributeName',
  (original) =>
    function (code) {
      const { buffer } = this
      while ((code > 62 || code === 45) && this.index + 1 < buffer.length) code = buffer.charCodeAt(++this.index)
      original.call(this, code)
    },
)
override(
  'stateBeforeAttributeName',
  (original) =>
    function (code) {
      const { buffer } = this
      while ((code === 32 || code === 10 || code === 9) && this.index + 1 < buffer.length)
        code = buffer.charCodeAt(++this.index)
      original.call(this, code)
    },
)

// In HTML `<![CDATA[` opens a comment that ends at the first `>`. The library looks for `]]>`, and loses the page
// between. Its state for that sequence takes any other character as the start of such a comment.
override(
  'stateCDATASequence',
  (original) =>
    function (code) {
      original.call(this, code === 'C'.charCodeAt(0) ? 0 : code)
    },
)
