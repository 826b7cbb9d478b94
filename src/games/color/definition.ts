import { isWhole } from '../../core/checks.js';
import type { GameDefinition } from '../../core/definition.js';
import { andThen } from '../../core/maybe-promise.js';
import type { SavedView } from '../../core/saved-game.js';
import { checkPicture } from '../../pictures/model/check-picture.js';
import { imageOptionsFrom, imageParsers } from '../../pictures/image-options.js';
import { LABEL_KINDS, type LabelKind } from '../../pictures/model/label-kinds.js';
import { loadPicture } from '../../pictures/formats/load-picture.js';
import { isPacked } from '../../pictures/model/own-id.js';
import type { PictureStore } from '../../pictures/picture-store.js';
import type { Picture } from '../../pictures/model/picture.js';
import { DEFAULT_MODE, DEFAULT_PICTURE, type Mode } from './rules/choices.js';
import { colorToFill, nextCellToFill } from './rules/cursor.js';
import { colorParsers, type ColorPuzzle } from './rules/options.js';
import { isDone, type Painting } from './rules/painting.js';
import { rules, type Fill } from './rules/rules.js';

/** The game's view. */
export type ColorChoices = {
  selected: number;
  cursor: number;
  labels: LabelKind;
  isMystery?: boolean;
};

export const choicesOf = ({ view }: { view: SavedView }): Readonly<ColorChoices> =>
  view as ColorChoices;

const ONE_CELL: Picture = {
  name: '',
  columns: 1,
  rows: 1,
  palette: [{ label: '1', color: '#ffffff' }],
  cells: [0],
};

const isLabelKind = (value: unknown) => LABEL_KINDS.some((kind) => kind === value);

export function createDefinition(
  pictures: Pick<
    PictureStore<ColorPuzzle, Painting, Fill>,
    'add' | 'get' | 'keepMystery' | 'isMystery'
  >,
): GameDefinition<ColorPuzzle, Painting, Fill> {
  return {
    rules,
    parsers: colorParsers((picture) => pictures.add(picture)),

    createPuzzle: ({ picture: id = DEFAULT_PICTURE, mode = DEFAULT_MODE }) =>
      andThen(pictures.get(id), (picture) => ({
        id,
        mode: mode as Mode,
        picture: checkPicture(picture),
      })),
    placeholder: { id: DEFAULT_PICTURE, mode: DEFAULT_MODE, picture: ONE_CELL },

    source: {
      names: ['src', 'mystery', ...Object.keys(imageParsers)],
      isUsed: ({ src, mystery, picture }) => Boolean(src ?? mystery) || isPacked(picture),
      resolve: async (options, run) => ({
        picture: options.src
          ? pictures.add(await loadPicture(options.src, imageOptionsFrom(options), run))
          : await pictures.keepMystery(options.picture!),
      }),
    },
    stickyOption: 'picture',
    pausePolicy: 'relaxed',

    openView(painting, saved, previous) {
      const { palette, cells } = painting.puzzle.picture;
      const selected = isWhole(saved.selected, 0, palette.length - 1) ? saved.selected : 0;
      const cursor = isWhole(saved.cursor, 0, cells.length - 1)
        ? saved.cursor
        : (nextCellToFill(painting, selected, -1) ?? 0);
      const labels = [saved.labels, previous.labels].find(isLabelKind) ?? 'numbers';
      const isMystery = saved.isMystery === true || pictures.isMystery(painting.puzzle.id);
      return { selected, cursor, labels, ...(isMystery && { isMystery }) };
    },

    /** The cursor follows the fill, and a color that is done hands over to the next. */
    viewAfterMove(painting, [cell, color], { selected }) {
      const handsOver =
        painting.puzzle.mode !== 'free' && color === selected && isDone(painting, cell);
      return { cursor: cell, ...(handsOver && { selected: colorToFill(painting, color) }) };
    },

    isMistake: (painting, [cell]) => !isDone(painting, cell),

    /** One move can fill half a picture, and a finished picture is kept. */
    movesAtStake: ({ log, state }) => Math.max(log.length, state.total - state.remaining),
  };
}
