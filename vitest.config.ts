import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { workerRuntimeForVite } from './scripts/worker-runtime.ts';

const SLOW = ['src/e2e/page/**/*.test.ts', 'src/**/*.slow.test.ts'];

export default defineConfig({
  plugins: [workerRuntimeForVite],
  test: {
    // Timeouts only catch hangs: no test asserts on speed, and CI machines can be slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Browser tests mostly wait, so even two cores can take two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { extends: true, test: { name: 'quick', include: ['src/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
