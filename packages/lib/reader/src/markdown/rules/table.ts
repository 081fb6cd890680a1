import { HEADING } from '../../html/tags.js'
import type { HtmlNode } from '../../html/tree.js'
import type { Draft } from '../draft.js'
import { MarkdownNode } from '../node.js'
import { SEMICOLON } from '../paragraph.js'
import { firstOf, isWords, labelOf, neighbour } from '../peek.js'
import { codeTable } from './code.js'
import { writeIconName } from './controls.js'
import { type Cell, type Grid, partsOf, type Row, spannedGrid } from './table-grid.js'

/** A cell with more blocks than this is a column of the page. */
const MAX_CELL_BLOCKS = 12
/** So is one with this much text in several blocks, unless the table has headers. */
const MAX_CELL_TEXT = 600
/** A longer value is not repeated in every slot that it spans; an arrow points to it. */
const MAX_REPEATED_LENGTH = 300
const MAX_HEADER_ROWS = 5
/** What a table may take for each cell in its source, before it draws on the page's allowance. */
const SLOTS_PER_CELL = 2

export function table(element: HtmlNode, draft: Draft): void {
  if (draft.line) return draft.writeAsBlock(element)
  if (codeTable(element, draft)) return
  const { rows, strays, wrappers } = partsOf(element)
  const headed = rows.slice(0, MAX_HEADER_ROWS).some((row) => row.cells.length > 1 && isHeaderRow(row))
  const isLayout =
    /^(?:presentation|none)$/.test(element.attribute('role') ?? '') ||
    rows.length < 2 ||
    rows.every(({ cells }) => cells.length < 2)
  const hasBlocks =
    !(isLayout && !headed) && rows.some(({ cells }) => cells.some((cell) => needsBlocks(cell.element, headed)))
  if (hasBlocks ? !headed || rows.length < 2 : isLayout && !headed) return draft.writeAsBlock(element)

  draft.endParagraph()
  for (const stray of strays) draft.write(stray)
  draft.endParagraph()
  for (const wrapper of wrappers) draft.anchors.note(wrapper)
  const grid = gridOf(rows, draft)
  let top = 0
  // A first row that is one cell across the table is its title.
  for (
    let title;
    top < rows.length - 1 && (title = soleCell(grid[top])) && rows[top]?.cells.length === 1 && title.lastRow === top;
    top++
  ) {
    draft.write(rows[top]?.element ?? title.element)
  }
  const body = top + countHeaderRows(rows.slice(top, top + MAX_HEADER_ROWS + 1))
  if (hasBlocks) writeRecords(rows, grid, top, body, draft)
  else writeGrid(rows, grid, top, body, draft)
}

/** A row or cell that is read as prose: in a layout table, or in a table inside a cell. */
export function looseRow(element: HtmlNode, draft: Draft): void {
  if (draft.line) draft.paragraph.separate(SEMICOLON)
  draft.writeAsBlock(element)
}

function gridOf(rows: readonly Row[], draft: Draft): Grid {
  const own = SLOTS_PER_CELL * rows.reduce((count, { cells }) => count + cells.length, 0)
  const grid = spannedGrid(rows, own + draft.spare.slots)
  draft.spare.slots = grid
    ? draft.spare.slots - Math.max(0, grid.length * (grid[0]?.length ?? 0) - own)
    : draft.spare.slots >> 1
  return grid ?? rows.map(({ cells }) => cells)
}

function soleCell(slots: Grid[number] | undefined): Cell | undefined {
  return slots && slots.length > 1 && slots[0] === slots.at(-1) ? slots[0] : undefined
}

/** Whether the cell holds what one line cannot: a table, lines of code, or a page's worth of prose. */
function needsBlocks(cell: HtmlNode, headed: boolean): boolean {
  if (cell.first === cell.last && cell.first?.isText !== false) return false
  let blocks = 0
  let length = 0
  const found = cell.find((node) => {
    if (node.isText) length += node.end - node.start
    else if (node.name === 'table') return partsOf(node).rows.length > 1
    else if (node.name === 'pre')
      return node.text.trim().includes('\n') || node.find(({ name, isBlock }) => isBlock || name === 'br') !== undefined
    else if (node.name === 'p' || node.name === 'br' || node.name === 'li' || node.name === 'div') blocks++
    if (headed) return false
    return (
      ((node.flags & HEADING) !== 0 && length + blocks > 0 && node.name < 'h3') ||
      node.name === 'h1' ||
      (length > MAX_CELL_TEXT && blocks > 1) ||
      (blocks > MAX_CELL_BLOCKS && length > MAX_CELL_TEXT / 2)
    )
  })
  return found !== undefined
}

function isHeaderRow({ section, cells }: Row): boolean {
  if (section.name === 'thead') return true
  // The corner above a column of row headers is often a plain cell.
  return (
    cells.some((cell) => cell.isHeader) &&
    cells.every(
      (cell, index) =>
        cell.isHeader || (index === 0 && cells.length > 2) || (index === 0 && !cell.element.find(isWords)),
    )
  )
}

function countHeaderRows(rows: readonly Row[]): number {
  const [first] = rows
  if (!first) return 0
  if (!isHeaderRow(first)) return Number(isBoldRow(first) && !rows.slice(1, 2).some(isBoldRow))
  const count = rows.findIndex(
    (row) =>
      !isHeaderRow(row) ||
      row.section !== first.section ||
      (row !== first && row.cells.length === 1 && row.section.name !== 'thead'),
  )
  return count < 0 ? (first.section.name === 'thead' ? Math.min(rows.length, MAX_HEADER_ROWS) : 1) : count
}

