// In the web profile, each preset decides on its own tools, out of reach of patches. See .agents/notes/harness-presets.md.
import * as toolWeb from '@webseam/dsh-tool-web'
import type { HostContext } from '@webseam/dsh-web'
import type { PluginHost } from '@webseam/standalone/plugins'

interface Tools {
  /** The tool that `agent` sees under this name or, without one, the global tool. */
  get(name: string, agent?: Agent): object | undefined
  restrict(filter: { deny: string[] }): () => void
}

interface Agent {
  readonly ctx: { get(name: 'tools'): Tools }
}

/** A running plugin. `entry` is the row that the loader made it from. */
interface Fiber {
  readonly ctx: PluginHost
  readonly entry?: { readonly fiber?: Fiber; readonly options: { readonly name: string } }
}

export interface HarnessContext extends HostContext, PluginHost {
  readonly tools: Tools
  /** Only inside `inject(['agents'], …)`. */
  readonly agents: { list(): Agent[]; get(id: string): Agent | undefined }
  inject(services: string[], callback: (ctx: HarnessContext) => void): unknown
  on(event: 'agent/created' | 'agent/disposed', listener: (payload: { agent: Agent }) => void): unknown
  on(event: 'agent-preset/selected', listener: (sessionId: string) => void): unknown
  on(
    event: 'internal/config',
    listener: (this: Fiber | null, config: unknown, next: () => unknown) => unknown,
    options: { global: true },
  ): unknown
}

/** Wherever the stock tools start, they register nothing and ours start in their scope. Call it before the seam is up. */
export function replaceStockTools(ctx: HarnessContext, config: Partial<toolWeb.ToolWebConfig>): void {
  function onConfig(this: Fiber | null, _config: unknown, next: () => unknown) {
    // Only the harness's Cordis binds `this`. Child plugins, ours included, inherit their parent's entry.
    if (this?.entry?.options.name !== '@deepseek-ai/dsh-tool-web' || this.entry.fiber?.ctx !== this.ctx) return next()
    this.ctx.plugin(toolWeb, config)
    return { search: false, fetch: false }
  }
  ctx.on('internal/config', onConfig, { global: true })
}

/** The global tools are for profiles without presets. A preset that has no web tools, such as `minimal`, gains none. */
export function hideGlobalTools(ctx: HarnessContext): void {
  const restrictions = new Map<Agent, () => void>()

  function release(agent: Agent): void {
    restrictions.get(agent)?.()
    restrictions.delete(agent)
  }

  function restrict(agent?: Agent): void {
    if (!agent) return
    release(agent)
    const deny = ['web_search', 'web_fetch'].filter((name) => {
      const seen = ctx.tools.get(name, agent)
      return seen !== undefined && seen === ctx.tools.get(name)
    })
    if (deny.length > 0) restrictions.set(agent, agent.ctx.get('tools').restrict({ deny }))
  }

  ctx.on('agent/created', ({ agent }) => restrict(agent))
  ctx.on('agent-preset/selected', (sessionId) => restrict(ctx.agents.get(sessionId)))
  ctx.on('agent/disposed', ({ agent }) => release(agent))
  ctx.effect(() => () => [...restrictions.keys()].forEach(release))
  ctx.agents.list().forEach(restrict)
}
