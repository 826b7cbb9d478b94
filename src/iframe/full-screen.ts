import { html, render } from 'lit';
import { icon } from '../ui/controls.js';
import { t } from './messages.js';

const ICON_ENTER = 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5';
const ICON_LEAVE = 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5';

/** Only where the frame and the browser allow it. */
export function addFullScreenButton(game: HTMLElement): void {
  if (!document.fullscreenEnabled) return;
  const toggle = async () => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    game.focus();
  };
  const update = () => {
    const isFull = document.fullscreenElement !== null;
    const label = t('fullScreen');
    render(
      html`<button
        slot="start"
        title=${label}
        aria-label=${label}
        aria-pressed=${isFull}
        @click=${toggle}
      >
        ${icon(isFull ? ICON_LEAVE : ICON_ENTER)}
      </button>`,
      game,
    );
  };
  document.addEventListener('fullscreenchange', update);
  update();
}
