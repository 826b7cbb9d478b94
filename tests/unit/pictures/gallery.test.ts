import { differenceCiede2000 } from 'culori';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { loadGalleryPicture } from '../../../src/pictures/gallery/load.js';
import { BLANK, MAX_COLORS, MAX_SIDE_CELLS } from '../../../src/pictures/model/picture.js';
import { readFixture, RELEASES } from '../support/fixtures.js';

const deltaE = differenceCiede2000();
const ids = GALLERY.map(({ id }) => id);

describe('the gallery', () => {
  it('has each id once, and every released one', () => {
    const released = RELEASES.map((version) => readFixture('release/puzzles', version).pictures);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining(released.flatMap(Object.keys)));
  });

  it("has kebab-case ids that cannot clash with a player's own pictures", () => {
    for (const id of ids) expect(id).toMatch(/^(?!own-)[a-z]+(-[a-z]+)*$/);
  });

  it('keeps each theme together', () => {
    const themes = GALLERY.map(({ theme }) => theme);
    const headings = themes.filter((theme, index) => theme !== themes[index - 1]);
    expect(headings).toEqual([...new Set(themes)]);
  });

  it('opens with an easy picture', () => {
    const { columns, palette } = galleryPicture(ids[0]!)!;
    expect(columns).toBe(16);
    expect(palette.length).toBeGreaterThanOrEqual(4);
    expect(palette.length).toBeLessThanOrEqual(6);
  });

  it.each([
    [16, 23],
    [24, 31],
    [32, 47],
    [48, 64],
  ])('offers a choice of pictures %i to %i cells wide', (narrowest, widest) => {
    const widths = ids.map((id) => galleryPicture(id)!.columns);
    const fitting = widths.filter((width) => width >= narrowest && width <= widest);
    expect(fitting.length).toBeGreaterThanOrEqual(5);
  });

  it.each(['', 'hear', 'heart|Heart', 'constructor'])('has no picture called "%s"', (id) => {
    expect(galleryPicture(id)).toBeUndefined();
  });
});

describe.each(GALLERY)('the gallery picture $id', ({ id, name }) => {
  const picture = galleryPicture(id)!;
  const { columns, rows, palette, cells } = picture;

  it('is a whole grid, 16 to 64 cells wide, under its listed name', () => {
    expect(picture.name).toBe(name);
    expect(columns).toBeGreaterThanOrEqual(16);
    expect(columns).toBeLessThanOrEqual(64);
    expect(rows).toSatisfy(Number.isInteger);
    expect(rows).toBeLessThanOrEqual(MAX_SIDE_CELLS);
    expect(cells).toHaveLength(columns * rows);
  });

  it('uses every color of its palette and no other', () => {
    expect(palette.length).toBeGreaterThanOrEqual(2);
    expect(palette.length).toBeLessThanOrEqual(MAX_COLORS);
    const painted = Array.from(cells).filter((cell) => cell !== BLANK);
    expect(new Set(painted)).toEqual(new Set(palette.keys()));
  });

  it('has numbered hex colors at least 5 ΔE00 apart', () => {
    palette.forEach(({ label, color }, index) => {
      expect(label).toBe(String(index + 1));
      expect(color).toMatch(/^#[0-9a-f]{6}$/);
      for (const earlier of palette.slice(0, index)) {
        expect(deltaE(color, earlier.color)).toBeGreaterThanOrEqual(5);
      }
    });
  });
});

describe('the albums', () => {
  const folder = 'src/pictures/gallery/albums';
  const files = readdirSync(folder).flatMap((name) =>
    Object.entries(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))),
  );

  it('hold each listed picture once, as a picture file', () => {
    expect(files.map(([id]) => id).toSorted()).toEqual(ids.toSorted());
    for (const [id, file] of files)
      expect(JSON.stringify(parsePicture(JSON.stringify(file))), id).toBe(
        JSON.stringify(galleryPicture(id)),
      );
  });

  it('load one at a time, and then give their pictures at once', async () => {
    const fox = loadGalleryPicture('fox');
    expect(fox).toBeInstanceOf(Promise);
    expect(await fox).toBe(galleryPicture('fox'));
    expect(loadGalleryPicture('frog')).toBe(galleryPicture('frog'));
    expect(loadGalleryPicture('tulip')).toBeInstanceOf(Promise);
    for (const id of ids) expect(await loadGalleryPicture(id)).toBe(galleryPicture(id));
    expect(loadGalleryPicture('constructor')).toBeUndefined();
  });
});
