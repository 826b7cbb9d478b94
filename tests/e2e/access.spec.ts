import axe from 'axe-core';
import { board, button, expect, game, navigate, open, PLAY, test } from './support/app.js';
import { tour } from './support/views.js';

const PHONE = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };

test.use({ viewport: PHONE, reducedMotion: 'reduce' });

/** Runs in the page: the buttons and fields that a player can reach now, in any shadow root. */
function listControls() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const isLinkInText = (each) => each.matches('a') && getComputedStyle(each).display === 'inline';
  const all = within(document);
  const modal = all.find((each) => each.matches('dialog[open]'));
  return (modal ? within(modal) : all)
    .filter((each) => each.matches('button, a, select, summary, label, [role=application]'))
    .filter((each) => !isLinkInText(each))
    .filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) &&
        each.control !== null &&
        !each.closest('.tucked'),
    )
    .map((each) => ({
      ...each.getBoundingClientRect().toJSON(),
      name: each.getAttribute('aria-label') ?? each.textContent.trim(),
      isClipped: each.scrollWidth > each.clientWidth + 2,
      isSwatch: each.matches('[part=palette] [role=radio]'),
    }));
}

async function doubleText(page, context) {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Page.enable');
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
}

const namesOf = (controls) => controls.map(({ name }) => name);

async function axeViolations(page) {
  await page.evaluate(axe.source);
  // In a short window, axe takes a field that is scrolling under a sticky footer for a small target.
  await page.setViewportSize({ ...PHONE, height: 2000 });
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] }),
  );
  await page.setViewportSize(PHONE);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The labels that have the color of the page under dark forced colors. */
async function unseenLabels(page) {
  await page.emulateMedia({ forcedColors: 'active' });
  // The browser puts a plate of the page's color behind any text whose colors it adjusts.
  const labels = await page.locator('a, button, p, span').evaluateAll((elements) =>
    elements
      .filter((each) => {
        const { color, forcedColorAdjust } = getComputedStyle(each);
        return color === 'rgb(0, 0, 0)' && forcedColorAdjust === 'auto' && each.checkVisibility();
      })
      .map((each) => each.textContent.trim()),
  );
  await page.emulateMedia({ forcedColors: 'none' });
  return labels;
}

// Reaching the views is the slow part, so each tour makes two checks.
test('in every light view, axe finds nothing and targets are 44 px each way', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: 'light' });
  await tour(page, async (view) => {
    expect.soft(await axeViolations(page), view).toEqual([]);
    const controls = await page.evaluate(listControls);
    const small = controls.filter(({ width, height }) => Math.min(width, height) < 43.9);
    expect.soft(namesOf(small), `${view}: small targets`).toEqual([]);
  });
});

test('in every dark view, axe finds nothing and forced colors hide no label', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: 'dark' });
  await tour(page, async (view) => {
    expect.soft(await axeViolations(page), view).toEqual([]);
    expect.soft(await unseenLabels(page), `${view}: forced colors`).toEqual([]);
  });
});

test('text at 200% is neither clipped nor pushed off the side', async ({ page, context }) => {
  test.slow();
  await doubleText(page, context);
  await tour(page, async (view) => {
    const controls = await page.evaluate(listControls);
    const isCut = ({ isClipped, isSwatch, right }) =>
      isClipped || (!isSwatch && right > PHONE.width);
    expect.soft(namesOf(controls.filter(isCut)), view).toEqual([]);
    const { scrollWidth, fontSize } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      fontSize: getComputedStyle(document.body).fontSize,
    }));
    expect.soft([scrollWidth, fontSize], view).toEqual([PHONE.width, '32px']);
  });
});

test('text at 200% doubles the labels of a picture', async ({ page, context }) => {
  const cellPx = async () => {
    await open(page, 'color?picture=valley');
    return game(page).evaluate((tag) =>
      Math.round(tag.boardToClient(1, 0).x - tag.boardToClient(0, 0).x),
    );
  };
  const usual = await cellPx();
  await page.goto('about:blank');
  await doubleText(page, context);
  expect(await cellPx()).toBe(2 * usual);
});

test('text at 200% leaves room for the board on a phone held sideways', async ({
  page,
  context,
}) => {
  await page.setViewportSize(SIDEWAYS);
  await doubleText(page, context);
  for (const route of Object.keys(PLAY)) {
    await open(page, route);
    const { width, height } = await board(page).boundingBox();
    expect(Math.min(width, height), route).toBeGreaterThan(250);
    const controls = await page.evaluate(listControls);
    expect(namesOf(controls.filter(({ isClipped }) => isClipped)), route).toEqual([]);
  }
});

