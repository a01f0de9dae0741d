import { defineConfig } from '@playwright/test';
import './scripts/setup/text-imports.mjs';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: Number(process.env.WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: no test asserts on time.
  timeout: 240_000,
  expect: { timeout: 30_000 },
});
