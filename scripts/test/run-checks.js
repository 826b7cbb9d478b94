import concurrently from 'concurrently';
import { chromiumPath } from '../chromium.js';
import { fail, succeeds } from '../system.js';

/** The end of a failed check's output is printed again last, where a long log is read first. */
const REPEATED_LINES = 40;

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

  const { commands, result } = concurrently(
    Object.entries(checks).map(([name, command]) => ({ name, command })),
    { maxProcesses: 3, group: true, timings: true },
  );
  const outputs = commands.map(({ stdout, stderr }) => {
    const chunks = [];
    for (const stream of [stdout, stderr]) stream.subscribe((chunk) => chunks.push(chunk));
    return chunks;
  });
  const failed = (await result.catch((all) => all)).filter(({ exitCode }) => exitCode !== 0);
  const explain = ({ index, command: { name, command } }) => {
    const lines = Buffer.concat(outputs[index]).toString().trimEnd().split('\n');
    const ending = lines.slice(-REPEATED_LINES).join('\n');
    return `${ending}\nFAILED: ${name}. To run it alone: npx ${command}`;
  };
  if (failed.length > 0) fail(failed.map(explain).join('\n\n'));
  console.log(`\nThe build and all ${commands.length} checks passed.`);
}
