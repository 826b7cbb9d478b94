import { Emitter } from '../../../core/emitter.js';
import { areaAround } from '../../../pictures/model/cells.js';
import { lineBetween, mirrorOf, paintCells } from '../../../pictures/edit/edits.js';
import { BLANK, type Picture } from '../../../pictures/model/picture.js';

export const TOOLS = ['pencil', 'eraser', 'fill', 'line', 'picker'] as const;
export type Tool = (typeof TOOLS)[number];

const MOST_UNDOS = 200;

/** A picture that is being drawn, with its history and what the artist holds. It knows no DOM. */
export class Sketch {
  readonly changes = new Emitter();
  picture: Picture;
  tool: Tool = 'pencil';
  isMirrored = false;
  #color = 0;
  #cursor = 0;
  readonly #past: Picture[] = [];
  #future: Picture[] = [];
  #stroke: { before: Picture; first: number; last: number } | undefined;
  /** Edits of one kind in a row, such as typing a name, are undone together. */
  #lastKind: string | undefined;

  constructor(picture: Picture) {
    this.picture = picture;
  }

  get color(): number {
    return Math.min(this.#color, this.picture.palette.length - 1);
  }

  get cursor(): number {
    return Math.min(this.#cursor, this.picture.cells.length - 1);
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Choosing a color puts down a tool that would not use it. */
  select(color: number): void {
    this.#color = color;
    this.take(this.tool === 'eraser' || this.tool === 'picker' ? 'pencil' : this.tool);
  }

  take(tool: Tool): void {
    this.endStroke();
    this.tool = tool;
    this.changes.emit();
  }

  toggleMirror(): void {
    this.isMirrored = !this.isMirrored;
    this.changes.emit();
  }

  edit(picture: Picture, kind?: string): void {
    this.endStroke();
    if (picture === this.picture) return;
    if (!kind || kind !== this.#lastKind) this.#remember(this.picture);
    this.#lastKind = kind;
    this.picture = picture;
    this.changes.emit();
  }

  undo(): void {
    this.endStroke();
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.endStroke();
    this.#travel(this.#future, this.#past);
  }

  startStroke(cell: number): void {
    this.endStroke();
    this.#stroke = { before: this.picture, first: cell, last: cell };
    this.moveTo(cell);
  }

  /** Moves the cursor, and during a stroke uses the tool on the way. */
  moveTo(cell: number): void {
    this.#cursor = cell;
    const stroke = this.#stroke;
    if (stroke && this.tool !== 'picker') {
      const base = this.tool === 'pencil' || this.tool === 'eraser' ? this.picture : stroke.before;
      const from = this.tool === 'line' ? stroke.first : stroke.last;
      const path = this.tool === 'fill' ? [cell] : lineBetween(base, from, cell);
      // A line between the mirrored ends could round its steps the other way.
      const both = this.isMirrored ? path.flatMap((each) => [each, mirrorOf(base, each)]) : path;
      this.picture = paintCells(
        base,
        this.tool === 'fill' ? both.flatMap((each) => areaAround(base, each)) : both,
        this.tool === 'eraser' ? BLANK : this.color,
      );
      stroke.last = cell;
    }
    this.changes.emit();
  }

  endStroke(): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (!stroke) return;
    const picked = this.picture.cells[this.cursor]!;
    if (this.tool === 'picker' && picked !== BLANK) this.select(picked);
    if (stroke.before !== this.picture) this.#remember(stroke.before);
    this.changes.emit();
  }

  cancelStroke(): void {
    this.picture = this.#stroke?.before ?? this.picture;
    this.#stroke = undefined;
    this.changes.emit();
  }

  #remember(picture: Picture): void {
    if (this.#past.push(picture) > MOST_UNDOS) this.#past.shift();
    this.#future = [];
    this.#lastKind = undefined;
  }

  #travel(from: Picture[], to: Picture[]): void {
    const picture = from.pop();
    if (!picture) return;
    to.push(this.picture);
    this.picture = picture;
    this.#lastKind = undefined;
    this.changes.emit();
  }
}
