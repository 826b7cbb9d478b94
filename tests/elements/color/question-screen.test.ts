import { expect } from 'chai';
import type { ColorByNumber } from '../../../src/entries/index.js';
import { frames, until } from '../support/browser.js';
import { cellPoint, focusedPicture, SAMPLE } from '../support/color.js';
import { clickOn, enter, middleOf, press, tap } from '../support/input.js';
import {
  choose,
  controlNamed,
  factsOf,
  find,
  findAll,
  mount,
  spokenBy,
  textOf,
} from '../support/page.js';

const listOf = (...lines: string[]) =>
  lines.map((line) => line.split(' = ')).map(([question, answer]) => ({ question, answer }));
const SUMS = listOf('6 × 7 = 42', '3 × 3 = 9', '5 × 2 = 10');
const WORDS = listOf('Capital of India = New Delhi', 'c_t = cat');

async function asking(questions: object[], attributes = ''): Promise<ColorByNumber> {
  const game = await mount('color-by-number', attributes, { picture: SAMPLE, questions });
  game.focus();
  return game;
}

const fieldOf = (game: Element) => find<HTMLInputElement>(game, '.question input')!;
const askedIn = (game: Element) => textOf(find(game, '.asked'));
const answeredIn = (game: ColorByNumber) => game.state.questions.map((each) => each.isAnswered);

describe('questions on screen', () => {
  it('are played by keys alone, and each step is spoken', async () => {
    const game = await asking(SUMS);
    expect(find(game, '.question')!.ariaLabel).to.equal('Question 1 of 3: 6 × 7');
    await press('4', '1', 'Backspace', '2', 'Enter');
    expect(spokenBy(game)).to.equal('“42” is right! Question 2 of 3: 3 × 3');
    expect(factsOf(game, 'status')).to.eql({ Done: '1/3' });
    await press('8', 'Enter');
    expect(spokenBy(game)).to.equal('Not right. Try again. Question 2 of 3: 3 × 3');
    expect(textOf(find(game, '.verdict'))).to.equal('Not right. Try again.');
    await press('9', 'Enter', '1', '0', 'Enter');
    await until(() => find(game, '.ending'));
    expect(factsOf(game, 'ending')).to.include({ Questions: '3', 'Wrong answers': '1' });
    expect(game.shadowRoot!.activeElement).to.equal(find(game, 'canvas'));
  });

  it('count neither an empty field nor the same wrong answer again', async () => {
    const game = await asking(SUMS);
    await press('Enter');
    expect(textOf(find(game, '.refusal'))).to.equal('Type an answer first.');
    await press('7', 'Enter', 'Enter');
    expect(textOf(find(game, '.refusal'))).to.equal('You have just tried that answer.');
    expect(game.save().log).to.have.length(1);
  });

  it('have a number pad, which calls up no keyboard and leaves the focus in the field', async () => {
    const game = await asking(SUMS);
    const tapOn = (name: string) => tap(middleOf(controlNamed(game, name)!));
    for (const name of ['4', '4']) await tapOn(name);
    expect(fieldOf(game)).to.include({ value: '44', inputMode: 'none' });
    for (const name of ['Check', '4', '7', 'Erase', '2', 'Check']) await tapOn(name);
    expect(answeredIn(game)).to.eql([true, false, false]);
    expect(game.shadowRoot!.activeElement).to.equal(fieldOf(game));
  });

  it('take words in a field that corrects nothing, and spell out a word with gaps', async () => {
    const game = await asking(WORDS);
    expect(find(game, '.digits')).to.be.null;
    expect(fieldOf(game)).to.include({ spellcheck: false, autocomplete: 'off', inputMode: 'text' });
    await clickOn(fieldOf(game));
    await press(...[...'new delhi'].map((key) => (key === ' ' ? 'Space' : key)));
    await choose(game, 'Check');
    expect(spokenBy(game)).to.equal('“New Delhi” is right! Question 2 of 2: c, blank, t');
  });

  it('can be skipped, and come back', async () => {
    const game = await asking(SUMS);
    await press('4');
    await choose(game, 'Skip');
    expect([askedIn(game), fieldOf(game).value]).to.eql(['3 × 3 =', '']);
    await press('9', 'Enter', 'ArrowUp');
    expect(spokenBy(game)).to.equal('Question 1 of 3: 6 × 7');
    await press('ArrowDown', '1', '0', 'Enter', 'ArrowDown');
    expect(askedIn(game)).to.equal('6 × 7 =');
    expect(textOf(find(game, '.refusal'))).to.equal('This is the last question.');
  });

  it('say why a tap on the picture fills nothing', async () => {
    const game = await asking(SUMS);
    await tap(cellPoint(game, 0, 0));
    expect(textOf(find(game, '.refusal'))).to.include('Each right answer colors');
    await press('4', '2', 'Enter');
    expect(answeredIn(game)).to.eql([true, false, false]);
  });

  it('go on to the next picture', async () => {
    const game = await mount('color-by-number');
    await game.open({ picture: 'tulip', questions: SUMS });
    for (const [index, { answer }] of SUMS.entries()) game.answer(index, answer!);
    await choose(game, 'Next picture');
    await until(() => game.state.status === 'ready');
    expect(game.state.options.picture).not.to.equal('tulip');
    expect(askedIn(game)).to.equal('6 × 7 =');
  });

  it('are hidden by a pause, and take keys again after it', async () => {
    const game = await asking(SUMS);
    await press('5', 'Enter', 'Escape');
    expect(getComputedStyle(find(game, '.asked')!).visibility).to.equal('hidden');
    await press('Enter', 'Backspace', 'Backspace', '4', '2', 'Enter');
    expect(answeredIn(game)).to.eql([true, false, false]);
  });

  it('keep their field without controls', async () => {
    const game = await asking(SUMS, 'controls="none"');
    expect([find(game, '.digits'), fieldOf(game).inputMode]).to.eql([null, 'numeric']);
    await press('4', '2', 'Enter');
    expect(answeredIn(game)).to.eql([true, false, false]);
  });

  it('ask for the whole word where it is shown with gaps', async () => {
    const game = await asking(listOf('c_t (a) = cat', 'c_t lacks = a'));
    expect(fieldOf(game).placeholder).to.equal('The whole word');
    await choose(game, 'Skip');
    expect([askedIn(game), fieldOf(game).placeholder]).to.eql(['c_t lacks', '']);
  });

  it('keep a sum in order on a page that runs from right to left', async () => {
    const game = await asking(SUMS, 'dir="rtl"');
    const across = ['.asked', '.question input'].map((each) => middleOf(find(game, each)!).x);
    expect(across[0]).to.be.below(across[1]!);
    expect(getComputedStyle(find(game, '.asked')!).direction).to.equal('ltr');
  });
});

