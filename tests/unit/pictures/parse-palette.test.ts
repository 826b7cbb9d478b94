import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameError } from '../../../src/core/errors.js';
import { parsePalette } from '../../../src/pictures/palettes/parse-palette.js';

const COLORS = ['#ff0000', '#00aa00', '#0000ff'];
const NAMES = ['Red', 'Fern green', 'Blue'];
const THREADS = ['321 Red', '700 Fern green', '820 Blue'];

test.each([
  ['#ff0000 #00aa00 #0000ff'],
  ['FF0000,00aa00;\r\n0000FF\n'],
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
    THREADS,
  ],
  ['| Name | Hex |\n|---|---|\n| Red | #f00 |\n| Fern green | #0a0 |\n| Blue | #00f |', NAMES],
  [
    '#321\tRed\t#ff0000\n#700\tFern green\t#00aa00\n#820\tBlue\t#0000ff',
    THREADS.map((name) => `#${name}`),
  ],
  ['307\t#f00\n314\t#0a0\n321\t#00f', ['307', '314', '321']],
  ['310 255 0 0\n3750 0 170 0\n12 0 0 255', ['310', '3750', '12']],
  ['No,R,G,B\n7,255,0,0\n9,0,170,0\n12,0,0,255', ['7', '9', '12']],
  ['100234,ff0000\n100235,00aa00\n100236,0000ff', ['100234', '100235', '100236']],
  ['A01 ff0000\nB02 00aa00\nC03 0000ff', ['A01', 'B02', 'C03']],
  ['JASC-PAL\n0100\n4\n0 0 0 0\n255 0 0 255\n0 170 0 255\n0 0 255 255'],
  [';paint.net Palette File\n;Colors: 3\n00FFFFFF\nFFFF0000\nFF00AA00 ; green\n0000FF'],
  [
    'GIMP Palette\nName: Image #1\n#\n255 0 0\t#0\n0 170 0\tRAL 040 50 70\n0 0 255 Blue, "sky" #fff',
    ['#0', 'RAL 040 50 70', 'Blue, "sky" #fff'],
  ],
  ['Name,B,G,R\nRed,0,0,255\nFern green,0,170,0\nBlue,255,0,0', NAMES],
  ['Name,R,G,B,Stock\nRed,255,0,0,4\nFern green,0,170,0,0\nBlue,0,0,255,9', NAMES],
  ['# Exported: 2015-01-03\n**Red**: `#f00`\n**Fern green**: `#0a0`\n**Blue**: `#00f`', NAMES],
  ['Red 40,255,0,0\nGreen 7,0,170,0\nBlue 2,0,0,255', ['Red 40', 'Green 7', 'Blue 2']],
  ['Red\nHex: #f00\nFern green\nRGB: 0, 170, 0\nBlue\nHex: #00f', NAMES],
  [':root {\n--Red: #f00;\n--Blue: #0a0;\n--Sky: #00f;\n}', ['Red', 'Blue', 'Sky']],
  ['GIMP Palette\n255\t0\t0\tff0000\n0 170 0 Untitled\n0 0 255'],
  ['#f00, 00AA00 and #00f'],
  ['Crayons: #f00, #0a0, #00f'],
  ['Red,Green,Blue\n#ff0000,#00aa00,#0000ff'],
  ['Name,Hex\n// Warm\nRed,#f00\nFern green,#0a0\nBlue,#00f', NAMES],
  ['Name,RGB\nRed,255,0,0\nFern green,0,170,0\nBlue,0,0,255', NAMES],
  ['Name,Hex\nRed,#f00,warm\nGreen,#0a0\nBlue,#00f', ['Red warm', 'Green', 'Blue']],
  [
    'Thread,Name,Hex\n1,Red,#f00\nE699,Green,#0a0\nS820,Blue,#00f',
    ['1 Red', 'E699 Green', 'S820 Blue'],
  ],
  ['GIMP Palette\n255 0 0 decade\n0 170 0 100200\n0 0 255 0000FF', ['decade', '100200']],
  ['Nom;R;V;B\nRed;255;0;0\nFern green;0;170;0\nBlue;0;0;255', NAMES],
  ['Farbe;Wert\nRed;#f00\nFern green;#0a0\nBlue;#00f', NAMES],
  ['Color,Hex\nRed,ff0000\nFern green,00aa00\nBlue,0000ff', NAMES],
  ['Name,Color\nRed,rgb(255, 0, 0)\nFern green,"rgb(0,170,0)"\nBlue,#00f', NAMES],
  ['No.,Name,Hex\n1,Red,#f00\n2,Fern green,#0a0\n3,Blue,#00f', NAMES],
  [
    'My shop, 2024\n\nPrice,Name,Hex,Note\n1.50,Red,#f00,"two\nlines"\n2,Fern green,#0a0\n3,Blue,#00f,,',
    NAMES,
  ],
  ['Name,Thread,R,G,B\nRed,321,255,0,0\nFern green,700,0,170,0\nBlue,820,0,0,255', THREADS],
  ['Hex,Name\n#f00,"5 red\n#0a0,Green\n#00f,Blue', ['5 red', 'Green', 'Blue']],
  ['321,Red,255,0,0,FF0000\n700,Fern green,0,170,0,00AA00\n820,Blue,0,0,255,0000FF', THREADS],
  ['321 Red #f00\n700 Fern green #0a0\n820 Blue #00f', THREADS],
  ['DMC #321 #f00\nDMC #700 #0a0\nDMC #820 #00f', ['DMC #321', 'DMC #700', 'DMC #820']],
  ['1,255,0,0\n2,0,170,0\n3,0,0,255', ['1', '2', '3']],
  ['Red\n#f00\n\nFern green\n0, 170, 0\n\nBlue\n0000ff', NAMES],
  ['My crayons\nRed:\n#f00\nFern green:\n#0a0\nBlue:\n#00f', NAMES],
  ['#f00\nRed\n#0a0\nFern green\n#00f\nBlue', NAMES],
  ['Red\n#f00\nFern green #0a0\nBlue #00f', NAMES],
  ['#f00 Red #0a0 Fern green #00f Blue', NAMES],
  ['"Red, dark",#f00\nGrey #1,#0a0\nFacade (new),0000ff', ['Red, dark', 'Grey #1', 'Facade (new)']],
  ['// Mine\n;#ff0000\n# 00aa00\n# A remark\n#00f'],
])('parsePalette reads %j', (text, names = []) => {
  expect(parsePalette(text)).toEqual(COLORS.map((color, at) => ({ color, name: names[at] })));
});

