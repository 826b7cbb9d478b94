import { expect } from 'chai';
import { frames, hideTab, holdClock, spyOn, until } from '../support/browser.js';
import { click, middleOf, press, pressOnLayout, shifted } from '../support/input.js';
import {
  canvasOf,
  choose,
  controlNamed,
  find,
  isBlank,
  lengthenPage,
  spokenBy,
  textOf,
} from '../support/page.js';
import type { Game } from '../support/page.js';
import { GAMES, mountSubject } from '../support/subjects.js';

const ABSENCES: Record<string, (game: Game) => void> = {
  'its tab is hidden': hideTab,
  'it is scrolled off screen': () => scrollTo(0, 2000),
  'it is not displayed': (game) => (game.hidden = true),
  'it is removed': (game) => game.remove(),
};

/** Coloring shows no clock, and so has no Pause button. */
function togglePause(game) {
  if (game.localName !== 'color-by-number') return choose(game, 'Pause');
  game.focus();
  return press('Escape');
}

for (const subject of GAMES) {
  const { tag, move } = subject;
  const isLeisurely = tag === 'color-by-number';

  async function begun(attributes?: string) {
    const game = await mountSubject(subject, attributes);
    move(game);
    return game;
  }

  describe(`a pause in <${tag}>`, () => {
    it('outlasts a key that is pressed while the game is scrolled away', async () => {
      const game = await begun();
      lengthenPage();
      game.focus();
      scrollTo(0, 2000);
      await until(() => game.state.status === 'paused');
      await press('Enter', 'Escape');
      expect(game.state.status).to.equal('paused');
    });

    it('stops the clock, covers the board and takes no moves', async () => {
      const advance = holdClock();
      const game = await begun();
      await advance(700);
      game.pause();
      await advance(3_600_000);
      expect(game.state).to.include({ status: 'paused', elapsedMs: 700 });
      expect(textOf(find(game, '.cover'))).to.include('Paused');
      expect(isBlank(game)).to.equal(!isLeisurely);
      expect(move(game)).to.be.false;
      game.resume();
      await advance(200);
      expect(game.state).to.include({ status: 'playing', elapsedMs: 900 });
      expect(isBlank(game)).to.be.false;
    });

    for (const [name, leave] of Object.entries(ABSENCES)) {
      it(`begins by itself when ${name}`, async () => {
        const advance = holdClock();
        const game = await begun();
        lengthenPage();
        leave(game);
        await until(() => game.state.status === 'paused');
        const requests = spyOn(window, 'requestAnimationFrame');
        await advance(3_600_000);
        expect(game.state).to.include({ status: 'paused', elapsedMs: 0 });
        expect(requests).to.be.empty;
      });
    }

    it(isLeisurely ? 'ends with the next move' : 'waits for the player to come back', async () => {
      const game = await begun();
      game.parentElement!.append(game);
      await frames();
      expect(game.state.status).to.equal('paused');
      expect(move(game)).to.equal(isLeisurely);
      expect(game.state.status).to.equal(isLeisurely ? 'playing' : 'paused');
    });

    it('begins and ends by button and by key', async () => {
      const game = await begun();
      const { score } = game.state;
      const statuses = [];
      for (const step of ['Pause', 'Resume', 'Pause', 'Pause']) {
        if (step === 'Pause') await togglePause(game);
        else await choose(game, step);
        statuses.push(game.state.status);
      }
      for (const key of ['Escape', 'Enter', 'Escape', 'Escape']) {
        await press(key);
        statuses.push(game.state.status);
      }
      expect(statuses.join()).to.equal(Array(4).fill('paused,playing').join());
      expect(game.state.score).to.equal(score);
    });

    it('is told again to a player who presses an arrow', async () => {
      const game = await begun();
      game.focus();
      await press('Escape');
      const heard = () => find(game, '.unseen[role=status]')!.textContent;
      const before = heard();
      await press('ArrowDown');
      expect(heard()).not.to.equal(before);
      expect(spokenBy(game)).to.equal('Paused. Press Enter to go on.');
    });

    it('ends without the position being said by both the board and the live region', async () => {
      const game = await begun();
      game.pause();
      await frames();
      controlNamed(game, 'Resume')!.focus();
      await press('Enter');
      expect(game.shadowRoot!.activeElement).to.equal(canvasOf(game));
      expect(spokenBy(game)).to.match(/\d/);
      expect(canvasOf(game).ariaLabel).not.to.match(/\d/);
    });

    it('is not spoken of when a dialog closes', async () => {
      const game = await begun();
      await frames();
      const heard = () => find(game, '.unseen[role=status]')!.textContent;
      const before = heard();
      await choose(game, 'More', 'Close');
      await until(() => game.state.status === 'playing');
      expect(heard()).to.equal(before);
    });

    it('holds while Escape is held', async () => {
      const game = await begun();
      game.focus();
      await press('Escape');
      await pressOnLayout('Escape', 'Escape', true);
      expect(game.state.status).to.equal('paused');
    });

    it('ends with a click on the cover, which is no move', async () => {
      const game = await begun('controls="none"');
      const { log } = game.save();
      game.pause();
      await frames(1);
      await click(shifted(middleOf(canvasOf(game)), 0, 60));
      expect(game.state.status).to.equal('playing');
      expect(game.save().log).to.eql(log);
    });

    it('shows its way out where the game has no other buttons', async () => {
      const game = await begun('controls="none"');
      game.pause();
      await frames(1);
      await choose(game, 'Resume');
      expect(game.state.status).to.equal('playing');
    });

    it('lasts as long as a dialog is open', async () => {
      const game = await begun();
      await choose(game, 'More');
      expect(game.state.status).to.equal('paused');
      await choose(game, 'How to play');
      await press('Escape');
      await until(() => game.state.status === 'playing');
      await togglePause(game);
      await choose(game, 'More', 'Close');
      expect(game.state.status).to.equal('paused');
    });
  });
}
