import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Field, GameMeta } from '../../core/meta.js';
import { MAX_TEXT_LENGTH, type Options } from '../../core/options.js';
import { choiceField, inputField, menuField } from '../../ui/fields.js';
import { textIn } from '../../i18n/page-text.js';
import { createTag } from '../game-tag.js';
import { GAMES } from '../games.js';
import type { Shell } from '../shell.js';
import { t } from '../text.js';
import { PictureChoice } from './picture-choice.js';

/** Asks an element of its own, where a bad attribute can cost nothing. */
function isRefused({ tag }: GameMeta, attributes: Options): boolean {
  const trial = createTag(tag, attributes);
  // Like every method, this makes the element read its attributes.
  trial.pause();
  return trial.state.error !== null;
}

/** A field or a value as the game itself names it, where it does. */
function wordFor({ id, tag }: GameMeta, word: string): string {
  const own: Options = {
    seed: t('Seed'),
    loops: t('Loops, %'),
    on: t('On'),
    off: t('Off'),
    '': t('None'),
  };
  const { defaultMessages } = customElements.get(tag) as unknown as { defaultMessages: Options };
  const key =
    word in defaultMessages
      ? word
      : word.replace(/-(\w)/, (_, first: string) => first.toUpperCase());
  return own[word] ?? textIn(id, key, defaultMessages[key] ?? word.replace(/(\d)x/, '$1×'));
}

/** The game to embed, and its puzzle. */
export class PuzzleForm {
  game = GAMES[0]!;
  /** Without those that are the default. */
  fields: Options = {};
  readonly #onChange: () => void;
  readonly #picture: PictureChoice;

  constructor(shell: Shell, onChange: () => void) {
    this.#onChange = onChange;
    this.#picture = new PictureChoice(shell, (picture) => this.#set('picture', picture));
  }

  async fillIn(game: GameMeta, options: Options = {}): Promise<void> {
    const isNeeded = ([name, value]: [string, string]) =>
      name in game.fields && value !== game.fields[name]!.default;
    this.game = game;
    this.fields = Object.fromEntries(Object.entries(options).filter(isNeeded));
    const picture = options.picture ?? game.fields.picture?.default;
    if (picture) await this.#picture.reset(picture);
    this.#onChange();
  }

  render() {
    const { game } = this;
    const fields = Object.entries(game.fields).map(([name, field]) =>
      this.#renderField(name, field),
    );
    const choose = (id: string) => void this.fillIn(GAMES.find((each) => each.id === id)!);
    // Keyed, as radio buttons that another game's fields took over would uncheck one another.
    return html`${choiceField(
      t('Game'),
      GAMES.map(({ id, name }) => [id, t(name)]),
      game.id,
      choose,
    )}
    ${keyed(game.id, fields)}`;
  }

  #renderField(name: string, { choices, menu, onlyInMode, default: usual = '' }: Field) {
    const mode = this.fields.mode ?? this.game.fields.mode?.default;
    if (onlyInMode && onlyInMode !== mode) return nothing;
    if (name === 'picture') return this.#picture.render();
    const label = wordFor(this.game, name);
    const value = this.fields[name] ?? usual;
    const set = (chosen: string) => this.#set(name, chosen);
    const offered = choices ?? menu;
    if (!offered)
      return inputField(label, value, set, {
        maxLength: MAX_TEXT_LENGTH,
        placeholder: t('Any text gives everyone the same puzzle'),
      });
    const pairs = offered.map((each): [string, string] => [each, wordFor(this.game, each)]);
    // A puzzle that came from Share may have a value that is not on offer.
    if (!offered.includes(value))
      pairs.push([value, menu ? t('Your own') : wordFor(this.game, value)]);
    return (menu ? menuField : choiceField)(label, pairs, value, set);
  }

  /** The newest choice stands, and an older one that the game refuses beside it is dropped. */
  #set(name: string, chosen: string): void {
    const value = chosen === this.game.fields[name]?.default ? '' : chosen;
    const kept = Object.entries(this.fields).filter(
      ([other, older]) =>
        other !== name && !isRefused(this.game, { [other]: older, [name]: value }),
    );
    this.fields = { ...Object.fromEntries(kept), ...(value && { [name]: value }) };
    this.#onChange();
  }
}
