import {
  addPicture,
  addToPack,
  button,
  expect,
  game,
  HEART,
  navigate,
  newDevice,
  open,
  openNewMaze,
  reload,
  settled,
  sharedLink,
  solveMaze,
  stateOf,
  test,
} from './support/app.js';
import { exportBackup, importBackup } from './support/backups.js';

// Installing would fetch every album.
test.use({ installs: false });

const endingTitle = (page) => game(page).locator('.ending .title');

test('a maze of an own picture keeps its secret, also on a device that lacks the picture', async ({
  page,
  browser,
}) => {
  await addPicture(await open(page, 'color'));
  await openNewMaze(await open(page, 'maze'));
  await page.getByRole('radio', { name: 'Picture', exact: true }).check();
  await button(page, 'Choose a picture').click();
  await page.getByRole('button', { name: HEART.name }).click();
  await expect(page.getByText('Picture maze, Medium', { exact: true })).toBeVisible();
  await game(page).evaluate((tag) => tag.moveTo(tag.state.hint));
  await reload(page);
  expect((await stateOf(page)).steps).toBe(1);

  await navigate(page, 'Share');
  const link = await sharedLink(page);
  expect(link).not.toMatch(/heart/i);
  await open(page);
  await expect(page.getByText('Picture maze')).toBeVisible();

  const friend = await newDevice(browser);
  await friend.goto(link);
  await settled(friend);
  await solveMaze(friend);
  await expect(endingTitle(friend)).toHaveText(HEART.name);
  await friend.close();
});

test(
  'a plain maze fetches no picture, and a picture maze only its album',
  { tag: '@slow' },
  async ({ page, site }) => {
    const fetched = () =>
      ['animals', 'food', 'painting'].filter((name) =>
        site.requests.some((path) => path.includes(`/assets/${name}-`)),
      );
    await open(page, 'maze');
    expect(fetched()).toEqual([]);
    await solveMaze(await open(page, 'maze?reveal=fox'));
    await expect(endingTitle(page)).toHaveText('Fox');
    expect(fetched()).toEqual(['animals', 'painting']);
  },
);

test(
  'a picture maze under way comes back from a backup',
  { tag: '@slow' },
  async ({ page, browser, site }) => {
    await open(page, 'maze?reveal=fox');
    await game(page).evaluate((tag) => tag.moveTo(tag.state.hint));
    const backup = await exportBackup(await open(page));

    const other = await newDevice(browser, { baseURL: site.url });
    await importBackup(await open(other), backup, 'Imported');
    expect((await stateOf(await open(other, 'maze'))).steps).toBe(1);
    await game(other).evaluate((tag) => tag.resume());
    await solveMaze(other);
    await expect(endingTitle(other)).toHaveText('Fox');
    await other.close();
  },
);

test('Print withholds the answer of the picture in play, and of no other @slow', async ({
  page,
}) => {
  const withheld = page.getByText('its solution is left out');
  await open(page, 'maze?reveal=fox&seed=a');
  await game(page).evaluate((tag) => tag.moveTo(tag.state.hint));
  await addToPack(page);
  await expect(withheld).toBeVisible();
  await page.getByRole('radio', { name: 'A surprise' }).check();
  await expect(withheld).toHaveCount(0);
});
