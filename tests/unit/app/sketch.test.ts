import { expect, test } from 'vitest';
import { Sketch } from '../../../src/app/pages/draw/sketch.js';
import { trim } from '../../../src/pictures/model/cells.js';
import { addColor, removeColor, resizeCanvas, withBox } from '../../../src/pictures/edit/edits.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';
import { pictureOf } from '../color/paintings.js';

const rowsOf = ({ cells, columns, palette }) =>
  Array.from(cells, (color) => palette[color]?.label ?? '.')
    .join('')
    .match(new RegExp(`.{${columns}}`, 'g'))
    .join(' ');

function stroke(sketch, tool, first, ...others) {
  sketch.take(tool);
  sketch.startStroke(first);
  for (const cell of others) sketch.moveTo(cell);
  sketch.endStroke();
  return rowsOf(sketch.picture);
}

test('each tool does its work, and each stroke is one step to undo', () => {
  const sketch = new Sketch(pictureOf(['....', '....', '...2']));
  expect(stroke(sketch, 'line', 0, 3, 10)).toBe('1... .1.. ..12');
  stroke(sketch, 'picker', 11);
  expect(stroke(sketch, 'fill', 1)).toBe('1222 .122 ..12');
  sketch.toggleMirror();
  expect(stroke(sketch, 'eraser', 0, 8)).toBe('.22. .12. ..1.');
  sketch.undo();
  sketch.undo();
  sketch.redo();
  expect(rowsOf(sketch.picture)).toBe('1222 .122 ..12');
});

test.each(['line', 'pencil'])('a mirrored %s is the same on both sides', (tool) => {
  const sketch = new Sketch(pictureOf(['......', '......', '1....1']));
  sketch.toggleMirror();
  expect(stroke(sketch, tool, 0, 13)).toBe('1....1 .1..1. 11..11');
});

test('undo during a stroke takes back only that stroke, and redo brings it back', () => {
  const sketch = new Sketch(pictureOf(['..2']));
  stroke(sketch, 'pencil', 0);
  sketch.startStroke(1);
  sketch.undo();
  expect(rowsOf(sketch.picture)).toBe('1.2');
  sketch.redo();
  expect(rowsOf(sketch.picture)).toBe('112');
});

test('a cancelled stroke leaves nothing to undo', () => {
  const sketch = new Sketch(pictureOf(['.2']));
  sketch.startStroke(0);
  sketch.cancelStroke();
  expect([rowsOf(sketch.picture), sketch.canUndo]).toEqual(['.2', false]);
});

test('colors are added, merged, removed and replaced, and the size changes', () => {
  const picture = pictureOf(['123', '33.']);
  expect(addColor(picture, '#000000').palette.at(-1).label).toBe('4');
  expect(rowsOf(removeColor(picture, 0, 2))).toBe('212 22.');
  expect(rowsOf(removeColor(picture, 1))).toBe('1.2 22.');
  expect(rowsOf(withBox(picture, crayonBox(8)))).toBe('153 33.');
  expect(rowsOf(resizeCanvas(picture, 5, 2))).toBe('.123. .33..');
  expect(trim(resizeCanvas(picture, 9, 8))).toEqual(picture);
});

test('a box with no white leaves white parts blank', () => {
  const palette = ['#000000', '#ffffff'].map((color, at) => ({ label: `${at + 1}`, color }));
  const picture = { ...pictureOf(['111', '121', '111']), palette };
  expect(rowsOf(withBox(picture, crayonBox(8)))).toBe('888 8.8 888');
  expect(rowsOf(withBox(picture, crayonBox(12)))).toBe('888 898 888');
});
