import { expect } from 'chai';
import { holdClock, refusalOf } from '../support/browser.js';
import { listen, lookOf, mount, settled } from '../support/page.js';
import { GAMES, mountSubject } from '../support/subjects.js';

for (const subject of GAMES) {
  const { tag, move } = subject;

  describe(`a save of <${tag}>`, () => {
    it('goes through JSON and on in another element', async () => {
      const advance = holdClock();
      const game = await mountSubject(subject);
      move(game);
      await advance(1500);
      move(game);
      const saved = game.save();
      expect(JSON.parse(JSON.stringify(saved))).to.eql(saved);
      expect(saved.version).to.equal(2);
      const { score, options } = game.state;
      game.remove();

      const other = await mount(tag);
      const readies = listen('game-ready');
      await other.load(saved);
      expect(readies).to.have.length(1);
      expect(other.state).to.deep.include({ status: 'paused', score, options, elapsedMs: 1500 });
      other.resume();
      expect(move(other)).to.be.true;
      expect(other.state.score).to.be.above(score);
      expect(saved.log).to.have.length(2);
    });

    it('opens before the first load, which does not then replace it', async () => {
      const game = await mountSubject(subject);
      move(game);
      const other = document.createElement(tag);
      await other.load(game.save());
      game.replaceWith(other);
      expect((await settled(other)).save().id).to.equal(game.save().id);
    });

    it('does not end a second time', async () => {
      const game = await mountSubject(subject);
      subject.finish(game);
      const saved = game.save();
      game.newGame();
      const ends = listen('game-end');
      await game.load(saved);
      expect(game.state).to.include({ status: 'ended', outcome: subject.result.outcome });
      expect(ends).to.be.empty;
    });

    it('is refused when it is damaged, newer or of another game, and nothing changes', async () => {
      holdClock();
      const game = await mountSubject(subject);
      move(game);
      const [good, look] = [game.save(), await lookOf(game)];
      const refusals: [unknown, string][] = [
        [null, 'damaged-save'],
        ['{}', 'damaged-save'],
        [{ ...good, puzzle: {} }, 'damaged-save'],
        [{ ...good, log: [[0, 'fly']] }, 'damaged-save'],
        [{ ...good, version: 99 }, 'newer-save'],
        [{ ...good, game: 'chess' }, 'wrong-game'],
      ];
      for (const [saved, code] of refusals) {
        expect((await refusalOf(game.load(saved))).code).to.equal(code);
      }
      expect(game.save()).to.eql(good);
      expect(game.state.status).to.equal('playing');
      expect(await lookOf(game)).to.equal(look);
    });

    it('resumes under its storage-key, where it fits the attributes', async () => {
      const key = `storage-key="${crypto.randomUUID()}"`;
      const game = await mountSubject(subject, key);
      move(game);
      game.remove();
      const { id, log } = game.save();

      const options = Object.entries(subject.options).map(([name, value]) => `${name}="${value}"`);
      const stranger = await mount(tag, `${key} ${options.join(' ')}`);
      expect(stranger.state.status).to.equal('ready');
      stranger.remove();
      expect((await mountSubject(subject, key)).save()).to.deep.include({ id, log });
    });
  });
}
