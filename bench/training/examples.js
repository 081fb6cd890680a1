import { hash } from 'node:crypto'
import { PageLines } from '../../packages/lib/reader/src/extract/page-lines.ts'
import { prune } from '../../packages/lib/reader/src/extract/prune.ts'
import { Role } from '../../packages/lib/reader/src/extract/roles.ts'
import { findTitleLine } from '../../packages/lib/reader/src/extract/title.ts'
import { readMetadata } from '../../packages/lib/reader/src/html/metadata.ts'
import { parseHtml } from '../../packages/lib/reader/src/html/parse.ts'
import { normalise } from '../../packages/lib/reader/src/markdown/write.ts'
import { finish } from '../../packages/lib/reader/src/steps.ts'
import { visiblePage } from '../../packages/lib/reader/src/visibility/visible-page.ts'
import { words } from '../support/score.js'
import { labelLines } from './labels.js'
import { seededRandom } from './random.js'
import { makeTerse, shortened, withoutSemantics } from './variants.js'

/** How much a label in doubt still counts. */
const DOUBT = 0.2
/** The labels of listings, shops and manuals disagree on what is content. There, to lose it costs so much more. */
const LOSS = 2.5

/**
 * A true text often stops early, or skips posts of a thread. Where prose is missing from it that stands just as most
 * of it does, the label is in doubt, and must not teach the model to lose the end of a page. Labels that are only an
 * article's paragraphs are exact about those, and say little about its tables, lists and code.
 */
function doubtOmissions({ lines, boxes }, labels, isBodyOnly) {
  const paths = []
  for (const { parent, node } of boxes) {
    paths.push(`${paths[parent?.index]} ${node.name}.${/[a-z]+/i.exec(node.attribute('class') ?? '')?.[0]}`)
  }
  const pathOf = (at) => paths[lines[at].block.parent?.index]
  const trueWords = new Map()
  labels.forEach(({ words, share }, at) => trueWords.set(pathOf(at), (trueWords.get(pathOf(at)) ?? 0) + words * share))
  const total = trueWords.values().reduce((sum, words) => sum + words, 0)
  const first = labels.findIndex(({ label }) => label > 0.5)
  const last = labels.findLastIndex(({ label }) => label > 0.5)
  const seen = new Set()
  for (const { at, hash, size, linkSize, roles } of lines) {
    const isNew = !seen.has(hash)
    seen.add(hash)
    if (labels[at].label > 0.5 || !isNew || linkSize > size / 2) continue
    const isInDoubt = isBodyOnly
      ? at > first && at < last && roles & (Role.table | Role.list | Role.code | Role.quote)
      : trueWords.get(pathOf(at)) >= 0.25 * total
    if (isInDoubt) labels[at].weight *= DOUBT
  }
}

const textsOf = (layout) => layout.lines.map((line) => layout.textOf(line))

/**
 * A page's lines, each with its label and its weight: about what it adds to or takes from the page's F1.
 * `cache` is a Map that keeps the labels of a page for as long as its lines stay the same.
 */
export function exampleOf({ id, url, type, fold, text, html, corpus, isBodyOnly }, variant, cache) {
  const { importance, isPlain, isShort, isTerse } = variant
  const label = (texts, truth) =>
    cache.getOrInsertComputed(hash('sha1', `${texts.join('\n')}\0${truth}`), () => labelLines(texts, truth))
  const page = finish(visiblePage(parseHtml(isPlain ? withoutSemantics(html) : html, { skipsMenus: !isShort })))
  const metadata = readMetadata(page.head, isPlain ? '' : url)
  normalise(page.body)
  let layout = new PageLines(page.body, page.folded)
  let { truthWords, lines } = label(textsOf(layout), text)
  if (isShort) {
    const stays = shortened(layout, lines, findTitleLine(layout, metadata.titles), seededRandom(html.length))
    const shares = new Map(layout.lines.map(({ at, firstLeaf }) => [layout.leaves[firstLeaf], lines[at].share]))
    prune(layout, Uint8Array.from(stays), -1)
    layout = new PageLines(page.body, page.folded)
    lines = layout.lines.map(({ firstLeaf }) => ({ share: shares.get(layout.leaves[firstLeaf]) ?? 0 }))
    if (isTerse) {
      makeTerse(layout, lines, findTitleLine(layout, metadata.titles), seededRandom(html.length))
      layout = new PageLines(page.body, page.folded)
    }
    lines = textsOf(layout).map((own, at) => ({ words: words(own).length, share: lines[at].share }))
    truthWords = lines.reduce((sum, line) => sum + line.words * line.share, 0)
  }
  const found = lines.reduce((sum, { words, share }) => sum + words * share, 0)
  // Where most of the true text is not on the page, the labels say little.
  const trust = found < truthWords / 2 ? 0.1 : 1
  // Links are rarely mistaken for content, so they count for less of what could be.
  const otherWords = lines.reduce(
    (sum, { words, share }, at) => sum + words * (1 - share) * (layout.lines[at].linkSize ? 0.1 : 0.4),
    0,
  )
  const pageWeight =
    (importance * trust * (isBodyOnly ? 400 : type === 'article' ? 160 : 130)) / (truthWords + otherWords + 150)
  const labels = lines.map(({ words, share }) => ({
    words,
    share,
    label: Math.min(1, share * 1.1),
    weight: pageWeight * (Math.min(words, 200) + 3) * (share > 0.5 && type !== 'article' ? LOSS : 1),
  }))
  doubtOmissions(layout, labels, isBodyOnly)
  const titleLine = findTitleLine(layout, metadata.titles)
  // The title is always kept, and the corpora disagree about it.
  if (titleLine >= 0) labels[titleLine].weight = 0
  const host = new URL(url).hostname
  return { id, host, corpus, type, fold, variant, layout, metadata, titleLine, labels, truthWords }
}
