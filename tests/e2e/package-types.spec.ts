import { expect } from '@playwright/test';
import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { packageJson } from '../../scripts/package/entries.js';
import { INSTALL_TIMEOUT_MS, makeProject, run, test } from './support/consumer.js';

const TSC = resolve('node_modules/typescript/bin/tsc');
const STRICT = ['--noEmit', '--strict', '--target', 'es2022', '--jsx', 'react-jsx'];

/** The compiler's complaints. It checks the package's declarations too, as `skipLibCheck` is off. */
async function check(project: string, file: string, module: string): Promise<string> {
  await copyFile(join('tests/fixtures/consumer', file), join(project, file));
  return run(project, 'node', TSC, ...STRICT, '--module', module, file).catch(String);
}

for (const module of ['nodenext', 'preserve']) {
  test(`tag names, events and state are typed under module ${module}`, async ({ project }) => {
    expect(await check(project, 'dom.ts', module)).toBe('');
  });
}

test('one entry brings the types of its tag alone', async ({ project }) => {
  expect(await check(project, 'one-tag.ts', 'nodenext')).toBe('');
});

test('the tags are typed in React JSX', async ({ scratch, tarball }) => {
  test.setTimeout(INSTALL_TIMEOUT_MS);
  const types = `@types/react@${packageJson.devDependencies['@types/react']}`;
  const project = await makeProject(join(scratch, 'jsx'), tarball, types);
  expect(await check(project, 'jsx.tsx', 'nodenext')).toBe('');
});

test('the released types still hold', async ({ project }) => {
  expect(await check(project, 'released.ts', 'nodenext')).toBe('');
});
