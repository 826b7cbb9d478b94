import { expect } from 'chai';
import type { ColorByNumber } from '../../../src/entries/index.js';
import { frames, replace, until } from '../support/browser.js';
import { focusedPicture, paintingOf } from '../support/color.js';
import { clickOn, enter, mouseDrag, press, touchDrag } from '../support/input.js';
import { choose, controlNamed, find, findAll, mount, pixelsOf, textOf } from '../support/page.js';
import {
  drop,
  GREEN,
  photoFile,
  pictureFile,
  RED,
  spriteFile,
  transferOf,
  YELLOW,
} from '../support/samples.js';

/** What the dialog says of its preview, once the conversion is done. */
async function summaryOf(game: ColorByNumber): Promise<string> {
  await frames(1);
  await until(() => find(game, '.draft canvas') && !find(game, '.draft progress'));
  return textOf(find(game, '.draft .note'));
}

async function withPhoto(): Promise<ColorByNumber> {
  const game = await focusedPicture();
  game.fill(0);
  drop(game, await photoFile());
  await summaryOf(game);
  return game;
}

async function slide(game: ColorByNumber, name: string, ...keys: string[]): Promise<void> {
  controlNamed(game, name)!.focus();
  await press(...keys);
}

async function start(game: ColorByNumber) {
  await summaryOf(game);
  await choose(game, 'Start coloring');
  // The dialog stays until the picture has been stored.
  await until(() => !find(game, 'dialog[open]'));
  await game.whenReady();
  return game.state.picture;
}

const svgFile = (shapes: string) =>
  new File([`<svg viewBox="0 0 90 90">${shapes}</svg>`], 'art.svg');

const COLORING_PAGE = `<rect width="90" height="90" fill="#fff"/>
  <path d="M15 40h60v40h-60zM15 40l30-30l30 30M38 80v-25h14v25" fill="none" stroke="#000"/>`;

/** What Easy, Medium and Detailed promise, once all three are known. */
async function offeredCells(game: ColorByNumber): Promise<number[]> {
  await summaryOf(game);
  await until(() => !textOf(find(game, '.details')).includes('…'));
  return findAll(game, '.details label').map((label) => Number(/\d+/.exec(textOf(label))));
}

/** Opens the crop, and gives the place of a point of the image. */
async function openCrop(game: ColorByNumber) {
  await choose(game, 'Crop');
  const canvas = await until(() => find(game, '.cropper canvas'));
  await Promise.all(
    canvas
      .closest('dialog')!
      .getAnimations()
      .map(({ finished }) => finished),
  );
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return (x: number, y: number) => ({ x: left + x * width, y: top + y * height });
}

async function pngOf(width: number, height: number, paint: (context) => void): Promise<File> {
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  paint(context);
  return new File([await context.canvas.convertToBlob()], 'made.png');
}

const paste = (file: File) =>
  document.body.dispatchEvent(
    new ClipboardEvent('paste', {
      clipboardData: transferOf(file),
      bubbles: true,
      cancelable: true,
    }),
  );

describe('bringing a file', () => {
  it('works through the picker', async () => {
    const { files } = transferOf(await spriteFile());
    replace(HTMLInputElement.prototype, 'click', function (this: HTMLInputElement) {
      Object.assign(this, { files }).dispatchEvent(new Event('change'));
    });
    const game = await focusedPicture();
    await choose(game, 'Pictures', 'Add a photo');
    expect(await summaryOf(game)).to.equal('6×4 cells, 3 colors');
    expect(await start(game)).to.include({ name: 'holiday', columns: 6, rows: 4 });
    expect(find(game, 'dialog[open]')).to.be.null;
  });

  it('works by paste, only while the game has focus', async () => {
    const game = await mount('color-by-number');
    expect(paste(pictureFile('Early')), 'left to the page').to.be.true;
    game.focus();
    paste(pictureFile('Pasted'));
    await until(() => game.state.picture.name !== 'Rainbow');
    expect(game.state.picture.name).to.equal('Pasted');
  });

  it('is left to the page with controls="none"', async () => {
    const game = await mount('color-by-number', 'controls="none"');
    expect(drop(game, pictureFile('Dropped'))).to.be.false;
  });

  it('names the fault of a bad one, and the game goes on', async () => {
    const game = await focusedPicture();
    game.fill(0);
    expect(drop(game, new File(['Dear Sir'], 'letter.png'))).to.be.true;
    expect((await until(() => game.state.error)).code).to.equal('not-an-image');
    expect([game.state.status, find(game, 'dialog[open]')]).to.eql(['playing', null]);
  });

  it('lets the later of two drops win', async () => {
    const game = await focusedPicture();
    for (const file of [await photoFile(), await spriteFile()]) drop(game, file);
    expect(await summaryOf(game)).to.equal('6×4 cells, 3 colors');
    expect(game.state.error).to.be.null;
  });
});

