// The whole round: a teacher sets homework, pupils do it, and the table tells what they did.
import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { readFile } from 'node:fs/promises';
import { handInLink } from '../../src/player/packs/hand-in-code.js';
import { readHomeworkLink } from '../../src/player/packs/homework.js';
import {
  addPicture,
  addToPack,
  button,
  dialog,
  expect,
  game,
  HEART,
  link,
  newDevice,
  open,
  pictureCard,
  solveMaze,
  test,
} from './support/app.js';

const TITLE = 'Class 4b';
const QUESTION_COUNT = 20;

const linkIn = (page: Page, sheet: string) =>
  dialog(page, sheet).getByLabel('Link', { exact: true }).inputValue();

const rowsOf = (page: Page, table: string) =>
  page.getByRole('table', { name: table }).locator('tbody tr');

async function setHomework(page: Page) {
  await link(await open(page), 'Worksheets').click();
  await button(page, 'Add mazes').click();
  await page.getByLabel('Number of mazes').fill('1');
  await button(page, 'Add a picture').click();
  await pictureCard(page.getByRole('dialog'), 'Tulip').click();
  await page.getByRole('combobox', { name: 'Questions' }).selectOption('Times tables');
  for (let table = 1; table <= 12; table++) {
    const box = page.getByRole('checkbox', { name: String(table), exact: true });
    await box.setChecked(table === 6 || table === 7);
  }
  await page.getByLabel('Name', { exact: true }).fill(TITLE);
  await button(page, 'Send as homework').click();
  const homework = await linkIn(page, 'Send as homework');
  await page.keyboard.press('Escape');
  return homework;
}

