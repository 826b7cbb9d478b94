// Disks outside the canvas, as in a tray.
import { html, svg } from 'lit';
import { FACE_RADIUS, type Face } from './face.js';

const ICON_BARRED = 'M20 7a13 13 0 1 0 .01 0M11 29l18-18';

/** A disk at its size among others of up to `room`. One that fits nowhere is faded and barred. */
export function renderDisk(radius: number, { layers }: Face, room: number, fits = true) {
  return html`<svg viewBox="${-room} ${-room} ${2 * room} ${2 * room}" aria-hidden="true">
    <g class=${fits ? 'disk' : 'disk unfit'} transform="scale(${radius / FACE_RADIUS})">
      ${layers.map(({ path, fill }) => svg`<path d=${path} fill=${fill} />`)}
    </g>
    <path class="barred" transform="scale(${room / 36})" d=${fits ? '' : ICON_BARRED} />
  </svg>`;
}
