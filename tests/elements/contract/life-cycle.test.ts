import { expect } from 'chai';
import { frames, holdClock, setMedia, spyOn } from '../support/browser.js';
import { hover, middleOf, press } from '../support/input.js';
import {
  addToPage,
  canvasOf,
  choose,
  chooseNewGame,
  controlNamed,
  factsOf,
  find,
  findAll,
  listen,
  lookOf,
  mount,
  spokenBy,
  textOf,
} from '../support/page.js';
import { ELEMENTS, GAMES, mountSubject } from '../support/subjects.js';

for (const subject of GAMES) {
  const { tag, move, finish } = subject;

  describe(`the life of a game in <${tag}>`, () => {
    it('goes from loading to ended, with events that leave a shadow root', async () => {
      const events = listen('game-ready', 'game-start', 'game-change', 'game-end', 'game-error');
      const heard = () => events.splice(0).map(({ type }) => type);
      const root = addToPage().attachShadow({ mode: 'open' });
      root.innerHTML = `<${tag} ${subject.fixed}></${tag}>`;
      const game = root.querySelector(tag)!;
      expect(game.state).to.include({ status: 'loading', score: 0, elapsedMs: 0, error: null });
      await game.whenReady();
      expect([game.state.status, ...heard()]).to.eql(['ready', 'game-ready']);
      move(game);
      expect([game.state.status, ...heard()]).to.eql(['playing', 'game-start', 'game-change']);
      move(game);
      expect(heard()).to.eql(['game-change']);
      finish(game);
      expect(game.state.status).to.equal('ended');
      expect(heard().filter((type) => type !== 'game-change')).to.eql(['game-end']);
      expect([move(game), game.undo(), game.redo()]).to.eql([false, false, false]);
      game.pause();
      await game.whenReady();
      expect([game.state.status, ...heard()]).to.eql(['ended']);
    });

    it('reports a result, timed from the first move to the last', async () => {
      const advance = holdClock();
      const ends = listen('game-end');
      const game = await mountSubject(subject);
      await advance(9000);
      move(game);
      await advance(62_000);
      finish(game);
      await advance(9000);
      const { score, elapsedMs } = game.state;
      const result = ends[0]!.detail;
      expect(result).to.include({ ...subject.result, score, elapsedMs: 62_000, assisted: false });
      expect(result.endedAt).to.be.a('number');
      expect(elapsedMs).to.equal(62_000);
      // Coloring shows no clock.
      expect(factsOf(game, 'status').Time).to.equal(tag === 'color-by-number' ? undefined : '1:02');

      game.newGame();
      finish(game);
      expect(ends[1]!.detail.id).to.be.a('string').and.not.equal(result.id);
    });

    it('takes a move straight after its attributes are set', () => {
      const game = addToPage().appendChild(document.createElement(tag));
      for (const option of Object.entries(subject.options)) game.setAttribute(...option);
      game.newGame();
      expect(subject.hasOptions(game)).to.be.true;
      expect(move(game)).to.be.true;
    });

    it('starts a new game for a new puzzle, and for no other change', async () => {
      const game = await mountSubject(subject);
      move(game);
      const readies = listen('game-ready');
      for (const { name, value } of [...game.attributes]) game.setAttribute(name, ` ${value} `);
      game.setAttribute('controls', 'none');
      game.setAttribute(subject.bad[0]![0], subject.bad[0]![1]);
      await game.whenReady();
      expect([game.state.status, readies.length]).to.eql(['playing', 0]);
      game.removeAttribute(subject.bad[0]![0]);
      for (const option of Object.entries(subject.options)) game.setAttribute(...option);
      await game.whenReady();
      expect([game.state.status, readies.length]).to.eql(['ready', 1]);
    });

    it('keeps showing an error for as long as its attribute is bad', async () => {
      const game = await mountSubject(subject, 'controls="few"');
      for (const option of Object.entries(subject.options)) game.setAttribute(...option);
      await game.whenReady();
      expect(game.state.error?.message).to.include('few');
    });

    it('lets a listener start the next game as one ends', async () => {
      const game = await mountSubject(subject);
      const ends = listen('game-end');
      game.addEventListener('game-end', () => {
        game.newGame();
        game.pause();
      });
      finish(game);
      game.resume();
      expect(ends).to.have.length(1);
      expect(game.state).to.include({ status: 'ready', score: 0 });
    });

    it('asks before its button gives up real progress', async () => {
      const game = await mountSubject(subject);
      const pass = holdClock();
      move(game);
      await chooseNewGame(game);
      expect(game.state.status).to.equal('ready');
      for (let moves = 0; moves < 3; moves++) move(game);
      await pass(400);
      await chooseNewGame(game, 'Cancel');
      // Cancel leads back to any sheet that the button was in.
      if (find(game, 'dialog')) await choose(game, 'Close');
      expect(game.state.status).to.equal('playing');
      await chooseNewGame(game, 'Start over');
      expect(game.state.status).to.equal('ready');
      expect(game.shadowRoot!.activeElement).to.equal(canvasOf(game));
    });

    it('is the board alone with controls="none", and still tells the ending', async () => {
      const game = await mountSubject(subject, 'controls="none"');
      expect(findAll(game, 'button')).to.be.empty;
      const untouched = subject.keyed(game);
      game.focus();
      await press(subject.key);
      expect(subject.keyed(game)).not.to.equal(untouched);
      finish(game);
      await frames(1);
      expect(findAll(game, 'button')).to.be.empty;
      expect(spokenBy(game)).to.include(textOf(find(game, '[part=ending] b')));
    });

    it('has help one menu away', async () => {
      const game = await mountSubject(subject);
      await choose(game, 'More', 'How to play');
      expect(textOf(find(game, 'dialog[open]'))).to.include('Arrows');
      await choose(game, 'Close');
      expect(controlNamed(game, 'More')).to.exist;
    });

    it('lets its ending rise into view, unless motion is reduced', async () => {
      const movesAtTheEnd = async () => {
        const game = await mountSubject(subject);
        finish(game);
        await game.updateComplete;
        const effects = find(game, '.ending')!
          .getAnimations()
          .map(({ effect }) => effect);
        return effects.some((effect) => 'translate' in effect.getKeyframes()[0]);
      };
      expect(await movesAtTheEnd()).to.be.false;
      await setMedia({ 'prefers-reduced-motion': 'no-preference' });
      expect(await movesAtTheEnd()).to.be.true;
    });

    if (tag === 'color-by-number') return;

    it('repeats its puzzle with a seed, and only then', async () => {
      const first = await mount(tag);
      const { seed } = first.state;
      const look = await lookOf(first);
      first.newGame();
      expect(first.state.seed).not.to.equal(seed);
      first.seed = seed;
      move(first);
      first.newGame();
      expect(first.state).to.include({ seed, status: 'ready' });
      expect(await lookOf(first)).to.equal(look);
    });
  });
}

for (const subject of ELEMENTS) {
  it(`<${subject.tag}> asks for no frames while nothing moves`, async () => {
    const element = await mountSubject(subject, 'time-limit="off"');
    await hover(middleOf(element));
    subject.move(element);
    await frames(5);
    const requests = spyOn(window, 'requestAnimationFrame');
    await frames(10);
    expect(requests).to.be.empty;
  });
}
