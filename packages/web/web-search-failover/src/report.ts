import { WebError } from '@webseam/dsh-web'

export interface Miss {
  readonly id: string
  readonly error: WebError
}

/** Names every cause. It has the providers' code where they agree, and their shortest wait where all gave one. */
export function allFailedError(misses: readonly Miss[]): WebError {
  const errors = misses.map(({ error }) => error)
  // A provider that is not set up says nothing about why the others failed.
  const reached = errors.filter(({ code }) => !code.startsWith('WEB_PROVIDER_CONFIGURED_'))
  const waits = reached.flatMap(({ retryAfterMs }) => retryAfterMs ?? [])
  const lines = misses.map(({ id, error }) => `\n- ${id} (${error.code}): ${error.message.replace(/\s+/g, ' ')}`)
  return new WebError(`Every search provider failed:${lines.join('')}`, sharedCode(reached), {
    cause: new AggregateError(errors),
    retryAfterMs: waits.length > 0 && waits.length === reached.length ? Math.min(...waits) : undefined,
  })
}

function sharedCode(errors: readonly WebError[]): string {
  const [code = 'WEB_PROVIDER_UNAVAILABLE', ...others] = new Set(errors.map((error) => error.code))
  // The caller did not abort, whatever a provider says of itself.
  return others.length === 0 && code !== 'WEB_ABORTED' ? code : 'WEB_PROVIDER_ERROR'
}
