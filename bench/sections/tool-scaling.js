// `web_fetch` on the costliest inputs within the limits, and on a tenth of each: growth, and stalls of the event loop.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pagesWithScripts } from '../support/corpus.js'
import { atMost, median } from '../support/measure.js'
import { treeCpuMs, watchTreeMemory } from '../support/process-tree.js'
import { inChild } from '../support/tool-child.js'
import { overMemory } from '../support/tool-host.js'

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('')
const html = (content) => ({ kind: 'html', content: `<title>Large</title>${content}` })
const sentence = (n) => `Option ${n} is reserved for a later release, and has no effect at present. `
const hanzi = (n) => String.fromCodePoint(0x4e00 + ((n * n) % 2999))

/** `size` is 1 or 10. `view` is asked for after the page itself. */
const INPUTS = {
  page: {
    body: (size) => html(times(1800 * size, (n) => `<h2 id="s${n}">Part ${n}</h2><p>${sentence(n).repeat(3)}</p>`)),
  },
  table: {
    body: (size) => html(`<table>${times(5000 * size, (n) => `<tr><td>${n}<td>name ${n}<td>${n % 97}</tr>`)}</table>`),
  },
  nesting: { body: (size) => html(times(10_000 * size, (n) => `<div>${n}`)) },
  'tiny tags': { body: (size) => html('<b>a</b> '.repeat(55_000 * size)) },
  'paged text': { body: (size) => ({ kind: 'text', content: times(6500 * size, (n) => `${sentence(n)}\n`) }) },
  '`find` in CSV': {
    body: (size) => ({ kind: 'text', content: `id,name,size\n${times(20_000 * size, (n) => `${n},name ${n},7\n`)}` }),
    view: '#:~:find=name+1999',
  },
  'the outline of JSON': {
    body: (size) => ({ kind: 'text', content: `[${times(15_000 * size, (n) => `{"id":${n},"tags":["a","b"]},`)}0]` }),
    view: '#:~:outline',
  },
  '`find` in Chinese': {
    body: (size) => ({ kind: 'text', content: times(165_000 * size, (n) => (n % 30 ? hanzi(n) : '。')) }),
    view: `#:~:find=${times(6, (n) => hanzi(1001 + n))}`,
  },
}

/** Linux tells one thread's CPU time, which other processes' load does not inflate. Elsewhere the clock must do. */
const SCHEDSTAT = '/proc/thread-self/schedstat'
const mainThreadMs = existsSync(SCHEDSTAT)
  ? () => parseInt(readFileSync(SCHEDSTAT, 'ascii')) / 1e6
  : () => performance.now()

/** Starts a timer that notes how long it is kept waiting. The function that it returns ends it, and gives the longest. */
function watchStalls() {
  let stall = 0
  let last = mainThreadMs()
  const tick = () => {
    stall = Math.max(stall, mainThreadMs() - last)
    last = mainThreadMs()
  }
  const ticker = setInterval(tick, 1)
  return () => {
    tick()
    clearInterval(ticker)
    return stall
  }
}

export async function measure(kind, file, view) {
  const large = { kind, content: readFileSync(file, 'utf8') }
  const fetch = await overMemory((url) => (url.includes('warm') ? html('<p>a'.repeat(20_000)) : large))
  // Memory counts from here, the worker's too: after the warm-up, a small input would mostly reuse what that freed.
  const peakMemory = watchTreeMemory()
  const before = process.memoryUsage.rss()
  await fetch('https://warm.test/#:~:find=a')
  globalThis.gc()

  const stopWatching = watchStalls()
  const cpu = await treeCpuMs(async () => {
    const { next } = await fetch('https://large.test/')
    if (view ?? next) await fetch(view ? `https://large.test/${view}` : next)
  })
  return { cpu, stall: stopWatching(), memory: peakMemory() - before }
}

