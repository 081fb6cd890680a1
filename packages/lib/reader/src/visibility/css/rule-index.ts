import { ClassMemo } from '../../html/classes.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { type StepBudget, KEEPING } from './budget.ts'
import type { Declarations } from './declarations.ts'
import { ANY, ATTRIBUTE_KEY, attributeKey, ID_KEY, type Key, keyOf, TAG_KEY } from './keys.ts'
import type { Rule } from './rule.ts'
import { SCREENS } from './screens.ts'
import { AT_FIRST } from './states.ts'

/**
 * How far declarations are looked into. With `all`, any colour may be that of the ground and any variable is followed.
 * With `usual`, only white may be. With `least`, for a ground that missing sheets may paint, not even that.
 */
export type Scrutiny = 'all' | 'usual' | 'least'

/** The ways in which some declarations may hide an element, as bits. */
export type Suspect = (declarations: Declarations) => number

const NO_LISTS: readonly RuleList[] = []

/** The rules that are filed under one key. */
export class RuleList {
  private readonly rules: readonly Rule[]
  private readonly budget: StepBudget
  private readonly suspect: Suspect
  private suspected: readonly Rule[] | undefined = undefined
  private byProperty: Map<string, readonly Rule[]> | undefined = undefined

  constructor(rules: readonly Rule[], budget: StepBudget, suspect: Suspect) {
    this.rules = rules
    this.budget = budget
    this.suspect = suspect
  }

  /** Those that may hide. What the first screen shows is kept, so a rule for other screens cannot. */
  get suspects(): readonly Rule[] {
    return (this.suspected ??= this.rules.filter(
      ({ declarations, conditions }) =>
        (declarations.suspicion ??= this.suspect(declarations)) !== 0 && conditions.screens() & SCREENS[0],
    ))
  }

  declaring(property: string): readonly Rule[] | undefined {
    let rules = this.byProperty?.get(property)
    if (rules) return rules
    if (!this.budget.affords(KEEPING)) return undefined
    rules = this.rules.filter(
      ({ declarations }) => this.budget.affords(4 + declarations.cost) && declarations.get(property),
    )
    ;(this.byProperty ??= new Map()).set(property, rules)
    return rules
  }

  /** Adds to `known` the ways in which those that match an element may hide it. */
  suspicionOf(element: HtmlNode, known: number): number {
    const { suspects } = this
    if (!this.budget.affords(4 * suspects.length)) return known
    for (const rule of suspects) {
      const suspicion = rule.declarations.suspicion ?? 0
      if (suspicion & ~known && rule.test(element) >= AT_FIRST) known |= suspicion
    }
    return known
  }
}

/** The rules of one tree, by what they may pick. Only those that may hide are tried on every element. */
export class RuleIndex {
  private readonly lists = new Map<Key, RuleList>()
  private readonly suspectsByClass = new ClassMemo<readonly RuleList[]>()
  private readonly suspectsByTag = new Map<string, readonly RuleList[]>()
  /** The `attributeBit` of each attribute that has rules, and of each that has some that may hide. */
  private attributes = 0
  private suspectAttributes = 0
  private hasIds = false

  constructor(rules: ReadonlyMap<Key, readonly Rule[]>, budget: StepBudget, suspect: Suspect) {
    for (const [key, filed] of rules) {
      const list = new RuleList(filed, budget, suspect)
      this.lists.set(key, list)
      if (key < 0) continue
      this.hasIds ||= (key & 3) === ID_KEY
      if ((key & 3) !== ATTRIBUTE_KEY) continue
      this.attributes |= 1 << (key >> 2)
      if (list.suspects.length > 0) this.suspectAttributes |= 1 << (key >> 2)
    }
  }

  under(key: Key): RuleList | undefined {
    return this.lists.get(key)
  }

  /** The ways in which the rules that match an element may hide it. */
  suspicionOf(element: HtmlNode): number {
    if (this.lists.size === 0) return 0
    const { name, classes } = element
    let suspicion = 0
    let lists = this.suspectsByTag.get(name)
    if (!lists) this.suspectsByTag.set(name, (lists = this.suspectsUnder([ANY, keyOf(TAG_KEY, name)])))
    for (const list of lists) suspicion = list.suspicionOf(element, suspicion)
    lists = this.suspectsByClass.get(classes)
    lists ??= this.suspectsByClass.set(classes, this.suspectsUnder(classes.hashes))
    for (const list of lists) suspicion = list.suspicionOf(element, suspicion)
    if (element.attributeBits & this.suspectAttributes || (this.hasIds && element.attribute('id')))
      for (const list of this.suspectsUnder(this.otherKeysOf(element))) suspicion = list.suspicionOf(element, suspicion)
    return suspicion
  }

  /** Every rule that may match an element. */
  candidatesFor(element: HtmlNode): readonly RuleList[] {
    if (this.lists.size === 0) return NO_LISTS
    const lists: RuleList[] = []
    for (const keys of [[ANY, keyOf(TAG_KEY, element.name)], element.classes.hashes, this.otherKeysOf(element)]) {
      for (const key of keys) {
        const list = this.lists.get(key)
        if (list) lists.push(list)
      }
    }
    return lists
  }

  lacksClassOf(element: HtmlNode): boolean {
    return element.classes.hashes.some((key) => !this.lists.has(key))
  }

  private otherKeysOf(element: HtmlNode): Key[] {
    const id = this.hasIds && element.attribute('id')
    const keys = id ? [keyOf(ID_KEY, id)] : []
    for (let bits = element.attributeBits & this.attributes; bits !== 0; bits &= bits - 1)
      keys.push(attributeKey(bits & -bits))
    return keys
  }

  private suspectsUnder(keys: readonly Key[]): readonly RuleList[] {
    let found: RuleList[] | undefined
    for (const key of keys) {
      const list = this.lists.get(key)
      if (list && list.suspects.length > 0) (found ??= []).push(list)
    }
    return found ?? NO_LISTS
  }
}
