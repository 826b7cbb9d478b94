import { expect, type Page } from '@playwright/test';
import { generateFit } from '../../../src/entries/disks.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { ending, game } from './find.js';

export type Hand = 'keyboard' | 'mouse' | 'touch';

/** By heading, clockwise from up. */
const MAZE_KEYS = ['ArrowUp', 'e', 'ArrowRight', 'c', 'ArrowDown', 'z', 'ArrowLeft', 'q'];

export const saveOf = (page: Page) => game(page).evaluate((tag) => tag.save());

/** The game's `state` as plain data, without the maze. */
export function stateOf(page: Page) {
  return game(page).evaluate(({ state }) => ({
    ...state,
    maze: undefined,
    filled: state.filled && Array.from(state.filled),
  }));
}

/** Clicks or taps a point in board units. */
export async function pointAt(page: Page, hand: Hand, point: { x: number; y: number }) {
  const { x, y } = await game(page).evaluate((tag, { x, y }) => tag.boardToClient(x, y), point);
  await (hand === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Takes `count` steps of the shortest way, or all of them. */
export async function walkMaze(page: Page, hand: Hand = 'keyboard', count = Infinity) {
  const { options, player } = await stateOf(page);
  const { maze, layout, ways } = mazeRules.start(planFrom(options));
  let cell = player;
  for (let step = 0; step < count && cell !== maze.finish; step++) {
    const next = ways[cell];
    const side = layout.openSides(cell).find((side) => layout.beyond(cell, side) === next);
    if (hand === 'keyboard') await page.keyboard.press(MAZE_KEYS[layout.grid.heading(cell, side)]);
    else await pointAt(page, hand, maze.center(next));
    cell = next;
  }
  await expect.poll(async () => (await stateOf(page)).player).toBe(cell);
}

/** Walks any maze to its finish at once, through the tag's own members. */
export async function solveMaze(page: Page) {
  await game(page).evaluate((tag) => {
    while (tag.moveTo(tag.state.hint));
  });
  await expect(game(page).locator('.ending')).toBeVisible();
}

/** Places disks on free spots. The keyboard finds them with F, and so is assisted. */
export async function placeDisks(page: Page, hand: Hand = 'mouse', count = Infinity) {
  for (let placed = 0; placed < count; placed++) {
    const { status, disks, nextRadius } = await stateOf(page);
    if (status === 'ended') return;
    if (hand === 'keyboard') for (const key of ['f', 'Enter']) await page.keyboard.press(key);
    else await pointAt(page, hand, freeSpot(disks, nextRadius));
    await expect.poll(async () => (await stateOf(page)).disks.length).toBe(disks.length + 1);
  }
}

/** Keeps two units clear, as a pointer lands on whole pixels. */
function freeSpot(disks: { x: number; y: number; radius: number }[], radius: number) {
  const reach = radius + 2;
  for (let y = reach; y <= 300 - reach; y += 2) {
    for (let x = reach; x <= 400 - reach; x += 2) {
      if (disks.every((disk) => Math.hypot(disk.x - x, disk.y - y) >= disk.radius + reach))
        return { x, y };
    }
  }
  throw new Error('The next disk has no roomy spot.');
}

/** Fills `count` cells of the selected color, which moves on by itself, or the whole picture. */
export async function fillCells(page: Page, hand: Hand = 'keyboard', count = Infinity) {
  for (let done = 0; done < count; done++) {
    const { picture, filled, selected, remaining } = await stateOf(page);
    if (remaining === 0) return;
    if (hand === 'keyboard') for (const key of ['.', 'Enter']) await page.keyboard.press(key);
    else {
      const { cells, columns } = picture;
      const cell = cells.findIndex((color, at) => color === selected && filled[at] !== color);
      await pointAt(page, hand, { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 });
    }
    await expect
      .poll(() => game(page).evaluate(({ state }) => state.remaining))
      .toBeLessThan(remaining);
  }
}

export const finishPicture = (page: Page) =>
  game(page).evaluate((tag) => {
    const { picture, filled } = tag.state;
    picture.cells.forEach((color, cell) => {
      if (color < 0 || filled[cell] === color) return;
      tag.selectColor(color);
      tag.fillArea(cell);
    });
  });

export async function fitAll(page: Page) {
  const { solution } = generateFit((await stateOf(page)).options);
  await game(page).evaluate((tag, disks) => {
    for (const { x, y, radius } of disks) {
      tag.select(tag.state.tray.findIndex((disk) => disk.radius === radius));
      tag.place(x, y);
    }
  }, solution);
  await expect(ending(page)).toBeVisible();
}

/** A few good moves in each game, by route. */
export const PLAY = { maze: walkMaze, disks: placeDisks, color: fillCells };

export const HEART = {
  name: 'Heart of mine',
  palette: { R: '#e11d48', P: '#fda4af' },
  rows: ['.R.R.', 'RPRRR', '.RRR.', '..R..'],
};

/** Answers the file picker that `openPicker` brings up. */
export async function chooseFile(page: Page, openPicker: () => Promise<void>, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), openPicker()]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer });
}

export async function openGallery(page: Page) {
  await page.getByRole('button', { name: 'Pictures', exact: true }).last().click();
  const gallery = page.getByRole('dialog', { name: 'Pictures' });
  await expect(gallery).toBeVisible();
  return gallery;
}

/** Adds a picture file through the gallery, which puts it on the board. */
export async function addPicture(page: Page, picture = HEART) {
  const add = (await openGallery(page)).getByRole('button', { name: 'Add a photo or picture' });
  await chooseFile(page, () => add.click(), Buffer.from(JSON.stringify(picture)));
  await expect
    .poll(() => game(page).evaluate(({ state }) => state.picture.name))
    .toBe(picture.name);
}
