import { css, html } from 'lit';
import { stroke } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Colors } from '../../../canvas/theme.js';
import { prefersStillness } from '../../../canvas/tween.js';
import { randomSeed } from '../../../core/ids.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField, inputField } from '../../../ui/fields.js';
import { ICON_PLAY } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import type { MazeContext } from '../context.js';
import { addLine, drawSlab, PASSAGE_WIDTHS, passageLine, slabPath } from '../drawing/shapes.js';
import { GOLD } from '../drawing/signs.js';
import { buildSteps, type BuildStep } from '../rules/build-steps.js';
import { ALGORITHMS, type Algorithm } from '../rules/choices.js';
import { buildMaze, layoutOf, type Maze } from '../rules/maze.js';
import { columnsFor, planFrom } from '../rules/options.js';
import type { MazeForm } from './maze-form.js';

const CANVAS_PX = 720;
const STEPS_A_SECOND = { least: 1, usual: 20, most: 120 };
const ICON_PAUSE = 'M9 5v14M15 5v14';

const watchStyles = css`
  .building canvas {
    display: block;
    max-width: 100%;
    max-height: 38vh;
    margin: auto;
  }
  /* On a phone on its side, the maze stays in view beside its controls. */
  @media (min-width: 30em) and (max-height: 30em) {
    .form.watching {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: start;
      min-height: calc(100vh - 5.9em);
    }
    .building {
      position: sticky;
      top: 0;
    }
    .building canvas {
      max-height: calc(100vh - 7em);
    }
    .watching .form {
      gap: 6px;
      font-size: 0.9em;
    }
  }
  .watching .row > * {
    flex: 1;
  }
`;

/** A small maze of its own, so that the one in play is not given away. */
class Building {
  readonly algorithm: Algorithm;
  readonly steps: BuildStep[];
  readonly context = scratchCanvas(CANVAS_PX, CANVAS_PX);
  count = 0;
  readonly #maze: Maze;

  constructor(shape: string, algorithm: Algorithm) {
    const kind = algorithm === 'division' ? 'square' : shape;
    const size = kind === 'circle' ? '6' : `${columnsFor(kind, 10)}x10`;
    this.algorithm = algorithm;
    this.#maze = buildMaze(planFrom({ shape: kind, size, algorithm, seed: randomSeed() }));
    this.steps = [...buildSteps(this.#maze)];
  }

  get isDone(): boolean {
    return this.count === this.steps.length;
  }

  draw(colors: Colors): void {
    const { context, steps, count } = this;
    const maze = this.#maze;
    const layout = layoutOf(maze);
    const { width, height } = layout.grid;
    const scale = CANVAS_PX / (Math.max(width, height) + 1);
    context.canvas.height = (height + 1) * scale;
    context.setTransform(scale, 0, 0, scale, (CANVAS_PX - width * scale) / 2, scale / 2);
    drawSlab(context, slabPath({ maze, layout }), colors.wall);
    const isDivision = this.algorithm === 'division';
    context.fillStyle = colors.board;
    if (isDivision) context.fillRect(0.15, 0.15, width - 0.3, height - 0.3);
    const wallLine = (cell: number, other: number) => {
      const { from, to } = layout.grid.wall(cell, layout.sideTo(cell, other));
      return [from, to];
    };
    const drawSteps = (shown: BuildStep[], color: string) => {
      context.beginPath();
      for (const { from, to } of shown)
        addLine(context, isDivision ? wallLine(from, to) : passageLine(maze, from, to));
      stroke(context, color, isDivision ? 0.3 : PASSAGE_WIDTHS[maze.shape]!);
    };
    drawSteps(steps.slice(0, count), isDivision ? colors.wall : colors.board);
    if (!this.isDone) drawSteps(steps.slice(Math.max(0, count - 1), count), GOLD);
  }
}

export function openWatchDialog(
  { board, dialogs, text }: MazeContext,
  { shape, algorithm }: MazeForm,
): void {
  let building = new Building(shape, algorithm as Algorithm);
  let speed = STEPS_A_SECOND.usual;
  let timer: number | undefined;

  const pause = () => {
    clearTimeout(timer);
    timer = undefined;
    dialogs.refresh();
  };
  const step = () => {
    if (building.isDone) building = new Building(shape, building.algorithm);
    building.count++;
    pause();
  };
  const play = () => {
    step();
    if (!building.isDone) timer = setTimeout(play, 1000 / speed);
  };
  const choose = (chosen: Algorithm) => {
    building = new Building(shape, chosen);
    if (prefersStillness()) pause();
    else play();
  };
  const body = () => {
    const { algorithm, count, steps, context } = building;
    building.draw(board.theme.colors);
    return html`<div class="form watching">
      <div
        class="building"
        role="img"
        aria-label=${text('stepCount', { count, total: steps.length })}
      >
        ${context.canvas}
      </div>
      <div class="form">
        <div class="row">
          ${button({ label: text('oneStep'), look: 'plain', repeats: true, onClick: step })}
          ${button({ label: text(timer ? 'pause' : 'play'), icon: timer ? ICON_PAUSE : ICON_PLAY, look: 'primary', repeats: true, onClick: timer ? pause : play })}
        </div>
        ${choiceField(
          text('algorithm'),
          ALGORITHMS.map((name) => [name, text(name)]),
          algorithm,
          choose,
        )}
        ${inputField(text('speed'), speed, (value) => (speed = Number(value)), { type: 'range', min: STEPS_A_SECOND.least, max: STEPS_A_SECOND.most })}
        <p>${liveText(text(`${algorithm}Story`))}</p>
      </div>
    </div>`;
  };
  dialogs.addStyles(fieldStyles, watchStyles);
  dialogs.openOver(text('watch'), body, () => clearTimeout(timer));
  choose(building.algorithm);
}
