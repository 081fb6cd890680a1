// Runs one exported function of a module in a process of its own, for a clean heap and a peak memory of its own.
import { fork } from 'node:child_process'
import { fileURLToPath } from 'node:url'

/** Resolves to what `name(...args)` of the module at `moduleUrl` returns. The process lasts until `stop()`. */
export function startChild(moduleUrl, name, ...args) {
  const child = fork(new URL(import.meta.url), [JSON.stringify({ moduleUrl, name, args })], {
    execArgv: ['--expose-gc'],
  })
  return new Promise((resolve, reject) => {
    child.once('message', (result) => resolve({ result, stop: () => child.kill() }))
    child.once('exit', (status) => reject(new Error(`${name} ended with status ${status}`)))
  })
}

export async function inChild(moduleUrl, name, ...args) {
  const { result, stop } = await startChild(moduleUrl, name, ...args)
  stop()
  return result
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { moduleUrl, name, args } = JSON.parse(process.argv[2])
  process.once('disconnect', () => process.exit())
  void import(moduleUrl).then(async (module) => process.send(await module[name](...args)))
}
