import { setImmediate as nextTurn } from 'node:timers/promises'
import { assertNever, type WebFetchResult } from '@webseam/dsh-web'
import { type Scope, type Steps, textDocument } from '@webseam/views'
import { Workers } from '@webseam/work'
import { type Conversion, type HtmlJob, readPage } from './reading.ts'
import { runInTurns } from './turns.ts'
import type convertPage from './view-worker.ts'
import { workloadOf } from './workload.ts'

const WORDING = { subject: 'the page', advice: 'End the URL in #:~:raw to read its source.' }

/** Makes a document of a body. Only a large page needs a worker: all else is done in short steps. */
export class Converter {
  readonly #workers = new Workers()
  readonly #links: boolean

  constructor(links: boolean) {
    this.#links = links
  }

  convert({ url, body, truncated }: WebFetchResult, scope: Scope, signal: AbortSignal): Promise<Conversion> {
    switch (body.kind) {
      case 'text':
      case 'image':
        return runInTurns(readText(body, truncated), signal)
      case 'html':
        if (scope === 'raw') return runInTurns(readText({ content: body.content }), signal)
        return this.#read({ html: body.content, url, scope, links: this.#links }, signal)
      default:
        return assertNever(body)
    }
  }

  close(): Promise<void> {
    return this.#workers.close()
  }

  async #read(job: HtmlJob, signal: AbortSignal): Promise<Conversion> {
    const workload = await runInTurns(workloadOf(job.html), signal)
    if (workload === 'light') return runInTurns(readPage(job), signal)
    // The page is copied for the worker in one go.
    await nextTurn()
    const script = new URL('./view-worker.js', import.meta.url)
    return this.#workers.run<typeof convertPage>(script, job, { ...WORDING, signal, isHeavy: workload === 'heavy' })
  }
}

function* readText(...given: Parameters<typeof textDocument>): Steps<Conversion> {
  return { document: yield* textDocument(...given) }
}
