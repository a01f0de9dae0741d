import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

/** Commands that drive the real app but are no part of the tests. One at a time, as some measure. */
export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.tool.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 0,
});
