import {
  AttributeAction,
  type AttributeSelector,
  isTraversal,
  parse,
  type PseudoSelector,
  type Selector as Token,
  SelectorType,
} from 'css-what'
import nthCheck from 'nth-check'
import { parseHtml } from '../../html/parse.ts'
import { isShadowRoot } from '../../html/shadow-roots.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { keepShapes } from '../../shapes.ts'
import { KEEPING } from './budget.ts'
import { along, below, type Test } from './combinators.ts'
import { Elements } from './elements.ts'
import { CLASS_KEY, keyOf } from './keys.ts'
import { ACTIONS, ALWAYS, AT_FIRST, isPassing, isStateAttribute, isStateClass, LATER, NEVER } from './states.ts'

export interface Selector {
  readonly test: Test
  readonly specificity: number
}

/** What a selector's rule stands in. */
export interface Surroundings {
  readonly elements: Elements
  /** It cannot see past a shadow root. */
  readonly isInShadow: boolean
  /** What `&` and `:scope` stand for. */
  readonly outer: Selector | undefined
}

const TAG = 1
const CLASS = 1 << 8
const ID = 1 << 16

/** No real selector has this many parts, and matching recurses on them. */
const MAX_TOKENS = 64

const ONE_CLASS = /^\.[\w-]+$/
const NESTING = /\\[^]|"[^"]*"|'[^']*'|&/g

const always: Test = () => ALWAYS
export const UNMATCHED: Selector = { test: () => NEVER, specificity: 0 }
const fact =
  (holds: (element: HtmlNode) => boolean): Test =>
  (element) =>
    holds(element) ? ALWAYS : NEVER

/** css-what's tokens, compiled to a test that knows about states. One that it cannot parse matches nothing. */
export function compileSelector(selector: string, surroundings: Surroundings): Selector {
  if (!surroundings.elements.budget.affords(KEEPING * selector.length)) return UNMATCHED
  const compiler = new Compiler(surroundings)
  if (ONE_CLASS.test(selector)) return { test: compiler.className(selector.slice(1)), specificity: CLASS }
  try {
    return compiler.list(parse(selector.includes('&') ? selector.replace(NESTING, nameNesting) : selector))
  } catch {
    return UNMATCHED
  }
}

const nameNesting = (found: string): string => (found === '&' ? ':nesting()' : found)

export function anyOf(selectors: readonly Selector[], { budget }: Elements): Selector {
  const [first = UNMATCHED] = selectors
  if (selectors.length < 2) return first
  return {
    specificity: selectors.reduce((most, { specificity }) => Math.max(most, specificity), 0),
    test(element) {
      let verdict = NEVER
      if (budget.affords(selectors.length)) for (const { test } of selectors) verdict = Math.max(verdict, test(element))
      return verdict
    },
  }
}

function both(first: Test, second: Test): Test {
  if (first === always || second === always) return first === always ? second : first
  return (element) => {
    const verdict = first(element)
    return verdict === NEVER ? NEVER : Math.min(verdict, second(element))
  }
}

