import { createWebSearchTool, registerTool, type ToolScope, type ToolWebConfig } from '@webseam/dsh-tool-web'
import type { WebContext } from '@webseam/dsh-web'

interface Agent {
  readonly id: string
  readonly ctx: ToolScope & { get(name: 'tools'): Tools }
}

interface Tools {
  /** The tool that `agent` sees under this name or, without one, the global tool. */
  get(name: string, agent?: Agent): object | undefined
  restrict(filter: { deny: string[] }): () => void
}

interface HarnessContext extends WebContext {
  readonly tools: Tools
  readonly agents: { list(): Agent[]; get(id: string): Agent | undefined }
  on(event: 'agent/created' | 'agent/disposed', listener: (payload: { agent: Agent }) => void): unknown
  on(event: 'agent-preset/selected', listener: (sessionId: string) => void): unknown
}

export const name = 'webseam-presets'
export const inject = ['tools', 'web', 'agents']

/**
 * In the web profile each preset mounts the stock `web_search` in a scope that no patch reaches, or has no web tools
 * on purpose. Ours are global, so each agent is fitted to its preset. See .agents/notes/harness-presets.md.
 */
export function apply(ctx: HarnessContext, config: Partial<ToolWebConfig>): void {
  const search = createWebSearchTool(ctx.web, config)
  const fittings = new Map<Agent, (() => void) | undefined>()

  function fitting(agent: Agent): (() => void) | undefined {
    const ours = ctx.tools.get('web_search')
    const seen = ctx.tools.get('web_search', agent)
    const hide = (...names: string[]) => agent.ctx.get('tools').restrict({ deny: names })
    // The preset has no web tool of its own.
    if (seen === ours) return hide(...['web_search', 'web_fetch'].filter((tool) => ctx.tools.get(tool)))
    // A subagent's filter hides it, and an agent's own tools would escape that filter.
    if (seen === undefined) return undefined
    return ours ? registerTool(agent.ctx, search) : hide('web_search')
  }

  function release(agent: Agent): void {
    fittings.get(agent)?.()
    fittings.delete(agent)
  }

  function fit(agent?: Agent): void {
    if (!agent || !ctx.get('agentPresets')) return
    release(agent)
    fittings.set(agent, fitting(agent))
  }

  ctx.on('agent/created', ({ agent }) => fit(agent))
  ctx.on('agent-preset/selected', (sessionId) => fit(ctx.agents.get(sessionId)))
  ctx.on('agent/disposed', ({ agent }) => release(agent))
  ctx.effect(() => () => [...fittings.keys()].forEach(release))
  ctx.agents.list().forEach(fit)
}
