import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Timeouts only catch hangs: no test asserts on speed, and CI machines can be slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['src/**/*.test.ts'], exclude: ['src/e2e/**'] },
      },
      { extends: true, test: { name: 'e2e', include: ['src/e2e/**/*.test.ts'] } },
    ],
  },
});
