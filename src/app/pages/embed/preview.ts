import { Task } from '@lit/task';
import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { randomSeed } from '../../../core/ids.js';
import { define } from '../../../element/define.js';
import { loadPack } from '../../../i18n/page-language.js';
import { isInPlay } from '../../../player/in-play.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { AppElement } from '../../shell/app-element.js';
import { languageOf, type Embedding } from './embedding.js';
import { t } from './messages.js';
import { fetchText, oneFile } from './one-file.js';
import { retryWhenOnline } from './retry.js';
import { FRAME, frameUrl, tagSnippet } from './snippets.js';

/** Typing and color pickers change a choice many times a second. */
const PAUSE_MS = 250;
const TAG_PAGE = '<!doctype html><body style="margin: 0; font-family: system-ui">';

const previewStyles = css`
  .preview {
    display: block;
    width: 100%;
    max-width: ${FRAME.width}px;
    height: ${FRAME.height}px;
    border: 0;
    outline: 1px dashed var(--muted);
  }
  .note {
    margin-top: 6px;
  }
  .preview:not(.as-frame) {
    height: 36em;
  }
`;

async function sourceOf(embedding: Embedding): Promise<{ src?: string; srcdoc?: string }> {
  if (embedding.format === 'file') return { srcdoc: await oneFile(embedding) };
  // A frame does not tell when it fails to load.
  await Promise.all([fetchText('play.html'), loadPack(languageOf(embedding))]);
  return embedding.format === 'frame'
    ? { src: frameUrl(embedding) }
    : { srcdoc: TAG_PAGE + tagSnippet({ ...embedding, keepsProgress: false }) };
}

/** The embedded game as a visitor gets it. It is in a sandbox, so that trying it stores nothing. */
export class Preview extends AppElement {
  static override styles = [AppElement.styles, fieldStyles, previewStyles];
  static override properties: PropertyDeclarations = { embedding: { attribute: false } };

  declare embedding: Embedding;

  readonly #source = new Task(this, {
    args: () => [this.embedding] as const,
    task: async ([embedding], { signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      // In the preview, a player could take hints that their own run knows nothing of.
      const isAnother = await isInPlay(this.stores, embedding.game, embedding.fields);
      const fields = { ...embedding.fields, ...(isAnother && { seed: randomSeed() }) };
      return { ...(await sourceOf({ ...embedding, fields })), isAnother };
    },
  });

  constructor() {
    super();
    retryWhenOnline(this, this.#source);
  }

  protected override render() {
    const classes = `preview as-${this.embedding.format}`;
    return this.#source.render({
      pending: () => html`<div class=${classes}></div>`,
      error: () =>
        html`<div class="form">
          <p>${t('previewOffline')}</p>
          ${button({ label: t('tryAgain'), look: 'plain', onClick: () => void this.#source.run() })}
        </div>`,
      // A new frame, unlike a new address in the old one, adds no step to Back.
      complete: (source) =>
        keyed(
          source,
          html`<iframe
              class=${classes}
              title=${t('preview')}
              sandbox="allow-scripts allow-modals allow-downloads"
              allowfullscreen
              src=${source.src ?? nothing}
              srcdoc=${source.srcdoc ?? nothing}
            ></iframe>
            ${source.isAnother ? html`<p class="note">${t('previewOfAnother')}</p>` : nothing}`,
        ),
    });
  }
}

define('playtags-preview', Preview);
