import { html } from 'lit';
import { t as playerText } from '../../../player/messages.js';
import type { HomeworkUnderway } from '../../../player/packs/work-underway.js';
import type { Stores } from '../../../storage/stores.js';
import { icon } from '../../../ui/controls.js';
import { ICON_PENCIL } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { t } from './messages.js';

/** Someone who has no homework fetches none of its code. */
export async function readHomework(stores: Stores): Promise<HomeworkUnderway[]> {
  if ((await stores.pupils.list()).length === 0) return [];
  return (await import('../../../player/packs/work-underway.js')).homeworkUnderway(stores);
}

export const renderHomework = ({ name, link, progress }: HomeworkUnderway) =>
  html`<a class="button way homework" href=${link}
    >${icon(ICON_PENCIL)}<b>${liveText(t('homeworkNamed', { name }))}</b
    ><span class="note">${liveText(progress && playerText('homeworkProgress', progress))}</span></a
  >`;
