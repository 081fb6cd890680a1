// The whole process of the command, against a Node that does nothing. The two take turns, and the medians count.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { atMost, median } from '../support/measure.js'


const commandPath = fileURLToPath(new URL('../../packages/app/cli/dist/bin.js', import.meta.url))
const ROUNDS = 25
const SMALL_PAGE = `<!doctype html><title>Tea</title><nav><a href="/">Home</a></nav><main><h1>Tea</h1>${'<p>Let the kettle stand for <b>three</b> minutes, then <a href="/pour">pour</a> the water over the leaves.</p>'.repeat(20)}</main>`

export default async function command() {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(SMALL_PAGE))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const runs = [
    ['-e', '0'],
    [commandPath, '--version'],
    [commandPath, 'fetch', `http://127.0.0.1:${server.address().port}/`, '--allow-private', '127.0.0.1'],
  ].map((args) => ({ args, times: [] }))

  for (let round = 0; round < ROUNDS; round++) {
    for (const { args, times } of runs) times.push(await elapsedMs(args))
  }
  server.close()
  const [bare, version, fetch] = runs.map(({ times }) => median(times))
  return [
    atMost('`webseam fetch` of a small page, whole process, against `node -e 0`', fetch / bare, 4),
    atMost('`webseam --version`, against `node -e 0`', version / bare, 2),
  ]
}

/** The environment is empty because some variables, such as NODE_EXTRA_CA_CERTS, slow the bare start and would flatter us. */
async function elapsedMs(args) {
  const start = performance.now()
  const child = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] })
  child.stdout.resume()
  const [status] = await once(child, 'close')
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}.`)
  return performance.now() - start
}
