import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'

/** Debian's `searx`, the ancestor of SearXNG. */
export const SEARX = '/usr/bin/searx-run'

/** Three pages, and one that echoes the query as the engine got it. The word "broken" makes SQLite overflow. */
const PAGES = `select * from (
  select 'https://example.org/a' as url, 'Alpha widget' as title, 'widget & gadget' as content
  union all select 'https://docs.example.org/b', '中文 widget', '第二条'
  union all select 'https://example.net/c', 'Gamma widget', 'Elsewhere'
  union all select 'https://example.com/echo', 'Echo', :query
) where :query != 'nothing' and abs(-9223372036854775807 - (:query = 'broken'))`

/** These replace searx's settings whole, so its only engine is the offline one. JSON is YAML. */
const settings = (port: number) => ({
  general: { instance_name: 'test' },
  search: { safe_search: 0, autocomplete: '', default_lang: '', ban_time_on_fail: 0, max_ban_time_on_fail: 0 },
  server: { port, bind_address: '127.0.0.1', secret_key: 'for-this-test', base_url: false, image_proxy: false },
  ui: {
    static_path: '/usr/share/python3-searx/static',
    templates_path: '/usr/share/python3-searx/templates',
    default_theme: 'oscar',
    default_locale: '',
  },
  outgoing: { request_timeout: 20 },
  engines: [
    {
      name: 'local',
      engine: 'sqlite',
      shortcut: 'l',
      database: ':memory:',
      result_template: 'default.html',
      query_str: PAGES,
    },
  ],
  locales: { en: 'English' },
  doi_resolvers: { none: 'http://127.0.0.1/' },
  default_doi_resolver: 'none',
})

export async function startSearx() {
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'searx-'))
  const file = join(folder, 'settings.yml')
  writeFileSync(file, JSON.stringify(settings(port)))
  const server = spawn(SEARX, { cwd: folder, env: { SEARX_SETTINGS_PATH: file }, stdio: ['ignore', 'ignore', 'pipe'] })
  const closed = once(server, 'close')
  let log = ''
  server.stderr.on('data', (chunk) => (log += chunk))
  const stop = async () => {
    server.kill()
    await closed
    rmSync(folder, { recursive: true })
  }
  const origin = `http://127.0.0.1:${port}`
  await vi
    .waitFor(() => fetch(`${origin}/robots.txt`), { timeout: 50_000, interval: 200 })
    .catch(async () => {
      await stop()
      throw new Error(`searx did not start:\n${log}`)
    })
  return { origin, stop }
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}
