import { expect } from 'chai';
import { frames, holdClock, until } from '../support/browser.js';
import { focusedPicture, paintAll, paintingOf, SAMPLE } from '../support/color.js';
import { press } from '../support/input.js';
import {
  choose,
  chooseNewGame,
  colorAt,
  factsOf,
  find,
  findAll,
  hexAt,
  listen,
  mount,
  pixelsOf,
  spokenBy,
  textOf,
} from '../support/page.js';
import { catchDownload, GREEN, pictureOf, RED, YELLOW } from '../support/samples.js';

/** Clear of the cell's label and of the grid. */
const cornerOf = (column: number, row: number) => ({ x: column + 0.1, y: row + 0.1 });

describe('the palette', () => {
  it('has round swatches with readable labels, and the first is selected', async () => {
    const game = await focusedPicture();
    const fillsOf = (selector: string) =>
      findAll(game, selector).map((each) => getComputedStyle(each).fill);
    const [white, black] = ['rgb(255, 255, 255)', 'rgb(0, 0, 0)'];
    expect(fillsOf('.swatch text:not(.count)').slice(1)).to.eql([white, black]);
    expect(findAll(game, '.paint').map((each) => each.getAttribute('fill'))).to.eql([
      RED,
      GREEN,
      YELLOW,
    ]);
    expect(findAll(game, '.swatch').map((each) => each.ariaChecked)).to.eql([
      'true',
      'false',
      'false',
    ]);
  });

  it('keeps a selection, counts what is left, and moves on from a finished color', async () => {
    const game = await focusedPicture();
    await choose(game, 'Color 2');
    game.fill(2);
    await frames(1);
    expect(game.state).to.include({ selected: 1, remaining: 10 });
    expect(findAll(game, '.swatch .count').map(textOf)).to.eql(['6', '2', '2']);
    expect(factsOf(game, 'status')).to.eql({ Done: '9%' });
    game.fillArea(5);
    await frames(1);
    expect(game.state.selected).to.equal(2);
    expect(spokenBy(game)).to.include('Color 2 is done.');
  });

  it('shows 1% for the first cell of a large picture, as the lists of games do', async () => {
    const game = await focusedPicture('', pictureOf('1'.repeat(101)));
    expect(factsOf(game, 'status')).to.eql({ Done: '0%' });
    game.fill(0);
    await frames(1);
    expect(factsOf(game, 'status')).to.eql({ Done: '1%' });
  });

  it('leaves unused colors out, and opens on the first that has cells', async () => {
    const game = await focusedPicture('', { ...SAMPLE, cells: [...Array(11).fill(2), 1] });
    expect(game.state).to.include({ selected: 1, cursor: 11 });
    expect(findAll(game, '.swatch text:not(.count)').map(textOf)).to.eql(['2', '3']);
    await press('1', '[');
    expect(game.state.selected).to.equal(2);
    await game.open({ ...game.state.options, mode: 'free' });
    expect(findAll(game, '.swatch')).to.have.length(3);
  });

  it('shows the counts of a new game, and refuses what is no color or cell', async () => {
    const game = await focusedPicture();
    game.fillArea(0);
    game.newGame();
    expect(findAll(game, '.swatch .count').map(textOf)).to.eql(['6', '3', '2']);
    for (const bad of [-1, 12, 0.5, NaN]) {
      expect([game.selectColor(bad), game.fill(bad)]).to.eql([false, false]);
    }
  });
});

