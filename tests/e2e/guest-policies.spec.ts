import { expect, type Locator } from '@playwright/test';
import {
  allTags,
  finishPicture,
  pageOf,
  playAll,
  test,
  visit,
  whenReady,
} from './support/guest.js';

const SCRIPT = '<script src="/vendor/playtags.js"></script>';
const STRICT = "default-src 'self'; require-trusted-types-for 'script'";
const policy = (text: string) => ({ 'content-security-policy': text });

const DIALOGS = {
  'maze-game': ['How to play', 'Print worksheets'],
  'disk-game': ['How to play'],
  'color-by-number': ['How to play', 'Mode and labels', 'Print worksheets'],
};

const press = (element: Locator, name: string) =>
  element.getByRole('button', { name, exact: true }).last().click();

async function seeAndClose(element: Locator, title: string): Promise<void> {
  await expect(element.getByRole('dialog', { name: title })).toBeVisible();
  await press(element, 'Close');
  await expect(element.getByRole('dialog')).toBeHidden();
}

async function openEveryDialog(body: Locator): Promise<void> {
  for (const [tag, titles] of Object.entries(DIALOGS)) {
    const game = body.locator(tag);
    for (const title of titles) {
      await press(game, 'More');
      await press(game, title);
      await seeAndClose(game, title);
    }
  }
  const maze = body.locator('maze-game');
  await press(maze, 'More');
  await press(maze, 'Another kind');
  await seeAndClose(maze, 'New game');
  const picture = body.locator('color-by-number');
  await press(picture, 'Pictures');
  await seeAndClose(picture, 'Pictures');
}

async function useEverything(body: Locator): Promise<void> {
  await openEveryDialog(body);
  await playAll(body);
  const scores = body.locator('score-board');
  await press(scores, 'Clear scores');
  await press(scores.getByRole('dialog'), 'Clear scores');
  await expect(scores).toContainText('No scores yet');
}

test.describe('under a strict CSP with Trusted Types', () => {
  test('the policy bites, and its violations are seen', async ({ page, host, logs }) => {
    await visit(page, host, '<p style="color: red"></p>', policy(STRICT));
    await expect(page.evaluate(() => (document.body.innerHTML = 'text'))).rejects.toThrow(
      'TrustedHTML',
    );
    await expect
      .poll(() => logs)
      .toEqual(
        expect.arrayContaining(['Violated style-src-attr', 'Violated require-trusted-types-for']),
      );
    await page.close();
    logs.length = 0;
  });

  for (const attributes of ['', 'storage-key="guest"']) {
    test(`all four elements work ${attributes ? 'with' : 'without'} storage`, async ({
      page,
      host,
    }) => {
      await visit(page, host, SCRIPT + allTags(attributes), policy(STRICT));
      await useEverything(page.locator('body'));
    });
  }

  test('an image from `src` becomes a puzzle', async ({ page, host }) => {
    const tag =
      '<color-by-number src="/vendor/app/icons/icon-192.png" columns="8"></color-by-number>';
    await visit(page, host, SCRIPT + tag, policy(STRICT));
    const picture = page.locator('color-by-number');
    await finishPicture(picture);
    expect(await picture.evaluate(({ state }) => state.picture.columns)).toBe(8);
  });

  test('`lit-html` is the only policy that a page must name', async ({ page, host }) => {
    await visit(page, host, SCRIPT + allTags(), policy(`${STRICT}; trusted-types lit-html`));
    await playAll(page);
  });

  test('two copies load where duplicates are allowed', async ({ page, host }) => {
    const named = `${STRICT}; trusted-types lit-html 'allow-duplicates'`;
    await visit(page, host, SCRIPT + SCRIPT + allTags(), policy(named));
    await playAll(page);
  });
});

test.describe('in <iframe sandbox="allow-scripts">', () => {
  const FRAME =
    '<iframe sandbox="allow-scripts" src="/framed.html" width="900" height="680"></iframe>';

  test('all four elements work', async ({ page, host }) => {
    host.pages['/framed.html'] = { body: pageOf(SCRIPT + allTags()) };
    await visit(page, host, FRAME);
    const body = page.frameLocator('iframe').locator('body');
    expect(await body.evaluate(() => origin)).toBe('null');
    await useEverything(body);
    await expect(body.locator('[part=notice]')).toHaveCount(0);
  });

  test('with a storage-key they say that storage is blocked, and play on', async ({
    page,
    host,
  }) => {
    host.pages['/framed.html'] = { body: pageOf(SCRIPT + allTags('storage-key="guest"')) };
    await visit(page, host, FRAME);
    const body = page.frameLocator('iframe').locator('body');
    const maze = body.locator('maze-game');
    await whenReady(maze);
    await expect(body.locator('[part=notice]')).toContainText(Array(4).fill('blocks storage'));
    expect(await maze.evaluate(({ state }) => state.error.code)).toBe('storage-blocked');
    await useEverything(body);
  });
});
