import type { Change } from '../../../element/change.js';
import type { Instructions, KeyInput } from '../../../element/game-view.js';
import { questionsTitle } from '../../../pictures/questions/title.js';
import type { Fact } from '../../../ui/controls.js';
import type { Brush } from '../brush.js';
import type { ColorContext } from '../context.js';
import type { ColorMove } from '../rules/rules.js';
import type { Screen } from '../screen.js';
import { Answering } from './answering.js';
import { renderCard } from './card.js';
import { describeQuestion, describeVerdict } from './speech.js';

export { questionStyles as styles } from './styles.js';

const STEP_BY_KEY: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 };

/** One question at a time, with a field for its answer. */
export class QuestionScreen implements Screen {
  readonly input: KeyInput = { press: (event) => this.#press(event) };
  readonly #context: ColorContext;
  readonly #answering: Answering;

  constructor(context: ColorContext, brush: Brush) {
    this.#context = context;
    this.#answering = new Answering(context, brush);
  }

  onChange(change: Change<ColorMove>): void {
    this.#answering.onChange(change);
  }

  describePosition(): string {
    return describeQuestion(this.#context, this.#answering);
  }

  describeChange(change: Change<ColorMove>): string | undefined {
    if (change.type !== 'move') return undefined;
    return `${describeVerdict(this.#context, this.#answering)} ${this.describePosition()}`;
  }

  subtitle(): string {
    const { game, text } = this.#context;
    return questionsTitle(game.session.puzzle.questions!, text);
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { isAnswered } = this.#answering.quiz;
    const values = { count: isAnswered.filter(Boolean).length, total: isAnswered.length };
    return [{ label: text('done'), value: text('answered', values) }];
  }

  instructions(): Instructions {
    const { text } = this.#context;
    return {
      helpText: text('questionsHelp'),
      helpKeys: text('questionsKeys'),
      boardHint: text('questionsHint'),
    };
  }

  entry() {
    return renderCard(this.#context, this.#answering);
  }

  isRewarded = (change: Change<ColorMove>) => change.type === 'move' && !change.isMistake;
  starRule = () => this.#context.text('questionsStars');
  puzzleHint = () => this.#context.text('answerToFill');
  tools = () => [];
  choices = () => [];

  #press({ key }: KeyboardEvent): boolean {
    const step = STEP_BY_KEY[key];
    if (step) this.#answering.skip(step);
    // What is typed while a button has the focus lands in the field.
    else if (key.length === 1 || key === 'Backspace') this.#context.board.focus();
    return step !== undefined;
  }
}
