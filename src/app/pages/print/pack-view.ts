// The page with a pack: its parts beside their preview, and what can be done with it.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Options } from '../../../core/options.js';
import type { GameMeta } from '../../../games/meta.js';
import { forgetUnusedHomework } from '../../../player/packs/forget-homework.js';
import { MOST_TITLE_LETTERS } from '../../../player/packs/hand-in.js';
import { copyOf, savePack } from '../../../player/packs/pack.js';
import { button, icon, type Button } from '../../../ui/controls.js';
import { checkField, formFooter, inputField } from '../../../ui/fields.js';
import { ICON_CHECK, ICON_COPY, ICON_SHARE, ICON_TRASH } from '../../../ui/icons.js';
import { leaveSheetEntry } from '../../shell/sheet-history.js';
import { renderAddButtons } from './add-buttons.js';
import type { PackEditor } from './editor.js';
import { t } from './messages.js';
import { packLink } from './pack-list.js';
import { renderPart } from './part-view.js';

const ICON_LIST = 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01';

async function send({ page, pack, form }: PackEditor): Promise<void> {
  // Results go by the stored pack, and opening it may have renewed a picture's copy.
  void savePack(page.stores, pack);
  const sheet = await page.dialogs.waitFor(import('../homework/send-sheet.js'));
  await sheet?.openSendSheet(page, { ...pack, name: form.title });
}

function copy({ page, pack, form }: PackEditor): void {
  const copied = copyOf(pack, t('copyName', { name: form.title }));
  void savePack(page.stores, copied);
  location.hash = packLink(copied.id);
  // The copy looks just like the pack that it replaces on the page.
  const isFresh = copied.parts.some((part, index) => part !== pack.parts[index]);
  const news = isFresh ? t('copyIsFresh', { name: copied.name }) : copied.name;
  addEventListener('hashchange', () => page.say(news), { once: true });
}

async function remove({ page, pack, form }: PackEditor): Promise<void> {
  const title = t('deletePackTitle', { name: form.title });
  if (!(await page.dialogs.confirm({ title, text: t('deletePackText'), action: t('deletePack') })))
    return;
  void page.stores.packs.remove(pack.id).then(() => forgetUnusedHomework(page.stores));
  await leaveSheetEntry();
  location.replace('#/print');
}

function renderTools(editor: PackEditor) {
  const results = `#/class?${new URLSearchParams({ pack: editor.pack.id })}`;
  return html`<div class="tools">
    <a class="button tile" href="#/print">${icon(ICON_LIST)}<span>${t('allPacks')}</span></a>
    <a class="button tile" href=${results}>${icon(ICON_CHECK)}<span>${t('packResults')}</span></a>
    ${button({ label: t('copyPack'), icon: ICON_COPY, onClick: () => copy(editor) })}
    ${button({ label: t('deletePack'), icon: ICON_TRASH, onClick: () => void remove(editor) })}
  </div>`;
}

function renderCodeChoice({ layout, codes, update }: PackEditor) {
  const onChange = (isOn: boolean) => {
    layout.hasCodes = isOn;
    update();
  };
  return html`${checkField(t('addCodes'), layout.hasCodes === true, onChange)}
  ${codes.hasOverflow ? html`<p class="note">${t('codeOverflow')}</p>` : nothing}`;
}

export function renderPack(editor: PackEditor, onAdd: (game: GameMeta, options: Options) => void) {
  const { page, pack, form, parts, problem } = editor;
  const name = inputField(t('packName'), pack.name, (text) => editor.rename(text), {
    maxLength: MOST_TITLE_LETTERS,
    placeholder: form.title,
  });
  const main = html`${repeat(
    parts,
    (part) => part,
    (part, index) => renderPart(editor, part, index),
  )}
  ${renderAddButtons(editor, onAdd)}`;
  const sending: Button = {
    label: t('sendPack'),
    icon: ICON_SHARE,
    onClick: () => void page.attempt(() => send(editor)),
  };
  const otherButton = button({
    ...sending,
    look: 'plain',
    disabled: problem !== undefined,
    whenDisabled: () => page.warn(problem!),
  });
  // With nothing to print, the form has no footer.
  const isScreenOnly = parts.length > 0 && form.parts.length === 0;
  return html`<div class="pack ${parts[0]?.game.id}">
    <div class="top">${name} ${renderTools(editor)}</div>
    ${form.render(main, renderCodeChoice(editor), { hasOwnTitle: true, otherButton })}
    ${isScreenOnly ? formFooter(problem, sending) : nothing}
  </div>`;
}
