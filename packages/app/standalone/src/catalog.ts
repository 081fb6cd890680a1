import * as toolWeb from '@webseam/dsh-tool-web'
import web from '@webseam/dsh-web'
import * as http from '@webseam/dsh-web-fetch-http'

/** Every plugin by its config key. What a plain fetch does not need is imported on demand. */
export const catalog = {
  web: { load: async () => web },
  'tool-web': { load: async () => toolWeb },
  'web-fetch-http': { kind: 'fetch', id: 'http', load: async () => http },
} as const

export type PluginKey = keyof typeof catalog

export function isPluginKey(key: string): key is PluginKey {
  return Object.hasOwn(catalog, key)
}

export const pluginKeys = Object.keys(catalog).filter(isPluginKey)
