// The least that a game in Lit could be.
import { html, LitElement } from 'lit';

class LitCanvas extends LitElement {
  render() {
    return html`<canvas></canvas>`;
  }

  firstUpdated() {
    this.shadowRoot.querySelector('canvas').getContext('2d').fillRect(0, 0, 300, 150);
    this.toggleAttribute('data-drawn', true);
  }
}

customElements.define('lit-canvas', LitCanvas);
