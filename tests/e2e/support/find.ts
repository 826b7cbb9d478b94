// Where things are in the app, by role and name. A change of layout should touch only this file.
import type { Locator, Page } from '@playwright/test';

export const GAME_NAMES = { maze: 'Maze', disks: 'Disks', color: 'Color by number' };

/** The main heading of each route. */
export const HEADINGS = {
  ...GAME_NAMES,
  '': 'Three small games',
  scores: 'High scores',
  credits: 'Credits',
  daily: 'Daily puzzles',
  journey: 'The journey',
  draw: 'Draw',
  class: 'Homework results',
  print: 'Worksheets and homework',
  embed: 'Put a game on your site',
};

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const link = (within: Page | Locator, name: string) =>
  within.getByRole('link', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** The game on show. */
export const game = (page: Page) => page.locator('maze-game, disk-game, color-by-number');
export const board = (page: Page) => game(page).getByRole('application');
export const ending = (page: Page) => game(page).locator('[part=ending]');

/** The app's own alerts, and not those of a tag. */
export const appAlerts = (page: Page) => page.locator('.toasts').getByRole('alert');

/** The home page's links to the games under way. */
export const continueLinks = (page: Page) =>
  page.getByRole('link', { name: /^(Resume|Continue) / });

/** Uses one of the app's own links or buttons, which are in a game's menu and on the home page. */
export async function navigate(
  page: Page,
  name: 'Share' | 'High scores' | 'Credits' | 'Settings',
): Promise<void> {
  if (await page.locator('playtags-game').count()) await openMenu(page);
  else if (await link(page, 'Playtags home').count()) await link(page, 'Playtags home').click();
  await button(page, name).or(link(page, name)).click();
}

/** Takes the puzzle on the board to the Print page. */
export async function addToPack(page: Page): Promise<void> {
  await openMenu(page, 'Print worksheets');
  await button(page, 'Add to a print pack').click();
  // The page shortens its address, which would cancel a navigation begun at that moment.
  await page.waitForURL(/#\/print\?pack=/);
}

/** Opens a maze's New game sheet, and presses `choice` there if one is named. */
export async function openNewMaze(page: Page, choice?: string): Promise<void> {
  await button(game(page), 'New game').first().click();
  await dialog(page, 'New game').waitFor();
  if (choice) await button(dialog(page, 'New game'), choice).click();
}

/** Opens the game's More menu, and chooses `item` if one is named. */
export async function openMenu(page: Page, item?: string): Promise<void> {
  await button(game(page), 'More').click();
  if (!item) return;
  const choice = button(page.getByRole('dialog'), item);
  await choice.click();
  // The item's own dialog may have to load first.
  await choice.waitFor({ state: 'hidden' });
  await page.getByRole('dialog').waitFor();
}

export const pictureCard = (gallery: Locator, name: string) =>
  gallery
    .getByRole('button')
    .filter({ has: gallery.page().getByText(name, { exact: true }) })
    .first();

export const scoreTitles = (page: Page | Locator) => page.locator('score-board .title');

/** Each result on show: a row of a table, a puzzle's only result, or a finished picture. */
export const resultRows = (page: Page) =>
  page.locator('score-board').locator('tbody tr, .only, .album li');

/** The link in the open Share sheet. */
export const sharedLink = (page: Page) =>
  dialog(page, 'Share').getByLabel('Link', { exact: true }).inputValue();
