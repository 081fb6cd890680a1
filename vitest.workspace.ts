import type { TestProjectInlineConfiguration } from 'vitest/config'

const shared = {
  testTimeout: 30_000,
  hookTimeout: 30_000,
  setupFiles: ['test/support/setup.ts'],
  // Built packages load as Node loads them, so their workers and their identities are the real ones.
  server: { deps: { external: [/\/packages\/[^/]+\/[^/]+\/dist\//] } },
}

export default [
  { test: { ...shared, name: 'packages', include: ['packages/*/*/test/**/*.test.ts'] } },
  { test: { ...shared, name: 'system', include: ['test/*.test.ts'] } },
] satisfies TestProjectInlineConfiguration[]
