import { expect } from 'chai';
import { frames, holdClock } from '../support/browser.js';
import { centersOf, focusedDisks } from '../support/disk.js';
import { click, middleOf, press, tap } from '../support/input.js';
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

describe('the clock of a disk game', () => {
  it('waits for the first disk, runs in ticks, and is refilled a tick shorter', async () => {
    const advance = holdClock();
    const game = await focusedDisks('time-limit="5"');
    await advance(60_000);
    expect(game.state).to.include({ status: 'ready', timeLeftMs: 5000 });
    game.place(50, 50);
    await advance(1250);
    expect(game.state.timeLeftMs).to.equal(4900 - 1200);
    game.place(150, 50);
    expect(game.state.timeLeftMs).to.equal(4800);
  });

  it('shows as a red bar along the bottom, where no disk hides it', async () => {
    const advance = holdClock();
    const game = await focusedDisks('time-limit="5"');
    game.place(50, 50);
    await advance(2500);
    expect(colorAt(game, { x: 180, y: 310 })).to.equal('#e8212e');
    expect(colorAt(game, { x: 210, y: 310 })).to.equal('#fff3df');
  });

  it('ends the game when it runs out, and not in a pause', async () => {
    const advance = holdClock();
    const ends = listen('game-end');
    const game = await focusedDisks('time-limit="5"');
    game.place(50, 50);
    game.pause();
    await advance(60_000);
    game.resume();
    await advance(4899);
    expect(game.state.status).to.equal('playing');
    await advance(1);
    expect(ends[0]!.detail).to.include({ outcome: 'timeout', variant: 'classic/5', score: 1 });
    expect(spokenBy(game)).to.include('Game over. Time ran out.');
    await frames();
    expect(colorAt(game, { x: 200, y: 276 })).to.equal('#e01e2b', 'the hand of a stopwatch');
  });

  it('can be turned off from the menu', async () => {
    const game = await focusedDisks('time-limit="5"');
    await choose(game, 'More', 'Time for each disk', 'No clock');
    expect(game.state.timeLeftMs).to.equal(Infinity);
  });
});

describe('the end of a disk game', () => {
  for (const [outcome, x, cause] of [
    ['overlap', 110, 'overlaps another'],
    ['out-of-bounds', 395, 'not wholly on the board'],
  ] as const) {
    it(`names and marks the disk for ${outcome}, and takes no stray tap`, async () => {
      const game = await focusedDisks();
      game.place(100, 100);
      expect(game.place(x, 100)).to.be.false;
      const look = await lookOf(game);
      const ending = find(game, '.ending')!;
      expect(textOf(ending)).to.include('Game over').and.include(cause);
      expect(ending.querySelector('.earned')).to.equal(null, 'a star for one disk');
      expect(colorAt(game, { x, y: 100 })).to.equal('#e01e2b', 'the middle of a cross in red');
      await tap(game.boardToClient(300, 200));
      await press('Enter', 'ArrowUp');
      expect(game.state).to.include({ status: 'ended', outcome, score: 1 });
      expect(await lookOf(game)).to.equal(look);
    });
  }

  it('ignores a second tap where Play again has just appeared', async () => {
    const advance = holdClock();
    const game = await focusedDisks();
    game.place(0, 0);
    await game.updateComplete;
    for (const animation of game.shadowRoot!.getAnimations()) animation.pause();
    await click(middleOf(controlNamed(game, 'Play again')!));
    expect(game.state.status).to.equal('ended');
    await advance(400);
    await choose(game, 'Play again');
    expect(game.state.status).to.equal('ready');
  });

  it('does not come from touching an edge or a disk, or from a point that is none', async () => {
    const game = await focusedDisks();
    const first = game.state.nextRadius;
    expect(game.place(first, 150)).to.be.true;
    expect(game.place(2 * first + game.state.nextRadius, 150)).to.be.true;
    expect(game.place(NaN, 5)).to.be.false;
    expect(game.state.status).to.equal('playing');
  });

  it('is an achievement when there is no room, with the share covered and a par', async () => {
    const game = await focusedDisks();
    for (let spot = game.findSpot(); spot; spot = game.findSpot()) game.place(spot.x, spot.y);
    await frames(1);
    expect(game.state.outcome).to.equal('no-room');
    expect(textOf(find(game, '.ending:not(.lost) .title'))).to.equal('Board filled!');
    const area = game.state.disks.reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0);
    const { Covered, Par } = factsOf(game, 'ending');
    expect(Covered).to.equal(`${Math.round(area / 1200)}%`);
    expect(Number(Par)).to.be.above(15);
  });
});

describe('a disk game in zen mode', () => {
  it('has no clock, and shows and refuses a bad spot', async () => {
    const advance = holdClock();
    const game = await focusedDisks('mode="zen" time-limit="1"');
    game.place(100, 100);
    await advance(60_000);
    await click(game.boardToClient(105, 100));
    await frames();
    expect(game.state).to.include({ status: 'playing', score: 1 });
    expect(spokenBy(game)).to.include('It does not fit there.');
    expect(colorAt(game, { x: 105, y: 100 })).to.equal('#e01e2b');
  });

  it('undoes and redoes by key, button and method', async () => {
    const game = await focusedDisks();
    game.place(100, 100);
    expect([game.state.canUndo, game.undo()]).to.eql([false, false]);
    await choose(game, 'More', 'Another kind', 'Zen');
    for (const x of [50, 150, 250]) game.place(x, 100);
    const placed = centersOf(game);
    await press('Backspace');
    await choose(game, 'Undo');
    game.undo();
    expect(game.state).to.include({ score: 0, canUndo: false, canRedo: true });
    await press('Shift+Backspace');
    await choose(game, 'Redo');
    game.redo();
    expect(centersOf(game)).to.eql(placed);
  });
});
