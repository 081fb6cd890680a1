import { isWebError, WebError, type WebSearchProvider } from '@webseam/dsh-web'

/** By error code: why a provider rests, and for how long when its vendor did not say. */
const RESTS = new Map([
  ['WEB_PROVIDER_RATE_LIMITED', { reason: 'rate limited', restMs: 30_000 }],
  ['WEB_PROVIDER_QUOTA', { reason: 'out of quota', restMs: 15 * 60_000 }],
])

/** The providers that should not be asked for now. One that is loaded again, as with a new key, starts afresh. */
export class Rests {
  private readonly resting = new WeakMap<WebSearchProvider, { until: number; code: string; reason: string }>()

  startIfLimited(provider: WebSearchProvider, error: unknown): void {
    if (!isWebError(error)) return
    const rest = RESTS.get(error.code)
    if (!rest) return
    const until = Date.now() + (error.retryAfterMs ?? rest.restMs)
    // Of searches that failed side by side, the longest wait holds.
    if (until > (this.resting.get(provider)?.until ?? 0))
      this.resting.set(provider, { until, code: error.code, reason: rest.reason })
  }

  whyResting(provider: WebSearchProvider): WebError | undefined {
    const rest = this.resting.get(provider)
    const retryAfterMs = (rest?.until ?? 0) - Date.now()
    if (!rest || retryAfterMs <= 0) return undefined
    return new WebError(
      `It was ${rest.reason}, and rests for another ${Math.ceil(retryAfterMs / 1000)} s.`,
      rest.code,
      { retryAfterMs },
    )
  }
}
