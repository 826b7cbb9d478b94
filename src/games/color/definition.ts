import { isWhole } from '../../core/checks.js';
import type { GameDefinition } from '../../core/definition.js';
import { randomSeed } from '../../core/ids.js';
import { andThen } from '../../core/maybe-promise.js';
import { lazyPart } from '../../core/loading.js';
import { only, type Options } from '../../core/options.js';
import type { SavedView } from '../../core/saved-game.js';
import { checkPicture } from '../../pictures/model/check-picture.js';
import { imageOptionsFrom, imageParsers } from '../../pictures/image-options.js';
import { loadPicture } from '../../pictures/formats/load-picture.js';
import { isPacked } from '../../pictures/model/own-id.js';
import { PictureLibrary } from '../../pictures/library.js';
import type { Picture } from '../../pictures/model/picture.js';
import { DEFAULT_PATTERN_SIZE } from '../../pictures/patterns/catalog.js';
import { pictureOptions, pictureOptionsIn } from '../../pictures/picture-id.js';
import { dealPicture } from './deal-picture.js';
import { PictureSource } from './picture-source.js';
import { DEFAULT_MODE, DEFAULT_PICTURE } from './rules/choices.js';
import { colorToFill, isUsable, nextCellToFill } from './rules/cursor.js';
import { colorParsers, puzzleOf, withLabels, type ColorPuzzle } from './rules/options.js';
import { isDone, type Painting } from './rules/painting.js';
import { isAnswer } from './rules/quiz.js';
import { rules, type ColorMove } from './rules/rules.js';

/** What the player has chosen. It is saved as the game's `SavedView`. */
export type ColorChoices = {
  selected: number;
  cursor: number;
  question?: number;
  fillsAreas?: boolean;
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

type ColorDefinition = GameDefinition<ColorPuzzle, Painting, ColorMove>;

/** For checking options and making puzzles without a tag. It only reads the stores. */
export function createDefinition(stores: PictureLibrary['stores']): ColorDefinition {
  return defineColoring(new PictureSource(() => new PictureLibrary(stores)));
}

async function unpack(text: string): Promise<Picture> {
  const { unpackPicture } = await lazyPart(import('../../pictures/formats/pack-picture.js'));
  return unpackPicture(text);
}

/** A tag's `attributes` give the labels or questions of a puzzle whose options name neither. */
export function defineColoring(
  pictures: PictureSource,
  attributes: () => Options = () => ({}),
): ColorDefinition {
  return {
    rules,
    parsers: colorParsers((picture) => pictures.hold(picture)),

    createPuzzle(options) {
      const isNamed = Boolean(options.labels ?? options.questions);
      const usual = isNamed ? {} : only(attributes(), 'labels', 'questions');
      const id = dealPicture(options);
      return andThen(pictures.get(id), (picture) =>
        puzzleOf(id, checkPicture(picture), { seed: randomSeed(), ...usual, ...options }),
      );
    },
    // Each size of a seed is another picture.
    withImplied: (options) =>
      options.pattern && options.seed ? { size: DEFAULT_PATTERN_SIZE, ...options } : options,
    changeable: { names: ['labels'], apply: (puzzle, { labels }) => withLabels(puzzle, labels) },
    placeholder: { id: DEFAULT_PICTURE, mode: DEFAULT_MODE, picture: ONE_CELL },

    source: {
      names: ['src', 'mystery', ...Object.keys(imageParsers)],
      isUsed: ({ src, mystery, picture }) => Boolean(src ?? mystery) || isPacked(picture),
      async resolve(options, run) {
        const { src } = options;
        if (src)
          return { picture: pictures.hold(await loadPicture(src, imageOptionsFrom(options), run)) };
        const picture = dealPicture(options);
        const id = isPacked(picture) ? pictures.hold(await unpack(picture)) : picture;
        // A picture that was sent is a mystery too, but not to its sender or whoever else has it.
        if (options.mystery || !(await pictures.library.hasOwn(id)))
          pictures.library.mysteries.add(id);
        return pictureOptions(id);
      },
    },
    stickyOptions: pictureOptionsIn,
    pausePolicy: () => 'relaxed',

    openView(painting, saved, previous) {
      const { palette, cells } = painting.puzzle.picture;
      const kept = isWhole(saved.selected, 0, palette.length - 1) ? saved.selected : undefined;
      const selected =
        kept !== undefined && isUsable(painting, kept) ? kept : colorToFill(painting, 0);
      const cursor =
        selected === (kept ?? selected) && isWhole(saved.cursor, 0, cells.length - 1)
          ? saved.cursor
          : (nextCellToFill(painting, selected, -1) ?? 0);
      const wasMystery =
        saved.isMystery === true || pictures.library.mysteries.has(painting.puzzle.id);
      return {
        selected,
        cursor,
        ...(previous.fillsAreas === true && { fillsAreas: true }),
        ...(wasMystery && { isMystery: painting.remaining > 0 }),
      };
    },

    /** The cursor follows the fill, a color that is done hands over, and the last fill ends a mystery. */
    viewAfterMove(painting, move, { selected, isMystery }) {
      const mystery = isMystery === true ? { isMystery: painting.remaining > 0 } : {};
      if (isAnswer(move)) return { question: move[0], ...mystery };
      const [cell, color] = move;
      const handsOver =
        painting.puzzle.mode !== 'free' && color === selected && isDone(painting, cell);
      return {
        cursor: cell,
        ...(handsOver && { selected: colorToFill(painting, color) }),
        ...mystery,
      };
    },

    /** Takes up the color of the fill that has gone or come back. */
    viewAfterHistory(painting, action) {
      const { cells, color } = action === 'undo' ? painting.lastUndone! : painting.strokes.at(-1)!;
      const handsOver = action === 'redo' && painting.puzzle.mode !== 'free';
      return { cursor: cells[0]!, selected: handsOver ? colorToFill(painting, color) : color };
    },

    isMistake: (painting, move) =>
      isAnswer(move) ? move[1] === 'wrong' : !isDone(painting, move[0]),

    /** One move can fill half a picture. The album keeps a finished one, but not in free colors. */
    movesAtStake: ({ log, state, puzzle, outcome }) =>
      outcome && puzzle.mode !== 'free' ? 0 : Math.max(log.length, state.total - state.remaining),
  };
}
