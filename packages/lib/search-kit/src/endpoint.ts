/**
 * The base URL with `path` appended and `parameters` set. The base keeps its own query.
 * People paste bases that already hold some of the path, so `…/v1` and `/v1/agent` give `…/v1/agent`.
 */
export function endpoint(base: URL, path: string, parameters: Readonly<Record<string, string | undefined>> = {}): URL {
  const url = new URL(base)
  const folder = url.pathname.replace(/\/+$/, '')
  let shared = path.length
  while (shared > 0 && !folder.endsWith(path.slice(0, shared))) shared = path.lastIndexOf('/', shared - 1)
  url.pathname = folder + path.slice(shared)
  for (const [name, value] of Object.entries(parameters)) if (value !== undefined) url.searchParams.set(name, value)
  return url
}
