import type { HtmlNode } from '../html/tree.ts'
import { Anchors } from './anchors.ts'
import { Budget } from './budget.ts'
import { Footnotes } from './footnotes.ts'
import { CELL_BREAK, NEW_LINE, SPACE } from './gaps.ts'
import { MarkdownNode } from './node.ts'
import { type LineKind, Paragraph } from './paragraph.ts'
import { STRIKE, STRONG } from './placeholders.ts'
import { UrlResolver } from './url.ts'

export interface WriteOptions {
  /** The page's final URL, if it is not `baseUrl`. */
  readonly url?: string
  /** What links resolve against: the page's `<base>`, or else its final URL. */
  readonly baseUrl: string
  /** `false` drops link and image URLs. */
  readonly links: boolean
}

/** Writes one node, and what is below it, into the draft. */
export type Handler = (node: HtmlNode, draft: Draft) => void

/** Writes an element if it is of the kind that the rule knows, and says whether it was. */
export type Rule = (element: HtmlNode, draft: Draft) => boolean

export interface OpenList {
  /** The `type` of an `ol`, or nothing for bullets. */
  readonly type: string
  readonly step: number
  number: number
  /** Set when the item that is being written starts with a checkbox. */
  isDone: boolean | undefined
}

/** Every level indents all of its lines, so deeper lists and quotes are written at this one. */
const MAX_NESTING = 10

/** The tree for turndown, while it is built. */
export class Draft {
  readonly root = new MarkdownNode('BODY')
  readonly anchors = new Anchors()
  readonly page: HtmlNode
  readonly budget: Budget
  readonly urls: UrlResolver
  readonly paragraph: Paragraph
  readonly footnotes: Footnotes
  readonly links: boolean
  /** The descriptions of the pictures so far. */
  readonly descriptions = new Set<string>()
  /** Where the next block goes: the root, an item or a quote. */
  container = this.root
  /** Set while a heading or a cell is written. */
  line: LineKind | undefined = undefined
  /** That line is a heading or a column's header, which is bold already. */
  inTitle = false
  /** A style shows the line breaks of the source. */
  keepsLines = false
  list: OpenList | undefined = undefined
  private readonly handle: Handler
  private nesting = 0
  private hasTypesetter: boolean | undefined = undefined
  /** A link around blocks, which comes into force at its title. */
  private card: { readonly title: HtmlNode; readonly url: string; readonly mark: number } | undefined = undefined
  /** What each list was made for, so that its items stay together. */
  private readonly owners = new Map<MarkdownNode, object>()
  /** Sidenotes that wait for the end of their block. */
  private deferred: { readonly label: string; readonly write: () => void }[] = []

  constructor(page: HtmlNode, { baseUrl, url = baseUrl, links }: WriteOptions, handle: Handler) {
    this.page = page
    this.budget = new Budget(page.source.html.length)
    this.urls = new UrlResolver(url, baseUrl, this.budget)
    this.paragraph = new Paragraph(this.anchors, this.urls)
    this.footnotes = new Footnotes(this.urls)
    this.links = links
    this.handle = handle
  }

  get canNest(): boolean {
    return !this.line && this.nesting < MAX_NESTING
  }

  /** The page loads a script that draws TeX. */
  get typesetsMath(): boolean {
    return (this.hasTypesetter ??= /mathjax|katex/i.test(this.page.source.html))
  }

  write(node: HtmlNode): void {
    if (node === this.card?.title) this.paragraph.marks[this.card.mark] = this.card.url
    if (node.isStruck) this.marked(STRIKE, () => this.handle(node, this))
    else this.handle(node, this)
  }

  writeChildren(element: HtmlNode): void {
    for (let child = element.first; child; child = child.next) this.write(child)
  }

  writeAsBlock(element: HtmlNode): void {
    this.endParagraph()
    this.writeChildren(element)
    this.endParagraph()
  }