test.each([
  ['red, Sky Blue', ['#ff0000', '#87ceeb']],
  ['red teal blue', ['#ff0000', '#008080', '#0000ff']],
  ['Red,Green,Blue', ['#ff0000', '#008000', '#0000ff']],
  ['teal\n#f00\n#00f', ['#008080', '#ff0000', '#0000ff']],
  ['Black #000, White #ffffff', ['#000000', '#ffffff']],
])('%j has the colors %j', (text, colors) => {
  expect(parsePalette(text).map(({ color }) => color)).toEqual(colors);
});

test.each([
  ['#f00 #12345', 1],
  ['Red #f00, Green #0g0', 1],
  ['ff0000 00ff0 0000ff', 1],
  ['Red hex ee204\nBlue hex 0000ff\nGreen hex 00ff00', 1],
  ['Hex Red ff00\nBlue 0000ff\nGreen 00ff00', 1],
  ['red, blue and gren', 1],
  ['red\nred blue\ngreen', 2],
  ['red\nblue 0 0\ngreen', 2],
  ['#f00\n#00f\n307', 3],
  ['#f00\n#00f\nB02', 3],
  ['Red #f00\nName,Hex\nSky,#0af\nLeaf,#0a0', 2],
  ['#f00\n\nSomething\n#00f', 3],
  ['12 40 50 60\n7 70 80 90', 1],
  ['10 20 30\n10 20 300', 2],
  ['1.0 0.0 0.0\n0.0 0.0 1.0', 1],
  ['Coal,2.7E+01,27,36\nSky,100,180,240', 1],
  ['R,G,B\n1.0,0.5,0.0\n0.0,0.0,1.0', 2],
  ['0.5 0.25 1\n1 1 1', 1],
  ['hsl(200, 40, 60)\nhsl(20, 40, 60)', 1],
  ['Scarlet\nDandelion\nGreen\nBlue', 1],
  ['Green\nRed Ornage\nBlue', 2],
  ['Scarlet\n#f00\n#00f', 1],
  ['Scarlet ff240\nGreen 00aa00\nBlue 0000ff', 1],
  ['Skin color,#ffe0b\nGreen,#0a0\nBlue,#00f', 1],
  ['Scarlet,\nGreen,#0a0\nBlue,#00f', 1],
  ['Scarlet:\nGreen: #0a0\nBlue: #00f', 1],
  ['Scarlet\n#f20\nLemon\nSky\n#0af', 3],
  ['Name B G R\nRed 0 0 255\nBlue 255 0 0', 1],
  ['Code,Name,R,G,B\nB02,Cherry,,40,60\nB03,Sky,100,180,240\nB04,Leaf,30,140,60', 2],
  ['Name,Hex\nCherry,\nSky,#0af\nLeaf,#0a0', 2],
  ['Name,R,G,B\nGray,2,90,90,90\nSky,100,180,240', 2],
  ['Name,R,G,B\nGray,"9 9",90,90\nSky,100,180,240', 2],
  ['Name,Hex\n"Two\nlines",#f00\nNavy,80', 4],
  ['GIMP Palette\n255 0 0 Red\n#\n0 0 Blue', 4],
  ['JASC-PAL\n0100\n2\n255 0 0\n#00f', 5],
  [';paint.net Palette File\nFFFF0000\nFF00AA0', 3],
])('%j is refused at line %i', (text, line) => {
  expect(() => parsePalette(text)).toThrow(`Line ${line} is not clearly a color`);
});

