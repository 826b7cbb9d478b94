import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const SLOW_FILES = [
  'access',
  'embed-form',
  'engines',
  'guest-policies',
  'guest-snippet',
  'image-formats',
  'kills',
  'layout',
  'offline',
  'ordinary-inputs',
  'ordinary-use',
  'package-.*',
  'platforms',
  'public-images',
  'release',
  'storage-trouble',
  'tabs',
  'updates',
  'without-sight',
  'worksheets',
];

/** `npm run test:full` runs those files and the tests tagged `@slow`. `npm test` runs the rest. */
const SLOW = new RegExp(`@slow|\\b(${SLOW_FILES.join('|')})\\.spec\\.ts`);

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // A test that passes only on its second try is listed as flaky, and is then to be mended.
  retries: 1,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'main', grepInvert: SLOW },
    { name: 'full', grep: SLOW, use: { installs: true } },
  ],
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    locale: 'en-US',
    timezoneId: 'UTC',
  },
});
