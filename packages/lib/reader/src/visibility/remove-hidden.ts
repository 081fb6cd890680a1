import { createElement } from '../html/create.ts'
import { parseHtml, type ParsedPage } from '../html/parse.ts'
import { flattenShadowRoots, shadowRootsOf } from '../html/shadow-roots.ts'
import { MEDIA, STANDARD } from '../html/tags.ts'
import { isBlank, textSize } from '../html/text-measure.ts'
import { attributeBits, type HtmlNode } from '../html/tree.ts'
import { keepShapes } from '../shapes.ts'
import { finish, type Steps } from '../steps.ts'
import { Appearance } from './appearance.ts'
import { type Concealment, isInherited } from './concealment.ts'
import { readStyles } from './css/cascade.ts'
import { CONTROL_ATTRIBUTES, isDisclosable } from './disclosure.ts'
import { AMPLE, hiddenBodies } from './hidden-body.ts'
import { placeStreamedParts } from './streaming.ts'
import { substanceOf } from './substance.ts'

export interface Visibility {
  /** The elements that were removed for being out of sight. */
  readonly removed: readonly HtmlNode[]
  /** The elements that start hidden and were kept, since a click or a scroll shows them. */
  readonly folded: ReadonlySet<HtmlNode>
  /** So much is in sight that the page is surely no shell. */
  readonly isAmple: boolean
}

const CONTROL_BITS = attributeBits(CONTROL_ATTRIBUTES)
/** A body may start hidden inside a wrapper that does too, but not endlessly. */
const MAX_HIDDEN_WRAPPERS = 4
const ELEMENTS_PER_STEP = 32
/** The parts of a drawing that are never drawn. */
const UNDRAWN = new Set(['defs', 'desc', 'metadata', 'symbol'])

/** Removes from the tree what a person who opens the page never sees. */
export function* removeHidden(page: ParsedPage): Steps<Visibility> {
  const { body } = page
  const streamed = placeStreamedParts(page)
  const roots = shadowRootsOf(page)
  const sight = new Sight(new Appearance(page, yield* readStyles(page, roots)), roots, streamed)
  yield* sight.survey(body)
  const isUnseen = (node: HtmlNode) => sight.hidden.has(node) || sight.inert.has(node)
  let inSight = 0
  for (let round = 0; round < MAX_HIDDEN_WRAPPERS; round++) {
    inSight = substanceOf(body, AMPLE, isUnseen)
    const bodies = hiddenBodies(inSight, sight.hidden, isUnseen)
    if (bodies.length === 0) break
    yield* sight.show(bodies)
  }
  sight.erase()
  const removed = [...sight.hidden.keys()].filter(({ parent }) => !parent)
  if (roots.size > 0) flattenShadowRoots(body, roots)
  return { removed, folded: sight.folded, isAmple: inSight > AMPLE }
}

/** Nothing leaves the tree until all is decided, since selectors look at hidden elements too. */
class Sight {
  /** The outermost hidden elements. */
  readonly hidden = new Map<HtmlNode, Concealment>()
  readonly folded = new Set<HtmlNode>()
  /** What goes besides, and could never be the page's body. */
  readonly inert = new Set<HtmlNode>()
  private readonly controlled = new Set<string>()
  readonly appearance: Appearance
  private readonly roots: ReadonlyMap<HtmlNode, HtmlNode>
  private readonly streamed: ReadonlySet<HtmlNode>
  private visits = 0

  constructor(appearance: Appearance, roots: ReadonlyMap<HtmlNode, HtmlNode>, streamed: ReadonlySet<HtmlNode>) {
    this.appearance = appearance
    this.roots = roots
    this.streamed = streamed
  }

  /** Judges all that is below an element, from the outside in. */
  *survey(top: HtmlNode): Steps<void> {
    for (let node = top.first; node;) {
      if (!node.isText && ++this.visits % ELEMENTS_PER_STEP === 0) yield
      if (!node.isText && this.visit(node) && node.first) node = node.first
      else {
        while (!node.next && node.parent && node.parent !== top) node = node.parent
        node = node.next
      }
    }
  }

