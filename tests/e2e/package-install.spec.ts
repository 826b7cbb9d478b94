import { expect, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { readPack } from '../../scripts/locales/packs.js';
import {
  bundle,
  INSTALL_TIMEOUT_MS,
  makeProject,
  ownEnvironment,
  run,
  test,
} from './support/consumer.js';
import { allTags, playAll, solveMaze, visit } from './support/guest.js';
import { linksOf, leadsSomewhere } from './support/manual.js';

const CONTENTS = [
  'CHANGELOG.md',
  'LICENSE',
  'NOTICES.md',
  'README.md',
  'custom-elements.json',
  'dist',
  'docs',
  'package.json',
];
const NOT_IN_GIT = ['.git', 'node_modules', 'dist', 'test-results', 'custom-elements.json'];

async function freshCopy(folder: string): Promise<string> {
  await cp('.', folder, {
    recursive: true,
    filter: (path) => !NOT_IN_GIT.includes(basename(path)),
  });
  return folder;
}

async function expectToPlay(project: string, page: Page, host: Parameters<typeof visit>[1]) {
  const installed = join(project, 'node_modules/playtags');
  expect((await readdir(installed)).sort()).toEqual(CONTENTS);
  expect((await readdir(join(installed, 'dist'))).sort()).toEqual([
    'lib',
    'locales',
    'playtags.js',
  ]);
  expect(await readdir(join(installed, 'dist/lib/entries'))).toContain('index.d.ts');

  Object.assign(
    host.pages,
    (await bundle(project, "import 'playtags'; import 'playtags/locales/es';")).pages,
  );
  await visit(page, host, `<script type="module" src="/main.js"></script>${allTags()}`);
  await playAll(page);
  await page.evaluate(() => (document.documentElement.lang = 'es'));
  await expect(page.locator('maze-game')).toContainText(readPack('es').maze.name);
}

test('installed from `npm pack`, it plays', async ({ project, page, host }) => {
  await expectToPlay(project, page, host);
});

test('each link and picture of the installed manual leads somewhere', async ({ project }) => {
  const installed = join(project, 'node_modules/playtags');
  const files = await readdir(installed, { recursive: true });
  const links = files
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => linksOf(join(installed, file)));
  expect(links.some(({ pathname }) => pathname.endsWith('.webp'))).toBe(true);
  expect(links.filter((link) => !leadsSomewhere(link)).map(String)).toEqual([]);
});

test('what running an example leaves behind is not packed', async ({ scratch }) => {
  const copy = await freshCopy(join(scratch, 'used'));
  for (const folder of ['node_modules', 'dist']) {
    const path = join(copy, 'docs/examples/vue', folder, 'leftover.js');
    await mkdir(dirname(path));
    await writeFile(path, '');
  }
  const packed = await run(copy, 'npm', 'pack', '--ignore-scripts', '--dry-run', '--json');
  expect(packed).toContain('docs/examples/vue/App.vue');
  expect(packed).not.toContain('leftover.js');
});

test('installed from a git URL, it builds itself and plays', async ({ scratch, page, host }) => {
  test.setTimeout(INSTALL_TIMEOUT_MS);
  // A repository of its own holds uncommitted work too, and needs no history in the checkout.
  const repository = await freshCopy(join(scratch, 'repository'));
  const settings = ['user.name=test', 'user.email=', 'commit.gpgsign=false'];
  const git = (...words: string[]) =>
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...words);
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Add the project');

  const url = `git+${pathToFileURL(repository)}`;
  await expectToPlay(await makeProject(join(scratch, 'from-git'), url), page, host);
});

test('`npm start` serves the app as the first command in a fresh copy', async ({
  scratch,
  page,
}) => {
  test.setTimeout(INSTALL_TIMEOUT_MS);
  const cwd = await freshCopy(join(scratch, 'fresh'));
  const env = { ...ownEnvironment(), PORT: '0', PLAYTAGS_URL: 'https://example.org/fork' };
  const started = spawn('npm', ['start'], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    let url;
    for await (const line of createInterface(started.stdout))
      if ((url = /Playtags is at (\S+)/.exec(line)?.[1])) break;
    await page.goto(`${url}#/maze?size=3`);
    await page.waitForURL(/maze$/);
    await solveMaze(page.locator('maze-game'));
    await expect(page.locator('[property="og:image"]')).toHaveAttribute(
      'content',
      'https://example.org/fork/preview.png',
    );
  } finally {
    process.kill(-started.pid);
  }
});
