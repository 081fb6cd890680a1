import { MENU } from '../html/tags.ts'
import type { HtmlNode } from '../html/tree.ts'
import { firstOf, neighbour } from './peek.ts'

/** Opens and closes a marker. No text of a page keeps its control characters, so none can forge one. */
const EDGE = '\0'
const LINE_FEED = 10

const MAX_WRAPPERS = 4

/** The parser leaves a menu empty. Its id, or that of a wrapper, names nothing that is written. */
function isSkippedMenu(element: HtmlNode): boolean {
  let node = element
  for (let level = 0; level <= MAX_WRAPPERS && node.isBlock; level++) {
    const only = firstOf(node)
    if (!only) return (node.flags & MENU) !== 0
    if (!only.isBlock || neighbour(only, 'next')) break
    node = only
  }
  return false
}

/** Follows ids through turndown, as numbered markers in the text that are taken out at the end. */
export class Anchors {
  private readonly groups: string[][] = []
  private waiting: string[] = []
  private first = ''

  get areWaiting(): boolean {
    return this.waiting.length > 0
  }

  /** The element's id belongs to the next text that is written. */
  note(element: HtmlNode): void {
    if (element.start === element.end) return
    const id = element.attribute('id')
    if (id && !isSkippedMenu(element)) this.waiting.push(id)
    const name = element.name === 'a' && element.attribute('name')
    if (name) this.waiting.push(name)
  }

  /** Keeps the ids of what is left out, or written in some other way than node by node. */
  noteBelow(element: HtmlNode): void {
    for (let child = element.first; child; child = child.next) {
      this.note(child)
      this.noteBelow(child)
    }
  }

  /** Puts a heading's own id before those of its wrappers. */
  addFirst(id: string): void {
    this.first = id
  }

  /** The marker for the ids that wait, to be put anywhere on their line. */
  take(): string {
    if (this.waiting.length === 0) return ''
    if (this.first) this.waiting.unshift(this.first)
    this.first = ''
    const index = this.groups.push(this.waiting) - 1
    this.waiting = []
    return EDGE + index + EDGE
  }

  resolve(marked: string): { markdown: string; anchors: Map<string, number> } {
    const offsets: (number | undefined)[] = this.groups.map(() => undefined)
    let markdown = ''
    let lineStart = 0
    let from = 0
    for (let at = marked.indexOf(EDGE); ; at = marked.indexOf(EDGE, from)) {
      const to = at < 0 ? marked.length : at
      let start = to
      while (start > from && marked.charCodeAt(start - 1) !== LINE_FEED) start--
      if (start > from) lineStart = markdown.length + start - from
      markdown += marked.slice(from, to)
      if (at < 0) break
      from = marked.indexOf(EDGE, at + 1) + 1
      offsets[Number(marked.slice(at + 1, from - 1))] ??= lineStart
    }
    const anchors = new Map<string, number>()
    // Ids that no text follows belong to the last line.
    for (const [group, ids] of [...this.groups, this.waiting].entries()) {
      for (const id of ids) if (!anchors.has(id)) anchors.set(id, offsets[group] ?? lineStart)
    }
    return { markdown, anchors }
  }
}
