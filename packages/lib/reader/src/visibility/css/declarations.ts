import { splitAt, stripComments, unescaped } from './syntax.ts'

export interface Declared {
  /** In lower case. */
  readonly value: string
  readonly isImportant: boolean
}

/** Properties that count as another, which is all that we ask about. */
const ALIASES = new Map(
  Object.entries({
    'block-size': 'height',
    'inline-size': 'width',
    'max-block-size': 'max-height',
    'max-inline-size': 'max-width',
    'inset-inline-start': 'left',
    'inset-block-start': 'top',
    'margin-inline-start': 'margin-left',
    'overflow-x': 'overflow',
    'overflow-y': 'overflow',
    'text-decoration-line': 'text-decoration',
    'animation-name': 'animation',
    'transition-property': 'transition',
    'transition-duration': 'transition',
  }),
)

const SHORTHANDS = new Map(
  ['font-size', 'background-color', 'background-image', 'margin-left', 'margin-top'].map((name) => [
    name,
    name.replace(/-.*/, ''),
  ]),
)
const RESET_BY_ALL = ['display', 'visibility', 'opacity', 'font-size', 'height', 'width', 'position', 'clip']
/** Declarations that set a property without naming it. */
const INDIRECT = /(?:inset[\w-]{0,14}|k-size|e-size|all)\s?:/

const KEYWORD = 'inherit|initial|unset|revert'
const NUMBER = String.raw`[+-]?\.?\d|[a-z-]+\(`
/** A browser ignores a declaration whose value is wrong, so an earlier one stands. */
const VALID = new Map(
  Object.entries({
    display: String.raw`(?:(?:none|block|inline|flex|grid|table|contents|flow|list-item|ruby|math|-webkit-(?:inline|box|flex))(?:-[a-z-]+)?\s*)+$`,
    visibility: '(?:visible|hidden|collapse)$',
    opacity: NUMBER,
    'font-size': String.raw`${NUMBER}|(?:x+-)?(?:small|medium|large)`,
  }).map(([name, values]) => [name, new RegExp(String.raw`^(?:${values}|(?:${KEYWORD})$|var\()`)]),
)

const ESCAPED_LETTER = /\\0{0,4}[4-7][\da-f]\s?|\\[g-z]/gi
const FONT_SIZE = /(?:^|\s)(0|[\d.]+(?:[a-z]+|%))(?=[\s/])/
const IMAGE = /url\(|gradient\(|image-set\(/
/** No value that we ask about is longer, but for an image, which its start gives away. */
const MAX_VALUE_LENGTH = 400

/** What stands in a rule's braces or a `style` attribute. It is parsed only once it may hold what is asked for. */
export class Declarations {
  readonly text: string
  /** The ways in which they may hide an element, as bits, once that has been asked. */
  suspicion: number | undefined = undefined
  private isIndirect: boolean | undefined = undefined
  private lowered: string | undefined = undefined
  private parsed: Map<string, Declared> | undefined = undefined

  constructor(text: string) {
    this.text = text
  }

  /** What a look-up takes, in steps. */
  get cost(): number {
    return this.parsed ? 0 : this.text.length >> 4
  }

  private get all(): ReadonlyMap<string, Declared> {
    if (this.parsed) return this.parsed
    this.parsed = new Map()
    for (const declaration of splitAt(this.plain, ';')) {
      const colon = declaration.indexOf(':')
      if (colon < 0) continue
      const bang = declaration.indexOf('!', colon)
      const isImportant = bang > 0 && declaration.includes('important', bang)
      const value = declaration
        .slice(colon + 1, isImportant ? bang : Infinity)
        .trim()
        .slice(0, MAX_VALUE_LENGTH)
      this.note(declaration.slice(0, colon).trim(), value.replace(/^calc\(([\w.%+-]+)\)$/, '$1'), isImportant)
    }
    return this.parsed
  }

  get(property: string): Declared | undefined {
    return this.parsed || this.plain.includes(signOf(property)) || (this.isIndirect ??= INDIRECT.test(this.plain))
      ? this.all.get(property)
      : undefined
  }

  /** Whether it can be searched as it is written. */
  get isPlain(): boolean {
    const { text } = this
    return !text.includes('\\') && !text.includes('/*')
  }

  /** In lower case, without comments and escapes. */
  get plain(): string {
    return (this.lowered ??= stripComments(this.text).replace(ESCAPED_LETTER, unescaped).toLowerCase())
  }

  private note(name: string, value: string, isImportant: boolean): void {
    if (name.startsWith('--')) return this.keep(name, value, isImportant)
    if (name === 'font')
      return this.note('font-size', FONT_SIZE.exec(value)?.[1] ?? (value === 'inherit' ? value : 'medium'), isImportant)
    if (name === 'background') {
      this.note('background-image', IMAGE.test(value) ? value : 'none', isImportant)
      return this.note('background-color', value, isImportant)
    }
    if (name === 'margin' || name === 'inset') {
      const [top = '', right = top, , left = right] = splitAt(value, ' ').filter(Boolean)
      for (const [side, amount] of Object.entries({ top, right, left }))
        this.note(name === 'inset' ? side : `margin-${side}`, amount, isImportant)
      return
    }
    if (name === 'all') return RESET_BY_ALL.forEach((property) => this.note(property, value, isImportant))
    const bare = name.startsWith('-webkit-') ? name.slice('-webkit-'.length) : name
    const property = ALIASES.get(bare) ?? bare
    if (VALID.get(property)?.test(value) !== false) this.keep(property, value, isImportant)
  }

  private keep(property: string, value: string, isImportant: boolean): void {
    if (value === 'revert-layer' || (!isImportant && this.parsed?.get(property)?.isImportant)) return
    this.parsed?.set(property, { value, isImportant })
  }
}

/** What the text of any declarations that set this property must hold. */
const signOf = (property: string): string => SHORTHANDS.get(property) ?? property
