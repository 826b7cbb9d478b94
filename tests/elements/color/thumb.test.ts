import { expect } from 'chai';
import { frames, holdTapClock, replace, setMedia, spyOn } from '../support/browser.js';
import { cellPoint, focusedPicture, paintingOf } from '../support/color.js';
import { shifted, tap, touch, touchDrag } from '../support/input.js';
import { canvasOf } from '../support/page.js';
import { pictureOf } from '../support/samples.js';

/** Two rows of the first color, and then two of the second, and so on. */
const BANDS = pictureOf(...Array.from({ length: 64 }, (_, row) => '1122'[row % 4].repeat(64)));

const filledCount = (game) => 64 * 64 - game.state.remaining;
const leftOf = (game) => cellPoint(game, 0, 0).x;

async function expectNoFrames() {
  await frames();
  const requests = spyOn(window, 'requestAnimationFrame');
  await frames();
  expect(requests).to.be.empty;
}

/** Drags 90 px to the left from a cell of the second color, and lifts `restMs` later. */
async function flick(game, pass, restMs = 0) {
  const start = cellPoint(game, 9, 6);
  await touch('Start', start);
  for (const px of [30, 60, 90]) {
    await pass(20);
    await touch('Move', shifted(start, -px, 0));
  }
  await pass(restMs);
  await touch('End');
}

describe('one finger on a large picture', () => {
  it('paints from a cell of its color, and pans from any other', async () => {
    const game = await focusedPicture('', BANDS);
    const left = leftOf(game);
    await touchDrag([cellPoint(game, 2, 4), cellPoint(game, 6, 4)]);
    expect([filledCount(game), leftOf(game)]).to.eql([5, left]);
    const start = cellPoint(game, 6, 6);
    await touchDrag([start, shifted(start, -60, -45)]);
    expect(filledCount(game)).to.equal(5);
    expect(leftOf(game) - left).to.be.closeTo(-60, 1);
  });

  it('goes on from the end of its paint, and pans from the middle of it', async () => {
    const game = await focusedPicture('', BANDS);
    const left = leftOf(game);
    await touchDrag([cellPoint(game, 2, 4), cellPoint(game, 6, 4)]);
    await touchDrag([cellPoint(game, 6, 4), cellPoint(game, 8, 4)]);
    await touchDrag([cellPoint(game, 7, 4), cellPoint(game, 5, 4)]);
    expect(filledCount(game)).to.equal(7);
    expect(leftOf(game) - left).to.be.closeTo(-56, 1);
  });

  it('paints from anywhere after a hold, which alone is no mistake', async () => {
    const game = await focusedPicture('', BANDS);
    const pass = holdTapClock();
    for (const ends of [[], [cellPoint(game, 5, 4)]]) {
      expect(game.state.status).to.equal('ready');
      await touch('Start', cellPoint(game, 5, 7));
      await pass(400);
      for (const end of ends) await touch('Move', end);
      await touch('End');
    }
    expect(filledCount(game)).to.equal(2);
  });

  it('coasts after a flick, and a touch that stops it fills nothing', async () => {
    const game = await focusedPicture('', BANDS);
    await setMedia({ 'prefers-reduced-motion': 'no-preference' });
    const pass = holdTapClock();
    const left = leftOf(game);
    await flick(game, pass);
    await pass(100);
    expect(left - leftOf(game)).to.be.within(180, 260);
    await tap({ x: 300, y: cellPoint(game, 0, 4).y });
    expect(game.state.status).to.equal('ready');
    await expectNoFrames();
  });

  for (const [motion, restMs] of [
    ['reduce', 0],
    ['no-preference', 150],
  ]) {
    it(`does not coast with motion set to ${motion} and a rest of ${restMs} ms`, async () => {
      const game = await focusedPicture('', BANDS);
      await setMedia({ 'prefers-reduced-motion': motion });
      const pass = holdTapClock();
      const left = leftOf(game);
      await flick(game, pass, restMs);
      await pass(300);
      expect(left - leftOf(game)).to.be.closeTo(90, 1);
    });
  }

  it('scrolls and paints on at an edge that it has come to, until the picture ends', async () => {
    const game = await focusedPicture('', pictureOf(...Array(64).fill('1'.repeat(26))));
    game.zoomBy(1.2);
    const pass = holdTapClock();
    const start = cellPoint(game, 4, 8);
    await touch('Start', start);
    await touch('Move', { x: canvasOf(game).getBoundingClientRect().right - 8, y: start.y });
    for (let step = 0; step < 70; step++) await pass(50);
    expect(paintingOf(game).split(' ')[8]).to.equal('....'.padEnd(26, '1'));
    await expectNoFrames();
    await touch('End');
    game.undo();
    expect(game.state.canUndo).to.be.false;
  });

  it('does not scroll along an edge at which it began', async () => {
    const game = await focusedPicture('', BANDS);
    const pass = holdTapClock();
    const left = leftOf(game);
    const start = {
      x: canvasOf(game).getBoundingClientRect().right - 10,
      y: cellPoint(game, 0, 8).y,
    };
    await touch('Start', start);
    await touch('Move', shifted(start, 3, 28));
    await pass(1000);
    await touch('End');
    expect([filledCount(game), leftOf(game)]).to.eql([2, left]);
  });

  it('ends its stroke with its color, though the next one is taken up', async () => {
    const game = await focusedPicture('', pictureOf('1122'));
    await touchDrag([cellPoint(game, 0, 0), cellPoint(game, 3, 0)]);
    expect([paintingOf(game), game.state.selected]).to.eql(['11..', 1]);
  });

  it('leaves no ring of a hold after a double tap', async () => {
    const game = await focusedPicture('', BANDS);
    holdTapClock();
    await tap(cellPoint(game, 4, 4));
    const [started, cleared] = [[], spyOn(window, 'clearTimeout')];
    const { setTimeout: start } = window;
    replace(window, 'setTimeout', (run, ms) => {
      const timer = start(run, ms);
      if (ms === 350) started.push(timer);
      return timer;
    });
    await tap(cellPoint(game, 4, 4));
    expect(started).to.have.length(1);
    expect(cleared.flat()).to.include(started[0]);
  });

  it('takes back a stroke that turns out to begin a pinch', async () => {
    const game = await focusedPicture('', BANDS);
    const [start, next] = [cellPoint(game, 4, 4), cellPoint(game, 5, 4)];
    await touch('Start', start);
    await touch('Move', next);
    await touch('Start', next, shifted(next, 80, 80));
    await touch('End');
    expect(filledCount(game)).to.equal(0);
  });
});
