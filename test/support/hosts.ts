import { Context as HarnessContext } from '@deepseek-ai/cordis'
import systemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as timeoutPolicy from '@deepseek-ai/dsh-tool-call-timeout-policy'
import tools from '@deepseek-ai/dsh-tools'
import { Context as PublicContext } from 'cordis'
import { onTestFinished } from 'vitest'

/** Both Cordis lines that one build must load under; use with `describe.each`. */
export const cordises = [
  { cordis: 'cordis', Context: PublicContext },
  { cordis: '@deepseek-ai/cordis', Context: HarnessContext },
]

/** An empty root context that is disposed with the current test. */
export function bareHost(Context: any = PublicContext) {
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())
  return ctx
}

/** DeepSeek Harness's real tool runtime, without a model. */
export async function toolHost(Context: any = HarnessContext) {
  const ctx = bareHost(Context)
  for (const plugin of [systemPrompt, tools, timeoutPolicy]) await ctx.plugin(plugin)
  let calls = 0
  const call = (name: string, args: unknown, signal = new AbortController().signal) =>
    ctx.tools.execute({ callId: `call-${++calls}`, name, arguments: args, signal })
  return { ctx, call }
}
