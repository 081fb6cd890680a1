import type { HttpHead } from '@webseam/net'

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308])

/** A redirect's `Location`. Raw bytes in it, be they UTF-8 or GBK, are escaped one by one, so the server gets them back. */
export function locationOf({ status, headers }: HttpHead): string | undefined {
  if (!REDIRECT_STATUSES.has(status)) return undefined
  return (
    headers.location?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`) ||
    undefined
  )
}
