/** Where a drawing ends: at its end tag, or at markup that browsers take as a sign of a missing one. Words come first. */
const END_OF_SVG =
  /<(?:(text|foreignObject)[\s>]|\/svg|\/?(?:div|p|span|h[1-6]|ul|ol|li|table|pre|section|main|article)[\s>])/gi

const TITLE = /\s{0,40}<title[^<>]{0,80}>([^<]{0,80})/y
const USED_SYMBOL = /<use\s[^<>]{0,200}?(href)=["']?([^\s"'<>]{1,200})/d
/** How far into an icon its `use` is looked for. */
const ICON_LENGTH = 400

/** The offsets of a name and its value in the source, as an attribute has them. */
type Naming = readonly [nameStart: number, nameEnd: number, valueStart: number, valueEnd: number]

export interface Drawing {
  /** What names an icon: its `title`, and the `href` that it uses. */
  readonly namings: readonly Naming[]
  /** Where its content ends, unless it has words, which have to be parsed. */
  readonly end: number | undefined
}

/** Looks ahead from the start tag of an `svg`. */
export function drawingAt(html: string, from: number): Drawing {
  const namings: Naming[] = []
  TITLE.lastIndex = from
  const title = TITLE.exec(html)
  if (title?.[1] !== undefined) {
    const nameStart = from + title[0].indexOf('<') + 1
    namings.push([nameStart, nameStart + 'title'.length, TITLE.lastIndex - title[1].length, TITLE.lastIndex])
  }
  END_OF_SVG.lastIndex = from
  const stop = END_OF_SVG.exec(html)
  if (stop?.[1]) return { namings, end: undefined }
  const end = stop?.index ?? html.length
  const [, name, value] = (end - from < ICON_LENGTH && USED_SYMBOL.exec(html.slice(from, end))?.indices) || []
  if (name && value) namings.push([from + name[0], from + name[1], from + value[0], from + value[1]])
  return { namings, end }
}
