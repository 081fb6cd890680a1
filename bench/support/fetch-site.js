// The loopback site that the fetch provider's benchmarks call. Run it in a child, so that its CPU is not counted.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { drawn, makePdf } from '../../packages/web/web-fetch-http/test/support/pdf.js'

const page = (bytes) => Buffer.alloc(bytes, '<p>Let the kettle stand for <b>three</b> minutes.</p>\n')
const pdf = (pages) => {
  const lines = Array.from({ length: 45 }, (_, line) => [
    50,
    750 - 14 * line,
    `Line ${line} of a page about the kettle and the leaves.`,
  ])
  return makePdf(Array(pages).fill(drawn(lines)))
}
const send =
  (body, type = 'text/html; charset=utf-8', headers = {}) =>
  (response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body)
const gzipped = (body) => send(gzipSync(body), undefined, { 'content-encoding': 'gzip' })
const redirect = (location) => (response) => response.writeHead(302, { location }).end()

/** Resolves to the site's origin. */
export async function serveSite() {
  const block = page(65_536)
  const routes = {
    '/1kb': send(page(1000)),
    '/100kb': send(page(100_000)),
    '/5mb-gbk': send(Buffer.alloc(5_000_000, Buffer.from('d6d0cec461', 'hex')), 'text/html; charset=gbk'),
    '/gzip': gzipped(page(20_000)),
    '/redirect': redirect('/1kb'),
    '/30.pdf': send(pdf(30), 'application/pdf'),
    '/300.pdf': send(pdf(300), 'application/pdf'),
    '/app': send(
      '<div id="root"></div><script>fetch("/1kb").then(async (r) => (root.innerHTML = await r.text()))</script>',
    ),
    '/loop': redirect('/loop'),
    '/bomb': gzipped(Buffer.alloc(50_000_000, 'a')),
    '/silent': () => {},
    '/reset': (response) => response.write('half', () => response.socket?.resetAndDestroy()),
    '/cut': (response) => response.writeHead(200, { 'content-length': 99 }).write('half', () => response.socket?.end()),
    '/endless': (response) => response.on('drain', () => response.write(block)).write(block),
    '/drip': (response) => {
      const drip = setInterval(() => response.write('.'), 50)
      response.on('close', () => clearInterval(drip))
    },
  }
  const server = createServer(({ url }, response) => (routes[url] ?? send(''))(response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}
