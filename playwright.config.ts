import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  retries: 0,
  // Windows on one display would take the keyboard from each other.
  workers: 1,
  reporter: 'list',
})
