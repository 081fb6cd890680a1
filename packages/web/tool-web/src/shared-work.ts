import { abortError } from '@webseam/dsh-web'

interface Running<Result> {
  readonly result: Promise<Result>
  readonly controller: AbortController
  waiting: number
}

/** Callers who ask for the same thing at the same time share one run. It is aborted when the last of them leaves. */
export class SharedWork<Key, Result> {
  private readonly running = new Map<Key, Running<Result>>()

  async join(key: Key, signal: AbortSignal, start: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    if (signal.aborted) throw abortError(signal)
    let run = this.running.get(key)
    if (!run) {
      const controller = new AbortController()
      run = { controller, result: start(controller.signal), waiting: 0 }
      this.running.set(key, run)
    }

    const { result } = run
    let leave = () => {}
    run.waiting++
    try {
      return await new Promise((resolve, reject) => {
        leave = () => reject(abortError(signal))
        signal.addEventListener('abort', leave)
        result.then(resolve, reject)
      })
    } finally {
      signal.removeEventListener('abort', leave)
      if (--run.waiting === 0) {
        this.running.delete(key)
        if (signal.aborted) run.controller.abort(signal.reason)
      }
    }
  }
}
