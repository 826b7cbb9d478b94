import { expect, test } from 'vitest';
import { parsePalette, pictureFromPixels, pictureToSvg } from '../../../src/entries/color.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';

const COLORS = ['#ff0000', '#00aa00', '#0000ff'];
const NAMES = ['Red', 'Fern green', 'Blue'];

test.each([
  ['#ff0000 #00aa00 #0000ff'],
  ['F00,0a0;\r\n00F\n'],
  ['["#f00", "#0a0", "#00f"]'],
  ['#f00#0a0#00f'],
  ['```js\n["#f00", // red\n"#0a0", "#00f"]\n```'],
  ['\ufeffJASC-PAL\r\n0100\r\n3\r\n255 0 0\r\n0 170 0\r\n0 0 255\r\n'],
  [';paint.net Palette File\nFFFF0000\nFF00AA00\nFF0000FF'],
  ['https://coolors.co/palette/ff0000-00aa00-0000ff'],
  ['rgb(255, 0, 0), rgba(0 170 0 / 50%), RGB(0,0,255)'],
  ['0xFF0000\n0x00AA00\n0x0000FF'],
  ['1) #f00\n2) #0a0\n3) #00f\n4) #F00'],
  ['R,G,B\n255,0,0\n0,170,0\n0,0,255'],
  ['Red,Green,Blue\n255,0,0\n0,170,0\n0,0,255'],
  ['255 0 0 255\n0 170 0 255\n0 0 255 255'],
  [
    'GIMP Palette\nName: Mine\nColumns: 3\n#\n255 0 0 Red\n 0 170 0\tFern green\n0 0 255 Blue',
    NAMES,
  ],
  ['Red #f00, Fern green #0a0; Blue #00f', NAMES],
  ['My box:\n• Red – #f00\n- Fern green: 00aa00\n* Blue (rgb(0, 0, 255))', NAMES],
  ['Code;Name;R;G;B\nB01;Red;255;0;0\nB02;"Fern green";0;170;0\nB03;Blue;0;0;255', NAMES],
  [
    'Floss,Name,R,G,B,Hex\n321,Red,255,0,0,FF0000\n700,Fern green,0,170,0,00AA00\n820,Blue,0,0,255,0000FF',
    NAMES,
  ],
  ['| Name | Hex |\n|---|---|\n| Red | #f00 |\n| Fern green | #0a0 |\n| Blue | #00f |', NAMES],
  ['#321\tRed\t#ff0000\n#700\tFern green\t#00aa00\n#820\tBlue\t#0000ff', NAMES],
  ['307\t#f00\n314\t#0a0\n321\t#00f', ['307', '314', '321']],
  ['310 255 0 0\n3750 0 170 0\n12 0 0 255', ['310', '3750', '12']],
  ['No,R,G,B\n7,255,0,0\n9,0,170,0\n12,0,0,255', ['7', '9', '12']],
  ['100234,ff0000\n100235,00aa00\n100236,0000ff', ['100234', '100235', '100236']],
  ['A01 ff0000\nB02 00aa00\nC03 0000ff', ['A01', 'B02', 'C03']],
])('parsePalette reads %j', (text, names = []) => {
  expect(parsePalette(text)).toEqual(COLORS.map((color, at) => ({ color, name: names[at] })));
});

test('the names of CSS are colors', () => {
  expect(parsePalette('red, Sky Blue').map(({ color }) => color)).toEqual(['#ff0000', '#87ceeb']);
});

test.each([
  ['#f00 #12345', '“#12345” is not a hex color'],
  ['Red #f00, Green #0g0', '“#0g0” is not a hex color'],
  ['#f00', 'needs 2 to 64 colors, and this one has 1'],
  ['#f00\n#00f\n307', 'Line 3 is not clearly a color: “307”'],
  ['#f00\n\nSomething\n#00f', 'Line 3'],
  ['12 40 50 60\n7 70 80 90', 'Line 1'],
  ['10 20 30\n10 20 300', 'Line 2'],
  ['#f00\n'.repeat(30_000), 'too long'],
])('parsePalette refuses case %#', (text, message) =>
  expect(() => parsePalette(text)).toThrow(message),
);

test('a name is printed, and parts that differ stay different in a small box', async () => {
  const data = [
    [224, 38, 47],
    [170, 30, 40],
    [138, 84, 48],
  ].flatMap((rgb) => [...rgb, 255]);
  const picture = await pictureFromPixels(
    { width: 3, height: 1, data },
    { palette: crayonBox(24) },
  );
  expect(new Set(picture.cells).size).toBe(3);
  const two = await pictureFromPixels(
    { width: 2, height: 1, data: data.slice(0, 8) },
    { palette: crayonBox(8) },
  );
  expect(Array.from(two.cells, (color) => two.palette[color].name)).toEqual(['red', 'brown']);
  const palette = [{ color: '#af593e', name: 'Brown' }, '#ed0a3f'];
  expect(
    pictureToSvg(await pictureFromPixels({ width: 3, height: 1, data }, { palette })),
  ).toContain('>Brown<');
});
