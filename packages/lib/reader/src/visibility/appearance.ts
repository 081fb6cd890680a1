import { type ClassList, ClassMemo } from '../html/classes.ts'
import type { ParsedPage } from '../html/parse.ts'
import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'
import { type Concealment, concealmentOf, isInherited, undoes } from './concealment.ts'
import { Cascade, type PageStyles } from './css/cascade.ts'
import { mayHide, STRIKE, SUSPECT_WITH } from './suspicion.ts'

/** Every framework styles these classes alike, mostly in a sheet that we do not have. */
const KNOWN_CLASS = /r-only|ually|reader|through|strike|price/i
const SCREEN_READER_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?!\S)/
const STRUCK_CLASS = /(?:^|\s)(?:[\w-]+-)?(?:(?<!no-)(?:line-through|strike-?through)|(?:text|price)-+strike)(?!\S)/i
const OLD_PRICE_CLASS = /(?:^|[\s_-])(?:(?:old|was)[-_]*price|price[-_]*(?:old|was))(?!\S)/i
/** "Was $1,200.00" fits; a sentence about old prices does not. */
const MAX_PRICE_SIZE = 24

type ClassEffect = 'none' | 'clipped' | 'struck' | 'old price'

/** What the page's styles and attributes do to each of its elements, on any screen and after any click. */
export class Appearance {
  readonly cascade: Cascade
  private readonly canvas: string
  private readonly byClass = new ClassMemo<ClassEffect>()

  constructor(page: ParsedPage, styles: PageStyles) {
    this.cascade = new Cascade(page, styles, SUSPECT_WITH, mayHide)
    // A script may bring styles too, and a fragment belongs to some page that we do not know.
    const mayBeTinted = (node: HtmlNode) =>
      node.name === 'script' ? node.attribute('src') !== undefined : node.attribute('name') === 'color-scheme'
    this.canvas = page.isDocument && !this.cascade.isPartial && !page.head.some(mayBeTinted) ? '#fff' : ''
  }

  /** How an element is hidden, if it always is. This also marks it if it is struck. */
  concealmentOf(element: HtmlNode): Concealment | undefined {
    const { cascade } = this
    if (element.attribute('hidden') !== undefined && !this.overridesHidden(element)) return 'display'
    const byClass = this.byClass.of(element.classes, effectOf)
    if (byClass === 'clipped') return 'box'
    if (byClass === 'struck' || (byClass === 'old price' && textSize(element, MAX_PRICE_SIZE) <= MAX_PRICE_SIZE))
      element.isStruck = true
    const suspicion = cascade.suspicionOf(element)
    if (suspicion === 0) return undefined
    const { firstScene, elements } = cascade
    const wasSpent = elements.budget.isSpent
    firstScene.isConditional = false
    const style = cascade.styleOf(element, firstScene)
    if (suspicion & STRIKE) element.isStruck = style.get('text-decoration').includes('line-through')
    let concealment = concealmentOf(style, suspicion, this.canvas)
    if (concealment && firstScene.isConditional) {
      for (const scene of cascade.laterScenes) {
        const there = concealmentOf(style.in(scene), suspicion, this.canvas)
        if (!there) return undefined
        if (isInherited(there)) concealment = there
      }
    }
    // A cascade that the budget cut short may have missed the rule that shows it.
    return elements.budget.isSpent && (!wasSpent || concealment === 'color') ? undefined : concealment
  }

  undoes(element: HtmlNode, concealment: Concealment): boolean {
    const { cascade } = this
    const style = cascade.styleOf(element, cascade.firstScene)
    cascade.firstScene.isConditional = false
    if (undoes(style, concealment, this.canvas)) return true
    return (
      cascade.firstScene.isConditional &&
      cascade.laterScenes.some((scene) => undoes(style.in(scene), concealment, this.canvas))
    )
  }

  /** Any `display` outranks the attribute, which is why most sheets that we lack hold a rule against that. */
  private overridesHidden(element: HtmlNode): boolean {
    const { cascade } = this
    if (cascade.isPartial || element.attribute('hidden') === 'until-found') return false
    const style = cascade.styleOf(element, cascade.firstScene)
    return cascade.laterScenes.some((scene) => !/^(?:|none|revert)$/.test(style.in(scene).get('display')))
  }
}

function effectOf({ text: classes }: ClassList): ClassEffect {
  if (!KNOWN_CLASS.test(classes) || classes.length >= 1000) return 'none'
  if (SCREEN_READER_CLASS.test(classes) && !/(?<!focus:)not-sr-only/.test(classes)) return 'clipped'
  return STRUCK_CLASS.test(classes) ? 'struck' : OLD_PRICE_CLASS.test(classes) ? 'old price' : 'none'
}
