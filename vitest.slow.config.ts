import { defineConfig } from 'vitest/config'

// These tests install packages, so they keep the developer's environment and give the product a clean one themselves.
export default defineConfig({
  test: {
    include: ['test/slow/*.test.ts'],
    globalSetup: 'test/slow/pack.ts',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
