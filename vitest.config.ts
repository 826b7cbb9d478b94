import { defineConfig } from 'vitest/config';

/** These build many large mazes, images or stores. `npm run test:full` runs them. */
const SLOW = [
  'core/pack-run',
  'disks/room',
  'maze/{kinds,routes}',
  'pictures/{kinds,picture-from-pixels}',
  'storage/{backup-format,model}',
].map((name) => `tests/unit/${name}.test.ts`);

export default defineConfig({
  test: {
    setupFiles: ['tests/unit/seed-properties.ts'],
    env: { TZ: 'UTC', LC_ALL: 'en_US.UTF-8' },
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'main', include: ['tests/unit/**/*.test.ts'], exclude: SLOW },
      },
      { extends: true, test: { name: 'full', include: SLOW } },
    ],
  },
});
