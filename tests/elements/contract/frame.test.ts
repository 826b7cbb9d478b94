import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { focusedDisks } from '../support/disk.js';
import { press } from '../support/input.js';
import {
  canvasOf,
  choose,
  controlNamed,
  find,
  findAll,
  mount,
  spokenBy,
  textOf,
} from '../support/page.js';
import { GAMES, mountSubject } from '../support/subjects.js';

const boxOf = (element: Element) => element.getBoundingClientRect().toJSON();
const sheetsOf = (game) => findAll(game, 'dialog[open]').map(({ ariaLabel }) => ariaLabel);

const isApart = (a, b) =>
  a.top >= b.bottom || a.bottom <= b.top || a.left >= b.right || a.right <= b.left;

for (const subject of GAMES) {
  describe(`the frame of <${subject.tag}>`, () => {
    it('has at most 8 controls in More, which leaves 4 of 12 for the app', async () => {
      const game = await mountSubject(subject);
      await choose(game, 'More');
      const body = await until(() => find(game, 'dialog .body'));
      expect(body.querySelectorAll('button, input, select, summary').length).to.be.within(1, 8);
    });

    for (const size of ['width: 240px', 'width: 360px; height: 640px', 'height: 360px']) {
      it(`has its messages beside a board that stays still, at ${size}`, async () => {
        const game = await mountSubject(subject, `style="${size}"`);
        const board = boxOf(canvasOf(game));
        expect(isApart(boxOf(find(game, '.message')!), board)).to.be.true;
        subject.move(game);
        await frames();
        expect(boxOf(canvasOf(game))).to.eql(board);
        expect(find(game, '.hint:not(.spent)')).to.be.null;
      });
    }

    for (const width of [280, 390, 560]) {
      it(`has the main button of its ending in view at ${width}×315`, async () => {
        const game = await mountSubject(subject, `style="width: ${width}px; height: 315px"`);
        subject.finish(game);
        await frames();
        const main = boxOf(find(game, '.ending .primary')!);
        expect(main.bottom).to.be.at.most(boxOf(game).bottom);
        expect(main.top).to.be.at.least(boxOf(game).top);
      });
    }
  });
}

describe('a refusal', () => {
  it('is shown and spoken, and gives way to the next, to a move and to time', async () => {
    const game = await focusedDisks('mode="zen"');
    const shown = () => findAll(game, '.refusal').map(textOf);
    await choose(game, 'Undo');
    expect(shown()).to.eql(['Nothing to undo.']);
    expect(spokenBy(game)).to.contain('Nothing to undo.');
    await choose(game, 'Redo');
    expect(shown()).to.eql(['Nothing to redo.']);
    game.place(100, 100);
    await frames();
    expect(shown()).to.eql([]);
    await choose(game, 'Redo');
    find(game, '.refusal')!.getAnimations()[0]!.finish();
    await until(() => shown().length === 0);
  });
});

describe('a notice', () => {
  it('replaces the last, but not that of a bad attribute', async () => {
    const game = await mount('color-by-number', 'mode="magic"');
    for (const content of ['', '{"rows": 1}'])
      await game.openFile(new Blob([content])).catch(() => undefined);
    await frames();
    const lines = findAll(game, '.notice p').map(textOf);
    expect(lines).to.have.length(2);
    expect(lines[0]).to.contain('magic');
  });
});

describe('a question over a sheet', () => {
  for (const way of ['Escape', 'Cancel']) {
    it(`closes alone with ${way}, and gives the focus back`, async () => {
      const game = await focusedDisks('mode="zen"');
      for (const x of [60, 180, 300]) game.place(x, 100);
      await choose(game, 'More', 'Another kind', 'Pop');
      expect(sheetsOf(game)).to.eql(['New game', 'Start over?']);
      await (way === 'Escape' ? press(way) : choose(game, way));
      await until(() => findAll(game, 'dialog').length === 1);
      expect(game.shadowRoot!.activeElement).to.equal(controlNamed(game, 'Pop'));
      expect(game.state.status).to.equal('paused');
      await press('Escape');
      await until(() => game.state.status === 'playing');
    });
  }
});

describe('a sheet', () => {
  it('opens at its top, however far the last one was scrolled', async () => {
    const game = await focusedDisks('style="font-size: 32px"');
    game.messages = { mode: 'Mode '.repeat(300), helpText: 'Help\n'.repeat(60) };
    await choose(game, 'More');
    await until(() => controlNamed(game, 'How to play'));
    await choose(game, 'How to play');
    expect(sheetsOf(game)).to.eql(['How to play']);
    expect(find(game, 'dialog .body')!.scrollTop).to.equal(0);
  });
});
