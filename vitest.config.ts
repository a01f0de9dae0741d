import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,main,renderer,scripts}/**/*.test.ts'],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    // By default one core is left idle.
    maxWorkers: '100%',
  },
});
