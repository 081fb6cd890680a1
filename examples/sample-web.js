// A small site and a stand-in for a SearXNG server, on loopback, so that the examples need no key and no internet.
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'

const folder = new URL('site/', import.meta.url)
const pages = new Map(readdirSync(folder).map((file) => [`/${file}`, readFileSync(new URL(file, folder), 'utf8')]))

export async function startSampleWeb() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin)
    if (pathname === '/search') {
      const results = search(searchParams.get('q') ?? '', origin)
      return response.setHeader('content-type', 'application/json').end(JSON.stringify({ results }))
    }
    response.writeHead(pages.has(pathname) ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
    response.end(pages.get(pathname) ?? '<h1>No such page</h1>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  return { origin, close: () => server.close().closeAllConnections() }
}

/** The pages that hold any of the words, those with the most first. */
function search(query, origin) {
  const words = query.toLowerCase().split(/\s+/)
  return [...pages]
    .map(([path, html]) => ({
      url: origin + path,
      title: /<title>(.*?)</.exec(html)[1],
      content: /name="description" content="(.*?)"/.exec(html)[1],
      score: words.filter((word) => html.toLowerCase().includes(word)).length,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
}
