import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Workers } from '@webseam/work'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder, start, succeed } from '../../../../test/support/command.ts'

const SCRIPT = new URL('./job.js', import.meta.url)

function pool() {
  const workers = new Workers()
  onTestFinished(() => workers.close())
  const run = (action: string, input = {}, options = {}): Promise<any> =>
    workers.run<any>(
      SCRIPT,
      { action, ...input },
      { signal: new AbortController().signal, subject: 'the file', ...options },
    )

  /** A job that never ends. `started` gives its worker's process id. */
  function spin(options = {}) {
    const pidFile = join(scratchFolder(), 'pid')
    const controller = new AbortController()
    const ended = run('spin', { pidFile }, { signal: controller.signal, ...options }).catch((error) => error)
    return { ended, abort: () => controller.abort(), started: () => pidIn(pidFile), pidFile }
  }
  return { workers, run, spin }
}

const pidIn = (file: string) => vi.waitUntil(() => existsSync(file) && Number(readFileSync(file)), 15_000)

/** An orphan that nobody has reaped yet counts as gone. */
async function gone(pid: number) {
  const isRunning = async () => /^\s*[^Z\s]/.test((await start('ps', ['-o', 'stat=', '-p', `${pid}`]).ended).stdout)
  await vi.waitUntil(async () => !(await isRunning()), 10_000)
}

const hostScript = (body: string) => `
  import { Workers } from '@webseam/work'
  const run = (input) => new Workers().run(new URL('${SCRIPT.href}'), input, { signal: new AbortController().signal, subject: 'it' })
  ${body}`
const HOST = { cwd: join(import.meta.dirname, '..') }

it('runs jobs in one warm process, and clones bytes both ways', async () => {
  const { run } = pool()
  const pid = await run('pid')
  expect(pid).not.toBe(process.pid)
  expect(await run('echo', { value: { bytes: new Uint8Array([1, 2]) } })).toEqual({ bytes: new Uint8Array([1, 2]) })
  await expect(run('refuse')).rejects.toMatchObject({ code: 'WEB_UNSUPPORTED_CONTENT_TYPE', message: 'It is locked.' })
  expect(await run('pid')).toBe(pid)
})

it('gives back a reply of many megabytes whole, and then the next', async () => {
  const { run } = pool()
  const value = { text: Array.from({ length: 400_000 }, (_, n) => `第${n}行`).join(), bytes: Buffer.alloc(3e6, 'abc') }
  const { text, bytes } = await run('echo', { value })
  expect(text === value.text && value.bytes.equals(bytes)).toBe(true)
  expect(await run('echo', { value: 1 })).toBe(1)
})

describe('a job past a limit', () => {
  it.each(['heap', 'buffers', 'wasm'])('that fills %s is refused, and the next one works', async (action) => {
    const { run } = pool()
    await expect(run(action, {}, { advice: 'Ask for less.' })).rejects.toMatchObject({
      code: 'WEB_FETCH_TOO_LARGE',
      message: expect.stringMatching(/^Reading the file was stopped at the limit of .* Ask for less\.$/),
    })
    expect(await run('echo', { value: 1 })).toBe(1)
  })

  it('that never ends is killed', async () => {
    const job = pool().spin()
    const pid = await job.started()
    expect(await job.ended).toMatchObject({ code: 'WEB_FETCH_TOO_LARGE', message: expect.stringContaining('9 s') })
    await gone(pid)
  })

  it('names memory when buffers fill it, and leaves the host as it was', async () => {
    const before = process.memoryUsage.rss()
    await expect(pool().run('buffers')).rejects.toThrow('640 MB of memory')
    expect(process.memoryUsage.rss() - before).toBeLessThan(50e6)
  })
})

it.each([
  ['exit', 'status 3'],
  ['crash', 'SIGKILL'],
  ['recurse', 'call stack'],
  ['uncloneable', 'its worker ended'],
])('reports a worker that fails by %s as our error, and goes on', async (action, cause) => {
  const { run } = pool()
  await expect(run(action)).rejects.toMatchObject({
    code: 'WEB_PROVIDER_ERROR',
    message: expect.stringContaining(cause),
  })
  expect(await run('echo', { value: 1 })).toBe(1)
})

it('replaces a worker that stays large, or that died while idle', async () => {
  const { run } = pool()
  await gone(await run('keep'))
  const pid = await run('pid')
  process.kill(pid, 'SIGKILL')
  await gone(pid)
  expect(await run('pid')).not.toBe(pid)
})

describe('the queue', () => {
  it('reads a job that waited behind others as soon as they are aborted', async () => {
    const { run, spin } = pool()
    const long = [spin({ isHeavy: true }), spin({ isHeavy: true }), spin({ isHeavy: true })]
    const small = run('echo', { value: 'read' }, { isHeavy: true })
    const pid = await long[0].started()
    for (const { abort } of long) abort()
    expect(await small).toBe('read')
    for (const { ended } of long) expect(await ended).toMatchObject({ code: 'WEB_ABORTED' })
    expect(existsSync(long[2].pidFile)).toBe(false)
    await gone(pid)
  })

  it('keeps the warm worker for an ordinary job while four heavy ones run or wait', async () => {
    const { run, spin } = pool()
    const warm = await run('pid')
    const heavy = Array.from({ length: 4 }, () => spin({ isHeavy: true }))
    await heavy[0].started()
    expect(await run('pid')).toBe(warm)
  })

  it('lets an ordinary job pass others that turn out slow', async () => {
    const { run, spin } = pool()
    const slow = [spin(), spin()]
    expect(await Promise.race([run('echo', { value: 'first' }), ...slow.map(({ ended }) => ended)])).toBe('first')
  })
})

it("cancels only its own jobs on closing, and the last user's close ends the workers", async () => {
  const [one, other] = [pool(), pool()]
  const job = one.spin({ isHeavy: true })
  const pid = await other.run('pid')
  await one.workers.close()
  expect(await job.ended).toMatchObject({ code: 'WEB_ABORTED' })
  await expect(one.run('pid')).rejects.toMatchObject({ code: 'WEB_ABORTED' })
  expect(await other.run('pid')).toBe(pid)
  await other.workers.close()
  await gone(pid)
})

describe('a host', () => {
  it.each([
    [['--input-type=module'], {}],
    [[], { NODE_OPTIONS: '--input-type=module' }],
  ])('started with %j %j runs a job, and exits without closing', async (flags, env) => {
    const script = hostScript(`console.log(await run({ action: 'pid' }))`)
    await gone(Number(await succeed(process.execPath, [...flags, '--eval', script], { ...HOST, env })))
  })

  it('that is killed takes a busy worker with it', async () => {
    const pidFile = join(scratchFolder(), 'pid')
    const script = hostScript(`await run(${JSON.stringify({ action: 'spin', pidFile })})`)
    const { child } = start(process.execPath, ['--input-type=module', '--eval', script], HOST)
    const pid = await pidIn(pidFile)
    child.kill('SIGKILL')
    await gone(pid)
  })

  it('that may start no process gets our error', async () => {
    const script = hostScript(`console.log(await run({ action: 'pid' }).catch((error) => error.code))`)
    const flags = ['--permission', '--allow-fs-read=*', '--input-type=module', '--eval', script]
    expect(await succeed(process.execPath, flags, HOST)).toBe('WEB_PROVIDER_ERROR\n')
  })
})
