import type { Change } from '../../../element/change.js';
import { answerKey, type Question } from '../../../pictures/questions/question.js';
import { answer } from '../answer.js';
import type { Brush } from '../brush.js';
import type { ColorContext } from '../context.js';
import { choose } from '../intents.js';
import { isAnswer } from '../rules/quiz.js';
import type { ColorMove } from '../rules/rules.js';

/** What the player has typed for the question on show, and what they can do with it. */
export class Answering {
  typed = '';
  /** How the last answer went, until the player types or goes on. */
  verdict: { question: Question; isRight: boolean } | undefined;
  readonly #context: ColorContext;
  readonly #brush: Brush;

  constructor(context: ColorContext, brush: Brush) {
    this.#brush = brush;
    this.#context = context;
  }

  get quiz() {
    return this.#context.game.session.state.quiz!;
  }

  get index(): number {
    return this.#brush.question;
  }

  get isWrong(): boolean {
    return this.verdict?.isRight === false;
  }

  onChange(change: Change<ColorMove>): void {
    const isOther = change.type === 'view' && 'question' in change.changes;
    if (isOther || change.type === 'open') this.type('');
    if (change.type !== 'move' || !isAnswer(change.action)) return;
    const question = this.quiz.questions[change.action[0]]!;
    // A wrong answer stays, as it may be only one letter out.
    if (!change.isMistake) this.typed = '';
    this.verdict = { question, isRight: !change.isMistake };
  }

  type(text: string): void {
    this.typed = text;
    this.verdict = undefined;
    this.#context.board.host.requestUpdate();
  }

  /** Neither an empty field nor a second press on a wrong answer counts against the player. */
  check(): void {
    const { game, board } = this.#context;
    if (!answerKey(this.typed)) game.dispatch({ type: 'refuse', reason: 'typeFirst' });
    else if (this.isWrong) game.dispatch({ type: 'refuse', reason: 'changeFirst' });
    else answer(game, this.index, this.typed);
    // So that the next key begins another answer.
    if (this.isWrong) board.field?.select();
  }

  skip(step: 1 | -1): void {
    const { game } = this.#context;
    if (!game.takesMoves) return;
    const { isAnswered } = this.quiz;
    let question = this.index;
    do question = (question + step + isAnswered.length) % isAnswered.length;
    while (isAnswered[question]);
    if (question === this.index) game.dispatch({ type: 'refuse', reason: 'lastQuestion' });
    else choose(game, { question });
  }
}
