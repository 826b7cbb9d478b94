import { expect } from 'chai';
import { frames, spyOn, until } from '../support/browser.js';
import { click, middleOf, press, swipe, wheel } from '../support/input.js';
import { addToPage, canvasOf, find, lengthenPage, listen } from '../support/page.js';
import { clientPoint, ELEMENTS, GAMES, mountSubject } from '../support/subjects.js';

const addField = () => addToPage('<input>').querySelector('input')!;

for (const subject of ELEMENTS) {
  describe(`<${subject.tag}> as a guest`, () => {
    it('takes no focus when it loads or changes', async () => {
      const field = addField();
      field.focus();
      const element = await mountSubject(subject);
      subject.move(element);
      for (const option of Object.entries(subject.options)) element.setAttribute(...option);
      await frames();
      expect(document.activeElement).to.equal(field);
    });

    it('lets Tab in and out again', async () => {
      const before = addField();
      const element = await mountSubject(subject);
      const after = addField();
      before.focus();
      await press('Tab');
      expect(document.activeElement).to.equal(element);
      for (let tabs = 0; tabs < 40 && document.activeElement === element; tabs++)
        await press('Tab');
      expect(document.activeElement).to.equal(after);
    });

    it('lets the wheel scroll the page until it has focus', async () => {
      const element = await mountSubject(subject);
      lengthenPage();
      await wheel(middleOf(canvasOf(element) ?? element), 60);
      await until(() => scrollY === 60);
      expect(document.activeElement).to.equal(document.body);
    });

    it('logs, stores and fetches nothing', async () => {
      const calls = [
        ...['log', 'info', 'warn', 'error', 'debug'].map((name) => spyOn(console, name)),
        spyOn(Storage.prototype, 'setItem'),
        spyOn(indexedDB, 'open'),
        spyOn(window, 'fetch'),
      ];
      performance.clearResourceTimings();
      const element = await mountSubject(subject);
      subject.move(element);
      GAMES.find((game) => game === subject)?.finish(element as never);
      await frames();
      element.remove();
      expect(calls.flat()).to.be.empty;
      expect(document.cookie).to.equal('');
      const requests = performance.getEntriesByType('resource').map(({ name }) => name);
      expect(requests.filter((url) => !url.endsWith('favicon.ico'))).to.be.empty;
    });
  });
}

for (const subject of GAMES) {
  describe(`<${subject.tag}> and the keyboard`, () => {
    it('reacts only while it has focus', async () => {
      const games = [await mountSubject(subject), await mountSubject(subject)];
      const field = addField();
      const untouched = subject.keyed(games[0]!);
      field.focus();
      await press(subject.key, 's');
      expect(field.value).to.equal('s');
      expect(games.map(subject.keyed)).to.eql([untouched, untouched]);
      games[1]!.focus();
      await press(subject.key);
      expect(subject.keyed(games[0]!)).to.equal(untouched);
      expect(subject.keyed(games[1]!)).not.to.equal(untouched);
    });

    it('keeps its own keys from scrolling the page, and passes shortcuts on', async () => {
      const game = await mountSubject(subject);
      const untouched = subject.keyed(game);
      const events = listen('keydown') as Event[] as KeyboardEvent[];
      game.focus();
      await press(...['Control', 'Alt', 'Meta'].map((held) => `${held}+${subject.key}`), 'F9');
      expect(events.filter((event) => event.defaultPrevented)).to.be.empty;
      expect(subject.keyed(game)).to.equal(untouched);
      game.addEventListener('keydown', (event) => events.push(event), true);
      await press(subject.key);
      expect(events.at(-1)!.defaultPrevented).to.be.true;
    });

    it('has the keyboard on the board after a click on it or on a button', async () => {
      const game = await mountSubject(subject);
      await click(clientPoint(game, subject.target(game)));
      expect(game.shadowRoot!.activeElement).to.equal(canvasOf(game));
      game.blur();
      await click(middleOf(find(game, '.bar button')!));
      expect(game.shadowRoot!.activeElement).to.equal(canvasOf(game));
    });

    it('keeps the keyboard when the focused button goes away', async () => {
      const game = await mountSubject(subject);
      find(game, '.controls button')!.focus();
      subject.finish(game);
      await frames();
      expect(game.shadowRoot!.activeElement).to.equal(canvasOf(game));
    });

    it('holds the page still under a swipe once it has focus', async () => {
      const game = await mountSubject(subject);
      lengthenPage();
      game.focus();
      await swipe(middleOf(canvasOf(game)), 0, -80);
      await frames();
      expect(scrollY).to.equal(0);
    });
  });
}

// Last, because the page may still be coasting when the next test begins.
for (const subject of ELEMENTS) {
  it(`<${subject.tag}> lets a swipe scroll the page until it has focus`, async () => {
    const element = await mountSubject(subject);
    lengthenPage();
    const changes = listen('game-change');
    const ends = listen('scrollend');
    await swipe(middleOf(canvasOf(element) ?? element), 0, -80);
    await until(() => scrollY > 0 && ends.length > 0);
    expect(changes).to.be.empty;
    expect(document.activeElement).to.equal(document.body);
  });
}
