import { expect } from 'chai';
import { frames, refusalOf, spyOn, until } from '../support/browser.js';
import { focusedPicture, paintingOf, SAMPLE } from '../support/color.js';
import { press } from '../support/input.js';
import { addToPage, choose, controlNamed, find, findAll, listen } from '../support/page.js';
import { mount, textOf } from '../support/page.js';
import { GREEN, holdRequests, photoFile, pictureFile, RED } from '../support/samples.js';
import { spriteFile, YELLOW } from '../support/samples.js';

const startWith = (attributes: string) =>
  addToPage(`<color-by-number ${attributes}></color-by-number>`).querySelector('color-by-number')!;

describe('the gallery', () => {
  it('opens any of its pictures, and shows and keeps the progress of each', async () => {
    const game = await mount('color-by-number', 'picture="tulip"');
    game.fillArea(game.findCell()!);
    const painting = paintingOf(game);
    await choose(game, 'Pictures');
    await until(() => controlNamed(game, 'Tulip')?.querySelector('canvas'));
    expect(findAll(game, '.album .card').length).to.equal(game.constructor.gallery.length);
    await choose(game, 'Frog');
    await game.whenReady();
    expect(game.state.picture.name).to.equal('Frog');
    await choose(game, 'Pictures');
    expect(textOf(await until(() => controlNamed(game, 'Tulip')))).to.match(/\d%$/);
    await choose(game, 'Tulip');
    await game.whenReady();
    expect(paintingOf(game)).to.equal(painting);
  });

  it('keeps the focus in the gallery when its last own picture is deleted', async () => {
    const game = await mount('color-by-number', `storage-key="${crypto.randomUUID()}"`);
    await game.openFile(pictureFile('Mine'));
    await choose(game, 'Pictures');
    (await until(() => controlNamed(game, 'My pictures'))).focus();
    await press('Enter');
    await until(() => findAll(game, 'dialog[open]').length === 2);
    findAll(game, '[aria-label="Delete Mine"]').at(-1)!.click();
    await until(() => findAll(game, 'dialog[open]').length === 3);
    findAll(game, 'dialog .actions .primary').at(-1)!.click();
    await until(() => findAll(game, 'dialog').length === 1);
    expect(game.shadowRoot!.activeElement).to.equal(find(game, 'dialog h2'));
  });

  it('lists a picture of one’s own, and deletes it after a question', async () => {
    const game = await mount('color-by-number');
    await game.openFile(pictureFile('Mine'));
    await choose(game, 'Pictures', 'Delete Mine', 'Cancel', 'Delete Mine', 'Delete');
    await until(() => controlNamed(game, 'Add a photo') && !controlNamed(game, 'Mine'));
    await game.whenReady();
    expect(game.state.picture.name).to.equal('Rainbow');
  });
});

describe('the picture attribute', () => {
  it('wins over src, which is then not fetched', async () => {
    const requests = spyOn(window, 'fetch');
    const game = await mount('color-by-number', 'src="/nothing.png" picture="frog"');
    expect([game.state.picture.name, requests.length]).to.eql(['Frog', 0]);
  });

  it('keeps the game when its property is given an equal picture, or a bad one', async () => {
    const game = await focusedPicture();
    game.fill(0);
    game.picture = structuredClone(SAMPLE);
    await game.whenReady();
    game.picture = { ...SAMPLE, cells: [0] };
    await game.whenReady();
    expect(game.state.error!.code).to.equal('bad-picture');
    expect(paintingOf(game)).to.equal('1... .... ....');
  });
});

