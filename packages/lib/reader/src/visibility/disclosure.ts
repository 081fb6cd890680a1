import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'
import type { Concealment } from './concealment.ts'

/** The names that widget libraries give to a panel that one click opens. */
const PANEL_NAME =
  /(?<![a-z])tabs?(?![a-z])|tab-?(?:pan|con|item|box|bod)|tabbed|accord[ie]on|collaps[ei]|faq|spoiler|toggle|(?:read|show)[-_]?more|expand|carousel|slide|swiper/i
/** The marks of libraries that fade an element in as it scrolls into view. */
const ENTRANCE_NAME = /(?<![a-z])(?:wow|aos|reveal|fade|animate|elementor-invisible)/i
const ENTRANCE_ATTRIBUTES = ['data-w-id', 'data-aos', 'data-sal', 'data-animate', 'data-framer-appear-id']
/** Utility classes that show an element from some width on, as in `hidden md:block`. */
const RESPONSIVE_DISPLAY =
  /(?:(?:sm|md|lg|xl|tablet|desktop):!?|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table|contents)/
/** The attributes by which a tab or a toggle names its panel. */
export const CONTROL_ATTRIBUTES = ['aria-controls', 'data-target', 'data-bs-target']
/** "Included" and "Not available" fit; an instruction does not. */
const MAX_CELL_LABEL_SIZE = 24

const MAX_FORMULA_SIZE = 20_000
const MAX_CELL_NODES = 20
const MAX_TOGGLE_SIZE = 200

const namesOf = (node: HtmlNode | undefined): string => `${node?.classes.text ?? ''} ${node?.attribute('id') ?? ''}`

/** Whether a hidden element is one that a reader gets to see: a tab, a folded answer, a section that fades in. */
export function isDisclosable(element: HtmlNode, concealment: Concealment, controlled: ReadonlySet<string>): boolean {
  if (standsForPicture(element)) return true
  if (concealment === 'font-size' || concealment === 'color') return false
  const names = namesOf(element)
  if (element.attribute('role') === 'tabpanel' || element.attribute('hidden') === 'until-found') return true
  if (controlled.has(element.attribute('id') ?? '') || PANEL_NAME.test(names)) return true
  if (element.attribute('role') === 'region' && element.attribute('aria-labelledby')) return true
  if (concealment === 'opacity' || concealment === 'visibility') {
    if (ENTRANCE_NAME.test(names) || ENTRANCE_ATTRIBUTES.some((name) => element.attribute(name) !== undefined))
      return true
  }
  if (concealment === 'display' && RESPONSIVE_DISPLAY.test(names)) return true
  if (followsToggle(element)) return true
  // A lone paragraph or span that is hidden inside a panel is not the panel.
  return /^(?:div|section|ul|dd|li|table|pre)$/.test(element.name) && isPanelOfParent(element)
}

function followsToggle(element: HtmlNode): boolean {
  const isToggle = (node: HtmlNode) => node.attribute('aria-expanded') === 'false'
  const before = siblingElement(element, 'previous')
  if (!before || textSize(before, MAX_TOGGLE_SIZE) > MAX_TOGGLE_SIZE) return false
  return isToggle(before) || before.find(isToggle) !== undefined
}

function isPanelOfParent(element: HtmlNode): boolean {
  const { parent } = element
  if (!PANEL_NAME.test(namesOf(parent)) || parent?.attribute('role') === 'tabpanel') return false
  const sibling = siblingElement(element, 'previous') ?? siblingElement(element, 'next')
  return sibling?.name !== 'p'
}

function siblingElement(element: HtmlNode, side: 'previous' | 'next'): HtmlNode | undefined {
  let sibling = element[side]
  while (sibling?.isText) sibling = sibling[side]
  return sibling
}

const isFormula = ({ name }: HtmlNode): boolean => name === 'math' || name === 'script'

/** The hidden twin of something drawn: a formula's source, or the word for the tick in a table's cell. */
function standsForPicture(element: HtmlNode): boolean {
  if (element.name === 'math') return false
  const formula = element.find(isFormula)
  if (formula) return textSize(formula) === textSize(element, MAX_FORMULA_SIZE)
  const size = textSize(element, MAX_CELL_LABEL_SIZE)
  if (size > MAX_CELL_LABEL_SIZE) return false
  let cell = element.parent
  for (let steps = 0; steps < 3 && cell && cell.name !== 'td'; steps++) cell = cell.parent
  let nodes = 0
  return cell?.name === 'td' && !cell.find(() => ++nodes > MAX_CELL_NODES) && textSize(cell, size) === size
}
