import { expect } from 'chai';
import { frames, holdClock, setMedia, spyOn } from '../support/browser.js';
import { focusedDisks } from '../support/disk.js';
import { tap } from '../support/input.js';
import { canvasShows, colorAt, lookOf } from '../support/page.js';

function playUntilPop(game) {
  for (let turn = 0; game.state.disks.length === turn; turn++) {
    const { x, y } = game.findSpot();
    game.place(x, y);
  }
}

const MOTIONS = {
  'a landing': ['', (game) => game.place(100, 100)],
  'a pop': ['mode="pop"', playUntilPop],
  'a loss': ['', (game) => game.place(0, 0)],
  'a refusal': ['mode="zen"', (game) => game.place(0, 0)],
};

for (const [name, [attributes, play]] of Object.entries(MOTIONS)) {
  for (const preference of ['no-preference', 'reduce']) {
    it(`${name} comes to rest, and with "${preference}" ${preference === 'reduce' ? 'never moves' : 'moves first'}`, async () => {
      await setMedia({ 'prefers-reduced-motion': preference });
      const advance = holdClock();
      const game = await focusedDisks(attributes);
      play(game);
      await frames(6);
      const first = await lookOf(game);
      await advance(3000);
      expect((await lookOf(game)) === first).to.equal(preference === 'reduce');
      const draws = spyOn(CanvasRenderingContext2D.prototype, 'clearRect');
      await advance(100);
      expect(draws).to.be.empty;
    });
  }
}

it('leaves no outline on the disk that a finger has placed', async () => {
  const game = await focusedDisks();
  await frames();
  expect(canvasShows(game, '#000000')).to.be.true;
  await tap(game.boardToClient(100, 100));
  await frames();
  expect(canvasShows(game, '#000000')).to.be.false;
});

it('dims every disk of a lost game but the one that was hit', async () => {
  const game = await focusedDisks();
  for (const x of [300, 100, 140]) game.place(x, 100);
  await frames(6);
  const [bystander, hit] = game.state.disks;
  expect(game.state.outcome).to.equal('overlap');
  expect(colorAt(game, bystander)).not.to.equal(bystander.color);
  expect(canvasShows(game, hit.color)).to.be.true;
});
