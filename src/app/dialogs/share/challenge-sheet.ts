import { html, type PropertyDeclarations } from 'lit';
import { formatTime } from '../../../core/clock.js';
import { define } from '../../../element/define.js';
import { linkTo } from '../../../player/links.js';
import { gameName, MOST_NAME_LETTERS } from '../../../player/titles.js';
import type { Visit } from '../../../player/visit.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { inputField } from '../../../ui/fields.js';
import { AppElement } from '../../shell/app-element.js';
import { t } from './messages.js';
import './share-sheet.js';
import type { Sharing } from './share-sheet.js';

/** The profile's record of the name that the player signs challenges with. */
const OWN_NAME = 'own';

export interface Challenge {
  visit: Visit;
  /** The player's run. */
  packed: string;
  score: number;
  elapsedMs: number;
  assisted: boolean;
}

/** Shares a run for a friend to race, under a name if the player gives one. */
export class ChallengeSheet extends AppElement {
  static override styles = [AppElement.styles, fieldStyles];
  static override properties: PropertyDeclarations = {
    challenge: { attribute: false },
    name: { attribute: false },
  };

  declare challenge: Challenge;
  declare name: string;

  protected override render() {
    const rename = (name: string) => {
      this.name = name;
      void this.stores.profile.put(OWN_NAME, name);
    };
    return html`<playtags-share .sharing=${this.#sharing}
      >${inputField(t('yourName'), this.name, rename, { maxLength: MOST_NAME_LETTERS })}</playtags-share
    >`;
  }

  get #sharing(): Sharing {
    const { visit, packed, score, elapsedMs, assisted } = this.challenge;
    const { game, options } = visit;
    const isReply = visit.race?.rival.name !== undefined;
    const name = this.name.trim();
    const result = game.measure(options) === 'time' ? formatTime(elapsedMs) : String(score);
    return {
      title: `Playtags: ${gameName(game)}`,
      text: t(isReply ? 'reply' : assisted ? 'assistedChallenge' : 'challenge', { result }),
      link: linkTo(game.id, { rival: packed, ...(name && { name }) }),
      embedLink: linkTo(`embed/${game.id}`, options),
    };
  }
}

define('playtags-challenge', ChallengeSheet);

export async function openChallengeSheet(host: AppElement, challenge: Challenge): Promise<void> {
  const known = await host.stores.profile.get(OWN_NAME);
  const name = typeof known === 'string' ? known : '';
  host.dialogs.open(
    t('share'),
    () => html`<playtags-challenge .challenge=${challenge} .name=${name}></playtags-challenge>`,
  );
}
