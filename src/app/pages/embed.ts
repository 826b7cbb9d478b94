import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Field, GameMeta } from '../../core/meta.js';
import { without, type Options } from '../../core/options.js';
import { button } from '../../ui/controls.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { checkField, choiceField, inputField } from '../../ui/fields.js';
import { BOARD_COLOR, INK_COLOR, PAPER_COLOR } from '../../ui/theme-styles.js';
import { createTag } from '../game-tags.js';
import { defineTag, GAMES } from '../games.js';
import { copy } from '../share/clipboard.js';
import type { LazyPage } from '../shell.js';
import { embedStyles } from './embed-styles.js';

import type { Shell } from '../shell.js';
import { snippetOf, type Embedding } from './snippet.js';

const ICON_COPY = 'M9 9h11v11H9zM5 15V4h10';
const SCRIPT = 'playtags.js';
const SCHEMES = { page: 'As the page', light: 'Light', dark: 'Dark' };

/** Each is a light and a dark color, from which its picker starts. */
const colorsOf = ({ accent }: GameMeta) => ({
  Accent: accent.join(),
  Paper: PAPER_COLOR.cssText,
  Board: BOARD_COLOR.cssText,
  Ink: INK_COLOR.cssText,
});

const sentenceCase = (name: string) =>
  name.charAt(0).toUpperCase() + name.slice(1).replace('-', ' ');

/** Asks an element of its own, where a bad attribute can cost nothing. */
function isRefused({ tag }: GameMeta, attributes: Options): boolean {
  const trial = createTag(tag, attributes);
  // Like every method, this makes the element read its attributes.
  trial.pause();
  return trial.state.error !== null;
}

/** Choices, a live game and the snippet that gives the same on any page. */
export class EmbedPage implements LazyPage {
  readonly #shell: Shell;
  #game = GAMES[0]!;

