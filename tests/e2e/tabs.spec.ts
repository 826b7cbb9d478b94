import {
  board,
  button,
  expect,
  fillCells,
  game,
  open,
  reload,
  saveOf,
  scoreRows,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';
import { records, setFull, stored } from './support/storage.js';

test('results from two tabs reach a third, live', async ({ page, context }) => {
  const rows = await scoreRows(await open(page));
  const tabs = [];
  for (const seed of ['one', 'two']) {
    tabs.push(await open(await context.newPage(), `maze?size=5&seed=${seed}`));
    await walkMaze(tabs.at(-1), 'keyboard', 1);
  }
  await Promise.all(tabs.map((tab) => walkMaze(tab)));
  await expect(rows).toHaveCount(2);
  for (const tab of tabs) await expect(await scoreRows(tab)).toHaveCount(2);
});

/** Begins a maze in `page`, plays on in a second tab, and gives that tab. */
async function overtake(page, context) {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 2);
  await stored(page);
  const newer = await open(await context.newPage(), 'maze');
  await button(newer, 'Resume').click();
  await walkMaze(newer, 'keyboard', 5);
  await stored(newer);
  return newer;
}

for (const way of ['a move', 'the keyboard coming back']) {
  test(`a stale tab catches up on ${way}, and overwrites nothing`, async ({ page, context }) => {
    const newer = await overtake(page, context);
    const { log } = await saveOf(newer);

    if (way === 'a move') await game(page).evaluate((tag) => tag.moveTo(tag.state.hint));
    else {
      await board(page).blur();
      await board(page).focus();
    }
    await expect(game(page).getByRole('alert')).toContainText('went on in another tab');
    await expect.poll(async () => (await saveOf(page)).log).toEqual(log);
    await reload(newer);
    expect((await saveOf(newer)).log).toEqual(log);
  });
}

test('starting over in a stale tab spares the newer progress', async ({ page, context }) => {
  const newer = await overtake(page, context);
  const { id } = await saveOf(newer);
  await game(page).evaluate((tag) => tag.newGame());
  await stored(page);
  const head = (await records(page)).find(([key]) => key[0] === 'head' && key[3] === id);
  expect(head?.[1].mark).toMatch(/^7@/);
});

test('two links opened in two tabs each keep their puzzle', async ({ page, context }) => {
  await stored(await open(page, 'maze?seed=one'));
  await stored(await open(await context.newPage(), 'maze?seed=two'));
  await board(page).blur();
  await board(page).focus();
  await walkMaze(page, 'keyboard', 3);
  await stored(page);
  expect(await stateOf(page)).toMatchObject({ seed: 'one', steps: 3, error: null });
});

test('an end screen stays when another tab starts a game', async ({ page, context }) => {
  await open(page, 'maze?size=5&seed=one');
  await walkMaze(page);
  await stored(page);
  await stored(await open(await context.newPage(), 'maze?seed=two'));
  await board(page).blur();
  await board(page).focus();
  // Changing the view is saved after the look at other tabs, and so shows that this is over.
  await page.keyboard.press('b');
  await stored(page);
  expect(await stateOf(page)).toMatchObject({ seed: 'one', status: 'ended', error: null });
});

test('long play in a tab that could not save becomes a game of its own', async ({
  page,
  context,
}) => {
  await open(page, 'maze');
  await walkMaze(page, 'keyboard', 1);
  await stored(page);
  await setFull(page, true);
  await game(page).evaluate((tag) => {
    const there = tag.state.player;
    for (let lap = 0; lap < 150; lap++) for (const cell of [0, there]) tag.moveTo(cell);
  });
  const other = await open(await context.newPage(), 'maze');
  await button(other, 'Resume').click();
  await walkMaze(other, 'keyboard', 2);
  await stored(other);
  await setFull(page, false);
  await stored(page);
  const heads = (await records(page)).filter(([key]) => key[0] === 'head');
  expect(heads.map(([, head]) => parseInt(head.mark)).sort()).toEqual([3, 301]);
});

test('a link to a missing picture lets a stale tab overwrite nothing', async ({
  page,
  context,
}) => {
  await open(page, 'color');
  await fillCells(page, 'keyboard', 1);
  await stored(page);
  await open(page, 'credits');
  const newer = await open(await context.newPage(), 'color');
  await fillCells(newer, 'keyboard', 2);
  await stored(newer);
  await open(page, 'color?picture=own-missing');
  await expect.poll(async () => (await stateOf(page)).score).toBe(3);
  await reload(newer);
  expect((await stateOf(newer)).score).toBe(3);
});
