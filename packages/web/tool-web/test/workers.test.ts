import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { finish } from '@webseam/reader'
import { expect, onTestFinished, test, vi } from 'vitest'
import { workloadOf } from '../src/workload.ts'
import { html, linksIn, mount, ORIGIN, prose, serve, times } from './mount.ts'

/** The processes that start during this test. */
function watchWorkers() {
  const workers: any[] = []
  const record = (message: any) => workers.push(message.process)
  subscribe('child_process', record)
  onTestFinished(() => void unsubscribe('child_process', record))
  return workers
}

const hasEnded = (worker: any) => worker.exitCode !== null || worker.signalCode !== null
const sections = (count: number) => html(times(count, (n) => `<h2 id="s${n}">Section ${n}</h2><p>${prose(n)}</p>`))
const table = html(`<table>${times(80_000, (n) => `<tr><td>${n}<td>name ${n}<td>${n % 97}</tr>`)}</table>`)

/** `/long` is an ordinary long page, and any other URL a huge table. */
function mountBoth() {
  const long = sections(6000)
  const fetch = async ({ url }: any) => ({
    url,
    statusCode: 200,
    truncated: false,
    body: url.endsWith('long') ? long : table,
  })
  return mount({ fetch })
}

test('an ordinary page starts no worker, in any view', async () => {
  const workers = watchWorkers()
  const { read } = await serve(sections(300))
  for (const view of ['', '#:~:part=2', '#:~:find=zebra', '#:~:outline', '#section-7']) await read(view)
  expect(workers).toEqual([])
})

test('an abort kills the worker, other calls go on, and disposal ends the rest', async () => {
  const workers = watchWorkers()
  const { call, plugin } = await mountBoth()
  const controller = new AbortController()
  const aborted = [1, 2].map((n) => call('web_fetch', { url: `${ORIGIN}/${n}` }, controller.signal))
  await vi.waitFor(() => expect(workers).not.toEqual([]), 10_000)
  const other = call('web_fetch', { url: `${ORIGIN}/long` })
  controller.abort()
  for (const result of await Promise.all(aborted)) expect(result.error.info.code).toBe('WEB_ABORTED')
  await vi.waitFor(() => expect(hasEnded(workers[0])).toBe(true), 10_000)
  expect((await other).value.statusCode).toBe(200)
  await plugin.dispose()
  await vi.waitFor(() => expect(workers.every(hasEnded)).toBe(true), 10_000)
})

test('an ordinary long page does not wait behind four huge tables', async () => {
  const { call, plugin } = await mountBoth()
  let converted = 0
  const tables = [1, 2, 3, 4].map((n) => call('web_fetch', { url: `${ORIGIN}/${n}` }).then(() => converted++))
  expect((await call('web_fetch', { url: `${ORIGIN}/long` })).value.next).toContain('part=2')
  expect(converted).toBeLessThan(3)
  await plugin.dispose()
  await Promise.all(tables)
})

test('every view of a large page comes from one download, converted by a worker', async () => {
  const workers = watchWorkers()
  const { read, requests } = await serve(sections(6000))
  expect((await read((await read()).next)).notes).toContain('Part 2 of')
  const [link] = linksIn((await read('#:~:find=setting 5432')).content)
  for (const url of [link, '#s5432:~:full']) expect((await read(url)).content).toMatch(/^.*\n\n## Section 5432\n/)
  expect((await read('#:~:outline&part=2')).notes).toContain('Outline, part 2 of')
  expect([workers.length, requests.length]).toEqual([1, 1])
})

test.each([
  ['scripts beside an article', times(40, (n) => `<p>${prose(n)}`) + `<script>${'a;'.repeat(1e6)}</script>`, 'light'],
  ['scripts that may hold the content', `<div id="app"></div><script>${'a;'.repeat(1e6)}</script>`, 'ordinary'],
  ['wrappers', '<div><span></span></div>'.repeat(10_000), 'light'],
  ['short lines', '<p>a \n'.repeat(10_000), 'ordinary'],
  ['short lines after a false script', `<!--<script>-->${'<p>a>'.repeat(10_000)}`, 'ordinary'],
  [
    'much JSON-LD',
    `${prose(100)}<script type="application/ld+json">[${'{"a":1},'.repeat(200_000)}0]</script>`,
    'ordinary',
  ],
  ['one long run of text', `<p>${'a &amp; b '.repeat(100_000)}`, 'ordinary'],
  [
    'a script with markup in its strings',
    times(40, (n) => `<p>${prose(n)}`) + `<script>${`"</b>${'a'.repeat(5000)}",`.repeat(400)}</script>`,
    'light',
  ],
  ['a huge table', table.content, 'heavy'],
])('the work in %s is estimated', (_name, page, workload) => {
  expect(finish(workloadOf(page))).toBe(workload)
})
