import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/seed-properties.ts'],
    env: { TZ: 'UTC', LC_ALL: 'en_US.UTF-8' },
    testTimeout: 60_000,
  },
});
