import type { ParsedPage } from '../../html/parse.ts'
import { isShadowRoot } from '../../html/shadow-roots.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { finish, type Steps } from '../../steps.ts'
import { KEEPING } from './budget.ts'
import { Declarations } from './declarations.ts'
import { Elements } from './elements.ts'
import { PART, SLOTTED } from './keys.ts'
import { RuleIndex, type RuleList, type Scrutiny, type Suspect } from './rule-index.ts'
import { SCREENS } from './screens.ts'
import { readSheet, type Sheet } from './sheet.ts'
import { AT_FIRST } from './states.ts'
import { type Scene, type Sources, Style } from './style.ts'

/** Sheets that only bring fonts or icons. */
const STYLES_NO_TEXT = /\/\/(?:fonts\.|use\.typekit\.)|font-?awesome/i

/** Past this many rules or characters, following every colour and variable would cost more than the rest of the conversion. */
const FEW_RULES = 100
const SHORT_PAGE = 1_000_000
const KEPT_STYLES = 1000

export interface PageStyles {
  readonly elements: Elements
  /** The `<style>` elements, by the shadow root that they hold for. */
  readonly styles: ReadonlyMap<HtmlNode | undefined, readonly HtmlNode[]>
  /** Those of the page's own tree, read. */
  readonly sheet: Sheet
}

export function* readStyles(page: ParsedPage, roots: ReadonlyMap<HtmlNode, HtmlNode>): Steps<PageStyles> {
  const elements = new Elements(page, roots)
  const styles = Map.groupBy(page.head.filter(isCss), treeOf)
  return { elements, styles, sheet: yield* readSheet(styles.get(undefined) ?? [], elements, false) }
}

/** The styles of a page: its `<style>` elements, each in the tree that it holds for, and its `style` attributes. */
export class Cascade {
  readonly elements: Elements
  /** The page links or imports sheets, which are not fetched. */
  readonly isPartial: boolean
  /** The rules of the page's own tree. */
  private readonly rules: RuleIndex
  /** The page as it opens on a laptop. */
  readonly firstScene: Scene
  /** Each screen, after the reader has opened whatever can be opened. */
  readonly laterScenes: readonly Scene[]
  private readonly roots: ReadonlyMap<HtmlNode, HtmlNode>
  private readonly styles: PageStyles['styles']
  private readonly byRoot = new Map<HtmlNode, RuleIndex>()
  private readonly byText = new Map<string, RuleIndex>()
  private readonly inline = new Map<string, Declarations>()
  private readonly suspectInline: Suspect
  private readonly suspect: Suspect

  constructor(
    page: ParsedPage,
    { elements, styles, sheet }: PageStyles,
    suspects: Readonly<Record<Scrutiny, Suspect>>,
    hides: NonNullable<Scene['avoids']>,
  ) {
    this.elements = elements
    this.roots = elements.roots
    this.styles = styles
    const linked = page.head.flatMap((node) =>
      node.name === 'link' && node.attribute('rel') !== 'next' ? (node.attribute('href') ?? '') : [],
    )
    this.isPartial = [...linked, ...sheet.imports].some((url) => !STYLES_NO_TEXT.test(url))
    const isThorough = !this.isPartial && sheet.count <= FEW_RULES && page.body.source.html.length <= SHORT_PAGE
    // No function is written here: assigned to a property, it would keep the whole page until a full collection.
    this.suspect = suspects[isThorough ? 'all' : this.isPartial ? 'least' : 'usual']
    this.suspectInline = suspects[isThorough ? 'all' : 'usual']
    this.rules = new RuleIndex(sheet.rules, this.elements.budget, this.suspect)
    this.firstScene = this.scene(SCREENS[0], undefined)
    this.laterScenes = SCREENS.map((screen) => this.scene(screen, hides))
  }

