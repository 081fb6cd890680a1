import { WebError } from '@webseam/dsh-web'
// undici's index also loads fetch, WebSocket, caches and mocks, at three times the cost.
import Agent from 'undici/lib/dispatcher/agent.js'
import { onAbort, reasonOf } from './deadline.js'
import { ACCEPT_ENCODING } from './decompress.js'
import type { Dialer } from './dialer.js'
import { Exchange } from './exchange.js'
import { codeOf, cutShortError, proxyError, proxyRefusal, transportError } from './failure.js'
import type { BodyLimit, HttpRequest, HttpResponse } from './message.js'
import { USER_AGENT } from './user-agent.js'

/** Browsers take 256 KB. Node's 16 KB is less than some sites' cookies and security policies. */
const MAX_HEADER_BYTES = 256 * 1024
/** A model takes several seconds between two calls, and undici's default is 4 s. */
const KEEP_ALIVE_MS = 30_000
/** How a kept connection fails when the server has dropped it in the meantime. */
const STALE_CONNECTION = /^(?:UND_ERR_SOCKET|ECONNRESET|WEB_RESET|EPIPE)$/

/** The requests that wait for a connection to one origin, and what stops the dialling when none is left. */
interface Waiting {
  count: number
  dialling?: AbortController
}

/** Sends requests over kept connections, HTTP/2 where the server has it. */
export class ConnectionPool {
  readonly #dialer: Dialer
  readonly #agent: Agent
  readonly #waiting = new Map<string, Waiting>()

  constructor(dialer: Dialer) {
    this.#dialer = dialer
    this.#agent = new Agent({
      allowH2: true,
      maxHeaderSize: MAX_HEADER_BYTES,
      keepAliveTimeout: KEEP_ALIVE_MS,
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: ({ protocol, host }, done) => {
        const url = new URL(`${protocol}//${host}`)
        const waiting = this.#waiting.get(url.origin)
        const signal = waiting ? (waiting.dialling ??= new AbortController()).signal : AbortSignal.abort()
        dialer.connect(url, signal).then(
          (socket) => done(null, socket),
          (error: Error) => done(error, null),
        )
      },
    })
  }

  async request(url: URL, request: HttpRequest, mayRetry = true): Promise<HttpResponse> {
    const { method = 'GET', body, signal, maxBytes } = request
    if (signal?.aborted) throw reasonOf(signal)
    const forwarding = this.#dialer.forwarding(url)
    const limit: BodyLimit = (head, start) => {
      if (forwarding && head.status === 407) throw proxyError(forwarding.proxy, url, proxyRefusal(head.status))
      return typeof maxBytes === 'number' ? maxBytes : maxBytes(head, start)
    }
    const { origin } = url
    const exchange = new Exchange(limit, this.#wait(origin))
    const unsubscribe = signal && onAbort(signal, () => exchange.reject(reasonOf(signal)))
    const path = (forwarding ? origin : '') + url.pathname + url.search
    const headers = {
      'user-agent': USER_AGENT,
      'accept-encoding': ACCEPT_ENCODING,
      ...request.headers,
      ...forwarding?.headers,
    }
    try {
      this.#agent.dispatch({ origin, path, method, headers, body }, exchange)
      return await exchange.response
    } catch (error) {
      if (error instanceof WebError) throw error
      if (exchange.body) throw cutShortError(url, exchange.body.receivedBytes, error)
      if (mayRetry && method === 'GET' && STALE_CONNECTION.test(codeOf(error)))
        return await this.request(url, request, false)
      throw forwarding ? proxyError(forwarding.proxy, url, error) : transportError(url, error)
    } finally {
      unsubscribe?.()
    }
  }

  async close(): Promise<void> {
    for (const { dialling } of this.#waiting.values()) dialling?.abort()
    await this.#agent.destroy()
  }

  /** undici cannot cancel a connection that is still being made, so we do when its last request has gone. */
  #wait(origin: string): () => void {
    const waiting = this.#waiting.get(origin) ?? { count: 0 }
    this.#waiting.set(origin, waiting)
    waiting.count++
    return () => {
      if (--waiting.count > 0) return
      this.#waiting.delete(origin)
      waiting.dialling?.abort()
    }
  }
}
