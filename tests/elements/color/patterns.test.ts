import { expect } from 'chai';
import { generatePicture } from 'playtags/color';
import { refusalOf, until } from '../support/browser.js';
import { paintingOf } from '../support/color.js';
import { choose, find, listen, mount, textOf } from '../support/page.js';

const QUILT = { pattern: 'quilt', size: 'small', seed: 'Ab' };
const mountQuilt = (more = '') =>
  mount('color-by-number', `pattern="quilt" size="small" seed="Ab" ${more}`);

async function optionsAfter(game, properties) {
  await Object.assign(game, properties).whenReady();
  return game.state.options;
}

describe('the pattern attribute', () => {
  it('gives the picture of its seed and size, in any letter case', async () => {
    const game = await mount('color-by-number', 'pattern=" Quilt" size="SMALL" seed="Ab"');
    expect(game.state.options).to.eql({ ...QUILT, mode: 'guided' });
    expect(game.state.picture.cells).to.eql(generatePicture(QUILT).cells);
    expect(textOf(find(game, '[part=status]'))).to.contain('Quilt');
  });

  it('takes each family that the class lists', async () => {
    const game = await mount('color-by-number', 'size="small" seed="1"');
    expect(game.state.options).to.eql({ picture: 'rainbow', mode: 'guided' });
    expect(game.constructor.patterns).to.deep.include({ id: 'mandala', name: 'Mandala' });
    for (const { id, name } of game.constructor.patterns) {
      await optionsAfter(game, { pattern: id });
      expect(game.state.picture.name).to.equal(name);
    }
  });

  it('reports a bad value, and keeps the game', async () => {
    const game = await mountQuilt();
    const errors = listen('game-error');
    await optionsAfter(game, { size: 'huge' });
    expect(game.state.error!.message).to.contain('small, medium, large');
    await optionsAfter(game, { size: 'small' });
    expect(await optionsAfter(game, { pattern: 'rug' })).to.include(QUILT);
    expect(errors.map(({ detail }) => detail.code)).to.eql(['bad-attribute', 'bad-attribute']);
  });

  it('deals a medium one for each new game, and keeps it when only the mode changes', async () => {
    const game = await mount('color-by-number', 'pattern="quilt"');
    const { seed, size } = game.state.options;
    expect(size).to.equal('medium');
    expect(await optionsAfter(game, { mode: 'auto' })).to.include({ seed, mode: 'auto' });
    game.newGame();
    expect(game.state.options).to.include({ pattern: 'quilt', size });
    expect(game.state.options.seed).not.to.equal(seed);
  });

  it('gives way to picture, and follows a site from either to the other', async () => {
    const game = await mountQuilt();
    const fox = { picture: 'fox', mode: 'guided' };
    expect(await optionsAfter(game, { picture: 'fox' })).to.eql(fox);
    expect(await optionsAfter(game, { picture: undefined })).to.eql({ ...QUILT, mode: 'guided' });
    expect(await optionsAfter(game, { size: undefined })).to.include({ size: 'medium' });
    expect(await optionsAfter(game, { pattern: undefined, picture: 'fox' })).to.eql(fox);
  });

  it('starts a new game of what is on the board, whatever the attributes name', async () => {
    const [fox, quilt] = [await mount('color-by-number', 'picture="fox"'), await mountQuilt()];
    quilt.newGame();
    expect(quilt.state.options).to.include(QUILT);
    await fox.open(QUILT);
    await quilt.open({ picture: 'fox' });
    for (const game of [fox, quilt]) game.newGame();
    expect(fox.state.options).to.include(QUILT);
    expect(quilt.state.options).to.eql({ picture: 'fox', mode: 'guided' });
  });

  it('can be a mystery', async () => {
    const status = textOf(find(await mountQuilt('mystery'), '[part=status]'));
    expect(status).to.contain('Mystery').and.not.to.contain('Quilt');
  });
});

describe('a generated picture', () => {
  it('goes on in another tag from its save, and with other labels', async () => {
    const [game, other] = [await mountQuilt(), await mount('color-by-number')];
    game.fillArea(game.findCell()!);
    await other.load(game.save());
    expect(await optionsAfter(other, { labels: 'letters' })).to.include(QUILT);
    expect(paintingOf(other)).to.equal(paintingOf(game));
    const refusal = await refusalOf(other.load({ ...game.save(), log: [[0, 'redo']] }));
    expect([refusal.code, paintingOf(other)]).to.eql(['damaged-save', paintingOf(game)]);
  });

  it('ends with its options in the result, and leads to another of its family and size', async () => {
    const game = await mountQuilt('mode="auto"');
    const ends = listen('game-end');
    const { picture, filled } = game.state;
    for (let cell = 0; cell < picture.cells.length; cell++)
      if (filled[cell]! < 0) game.fillArea(cell);
    expect(ends[0]!.detail).to.deep.include({
      options: { ...QUILT, mode: 'auto' },
    });
    expect(ends[0]!.detail.label).to.match(/^Quilt \d{3}$/);
    await choose(game, 'Next picture');
    await until(() => game.state.status === 'ready');
    expect(game.state.options).to.include({ pattern: 'quilt', size: 'small', mode: 'auto' });
    expect(game.state.options.seed).not.to.equal(QUILT.seed);
  });
});
