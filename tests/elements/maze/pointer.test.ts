import { expect } from 'chai';
import { frames, holdClock, holdTapClock } from '../support/browser.js';
import {
  click,
  middleOf,
  mouseDrag,
  press,
  shifted,
  swipe,
  tap,
  touch,
  touchDrag,
} from '../support/input.js';
import { cellPoint, focusedMaze, knownMaze, walk } from '../support/maze.js';
import { canvasOf, canvasShows, choose, controlNamed, showPad, spokenBy } from '../support/page.js';

describe('a maze under a finger or a mouse', () => {
  it('steps once for a short swipe', async () => {
    const game = await knownMaze();
    const visited = [];
    for (const [across, down] of [
      [50, 8],
      [-50, 0],
      [-8, 50],
      [0, -50],
    ] as const) {
      await swipe(cellPoint(game, 12), across, down);
      visited.push(game.state.player);
    }
    expect(visited).to.eql([1, 0, 5, 0]);
  });

  it('runs to the next junction for a long swipe', async () => {
    const game = await knownMaze();
    await swipe(cellPoint(game, 10), 200, 0);
    expect(game.state).to.include({ player: 3, score: 15 });
  });

  for (const [name, drag] of Object.entries({ finger: touchDrag, mouse: mouseDrag })) {
    it(`lets a ${name} drag the marker along passages, and not through walls`, async () => {
      const game = await knownMaze();
      await drag([0, 1, 6, 11].map((cell) => cellPoint(game, cell)));
      expect(game.state.player).to.equal(1);
      await drag([1, 3, 23, 24].map((cell) => cellPoint(game, cell)));
      expect(game.state).to.include({ status: 'ended', score: 40 });
    });
  }

  it('holds a zoomed maze still under a finger that rests near the edge', async () => {
    const game = await focusedMaze('size="60" seed="far"');
    for (let step = 0; step < 120; step++) game.moveTo(game.state.hint);
    await frames();
    const { player, hint, steps } = game.state;
    const { left, top } = canvasOf(game).getBoundingClientRect();
    const from = cellPoint(game, player);
    await mouseDrag([shifted(from, 60, 60), { x: left + 110, y: top + 110 }]);
    const [dot, next] = [cellPoint(game, player), cellPoint(game, hint)];
    await touch('Start', dot);
    for (const wobble of [0, 3, -3, 2, -2, 3]) {
      await touch('Move', shifted(next, wobble, -wobble));
      await frames();
    }
    expect(cellPoint(game, hint)).to.eql(next);
    await touch('End');
    await frames();
    expect(game.state).to.include({ player: hint, steps: steps + 1 });
    expect(cellPoint(game, hint).x, 'the camera catches up').to.be.above(next.x + 30);
  });

  it('pans a zoomed maze for a slow drag off the marker, and makes no step', async () => {
    const game = await focusedMaze('size="60" seed="far"');
    const advance = holdTapClock();
    const [start, middle] = [cellPoint(game, 0), middleOf(canvasOf(game))];
    await touch('Start', shifted(middle, 40, 40));
    await touch('Move', shifted(middle, 60, 40));
    await advance(500);
    await touch('Move', shifted(middle, 0, 0));
    await touch('Move', shifted(middle, 60, 40));
    await touch('Move', shifted(middle, 100, 40));
    await touch('Move', shifted(middle, 70, 40));
    await touch('End');
    expect(cellPoint(game, 0).x - start.x).to.be.closeTo(-30, 1);
    expect(game.state.steps).to.equal(0);
  });

  it('steps for a swipe that rests before it lifts, in a zoomed maze too', async () => {
    const game = await focusedMaze('size="60" seed="far"');
    const advance = holdTapClock();
    const { hint } = game.state;
    const [from, to] = [cellPoint(game, 0), cellPoint(game, hint)];
    const middle = middleOf(canvasOf(game));
    const end = shifted(middle, 2 * (to.x - from.x), 2 * (to.y - from.y));
    await touch('Start', middle);
    await touch('Move', end);
    await advance(600);
    await touch('Move', shifted(end, 2, 2));
    await touch('End');
    expect(game.state.player).to.equal(hint);
  });

  it('shows a bump for a swipe into a wall, for a moment', async () => {
    const advance = holdClock();
    const game = await knownMaze();
    await swipe(cellPoint(game, 12), -50, 0);
    await advance(0);
    expect([game.state.steps, canvasShows(game, '#b3261e')]).to.eql([0, true]);
    await advance(1000);
    expect(canvasShows(game, '#b3261e')).to.be.false;
  });

  it('walks on while an arrow is held, and takes no step when it is let go', async () => {
    const advance = holdClock();
    const game = await knownMaze();
    await showPad(game);
    await touch('Start', middleOf(controlNamed(game, 'Move right')!));
    while (game.state.player < 2) await advance(120);
    await touch('End');
    await advance(1000);
    expect(game.state).to.include({ player: 2, steps: 2 });
    await choose(game, 'Move right');
    expect(game.state.player).to.equal(3);
  });

  it('turns Run off with its pad', async () => {
    const game = await knownMaze();
    await showPad(game);
    await choose(game, 'Run', 'More', 'Arrows and zoom', 'Close');
    game.focus();
    await press('ArrowRight');
    expect(game.state.player).to.equal(1);
  });

  it('walks to a tapped cell in sight, and to no other', async () => {
    const game = await knownMaze();
    await tap(cellPoint(game, 8));
    expect(game.state.player).to.equal(0);
    expect(spokenBy(game)).to.include('not in sight');
    await tap(cellPoint(game, 3));
    expect(game.state).to.include({ player: 3, score: 15 });
    await click(cellPoint(game, 8), 'middle');
    expect(game.state.player).to.equal(3);
  });

  it('refuses a moveTo that names no cell in sight', async () => {
    const game = await knownMaze();
    for (const cell of [0, 6, -1, 25, 0.5, NaN]) expect(game.moveTo(cell), `${cell}`).to.be.false;
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`has a pad that steps and runs, on a page that reads ${dir}`, async () => {
      const game = await knownMaze(`dir="${dir}"`);
      await showPad(game);
      const leftOf = (name: string) => controlNamed(game, name)!.getBoundingClientRect().left;
      expect(leftOf('Move left')).to.be.below(leftOf('Move right'));
      await choose(game, 'Move down', 'Move up', 'Move right');
      expect(game.state).to.include({ player: 1, steps: 3 });
      await choose(game, 'Run', 'Move right', 'Move down');
      expect(game.state.player).to.equal(13);
    });
  }

  for (const shape of ['hex', 'triangle', 'circle']) {
    it(`is solved by taps with shape ${shape}`, async () => {
      const game = await focusedMaze(`shape="${shape}" size="3" seed="taps"`);
      while (game.state.status !== 'ended') {
        const { hint } = game.state;
        await tap(cellPoint(game, hint));
        expect(game.state.player).to.equal(hint);
      }
    });
  }

  it('stops a walk when a listener starts another game', async () => {
    const game = await knownMaze();
    game.addEventListener('game-change', () => game.newGame(), { once: true });
    walk(game, 3);
    await frames(1);
    expect(game.state).to.include({ player: 0, status: 'ready' });
  });
});
