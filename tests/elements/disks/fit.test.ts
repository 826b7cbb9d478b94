import { expect } from 'chai';
import { generateFit } from 'playtags/disks';
import { frames, holdClock, until } from '../support/browser.js';
import { focusedDisks } from '../support/disk.js';
import {
  click,
  clickOn,
  middleOf,
  mouseDrag,
  press,
  shifted,
  tap,
  touch,
  touchDrag,
} from '../support/input.js';
import {
  choose,
  colorAt,
  controlNamed,
  factsOf,
  find,
  findAll,
  listen,
  lookOf,
  mount,
  settled,
  spokenBy,
  textOf,
} from '../support/page.js';

const { stones, solution } = generateFit({ seed: 'guest', difficulty: 'easy' });
const [largest] = solution;
/** The stone that a disk is least able to slide off. */
const boulder = stones.reduce((a, b) => (b.radius > a.radius ? b : a));

const focusedFit = (difficulty = 'easy') => focusedDisks(`mode="fit" difficulty="${difficulty}"`);
const trayOf = (game) => findAll(game, '.rack button');
const clientOf = (game, { x, y }) => game.boardToClient(x, y);
const missOf = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Where a finger must be to hold a disk at its place. */
function fingerBelow(game, disk) {
  const center = clientOf(game, disk);
  const radiusPx = missOf(center, game.boardToClient(disk.x + disk.radius, disk.y));
  return shifted(center, 0, radiusPx + 32);
}

function placeAll(game, disks) {
  for (const { x, y, radius } of disks) {
    game.select(game.state.tray.findIndex((disk) => disk.radius === radius));
    expect(game.place(x, y)).to.be.true;
  }
}

