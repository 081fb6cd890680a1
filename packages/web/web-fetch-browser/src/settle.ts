import { setTimeout as sleep } from 'node:timers/promises'

export interface Activity {
  readonly textLength: number
  /** The strongest reason to expect more. */
  readonly awaits: 'document' | 'request' | 'timer' | 'nothing'
}

/** A timer that is further off than this is housekeeping, not content on its way. */
export const TIMER_HORIZON_MS = 5000

const POLL_MS = 50
/** With less text, a page shows no more than a menu or "Loading". */
const BARE_TEXT_LENGTH = 200
/** How long the text must stand still. Polling and analytics never stop, so each reason to wait runs out. */
const PATIENCE_MS: Record<Activity['awaits'], { bare: number; filled: number }> = {
  document: { bare: Infinity, filled: Infinity },
  request: { bare: 15_000, filled: 5000 },
  timer: { bare: TIMER_HORIZON_MS + 500, filled: 3000 },
  nothing: { bare: 300, filled: 150 },
}
/** Text that keeps changing, as in a ticker, is taken as it is after this long. */
const RESTLESS_MS = 10_000

/** Resolves when the page's text has settled, or at `latest` (a `performance.now()`), with the last thing observed. */
export async function settle(observe: () => Promise<Activity>, latest: number, signal: AbortSignal): Promise<Activity> {
  let previous: Activity | undefined
  let changedAt = 0
  let busyAt = 0
  let firstTextAt: number | undefined
  for (;;) {
    const activity = await observe()
    const { textLength, awaits } = activity
    const now = performance.now()
    const hasChanged = textLength !== previous?.textLength || previous.awaits === 'document'
    if (hasChanged) changedAt = now
    // An answer that has just come in needs a moment to be shown.
    if (hasChanged || previous?.awaits !== 'nothing') busyAt = now
    if (textLength > 0) firstTextAt ??= now
    const stillFor = now - (awaits === 'nothing' ? busyAt : changedAt)
    const isRestless =
      hasChanged && awaits !== 'document' && awaits !== 'request' && now - (firstTextAt ?? now) > RESTLESS_MS
    if (
      stillFor >= PATIENCE_MS[awaits][textLength < BARE_TEXT_LENGTH ? 'bare' : 'filled'] ||
      isRestless ||
      now >= latest
    )
      return activity
    previous = activity
    await sleep(POLL_MS, undefined, { signal })
  }
}
