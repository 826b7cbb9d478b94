import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { frames, holdClock } from '../support/browser.js';
import { centersOf, focusedDisks } from '../support/disk.js';
import { click, hover, mouseDrag, press, pressOnLayout } from '../support/input.js';
import { shifted, tap, touch, touchDrag } from '../support/input.js';
import { choose, colorAt, scaleOf, spokenBy } from '../support/page.js';

describe('aiming a disk with a mouse', () => {
  it('shows a black outline under the pointer, and places on a click', async () => {
    const game = await focusedDisks();
    const radius = game.state.nextRadius;
    await hover(game.boardToClient(120, 90));
    await frames();
    expect(game.state.aim).to.eql({ x: 120, y: 90 });
    expect(colorAt(game, { x: 120 + radius - 1 / scaleOf(game), y: 90 })).to.match(/^#([01].){3}$/);
    await click(game.boardToClient(120, 90));
    await frames();
    expect(game.state.disks[0]).to.include({ x: 120, y: 90, radius });
    expect(colorAt(game, { x: 123, y: 93 })).to.equal(game.state.disks[0]!.color);
  });

  it('places nothing for another button, or on release off the board', async () => {
    const game = await focusedDisks();
    await click(game.boardToClient(120, 90), 'middle');
    await mouseDrag([game.boardToClient(120, 90), game.boardToClient(420, 90)]);
    expect(game.state.status).to.equal('ready');
  });
});

describe('aiming a disk with a finger', () => {
  it('places nothing with the touch that gives focus, and then places by tap', async () => {
    const game = await focusedDisks();
    game.blur();
    await tap(game.boardToClient(100, 100));
    expect(game.state.disks).to.be.empty;
    expect(document.activeElement).to.equal(game);
    await tap(game.boardToClient(300, 200));
    expect(centersOf(game)).to.eql([[300, 200]]);
  });

  it('holds the outline clear of the finger, and places it on lifting', async () => {
    const game = await focusedDisks();
    await touch('Start', game.boardToClient(100, 100));
    await touch('Move', game.boardToClient(250, 220));
    await frames(1);
    const { aim, nextRadius, disks } = game.state;
    expect(disks).to.be.empty;
    expect(aim.x).to.equal(250);
    expect((220 - aim.y - nextRadius) * scaleOf(game)).to.be.above(24);
    await touch('End');
    expect(centersOf(game)).to.eql([[aim.x, aim.y]]);
  });

  it('reaches the bottom edge', async () => {
    const game = await focusedDisks();
    const radius = game.state.nextRadius;
    await touchDrag([game.boardToClient(200, 150), shifted(game.boardToClient(200, 300), 0, 32)]);
    expect(centersOf(game)).to.eql([[200, 300 - radius]]);
  });

  it('cancels on lifting off the board, and keeps the outline in view', async () => {
    const game = await focusedDisks();
    await touchDrag([game.boardToClient(200, 150), game.boardToClient(200, 10)]);
    expect(game.state).to.deep.include({ status: 'ready', aim: { x: 200, y: 0 } });
  });

  it('cancels for a second finger, and when the browser takes the touch', async () => {
    const game = await focusedDisks();
    const [first, second] = [game.boardToClient(100, 150), game.boardToClient(300, 150)];
    await touch('Start', first);
    await touch('Start', first, second);
    await touch('End');
    await touch('Start', first);
    await touch('Cancel');
    expect(game.state.status).to.equal('ready');
    await tap(first);
    expect(centersOf(game)).to.eql([[100, 150]]);
  });
});

describe('aiming a disk with keys', () => {
  it('steps fast or fine, says where, and places with Enter or Space', async () => {
    holdClock();
    const game = await focusedDisks();
    await press('ArrowLeft', 'w', 'Shift+ArrowDown');
    expect(spokenBy(game)).to.include('at 192, 143: free');
    await press('Enter', ...Array(12).fill('ArrowRight'), 'Space');
    expect(centersOf(game)).to.eql([
      [192, 143],
      [288, 143],
    ]);
  });

  it('crosses the board in about a second while a key is held, and stops with it', async () => {
    const advance = holdClock();
    const game = await focusedDisks();
    await sendKeys({ down: 'ArrowRight' });
    await advance(500);
    await sendKeys({ up: 'ArrowRight' });
    const { x } = game.state.aim;
    expect(x).to.be.within(330, 360);
    await advance(500);
    expect(game.state.aim.x).to.equal(x);
  });

  it('stops gliding when focus leaves', async () => {
    const advance = holdClock();
    const game = await focusedDisks();
    await sendKeys({ down: 'ArrowRight' });
    game.blur();
    await sendKeys({ up: 'ArrowRight' });
    await advance(500);
    expect(game.state.aim.x).to.equal(208);
  });

  it('places once for a held Enter', async () => {
    const game = await focusedDisks();
    await press('Enter');
    await pressOnLayout('Enter', 'Enter', true);
    expect(game.state).to.include({ status: 'playing', score: 1 });
  });

  it('finds a free spot, which counts as help and stops the clock', async () => {
    const game = await focusedDisks('time-limit="600"');
    await press('Enter', 'f', 'Enter');
    await choose(game, 'Find spot', 'Place');
    expect(game.state).to.include({ score: 3, assisted: true, timeLeftMs: Infinity });
  });
});
