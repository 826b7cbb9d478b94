import { expect } from 'chai';
import { afterTest, devtools, frames, replace, spyOn, until } from '../support/browser.js';
import { focusedPicture } from '../support/color.js';
import { focusedDisks } from '../support/disk.js';
import { press } from '../support/input.js';
import {
  addToPage,
  canvasOf,
  choose,
  factsOf,
  find,
  isBlank,
  lengthenPage,
  listen,
  lookOf,
  mount,
  settled,
} from '../support/page.js';
import { drop, spriteFile } from '../support/samples.js';
import { ELEMENTS, GAMES, mountSubject, stocked } from '../support/subjects.js';

for (const subject of ELEMENTS) {
  const { tag } = subject;
  describe(`${tag} on a careless page`, () => {
    it('shows what follows a self-closed tag', async () => {
      const box = addToPage(`<${tag} /><p>Homework</p>`);
      await settled(box.querySelector(tag)!);
      expect(box.querySelector('p')!.offsetHeight).to.be.above(0);
    });

    it('reads values in curly quotes', async () => {
      const errors = listen('game-error');
      const values = Object.entries(subject.options).map(([name, value]) =>
        name === 'seed' ? `seed=${value}` : `${name}=”${value}″`,
      );
      expect(subject.hasOptions(await stocked(await mount(tag, values.join(' '))))).to.be.true;
      expect(errors).to.be.empty;
    });

    it('takes the 0 with which Vue unsets a number', async () => {
      const errors = listen('game-error');
      const element = await mount(tag);
      const name = {
        'maze-game': 'size',
        'disk-game': 'timeLimit',
        'color-by-number': 'colors',
        'score-board': 'limit',
      }[tag];
      for (const value of [8, 0]) await settled(Object.assign(element, { [name]: value }));
      expect(errors).to.be.empty;
    });
  });
}

for (const subject of GAMES) {
  it(`${subject.tag} is sharp under a CSS scale`, async () => {
    const element = await mountSubject(subject);
    const { width } = canvasOf(element);
    Object.assign(element.style, { transition: 'scale 1ms', transformOrigin: '0 0', scale: '2' });
    await until(() => Math.abs(canvasOf(element).width - 2 * width) <= 1);
  });

  it(`${subject.tag} keeps its own keys, and only those, from the page`, async () => {
    const game = await mountSubject(subject);
    lengthenPage();
    const heard = listen('keydown', 'keyup') as Event[] as KeyboardEvent[];
    game.focus();
    await press(subject.key, 'Space', 'F9');
    expect(heard.map(({ key }) => key)).to.eql(['F9', 'F9']);
    expect(scrollY).to.equal(0);
  });

  it(`${subject.tag} draws without context.reset()`, async () => {
    replace(CanvasRenderingContext2D.prototype, 'reset', undefined);
    expect(isBlank(await mountSubject(subject))).to.be.false;
  });
}

it('the score goes on after a translation has replaced its text node', async () => {
  const game = await focusedDisks();
  const figure = find(game, '.facts bdi')!;
  const text = [...figure.childNodes].find((node) => node instanceof Text && node.data)!;
  text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'null' }));
  game.place(100, 100);
  await frames();
  expect(factsOf(game, 'status').Disk).to.equal('1');
});

it('a board is sharp under pinch zoom', async () => {
  const canvas = canvasOf(await focusedDisks());
  const { width } = canvas;
  afterTest(() => devtools('Emulation.setPageScaleFactor', { pageScaleFactor: 1 }));
  await devtools('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await until(() => Math.abs(canvas.width - 2 * width) <= 1);
});

for (const [tag, attributes] of [
  ['maze-game', 'size="70"'],
  ['color-by-number', 'picture="tulip"'],
] as const) {
  it(`${tag} draws its cached parts again after a GPU reset`, async () => {
    const drawn = spyOn(CanvasRenderingContext2D.prototype, 'drawImage');
    const game = await mount(tag, attributes);
    game.focus();
    await press('*');
    // A large board is drawn over several frames.
    await frames(20);
    const look = await lookOf(game);
    expect(drawn).not.to.be.empty;
    for (const [image] of drawn as [HTMLCanvasElement][]) image.getContext('2d')!.reset();
    canvasOf(game).dispatchEvent(new Event('contextrestored'));
    await frames(20);
    expect(await lookOf(game)).to.equal(look);
  });
}

it('an image that is read back as noise makes no puzzle', async () => {
  const game = await focusedPicture();
  const file = await spriteFile();
  replace(
    CanvasRenderingContext2D.prototype,
    'getImageData',
    (...[, , width, height]: number[]) => {
      const noise = new ImageData(width!, height!);
      noise.data.set(noise.data.map((_, index) => index * 151));
      return noise;
    },
  );
  drop(game, file);
  await until(() => game.shadowRoot!.textContent!.includes('scrambles images'));
});

it('the file input is on the page while its picker is open', async () => {
  let input: HTMLInputElement | undefined;
  replace(HTMLInputElement.prototype, 'click', function (this: HTMLInputElement) {
    input = document.querySelector('input') === this ? this : undefined;
  });
  await choose(await focusedPicture(), 'Pictures', 'Add a photo');
  expect(input?.isConnected).to.be.true;
  input!.dispatchEvent(new Event('cancel'));
  expect(input!.isConnected).to.be.false;
});
