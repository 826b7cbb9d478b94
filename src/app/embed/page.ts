import { html, nothing } from 'lit';
import { randomSeed } from '../../core/ids.js';
import { button } from '../../ui/controls.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { choiceField } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import { defineTag, gameById, GAMES } from '../games.js';
import { loadPack } from '../languages.js';
import { MAX_QUERY_LETTERS } from '../links.js';
import { copy } from '../share/clipboard.js';
import type { Handover, LazyPage, Shell } from '../shell.js';
import { t } from '../text.js';
import { languageOf, type Embedding } from './embedding.js';
import { renderLookFields, renderTagFields } from './look-form.js';
import { fetchText } from './one-file.js';
import { Preview } from './preview.js';
import { PuzzleForm } from './puzzle-form.js';
import { frameSnippet, tagSnippet } from './snippets.js';
import { embedStyles } from './styles.js';

const ICON_COPY = 'M9 9h11v11H9zM5 15V4h10';
const LOCAL_HOST =
  /^(.*\.)?(localhost|local)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[::1\]$/;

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
export class EmbedPage implements LazyPage {
  readonly #shell: Shell;
  readonly #puzzle: PuzzleForm;
  readonly #preview: Preview;
  #embedding: Embedding | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#puzzle = new PuzzleForm(shell, () => this.#change({}));
    this.#preview = new Preview(shell.refresh);
    shell.dialogs.addStyles(fieldStyles, embedStyles);
  }

  async open({ game = '', options }: Handover): Promise<void> {
    await Promise.all(GAMES.map(defineTag));
    if (game) await this.#puzzle.fillIn(gameById(game)!, options);
    else this.#change({});
  }

  render() {
    const embedding = this.#embedding;
    if (!embedding) return nothing;
    const { format } = embedding;
    const formats = { frame: t('An iframe'), tag: t('A tag'), file: t('One HTML file') };
    const notes = {
      frame: t('For a blog, a learning platform or a site builder.'),
      tag: t('For a page that takes scripts. The game takes the page’s font, and your colors.'),
      file: t('It holds the game and its puzzle, and plays from a memory stick with no network.'),
    };
    return html`<div class="split">
      <div class="form result">
        ${choiceField(t('Embed it as'), formats, format, (chosen) => this.#change({ format: chosen }))}
        <p class="note">${notes[format]}</p>
        ${this.#renderResult(embedding)}
      </div>
      <div class="form">
        ${this.#puzzle.render()} ${renderLookFields(embedding, this.#change)}
        ${format === 'tag' ? renderTagFields(embedding, this.#change) : nothing}
      </div>
    </div>`;
  }

  #renderResult(embedding: Embedding) {
    const preview = this.#preview.render(embedding);
    if (embedding.format === 'file') return [this.#renderFileButton(embedding), preview];
    if (embedding.format === 'tag')
      return [this.#renderSnippet(tagSnippet(embedding)), this.#renderScriptButton(), preview];
    const snippet = frameSnippet(embedding);
    return snippet.length > MAX_QUERY_LETTERS
      ? html`<p>${t('This picture is too large for an iframe. Use a tag or a file.')}</p>`
      : [this.#renderSnippet(snippet), preview];
  }

  #renderSnippet(snippet: string) {
    const copySnippet = async () =>
      this.#shell.toasts.say(
        (await copy(snippet))
          ? t('The snippet is copied.')
          : t('Select the snippet and copy it by hand.'),
      );
    return html`<label class="field"
        ><span>${t('Paste this into your page')}</span
        ><textarea readonly dir="ltr" rows="3" .value=${snippet}></textarea>
      </label>
      ${LOCAL_HOST.test(location.hostname) ? html`<p class="notice">${t('This points at {host}, which your visitors cannot reach. Publish Playtags first, or take the HTML file.', { host: location.hostname })}</p>` : nothing}
      ${button({ label: t('Copy snippet'), icon: ICON_COPY, look: 'primary', onClick: () => void copySnippet() })}`;
  }

  #renderScriptButton() {
    const save = async () =>
      download(
        new Blob([await fetchText('playtags.js')], { type: 'text/javascript' }),
        'playtags',
        'js',
      );
    return button({
      label: t('Download the script for your own site'),
      look: 'plain',
      onClick: () => void this.#shell.warnIfUnloaded(save),
    });
  }

  #renderFileButton({ game }: Embedding) {
    const { page } = this.#preview;
    return button({
      label: t('Download the file'),
      icon: ICON_DOWNLOAD,
      look: 'primary',
      disabled: !page,
      onClick: () => download(new Blob([page!], { type: 'text/html' }), t(game.name), 'html'),
    });
  }

  readonly #change = (changes: Partial<Embedding>): void => {
    const { game, fields } = this.#puzzle;
    const id = `${game.id}-${randomSeed()}`;
    this.#embedding = { ...firstChoices(), ...this.#embedding, ...changes, game, fields, id };
    this.#preview.show(this.#embedding);
    this.#shell.refresh();
    // A snippet's own words and its direction come from the chosen language's pack.
    void loadPack(languageOf(this.#embedding)).then(this.#shell.refresh);
  };
}
