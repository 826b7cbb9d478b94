import { css, html, nothing } from 'lit';
import type { Size } from '../../../core/geometry.js';
import { enlarged } from '../../../pictures/components/grid/png.js';
import { drawFullScreen, drawOnGround } from '../../../pictures/components/wallpaper/draw.js';
import { isFullBleed } from '../../../pictures/components/wallpaper/grounds.js';
import { BELOW_CLOCK, wallpaperSize } from '../../../pictures/components/wallpaper/layout.js';
import { BLANK, type Picture } from '../../../pictures/model/picture.js';
import { sandboxNote } from '../../../print/sandbox-note.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField } from '../../../ui/fields.js';
import { canSharePng, downloadPng, sharePng } from '../../../ui/files.js';
import { ICON_DOWNLOAD, ICON_SHARE } from '../../../ui/icons.js';
import type { ColorContext } from '../context.js';
import type { Painting } from '../rules/painting.js';

type ImageKind = 'plainImage' | 'wallpaper' | 'fullScreen' | 'cutOut';

const CARD_SIZE = { width: 1600, height: 1600 };
const CARD_ROOM = { width: 0.76, top: 0.12, bottom: 0.88 };
const PREVIEW_SIDE_PX = 1000;

const imageStyles = css`
  .image-kinds .choices label {
    padding-inline: 0.5em;
    text-align: center;
  }
  /* Over the tint of the chosen one, which would change its colors. */
  .image-kinds canvas {
    position: relative;
    pointer-events: none;
    width: 100%;
    height: min(11em, 30vh);
    object-fit: contain;
  }
`;

/** Offers a finished picture as an image or a wallpaper. */
export function openImageDialog({ game, dialogs, text }: ColorContext, title: string): void {
  const picture = finishedPicture(game.session.state);
  let position = 0.5;
  const drawers = drawersOf(picture, () => position);
  const previewers = drawersOf(picture, () => position, PREVIEW_SIDE_PX);
  const kinds = [...drawers.keys()].map((kind): [ImageKind, string] => [kind, text(kind)]);
  const previews = new Map([...previewers].map(([kind, draw]) => [kind, draw()]));
  let chosen: ImageKind = 'plainImage';
  const choose = (kind: ImageKind) => {
    chosen = kind;
    dialogs.refresh();
  };
  const slide = ({ target }: Event) => {
    position = (target as HTMLInputElement).valueAsNumber;
    previews.set('fullScreen', previewers.get('fullScreen')!());
    dialogs.refresh();
  };
  const renderSlider = () =>
    html`<label class="field">
      <span>${text('imagePosition')}</span>
      <input
        type="range"
        dir="ltr"
        min="0"
        max="1"
        step="0.02"
        .value=${String(position)}
        @input=${slide}
      />
    </label>`;
  const sendBy = (send: typeof downloadPng) => () =>
    send(drawers.get(chosen)!(), chosen === 'plainImage' ? title : `${title} ${text(chosen)}`);
  const share = { label: text('shareImage'), icon: ICON_SHARE, onClick: sendBy(sharePng) };
  const save = { label: text('saveImage'), icon: ICON_DOWNLOAD, onClick: sendBy(downloadPng) };
  const canShare = canSharePng();

  dialogs.addStyles(fieldStyles, imageStyles);
  dialogs.open(
    text('downloadPng'),
    () =>
      html`<div class="form image-kinds">
        ${choiceField(text('imageKind'), kinds, chosen, choose, (kind) => previews.get(kind))}
        ${chosen === 'fullScreen' ? renderSlider() : nothing}
        <div class="pair">
          ${button({ ...save, look: canShare ? 'plain' : 'primary' })}
          ${canShare ? button({ ...share, look: 'primary' }) : nothing}
        </div>
        ${sandboxNote(text)}
      </div>`,
  );
}

/** In the player's own colors, unless they have begun it again. */
function finishedPicture({ puzzle: { picture }, filled, remaining }: Painting): Picture {
  if (remaining > 0) return picture;
  const cells = Array.from(picture.cells, (color, cell) =>
    color === BLANK ? BLANK : filled[cell]!,
  );
  return { ...picture, cells };
}

/** A figure's image has a ground, as chat apps show clear cells in black. */
function drawersOf(
  picture: Picture,
  position: () => number,
  mostPx?: number,
): Map<ImageKind, () => HTMLCanvasElement> {
  const isHandheld = matchMedia('(pointer: coarse)').matches;
  const size = shrunk(wallpaperSize(screen, devicePixelRatio, isHandheld), mostPx);
  const wallpaper = () => drawOnGround(picture, size, BELOW_CLOCK);
  const alone = () => enlarged(picture, mostPx);
  return new Map(
    isFullBleed(picture)
      ? [
          ['plainImage', alone],
          ['wallpaper', wallpaper],
          ['fullScreen', () => drawFullScreen(picture, size, position())],
        ]
      : [
          ['plainImage', () => drawOnGround(picture, shrunk(CARD_SIZE, mostPx), CARD_ROOM)],
          ['wallpaper', wallpaper],
          ['cutOut', alone],
        ],
  );
}

function shrunk({ width, height }: Size, mostPx = Infinity): Size {
  const scale = Math.min(1, mostPx / Math.max(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
