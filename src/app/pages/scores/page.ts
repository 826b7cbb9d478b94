import { html, nothing } from 'lit';
import type { GameResult } from '../../../core/result.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { gameById, GAMES } from '../../../games/registry.js';
import { isDailyOn, readDays, streaksOf } from '../../../player/daily.js';
import { levelOf, LEVELS, standingOf } from '../../../player/journey.js';
import { linkTo } from '../../../player/links.js';
import { gameName, visitTitle } from '../../../player/titles.js';
import '../../../score-board/index.js';
import { renderArt } from '../../../ui/art.js';
import { icon } from '../../../ui/controls.js';
import { ICON_STAR } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { STORAGE_KEY } from '../../shell/contexts.js';
import { Page } from '../../shell/page.js';
import { Today } from '../../shell/today.js';
import { t } from './messages.js';
import { scoresStyles } from './styles.js';

const ICON_FLAME =
  'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-5 3-6.5.5 2 1.2 3 2.2 3.5C10 8 10 5 12 2z';

const MESSAGES = {
  clearText: () => t('clearScoresText'),
};

/** What a level or a daily puzzle is called. */
function occasionOf({ game: id, options = {} }: GameResult): string | undefined {
  const [game, level, date = ''] = [gameById(id), levelOf(id, options), options.seed];
  if (!game) return undefined;
  if (level > 0) return visitTitle({ kind: 'level', game, options, level });
  return isDailyOn(game, options, date)
    ? visitTitle({ kind: 'daily', game, options, date })
    : undefined;
}

const linkOf = ({ game, options }: GameResult) => options && linkTo(game, options);

const renderProgress = (href: string, path: string, figure: string | number, label: string) =>
  html`<a class="button" href=${href}
    >${icon(path)}<span
      ><b><bdi>${liveText(figure)}</bdi></b> <span class="note">${label}</span></span
    ></a
  >`;

const renderInvitation = (game: GameMeta) =>
  html`<a slot="cards" class="button ${game.id}" href="#/${game.id}?new"
    ><span class="board">${renderArt(game.art)}</span><b>${gameName(game)}</b>
    <span class="primary">${t('play')}</span></a
  >`;

/** A score board, with what only the app knows: the journey, the streak, and the games still to try. */
export class ScoresPage extends Page {
  static override styles = [Page.styles, scoresStyles];

  readonly #today = new Today(this);
  readonly #player = this.reading(
    () => [this.stores.results, this.stores.openings],
    async () => {
      const [results, days] = await Promise.all([
        this.stores.results.read(),
        readDays(this.stores),
      ]);
      const unplayed = GAMES.filter(({ id }) => !results.some(({ game }) => game === id));
      return { days, unplayed, stars: standingOf(results).total };
    },
  );

  protected override open(): Promise<void> {
    return this.renderRoot.querySelector('score-board')!.whenReady();
  }

  /** Otherwise Race your best would bring back a run that was cleared. */
  readonly #forgetBestRuns = async (): Promise<void> => {
    const { bestRuns } = this.stores;
    for (const { id } of await bestRuns.list()) void bestRuns.remove(id);
  };

  protected override render() {
    const player = this.#player.value;
    const streak = player ? streaksOf(player.days, this.#today.date).current : 0;
    return html`<div class="progress">
        ${renderProgress('#/journey', ICON_STAR, `${player?.stars ?? 0}/${3 * LEVELS.length}`, t('journey'))}
        ${renderProgress('#/daily', ICON_FLAME, streak, t('streak'))}
      </div>
      <score-board
        storage-key=${STORAGE_KEY}
        .messages=${MESSAGES}
        .occasionOf=${occasionOf}
        .linkOf=${linkOf}
        .onClear=${this.#forgetBestRuns}
        >${player?.unplayed.map(renderInvitation) ?? nothing}</score-board
      >`;
  }
}

define('playtags-scores', ScoresPage);
