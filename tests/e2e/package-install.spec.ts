import { expect, type Page } from '@playwright/test';
import { cp, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle, INSTALL_TIMEOUT_MS, makeProject, run, test } from './support/consumer.js';
import { allTags, playAll, visit } from './support/guest.js';

const CONTENTS = ['LICENSE', 'NOTICES.md', 'custom-elements.json', 'dist', 'package.json'];
const NOT_IN_GIT = ['.git', 'node_modules', 'dist', 'test-results', 'custom-elements.json'];

async function expectToPlay(project: string, page: Page, host: Parameters<typeof visit>[1]) {
  const installed = join(project, 'node_modules/playtags');
  const names = await readdir(installed);
  expect(names.filter((name) => name !== 'README.md').sort()).toEqual(CONTENTS);
  expect((await readdir(join(installed, 'dist'))).sort()).toEqual(['lib', 'playtags.js']);
  expect(await readdir(join(installed, 'dist/lib/entries'))).toContain('index.d.ts');

  Object.assign(host.pages, (await bundle(project, "import 'playtags';")).pages);
  await visit(page, host, `<script type="module" src="/main.js"></script>${allTags()}`);
  await playAll(page);
}

test('installed from `npm pack`, it plays', async ({ project, page, host }) => {
  await expectToPlay(project, page, host);
});

test('installed from a git URL, it builds itself and plays', async ({ scratch, page, host }) => {
  test.setTimeout(INSTALL_TIMEOUT_MS);
  // A repository of its own holds uncommitted work too, and needs no history in the checkout.
  const repository = join(scratch, 'repository');
  await cp('.', repository, {
    recursive: true,
    filter: (path) => !NOT_IN_GIT.includes(basename(path)),
  });
  const settings = ['user.name=test', 'user.email=', 'commit.gpgsign=false'];
  const git = (...words: string[]) =>
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...words);
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Add the project');

  const url = `git+${pathToFileURL(repository)}`;
  await expectToPlay(await makeProject(join(scratch, 'from-git'), url), page, host);
});
