export interface WebErrorOptions {
  readonly cause?: unknown
  readonly retryAfterMs?: number
}

/** A model sees only the message, so it names the cause and the next step. */
export class WebError extends Error {
  override readonly name = 'WebError'
  /** An open set: tolerate codes that you do not know. */
  readonly code: string
  /** How long the vendor asked us to wait, where it said so. */
  declare readonly retryAfterMs?: number

  constructor(message: string, code: string, { cause, retryAfterMs }: WebErrorOptions = {}) {
    super(message, cause === undefined ? undefined : { cause })
    this.code = code
    if (retryAfterMs !== undefined) this.retryAfterMs = retryAfterMs
  }
}

/**
 * Use this in place of `instanceof`: the error may come from DeepSeek's packages, or from another copy of ours.
 * The codes of Node and undici do not count, since their messages name no next step.
 */
export function isWebError(error: unknown): error is WebError {
  if (!(error instanceof Error) || !('code' in error) || typeof error.code !== 'string') return false
  return error.name === 'WebError' || !/^(?:E[A-Z0-9]+$|EAI_|ERR_|UND_ERR_|ABORT_ERR$)/.test(error.code)
}

/** The error for work that the caller's signal ended. */
export function abortError(signal: AbortSignal): WebError {
  return new WebError(
    'The request was cancelled before it finished. Send it again if it is still needed.',
    'WEB_ABORTED',
    {
      cause: signal.reason,
    },
  )
}

/** Gives any failure a code: its own, `WEB_ABORTED` once `signal` has fired, else the catch-all. */
export function toWebError(error: unknown, subject: string, signal?: AbortSignal): WebError {
  if (isWebError(error)) return error
  if (signal?.aborted) return abortError(signal)
  const reason = error instanceof Error ? error.message : String(error)
  return new WebError(
    `${subject} failed: ${reason}. Try again, and tell the user if it keeps failing.`,
    'WEB_PROVIDER_ERROR',
    {
      cause: error,
    },
  )
}
