import { expect } from 'chai';
import { frames, until } from '../support/browser.js';
import { clickOn, press } from '../support/input.js';
import { find, findAll, listen, mount, spokenBy, type Playtag } from '../support/page.js';
import { drop, photoFile, resultOf } from '../support/samples.js';
import { GAMES, mountSubject } from '../support/subjects.js';

/** Replaces every text with one that has no Latin letters. */
async function translate(element: Playtag): Promise<void> {
  const { defaultMessages } = element.constructor as unknown as { defaultMessages: object };
  element.messages = Object.fromEntries(Object.keys(defaultMessages).map((key) => [key, '語']));
  await frames(1);
}

/** Words that are shown or spoken. A page to print holds data such as the seed, so it is left out. */
function wordsIn(element: Playtag): string[] {
  const texts = findAll(element, ':not(style, .sheet *, .date)').flatMap((each) => [
    ...[...each.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    each.ariaLabel,
    each.getAttribute('title'),
  ]);
  return texts.join(' ').match(/[a-z]{2,}/gi) ?? [];
}

for (const subject of GAMES) {
  describe(`the messages of <${subject.tag}>`, () => {
    it('replace every text in play, spoken ones too', async () => {
      const game = await mountSubject(subject);
      await translate(game);
      game.focus();
      const steps = [
        () => press(subject.key),
        () => press('ArrowLeft', 'ArrowUp'),
        () => press('h', '2', 'Enter'),
        () => subject.move(game),
        () => game.pause(),
        () => game.resume(),
        () => game.setAttribute('controls', 'few'),
        () => subject.finish(game),
      ];
      for (const step of steps) {
        await step();
        await frames(1);
        expect(wordsIn(game), String(step)).to.eql([]);
      }
      expect(game.state.status).to.equal('ended');
      expect(spokenBy(game)).to.include('語');
    });

    it('replace every text in its dialogs', async () => {
      const game = await mountSubject(subject);
      await translate(game);
      // With progress to lose, New game has a dialog too.
      for (let count = 0; count < 3; count++) subject.move(game);
      const openMenu = () => clickOn(find(game, '.bar button:last-child')!);
      await openMenu();
      const { length } = findAll(game, '.menu button');
      expect([length > 0, wordsIn(game)]).to.eql([true, []]);
      for (let item = 0; item < length; item++) {
        const menuItem = findAll(game, '.menu button')[item]!;
        await clickOn(menuItem);
        // An item's sheet may have to load first. A question lies over the menu.
        await until(() => !findAll(game, 'dialog[open]').at(-1)!.contains(menuItem));
        expect(wordsIn(game), `item ${item}`).to.eql([]);
        for (let left = findAll(game, 'dialog').length; left > 0; left--) await press('Escape');
        await until(() => !find(game, 'dialog'));
        await openMenu();
      }
    });

    it('fill in placeholders, may be functions, and reach errors', async () => {
      const errors = listen('game-error');
      const messages = {
        'bad-attribute': '{name}: {allowed}?',
        more: () => 'Mehr',
        pause: undefined,
      };
      const game = await mount(subject.tag, 'controls="few"', { messages });
      expect(errors[0]!.detail).to.eql({ code: 'bad-attribute', message: 'controls: all, none?' });
      expect(game.state.error).to.eql(errors[0]!.detail);
      expect(findAll(game, '.bar button').map(({ ariaLabel }) => ariaLabel)).to.eql([
        subject.tag === 'color-by-number' ? 'Pictures' : 'Pause',
        'Mehr',
      ]);
    });
  });
}

it('messages replace every text of the import dialog', async () => {
  const game = await mount('color-by-number');
  await translate(game);
  drop(game, await photoFile());
  await until(() => find(game, '.draft canvas'));
  expect(wordsIn(game)).to.eql([]);
});

it('messages replace every text of <score-board>', async () => {
  const board = await mount('score-board', 'limit="1"');
  await translate(board);
  expect(wordsIn(board)).to.eql([]);
  board.add(resultOf({ game: 'disks', label: '語', assisted: true }));
  for (const score of [9, 3, 5, 4, NaN]) board.add(resultOf({ score, label: '語' }));
  await frames(1);
  await clickOn(find(board, '.actions button')!);
  expect(find(board, 'dialog[open]')).to.exist;
  expect(wordsIn(board)).to.eql([]);
});
