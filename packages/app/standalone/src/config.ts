import { WebError } from '@webseam/dsh-web'
import { catalog, isPluginKey, type PluginKey, pluginKeys } from './catalog.js'

type ConfigOf<Key extends PluginKey> = Parameters<Awaited<ReturnType<(typeof catalog)[Key]['load']>>['Config']>[0]

/**
 * One key per plugin, holding that plugin's config. Each package's README describes its own.
 * @example { web: { searchProvider: 'exa' }, 'web-fetch-http': { allowPrivate: ['wiki.internal'] } }
 */
export type WebToolsConfig = { readonly [Key in PluginKey]?: Partial<NonNullable<ConfigOf<Key>>> }

/** What we read of a schemastery schema. */
interface SchemaShape {
  readonly dict?: Record<string, unknown>
  readonly list?: readonly SchemaShape[]
}

/**
 * Rejects with `WEB_INVALID_CONFIG` for an unknown key or an invalid value.
 * Cordis lets the first pass, and a misspelt `denyDomains` must not pass in silence.
 */
export async function checkConfig(config: unknown): Promise<WebToolsConfig> {
  assertSections(config)
  for (const key of pluginKeys) {
    const section = config[key]
    if (section != null) await checkSection(key, section)
  }
  return config
}

function assertSections(config: unknown): asserts config is WebToolsConfig {
  if (!isObject(config)) throw invalid('The config must be an object with one key per plugin, such as { "web": {} }.')
  for (const [key, section] of Object.entries(config)) {
    if (!isPluginKey(key)) {
      throw invalid(
        `The config has an unknown key "${key}". Put each setting under its plugin: ${pluginKeys.join(', ')}.`,
      )
    }
    if (section != null && !isObject(section)) {
      throw invalid(`The config's "${key}" must be an object of settings. Write it as "${key}": { … }.`)
    }
  }
}

async function checkSection(key: PluginKey, section: object): Promise<void> {
  const { Config } = await catalog[key].load()
  const known = keysOf(Config)
  const unknown = Object.keys(section).find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw invalid(`The config's "${key}" has an unknown key "${unknown}". Its keys are ${known.join(', ')}.`)
  }
  try {
    Reflect.apply(Config, undefined, [section])
  } catch (error) {
    const problem = error instanceof Error ? error.message.replace(/^\$\./, '') : String(error)
    // The schema quotes the value, and these may hold a secret.
    const shown = problem.replace(/^((?:apiKey|proxy|baseURL)\b.*?) but got .*/s, '$1')
    throw invalid(`The config's "${key}" has an invalid value: ${shown}. Correct it, or remove it to get the default.`)
  }
}

function keysOf({ dict = {}, list = [] }: SchemaShape): string[] {
  return [...Object.keys(dict), ...list.flatMap(keysOf)]
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function invalid(message: string): WebError {
  return new WebError(message, 'WEB_INVALID_CONFIG')
}
