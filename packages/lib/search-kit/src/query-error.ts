import { WebError } from '@webseam/dsh-web'

/** For a query that was not sent. The message says what to send instead. */
export function invalidQuery(message: string): WebError {
  return new WebError(message, 'WEB_INVALID_ARGUMENTS')
}
