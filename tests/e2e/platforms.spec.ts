// Older browsers, iOS and sandboxes. All but the last are imitated, by taking features away.
import { button, expect, navigate, open, openMenu, test } from './support/app.js';

test('without light-dark() the colors follow the system, and the Theme setting', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (name: string, value = '') =>
      !value.includes('light-dark') && supports(name, value);
  });
  await open(page, 'maze');
  const [frame, shell] = [page.locator('maze-game .frame'), page.locator('.shell')];
  await expect(frame).toHaveCSS('background-color', 'rgb(246, 240, 228)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(frame).toHaveCSS('background-color', 'rgb(30, 27, 24)');
  await expect(shell).toHaveCSS('color', 'rgb(242, 235, 222)');
  await navigate(page, 'Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await expect(frame).toHaveCSS('background-color', 'rgb(246, 240, 228)');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 240, 228)');
});

test('a browser that is too old is told so', async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.goto(site.url);
  await expect(page.getByText('This browser is too old')).toBeVisible();
});

test('an installed iOS app shares a file, and asks for a tap if it must', async ({ page }) => {
  await page.addInitScript(() => {
    let tries = 0;
    const share = async ({ files }: ShareData) => {
      if (tries++ === 0) throw new DOMException('', 'NotAllowedError');
      window.sharedName = files![0]!.name;
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await openMenu(await open(page, 'maze?seed=ios'), 'Print worksheets');
  await button(page, 'Download this maze').click();
  await button(page, 'Download SVG').click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => page.evaluate('window.sharedName')).toBe('maze-ios.svg');
});

test('worksheets fit their pages where @page is ignored', async ({ page }) => {
  await page.addInitScript(() => {
    const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (text) {
      replaceSync.call(this, text.replace(/@page {.*?}/, ''));
    };
  });
  await openMenu(await open(page, 'color?picture=valley'), 'Print worksheets');
  await page.getByText('Page layout').click();
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByLabel('Add answers').check();
  const margin = { top: '25mm', bottom: '25mm', left: '12mm', right: '12mm' };
  const pdf = (await page.pdf({ format: 'A4', margin })).toString('latin1');
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(2);
});

test('a wide dialog keeps clear of the safe areas in landscape', async ({ page, context }) => {
  await page.setViewportSize({ width: 780, height: 390 });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 50, right: 50 } });
  await openMenu(await open(page, 'maze'), 'Print worksheets');
  for (const part of [
    page.locator('maze-game'),
    page.getByRole('dialog', { name: 'Print worksheets' }),
  ]) {
    const { x, width } = (await part.boundingBox())!;
    expect(Math.min(x, 780 - x - width)).toBeGreaterThanOrEqual(50);
  }
});

test('a sandboxed frame says why Print may do nothing', async ({ page, site }) => {
  const inner = `<script src='${site.url}playtags.js'></script><maze-game></maze-game>`;
  await page.goto(`${site.url}notices.txt`);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="700" height="650" srcdoc="${inner}"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  for (const name of ['More', 'Print worksheets'])
    await frame.getByRole('button', { name }).click();
  await expect(frame.getByText('sandbox may block printing')).toBeVisible();
});
