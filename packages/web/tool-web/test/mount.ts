import * as toolWeb from '@webseam/dsh-tool-web'
import web from '@webseam/dsh-web'
import { toolHost } from '../../../../test/support/hosts.js'

export const textOf = (result: any): string => result.content.map((block: any) => block.text).join('')

/** The plugin in the real tool runtime, over providers that the test supplies. */
export async function mount({ Context, config, search, fetch }: any = {}) {
  const { ctx, call } = await toolHost(Context)
  await ctx.plugin(web)
  if (search) ctx.web.registerSearchProvider({ id: 'stand-in', available: () => true, search })
  if (fetch) ctx.web.registerFetchProvider({ id: 'stand-in', available: () => true, fetch })
  const plugin = await ctx.plugin(toolWeb, config)
  return { ctx, call, plugin }
}
