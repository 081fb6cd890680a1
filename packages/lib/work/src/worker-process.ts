import type { ChildProcess } from 'node:child_process'
import { Socket } from 'node:net'
import { fileURLToPath } from 'node:url'
import { WebError } from '@webseam/dsh-web'
import { withDeadline } from './deadline.ts'
import { failed, tookTooLong, tookTooMuch, type Wording } from './failures.ts'
import { MAX_HEAP_BYTES, MAX_IDLE_BYTES, MAX_JOB_MS } from './limits.ts'
import { type JobMessage, OUT_OF_MEMORY, type ReplyMessage } from './messages.ts'
import { joining } from './pieces.ts'

/** How a process ended, other than by our hand. */
interface Death {
  readonly reason: string
}

/** One child process, which runs one job at a time. It never keeps the host alive: a running job's deadline does. */
export class WorkerProcess {
  /** It is alive, and small enough to keep. */
  isFit = true
  readonly #child: ChildProcess
  #onEvent: ((event: ReplyMessage | Death) => void) | undefined

  constructor() {
    // Loaded only now, which spares the command's plain fetch 2 ms.
    const child = process
      .getBuiltinModule('node:child_process')
      .fork(fileURLToPath(new URL('./job-worker.js', import.meta.url)), [`${process.pid}`], {
        // The host's own flags, such as --input-type or --inspect, are not meant for a worker.
        execArgv: [`--max-old-space-size=${MAX_HEAP_BYTES / 2 ** 20}`, '--max-semi-space-size=16'],
        env: { ...process.env, NODE_OPTIONS: '' },
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      })
    let isOutOfMemory = false
    const die = (reason: string) => {
      this.isFit = false
      this.#onEvent?.({ reason: isOutOfMemory ? OUT_OF_MEMORY : reason })
    }
    child.stderr?.on('data', (printed: Buffer) => (isOutOfMemory ||= printed.includes(OUT_OF_MEMORY)))
    child.on(
      'message',
      joining((reply) => this.#onEvent?.(reply)),
    )
    child.on('error', (error) => die(`its worker could not be started (${error.message})`))
    child.on('close', (status, signal) => die(`its worker ended with ${signal ?? `status ${status}`}`))
    child.unref()
    child.channel?.unref()
    if (child.stderr instanceof Socket) child.stderr.unref()
    this.#child = child
  }

  async run(job: JobMessage, wording: Wording, signal: AbortSignal): Promise<unknown> {
    const deadline = { timeoutMs: MAX_JOB_MS, signal, timeoutError: () => tookTooLong(wording) }
    this.isFit = false
    const event = await withDeadline(deadline, () => this.#send(job)).finally(() => (this.#onEvent = undefined))
    if ('reason' in event) throw event.reason === OUT_OF_MEMORY ? tookTooMuch(wording) : failed(wording, event.reason)
    this.isFit = event.bytes <= MAX_IDLE_BYTES
    if ('output' in event) return event.output
    const { message, code } = event.failure
    throw code ? new WebError(message, code) : failed(wording, message)
  }

  kill(): void {
    this.#child.kill('SIGKILL')
  }

  #send(job: JobMessage): Promise<ReplyMessage | Death> {
    return new Promise((resolve) => {
      this.#onEvent = resolve
      // A write fails only when the process is gone, and its end says why.
      this.#child.send(job, () => {})
    })
  }
}
