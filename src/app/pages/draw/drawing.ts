import type { Board } from '../../../canvas/board.js';
import { stroke, traceLine, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { ZoomCamera } from '../../../canvas/zoom-camera.js';
import { centerOf } from '../../../pictures/model/cells.js';
import { snapshot } from '../../../pictures/components/grid/bitmap.js';
import {
  cellsInView,
  drawCursor,
  drawGrid,
  SHEET_IN_THE_DARK,
} from '../../../pictures/components/grid/grid-lines.js';
import { BLANK, type Picture } from '../../../pictures/model/picture.js';
import type { SketchInput } from './input.js';
import type { Sketch } from './sketch.js';

const MARGIN_PX = 10;
const LARGEST_CELL_PX = 80;

/** Draws a sketch on the same grid as the game. */
export class SketchDrawing {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  #shown: { picture: Picture; colors: Colors; image: HTMLCanvasElement } | undefined;

  constructor(board: Board, camera: ZoomCamera) {
    this.#board = board;
    this.#camera = camera;
  }

  /** Shows the whole of a picture whose size is new. */
  fit({ columns: width, rows: height }: Picture): void {
    const { boardSize } = this.#camera;
    if (boardSize.width === width && boardSize.height === height) return;
    this.#camera.frame(
      { width, height, marginPx: MARGIN_PX },
      { x: 0, y: 0 },
      { least: 0, comfortable: 0, most: LARGEST_CELL_PX },
    );
  }

  draw({ picture, cursor, isMirrored }: Sketch, { showsCursor, zoom }: SketchInput): void {
    const { surface, theme } = this.#board;
    const { colors } = theme;
    const camera = this.#camera;
    const context = surface.begin();
    if (!context) return;
    if (this.#shown?.picture !== picture || this.#shown.colors !== colors)
      this.#shown = { picture, colors, image: snapshot(picture) };
    const { image } = this.#shown;
    const { columns, rows } = picture;
    const drawSheet = () => {
      context.fillStyle = colors.isDark ? SHEET_IN_THE_DARK : colors.board;
      context.fillRect(0, 0, columns, rows);
    };

    context.save();
    camera.applyTo(context);
    drawSheet();
    this.#drawBlanks(context, picture);
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0);
    if (isMirrored) {
      traceLine(context, [
        { x: columns / 2, y: -0.3 },
        { x: columns / 2, y: rows + 0.3 },
      ]);
      stroke(context, colors.accent, 2 / camera.scale);
    }
    context.restore();
    drawGrid(context, camera, surface.pixelRatio);
    if (showsCursor) drawCursor(context, camera, colors, centerOf(picture, cursor));
    zoom.map.draw(context, colors, (scale) => {
      drawSheet();
      context.imageSmoothingEnabled = scale * surface.pixelRatio < 2;
      context.drawImage(image, 0, 0);
    });
  }

  /** A dot in each cell tells a blank one from one that has the board's own color. */
  #drawBlanks(context: Context, { columns, cells }: Picture): void {
    if (this.#camera.scale < 10) return;
    const { left, top, right, bottom } = cellsInView(this.#camera);
    context.fillStyle = '#5556';
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++)
        if (cells[y * columns + x] === BLANK) context.fillRect(x + 0.44, y + 0.44, 0.12, 0.12);
  }
}