const isBoldRow = ({ cells }: Row): boolean =>
  cells.some(({ element }) => isBold(element)) &&
  cells.every(({ element }) => isBold(element) || !element.find(isWords))

function isBold(element: HtmlNode): boolean {
  const only = firstOf(element)
  if (!only || only.isText || neighbour(only, 'next')) return false
  return only.name === 'b' || only.name === 'strong' || (only.flags & HEADING) !== 0 || isBold(only)
}

function writeGrid(rows: readonly Row[], grid: Grid, top: number, body: number, draft: Draft): void {
  for (const [index, row] of rows.entries()) {
    if (index < top) continue
    draft.anchors.note(row.element)
    for (const cell of row.cells) fill(cell, index < body, draft)
  }
  const used = new Set<number>()
  for (const slots of grid) {
    slots.forEach((cell, column) => cell?.content && slots[column - 1] !== cell && used.add(column))
  }
  if (used.size === 0) return
  const columns = [...used].sort((a, b) => a - b)
  const block = new MarkdownNode('TABLE')
  const header = block.append(new MarkdownNode('TR'))
  for (const column of columns) header.append(headerOf(grid.slice(top, body), column))
  block.appendText(`|${' --- |'.repeat(columns.length)}\n`)
  const shown = new Set<Cell>()
  for (const [index, slots] of grid.entries()) {
    if (index < body || !rows[index]?.cells.some(({ content }) => content)) continue
    const line = block.append(new MarkdownNode('TR'))
    const across = soleCell(slots)
    for (const column of columns) {
      if (column >= slots.length) break
      const cell = slots[column]
      if (!cell?.content || (across && line.childNodes.length > 0)) line.append(new MarkdownNode('TD'))
      else if (shown.has(cell)) line.append(repeated(cell.content, slots[column - 1] === cell ? '←' : '↑', draft))
      else line.append(cell.content)
      if (cell && (cell.lastRow > index || cell.end > cell.start + 1)) shown.add(cell)
    }
  }
  draft.addBlock(block)
}

function fill(cell: Cell, isHeader: boolean, draft: Draft): void {
  const line = new MarkdownNode('TD')
  const { element } = cell
  draft.anchors.note(element)
  const isFilled = draft.writeLine(line, isHeader, () => {
    draft.writeChildren(element)
    if (draft.paragraph.isEmpty) writeIconName(element, draft)
  })
  if (isFilled) cell.content = line
}

/** The headers above a column, from the top down, as one cell. */
function headerOf(headers: Grid, column: number): MarkdownNode {
  const line = new MarkdownNode('TD')
  for (const [index, slots] of headers.entries()) {
    const cell = slots[column]
    if (!cell?.content || headers[index - 1]?.[column] === cell) continue
    if (!line.isEmpty) line.appendText(' / ')
    if (slots[column - 1] === cell && !fits(cell.content, MAX_REPEATED_LENGTH)) line.appendText('←')
    else {
      line.appendText(cell.content.lead)
      for (const node of cell.content.childNodes) line.append(node)
    }
  }
  return line
}

function repeated(content: MarkdownNode, arrow: string, { spare }: Draft): MarkdownNode {
  const length = lengthOf(content, MAX_REPEATED_LENGTH)
  if (length > Math.min(MAX_REPEATED_LENGTH, spare.characters)) return new MarkdownNode('TD').appendText(arrow)
  spare.characters -= length
  return content
}

const fits = (content: MarkdownNode, limit: number): boolean => lengthOf(content, limit) <= limit

/** Counts no further than just past the limit. */
function lengthOf(node: MarkdownNode, limit: number): number {
  let length = node.nodeValue.length + node.lead.length
  for (const child of node.childNodes) {
    if (length > limit) break
    length += lengthOf(child, limit - length)
  }
  return length
}

/** A table whose cells need blocks becomes a list of its rows, with each value after the name of its column. */
function writeRecords(rows: readonly Row[], grid: Grid, top: number, body: number, draft: Draft): void {
  const headers = grid.slice(top, body)
  const names: string[] = []
  const nameOf = (column: number): string =>
    (names[column] ??= [...new Set(headers.map((slots) => slots[column]))].map(shortText).filter(Boolean).join(' / '))
  for (const { element, cells } of rows.slice(top, body)) {
    // A header that is too long to repeat is given once.
    if (cells.some((cell) => !shortText(cell) && cell.element.find(isWords))) draft.write(element)
    else draft.anchors.noteBelow(element)
  }
  for (const [index, row] of rows.entries()) {
    if (index < body) continue
    const own = new Set(row.cells)
    const write = (): void => {
      draft.anchors.note(row.element)
      for (const [column, cell] of (grid[index] ?? []).entries()) {
        if (!cell?.element.first || grid[index]?.[column - 1] === cell) continue
        draft.paragraph.addText(nameOf(column))
        draft.paragraph.addColon()
        draft.anchors.note(cell.element)
        if (own.has(cell)) draft.writeChildren(cell.element)
        else draft.paragraph.addText(shortText(cell) || '↑')
        draft.endParagraph()
      }
    }
    const item = new MarkdownNode('LI', '- ')
    if (!draft.canNest) write()
    else if (draft.writeNested(item, write)) draft.addItem(item, rows)
  }
}

function shortText(cell: Cell | undefined): string {
  const text = (cell && labelOf(cell.element)) ?? ''
  return text.length <= 80 ? text : ''
}
