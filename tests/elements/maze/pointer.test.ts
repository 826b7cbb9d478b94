import { expect } from 'chai';
import { frames } from '../support/browser.js';
import { click, mouseDrag, swipe, tap, touchDrag } from '../support/input.js';
import { cellPoint, focusedMaze, knownMaze, walk } from '../support/maze.js';
import { choose, controlNamed, showPad, spokenBy } from '../support/page.js';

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
