import type { ReactiveElement } from 'lit';
import { GameLoop } from '../canvas/loop.js';
import { Surface } from '../canvas/surface.js';
import { Theme } from '../canvas/theme.js';
import { Tween } from '../canvas/tween.js';
import type { GameResult } from '../core/result.js';

const MOST_BARS = 20;
const BAR_PX = { least: 24, most: 56, gap: 5 };
const TEXT_SHARE = 0.095;
const GROW_MS = 400;

/** The latest scores as bars. The newest is solid, and an assisted one is hollow. */
export class Chart {
  readonly surface: Surface;
  readonly theme: Theme;
  readonly #growing = new Tween();
  readonly #redraw: () => void;
  #results: GameResult[] = [];

  constructor(host: ReactiveElement) {
    this.#redraw = new GameLoop(host, {
      update: (elapsedMs) => this.#growing.advance(elapsedMs),
      render: () => this.#draw(),
    }).wake;
    this.theme = new Theme(host, this.#redraw);
    this.surface = new Surface(host, this.theme.refresh);
  }

  /** Takes results, oldest first, and returns those that it may show. */
  show(history: GameResult[]): GameResult[] {
    if (history.at(-1)?.id !== this.#results.at(-1)?.id) this.#growing.start(GROW_MS);
    this.#results = history.slice(-MOST_BARS);
    this.#redraw();
    return this.#results;
  }

  #draw(): void {
    const context = this.surface.begin();
    if (!context) return;
    const { width, height } = this.surface;
    const { accent, ink, font } = this.theme.colors;
    const results = this.#results.slice(-Math.max(1, Math.floor(width / BAR_PX.least)));
    const scores = results.map(({ score }) => score);
    const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)];
    const textPx = TEXT_SHARE * height;
    const pxAPoint = (height - 1.6 * textPx - 2) / (most - least);
    const baseline = Math.round(height - 2 + least * pxAPoint);
    const slot = Math.min(BAR_PX.most, width / results.length);

    Object.assign(context, {
      font: `600 ${textPx}px ${font}`,
      textAlign: 'center',
      direction: 'ltr',
      lineWidth: 2,
    });
    results.forEach(({ score, assisted }, index) => {
      const isNewest = index === results.length - 1;
      const barPx = score * pxAPoint * (isNewest ? this.#growing.eased : 1);
      const x = index * slot;
      context.beginPath();
      context.roundRect(x + BAR_PX.gap / 2, baseline, slot - BAR_PX.gap, -barPx, 4);
      context.globalAlpha = isNewest ? 1 : 0.55;
      context.fillStyle = context.strokeStyle = accent;
      if (assisted) context.stroke();
      else context.fill();
      context.globalAlpha = 1;
      context.fillStyle = ink;
      context.fillText(
        String(score),
        x + slot / 2,
        baseline - Math.max(0, barPx) - 0.45 * textPx,
        slot - 2,
      );
    });
    context.globalAlpha = 0.4;
    context.fillRect(0, baseline, width, 1);
  }
}
