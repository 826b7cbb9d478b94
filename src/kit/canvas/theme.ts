import { html, type ReactiveElement } from 'lit';

export interface Colors {
  board: string;
  ink: string;
  accent: string;
  alert: string;
  font: string;
  isDark: boolean;
}

/**
 * A canvas understands neither `var()` nor `light-dark()`, so the styles give each color to a hidden
 * probe, from which it is read back. Its transition tells when the page has changed one or the font.
 */
export class Theme {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #colors: Colors | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** The same object until a color changes, so drawings can be kept by it. */
  get colors(): Colors {
    return (this.#colors ??= this.#read());
  }

  readonly refresh = (): void => {
    const fresh = this.#read();
    if (JSON.stringify(fresh) !== JSON.stringify(this.#colors)) this.#colors = fresh;
    this.#onChange();
  };

  render() {
    return html`<p class="probe" @transitionend=${this.refresh}></p>`;
  }

  #read(): Colors {
    const probe = this.#host.shadowRoot?.querySelector('.probe');
    const read = (name: string) => (probe ? getComputedStyle(probe).getPropertyValue(name) : '');
    return {
      board: read('background-color'),
      ink: read('color'),
      accent: read('fill'),
      alert: read('stroke'),
      font: read('font-family'),
      isDark: read('outline-color').includes('255'),
    };
  }
}
