// `ctx.web.fetch` alone: against the stock provider, on a large page, and on PDFs.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import stockWeb from '@deepseek-ai/dsh-web'
import * as stockHttp from '@deepseek-ai/dsh-web-fetch-http'
import { inParallel, mount, ourFetch, startSite } from '../support/fetch-host.js'
import { atLeast, atMost, cpuMs, median } from '../support/measure.js'
import { inChild } from '../support/tool-child.js'

const WARM_UP_ROUNDS = 3
const ROUNDS = 5

/** Starts from a collected heap, so that neither side pays for the other's garbage. */
function cleanCpuMs(work) {
  globalThis.gc()
  return cpuMs(work)
}

/** The median of `first`'s CPU over `second`'s, taking turns. */
async function cpuRatio(first, second) {
  const ratios = []
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    ratios.push((await cleanCpuMs(first)) / (await cleanCpuMs(second)))
  return median(ratios.slice(WARM_UP_ROUNDS))
}

export default async function provider() {
  const { result: origin, stop } = await startSite()
  const [ours, stock] = [await mount(...(await ourFetch())), await mount([stockWeb], [stockHttp])]
  const fetch = (ctx, path) => ctx.web.fetch({ url: origin + path }, new AbortController().signal)
  const rows = []
  for (const [size, path, calls] of [
    ['1 KB', '/1kb', 1000],
    ['100 KB', '/100kb', 1000],
  ]) {
    const [slow, fast] = [stock, ours].map((ctx) => () => inParallel(calls, 16, () => fetch(ctx, path)))
    rows.push(
      atLeast(
        `\`ctx.web.fetch\` of ${size}, guard on: calls per CPU second against the stock provider`,
        await cpuRatio(slow, fast),
        2,
      ),
    )
  }

  const stalls = []
  for (let round = 0; round < ROUNDS; round++) {
    const delay = monitorEventLoopDelay({ resolution: 1 })
    delay.enable()
    await fetch(ours, '/5mb-gbk')
    await new Promise((resolve) => setTimeout(resolve, 5))
    delay.disable()
    stalls.push(delay.max / 1e6)
  }
  rows.push(atMost('longest event-loop stall while 5 MB of GBK is fetched and decoded', median(stalls), 50, ' ms'))
  const growth = await cpuRatio(
    () => fetch(ours, '/300.pdf'),
    () => fetch(ours, '/30.pdf'),
  )
  rows.push(atMost('a PDF of ten times the pages: CPU', growth, 12))
  const [small, large] = [await pdfMemory(`${origin}/30.pdf`), await pdfMemory(`${origin}/300.pdf`)]
  rows.push(atMost("a PDF of ten times the pages: added peak memory, the worker's start included", large / small, 12))
  stop()
  return rows
}

const pdfMemory = (url) => inChild(import.meta.url, 'addedPeakMemory', url)

export async function addedPeakMemory(url) {
  const ctx = await mount(...(await ourFetch()))
  const before = process.memoryUsage.rss()
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5)
  await ctx.web.fetch({ url })
  clearInterval(sampler)
  return peak - before
}
