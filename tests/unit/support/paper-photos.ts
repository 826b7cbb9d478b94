// Makes what a phone would see of a drawing. Shapes are SVG, in a square of 100 units.
import sharp from 'sharp';
import { seededRandom } from '../../../src/core/random.js';

export const SCENES = {
  'gray paper': {},
  'a yellow lamp': { paper: [235, 200, 150] },
  'a hard shadow': { over: '<path d="M0 62L100 41V100H0z" opacity=".42"/>' },
  'a wooden table': { over: '<path d="M0 0H100V100H0zM9 5L4 94 93 97 96 8z" fill="#a9713f"/>' },
  'a blue table': { over: '<path d="M0 0H100V100H0zM9 5L4 94 93 97 96 8z" fill="#36a"/>' },
  'a white table': {
    over: '<path d="M9 6L6 93 92 94 94 8z" fill="none" stroke="#888" stroke-width=".5"/>',
  },
  'a thumb': {
    over: '<ellipse cy="70" rx="15" ry="7" fill="#e0a888" stroke="#865" stroke-width=".5"/>',
  },
  'a thumb short of the border': {
    over: '<ellipse cx="14" cy="85" rx="11" ry="6" fill="#e0a888"/>',
  },
  'a soft shadow in the middle': {
    under:
      '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle cx="72" cy="78" r="16" opacity=".2" filter="url(#f)"/>',
  },
  'ruled paper': {
    under: `${rules((at) => `M0 ${at}l100 2`)}<path d="M12 0l-2 100" stroke="#e77" stroke-width=".4"/>`,
  },
  'squared paper': { under: rules((at) => `M0 ${at}l100 2M${at} 0l-2 100`) },
  'a white margin': { marginPx: 150 },
};

function rules(lineAt) {
  const lines = Array.from({ length: 25 }, (_, index) => lineAt(4 * index));
  return `<path d="${lines.join('')}" stroke="#abd" stroke-width=".25"/>`;
}

/** Zigzags over a box, with paper showing between the strokes. */
export function scribble(left, top, width, height, color) {
  const turns = Array.from(
    { length: width },
    (_, turn) => `${left + turn} ${top + (turn % 2) * height}`,
  );
  return `<path d="M${turns.join(' ')}" fill="none" stroke="${color}" stroke-width=".8" stroke-linejoin="round" opacity=".8"/>`;
}

export async function photograph(shapes, scene = {}, side = 400) {
  const { paper = [200, 196, 190], under = '', over = '', marginPx = 0 } = scene;
  const svg = `<svg width="${side}" height="${side}" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="#fff"/>${under}${shapes}${over}</svg>`;
  const bytes = await sharp(Buffer.from(svg)).removeAlpha().blur(0.6).raw().toBuffer();
  const random = seededRandom('grain');
  for (let pixel = 0; pixel < side * side; pixel++) {
    const light = 1 - (0.2 * (pixel % side)) / side + (random(9) - 4) / 255;
    for (let at = 0; at < 3; at++) bytes[3 * pixel + at] *= (light * paper[at]) / 255;
  }
  const margin = { top: marginPx, left: marginPx, bottom: marginPx, right: marginPx };
  const photo = sharp(bytes, { raw: { width: side, height: side, channels: 3 } });
  return sharp(
    await photo
      .extend({ ...margin, background: '#fff' })
      .jpeg()
      .toBuffer(),
  );
}
