// `npm test`: what every change should pass.
import { runChecks } from './run-checks.js';

await runChecks({
  Format: 'prettier --check .',
  // They mostly wait for frames, so they start early and the other checks run beside them.
  'Element tests': 'web-test-runner',
  Types: 'tsc',
  // Unlike ESLint's `no-cycle`, it follows type imports too.
  'Import cycles': 'dpdm --no-tree --no-warning --no-progress --exit-code circular:1 "src/**/*.ts"',
  Size: 'node scripts/size.js',
  'API reference': 'tsx scripts/docs.js --check',
  Lint: 'eslint --max-warnings 0',
  'Unit tests': 'vitest run',
  'End-to-end tests': 'playwright test --project main',
});
console.log('`npm run test:full` has the rest: other engines, packaging, kills and long sweeps.');
