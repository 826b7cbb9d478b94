// Draws the app's icons from its logo.
import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { logoArt } from '../src/app/shell/logo.js';

const FOLDER = 'public/icons';
const logo = logoArt.strings.join('').replace(/\s+/g, ' ');

/** A `margin` of the logo's own background leaves room for the system to cut its shape. */
function drawing(margin = 0): string {
  const side = 60 + 2 * margin;
  const backdrop = margin
    ? `<rect x="${-margin}" y="${-margin}" width="${side}" height="${side}" fill="#29241f"/>`
    : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${side} ${side}">${backdrop}${logo}</svg>\n`;
}

async function writePng(name: string, sidePx: number, margin?: number) {
  const image = sharp(Buffer.from(drawing(margin)), { density: 900 }).resize(sidePx);
  await image.png({ palette: true }).toFile(`${FOLDER}/${name}.png`);
}

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/icon.svg`, drawing());
await writePng('icon-192', 192);
await writePng('icon-512', 512);
await writePng('maskable-512', 512, 7);
await writePng('apple-touch-icon', 180, 1);
