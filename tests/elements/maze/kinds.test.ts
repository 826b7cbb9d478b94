import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { press } from '../support/input.js';
import { centerOf, focusedMaze, knownMaze, walk } from '../support/maze.js';
import { choose, colorAt, controlNamed, factsOf, find, spokenBy, textOf } from '../support/page.js';

const COLORS = 'style="--playtags-ink: #000; --playtags-board: #fff"';

describe('the kinds of maze', () => {
  it('takes switches with no value, and keeps a plain maze of the same seed apart', async () => {
    const game = await focusedMaze('size="12" seed="kinds" bridges fog difficulty="HARD"');
    const plain = { shape: 'square', size: '12', algorithm: 'kruskal', seed: 'kinds' };
    expect(game.state.options).to.eql({ ...plain, difficulty: 'hard', bridges: 'on', fog: 'on' });
    game.moveTo(game.state.hint);
    await game.open(plain);
    expect([game.state.options, game.state.steps]).to.eql([plain, 0]);
  });

  it('names an outline that is too small, and plays on without it', async () => {
    const game = await focusedMaze('size="3" outline="star"');
    expect(game.state).to.deep.include({ status: 'ready' });
    expect(game.state.error.code).to.equal('outline-too-small');
  });

  it('shows in fog only what has been seen', async () => {
    const game = await knownMaze(`fog ${COLORS}`);
    const looks = () => [4, 13, 21].map((cell) => colorAt(game, centerOf(game, cell)));
    const fog = looks()[2];
    expect(fog).not.to.be.oneOf(['#000000', '#ffffff']);
    expect(looks()).to.eql(['#ffffff', fog, fog]);
    game.moveTo(3);
    await frames();
    expect(looks()).to.eql(['#ffffff', '#ffffff', fog]);
  });

  it('keeps the score for the end in fog, and takes no star for a wrong turn', async () => {
    const game = await knownMaze('fog');
    walk(game, 4, 19, 4, 3);
    await press('y');
    expect(factsOf(game, 'status')).to.have.keys('Time', 'Steps');
    expect(textOf(find(game, '.message'))).to.include('shows at the end');
    await press('g');
    expect(textOf(find(game, '.message'))).to.include('winner shows');
    walk(game, 23, 24);
    await frames();
    expect(factsOf(game, 'ending')).to.include({ Score: '33 of 40', 'Needless steps': '0' });
    expect(find(game, '.stars').ariaLabel).to.equal('Stars: 3 of 3');
  });

  it('says where a way runs under a bridge, and a key takes it', async () => {
    const game = await focusedMaze('size="12" seed="kinds" bridges difficulty="hard"');
    while (game.state.hint - game.state.player !== 2)
      expect(game.moveTo(game.state.hint)).to.be.true;
    await frames();
    expect(spokenBy(game)).to.contain('right under a bridge');
    const { player } = game.state;
    await press('ArrowRight');
    expect(game.state.player).to.equal(player + 2);
  });

  it('is chosen in the form, and turned off there again', async () => {
    const game = await knownMaze();
    await choose(
      game,
      'More',
      'Another kind',
      'Square',
      'Hard',
      'More options',
      'Heart',
      'Fog',
      'Start',
    );
    expect(game.state.options).to.include({
      size: '18',
      difficulty: 'hard',
      outline: 'heart',
      fog: 'on',
    });
    await choose(
      game,
      'More',
      'Another kind',
      'Square',
      'Any',
      'More options',
      'None',
      'Fog',
      'Start',
    );
    expect(game.state.options).to.have.keys('shape', 'size', 'algorithm', 'seed');
  });

  it('builds an expert maze that is chosen in the form, and opens its save in another tag', async () => {
    const game = await knownMaze();
    await choose(game, 'More', 'Another kind', 'Hexagon', 'Expert', 'Tall');
    await game.whenReady();
    expect(game.state.options).to.include({ shape: 'hex', difficulty: 'expert' });
    game.moveTo(game.state.hint);
    const other = await knownMaze();
    await other.load(game.save());
    const { options, player, hint } = game.state;
    expect(other.state).to.deep.include({ options, player, hint });
  });

  it('lets the page answer while it builds the largest expert maze', async () => {
    const game = await knownMaze();
    const opening = game.open({ size: '200', difficulty: 'EXPERT', seed: 'largest' });
    expect(game.state.status).to.equal('loading');
    await opening;
    expect(game.state.maze).to.include({ difficulty: 'expert', cellCount: 40_000 });
  });

  it('can be watched being built, step by step', async () => {
    const game = await knownMaze();
    await choose(
      game,
      'More',
      'Another kind',
      'More options',
      'Watch',
      'Wilson',
      'One step',
      'One step',
    );
    expect(find(game, '.building').ariaLabel).to.equal('Step 2 of 99');
    expect(textOf(find(game, '.watching'))).to.contain('Wilson walks at random');
    await choose(game, 'Play');
    await until(() => find(game, '.building').ariaLabel !== 'Step 3 of 99');
    await choose(game, 'Pause');
    expect(controlNamed(game, 'Play')).to.exist;
  });
});
