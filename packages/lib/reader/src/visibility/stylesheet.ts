import type { HtmlNode } from '../html/tree.js'
import {
  type Concealment,
  concealmentOf,
  REVEALING_DECLARATION,
  stripComments,
  SUSPECT_DECLARATION,
} from './declarations.js'
import { isSimple, keyOf, keysOf, matches } from './selector.js'

interface Rule {
  readonly selector: string
  readonly declarations: string
  readonly offset: number
  /** It stands in a media or container query, so it holds on some screens only. */
  readonly conditional: boolean
}

type RuleIndex = Map<string, Rule[]>

/** These bound the work for one element, however many rules share its class. */
const MAX_RULES_PER_KEY = 12
const MAX_SELECTOR_LENGTH = 200

const SUSPECT_DECLARATIONS = new RegExp(SUSPECT_DECLARATION, 'gi')
const FOR_PRINT = /^\s*(?:only\s+)?print\s*$/i
const FOR_ANY_SCREEN = /^\s*(?:only\s+)?(?:all|screen)?\s*$/i

/** The page's `<style>` elements, as far as simple rules in them hide things. */
export class Stylesheet {
  private readonly css: string
  private readonly hiding: RuleIndex
  private readonly revealing = new Map<Concealment, RuleIndex>()
  private readonly concealments = new Map<Rule, Concealment | undefined>()

  constructor(styles: readonly HtmlNode[]) {
    const sheets = styles.map((style) => {
      const media = style.attribute('media') ?? ''
      const css = stripComments(style.text)
      return FOR_ANY_SCREEN.test(media) ? css : `@media ${media}{${css}}`
    })
    this.css = sheets.join('\n')
    this.hiding = indexRules(this.css, SUSPECT_DECLARATIONS, (rule) => !rule.conditional && isSimple(rule.selector))
  }

  /** How a rule hides this element, unless another rule shows it in some state or on some screen. */
  concealmentOf(element: HtmlNode): Concealment | undefined {
    const rule = this.ruleHiding(element)
    return rule && this.concealments.get(rule)
  }

  /** Ends the rule that hides this element, as the page's script will. */
  lift(element: HtmlNode): void {
    const rule = this.ruleHiding(element)
    if (rule) this.concealments.set(rule, undefined)
  }

  private ruleHiding(element: HtmlNode): Rule | undefined {
    if (this.hiding.size === 0) return undefined
    const keys = keysOf(element)
    for (const key of keys) {
      for (const rule of this.hiding.get(key) ?? []) {
        if (!this.concealments.has(rule)) this.concealments.set(rule, concealmentOf(rule.declarations))
        const concealment = this.concealments.get(rule)
        if (!concealment || !matches(rule.selector, element)) continue
        if (!keys.some((own) => this.reveals(own, concealment, rule))) return rule
      }
    }
    return undefined
  }

  /** Whether some rule filed under this key undoes the concealment. */
  reveals(key: string, concealment: Concealment, hiding?: Rule): boolean {
    let index = this.revealing.get(concealment)
    if (!index) this.revealing.set(concealment, (index = indexRules(this.css, REVEALING_DECLARATION[concealment])))
    const rules = index.get(key) ?? []
    if (!hiding) return rules.length > 0
    // A rule for all `div`s says nothing of the one that a class hides.
    if (!/^[.#]/.test(key) && key !== keyOf(hiding.selector)) return false
    return rules.some((rule) => outranks(rule, hiding))
  }
}

function outranks(revealing: Rule, hiding: Rule): boolean {
  if (revealing.offset === hiding.offset) return false
  if (hiding.declarations.includes('!') && !revealing.declarations.includes('!')) return false
  return revealing.conditional || revealing.offset > hiding.offset || revealing.selector.length > hiding.selector.length
}

/** Files the rules that hold a match of `declaration`. The rest of the sheet, nearly all of it, is never parsed. */
function indexRules(css: string, declaration: RegExp, wanted: (rule: Rule) => boolean = () => true): RuleIndex {
  const index: RuleIndex = new Map()
  const queries = queriesIn(css)
  let query = queries.next().value
  declaration.lastIndex = 0
  for (let floor = 0; declaration.test(css);) {
    const offset = declaration.lastIndex
    const close = css.indexOf('}', offset - 1)
    if (close < 0) break
    const passed = css.slice(floor, offset)
    declaration.lastIndex = floor = close + 1
    const open = passed.lastIndexOf('{')
    while (query && query.end < offset) query = queries.next().value
    const conditional = query !== undefined && query.start < offset
    if (open < 0 || (conditional && query?.forPrint)) continue

    let start = open
    while (start > 0 && !'{};'.includes(passed.charAt(start - 1))) start--
    const declarations = css.slice(offset - passed.length + open + 1, close)
    for (const written of passed.slice(start, open).split(',')) {
      const rule = { selector: written.trim(), declarations, offset, conditional }
      if (rule.selector.length > MAX_SELECTOR_LENGTH || !wanted(rule)) continue
      const key = keyOf(rule.selector)
      const rules = index.get(key)
      if (!rules) index.set(key, [rule])
      else if (rules.length < MAX_RULES_PER_KEY) rules.push(rule)
    }
  }
  return index
}

/** The spans of the outermost at-rules whose contents hold only at times. */
function* queriesIn(css: string): Generator<{ start: number; end: number; forPrint: boolean }, undefined> {
  const opening = /@(?:media|container|supports\s+not|starting-style|(?:-\w+-)?keyframes)([^{;@]*)\{/gi
  for (let match; (match = opening.exec(css));) {
    const condition = match[1] ?? ''
    if (/^@media/i.test(match[0]) && FOR_ANY_SCREEN.test(condition)) continue
    let end = opening.lastIndex
    for (let depth = 1; depth > 0 && end < css.length; end++) {
      const code = css.charCodeAt(end)
      if (code === 123) depth++
      else if (code === 125) depth--
    }
    opening.lastIndex = end
    yield { start: match.index, end, forPrint: FOR_PRINT.test(condition) }
  }
}
