import { parseHtml } from '../../html/parse.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { keepShapes } from '../../shapes.ts'
import type { Steps } from '../../steps.ts'
import { AtRules, type Conditions, Layer, MAX_NESTING, unconditional } from './at-rules.ts'
import { KEEPING } from './budget.ts'
import { Declarations } from './declarations.ts'
import { Elements } from './elements.ts'
import { ANY, type Key, NO_KEY, PART, SLOTTED } from './keys.ts'
import { Prelude, Rule, type Subject } from './rule.ts'
import type { Surroundings } from './selector.ts'
import { Subjects } from './subjects.ts'
import { Runs, splitAt } from './syntax.ts'

const SLOTTED_SELECTOR = /^(?:slot)?(?:\[name(=[^\]]+\]))?::slotted\((.+)\)$/
const PART_SELECTOR = /^(.*)::part\(([\w-]+)\)$/
const MAX_SELECTOR_LENGTH = 1000
/** Up to this length, keeping every rule costs less than listing the page's names. */
const SHORT_SHEET = 2000
const RUNS_PER_STEP = 1024

/** A block that is open, and whose rules may hold. */
interface Block {
  readonly conditions: Conditions
  readonly prelude: Prelude | undefined
}

/** The `<style>` elements of a page or of a shadow root, read into the rules that could match something on the page. */
export function* readSheet(styles: readonly HtmlNode[], elements: Elements, isInShadow: boolean): Steps<Sheet> {
  const length = styles.reduce((sum, { first }) => sum + (first ? first.end - first.start : 0), 0)
  const reader = new SheetReader({ elements, isInShadow, outer: undefined }, length > SHORT_SHEET)
  for (const style of styles) yield* reader.read(style)
  reader.layers.rankFrom(0)
  return reader
}

export type Sheet = Pick<SheetReader, 'rules' | 'imports' | 'count'>

class SheetReader {
  readonly rules = new Map<Key, Rule[]>()
  readonly layers = new Layer()
  /** The URLs of the sheets that it imports, as written. */
  readonly imports: string[] = []
  /** How many rules were kept. */
  count = 0
  private runs = 0
  private readonly surroundings: Surroundings
  private readonly atRules: AtRules
  private readonly skimmer: Subjects
  private readonly crossesRoots: boolean

  constructor(surroundings: Surroundings, sifts: boolean) {
    this.surroundings = surroundings
    this.atRules = new AtRules(surroundings)
    this.skimmer = new Subjects(surroundings.elements, sifts)
    this.crossesRoots = surroundings.elements.roots.size > 0
  }

  *read(style: HtmlNode): Steps<void> {
    const media = style.attribute('media')
    const top = unconditional(this.layers)
    const conditions = media ? this.atRules.enter(`@media ${media}`, top, style) : top
    if (!conditions?.screens()) return
    const open: Block[] = []
    const runs = new Runs(style.text.replace(/^\s*<!--/, ''))
    let block: Block = { conditions, prelude: undefined }
    let deadBlocks = 0
    while (runs.next()) {
      if (++this.runs % RUNS_PER_STEP === 0) yield
      if (deadBlocks > 0) deadBlocks += runs.opensBlock ? 1 : -1
      else if (runs.opensBlock) {
        const inner = open.length < MAX_NESTING ? this.enter(runs, block, style) : undefined
        if (inner) open.push(block)
        else deadBlocks = 1
        block = inner ?? block
      } else {
        this.take(runs.text, block)
        block = open.pop() ?? block
      }
    }
  }

  /** Takes declarations, or statements such as `@import`. */
  private take(text: string, { conditions, prelude }: Block): void {
    if (text === '') return
    if (prelude) return this.file(prelude, new Declarations(text), conditions)
    for (const statement of splitAt(text, ';')) {
      const [, name, rest = ''] = /^@(layer|import)\b([^]*)/.exec(statement.trim()) ?? []
      if (name === 'import') this.imports.push(rest)
      else if (name && conditions.screens())
        for (const path of rest.split(',')) if (this.affords(4)) conditions.layer.named(path)
    }
  }

  private file(prelude: Prelude, declarations: Declarations, conditions: Conditions): void {
    if (!this.affords(2 * prelude.subjects.length)) return
    this.count++
    for (const subject of prelude.subjects) {
      const rule = new Rule(prelude, subject, declarations, conditions, this.count)
      const filed = this.rules.get(subject.key)
      if (filed) filed.push(rule)
      else this.rules.set(subject.key, [rule])
    }
  }

  private enter(run: Runs, outer: Block, style: HtmlNode): Block | undefined {
    if (outer.prelude || run.source[run.start] === '@') {
      const { text } = run
      const prelude = text.includes(';') ? (splitAt(text, ';').at(-1) ?? '') : text
      this.take(text.slice(0, text.length - prelude.length), outer)
      run.become(prelude)
    }
    if (run.source[run.start] === '@') {
      const conditions = this.affords(4) ? this.atRules.enter(run.text, outer.conditions, style) : undefined
      return (
        conditions && { conditions, prelude: conditions.scope === outer.conditions.scope ? outer.prelude : undefined }
      )
    }
    const subjects = this.subjectsIn(run, outer.prelude?.subjects)
    const { conditions } = outer
    return (
      subjects && {
        conditions,
        prelude: new Prelude(run.text, subjects, outer.prelude ?? conditions, this.surroundings),
      }
    )
  }

  private subjectsIn(run: Runs, around: readonly Subject[] | undefined): Subject[] | undefined {
    const { skimmer } = this
    let subjects: Subject[] | undefined
    skimmer.open(run, around?.length === 1 ? (around[0]?.key ?? ANY) : ANY)
    while (skimmer.at + 1 < run.end) {
      const start = skimmer.at + 1
      const key = skimmer.next()
      const end = Math.min(skimmer.at, run.end)
      if (end - start > MAX_SELECTOR_LENGTH || (key === NO_KEY && !this.crossesRoots)) continue
      const selector = run.source.slice(start, end).trim()
      const subject = key === NO_KEY ? guestOf(selector) : { selector, key }
      if (subject && this.affords(2)) (subjects ??= []).push(subject)
    }
    return subjects
  }

  private affords(objects: number): boolean {
    return this.surroundings.elements.budget.affords(KEEPING * objects)
  }
}

/** A selector that reaches across a shadow root, as a plain one. */
function guestOf(selector: string): Subject | undefined {
  const [, slot, child] = SLOTTED_SELECTOR.exec(selector) ?? []
  if (child) return { selector: slot ? `${child}[slot${slot}` : child, key: SLOTTED }
  const [, host, part] = PART_SELECTOR.exec(selector) ?? []
  return part ? { selector: `${host || '*'} [part~="${part}"]`, key: PART } : undefined
}

keepShapes(() => {
  const elements = new Elements(parseHtml(''), new Map())
  elements.mayHave(ANY)
  return [new SheetReader({ elements, isInShadow: false, outer: undefined }, true), new Runs('')]
})
