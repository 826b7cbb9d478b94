// What the app adds to a game's tag: dailies, levels and races, from their links to their endings.
import { html, nothing } from 'lit';
import { randomId } from '../../core/ids.js';
import type { GameMeta } from '../../core/meta.js';
import { isSamePuzzle, type Options } from '../../core/options.js';
import type { SavedGame } from '../../core/saved-game.js';
import { button } from '../../ui/controls.js';
import { localDate } from '../daily.js';
import type { GameTag } from '../game-tag.js';
import { PROGRESS_FIELDS, damagedLink, readLink } from '../links.js';
import type { Shell } from '../shell.js';
import { explain, t } from '../text.js';
import { addDays, isDate } from './days.js';
import { isOpen, levelOf, LEVELS } from './levels.js';
import { keepBest, keepRival, lastRival, openChallengeDialog } from './races.js';
import { noteOpening, readRecord } from './record.js';
import { canRace, nameOf, readRival, type Rival } from './rival.js';

/** All levels share one address, so an entry for each would leave Back with nothing to show. */
function followInPlace(event: Event): void {
  event.preventDefault();
  location.replace((event.currentTarget as HTMLAnchorElement).href);
}

export class GameProgress {
  readonly #shell: Shell;
  readonly #game: GameMeta;
  readonly #element: GameTag;
  #race: { rival: Rival; options: Options } | undefined;
  /** The date of the daily puzzle that a link has opened. */
  #date = '';

  constructor(shell: Shell, game: GameMeta, element: GameTag) {
    this.#shell = shell;
    this.#game = game;
    this.#element = element;
    element.addEventListener('game-ready', () => this.#onPuzzle());
    element.addEventListener(
      'game-start',
      () => void (this.#dailyDate && noteOpening(game.id, this.#dailyDate)),
    );
    element.addEventListener('game-end', () => {
      if (this.#canRace)
        void keepBest(
          game.id,
          element,
          this.#level > 0 || this.#dailyDate !== undefined || this.#race !== undefined,
        );
      shell.refresh();
    });
    void this.#resumeRace().catch(() => undefined);
  }

  /** Follows a link to a daily puzzle, a level or a challenge. A refusal changes nothing. */
  async follow(query: string): Promise<void> {
    const link = readLink(query, PROGRESS_FIELDS);
    const level = Number(link?.level);
    if (link?.rival) await this.#startRace({ packed: link.rival, name: link.name ?? '' });
    else if (isDate(link?.daily)) await this.#openDaily(link!.daily!);
    else if (this.#game.id === 'maze' && LEVELS[level - 1]) await this.#openLevel(level);
    else throw damagedLink();
  }

  /** For the tag's `next` and `ending` slots. */
  render() {
    const element = this.#element;
    if (element.state.status !== 'ended') return nothing;
    const level = this.#level;
    const link = (href: string, label: string, onClick?: (event: Event) => void) =>
      html`<a slot="next" class="button primary" href=${href} @click=${onClick}>${label}</a>`;
    const action = (label: string, work: () => Promise<unknown>) =>
      html`<span slot="ending"
        >${button({ label, look: 'plain', onClick: () => void work().catch((failure) => this.#shell.toasts.warn(explain(failure))) })}</span
      >`;
    const raceBest = async () => this.#startRace((await keepBest(this.#game.id, element, true))!);
    const isReply = this.#race?.rival.name !== undefined;
    return [
      level > 0 &&
        (LEVELS[level]
          ? link(`#/maze?level=${level + 1}`, t('Next level'), followInPlace)
          : link('#/journey', t('See your journey'))),
      this.#dailyDate && link('#/daily', t('See your day')),
      this.#canRace &&
        action(isReply ? t('Send a reply') : t('Challenge a friend'), () =>
          openChallengeDialog(this.#shell, this.#game, element),
        ),
      this.#canRace && action(t('Race your best'), raceBest),
    ].filter(Boolean);
  }

  get #canRace(): boolean {
    return canRace(this.#game);
  }

  get #level(): number {
    return this.#game.id === 'maze' ? levelOf(this.#element.state.options) : 0;
  }

  get #dailyDate(): string | undefined {
    const { options } = this.#element.state;
    return [options.seed, this.#date, localDate()].find(
      (date) => isDate(date) && isSamePuzzle(options, this.#game.daily(date!)),
    );
  }

  #onPuzzle(): void {
    const element = this.#element;
    if (this.#race && !isSamePuzzle(this.#race.options, element.state.options))
      this.#race = element.rival = undefined;
    const level = this.#level;
    element.messages = {
      ...(level > 0 && { name: () => t('Level {level}', { level }) }),
      ...(this.#race && { rivalName: () => nameOf(this.#race!.rival) }),
    };
    this.#shell.refresh();
  }

  async #openDaily(date: string): Promise<void> {
    if (date > addDays(localDate(), 1)) throw new Error(t('That day has not come yet.'));
    const { id } = this.#game;
    const isDone = (await readRecord(this.#shell)).days.get(date)?.has(id) ?? false;
    this.#date = date;
    await this.#element.open({ ...this.#game.daily(date), mystery: !isDone });
    await noteOpening(id, date);
    if (this.#element.state.status !== 'ended' || isDone) return;
    // The page does not wait for the player's answer.
    if (this.#canRace) await this.#restart();
    else void this.#askToColorAgain();
  }

  async #askToColorAgain(): Promise<void> {
    const isAgreed = await this.#shell.dialogs.confirm({
      title: t('Color it again?'),
      text: t(
        'You have finished this picture before. To count for this day it starts afresh, and leaves your album until it is done.',
      ),
      action: t('Start afresh'),
    });
    if (isAgreed) await this.#restart();
  }

  async #openLevel(level: number): Promise<void> {
    if (!isOpen((await readRecord(this.#shell)).stars, level))
      throw new Error(
        t('Level {level} opens when you have finished level {before}.', {
          level,
          before: level - 1,
        }),
      );
    await this.#openAfresh(LEVELS[level - 1]!);
  }

  /** A game under way goes on. */
  async #openAfresh(options: Options): Promise<void> {
    await this.#element.open(options);
    if (this.#element.state.status === 'ended') await this.#restart();
  }

  async #restart(): Promise<void> {
    const saved = this.#element.save();
    const view = { ...saved.view, hint: false, path: false };
    await this.#element.load({ ...saved, id: randomId(), log: [], elapsedMs: 0, view });
    this.#element.focus();
  }

  async #startRace(rival: Rival): Promise<void> {
    const { saved, options } = await readRival(this.#game, rival.packed);
    await this.#openAfresh(options);
    this.#setRival(rival, saved, options);
    await keepRival(this.#game.id, rival);
  }

  async #resumeRace(): Promise<void> {
    await this.#element.whenReady();
    this.#onPuzzle();
    const rival = await lastRival(this.#game.id);
    if (!rival) return;
    const { saved, options } = await readRival(this.#game, rival.packed);
    if (!this.#race && isSamePuzzle(options, this.#element.state.options))
      this.#setRival(rival, saved, options);
  }

  #setRival(rival: Rival, saved: SavedGame, options: Options): void {
    this.#race = { rival, options };
    this.#element.rival = saved;
    this.#onPuzzle();
  }
}
