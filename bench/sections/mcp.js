// How long a caller waits for `web_fetch` through `webseam mcp` and the official client, against the same call in process.
// The ways take turns on each page. After a warm-up, a page counts with its median time.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { commandPath, servePages, SMALL_PAGE } from '../support/command.js'
import { pagesWithScripts } from '../support/corpus.js'
import { atMost, median } from '../support/measure.js'
import { importBuilt } from '../support/project.js'

const SERVER = [commandPath, 'mcp', '--allow-private', '127.0.0.1']

export default async function mcp({ corpus }) {
  const { createWebTools } = await importBuilt('app/standalone')
  const { tools, dispose } = await createWebTools({ 'web-fetch-http': { allowPrivate: ['127.0.0.1'] } })
  const tool = tools.find(({ name }) => name === 'web_fetch')
  const httpServer = spawn(process.execPath, [...SERVER, '--http', '0'])
  const [endpoint] = /http:\S+/.exec(await once(httpServer.stderr, 'data'))
  const clients = [
    await connect(new StdioClientTransport({ command: process.execPath, args: SERVER })),
    await connect(new StreamableHTTPClientTransport(new URL(endpoint))),
  ]
  const ways = [(url) => tool.call({ url }), ...clients.map((client) => (url) => fetchThrough(client, url))]

  async function rows(label, pages, rounds) {
    const [inProcess, stdio, http] = await totalMs(ways, await servePages(pages), rounds)
    return [
      atMost(`a call through MCP over stdio, against in process: ${label}`, stdio / inProcess, 1.5),
      atMost(`a call through MCP over HTTP, against in process: ${label}`, http / inProcess, 1.5),
    ]
  }

  try {
    const realPages = corpus ? pagesWithScripts(corpus, 64).map(({ html }) => html) : []
    return [
      ...(corpus ? await rows('real pages', realPages, 5) : []),
      ...(await rows('a 2 KB page', [SMALL_PAGE], 300)),
    ]
  } finally {
    await Promise.all([dispose(), ...clients.map((client) => client.close())])
    httpServer.kill()
  }
}

async function connect(transport) {
  const client = new Client({ name: 'bench', version: '1' })
  await client.connect(transport)
  return client
}

async function fetchThrough(client, url) {
  const { isError, content } = await client.callTool({ name: 'web_fetch', arguments: { url } })
  if (isError) throw new Error(content[0].text)
}

async function totalMs(ways, urls, rounds) {
  const times = ways.map(() => urls.map(() => []))
  const warmUp = Math.ceil(rounds / 2)
  for (let round = -warmUp; round < rounds; round++) {
    for (const [page, url] of urls.entries()) {
      for (const [way, call] of ways.entries()) {
        const start = performance.now()
        await call(url)
        if (round >= 0) times[way][page].push(performance.now() - start)
      }
    }
  }
  return times.map((pages) => pages.reduce((sum, each) => sum + median(each), 0))
}