class Compiler {
  private readonly surroundings: Surroundings
  private readonly elements: Elements

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings
    this.elements = surroundings.elements
  }

  list(selectors: Token[][], isRelative = false): Selector {
    return anyOf(
      selectors.map((tokens) => this.chain(tokens, isRelative)),
      this.elements,
    )
  }

  /** A plain selector is tested from its last compound backwards, and the argument of `:has()` from its first onwards. */
  private chain(tokens: Token[], isRelative: boolean): Selector {
    if (tokens.length > MAX_TOKENS) return UNMATCHED
    const [first] = tokens
    if (isRelative && first && !isTraversal(first)) tokens.unshift({ type: SelectorType.Descendant })
    let specificity = 0
    let compound = always
    let rest = always
    let namesHost = false
    const joined = () => both(this.surroundings.isInShadow && !namesHost ? both(notRoot, compound) : compound, rest)
    for (const token of isRelative ? tokens.toReversed() : tokens) {
      if (isTraversal(token)) {
        rest = this.combinator(token.type, joined(), isRelative)
        compound = always
        namesHost = false
        continue
      }
      const part = this.part(token)
      specificity += part.specificity
      compound = both(compound, part.test)
      namesHost ||= token.type === SelectorType.Pseudo && /^(?:host|nesting|is|where)/.test(token.name)
    }
    return { test: isRelative ? rest : joined(), specificity }
  }

  private combinator(type: SelectorType, test: Test, isForward: boolean): Test {
    const { elements, surroundings } = this
    const goesOn = type === SelectorType.Descendant || type === SelectorType.Sibling
    if (type === SelectorType.Sibling || type === SelectorType.Adjacent)
      return along((element) => elements.siblingOf(element, isForward ? 1 : -1), test, goesOn, elements)
    if (isForward) return below(test, goesOn, elements)
    const up = (element: HtmlNode) =>
      surroundings.isInShadow && isShadowRoot(element) ? undefined : elements.parentOf(element)
    return along(up, test, goesOn, elements)
  }

  private part(token: Token): Selector {
    if (token.type === SelectorType.Universal) return { test: always, specificity: 0 }
    if (token.type === SelectorType.Pseudo) return this.pseudoClass(token)
    if (token.type === SelectorType.Tag) {
      const wanted = token.name.toLowerCase()
      return { test: ({ name }) => (name === wanted ? ALWAYS : NEVER), specificity: TAG }
    }
    if (token.type !== SelectorType.Attribute) return UNMATCHED
    const isShorthand = token.ignoreCase === 'quirks'
    const test = isShorthand && token.name === 'class' ? this.className(token.value) : this.attribute(token)
    return { test, specificity: isShorthand && token.name === 'id' ? ID : CLASS }
  }

  className(name: string): Test {
    const { elements } = this
    const key = keyOf(CLASS_KEY, name)
    const present = isPassing(name) ? AT_FIRST : ALWAYS
    const absent = isStateClass(name) ? LATER : NEVER
    return (element) => {
      const names = element.classes.hashes
      return elements.budget.affords(1 + (names.length >> 2)) && names.includes(key) ? present : absent
    }
  }

  private attribute({ name, action, value, ignoreCase }: AttributeSelector): Test {
    const { budget } = this.elements
    const key = name.toLowerCase()
    const folds = ignoreCase === true || key === 'type'
    const wanted = folds ? value.toLowerCase() : value
    const present = isPassing(key) ? AT_FIRST : ALWAYS
    const absent = isStateAttribute(key) ? LATER : NEVER
    return (element) => {
      const stated = budget.affords(1 + element.end - element.start) ? element.attribute(key) : undefined
      if (stated === undefined) return action === AttributeAction.Exists ? absent : NEVER
      return budget.affords(stated.length >> 2) && fits(folds ? stated.toLowerCase() : stated, action, wanted)
        ? present
        : absent
    }
  }

  private pseudoClass({ name, data }: PseudoSelector): Selector {
    const { elements, surroundings } = this
    if (Array.isArray(data)) {
      const { test, specificity } = name.startsWith('host')
        ? new Compiler({ ...surroundings, isInShadow: false }).list(data)
        : this.list(data, name === 'has')
      if (name === 'not') return { test: (element) => ALWAYS - test(element), specificity }
      if (!name.startsWith('host')) return { test, specificity: name === 'where' ? 0 : specificity }
      const host = along((element) => elements.parentOf(element), test, name === 'host-context', elements)
      return { test: both(fact(isShadowRoot), host), specificity: CLASS + specificity }
    }
    if (name === 'nesting' || name === 'scope') {
      const { test, specificity } =
        surroundings.outer ?? this.pseudoClass({ type: SelectorType.Pseudo, name: 'root', data })
      return {
        test: (element) => (elements.budget.affords(4) ? test(element) : NEVER),
        specificity: name === 'scope' ? CLASS : specificity,
      }
    }
    const [, edge, kind] = /^(first|last|only|nth|nth-last)-(child|of-type)$/.exec(name) ?? []
    if (!edge) return { test: this.state(name, data ?? ''), specificity: CLASS }
    const [formula = '1', of] = data?.split(/\sof\s/) ?? []
    const among = of ? this.list(parse(of)) : { test: always, specificity: 0 }
    const nth = (fromEnd: boolean) => this.nth(nthCheck(formula), fromEnd, kind === 'of-type', among.test)
    const test = edge === 'only' ? both(nth(false), nth(true)) : nth(edge.endsWith('last'))
    return { test, specificity: CLASS + among.specificity }
  }

  /** The siblings of an element are all counted at once. */
  private nth(isWanted: (index: number) => boolean, fromEnd: boolean, byType: boolean, among: Test): Test {
    const { elements } = this
    const picked = new Map<readonly HtmlNode[], Set<HtmlNode>>()
    const pick = (siblings: readonly HtmlNode[]) => {
      const counts = new Map<string, number>()
      const found = new Set<HtmlNode>()
      if (!elements.budget.affords(KEEPING * (4 + siblings.length / 4))) return found
      for (const sibling of fromEnd ? siblings.toReversed() : siblings) {
        if (among(sibling) < AT_FIRST) continue
        const type = byType ? sibling.name : ''
        const index = counts.get(type) ?? 0
        counts.set(type, index + 1)
        if (isWanted(index)) found.add(sibling)
      }
      return found
    }
    return fact((element) => picked.getOrInsertComputed(elements.siblingsOf(element), pick).has(element))
  }

  private state(name: string, argument: string): Test {
    const { elements } = this
    const has = (attribute: string) => fact((element) => element.attribute(attribute) !== undefined)
    if (name === 'checked' || name === 'open') {
      const isSet = has(name)
      return (element) =>
        !/^(?:input|option|details|dialog)$/.test(element.name) ? NEVER : isSet(element) ? AT_FIRST : LATER
    }
    if (name === 'target') return both(has('id'), () => LATER)
    if (ACTIONS.has(name)) return () => LATER
    if (name === 'root') return fact((element) => elements.isRoot(element))
    if (name === 'host') return fact(isShadowRoot)
    if (name === 'empty') return ({ first }) => (first ? NEVER : AT_FIRST)
    if (name === 'link' || name === 'any-link') return has('href')
    if (name === 'disabled' || name === 'required') return has(name)
    // A script is on its way that defines each custom element.
    if (name === 'defined') return always
    if (name !== 'lang' && name !== 'dir') return UNMATCHED.test
    return fact((element) => {
      let stated: string | undefined
      for (let at: HtmlNode | undefined = element; at && elements.budget.affords(4); at = elements.parentOf(at))
        if ((stated = at.attribute(name))) break
      return fits(
        (stated ?? 'ltr').toLowerCase(),
        AttributeAction.Hyphen,
        argument.replace(/["'\s]/g, '').toLowerCase(),
      )
    })
  }
}

const notRoot = fact((element) => !isShadowRoot(element))

function fits(stated: string, action: AttributeAction, wanted: string): boolean {
  if (action === AttributeAction.Exists) return true
  if (action === AttributeAction.Equals) return stated === wanted
  if (action === AttributeAction.Hyphen) return stated === wanted || stated.startsWith(`${wanted}-`)
  if (wanted === '' || !stated.includes(wanted)) return false
  if (action === AttributeAction.Element) return stated.split(/\s/).includes(wanted)
  if (action === AttributeAction.Start) return stated.startsWith(wanted)
  return action === AttributeAction.End ? stated.endsWith(wanted) : action === AttributeAction.Any
}

keepShapes(
  () => new Compiler({ elements: new Elements(parseHtml(''), new Map()), isInShadow: false, outer: undefined }),
)
