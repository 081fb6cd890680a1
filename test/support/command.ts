import { spawn, type SpawnOptions } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const commandPath = join(root, 'packages/app/cli/dist/bin.cjs')

/** Starts a program whose environment holds only `PATH` and `env`, so that no key or proxy reaches it. */
export function start(program: string, args: string[], { env, ...options }: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, env: { PATH: process.env.PATH, ...env } })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text) => (output[name] += text))
  }
  const ended = new Promise<typeof output & { status: number | null }>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ status, ...output }))
  })
  return { child, output, ended }
}

/** Resolves to the program's stdout, or fails with all that it printed. */
export async function succeed(program: string, args: string[], options?: SpawnOptions) {
  const { status, stdout, stderr } = await start(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options }).ended
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${status}:\n${stdout}\n${stderr}`)
  return stdout
}

/** Starts the built command. It ends with the current test at the latest. */
export function startWebseam(args: string[], options?: SpawnOptions) {
  const started = start(process.execPath, [commandPath, ...args], options)
  onTestFinished(() => void started.child.kill())
  return started
}

export const webseam = (args: string[], options?: SpawnOptions) => startWebseam(args, options).ended

/** A folder outside the checkout. `whenDone` is the hook that removes it. */
export function scratchFolder(whenDone: (remove: () => void) => void = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'webseam-')))
  whenDone(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Saves a config, or the given bytes, and returns the file's path. */
export function configFile(config: object | string) {
  const path = join(scratchFolder(), 'config.json')
  writeFileSync(path, typeof config === 'string' || Buffer.isBuffer(config) ? config : JSON.stringify(config))
  return path
}