describe('Fit', () => {
  it('is won through select() and place() in any order, and lift() takes a disk back', async () => {
    const ends = listen('game-end');
    const game = await focusedFit('EASY');
    expect(game.state.stones).to.eql(stones);
    expect(game.place(boulder.x, boulder.y)).to.be.false;
    placeAll(game, [largest]);
    expect(game.state.disks[0]).to.eql({ ...largest, color: game.state.disks[0].color });
    expect([game.lift('length'), game.select('length')]).to.eql([false, false]);
    expect([game.lift(1), game.lift(0), game.select(4)]).to.eql([false, true, false]);
    expect(game.state.tray.map(({ radius }) => radius)).to.eql(
      solution.map(({ radius }) => radius),
    );
    placeAll(game, solution.toReversed());
    expect(ends[0].detail).to.include({ outcome: 'fitted', variant: 'fit/easy', assisted: false });
    expect(await until(() => factsOf(game, 'ending').Tries)).to.equal('5');
  });

  it('is won on a phone by drags from the tray that miss a little', async () => {
    const game = await focusedFit('hard');
    game.style.cssText = 'width: 360px; height: 590px';
    await settled(game);
    for (const button of trayOf(game)) {
      const { width, height, bottom } = button.getBoundingClientRect();
      expect(Math.min(width, height)).to.be.at.least(44);
      expect(bottom).to.be.below(game.getBoundingClientRect().bottom);
    }
    for (const disk of generateFit({ seed: 'guest', difficulty: 'hard' }).solution)
      await touchDrag([middleOf(trayOf(game)[0]), shifted(fingerBelow(game, disk), 2, -2)]);
    expect(game.state.outcome).to.equal('fitted');
  });

  it('shows a carried disk above the finger, and drops nothing if the drag is cancelled', async () => {
    const game = await focusedFit();
    const floor = colorAt(game, largest);
    await touch('Start', middleOf(trayOf(game)[0]));
    await touch('Move', fingerBelow(game, largest));
    await until(() => colorAt(game, largest) !== floor);
    await touch('Cancel');
    await until(() => colorAt(game, largest) === floor);
    expect(game.state).to.include({ status: 'ready', score: 0 });
  });

  it('takes a tap on a disk and a tap on a place, and a tap to take it back', async () => {
    const game = await focusedFit();
    const last = solution.at(-1);
    await tap(middleOf(trayOf(game).at(-1)));
    await tap(clientOf(game, last));
    expect(game.state.disks[0].radius).to.equal(last.radius);
    expect(missOf(game.state.disks[0], last)).to.be.at.most(10);
    await clickOn(trayOf(game)[0]);
    await click(clientOf(game, last));
    expect(game.state).to.include({ score: 0, selected: 3 });
  });

  it('says why a drop does not fit, and leaves the disk where it lay', async () => {
    const game = await focusedFit();
    placeAll(game, [largest]);
    const { disks } = game.state;
    const farStone = stones.reduce((a, b) => (missOf(b, largest) > missOf(a, largest) ? b : a));
    await mouseDrag([clientOf(game, largest), clientOf(game, farStone)]);
    await until(() => textOf(find(game, '.message')).includes('The stones leave too little room'));
    expect(game.state.disks).to.eql(disks);
  });

  it('takes back a disk that is dragged off the board, and all with Clear, each in one undo', async () => {
    const game = await focusedFit();
    placeAll(game, solution.slice(0, 3));
    await mouseDrag([clientOf(game, largest), middleOf(find(game, '.rack'))]);
    expect(game.state.score).to.equal(2);
    await choose(game, 'Clear');
    expect(game.state.score).to.equal(0);
    await press('Backspace');
    expect(game.state.score).to.equal(2);
    await press('Backspace');
    expect(game.state.score).to.equal(3);
  });

  it('is won without sight by stepping through nooks, and a placed disk can be lifted', async () => {
    const game = await focusedFit();
    await press('f');
    expect(spokenBy(game)).to.match(/^Nook 1 of \d+, .+, at \d+, \d+\. Touches stones: \d/);
    await press('Enter');
    expect(spokenBy(game)).to.match(/^Size \d is on the board: .* Sizes in the tray: \d, \d, \d\./);
    await press('l', 'Enter');
    expect(spokenBy(game)).to.match(/^Taken back: 1\./);

    const wins = async () => {
      const count = Number(/Nooks for it: (\d+)/.exec(spokenBy(game))[1]);
      for (let nook = 0; nook < count; nook++) {
        await press(...Array(nook + 1).fill('f'), 'Enter');
        if (game.state.outcome || (await wins())) return true;
        await press('Backspace');
      }
      return false;
    };
    expect(await wins()).to.be.true;
  });

  it('counts a hint as help', async () => {
    const game = await focusedFit();
    await choose(game, 'Hint');
    expect(game.state).to.include({ score: 1, assisted: true, selected: 0 });
    await press('h', 'h', 'h');
    expect(game.state.outcome).to.equal('fitted');
    await until(() => controlNamed(game, 'Play again'));
  });

  it('opens a save in a tag of another mode, and has help of its own', async () => {
    const played = await focusedFit();
    placeAll(played, [largest]);
    const game = await mount('disk-game');
    await game.load(played.save());
    expect(game.state.disks).to.eql(played.state.disks);
    await choose(game, 'More', 'How to play');
    expect(textOf(find(game, 'dialog')))
      .to.include('among the stones')
      .and.not.include('Par');
  });

  it('opens on its board with the clock running, but keeps the player’s own pause', async () => {
    const game = await focusedFit();
    placeAll(game, [largest]);
    await game.load(game.save());
    await until(() => game.state.status === 'playing');
    game.pause();
    await frames(3);
    expect(game.state.status).to.equal('paused');
  });

  it('says nothing when it goes on by itself without the focus', async () => {
    const game = await focusedFit();
    placeAll(game, [largest]);
    game.blur();
    await game.load(game.save());
    await until(() => game.state.status === 'playing');
    await frames(3);
    expect(spokenBy(game)).to.equal('');
  });

  it('tells how far a rival is, but not where its disks lie', async () => {
    const pass = holdClock();
    const first = await focusedFit();
    placeAll(first, solution.slice(0, 3));
    await pass(5000);
    placeAll(first, solution.slice(3));
    const rival = first.save();
    first.remove();

    const game = await focusedFit();
    const empty = await lookOf(game);
    game.rival = rival;
    placeAll(game, [largest]);
    game.undo();
    await pass(2000);
    await until(() => textOf(find(game, '.lead')).includes('Your rival is ahead by 3.'));
    expect(await lookOf(game)).to.equal(empty);
    placeAll(game, solution);
    await until(() => textOf(find(game, '.ending')).includes('You win by 3 s.'));
  });

  it('comes first under New game, in three difficulties', async () => {
    const game = await mount('disk-game');
    await choose(game, 'New game');
    await until(() => controlNamed(game, 'Pop'));
    expect(findAll(game, '.kinds button').map(textOf).join()).to.equal(
      'Easy,Medium,Hard,Classic,Zen,Pop',
    );
    await choose(game, 'Medium');
    await settled(game);
    expect(game.state.options).to.include({ mode: 'fit', difficulty: 'medium' });
    await frames();
    expect(trayOf(game)).to.have.length(7);
  });
});
