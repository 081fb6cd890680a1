// CPU time of `htmlToMarkdown` beside its peers, warm, on whole real pages that still have their scripts.
import { formatFetchOutput } from '@deepseek-ai/dsh-tool-web'
import { Readability } from '@mozilla/readability'
import { Defuddle } from 'defuddle/node'
import { parseHTML } from 'linkedom'
import { htmlToMarkdown as mdream } from 'mdream'
import TurndownService from 'turndown'
import { pagesWithScripts } from '../support/corpus.js'
import { atLeast, atMost, cpuMs, median } from '../support/measure.js'
import { importBuilt } from '../support/project.js'

const { htmlToMarkdown } = await importBuilt('lib/reader')
// Defuddle logs a stack for each page whose JSON-LD is broken.
console.error = () => {}
const turndown = new TurndownService()

const ours = ({ html, url }) => htmlToMarkdown(html, { url })
const native = ({ html, url }) => mdream(html, { origin: url, minimal: true })
const reference = ({ html, url }) =>
  formatFetchOutput({ url, statusCode: 200, truncated: false, body: { kind: 'html', content: html } }, Infinity)
const readability = ({ html }) => turndown.turndown(new Readability(parseHTML(html).document).parse()?.content ?? '')
const defuddle = ({ html, url }) => Defuddle(parseHTML(html).document, url, { markdown: true, useAsync: false })

function pass(convert, pages) {
  globalThis.gc()
  return cpuMs(async () => {
    for (const page of pages) await convert(page)
  })
}

/** The peer's CPU over ours: the median of alternating passes, after a warm-up of each. */
async function ratio(peer, pages, rounds) {
  await pass(peer, pages.slice(0, 20))
  const ratios = []
  for (let round = 0; round < rounds; round++) ratios.push((await pass(peer, pages)) / (await pass(ours, pages)))
  return median(ratios)
}

export default async function conversion({ corpus }) {
  if (!corpus) return []
  const pages = pagesWithScripts(corpus)
  const everyNth = (n) => pages.filter((_, at) => at % n === 0)
  await pass(ours, pages)
  return [
    atMost("`htmlToMarkdown`: CPU, over native mdream's", 1 / (await ratio(native, pages, 5)), 1.5),
    atLeast("`htmlToMarkdown`: speed, over the reference's", await ratio(reference, everyNth(2), 1), 12),
    atLeast("`htmlToMarkdown`: speed, over Readability's", await ratio(readability, everyNth(5), 1), 15),
    atLeast("`htmlToMarkdown`: speed, over defuddle's", await ratio(defuddle, everyNth(10), 1), 50),
  ]
}
