import { hashOf } from '../../html/tags.ts'
import { attributeBits, type HtmlNode } from '../../html/tree.ts'
import type { Draft, Handler, Rule } from '../draft.ts'
import { MarkdownNode } from '../node.ts'
import { SPACE } from '../gaps.ts'
import { PANEL_LABEL } from '../normalise/tabs.ts'
import { labelOf } from '../peek.ts'
import { EMPHASIS, STRIKE, STRONG } from '../placeholders.ts'
import { blockCode, codeTrimming, codeWidget, inlineCode } from './code.ts'
import { boxed, button, input, option } from './controls.ts'
import { diagramSource, drawing } from './diagram.ts'
import { embedded, figure, object, player, PLAYER_TAGS, widget, WIDGETS } from './embeds.ts'
import { heading } from './heading.ts'
import { dingbat, writeLeadingCross } from './icons.ts'
import { image } from './image.ts'
import { link } from './link.ts'
import { definitions, item, list } from './list.ts'
import { formula, mayHoldTex, TEX_ATTRIBUTES, texAttribute, texParagraph, texScript, textWithTex } from './math.ts'
import { panelLabel, rating, time, titledPanel } from './drawn-words.ts'
import { footnotes, marksSidenote, noteInAttributes, sidenote, SIDENOTES } from './notes.ts'
import { ruby, subscript, superscript } from './scripts.ts'
import { seamBefore, seamWithText } from './seams.ts'
import { looseRow, table } from './table.ts'

const skip: Handler = (element, draft) => draft.anchors.noteBelow(element)

const unwrap: Handler = (element, draft) =>
  element.isBlock ? draft.writeAsBlock(element) : draft.writeChildren(element)

function plain(element: HtmlNode, draft: Draft): true {
  draft.writeChildren(element)
  return true
}

function quote(element: HtmlNode, draft: Draft): void {
  if (!draft.canNest) return draft.writeAsBlock(element)
  const block = new MarkdownNode('BLOCKQUOTE')
  if (draft.writeNested(block, () => draft.writeChildren(element))) draft.addBlock(block)
}

function strong(element: HtmlNode, draft: Draft): void {
  // Google Docs wraps a whole document in a `b` that is not bold.
  if (draft.inTitle || /font-weight: ?(?:normal|400)/.test(element.attribute('style') ?? ''))
    draft.writeChildren(element)
  else draft.writeMarked(element, STRONG)
}

/** An icon font draws these words as a picture. */
function ligature(element: HtmlNode, draft: Draft): boolean {
  if (draft.line === 'cell' || !/^[a-z\d_]+$/.test(labelOf(element) ?? '')) return false
  draft.paragraph.separate(SPACE)
  return true
}

/** A rule that has a `span` written as the element that it imitates. */
function spanAs(handler: Handler): Rule {
  return (element, draft) => {
    if (element.name === 'span') handler(element, draft)
    return element.name === 'span'
  }
}

function strike(element: HtmlNode, draft: Draft): true {
  draft.marked(STRIKE, () => unwrap(element, draft))
  return true
}

/** Shops strike the old price through by a sheet that we do not have, and name it for that. */
const oldPrice: Rule = (element, draft) =>
  /^\D{0,20}\d[\d\s.,]*\D{0,8}$/.test(labelOf(element) ?? '') && strike(element, draft)

/** An icon font draws into an empty `i`. */
function italic(element: HtmlNode, draft: Draft): void {
  if (!element.first) writeLeadingCross(element, draft)
  else if (!writeByClass(element, draft)) draft.writeMarked(element, EMPHASIS)
}

function byName<Value>(table: Record<string, Value>): Map<string, Value> {
  return new Map(
    Object.entries(table).flatMap(([names, value]) => names.split(' ').map((name) => [name, value] as const)),
  )
}

const BY_TAG = byName<Handler>({
  'h1 h2 h3 h4 h5 h6': (element, draft) => heading(element, draft, element.name[1]),
  'b strong': strong,
  'i em': italic,
  'del s strike': strike,
  q: (element, draft) => draft.paragraph.enclose('“', '”', () => draft.writeChildren(element)),
  a: (element, draft) => (element.first?.name === 'sup' && marksSidenote(element) ? skip : link)(element, draft),
  img: image,
  br: (_, draft) => draft.breakLine(),
  hr: (_, draft) => draft.addRule(),
  blockquote: (element, draft) => writeByClass(element, draft) || quote(element, draft),
  'ul ol menu dir': (element, draft) => writeByClass(element, draft) || list(element, draft),
  li: item,
  dl: definitions,
  'code kbd samp tt': inlineCode,
  'pre listing xmp plaintext textarea': blockCode,
  table,
  tr: looseRow,
  sup: (element, draft) =>
    marksSidenote(element) ? skip(element, draft) : noteInAttributes(element, draft) || superscript(element, draft),
  'd-footnote': (element, draft) => sidenote(element, draft) || unwrap(element, draft),
  font: (element, draft) => dingbat(element, draft) || writeByAttributes(element, draft) || unwrap(element, draft),
  'time relative-time': time,
  sub: subscript,
  ruby,
  'math mml:math m:math mjx-container math-renderer': (element, draft) =>
    formula(element, draft) || draft.writeChildren(element),
  script: texScript,
  [PANEL_LABEL]: panelLabel,
  button,
  'label select optgroup output': boxed,
  option,
  input,
  'iframe amp-iframe frame embed video audio': embedded,
  [PLAYER_TAGS]: player,
  object,
  figure: (element, draft) => writeByAttributes(element, draft) || figure(element, draft),
  'datalist rp': skip,
  svg: drawing,
})

