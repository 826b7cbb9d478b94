// Gallery pictures, enlarged and spoiled as screenshots, chat apps and image generators do.
import sharp from 'sharp';
import { seededRandom } from '../../../src/core/random.js';
import { rgbOf } from '../../../src/pictures/model/colors.js';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';

const flat = (image) => image.flatten({ background: '#fff' });
const through = async (image) => sharp(await image.toBuffer());
const scaled = (image, { columns, rows }, scale, kernel = 'nearest') =>
  image.resize(Math.round(columns * scale), Math.round(rows * scale), { kernel, fit: 'fill' });
const overlay = async (image, shapes) => {
  const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
  const svg = `<svg width="${info.width}" height="${info.height}">${shapes(info)}</svg>`;
  return sharp(data).composite([{ input: Buffer.from(svg) }]);
};

/** sharp shifts what it enlarges by half a pixel, and smoothly by half a cell, so this is done here. */
async function smoothed(image, { columns, rows }, scale, weightAt) {
  const cells = await image.ensureAlpha().raw().toBuffer();
  const [width, height] = [Math.round(columns * scale), Math.round(rows * scale)];
  const taps = (at, length, count) => {
    const place = ((at + 0.5) * count) / length - 0.5;
    return [-1, 0, 1, 2].map((step) => {
      const cell = Math.floor(place) + step;
      return [Math.min(count - 1, Math.max(0, cell)), weightAt(Math.abs(cell - place))];
    });
  };
  const sums = new Float32Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (const [row, down] of taps(y, height, rows))
        for (const [column, across] of taps(x, width, columns))
          for (let at = 0; at < 4; at++)
            sums[4 * (y * width + x) + at] +=
              down * across * cells[4 * (row * columns + column) + at];
    }
  }
  return sharp(new Uint8ClampedArray(sums), { raw: { width, height, channels: 4 } });
}

const linear = (away) => Math.max(0, 1 - away);
const cubic = (away) =>
  away < 1
    ? 1.5 * away ** 3 - 2.5 * away ** 2 + 1
    : -0.5 * away ** 3 + 2.5 * away ** 2 - 4 * away + 2;

/** As an image generator draws cells: each line is up to a fifth of a cell off, and all is grainy and soft. */
async function uneven(image, { columns, rows }, scale, random) {
  const cells = await image.raw().toBuffer();
  const cellsAlong = (count) => {
    const lines = Array.from(
      { length: count - 1 },
      (_, at) => (at + 0.8 + random(41) / 100) * scale,
    );
    return Array.from(
      { length: count * scale },
      (_, at) => lines.filter((line) => line <= at).length,
    );
  };
  const [across, down] = [cellsAlong(columns), cellsAlong(rows)];
  const data = new Uint8ClampedArray(3 * across.length * down.length);
  for (let pixel = 0; pixel < data.length / 3; pixel++) {
    const cell = down[Math.floor(pixel / across.length)] * columns + across[pixel % across.length];
    const grain = random(9) - 4;
    for (let at = 0; at < 3; at++) data[3 * pixel + at] = cells[3 * cell + at] + grain;
  }
  return sharp(data, { raw: { width: across.length, height: down.length, channels: 3 } }).blur(0.7);
}

export const SPOILERS = {
  JPEG: (image, size, random) =>
    through(scaled(image, size, 6 + random(14)).jpeg({ quality: 60 + random(30) })),
  WebP: (image, size, random) =>
    through(scaled(image, size, 6 + random(14)).webp({ quality: 60 + random(30) })),
  'Smooth scaling': (image, size, random) =>
    smoothed(image, size, 5 + random(90) / 10, random(2) ? linear : cubic),
  'Fractional scaling, then JPEG': async (image, size, random) =>
    through(
      scaled(
        await through(scaled(image, size, 20).png()),
        size,
        5 + random(90) / 10,
        'lanczos3',
      ).jpeg({ quality: 85 }),
    ),
  'Ruled lines': (image, size, random) => {
    const scale = 10 + random(12);
    const [color, width] = [['#999', '#000', '#ddd'][random(3)], 1 + random(2)];
    return overlay(scaled(image, size, scale), (info) => {
      const lines = Array.from({ length: 257 }, (_, at) => at * scale).map(
        (at) => `M${at} 0h${width}V${info.height}h-${width}zM0 ${at}H${info.width}v${width}H0z`,
      );
      return `<path fill="${color}" d="${lines.join('')}"/>`;
    });
  },
  'Uneven margin': (image, size, random) => {
    const [top, left, bottom, right] = Array.from({ length: 4 }, () => 1 + random(40));
    return scaled(image, size, 4 + random(12)).extend({
      top,
      left,
      bottom,
      right,
      background: '#fff',
    });
  },
  'Uneven cells': (image, size, random) => uneven(image, size, 10 + random(16), random),
  'Stray pixels': (image, size, random) =>
    overlay(scaled(image, size, 4 + random(12)), ({ width, height }) =>
      Array.from(
        { length: 6 },
        () => `<rect x="${random(width)}" y="${random(height)}" width="1" height="1" fill="#f0f"/>`,
      ).join(''),
    ),
};

export async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

const rgbAt = ({ cells, palette }, cell) => rgbOf(palette[cells[cell]]?.color ?? '#ffffff');

export async function spoiledSprite(kind, seed) {
  const random = seededRandom(`${kind} ${seed}`);
  const truth = galleryPicture(GALLERY[random(GALLERY.length)].id);
  const bytes = Array.from(truth.cells, (_, cell) => rgbAt(truth, cell)).flat();
  const raw = { width: truth.columns, height: truth.rows, channels: 3 };
  const image = flat(sharp(Uint8Array.from(bytes), { raw }));
  return { truth, pixels: await pixelsOf(await SPOILERS[kind](image, truth, random)) };
}

/**
 * The exact grid, 98% of cells right, and at most two colors too many. A cell is right if it is
 * within 16 of its true color in each channel. A margin may leave a border of whole cells.
 */
export function isRecovered(picture, truth, mayHaveBorder) {
  const [spareColumns, spareRows] = [picture.columns - truth.columns, picture.rows - truth.rows];
  if (Math.min(spareColumns, spareRows) < 0 || (!mayHaveBorder && spareColumns + spareRows > 0))
    return false;
  const trueColors = new Set(Array.from(truth.cells, (_, cell) => String(rgbAt(truth, cell))));
  if (picture.palette.length > trueColors.size + 2) return false;
  const isRightAt = (left, top) => {
    const wrong = Array.from(truth.cells).filter((_, cell) => {
      const found = rgbAt(
        picture,
        (top + Math.floor(cell / truth.columns)) * picture.columns + left + (cell % truth.columns),
      );
      return rgbAt(truth, cell).some((channel, at) => Math.abs(channel - found[at]) > 16);
    });
    return wrong.length <= 0.02 * truth.cells.length;
  };
  for (let top = 0; top <= Math.min(spareRows, 12); top++)
    for (let left = 0; left <= Math.min(spareColumns, 12); left++)
      if (isRightAt(left, top)) return true;
  return false;
}
