import type { TokenizerCallbacks } from 'htmlparser2'
import { stripInvisible } from '../invisible.ts'
import { ClassList, NO_CLASSES } from './classes.ts'
import { createElement } from './create.ts'
import { drawingAt } from './drawings.ts'
import { CONTENT_TAGS, menuAt } from './menus.ts'
import { OpenElements } from './open-elements.ts'
import { hashOf, MEDIA, MENU, RAW, SPECIAL, STANDARD, type Tag, tagAt, tagNamed, VOID } from './tags.ts'
import { JumpingTokenizer } from './tokenizer.ts'
import { attributeBit, HtmlNode, isNamed, type Source, TEXT, valueAt } from './tree.ts'
import { keepShapes } from '../shapes.ts'
import { finish, type Steps } from '../steps.ts'

export interface ParsedPage {
  /** All that could show. It is at most `MAX_DEPTH` deep, and holds no script but TeX. An `svg` without words is left empty. */
  readonly body: HtmlNode
  /**
   * Every `title`, `meta`, `base`, `style` and `script`, and each `link` to a sheet or the next page, wherever it stood.
   * One that stood in the body knows its `parent` and `previous`, though they do not know it.
   */
  readonly head: readonly HtmlNode[]
  /** The page's own `<html>` and `<body>`, for their attributes. They have no children. */
  readonly htmlTag: HtmlNode
  readonly bodyTag: HtmlNode
  /** False for a fragment of HTML, which has neither tag. */
  readonly isDocument: boolean
  readonly templates: readonly HtmlNode[]
  /** Every `class` attribute that differs from the others. */
  readonly classLists: readonly ClassList[]
  /** Some menus were skipped. */
  readonly lacksMenus: boolean
  /** False when parsing stopped at `maxNodes`. */
  readonly isWhole: boolean
}

/** Elements and runs of text. With all that later steps keep for each, this many take up to 500 MB. */
const MAX_NODES = 1_500_000
const MAX_ATTRIBUTES = 2_000_000

/** The paragraph that ends a page that is not whole. */
export const cutShortNote = (): HtmlNode =>
  createElement('p', {}, [
    createElement('i', {}, [
      'The rest was not read: the page has over 1.5 million elements and texts, or 2 million attributes.',
    ]),
  ])

interface ParseOptions {
  readonly maxNodes?: number
  readonly skipsMenus?: boolean
}

export const parseInSteps = (html: string, options: ParseOptions = {}): Steps<ParsedPage> =>
  new TreeBuilder(stripInvisible(html), options).build()

export const parseHtml = (html: string, options?: ParseOptions): ParsedPage => finish(parseInSteps(html, options))

const HTML = tagNamed('html')
const BODY = tagNamed('body')
/** A drawing with words is a picture, whose words are no lines of the page. */
const DIAGRAM: Tag = { name: 'svg', flags: STANDARD | MEDIA }
const EMBED = tagNamed('embed')
const BREAK = tagNamed('br')
const TEMPLATE = tagNamed('template')
const SVG = tagNamed('svg')

/** Scripts that write a piece of content into their own place. */
const EMBEDDING_SCRIPT =
  /^(?:https?:)?\/\/(?:gist\.github\.com\/|(?:www\.)?pastebin\.com\/embed_js|asciinema\.org\/a\/|jsfiddle\.net\/.*embed|ideone\.com\/e\.js|emgithub\.com\/embed|gitlab\.com\/.*snippets\/)/

const KEPT_LINK = /^next$|stylesheet/i

/** Looking ahead for a menu may read the rest of the page, so it may fail only so often. */
const MAX_MENU_TRIES = 16
const ELEMENTS_PER_STEP = 512

