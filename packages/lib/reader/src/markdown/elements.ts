import type { HtmlNode } from '../html/tree.js'
import { oneLine, withoutControls } from './characters.js'
import type { Draft, Handler } from './draft.js'
import { MarkdownNode } from './node.js'
import { EMPHASIS, STRIKE, STRONG } from './placeholders.js'

const skip: Handler = (element, draft) => draft.noteIdsBelow(element)

function heading(element: HtmlNode, draft: Draft): void {
  if (draft.line) return draft.writeAsBlock(element)
  draft.endParagraph()
  const id = element.attribute('id')
  if (id) draft.anchors.addFirst(id)
  const line = new MarkdownNode(element.name.toUpperCase())
  if (draft.writeLine(element, line)) draft.addBlock(line)
}

function link(element: HtmlNode, draft: Draft): void {
  const name = element.attribute('name')
  if (name) draft.anchors.add(name)
  const href = draft.links && element.attribute('href')
  const url = href && draft.urls.resolve(href)
  if (url) draft.writeMarked(element, url)
  else draft.writeChildren(element)
}

function list(element: HtmlNode, draft: Draft): void {
  if (!draft.canNest) return draft.writeAsBlock(element)
  const items = new MarkdownNode('UL', '\n')
  let number = 1
  for (let child = element.first; child; child = child.next) {
    const item = new MarkdownNode('LI', element.name === 'ol' ? `${number}. ` : '- ')
    if (!draft.writeNested(item, draft.write.bind(draft, child))) continue
    items.append(item)
    number++
  }
  if (items.childNodes.length > 0) draft.addBlock(items)
}

function quote(element: HtmlNode, draft: Draft): void {
  if (!draft.canNest) return draft.writeAsBlock(element)
  const block = new MarkdownNode('BLOCKQUOTE')
  if (draft.writeNested(block, () => draft.writeChildren(element))) draft.addBlock(block)
}

function code(element: HtmlNode, draft: Draft): void {
  const text = oneLine(element.text)
  if (text) draft.paragraph.addAtom(new MarkdownNode('CODE', text))
}

function pre(element: HtmlNode, draft: Draft): void {
  if (draft.line) return code(element, draft)
  const text = withoutControls(element.text).trimEnd()
  if (text) draft.addBlock(new MarkdownNode('PRE', draft.anchors.take()).appendText(text))
}

function table(element: HtmlNode, draft: Draft): void {
  if (draft.line || element.find(({ name }) => name === 'table' || name === 'pre')) return draft.writeAsBlock(element)
  const block = new MarkdownNode('TABLE')
  draft.addBlock(block)
  element.find((row) => {
    if (row.name !== 'tr') return false
    const cells = block.append(new MarkdownNode('TR'))
    for (let cell = row.first; cell; cell = cell.next) {
      if (!cell.isText) draft.writeLine(cell, cells.append(new MarkdownNode('TD')))
    }
    if (block.childNodes.length === 1) block.appendText(`|${' --- |'.repeat(cells.childNodes.length)}\n`)
    return false
  })
}

const HANDLERS = new Map<string, Handler>(
  Object.entries<Handler>({
    'h1 h2 h3 h4 h5 h6': heading,
    'b strong': (element, draft) => draft.writeMarked(element, STRONG),
    'i em': (element, draft) => draft.writeMarked(element, EMPHASIS),
    'del s strike': (element, draft) => draft.writeMarked(element, STRIKE),
    a: link,
    br: (_, draft) => draft.breakLine(),
    'ul ol': list,
    blockquote: quote,
    code,
    pre,
    table,
    'iframe script select textarea': skip,
  }).flatMap(([names, handler]) => names.split(' ').map((name) => [name, handler] as const)),
)

export function writeElement(element: HtmlNode, draft: Draft): void {
  const handler = HANDLERS.get(element.name)
  if (handler) handler(element, draft)
  else if (element.isBlock) draft.writeAsBlock(element)
  else draft.writeChildren(element)
}
