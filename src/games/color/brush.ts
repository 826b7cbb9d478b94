import { labelled, type LabelKind } from '../../pictures/model/labels.js';
import type { Picture } from '../../pictures/model/picture.js';
import { isMystery } from '../../pictures/mystery.js';
import { shownTitle } from '../../pictures/title.js';
import type { ColorContext } from './context.js';
import { choicesOf } from './definition.js';

/** What the player holds, and the picture as they see it. */
export class Brush {
  /** A pointer needs no cursor, so it shows only after a key or a jump. */
  showsCursor = false;
  readonly #context: ColorContext;
  #shown: { source: Picture; labels: LabelKind; picture: Picture } | undefined;

  constructor(context: ColorContext) {
    this.#context = context;
  }

  get selected(): number {
    return choicesOf(this.#context.game.session).selected;
  }

  get tool(): 'brush' | 'area' {
    return choicesOf(this.#context.game.session).fillsAreas ? 'area' : 'brush';
  }

  get cursor(): number {
    return choicesOf(this.#context.game.session).cursor;
  }

  /** The index of the question on show: the chosen one, or once that is answered, the next open one. */
  get question(): number {
    const { session } = this.#context.game;
    const isAnswered = session.state.quiz?.isAnswered ?? [];
    const later = isAnswered.indexOf(false, choicesOf(session).question);
    return later >= 0 ? later : Math.max(0, isAnswered.indexOf(false));
  }

  get labels(): LabelKind {
    return this.#context.game.session.puzzle.labels ?? 'numbers';
  }

  get isMystery(): boolean {
    return isMystery(this.#context.game.session);
  }

  /** The picture's title, unless that is a mystery. */
  get title(): string {
    const { game, text } = this.#context;
    const { id, picture } = game.session.puzzle;
    return shownTitle({ id, name: picture.name, isMystery: this.isMystery }, text);
  }

  /** The picture with the labels that are on show. It is the same object until either changes. */
  get picture(): Picture {
    const { labels } = this;
    const { state, puzzle } = this.#context.game.session;
    const source = (state.quiz ?? puzzle).picture;
    if (this.#shown?.source !== source || this.#shown.labels !== labels) {
      // Pages see it through `state`, and a change to it would damage the save.
      for (const part of [source, source.cells, source.palette, ...source.palette])
        Object.freeze(part);
      this.#shown = { source, labels, picture: labelled(source, labels) };
    }
    return this.#shown.picture;
  }
}
