import { expect } from 'chai';
import { frames } from '../support/browser.js';
import { centersOf, focusedDisks } from '../support/disk.js';
import { click, press } from '../support/input.js';
import { canvasOf, colorAt, pixelsOf, spokenBy } from '../support/page.js';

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
    // Well to the side of the two disks, only the lens has any red.
    const { data, width } = pixelsOf(canvasOf(game));
    const isRed = (pixel) => data[4 * pixel] === 0xe0 && data[4 * pixel + 1] === 0x1e;
    const { left, top } = canvasOf(game).getBoundingClientRect();
    const contact = game.boardToClient(100 + game.state.disks[0].radius, 150);
    const redsBeside = Array.from({ length: data.length / 4 }, (_, pixel) => pixel)
      .filter(isRed)
      .filter((pixel) => Math.abs(left + (pixel % width) - contact.x) > 50)
      .filter((pixel) => Math.abs(top + pixel / width - contact.y) < 100);
    expect(redsBeside.length).to.be.above(50);
  });
});
