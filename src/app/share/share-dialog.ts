import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { svgDocument } from '../../core/svg.js';
import { svgElement } from '../../print/printer.js';
import { button } from '../../ui/controls.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { ICON_CODE, ICON_DOWNLOAD, ICON_SHARE } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { MAX_QUERY_LETTERS } from '../links.js';
import type { Handover, Shell } from '../shell.js';
import { t } from '../text.js';
import { copy } from './clipboard.js';
import { fitsCode, qrCode } from './qr.js';

/** Chat apps cut a message at about this length. */
const MOST_CHAT_LETTERS = 4000;

const shareStyles = css`
  .qr {
    justify-self: center;
    width: min(100%, 34vh);
    padding: 0;
    overflow: hidden;
    background: #fff;
    forced-color-adjust: none;
    cursor: zoom-in;
  }
  .qr svg {
    width: 100%;
    height: 100%;
  }
  .qr[aria-pressed='true'] {
    position: fixed;
    inset: 0;
    width: 100%;
    border-radius: 0;
    cursor: zoom-out;
    z-index: 1;
  }
  .lines {
    font-weight: 700;
    white-space: pre-line;
  }
  .sharing .row > * {
    flex: 1;
  }
`;

export interface Sharing {
  title: string;
  url: string;
  /** What the Embed page is filled in with. */
  puzzle: Handover;
  /** Lines that go before the link. */
  text?: string;
  /** Saves the same as a file, for when the link is too long. */
  saveFile?: () => void;
  /** Fields above the link, which may change it. */
  fields?: () => unknown;
}

function renderCode(url: string, isLarge: boolean, onClick: () => void) {
  const code = guard([url], () => {
    const { modules, node } = qrCode(url)!;
    return svgElement(svgDocument({ width: modules, height: modules }, { scale: 1 }, [node]));
  });
  return html`<button
      class="qr"
      aria-label=${t('QR code, to fill the screen')}
      aria-pressed=${isLarge}
      @click=${onClick}
    >
      ${code}
    </button>
    <p class="note">${t('Tap the code to fill the screen for a class.')}</p>`;
}

/** Offers the system's share sheet, Copy and a QR code. It reads `sharing` again at each update. */
export function openShareDialog({ dialogs, goTo }: Shell, sharing: Sharing): void {
  let [isLarge, news] = [false, ''];
  const toggleSize = () => {
    isLarge = !isLarge;
    dialogs.refresh();
  };
  const say = (words: string) => {
    news = words;
    dialogs.refresh();
  };
  const body = () => {
    const { title, url, text, saveFile, fields } = sharing;
    const send = () =>
      void navigator.share({ title, url, text }).catch(({ name }: Error) => {
        if (name !== 'AbortError') say(t('Sharing did not work here. Copy the link instead.'));
      });
    const copyAll = async () =>
      say(
        (await copy(text ? `${text}\n${url}` : url))
          ? t('The link is copied.')
          : t('Select the link and copy it by hand.'),
      );
    const embed = button({
      label: t('Put it on a site'),
      icon: ICON_CODE,
      look: 'plain',
      onClick: () => goTo('embed', sharing.puzzle),
    });
    const file =
      saveFile &&
      button({
        label: t('Save as a file'),
        icon: ICON_DOWNLOAD,
        look: 'primary',
        onClick: saveFile,
      });
    if (url.length > (saveFile ? MOST_CHAT_LETTERS : MAX_QUERY_LETTERS))
      return html`<p>
          ${t('This is too large for a link that chat apps carry.')}
          ${saveFile ? t('Send it as a file, which opens under Pictures.') : ''}
        </p>
        ${file} ${embed}`;
    return html`<div class="form sharing">
      ${text && html`<p class="lines">${liveText(text)}</p>`} ${fields?.()}
      ${fitsCode(url) ? renderCode(url, isLarge, toggleSize) : html`<p class="note">${t('This link is too long for a QR code.')}</p>`}
      <label class="field"
        ><span>${t('Link')}</span><input readonly dir="ltr" .value=${url}
      /></label>
      <div class="row">
        ${button({ label: t('Copy'), look: 'share' in navigator ? 'plain' : 'primary', onClick: () => void copyAll() })}
        ${'share' in navigator ? button({ label: t('Send'), icon: ICON_SHARE, look: 'primary', onClick: send }) : nothing}
      </div>
      ${embed}
      <p class="note" role="status">${liveText(news)}</p>
    </div>`;
  };
  dialogs.addStyles(fieldStyles, shareStyles);
  dialogs.open(t('Share'), body);
}
