// Runs every snippet of the manual. The leaderboard and the two commands have tests of their own.
import { expect } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { readFields, addressOf } from '../../src/player/links.js';
import { formatMessage } from '../../src/i18n/messages.js';
import { parsePicture } from '../../src/entries/color.js';
import { checkSave } from '../../src/entries/saves.js';
import { meta as maze } from '../../src/games/maze/meta.js';
import { bundle, test } from './support/consumer.js';
import { game } from './support/find.js';
import { pageOf, whenReady } from './support/guest.js';
import { snippetsOf } from './support/manual.js';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md') && !path.endsWith('leaderboard.md'),
);
const SCRIPT = '<script src="playtags.js"></script>';

/** Beside `playtags.js` and `locales/`, as the manual has it. */
async function show({ page, library }, body) {
  library.pages['/snippet.html'] = { body: pageOf(body) };
  await page.goto(`${library.url}snippet.html`);
}

const RUNNERS = {
  async html(code, { page, library }) {
    const isWhole = /<script|<iframe/.test(code);
    const markup = code.replace('https://example.org/playtags/', `${library.url}app/`);
    await show({ page, library }, isWhole ? markup : SCRIPT + markup);
    const tag = game(code.includes('<iframe') ? page.frameLocator('iframe') : page);
    await whenReady(tag);
    expect(await tag.evaluate(({ state }) => [state.status, state.error])).toEqual(['ready', null]);
  },
  async css(code, { page, library }) {
    await show({ page, library }, `${SCRIPT}<style>${code}</style><maze-game></maze-game>`);
    await whenReady(game(page));
    const taken = await page.evaluate(() =>
      [...document.styleSheets[0].cssRules].map((rule) => rule.cssText).join(),
    );
    expect(taken.match(/;/g)).toHaveLength(code.match(/;/g).length);
  },
  async js(code, { page, library, project, logs }) {
    Object.assign(library.pages, (await bundle(project, `${code}\ndocument.title = 'Ran';`)).pages);
    const tag = code.includes("querySelector('color-by-number')") ? 'color-by-number' : 'maze-game';
    await show(
      { page, library },
      `${SCRIPT}<${tag}></${tag}><script type="module" src="/main.js"></script>`,
    );
    await expect(page).toHaveTitle('Ran');
    await whenReady(game(page));
    expect(logs.splice(0).filter((line) => /Error/.test(line))).toEqual([]);
  },
  async json(code, { page, library }) {
    const value = JSON.parse(code);
    if (value.rows) expect(parsePicture(code).rows).toBe(value.rows.length);
    else if (value.log)
      expect(checkSave(value)).toMatchObject({ game: value.game, assisted: true });
    else if (value.ringSize)
      expect(formatMessage(value.ringSize, { rings: 1 }, 'it')).toBe('1 anello');
    else {
      await page.addInitScript(
        (text) => localStorage.setItem('playtags/settings', text),
        code.replace('system', 'dark'),
      );
      await page.goto(`${library.url}app/`);
      await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    }
  },
  uri(code) {
    expect(readFields(addressOf(code.trim()).query, Object.keys(maze.fields))).toMatchObject({
      seed: 'é & 1',
    });
  },
};

for (const path of PAGES) {
  for (const [index, { language, code }] of snippetsOf(path).entries()) {
    if (['sh', 'text'].includes(language)) continue;
    test(`${path}: snippet ${index + 1}, in ${language}, runs`, ({
      page,
      library,
      project,
      logs,
    }) => RUNNERS[language](code, { page, library, project, logs }));
  }
}
