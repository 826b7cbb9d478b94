import { expect } from 'chai';
import { frames, setPixelRatio } from '../support/browser.js';
import { cellPoint, focusedPicture, paintingOf } from '../support/color.js';
import {
  click,
  middleOf,
  mouseDrag,
  pinch,
  shifted,
  tap,
  touchDrag,
  wheel,
} from '../support/input.js';
import { canvasOf, choose, colorAt, isInView, listen, scaleOf, showPad } from '../support/page.js';
import { pictureOf, RED } from '../support/samples.js';

const LARGE = pictureOf(...Array(64).fill('12'.repeat(32)));

describe('a tap on a picture', () => {
  for (const [ratio, zoom] of [
    [1, 0],
    [1, 1],
    [1.5, 0.6],
    [2, 2.3],
  ] as const) {
    it(`fills just the cell under it, at pixel ratio ${ratio} and zoom ${zoom}`, async () => {
      await setPixelRatio(ratio);
      const game = await focusedPicture('mode="free"', LARGE);
      game.zoomBy(zoom);
      // The four cells that meet at the corner nearest to the middle of the view.
      const [origin, middle] = [game.boardToClient(0, 0), middleOf(canvasOf(game))];
      const column = Math.round((middle.x - origin.x) / scaleOf(game));
      const row = Math.round((middle.y - origin.y) / scaleOf(game));
      const corner = game.boardToClient(column, row);
      for (const [index, point] of [click, tap, tap, click].entries()) {
        const [across, down] = [index % 2, index >> 1];
        await point(shifted(corner, across ? 1 : -1, down ? 1 : -1));
        await frames(2);
        const [x, y] = [column - 1 + across, row - 1 + down];
        expect(game.state.filled[64 * y + x]).to.equal(0);
        expect(game.state.remaining).to.equal(64 * 64 - index - 1);
        expect(colorAt(game, { x: x + 0.5, y: y + 0.5 })).to.equal(RED);
      }
    });
  }

  it('does nothing on a blank cell, beside the picture or with another button', async () => {
    const game = await focusedPicture();
    await click(cellPoint(game, 2, 2));
    await click(shifted(game.boardToClient(0, 0.5), -3, 0));
    await click(cellPoint(game, 0, 0), 'middle');
    expect(game.state.status).to.equal('ready');
  });

  it('fills a connected area with the Area tool, as one move', async () => {
    const game = await focusedPicture();
    await choose(game, 'Area');
    await tap(cellPoint(game, 3, 1));
    expect(paintingOf(game)).to.equal('...1 ...1 ...1');
    game.undo();
    expect(paintingOf(game)).to.equal('.... .... ....');
  });
});

describe('a drag on a picture', () => {
  it('fills each matching area that it touches with the Area tool', async () => {
    const game = await focusedPicture();
    await choose(game, 'Area');
    await mouseDrag([cellPoint(game, 1, 0), cellPoint(game, 3, 0)]);
    expect(paintingOf(game)).to.equal('11.1 1..1 ...1');
  });

  it('does not cost the tap that follows it', async () => {
    const game = await focusedPicture();
    const moves = listen('touchmove');
    await touchDrag([cellPoint(game, 0, 0), cellPoint(game, 3, 0)]);
    // Chromium starts no fling, which would swallow that tap, from a move that was claimed.
    expect(moves.map(({ defaultPrevented }) => defaultPrevented)).to.have.members(
      moves.map(() => true),
    ).and.not.be.empty;
  });

  for (const [name, drag] of Object.entries({ finger: touchDrag, mouse: mouseDrag })) {
    it(`with a ${name} fills only matching cells, and is undone at once`, async () => {
      const game = await focusedPicture();
      await drag([cellPoint(game, 0, 0), cellPoint(game, 3, 0), cellPoint(game, 3, 1)]);
      expect([paintingOf(game), game.state.score]).to.eql(['11.1 ...1 ....', 4]);
      await drag([cellPoint(game, 2, 2), cellPoint(game, 3, 2)]);
      await choose(game, 'Undo');
      expect(paintingOf(game)).to.equal('11.1 ...1 ....');
      await choose(game, 'Undo');
      expect(paintingOf(game)).to.equal('.... .... ....');
    });
  }

  it('skips no cell, however fast', async () => {
    const game = await focusedPicture('mode="free"', LARGE);
    game.zoomBy(0);
    await mouseDrag([cellPoint(game, 0, 9), cellPoint(game, 63, 9)]);
    expect(paintingOf(game).split(' ')[9]).to.equal('1'.repeat(64));
    expect(game.state.remaining).to.equal(63 * 64);
  });
});

describe('the view of a large picture', () => {
  it('opens at a size for fingers, and zooms around a pinch or the wheel', async () => {
    const game = await focusedPicture('', LARGE);
    const first = scaleOf(game);
    expect(first).to.be.at.least(24);
    const held = cellPoint(game, 5, 5);
    await pinch(held, 40, 60);
    await wheel(held, -100);
    expect(scaleOf(game) / first).to.be.closeTo(1.5 * 2 ** 0.4, 0.05);
    expect(cellPoint(game, 5, 5).x).to.be.closeTo(held.x, 2);
    expect(game.state.status).to.equal('ready');
  });

  it('jumps to the next cell to fill', async () => {
    const rows = [...Array(63).fill('2'.repeat(64)), `${'2'.repeat(63)}1`];
    const game = await focusedPicture('', pictureOf(...rows));
    await showPad(game);
    await choose(game, 'Show all', 'Next');
    expect(game.state.cursor).to.equal(64 * 64 - 1);
    expect(isInView(game, { x: 63.5, y: 63.5 })).to.be.true;
    expect(scaleOf(game)).to.be.at.least(24);
  });
});
