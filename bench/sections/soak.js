// 10,000 mixed calls, 64 at once, a tenth of them faulty or aborted. Each must end as its fault says.
import { subscribe } from 'node:diagnostics_channel'
import { setTimeout as sleep } from 'node:timers/promises'
import { inParallel, mount, ourFetch, startSite } from '../support/fetch-host.js'
import { atLeast, atMost } from '../support/measure.js'

const CALLS = 10_000
const AT_ONCE = 64
const ROUNDS = 5
const GOOD = ['/1kb', '/100kb', '/gzip', '/redirect'].map((path) => ({ path, outcome: 'whole' }))
const FAULTY = [
  { path: '/loop', outcome: 'WEB_REDIRECT_BLOCKED' },
  { path: '/bomb', outcome: 'truncated' },
  { path: '/endless', outcome: 'truncated' },
  { path: '/reset', outcome: 'WEB_PROVIDER_ERROR' },
  { path: '/cut', outcome: 'WEB_PROVIDER_ERROR' },
  { path: '/drip', outcome: 'WEB_FETCH_TIMEOUT' },
  { path: '/silent', outcome: 'WEB_ABORTED', abortMs: 1 },
  { path: '/drip', outcome: 'WEB_ABORTED', abortMs: 100 },
]

export default async function soak() {
  const { result: origin, stop } = await startSite()
  const ctx = await mount(...(await ourFetch({ timeoutMs: 2000, maxResponseBytes: 300_000 })))
  let sockets = 0
  let mostSockets = 0
  subscribe('net.client.socket', ({ socket }) => {
    mostSockets = Math.max(mostSockets, ++sockets)
    socket.once('close', () => sockets--)
  })

  let asExpected = 0
  async function call(number) {
    const { path, outcome, abortMs } = number % 10 ? GOOD[number % GOOD.length] : FAULTY[(number / 10) % FAULTY.length]
    const ended = await ctx.web.fetch({ url: origin + path }, abortMs && AbortSignal.timeout(abortMs)).then(
      ({ truncated }) => (truncated ? 'truncated' : 'whole'),
      ({ code }) => code,
    )
    if (ended === outcome) asExpected++
    else console.error(`${path} ended as ${ended}, not ${outcome}.`)
  }

  const samples = []
  for (let round = 0; round < ROUNDS; round++) {
    await inParallel(CALLS / ROUNDS, AT_ONCE, call)
    await sleep(100)
    globalThis.gc()
    globalThis.gc()
    const { heapUsed, external } = process.memoryUsage()
    samples.push(heapUsed + external)
  }
  await ctx.fiber.dispose()
  await sleep(100)
  stop()
  return [
    atLeast(
      'soak of 10,000 calls, 64 at once, a tenth faulty: calls that ended as they should',
      (100 * asExpected) / CALLS,
      100,
      '%',
    ),
    atMost('soak: memory after the last 2,000 calls against the first', samples.at(-1) / samples[0], 1.2),
    atMost('soak: most sockets open at once', mostSockets, 2 * AT_ONCE, ''),
    atMost('soak: sockets left after disposal', sockets, 0, ''),
  ]
}
