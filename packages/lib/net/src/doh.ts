import packet from 'dns-packet'
import { LRUCache } from 'lru-cache'
import type { HttpClient } from './client.js'

const TIMEOUT_MS = 5000
const VERDICT_TTL_MS = 5 * 60_000
const MAX_MESSAGE_BYTES = 65_535
const RCODE_MASK = 0xf
/** NOERROR and NXDOMAIN. Any other code is the resolver's failure, not an answer. */
const ANSWERING_RCODES = new Set([0, 3])

/** Resolves names over DNS-over-HTTPS (RFC 8484). Answers are cached, failures are not, and concurrent calls share a query. */
export function dohResolver(
  endpoints: readonly URL[],
  client: HttpClient,
): (host: string) => Promise<readonly string[]> {
  const cache = new LRUCache<string, readonly string[]>({
    max: 1000,
    ttl: VERDICT_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (host) => race(host),
  })

  async function race(host: string): Promise<string[]> {
    const controller = new AbortController()
    const timer = setTimeout(() => controller.abort(), TIMEOUT_MS)
    const ask = async (endpoint: URL) =>
      (
        await Promise.all(
          (['A', 'AAAA'] as const).map((type) => query(endpoint, { type, name: host }, controller.signal)),
        )
      ).flat()
    try {
      return await Promise.any(endpoints.map(ask))
    } finally {
      clearTimeout(timer)
      controller.abort()
    }
  }

  async function query(endpoint: URL, question: packet.Question, signal: AbortSignal): Promise<string[]> {
    const url = new URL(endpoint)
    const message = packet.encode({ type: 'query', flags: packet.RECURSION_DESIRED, questions: [question] })
    url.searchParams.set('dns', message.toString('base64url'))
    const headers = { accept: 'application/dns-message' }
    const { status, body } = await client.request({ url, headers, signal, maxBytes: MAX_MESSAGE_BYTES })
    if (status !== 200) throw new Error(`${url.host} answered HTTP ${status}`)
    const { type, flags = 0, answers = [] } = packet.decode(body)
    if (type !== 'response' || !ANSWERING_RCODES.has(flags & RCODE_MASK))
      throw new Error(`${url.host} failed to resolve`)
    return answers.flatMap((answer) => (answer.type === 'A' || answer.type === 'AAAA' ? [answer.data] : []))
  }

  return (host) => cache.forceFetch(host)
}
