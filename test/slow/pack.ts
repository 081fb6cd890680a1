import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'

declare module 'vitest' {
  interface ProvidedContext {
    /** Each package's tarball, by its name without the scope. */
    tarballs: Record<string, string>
  }
}

/** Packs every built package once, for all the slow tests. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'webseam-packed-'))
  execFileSync('pnpm', ['--filter', '@webseam/*', 'pack', '--pack-destination', folder], { stdio: 'pipe' })
  const named = readdirSync(folder).map((file) => [/^webseam-(.*)-\d/.exec(file)![1], join(folder, file)])
  project.provide('tarballs', Object.fromEntries(named))
  return () => rmSync(folder, { recursive: true })
}
