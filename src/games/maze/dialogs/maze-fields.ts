// The fields that the forms for a new maze and for printing share.
import { html, nothing } from 'lit';
import { button, icon } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { checkField, choiceField, inputField } from '../../../ui/fields.js';
import type { MazeMessages } from '../messages.js';
import { ALGORITHMS, DIFFICULTIES, OUTLINES, SHAPES } from '../rules/choices.js';
import { isOutlineName, POLYGONS } from '../rules/outlines.js';
import { SURPRISE, WORD_PREFIX } from '../rules/reveal/option.js';
import { fittingOutline, sideLimits, wordOf, type MazeForm } from './maze-form.js';
import type { Kind } from './sample-pictures.js';

type Context = DialogContext<MazeMessages>;
type Change = (changes: Partial<MazeForm>) => void;
type PictureOf = (kind: Kind) => unknown;

const named = ({ text }: Context, kinds: readonly Kind[]) =>
  kinds.map((kind): [Kind, string] => [kind, text(kind || 'asGenerated')]);

/** A picture maze is offered as one more shape. */
export function shapeField(
  context: Context,
  form: MazeForm,
  change: Change,
  pictureOf?: PictureOf,
) {
  return choiceField(
    context.text('shape'),
    named(context, [...SHAPES, 'picture']),
    form.reveal ? 'picture' : form.shape,
    (shape) => change(shape === 'picture' ? { reveal: SURPRISE } : { shape }),
    pictureOf,
  );
}

export function difficultyField(
  context: Context,
  form: MazeForm,
  change: Change,
  pictureOf?: PictureOf,
) {
  const kinds: Kind[] = form.reveal ? ['easy', 'medium', 'hard'] : ['', ...DIFFICULTIES];
  return choiceField(
    context.text('difficulty'),
    named(context, kinds),
    form.difficulty || (form.reveal && 'medium'),
    (difficulty) => change({ difficulty }),
    pictureOf,
  );
}

interface PictureOffer {
  /** The `reveal` of a picture that the form has been given, which it does not name. */
  given: string | undefined;
  /** Opens the gallery. */
  choose?: (() => void) | undefined;
}

/** What a picture maze paints. */
export function revealFields(
  { text }: Context,
  form: MazeForm,
  change: Change,
  { given, choose }: PictureOffer,
) {
  const word = wordOf(form);
  const choices: [string, string][] = [
    [SURPRISE, text('surprise')],
    [WORD_PREFIX, text('word')],
  ];
  if (given && given !== SURPRISE) choices.push([given, text('samePicture')]);
  const chosen = word === undefined ? form.reveal : WORD_PREFIX;
  const onWord = (typed: string) => change({ reveal: WORD_PREFIX + typed });
  return html`${choiceField(text('hiddenPicture'), choices, chosen, (reveal) => change({ reveal }))}
  ${
    word === undefined
      ? choose && button({ label: text('choosePicture'), look: 'plain', onClick: choose })
      : inputField(text('wordField'), word, onWord)
  }`;
}

export function sizeFields({ text }: Context, form: MazeForm, change: Change) {
  const isCircle = form.shape === 'circle';
  const range = { type: 'number', ...sideLimits(form) } as const;
  return html`<div class="pair">
    ${inputField(text(isCircle ? 'rings' : 'columns'), form.columns, (columns) => change({ columns }), range)}
    ${isCircle ? nothing : inputField(text('rows'), form.rows, (rows) => change({ rows }), range)}
  </div>`;
}

function outlineField({ text }: Context, form: MazeForm, change: Change) {
  const choices: [string, string][] = [
    ['', text('noOutline')],
    ...OUTLINES.map((name): [string, string] => [name, text(name)]),
  ];
  if (form.outline && !isOutlineName(form.outline))
    choices.push([form.outline, text('pictureOutline')]);
  const pictureOf = (outline: string) =>
    icon(
      isOutlineName(outline)
        ? POLYGONS[outline].map((points) => `M${points.map((at) => at + 2).join(' ')}z`).join('')
        : 'M3 3h18v18H3z',
    );
  const choose = (outline: string) => change({ outline });
  return choiceField(text('outline'), choices, fittingOutline(form), choose, pictureOf);
}

/** `besideOutlines` is for other ways to an outline. */
export function rareMazeFields(
  context: Context,
  form: MazeForm,
  change: Change,
  besideOutlines?: unknown,
) {
  const { text } = context;
  const algorithms = ALGORITHMS.map((name): [string, string] => [name, text(name)]);
  const percent = form.loops || '0';
  return html`${checkField(text('bridges'), form.bridges !== '', (isOn) => change({ bridges: isOn ? 'on' : '' }))}
    ${inputField(text('loops', { percent }), percent, (loops) => change({ loops }), { type: 'range', min: 0, max: 100 })}
    ${outlineField(context, form, change)} ${besideOutlines}
    ${choiceField(text('algorithm'), algorithms, form.algorithm, (algorithm) => change({ algorithm }))}
    <p class="note">${text('algorithmHint')}</p>`;
}
