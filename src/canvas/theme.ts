import { html, type ReactiveElement } from 'lit';

export interface Colors {
  board: string;
  ink: string;
  accent: string;
  alert: string;
  wall: string;
  /** The accent, thinned with the board's color. */
  tint: string;
  font: string;
  isDark: boolean;
}

const PROBED = [
  'backgroundColor',
  'color',
  'caretColor',
  'fill',
  'stroke',
  'floodColor',
  'fontFamily',
  'outlineColor',
] as const;

/**
 * A canvas understands neither `var()` nor `light-dark()`, so the styles give each color to a hidden
 * probe, from which it is read back. Its transition tells when the page has changed one or the font.
 */
export class Theme {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #colors: Colors | undefined;
  #seen = '';

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** The same object until a color changes or canvases are wiped, so drawings can be kept by it. */
  get colors(): Colors {
    return this.#colors ?? this.#read();
  }

  readonly refresh = (): void => {
    this.#read();
    this.#onChange();
  };

  /** Makes every drawing that is kept by the colors be drawn again. */
  readonly renew = (): void => {
    this.#colors = undefined;
    this.#onChange();
  };

  render() {
    return html`<p class="probe" @transitionend=${this.refresh}></p>`;
  }

  #read(): Colors {
    const probe = this.#host.shadowRoot?.querySelector('.probe');
    const values = PROBED.map((name) => (probe ? getComputedStyle(probe)[name] : ''));
    if (this.#colors && this.#seen === values.join()) return this.#colors;
    this.#seen = values.join();
    const [board, ink, accent, alert, wall, tint, font, scheme] = values;
    const isDark = scheme!.includes('255');
    return (this.#colors = { board, ink, accent, alert, wall, tint, font, isDark } as Colors);
  }
}