  #attributes: Options = {};
  #style: Options = {};
  #keepsProgress = false;
  #hasScoreBoard = false;
  #preview: unknown;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async open(): Promise<void> {
    this.#shell.dialogs.addStyles(fieldStyles, embedStyles);
    await Promise.all(GAMES.map(defineTag));
    this.#preview ??= this.#makePreview();
  }

  render() {
    if (!this.#preview) return nothing;
    const snippet = snippetOf(this.#embedding, new URL(SCRIPT, location.href).href);
    const onClick = async () =>
      this.#shell.toasts.say(
        (await copy(snippet))
          ? 'The snippet is copied.'
          : 'Select the snippet and copy it by hand.',
      );
    return html`<div class="split">
      <div class="form">${this.#renderGameFields()} ${this.#renderLookFields()}</div>
      <div class="form">
        <label class="field"
          ><span>Paste this into your page</span
          ><textarea readonly rows="4" .value=${snippet}></textarea>
        </label>
        ${button({ label: 'Copy snippet', icon: ICON_COPY, look: 'primary', onClick: () => void onClick() })}
        ${this.#preview}
        <p class="note">
          The snippet loads the script from this site. To depend on nobody,
          <a href=${SCRIPT} download>download ${SCRIPT}</a>, put it on your own site and change the
          address.
        </p>
      </div>
    </div>`;
  }

  get #embedding(): Embedding {
    const attributes = { ...this.#attributes, 'storage-key': this.#keepsProgress ? 'my-site' : '' };
    return {
      tag: this.#game.tag,
      attributes,
      style: this.#style,
      hasScoreBoard: this.#hasScoreBoard,
    };
  }

  #renderGameFields() {
    const chooseGame = (id: string) =>
      this.#change(() => {
        this.#game = GAMES.find((game) => game.id === id)!;

        this.#attributes = {};
      });
    const setControls = (isOn: boolean) => this.#setAttribute('controls', isOn ? '' : 'none');
    // Keyed, as radio buttons that another game's fields took over would uncheck one another.
    const attributes = Object.entries(this.#game.fields).map(([name, field]) =>
      this.#renderField(name, field),
    );
    const note = this.#game.embedNote?.(this.#attributes);
    return html`
      ${choiceField(
        'Game',
        GAMES.map(({ id, name }) => [id, name]),
        this.#game.id,
        chooseGame,
      )}
      ${keyed(this.#game.id, attributes)}
      <div>
        ${checkField('Show the buttons', !this.#attributes.controls, setControls)}
        ${checkField('Remember visitors’ progress', this.#keepsProgress, (isOn) => this.#change(() => (this.#keepsProgress = isOn)))}
        ${checkField('Add a score board', this.#hasScoreBoard, (isOn) => this.#change(() => (this.#hasScoreBoard = isOn)))}
      </div>
      ${note && html`<p class="note">${note}</p>`}
    `;
  }

  /** A snippet leaves a default out. */
  #renderField(name: string, { choices, menu, default: usual }: Field) {
    const value = this.#attributes[name] ?? '';

    const set = (chosen: string) => this.#setAttribute(name, chosen === usual ? '' : chosen);
    if (menu) {
      return html`<label class="field">
        <span>${sentenceCase(name)}</span>
        <select @change=${({ target }: Event) => set((target as HTMLSelectElement).value)}>
          ${menu.map(({ id, name: title }) => html`<option value=${id} ?selected=${id === value}>${title}</option>`)}
        </select>
      </label>`;
    }
    if (!choices)
      return inputField(sentenceCase(name), value, set, {
        placeholder: 'Any text gives everyone the same puzzle',
      });
    return choiceField(
      sentenceCase(name),
      choices.map((each) => [each, sentenceCase(each)]),
      value || usual!,
      set,
    );
  }

  #renderLookFields() {
    const scheme = this.#style['color-scheme'] ?? 'page';
    const setStyle = (style: Options) => this.#change(() => (this.#style = style));
    const setScheme = (chosen: string) =>
      setStyle({
        ...without(this.#style, 'color-scheme'),
        ...(chosen !== 'page' && { 'color-scheme': chosen }),
      });
    const pickers = Object.entries(colorsOf(this.#game)).map(([label, cssText]) => {
      const property = `--playtags-${label.toLowerCase()}`;
      const [light = '', dark = ''] = cssText.match(/#\w+/g) ?? [];
      const value = this.#style[property] ?? (scheme === 'dark' ? dark : light);
      // One fixed color could be unreadable beside others that change with the page.
      const pick = (color: string) =>
        setStyle({ 'color-scheme': 'light', ...this.#style, [property]: color });
      return inputField(label, value, pick, { type: 'color' });
    });
    const isPlain = Object.keys(this.#style).length === 0;
    return html`${choiceField('Theme', SCHEMES, scheme, setScheme)}
      <div class="pickers">${pickers}</div>
      ${isPlain ? nothing : button({ label: 'Reset colors', look: 'plain', onClick: () => setStyle({}) })}`;
  }

  /** The newest choice stands, and an older one that the game refuses beside it is dropped. */
  #setAttribute(name: string, value: string): void {
    const kept = Object.entries(this.#attributes).filter(
      ([other, older]) => !isRefused(this.#game, { [other]: older, [name]: value }),
    );
    this.#change(() => (this.#attributes = { ...Object.fromEntries(kept), [name]: value }));
  }

  #change(apply: () => void): void {
    apply();
    this.#preview = this.#makePreview();
    this.#shell.refresh();
  }

  /** It has no `storage-key`, so trying a game here stores nothing. */
  #makePreview(): HTMLElement[] {
    const create = (tag: string, attributes: Options) => {
      const element = createTag<HTMLElement>(tag, attributes);
      for (const [name, value] of Object.entries(this.#style))
        element.style.setProperty(name, value);
      return element;
    };
    const game = create(this.#game.tag, { ...this.#attributes, id: 'preview' });
    return this.#hasScoreBoard ? [game, create('score-board', { for: 'preview' })] : [game];
  }
}
