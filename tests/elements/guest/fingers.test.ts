import { expect } from 'chai';
import type { Point } from '../../../src/core/geometry.js';
import { devtools, frames, holdTapClock } from '../support/browser.js';
import { cellPoint, focusedPicture, paintingOf } from '../support/color.js';
import { centersOf, focusedDisks } from '../support/disk.js';
import { click, hover, middleOf, press, shifted, tap } from '../support/input.js';
import { canvasOf, choose, controlNamed, find, showPad, spokenBy } from '../support/page.js';
import { GAMES, mountSubject } from '../support/subjects.js';

/** As a screen reader presses, and Safari's mouse too. */
async function pressWithoutPressure(at: Point): Promise<void> {
  for (const type of ['mousePressed', 'mouseReleased'])
    await devtools('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 });
}

describe('a double tap', () => {
  it('places one disk, and a later tap there is a decision', async () => {
    const game = await focusedDisks();
    const pass = holdTapClock();
    const at = game.boardToClient(200, 200);
    await tap(at);
    await pass(150);
    await tap(shifted(at, 8, 8));
    expect(game.state.status).to.equal('playing');
    expect(centersOf(game)).to.have.length(1);
    await pass(400);
    await tap(shifted(at, 8, 8));
    expect(game.state.outcome).to.equal('overlap');
  });

  for (const subject of GAMES) {
    it(`leaves the menu of ${subject.tag} open`, async () => {
      const game = await mountSubject(subject);
      const pass = holdTapClock();
      const at = middleOf(controlNamed(game, 'More')!);
      await click(at);
      await pass(150);
      await click(at);
      expect(find(game, 'dialog[open]')).to.exist;
      await pass(400);
      await click(at);
      expect(Boolean(find(game, 'dialog[open]'))).to.be.false;
    });
  }

  it('is two taps on neighboring cells, on an arrow and on a switch', async () => {
    const game = await focusedPicture();
    await showPad(game);
    holdTapClock();
    const edge = game.boardToClient(1, 0.5);
    await tap(shifted(edge, -5, 0));
    await tap(shifted(edge, 5, 0));
    expect(paintingOf(game)).to.equal('11.. .... ....');
    await choose(game, 'Cursor down', 'Cursor down', 'Area', 'Area');
    expect([game.state.cursor, controlNamed(game, 'Area')!.ariaPressed]).to.eql([9, 'false']);
  });
});

describe('a screen reader', () => {
  it('places a disk at the aim', async () => {
    const game = await focusedDisks();
    await press('ArrowLeft', 'ArrowLeft', 'ArrowUp');
    const { x, y } = game.state.aim;
    await pressWithoutPressure(middleOf(canvasOf(game)));
    expect(centersOf(game)).to.eql([[x, y]]);
  });

  it('fills at the cursor, by a press, a bare click or the Fill button', async () => {
    const game = await focusedPicture();
    await showPad(game);
    await pressWithoutPressure(middleOf(canvasOf(game)));
    expect(paintingOf(game)).to.equal('1... .... ....');
    await press('ArrowRight');
    canvasOf(game).click();
    await choose(game, 'Cursor left', 'Cursor down', 'Fill');
    expect(paintingOf(game)).to.equal('11.. 1... ....');
  });

  it('is told from a mouse that has moved to the center', async () => {
    const game = await focusedPicture();
    const center = middleOf(canvasOf(game));
    await hover(cellPoint(game, 0, 0));
    await hover(center);
    await pressWithoutPressure(center);
    expect(game.state.cursor).to.be.oneOf([5, 6]);
  });

  it('hears a position from the live region alone, and by name on coming back', async () => {
    const game = await focusedPicture();
    await press('ArrowRight');
    await frames();
    expect(spokenBy(game)).to.contain('Row 1, column 2');
    expect(canvasOf(game).ariaLabel).to.equal('Color by number');
    expect(canvasOf(game).getAttribute('aria-braillelabel')).to.contain('Row 1, column 2');
    canvasOf(game).blur();
    await frames();
    expect(canvasOf(game).ariaLabel).to.contain('Row 1, column 2');
  });
});
