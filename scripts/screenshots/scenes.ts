// What each screenshot shows, and how the app gets there.
import type { Locator, Page } from '@playwright/test';
import { generateFit } from '../../src/entries/disks.js';
import { handInLink } from '../../src/player/packs/hand-in-code.js';
import type { WrongAnswers } from '../../src/player/packs/hand-in.js';
import { readHomeworkLink } from '../../src/player/packs/homework.js';

export interface Scene {
  route: string;
  stage?: (page: Page) => Promise<unknown>;
  /** Without it, the whole screen is taken. */
  part?: (page: Page) => Locator;
  isDark?: boolean;
}

export interface Screen {
  width: number;
  height: number;
  scale: number;
}

const FIT = { seed: 'tea', difficulty: 'medium' } as const;
const WORKSHEET = 'print/color?picture=snowman&questions=times:6,7&seed=tea';

/** Made-up pupils: a name, the share of the questions answered, the seconds spent, and the slips. */
const PUPILS: [name: string, percent: number, seconds: number, wrong: WrongAnswers[]][] = [
  ['Ana', 100, 312, []],
  ['Ben', 100, 498, [['7 × 8', 2]]],
  ['Mia', 60, 275, [['6 × 9', 1]]],
  ['Omar', 100, 401, [['7 × 8', 1]]],
];

const walk = (steps: number) => (page: Page) =>
  page.locator('maze-game').evaluate(async (game, steps) => {
    await game.whenReady();

    for (let step = 0; step < steps; step++) game.moveTo(game.state.hint);
    game.zoomBy(0);
  }, steps);

const fitDisks = (count: number) => (page: Page) =>
  page.locator('disk-game').evaluate(
    async (game, disks) => {
      await game.whenReady();
      for (const { x, y, radius } of disks) {
        game.select(game.state.tray.findIndex((disk) => disk.radius === radius));
        game.place(x, y);
      }
    },
    generateFit(FIT).solution.slice(0, count),
  );

const colorHalf = (page: Page) =>
  page.locator('color-by-number').evaluate((game) => {
    const { cells, columns, rows } = game.state.picture;
    Array.from(cells).forEach((color, cell) => {
      if (color < 0 || (cell % columns) + cell / columns > 0.56 * (columns + rows)) return;
      game.selectColor(color);
      game.fill(cell);
    });
    game.selectColor(0);
    game.zoomBy(0);
  });

const namePack = (page: Page) => page.getByLabel('Name', { exact: true }).fill('Class 4b, week 3');

async function collectHomework(page: Page) {
  await namePack(page);
  await page.getByRole('button', { name: 'Send as homework' }).click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  const { id: homeworkId, name: title } = await readHomeworkLink(link.split('?')[1]);
  const links = await Promise.all(
    PUPILS.map(([name, percent, seconds, wrong]) => {
      const isFinished = percent === 100;
      const puzzles = [{ game: 'color', isFinished, percent, seconds, assisted: false, wrong }];
      return handInLink({ id: name, homeworkId, title, name, at: Date.now(), puzzles });
    }),
  );
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByLabel('Links or codes').fill(links.join('\n'));
  await page.getByRole('button', { name: 'Add to the table' }).click();
  await page.getByRole('button', { name: 'Download CSV' }).waitFor();
  // Opening the page again drops the note about what was just added.
  await page.evaluate(() => (location.hash = '#/class'));
}

const fit = `disks?${new URLSearchParams({ mode: 'fit', ...FIT })}`;

/** By the names in `SCREENSHOTS` of the web manifest. */
export const MANIFEST_SCENES: Record<string, Scene> = {
  'home-narrow': { route: '' },
  'maze-narrow': { route: 'maze?reveal=tulip&seed=tea', stage: walk(250) },
  'disks-narrow': { route: fit, stage: fitDisks(3), isDark: true },
  'color-narrow': { route: 'color?picture=fox', stage: colorHalf },
  'maze-wide': { route: 'maze?shape=hex&size=20x14&seed=tea', stage: walk(22) },
};

export const MANUAL_SCENES: Record<string, Scene & Screen> = {
  'picture-maze': {
    route: 'maze?reveal=strawberry&seed=tea',
    stage: walk(190),
    part: (page) => page.locator('[part=board]'),
    width: 390,
    height: 640,
    scale: 1.5,
  },
  fit: { route: fit, stage: fitDisks(3), width: 720, height: 400, scale: 1.5 },
  pack: { route: WORKSHEET, stage: namePack, width: 1000, height: 760, scale: 1.25 },
  worksheet: {
    route: WORKSHEET,
    stage: namePack,
    part: (page) => page.getByRole('img', { name: 'Preview' }).locator('svg').first(),
    width: 1000,
    height: 760,
    scale: 2.5,
  },
  'class-table': { route: WORKSHEET, stage: collectHomework, width: 820, height: 640, scale: 1.5 },
};