  /** Takes these hidden elements to be in sight, and with them all that the same rules hide. */
  *show(elements: readonly HtmlNode[]): Steps<void> {
    const { cascade } = this.appearance
    for (const element of elements) cascade.lift(element)
    const lifted = [...this.hidden.keys()].filter((element) => !this.concealmentOf(element))
    const shown = new Set([...elements, ...lifted])
    for (const element of shown) this.hidden.delete(element)
    for (const element of shown) yield* this.survey(element)
  }

  erase(): void {
    // This loop also meets what it finds to be hidden on its way.
    for (const [element, concealment] of this.hidden) {
      if (!isInherited(concealment) || !this.sparesSome(element, concealment)) this.inert.add(element)
    }
    for (const node of this.inert) {
      // What is hidden still fills its slot, so the slot's own content does not show.
      if (node.name !== 'template' && node.parent && this.roots.has(node.parent))
        node.before(createElement('span', { slot: node.attribute('slot') ?? '' }))
      node.remove()
    }
  }

  /** Judges an element, and says whether what it holds may show. */
  private visit(element: HtmlNode): boolean {
    if (this.isNeverShown(element)) {
      this.inert.add(element)
      return false
    }
    if (element.attributeBits & CONTROL_BITS) this.noteControl(element)
    if (!element.first && !(element.flags & MEDIA) && element.name !== 'slot') return false
    const concealment = this.concealmentOf(element)
    if (!concealment) return true
    const isFolded = isDisclosable(element, concealment, this.controlled)
    if (isFolded) this.folded.add(element)
    else this.hidden.set(element, concealment)
    return isFolded
  }

  private isNeverShown(element: HtmlNode): boolean {
    if (element.name === 'template') return !element.parent || this.roots.get(element.parent) !== element
    return !(element.flags & STANDARD) && UNDRAWN.has(element.name)
  }

  /** Text can undo what it inherits. This marks the rest of an element to go, and says whether any stays. */
  private sparesSome(element: HtmlNode, concealment: Concealment): boolean {
    let spares = false
    for (let child = element.first; child; child = child.next) {
      if (child.isText) {
        if (!isBlank(child)) this.inert.add(child)
      } else if (this.appearance.undoes(child, concealment)) {
        spares = true
        if (this.visit(child)) finish(this.survey(child))
      } else if (this.mayShowChildren(child) && this.sparesSome(child, concealment)) spares = true
      else this.inert.add(child)
    }
    return spares
  }

  private mayShowChildren(element: HtmlNode): boolean {
    if (!element.first || element.name === 'template') return false
    const concealment = this.concealmentOf(element)
    return concealment !== 'display' && concealment !== 'box' && concealment !== 'opacity'
  }

  private concealmentOf(element: HtmlNode): Concealment | undefined {
    if (element.name === 'noscript') return isImageFallback(element) ? undefined : 'display'
    if (element.name === 'dialog' && element.attribute('open') === undefined) return 'display'
    if (this.streamed.size > 0 && this.streamed.has(element)) return undefined
    if (!(element.flags & MEDIA) || element.name === 'svg') return this.appearance.concealmentOf(element)
    // Lazy pictures and players are invisible until they load.
    return element.attribute('hidden') !== undefined || /display\s*:\s*none/i.test(element.attribute('style') ?? '')
      ? 'display'
      : undefined
  }

  private noteControl(element: HtmlNode): void {
    for (const name of CONTROL_ATTRIBUTES) {
      const target = element.attribute(name)
      if (target) this.controlled.add(target.replace(/^#/, ''))
    }
  }
}

/** A `<noscript>` that holds just an image, with no lazy twin of it beside it. */
function isImageFallback(noscript: HtmlNode): boolean {
  const isImage = (node: HtmlNode | undefined) => node?.name === 'img' || node?.name === 'picture'
  const { previous, next } = noscript
  if ([previous, previous?.previous, next, next?.next].some(isImage)) return false
  return noscript.find(isImage) !== undefined && textSize(noscript, 0) === 0
}

keepShapes(() => {
  const page = parseHtml('<style>p .a{display:none}</style><p><b class=a>a')
  const sight = new Sight(new Appearance(page, finish(readStyles(page, new Map()))), new Map(), new Set())
  finish(sight.survey(page.body))
  return [sight, sight.appearance.cascade.styleOf(page.body, sight.appearance.cascade.firstScene)]
})
