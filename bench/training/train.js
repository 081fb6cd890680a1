// pnpm --dir bench train <corpus folder> [--validate]
// Fits the reader's model on four fifths of the corpus's hosts, and writes its weights.
// With --validate it writes nothing, and scores each of those four fifths with a model of the other three.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chancesOf } from '../../packages/lib/reader/src/extract/chances.ts'
import { chooseLines } from '../../packages/lib/reader/src/extract/choose.ts'
import { describeLine, Row } from '../../packages/lib/reader/src/extract/features.ts'
import { Forest } from '../../packages/lib/reader/src/extract/forest.ts'
import { NameModel } from '../../packages/lib/reader/src/extract/names.ts'
import { Survey } from '../../packages/lib/reader/src/extract/survey.ts'
import { findTitleLine } from '../../packages/lib/reader/src/extract/title.ts'
import { loadCorpus } from '../support/corpus.js'
import { scoreText } from '../support/score.js'
import { boost } from './boosting.js'
import { exampleOf } from './examples.js'
import { fitNames, nameTables } from './name-weights.js'

const FOLDS = [1, 2, 3, 4]
const FOREST = { trees: 320, rate: 0.17, smoothing: 200, featureShare: 0.15, minWeight: 30 }
const VARIANTS = [
  { name: 'as written', importance: 1 },
  { name: 'without semantics', importance: 0.15, isPlain: true },
  { name: 'short', importance: 0.1, isShort: true },
  { name: 'short, without semantics', importance: 0.3, isPlain: true, isShort: true },
]
const WEIGHTS_FILE = new URL('../../packages/lib/reader/src/extract/weights.json', import.meta.url)

const { values, positionals } = parseArgs({ allowPositionals: true, options: { validate: { type: 'boolean' } } })
const pages = loadCorpus(resolve(process.env.INIT_CWD ?? '.', positionals[0]))
  .filter(({ heldOut, text }) => !heldOut && text.trim())
  .flatMap((page) => VARIANTS.map((variant) => exampleOf(page, variant)))
  .filter(({ truthWords }) => truthWords > 0)
const isOriginal = ({ variant }) => variant === VARIANTS[0]
const tables = nameTables(pages.filter(isOriginal))
const withoutEachFold = (fit) => new Map(FOLDS.map((fold) => [fold, fit((page) => page.fold !== fold)]))

// The trees learn from what the name model says of hosts that it has not seen, as they will meet it in use.
const nameModels = withoutEachFold((isUsed) => new NameModel(fitNames(tables, isUsed)))
const row = new Row()
for (const page of pages) {
  const { layout, metadata, fold, labels } = page
  page.survey = new Survey(layout, metadata, nameModels.get(fold), findTitleLine(layout, metadata.titles))
  page.rows = page.survey.facts.map((facts, at) => {
    describeLine(page.survey, facts, row)
    return { values: row.values.slice(0, row.length), ...labels[at] }
  })
}
const fitForest = (isUsed) =>
  boost(
    pages.filter(isUsed).flatMap(({ rows }) => rows),
    FOREST,
  )

if (values.validate) validate()
else {
  const credit = 'Trained on WCXB: Web Content eXtraction Benchmark v1.0, (c) 2026 Murrough Foley, CC BY 4.0.'
  writeFileSync(
    WEIGHTS_FILE,
    `${JSON.stringify({ credit, names: fitNames(tables, () => true), forest: fitForest(() => true) })}\n`,
  )
}

function validate() {
  const forests = withoutEachFold((isUsed) => new Forest(fitForest(isUsed)))
  const groups = {}
  for (const page of pages) {
    const { fold, survey, layout, text, type } = page
    const isKept = chooseLines(survey, chancesOf(survey, forests.get(fold)))
    const kept = layout.lines.filter((_, at) => isKept[at] || at === survey.titleLine)
    const score = scoreText(kept.map((line) => layout.textOf(line)).join('\n'), text)
    for (const group of isOriginal(page) ? ['all', type] : [page.variant.name]) (groups[group] ??= []).push(score)
  }
  const summary = (scores) => {
    const mean = (pick) => Number((scores.reduce((sum, score) => sum + pick(score), 0) / scores.length).toFixed(3))
    return { f1: mean(({ f1 }) => f1), recall: mean(({ recall }) => recall), lost: mean(({ recall }) => recall < 0.5) }
  }
  console.table(Object.fromEntries(Object.entries(groups).map(([name, scores]) => [name, summary(scores)])))
}
