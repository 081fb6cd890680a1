// `web_fetch` beside the stock tool, in the real tool runtime, over loopback, on real pages that still have their scripts.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { pagesWithScripts } from '../support/corpus.js'
import { atLeast, atMost, cpuMs, percentile } from '../support/measure.js'
import { inChild, startChild } from '../support/tool-child.js'
import { overHttp } from '../support/tool-host.js'

const PAGES = 128
const WARM_UP = [4, 4, 4]

export async function serve(corpus) {
  const bodies = pagesWithScripts(corpus, PAGES).map(({ html }) => Buffer.from(html))
  const server = createServer({ keepAliveTimeout: 600_000 }, ({ url }, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8')
    response.end(bodies[Number(url.slice(1)) % bodies.length])
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** A pass over the pages for each entry of `passes`, which says how many calls run at once. No URL is used twice. */
export async function load(tool, origin, passes) {
  const fetch = await overHttp[tool]()
  const results = []
  let sent = 0
  for (const atOnce of passes) {
    const latencies = []
    const last = sent + PAGES
    const caller = async () => {
      while (sent < last) {
        const start = performance.now()
        await fetch(`${origin}/${sent++}`)
        latencies.push(performance.now() - start)
      }
    }
    const cpu = await cpuMs(() => Promise.all(Array.from({ length: atOnce }, caller)))
    results.push({ cpu, p99: percentile(latencies, 0.99), peak: process.resourceUsage().maxRSS })
  }
  return results
}

export default async function toolFetch({ corpus }) {
  if (!corpus) return []
  const { result: origin, stop } = await startChild(import.meta.url, 'serve', corpus)
  const both = async (passes) => {
    const [ours, stock] = [
      await inChild(import.meta.url, 'load', 'ours', origin, passes),
      await inChild(import.meta.url, 'load', 'stock', origin, passes),
    ]
    return passes.map((atOnce, pass) => ({ atOnce, ours: ours[pass], stock: stock[pass] }))
  }
  const warm = (await both([...WARM_UP, 1, 16])).slice(WARM_UP.length)
  const [, crowded] = await both([64, 64])
  stop()
  return [
    ...warm.flatMap(({ atOnce, ours, stock }) => [
      atLeast(`\`web_fetch\`, ${atOnce} at once: calls per CPU second, over the stock tool's`, stock.cpu / ours.cpu, 3),
      atMost(`\`web_fetch\`, ${atOnce} at once: p99 latency, over the stock tool's`, ours.p99 / stock.p99, 1),
    ]),
    atMost("`web_fetch`, 64 at once: peak memory, over the stock tool's", crowded.ours.peak / crowded.stock.peak, 1),
  ]
}
