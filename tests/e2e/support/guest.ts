// Someone else's site, and a visitor who plays the games on it.
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { ColorByNumber, DiskGame, MazeGame } from '../../../src/entries/index.js';
import { makeTapsDeliberate } from './deliberate-taps.js';
import { serve } from './server.js';

type Site = Awaited<ReturnType<typeof serve>>;
type Game = ColorByNumber | DiskGame | MazeGame;

export const TAGS = ['color-by-number', 'disk-game', 'maze-game', 'score-board'];

/** All four elements, with games that are short and have no clock to lose against. */
export const allTags = (attributes = '') => `
  <maze-game size="3" seed="guest" ${attributes}></maze-game>
  <disk-game time-limit="off" seed="guest" ${attributes}></disk-game>
  <color-by-number picture="rainbow" ${attributes}></color-by-number>
  <score-board ${attributes}></score-board>`;

export const pageOf = (body: string) =>
  `<!doctype html><html lang="en"><title>A host</title><body>${body}</body></html>`;

/**
 * `host` is a site, and `library` is another origin that serves dist/. A test fails if it leaves
 * anything in `logs`, which holds console messages, uncaught errors and CSP violations.
 */
export const test = base.extend<{ host: Site; library: Site; logs: string[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const site = await serve('dist', '/vendor/');
    site.pages['/favicon.ico'] = { body: '' };
    await use(site);
    await site.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  library: async ({}, use) => {
    const site = await serve('dist', '/');
    site.pages['/favicon.ico'] = { body: '' };
    await use(site);
    await site.stop();
  },
  logs: async ({ context }, use) => {
    const logs: string[] = [];
    context.on('console', (message) => logs.push(message.text()));
    context.on('weberror', (thrown) => logs.push(String(thrown.error())));
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        console.error(`Violated ${violatedDirective}`),
      ),
    );
    await context.addInitScript(makeTapsDeliberate);
    await use(logs);
    expect(logs).toEqual([]);
  },
  // Naming `logs` here watches every test that has a page, and starts no browser for the others.
  page: async ({ page, logs }, use) => {
    void logs;
    await use(page);
  },
});

export async function visit(page: Page, host: Site, body: string, headers = {}): Promise<void> {
  host.pages['/'] = { body: pageOf(body), headers };
  await page.goto(host.origin);
}

export async function whenReady(element: Locator): Promise<void> {
  await element.evaluate(async (game: Game) => {
    await customElements.whenDefined(game.localName);
    await game.whenReady();
  });
}

const statusOf = (game: Locator) => game.evaluate(({ state }: Game) => state.status);

async function clickBoard(game: Locator, point: { x: number; y: number }): Promise<void> {
  const position = await game.evaluate((element: Game, { x, y }) => {
    const client = element.boardToClient(x, y);
    const { left, top } = element.getBoundingClientRect();
    return { x: client.x - left, y: client.y - top };
  }, point);
  await game.click({ position });
}

export async function stepInMaze(maze: Locator): Promise<void> {
  await whenReady(maze);
  const { cell, center } = await maze.evaluate(({ state }: MazeGame) => ({
    cell: state.hint,
    center: state.maze.center(state.hint),
  }));
  await clickBoard(maze, center);
  await expect.poll(() => maze.evaluate(({ state }: MazeGame) => state.player)).toBe(cell);
}

export async function solveMaze(maze: Locator): Promise<void> {
  do await stepInMaze(maze);
  while ((await statusOf(maze)) !== 'ended');
  await expect(maze.locator('[part=ending]')).toContainText('Solved');
}

export async function placeDisk(disks: Locator): Promise<void> {
  await whenReady(disks);
  await clickBoard(disks, { x: 200, y: 150 });
  await expect.poll(() => disks.evaluate(({ state }: DiskGame) => state.disks.length)).toBe(1);
}

/** Clicks one cell, and leaves the hundreds of others to the element's methods. */
export async function finishPicture(picture: Locator): Promise<void> {
  await whenReady(picture);
  const { cell, center } = await picture.evaluate(({ state }: ColorByNumber) => {
    const { cells, columns } = state.picture;
    const cell = Array.from(cells).indexOf(state.selected);
    return { cell, center: { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 } };
  });
  await clickBoard(picture, center);
  const fillOf = ({ state }: ColorByNumber, cell: number) => state.filled[cell];
  await expect.poll(() => picture.evaluate(fillOf, cell)).not.toBe(-1);
  await picture.evaluate((game: ColorByNumber) =>
    Array.from(game.state.picture.cells).forEach((color, cell) => {
      if (game.state.filled[cell] !== color && game.selectColor(color)) game.fill(cell);
    }),
  );
  await expect(picture.locator('[part=ending]')).toContainText('Finished');
}

/** Plays the games of `allTags` to their ends, and sees each on the score board. */
export async function playAll(page: Page | Locator): Promise<void> {
  await solveMaze(page.locator('maze-game'));

  const disks = page.locator('disk-game');
  await placeDisk(disks);
  await clickBoard(disks, { x: 205, y: 150 });
  await expect(disks.locator('[part=ending]')).toContainText('overlaps');

  await finishPicture(page.locator('color-by-number'));
  await expect(page.locator('score-board .head')).toHaveText([/Color/, /Disks/, /Maze/]);
}
