import { initialState, Task } from '@lit/task';
import { nothing, type PropertyDeclarations } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import { isSamePuzzle, type Options } from '../../../core/options.js';
import type { GameResult } from '../../../core/result.js';
import { define } from '../../../element/define.js';
import type { GameTag } from '../../../element/game-tag.js';
import type { GameMeta } from '../../../games/meta.js';
import { noteOpening } from '../../../player/daily.js';
import { playAnother, playVisit } from '../../../player/play.js';
import { occasionOf, rivalName } from '../../../player/titles.js';
import { freeVisit, readLink, visitOf, type Visit } from '../../../player/visit.js';
import { consume, settingsContext, STORAGE_KEY, updatesContext } from '../../shell/contexts.js';
import { renderHomeLink, renderUpdate } from '../../shell/navigation.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { renderEndingSlots, renderMenuSlots, type Action } from './slots.js';
import { gamePageStyles } from './styles.js';

/** The queries that name no puzzle: for the latest game, a new one, and a shared image. */
const COMMANDS = ['', 'new', 'shared'];

/** A game's tag, with what the app adds: why it is played, its result, and the ways onward. */
export class GamePage extends Page {
  static override styles = [Page.styles, gamePageStyles];
  static override properties: PropertyDeclarations = {
    hasTag: { state: true },
    options: { state: true },
    isEnded: { state: true },
    asked: { state: true },
    isOpening: { state: true },
  };

  /** The tag waits for the link, so that it does not begin with another puzzle. */
  declare hasTag: boolean;
  /** The puzzle on the board. */
  declare options: Options | undefined;
  declare isEnded: boolean;
  /** The last visit that a link or a button asked for. The player may have left its puzzle since. */
  declare asked: Visit | undefined;
  /** True while `asked` is being opened, which may change the puzzle and its stored race. */
  declare isOpening: boolean;

  /** The last daily visit in which a move has been noted. */
  #movedIn: Visit | undefined;
  readonly #settings = consume(this, settingsContext);
  readonly #updates = consume(this, updatesContext);
  readonly #visit = new Task(this, {
    args: () => [this.options, this.asked, this.isOpening] as const,
    task: ([options, asked, isOpening]) =>
      options && !isOpening ? visitOf(this.stores, this.#game, options, asked) : initialState,
    onError: this.report,
  });

  constructor() {
    super();
    this.addEventListener('backup-import', () => void this.attempt(() => this.#resumeImported()));
  }

  get tag(): GameTag {
    return this.renderRoot.querySelector('#board')!;
  }

  /** Puts a visit's puzzle on the board. A refusal changes nothing. */
  async play(visit: Visit, signal?: AbortSignal): Promise<void> {
    this.asked = visit;
    this.isOpening = true;
    try {
      await playVisit(this.stores, this.tag, visit, signal);
    } finally {
      if (visit === this.asked) this.isOpening = false;
    }
    this.tag.focus();
  }

  protected override async open({ query }: Route, signal: AbortSignal): Promise<void> {
    const { stores } = this;
    const game = this.#game;
    const reading = COMMANDS.includes(query) ? this.#firstVisit() : readLink(stores, game, query);
    const visit = await reading.catch(this.report);
    this.hasTag = true;
    await this.updateComplete;
    if (visit) await this.attempt(() => this.play(visit, signal));
    else if (query === 'new') await this.attempt(() => playAnother(stores, this.tag, game, signal));
    else if (query === 'shared') void this.attempt(() => this.#playSharedFile());
    // The game itself shows why it could not load.
    await this.tag.whenReady().catch(() => undefined);
    // Only now does the board's name tell the puzzle. A live region that is new may stay silent.
    if (!signal.aborted) this.tag.focus();
  }

  protected override onCovered(): (() => void) | void {
    if (this.tag.state.status !== 'playing') return;
    this.tag.pause();
    // As after the tag's own sheets, the game goes on.
    return () => {
      this.tag.resume();
      this.tag.focus();
    };
  }

  protected override render() {
    if (!this.hasTag) return nothing;
    const tagName = unsafeStatic(this.#game.tag);
    const visit = this.#presentVisit;
    const race = visit?.race;
    const updates = this.#updates();
    const act = (action: Action) => void this.attempt(() => this.#act(action));
    return html`<${tagName}
        id="board"
        ?data-update=${updates.isOffered}
        storage-key=${STORAGE_KEY}
        feedback=${this.#settings().feedback}
        .occasion=${visit && occasionOf(visit)}
        .rival=${race?.run}
        .messages=${race && { rivalName: rivalName(race.rival) }}
        @game-ready=${this.#onReady}
        @game-change=${this.#onMove}
        @game-end=${this.#onEnd}
      >
        <span slot="start">${renderHomeLink()}</span>
        ${renderMenuSlots(this, this.#game, act)}
        ${updates.isOffered ? html`<div slot="menu">${renderUpdate(this, updates, 'plain')}</div>` : nothing}
        ${visit && this.isEnded ? renderEndingSlots(visit, this.tag, act) : nothing}
      </${tagName}>
      <div class=${this.#game.id}>${this.dialogs.render()}</div>`;
  }

  get #game(): GameMeta {
    return this.route.game!;
  }

  /**
   * A new puzzle's visit takes a read of the stores. Meanwhile the visit from the link is used, if
   * it matches.
   */
  get #presentVisit(): Visit | undefined {
    return [this.#visit.value, this.asked].find(
      (visit) => visit && isSamePuzzle(visit.options, this.options ?? {}),
    );
  }

  /** Gives nothing once there is a game, which the tag then finds by itself. */
  async #firstVisit(): Promise<Visit | undefined> {
    const game = this.#game;
    if (!game.first || this.hasTag) return undefined;
    const isFirst = (await this.stores.games.list(game.id)).length === 0;
    return isFirst ? freeVisit(game, game.first) : undefined;
  }

  readonly #onReady = (): void => {
    const { options, status } = this.tag.state;
    if (!isSamePuzzle(options, this.options ?? {})) this.options = options;
    this.isEnded = status === 'ended';
  };

  readonly #onMove = (): void => {
    const visit = this.#presentVisit;
    if (visit?.kind !== 'daily' || visit === this.#movedIn) return;
    this.#movedIn = visit;
    const opening = { game: visit.game.id, date: visit.date, hasMoved: true };
    void this.attempt(() => noteOpening(this.stores, opening));
  };

  readonly #onEnd = ({ detail }: CustomEvent<GameResult>): void => {
    const { stores } = this;
    const [game, saved] = [this.#game, this.tag.save()];
    this.isEnded = true;
    void this.attempt(() => stores.results.add(detail));
    if (game.canRace)
      void this.attempt(async () =>
        (await import('../../../player/races.js')).keepBestRun(stores, game, saved),
      );
  };

  async #act(action: Action): Promise<void> {
    const actions = await import('./actions.js');
    await this.#visit.taskComplete;
    const visit = this.#presentVisit;
    if (visit && this.isConnected) await actions[action](this, visit);
  }

  async #playSharedFile(): Promise<void> {
    await (await import('../../pwa/incoming.js')).playSharedFile(this);
  }

  /** A board that nobody has touched gives way to the latest game that a backup has brought. */
  async #resumeImported(): Promise<void> {
    const games = await this.stores.games.list(this.#game.id);
    const latest = games.find(({ isUnderway }) => isUnderway);
    if (latest && this.tag.state.status === 'ready') await this.tag.open(latest.options);
  }
}

define('playtags-game', GamePage);
