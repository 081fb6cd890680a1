import type { ParsedPage } from '../../html/parse.ts'
import { attributeValues, type HtmlNode } from '../../html/tree.ts'
import { StepBudget } from './budget.ts'
import { ID_KEY, type Key, KeyFilter, keyOf } from './keys.ts'

const NONE: readonly never[] = []

/** A page's elements as selectors see them: under `html` and `body`, and with scripts and styles among them. */
export class Elements {
  readonly budget: StepBudget
  /** The shadow root of each host. */
  readonly roots: ReadonlyMap<HtmlNode, HtmlNode>
  private readonly page: ParsedPage
  private names: KeyFilter | undefined = undefined
  private readonly children = new Map<HtmlNode, readonly HtmlNode[]>()
  private readonly positions = new Map<HtmlNode, number>()
  /** The nodes of `head` that stood in the body, by their parent. */
  private unlinked: Map<HtmlNode | undefined, HtmlNode[]> | undefined = undefined

  constructor(page: ParsedPage, roots: ReadonlyMap<HtmlNode, HtmlNode>) {
    this.roots = roots
    this.page = page
    this.budget = new StepBudget(page.body.source.html.length)
  }

  /** Whether some element may have this class or id. */
  mayHave(key: Key): boolean {
    return (this.names ??= this.listNames()).has(key)
  }

  parentOf(element: HtmlNode): HtmlNode | undefined {
    const { body, bodyTag, htmlTag } = this.page
    return element.parent === body ? bodyTag : element === bodyTag ? htmlTag : element.parent
  }

  isRoot(element: HtmlNode): boolean {
    return element === this.page.htmlTag
  }

  childrenOf(parent: HtmlNode): readonly HtmlNode[] {
    let children = this.children.get(parent)
    if (!children) {
      children = this.isRoot(parent) ? [this.page.bodyTag] : this.listChildren(parent)
      this.children.set(parent, children)
      children.forEach((child, at) => this.positions.set(child, at))
    }
    return children
  }

  siblingsOf(element: HtmlNode): readonly HtmlNode[] {
    const parent = this.parentOf(element)
    return parent ? this.childrenOf(parent) : [element]
  }

  /** The element that is `offset` places after this one. */
  siblingOf(element: HtmlNode, offset: number): HtmlNode | undefined {
    return this.siblingsOf(element)[(this.positions.get(element) ?? 0) + offset]
  }

  private listChildren(element: HtmlNode): HtmlNode[] {
    const parent = element === this.page.bodyTag ? this.page.body : element
    this.unlinked ??= Map.groupBy(this.page.head, (node) => node.parent)
    const unlinked = this.unlinked.get(parent) ?? NONE
    const children: HtmlNode[] = []
    const root = this.roots.get(parent)
    let taken = 0
    const takeAfter = (previous: HtmlNode | undefined) => {
      for (let node; (node = unlinked[taken]) && node.previous === previous; taken++) children.push(node)
    }
    takeAfter(undefined)
    for (let child = parent.first; child; child = child.next) {
      if (!child.isText && child !== root) children.push(child)
      takeAfter(child)
    }
    return children
  }

  private listNames(): KeyFilter {
    const names = new KeyFilter()
    for (const list of this.page.classLists) for (const key of list.hashes) names.add(key)
    for (const id of attributeValues(this.page.body.source, 'id')) names.add(keyOf(ID_KEY, id))
    return names
  }
}
