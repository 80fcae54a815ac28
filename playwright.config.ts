import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  testIgnore: process.env.MUSTER_SCREENSHOTS ? [] : ['screenshots.spec.ts'],
  globalSetup: './e2e/support/bundle-stage.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  retries: 0,
  // Keys go to each page directly, so two windows can share a display.
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
})
