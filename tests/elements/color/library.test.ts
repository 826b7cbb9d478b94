import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { focusedPicture, paintAll, paintingOf } from '../support/color.js';
import { clickOn } from '../support/input.js';
import { choose, find, listen, mount, textOf, withNewKey } from '../support/page.js';
import { drop, pictureFile } from '../support/samples.js';

/** The text of the picker's shelf that has this heading. */
async function shelfOf(game, title) {
  await choose(game, 'Pictures');
  return textOf(await until(() => find(game, `section[aria-label="${title}"] .cards`)));
}

for (const [where, attributesOf] of [
  ['in memory', () => ''],
  ['in storage', withNewKey],
]) {
  describe(`pictures ${where}`, () => {
    it('take the new name when the same image is imported again', async () => {
      const game = await mount('color-by-number', attributesOf());
      await game.openFile(pictureFile('First'));
      game.fill(0);
      await game.openFile(pictureFile('Second'));
      expect([game.state.picture.name, paintingOf(game)]).to.eql(['Second', '1. ..']);

      await game.open({ picture: 'fox' });
      drop(game, pictureFile('Third'));
      await until(() => game.state.picture.name === 'Third');
      expect([game.save().puzzle.picture.name, paintingOf(game)]).to.eql(['Third', '1. ..']);
      expect(await shelfOf(game, 'My pictures')).to.match(/^Third[^A-Z]*$/);
    });

    it('stay in the album after New game', async () => {
      const game = await mount('color-by-number', attributesOf());
      await game.openFile(pictureFile('Mine'));
      paintAll(game);
      game.newGame();
      await game.whenReady();
      expect(game.state.status).to.equal('ready');
      expect(await shelfOf(game, 'Finished')).to.match(/^Mine.*100%$/);
    });

    it('keep their progress when the labels change, and the next one has numbers', async () => {
      const ends = listen('game-end');
      const game = await focusedPicture(attributesOf());
      const { picture } = game.state.options;
      game.fill(0);
      await choose(game, 'More', 'Mode and labels', 'Letters', 'Close');
      await game.whenReady();
      const options = { picture, mode: 'guided', labels: 'letters' };
      expect([game.state.options, paintingOf(game)]).to.eql([options, '1... .... ....']);

      await choose(game, 'Pictures', 'Rainbow');
      await until(() => game.state.options.picture === 'rainbow');
      expect(game.state.options).to.eql({ picture: 'rainbow', mode: 'guided' });

      await choose(game, 'Pictures', 'Sample');
      await until(() => game.state.options.picture === picture);
      expect([game.state.options, paintingOf(game)]).to.eql([options, '1... .... ....']);
      paintAll(game);
      expect(ends[0].detail.options).to.eql(options);
    });

    it('follow the labels attribute with their progress, whichever is opened', async () => {
      const game = await focusedPicture(attributesOf());
      game.fill(0);
      for (const labels of ['letters', undefined, 'letters']) {
        game.labels = labels;
        await game.whenReady();
        expect([game.state.options.labels, paintingOf(game)]).to.eql([labels, '1... .... ....']);
      }
      await choose(game, 'Pictures', 'Rainbow');
      await until(() => game.state.options.picture === 'rainbow');
      expect(game.state.options).to.include({ picture: 'rainbow', labels: 'letters' });
    });
  });
}

it('resumes a picture with its labels on a later visit', async () => {
  const key = withNewKey();
  const first = await mount('color-by-number', key);
  await first.open({ picture: 'fox', labels: 'letters' });
  first.fill(first.findCell());
  first.remove();
  const second = await mount('color-by-number', key);
  expect(second.state.options).to.eql({ picture: 'fox', mode: 'guided', labels: 'letters' });
});

describe('a mystery', () => {
  const mountMystery = () => mount('color-by-number', `picture="fox" mystery ${withNewKey()}`);

  it('is not named or drawn in the picker, even after another picture is opened', async () => {
    const game = await mountMystery();
    await game.open({ picture: 'tulip' });
    expect(await shelfOf(game, 'Under way')).to.match(/^Mystery/);
    expect(textOf(find(game, 'dialog'))).not.to.include('Fox');

    const canvas = await until(() => find(game, '.played canvas'));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    expect(new Set(new Uint32Array(data.buffer)).size, 'one gray, with no outline').to.equal(1);

    await clickOn(find(game, '.card'));
    await until(() => game.state.options.picture === 'fox');
    await frames(1);
    expect(textOf(find(game, '.frame')))
      .to.include('Mystery')
      .and.not.include('Fox');
  });

  it('is printed without its name or its answers', async () => {
    const game = await mountMystery();
    await choose(game, 'More', 'Print worksheets');
    await until(() => find(game, '.preview svg'));
    expect(textOf(find(game, '.preview')))
      .to.include('Mystery')
      .and.not.include('Fox');
    const pageCount = textOf(find(game, '.turner .note'));
    await choose(game, 'Add answers');
    expect(textOf(find(game, '.turner .note'))).to.equal(pageCount);
  });

  it('stays one with questions', async () => {
    const game = await mount('color-by-number', 'picture="parrot" mystery questions="add:10"');
    game.answer(0, 1000);
    await frames(1);
    expect(textOf(find(game, '.frame'))).not.to.include('Parrot');
    expect(game.save().view.isMystery).to.be.true;
  });

  it('ends when it is colored', async () => {
    const game = await mountMystery();
    paintAll(game);
    expect(await shelfOf(game, 'Finished')).to.match(/^Fox/);
    expect(game.save().view.isMystery).to.be.false;
  });
});
