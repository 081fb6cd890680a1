import type { HtmlNode } from '../html/tree.js'
import { Anchors } from './anchors.js'
import { MarkdownNode } from './node.js'
import { NEW_LINE, Paragraph, SPACE } from './paragraph.js'
import { UrlResolver } from './url.js'

export interface WriteOptions {
  /** What links resolve against: the page's `<base>`, or else its final URL. */
  readonly baseUrl: string
  /** `false` drops link and image URLs. */
  readonly links: boolean
}

/** Writes one element, and what is below it, into the draft. */
export type Handler = (element: HtmlNode, draft: Draft) => void

/** Every level indents all of its lines, so deeper lists and quotes are written at this one. */
const MAX_NESTING = 10

/** The tree for turndown, while it is built. */
export class Draft {
  readonly root = new MarkdownNode('BODY')
  readonly anchors = new Anchors()
  readonly paragraph = new Paragraph(this.anchors)
  readonly urls: UrlResolver
  readonly links: boolean
  /** Where the next block goes: the root, an item or a quote. */
  container = this.root
  /** The heading or cell that is being written. It has one line, so blocks in it run on. */
  line: MarkdownNode | undefined = undefined
  private readonly handle: Handler
  private nesting = 0

  constructor({ baseUrl, links }: WriteOptions, handle: Handler) {
    this.urls = new UrlResolver(baseUrl)
    this.links = links
    this.handle = handle
  }

  get canNest(): boolean {
    return !this.line && this.nesting < MAX_NESTING
  }

  write(node: HtmlNode): void {
    if (node.isText) return this.paragraph.addText(node.text)
    this.noteId(node)
    this.handle(node, this)
  }

  writeChildren(element: HtmlNode): void {
    for (let child = element.first; child; child = child.next) this.write(child)
  }

  writeAsBlock(element: HtmlNode): void {
    this.endParagraph()
    this.writeChildren(element)
    this.endParagraph()
  }

  /** Writes the children in a style or, given a URL, as a link. */
  writeMarked(element: HtmlNode, mark: string): void {
    const { marks } = this.paragraph
    if (marks.includes(mark)) return this.writeChildren(element)
    marks.push(mark)
    this.writeChildren(element)
    marks.pop()
  }

  /** Fills a heading or a cell, and says whether there was anything to put in it. */
  writeLine(element: HtmlNode, line: MarkdownNode): boolean {
    this.line = line
    this.writeChildren(element)
    this.line = undefined
    if (this.paragraph.isEmpty) return false
    this.paragraph.endInto(line)
    return true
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
    return container.childNodes.length > 0
  }

  noteId(element: HtmlNode): void {
    const id = element.attribute('id')
    if (id) this.anchors.add(id)
  }

  /** Keeps the ids of what is written in some other way than node by node. */
  noteIdsBelow(element: HtmlNode): void {
    for (let child = element.first; child; child = child.next) {
      if (child.isText) continue
      this.noteId(child)
      const name = child.name === 'a' && child.attribute('name')
      if (name) this.anchors.add(name)
      this.noteIdsBelow(child)
    }
  }

  breakLine(): void {
    if (this.line) this.paragraph.separate(SPACE)
    else if (this.paragraph.gap === NEW_LINE) this.endParagraph()
    else this.paragraph.separate(NEW_LINE)
  }

  endParagraph(): void {
    if (this.line) return this.paragraph.separate(SPACE)
    if (this.paragraph.isEmpty) return
    // An item's first paragraph is bare, so that a list can follow it with no blank line.
    const isBare = this.container.nodeName === 'LI' && this.container.childNodes.length === 0
    this.paragraph.endInto(isBare ? this.container : this.container.append(new MarkdownNode('P')))
  }

  addBlock(block: MarkdownNode): void {
    this.endParagraph()
    this.container.append(block)
  }
}
