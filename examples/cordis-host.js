// A Cordis composition to copy: the seam, one provider of each kind, and the tools.
import * as toolWeb from '@webseam/dsh-tool-web'
import web from '@webseam/dsh-web'
import * as http from '@webseam/dsh-web-fetch-http'
import * as searxng from '@webseam/dsh-web-search-searxng'
import { ToolRuntime } from '@webseam/standalone'
import { Context } from 'cordis'
import { startSampleWeb } from './sample-web.js'

const sample = await startSampleWeb()
const ctx = new Context()

// Leave this one out if your host has a `tools` service, as DeepSeek Harness does.
await ctx.plugin(ToolRuntime)
await ctx.plugin(web, { searchProvider: 'searxng', fetchProvider: 'http' })
// `proxy` and `allowPrivate` are here only because the sample is on loopback.
await ctx.plugin(searxng, { baseURL: sample.origin, proxy: 'none' })
await ctx.plugin(http, { allowPrivate: ['127.0.0.1'], proxy: 'none' })
await ctx.plugin(toolWeb)

// Your own code calls the seam…
const { sources } = await ctx.web.search({ query: 'storing leaves in a tin', maxResults: 1 })
console.log(sources)

// …and a model calls the tools.
const webFetch = ctx.tools.list().find(({ name }) => name === 'web_fetch')
console.log((await webFetch.call({ url: sources[0].url })).text)

await ctx.fiber.dispose()
sample.close()
