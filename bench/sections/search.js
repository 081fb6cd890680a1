// The cost of a search, beside DeepSeek's own provider. A stand-in in another process gives both the same ten results.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { Context } from '@deepseek-ai/cordis'
import systemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as timeoutPolicy from '@deepseek-ai/dsh-tool-call-timeout-policy'
import tools from '@deepseek-ai/dsh-tools'
import { atLeast, cpuMs, figure, median } from '../support/measure.js'
import { importBuilt } from '../support/project.js'
import { inChild, startChild } from '../support/tool-child.js'

/** Both sides are still being compiled for their first two or three thousand calls. */
const WARM_UP_CALLS = 3000
const BATCHES = 7
const CALLS = 400
const AT_ONCE = 4

const SENTENCES = [
  'A connection pool keeps sockets open between requests, so that later calls skip the handshake.',
  '连接池在请求之间保持连接，因此后续调用无需再次握手，延迟也随之降低。',
  'Set `keepAliveTimeout` below the server’s own limit & watch for resets under load.',
  'The defaults suit most services ... but a proxy may close idle connections sooner.',
]
const results = Array.from({ length: 10 }, (_, at) => ({
  url: `https://docs${at}.example.com/guides/connection-pools/${at}${at % 3 ? '' : '?lang=en'}`,
  title: `Connection pools, part ${at} | Example Docs`,
  snippet: [0, 1, 2].map((step) => SENTENCES[(at + step) % SENTENCES.length]).join(at % 2 ? '\n' : ' '),
  page_age: `2026-0${(at % 9) + 1}-15T16:00:00+00:00`,
}))

/** The stock provider takes its snippets from citations and ours from the results, so the answer has both. */
const ANSWER = JSON.stringify({
  stop_reason: 'end_turn',
  content: [
    { type: 'web_search_tool_result', content: results.map((result) => ({ type: 'web_search_result', ...result })) },
    { type: 'text', text: 'Found.', citations: results.map(({ url, snippet }) => ({ url, cited_text: snippet })) },
  ],
})

const SEARCH_ANSWER = JSON.stringify({
  results: results.map(({ page_age, ...result }) => ({ ...result, date: page_age })),
})

export async function serve() {
  const server = createServer((request, response) => {
    const answer = request.url === '/messages' ? ANSWER : SEARCH_ANSWER
    request.resume().on('end', () => response.setHeader('content-type', 'application/json').end(answer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** A provider that costs nothing, which leaves what the host spends on any search. */
const free = {
  inject: ['web'],
  apply(ctx) {
    const sources = results.map(({ page_age, ...source }) => ({ ...source, publishedAt: page_age }))
    const search = async () => ({ sources, truncated: false })
    ctx.web.registerSearchProvider({ id: 'free', available: () => true, search })
  },
}

/** The CPU milliseconds of one warm search. The stock provider has only the Messages route. */
export async function load(side, through, baseURL, api) {
  const loadPackage = (name) => (side === 'ours' ? importBuilt(`web/${name}`) : import(`@deepseek-ai/dsh-${name}`))
  const [web, provider, tool] = await Promise.all(['web', 'web-search-deepseek', 'tool-web'].map(loadPackage))
  const ctx = new Context()
  for (const plugin of [systemPrompt, tools, timeoutPolicy, web.default]) await ctx.plugin(plugin)
  await ctx.plugin(side === 'free' ? free : provider, { apiKey: 'sk-0123456789abcdef0123456789abcdef', baseURL, api })
  await ctx.plugin(tool, { fetch: false })

  let sent = 0
  async function search() {
    const query = `connection pool timeouts ${sent++}`
    const { signal } = new AbortController()
    if (through === 'seam') return ctx.web.search({ query, maxResults: 8 }, signal)
    const args = side === 'ours' ? { query } : { queries: [query] }
    const result = await ctx.tools.execute({ callId: query, name: 'web_search', arguments: args, signal })
    if (result.isError) throw new Error(result.error.message)
    return result.value
  }
  async function caller(last) {
    while (sent < last) {
      if (!(await search()).sources[7]?.snippet) throw new Error(`A search lost its sources (${side}).`)
    }
  }
  const run = (calls) =>
    Promise.all(
      Array(AT_ONCE)
        .fill(sent + calls)
        .map(caller),
    )
  await run(WARM_UP_CALLS)
  const batches = []
  while (batches.length < BATCHES) batches.push(await cpuMs(() => run(CALLS)))
  return median(batches) / CALLS
}

export default async function search() {
  const { result: origin, stop } = await startChild(import.meta.url, 'serve')
  const cost = (side, through, api = 'messages') => inChild(import.meta.url, 'load', side, through, origin, api)
  const seam = { ours: await cost('ours', 'seam'), stock: await cost('stock', 'seam') }
  const tool = {
    ours: await cost('ours', 'tool'),
    stock: await cost('stock', 'tool'),
    free: await cost('free', 'tool'),
  }
  const searchRoute = await cost('ours', 'seam', 'search')
  stop()
  const rate = "calls per CPU second, over the stock DeepSeek provider's"
  return [
    atLeast(`\`ctx.web.search\`: ${rate}`, seam.stock / seam.ours, 2),
    atLeast("the same on our default route, DeepSeek's Search API", seam.stock / searchRoute, 2),
    atLeast(`\`web_search\` in the tool runtime: ${rate}`, tool.stock / tool.ours, 2),
    figure('the same for the stock tool with a provider that costs nothing', tool.stock / tool.free),
    figure('`web_search` in the tool runtime: CPU a call', tool.ours, ' ms'),
  ]
}
