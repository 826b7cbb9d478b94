// Where the keyboard is after an action, and what is said of it.
import type { Locator } from '@playwright/test';
import { handInLink } from '../../src/player/packs/hand-in-code.js';
import {
  board,
  button,
  dialog,
  expect,
  game,
  heading,
  link,
  open,
  settled,
  test,
  walkMaze,
} from './support/app.js';

const press = (control: Locator) => control.press('Enter');

test('a pack is made, done and handed in by keys @slow', async ({ page }) => {
  await press(button(await open(page, 'print'), 'Add mazes'));
  await press(button(page, 'Next page'));
  await expect(page.locator('.turner [aria-live]')).toHaveText('Page 2');
  await press(button(page, 'Add Fit puzzles'));
  await expect(page.locator('summary', { hasText: 'Fit, Easy' })).toBeFocused();
  await press(button(page, 'Make a copy'));
  await expect(page.locator('.toasts')).toContainText('(copy)');
  await settled(page);

  await press(button(page, 'Send as homework'));
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  const name = page.getByLabel('Your name');
  await name.fill('Mia');
  await press(name);
  await press(button(page, 'Change name'));
  await expect(name).toBeFocused();
  await press(name);
  await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
});

test('a heading takes the focus from a control that goes @slow', async ({ page }) => {
  const puzzles = [
    { game: 'maze', isFinished: true, percent: 100, seconds: 9, assisted: false, wrong: [] },
  ];
  const handIn = { id: 'a', homeworkId: 'b', title: 'Week 1', name: 'Mia', at: 0, puzzles };
  await open(page, 'class');
  await page.getByLabel('Links or codes').fill(await handInLink(handIn));
  await press(button(page, 'Add to the table'));
  await expect(page.getByRole('heading', { name: 'Week 1' })).toBeFocused();
  await press(button(page, 'Delete this table'));
  await press(button(dialog(page, 'Delete this table'), 'Delete this table'));
  await expect(heading(page)).toBeFocused();

  await press(button(await open(page, 'draw'), 'More'));
  await press(button(page, 'New or open'));
  await press(button(page, '8×8'));
  await expect(heading(page)).toBeFocused();
});

test('a color is merged only into the one that is pressed @slow', async ({ page }) => {
  await press(button(await open(page, 'draw'), 'Colors'));
  const colors = dialog(page, 'Colors');
  await press(colors.getByText('Merge it into'));
  await press(button(colors, '5: blue'));
  await expect(colors.getByRole('radio')).toHaveCount(11);
  await expect(colors.getByRole('radio', { checked: true })).toBeFocused();
});

test('a drawing’s new size is announced @slow', async ({ page }) => {
  await press((await open(page, 'draw')).getByRole('application'));
  for (const name of ['More', 'Size', 'Trim the blank edges']) await press(button(page, name));
  await expect(page.locator('playtags-editor [aria-live]')).toHaveText('1×1');
});

test('arrows choose within a tray of disks @slow', async ({ page }) => {
  for (const mode of ['pop', 'fit']) {
    await open(page, `disks?mode=${mode}&seed=a`);
    const last = game(page).getByRole('radio').last();
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowLeft');
    await expect(last).toBeChecked();
    await expect(last).toBeFocused();
  }
});

test('the next level is announced by its name @slow', async ({ page }) => {
  await walkMaze(await open(page, 'maze?level=1'));
  await press(link(page, 'Next level'));
  await expect(board(page)).toHaveAccessibleName(/^Maze\. Level 2\. Square .* Row 1, column 1\./);
  await expect(board(page)).toBeFocused();
  await expect(game(page).getByRole('status')).toBeEmpty();
});

test('a sheet that has paused the game leads back to the board, where it goes on @slow', async ({
  page,
}) => {
  await walkMaze(await open(page, 'maze?size=10'), 'keyboard', 1);
  await press(button(page, 'More'));
  await press(button(page, 'Settings'));
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Language')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(board(page)).toBeFocused();
  await expect(game(page).getByRole('status')).toContainText(/Row \d+, column \d+\./);
});

test('a day that is chosen in the calendar has its puzzles next @slow', async ({ page }) => {
  await press(button(await open(page, 'daily'), 'Friday, January 1: 0 of 3'));
  await expect(page.getByRole('heading', { name: 'Friday, January 1' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(link(page, 'Daily Maze')).toBeFocused();
});
