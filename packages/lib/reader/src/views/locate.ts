import { offsetOfId } from './ids.js'
import { blankLinkTargets } from './inline.js'
import type { Layout } from './layout.js'

/** An element's id, an offset, or readings of a text fragment with the likeliest first. */
export type Target = { readonly id: string } | { readonly at: number } | { readonly quotes: readonly Quote[] }

export interface Quote {
  readonly text: string
  /** Words that stand just before and just after it. */
  readonly prefix?: string
  readonly suffix?: string
}

/** This much of a quotation tells where it is. */
const MAX_QUOTE_CHARS = 300
const GAP = '[^\\p{L}\\p{N}\\p{M}]*'

/** Where to open a document so that it shows `target`: the start of its line, if that is within `lookBack`. */
export function locate(layout: Layout, target: Target, lookBack: number): number | undefined {
  const { text } = layout
  if ('at' in target) {
    // An offset made for another version of the text may fall inside a character.
    return target.at < text.length ? target.at - Number(/[\udc00-\udfff]/.test(text.charAt(target.at))) : undefined
  }
  const found = 'id' in target ? offsetOfId(layout, target.id) : offsetOfQuote(layout, target.quotes)
  if (found === undefined) return undefined
  const ahead = text.slice(found).search(/\S/)
  const offset = ahead < 0 ? Math.max(0, text.trimEnd().length - 1) : found + ahead
  const lineStart = text.lastIndexOf('\n', offset) + 1
  return offset - lineStart <= lookBack ? lineStart : offset
}

function offsetOfQuote({ text, format }: Layout, quotes: readonly Quote[]): number | undefined {
  const visible = format === 'html' || format === 'markdown' ? blankLinkTargets(text) : text
  for (const quote of quotes) {
    const [prefix, words, suffix] = [quote.prefix, quote.text, quote.suffix].map(letterPattern)
    if (!words) continue
    const pattern = [prefix, `(${words})`, suffix].filter(Boolean).join(GAP)
    // Whole words come first, as in a browser. Scripts without spaces are not affected.
    for (const source of [`(?<![a-z\\d])${pattern}(?![a-z\\d])`, `(?<![a-z\\d])${pattern}`]) {
      const offset = new RegExp(source, 'diu').exec(visible)?.indices?.[1]?.[0]
      if (offset !== undefined) return offset
    }
  }
  return undefined
}

/** Matches the same letters and digits, whatever spaces, punctuation or Markdown stand between them. */
function letterPattern(words = ''): string {
  return (words.slice(0, MAX_QUOTE_CHARS).match(/[\p{L}\p{N}\p{M}]/gu) ?? []).join(GAP)
}
