import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { press, pressOnLayout } from '../support/input.js';
import { focusedMaze, knownMaze, walk } from '../support/maze.js';
import { canvasOf, choose, factsOf, find, listen, spokenBy, textOf } from '../support/page.js';

const WASD = ['KeyD', 'KeyA', 'KeyS', 'KeyW'];
const IJKL = ['KeyL', 'KeyJ', 'KeyK', 'KeyI'];
const ARROWS = ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp'];

/** What the keys for right, left, down and up type, and where they are. */
const LAYOUTS: Record<string, [keys: Iterable<string>, codes: string[]]> = {
  arrows: [ARROWS, ARROWS],
  WASD: ['dasw', WASD],
  IJKL: ['ljki', IJKL],
  'WASD under Caps Lock': ['DASW', WASD],
  'IJKL under Caps Lock': ['LJKI', IJKL],
  'ZQSD on AZERTY': ['dqsz', WASD],
  'the letters W and A on AZERTY': ['dasw', ['KeyD', 'KeyQ', 'KeyS', 'KeyZ']],
  'the letters IJKL on Dvorak': ['ljki', ['KeyP', 'KeyC', 'KeyV', 'KeyG']],
  'a Cyrillic layout': ['вфыц', WASD],
  'the number pad': ['6428', ['Numpad6', 'Numpad4', 'Numpad2', 'Numpad8']],
};

const KEY_BY_WAY: Record<string, string> = {
  up: 'w',
  'up-right': 'e',
  right: 'd',
  'down-right': 'c',
  down: 's',
  'down-left': 'z',
  left: 'a',
  'up-left': 'q',
};

describe('the keys of a maze', () => {
  for (const [name, [keys, codes]] of Object.entries(LAYOUTS)) {
    it(`move one square with ${name}`, async () => {
      const game = await knownMaze();
      const visited = [];
      for (const [index, key] of [...keys].entries()) {
        await pressOnLayout(key, codes[index]!);
        visited.push(game.state.player);
      }
      expect(visited).to.eql([1, 0, 5, 0]);
    });
  }

  it('are blocked by walls, and say so', async () => {
    const game = await knownMaze();
    await press('ArrowUp', 'ArrowLeft');
    expect(game.state).to.include({ player: 0, status: 'ready' });
    expect(spokenBy(game)).to.match(/^Wall\. Row 1, column 1\. Open: /);
    await press('ArrowRight', 'ArrowDown');
    expect(game.state).to.include({ player: 1, steps: 1 });
  });

  it('lose no press between frames', async () => {
    const game = await knownMaze();
    for (const key of 'dddss') {
      canvasOf(game).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    expect(game.state.player).to.equal(13);
  });

  it('run to the next junction with Shift, scoring each cell', async () => {
    const game = await knownMaze();
    await press('Shift+ArrowRight');
    expect(game.state).to.include({ player: 3, score: 15 });
    await press('Shift+ArrowRight');
    expect(game.state).to.include({ player: 19, score: 15 - 1 - 2 - 2 - 2 });
  });

  it('lead to an ending with the score, time and steps', async () => {
    const game = await knownMaze();
    await sendKeys({ type: 'swdddssssd' });
    expect(textOf(find(game, '.ending .title'))).to.equal('Solved!');
    expect(factsOf(game, 'ending')).to.include({
      Score: '39 of 40',
      Steps: '10',
      'Fewest steps': '8',
    });
    await press('a');
    expect(game.state.player).to.equal(24);
    await choose(game, 'Play again');
    expect(game.state).to.include({ player: 0, status: 'ready' });
  });

  it('take the Z of a German keyboard for the diagonal', async () => {
    const spokenAfter = async (code) => {
      const game = await focusedMaze('shape="hex" size="4" seed="keys"');
      await pressOnLayout('z', code);
      return spokenBy(game);
    };
    expect(await spokenAfter('KeyY')).to.equal(await spokenAfter('KeyZ'));
  });

  it('leave the diagonals to the page on squares', async () => {
    const game = await knownMaze();
    walk(game, 1);
    const events = listen('keydown');
    await press('e', 'End');
    expect(events.map((event) => event.defaultPrevented)).to.eql([false, false]);
  });

  for (const shape of ['square', 'hex', 'triangle', 'circle']) {
    it(`solve a maze of shape ${shape} by its spoken hints`, async () => {
      const game = await focusedMaze(`shape="${shape}" size="4" seed="keys"`);
      await press('h');
      while (game.state.status !== 'ended') {
        const { hint } = game.state;
        await press(KEY_BY_WAY[/Hint: ([a-z-]+)/.exec(spokenBy(game))![1]!]!);
        expect(game.state.player).to.equal(hint);
      }
    });
  }
});
