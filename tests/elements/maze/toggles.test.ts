import { expect } from 'chai';
import { frames } from '../support/browser.js';
import { press, pressOnLayout } from '../support/input.js';
import { centerOf, knownMaze, walk } from '../support/maze.js';
import {
  choose,
  colorAt,
  controlNamed,
  factsOf,
  find,
  listen,
  lookOf,
  spokenBy,
  textOf,
} from '../support/page.js';

const FIRST = { hint: false, breadcrumbs: true, path: false, score: true };
const TOGGLES = [
  ['hint', 'h', 'Hint'],
  ['breadcrumbs', 'b', 'Trail'],
  ['path', 'p', 'Path'],
  ['score', 'y', 'Score'],
] as const;
const BOARD = '#fffdf8';
const plainMaze = () => knownMaze(`style="--playtags-board: ${BOARD}"`);

describe('the toggles of a maze', () => {
  for (const [name, key, label] of TOGGLES) {
    it(`turn the ${name} over by key, button and method`, async () => {
      const game = await knownMaze();
      const turned = { ...FIRST, [name]: !FIRST[name] };
      await press(key);
      await pressOnLayout(key, `Key${key.toUpperCase()}`, true);
      expect(game.state.show).to.eql(turned);
      if (name === 'score') await choose(game, 'More');
      expect(controlNamed(game, label)!.ariaPressed).to.equal(String(turned[name]));
      await choose(game, label);
      expect(game.state.show).to.eql(FIRST);
      game.toggle(name, FIRST[name]);
      expect(game.state.show).to.eql(FIRST);
      game.toggle(name);
      expect(game.state.show).to.eql(turned);
      expect(game.state.assisted).to.equal(name === 'hint' || name === 'path');
      expect(game.state.status).to.equal('ready');
    });
  }

  it('show and say the next best square', async () => {
    const game = await knownMaze();
    walk(game, 5);
    const look = await lookOf(game);
    await press('h');
    expect(game.state.hint).to.equal(0);
    expect(spokenBy(game)).to.include('Hint: up.');
    expect(await lookOf(game)).not.to.equal(look);
  });

  it('record the trail while it is hidden', async () => {
    const game = await plainMaze();
    await press('b', 'd', 'd');
    await frames();
    expect(colorAt(game, centerOf(game, 1))).to.equal(BOARD);
    await press('b');
    await frames();
    expect(colorAt(game, centerOf(game, 1))).not.to.equal(BOARD);
    expect(colorAt(game, centerOf(game, 3))).to.equal(BOARD);
  });

  it('draw the path from where the player stands', async () => {
    const game = await plainMaze();
    walk(game, 4, 14);
    await press('b', 'p');
    await frames();
    const marked = [1, 2, 3, 4, 9, 19, 18, 12].filter(
      (cell) => colorAt(game, centerOf(game, cell)) !== BOARD,
    );
    expect(marked).to.eql([3, 4, 9, 18]);
  });

  it('hide the live score', async () => {
    const game = await knownMaze();
    await press('d');
    expect(factsOf(game, 'status')).to.include({ Score: '5' });
    await press('y');
    expect(factsOf(game, 'status')).to.have.keys('Time', 'Steps');
  });

  it('mark the result as assisted, but not those of later runs', async () => {
    const ends = listen('game-end');
    const game = await knownMaze();
    await press('p', 'b');
    walk(game, 3, 23, 24);
    await frames(1);
    expect(textOf(find(game, '.ending'))).to.include('Assisted');
    expect(spokenBy(game)).to.include('Assisted').and.include('Solved with help');
    game.newGame();
    expect(game.state.show).to.eql({ ...FIRST, breadcrumbs: false });
    walk(game, 3, 23, 24);
    await game.open({ size: '5', seed: 'unseen' });
    while (game.moveTo(game.state.hint));
    expect(ends.map(({ detail }) => detail.assisted)).to.eql([true, false, false]);
  });

  it('mark a later race of the same maze once the path has been shown', async () => {
    const game = await knownMaze();
    await press('p');
    walk(game, 3, 23, 24);
    game.rival = game.save();
    game.newGame();
    await frames();
    expect(game.state.assisted).to.be.true;
  });

  it('come back with a save', async () => {
    const game = await knownMaze();
    await press('h', 'y', 'd');
    const other = await knownMaze();
    await other.load(game.save());
    expect(other.state).to.deep.include({ show: game.state.show, assisted: true });
  });

  it('refuse an unknown name', async () => {
    const game = await knownMaze();
    expect(() => game.toggle('walls' as never)).to.throw('hint, breadcrumbs, path, score');
  });
});
