// These players have the keyboard, the accessibility tree and the announcements, and nothing else.
import { board, expect, game, open, stateOf, test, TODAY } from './support/app.js';

const KEYS = {
  up: 'ArrowUp',
  'up-right': 'e',
  right: 'ArrowRight',
  'down-right': 'c',
  down: 'ArrowDown',
  'down-left': 'z',
  left: 'ArrowLeft',
  'up-left': 'q',
};
const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' };

/** A braille display has the board's braille label, and speech has the live region. */
const SENSES = {
  'by the board’s braille label': (page) => board(page).getAttribute('aria-braillelabel'),
  'by announcements': (page) => game(page).getByRole('status').ariaSnapshot(),
};

const listAfter = (word, text) =>
  new RegExp(`${word}: ([^.]+)\\.`).exec(text)?.[1].split(', ') ?? [];

for (const [how, sense] of Object.entries(SENSES)) {
  test.describe(how, () => {
    const pressAndRead = async (page, key) => {
      await page.keyboard.press(key);
      return sense(page);
    };

    test('a maze is explored to its finish with no hint', async ({ page }) => {
      await open(page, 'maze?size=6&seed=dark');
      await expect(board(page)).toBeFocused();
      let heard = await board(page).getAttribute('aria-label');
      expect(heard).toContain('Finish: Row 6, column 6.');
      const waysBack = [];
      while (!heard.includes('Solved')) {
        const fresh = listAfter('Open', heard).find(
          (way) => !listAfter('Visited', heard).includes(way),
        );
        if (fresh) waysBack.push(OPPOSITES[fresh]);
        heard = await pressAndRead(page, KEYS[fresh ?? waysBack.pop()]);
      }
      expect(heard).toMatch(/Score: -?\d+ of \d+/);
    });

    for (const shape of ['hex', 'triangle', 'circle']) {
      test(`a ${shape} maze is solved with the spoken hint`, async ({ page }) => {
        await open(page, `maze?shape=${shape}&size=5&seed=dark`);
        let heard = await pressAndRead(page, 'h');
        while (!heard.includes('Solved'))
          heard = await pressAndRead(page, KEYS[listAfter('Hint', heard)[0]]);
        expect(heard).toMatch(/Solved with help.*Score: (\d+) of \1\./);
      });
    }

    test('the disk board is filled, with no clock to beat', async ({ page }) => {
      await page.clock.install({ time: TODAY });
      await open(page, 'disks?seed=dark');
      let heard = await pressAndRead(page, 'Enter');
      expect(heard).toContain('overlaps a disk');
      while (!heard.includes('Board filled')) {
        expect(await pressAndRead(page, 'f')).toContain(': free.');
        await page.clock.fastForward(60_000);
        heard = await pressAndRead(page, 'Enter');
      }
      expect(heard).toContain('Well packed');
    });

    test('a picture is colored without a wrong fill', async ({ page }) => {
      await open(page, 'color?picture=heart');
      let heard = '';
      while (!heard.includes('Finished')) {
        expect(await pressAndRead(page, '.')).toMatch(
          /Row \d+, column \d+: (\d+), empty\. Color \1,/,
        );
        heard = await pressAndRead(page, 'Enter');
      }
      expect(heard).toContain('Stars: 3 of 3');
      const { score, picture } = await stateOf(page);
      expect(score).toBe(picture.cells.filter((color) => color >= 0).length);
    });
  });
}
