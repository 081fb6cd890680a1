import { colord, extend } from 'colord'
import names from 'colord/plugins/names'
import { MEDIA } from '../html/tags.ts'
import type { HtmlNode } from '../html/tree.ts'
import { keepShapes } from '../shapes.ts'
import type { Style } from './css/style.ts'

extend([names])

/** Two colours whose channels all differ by no more than this look the same. */
const UNSEEN_DIFFERENCE = 6
const CLEAR_ALPHA = 0.02
/** How many of a box's first children are looked at for a picture that may lie under its text. */
const PICTURE_SEARCH = 12

/** Whether an element's text is transparent, or has the colour of what it stands on. In doubt it is not. */
export function isInkless(style: Style, canvas: string): boolean {
  const own = style.get('text-fill-color') || style.get('color')
  const ground = isClear(own) ? own : groundOf(style, canvas)
  if (!ground) return false
  const ink = /^(?:|inherit|unset|currentcolor)$/.test(own) ? inheritedInk(style, canvas) : own
  if (!isClear(ink) && !looksSame(ink, ground)) return false
  // Gradient, outlined and shadowed lettering shows without any colour of its own.
  for (let at: Style | undefined = style; at; at = at.parent) {
    if (
      at.get('background-clip').includes('text') ||
      (at === style && /url\(|gradient\(/.test(at.get('background-image')))
    )
      return false
  }
  return !['text-shadow', 'text-stroke', 'text-stroke-width', 'mix-blend-mode', 'animation'].some((name) =>
    /^(?!none|normal|0$)./.test(style.inherited(name)),
  )
}

/** Links and controls have colours of their own, and so may anything that a missing sheet styles. */
function inheritedInk(style: Style, canvas: string): string {
  for (let at: Style | undefined = style; at; at = at.parent) {
    const stated = at.get('color')
    if (stated && !/^(?:inherit|unset|currentcolor)$/.test(stated)) return stated
    if (at.sources.isForeign || (!stated && /^(?:a|button|select|textarea|mark|font)$/.test(at.element.name))) return ''
    if (at.element.attribute('text')) return ''
  }
  return canvas && '#000'
}

/** The plain colour behind an element's text; empty if there may be anything else. */
function groundOf(style: Style, canvas: string): string {
  for (let at: Style | undefined = style; at; at = at.parent) {
    const { element } = at
    const color = at.get('background-color') || (element.attribute('bgcolor')?.toLowerCase() ?? '')
    const isPainted = color !== '' && color !== 'none' && !isClear(color)
    if (!isPainted && (at.sources.isForeign || /^(?:button|mark|slot)$|-/.test(element.name))) return ''
    if (!/^(?:|none)$/.test(at.get('background-image')) || element.attribute('background')) return ''
    if (at !== style && holdsPicture(element)) return ''
    if (isPainted) return color
    // What is taken out of the flow may lie on anything, and what positions others may have a layer under its text.
    if (/absolute|fixed|relative|sticky/.test(at.get('position')) || at.get('color-scheme').includes('dark')) return ''
    if (/inset/.test(at.get('box-shadow')) || at.get('margin-top').startsWith('-')) return ''
  }
  return canvas
}

/** A grid or a position may stack a box's text on its picture. In the main flow of a page, nothing does. */
function holdsPicture(element: HtmlNode): boolean {
  if (/^(?:main|article|body|p)$/.test(element.name)) return false
  let seen = 0
  const found = element.find((node) => ++seen > PICTURE_SEARCH || (node.flags & MEDIA) !== 0)
  return found !== undefined && seen <= PICTURE_SEARCH
}

const isClear = (color: string): boolean =>
  color === 'transparent' || (/^[#rh]/.test(color) && colord(color).isValid() && colord(color).alpha() <= CLEAR_ALPHA)

function looksSame(ink: string, ground: string): boolean {
  const [first, second] = [colord(ink), colord(ground)]
  if (!first.isValid() || !second.isValid()) return ink === ground && /^(?:ok)?l(?:ab|ch)\([^/]*$/.test(ink)
  const [one, other] = [first.toRgb(), second.toRgb()]
  return (
    other.a === 1 &&
    (['r', 'g', 'b'] as const).every((channel) => Math.abs(one[channel] - other[channel]) <= UNSEEN_DIFFERENCE)
  )
}

keepShapes(() => colord('#fff'))
