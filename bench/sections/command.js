// The whole process of the command, against a Node that does nothing. They take turns, and the medians count.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { commandPath, servePages, SMALL_PAGE } from '../support/command.js'
import { atMost, median } from '../support/measure.js'

const ROUNDS = 25

export default async function command() {
  const [url] = await servePages([SMALL_PAGE])
  const runs = [
    ['-e', '0'],
    [commandPath, '--version'],
    [commandPath, 'fetch', url, '--allow-private', '127.0.0.1'],
  ].map((args) => ({ args, times: [] }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { args, times } of runs) times.push(await elapsedMs(args))
  }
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
