/** Scripts that put no space between words, and Korean, which joins particles to them. */
const UNSPACED =
  '[[\\p{L}\\p{M}]&&[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]]'
const LETTER = `[[\\p{L}\\p{N}\\p{M}]--${UNSPACED}]`

const CAMEL_HUMP = /[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=[A-Z][a-z])/g
const ENDING = /(?<=[a-z]{3})(?:ie[sd]|y?ing|e[sd]|(?<!s)s|e|y)$/
/** From this length on, a word also finds the longer words that start with it. */
const MIN_PREFIX_CHARS = 4
const MAX_TERMS = 40

const STOP_WORDS = new Set(
  'a an and are as at be by can do does for from how i in is it of on or that the this to was what when where which who why with'.split(
    ' ',
  ),
)

/** One thing that a query asks for. */
export interface Term {
  /** Every match contains this, which is far quicker to look for. */
  readonly needle: string
  readonly pattern: RegExp
}

/** Case, accents, widths, soft hyphens and Markdown's marks inside a word make no difference to a search. */
export function fold(text: string): string {
  const unmarked = text.replace(/\\|\*\*|[\xad\u200b-\u200d\u2060]/g, '')
  if (!/[^\0-\x7f]/.test(unmarked)) return unmarked.toLowerCase()
  const decomposed = unmarked.normalize('NFKD').toLowerCase()
  return decomposed.replace(/[\u0300-\u036f]/g, '').normalize('NFC')
}

/** Words, identifiers as a whole and by piece, and bigrams of the scripts that have no spaces. */
export function termsOf(query: string): Term[] {
  const patterns = new Map<string, string>()
  const spaced = query.normalize('NFKC')
  const words = spaced.match(new RegExp(`${LETTER}+`, 'gv')) ?? []
  const runs = fold(query).match(new RegExp(`${UNSPACED}+`, 'gv')) ?? []
  const telling = words.filter((word) => !STOP_WORDS.has(word.toLowerCase()))

  for (const word of telling.length + runs.length > 0 ? telling : words) patterns.set(...wordPattern(word))
  for (const run of runs) {
    const characters = Array.from(run)
    for (const [index, first] of characters.slice(0, Math.max(1, characters.length - 1)).entries()) {
      patterns.set(`${first}\\s*${characters[index + 1] ?? ''}`, first)
    }
  }
  for (const [whole] of fold(query).matchAll(/[a-z\d]+(?:(?:[._\-/:]{1,2}[a-z\d]+)+|\+\+|#)/g)) {
    const joined = whole.replace(/[._\-/:]+/g, '[\\W_]{1,2}').replaceAll('+', '\\+')
    patterns.set(`(?<![a-z\\d])${joined}`, whole.replace(/[^a-z\d].*/, ''))
  }
  // A query of symbols alone, such as `?.` or `€`, is looked for as it stands.
  const symbols = fold(query).trim()
  if (patterns.size === 0 && symbols) patterns.set(symbols.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'), symbols)
  return Array.from(patterns, ([source, needle]) => ({ needle, pattern: new RegExp(source, 'gv') })).slice(0, MAX_TERMS)
}

function wordPattern(word: string): [source: string, needle: string] {
  const pieces = fold(word.replace(CAMEL_HUMP, '$& ')).split(' ')
  const [first = ''] = pieces
  if (pieces.length > 1) return [`(?<!${LETTER})${pieces.join('[\\-_ ]?')}(?!\\d)`, first]
  if (/^\d+$/.test(first)) return [`(?<!\\d)${first}(?!\\d)`, first]
  const stem = first.replace(ENDING, '')
  const ending = stem.length >= MIN_PREFIX_CHARS ? '' : `(?:${first.slice(stem.length)}|e?s|e?d|e|y|ing)?(?!${LETTER})`
  return [`(?<!${LETTER})${stem}${ending}`, stem]
}

/** How often each term occurs in `text`, also as a piece of a camel-case name or across a hyphen at a line's end. */
export function countTerms(terms: readonly Term[], text: string): number[] {
  const folded = fold(text)
  const hyphenated = folded.includes('-\n')
  let reread: string | undefined
  return terms.map(({ needle, pattern }) => {
    if (!hyphenated && !folded.includes(needle)) return 0
    const count = folded.match(pattern)?.length
    return count ?? (reread ??= fold(text.replace(CAMEL_HUMP, '$& ').replaceAll('-\n', ''))).match(pattern)?.length ?? 0
  })
}