  /** The rules inside a shadow root. Every instance of a component repeats them, and they are read once. */
  private rulesIn(root: HtmlNode): RuleIndex {
    return this.byRoot.getOrInsertComputed(root, () => {
      const styles = this.styles.get(root) ?? []
      const text = styles.map((style) => `${style.attribute('media')}}${style.text}`).join('')
      return this.byText.getOrInsertComputed(
        text,
        () => new RuleIndex(finish(readSheet(styles, this.elements, true)).rules, this.elements.budget, this.suspect),
      )
    })
  }

  /** The ways in which its styles may hide an element. Mostly there are none. */
  suspicionOf(element: HtmlNode): number {
    const rules = this.rulesAround(element)
    const inline = this.inlineOf(element)
    const suspicion = rules.suspicionOf(element) | (inline ? (inline.suspicion ??= this.suspectInline(inline)) : 0)
    if (this.roots.size === 0) return suspicion
    return this.guestsOf(element)?.suspicionOf(element, suspicion) ?? suspicion
  }

  styleOf(element: HtmlNode, scene: Scene): Style {
    return new Style(element, this.sourcesOf(element), scene)
  }

  /** Ends the rules that hide this element, as the page's script will. */
  lift(element: HtmlNode): void {
    for (const { suspects } of this.rulesAround(element).candidatesFor(element))
      for (const rule of suspects) if (rule.test(element) >= AT_FIRST) rule.isLifted = true
  }

  private rulesAround(element: HtmlNode): RuleIndex {
    const root = this.roots.size > 0 ? treeOf(element) : undefined
    return root ? this.rulesIn(root) : this.rules
  }

  /** Editors and generators repeat a few styles all over a page. */
  private inlineOf(element: HtmlNode): Declarations | undefined {
    const style = element.attribute('style')
    const color = element.name === 'font' ? element.attribute('color') : undefined
    const text = color ? `color:${color};${style ?? ''}` : style
    if (!text) return undefined
    if (this.inline.size === KEPT_STYLES) this.inline.clear()
    let declarations = this.inline.get(text)
    if (!declarations) this.inline.set(text, (declarations = new Declarations(text)))
    return declarations
  }

  private sourcesOf(element: HtmlNode): Sources {
    const rules = this.rulesAround(element)
    return {
      inline: this.inlineOf(element),
      own: rules.candidatesFor(element),
      guests: this.roots.size > 0 ? this.guestsOf(element) : undefined,
      guestsLead: element.attribute('part') !== undefined,
      isForeign: this.isPartial && rules.lacksClassOf(element),
    }
  }

  /** The `::part()` rules of the tree around, or the `::slotted()` rules of its parent's shadow root. */
  private guestsOf(element: HtmlNode): RuleList | undefined {
    const host = element.attribute('part') === undefined ? undefined : treeOf(element)?.parent
    const root = element.parent && this.roots.get(element.parent)
    if (host) return this.rulesAround(host).under(PART)
    return root && root !== element ? this.rulesIn(root).under(SLOTTED) : undefined
  }

  private scene(screen: number, avoids: Scene['avoids']): Scene {
    const { elements, isPartial } = this
    const ancestors = new Map<HtmlNode, Style>()
    const styleOf = (element: HtmlNode) => this.styleOf(element, scene)
    const scene: Scene = {
      screen,
      avoids,
      isPartial,
      budget: elements.budget,
      isConditional: false,
      parentOf({ element }) {
        const parent = elements.parentOf(element)
        const steps = parent && ancestors.has(parent) ? 1 : 4 * KEEPING
        return parent && elements.budget.affords(steps) ? ancestors.getOrInsertComputed(parent, styleOf) : undefined
      },
    }
    return scene
  }
}

const isCss = (node: HtmlNode): boolean =>
  node.name === 'style' && /^(?:text\/css)?$/i.test(node.attribute('type') ?? '')

/** The shadow root that a node is or is in. For a style that holds for no tree, it is the element that makes it inert. */
function treeOf(node: HtmlNode): HtmlNode | undefined {
  for (let at: HtmlNode | undefined = node; at; at = at.parent) {
    if (isShadowRoot(at) || (node.name === 'style' && (at.name === 'template' || at.name === 'noscript'))) return at
  }
  return undefined
}
