import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { entries } from '../../scripts/package/entries.js';
import { bundle, run, test } from './support/consumer.js';
import { allTags, TAGS, visit, whenReady } from './support/guest.js';

const EXPORTS = {
  playtags: ['ColorByNumber', 'DiskGame', 'MazeGame', 'ScoreBoard'],
  'playtags/maze-game': ['MazeGame'],
  'playtags/disk-game': ['DiskGame'],
  'playtags/color-by-number': ['ColorByNumber'],
  'playtags/score-board': ['ScoreBoard'],
  'playtags/maze': ['buildSteps', 'generateMaze', 'mazeToSvg', 'shortestPath'],
  'playtags/color': [
    'formatPicture',
    'generatePicture',
    'makeQuestions',
    'packPicture',
    'parsePalette',
    'parsePicture',
    'pictureFromPixels',
    'pictureToSvg',
    'unpackPicture',
  ],
  'playtags/disks': ['generateFit'],
  'playtags/saves': ['checkSave', 'packSave', 'unpackSave'],
  'playtags/react': [],
};

const FOLDERS = {
  'maze-game': 'games/maze',
  'disk-game': 'games/disks',
  'color-by-number': 'games/color',
  'score-board': 'score-board',
};

/** The value of the last line of `source`, in a Node process of its own. */
async function inNode(project: string, source: string, type = 'module') {
  const printing = source.trim().replace(/.*$/, (last) => `console.log(JSON.stringify(${last}))`);
  return JSON.parse(await run(project, 'node', `--input-type=${type}`, '--eval', printing));
}

for (const { specifier } of entries) {
  test(`${specifier} loads in Node with no DOM`, async ({ project }) => {
    const imported = await inNode(project, `Object.keys(await import('${specifier}'))`);
    expect(imported).toEqual(EXPORTS[specifier]);
    const required = await inNode(project, `Object.keys(require('${specifier}'))`, 'commonjs');
    expect(required).toEqual(imported);
  });
}

test('the maze and color functions work in Node', async ({ project }) => {
  const made = await inNode(
    project,
    `import { generateMaze, mazeToSvg, shortestPath } from 'playtags/maze';
    import { parsePicture, pictureFromPixels, pictureToSvg } from 'playtags/color';
    const maze = generateMaze({ columns: 4, rows: 3 });
    const path = Array.from(shortestPath(maze));
    const typed = parsePicture('{ "name": "Dot", "palette": { "R": "#e11d48" }, "rows": [".R"] }');
    const { palette } = await pictureFromPixels({ width: 1, height: 1, data: [255, 0, 0, 255] });
    [path[0], path.at(-1), palette[0].color, mazeToSvg(maze), pictureToSvg(typed)]`,
  );
  const svg = expect.stringContaining('<svg');
  expect(made).toEqual([0, 11, '#ff0000', svg, svg]);
});

for (const [tag, folder] of Object.entries(FOLDERS)) {
  test(`playtags/${tag} brings that element alone`, async ({ project, page, host }) => {
    const { pages, modules } = await bundle(project, `import 'playtags/${tag}';`);
    // The score board names and colors every game, from a few small files of each.
    const code = modules.filter(
      (path) => !/\/(accent|art|colors|title|rules\/choices)\.js$/.test(path),
    );
    const isBundled = (each: string) => code.some((path) => path.includes(`/lib/${each}/`));
    expect(Object.values(FOLDERS).filter(isBundled)).toEqual([folder]);

    Object.assign(host.pages, pages);
    await visit(page, host, `<script type="module" src="/main.js"></script>${allTags()}`);
    await whenReady(page.locator(tag));
    await expect(page.locator(tag).locator('[part=frame]')).toBeVisible();
    const defined = await page.evaluate(
      (tags) => tags.filter((each) => customElements.get(each)),
      TAGS,
    );
    expect(defined).toEqual([tag]);
  });
}

for (const [name, libraries] of Object.entries({
  maze: ['fflate'],
  color: ['color-name', 'd3-dsv', 'jsonc-parser'],
})) {
  test(`playtags/${name} brings no library${libraries.map((each) => ` but ${each}`)}`, async ({
    project,
  }) => {
    const source = `import * as all from 'playtags/${name}'; globalThis.all = all;`;
    const { modules } = await bundle(project, source);
    const packages = modules.flatMap((path) => /.*node_modules\/([^/]+)/.exec(path)?.[1] ?? []);
    expect(new Set(packages)).toEqual(new Set(['playtags', ...libraries]));
  });
}

test('custom-elements.json lists the attributes that each tag observes', async ({
  project,
  page,
  host,
}) => {
  const path = join(project, 'node_modules/playtags/custom-elements.json');
  const { modules } = JSON.parse(await readFile(path, 'utf8'));
  const elements = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName);
  expect(elements.map(({ tagName }) => tagName).sort()).toEqual(TAGS);

  await visit(page, host, '<script src="/vendor/playtags.js"></script>');
  for (const { tagName, attributes } of elements) {
    const observed = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      tagName,
    );
    expect(attributes.map(({ name }) => name).sort()).toEqual(observed.sort());
  }
});
