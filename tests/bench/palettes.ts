// Compares our palettes with QuantizerCelebi's on the photos in $PLAYTAGS_IMAGES/photos.
import { QuantizerCelebi } from '@material/material-color-utilities';
import { converter, differenceCiede2000, differenceEuclidean } from 'culori';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { pictureFromPixels, type Pixels } from '../../src/pictures/convert/picture-from-pixels.js';
import { seededRandom } from '../../src/core/random.js';
import { runAtOnce } from '../../src/core/work.js';
import { average } from '../../src/pictures/convert/average.js';
import { brighten } from '../../src/pictures/convert/brighten.js';
import { pack } from '../../src/pictures/convert/raster.js';
import { shadesOf } from '../../src/pictures/convert/shade.js';

const COLUMNS = 64;
const COLOR_COUNTS = [12, 24];

const toLab = converter('lab65');
const ciede2000 = differenceCiede2000();
const labDistance = differenceEuclidean('lab65');

const hexOf = (color: number) => `#${(color & 0xffffff).toString(16).padStart(6, '0')}`;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The cells that the converter aims for. Both sides are scored against them. */
function aimedCells({ width, height, data }: Pixels & { data: Buffer }, rows: number): number[] {
  const row = (y: number) => data.subarray(4 * width * y, 4 * width * (y + 1));
  const box = { left: 0, top: 0, right: width, bottom: height };
  const mosaic = runAtOnce(average({ width, height, row }, box, { columns: COLUMNS, rows }));
  return runAtOnce(brighten(runAtOnce(shadesOf(mosaic)))).map((shade) => pack(...shade!.rgb));
}

function celebi(truth: number[], count: number) {
  const random = seededRandom('celebi');
  Math.random = () => random(2 ** 32) / 2 ** 32;
  const opaque = truth.map((color) => (color | 0xff000000) >>> 0);
  const colors = [...QuantizerCelebi.quantize(opaque, count).keys()].map(hexOf);
  const labs = colors.map((color) => toLab(color));
  const cells = truth.map((color) => {
    const lab = toLab(hexOf(color));
    const distances = labs.map((other) => labDistance(lab, other));
    return distances.indexOf(Math.min(...distances));
  });
  return { colors, cells };
}

function score(truth: number[], { colors, cells }: { colors: string[]; cells: number[] }) {
  const isLone = (color: number, cell: number) =>
    cells[cell - COLUMNS] !== color &&
    cells[cell + COLUMNS] !== color &&
    (cell % COLUMNS === 0 || cells[cell - 1] !== color) &&
    ((cell + 1) % COLUMNS === 0 || cells[cell + 1] !== color);
  const gaps = colors.flatMap((one, at) =>
    colors.slice(0, at).map((other) => ciede2000(one, other)),
  );
  return {
    error: mean(truth.map((color, cell) => ciede2000(hexOf(color), colors[cells[cell]]))),
    lone: cells.filter(isLone).length,
    closest: Math.min(...gaps),
  };
}

async function compare(file: string, asked: number) {
  const { data, info } = await sharp(file)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = { width: info.width, height: info.height, data };
  const convert = () =>
    pictureFromPixels(pixels, { columns: COLUMNS, colors: asked, kind: 'photo' });
  const start = performance.now();
  const picture = await convert();
  const ms = performance.now() - start;
  const truth = aimedCells(pixels, picture.rows);
  const colors = picture.palette.map(({ color }) => color);
  return {
    ms,
    count: colors.length,
    repeats: JSON.stringify(await convert()) === JSON.stringify(picture),
    ours: score(truth, { colors, cells: Array.from(picture.cells) }),
    theirs: score(truth, celebi(truth, colors.length)),
  };
}

type Run = Awaited<ReturnType<typeof compare>>;

function against(measure: 'error' | 'lone', digits: number) {
  return (runs: Run[]) => {
    const ours = mean(runs.map((run) => run.ours[measure]));
    const theirs = mean(runs.map((run) => run.theirs[measure]));
    return `${(ours / theirs).toFixed(3)}× (${ours.toFixed(digits)} against ${theirs.toFixed(digits)})`;
  };
}

const MEASURES: [name: string, target: string, result: (runs: Run[]) => string][] = [
  ["Mean error (ΔE00) against Celebi's", '≤ 0.95×', against('error', 2)],
  ["Lone cells against Celebi's", '≤ 0.6×', against('lone', 0)],
  [
    'Closest two colors (ΔE00)',
    '≥ 5',
    (runs) => Math.min(...runs.map(({ ours }) => ours.closest)).toFixed(2),
  ],
  [
    'Same input, same puzzle',
    'always',
    (runs) => `${runs.filter(({ repeats }) => repeats).length} of ${runs.length}`,
  ],
  [
    'Error on the worst photo',
    '',
    (runs) =>
      `${Math.max(...runs.map(({ ours, theirs }) => ours.error / theirs.error)).toFixed(3)}×`,
  ],
  ['Mean colors returned', '', (runs) => mean(runs.map(({ count }) => count)).toFixed(1)],
  ['Mean time', '', (runs) => `${mean(runs.map(({ ms }) => ms)).toFixed(0)} ms`],
];

async function report(folder: string) {
  const photos = readdirSync(folder).filter((name) => /\.(png|jpe?g|webp)$/i.test(name));
  const series: Run[][] = [];
  for (const count of COLOR_COUNTS) {
    const runs: Run[] = [];
    for (const photo of photos) runs.push(await compare(join(folder, photo), count));
    series.push(runs);
  }
  const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  const heads = [
    `Palettes, ${photos.length} photos`,
    'Target',
    ...COLOR_COUNTS.map((count) => `${count} colors`),
  ];
  printRow(heads);
  printRow(heads.map(() => '---'));
  for (const [name, target, result] of MEASURES) printRow([name, target, ...series.map(result)]);
}

if (process.env.PLAYTAGS_IMAGES) await report(join(process.env.PLAYTAGS_IMAGES, 'photos'));
else console.log('Palettes not measured: set PLAYTAGS_IMAGES to a folder that holds photos/.');
