import { WebError } from '@webseam/dsh-web'
import { catalog, isPluginKey, type PluginKey, pluginKeys, type WebToolsConfig } from './catalog.js'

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
  const known = Object.keys(Config.dict ?? {})
  const unknown = Object.keys(section).find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw invalid(`The config's "${key}" has an unknown key "${unknown}". Its keys are ${known.join(', ')}.`)
  }
  try {
    Config(section)
  } catch (error) {
    const problem = error instanceof Error ? error.message.replace(/^\$\./, '') : String(error)
    // The schema quotes the value, and these may hold a secret.
    const shown = problem.replace(/^((?:apiKey|proxy|baseURL)\b.*?) but got .*/s, '$1')
    throw invalid(`The config's "${key}" has an invalid value: ${shown}. Correct it, or remove it to get the default.`)
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function invalid(message: string): WebError {
  return new WebError(message, 'WEB_INVALID_CONFIG')
}
