import { expect } from 'chai';
import { frames, spyOn } from '../support/browser.js';
import { press } from '../support/input.js';
import { canvasShows, choose, find, mount, textOf } from '../support/page.js';

describe('choices for <disk-game>', () => {
  it('keeps the page’s time limit through Zen and back', async () => {
    const game = await mount('disk-game', 'time-limit="off"');
    await choose(game, 'New game', 'Zen', 'New game', 'Classic');
    expect(game.state.options).to.include({ mode: 'classic', 'time-limit': 'off' });
  });

  it('does not let Place drop a disk on the one just placed', async () => {
    const game = await mount('disk-game', 'time-limit="off"');
    await choose(game, 'Place', 'Place');
    expect(game.state).to.include({ status: 'playing', score: 1 });
  });

  it('does not let Enter or Space do so either', async () => {
    const game = await mount('disk-game', 'time-limit="off"');
    game.focus();
    await press('Enter', 'Enter', 'Space');
    expect(game.state).to.include({ status: 'playing', score: 1 });
  });

  for (const mode of ['classic', 'zen', 'pop']) {
    it(`offers time limits and tells of stars as befits ${mode}`, async () => {
      const game = await mount('disk-game', `mode="${mode}"`);
      const shows = (text) => textOf(find(game, 'dialog')).includes(text);
      await choose(game, 'More');
      expect(shows('Time for each disk')).to.equal(mode === 'classic');
      await choose(game, 'How to play');
      expect(shows('Three stars for 400 points')).to.equal(mode === 'pop');
      expect(shows('Three stars for reaching par')).to.equal(mode !== 'pop');
    });
  }

  it('says what to do until the first disk is placed, and with no bar counts the disks', async () => {
    const written = spyOn(CanvasRenderingContext2D.prototype, 'fillText');
    const game = await mount('disk-game', 'time-limit="off" controls="none"');
    await frames();
    expect(written.flat().join()).to.include('Fit as many disks');
    written.length = 0;
    game.place(100, 100);
    await frames();
    expect(written.map(([text]) => text)).to.have.members(['1']);
  });

  it('draws the outline in black, or in the page’s ink', async () => {
    const plain = await mount('disk-game');
    expect(canvasShows(plain, '#000000')).to.be.true;
    plain.remove();
    const inked = await mount(
      'disk-game',
      'style="--playtags-ink: #ffeedd; --playtags-board: #111"',
    );
    expect(canvasShows(inked, '#ffeedd')).to.be.true;
  });
});
