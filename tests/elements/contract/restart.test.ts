import { expect } from 'chai';
import { until } from '../support/browser.js';
import { choose, chooseNewGame, find, listen, mount, settled, textOf } from '../support/page.js';
import { GAMES } from '../support/subjects.js';

const titleOf = (game) => textOf(find(game, '.name bdi'));

for (const subject of GAMES) {
  const { tag, move, finish } = subject;

  describe(`restart() in <${tag}>`, () => {
    for (const hasKey of [false, true]) {
      it(`begins the very same puzzle as a new game, ${hasKey ? 'with' : 'without'} storage`, async () => {
        const game = await mount(tag, hasKey ? `storage-key="${crypto.randomUUID()}"` : '');
        move(game);
        const [{ options }, { id, puzzle }] = [game.state, game.save()];
        const readies = listen('game-ready');

        game.restart();
        expect(game.state).to.deep.include({ status: 'ready', score: 0, elapsedMs: 0, options });
        expect(game.save()).to.deep.include({ puzzle, log: [] });
        expect(game.save().id).not.to.equal(id);
        expect(readies).to.have.length(1);

        await game.open(subject.options);
        await game.open(options);
        expect(game.save().log, 'the game that was given up').to.eql([]);
      });
    }

    it('follows the puzzle on the board, and not the attributes', async () => {
      const game = await mount(tag, tag === 'maze-game' ? 'fog difficulty="hard"' : subject.fixed);
      await game.open(subject.options);
      const { options } = game.state;
      game.restart();
      expect(game.state.options).to.eql(options);
    });
  });

  describe(`an occasion in <${tag}>`, () => {
    it('is named in the bar for as long as it is set', async () => {
      const game = await mount(tag);
      const usual = titleOf(game);
      game.occasion = { title: 'Level 9', repeats: true };
      expect(titleOf(await settled(game))).to.equal('Level 9');
      game.occasion = undefined;
      expect(titleOf(await settled(game))).to.equal(usual);
    });

    it('that repeats has New game begin the same puzzle', async () => {
      const game = await mount(tag, '', { occasion: { title: 'Level 9', repeats: true } });
      const { options } = game.state;
      const ways = [() => chooseNewGame(game), () => game.newGame()];
      if (tag !== 'color-by-number')
        ways.push(() => {
          finish(game);
          return choose(game, 'Play again');
        });
      for (const startOver of ways) {
        const { id } = game.save();
        await startOver();
        await until(() => game.save().id !== id);
        expect(game.state).to.deep.include({ status: 'ready', options });
      }
    });
  });
}

it('an occasion that does not repeat leaves New game to make another maze', async () => {
  const game = await mount('maze-game', '', { occasion: { title: 'A race', repeats: false } });
  const { seed } = game.state;
  game.newGame();
  expect(game.state.seed).not.to.equal(seed);
});

it('a daily picture keeps its date in the bar, and tells its name once it is colored', async () => {
  const { tag, fixed, finish } = GAMES.find(({ tag }) => tag === 'color-by-number');
  const game = await mount(tag, `${fixed} mystery`, {
    occasion: { title: 'May 1', repeats: true },
  });
  expect(textOf(find(game, '.name'))).not.to.include('Tulip');
  finish(game);
  expect(textOf(find(await settled(game), '.name'))).to.equal('May 1Tulip');
});
