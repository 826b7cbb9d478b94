import { expect } from 'chai';
import { frames, replace, setMedia, until } from '../support/browser.js';
import { press } from '../support/input.js';
import { addToPage, canvasShows, colorAt, find, mount } from '../support/page.js';
import type { Playtag, Tag } from '../support/page.js';
import { ELEMENTS, GAMES, mountSubject } from '../support/subjects.js';

/** The custom properties that each canvas paints with. */
const ON_CANVAS: Record<Exclude<Tag, 'score-board'>, string[]> = {
  'maze-game': ['board', 'ink', 'accent'],
  'disk-game': ['board', 'ink'],
  'color-by-number': ['board', 'accent'],
};

const paperOf = (element: Playtag) => getComputedStyle(find(element, '.frame')!).backgroundColor;

for (const subject of GAMES) {
  const { tag } = subject;

  describe(`the look of <${tag}>`, () => {
    it('follows custom properties onto the canvas, live', async () => {
      const element = await mountSubject(subject);
      if (tag === 'color-by-number') {
        element.focus();
        await press('ArrowDown');
      }
      for (const [index, name] of ON_CANVAS[tag].entries()) {
        const color = `#12345${index}`;
        expect(canvasShows(element, color)).to.be.false;
        element.parentElement!.style.setProperty(`--playtags-${name}`, `light-dark(${color}, red)`);
        await until(() => canvasShows(element, color));
      }
    });

    it('catches up with a color that changed while it was hidden', async () => {
      const element = await mountSubject(subject);
      element.hidden = true;
      await frames();
      expect(element.offsetHeight).to.equal(0);
      element.style.setProperty(`--playtags-${ON_CANVAS[tag][0]}`, '#654321');
      element.hidden = false;
      await until(() => canvasShows(element, '#654321'));
    });

    if (tag !== 'maze-game') {
      it('writes on the canvas in a font that is set later', async () => {
        const element = await mountSubject(subject);
        const fonts = new Set<string>();
        const { fillText } = CanvasRenderingContext2D.prototype;
        replace(
          CanvasRenderingContext2D.prototype,
          'fillText',
          function (this: CanvasRenderingContext2D, ...values: unknown[]) {
            fonts.add(this.font.split(' ').at(-1)!);
            Reflect.apply(fillText, this, values);
          },
        );
        element.style.setProperty('--playtags-font', 'cursive');
        await until(() => fonts.has('cursive'));
      });
    }

    it('follows the color scheme of its page, live', async () => {
      const element = await mountSubject(subject);
      const name = ON_CANVAS[tag][0];
      element.style.setProperty(`--playtags-${name}`, 'light-dark(#fedcba, #123456)');
      const lightPaper = paperOf(element);
      element.parentElement!.style.colorScheme = 'dark';
      await until(() => canvasShows(element, '#123456'));
      expect(paperOf(element)).not.to.equal(lightPaper);

      element.parentElement!.style.colorScheme = 'light dark';
      await until(() => canvasShows(element, '#fedcba'));
      await setMedia({ 'prefers-color-scheme': 'dark' });
      await until(() => canvasShows(element, '#123456'));
    });
  });
}

for (const subject of ELEMENTS) {
  const { tag } = subject;
  it(`<${tag}> can be styled through its parts`, async () => {
    const element = await mountSubject(subject, 'style="--playtags-paper: rgb(1, 2, 3)"');
    addToPage(`<style>${tag}::part(button) { color: rgb(4, 5, 6) }</style>`);
    expect(paperOf(element)).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(find(element, 'button')!).color).to.equal('rgb(4, 5, 6)');
  });
}

it('draws in ink where the accent is no color', async () => {
  const maze = await mount('maze-game', 'style="--playtags-accent: 12px; --playtags-ink: #123456"');
  expect(colorAt(maze, maze.state.maze.center(0))).to.equal('#123456');
});

for (const [accent, text] of [
  ['gold', 'lch(0 0 0)'],
  ['light-dark(navy, gold)', 'lch(100 0 0)'],
]) {
  it(`writes legibly on a main button in ${accent}`, async () => {
    const maze = await mount('maze-game', `style="--playtags-accent: ${accent}"`);
    maze.moveTo(maze.state.hint);
    maze.pause();
    await frames();
    expect(getComputedStyle(find(maze, '.primary')!).color).to.equal(text);
  });
}
