import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { launchOptions } from './scripts/chromium.js';
import { devtoolsPlugin } from './tests/elements/support/devtools-plugin.js';

/** A tab that has had two fingers on it gives no touches to later pages, so none is used twice. */
function withFreshTabs(launcher) {
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

export default {
  files: 'tests/elements/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real input and animation frames reach only the tab in front.
  concurrency: 1,
  browsers: [withFreshTabs(chromeLauncher({ launchOptions: launchOptions() }))],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' }), sendKeysPlugin(), devtoolsPlugin()],
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 90_000 } },
};