  writeLines(text: string): void {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) this.breakLine()
      this.paragraph.addText(line)
    }
  }

  /** Writes in a style or, given a URL, as a link. */
  marked(mark: string, write: () => void): void {
    const { marks } = this.paragraph
    // Stars beside tildes are ambiguous, and struck text needs no more emphasis.
    if (marks.includes(mark) || (mark.length === 1 && marks.includes(STRIKE))) return write()
    marks.push(mark)
    write()
    marks.pop()
  }

  writeMarked(element: HtmlNode, mark: string): void {
    this.marked(mark, () => this.writeChildren(element))
  }

  /** A bold line, for what names a panel or a callout and opens no section of the document. */
  writeTitle(write: () => void): void {
    this.endParagraph()
    this.marked(STRONG, write)
    this.endParagraph()
  }

  /** Writes a link around blocks. Markdown has none, so the block that holds its title is the link. */
  writeCard(element: HtmlNode, url: string, title: HtmlNode): void {
    this.card = { title, url, mark: this.paragraph.marks.length }
    this.writeMarked(element, '')
    this.card = undefined
  }

  /** The URL to write for an `a`, if it is to have one. */
  linkTarget(link: HtmlNode, href = link.attribute('href')): string | undefined {
    return href && this.links && !this.paragraph.inLink ? this.urls.target(href) : undefined
  }

  /** Gives the Markdown of a heading or a cell, which is empty if there was nothing to put in it. */
  writeLine(kind: LineKind, isTitle: boolean, write: () => void): string {
    this.line = kind
    this.inTitle = isTitle
    write()
    this.line = undefined
    this.inTitle = false
    return this.paragraph.isEmpty ? '' : this.paragraph.finish(kind)
  }

  writeNote(label: string, write: () => void): void {
    const note = new MarkdownNode('LI', `[^${label}]: `)
    this.endParagraph()
    this.footnotes.current = label
    if (this.writeNested(note, write)) this.addItem(note, this.footnotes)
    this.footnotes.current = undefined
  }

  /** Refers to a note here, and writes it once the block has ended. */
  deferNote(shown: string | undefined, write: () => void): void {
    const label = this.footnotes.newLabel(shown)
    this.paragraph.addNote(label)
    this.deferred.push({ label, write })
  }

  /** Fills an item or a quote, and says whether there was anything to put in it. */
  writeNested(container: MarkdownNode, write: () => void): boolean {
    this.endParagraph()
    const outer = this.container
    this.container = container
    this.nesting++
    write()
    this.endParagraph()
    this.nesting--
    this.container = outer
    return !container.isEmpty
  }

  breakLine(): void {
    const { paragraph } = this
    if (this.line) paragraph.separate(CELL_BREAK)
    else if (paragraph.marks.some((mark) => mark.length > 1)) paragraph.separate(SPACE)
    else if (paragraph.gap === NEW_LINE) this.endParagraph()
    else paragraph.separate(NEW_LINE)
  }

  endParagraph(): void {
    if (this.line) return this.paragraph.separate(CELL_BREAK)
    this.closeParagraph()
    this.writeDeferred()
  }

  addBlock(block: MarkdownNode): void {
    this.closeParagraph()
    this.container.append(block)
    this.writeDeferred()
  }

  /** A heading parts the text well enough, so a rule before it goes. */
  addHeading(heading: MarkdownNode): void {
    this.dropLastRule()
    this.addBlock(heading)
  }

  dropLastRule(): void {
    const { childNodes } = this.container
    if (childNodes.at(-1)?.nodeName === 'HR') childNodes.pop()
  }

  /** A rule that parts nothing is left out. */
  addRule(): void {
    this.endParagraph()
    const { isEmpty, childNodes } = this.container
    if (!this.line && !isEmpty && childNodes.at(-1)?.nodeName !== 'HR') this.addBlock(new MarkdownNode('HR'))
  }

  /** Adds to the list of this owner if that is the last block, and else starts one. */
  addItem(item: MarkdownNode, owner: object): void {
    let list = this.container.childNodes.at(-1)
    if (!list || this.owners.get(list) !== owner) {
      // Only a bullet or a 1 can start a list right below a line of text.
      const isTight = this.container.nodeName === 'LI' && /^(?:-|1\.) /.test(item.nodeValue)
      list = this.container.append(new MarkdownNode('UL', isTight ? '\n' : '\n\n'))
      this.owners.set(list, owner)
    }
    list.append(item)
  }

  private closeParagraph(): void {
    const { container, paragraph } = this
    if (paragraph.isEmpty) return
    const text = paragraph.finish()
    // An item's first paragraph is bare, so that a list can follow it with no blank line.
    if (container.nodeName === 'LI' && container.isEmpty) container.lead = text
    else container.appendParagraph(text)
  }

  private writeDeferred(): void {
    if (this.deferred.length === 0) return
    const notes = this.deferred
    this.deferred = []
    for (const { label, write } of notes) this.writeNote(label, write)
  }
}
