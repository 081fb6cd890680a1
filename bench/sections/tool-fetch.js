// `web_fetch` beside the stock tool, in the real tool runtime, over loopback, on real pages that still have their scripts.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { pagesWithScripts } from '../support/corpus.js'
import { atLeast, atMost, median, percentile } from '../support/measure.js'
import { treeCpuMs, watchTreeMemory } from '../support/process-tree.js'
import { startChild } from '../support/tool-child.js'
import { overHttp } from '../support/tool-host.js'

const PAGES = 128
const STOCK_MAX_CHARS = 100_000
const WARM_UP = [4, 4, 4]
const MEASURED = [1, 16, 1, 16, 1, 16, 1, 16, 1, 16]

/** `/all/7` is a page of any size. `/small/7` is one that the stock tool reads to its end, as ours does. */
export async function serve(corpus) {
  const pages = pagesWithScripts(corpus).map(({ html }) => html)
  const spread = (htmls) =>
    Array.from({ length: PAGES }, (_, n) => Buffer.from(htmls[Math.floor((n * htmls.length) / PAGES)] ?? ''))
  const sets = { all: spread(pages), small: spread(pages.filter((html) => html.length <= STOCK_MAX_CHARS)) }
  const server = createServer({ keepAliveTimeout: 600_000 }, ({ url }, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8')
    const [, set, number] = url.split('/')
    response.end(sets[set][number % PAGES])
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** Serves orders on loopback: `/16` makes a pass over the pages with 16 calls at once. No URL is used twice. */
export async function load(tool, base) {
  const call = await overHttp[tool]()
  const peakMemory = watchTreeMemory()
  let sent = 0
  async function pass(atOnce) {
    const latencies = []
    const last = sent + PAGES
    const caller = async () => {
      while (sent < last) {
        const start = performance.now()
        await call(`${base}/${sent++}`)
        latencies.push(performance.now() - start)
      }
    }
    const cpu = await treeCpuMs(() => Promise.all(Array.from({ length: atOnce }, caller)))
    return { cpu, p99: percentile(latencies, 0.99), peak: peakMemory() }
  }
  const server = createServer(async ({ url }, response) =>
    response.end(JSON.stringify(await pass(Number(url.slice(1))))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** Both tools make each pass in turn, each in a process of its own, since the machine's speed drifts. */
async function inTurns(base, passes) {
  const children = await Promise.all(['ours', 'stock'].map((tool) => startChild(import.meta.url, 'load', tool, base)))
  const results = []
  for (const atOnce of passes) {
    const order = async ({ result: origin }) => (await fetch(`${origin}/${atOnce}`)).json()
    results.push({ atOnce, ours: await order(children[0]), stock: await order(children[1]) })
  }
  for (const { stop } of children) stop()
  return results
}

async function compare(base, pages) {
  const warm = (await inTurns(base, [...WARM_UP, ...MEASURED])).slice(WARM_UP.length)
  const [, { ours, stock }] = await inTurns(base, [64, 64])
  const nameOf = (atOnce) => `\`web_fetch\`, ${pages}, ${atOnce} at once`
  return [
    ...[...Map.groupBy(warm, ({ atOnce }) => atOnce)].flatMap(([atOnce, passes]) => {
      const ratioOf = (figure) => median(passes.map((pass) => pass.ours[figure] / pass.stock[figure]))
      return [
        atLeast(`${nameOf(atOnce)}: calls per CPU second, over the stock tool's`, 1 / ratioOf('cpu'), 2.5),
        atMost(`${nameOf(atOnce)}: p99 latency, over the stock tool's`, ratioOf('p99'), 1),
      ]
    }),
    atMost(`${nameOf(64)}: peak memory, over the stock tool's`, ours.peak / stock.peak, 1),
  ]
}

export default async function toolFetch({ corpus }) {
  if (!corpus) return []
  const { result: origin, stop } = await startChild(import.meta.url, 'serve', corpus)
  const all = await compare(`${origin}/all`, 'all pages')
  const small = await compare(`${origin}/small`, 'pages that the stock tool reads whole')
  stop()
  return [...all, ...small]
}
