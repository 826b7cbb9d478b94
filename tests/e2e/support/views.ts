import sharp from 'sharp';
import { handInLink } from '../../../src/player/packs/hand-in-code.js';
import {
  addPicture,
  button,
  chooseFile,
  dialog,
  expect,
  fillCells,
  game,
  link,
  open,
  openGallery,
  openMenu,
  placeDisks,
  pointAt,
  solveMaze,
  walkMaze,
} from './app.js';
import { navigate, sharedLink, openNewMaze } from './find.js';

async function fromMenu(page, route, name) {
  await openMenu(await open(page, route), name);
}

async function fromHome(page, name) {
  await open(page);
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

async function loseAtDisks(page) {
  await open(page, 'disks?time-limit=off');
  await placeDisks(page, 'mouse', 1);
  await pointAt(page, 'mouse', { x: 3, y: 150 });
}

async function importPhoto(page) {
  await open(page, 'color');
  const add = button(await openGallery(page), 'Add a photo or picture');
  const photo = sharp({ create: { width: 90, height: 60, channels: 3, background: '#369' } });
  await chooseFile(page, () => add.click(), await photo.jpeg().toBuffer());
  await expect(button(page, 'Start coloring')).toBeEnabled();
  await page.getByRole('combobox', { name: 'Palette' }).selectOption('Your own');
  await page.getByText('More options').click();
}

/** How to reach each route, dialog and state that the app can show. */
export const VIEWS = {
  'empty scores': (page) => open(page, 'scores'),
  credits: (page) => open(page, 'credits'),
  async 'class table'(page) {
    const done = { game: 'color', isFinished: true, percent: 100, seconds: 75, assisted: true };
    const puzzles = [done, { ...done, isFinished: false, percent: 40 }].map((puzzle) => ({
      ...puzzle,
      wrong: [['6 × 7', 2]],
    }));
    const pupil = { id: 'a', homeworkId: 'b', title: 'Week 1', name: 'Mia', at: 0 };
    await page.goto(`./${await handInLink({ ...pupil, puzzles })}`);
    await expect(button(page, 'Mia')).toBeVisible();
  },
  embed: (page) => open(page, 'embed'),
  settings: (page) => fromHome(page, 'Settings'),
  'new game': (page) => fromHome(page, 'New game'),
  install: (page) => fromHome(page, 'Install'),
  maze: (page) => open(page, 'maze?shape=hex'),
  async share(page) {
    await navigate(await open(page, 'maze'), 'Share');
    await sharedLink(page);
  },
  daily: (page) => open(page, 'daily'),
  journey: (page) => open(page, 'journey'),
  pop: (page) => open(page, 'disks?mode=pop'),
  fit: (page) => open(page, 'disks?mode=fit&difficulty=hard&seed=tour'),
  async 'new disk game'(page) {
    await button(await open(page, 'disks?mode=fit'), 'New game').click();
    await expect(dialog(page, 'New game')).toBeVisible();
  },
  draw: (page) => open(page, 'draw'),
  async 'colors of a drawing'(page) {
    await button(await open(page, 'draw'), 'Colors').click();
  },
  async print(page) {
    await button(await open(page, 'print'), 'Add mazes').click();
    await page.locator('.part').waitFor();
  },
  async packs(page) {
    await button(await open(page, 'print'), 'Add mazes').click();
    await link(page, 'All packs').click();
    await page.getByText('Your packs').waitFor();
  },
  'damaged link': (page) => open(page, 'maze?size=huge'),
  menu: (page) => fromMenu(page, 'maze'),
  help: (page) => fromMenu(page, 'maze', 'How to play'),
  'new maze': async (page) => openNewMaze(await open(page, 'maze')),
  async 'new picture maze'(page) {
    await openNewMaze(await open(page, 'maze?reveal=fox'));
    await page.getByRole('radio', { name: 'A word' }).check();
  },
  'painted picture': async (page) => solveMaze(await open(page, 'maze?reveal=gem')),
  'maze worksheets': (page) => fromMenu(page, 'maze', 'Print worksheets'),
  async 'maze download'(page) {
    await fromMenu(page, 'maze', 'Print worksheets');
    await button(page, 'Download this maze').click();
    await expect(dialog(page, 'Download this maze')).toBeVisible();
  },
  async 'start over'(page) {
    await walkMaze(await open(page, 'maze?size=10'), 'keyboard', 4);
    await openNewMaze(page, 'Start');
    await expect(dialog(page, 'Start over?')).toBeVisible();
  },
  async paused(page) {
    await open(page, 'maze?size=15');
    await button(page, 'Pause').click();
  },
  solved: async (page) => walkMaze(await open(page, 'maze?size=3')),
  disks: (page) => open(page, 'disks?mode=zen'),
  'game over': loseAtDisks,
  color: async (page) => fillCells(await open(page, 'color?picture=owl'), 'keyboard', 2),
  'color options': (page) => fromMenu(page, 'color', 'Mode and labels'),
  'color worksheets': (page) => fromMenu(page, 'color', 'Print worksheets'),
  'photo import': importPhoto,
  'photo crop': async (page) => {
    await importPhoto(page);
    await button(page, 'Crop').click();
    await page.getByRole('dialog', { name: 'Crop' }).getByText('More options').click();
  },
  async 'finished picture'(page) {
    await addPicture(await open(page, 'color'));
    await game(page).evaluate((tag) => tag.focus());
    await fillCells(page);
  },
  gallery: async (page) => openGallery(await open(page, 'color')),
  // These come after the views that choose a picture, which would take the questions along.
  async 'color questions'(page) {
    await open(page, 'color?picture=owl&questions=times:6,7');
    await page.getByRole('textbox', { name: 'Answer' }).fill('1');
    await button(page, 'Check').click();
  },
  'question form': (page) => fromMenu(page, 'color?picture=owl&questions=times:6,7', 'Questions'),
  scores: (page) => open(page, 'scores'),
  async 'clear scores'(page) {
    await open(page, 'scores');
    await button(page, 'Clear scores').click();
  },
  async home(page) {
    for (const seed of ['one', 'two'])
      await walkMaze(await open(page, `maze?seed=${seed}`), 'keyboard', 2);
    await open(page);
    await expect(page.getByRole('heading', { name: 'Also under way' })).toBeVisible();
  },
};

/** Shows each view in turn, as later ones need what earlier ones have stored. */
export async function tour(page, look) {
  for (const [name, show] of Object.entries(VIEWS)) {
    await page.goto('about:blank');
    await show(page);
    await look(name);
  }
}
