import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { charactersOf } from '../../src/pictures/model/labels.js';

const read = (path) => readFileSync(path, 'utf8');

afterEach(() => vi.unstubAllGlobals());

test('the package admits the versions of Node that Vite does', () => {
  const { engines } = JSON.parse(read('node_modules/vite/package.json'));
  expect(JSON.parse(read('package.json')).engines).toEqual(engines);
  expect(JSON.parse(read('package-lock.json')).packages[''].engines).toEqual(engines);
});

test.each([
  [':dir(), which needs Chrome 120', /:dir\(/],
  ['an ARIA property, which needs Firefox 119', /\.(role|aria[A-Z]\w*)\s*=(?!=)/],
])('no source uses %s', (_, pattern) => {
  const files = readdirSync('src', { recursive: true }).filter((name) => /\.(ts|css)$/.test(name));
  expect(files).toContain('app/page.css');
  expect(files.filter((name) => pattern.test(read(`src/${name}`)))).toEqual([]);
});

test('characters are the same without a segmenter, as in Firefox 115', () => {
  const characters = ['🇺🇦', '🇯🇵', '👨‍👩‍👧', '👍🏽', '❤️', '1️⃣', 'e\u0301', '字', 'A'];
  expect(charactersOf(characters.join(''))).toEqual(characters);
  vi.stubGlobal('Intl', {});
  expect(charactersOf(characters.join(''))).toEqual(characters);
});
