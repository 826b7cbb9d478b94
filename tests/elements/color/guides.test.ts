import { expect } from 'chai';
import { frames, holdClock, setMedia, spyOn, until } from '../support/browser.js';
import { focusedPicture, paintAll } from '../support/color.js';
import { click, clickOn, middleOf, shifted } from '../support/input.js';
import {
  canvasOf,
  choose,
  colorAt,
  controlNamed,
  hexAt,
  pixelsOf,
  find,
  findAll,
  isInView,
  lookOf,
  mount,
  textOf,
} from '../support/page.js';
import { pictureOf, RED } from '../support/samples.js';

const LARGE = pictureOf(
  ...Array.from({ length: 80 }, (_, row) => (row < 70 ? '2' : '1').repeat(80)),
);

describe('the guides of a picture', () => {
  it('shows a large picture whole, and then glides to the first cells of the color', async () => {
    await setMedia({ 'prefers-reduced-motion': 'no-preference' });
    const advance = holdClock();
    const game = await focusedPicture('', LARGE);
    const whole = await lookOf(game);
    await advance(500);
    expect(await lookOf(game)).to.equal(whole);
    await advance(700);
    const between = await lookOf(game);
    await advance(700);
    expect(new Set([whole, between, await lookOf(game)]).size).to.equal(3);
    expect(isInView(game, { x: 0.5, y: 70.5 })).to.be.true;
    expect(isInView(game, { x: 79.5, y: 0.5 })).to.be.false;
  });

  it('takes a click during the glide as a wish to skip it, and not as a fill', async () => {
    await setMedia({ 'prefers-reduced-motion': 'no-preference' });
    holdClock();
    const game = await focusedPicture('', LARGE);
    const at = shifted(middleOf(canvasOf(game)), 9, 9);
    await click(at);
    expect(game.state.status).to.equal('ready');
    await click(at);
    expect(game.state.status).to.equal('playing');
  });

  it('lands a fill with a motion, and then sleeps', async () => {
    await setMedia({ 'prefers-reduced-motion': 'no-preference' });
    const advance = holdClock();
    const game = await focusedPicture();
    game.fill(0);
    await advance(0);
    expect(colorAt(game, { x: 0.1, y: 0.1 })).not.to.equal(RED);
    await advance(300);
    expect(colorAt(game, { x: 0.1, y: 0.1 })).to.equal(RED);
    const requests = spyOn(window, 'requestAnimationFrame');
    await frames();
    expect(requests).to.be.empty;
  });

  it('points to cells that are out of view, and a tap on the pointer goes there', async () => {
    const game = await focusedPicture('', LARGE);
    game.selectColor(1);
    game.findCell();
    game.selectColor(0);
    await frames();
    const { bottom } = canvasOf(game).getBoundingClientRect();
    await click({ x: middleOf(canvasOf(game)).x, y: bottom - 30 });
    expect(Math.floor(game.state.cursor / 80)).to.equal(70);
    expect(game.state.filled.filter((color) => color === 0)).to.be.empty;
  });

  it('shows nothing of a mystery from afar, or on its map, but what has been colored', async () => {
    const game = await mount('color-by-number', 'picture="parrot" mystery style="width: 300px"');
    const { columns, rows, cells } = game.state.picture;
    game.zoomBy(0);
    await frames();
    const shades = Array.from({ length: columns - 2 }, (_, x) =>
      colorAt(game, { x: x + 1.5, y: 9.5 }),
    );
    expect(new Set(shades).size).to.equal(1);

    game.fill(cells.indexOf(game.state.selected));
    game.zoomBy(10);
    await frames();
    const pixels = pixelsOf(canvasOf(game));
    const row = Array.from({ length: 30 }, (_, step) =>
      hexAt(pixels, pixels.width - 15 - step, 13 + (50 * rows) / columns),
    );
    // The frame around the view may cross this row of the map.
    expect(row.filter((hex) => hex === row[0]).length).to.be.above(20);
  });

  it('opens on a glimpse of a mystery that would fit whole', async () => {
    const game = await mount('color-by-number', 'picture="rainbow" mystery style="width: 390px"');
    const { columns, cells } = game.state.picture;
    const seen = Array.from(cells).filter((_, cell) =>
      isInView(game, { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 }),
    );
    expect(seen.length).to.be.within(20, cells.length / 3);
  });

  for (const [scheme, color] of [
    ['light', '#ffffff'],
    ['dark', '#181818'],
  ] as const) {
    it(`tells a fill of the ${scheme} board's color from an empty and from a blank cell`, async () => {
      await setMedia({ 'prefers-color-scheme': scheme });
      const picture = pictureOf('1111..2');
      picture.palette[0]!.color = color;
      const game = await focusedPicture('', picture);
      game.selectColor(0);
      game.fill(0);
      game.fill(1);
      game.selectColor(1);
      await frames();
      const greenAt = (x: number) => parseInt(colorAt(game, { x, y: 0.1 }).slice(3, 5), 16);
      expect(Math.abs(greenAt(0.1) - greenAt(2.1))).to.be.at.least(18);
      const shadesAround = (edge: number) =>
        new Set(Array.from({ length: 21 }, (_, step) => greenAt(edge - 0.05 + step / 200))).size;
      expect(shadesAround(1), 'no line between fills').to.equal(1);
      expect(shadesAround(5), 'a line between blanks').to.be.above(1);
    });
  }

  it('rewards a finished color with a tick, and hands over to the next', async () => {
    const game = await focusedPicture('', pictureOf('122'));
    game.fill(0);
    game.fill(1);
    await frames();
    const swatches = findAll(game, '[role=radio]');
    expect(swatches.map((each) => each.matches('.rewarded:has(.tick)'))).to.eql([true, false]);
    expect(swatches[1].ariaChecked).to.equal('true');
    expect(swatches[1].querySelector('.ring').getAttribute('stroke-dasharray')).to.equal('0.5 1');
  });

  it('shows progress from any mode in the gallery, and finished pictures in an album', async () => {
    const game = await mount('color-by-number', 'picture="fox" mode="auto"');
    game.fillArea(game.findCell());
    await game.open({ picture: 'rainbow' });
    paintAll(game);
    await game.open({ picture: 'tulip' });
    await choose(game, 'Pictures');
    expect(textOf(await until(() => find(game, 'section[aria-label=Finished] .cards')))).to.match(
      /^Rainbow.*100%$/,
    );
    const fox = controlNamed(game, 'Fox');
    expect(textOf(fox)).to.match(/\d%$/);
    await clickOn(fox);
    await game.whenReady();
    expect(game.state.options).to.eql({ picture: 'fox', mode: 'auto' });
  });
});
