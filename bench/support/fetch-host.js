import { Context } from '@deepseek-ai/cordis'
import { importBuilt } from './project.js'
import { startChild } from './tool-child.js'

export const startSite = () => startChild(new URL('fetch-site.js', import.meta.url).href, 'serveSite')

/** A context with these `[plugin, config]` pairs mounted. */
export async function mount(...plugins) {
  const ctx = new Context()
  for (const [plugin, config] of plugins) await ctx.plugin(plugin, config)
  return ctx
}

/** Our seam and `http` provider, guard on, as arguments for `mount`. */
export async function ourFetch(config, fetchProvider = 'http') {
  const [web, http] = await Promise.all(['web/web', 'web/web-fetch-http'].map(importBuilt))
  return [
    [web.default, { fetchProvider }],
    [http, { allowPrivate: ['127.0.0.1'], ...config }],
  ]
}

/** Makes `count` calls, `width` at a time. */
export async function inParallel(count, width, call) {
  let started = 0
  const lane = async () => {
    while (started < count) await call(started++)
  }
  await Promise.all(Array.from({ length: width }, lane))
}
