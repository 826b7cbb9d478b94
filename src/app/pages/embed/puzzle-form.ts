// The game to embed, and its puzzle.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { randomSeed } from '../../../core/ids.js';
import {
  MAX_TEXT_LENGTH,
  without,
  type OptionParser,
  type Options,
} from '../../../core/options.js';
import type { Field, GameMeta } from '../../../games/meta.js';
import { gameById, GAMES } from '../../../games/registry.js';
import { textIn } from '../../../i18n/page-text.js';
import { questionFields } from '../../../pictures/components/question-fields.js';
import { pictureIdOf, withPicture } from '../../../pictures/picture-id.js';
import { gameName, gameText } from '../../../player/titles.js';
import { choiceField, inputField, menuField } from '../../../ui/fields.js';
import type { Embedding } from './embedding.js';
import { t } from './messages.js';
import './picture-choice.js';
import { isInUse, withField, withoutDefaults } from './puzzle-fields.js';

/** Where each visitor gets a fresh picture of a family, this one stands for them. It goes into no snippet. */
const STAND_IN_SEED = 'stand-in';

/** What a game's form needs of its code. */
export interface PuzzleForm {
  game: GameMeta;
  parsers: Record<string, OptionParser>;
  /** The tag's texts, which name its fields and their values. */
  words: Options;
}

interface Editing extends PuzzleForm, Pick<Embedding, 'fields' | 'lastSeed'> {
  context: Parameters<typeof questionFields>[0];
  onFields: (fields: Options) => void;
  onProblem: (problem?: string) => void;
}

/** A field or a value as the game itself names it, where it does. */
function wordFor({ game, words }: PuzzleForm, word: string): string {
  if (`${word}Field` in game.messages) return gameText(game, `${word}Field`);
  const [, columns, rows] = /^(\d+)x(\d+)$/.exec(word) ?? [];
  if (columns && rows) return textIn(game.id, 'gridSize', '{columns}×{rows}', { columns, rows });
  const own: Options = { on: t('on'), off: t('off'), '': t('none') };
  const key =
    word in words ? word : word.replace(/-(\w)/, (_, first: string) => first.toUpperCase());
  return own[word] ?? textIn(game.id, key, words[key] ?? word);
}

export function renderGameField(chosen: GameMeta, onGame: (game: GameMeta) => void) {
  const games = GAMES.map((each): [string, string] => [each.id, gameName(each)]);
  return choiceField(t('game'), games, chosen.id, (id) => onGame(gameById(id)!));
}

export function renderPuzzleFields(form: Editing) {
  const fields = Object.entries(form.game.fields).map(([name, field]) => {
    if (field.control === 'picture') return renderPicture(form, field);
    if (field.control === 'questions') return renderQuestions(form, name);
    return renderField(form, name, field);
  });
  // Keyed, as radio buttons that another game's fields took over would uncheck one another.
  return keyed(form.game.id, [fields, renderSeed(form)]);
}

function renderPicture(form: Editing, field: Field) {
  const id = pictureIdOf({ seed: STAND_IN_SEED, ...form.fields }) ?? field.default!;
  const onChange = ({ detail }: CustomEvent<string>) => {
    const fields = withoutDefaults(form.game, withPicture(form.fields, detail));
    form.onFields(fields.seed === STAND_IN_SEED ? without(fields, 'seed') : fields);
  };
  return html`<playtags-picture-choice
    .value=${id}
    @picture-change=${onChange}
  ></playtags-picture-choice>`;
}

function renderQuestions(form: Editing, name: string) {
  return html`${questionFields(form.context, form.fields[name] ?? '', (questions, problem) => {
    form.onProblem(problem);
    form.onFields(withField(form, name, questions));
  })}`;
}

function renderSeed(form: Editing) {
  const { game, fields, lastSeed } = form;
  if (!isInUse(game, fields, 'seed')) return nothing;
  const set = (seed: string) => form.onFields(withField(form, 'seed', seed));
  const choices = { same: t('samePuzzle'), new: t('newPuzzle') };
  const chosen = fields.seed?.trim() ? 'same' : 'new';
  const onChoice = (choice: string) =>
    set(choice === 'same' ? lastSeed.trim() || randomSeed() : '');
  const kind = { maxLength: MAX_TEXT_LENGTH, placeholder: t('seedHint') };
  return html`${choiceField(t('visitorsGet'), choices, chosen, onChoice)}
  ${inputField(t('seed'), fields.seed ?? '', set, kind)}`;
}

function renderField(form: Editing, name: string, field: Field) {
  const { choices, menu } = field;
  const offered = choices ?? menu;
  if (!offered || !isInUse(form.game, form.fields, name)) return nothing;
  const value = form.fields[name] ?? field.default ?? '';
  const set = (chosen: string) => form.onFields(withField(form, name, chosen));
  const label = wordFor(form, name);
  const pairs = offered.map((each): [string, string] => [each, wordFor(form, each)]);
  // A puzzle that came from Share may have a value that is not on offer.
  if (!offered.includes(value)) pairs.push([value, menu ? t('yourOwn') : wordFor(form, value)]);
  return (menu ? menuField : choiceField)(label, pairs, value, set);
}