describe('the modes of a picture', () => {
  it('guided: tints the cells of the selected color with it', async () => {
    const game = await focusedPicture();
    const redness = (column: number) => {
      const [red, green] = colorAt(game, { x: column + 0.2, y: 0.2 }).match(/\w\w/g)!;
      return parseInt(red, 16) - parseInt(green, 16);
    };
    expect(redness(0)).to.be.above(40);
    expect(redness(2)).to.be.within(-5, 5);
    game.selectColor(1);
    await frames();
    expect(redness(0)).to.be.within(-5, 5);
    expect(redness(2)).to.be.below(-20);
  });

  it('guided: a wrong fill is pale, and costs a point even when undone, but no star', async () => {
    const game = await focusedPicture();
    const empty = colorAt(game, cornerOf(2, 0));
    game.fill(2);
    await frames();
    expect(colorAt(game, cornerOf(2, 0))).not.to.be.oneOf([empty, RED]);
    expect(spokenBy(game)).to.include('Wrong color.');
    expect(game.state).to.include({ score: 0, remaining: 11 });
    game.undo();
    paintAll(game);
    await frames(1);
    expect(game.state.score).to.equal(10);
    expect(find(game, '.stars')!.ariaLabel).to.equal('Stars: 3 of 3');
    expect(factsOf(game, 'ending')).to.have.keys('Cells', 'Finished pictures');
  });

  it('guided: a wrong fill keeps its label, and a right one loses it', async () => {
    const game = await focusedPicture();
    const across = Array.from({ length: 60 }, (_, step) => 2.2 + step / 100);
    const shadeCount = () => new Set(across.map((x) => colorAt(game, { x, y: 0.5 }))).size;
    game.fill(2);
    await frames();
    expect(shadeCount()).to.be.above(1);
    game.selectColor(1);
    game.fill(2);
    await frames();
    expect(shadeCount()).to.equal(1);
  });

  it('auto: fills in the right color, and counts as assisted', async () => {
    const game = await focusedPicture('mode="auto"');
    expect(game.fill(10)).to.be.false;
    expect(game.state.assisted).to.be.false;
    for (const cell of [0, 2, 8]) game.fill(cell);
    expect([paintingOf(game), game.state.assisted]).to.eql(['1.2. .... 3...', true]);
  });

  it('free: takes any color anywhere, and is not ranked', async () => {
    const ends = listen('game-end');
    const game = await focusedPicture('mode="free"');
    game.selectColor(2);
    for (let cell = 0; cell < 12; cell++) game.fill(cell);
    expect(paintingOf(game)).to.equal('3333 3333 33.3');
    expect(ends[0]!.detail).to.include({ outcome: 'solved', ranked: false });
  });

  it('free: goes on after its ending, by button or by the key for undo', async () => {
    const game = await focusedPicture('mode="free"');
    for (const goOn of [() => choose(game, 'Keep coloring'), () => press('Backspace')]) {
      for (let cell = 0; cell < 12; cell++) game.fill(cell);
      expect(game.state.status).to.equal('ended');
      await goOn();
      expect(paintingOf(game)).to.equal('1111 1111 11..');
    }
  });

  it('are chosen in a dialog with the labels, and each keeps its progress', async () => {
    const game = await focusedPicture();
    game.fill(0);
    await choose(game, 'More', 'Mode and labels', 'Letters', 'Free');
    expect([game.state.options.mode, paintingOf(game)]).to.eql(['free', '.... .... ....']);
    await choose(game, 'Guided', 'Close');
    expect(paintingOf(game)).to.equal('1... .... ....');
    expect(game.state.picture.palette[0]!.label).to.equal('A');
  });
});

describe('a finished picture', () => {
  it('counts the album, and leads to a picture that is not in it', async () => {
    const game = await mount('color-by-number', 'picture="tulip"');
    paintAll(game);
    await choose(game, 'Next picture');
    await until(() => game.state.status === 'ready');
    const second = game.state.options.picture;
    paintAll(game);
    await until(() => factsOf(game, 'ending')['Finished pictures'] === '2');
    // The count comes late, and would have the whole ending spoken again.
    expect(spokenBy(game)).to.include('Finished!').and.not.include('Finished pictures');
    await game.open({ picture: 'tulip' });
    await choose(game, 'Next picture');
    await until(() => game.state.status === 'ready');
    expect(game.state.options.picture).not.to.be.oneOf(['tulip', second]);
  });

  it('is shown clean, without labels or grid', async () => {
    const game = await focusedPicture('', pictureOf('11', '12'));
    paintAll(game);
    await frames();
    const across = Array.from({ length: 190 }, (_, step) => ({ x: 0.05 + step / 100, y: 0.5 }));
    expect([...new Set(across.map((point) => colorAt(game, point)))]).to.eql([RED]);
  });

  it('is replayed in the order of its fills', async () => {
    const advance = holdClock();
    const game = await focusedPicture();
    paintAll(game);
    const firstAndLast = () =>
      [cornerOf(0, 0), cornerOf(3, 2)].map((at) => colorAt(game, at) === RED);
    await choose(game, 'Replay');
    await advance(0);
    expect(firstAndLast()).to.eql([false, false]);
    await advance(700);
    expect(firstAndLast()).to.eql([true, false]);
    await advance(8000);
    await until(() => firstAndLast().every(Boolean));
    expect(game.state).to.include({ status: 'ended', remaining: 0 });
  });

  it('is saved as a PNG of sharp squares, with blank cells clear', async () => {
    const downloaded = catchDownload();
    const game = await focusedPicture();
    paintAll(game);
    await choose(game, 'Save or share', 'Cut-out', 'Save');
    const file = await downloaded();
    const pixels = pixelsOf(await createImageBitmap(file));
    const side = pixels.width / 4;
    expect([file.name, pixels.height]).to.eql(['sample-cut-out.png', 3 * side]);
    expect(
      Array.from(SAMPLE.cells, (_, cell) => hexAt(pixels, (cell % 4) * side, (cell >> 2) * side)),
    ).to.eql(Array.from(SAMPLE.cells, (color) => SAMPLE.palette[color]?.color ?? '#00000000'));
  });
});

it('asks before New game gives up even a single area', async () => {
  const game = await mount('color-by-number');
  game.fillArea(game.findCell()!);
  const painting = paintingOf(game);
  await chooseNewGame(game, 'Cancel');
  expect(paintingOf(game)).to.equal(painting);
});
