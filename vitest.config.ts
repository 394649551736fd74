import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { workerRuntimeForVite } from './scripts/worker-runtime.ts';

export default defineConfig({
  plugins: [workerRuntimeForVite],
  test: {
    // Timeouts only catch hangs: no test asserts on speed, and CI machines can be slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Browser tests mostly wait, so even two cores can take two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['src/**/*.test.ts'], exclude: ['src/e2e/**'] },
      },
      { extends: true, test: { name: 'e2e', include: ['src/e2e/**/*.test.ts'] } },
    ],
  },
});
