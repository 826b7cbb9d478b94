import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { svgDocument } from '../../../core/svg.js';
import { define } from '../../../element/define.js';
import { MAX_QUERY_LETTERS } from '../../../player/links.js';
import { svgElement } from '../../../print/printer.js';
import { button, icon } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { ICON_CODE, ICON_DOWNLOAD, ICON_SHARE } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { AppElement } from '../../shell/app-element.js';
import { copy } from './clipboard.js';
import { t } from './messages.js';
import { fitsCode, qrCode } from './qr.js';
import { urlOf } from './url.js';

/** Some chat apps cut a message at this length, and most do at twice that. */
export const CHAT_LETTERS = { safe: 2000, most: 4000 };

const shareStyles = css`
  .qr {
    justify-self: center;
    width: min(100%, 34vh);
    padding: 0;
    overflow: hidden;
    cursor: zoom-in;
  }
  .code svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  /* This element's only sheet is the enlarged code, which fills the screen. */
  dialog[part][open] {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    padding-top: env(safe-area-inset-top);
    border-radius: 0;
  }
  .body {
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
  }
  .code.code {
    background: #fff;
    forced-color-adjust: none;
  }
  .lines {
    font-weight: 700;
    white-space: pre-line;
  }
  .row > * {
    flex: 1;
  }
`;

export interface Sharing {
  title: string;
  /** From its `#` on. */
  link: string;
  /** Opens the Embed page with the same puzzle. */
  embedLink?: string;
  /** The link's content as a bare code, for chats that allow no links. */
  code?: string;
  /** Lines that go before the link. */
  text?: string;
  /** Saves the same as a file, for when the link is long. */
  saveFile?: () => void;
}

/** Offers the system's share sheet, Copy and a QR code. Its slot is for fields above the link. */
export class ShareSheet extends AppElement {
  static override styles = [AppElement.styles, fieldStyles, shareStyles];
  static override properties: PropertyDeclarations = {
    sharing: { attribute: false },
    news: { state: true },
  };

  declare sharing: Sharing;
  declare news: string | undefined;

  get #url(): string {
    return urlOf(this.sharing.link);
  }

  protected override render() {
    const { saveFile, embedLink, code } = this.sharing;
    const isTooLong = this.#url.length > (saveFile ? CHAT_LETTERS.most : MAX_QUERY_LETTERS);
    const offersFile = saveFile && this.#url.length >= CHAT_LETTERS.safe;
    return html`<div class="form">
        ${isTooLong ? html`<p>${t('tooLargeForLink')}</p>` : this.#renderLink()}
        ${offersFile ? this.#renderFile(saveFile, isTooLong) : nothing}
        ${embedLink && html`<a class="button" href=${embedLink}>${icon(ICON_CODE)}${t('putOnSite')}</a>`}
        ${code && button({ label: t('copyAsCode'), look: 'plain', onClick: () => void this.#copy(code) })}
        <p class="note" role="status">${liveText(this.news)}</p>
      </div>
      ${this.dialogs.render()}`;
  }

  #renderFile(saveFile: () => void, isOnlyWay: boolean) {
    const look = isOnlyWay ? 'primary' : 'plain';
    return html`<p>${t('sendAsFile')}</p>
      ${button({ label: t('saveAsFile'), icon: ICON_DOWNLOAD, look, onClick: saveFile })}`;
  }

  #renderLink() {
    const [url, { text }] = [this.#url, this.sharing];
    const canSend = 'share' in navigator;
    return html`${text && html`<p class="lines">${liveText(text)}</p>`}<slot></slot>
      ${fitsCode(url) ? this.#renderCode(url) : html`<p class="note">${t('tooLongForCode')}</p>`}
      <label class="field"
        ><span>${t('link')}</span><input readonly dir="ltr" .value=${url}
      /></label>
      <div class="row">
        ${button({ label: t('copy'), look: canSend ? 'plain' : 'primary', onClick: () => void this.#copy() })}
        ${canSend ? button({ label: t('send'), icon: ICON_SHARE, look: 'primary', onClick: () => this.#send() }) : nothing}
      </div>`;
  }

  #renderCode(url: string) {
    const code = () =>
      guard([url], () => {
        const { modules, node } = qrCode(url)!;
        return svgElement(svgDocument({ width: modules, height: modules }, { scale: 1 }, [node]));
      });
    const enlarge = () =>
      this.dialogs.open(
        this.sharing.title,
        () => html`<div class="code" @click=${this.dialogs.back}>${code()}</div>`,
      );
    return html`<button class="qr code" aria-label=${t('qrCode')} @click=${enlarge}>
        ${code()}
      </button>
      ${this.sharing.code ? nothing : html`<p class="note">${t('qrCodeNote')}</p>`}`;
  }

  #send(): void {
    const { title, text } = this.sharing;
    navigator.share({ title, text, url: this.#url }).catch(({ name }: Error) => {
      if (name !== 'AbortError') this.news = t('shareFailed');
    });
  }

  async #copy(code?: string): Promise<void> {
    // A live region is silent unless its text changes.
    this.news = undefined;
    const isCopied = await copy([this.sharing.text, code ?? this.#url].filter(Boolean).join('\n'));
    this.news = isCopied ? t(code ? 'codeIsCopied' : 'linkCopied') : t('copyLinkByHand');
  }
}

define('playtags-share', ShareSheet);

export function openShareSheet({ dialogs }: AppElement, sharing: Sharing): void {
  dialogs.open(t('share'), () => html`<playtags-share .sharing=${sharing}></playtags-share>`);
}
