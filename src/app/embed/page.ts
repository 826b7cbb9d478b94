import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { randomSeed } from '../../core/ids.js';
import { button } from '../../ui/controls.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { choiceField } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import { defineTag, gameById, GAMES } from '../games.js';
import { MAX_QUERY_LETTERS } from '../links.js';
import { copy } from '../share/clipboard.js';
import type { Handover, LazyPage, Shell } from '../shell.js';
import { t } from '../text.js';
import { renderLookFields, renderTagFields } from './look-form.js';
import { PuzzleForm } from './puzzle-form.js';
import { frameSnippet, frameUrl, oneFile, tagSnippet, type Embedding } from './snippets.js';
import { embedStyles } from './styles.js';

const ICON_COPY = 'M9 9h11v11H9zM5 15V4h10';
const LOCAL_HOST =
  /^(.*\.)?(localhost|local)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[::1\]$/;
const TAG_PAGE = '<!doctype html><body style="margin: 0; font-family: system-ui">';

type Way = 'frame' | 'tag' | 'file';

/** Choices, the very thing that they give, and a way to take it along. */
export class EmbedPage implements LazyPage {
  readonly #shell: Shell;
  readonly #puzzle: PuzzleForm;
  #way: Way = 'frame';
  #embedding: Embedding | undefined;
  /** The one file, once it has been put together. */
  #file = '';

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#puzzle = new PuzzleForm(shell, () => this.#change({}));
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
    const ways = { frame: t('An iframe'), tag: t('A tag'), file: t('One HTML file') };
    const notes = {
      frame: t('For a blog, a learning platform or a site builder.'),
      tag: t('For a page that takes scripts. The game takes the page’s font, and your colors.'),
      file: t('It holds the game and its puzzle, and plays from a memory stick with no network.'),
    };
    const chooseWay = (way: Way) => {
      this.#way = way;
      this.#change({});
    };
    return html`<div class="split">
      <div class="form result">
        ${choiceField(t('Embed it as'), ways, this.#way, chooseWay)}
        <p class="note">${notes[this.#way]}</p>
        ${this.#way === 'file' ? this.#renderFile(embedding) : this.#renderSnippet(embedding)}
        ${navigator.onLine ? this.#renderPreview(embedding) : html`<p>${t('The preview and the file need a connection.')}</p>`}
      </div>
      <div class="form">
        ${this.#puzzle.render()} ${renderLookFields(embedding, this.#change)}
        ${this.#way === 'tag' ? renderTagFields(embedding, this.#change) : nothing}
      </div>
    </div>`;
  }

  /** In a sandbox, so that trying a game stores nothing. Each is a new frame, which adds no step to Back. */
  #renderPreview(embedding: Embedding) {
    const way = this.#way;
    const src = way === 'frame' ? frameUrl(embedding) : undefined;
    const page =
      way === 'tag' ? TAG_PAGE + tagSnippet({ ...embedding, keepsProgress: false }) : this.#file;
    return keyed(
      src ?? page,
      html`<iframe
        class="as-${way}"
        title=${t('Preview')}
        sandbox="allow-scripts allow-modals allow-downloads"
        allowfullscreen
        src=${src ?? nothing}
        srcdoc=${src ? nothing : page}
      ></iframe>`,
    );
  }

  #renderSnippet(embedding: Embedding) {
    const isFrame = this.#way === 'frame';
    const snippet = isFrame ? frameSnippet(embedding) : tagSnippet(embedding);
    if (isFrame && snippet.length > MAX_QUERY_LETTERS)
      return html`<p>${t('This picture is too large for an iframe. Use a tag or a file.')}</p>`;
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
      ${button({ label: t('Copy snippet'), icon: ICON_COPY, look: 'primary', onClick: () => void copySnippet() })}
      ${isFrame ? nothing : html`<p class="note"><a href="playtags.js" download>${t('Download the script, to serve it from your own site.')}</a></p>`}`;
  }

  #renderFile({ game }: Embedding) {
    const onClick = () =>
      download(new Blob([this.#file], { type: 'text/html' }), t(game.name), 'html');
    return button({
      label: t('Download the file'),
      icon: ICON_DOWNLOAD,
      look: 'primary',
      disabled: !this.#file,
      onClick,
    });
  }

  readonly #change = (changes: Partial<Embedding>): void => {
    const { game, fields } = this.#puzzle;
    const { lang } = document.documentElement;
    const first = {
      lang: lang === 'en' ? '' : lang,
      theme: '',
      colors: {},
      hasButtons: true,
      hasScoreBoard: false,
      keepsProgress: false,
    };
    const embedding = {
      ...first,
      ...this.#embedding,
      ...changes,
      game,
      fields,
      id: `${game.id}-${randomSeed()}`,
    };
    [this.#embedding, this.#file] = [embedding, ''];
    this.#shell.refresh();
    if (this.#way !== 'file') return;
    void this.#shell.warnIfUnloaded(async () => {
      const file = await oneFile(embedding);
      if (embedding === this.#embedding) this.#file = file;
      this.#shell.refresh();
    });
  };
}
