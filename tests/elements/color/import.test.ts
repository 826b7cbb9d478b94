import { expect } from 'chai';
import type { ColorByNumber } from '../../../src/entries/index.js';
import { frames, replace, until } from '../support/browser.js';
import { focusedPicture, paintingOf } from '../support/color.js';
import { clickOn, enter, mouseDrag, press, touchDrag } from '../support/input.js';
import { choose, controlNamed, find, findAll, mount, textOf } from '../support/page.js';
import { drop, photoFile, pictureFile, spriteFile, transferOf } from '../support/samples.js';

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
    const photo = find(game, '.cropper canvas')!;
    photo.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = photo.getBoundingClientRect();
    await mouseDrag([
      { x: left + 0.7 * width, y: top + 0.9 * height },
      { x: left + 0.3 * width, y: top + 0.1 * height },
    ]);
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('crops by a finger on a corner', async () => {
    const game = await withPhoto();
    const { right, bottom, width } = find(game, '.cropper canvas')!.getBoundingClientRect();
    await touchDrag([0, 0.25, 0.5].map((share) => ({ x: right - share * width, y: bottom })));
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('says what it found, offers three sizes with their cells and pages, and can be overruled', async () => {
    const game = await withPhoto();
    expect(textOf(find(game, '.source .note'))).to.equal('Taken for: Photo');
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
    drop(game, new File([`<svg viewBox="0 0 90 90">${art}</svg>`], 'sun.svg'));
    expect(await summaryOf(game)).to.contain('1 colors');
    await choose(game, 'Leave the background');
    expect(await summaryOf(game)).to.contain('2 colors');
  });

  it('shows a dropped palette at once, keeps its names, and offers it the next time', async () => {
    const game = await withPhoto();
    game.storageKey = crypto.randomUUID();
    await game.whenReady();
    drop(game, await photoFile());
    await frames(5);
    await summaryOf(game);
    const written = '\ufeffGIMP Palette\n9 9 9 Coal\n255 0 0 Cherry';
    const utf16 = Uint16Array.from(written, (sign) => sign.charCodeAt(0));
    const transfer = transferOf(new File([utf16], 'mine.gpl'));
    const init = { dataTransfer: transfer, bubbles: true, cancelable: true, composed: true };
    controlNamed(game, '8 crayons')!.dispatchEvent(new DragEvent('drop', init));
    expect(textOf(await until(() => find(game, 'p.chips')))).to.match(/^Coal\s*Cherry$/);
    expect((await start(game)).palette.map(({ name }) => name)).to.eql(['Coal', 'Cherry']);
    expect(controlNamed(game, 'Color 2, Cherry')).to.exist;

    drop(game, await spriteFile());
    await summaryOf(game);
    await choose(game, 'Your own', 'Use your palette of 2 colors');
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
    await choose(game, 'More options');
    await slide(game, 'Left', ...Array(5).fill('PageUp'));
    const { columns, rows } = await start(game);
    expect(columns / rows).to.be.closeTo(1, 0.06);
  });

  it('keeps the order and numbers of a fixed palette, and names a bad color', async () => {
    const game = await withPhoto();
    await choose(game, 'Your own');
    const field = controlNamed(game, 'Your own colors')!;
    await enter(field, '#ff0000 #gg0000');
    expect(textOf(find(game, '.problem'))).to.include('gg0000');
    expect(controlNamed(game, 'Start coloring')!.ariaDisabled).to.equal('true');
    await enter(field, '#f00, 00FF00\n#000080');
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
