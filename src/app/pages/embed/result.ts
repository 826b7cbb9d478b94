import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { loadPack } from '../../../i18n/page-language.js';
import { MAX_QUERY_LETTERS } from '../../../player/links.js';
import { gameName } from '../../../player/titles.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { problemLine } from '../../../ui/fields.js';
import { download } from '../../../ui/files.js';
import { ICON_COPY, ICON_DOWNLOAD } from '../../../ui/icons.js';
import { copy } from '../../dialogs/share/clipboard.js';
import { AppElement } from '../../shell/app-element.js';
import { explain, isCancelled } from '../../shell/failures.js';
import { languageOf, type Embedding } from './embedding.js';
import { t } from './messages.js';
import { fetchText, oneFile } from './one-file.js';
import './preview.js';
import { retryWhenOnline } from './retry.js';
import { frameSnippet, tagSnippet } from './snippets.js';
import { resultStyles } from './styles.js';
import { tryPuzzle } from './try-puzzle.js';

const LOCAL_HOST =
  /^(.*\.)?(localhost|local)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[::1\]$/;

/** The snippet or the file that the choices give, with its preview, or the reason why there is none. */
export class EmbedResult extends AppElement {
  static override styles = [AppElement.styles, fieldStyles, resultStyles];
  static override properties: PropertyDeclarations = {
    embedding: { attribute: false },
    problem: { attribute: false },
  };

  declare embedding: Embedding;
  /** What is wrong with the form. */
  declare problem: string | undefined;

  /** Why the puzzle could not be made, until another has been tried. */
  #refusal: string | undefined;

  readonly #trial = new Task(this, {
    args: () => [this.embedding.game, this.embedding.fields] as const,
    task: ([game, fields], { signal }) => tryPuzzle(game, fields, { signal }),
    onComplete: () => (this.#refusal = undefined),
    onError: (failure) => {
      if (!isCancelled(failure)) this.#refusal = explain(failure);
    },
  });

  /** A snippet's own words and its direction come from the chosen language's pack. */
  readonly #language = new Task(this, {
    args: () => [languageOf(this.embedding)] as const,
    task: async ([lang]) => {
      if (!(await loadPack(lang))) throw new Error(`No pack for ${lang}`);
    },
  });

  constructor() {
    super();
    retryWhenOnline(this, this.#trial, this.#language);
  }

  protected override render() {
    if (this.#refusal) return problemLine(this.#refusal);
    // The last good result keeps its room, or on a phone the form would jump with each line that is typed.
    return html`<div class="stack">
      <div class="form" ?inert=${this.problem !== undefined}>${this.#renderResult()}</div>
      ${this.problem ? html`<p class="problem">${this.problem}</p>` : nothing}
    </div>`;
  }

  #renderResult() {
    const { embedding } = this;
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
      await this.#trial.taskComplete;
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
}

define('playtags-embed-result', EmbedResult);
