// A save or a sheet's code holds only the seed, so what a seed gives must never change.
import { seededRandom, shuffled, type Random } from '../../core/random.js';
import { parseQuestions, usesTables, type Preset } from './option.js';
import { checkCount, groupByAnswer, QUESTION_COUNT, type Question } from './question.js';

/** One operation or one table. Its facts go from easy to hard, each in all the ways to ask it. */
interface Topic {
  size: number;
  factAt(index: number): Question[];
}

/** How many facts are looked at in search of an answer that has not come yet. */
const MOST_CANDIDATES = 4;
const TRIAL_SEEDS = [...'abcdefgh'];

const ask = (a: number, sign: string, b: number, answer: number): Question => ({
  question: `${a} ${sign} ${b}`,
  answer: String(answer),
});

/** The ways to split each whole up to `upTo` in two: 1 + 1, then 1 + 2 and 2 + 1, and so on. */
function splits(upTo: number, sign: '+' | '−'): Topic {
  const countUpTo = (whole: number) => (whole * (whole - 1)) / 2;
  return {
    size: countUpTo(upTo),
    factAt(index) {
      const whole = Math.floor((3 + Math.sqrt(1 + 8 * index)) / 2);
      const part = index - countUpTo(whole - 1) + 1;
      const rest = whole - part;
      return [sign === '+' ? ask(part, sign, rest, whole) : ask(whole, sign, part, rest)];
    },
  };
}

function topicsOf({ kind, upTo, tables }: Preset): Topic[] {
  if (!usesTables(kind)) {
    const [adding, subtracting] = [splits(upTo, '+'), splits(upTo, '−')];
    return kind === 'add-subtract'
      ? [adding, subtracting]
      : [kind === 'add' ? adding : subtracting];
  }
  return tables.map((table) => ({
    size: upTo,
    factAt(index) {
      const [factor, product] = [index + 1, (index + 1) * table];
      if (kind === 'divide') return [ask(product, '÷', table, factor)];
      return [ask(table, '×', factor, product), ask(factor, '×', table, product)];
    },
  }));
}

/** Cuts `size` things into stretches as equal as can be. */
export function evenStretches(size: number, count: number): [from: number, to: number][] {
  const edge = (index: number) => Math.floor((index * size) / count);
  return Array.from({ length: count }, (_, index) => [edge(index), edge(index + 1)]);
}

/** Takes one fact from each stretch of each topic, so that every seed is about as hard. */
function drawQuestions(preset: Preset, random: Random): Question[] {
  const drawn: Question[] = [];
  const staleness = ({ question, answer }: Question) =>
    drawn.filter((each) => each.question === question).length * preset.count +
    drawn.filter((each) => each.answer === answer).length;

  function drawFrom(topic: Topic, from: number, to: number): void {
    const start = random(to - from);
    const candidates = Array.from({ length: Math.min(to - from, MOST_CANDIDATES) }, (_, step) =>
      shuffled(topic.factAt(from + ((start + step) % (to - from))), random),
    ).flat();
    drawn.push(
      candidates.reduce((best, each) => (staleness(each) < staleness(best) ? each : best)),
    );
  }

  const topics = shuffled(topicsOf(preset), random);
  for (const [index, [first, end]] of evenStretches(preset.count, topics.length).entries()) {
    const topic = topics[index]!;
    // A topic that has run out begins again.
    for (let left = end - first; left > 0; left -= topic.size) {
      for (const [from, to] of evenStretches(topic.size, Math.min(left, topic.size)))
        drawFrom(topic, from, to);
    }
  }
  return shuffled(drawn, random);
}

const answerCount = (questions: Question[]) => groupByAnswer(questions).length;

/** Every seed gives at least this many different answers, so all versions keep the same colors. */
export function fewestAnswers(preset: Preset): number {
  return Math.min(
    ...TRIAL_SEEDS.map((seed) => answerCount(drawQuestions(preset, seededRandom(seed)))),
  );
}

/** The questions of an option. A list keeps its order in version 0, and has another in each other. */
export function makeQuestions(
  option: string,
  { count, seed, version = 0 }: { count?: number; seed: string; version?: number },
): Question[] {
  const set = parseQuestions(option);
  const random = seededRandom(`${version} ${seed}`);
  if (set.kind === 'own') return version ? shuffled(set.list, random) : set.list;
  const preset = { ...set, count: count ?? set.count };
  checkCount(preset.count, QUESTION_COUNT.least);
  const fewest = fewestAnswers(preset);
  let questions: Question[];
  do questions = drawQuestions(preset, random);
  while (answerCount(questions) < fewest);
  return questions;
}
