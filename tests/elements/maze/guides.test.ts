import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { afterTest, frames, holdClock, spyOn, until } from '../support/browser.js';
import { click, middleOf, press, tap } from '../support/input.js';
import { cellPoint, centerOf, focusedMaze, knownMaze } from '../support/maze.js';
import { canvasOf, colorAt, hexAt, isInView, lookOf, pixelsOf, scaleOf } from '../support/page.js';

const GOLD = '#f2b01e';

/** The middle of the small map, which at the start of a maze is in the top right corner. */
function mapMiddle(game) {
  const { right, top, width, height } = canvasOf(game).getBoundingClientRect();
  const reach = 13 + 0.12 * Math.min(width, height);
  return { x: right - reach, y: top + reach };
}

describe('the guides of a maze', () => {
  for (const [name, pointAt] of Object.entries({ click, tap })) {
    it(`goes where a ${name} on the small map points, and makes no move`, async () => {
      const game = await focusedMaze('size="60" seed="far"');
      expect(isInView(game, { x: 30, y: 30 })).to.be.false;
      await pointAt(mapMiddle(game));
      const [now, middle] = [game.boardToClient(30, 30), middleOf(canvasOf(game))];
      expect(Math.hypot(now.x - middle.x, now.y - middle.y)).to.be.below(scaleOf(game));
      expect(game.state.status).to.equal('ready');
    });
  }

  it('leaves a trail in a tint of the accent', async () => {
    const game = await knownMaze('style="--playtags-accent: #00f; --playtags-board: #fff"');
    game.moveTo(3);
    await frames();
    expect(colorAt(game, { x: 2, y: 0.5 })).to.equal('#9494ff');
  });

  it('points to a finish that is out of view, from the edge on its side', async () => {
    const game = await focusedMaze('size="200x30" seed="far"');
    expect(isInView(game, centerOf(game, 5999))).to.be.false;
    const pixels = pixelsOf(canvasOf(game));
    const down = Array.from({ length: pixels.height >> 1 }, (_, y) => y + (pixels.height >> 1));
    expect(down.map((y) => hexAt(pixels, pixels.width - 26, y))).to.include(GOLD);
  });

  for (const size of [6, 36]) {
    it(`shows the keys on ${size}×${size} hexagons once a key is used, until the pointer is`, async () => {
      const advance = holdClock();
      const game = await focusedMaze(`shape="hex" size="${size}" seed="guest" controls="none"`);
      const plain = await lookOf(game);
      await press('ArrowLeft');
      await advance(1000);
      expect(await lookOf(game)).not.to.equal(plain);
      await click(cellPoint(game, 0));
      expect(await lookOf(game)).to.equal(plain);
    });
  }

  it('walks on at a steady pace while a key is held, as far as the wall', async () => {
    const advance = holdClock();
    const game = await knownMaze();
    await sendKeys({ down: 'ArrowRight' });
    afterTest(() => sendKeys({ up: 'ArrowRight' }));
    const cells = [];
    for (let turn = 0; turn < 6; turn++) {
      // The system's own repeats count for nothing.
      await sendKeys({ down: 'ArrowRight' });
      await advance(120);
      cells.push(game.state.player);
    }
    expect(cells).to.eql([1, 2, 3, 4, 4, 4]);
    const requests = spyOn(window, 'requestAnimationFrame');
    await frames();
    expect(requests).to.be.empty;
  });

  it('completes a large maze over several frames, and then sleeps', async () => {
    const game = await focusedMaze('size="120" seed="far" style="--playtags-ink: #000"');
    game.zoomBy(0);
    await until(() => colorAt(game, centerOf(game, 14_340)) > '#808080');
    await frames(30);
    const requests = spyOn(window, 'requestAnimationFrame');
    await frames();
    expect(requests).to.be.empty;
  });
});
