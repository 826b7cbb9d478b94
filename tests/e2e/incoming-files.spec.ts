// Files that another app shares, or that the system opens with the installed app.
import { expect, HEART, install, open, test } from './support/app.js';

test.describe('once installed', () => {
  test.use({ installs: true });

  test('a file that another app shares opens, offline too @slow', async ({ page, site }) => {
    await install(page);
    await site.stop();
    await page.evaluate((text) => {
      const form = Object.assign(document.createElement('form'), {
        method: 'POST',
        action: './share',
        enctype: 'multipart/form-data',
      });
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'heart.json'));
      form.append(
        Object.assign(document.createElement('input'), {
          type: 'file',
          name: 'file',
          files: transfer.files,
        }),
      );
      document.body.appendChild(form).submit();
    }, JSON.stringify(HEART));
    await expect(page.getByText(HEART.name, { exact: true }).first()).toBeVisible();
  });
});

test('a shared file that is read before the board is ready still opens', async ({ page }) => {
  await page.route('**/assets/outdoors-*.js', () => {});
  await open(page);
  await page.evaluate(async (text) => {
    const cache = await caches.open('playtags-shared');
    await cache.put('./shared-file', new Response(text));
    location.hash = '#/color?shared';
  }, JSON.stringify(HEART));
  await expect(page.getByText(HEART.name, { exact: true }).first()).toBeVisible();
});

test('a file that the system hands over opens', async ({ page }) => {
  await page.addInitScript((text) => {
    const files = [{ getFile: async () => new File([text], 'heart.json') }];
    Object.defineProperty(window, 'launchQueue', {
      value: { setConsumer: (consume) => consume({ files }) },
    });
  }, JSON.stringify(HEART));
  await page.goto('./');
  await expect(page.getByText(HEART.name, { exact: true }).first()).toBeVisible();
});
