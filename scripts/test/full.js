// `npm run test:full`: the slow checks that `npm test` leaves out.
import { entries } from '../package/entries.js';
import { canUseApt, findProgram, installWithApt } from '../system.js';
import { elementTests } from './element-tests.js';
import { runChecks } from './run-checks.js';

/** The programs that the other engines need, and Debian's package for each. */
const ENGINE_PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

/** Installs Firefox and WebKit where it can, and returns whether they are there. */
function provideEngines() {
  const missing = Object.keys(ENGINE_PACKAGES).filter((program) => !findProgram(program));
  if (missing.length === 0) return true;
  if (!canUseApt()) return false;
  try {
    installWithApt(missing.map((program) => ENGINE_PACKAGES[program]));
    return true;
  } catch {
    // Not every system with apt has these packages, and the other checks need none of them.
    return false;
  }
}

process.env.PLAYTAGS_ENGINES ??= provideEngines() ? 'all' : 'chromium';

// attw cannot list the entries behind a wildcard by itself.
const subpaths = entries.map(({ name }) => (name === 'index' ? '.' : name));

await runChecks({
  'End-to-end tests': 'playwright test --project full',
  'Element tests': elementTests.full,
  'Unit tests': 'vitest run --project full',
  'Package layout': 'publint --strict',
  'Package types': `attw --pack . --entrypoints ${subpaths.join(' ')}`,
});
if (process.env.PLAYTAGS_ENGINES !== 'all') {
  console.log('Left out: Firefox and WebKit. Install them, and set PLAYTAGS_ENGINES=all.');
}
if (!process.env.PLAYTAGS_CASES) {
  console.log('Left out: the ordinary inputs. PLAYTAGS_CASES names their folder.');
}
if (!process.env.PLAYTAGS_IMAGES) {
  console.log('Left out: the public test images. PLAYTAGS_IMAGES names their folder.');
}