describe('the form for questions', () => {
  const openForm = (game: Element) => choose(game, 'More', 'Mode and labels', 'Color by answering');

  async function chooseKind(game: Element, kind: string): Promise<void> {
    const menu = await until(() => find<HTMLSelectElement>(game, 'dialog select'));
    menu.value = kind;
    menu.dispatchEvent(new Event('change'));
    await frames(1);
  }

  it('starts chosen tables, and None leads back to the coloring', async () => {
    const game = await focusedPicture();
    game.fill(0);
    await openForm(game);
    await chooseKind(game, 'times');
    expect(controlNamed(game, 'Start coloring')!.ariaDisabled).to.equal('true');
    await choose(game, '7', '6', 'Start coloring');
    await until(() => game.state.options.questions === 'times:6,7');
    expect(game.shadowRoot!.activeElement).to.equal(fieldOf(game));

    await choose(game, 'More', 'Questions');
    await chooseKind(game, 'none');
    await choose(game, 'Start coloring');
    await until(() => game.state.status !== 'loading');
    expect([game.state.questions, game.state.remaining]).to.eql([[], 10]);
  });

  it('names the bad line of a list, and keeps the list when the sheet is closed', async () => {
    const game = await focusedPicture();
    const typed = 'dog = perro\ncat\nbird = pájaro';
    await openForm(game);
    await chooseKind(game, 'own');
    const description = () => find(game, 'textarea')!.getAttribute('aria-description');
    await enter(controlNamed(game, 'Type or paste')!, ' ');
    expect(description()).to.include('question = answer');
    await enter(controlNamed(game, 'Type or paste')!, typed);
    expect(description()).to.be.null;
    expect(findAll(game, 'dialog .problem').map(textOf).join()).to.include('Line 2');
    await choose(game, 'Close');

    await openForm(game);
    await chooseKind(game, 'own');
    expect(find<HTMLTextAreaElement>(game, 'textarea')!.value).to.equal(typed);
    await enter(controlNamed(game, 'Type or paste')!, typed.replace('cat', 'cat = gato'));
    await choose(game, 'Start coloring');
    await until(() => game.state.questions.length === 3);
  });

  it('is not offered where the page has chosen the questions', async () => {
    const game = await asking(SUMS);
    await choose(game, 'More');
    await until(() => controlNamed(game, 'How to play'));
    expect(controlNamed(game, 'Questions')).to.be.undefined;
  });
});
