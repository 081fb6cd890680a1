// `pnpm start`: builds when the sources have changed, then runs the demo or, given arguments, the command.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { packages } from './packages.js'

const command = new URL('../packages/app/cli/dist/bin.cjs', import.meta.url)
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0

const inputs = packages.flatMap(({ folder }) => [
  `${folder}/package.json`,
  ...readdirSync(`${folder}/src`, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/src/${file}`),
])
const builtAt = Math.min(changedAt(command), ...packages.map(({ folder }) => changedAt(`${folder}/dist/index.js`)))

if ([...inputs, 'pnpm-lock.yaml', 'tsup.config.ts'].some((file) => changedAt(file) >= builtAt)) {
  console.error('Building…')
  // Stdin and stdout belong to the command: they may carry MCP.
  const { status } = spawnSync('tsup', { shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

// pnpm runs scripts from the root, but the user's paths start where they typed them.
process.chdir(process.env.INIT_CWD ?? '.')
if (process.argv[2] === '--') process.argv.splice(2, 1)
await import(process.argv.length > 2 ? command.href : '../examples/demo.js')
