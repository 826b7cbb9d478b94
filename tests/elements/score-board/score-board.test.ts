import { expect } from 'chai';
import type { GameResult, ScoreBoard } from '../../../src/entries/index.js';
import { frames, until } from '../support/browser.js';
import { press } from '../support/input.js';
import { addToPage, canvasShows, choose, find, findAll, listen } from '../support/page.js';
import { mount, settled, textOf } from '../support/page.js';
import { pictureOf, RED, resultOf } from '../support/samples.js';

async function boardWith(results: Partial<GameResult>[], attributes?: string) {
  const board = await mount('score-board', attributes);
  for (const fields of results) board.add(resultOf(fields));
  return settled(board);
}

/** Each row as its rank, score and time. */
const rowsOf = (board: ScoreBoard) =>
  findAll(board, 'tbody tr').map((row) => [...row.children].slice(0, 3).map(textOf).join('|'));

const textsOf = (board: ScoreBoard, selector: string) => findAll(board, selector).map(textOf);

const scored = (...scores: number[]) => scores.map((score) => ({ score }));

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
      '3|7 New|0:30',
      '4|-4|0:30',
      '5|99 Assisted|0:30',
    ]);
    expect(findAll(board, 'tr[aria-current]').map(textOf).join()).to.match(/^3 7 New/);
    expect(findAll(board, 'th[scope=col]').map(textOf)).to.eql(['Rank', 'Score', 'Time', 'Date']);
  });

  it('has a card for each game with the best of each variant, or for one game only', async () => {
    const board = await boardWith([
      { variant: 'weekly', label: 'Small', score: 30, bestScore: 40 },
      { variant: 'hex/5x5', score: 20, bestScore: 40 },
      { variant: 'hex/5x5', score: 40, bestScore: 40, elapsedMs: 9000 },
      { game: 'chess', variant: 'blitz' },
    ]);
    expect(textsOf(board, '.head')).to.eql(['chess 1 played', 'Maze 3 played 1 perfect']);
    expect(textsOf(board, '.title')).to.eql(['blitz', 'Hexagon 5×5', 'Small']);
    expect(textsOf(board, '.figures')).to.eql(['50 0:30', '0:09 100%', '0:30 75%']);
    expect(find(board, 'table')).to.be.null;
    board.game = ' Chess ';
    expect(textsOf(await settled(board), '.title')).to.eql(['blitz']);
    expect(board.results).to.have.length(4);
  });

  it('tells a Fit puzzle by its time and its stars', async () => {
    const board = await boardWith([
      { game: 'disks', variant: 'fit/easy', score: 4, earnedStars: 3, elapsedMs: 9000 },
      { game: 'disks', variant: 'fit/hard', score: 10, earnedStars: 2 },
    ]);
    expect(textsOf(board, '.head')).to.eql(['Disks 2 played 1 perfect']);
    expect(textsOf(board, '.figures')).to.eql(['0:30', '0:09']);
    const stars = findAll(board, '.figures [role=img]').map((row) => row.ariaLabel);
    expect(stars).to.eql(['Stars: 2 of 3', 'Stars: 3 of 3']);
  });

  it('has the stars in a Fit ranking, where every score is the same', async () => {
    const fit = { game: 'disks', variant: 'fit/easy', score: 4 };
    const board = await boardWith([
      { ...fit, earnedStars: 2, elapsedMs: 9000 },
      { ...fit, earnedStars: 3 },
    ]);
    const stars = findAll(board, 'td [role=img]').map((cell) => cell.ariaLabel);
    expect(stars).to.eql(['Stars: 2 of 3', 'Stars: 3 of 3']);
  });

  it('unfolds a ranking for the keyboard, or for a new result', async () => {
    const board = await boardWith([...scored(3, 8), { game: 'disks' }]);
    find(board, 'summary')!.focus();
    await press('Enter');
    await until(() => rowsOf(board).length === 2);
    await press('Enter');
    await until(() => rowsOf(board).length === 0);
    board.add(resultOf({ score: 5 }));
    expect(rowsOf(await settled(board))).to.eql(['1|8|0:30', '2|5 New|0:30', '3|3|0:30']);
    expect(textOf(find(board, 'caption'))).to.equal('Maze: Square 10×10');
  });

  it('shows the latest three variants of a game, and more when asked', async () => {
    const board = await boardWith([...'abcde'].map((variant) => ({ variant })));
    expect(textsOf(board, '.title').join('')).to.equal('edc');
    await choose(board, '2 more');
    expect(textsOf(await settled(board), '.title').join('')).to.equal('edcba');
    expect(textOf(board.shadowRoot!.activeElement)).to.equal('Show fewer');
  });

  it('lists each player of a leaderboard once, under the puzzle’s name', async () => {
    const players = ['Ada', 'Bo', 'Ada', 'Bo', 'Ada'];
    const board = await boardWith(
      players.map((player, index) => ({ player, score: [4, 9, 7, 2, 5][index] })),
    );
    expect(textsOf(board, '.title')).to.eql(['Maze: Square 10×10']);
    expect(rowsOf(board)).to.eql(['1|Bo|9', '2|Ada|7']);
    expect(find(board, '.head, [part=chart], .unplaced')).to.be.null;
    expect(textsOf(board, '[aria-current] .player')).to.eql(['Ada']);
    board.limit = 1;
    expect(textOf(find(await settled(board), '.unplaced'))).to.include('7, ranks 2 of 2');
  });

  it('shows each finished picture once, and no scores for coloring', async () => {
    const variants = ['tulip', 'fox', 'tulip', 'own-gone'];
    const board = await boardWith(variants.map((variant) => ({ game: 'color', variant })));
    expect(textsOf(board, '.head p, li')).to.eql(['3 finished', 'My picture', 'Tulip', 'Fox']);
    expect(findAll(board, 'li canvas')).to.have.length(2);
    expect(find(board, 'table, .figures')).to.be.null;
  });

  for (const width of [240, 360, 1280]) {
    it(`fits ${width} px, and breaks no heading or time`, async () => {
      const others = [
        { game: 'color', variant: 'fox' },
        { game: 'disks', player: 'A'.repeat(24) },
      ];
      const runs = [7, 900, 30, 5].map((score) => ({ score, bestScore: 1000, assisted: true }));
      const board = await boardWith([...others, ...runs]);
      board.parentElement!.style.width = `${width}px`;
      await frames();
      const isBroken = (cell: Element) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length > 1;
      };
      expect(findAll(board, 'th, .time')).to.have.length(14);
      expect(findAll(board, 'th, .time').filter(isBroken).map(textOf)).to.eql([]);
      const isCut = ({ scrollWidth, clientWidth }: Element) => scrollWidth > clientWidth;
      expect(findAll(board, '.frame, .card').filter(isCut)).to.eql([]);
    });
  }

  it('has a size in a box that shrinks to fit it, and keeps a height that it is given', async () => {
    const board = await boardWith(scored(1, 2, 3, 4), 'style="height: 200px"');
    board.parentElement!.style.cssText = 'display: flex';
    expect(board.offsetWidth).to.be.at.least(240);
    expect(find(board, '.frame')!.offsetHeight).to.equal(200);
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

  it('charts the recent scores from the fourth on, in the accent', async () => {
    const board = await boardWith(scored(8, -5, 1), 'style="--playtags-accent: rgb(1, 2, 3)"');
    expect(find(board, '[part=chart]')).to.be.null;
    board.add(resultOf({ score: 9 }));
    expect(find(await settled(board), '[part=chart]')!.ariaLabel).to.match(/: 8, -5, 1, 9$/);
    expect(textsOf(board, '.axis bdi')).to.eql(['9', '-5']);
    expect(getComputedStyle(find(board, '.line')!).stroke).to.equal('rgb(1, 2, 3)');
  });

  it('keeps markup as text', async () => {
    const markup = '<u>under</u>';
    const board = await boardWith([{ game: markup, label: markup }, { variant: markup }]);
    expect(textsOf(board, '.head b, .title')).to.eql(['Maze', markup, markup, markup]);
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
  const result = { game: 'color', variant: 'own-1/times', label: 'Old' };
  const board = await boardWith([result], `storage-key="${key}"`);
  expect(textsOf(board, '.title')).to.eql(['Old, Times tables 2–10']);
  await openStores(key).pictures.put('own-1', { picture: { ...pictureOf('12'), name: 'New' } });
  expect(textsOf(await settled(board), '.title')).to.eql(['New, Times tables 2–10']);
  expect(canvasShows(board, RED)).to.be.true;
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
