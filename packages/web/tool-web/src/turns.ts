import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Steps } from '@webseam/views'
import { reasonOf } from '@webseam/work'

/** Longer than a whole ordinary page takes once the reader is compiled, so most pages never pause. */
const TURN_MS = 8

/** Work that has paused goes on one at a time, so that ten large documents do not make one turn ten times as long. */
let lastInLine: Promise<void> = Promise.resolve()

/** Runs some steps to their end, and lets the event loop turn whenever they have held it for a while. */
export async function runInTurns<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = steps.next()
    if (performance.now() - since > TURN_MS) {
      await (lastInLine = lastInLine.then(() => nextTurn()))
      if (signal.aborted) throw reasonOf(signal)
      since = performance.now()
    }
    if (step.done) return step.value
  }
}
