import { expect } from 'chai';
import { frames, setPixelRatio, until, VIEWPORT } from '../support/browser.js';
import { click } from '../support/input.js';
import { addToPage, canvasOf, find, findAll, isBlank, lengthenPage } from '../support/page.js';
import { lookOf, mount, type Playtag } from '../support/page.js';
import { clientPoint, GAMES, mountSubject, stocked } from '../support/subjects.js';

/** It keeps the page's font family, which is the one thing that a tag is meant to follow. */
const HEAVY_HANDED_CSS = `
  * { box-sizing: content-box; color: red !important; font: italic 60px/0 Nunito !important;
      letter-spacing: 1em; text-transform: uppercase; text-align: right; text-indent: 5em;
      white-space: pre; word-break: break-all; transition: none !important; cursor: wait }
  html { font-size: 62.5% !important }
  canvas, button, table, svg, dialog, p, .frame { display: none !important }`;

async function expectSharp(element: Playtag): Promise<void> {
  const canvas = canvasOf(element);
  await until(() => Math.abs(canvas.width - canvas.clientWidth * devicePixelRatio) <= 3);
  await frames();
  expect(canvas.height).to.be.closeTo(canvas.clientHeight * devicePixelRatio, 3);
  expect(isBlank(element)).to.be.false;
}

const boxesOf = (element: Playtag) =>
  findAll(element, 'button, canvas, td, dd').map((each) => [each.offsetWidth, each.offsetHeight]);

for (const subject of GAMES) {
  describe(`<${subject.tag}> in a page's layout`, () => {
    it('has a sensible size as a bare tag', async () => {
      const { offsetWidth, offsetHeight } = await mount(subject.tag);
      expect(offsetWidth).to.equal(640);
      expect(offsetHeight).to.be.within(120, VIEWPORT.height);
    });

    it('has a size in a box that shrinks to fit it', async () => {
      const element = await mountSubject(subject);
      element.parentElement!.style.cssText = 'display: flex';
      await frames(6);
      expect(element.offsetWidth).to.be.within(240, VIEWPORT.width);
      await expectSharp(element);
    });

    for (const height of ['auto', '560px']) {
      it(`follows its container from 240 px up, at a height of ${height}`, async () => {
        const element = await mountSubject(subject, `style="height: ${height}"`);
        for (const width of [240, 360, 980, 500]) {
          element.parentElement!.style.width = `${width}px`;
          await frames(4);
          const frame = find(element, '.frame')!;
          expect(frame.offsetWidth).to.equal(width);
          expect(frame.offsetHeight).to.equal(height === 'auto' ? element.offsetHeight : 560);
          expect(frame.scrollWidth, `overflow at ${width}`).to.be.at.most(frame.clientWidth);
          expect(canvasOf(element).clientHeight).to.be.above(100);
          await expectSharp(element);
        }
      });
    }

    for (const style of ['display: none', 'width: 0; height: 0; overflow: hidden']) {
      it(`shows itself after starting under ${style}`, async () => {
        const { tag, fixed } = subject;
        const element = await stocked(await mount(tag, `${fixed} style="${style}"`));
        element.removeAttribute('style');
        await expectSharp(element);
        expect(subject.move(element)).to.be.true;
      });
    }

    it('survives being moved', async () => {
      const element = await mountSubject(subject);
      const look = await lookOf(element);
      const home = element.parentElement!;
      const shelter = addToPage('<div style="width: 400px"></div>').firstElementChild!;
      shelter.attachShadow({ mode: 'open' }).append(element);
      await expectSharp(element);
      home.append(element);
      await frames();
      expect(await lookOf(element)).to.equal(look);
      expect(subject.move(element)).to.be.true;
      expect(await lookOf(element)).not.to.equal(look);
    });

    it('stays sharp when the pixel ratio changes', async () => {
      const element = await mountSubject(subject);
      for (const ratio of [2, 1.25]) {
        await setPixelRatio(ratio);
        await expectSharp(element);
      }
    });

    it('looks the same under heavy-handed CSS', async () => {
      const element = await mountSubject(subject);
      const [look, boxes] = [await lookOf(element), boxesOf(element)];
      addToPage(`<style>${HEAVY_HANDED_CSS}</style>`);
      expect(await lookOf(element)).to.equal(look);
      expect(boxesOf(element)).to.eql(boxes);
      expect(getComputedStyle(find(element, 'button')!).color).not.to.equal('rgb(255, 0, 0)');
    });
  });
}

const UPHEAVALS: Record<string, (box: HTMLElement) => void> = {
  'a scroll'(box) {
    box.style.marginTop = '150px';
    scrollTo(0, 130);
  },
  'a layout shift': (box) => (box.style.padding = '70px 0 0 110px'),
  'a CSS scale': (box) => (box.style.scale = '0.7 0.8'),
  'a CSS zoom': (box) => (box.style.zoom = '1.25'),
  'a turn to right-to-left': (box) => (box.dir = 'rtl'),
};

for (const subject of GAMES) {
  describe(`a click on <${subject.tag}>`, () => {
    for (const [name, upset] of Object.entries(UPHEAVALS)) {
      it(`lands right after ${name}`, async () => {
        const game = await mountSubject(subject);
        lengthenPage();
        const target = subject.target(game);
        // Worked out from the canvas's own box, so that the element does not mark its own work.
        const before = canvasOf(game).getBoundingClientRect();
        const { x, y } = clientPoint(game, target);
        upset(game.parentElement!);
        await frames();
        const after = canvasOf(game).getBoundingClientRect();
        const at = {
          x: after.left + ((x - before.left) * after.width) / before.width,
          y: after.top + ((y - before.top) * after.height) / before.height,
        };
        await click(at);
        expect(subject.isHit(game, target)).to.be.true;
        expect(clientPoint(game, target).x).to.be.closeTo(at.x, 2);
        expect(clientPoint(game, target).y).to.be.closeTo(at.y, 2);
      });
    }
  });
}

for (const { tag } of GAMES) {
  it(`<${tag}> is on a printed page though it was never scrolled to`, async () => {
    const game = await mount(tag, 'style="margin-top: 300vh"');
    await frames();
    expect(isBlank(game)).to.be.true;
    dispatchEvent(new Event('beforeprint'));
    expect(isBlank(game)).to.be.false;
    expect(getComputedStyle(find(game, '.frame')!).breakInside).to.equal('avoid');
  });
}

it('keeps a link at the start of the bar clear of the title', async () => {
  const maze = await mount('maze-game');
  maze.innerHTML = '<a slot="start" href="/games">Back</a>';
  const { right } = maze.firstElementChild!.getBoundingClientRect();
  expect(find(maze, '.name bdi')!.getBoundingClientRect().left).to.be.at.least(right + 8);
});
