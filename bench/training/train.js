// pnpm --dir bench train <corpus folder> [--validate]
// Fits the reader's model on four fifths of the corpus's hosts, and writes its weights.
// With --validate it writes nothing, and scores each of those four fifths with a model of the other three.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chooseLines } from '../../packages/lib/reader/src/extract/choose.ts'
import { Context } from '../../packages/lib/reader/src/extract/context.ts'
import { describeLine, Row } from '../../packages/lib/reader/src/extract/features.ts'
import { Forest } from '../../packages/lib/reader/src/extract/forest.ts'
import { Model, SETTLED_CHANCE } from '../../packages/lib/reader/src/extract/model.ts'
import { NameModel } from '../../packages/lib/reader/src/extract/names.ts'
import { Survey } from '../../packages/lib/reader/src/extract/survey.ts'
import { findTitleLine } from '../../packages/lib/reader/src/extract/title.ts'
import { loadCorpus } from '../support/corpus.js'
import { scoreText } from '../support/score.js'
import { boost } from './boosting.js'
import { exampleOf, withoutSemantics } from './examples.js'
import { fitNames, nameTables } from './name-weights.js'

const FOLDS = [1, 2, 3, 4]
const ALONE = { trees: 40, depth: 5, rate: 0.25, smoothing: 100, featureShare: 0.5, minWeight: 30 }
const IN_CONTEXT = { trees: 60, depth: 5, rate: 0.12, smoothing: 100, featureShare: 0.4, minWeight: 30 }
/** How much a page counts in its form without semantics. */
const PLAIN_IMPORTANCE = 0.3

const { values, positionals } = parseArgs({ allowPositionals: true, options: { validate: { type: 'boolean' } } })
const pages = loadCorpus(resolve(process.env.INIT_CWD ?? '.', positionals[0]))
  .filter(({ heldOut, text }) => !heldOut && text.trim())
  .flatMap((page) => {
    const { html } = page
    return [exampleOf(page, html), exampleOf(page, withoutSemantics(html), PLAIN_IMPORTANCE)]
  })
const isOriginal = ({ importance }) => importance === 1
const tables = nameTables(pages.filter(isOriginal))
const row = new Row()
const rowOf = (page, at) => ({ values: row.values.slice(0, row.length), ...page.labels[at] })

/** Each stage learns from what the stage before it says of hosts that it has not seen, as it will in use. */
const heldOutOf = (fit) => new Map(FOLDS.map((fold) => [fold, fit((page) => page.fold !== fold)]))
const rowsOf = (name, isUsed) => pages.filter(isUsed).flatMap((page) => page[name])

const nameWeights = heldOutOf((isUsed) => fitNames(tables, isUsed))
const nameModels = new Map([...nameWeights].map(([fold, weights]) => [fold, new NameModel(weights)]))
for (const page of pages) {
  page.survey = new Survey(
    page.layout,
    page.metadata,
    nameModels.get(page.fold),
    findTitleLine(page.layout, page.metadata.titles),
  )
  page.aloneRows = page.survey.facts.map((facts, at) => {
    describeLine(page.survey, facts, at, row)
    return rowOf(page, at)
  })
}

const aloneWeights = heldOutOf((isUsed) => boost(rowsOf('aloneRows', isUsed), ALONE))
for (const page of pages) {
  const forest = new Forest(aloneWeights.get(page.fold))
  const guesses = page.aloneRows.map(({ values }) => forest.chance(values))
  const context = new Context(page.survey, guesses)
  page.contextRows = page.survey.facts.flatMap((facts, at) => {
    if (guesses[at] < SETTLED_CHANCE) return []
    describeLine(page.survey, facts, at, row)
    context.describe(facts, at, row)
    return [rowOf(page, at)]
  })
}

if (values.validate) {
  const contextWeights = heldOutOf((isUsed) => boost(rowsOf('contextRows', isUsed), IN_CONTEXT))
  const scores = pages.map((page) => {
    const { fold, survey, layout, text } = page
    const model = new Model({ names: {}, alone: aloneWeights.get(fold), inContext: contextWeights.get(fold) })
    const isKept = chooseLines(survey, model.chances(survey))
    const kept = layout.lines.filter((_, at) => isKept[at]).map((line) => layout.textOf(line))
    return { group: isOriginal(page) ? page.type : 'without semantics', ...scoreText(kept.join('\n'), text) }
  })
  const summary = (chosen) => {
    const mean = (pick) => Number((chosen.reduce((sum, score) => sum + pick(score), 0) / chosen.length).toFixed(3))
    return { f1: mean(({ f1 }) => f1), recall: mean(({ recall }) => recall), lost: mean(({ recall }) => recall < 0.5) }
  }
  const groups = [...new Set(scores.map(({ group }) => group))].sort()
  console.table({
    ...Object.fromEntries(groups.map((name) => [name, summary(scores.filter(({ group }) => group === name))])),
    'all as written': summary(scores.filter(({ group }) => group !== 'without semantics')),
  })
} else {
  const weights = {
    credit: 'Trained on WCXB: Web Content eXtraction Benchmark v1.0, (c) 2026 Murrough Foley, CC BY 4.0.',
    names: fitNames(tables, () => true),
    alone: boost(
      rowsOf('aloneRows', () => true),
      ALONE,
    ),
    inContext: boost(
      rowsOf('contextRows', () => true),
      IN_CONTEXT,
    ),
  }
  writeFileSync(
    new URL('../../packages/lib/reader/src/extract/weights.json', import.meta.url),
    `${JSON.stringify(weights)}\n`,
  )
}
