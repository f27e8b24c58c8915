import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: 'test/support/setup.js',
    setupFiles: 'test/support/seed.js',
    // Most tests wait on real processes. Nothing is timed: this only ends a hang.
    testTimeout: 180_000,
    maxConcurrency: 3,
    maxWorkers: 2,
    coverage: { reporter: ['text'], include: ['src/schedule/**', 'src/state/generations.ts'] },
  },
})
