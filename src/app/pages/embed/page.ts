import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { randomSeed } from '../../../core/ids.js';
import { only } from '../../../core/options.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES } from '../../../games/registry.js';
import { loadPack } from '../../../i18n/page-language.js';
import { MAX_QUERY_LETTERS } from '../../../player/links.js';
import { portableOptions } from '../../../player/sending.js';
import { gameName } from '../../../player/titles.js';
import { freeVisit, readLink, type Visit } from '../../../player/visit.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField } from '../../../ui/fields.js';
import { download } from '../../../ui/files.js';
import { ICON_DOWNLOAD } from '../../../ui/icons.js';
import { copy } from '../../dialogs/share/clipboard.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { languageOf, type Embedding } from './embedding.js';
import { renderLookFields, renderTagFields } from './look-form.js';
import { t } from './messages.js';
import { fetchText, oneFile } from './one-file.js';
import './preview.js';
import {
  renderGameField,
  renderPuzzleFields,
  withoutDefaults,
  type PuzzleForm,
} from './puzzle-form.js';
import { frameSnippet, tagSnippet } from './snippets.js';
import { embedStyles } from './styles.js';

const ICON_COPY = 'M9 9h11v11H9zM5 15V4h10';
const LOCAL_HOST =
  /^(.*\.)?(localhost|local)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[::1\]$/;

const newIdFor = (game: GameMeta) => `${game.id}-${randomSeed()}`;

/** A game's form begins in the mode that the app leads with, and otherwise with the tag's defaults. */
const firstVisit = (game: GameMeta) => freeVisit(game, only(game.first ?? {}, 'mode'));

function firstChoices() {
  const { lang } = document.documentElement;
  return {
    format: 'frame',
    lang: lang === 'en' ? '' : lang,
    theme: '',
    colors: {},
    hasButtons: true,
    hasScoreBoard: false,
    keepsProgress: false,
  } as const;
}

/** A form for the puzzle and its look, beside the snippet or file that it gives and a preview. */
export class EmbedPage extends Page {
  static override styles = [Page.styles, fieldStyles, embedStyles];
  static override properties: PropertyDeclarations = { embedding: { state: true } };

  /** Absent until the first game has loaded. */
  declare embedding: (Embedding & PuzzleForm) | undefined;

  /** The game that has been chosen, while its form is loading. */
  #comingGame: GameMeta | undefined;
  readonly #filling = new Task<[Visit], PuzzleForm>(this, {
    autoRun: false,
    task: ([visit]) => {
      this.#comingGame = visit.game;
      return this.#formFor(visit);
    },
    onComplete: (form) => {
      this.#comingGame = undefined;
      this.embedding = { ...firstChoices(), ...this.embedding, ...form, id: newIdFor(form.game) };
    },
    onError: (failure) => {
      this.#comingGame = undefined;
      this.report(failure);
    },
  });

  constructor() {
    super();
    // A snippet's own words and its direction come from the chosen language's pack.
    new Task(this, {
      args: () => [this.embedding && languageOf(this.embedding)] as const,
      task: async ([lang]) => lang && loadPack(lang),
    });
  }

  protected override async open({ game, query }: Route): Promise<void> {
    const visit =
      game &&
      (query ? await readLink(this.stores, game, query).catch(this.report) : firstVisit(game));
    if (visit ?? !this.embedding) await this.#filling.run([visit ?? firstVisit(game ?? GAMES[0]!)]);
  }

  protected override render() {
    const { embedding } = this;
    if (!embedding) return nothing;
    const { format } = embedding;
    const formats = { frame: t('asFrame'), tag: t('asTag'), file: t('asFile') };
    const notes = {
      frame: t('frameNote'),
      tag: t('tagNote'),
      file: t('fileNote'),
    };
    const onGame = (game: GameMeta) => void this.#filling.run([firstVisit(game)]);
    return html`<div class="split ${embedding.game.id}">
      <div class="form result">
        ${choiceField(t('embedAs'), formats, format, (chosen) => this.#change({ format: chosen }))}
        <p class="note">${notes[format]}</p>
        ${this.#renderResult(embedding)}
      </div>
      <div class="form">
        ${renderGameField(this.#comingGame ?? embedding.game, onGame)}
        ${this.#comingGame ? nothing : renderPuzzleFields(embedding, (fields) => this.#change({ fields }))}
        ${renderLookFields(embedding, this.#change)}
        ${format === 'tag' ? renderTagFields(embedding, this.#change) : nothing}
      </div>
    </div>`;
  }

  #renderResult(embedding: Embedding) {
    const preview = html`<playtags-preview .embedding=${embedding}></playtags-preview>`;
    if (embedding.format === 'file') return [this.#renderFileButton(embedding), preview];
    if (embedding.format === 'tag')
      return [this.#renderSnippet(tagSnippet(embedding)), this.#renderScriptButton(), preview];
    const snippet = frameSnippet(embedding);
    return snippet.length > MAX_QUERY_LETTERS
      ? html`<p>${t('tooLargeForFrame')}</p>`
      : [this.#renderSnippet(snippet), preview];
  }

  #renderSnippet(snippet: string) {
    const copySnippet = async () =>
      this.say((await copy(snippet)) ? t('snippetCopied') : t('copySnippetByHand'));
    return html`<label class="field"
        ><span>${t('pasteThis')}</span
        ><textarea readonly dir="ltr" rows="3" .value=${snippet}></textarea>
      </label>
      ${LOCAL_HOST.test(location.hostname) ? html`<p class="notice">${t('localHost', { host: location.hostname })}</p>` : nothing}
      ${button({ label: t('copySnippet'), icon: ICON_COPY, look: 'primary', onClick: () => void copySnippet() })}`;
  }

  #renderScriptButton() {
    const save = async () => {
      const script = new Blob([await fetchText('playtags.js')], { type: 'text/javascript' });
      void download(script, 'playtags', 'js');
    };
    return button({
      label: t('downloadScript'),
      look: 'plain',
      onClick: () => void this.attempt(save),
    });
  }

  #renderFileButton(embedding: Embedding) {
    const save = async () => {
      const page = new Blob([await oneFile(embedding)], { type: 'text/html' });
      void download(page, gameName(embedding.game), 'html');
    };
    return button({
      label: t('downloadFile'),
      icon: ICON_DOWNLOAD,
      look: 'primary',
      onClick: () => void this.attempt(save),
    });
  }

  async #formFor(visit: Visit): Promise<PuzzleForm> {
    const { game } = visit;
    const [{ defaultMessages: words }, { parsers }, { options }] = await Promise.all([
      game.loadTag(),
      game.loadDefinition(this.stores),
      portableOptions(this.stores, visit),
    ]);
    return { game, words, parsers, fields: withoutDefaults(game, options) };
  }

  readonly #change = (changes: Partial<Embedding>): void => {
    const embedding = this.embedding!;
    this.embedding = { ...embedding, ...changes, id: newIdFor(embedding.game) };
  };
}

define('playtags-embed', EmbedPage);
