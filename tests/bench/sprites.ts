// Counts how many spoiled sprites are recovered with no option given.
import { pictureFromPixels } from '../../src/pictures/convert/picture-from-pixels.js';
import { isRecovered, spoiledSprite, SPOILERS } from '../unit/support/spoiled-sprites.js';

const EACH = 20;

console.log('| Spoiled by | Recovered (≥ 90% in all) |\n| --- | --- |');
let total = 0;
for (const kind of Object.keys(SPOILERS)) {
  let count = 0;
  for (let seed = 0; seed < EACH; seed++) {
    const { truth, pixels } = await spoiledSprite(kind, `bench ${seed}`);
    if (isRecovered(await pictureFromPixels(pixels), truth, kind.includes('margin'))) count++;
  }
  console.log(`| ${kind} | ${count} of ${EACH} |`);
  total += count;
}
console.log(`| All | ${total} of ${EACH * Object.keys(SPOILERS).length} |`);
