import { differenceCiede2000 } from 'culori';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TRANSPARENT } from '../../../scripts/gallery/drawing.js';
import { encode } from '../../../scripts/gallery/encode.js';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { decodePicture } from '../../../src/pictures/gallery/decode.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { BLANK, MAX_COLORS, MAX_SIDE_CELLS } from '../../../src/pictures/model/picture.js';

/** Sites and saved games refer to these: add to the list, but never remove or rename. */
const PERMANENT_IDS = `
  airplane alien angelfish apple avocado balloon beach-umbrella bear bee blossom bouquet burger
  bus butterfly cactus cake campsite car carousel carrot castle caterpillar cherries chick
  circus clown cookie cottage cow crab crown crystal-ball cupcake dinosaur dolphin doughnut
  dragon drum duck elephant fairy fire-engine fish flamingo fox frog gem genie ghost giraffe
  grapes guitar hamster hatchling heart hedgehog helicopter hibiscus ice-cream island kite
  kitten koala ladybug lion lobster maple-leaf monkey mouse mushroom octopus owl paints palm
  panda parrot peach peacock penguin pig pineapple pizza planet present pumpkin puppy rabbit
  raccoon rainbow robot rocket rooster rose sailboat saucer scooter seal shark shell ship sloth
  snail snowman songbird squirrel steam-train strawberry sun sunflower t-rex taco taxi teddy
  tiger tractor trophy tulip turkey turtle unicorn valley violin volcano watermelon whale wizard
`;

const deltaE = differenceCiede2000();
const ids = GALLERY.map(({ id }) => id);

describe('the gallery', () => {
  it('has each permanent id once', () => {
    expect(ids.toSorted()).toEqual(PERMANENT_IDS.trim().split(/\s+/).toSorted());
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

describe('the packed format', () => {
  it('gives back any drawing', () => {
    const paint = fc.constantFrom(TRANSPARENT, '#ff0000', '#00ff00', '#0000ff');
    const drawings = fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
      .chain(([columns, rows]) =>
        fc.record({
          columns: fc.constant(columns),
          cells: fc.array(paint, { minLength: columns * rows, maxLength: columns * rows }),
        }),
      );
    fc.assert(
      fc.property(drawings, (drawing) => {
        const { columns, palette, cells } = decodePicture('A name', encode(drawing));
        expect({
          columns,
          cells: cells.map((color) => palette[color]?.color ?? TRANSPARENT),
        }).toEqual(drawing);
      }),
    );
  });
});
