import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { randomSeed } from '../../../core/ids.js';
import { only, type Options } from '../../../core/options.js';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES } from '../../../games/registry.js';
import { portableOptions } from '../../../player/sending.js';
import { freeVisit, readLink, type Visit } from '../../../player/visit.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField } from '../../../ui/fields.js';
import { pictureContext } from '../../dialogs/pictures.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import type { Embedding } from './embedding.js';
import { keepEmbedding, keptEmbedding } from './kept-choices.js';
import { renderLookFields, renderTagFields } from './look-form.js';
import { t } from './messages.js';
import { renderGameField, renderPuzzleFields, type PuzzleForm } from './puzzle-form.js';
import { withoutDefaults } from './puzzle-fields.js';
import './result.js';
import { retryWhenOnline } from './retry.js';
import { embedStyles } from './styles.js';

const newIdFor = (game: GameMeta) => `${game.id}-${randomSeed()}`;

/** A game's form begins in the mode that the app leads with, and otherwise with the tag's defaults. */
const firstVisit = (game: GameMeta) => freeVisit(game, only(game.first ?? {}, 'mode'));

function firstChoices() {
  const { lang } = document.documentElement;
  return {
    format: 'frame',
    lang: lang === 'en' ? '' : lang,
    theme: '',
    colors: {},
    hasButtons: true,
    hasScoreBoard: false,
    keepsProgress: false,
  } as const;
}

/** A form for the puzzle and its look, beside the snippet or file that it gives and a preview. */
export class EmbedPage extends Page {
  static override styles = [Page.styles, fieldStyles, embedStyles];
  static override properties: PropertyDeclarations = {
    embedding: { state: true },
    problem: { state: true },
  };

  /** Absent until the first game has loaded. */
  declare embedding: Embedding | undefined;
  /** Why what has been entered is of no use yet. */
  declare problem: string | undefined;

  readonly #kept = keptEmbedding();
  #form: PuzzleForm | undefined;
  /** The puzzle that was last asked for. After a reload it has its snippet's `id`, which names the visitors' progress. */
  #wanted!: Visit & { id?: string };
  /** The game that has been chosen, while its form is loading. */
  #comingGame: GameMeta | undefined;

  readonly #filling = new Task(this, {
    autoRun: false,
    task: async () => {
      const { game, id = newIdFor(game) } = this.#wanted;
      this.#comingGame = game;
      const [{ defaultMessages: words }, { parsers }, { options }] = await Promise.all([
        game.loadTag(),
        game.loadDefinition(this.stores),
        // Fields from before a reload have their picture packed already.
        this.#wanted.id ? this.#wanted : portableOptions(this.stores, this.#wanted),
      ]);
      return { form: { game, words, parsers }, fields: withoutDefaults(game, options), id };
    },
    onComplete: ({ form, fields, id }) => {
      this.#comingGame = this.problem = undefined;
      this.#form = form;
      const earlier = this.embedding ?? this.#kept;
      const lastSeed = fields.seed ?? (earlier?.id === id ? earlier.lastSeed : randomSeed());
      this.#show({ ...firstChoices(), ...earlier, game: form.game, fields, lastSeed, id });
    },
    onError: (failure) => {
      this.#comingGame = undefined;
      this.report(failure);
    },
  });

  constructor() {
    super();
    retryWhenOnline(this, this.#filling);
  }

  protected override async open({ game, query }: Route): Promise<void> {
    const visit =
      game &&
      (query ? await readLink(this.stores, game, query).catch(this.report) : firstVisit(game));
    if (visit) return this.#fill(visit);
    if (this.embedding) return;
    const kept = game ? undefined : this.#kept;
    return this.#fill(
      kept ? { ...freeVisit(kept.game, kept.fields), id: kept.id } : firstVisit(game ?? GAMES[0]!),
    );
  }

  protected override render() {
    const { embedding } = this;
    if (!embedding) return nothing;
    const { format } = embedding;
    const formats = { frame: t('asFrame'), tag: t('asTag'), file: t('asFile') };
    const notes = { frame: t('frameNote'), tag: t('tagNote'), file: t('fileNote') };
    const onGame = (game: GameMeta) => void this.#fill(firstVisit(game));
    const editing = {
      ...this.#form!,
      ...embedding,
      context: pictureContext(this),
      onFields: this.#changeFields,
      onProblem: (problem?: string) => (this.problem = problem),
    };
    return html`<div class="split ${embedding.game.id}">
      <div class="form result">
        ${choiceField(t('embedAs'), formats, format, (chosen) => this.#change({ format: chosen }))}
        <p class="note">${notes[format]}</p>
        <playtags-embed-result
          .embedding=${embedding}
          .problem=${this.problem}
        ></playtags-embed-result>
      </div>
      <div class="form">
        ${renderGameField(this.#comingGame ?? embedding.game, onGame)}
        ${this.#comingGame ? nothing : renderPuzzleFields(editing)}
        ${renderLookFields(embedding, this.#change)}
        ${format === 'tag' ? renderTagFields(embedding, this.#change) : nothing}
      </div>
    </div>`;
  }

  #fill(wanted: Visit & { id?: string }): Promise<void> {
    this.#wanted = wanted;
    return this.#filling.run();
  }

  readonly #changeFields = (fields: Options): void =>
    this.#change({ fields, ...(fields.seed && { lastSeed: fields.seed }) });

  readonly #change = (changes: Partial<Embedding>): void => {
    const embedding = this.embedding!;
    this.#show({ ...embedding, ...changes, id: newIdFor(embedding.game) });
  };

  #show(embedding: Embedding): void {
    this.embedding = embedding;
    keepEmbedding(embedding);
  }
}

define('playtags-embed', EmbedPage);
