import { expect } from 'chai';
import { hideTab, until } from '../support/browser.js';
import { focusedDisks } from '../support/disk.js';
import { clickOn, press, tap } from '../support/input.js';
import { findAll, spokenBy } from '../support/page.js';

describe('Pop', () => {
  it('places the disk that is chosen by key, by a click or by select()', async () => {
    const game = await focusedDisks('mode="pop"');
    await press('2');
    expect(game.state.selected).to.equal(1);
    await clickOn(findAll(game, '.tray button')[2]);
    expect([game.state.selected, game.select(3), game.select(0)]).to.eql([2, false, true]);
    const [chosen] = game.state.tray;
    game.place(100, 100);
    expect(game.state.disks).to.eql([{ x: 100, y: 100, ...chosen }]);
  });

  it('settles a tapped disk against its neighbor', async () => {
    const game = await focusedDisks('mode="pop"');
    game.place(100, 150);
    const [first] = game.state.disks;
    await tap(game.boardToClient(100 + first.radius + game.state.nextRadius - 6, 150));
    const { x, y, radius } = game.state.disks[1];
    expect(Math.hypot(x - first.x, y - first.y) - first.radius - radius).to.be.within(0, 3);
  });

  it('is not covered by a pause that the player did not ask for', async () => {
    const game = await focusedDisks('mode="pop"');
    game.place(100, 100);
    hideTab();
    expect(game.state.status).to.equal('paused');
    expect(game.place(300, 200)).to.be.true;
  });

  it('can be played without sight, up to a pop', async () => {
    const game = await focusedDisks('mode="pop"');
    for (let turn = 0; game.state.disks.length === turn; turn++) await press('f', 'Enter');
    await until(() => spokenBy(game).startsWith('Popped 3. Score:'));
  });
});
