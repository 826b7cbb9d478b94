import { readPack } from '../../scripts/locales/packs.js';
import {
  addToPack,
  appAlerts,
  button,
  expect,
  game,
  isLasting,
  navigate,
  saveOf,
  stateOf,
  test,
} from './support/app.js';

const [arabic, german, ukrainian] = ['ar', 'de', 'uk'].map(readPack);
const packsAsked = (site) =>
  new Set(site.requests.flatMap((path) => /locales\/(\w+)/.exec(path)?.[1] ?? []));

async function show(page, route = '') {
  await page.goto(`./#/${route}`);
  await page.waitForURL(isLasting);
  await page.locator('main[aria-busy=false]').waitFor();
}

test.describe('in a Ukrainian browser', () => {
  test.use({ locale: 'uk-UA', installs: true });

  test('the app fetches that pack alone, and has it offline', async ({ page, site }) => {
    await show(page);
    await expect(page.getByText(ukrainian.app.offlineReady)).toBeVisible();
    expect(packsAsked(site)).toEqual(new Set(['uk']));
    site.isBroken = () => true;
    await page.reload();
    await show(page, 'color?picture=fox');
    await expect(game(page)).toContainText(ukrainian.color.pictureName.fox);
    await show(page, 'color?picture=nothing');
    await expect(appAlerts(page)).not.toContainText(/damaged|gallery/);
  });
});

test('a print pack follows a change of language', async ({ page }) => {
  await show(page, 'color?picture=fox');
  await addToPack(page);
  await button(page, 'Add mazes').click();
  await expect(page.locator('.part')).toHaveCount(2);
  const pack = new URL(page.url()).hash.slice(2);
  await navigate(page, 'Settings');
  await page.getByLabel('Language').selectOption('de');
  await page.getByRole('dialog', { name: german.app.settings }).waitFor();
  await show(page, pack);
  await expect(page.locator('.part > summary')).toContainText([
    german.color.pictureName.fox,
    german.maze.name,
  ]);
  await expect(page.locator('.sheet')).toContainText(german.common.packTitle);
});

test('the heading names a crayon in the player’s language', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('playtags/settings', '{"version":1,"language":"de"}'),
  );
  await show(page, 'color');
  await game(page).evaluate((tag) =>
    tag.open({
      picture: {
        name: 'Dot',
        columns: 1,
        rows: 1,
        palette: [{ label: '1', color: '#ee204d', name: 'red' }],
        cells: new Uint8Array(1),
      },
    }),
  );
  await expect(game(page).getByText('rot', { exact: true })).toBeVisible();
});

test('Settings changes the language at once, for good, and changes no game', async ({
  page,
  site,
}) => {
  await show(page, 'maze?size=5&seed=guest');
  const saved = await saveOf(page);
  await show(page);
  expect(packsAsked(site)).toEqual(new Set());
  await button(page, 'Settings').click();
  await page.getByLabel('Language').selectOption('de');
  await expect(page.getByRole('dialog', { name: german.app.settings })).toBeVisible();

  site.isBroken = (path) => path.includes('ja.js');
  await page.getByRole('combobox').selectOption('ja');
  await expect(page.getByRole('dialog')).toContainText(german.app.languageOffline);
  await expect(page.getByRole('dialog', { name: german.app.settings })).toBeVisible();
  await expect(page.getByRole('combobox')).toHaveValue('de');
  await page.getByRole('combobox').selectOption('ar');
  await expect(page.getByRole('dialog', { name: arabic.app.settings })).toBeVisible();
  await page.reload();
  await show(page, 'maze?size=5&seed=guest');
  await expect(game(page)).toContainText(arabic.maze.name);
  await expect(game(page)).toHaveCSS('direction', 'rtl');
  expect((await saveOf(page)).puzzle).toEqual(saved.puzzle);
  await page.keyboard.press('ArrowRight');
  expect((await stateOf(page)).player).toBe(1);
});
