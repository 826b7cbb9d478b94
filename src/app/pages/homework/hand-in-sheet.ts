import { html, nothing } from 'lit';
import { t as homeworkText } from '../../../homework/messages.js';
import { t as playerText } from '../../../player/messages.js';
import { handInCode, handInLink } from '../../../player/packs/hand-in-code.js';
import type { HandIn } from '../../../player/packs/hand-in.js';
import type { Sharing } from '../../dialogs/share/share-sheet.js';
import '../../dialogs/share/share-sheet.js';
import type { AppElement } from '../../shell/app-element.js';
import { t } from './messages.js';

export async function openHandInSheet({ dialogs }: AppElement, handIn: HandIn): Promise<void> {
  const { name, title, puzzles } = handIn;
  const [done, total] = [puzzles.filter(({ isFinished }) => isFinished).length, puzzles.length];
  const sharing: Sharing = {
    title: name,
    text: t('handInText', {
      name,
      title,
      progress: playerText('homeworkProgress', { done, total }),
    }),
    link: await handInLink(handIn),
    code: await handInCode(handIn),
  };
  dialogs.open(
    homeworkText('handIn'),
    () =>
      html`<playtags-share .sharing=${sharing}
        ><p>${t('handInHow')} ${done < total ? t('handInAgain') : nothing}</p></playtags-share
      >`,
  );
}
