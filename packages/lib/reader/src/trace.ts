import { lookFirst } from './extract/chances.ts'
import { chooseLines, type Step } from './extract/choose.ts'
import { describeLine, Row } from './extract/features.ts'
import { describeContext } from './extract/first-look.ts'
import { shippedModel } from './extract/main-content.ts'
import { PageLines } from './extract/page-lines.ts'
import { Survey } from './extract/survey.ts'
import { findTitleLine } from './extract/title.ts'
import { readMetadata } from './html/metadata.ts'
import { parseHtml } from './html/parse.ts'
import { normalise } from './markdown/write.ts'
import type { ReadOptions } from './reading.ts'
import { finish } from './steps.ts'
import { visiblePage } from './visibility/visible-page.ts'

/** Why one line of a page is in its main content, or is not. */
export interface LineTrace {
  readonly text: string
  /** The innermost elements around it, such as `div.post > p`. */
  readonly path: string
  readonly isKept: boolean
  /** The last step that changed the verdict: the model, or a rule after it. The title is always kept. */
  readonly decidedBy: Step | 'title'
  /** The model's chance, from 0 to 1, that it is content. */
  readonly chance: number
  /** The features that moved that chance most. A `push` is in log-odds, and above 0 speaks for content. */
  readonly reasons: readonly { readonly feature: string; readonly value: number; readonly push: number }[]
}

const MAX_REASONS = 6
const PATH_LENGTH = 4

/** Every visible line of a page, outside menus that are skipped unparsed, with the reason for its fate. */
export function traceHtml(html: string, { url }: Pick<ReadOptions, 'url'>): LineTrace[] {
  const { head, body, folded } = finish(visiblePage(parseHtml(html, { skipsMenus: true })))
  const metadata = readMetadata(head, url)
  normalise(body)
  const page = new PageLines(body, folded)
  const titleLine = findTitleLine(page, metadata.titles)
  const model = shippedModel()
  const survey = new Survey(page, metadata, model.names, titleLine)

  const steps: Step[] = []
  let before: Uint8Array | undefined
  const { isKept, chances, look } = chooseLines(lookFirst(survey, model.first), model, (step, choice) => {
    for (const { at } of page.lines) if (choice.isKept[at] !== before?.[at]) steps[at] = step
    before = choice.isKept.slice()
  })

  const row = new Row()
  return page.lines.map((line) => {
    const { at } = line
    describeLine(survey, line, row)
    describeContext(look, line, row)
    const first = model.first.pushes(row.values)
    const second = look.isInDoubt(line) ? model.second.pushes(row.values) : []
    const reasons = row.names
      .map((feature, index) => ({
        feature,
        value: row.values[index] ?? 0,
        push: (first[index] ?? 0) + (second[index] ?? 0),
      }))
      .sort((a, b) => Math.abs(b.push) - Math.abs(a.push))
    const path: string[] = []
    for (let box = line.owner; box.parent && path.length < PATH_LENGTH; box = box.parent) {
      path.unshift([box.node.name, ...(box.node.classes.text.match(/\S+/) ?? [])].join('.'))
    }
    return {
      text: page.textOf(line).replace(/\s+/g, ' ').trim(),
      path: path.join(' > '),
      isKept: isKept[at] === 1,
      decidedBy: at === titleLine ? 'title' : (steps[at] ?? 'model'),
      chance: chances[at] ?? 0,
      reasons: reasons.slice(0, MAX_REASONS),
    }
  })
}
