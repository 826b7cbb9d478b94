import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { enter, press } from '../support/input.js';
import { knownMaze, walk } from '../support/maze.js';
import { choose, controlNamed, find, hexAt, mount, pixelsOf, textOf } from '../support/page.js';
import { catchDownload } from '../support/samples.js';

describe('the choice of a maze', () => {
  it('is 10×10 at first, with each classic size two taps away', async () => {
    const game = await mount('maze-game');
    expect(game.state.maze).to.include({ columns: 10, rows: 10, algorithm: 'kruskal' });
    for (const side of [5, 15, 20, 10]) {
      await choose(game, 'New game', `${side}×${side}`);
      expect(game.state.maze).to.include({ columns: side, rows: side });
    }
  });

  it('reads a size as people type it', async () => {
    const game = await mount('maze-game', 'size=" 30 × 20 "');
    expect(game.state.maze).to.include({ columns: 30, rows: 20 });
  });

  it('refuses what cannot be made', async () => {
    const huge = await mount('maze-game', 'size="100000"');
    expect(huge.state.error!.code).to.equal('bad-size');
    const divided = await mount('maze-game', 'algorithm="division" shape="hex"');
    expect(divided.state.error!.code).to.equal('division-needs-squares');
    expect(divided.state.maze.shape).to.equal('hex');
  });

  it('takes the shape and the difficulty to a size that is tapped, and keeps them', async () => {
    const game = await knownMaze();
    await choose(game, 'More', 'Another kind', 'Hexagon', 'Hard', 'Tall');
    const chosen = { shape: 'hex', difficulty: 'hard', columns: 11, rows: 20 };
    expect(game.state.maze).to.include(chosen);
    await choose(game, 'More', 'Another kind', 'Start');
    expect(game.state.maze).to.include(chosen);
  });

  it('is still two taps away after an ending', async () => {
    const game = await mount('maze-game');
    await game.open({ size: '5', seed: 'guest' });
    walk(game, 3, 23, 24);
    await until(() => find(game, '.ending'));
    await choose(game, 'New game', '15×15');
    expect(game.state.maze).to.include({ columns: 15, rows: 15 });
  });

  it('is the page’s with a seed, where Play again takes the place of New game', async () => {
    const game = await knownMaze();
    const { options } = game.state;
    walk(game, 2);
    expect(controlNamed(game, 'New game')).to.be.undefined;
    await choose(game, 'Play again');
    expect(game.state).to.deep.include({ options, steps: 0 });
    walk(game, 3, 23, 24);
    await until(() => find(game, '.ending'));
    expect(controlNamed(game, 'New game')).to.be.undefined;
  });

  it('drops what another shape rules out', async () => {
    const game = await knownMaze('algorithm="division" bridges');
    await choose(game, 'More', 'Another kind', 'Hexagon', 'Start');
    expect(game.state.options).to.include({ shape: 'hex', algorithm: 'kruskal' });
    expect(game.state.options).not.to.have.property('bridges');
  });

  it('names a size that is out of range, and mends it when the fold closes', async () => {
    const game = await knownMaze();
    await choose(game, 'More', 'Another kind', 'More options');
    await enter(controlNamed(game, 'Columns')!, '500');
    expect(textOf(find(game, '.problem'))).to.include('2 to 200');
    expect(controlNamed(game, 'Start')!.ariaDisabled).to.equal('true');
    await choose(game, 'More options');
    await until(() => !controlNamed(game, 'Start')!.ariaDisabled);
    await choose(game, 'Start');
    expect(game.state.maze).to.include({ columns: 200, rows: 5 });
  });

  it('keeps what was entered through Cancel and Close', async () => {
    const game = await knownMaze();
    walk(game, 3);
    await choose(game, 'More', 'Another kind', 'Circle', 'Start', 'Cancel', 'Easy', 'Close');
    expect(game.state.steps).to.equal(3);
    await choose(game, 'More', 'Another kind', 'Start', 'Start over');
    expect(game.state.maze).to.include({ shape: 'circle', difficulty: 'easy' });
  });

  it('starts with Enter in a field', async () => {
    const game = await knownMaze();
    await choose(game, 'More', 'Another kind', 'More options');
    await enter(await until(() => controlNamed(game, 'Rows')), '7');
    await press('Enter');
    expect(game.state.maze).to.include({ columns: 5, rows: 7 });
    expect(find(game, 'dialog[open]')).to.be.null;
  });
});

it('opens the worksheets of a maze too small for a set, and says why', async () => {
  const game = await mount('maze-game', 'shape="triangle" size="2"');
  await choose(game, 'More', 'Print worksheets');
  await until(() => controlNamed(game, 'Number of mazes'));
  expect(textOf(find(game, '.problem'))).to.include('too few different mazes');
  await enter(controlNamed(game, 'Number of mazes')!, '1');
  await frames(1);
  expect(find(game, '.sheet svg')).to.exist;
});

describe('the download of a maze', () => {
  it('gives a PNG on white', async () => {
    const downloaded = catchDownload();
    const game = await knownMaze();
    await choose(game, 'More', 'Print worksheets', 'Download this maze', 'Download PNG');
    const file = await downloaded();
    const pixels = pixelsOf(await createImageBitmap(file));
    expect([file.name, pixels.width, hexAt(pixels, 0, 0)]).to.eql([
      'maze-guest.png',
      1200,
      '#ffffff',
    ]);
    expect(game.state.assisted).to.be.false;
  });

  it('gives an SVG, whose solution counts as help', async () => {
    const downloaded = catchDownload();
    const game = await knownMaze();
    await choose(
      game,
      'More',
      'Print worksheets',
      'Download this maze',
      'Show the solution',
      'Download SVG',
    );
    const file = await downloaded();
    expect(file.name).to.equal('maze-guest-answers.svg');
    expect(await file.text()).to.include('<svg');
    expect(game.state.assisted).to.be.true;
  });
});
