import { expect } from 'chai';
import { makeQuestions } from 'playtags/color';
import { focusedPicture } from '../support/color.js';
import { listen, mount, withNewKey } from '../support/page.js';

const CAPITALS = [
  { question: 'France', answer: 'Paris' },
  { question: 'Peru', answer: 'Lima' },
  { question: '6 × 7', answer: 42 },
];
const textsOf = (game) => game.state.questions.map(({ question }) => question);

async function change(game, properties) {
  await Object.assign(game, properties).whenReady();
  return game.state.options;
}

describe('the questions option', () => {
  it('takes a list, whose right answers alone fill the picture', async () => {
    const ends = listen('game-end');
    const game = await focusedPicture();
    await change(game, { questions: CAPITALS });
    expect(JSON.stringify([game.state, game.save()])).not.to.match(/paris/i);
    const refused = [game.fill(0), game.fillArea(0), game.answer(0, ' '), game.answer(3, 'a')];
    expect([refused, game.state.status]).to.eql([[false, false, false, false], 'ready']);

    expect([game.answer(0, 'Lima'), game.state.remaining]).to.eql([false, 11]);
    expect([game.answer(0, 'PARIS'), game.answer(2, '٤٢')]).to.eql([true, true]);
    expect(game.state.questions.map(({ isAnswered }) => isAnswered)).to.eql([true, false, true]);
    game.answer(1, 'lima');
    expect([...game.state.filled]).to.eql([...game.state.picture.cells]);
    expect(ends[0].detail).to.include({ outcome: 'solved', score: 2, bestScore: 3 });
  });

  it('asks what makeQuestions gives, and resumes with its wrong answers', async () => {
    const attributes = `picture="snowman" questions="Times:7,6" seed="a" ${withNewKey()}`;
    const first = await mount('color-by-number', attributes);
    const made = makeQuestions('times:6,7', { seed: 'a' });
    expect(textsOf(first)).to.eql(made.map(({ question }) => question));
    first.answer(0, 1000);
    first.answer(0, made[0].answer);
    const { log } = first.save();
    first.remove();
    const second = await mount('color-by-number', attributes);
    expect([second.save().log, second.state.questions[0].isAnswered]).to.eql([log, true]);
  });

  it('deals new questions for the same picture, unless there is a seed', async () => {
    const game = await mount('color-by-number', 'labels="sums-100"');
    await game.open({ picture: 'fox' });
    const before = textsOf(game);
    game.newGame();
    await game.whenReady();
    expect(game.state.options).to.include({ picture: 'fox', questions: 'add-subtract:100' });
    expect(textsOf(game)).not.to.eql(before);

    await change(game, { seed: 'a' });
    game.newGame();
    await game.whenReady();
    expect(game.state.options).to.include({ picture: 'fox', seed: 'a' });
  });

  it('keeps a generated picture in another version', async () => {
    const game = await mount('color-by-number', 'pattern="quilt" seed="a" questions="add:100"');
    const [{ cells }, before] = [game.state.picture, textsOf(game)];
    expect(await change(game, { version: 2 })).to.include({ seed: 'a', version: '2' });
    expect(game.state.picture.cells).to.eql(cells);
    expect(textsOf(game)).not.to.eql(before);
  });

  it('leaves the plain coloring of its picture as it was', async () => {
    const game = await mount('color-by-number', `picture="fox" ${withNewKey()}`);
    game.fill(game.findCell());
    const { id } = game.save();
    await change(game, { questions: 'add:20' });
    game.answer(0, 1000);
    await change(game, { questions: undefined });
    expect([game.save().id, game.state.questions]).to.eql([id, []]);
  });

  it('reports a bad value, and keeps the game', async () => {
    const game = await mount('color-by-number', 'questions="add:20"');
    const [errors, { options }] = [listen('game-error'), game.state];
    expect(await change(game, { questions: 'times:13' })).to.eql(options);
    expect(errors[0].detail.code).to.equal('question-tables');
  });
});
