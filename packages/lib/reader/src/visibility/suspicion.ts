import type { Declarations } from './css/declarations.ts'
import type { Scrutiny, Suspect } from './css/rule-index.ts'

// What some declarations may do to an element, as bits. Only then is its cascade worked out, and only for that.
export const DISPLAY = 1
export const VISIBILITY = 2
export const OPACITY = 4
export const SIZE = 8
export const CLIP = 16
export const OFFSET = 32
export const FONT_SIZE = 64
export const COLOR = 128
export const STRIKE = 256
const WHITE_INK = 512
const WHITE_GROUND = 1024
const EVERY_WAY = -1

const FAR = String.raw`\d{4}|-\d{3}|-\d\d+(?:r?em|v|cm|in)`
const WHITE = String.raw`white|#f[\da-f]?f|rgba?\(\s*2[45]\d[ ,]+2[45]\d[ ,]+2[45]`
const CLEAR = String.raw`transparent|#(?:\w{3}0|\w{6}00)\b|(?:rgb|hsl)a?\([^)]{1,30}[,/]\s*0(?:\.0+)?\s*\)`

/** Properties, with the starts of the values by which they may hide an element. */
const SUSPECTS: readonly (readonly [bit: number, properties: string, values: string])[] = [
  [DISPLAY, 'display', 'none'],
  [DISPLAY, 'content-visibility', 'hidden'],
  [VISIBILITY, 'visibility', 'hidden|collapse'],
  [OPACITY, 'opacity', String.raw`0(?!\.[1-9])|\.0|[12]%`],
  [OPACITY, 'filter', String.raw`opacity\(0`],
  [FONT_SIZE, 'font-size|font', String.raw`0(?!\.[2-9])|\.[01]|1p|0?\.\dp`],
  [
    SIZE,
    'height|width|max-height|max-width|block-size|inline-size|max-block-size|max-inline-size',
    String.raw`0(?!\.)|1px`,
  ],
  [
    OFFSET,
    'left|top|right|text-indent|margin-left|margin-top|translate|inset-inline-start|inset-block-start|margin-inline-start',
    FAR,
  ],
  [OFFSET, 'margin|inset', String.raw`(?:[\w.%]{1,9} ){0,3}-\d{3}`],
  [OFFSET, 'transform', String.raw`translate(?:[xy]|3d)?\(\s*-\d{3}`],
  [CLIP, 'clip|clip-path', String.raw`rect\(|inset\(|circle\(0|polygon\(0(?:px)? 0(?:px)?, ?0(?:px)? 0`],
  [CLIP, 'transform|scale', String.raw`scale[xy]?\(0[,)]|0(?!\.)`],
  [CLIP, 'zoom', String.raw`0?\.0`],
  [COLOR, 'color|text-fill-color', CLEAR],
  [WHITE_INK, 'color|text-fill-color', WHITE],
  [WHITE_GROUND, 'background|background-color', WHITE],
  [STRIKE, 'text-decoration|text-decoration-line', '(?:underline )?line-through'],
]

/** Unless all is looked into, only these are worth the search for a variable's value. */
const WORTH_A_VARIABLE = DISPLAY | VISIBILITY | OPACITY | FONT_SIZE

const BY_PROPERTY = Map.groupBy(
  SUSPECTS.flatMap(([bit, properties, values]) => {
    const pattern = new RegExp(`^(?:${values})`)
    return properties.split('|').map((property) => ({ property, bit, values: pattern }))
  }),
  ({ property }) => property,
)

const SAME_TWICE = String.raw`(?:color|text-fill-color|background(?:-color)?)\s*:\s*(?<same>#\w{3,6}|black|red|(?:rgb|hsl)\([\d,% ]{5,18}\))(?=\s*[;!][^]{0,80}?(?:(?<!-)color|background(?:-color)?)\s*:\s*\k<same>(?!\w))`

/** The commonest values that no row suspects. */
const HARMLESS = String.raw`(?:flex|grid|block|inline[\w-]*|auto|[1-9]\d\d?(?:px|%)|[1-9](?:\.\d+)?r?em)(?:;|$)`
const DECLARATION = String.raw`(${[...BY_PROPERTY.keys()].join('|')})\s*:\s*(?!\s|${HARMLESS})(?:calc\()?([^;]*)`
/** Finds them without a parse. One pattern that paired each property with its values took 8 ms to compile. */
const CANDIDATE = new RegExp(String.raw`(?:^|;)\s*(?!\s)(?:-webkit-)?(?:${SAME_TWICE}|${DECLARATION})`, 'gi')

export const SUSPECT_WITH: Record<Scrutiny, Suspect> = {
  all: (declarations) => suspicionOf(declarations, 'all'),
  usual: (declarations) => suspicionOf(declarations, 'usual'),
  least: (declarations) => suspicionOf(declarations, 'least'),
}

function suspicionOf(declarations: Declarations, scrutiny: Scrutiny): number {
  const isThorough = scrutiny === 'all'
  const text = declarations.isPlain ? declarations.text : declarations.plain
  let bits = 0
  for (let found; (found = CANDIDATE.exec(text));) {
    const [, same, property = '', value = ''] = found
    bits |= same ? COLOR : waysOf(property.toLowerCase(), value.toLowerCase(), isThorough)
  }
  const white = bits & (WHITE_INK | WHITE_GROUND)
  const mayBlend = isThorough
    ? white !== 0
    : scrutiny === 'usual'
      ? (white & WHITE_INK) !== 0
      : white === (WHITE_INK | WHITE_GROUND)
  return (bits ^ white) | (mayBlend ? COLOR : 0)
}

function waysOf(property: string, value: string, isThorough: boolean): number {
  // These ways are suspected whatever the value says.
  let assumed = isThorough ? WHITE_INK | WHITE_GROUND : 0
  if (value.startsWith('var(')) assumed = isThorough ? EVERY_WAY : WORTH_A_VARIABLE
  let bits = 0
  for (const { bit, values } of BY_PROPERTY.get(property) ?? []) if (bit & assumed || values.test(value)) bits |= bit
  return bits
}

export const mayHide = (property: string, value: string): boolean =>
  BY_PROPERTY.get(property)?.some(({ bit, values }) => bit !== WHITE_GROUND && values.test(value)) === true
