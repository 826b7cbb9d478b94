import { expect } from 'chai';
import { frames } from '../support/browser.js';
import { centersOf, focusedDisks } from '../support/disk.js';
import { click, press } from '../support/input.js';
import { colorAt, spokenBy } from '../support/page.js';

const tallDisks = () => focusedDisks('style="width: 390px; height: 780px"');

describe('the disk board on a tall screen', () => {
  it('is turned, and a click still lands where boardToClient says', async () => {
    const game = await tallDisks();
    const [origin, along] = [game.boardToClient(0, 0), game.boardToClient(400, 0)];
    expect(along.x).to.equal(origin.x);
    expect(along.y - origin.y).to.be.above(400);
    await click(game.boardToClient(320, 70));
    expect(centersOf(game)).to.eql([[320, 70]]);
    await frames();
    expect(colorAt(game, { x: 323, y: 73 })).to.equal(game.state.disks[0].color);
  });

  it('has arrows and speech that follow the screen', async () => {
    const game = await tallDisks();
    const onScreen = () => game.boardToClient(game.state.aim.x, game.state.aim.y);
    const before = onScreen();
    await press('ArrowRight');
    expect(onScreen().x).to.be.above(before.x);
    expect(onScreen().y).to.equal(before.y);
    expect(spokenBy(game)).to.contain('at 158, 200');
  });

  it('stays turned at the end, and shows an overlap of one unit enlarged', async () => {
    const game = await tallDisks();
    game.place(100, 150);
    game.place(100 + game.state.disks[0].radius + game.state.nextRadius - 1, 150);
    await frames(4);
    expect(game.state.outcome).to.equal('overlap');
    expect(game.boardToClient(400, 0).x).to.equal(game.boardToClient(0, 0).x);
    // Further along the board there is nothing but the lens, with the overlap in its middle.

    const start = 100 + game.state.disks[0].radius + 2 * game.state.nextRadius + 5;
    const beyond = Array.from({ length: 100 }, (_, x) => colorAt(game, { x: start + x, y: 150 }));
    const reds = beyond.filter((color) => color === '#b3261e');
    expect(reds.length).to.be.within(3, 7);
  });
});
