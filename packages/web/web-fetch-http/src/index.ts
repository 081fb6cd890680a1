import { adoptHostErrors, type WebContext } from '@webseam/dsh-web'
import type { HttpFetchConfig } from './config.js'
import { HttpFetchProvider } from './provider.js'

export { Config, type HttpFetchConfig } from './config.js'
export { classifyContentType } from './content-type.js'
export { isSameOrigin, type RedirectPolicy, validateFetchUrl } from './policy.js'
export { HttpFetchProvider, LOCAL_FETCH_PROVIDER_ID } from './provider.js'

export const name = 'web-fetch-http'
export const inject = ['web']

export function apply(ctx: WebContext, config?: Partial<HttpFetchConfig>): void {
  adoptHostErrors(ctx)
  const provider = new HttpFetchProvider(config)
  ctx.effect(() => () => provider.close())
  ctx.web.registerFetchProvider(provider)
}
