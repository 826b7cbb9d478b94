import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadPack } from '../languages.js';
import { t } from '../text.js';
import { languageOf, type Embedding } from './embedding.js';
import { fetchText, oneFile } from './one-file.js';
import { frameUrl, tagSnippet } from './snippets.js';

/** Typing and color pickers change a choice many times a second. */
const PAUSE_MS = 250;
const TAG_PAGE = '<!doctype html><body style="margin: 0; font-family: system-ui">';

type Source = { src: string } | { srcdoc: string };

async function sourceOf(embedding: Embedding): Promise<Source> {
  if (embedding.format === 'file') return { srcdoc: await oneFile(embedding) };
  // A frame does not tell when it fails to load.
  await Promise.all([fetchText('play.html'), loadPack(languageOf(embedding))]);
  return embedding.format === 'frame'
    ? { src: frameUrl(embedding) }
    : { srcdoc: TAG_PAGE + tagSnippet({ ...embedding, keepsProgress: false }) };
}

/** The embedded game as a visitor gets it. It is in a sandbox, so that trying it stores nothing. */
export class Preview {
  readonly #refresh: () => void;
  #source: Source | 'waiting' | 'offline' = 'waiting';
  #timer = 0;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  /** The text of the page on show, which for one HTML file is that file. */
  get page(): string | undefined {
    const source = this.#source;
    return typeof source === 'object' && 'srcdoc' in source ? source.srcdoc : undefined;
  }

  show(embedding: Embedding): void {
    clearTimeout(this.#timer);
    this.#source = 'waiting';
    const load = async () => {
      const source = await sourceOf(embedding).catch(() => 'offline' as const);
      if (timer !== this.#timer) return;
      this.#source = source;
      this.#refresh();
    };
    const timer = window.setTimeout(() => void load(), PAUSE_MS);
    this.#timer = timer;
  }

  render({ format }: Embedding) {
    const source = this.#source;
    if (source === 'offline')
      return html`<p>${t('The preview and the file need a connection.')}</p>`;
    if (source === 'waiting') return html`<div class="preview as-${format}"></div>`;
    // A new frame, unlike a new address in the old one, adds no step to Back.
    return keyed(
      source,
      html`<iframe
        class="preview as-${format}"
        title=${t('Preview')}
        sandbox="allow-scripts allow-modals allow-downloads"
        allowfullscreen
        src=${'src' in source ? source.src : nothing}
        srcdoc=${this.page ?? nothing}
      ></iframe>`,
    );
  }
}
