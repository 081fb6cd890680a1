import type { HtmlNode } from '../../html/tree.js'
import type { Anchors } from '../anchors.js'
import { withoutControls } from '../characters.js'
import { classOf, labelOf } from '../peek.js'

/** Loose, since an element must also hold nothing but digits to be a gutter. */
const GUTTER =
  /line-?_?(?:no|num|index)|gutter|numbering|select-none|(?:^|\s)(?:ln[tr]?|gl)(?:\s|$)|-(?:ln-n|nums?\b|ln-numbers)/i
/** cnblogs marks its numbers by this colour alone. */
const GUTTER_STYLE = /user-select: ?none|^color: ?(?:#008080|rgba?\(0, 128, 128(?:, 1)?\));?$/
const CHROME =
  /(?:^|[\s_-])(?:copy|copybtn|clipboard|toolbar|tooltip)(?:[\s_-]|$)|copy-?(?:code|button)|hljs-button|extension-header|hide-preCode|twoslash-popup|^bar$/i
const LINE =
  /(?:^|\s)(?:(?:code|token|ec|cm|view|giallo)[-_]{0,2})?line(?:\s|$)|^ace_line|^code-block-extension-codeLine/
/** Most elements in code are tokens, which this lets through on one test. */
const NOTABLE = /line|gutter|num|select-|\b(?:ln|gl|bar)|copy|clip|tool|button|header|hide-|popup/i
const HOLDS_LINES = new Set(['table', 'tbody', 'tr', 'ol', 'ul'])

export function isGutter(element: HtmlNode): boolean {
  const names = classOf(element)
  return (
    GUTTER.test(names) &&
    !/\b(?:token|hljs-number)\b/.test(names) &&
    element.name !== 'code' &&
    holdsOnlyNumbers(element)
  )
}

export const holdsOnlyNumbers = (element: HtmlNode): boolean =>
  !element.find((node) => node.isText && /[^\d\s.:|]/.test(node.text))

export const isChrome = (element: HtmlNode): boolean =>
  element.name === 'button' ||
  (CHROME.test(classOf(element)) && !element.find(({ name }) => name === 'code' || name === 'pre'))

/** The code that a highlighter's markup shows: its lines, without their numbers and without buttons. */
export function readCode(element: HtmlNode, anchors?: Anchors): string {
  return new CodeReader(anchors, element).read()
}

class CodeReader {
  private readonly anchors: Anchors | undefined
  private readonly root: HtmlNode
  private text = ''
  private atLineStart = true
  /** A line's element has ended, and no line break has come for it yet. */
  private breakIsDue = false
  /** The space that parts a line's number from its code is still to come. */
  private afterNumber = false
  /** Outside `pre`, code that has `<br>` shows no other line break. */
  private readonly ignoresSourceBreaks: boolean
  private readonly markers: { at: number; marker: string }[] = []

  constructor(anchors: Anchors | undefined, root: HtmlNode) {
    this.anchors = anchors
    this.root = root
    const inPre = root.name === 'pre' || root.parent?.name === 'pre'
    this.ignoresSourceBreaks = !inPre && !root.find(isPre) && root.find(({ name }) => name === 'br') !== undefined
  }

  read(): string {
    this.readChildren(this.root)
    const { text } = this
    const lastVisible = text.trimEnd().length
    if (lastVisible === 0) return ''
    const end = text.indexOf('\n', lastVisible)
    let from = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1
    let code = ''
    // A marker goes to the end of its line, where it cannot split a run of backticks.
    for (const { at, marker } of this.markers) {
      const lineEnd = at < from ? from : text.indexOf('\n', at)
      const to = lineEnd < 0 ? text.length : lineEnd
      code += text.slice(from, to) + marker
      from = to
    }
    return code + text.slice(from, end < 0 ? undefined : end)
  }

  private readChildren(parent: HtmlNode): void {
    for (let node = parent.first; node; node = node.next) {
      if (!node.isText) this.readElement(node)
      else if (!HOLDS_LINES.has(parent.name) || node.text.trim()) this.readText(node.text)
    }
  }

  private readText(source: string): void {
    let text = source
    if (/[^\n -~]/.test(text)) {
      text = withoutControls(text.replace(/\r\n?/g, '\n').replaceAll('\xa0', ' '))
      if (text === '\u200b') return
    }
    if (this.ignoresSourceBreaks)
      text = text.replace(/\n[ \t]*/g, (found) => (source.includes('\xa0') ? found.slice(1) : ''))
    if (this.afterNumber && text[0] === ' ') text = text.slice(1)
    this.afterNumber = false
    if (text === '') return
    if (this.breakIsDue && text[0] !== '\n') this.add('\n')
    const indent = this.anchors?.areWaiting ? text.search(/\S/) : -1
    if (this.anchors && indent >= 0) this.markers.push({ at: this.text.length + indent, marker: this.anchors.take() })
    this.add(text)
  }

  private readElement(element: HtmlNode): void {
    const { name } = element
    if (name === 'br') return this.add(this.breakIsDue && element.previous?.isBlock ? '\n\n' : '\n')
    this.anchors?.note(element)
    const names = classOf(element)
    const isNotable = names !== '' && NOTABLE.test(names)
    if (name === 'button' || name === 'textarea' || (isNotable && (isGutter(element) || isChrome(element)))) {
      return this.anchors?.noteBelow(element)
    }
    if (names === '' && this.isStyledNumber(element)) return
    if (name === 'sup' && /\d$/.test(this.text.slice(-1)) && /^\d/.test(labelOf(element) ?? '')) this.add('^')
    const isLine = (isNotable && LINE.test(names) && !names.startsWith('token ')) || isLineByPlace(element)
    if (isLine || (element.isBlock && name !== 'td')) this.readLine(element, isLine)
    else this.readChildren(element)
  }

  private readLine(element: HtmlNode, countsWhenEmpty: boolean): void {
    if (this.breakIsDue || (element.isBlock && !this.atLineStart)) this.add('\n')
    const start = this.text.length
    // Prism's React renderer fills an empty line with a line break, and then ends it with another.
    if (element.last?.name === 'br' && element.first?.next === element.last && element.first.text === '\n')
      this.add('\n')
    else this.readChildren(element)
    this.breakIsDue ||= this.text.length === start ? countsWhenEmpty : !this.atLineStart
  }

  private isStyledNumber(element: HtmlNode): boolean {
    const style = this.atLineStart || this.breakIsDue ? element.attribute('style') : undefined
    if (!style || !GUTTER_STYLE.test(style) || !/^\d+$/.test(labelOf(element) ?? '')) return false
    this.afterNumber = style.startsWith('color') && !style.includes('select')
    return !this.afterNumber || (this.afterNumber = /cnblogs_code/.test(classOf(this.root.parent ?? this.root)))
  }

  private add(text: string): void {
    this.text += text
    this.atLineStart = text.endsWith('\n')
    this.breakIsDue = false
  }
}

const isPre = ({ name }: HtmlNode): boolean => name === 'pre'

/** Rows, items and nested `pre` are lines, and so is each of the `code` elements that WeChat puts side by side. */
function isLineByPlace({ name, parent, previous, next }: HtmlNode): boolean {
  if (name === 'code') return parent?.name === 'pre' && (previous?.name === 'code' || next?.name === 'code')
  return name === 'tr' || name === 'li' || name === 'pre'
}
