import {
  appAlerts,
  button,
  ending,
  expect,
  fitAll,
  game,
  newDevice,
  open,
  placeDisks,
  reload,
  resultRows,
  saveOf,
  settled,
  sharedLink,
  stateOf,
  test,
  walkMaze,
} from './support/app.js';

test('a Fit puzzle that hints have solved is no run to race @slow', async ({ page }) => {
  await open(page, 'disks?mode=fit&difficulty=easy&seed=a');
  await fitAll(page);
  await expect(button(page, 'Challenge a friend')).toBeVisible();

  await open(page, 'disks?mode=fit&difficulty=easy&seed=b');
  while ((await stateOf(page)).status !== 'ended') await button(page, 'Hint').click();
  await expect(ending(page)).toContainText('Assisted');
  await expect(button(page, 'Challenge a friend')).toHaveCount(0);
});

for (const [route, play] of [
  ['maze?size=5&seed=race', (page, count?) => walkMaze(page, 'keyboard', count)],
  ['disks?mode=zen&seed=race', (page, count?) => placeDisks(page, 'keyboard', count)],
]) {
  test(`${route} is raced from a link on another device`, async ({ page, browser, site }) => {
    await play(await open(page, route));
    await button(page, 'Challenge a friend').click();
    await page.getByLabel('Your name').fill('<b>Ada</b>');
    await expect.poll(() => sharedLink(page)).toContain('name=');
    const [url, { options }] = [await sharedLink(page), await stateOf(page)];

    const friend = await newDevice(browser, { baseURL: site.url });
    await open(friend, route.replace('race', 'other'));
    const before = await saveOf(friend);
    await friend.goto(url.slice(0, -40));
    await expect(appAlerts(friend)).toContainText('damaged');
    expect(await saveOf(friend)).toEqual(before);

    await friend.goto(url);
    await expect(game(friend)).toContainText('<b>Ada</b>: ');
    await settled(friend);
    await reload(friend);
    await expect(game(friend)).toContainText('<b>Ada</b>: ');
    expect((await stateOf(friend)).options).toEqual(options);
    // Two runs that are alike to the tenth of a second would be taken for one.
    await play(friend, 1);
    await friend.clock.fastForward('10:00');
    await play(friend);
    await expect(ending(friend)).toContainText(/wins? by|draw/);
    await button(friend, 'Send a reply').click();
    await open(page, route.replace('race', 'other'));
    await page.goto(await sharedLink(friend));
    await expect(ending(page)).toContainText(/(wins? by|draw).*You.*Your friend/s);
    await expect(button(page, 'Rematch')).toBeVisible();
    await button(friend, 'Close').click();
    await expect(resultRows(await open(friend, 'scores'))).toHaveCount(1);
    await friend.close();
  });
}

test('a race is stored by the time that its link leaves the address', async ({
  page,
  browser,
  site,
}) => {
  await walkMaze(await open(page, 'maze?size=5&seed=race'));
  await button(page, 'Challenge a friend').click();
  const url = await sharedLink(page);

  const friend = await newDevice(browser, { baseURL: site.url });
  await open(friend);
  // As if the page were closed at that moment: what is being written is lost, and no more follows.
  await friend.evaluate(() => {
    const { replaceState } = History.prototype;
    const { put } = IDBObjectStore.prototype;
    let latest;
    IDBObjectStore.prototype.put = function (...values) {
      latest = this.transaction;
      return put.apply(this, values);
    };
    History.prototype.replaceState = function (...values) {
      try {
        latest?.abort();
      } catch {
        // It has been committed.
      }
      IDBObjectStore.prototype.put = undefined;
      replaceState.apply(this, values);
    };
  });
  await friend.goto(url);
  await settled(friend);
  await reload(friend);
  await expect(game(friend)).toContainText('Your friend: ');
  expect((await stateOf(friend)).options).toMatchObject({ seed: 'race' });
  await friend.close();
});

test('a best run that has been beaten is raced no more @slow', async ({ page }) => {
  await open(page, 'maze?size=5&seed=race');
  for (const minutes of [20, 10]) {
    await walkMaze(page, 'keyboard', 1);
    await page.clock.fastForward(`${minutes}:00`);
    await walkMaze(page);
    await button(page, 'Race your best').click();
    await expect(ending(page)).toBeHidden();
    await expect(game(page)).toContainText(`Your best: ${minutes}:`);
  }
});

for (const [way, race] of Object.entries({
  'the ending': (page) => button(page, 'Race your best').click(),
  async 'their own challenge'(page) {
    await button(page, 'Challenge a friend').click();
    await page.goto(await sharedLink(page));
  },
})) {
  test(`the player races their own best from ${way}`, async ({ page }) => {
    await walkMaze(await open(page, 'maze?size=5&seed=race'));
    await race(page);
    await expect(game(page)).toContainText('Your best: ');
    expect(await stateOf(page)).toMatchObject({ status: 'ready', options: { seed: 'race' } });
  });
}