async function signIn(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function play(page: Page, number: number, work: () => Promise<unknown>) {
  await page.getByRole('button', { name: new RegExp(`^${number}\\. `) }).click();
  await expect(page.getByText(`Puzzle ${number} of 2`)).toBeVisible();
  await work();
  await button(page, 'All puzzles').first().click();
}

/** Answers `count` questions, each after as many wrong answers as `slips` has for it. */
async function answer(page: Page, count: number, slips: number[] = []) {
  const asked: string[] = [];
  await game(page).getByRole('textbox', { name: 'Answer' }).focus();
  for (let index = 0; index < count; index++) {
    const [question, a, b] = /(\d+) × (\d+)/.exec(await game(page).locator('.asked').innerText())!;
    expect([a, b].some((factor) => factor === '6' || factor === '7')).toBe(true);
    const wrong = Array.from({ length: slips[index] ?? 0 }, (_, slip) => 200 + slip);
    for (const text of [...wrong, Number(a) * Number(b)]) await page.keyboard.type(`${text}\n`);
    asked.push(question);
  }
  return asked;
}

async function handIn(page: Page) {
  await button(page, 'Hand in').click();
  const address = await linkIn(page, 'Hand in');
  await page.keyboard.press('Escape');
  return address;
}

async function paste(page: Page, text: string) {
  await page.getByLabel('Links or codes').fill(text);
  await button(page, 'Add to the table').click();
}

test('three pupils do a maze and the 6 and 7 times tables, and the table is right', async ({
  page: teacher,
  browser,
}) => {
  test.slow();
  const homework = await setHomework(teacher);

  const phone = await newDevice(browser);
  await phone.goto(homework);
  await signIn(phone, 'Mia');
  await play(phone, 1, () => solveMaze(phone));
  const miaEarly = await handIn(phone);
  let asked: string[] = [];
  await play(phone, 2, async () => (asked = await answer(phone, QUESTION_COUNT, [0, 1])));
  const mia = await handIn(phone);

  const tablet = await newDevice(browser);
  await tablet.goto(homework);
  await signIn(tablet, 'Omar');
  await play(tablet, 1, async () => {
    await button(tablet, 'Hint').click();
    await solveMaze(tablet);
  });
  await play(tablet, 2, () => answer(tablet, 5, [3, 1]));
  const omar = await handIn(tablet);
  await button(tablet, 'Next pupil').click();
  await signIn(tablet, '=Zoë');
  await play(tablet, 2, () => answer(tablet, 2));
  const zoe = await handIn(tablet);

  await link(teacher, 'Results').click();
  await paste(teacher, `Mia: ${mia}\nOmar: (${omar}).\nMia: ${miaEarly}\nZoë: ${zoe.slice(0, -9)}`);
  await expect(teacher.getByText('Hand-ins added: 2. Already counted: 1.')).toBeVisible();
  await expect(teacher.getByRole('listitem')).toHaveText(/^Zoë: /);
  await teacher.goto(zoe);

  await expect(rowsOf(teacher, TITLE).getByRole('rowheader')).toHaveText(['=Zoë', 'Mia', 'Omar']);
  await expect(teacher.getByRole('table', { name: TITLE })).toMatchAriaSnapshot(`
    - 'row /^=Zoë Puzzle 1: Not begun Puzzle 2: 10% \\d:\\d\\d – 0$/'
    - 'row /^Mia Puzzle 1: Finished Puzzle 2: Finished \\d:\\d\\d – 1$/'
    - 'row /^Omar Puzzle 1: Finished Puzzle 2: 25% \\d:\\d\\d Puzzle 1 4$/'
  `);
  await expect(rowsOf(teacher, 'Most often wrong').locator('th, td')).toHaveText([
    ...[asked[1], '2', '2'],
    ...[asked[0], '1', '3'],
  ]);
  await expect(teacher.getByRole('definition')).toHaveText([/^Maze, /, /Tulip, Times tables 6, 7/]);

  const [file] = await Promise.all([
    teacher.waitForEvent('download'),
    button(teacher, 'Download CSV').click(),
  ]);
  const csv = new TextDecoder().decode(await readFile(await file.path()));
  expect([...csvParse(csv)]).toMatchObject([
    { Name: "'=Zoë", Finished: '0', Help: '0', 'Wrong answers': '0' },
    { Name: 'Mia', Finished: '2', Help: '0', 'Wrong answers': '1' },
    { Name: 'Omar', Finished: '1', Help: '1', 'Wrong answers': '4' },
  ]);
  await Promise.all([phone.close(), tablet.close()]);
});

test('a device without the pack keeps a table for each homework @slow', async ({ page }) => {
  const puzzle = { game: 'color', isFinished: true, percent: 100, seconds: 75, assisted: false };
  const linkOf = (name: string, title: string) => {
    const puzzles = [{ ...puzzle, wrong: [['<b>dog</b>', 2]] }];
    return handInLink({ id: name, name, homeworkId: title, title, at: 0, puzzles });
  };
  await paste(await open(page, 'class'), 'Hello');
  await expect(page.getByText('There is no hand-in in this text.')).toBeVisible();
  await expect(page.getByLabel('Links or codes')).toHaveValue('Hello');
  const links = [linkOf('Ana', 'Old'), linkOf('Ben', 'Old'), linkOf('Cem', 'New')];
  await paste(page, (await Promise.all(links)).join(' '));
  await expect(rowsOf(page, 'New')).toHaveText([/Cem.*1:15/s]);
  await expect(rowsOf(page, 'Most often wrong')).toHaveText([/<b>dog<\/b>/]);

  await page.getByRole('combobox', { name: 'Homework' }).selectOption('Old');
  await button(page, 'Ana').click();
  await button(page, 'Remove from the table').click();
  await button(dialog(page, 'Remove from the table'), 'Remove from the table').click();
  await expect(rowsOf(page, 'Old')).toHaveText([/Ben/]);
  await page.evaluate(() => document.querySelector('playtags-app').stores.hasUnsaved());
  await page.reload();
  await expect(rowsOf(page, 'Old')).toHaveText([/Ben/]);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveText(['Ben']);
  await expect(page.getByText('It does not prove who did the work')).toBeVisible();
});

test('a pack’s results stay with that pack, and name its own picture @slow', async ({ page }) => {
  await addPicture(await open(page, 'color'), HEART);
  await addToPack(page);
  await page.getByLabel('Name', { exact: true }).fill(TITLE);
  await button(page, 'Send as homework').click();
  const { id } = await readHomeworkLink((await linkIn(page, 'Send as homework')).split('?')[1]);
  await page.keyboard.press('Escape');
  await link(page, 'Results').click();
  const puzzles = [
    { game: 'color', isFinished: true, percent: 100, seconds: 9, assisted: false, wrong: [] },
  ];
  const linkOf = (name: string, homeworkId: string) =>
    handInLink({ id: name, name, homeworkId, title: TITLE, at: 0, puzzles });
  await paste(page, `${await linkOf('Ana', id)} ${await linkOf('Ben', 'last week')}`);
  await expect(page.getByText('Hand-ins added: 2.')).toBeVisible();
  await expect(rowsOf(page, TITLE)).toHaveText([/Ana/]);
  await expect(page.getByRole('definition')).toHaveText(`Color by number, ${HEART.name}`);
});

test('a maze that is under way is begun, and has no percentage @slow', async ({ page }) => {
  const maze = { game: 'maze', isFinished: false, percent: 0, assisted: false, wrong: [] };
  const puzzles = [9, 0].map((seconds) => ({ ...maze, seconds }));
  const handIn = { id: 'a', name: 'Ana', homeworkId: 'w', title: 'Week', at: 0, puzzles };
  await paste(await open(page, 'class'), await handInLink(handIn));
  for (const name of ['Puzzle 1: Begun', 'Puzzle 2: Not begun'])
    await expect(page.getByRole('img', { name })).toBeVisible();
  await expect(rowsOf(page, 'Week')).not.toContainText('%');
});
