import { Config, type ToolWebConfig } from './config.js'
import { applyWebFetchTool } from './fetch.js'
import type { ToolWebContext } from './host.js'
import { applyWebSearchTool } from './search.js'

export const name = 'tool-web'
export const inject = ['tools', 'web']

export function apply(ctx: ToolWebContext, config?: Partial<ToolWebConfig>): void {
  const { search, fetch } = Config(config)
  if (search) applyWebSearchTool(ctx, config)
  if (fetch) applyWebFetchTool(ctx, config)
}

export { Config, type ToolWebConfig, WEB_SEARCH_MAX_RESULTS } from './config.js'
export { applyWebFetchTool, formatFetchOutput } from './fetch.js'
export type { WebFetchValue } from './output.js'
export type { ToolDefinition, ToolWebContext } from './host.js'
export { applyWebSearchTool, formatSearchOutput } from './search.js'
export { sourceLabel } from './sources.js'
