import { setImmediate as nextTurn } from 'node:timers/promises'

/** Longer than a whole ordinary page takes once the reader is compiled, so most pages never pause. */
const TURN_MS = 8

/** Runs some steps to their end, and lets the event loop turn whenever they have held it for a while. */
export async function runInTurns<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = steps.next()
    if (performance.now() - since > TURN_MS) {
      await nextTurn()
      since = performance.now()
    }
    if (step.done) return step.value
  }
}
