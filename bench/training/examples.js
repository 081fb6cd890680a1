import { Layout } from '../../packages/lib/reader/src/extract/layout.ts'
import { readMetadata } from '../../packages/lib/reader/src/html/metadata.ts'
import { parseHtml } from '../../packages/lib/reader/src/html/parse.ts'
import { removeHidden } from '../../packages/lib/reader/src/visibility/remove-hidden.ts'
import { labelLines } from './labels.js'

const rotated = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(((letter.charCodeAt(0) + 6) % 26) + 97))

/** The same page as a site would write it that uses no semantic tags, no metadata and no English names. */
export const withoutSemantics = (html) =>
  html
    .replace(/<(\/?)(?:main|article|nav|header|footer|aside|section|figure|figcaption)\b/gi, '<$1div')
    .replace(/\s(?:role|itemprop|data-testid|aria-hidden|property|name)=|ld\+json/gi, ' data-x=')
    .replace(/\s(?:class|id)="[^"]*"/gi, (attribute) => attribute.replace(/"[^"]*"/, rotated))

/** A page's lines, each with its label and its weight: about what it adds to or takes from the page's F1. */
export function exampleOf({ id, url, type, fold, text }, html, importance = 1) {
  const page = parseHtml(html)
  const { folded } = removeHidden(page)
  const layout = new Layout(page.body, folded)
  const { truthWords, lines } = labelLines(
    layout.lines.map((line) => layout.textOf(line)),
    text,
  )
  const found = lines.reduce((sum, { words, share }) => sum + words * share, 0)
  // Where most of the true text is not on the page, the labels say little.
  const trust = found < truthWords / 2 ? 0.1 : 1
  const labels = lines.map(({ words, share }) => ({
    words,
    share,
    label: Math.min(1, share * 1.1),
    weight: (importance * trust * 100 * (Math.min(words, 200) + 1)) / (truthWords + 200),
  }))
  const host = new URL(url).hostname
  return { id, url, host, type, fold, text, importance, layout, metadata: readMetadata(page.head), labels, truthWords }
}
