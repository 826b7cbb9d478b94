// `npm test`: what every change should pass.
import { elementTests } from './element-tests.js';
import { runChecks } from './run-checks.js';

await runChecks({
  // These two often wait for frames, so they start first and the other checks run beside them.
  'Element tests': elementTests.main,
  'End-to-end tests': 'playwright test --project main',
  'Unit tests': 'vitest run --project main',
  Lint: 'eslint --max-warnings 0',
  Format: 'prettier --check .',
  Types: 'tsc',
  // Unlike ESLint's `no-cycle`, it follows type imports too.
  'Import cycles': 'dpdm --no-tree --no-warning --no-progress --exit-code circular:1 "src/**/*.ts"',
  Size: 'node scripts/size.js',
  'API reference': 'tsx scripts/docs.js --check',
});
console.log('`npm run test:full` has the rest: other engines, packaging and the slow app tests.');