const BY_CLASS = byName<Rule>({
  'katex katex-display math math-inline math-display math-container arithmatex ztext-math mwe-math-element': formula,
  'MathJax MathJax_Preview MathJax_Display MathJax_SVG MathJax_SVG_Display MathJax_CHTML MJXc-display': formula,
  'CodeMirror cm-editor cm-content monaco-editor ace_editor crayon-syntax urvanov-syntax-highlighter-syntax dp-highlighter':
    codeWidget,
  'line-numbers line-numbers-wrapper line-numbers-rows pre-numbering code-snippet__line-index gutter linenos':
    codeTrimming,
  'copy copy-code copy-code-btn copy-button copy-btn cnblogs_code_toolbar toolbar': codeTrimming,
  'material-icons material-icons-outlined material-symbols-outlined material-symbols-rounded': ligature,
  'line-through text-decoration-line-through strikethrough strike-through text-strike a-text-strike': strike,
  'old-price oldPrice price-old price--old was-price price-was price--was price__was': oldPrice,
  'compare-at-price price--compare price--compare-at price__compare price-strike strike-price': oldPrice,
  'mermaid plantuml graphviz': diagramSource,
  [SIDENOTES]: sidenote,
  [WIDGETS]: widget,
  'tab-pane tab-panel tabbertab tab-item': titledPanel,
  'sig-param': plain,
  'sup superscript': spanAs(superscript),
  subscript: spanAs(subscript),
  'block d-block sr-only v-visible-sr visually-hidden screen-reader-text': spanAs(boxed),
  'mw-editsection link-link': spanAs(skip),
})

const BY_CLASS_HASH = new Map(Array.from(BY_CLASS, ([name, rule]) => [hashOf(name, 0, name.length), { name, rule }]))

const BY_STYLE = byName<Rule>({
  super: spanAs(superscript),
  sub: spanAs(subscript),
  block: spanAs(boxed),
})

export function writeNode(node: HtmlNode, draft: Draft): void {
  if (node.isText) writeText(node, draft)
  else if (!writeByRule(node, draft)) {
    unwrap(node, draft)
    partFromNextText(node, draft)
  }
}

/** Takes note of an element, and writes it unless it only holds its children. It says whether it wrote it. */
export function writeByRule(element: HtmlNode, draft: Draft): boolean {
  const { paragraph } = draft
  draft.anchors.note(element)
  if (draft.footnotes.areAwaited && footnotes(element, draft)) return true
  if (draft.footnotes.current !== undefined && draft.footnotes.isBackLink(element, paragraph.isEmpty)) {
    skip(element, draft)
    return true
  }
  if (!element.isBlock && paragraph.touches) paragraph.separate(seamBefore(element))
  const handler = BY_TAG.get(element.name)
  if (handler) handler(element, draft)
  else if (!writeByAttributes(element, draft) && !(element.name === 'p' && texParagraph(element, draft))) return false
  partFromNextText(element, draft)
  return true
}

function partFromNextText(element: HtmlNode, { paragraph }: Draft): void {
  if (element.first && element.next?.isText && paragraph.touches) paragraph.separate(seamWithText(element))
}

function writeByClass(element: HtmlNode, draft: Draft): boolean {
  const { classes } = element
  for (const hash of classes.hashes) {
    const known = BY_CLASS_HASH.get(hash)
    if (known && classes.text.includes(known.name)) return known.rule(element, draft)
  }
  return false
}

function writeText(node: HtmlNode, draft: Draft): void {
  const { paragraph, keepsLines } = draft
  const isNoteStart = draft.footnotes.current !== undefined && paragraph.isEmpty
  if (!isNoteStart && !keepsLines && paragraph.addPlainText(node.source.html, node.start, node.end)) return
  const text = isNoteStart ? draft.footnotes.withoutNumber(node.text) : node.text
  if (keepsLines) draft.writeLines(text)
  else if (mayHoldTex(text)) textWithTex(text, draft)
  else paragraph.addText(text)
}

const TELLING_ATTRIBUTES = attributeBits(['role', 'style', ...TEX_ATTRIBUTES])

/** What a `div` or `span` is by its class, its role, its inline style or the formula that it carries. */
function writeByAttributes(element: HtmlNode, draft: Draft): boolean {
  if (writeByClass(element, draft)) return true
  if ((element.attributeBits & TELLING_ATTRIBUTES) === 0) return false
  switch (element.attribute('role')) {
    case 'doc-footnote':
      return sidenote(element, draft)
    case 'tabpanel':
      return titledPanel(element, draft)
    case 'img':
      return rating(element, draft)
    case 'heading':
      // Some boards give this role to a whole comment.
      if (element.find(({ name }) => name === 'p')) return false
      heading(element, draft, element.attribute('aria-level'))
      return true
    case 'table':
    case 'grid':
      table(element, draft)
      return true
    case 'button':
    case 'tab':
      if (element.isBlock) return false
      button(element, draft)
      return true
  }
  if (texAttribute(element) !== undefined) return formula(element, draft)
  const style = element.attribute('style')
  if (!style || !/vertical-align|block|white-space|ingdings/.test(style)) return false
  if (dingbat(element, draft)) return true
  const found = /vertical-align: ?(super|sub)|display: ?(block)/.exec(style)
  const imitated = found && BY_STYLE.get(found[1] ?? found[2] ?? '')
  if (imitated?.(element, draft)) return true
  if (!/white-space: ?pre/.test(style) || draft.keepsLines) return false
  if (element.name === 'div' && /monospace|consolas|courier|menlo/i.test(style)) blockCode(element, draft)
  else {
    draft.keepsLines = true
    unwrap(element, draft)
    draft.keepsLines = false
  }
  return true
}
