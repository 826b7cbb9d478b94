import { expect } from 'chai';
import type { GameResult, ScoreBoard } from '../../../src/entries/index.js';
import { until } from '../support/browser.js';
import { press } from '../support/input.js';
import { addToPage, canvasOf, choose, find, findAll, listen } from '../support/page.js';
import { lookOf, mount, settled, textOf } from '../support/page.js';
import { pictureOf, resultOf } from '../support/samples.js';

async function boardWith(results: Partial<GameResult>[], attributes?: string) {
  const board = await mount('score-board', attributes);
  for (const fields of results) board.add(resultOf(fields));
  return settled(board);
}

/** Each row as its rank, score and time. */
const rowsOf = (board: ScoreBoard) =>
  findAll(board, 'tbody tr').map((row) => [...row.children].slice(0, 3).map(textOf).join('|'));

const captionsOf = (board: ScoreBoard) => findAll(board, 'caption').map(textOf);

describe('what a score board shows', () => {
  it('is friendly while it is empty', async () => {
    const board = await boardWith([]);
    expect(textOf(find(board, '.frame'))).to.include('No scores yet');
    expect(find(board, 'table')).to.be.null;
  });

  it('ranks unassisted results first, then by score, then by time, and marks the newest', async () => {
    const board = await boardWith([
      { score: 99, assisted: true },
      { score: -4 },
      { score: 50, elapsedMs: 61_000 },
      { score: 50, elapsedMs: 9000 },
      { score: 7 },
    ]);
    expect(rowsOf(board)).to.eql([
      '1|50|0:09',
      '2|50|1:01',
      '3 New|7|0:30',
      '4|-4|0:30',
      '5|99 Assisted|0:30',
    ]);
    expect(findAll(board, 'tr[aria-current]').map(textOf).join()).to.match(/^3 New/);
    expect(findAll(board, 'th[scope=col]').map(textOf)).to.eql(['Rank', 'Score', 'Time', 'Date']);
  });

  it('has a table for each game and variant, or for one game only', async () => {
    const board = await boardWith([
      { variant: 'weekly', label: 'Small' },
      { variant: 'hex/5x5' },
      { game: 'chess', variant: 'blitz' },
    ]);
    expect(captionsOf(board)).to.eql(['chess: blitz', 'Maze: Hexagon 5×5', 'Maze: Small']);
    board.game = ' Chess ';
    expect(captionsOf(await settled(board))).to.eql(['chess: blitz']);
    expect(board.results).to.have.length(3);
  });

  it('has ten rows or its limit, and places a newest result that falls below', async () => {
    const board = await boardWith(
      Array.from({ length: 12 }, (_, index) => ({ score: 20 - index })),
    );
    expect(rowsOf(board)).to.have.length(10);
    board.limit = 2;
    expect(rowsOf(await settled(board))).to.eql(['1|20|0:30', '2|19|0:30']);
    expect(textOf(find(board, '.unplaced'))).to.equal('Your latest score, 9, ranks 12 of 12.');
  });

  it('charts the recent scores of the latest variant, or of a chosen one', async () => {
    const board = await boardWith([{ game: 'disks', score: 3 }, { score: 8 }, { score: -5 }]);
    const look = await lookOf(board);
    expect(canvasOf(board).ariaLabel).to.match(/: 8, -5$/);
    find(board, 'select')!.focus();
    await press('ArrowDown');
    expect(await lookOf(board)).not.to.equal(look);
    expect(canvasOf(board).ariaLabel).to.match(/: 3$/);
    board.add(resultOf({ score: 1 }));
    await settled(board);
    expect(canvasOf(board).ariaLabel).to.match(/: 8, -5, 1$/);
    expect(find<HTMLSelectElement>(board, 'select')!.value).to.include('maze');
  });

  it('keeps markup as text', async () => {
    const markup = '<u>under</u>';
    const board = await boardWith([{ game: markup, label: markup }, { variant: markup }]);
    expect(captionsOf(board)).to.eql([`Maze: ${markup}`, `${markup}: ${markup}`]);
    expect(find(board, 'u')).to.be.null;
  });
});

