import { abortError, type HostContext, toWebError, WebError } from '@webseam/dsh-web'

/** The part of DeepSeek Harness's tool contract that a call needs. */
export interface ToolDefinition {
  readonly name: string
  readonly description: string
  readonly parameters: Record<string, unknown>
  readonly timeoutMs?: number
  execute(args: unknown, exec: { name: string; callId: string; signal: AbortSignal }): Promise<unknown>
  readonly output: { render(args: unknown, value: unknown): readonly { text: string }[] }
}

export interface WebToolResult {
  /** What the model should read. */
  readonly text: string
  /** The same result as JSON data. */
  readonly value: unknown
}

export interface WebTool {
  readonly name: string
  readonly description: string
  /** JSON Schema, as model APIs take it. */
  readonly parameters: Record<string, unknown>
  /**
   * Checks `args` itself, so pass on whatever the model sent. Rejects with a `WebError`.
   * @example const { text } = await tool.call({ url: 'https://example.com' })
   */
  readonly call: (args: unknown, signal?: AbortSignal) => Promise<WebToolResult>
}

interface ServiceContext extends HostContext {
  provide(name: string, value: unknown): unknown
}

/** `ctx.tools` for a Cordis host that has none: a registry whose calls end at their tool's `timeoutMs`. */
export class ToolRuntime {
  private readonly ctx: ServiceContext
  private readonly tools = new Map<string, WebTool>()

  constructor(ctx: ServiceContext) {
    this.ctx = ctx
    // With this marker Cordis swaps `this.ctx` for the caller's context, so a registration ends with the caller.
    Object.defineProperty(this, Symbol.for('cordis.tracker'), { value: { associate: 'tools', property: 'ctx' } })
    ctx.provide('tools', this)
  }

  /** Returns a disposer, which also cancels the tool's running calls. It runs when the calling plugin ends. */
  register(definition: ToolDefinition): () => void {
    const { tools } = this
    const { name, description, parameters } = definition
    if (tools.has(name)) throw new Error(`A tool named "${name}" is already registered. Load its plugin only once.`)
    const running = new Set<AbortController>()
    let removed = false

    async function call(args: unknown, signal?: AbortSignal) {
      if (removed) throw new WebError(`${name} was disposed. Create the tools again to use it.`, 'WEB_ABORTED')
      if (signal?.aborted) throw abortError(signal)
      const controller = new AbortController()
      const cancel = () => controller.abort(signal?.reason)
      signal?.addEventListener('abort', cancel)
      running.add(controller)
      try {
        return await execute(definition, args, controller)
      } finally {
        running.delete(controller)
        signal?.removeEventListener('abort', cancel)
      }
    }

    const dispose = this.ctx.effect(() => {
      tools.set(name, { name, description, parameters, call })
      return () => {
        removed = true
        tools.delete(name)
        for (const controller of running) controller.abort()
      }
    })
    return () => void dispose()
  }

  list(): WebTool[] {
    return [...this.tools.values()]
  }
}

let calls = 0

/** Settles on time even when the tool ignores its signal. */
async function execute(tool: ToolDefinition, args: unknown, controller: AbortController): Promise<WebToolResult> {
  const { name, timeoutMs } = tool
  const { signal } = controller
  let timer: NodeJS.Timeout | undefined
  const interrupted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(abortError(signal)))
    if (timeoutMs === undefined) return
    timer = setTimeout(() => {
      const message = `${name} did not finish within ${timeoutMs} ms. Try again, or ask the user to raise its timeout.`
      reject(new WebError(message, 'TOOL_TIMEOUT'))
      controller.abort()
    }, timeoutMs)
  })
  try {
    const value = await Promise.race([tool.execute(args, { name, callId: `call-${++calls}`, signal }), interrupted])
    const blocks = tool.output.render(args, value)
    return { text: blocks.map(({ text }) => text).join('\n'), value }
  } catch (error) {
    throw toWebError(error, name, signal)
  } finally {
    clearTimeout(timer)
  }
}