test.each([
  ['#f00', 'palette-size'],
  ['', 'palette-size'],
  ['#f00\n'.repeat(30_000), 'palette-too-long'],
  ['Name,H,S,L\nCherry,200,40,60\nSky,100,80,40', 'palette-columns'],
  ['C,M,Y,K\n0,100,100,0\n100,0,0,0', 'palette-columns'],
  ['JASC-PAL\n0100\n3\n255 0 0\n0 0 255', 'palette-count'],
])('case %# is refused with its code', (text, code) => {
  expect(() => parsePalette(text)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ['1 red\n2 blue\n3 dark green', 'red|blue|dark green'],
  ['1\tred\n2\tblue', 'red|blue'],
  ['red, blue and green', 'red|blue|green'],
  ['red, blue, and green.', 'red|blue|green'],
  ['Crayons: red, blue, green', 'red|blue|green'],
  ['Mia has: red, blue & green', 'red|blue|green'],
  ['1. red 2. blue 3. green', 'red|blue|green'],
  ['310 Black\n321 Red', '310 Black|321 Red'],
  ['Red:\n#0000ff Blue\n#00ff00 Green', 'Red|Blue|Green'],
  ['Red\nSky blue\nLight green\nPeach', 'Red|Sky blue|Light green|Peach'],
  ['Red Orange\nBlue-Green\nRed Violet\ndark brown', 'Red Orange|Blue-Green|Red Violet|dark brown'],
])('the typed list %j has its crayons', (text, names) => {
  expect(parsePalette(text).map(({ name }) => name)).toEqual(names.split('|'));
});

test('a name of two words lies between their colors', () => {
  const colors = parsePalette('red orange, light red, dark yellow').map(({ color }) => color);
  expect(colors).toEqual(['#ef6624', '#ea6e74', '#b19c31']);
});

test('a refused line is quoted as it was written', () => {
  expect(() => parsePalette('rgb(1, 2, 300)\n#f00')).toThrow('“rgb(1, 2, 300)”');
});

test('a list of hundreds is read whole', () => {
  const shop = Array.from({ length: 500 }, (_, at) => ({
    color: `#${(at * 31_337).toString(16).padStart(6, '0')}`,
    name: `Shade ${at + 1}`,
  }));
  expect(parsePalette(shop.map(({ color, name }) => `${name},${color}`).join('\n'))).toEqual(shop);
});

test('a slip of one character never changes the number of colors', () => {
  const lists = [
    'Scarlet #fc2847\nLemon #fff44f\nSky #76d7ea',
    'Scarlet\n#fc2847\nLemon\n#fff44f\nSky\n#76d7ea',
    'Scarlet 252 40 71\nLemon 255 244 79\nSky 118 215 234',
    'Name,R,G,B\nScarlet,252,40,71\nLemon,255,244,79\nSky,118,215,234',
  ];
  for (const list of lists) {
    for (const at of [...list].keys()) {
      for (const slip of ['', 'o', ' ', ',']) {
        if (list[at] === '\n') continue;
        const text = list.slice(0, at) + slip + list.slice(at + 1);
        const result = outcomeOf(text);
        if (!(result instanceof GameError)) expect(result, text).toHaveLength(3);
      }
    }
  }
});

test('any text gives a palette or one of our errors', () => {
  const piece = fc.constantFrom(...'#f00|0000ff|12| |\n|,|;|"|Name|Hex|R|red|:|//|rgb('.split('|'));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
      const result = outcomeOf(text);
      return result instanceof GameError || result.length >= 2;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

function outcomeOf(text) {
  try {
    return parsePalette(text);
  } catch (failure) {
    return failure;
  }
}