class TreeBuilder implements TokenizerCallbacks {
  private readonly source: Source
  private readonly body: HtmlNode
  private readonly head: HtmlNode[] = []
  private readonly open: OpenElements
  private readonly tokenizer = new JumpingTokenizer(this)
  /** The element that takes the next text, which the tokenizer hands over whole. */
  private rawElement: HtmlNode | undefined = undefined
  private tag = BODY
  private attributesStart = 0
  private attributesEnd = 0
  private attributeBits = 0
  private classes = NO_CLASSES
  /** By a hash of their text. */
  private readonly classLists = new Map<number, ClassList>()
  private menuTries: number
  private lacksMenus = false
  private readonly templates: HtmlNode[] = []
  private htmlTag: HtmlNode | undefined = undefined
  private bodyTag: HtmlNode | undefined = undefined
  private nodesLeft: number
  private isWhole = true
  private elements = 0

  constructor(html: string, { maxNodes = MAX_NODES, skipsMenus = false }: ParseOptions) {
    this.menuTries = skipsMenus ? MAX_MENU_TRIES : 0
    this.nodesLeft = maxNodes
    this.source = { html, attributes: new Int32Array(4 * Math.min(4 + (html.length >> 6), 2048)) }
    this.body = new HtmlNode(BODY, this.source, 0, 0)
    this.open = new OpenElements(this.body)
  }

  *build(): Steps<ParsedPage> {
    const { tokenizer } = this
    tokenizer.write(this.source.html)
    while (!tokenizer.running && this.isWhole) {
      yield
      tokenizer.resume()
    }
    tokenizer.end()
    return {
      body: this.body,
      head: this.head,
      lacksMenus: this.lacksMenus,
      htmlTag: this.htmlTag ?? new HtmlNode(HTML, this.source, 0, 0),
      bodyTag: this.bodyTag ?? new HtmlNode(BODY, this.source, 0, 0),
      isDocument: (this.htmlTag ?? this.bodyTag) !== undefined,
      templates: this.templates,
      classLists: [...this.classLists.values()],
      isWhole: this.isWhole,
    }
  }

  onopentagname(start: number, end: number): void {
    this.tag = tagAt(this.source.html, start, end)
    this.attributesStart = this.attributesEnd
    this.attributeBits = 0
    this.classes = NO_CLASSES
  }

  onattribname(start: number, end: number): void {
    const { source, attributesEnd: at } = this
    if (at + 4 > source.attributes.length) {
      if (at >= MAX_ATTRIBUTES * 4) return this.giveUp()
      const grown = new Int32Array(Math.min(at * 2, MAX_ATTRIBUTES * 4))
      grown.set(source.attributes)
      source.attributes = grown
    }
    source.attributes[at] = start
    source.attributes[at + 1] = end
    this.attributesEnd = at + 4
    this.attributeBits |= attributeBit(end - start, source.html.charCodeAt(start))
  }

  onattribdata(start: number, end: number): void {
    const { source } = this
    const at = this.attributesEnd - 4
    source.attributes[at + 2] = start
    source.attributes[at + 3] = end
    if (this.classes === NO_CLASSES && isNamed(source, at, 'class')) {
      const { classLists } = this
      const key = hashOf(source.html, start, end)
      this.classes =
        classLists.get(key) ?? classLists.getOrInsert(key, new ClassList(valueAt(source, at), classLists.size + 1))
    }
  }

  onopentagend(end: number): void {
    const { tag } = this
    if (tag === SVG) this.skipDrawing(end + 1)
    else if (!(tag.flags & MENU) || !this.skipMenu(end + 1)) this.openElement(tag, false)
  }

  onselfclosingtag(): void {
    const { tag } = this
    // XHTML's `<a id="x"/>` and `<script src="x"/>` would otherwise swallow what follows.
    const closes = !(tag.flags & STANDARD) || (tag.flags & RAW) !== 0 || tag.name === 'a' || tag.name === 'svg'
    this.openElement(tag, closes)
  }

  onclosetag(start: number, end: number): void {
    if (this.rawElement) {
      this.rawElement = undefined
      return
    }
    if (this.open.closeCurrent(this.source.html, start, end)) return
    if (--this.nodesLeft < 0) return this.giveUp()
    const tag = tagAt(this.source.html, start, end)
    if (tag === BODY) return
    if (tag === BREAK) this.open.current.append(new HtmlNode(tag, this.source, 0, 0))
    else if (!this.open.close(tag) && tag.name === 'p') this.open.current.append(new HtmlNode(tag, this.source, 0, 0))
  }

