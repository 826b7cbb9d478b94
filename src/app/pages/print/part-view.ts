import { html, nothing } from 'lit';
import { joined } from '../../../i18n/page-text.js';
import { t as playerText } from '../../../player/messages.js';
import { gameName } from '../../../player/titles.js';
import { renderArt } from '../../../ui/art.js';
import { button } from '../../../ui/controls.js';
import { ICON_TRASH } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import type { PackEditor } from './editor.js';
import { t } from './messages.js';
import { isPrintable, titleOf, type OpenPart } from './open-part.js';

const ICON_UP = 'M12 19V5M6 11l6-6 6 6';
const ICON_DOWN = 'M12 5v14M6 13l6 6 6-6';

function noteOn({ game, form, kept, failure }: OpenPart): string | undefined {
  if (!form) return failure;
  const count = Number(kept.series?.count);
  return joined(
    gameName(game),
    count > 1 && playerText('puzzleCount', { count }),
    !isPrintable(form) && t('screenOnly'),
  );
}

function renderButtons(editor: PackEditor, part: OpenPart, index: number) {
  const { page, parts } = editor;
  const name = titleOf(part);
  const move = async (to: number) => {
    // A part that changes its place on the page loses the focus.
    const pressed = page.shadowRoot!.activeElement as HTMLElement | null;
    editor.moveTo(part, to);
    page.say(t('movedPart', { name, number: to + 1 }));
    await page.updateComplete;
    pressed?.focus();
  };
  const mover = (label: string, icon: string, to: number) =>
    button({ label, icon, look: 'bare', disabled: !parts[to], onClick: () => void move(to) });
  const remove = async () => {
    if (!(await page.dialogs.confirm({ title: t('removePart', { name }), action: t('remove') })))
      return;
    editor.remove(part);
    page.renderRoot.querySelector<HTMLElement>('.adding button')?.focus();
  };
  const movers = [
    mover(t('moveUp'), ICON_UP, index - 1),
    mover(t('moveDown'), ICON_DOWN, index + 1),
  ];
  return html`<div class="actions">
    ${parts.length > 1 ? movers : nothing}
    ${button({ label: t('remove'), icon: ICON_TRASH, look: 'plain', onClick: () => void remove() })}
  </div>`;
}

/** Each part has a form of its own, as radio buttons are grouped by their label. */
export function renderPart(editor: PackEditor, part: OpenPart, index: number) {
  const { game, form } = part;
  const onToggle = ({ target }: Event) => {
    const details = target as HTMLDetailsElement;
    if (!details.open) return;
    if (isPrintable(form)) editor.form.turnTo(form);
    // A part that joins others may begin below the screen.
    if (index > 0) details.firstElementChild!.scrollIntoView({ block: 'nearest' });
  };
  return html`<details
    class="part ${game.id}"
    ?open=${part === editor.unfolded}
    @toggle=${onToggle}
  >
    <summary class="entry">
      ${renderArt(game.art)}
      <span class="about">
        <b><bdi>${liveText(titleOf(part))}</bdi></b>
        <span class="note">${liveText(noteOn(part))}</span>
      </span>
    </summary>
    <form class="form" @submit=${(event: Event) => event.preventDefault()}>
      ${isPrintable(form) ? editor.form.fieldsOf(form) : form?.fields(editor.update)}
      ${renderButtons(editor, part, index)}
    </form>
  </details>`;
}
