import { WebRuntime } from './runtime.js'

export type {} from './cordis.js'
export { abortError, isWebError, toWebError, WebError, type WebErrorOptions } from './error.js'
export { adoptHostErrors, hasMethod, type HostContext } from './host.js'
export { capSources, type WebContext, WebRuntime, type WebRuntimeConfig } from './runtime.js'
export { type ProviderSelection, resolveProvider } from './selection.js'
export * from './types.js'
export default WebRuntime