  ontext(start: number, end: number): void {
    if (start < 0) return
    if (!this.rawElement && this.isIndentation(start, end)) return
    const parent = this.rawElement ?? this.open.current
    parent.append(new HtmlNode(TEXT, this.source, start, end))
    this.nodesLeft--
  }

  private openElement(tag: Tag, closes: boolean): void {
    if (--this.nodesLeft < 0) return this.giveUp()
    if (++this.elements % ELEMENTS_PER_STEP === 0) this.tokenizer.pause()
    const element = new HtmlNode(tag, this.source, this.attributesStart, this.attributesEnd)
    element.attributeBits = this.attributeBits
    element.classes = this.classes
    if (tag.flags & RAW && !closes) this.rawElement = element
    if (tag.flags & SPECIAL) return this.placeSpecial(element)
    this.open.makeWayFor(tag)
    if (tag === TEMPLATE) this.templates.push(element)
    if (closes || tag.flags & (VOID | RAW)) this.open.current.append(element)
    else this.open.push(element)
  }

  private placeSpecial(element: HtmlNode): void {
    switch (element.name) {
      case 'script':
        if (element.attribute('type')?.startsWith('math/tex')) return this.open.current.append(element)
        if (EMBEDDING_SCRIPT.test(element.attribute('src') ?? '')) this.openElement(EMBED, true)
        return this.setAside(element)
      case 'link':
        if (KEPT_LINK.test(element.attribute('rel') ?? '') || element.attribute('as') === 'style')
          this.setAside(element)
        return
      case 'title':
        if (!this.open.isInDrawing) this.head.push(element)
        return
      case 'base':
      case 'meta':
      case 'style':
        return this.setAside(element)
      case 'html':
        this.htmlTag ??= element
        return
      case 'body':
        this.bodyTag ??= element
    }
  }

  private giveUp(): void {
    this.isWhole = false
    this.tokenizer.pause()
  }

  private setAside(element: HtmlNode): void {
    const { current } = this.open
    if (this.bodyTag ?? current.parent) {
      element.parent = current
      element.previous = current.last
    }
    this.head.push(element)
  }

  private skipMenu(from: number): boolean {
    if (this.menuTries === 0) return false
    for (let open: HtmlNode | undefined = this.open.current; open; open = open.parent) {
      if (CONTENT_TAGS.has(open.name) || open.name === this.tag.name || open.attribute('role') === 'main') return false
    }
    const menu = menuAt(this.source.html, this.tag.name, from)
    if (!menu) {
      this.menuTries--
      return false
    }
    this.lacksMenus = true
    if (menu.head) for (const node of parseHtml(menu.head).head) this.head.push(node)
    this.openElement(this.tag, false)
    this.tokenizer.skipTo(menu.end)
    return true
  }

  /** Of a drawing without words, only what names an icon is kept, as attributes. */
  private skipDrawing(from: number): void {
    const { namings, end } = drawingAt(this.source.html, from)
    for (const [nameStart, nameEnd, valueStart, valueEnd] of namings) {
      this.onattribname(nameStart, nameEnd)
      this.onattribdata(valueStart, valueEnd)
    }
    if (end === undefined) return this.openElement(DIAGRAM, false)
    this.openElement(this.tag, true)
    this.tokenizer.skipTo(end)
  }

  /** A line break and blanks at the edge of a block show nothing, so they get no node. */
  private isIndentation(start: number, end: number): boolean {
    const { current } = this.open
    if (this.open.keepsWhiteSpace || !(current.last ?? current).isBlock) return false
    const { html } = this.source
    const first = html.charCodeAt(start)
    if (first !== 10 && first !== 13) return false
    for (let at = start + 1; at < end; at++) if (html.charCodeAt(at) > 32) return false
    return true
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

keepShapes(() => new TreeBuilder('', {}))
