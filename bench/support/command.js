import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'

export const commandPath = fileURLToPath(new URL('../../packages/app/cli/dist/bin.cjs', import.meta.url))

const PARAGRAPH = '<p>Let the kettle stand for <b>three</b> minutes, then <a href="/pour">pour</a> over the leaves.</p>'

/** About 2 KB. */
export const SMALL_PAGE = `<!doctype html><title>Tea</title><nav><a href="/">Home</a></nav><main><h1>Tea</h1>${PARAGRAPH.repeat(20)}</main>`

/** Serves each page on loopback, and gives their URLs. */
export async function servePages(pages) {
  const bodies = pages.map((html) => Buffer.from(html))
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(bodies[url.slice(1)]),
  )
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return pages.map((_, index) => `http://127.0.0.1:${server.address().port}/${index}`)
}