/** The input comes from a file, since making it would raise the child's peak memory. */
function withFile(content, use) {
  const folder = mkdtempSync(join(tmpdir(), 'webseam-bench-'))
  writeFileSync(join(folder, 'body'), content)
  return use(join(folder, 'body')).finally(() => rmSync(folder, { recursive: true }))
}

function measured({ body, view }, size) {
  const { kind, content } = body(size)
  return withFile(content, (file) => inChild(import.meta.url, 'measure', kind, file, view))
}

/** The longest stall in each of two passes over real pages, which mostly convert on the event loop. */
export async function realStalls(corpus) {
  const pages = pagesWithScripts(corpus, 128)
  const fetch = await overMemory((url) => ({ kind: 'html', content: pages[url.split('/').pop()].html }))
  const longest = [0, 0]
  for (const pass of longest.keys()) {
    for (const number of pages.keys()) {
      const stopWatching = watchStalls()
      await fetch(`https://real.test/${number}`)
      longest[pass] = Math.max(longest[pass], stopWatching())
    }
  }
  return longest
}

/** The longest stall while a new process reads its first page, with nothing compiled yet. */
export async function firstStall(file) {
  const content = readFileSync(file, 'utf8')
  const fetch = await overMemory(() => ({ kind: 'html', content }))
  const stopWatching = watchStalls()
  await fetch('https://first.test/')
  return stopWatching()
}

async function longestFirstStall(corpus) {
  const largest = pagesWithScripts(corpus, 128).toSorted((one, other) => other.html.length - one.html.length)
  let longest = 0
  for (const { html: content } of largest.slice(0, 10))
    longest = Math.max(longest, await withFile(content, (file) => inChild(import.meta.url, 'firstStall', file)))
  return longest
}

/** An ordinary long page's wait while four tables of 80,000 rows convert, over its wait alone. */
export async function crowding() {
  const [page, table] = [INPUTS.page.body(2), INPUTS.table.body(16)]
  const fetch = await overMemory((url) => (url.includes('table') ? table : page))
  const wait = async () => {
    const start = performance.now()
    await fetch('https://page.test/')
    return performance.now() - start
  }
  const ratios = []
  for (let round = 0; round < 3; round++) {
    for (let warmUp = 0; warmUp < 3; warmUp++) await wait()
    const alone = await wait()
    // On a busy machine a table may meet the time limit, which changes nothing for the page.
    const tables = Promise.allSettled([1, 2, 3, 4].map((n) => fetch(`https://table.test/${n}`)))
    ratios.push((await wait()) / alone)
    await tables
  }
  return median(ratios)
}

export default async function toolScaling({ corpus }) {
  const rows = []
  let stall = 0
  for (const [name, input] of Object.entries(INPUTS)) {
    const small = await measured(input, 1)
    const large = await measured(input, 10)
    rows.push(atMost(`\`web_fetch\`, ten times the size, ${name}: CPU`, large.cpu / small.cpu, 12))
    rows.push(atMost(`\`web_fetch\`, ten times the size, ${name}: memory`, large.memory / small.memory, 12))
    stall = Math.max(stall, small.stall, large.stall)
  }
  rows.push(atMost('`web_fetch` on those inputs: the longest stall of the event loop', stall, 50, ' ms'))
  const crowded = await inChild(import.meta.url, 'crowding')
  rows.push(atMost('A long page beside four tables of 80,000 rows, over its time alone', crowded, 5))
  if (!corpus) return rows
  const [cold, warm] = await inChild(import.meta.url, 'realStalls', corpus)
  return [
    ...rows,
    atMost(
      '`web_fetch` on ten large real pages, each the first of its process: the longest stall',
      await longestFirstStall(corpus),
      50,
      ' ms',
    ),
    atMost('`web_fetch` on real pages: the longest stall, in a new process', cold, 50, ' ms'),
    atMost('`web_fetch` on real pages: the longest stall, warm', warm, 50, ' ms'),
  ]
}
