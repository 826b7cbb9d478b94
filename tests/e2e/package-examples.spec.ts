import { expect, type Page } from '@playwright/test';
import { copyFile, cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, INSTALL_TIMEOUT_MS, run, test } from './support/consumer.js';
import { scoreTitles } from './support/find.js';
import { solveMaze } from './support/guest.js';

/** What is left by running an example where it stands. */
const LEFTOVERS = ['node_modules', 'dist', 'package-lock.json'];

async function copyExample(name: string, scratch: string): Promise<string> {
  const folder = join(scratch, name);
  const filter = (path: string) => !LEFTOVERS.includes(basename(path));
  await cp(join('docs/examples', name), folder, { recursive: true, filter });
  return folder;
}

async function playExample(page: Page, url: string): Promise<void> {
  await page.goto(url);
  const maze = page.locator('maze-game');
  await expect(maze.getByRole('button', { name: 'Another maze' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('hex');
  await expect.poll(() => maze.evaluate(({ state }) => state.maze.shape)).toBe('hex');
  await solveMaze(maze);
  const score = await maze.evaluate(({ state }) => state.score);
  await expect(page.locator('output')).toHaveText(`You scored ${score}.`);
  await expect(scoreTitles(page)).toHaveText(['Hexagon 5×5']);
  await expect(page.locator('score-board')).toHaveJSProperty('storageKey', 'example');
}

test('the plain HTML example plays', async ({ scratch, project, page }) => {
  const folder = await copyExample('html', scratch);
  const script = join(project, 'node_modules/playtags/dist/playtags.js');
  await copyFile(script, join(folder, 'playtags.js'));
  await playExample(page, pathToFileURL(join(folder, 'index.html')).href);
});

for (const name of ['react', 'vue']) {
  test(`the ${name} example builds and plays`, async ({ scratch, tarball, page, library }) => {
    test.setTimeout(INSTALL_TIMEOUT_MS);
    const folder = await copyExample(name, scratch);
    await install(folder, tarball);
    await run(folder, 'npm', 'run', 'build');
    library.folder = join(folder, 'dist');
    await playExample(page, library.url);
  });
}
