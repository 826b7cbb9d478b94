/** The tags on other people's pages, and the image importer. */
const SLOW = ['tests/elements/guest/*.test.ts', 'tests/elements/color/{import,sources}.test.ts'];

const commandFor = (globs) => `web-test-runner ${globs.map((glob) => `"${glob}"`).join(' ')}`;

export const elementTests = {
  main: commandFor(['tests/elements/**/*.test.ts', ...SLOW.map((glob) => `!${glob}`)]),
  full: commandFor(SLOW),
};
