import { expect } from 'chai';
import { replace } from '../support/browser.js';
import { cellPoint, focusedPicture, paintingOf } from '../support/color.js';
import { click, press, pressOnLayout } from '../support/input.js';
import { choose, find, findAll, mount, spokenBy, textOf } from '../support/page.js';

const TWELVE_COLORS = {
  name: 'Grays',
  columns: 12,
  rows: 2,
  palette: [...'0123456789ab'].map((digit, index) => ({
    label: String(index + 1),
    color: `#${digit.repeat(6)}`,
  })),
  cells: Array.from({ length: 24 }, (_, cell) => cell % 12),
};

/** Holds the time that key events carry, and returns a function that moves it on. */
function holdKeyTime(): (ms: number) => void {
  const setTime = (ms: number) => replace(KeyboardEvent.prototype, 'timeStamp', ms);
  setTime(10_000);
  return (ms) => setTime(10_000 + ms);
}

describe('the keys of a picture', () => {
  it('move a cursor that stays on the board, and fill', async () => {
    const game = await focusedPicture();
    await press('ArrowUp', 'ArrowLeft', 'Enter', 'ArrowDown', 'Space', 'ArrowRight');
    expect(paintingOf(game)).to.equal('1... 1... ....');
    expect(spokenBy(game)).to.equal('Row 2, column 2: 2, empty. Color 1, red, 4 left.');
  });

  it('paint on the way and fill an area with Shift, and undo', async () => {
    const game = await focusedPicture();
    await press('Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'Shift+Enter');
    expect(paintingOf(game)).to.equal('.1.1 ...1 ...1');
    await press('Backspace');
    expect(paintingOf(game)).to.equal('.1.. .... ....');
    await press('Shift+Backspace');
    expect(paintingOf(game)).to.equal('.1.1 ...1 ...1');
  });

  it('undo with Ctrl+Z to the color that was taken back, and redo with Ctrl+Y', async () => {
    const game = await focusedPicture();
    await press('Shift+Enter', '3', '.', 'Shift+Enter');
    const after = async (key: string) => {
      await press(key);
      return [paintingOf(game), game.state.selected];
    };
    expect(await after('Control+z')).to.eql(['11.. 1... ....', 2]);
    expect(await after('Control+z')).to.eql(['.... .... ....', 0]);
    expect(await after('Control+y')).to.eql(['11.. 1... ....', 0]);
    expect(await after('Control+y')).to.eql(['11.. 1... 33..', 0]);
  });

  it('show why a fill has done nothing', async () => {
    const game = await focusedPicture();
    await press('Enter', 'Enter');
    expect(textOf(find(game, '.message'))).to.include('Already colored.');
    await press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(textOf(find(game, '.message'))).to.include('This cell stays blank.');
  });

  it('finish a picture with the period and Enter alone', async () => {
    const game = await focusedPicture();
    for (let cells = 0; cells < 11; cells++) await press('.', 'Enter');
    expect(game.state).to.include({ status: 'ended', score: 11 });
  });

  it('choose a color by its label, or step through them', async () => {
    const game = await focusedPicture();
    const chosen = [];
    for (const key of ['3', '9', ']', 'PageUp', '[']) {
      await press(key);
      chosen.push(game.state.selected);
    }
    await pressOnLayout('"', 'Digit3');
    expect([...chosen, game.state.selected]).to.eql([2, 2, 0, 2, 1, 2]);
  });

  it('spell a long label when typed together', async () => {
    const wait = holdKeyTime();
    const game = await focusedPicture('', TWELVE_COLORS);
    await press('1', '2');
    expect(game.state.selected).to.equal(11);
    await press('1');
    wait(2000);
    await press('2');
    expect(game.state.selected).to.equal(1);
  });

  it('begin a new label after any other input', async () => {
    holdKeyTime();
    const game = await focusedPicture('', TWELVE_COLORS);
    const others = [
      () => press('Enter'),
      () => click(cellPoint(game, 5, 0)),
      () => choose(game, 'Color 3'),
    ];
    for (const other of others) {
      await press('1');
      await other();
      await press('2');
      expect(game.state.selected, String(other)).to.equal(1);
    }
  });

  it('choose by letter in either case with labels="letters"', async () => {
    const game = await focusedPicture('labels="letters"');
    expect(findAll(game, '.swatch text:not(.count)').map(textOf)).to.eql(['A', 'B', 'C']);
    await press('c');
    expect(game.state.selected).to.equal(2);
    await pressOnLayout('и', 'KeyB');
    expect(game.state.selected).to.equal(1);
  });

  it('choose with arrows in the palette, which is one stop for Tab', async () => {
    const game = await mount('color-by-number', '', { picture: TWELVE_COLORS });
    game.focus();
    await press('Tab', 'ArrowLeft');
    const last = findAll(game, '.swatch').at(-1)!;
    expect(game.state).to.include({ selected: 11, cursor: 0 });
    expect(game.shadowRoot!.activeElement).to.equal(last);
    await press('Tab');
    expect(textOf(game.shadowRoot!.activeElement)).to.equal('Undo');
    // The focused swatch has the same words.
    expect(spokenBy(game)).to.equal('');
  });
});
