import type { ReactiveElement } from 'lit';
import { GameLoop, type LoopStages } from './loop.js';
import { Surface } from './surface.js';
import { Theme } from './theme.js';

/** A game's canvas with its loop and colors. */
export class Board {
  readonly host: ReactiveElement;
  readonly surface: Surface;
  readonly theme: Theme;
  readonly loop: GameLoop;

  constructor(host: ReactiveElement, stages: LoopStages) {
    this.host = host;
    this.loop = new GameLoop(host, stages);
    this.theme = new Theme(host, () => this.refresh());
    // A hidden element hears of no change of color, but it changes size when it is shown again.
    this.surface = new Surface(host, this.theme.refresh, this.theme.renew);
  }

  /** Whether the keyboard is anywhere in the game. */
  get hasFocus(): boolean {
    return Boolean(this.host.shadowRoot?.activeElement);
  }

  /** A game that is played by typing has a field, which takes the keys in place of the canvas. */
  get field(): HTMLInputElement | null | undefined {
    return this.host.shadowRoot?.querySelector('[data-takes-keys]:not([inert] *)');
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    (this.field ?? this.surface.canvas).focus(options);
  }

  /** Brings both the canvas and the controls up to date. */
  refresh(): void {
    this.loop.wake();
    this.host.requestUpdate();
  }
}
