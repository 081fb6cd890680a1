import { createHttpClient, type HttpClient } from './client.js'
import { type GuardConfig, parseGuardConfig } from './guard-config.js'
import { Guard } from './guard.js'
import { systemWire, type Wire } from './wire.js'

export interface GuardedClient extends HttpClient {
  readonly guard: Guard
}

/** The client for URLs that a model chose. */
export function createGuardedClient(
  config: GuardConfig & { readonly proxy?: string },
  wire: Wire = systemWire,
): GuardedClient {
  const { dohResolvers, ...rules } = parseGuardConfig(config)
  const { proxy } = config
  // The resolvers are the operator's choice, so they may be private.
  const dohClient = createHttpClient({ proxy, wire })
  let doh: Promise<(host: string) => Promise<readonly string[]>> | undefined
  const guard = new Guard(rules, {
    local: (host) => wire.lookup(host),
    async public(host) {
      doh ??= import('./doh.js').then(({ dohResolver }) => dohResolver(dohResolvers, dohClient))
      return (await doh)(host)
    },
  })
  const client = createHttpClient({ proxy, guard, wire })
  return {
    ...client,
    guard,
    async close() {
      await Promise.all([client.close(), dohClient.close()])
    },
  }
}