describe('the import dialog', () => {
  it('previews the choices of size and colors, and takes a name', async () => {
    const game = await withPhoto();
    await choose(game, 'More options');
    await slide(game, 'Cells across', 'Home', ...Array(7).fill('ArrowRight'));
    await slide(game, 'Colors', 'Home');
    expect(await summaryOf(game)).to.equal('8×4 cells, 2 colors');
    await enter(controlNamed(game, 'Name')!, '<b>Beach</b>');
    expect(await start(game)).to.include({ name: '<b>Beach</b>', columns: 8, rows: 4 });
  });

  it('crops by a drag', async () => {
    const game = await withPhoto();
    const at = await openCrop(game);
    await mouseDrag([at(0.7, 0.9), at(0.3, 0.1)]);
    await choose(game, 'Use this part');
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('crops by a finger on a corner', async () => {
    const game = await withPhoto();
    const at = await openCrop(game);
    await touchDrag([at(1, 1), at(0.75, 1), at(0.5, 1)]);
    await touchDrag([at(0.25, 0.5), at(0.4, 0.5), at(0.55, 0.5)]);
    await choose(game, 'More options');
    const sides = findAll(game, '.sides input').map((input) => Number(input.value));
    [30, 80, 0, 100].forEach((wanted, side) => expect(sides[side]).to.be.closeTo(wanted, 1));
    await choose(game, 'Use this part');
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('leaves the image whole when the crop is closed', async () => {
    const game = await withPhoto();
    const whole = await summaryOf(game);
    const at = await openCrop(game);
    await mouseDrag([at(0.7, 0.9), at(0.3, 0.1)]);
    await press('Escape');
    await until(() => !find(game, '.cropper'));
    expect(await summaryOf(game)).to.equal(whole);
  });

  it('stays easy after a crop, and gives the cells that it offers', async () => {
    const game = await withPhoto();
    await clickOn(findAll(game, '.details label')[0]!);
    const at = await openCrop(game);
    await mouseDrag([at(0.2, 0.5), at(0.3, 0.7), at(0.4, 1)]);
    await choose(game, 'Use this part');
    const [easy, medium] = await offeredCells(game);
    expect(easy).to.be.below(0.6 * medium!);
    expect((await start(game)).cells).to.have.length(easy!);
  });

  it('does what background="auto" does, with no option touched', async () => {
    const file = svgFile(COLORING_PAGE);
    const game = await focusedPicture();
    await game.openFile(file, { background: 'auto' });
    const { palette, cells } = game.state.picture;
    await game.open({ picture: 'fox' });
    drop(game, file);
    expect(await start(game)).to.deep.include({ palette, cells });
  });

  it('gives a coloring page other colors, or none', async () => {
    const game = await focusedPicture();
    drop(game, svgFile(COLORING_PAGE));
    await summaryOf(game);
    const look = () => pixelsOf(find<HTMLCanvasElement>(game, '.draft canvas')!).data.join();
    const first = look();
    await choose(game, 'Other colors');
    await summaryOf(game);
    expect(look()).not.to.equal(first);
    await choose(game, 'Color the areas');
    expect((await start(game)).palette.map(({ color }) => color)).to.eql(['#ffffff', '#000000']);
  });

  it('picks a sprite from a sheet by a tap or a key', async () => {
    const game = await focusedPicture();
    // Twelve crosses. Each is a cell wider than the one to its left.
    const sheet = await pngOf(96, 72, (context) => {
      for (let sprite = 0; sprite < 12; sprite++) {
        const [left, top] = [24 * (sprite % 4) + 4, 24 * Math.floor(sprite / 4) + 4];
        context.fillStyle = RED;
        context.fillRect(left, top + 5, 12 + (sprite % 4), 5);
        context.fillStyle = GREEN;
        context.fillRect(left + 3, top, 5, 15);
      }
    });
    drop(game, sheet);
    await summaryOf(game);
    const shown = find(game, '.sprites canvas')!;
    shown.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = shown.getBoundingClientRect();
    await mouseDrag([{ x: left + 0.37 * width, y: top + 0.5 * height }]);
    expect(await summaryOf(game)).to.contain('13×15 cells');
    find(game, '.sprites :checked')!.focus();
    await press('ArrowRight');
    expect(await start(game)).to.include({ columns: 14, rows: 15 });
  });

  it('keeps all its choices when a wrong file is dropped on it', async () => {
    const game = await withPhoto();
    await clickOn(findAll(game, '.details label')[0]!);
    const summary = await summaryOf(game);
    expect(drop(game, new File(['Dear Sir'], 'letter.txt'))).to.be.true;
    expect(await until(() => textOf(find(game, '.problem')))).to.contain(
      '“letter.txt” was not used',
    );
    expect([await summaryOf(game), game.state.error]).to.eql([summary, null]);
    expect(summary).to.contain(`${(await start(game)).columns}×`);
  });

  it('names the cause of a damaged image, and takes a flag for a picture', async () => {
    const game = await withPhoto();
    drop(game, new File([(await photoFile()).slice(0, 100)], 'half.png'));
    expect(await until(() => textOf(find(game, '.problem')))).to.contain('cut short');
    drop(game, pictureFile('Typed'));
    await until(() => textOf(find(game, '.problem')).includes('Typed.json'));
    const flag = await pngOf(90, 60, (context) => {
      for (const [index, color] of [RED, YELLOW, GREEN].entries()) {
        context.fillStyle = color;
        context.fillRect(30 * index, 0, 30, 60);
      }
    });
    drop(game, flag);
    await until(() => !textOf(find(game, '.problem')));
    expect((await start(game)).name).to.equal('made');
  });

  it('takes a dropped strip for the palette, and another image for the picture', async () => {
    const game = await withPhoto();
    const colors = [RED, GREEN, YELLOW];
    const strip = await pngOf(120, 40, (context) => {
      for (const [index, color] of colors.entries()) {
        context.fillStyle = color;
        context.fillRect(40 * index, 0, 40, 40);
      }
    });
    drop(game, strip);
    await until(() => find(game, 'p.chips'));
    drop(game, await spriteFile());
    await until(() => textOf(find(game, '.draft .note')).startsWith('6×4'));
    expect(findAll(game, 'dialog[open]')).to.have.length(1);
    expect((await start(game)).palette.map(({ color }) => color)).to.eql(colors);
  });

  it('shows which colors it chose from a shop’s list', async () => {
    const game = await withPhoto();
    const lines = Array.from({ length: 125 }, (_, index) => {
      const channels = [25, 5, 1].map((step) => 60 * (Math.floor(index / step) % 5));
      return `${channels.join(' ')} Shade`;
    });
    drop(game, new File([['GIMP Palette', ...lines].join('\n')], 'shop.gpl'));
    await until(() => find(game, 'p.chips'));
    await choose(game, 'More options');
    await slide(game, 'Colors', 'Home', 'ArrowRight');
    expect(await summaryOf(game)).to.contain('3 colors');
    expect(findAll(game, 'p.chips .chip')).to.have.length(3);
    expect(textOf(find(game, '.import'))).to.contain('3 of 125');
  });

  it('says what it found, offers three sizes with their cells and pages, and can be overruled', async () => {
    const game = await withPhoto();
    expect(textOf(find(game, '.source .note'))).to.equal('Taken for: Photo');
    await offeredCells(game);
    const sizes = findAll(game, '.details label');
    expect(sizes.map(textOf)[1]).to.match(/^Cells: 3042Pages: \dMedium$/);
    await clickOn(sizes[0]);
    expect(await summaryOf(game)).to.contain('53×27 cells');
    await choose(game, 'More options', 'Pixel art');
    expect(await summaryOf(game)).to.contain('120×60 cells');
  });

  it('drops a white background unless it is told to keep it', async () => {
    const game = await focusedPicture();
    const art =
      '<rect width="90" height="90" fill="#fff"/><circle cx="45" cy="45" r="30" fill="red"/>';
    drop(game, svgFile(art));
    expect(await summaryOf(game)).to.contain('1 colors');
    await choose(game, 'More options', 'Leave the background');
    expect(await summaryOf(game)).to.contain('2 colors');
  });

  it('shows a dropped palette at once, keeps its names, and offers it the next time', async () => {
    const game = await mount('color-by-number', `storage-key="${crypto.randomUUID()}"`);
    drop(game, await photoFile());
    await summaryOf(game);
    const written = '\ufeffGIMP Palette\n9 9 9 Coal\n255 0 0 Cherry';
    const utf16 = Uint16Array.from(written, (sign) => sign.charCodeAt(0));
    drop(game, new File([utf16], 'mine.gpl'));
    expect(textOf(await until(() => find(game, 'p.chips')))).to.match(/^Coal\s*Cherry$/);
    expect((await start(game)).palette.map(({ name }) => name)).to.eql(['Coal', 'Cherry']);
    expect(controlNamed(game, 'Color 2, Cherry')).to.exist;

    drop(game, await spriteFile());
    await summaryOf(game);
    await slide(game, 'Palette', 'End');
    await choose(game, 'Use your palette of 2 colors');
    expect((await start(game)).palette[1].name).to.equal('Cherry');
  });

  it('renames an own picture, and keeps its progress in every mode', async () => {
    const game = await mount('color-by-number', `storage-key="${crypto.randomUUID()}"`);
    await game.openFile(pictureFile('Old'));
    const { picture } = game.state.options;
    game.fill(0);
    await game.open({ picture, mode: 'auto' });
    await choose(game, 'Pictures', 'Rename Old');
    await enter(await until(() => controlNamed(game, 'Name')), 'New');
    await press('Enter');
    await until(() => controlNamed(game, 'Rename New'));
    expect(game.state.picture.name).to.equal('New');
    await game.open({ picture });
    expect([game.state.picture.name, paintingOf(game)]).to.eql(['New', '1. ..']);
  });

  it('crops by sliders', async () => {
    const game = await withPhoto();
    await openCrop(game);
    await choose(game, 'More options');
    await slide(game, 'Left', ...Array(5).fill('PageUp'));
    await choose(game, 'Use this part');
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('keeps the order and numbers of a fixed palette, and names a bad color', async () => {
    const game = await withPhoto();
    await slide(game, 'Palette', 'End');
    const field = controlNamed(game, 'Your own colors')!;
    await enter(field, '#ff0000 #gg0000');
    expect(textOf(find(game, '.problem'))).to.include('gg0000');
    expect(controlNamed(game, 'Start coloring')!.ariaDisabled).to.equal('true');
    await enter(field, '#f00, #00FF00\n#000080');
    expect((await start(game)).palette).to.eql([
      { label: '1', color: '#ff0000' },
      { label: '2', color: '#00ff00' },
      { label: '3', color: '#000080' },
    ]);
  });

  it('is cancelled by closing it, even in the middle of a conversion', async () => {
    const game = await withPhoto();
    await choose(game, 'More options');
    await slide(game, 'Cells across', 'End', 'Escape');
    await until(() => game.state.status === 'playing');
    await frames();
    expect([paintingOf(game), game.state.error]).to.eql(['1... .... ....', null]);
    expect(find(game, 'dialog[open]')).to.be.null;
  });
});

it('asks the system’s picker for images and picture files', async () => {
  const game = await mount('color-by-number');
  const accepted = [];
  replace(HTMLInputElement.prototype, 'click', function (this: HTMLInputElement) {
    accepted.push(this.accept);
  });
  await choose(game, 'Pictures', 'Add a photo');
  expect(accepted).to.eql(['image/*,.json,.txt']);
});
