// The game to embed, and its puzzle.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  MAX_TEXT_LENGTH,
  parseOptions,
  type OptionParser,
  type Options,
} from '../../../core/options.js';
import type { Field, GameMeta } from '../../../games/meta.js';
import { gameById, GAMES } from '../../../games/registry.js';
import { textIn } from '../../../i18n/page-text.js';
import { pictureIdOf, withPicture } from '../../../pictures/picture-id.js';
import { gameName, gameText } from '../../../player/titles.js';
import { choiceField, inputField, menuField } from '../../../ui/fields.js';
import { t } from './messages.js';
import './picture-choice.js';

export interface PuzzleForm {
  game: GameMeta;
  /** Without those that are the default. */
  fields: Options;
  parsers: Record<string, OptionParser>;
  /** The tag's texts, which name its fields and their values. */
  words: Options;
}

export function withoutDefaults(game: GameMeta, options: Options): Options {
  const isNeeded = ([name, value]: [string, string]) =>
    value && name in game.fields && value !== game.fields[name]!.default;
  return Object.fromEntries(Object.entries(options).filter(isNeeded));
}

const isInUse = (game: GameMeta, fields: Options, name: string): boolean => {
  const { onlyInMode, notWith } = game.fields[name]!;
  if (notWith && fields[notWith]) return false;
  return !onlyInMode || onlyInMode === (fields.mode ?? game.fields.mode?.default);
};

/** The newest choice stands, and each older one that it rules out is dropped. */
function withField({ game, fields, parsers }: PuzzleForm, name: string, value: string): Options {
  let kept = { [name]: value };
  for (const [other, older] of Object.entries(fields)) {
    const tried = { [other]: older, ...kept };
    if (isInUse(game, tried, other) && parseOptions(parsers, tried).errors.size === 0) kept = tried;
  }
  const inOrder = Object.keys(game.fields).map((each): [string, string] => [
    each,
    kept[each] ?? '',
  ]);
  return withoutDefaults(game, Object.fromEntries(inOrder));
}

/** A field or a value as the game itself names it, where it does. */
function wordFor({ game, words }: PuzzleForm, word: string): string {
  if (`${word}Field` in game.messages) return gameText(game, `${word}Field`);
  const own: Options = { seed: t('seed'), on: t('on'), off: t('off'), '': t('none') };
  const key =
    word in words ? word : word.replace(/-(\w)/, (_, first: string) => first.toUpperCase());
  return own[word] ?? textIn(game.id, key, words[key] ?? word.replace(/(\d)x/, '$1×'));
}

export function renderGameField(chosen: GameMeta, onGame: (game: GameMeta) => void) {
  const games = GAMES.map((each): [string, string] => [each.id, gameName(each)]);
  return choiceField(t('game'), games, chosen.id, (id) => onGame(gameById(id)!));
}

export function renderPuzzleFields(form: PuzzleForm, onFields: (fields: Options) => void) {
  const fields = Object.entries(form.game.fields).map(([name, field]) =>
    name === 'picture'
      ? renderPicture(form, field, onFields)
      : renderField(form, name, field, (value) => onFields(withField(form, name, value))),
  );
  // Keyed, as radio buttons that another game's fields took over would uncheck one another.
  return keyed(form.game.id, fields);
}

function renderPicture({ game, fields }: PuzzleForm, field: Field, set: (fields: Options) => void) {
  // Where each visitor gets a fresh picture of a family, any seed can stand for them.
  const id = pictureIdOf({ seed: 'sample', ...fields }) ?? field.default!;
  const onChange = ({ detail }: CustomEvent<string>) =>
    set(withoutDefaults(game, withPicture(fields, detail)));
  return html`<playtags-picture-choice
    .value=${id}
    @picture-change=${onChange}
  ></playtags-picture-choice>`;
}

function renderField(form: PuzzleForm, name: string, field: Field, set: (value: string) => void) {
  const { choices, menu } = field;
  if (field.isPartOfPicture || !isInUse(form.game, form.fields, name)) return nothing;
  const value = form.fields[name] ?? field.default ?? '';
  const label = wordFor(form, name);
  const offered = choices ?? menu;
  if (!offered)
    return inputField(label, value, set, {
      maxLength: MAX_TEXT_LENGTH,
      placeholder: t('seedHint'),
    });
  const pairs = offered.map((each): [string, string] => [each, wordFor(form, each)]);
  // A puzzle that came from Share may have a value that is not on offer.
  if (!offered.includes(value)) pairs.push([value, menu ? t('yourOwn') : wordFor(form, value)]);
  return (menu ? menuField : choiceField)(label, pairs, value, set);
}
