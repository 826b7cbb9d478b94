import { readPack } from '../../scripts/locales/packs.js';
import { appAlerts, button, expect, game, saveOf, stateOf, test } from './support/app.js';

const [arabic, german, ukrainian] = ['ar', 'de', 'uk'].map(readPack);
const packsAsked = (site) =>
  new Set(site.requests.flatMap((path) => /locales\/(\w+)/.exec(path)?.[1] ?? []));

async function show(page, route = '') {
  await page.goto(`./#/${route}`);
  await page.waitForURL((url) => !url.hash.includes('?'));
  await page.locator('main[aria-busy=false]').waitFor();
}

test.describe('in a Ukrainian browser', () => {
  test.use({ locale: 'uk-UA' });

  test('the app fetches that pack alone, and has it offline', async ({ page, site }) => {
    await show(page);
    await expect(page.getByText(ukrainian.app['Available offline'])).toBeVisible();
    expect(packsAsked(site)).toEqual(new Set(['uk']));
    site.isBroken = () => true;
    await page.reload();
    await show(page, 'color?picture=fox');
    await expect(game(page)).toContainText(ukrainian.color.pictureName.fox);
    await show(page, 'color?picture=nothing');
    await expect(appAlerts(page)).not.toContainText(/damaged|gallery/);
  });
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
  await expect(page.getByRole('dialog', { name: german.app.Settings })).toBeVisible();

  site.isBroken = (path) => path.includes('ja.js');
  await page.getByRole('combobox').selectOption('ja');
  await expect(page.getByRole('dialog')).toContainText('needs a connection');
  await page.getByRole('combobox').selectOption('ar');
  await page.reload();
  await show(page, 'maze?size=5&seed=guest');
  await expect(game(page)).toContainText(arabic.maze.name);
  await expect(game(page)).toHaveCSS('direction', 'rtl');
  expect((await saveOf(page)).puzzle).toEqual(saved.puzzle);
  await page.keyboard.press('ArrowRight');
  expect((await stateOf(page)).player).toBe(1);
});
