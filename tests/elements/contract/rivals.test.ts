import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { focusedDisks } from '../support/disk.js';
import { press } from '../support/input.js';
import { centerOf, knownMaze, walk } from '../support/maze.js';
import { choose, colorAt, find, listen, lookOf, spokenBy, textOf } from '../support/page.js';

const ROUTE = [1, 2, 3, 8, 13, 18, 23, 24];

/** The known maze, beside a rival who took `stepMs` for each step but the first. */
async function race(stepMs) {
  const game = await knownMaze();
  const log = ROUTE.map((cell, at) => [at * stepMs, cell]);
  game.rival = { ...game.save(), id: 'rival', log, elapsedMs: 7 * stepMs };
  await game.updateComplete;
  return game;
}

describe('a rival', () => {
  it('waits for the first move, and shows who leads, and says so when asked', async () => {
    const game = await race(60_000);
    expect(textOf(find(game, '[part=status]'))).to.contain('Your rival: 7:00');
    await press('g');
    await until(() => spokenBy(game) === 'You are level.');
    walk(game, 1, 2, 3);
    await frames();
    expect(textOf(find(game, '.lead'))).to.contain('You are ahead by 2');
    await press('g');
    await until(() => spokenBy(game).startsWith('You are ahead by 2'));
  });

  it('is drawn as a ghost, which can be hidden', async () => {
    const game = await race(60_000);
    // Past the ghost, which waits in the first cell of its route, and with no trail under it.
    game.toggle('breadcrumbs', false);
    walk(game, 1, 2, 3);
    const floorAt = (cell) => colorAt(game, centerOf(game, cell));
    await until(() => floorAt(2) === floorAt(14) && floorAt(1) !== floorAt(14));
    await choose(game, 'More', 'Ghost', 'Close');
    await until(() => floorAt(1) === floorAt(14));
  });

  it('is compared at the end, and ends no game of its own', async () => {
    const ends = listen('game-end');
    const game = await race(60_000);
    walk(game, ...ROUTE);
    await until(() => textOf(find(game, '[part=ending]')).includes('You win by'));
    expect(ends.map(({ detail }) => detail.id)).to.eql([game.save().id]);
  });

  it('wins against a faster run that had help, and can be raced again', async () => {
    const game = await race(60_000);
    game.toggle('hint', true);
    walk(game, ...ROUTE);
    await until(() => textOf(find(game, '[part=ending]')).includes('Your rival wins, because you'));
    expect(textOf(find(game, '[part=ending]'))).to.match(
      /You lost this race.*You \d:\d\d\.\d Your rival 7:00\.0 Score 40 of 40/,
    );
    const { options } = game.state;
    await choose(game, 'Rematch');
    expect(game.state).to.deep.include({ status: 'ready', options });
  });

  it('that is set before its puzzle races once the puzzle is there', async () => {
    const game = await race(60_000);
    const [rival, { options }] = [game.rival, game.state];
    await game.open({ seed: 'another' });
    game.rival = { ...rival };
    await game.updateComplete;
    await game.open(options);
    await until(() => textOf(find(game, '[part=status]')).includes('Your rival: 7:00'));
  });

  it('of another puzzle is an error, and the game plays on', async () => {
    const [game, other] = [await focusedDisks(), await focusedDisks('mode="pop"')];
    game.rival = other.save();
    await until(() => game.state.error);
    expect([game.state.error.code, game.place(100, 100)]).to.eql(['other-puzzle', true]);
  });
});

describe('replay()', () => {
  it('shows an ended game again, and changes nothing', async () => {
    const game = await knownMaze();
    walk(game, ...ROUTE);
    await frames();
    const [saved, events] = [game.save(), listen('game-change', 'game-end')];
    const ended = await lookOf(game);
    game.replay();
    expect(await lookOf(game)).not.to.equal(ended);
    expect([game.save(), game.state.status, events]).to.eql([saved, 'ended', []]);
  });
});
