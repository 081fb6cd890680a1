// pnpm bench [corpus folder] [--only section]...
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

const sections = readdirSync(new URL('sections', import.meta.url)).map((file) => file.replace(/\.js$/, ''))
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
})
const corpus = positionals[0] && resolve(process.env.INIT_CWD ?? '.', positionals[0])
const chosen = values.only?.flatMap((names) => names.split(',')) ?? sections

const unknown = chosen.find((name) => !sections.includes(name))
if (unknown) refuse(`There is no section "${unknown}". The sections are ${sections.join(', ')}.`)
if (corpus && !existsSync(corpus)) refuse(`There is no corpus folder at ${corpus}.`)
if (!corpus) console.error('No corpus folder was given, so the rows that need real pages are left out.')

// No section may reach a proxy or a vendor.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$|_API_KEY$|^DSH_/i.test(name)))

const rows = []
for (const name of chosen) {
  console.error(`Measuring ${name}…`)
  const child = fork(new URL('support/run-section.js', import.meta.url), corpus ? [name, corpus] : [name], {
    env,
    execArgv: ['--expose-gc'],
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  child.on('message', (measured) => rows.push(measured))
  const [status] = await once(child, 'close')
  if (status !== 0) {
    rows.push({ measure: `section ${name}`, value: 'failed' })
    process.exitCode = 1
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`)
console.log('| Measure | Result | Target |\n| --- | --- | --- |')
for (const { measure, value, target = '', met } of rows.flat()) {
  console.log(`| ${measure} | ${value} | ${target}${met === false ? ' (missed)' : ''} |`)
}

function refuse(message) {
  console.error(message)
  process.exit(2)
}
