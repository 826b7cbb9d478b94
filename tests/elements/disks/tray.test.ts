import { expect } from 'chai';
import { firstFreeSpot } from '../../../src/games/disks/rules/room.js';
import { focusedDisks } from '../support/disk.js';
import { clickOn, press } from '../support/input.js';
import { factsOf, find, findAll, textOf } from '../support/page.js';

const queuedRadii = (game) =>
  findAll(game, '.queue .disk').map((disk) => Math.round(20 * disk.transform.baseVal[0].matrix.a));

describe('what a disk game shows during play', () => {
  it('is par and the coming disks, also after an undo', async () => {
    const game = await focusedDisks('mode="zen"');
    expect(Number(factsOf(game, 'status').Par)).to.be.above(15);
    const before = queuedRadii(game);
    expect(before[0]).to.equal(game.state.nextRadius);
    await press('Enter');
    expect(queuedRadii(game).slice(0, 2)).to.eql(before.slice(1));
    expect(game.state.nextRadius).to.equal(before[1]);
    await press('Backspace');
    expect(queuedRadii(game)).to.eql(before);
  });

  for (const mode of ['classic', 'zen', 'fit'])
    it(`is in a pause of ${mode} no tool that would do nothing`, async () => {
      const game = await focusedDisks(`mode="${mode}"`);
      await press('f');
      await press('Enter');
      const usable = () =>
        findAll(game, ':is(.tools, .pad) button:not([aria-disabled])').map(textOf);
      expect(usable()).to.have.length.above(1);
      await press('Escape');
      await game.updateComplete;
      expect(usable()).to.eql(['Play again']);
    });

  it('is in Pop the score for the next star', async () => {
    expect(factsOf(await focusedDisks('mode="pop"'), 'status').Goal).to.equal('200');
  });

  it('is which disks of the tray fit nowhere, and why choosing one is no use', async () => {
    const game = await focusedDisks('mode="pop"');
    const spotOf = ({ radius }) => firstFreeSpot(game.state.disks, radius);
    while (game.state.tray.every(spotOf)) {
      const { x, y } = spotOf(game.state.tray[0]);
      game.place(x, y);
    }
    await game.updateComplete;
    const buttons = findAll(game, '.tray button');
    const unfit = game.state.tray.map((disk) => !spotOf(disk));
    expect(unfit).to.include(false);
    expect(buttons.map((button) => Boolean(button.querySelector('.unfit')))).to.eql(unfit);
    expect(buttons.map(({ ariaLabel }) => ariaLabel.endsWith('fits nowhere'))).to.eql(unfit);
    await clickOn(buttons[unfit.indexOf(true)]);
    expect(textOf(find(game, '.message'))).to.include('This disk fits nowhere.');
  });

  it('is why a second Enter did nothing', async () => {
    const game = await focusedDisks();
    await press('Enter', 'Enter');
    expect(textOf(find(game, '.message'))).to.include('Aim at a free spot first.');
  });
});
