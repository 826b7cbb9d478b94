import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp, isWhole } from '../../core/checks.js';
import { cellAt, centerOf, nextIndex } from '../../pictures/cells.js';
import { BLANK, type Picture } from '../../pictures/picture.js';
import type { ColorPlay } from './play.js';
import { LABEL_KINDS, type LabelKind } from './rules/choices.js';
import { labelled } from './rules/options.js';
import { isDone } from './rules/rules.js';

export const TOOLS = ['brush', 'area', 'move'] as const;
export type Tool = (typeof TOOLS)[number];

/** The share of the view that the cursor keeps between itself and the edge. */
const CURSOR_MARGIN = { step: 0.15, jump: 0.3 };

/** What the player holds: a color, a tool and a cursor. Every fill goes through it. */
export class Brush {
  selected = 0;
  tool: Tool = 'brush';
  cursor = 0;
  /** A pointer needs no cursor, so it shows only after a key or a jump. */
  showsCursor = false;
  readonly #play: ColorPlay;
  readonly #camera: ZoomCamera;
  #labels: LabelKind = 'numbers';
  #shown: { source: Picture; labels: LabelKind; picture: Picture } | undefined;

  constructor(play: ColorPlay, camera: ZoomCamera) {
    this.#play = play;
    this.#camera = camera;
  }

  get labels(): LabelKind {
    return (this.#play.settings.options.labels as LabelKind | undefined) ?? this.#labels;
  }

  set labels(labels: LabelKind) {
    this.#labels = labels;
    this.#play.setView({ labels });
  }

  /** The picture with the labels that are on show. It is the same object until either changes. */
  get picture(): Picture {
    const { labels } = this;
    const source = this.#play.session.puzzle.picture;
    if (this.#shown?.source !== source || this.#shown.labels !== labels) {
      // Pages see it through `state`, and a change to it would damage the save.
      for (const part of [source, source.cells, source.palette, ...source.palette])
        Object.freeze(part);
      this.#shown = { source, labels, picture: labelled(source, labels) };
    }
    return this.#shown.picture;
  }

  /** Takes up what was held when the game on the board was last played. */
  reset(): void {
    const { session } = this.#play;
    const { selected, cursor, labels } = session.view;
    const { palette, cells } = session.puzzle.picture;
    this.#labels = LABEL_KINDS.find((kind) => kind === labels) ?? this.#labels;
    this.selected = isWhole(selected, 0, palette.length - 1) ? selected : 0;
    this.cursor = isWhole(cursor, 0, cells.length - 1) ? cursor : (this.#nextCell(-1) ?? 0);
    this.showsCursor = false;
    session.view = { ...session.view, labels: this.#labels };
  }

  select(color: number): void {
    this.selected = color;
    this.#play.setView({ selected: color });
  }

  /** Moves on to the next color with cells left, if there is one. */
  selectNext(): void {
    const { remainingByColor } = this.#painting;
    const next = nextIndex(
      remainingByColor.length,
      this.selected,
      (color) => remainingByColor[color]! > 0,
    );
    if (next !== undefined) this.select(next);
  }

  /** Returns whether anything changed. A `joined` fill is undone with the one before it. */
  fill(cell: number, { isArea = false, joined = false } = {}): boolean {
    const play = this.#play;
    if (!play.takesMoves) return false;
    const { picture, mode } = this.#painting.puzzle;
    const color = mode === 'auto' ? picture.cells[cell]! : this.selected;
    this.cursor = play.session.view.cursor = cell;
    if (mode === 'auto' && color !== BLANK) play.act('assist');
    return play.act(isArea ? [cell, color, 1] : [cell, color], joined);
  }

  /** A stroke passes over the cells of other colors, where a tap would be a mistake. */
  stroke(cell: number, joined: boolean): boolean {
    return this.#isInHand(cell) && this.fill(cell, { isArea: this.tool === 'area', joined });
  }

  step([across, down]: readonly [number, number]): void {
    const { picture } = this;
    const { x, y } = centerOf(picture, this.cursor);
    const to = {
      x: clamp(x + across, 0, picture.columns - 0.5),
      y: clamp(y + down, 0, picture.rows - 0.5),
    };
    this.#moveTo(cellAt(picture, to)!, CURSOR_MARGIN.step);
  }

  /** Puts the cursor on the next cell to fill, and returns it. */
  jump(): number | undefined {
    if (!this.#play.takesMoves) return undefined;
    const { puzzle, remainingByColor } = this.#painting;
    if (puzzle.mode === 'guided' && remainingByColor[this.selected] === 0) this.selectNext();
    // The first jump shows the cell that the cursor is on, if that still needs filling.
    const cell = this.#nextCell(this.showsCursor ? this.cursor : this.cursor - 1)!;
    this.#moveTo(cell, CURSOR_MARGIN.jump);
    return cell;
  }

  get #painting() {
    return this.#play.session.state;
  }

  /** In guided mode only the cells of the selected color are, and otherwise all. */
  #isInHand(cell: number): boolean {
    const { picture, mode } = this.#painting.puzzle;
    return mode !== 'guided' || picture.cells[cell] === this.selected;
  }

  #nextCell(after: number): number | undefined {
    const painting = this.#painting;
    const isWanted = (cell: number) => this.#isInHand(cell) && !isDone(painting, cell);
    return nextIndex(painting.filled.length, after, isWanted);
  }

  #moveTo(cell: number, margin: number): void {
    this.cursor = cell;
    this.showsCursor = true;
    this.#camera.reveal(centerOf(this.picture, cell), margin);
    this.#play.board.refresh();
  }
}
