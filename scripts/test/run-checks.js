import concurrently from 'concurrently';
import { chromiumPath } from '../chromium.js';
import { fail, succeeds } from '../system.js';

/** Builds, then runs `checks` (commands by name) three at a time, and fails if any of them does. */
export async function runChecks(checks) {
  // Keeps the checks that pack the package from building it again.
  process.env.npm_config_ignore_scripts = 'true';

  try {
    console.log(`Browser: ${chromiumPath()}`);
  } catch (error) {
    fail(error.message);
  }
  if (!succeeds('npm run build')) fail('FAILED: Build. To run it alone: npm run build');

  const commands = Object.entries(checks).map(([name, command]) => ({ name, command }));
  const { result } = concurrently(commands, { maxProcesses: 3, group: true, timings: true });
  const failed = (await result.catch((all) => all)).filter(({ exitCode }) => exitCode !== 0);
  const explain = ({ command: { name, command } }) =>
    `FAILED: ${name}. To run it alone: npx ${command}`;
  if (failed.length > 0) fail(failed.map(explain).join('\n'));
  console.log(`\nThe build and all ${commands.length} checks passed.`);
}
