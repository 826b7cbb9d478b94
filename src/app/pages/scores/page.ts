import { css, html } from 'lit';
import { define } from '../../../element/define.js';
import '../../../score-board/index.js';
import { STORAGE_KEY } from '../../shell/contexts.js';
import { t } from '../../shell/messages.js';
import { Page } from '../../shell/page.js';

const MESSAGES = {
  clearText: () => t('clearScoresText'),
};

const scoresStyles = css`
  :host {
    margin-inline: -8px;
  }
`;

export class ScoresPage extends Page {
  static override styles = [Page.styles, scoresStyles];

  protected override open(): Promise<void> {
    return this.renderRoot.querySelector('score-board')!.whenReady();
  }

  protected override render() {
    return html`<score-board storage-key=${STORAGE_KEY} .messages=${MESSAGES}></score-board>`;
  }
}

define('playtags-scores', ScoresPage);
