import { expect } from 'chai';
import { until } from '../support/browser.js';
import { clickOn, enter, middleOf, press } from '../support/input.js';
import { choose, controlNamed, find, findAll, mount, textOf } from '../support/page.js';
import { pictureOf } from '../support/samples.js';

async function openPicker(game) {
  await choose(game, 'Pictures');
  await until(() => find(game, '.card canvas'));
  return game;
}

const newPicker = async (attributes = '') => openPicker(await mount('color-by-number', attributes));
const focusIn = (game) => game.shadowRoot.activeElement;
const cardsOnTop = (game) => findAll(game, 'dialog + dialog .card');
const freshCard = (game, pattern, index = 0) =>
  findAll(game, `[data-shelf=${pattern}] .card`)[index];

async function pick(game, card) {
  const before = game.state.options.seed;
  await clickOn(card);
  await until(() => game.state.options.seed !== before);
  await game.whenReady();
  return game.state.options;
}

describe('the picker', () => {
  it('draws a card only when it comes near the view', async () => {
    const game = await newPicker();
    const last = findAll(game, '.card').at(-1);
    await until(() => findAll(game, '.card canvas').length >= 12);
    expect(last.querySelector('canvas')).to.be.null;
    last.scrollIntoView();
    await until(() => last.querySelector('canvas'));
  });

  it('has more of a family without end, and comes back to a picture that was only looked at', async () => {
    const game = await newPicker();
    await choose(game, 'More like this');
    await clickOn(await until(() => find(game, '.sizes label')));
    await until(() => {
      cardsOnTop(game).at(-1)?.scrollIntoView();
      return cardsOnTop(game).length > 60;
    });
    const options = await pick(game, cardsOnTop(game)[55]);
    expect(options).to.include({ pattern: 'mandala', size: 'small' });

    await openPicker(game);
    await until(() => cardsOnTop(game).indexOf(focusIn(game)) === 55);
    expect(textOf(find(game, '[part=status]'))).to.contain(focusIn(game).ariaLabel);
    expect(focusIn(game).getAttribute('aria-current')).to.equal('true');
  });

  it('moves a fresh picture to Under way once it is begun', async () => {
    const game = await newPicker();
    await pick(game, freshCard(game, 'quilt'));
    game.fill(game.findCell());
    await openPicker(game);
    await until(() => /^Under way Quilt.* 15 min left/.test(textOf(find(game, 'section'))));
    expect(findAll(game, '.card[aria-current=true]')).to.eql([find(game, '.played .card')]);
  });

  it('reckons the time that is left from the cells that are left', async () => {
    const game = await mount('color-by-number', '', { picture: pictureOf('1'.repeat(100)) });
    game.fill(0);
    await openPicker(game);
    await until(() => / left/.test(textOf(find(game, '.played .card'))));
    expect(textOf(find(game, '.played .card .note'))).to.equal('2 min left');
  });

  it('says what a search has found, and leads back when that is nothing', async () => {
    const game = await newPicker();
    const says = (words) => until(() => textOf(find(game, '.picker [role=status]')) === words);
    await enter(find(game, '.finder label'), 'TÚLIP');
    await says('Pictures found: 1');
    await until(() => findAll(game, '.card').length === 1 && controlNamed(game, 'Tulip'));
    await enter(find(game, '.finder label'), 'quilt');
    await says('Always new: Quilt');
    await enter(find(game, '.finder label'), 'zzz');
    await says('No picture matches.');
    await choose(game, 'Show all pictures');
    await until(() => controlNamed(game, 'Fox'));
    expect(find(game, '.finder input').value).to.equal('');
  });

  it('makes the fresh pictures as large as the chosen time allows', async () => {
    const game = await newPicker();
    find(game, '.finder select').focus();
    await press('End');
    await until(() => !controlNamed(game, 'Tulip'));
    expect(await pick(game, freshCard(game, 'quilt'))).to.include({ size: 'large' });
  });

  it('says when the chosen time hides a match, and keeps the search', async () => {
    const game = await newPicker();
    await enter(find(game, '.finder label'), 'tulip');
    find(game, '.finder select').focus();
    await press('End');
    await until(() => textOf(find(game, '.empty p')) === 'Only pictures of other lengths match.');
    await clickOn(find(game, '.empty button'));
    await until(() => findAll(game, '.card').length === 1 && controlNamed(game, 'Tulip'));
  });

  it('takes a press on the card itself, whose contents may change before the release', async () => {
    const game = await newPicker();
    const card = freshCard(game, 'mandala');
    const { x, y } = middleOf(card);
    expect(game.shadowRoot.elementFromPoint(x, y) === card).to.be.true;
  });

  it('leads straight to the first album', async () => {
    const game = await newPicker();
    await choose(game, 'Albums');
    expect(focusIn(game)).to.equal(find(game, '.album .card'));
  });

  for (const [direction, forward] of [
    ['ltr', 'ArrowRight'],
    ['rtl', 'ArrowLeft'],
  ]) {
    it(`has one tab stop a shelf, and arrows within and between them (${direction})`, async () => {
      const game = await newPicker(`dir="${direction}"`);
      expect(findAll(game, '.card[tabindex="0"]').length).to.equal(findAll(game, 'section').length);
      freshCard(game, 'mandala').focus();
      await press(forward, 'ArrowDown');
      expect(focusIn(game) === freshCard(game, 'quilt', 1)).to.be.true;
      await press('Tab', 'Tab');
      expect(focusIn(game) === freshCard(game, 'landscape')).to.be.true;
    });
  }
});
