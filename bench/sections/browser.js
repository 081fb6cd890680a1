// A client-rendered page through the browser provider, beside bare Playwright told which element to wait for.
// Wall time, since the work is done in Chromium's processes.
import { createRequire } from 'node:module'
import { findExecutable } from '../../packages/web/web-fetch-browser/dist/index.js'
import { mount, ourFetch, startSite } from '../support/fetch-host.js'
import { figure, median } from '../support/measure.js'
import { importBuilt } from '../support/project.js'

const COLD_STARTS = 3
const WARM_CALLS = 2
/** Bare Chromium would look up its maker's hosts. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-quic', '--disable-gpu']

export default async function browser() {
  const executablePath = findExecutable()
  if (!executablePath) return [{ measure: 'the browser provider', value: 'no Chromium was found' }]
  const { chromium } = createRequire(new URL('../../packages/web/web-fetch-browser/', import.meta.url))(
    'playwright-core',
  )
  const plugin = await importBuilt('web/web-fetch-browser')
  const { result: origin, stop } = await startSite()
  const url = `${origin}/app`

  async function ours() {
    const ctx = await mount(...(await ourFetch({}, 'browser')), [plugin])
    return { read: async () => (await ctx.web.fetch({ url })).body.content, close: () => ctx.fiber.dispose() }
  }

  async function bare() {
    const instance = await chromium.launch({ executablePath, args: OFFLINE })
    async function read() {
      const page = await instance.newPage()
      await page.goto(url)
      await page.waitForSelector('#root p')
      return page.content().finally(() => page.close())
    }
    return { read, close: () => instance.close() }
  }

  const sides = [ours, bare].map((start) => ({ start, cold: [], warm: [] }))
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const { start, cold, warm } of sides) {
      let since = performance.now()
      const { read, close } = await start()
      for (let call = 0; call <= WARM_CALLS; call++) {
        if (!(await read()).includes('kettle')) throw new Error('The page was not rendered.')
        ;(call === 0 ? cold : warm).push(performance.now() - since)
        since = performance.now()
      }
      await close()
    }
  }
  stop()
  return ['cold', 'warm'].flatMap((state) => {
    const [our, their] = sides.map((side) => median(side[state]))
    return [
      figure(`a rendered page, ${state} browser`, our, ' ms'),
      figure(`a rendered page, ${state} browser, against bare Playwright`, our / their),
    ]
  })
}
