/** The CSS property whose value puts an element out of sight; `box` stands for its size, clip or position. */
export type Concealment = 'display' | 'visibility' | 'opacity' | 'font-size' | 'color' | 'box'

/** Properties, each with the starts of the values by which it may hide an element. */
const SUSPECTS = {
  display: 'none',
  visibility: 'hidden|collapse',
  opacity: String.raw`0(?!\.[1-9])|\.0`,
  'font|font-size': String.raw`0(?!\.[2-9])|\.[01]|1p|0?\.\dp`,
  '(?<!min-|line-|border-)(?:height|width)': String.raw`0(?!\.)|1px`,
  'left|top|right|indent': String.raw`-?\d{4}|-\d{3}|-\d\d+(?:r?em|v|cm|in)`,
  'clip|clip-path': String.raw`rect\(|inset\(|circle\(0`,
  '(?<!-)color': String.raw`transparent|(?:rgb|hsl)a?\([^)]{1,30}[,/]\s*0(?:\.0+)?\s*\)`,
  transform: String.raw`scale[xy]?\(0[,)]|translate(?:[xy]|3d)?\(\s*-?\d{3}`,
}

/** Finds the declarations that `concealmentOf` could act on. It tests the value first, since that fails soonest. */
export const SUSPECT_DECLARATION = new RegExp(
  String.raw`:\s*(?:${Object.entries(SUSPECTS)
    .map(([property, values]) => String.raw`(?:${values})(?<=(?:${property})\s*:\s*(?:${values}))`)
    .join('|')})`,
  'i',
)

/** An element that starts out of sight and has one of these is on its way in. */
const MOTION = /^(?:-webkit-)?(?:transition|animation|will-change|transform$|filter$)/

const PIXELS_PER_UNIT: Record<string, number> = { em: 16, rem: 16, pt: 4 / 3, '%': 0.16, vw: 12, vh: 8, cm: 38, in: 96 }
const OFF_SCREEN_PIXELS = 999
const FAR_SIDE_PIXELS = 5000

function pixels(value = ''): number {
  const [, amount, unit = ''] = /^([+-]?[\d.]+)([a-z%]*)/.exec(value) ?? []
  return Number(amount) * (PIXELS_PER_UNIT[unit] ?? 1)
}

function parse(declarations: string): Map<string, string> {
  const style = new Map<string, string>()
  const important = new Set<string>()
  for (const declaration of stripComments(declarations).toLowerCase().split(';')) {
    const colon = declaration.indexOf(':')
    if (colon < 0) continue
    const name = declaration.slice(0, colon).trim()
    const [value = '', priority] = declaration.slice(colon + 1).split('!')
    if (priority) important.add(name)
    if (priority || !important.has(name)) style.set(name, value.trim())
  }
  return style
}

export const stripComments = (css: string): string =>
  css.includes('/*') ? css.replace(/\/\*[^]*?(?:\*\/|$)/g, '') : css

/** How a list of declarations hides its element, if it does. */
export function concealmentOf(declarations: string): Concealment | undefined {
  const mayBlendIn = /background/i.test(declarations) && /(?<!-)color/i.test(declarations)
  if (!mayBlendIn && !SUSPECT_DECLARATION.test(stripComments(declarations))) return undefined
  const style = parse(declarations)
  const moves = [...style.keys()].some((name) => MOTION.test(name))
  if (style.get('display') === 'none') return 'display'
  if (/^(?:hidden|collapse)$/.test(style.get('visibility') ?? '')) return 'visibility'
  if (Number.parseFloat(style.get('opacity') ?? '') <= 0.02 && !moves) return 'opacity'
  if (isCollapsed(style, moves) || isOffScreen(style)) return 'box'
  if (isUnreadablySmall(style.get('font-size') ?? /^0\S*(?=\s)/.exec(style.get('font') ?? '')?.[0])) return 'font-size'
  return isInkless(style) ? 'color' : undefined
}

/** Pages that scale by `rem` set the root to 100px or so, which makes a tenth of one readable. */
const isUnreadablySmall = (size = ''): boolean => pixels(size) <= (size.endsWith('rem') ? 0.2 : 1.5)