describe('what a score board holds', () => {
  it('counts a result once, as a copy, and leaves out unranked and bad ones', async () => {
    const errors = listen('game-error');
    const board = await boardWith([]);
    const result = resultOf();
    const offers = [result, result, resultOf({ ranked: false }), resultOf({ score: NaN }), null];
    expect(offers.map((each) => board.add(each!))).to.eql([true, false, false, false, false]);
    result.score = 0;
    expect(board.results).to.eql([{ ...result, score: 50 }]).and.be.frozen;
    expect(errors.map(({ detail }) => detail.code)).to.eql(['bad-result', 'bad-result']);
  });

  it('is cleared by its method, or for the game on show by its button', async () => {
    const board = await boardWith([{}, { game: 'disks' }], 'game="maze"');
    await choose(board, 'Clear scores', 'Cancel');
    expect(board.results).to.have.length(2);
    await choose(board, 'Clear scores', 'Clear scores');
    expect(board.results.map(({ game }) => game)).to.eql(['disks']);
    board.clear();
    expect(board.results).to.be.empty;
  });

  it('outlasts the element only under a storage-key', async () => {
    const key = `storage-key="${crypto.randomUUID()}"`;
    const [kept, unkept] = [await boardWith([{}], key), await boardWith([{}])];
    kept.remove();
    unkept.remove();
    expect((await boardWith([], key)).results).to.eql(kept.results);
    expect((await boardWith([])).results).to.be.empty;
  });

  it('follows another board with the same storage-key', async () => {
    const key = `storage-key="${crypto.randomUUID()}"`;
    const follower = await boardWith([], key);
    const leader = await boardWith([{}], key);
    await until(() => follower.results.length > 0);
    expect(follower.results).to.eql(leader.results);
  });
});

describe('the games that a score board follows', () => {
  const endGames = (root: ParentNode) =>
    root.querySelectorAll('disk-game').forEach((game) => game.place(0, 0));

  it('are all of its document, or those named in for, whenever they come', async () => {
    const [all, some] = [await boardWith([]), await boardWith([], 'for=" a  c "')];
    const page = addToPage(
      [...'abc']
        .map((id, index) => `<disk-game id="${id}" time-limit="${index + 1}"></disk-game>`)
        .join(''),
    );
    page.addEventListener('game-end', (event) => event.stopPropagation());
    endGames(page);
    expect(all.results).to.have.length(3);
    expect(some.results.map(({ variant }) => variant)).to.eql(['classic/1', 'classic/3']);
  });

  it('are those of its own shadow root, and none once it is removed', async () => {
    const root = addToPage().attachShadow({ mode: 'open' });
    root.innerHTML = '<disk-game></disk-game>';
    const board = root.appendChild(await boardWith([]));
    endGames(addToPage('<disk-game></disk-game>'));
    endGames(root);
    expect(board.results).to.have.length(1);
    board.remove();
    root.querySelector('disk-game')!.newGame();
    endGames(root);
    expect(board.results).to.have.length(1);
  });
});

it('a score board calls an own picture by its present name', async () => {
  const { openStores } = await import('/dist/lib/storage/stores.js');
  const key = crypto.randomUUID();
  const board = await boardWith(
    ['own-1', 'own-1/times'].map((variant) => ({ game: 'color', variant, label: 'Old' })),
    `storage-key="${key}"`,
  );
  expect(captionsOf(board)).to.have.members([
    'Color by number: Old',
    'Color by number: Old, Times tables',
  ]);
  await openStores(key).pictures.put('own-1', { picture: { ...pictureOf('12'), name: 'New' } });
  expect(captionsOf(await settled(board))).to.have.members([
    'Color by number: New',
    'Color by number: New, Times tables',
  ]);
});

describe('New best', () => {
  const isNewBest = async (game) =>
    textOf(find(await settled(game), '.ending')).includes('New best!');
  function solve(game, isAssisted = false) {
    const start = game.state.player;
    if (isAssisted) game.toggle('hint', true);
    while (game.moveTo(game.state.hint));
    expect(game.state.player).not.to.equal(start);
    return game;
  }
  const poor = () => resultOf({ variant: 'square/5x5', score: 1, bestScore: 40 });
  const unbeatable = () => resultOf({ variant: 'square/5x5', score: 41, bestScore: 40 });

  it('goes by a game’s own earlier results on a page with no board', async () => {
    const game = await mount('maze-game', 'size="5"');
    expect(await isNewBest(solve(game, true)), 'a first result').to.be.false;
    game.newGame();
    expect(await isNewBest(solve(game))).to.be.true;
  });

  it('goes by a board beside the game, and forgets what that has cleared', async () => {
    const board = await boardWith([poor()]);
    const game = await mount('maze-game', 'size="5"');
    expect(await isNewBest(solve(game, true)), 'an assisted result').to.be.false;
    game.newGame();
    expect(await isNewBest(solve(game))).to.be.true;
    board.clear();
    board.add(resultOf({ ...poor(), assisted: true }));
    game.newGame();
    expect(await isNewBest(solve(game, true))).to.be.true;
  });

  for (const [stored, isBest] of [
    [poor, true],
    [unbeatable, false],
  ]) {
    it(`goes by the results under its storage-key, with no board on the page (${isBest})`, async () => {
      const key = `storage-key="${crypto.randomUUID()}"`;
      (await boardWith([stored()], key)).remove();
      expect(await isNewBest(solve(await mount('maze-game', `size="5" ${key}`)))).to.equal(isBest);
    });
  }
});
