import { css, html, nothing } from 'lit';
import { define } from '../../../element/define.js';
import { GAMES } from '../../../games/registry.js';
import { gameName } from '../../../player/titles.js';
import '../../../score-board/index.js';
import { icon } from '../../../ui/controls.js';
import { ICON_PLAY } from '../../../ui/icons.js';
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
  .row {
    gap: 10px;
    margin: 4px 8px;
  }
  .button {
    flex: 1 1 14em;
    min-height: 3.1em;
  }
`;

const renderWaysToPlay = () =>
  html`<div class="row">
    ${GAMES.map((game) => html`<a class="button primary ${game.id}" href="#/${game.id}?new">${icon(ICON_PLAY)}${gameName(game)}</a>`)}
  </div>`;

export class ScoresPage extends Page {
  static override styles = [Page.styles, scoresStyles];

  readonly #isEmpty = this.reading(
    () => [this.stores.results],
    async () => (await this.stores.results.read()).length === 0,
  );

  protected override open(): Promise<void> {
    return this.renderRoot.querySelector('score-board')!.whenReady();
  }

  protected override render() {
    return html`<score-board storage-key=${STORAGE_KEY} .messages=${MESSAGES}></score-board>
      ${this.#isEmpty.value ? renderWaysToPlay() : nothing}`;
  }
}

define('playtags-scores', ScoresPage);
