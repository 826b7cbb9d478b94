import { expect } from 'chai';
import { frames, holdClock, setMedia, spyOn } from '../support/browser.js';
import { middleOf, mouseDrag, pinch, press, shifted, wheel } from '../support/input.js';
import { cellPoint, centerOf, focusedMaze, knownMaze } from '../support/maze.js';
import {
  canvasOf,
  choose,
  colorAt,
  isInView,
  lengthenPage,
  scaleOf,
  showPad,
} from '../support/page.js';

const ACCENT = '#123456';
const largeMaze = () => focusedMaze(`size="60" seed="far" style="--playtags-accent: ${ACCENT}"`);

describe('the camera of a maze', () => {
  it('shows a classic size whole', async () => {
    const game = await focusedMaze('size="20"');
    for (const cell of [0, 399]) expect(isInView(game, centerOf(game, cell))).to.be.true;
  });

  it('opens a large maze at the start, and follows the player, and ends on the whole maze', async () => {
    const game = await largeMaze();
    expect(isInView(game, centerOf(game, 0))).to.be.true;
    expect(isInView(game, centerOf(game, 3599))).to.be.false;
    while (game.state.status !== 'ended') {
      for (let steps = 0; steps < 40; steps++) game.moveTo(game.state.hint);
      await frames(2);
      if (game.state.status === 'ended') break;
      expect(colorAt(game, centerOf(game, game.state.player))).to.equal(ACCENT);
    }
    for (const cell of [0, 3599]) expect(isInView(game, centerOf(game, cell))).to.be.true;
  });

  it('zooms by key, button, wheel, pinch and method, and none is a move', async () => {
    const game = await largeMaze();
    await showPad(game);
    lengthenPage();
    const middle = middleOf(canvasOf(game));
    const zooms: [() => unknown, number][] = [
      [() => press('+'), 1.5],
      [() => press('-'), 1 / 1.5],
      [() => choose(game, 'Zoom out'), 1 / 1.5],
      [() => choose(game, 'Zoom in'), 1.5],
      [() => wheel(middle, 250), 0.5],
      [() => pinch(middle, 40, 80), 2],
      [() => game.zoomBy(0.5), 0.5],
    ];
    for (const [zoom, factor] of zooms) {
      const before = scaleOf(game);
      await zoom();
      expect(scaleOf(game) / before, String(zoom)).to.be.closeTo(factor, 0.02);
    }
    await choose(game, 'Show all');
    for (const cell of [0, 3599]) expect(isInView(game, centerOf(game, cell))).to.be.true;
    expect([game.state.status, scrollY]).to.eql(['ready', 0]);
  });

  it('pans with a mouse drag', async () => {
    const game = await largeMaze();
    const [start, middle] = [cellPoint(game, 0), middleOf(canvasOf(game))];
    await mouseDrag([middle, shifted(middle, -70, -40)]);
    expect(cellPoint(game, 0).x - start.x).to.be.closeTo(-70, 1);
    expect(cellPoint(game, 0).y - start.y).to.be.closeTo(-40, 1);
    expect(game.state.steps).to.equal(0);
  });

  it('lets the marker glide, and then sleeps', async () => {
    await setMedia({ 'prefers-reduced-motion': 'no-preference' });
    const advance = holdClock();
    const game = await knownMaze(`style="--playtags-accent: ${ACCENT}"`);
    game.moveTo(3);
    await advance(0);
    expect(colorAt(game, centerOf(game, 3))).not.to.equal(ACCENT);
    await advance(500);
    expect(colorAt(game, centerOf(game, 3))).to.equal(ACCENT);
    const requests = spyOn(window, 'requestAnimationFrame');
    await frames();
    expect(requests).to.be.empty;
  });
});