function isCollapsed(style: Map<string, string>, moves: boolean): boolean {
  if (/^rect\((?:\s*[01](?:px)?\s*,?){4}\)/.test(style.get('clip') ?? '')) return true
  if (/^(?:inset\((?:50|100)%\)|circle\(0)/.test(style.get('clip-path') ?? '')) return true
  if (/scale[xy]?\(0[,)]/.test(style.get('transform') ?? '') && !style.has('transition')) return true
  const isNil = (name: string) => /^[01](?:px)?$|^0[a-z%]+$/.test(style.get(name) ?? '')
  const isFlat = isNil('height') || isNil('max-height')
  const isThin = isNil('width') || isNil('max-width')
  if (isFlat && isThin) return true
  const clips = /hidden|clip/.test(style.get('overflow') ?? style.get('overflow-y') ?? '')
  // A box of no height with padding keeps an aspect ratio, and one of no width that grows fills its row.
  const isSizedOtherwise = ['padding-top', 'padding-bottom', 'min-height', 'min-width', 'flex', 'flex-grow'].some(
    (name) => pixels(style.get(name)) > 0,
  )
  return (isFlat || isThin) && clips && !isSizedOtherwise && !moves
}

function isOffScreen(style: Map<string, string>): boolean {
  const offset = (name: string) => pixels(style.get(name))
  const isPlaced = /absolute|fixed|relative/.test(style.get('position') ?? '')
  const shift = /translate(?:[xy]|3d)?\(\s*([^,)]+)/.exec(style.get('transform') ?? '')?.[1]
  return (
    ['text-indent', 'margin-left', 'margin-top'].some((name) => offset(name) <= -OFF_SCREEN_PIXELS) ||
    (isPlaced && ['left', 'top', 'right'].some((name) => offset(name) <= -OFF_SCREEN_PIXELS)) ||
    (isPlaced && offset('left') >= FAR_SIDE_PIXELS) ||
    // A slider's track is shifted by whole slides, which are never this round number.
    /^-?9{3,}[a-z]+$|^-10{4,}[a-z]+$/.test(shift ?? '')
  )
}

function isInkless(style: Map<string, string>): boolean {
  const color = style.get('color')
  if (!color || /^(?:inherit|initial|unset|var)/.test(color)) return false
  // Gradient and outlined lettering is transparent too.
  if ([...style.keys()].some((name) => /background-(?:clip|image)|text-(?:stroke|shadow|fill)/.test(name))) return false
  if (/^transparent$|^(?:rgb|hsl)a?\((?:[^,]+,[^,]+,[^,]+,|[^/]+\/)\s*0(?:\.0+)?\s*\)$/.test(color)) return true
  const ground = style.get('background-color') ?? style.get('background') ?? ''
  return canonicalColor(color) === canonicalColor(ground)
}

const canonicalColor = (color: string): string =>
  color
    .replaceAll(' ', '')
    .replace(/^(?:white|rgb\(255,255,255\))$/, '#fff')
    .replace(/^(?:black|rgb\(0,0,0\))$/, '#000')
    .replace(/^#(\w)\1(\w)\2(\w)\3$/, '#$1$2$3')

/** For each concealment, the declarations that undo it. */
export const REVEALING_DECLARATION: Record<Concealment, RegExp> = {
  display: /display\s*:\s*(?!none|\s)/gi,
  visibility: /visibility\s*:\s*(?:visible|inherit)|animation(?:-name)?\s*:/gi,
  opacity: /opacity\s*:\s*(?:1|0?\.[1-9])|animation(?:-name)?\s*:/gi,
  'font-size': /font(?:-size)?\s*:\s*(?!0[^.]|0$|\s)/gi,
  color: /(?<!-)color\s*:\s*(?!transparent|\s)|background-clip\s*:/gi,
  box: /(?<![\w-])(?:(?:max-)?(?:height|width)|left|top|clip|transform)\s*:\s*(?![-\s]|[01](?:px)?\s*[;}!]|rect)/gi,
}
