import { WebError } from '@webseam/dsh-web'
import { Dialer, type DialerOptions } from './dialer.js'
import type { HttpRequest, HttpResponse } from './message.js'
import type { ConnectionPool } from './pool.js'
import { describeProxy } from './proxy.js'

export interface HttpClient {
  /** Follows no redirect, and gives any status as a response. Every failure is a `WebError`. */
  request(request: HttpRequest): Promise<HttpResponse>
  /** Fails the requests under way, and closes every connection. */
  close(): Promise<void>
  readonly dialer: Dialer
}

/**
 * A long-lived client. It loads undici with its first request.
 * @throws `WEB_INVALID_CONFIG` when `proxy` cannot be read.
 */
export function createHttpClient(options: DialerOptions = {}): HttpClient {
  describeProxy(options.proxy, {})
  const dialer = new Dialer(options)
  let pool: Promise<ConnectionPool> | undefined
  let closed = false
  const closedError = () =>
    new WebError('The provider was unloaded during the request. Send it again if it is still needed.', 'WEB_ABORTED')
  return {
    dialer,
    async request(request) {
      pool ??= import('./pool.js').then(({ ConnectionPool }) => new ConnectionPool(dialer))
      const connections = await pool
      if (closed) throw closedError()
      const url = typeof request.url === 'string' ? new URL(request.url) : request.url
      return connections.request(url, request).catch((error: unknown) => {
        throw closed ? closedError() : error
      })
    },
    async close() {
      closed = true
      await (await pool)?.close()
      dialer.close()
    },
  }
}