for (const [viewport, leastBoardPx] of [
  [PHONE, 260],
  [SIDEWAYS, 260],
  [{ width: 320, height: 568 }, 240],
  [{ width: 568, height: 320 }, 170],
]) {
  test(`board and controls fit ${viewport.width}×${viewport.height} without scrolling`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const route of [
      'maze?shape=circle',
      'maze?shape=square',
      'disks?mode=zen',
      'color?picture=valley',
    ]) {
      await open(page, route);
      const isOutside = ({ isSwatch, right, bottom }) =>
        !isSwatch && (right > viewport.width || bottom > viewport.height);
      await expect
        .poll(async () => namesOf((await page.evaluate(listControls)).filter(isOutside)), route)
        .toEqual([]);
      const { width, height } = await board(page).boundingBox();
      expect(Math.min(width, height), route).toBeGreaterThan(leastBoardPx);
    }
  });
}

async function expectTabToShowEveryButton(page) {
  const seen = new Set();
  for (let count = 0; count < 60; count++) {
    await page.keyboard.press('Tab');
    const focus = await page.evaluate(() => {
      let element = document.activeElement;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      const { outlineStyle, outlineWidth } = getComputedStyle(element);
      const name =
        element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent.trim();
      return element === document.body
        ? null
        : { name, isOutlined: outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2 };
    });
    if (focus) expect(focus.isOutlined, `${page.url()}: ${focus.name}`).toBe(true);
    seen.add(focus?.name);
  }
  const buttons = await page
    .getByRole('button')
    .evaluateAll((all) =>
      all.map((each) => each.getAttribute('aria-label') ?? each.textContent.trim()),
    );
  expect([...seen]).toEqual(expect.arrayContaining(buttons));
}

test('Tab reaches every control with an outline on show', async ({ page }) => {
  for (const route of ['', 'maze', 'disks', 'color', 'embed']) {
    await open(page, route);
    // The preview is play.html, which is checked by itself below.
    if (route === 'embed')
      await page.getByTitle('Preview').evaluate((frame) => (frame.inert = true));
    await expectTabToShowEveryButton(page);
  }
  await page.goto('./play.html#/maze');
  await board(page).waitFor();
  await expectTabToShowEveryButton(page);
});

test('forced colors reach the canvas', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  for (const route of Object.keys(PLAY)) {
    await open(page, route);
    const commonestColor = () =>
      board(page).evaluate((canvas) => {
        const pixels = new Uint32Array(
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        );
        const groups = [...Map.groupBy(pixels.filter(Boolean), (pixel) => pixel)];
        return groups.sort((a, b) => b[1].length - a[1].length)[0]?.[0].toString(16);
      });
    await expect.poll(commonestColor, route).toBe('ff000000');
  }
});

for (const [reducedMotion, isStill] of [
  ['reduce', true],
  ['no-preference', false],
]) {
  test(`a move ${isStill ? 'is one frame with' : 'glides without'} reduced motion`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, 'maze');
    const asksForMore = await game(page).evaluate(async (maze) => {
      const request = requestAnimationFrame.bind(window);
      for (let frame = 0; frame < 10; frame++) await new Promise(request);
      let requestCount = 0;
      // Each frame claims to be a millisecond after the last, however slow the machine is.
      window.requestAnimationFrame = (callback) => request(() => callback(++requestCount));
      maze.moveTo(maze.state.hint);
      for (let frame = 0; frame < 10; frame++) await new Promise(request);
      return requestCount > 4;
    });
    expect(asksForMore).toBe(!isStill);
  });
}

for (const [system, chosen, paper] of [
  ['light', 'Dark', 'rgb(30, 27, 24)'],
  ['dark', 'Light', 'rgb(246, 240, 228)'],
]) {
  test(`the whole page takes the ${chosen} theme on a ${system} system`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: system });
    await open(page, 'maze');
    await navigate(page, 'Settings');
    await page.getByLabel(chosen).check();
    await expect(page.locator('html')).toHaveCSS('background-color', paper);
    await expect(game(page).locator('[part=frame]')).toHaveCSS('background-color', paper);
  });
}

test('sound and vibration come only once they are chosen', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = new Set();
    navigator.vibrate = () => window.felt.add('vibration');
    OscillatorNode.prototype.start = () => window.felt.add('sound');
    OscillatorNode.prototype.stop = () => undefined;
  });
  const feltInAMove = async () => {
    await game(page).evaluate((tag) => tag.focus());
    await PLAY.maze(page, 'keyboard', 1);
    return page.evaluate(() => [...window.felt].sort());
  };
  await open(page, 'maze');
  expect(await feltInAMove()).toEqual([]);
  await navigate(page, 'Settings');
  for (const label of ['Sounds', 'Vibration']) await page.getByLabel(label).check();
  await button(page, 'Close').click();
  expect(await feltInAMove()).toEqual(['sound', 'vibration']);
});
