// The main script of a worker process. Its argument is the host's id, since the host may be gone before this runs.
import { flushCompileCache } from 'node:module'
import { Worker } from 'node:worker_threads'
import { isWebError } from '@webseam/dsh-web'
import type { JobMessage, Outcome, ReplyMessage } from './messages.ts'
import { piecesOf } from './pieces.ts'

const busy = new Int32Array(new SharedArrayBuffer(4))
new Worker(new URL('./watchdog-worker.js', import.meta.url), {
  workerData: { busy, host: Number(process.argv[2]) },
}).unref()

// A terminal sends Ctrl-C to the whole process group, but what it means is for the host to say.
process.on('SIGINT', () => {})
process.on('disconnect', () => process.exit())

process.on('message', async (job: JobMessage) => {
  Atomics.store(busy, 0, 1)
  Atomics.notify(busy, 0)
  const reply: ReplyMessage = { ...(await run(job)), bytes: process.memoryUsage.rss() }
  // For a host that set NODE_COMPILE_CACHE. Node would write it at an exit, but a worker is killed.
  flushCompileCache()
  for (const piece of piecesOf(reply)) process.send?.(piece)
  Atomics.store(busy, 0, 0)
})

async function run({ script, input }: JobMessage): Promise<Outcome> {
  try {
    const { default: job } = await import(script)
    return { output: await job(input) }
  } catch (error) {
    if (isWebError(error)) return { failure: { message: error.message, code: error.code } }
    return { failure: { message: error instanceof Error ? error.message : String(error) } }
  }
}
