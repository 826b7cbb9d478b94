import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

/** `npm run test:full` runs these, and `npm test` runs every other file. */
const SLOW = [
  'access',
  'engines',
  'guest-policies',
  'guest-snippet',
  'image-formats',
  'kills',
  'ordinary-inputs',
  'package-*',
  'public-images',
  'updates',
  'without-sight',
  'worksheets',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'main', testIgnore: SLOW },
    { name: 'full', testMatch: SLOW, use: { installs: true } },
  ],
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    locale: 'en-US',
    timezoneId: 'UTC',
  },
});
