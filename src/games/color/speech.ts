import type { Change } from '../../element/change.js';
import { nameOfColor } from '../../pictures/model/color-names.js';
import { BLANK, UNPAINTED } from '../../pictures/model/picture.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { choicesOf } from './definition.js';
import type { ColorMove } from './rules/rules.js';

export function describeColor(
  { text, game: { session } }: ColorContext,
  brush: Brush,
  index = brush.selected,
): string {
  const entry = brush.picture.palette[index]!;
  return text('swatch', {
    label: entry.label,
    name: nameOfColor(entry, text),
    count: session.state.remainingByColor[index]!,
  });
}

export function describeCursor(
  { text, game: { session } }: ColorContext,
  { picture, cursor }: Brush,
): string {
  const { columns, palette, cells } = picture;
  const [wanted, filled] = [cells[cursor]!, session.state.filled[cursor]!];
  const values = { label: palette[wanted]?.label ?? '', fill: palette[filled]?.label ?? '' };
  let content = text(filled === wanted ? 'rightCell' : 'otherCell', values);
  if (filled === UNPAINTED) content = text(wanted === BLANK ? 'blankCell' : 'emptyCell', values);
  return text('cellPlace', {
    row: Math.floor(cursor / columns) + 1,
    column: (cursor % columns) + 1,
    content,
  });
}

/** What a move has done that the position does not tell. */
export function describeMove(
  { text }: ColorContext,
  brush: Brush,
  { action, isMistake, previousView }: Extract<Change<ColorMove>, { type: 'move' }>,
): string {
  if (isMistake) return text('wrongColor');
  if (typeof action === 'string') return '';
  const { selected } = choicesOf({ view: previousView });
  return selected === brush.selected ? '' : text('colorDone', brush.picture.palette[selected]);
}
