import { BARRIER, BLOCK, ENDS_PARAGRAPH, FORMATTING, HEADING, PREFORMATTED, spells, type Tag } from './tags.ts'
import type { HtmlNode } from './tree.ts'

/** Deeper than any real page nests its content, and shallow enough for every later pass to recurse. */
export const MAX_DEPTH = 128

const CELLS = ['td', 'th', 'caption']
const SECTIONS = ['tbody', 'thead', 'tfoot']
const TABLE_PARTS = new Set(['table', 'tr', ...CELLS, ...SECTIONS])

interface ImpliedEnd {
  readonly ends: readonly string[]
  readonly within: readonly string[]
}

/** The start tags that end an open element, and the ancestors at which the search for one stops. */
const IMPLIED_ENDS = new Map<string, ImpliedEnd>(
  [
    { starts: ['li'], ends: ['li'], within: ['ul', 'ol', 'menu', 'dd', 'blockquote', 'nav', 'section', 'table'] },
    { starts: ['dt', 'dd'], ends: ['dt', 'dd'], within: ['dl', 'table'] },
    { starts: ['td', 'th'], ends: CELLS, within: ['tr', 'table'] },
    { starts: ['tr'], ends: ['tr', 'colgroup', ...CELLS], within: [...SECTIONS, 'table'] },
    { starts: SECTIONS, ends: [...SECTIONS, 'tr', 'colgroup', ...CELLS], within: ['table'] },
    { starts: ['option'], ends: ['option'], within: ['select', 'datalist'] },
    { starts: ['optgroup'], ends: ['option', 'optgroup'], within: ['select'] },
    { starts: ['rt', 'rp'], ends: ['rt', 'rp'], within: ['ruby'] },
  ].flatMap(({ starts, ...rule }) => starts.map((name) => [name, rule] as const)),
)

/** The stack of open elements: the HTML standard's rules for omitted and misplaced end tags, in brief. */
export class OpenElements {
  current: HtmlNode
  private readonly root: HtmlNode
  private depth = 0
  private preformatted = 0
  private paragraphs = 0
  private links = 0
  private drawings = 0
  /** Formatting elements whose end tag came inside a block. They end when that block does. */
  private readonly overdue = new Set<HtmlNode>()
  /** End tags still to come for elements that `MAX_DEPTH` closed early, by name. */
  private readonly surplus = new Map<string, number>()

  constructor(root: HtmlNode) {
    this.root = this.current = root
  }

  get keepsWhiteSpace(): boolean {
    return this.preformatted > 0
  }

  get isInDrawing(): boolean {
    return this.drawings > 0
  }

  /** Ends what a start tag of this kind implies has ended. */
  makeWayFor({ name, flags }: Tag): void {
    if (name === 'a' && this.links > 0) this.close({ name, flags })
    if (this.drawings > 0 && flags & BLOCK) this.endDrawing()
    const rule = IMPLIED_ENDS.get(name)
    if (rule) this.endOutermost(rule)
    if (flags & ENDS_PARAGRAPH && this.paragraphs > 0) this.endParagraph()
    if (flags & HEADING && this.current.flags & HEADING) this.pop()
  }

  push(element: HtmlNode): void {
    if (this.depth === MAX_DEPTH) this.unwind()
    this.current.append(element)
    this.current = element
    this.count(element, 1)
  }

  /** Handles the end tag that `html` names between the offsets if, as is usual, it is that of the current element. */
  closeCurrent(html: string, start: number, end: number): boolean {
    const { current } = this
    if (current.name.length !== end - start || !current.parent || this.surplus.size > 0) return false
    if (!spells(html, start, current.name)) return false
    this.popThrough(current)
    return true
  }

  /** Handles any end tag, and says whether anything was open for it. */
  close({ name, flags }: Tag): boolean {
    let crossesBlock = false
    let depth = this.depth
    for (let open = this.current; open.parent; open = open.parent, depth--) {
      if (depth <= MAX_DEPTH / 2 && this.surplus.size > 0 && this.spendSurplus(name)) return true
      if (open.name === name || open.flags & flags & HEADING) {
        if (!crossesBlock || flags & BLOCK || !isPhrasing(name, flags)) this.popThrough(open)
        else if (flags & FORMATTING) this.overdue.add(open)
        return true
      }
      if (open.flags & BARRIER && name !== 'template' && (open.name === 'table' || !TABLE_PARTS.has(name))) break
      if (name === 'li' && (open.name === 'ul' || open.name === 'ol')) break
      crossesBlock ||= open.isBlock
    }
    return false
  }

  private endOutermost({ ends, within }: ImpliedEnd): void {
    let outermost: HtmlNode | undefined
    for (let open = this.current; open.parent && !within.includes(open.name); open = open.parent) {
      if (ends.includes(open.name)) outermost = open
    }
    if (outermost) this.popThrough(outermost)
  }

  private endParagraph(): void {
    for (let open = this.current; open.parent && !(open.flags & BARRIER); open = open.parent) {
      if (open.name === 'p') return this.popThrough(open)
      if (open.name === 'button' || open.name === 'noscript') return
    }
  }

  /** HTML in a drawing is the sign of a missing end tag, except where the drawing makes room for it. */
  private endDrawing(): void {
    for (let open = this.current; open.parent && open.name !== 'foreignobject'; open = open.parent) {
      if (open.name === 'svg') return this.popThrough(open)
    }
  }

  /** Runaway nesting is nearly always unclosed wrappers, so closing half of them keeps the later structure. */
  private unwind(): void {
    while (this.depth > MAX_DEPTH / 2) {
      this.surplus.set(this.current.name, (this.surplus.get(this.current.name) ?? 0) + 1)
      this.pop()
    }
  }

  private spendSurplus(name: string): boolean {
    const left = this.surplus.get(name)
    if (left) this.surplus.set(name, left - 1)
    return Boolean(left)
  }

  private popThrough(element: HtmlNode): void {
    while (this.current !== element) this.pop()
    this.pop()
    while (this.overdue.size > 0 && this.overdue.delete(this.current)) this.pop()
  }

  private pop(): void {
    this.count(this.current, -1)
    this.current = this.current.parent ?? this.root
  }

  private count({ name, flags }: HtmlNode, change: number): void {
    this.depth += change
    if (name === 'p') this.paragraphs += change
    else if (name === 'a') this.links += change
    else if (name === 'svg') this.drawings += change
    else if (flags & PREFORMATTED || name === 'code') this.preformatted += change
  }
}

/** Custom elements and the like are left out: pages use them as containers. */
function isPhrasing(name: string, flags: number): boolean {
  return (flags & FORMATTING) !== 0 || name === 'span'
}
