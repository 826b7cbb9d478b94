// What the player can ask for. Keys, gestures, buttons and methods all come through here.
import { only, type Options } from '../../core/options.js';
import { BLANK } from '../../pictures/model/picture.js';
import type { ColorContext } from './context.js';
import { choicesOf, type ColorChoices } from './definition.js';
import { isUsable, suitsSelection } from './rules/cursor.js';
import { isDone } from './rules/painting.js';
import type { Fill } from './rules/rules.js';

type ColorHandle = ColorContext['game'];

export function choose(game: ColorHandle, changes: Partial<ColorChoices>): void {
  game.dispatch({ type: 'set-view', changes });
}

/** Returns whether anything changed. A `joined` fill is undone with the one before it. */
export function fill(
  game: ColorHandle,
  cell: number,
  { isArea = false, joined = false } = {},
): boolean {
  if (!game.takesMoves || game.session.state.quiz) return false;
  const { picture, mode } = game.session.puzzle;
  const color = mode === 'auto' ? picture.cells[cell]! : choicesOf(game.session).selected;

  const action: Fill = isArea ? [cell, color, 1] : [cell, color];
  if (game.dispatch({ type: 'act', action, joined })) return true;
  choose(game, { cursor: cell });
  return false;
}

/** For a tap or a key, which is told why it has done nothing. */
export function fillOrRefuse(game: ColorHandle, cell: number, isArea: boolean): void {
  if (fill(game, cell, { isArea })) return;
  if (game.session.state.quiz)
    return void game.dispatch({ type: 'refuse', reason: 'answerToFill' });
  const isBlank = game.session.puzzle.picture.cells[cell] === BLANK;
  const reason = isDone(game.session.state, cell) ? 'alreadyFilled' : 'wrongColor';
  game.dispatch({ type: 'refuse', reason: isBlank ? 'staysBlank' : reason });
}

/** A stroke passes over the cells of other colors, where a tap would be a mistake. */
export function strokeOver(
  game: ColorHandle,
  cell: number,
  how: { isArea: boolean; joined: boolean },
): boolean {
  const { session } = game;
  return suitsSelection(session.state, cell, choicesOf(session).selected) && fill(game, cell, how);
}

export function stepColor(game: ColorHandle, step: number): void {
  const { state } = game.session;
  const { length } = state.totalByColor;
  let { selected } = choicesOf(game.session);
  do selected = (selected + step + length) % length;
  while (!isUsable(state, selected));
  choose(game, { selected });
}

/** Goes from a dialog to another picture. Options with no mode of their own go on as the present game does. */
export function goToPicture({ game, board, dialogs }: ColorContext, options: Options): void {
  dialogs.close();
  board.focus();
  const present = options.mode ? {} : only(game.session.options, 'mode', 'questions');
  game.dispatch({ type: 'switch', options: { ...present, ...options } });
}
