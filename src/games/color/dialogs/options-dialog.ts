import { html, nothing } from 'lit';
import { LABEL_KINDS, type LabelKind } from '../../../pictures/labels.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField } from '../../../ui/fields.js';
import type { Brush } from '../brush.js';
import type { ColorContext } from '../context.js';
import { choose } from '../intents.js';
import { MODES, type Mode } from '../rules/choices.js';

export function openOptionsDialog(
  { game, dialogs, settings, text }: ColorContext,
  brush: Brush,
): void {
  const modes = MODES.map((mode): [Mode, string] => [mode, text(mode)]);
  const labelKinds = LABEL_KINDS.map((kind): [LabelKind, string] => [kind, text(kind)]);
  const chooseMode = (mode: Mode) =>
    game.dispatch({ type: 'switch', options: { picture: game.session.puzzle.id, mode } });
  const chooseLabels = (labels: LabelKind) => choose(game, { labels });

  dialogs.addStyles(fieldStyles);
  dialogs.open(
    text('options'),
    () =>
      html`${choiceField(text('mode'), modes, game.session.puzzle.mode, chooseMode)}
        <p class="note">${text('modeHint')}</p>
        ${settings.options.labels ? nothing : choiceField(text('labels'), labelKinds, brush.labels, chooseLabels)}`,
  );
}