describe('the src attribute', () => {
  it('is loading until its image comes, and converts it as told', async () => {
    const answer = holdRequests();
    const game = startWith('src="/holiday.png" columns="20" colors="5"');
    await frames();
    expect([game.state.status, game.fill(0)]).to.eql(['loading', false]);
    await answer('/holiday.png', await photoFile());
    await game.whenReady();
    expect(game.state.picture).to.include({ name: 'holiday', columns: 20, rows: 10 });
    expect(game.state.picture.palette.length).to.be.within(2, 5);
  });

  it('gives a message and a picture to play when nothing is there', async () => {
    const errors = listen('game-error');
    const game = startWith(`src="${URL.createObjectURL(new Blob(['Not found']))}"`);
    expect((await refusalOf(game.whenReady())).code).to.equal('not-an-image');
    expect(errors.map(({ detail }) => detail.code)).to.eql(['not-an-image']);
    expect(game.state.status).to.equal('ready');
  });

  it('leaves the game untouched when a later one cannot be reached', async () => {
    const game = await mount('color-by-number');
    game.fill(game.findCell()!);
    const { id } = game.save();
    const gone = URL.createObjectURL(new Blob());
    URL.revokeObjectURL(gone);
    game.src = gone;
    expect((await refusalOf(game.whenReady())).code).to.equal('unreachable');
    expect([game.save().id, game.state.status]).to.eql([id, 'playing']);
  });

  for (const order of [
    ['/first', '/second'],
    ['/second', '/first'],
  ]) {
    it(`lets the later load win when the answers come as ${order.join(', ')}`, async () => {
      const answer = holdRequests();
      const readies = listen('game-ready', 'game-error');
      const game = startWith('src="/first"');
      const waiting = game.whenReady();
      await frames(1);
      game.src = '/second';
      for (const url of order) {
        await answer(url, pictureFile(url));
        await frames();
      }
      await waiting;
      expect([game.state.picture.name, readies.length]).to.eql(['/second', 1]);
    });
  }

  it('can be cancelled by the player', async () => {
    const answer = holdRequests();
    const game = startWith('src="/slow"');
    // The first frames settle the layout, and the button would move from under the click.
    await frames();
    await choose(game, 'Cancel');
    await until(() => game.state.status === 'ready');
    await answer('/slow', pictureFile('Slow'));
    await game.whenReady();
    await frames();
    expect(game.state).to.include({ status: 'ready', error: null });
    expect(game.state.picture.name).to.equal('Rainbow');
  });

  it('is not fetched again for a new game', async () => {
    const game = await mount(
      'color-by-number',
      `src="${URL.createObjectURL(pictureFile('Mine'))}"`,
    );
    const requests = spyOn(window, 'fetch');
    game.newGame();
    expect([game.state.picture.name, requests.length]).to.eql(['Mine', 0]);
  });
});

describe('openFile', () => {
  it('puts pixel art on the board exactly, without a dialog', async () => {
    const game = await mount('color-by-number', 'mode="free"');
    await game.openFile(await spriteFile());
    const { columns, rows, palette, cells } = game.state.picture;
    expect([columns, rows, game.state.options.mode]).to.eql([6, 4, 'free']);
    expect([0, 1, 2].map((cell) => palette[cells[cell]!]!.color)).to.eql([RED, GREEN, YELLOW]);
    expect(find(game, 'dialog[open]')).to.be.null;
  });

  it('rejects with the error that it reports, and leaves the game untouched', async () => {
    const errors = listen('game-error');
    const game = await focusedPicture();
    game.fill(0);
    const failures: [() => Promise<void>, string][] = [
      [() => game.openFile(new Blob()), 'empty-file'],
      [() => game.openFile(new Blob(['Dear Sir'])), 'not-an-image'],
      [() => game.openFile(pictureFile('Ragged', ['RG', 'R', 'GG'])), 'ragged-row'],
      [async () => game.openFile(await photoFile(), { columns: 999 }), 'bad-columns'],
    ];
    for (const [open, code] of failures) {
      const { message } = await refusalOf(open());
      await frames(1);
      expect(errors.splice(0).map(({ detail }) => detail)).to.eql([{ code, message }]);
      expect(textOf(find(game, '[role=alert]'))).to.equal(message);
      expect([paintingOf(game), game.state.status]).to.eql(['1... .... ....', 'playing']);
    }
  });

  it('loses to any later load, and says so to its caller alone', async () => {
    const errors = listen('game-error');
    const game = await mount('color-by-number');
    const photo = await photoFile();
    const first = refusalOf(game.openFile(photo));
    await game.openFile(pictureFile('Later'));
    expect([(await first).code, game.state.picture.name]).to.eql(['cancelled', 'Later']);
    const second = refusalOf(game.openFile(photo));
    game.picture = 'frog';
    expect([(await second).code, game.state.picture.name]).to.eql(['cancelled', 'Frog']);
    expect(errors).to.be.empty;
  });
});

describe('the picture in `state`', () => {
  it('cannot be changed, which would damage the save', async () => {
    const { picture } = (await mount('color-by-number')).state;
    expect(() => (picture.cells[0] = 99)).to.throw(TypeError);
    expect(() => picture.palette.pop()).to.throw(TypeError);
  });
});
