import { html, nothing } from 'lit';
import type { Options } from '../../../core/options.js';
import { button, icon, type Button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { choiceField } from '../../../ui/fields.js';
import type { Brush } from '../brush.js';
import type { ColorContext } from '../context.js';
import { MODES, type Mode } from '../rules/choices.js';

const MODE_PICTURES: Record<Mode, string> = {
  guided: 'M4 4h16v16H4zM4 12h16M12 4v16M4 8l4-4M5 11l6-6M8 12l4-4M12 16l4-4M13 19l6-6M16 20l4-4',
  auto: 'M4 20L15 9M13 7l4 4M18 3v4M16 5h4M20 12v3M18.5 13.5h3M9 3v3M7.5 4.5h3',
  free: 'M12 3a9 9 0 0 0 0 18c3 0 0-5 4-5h2a3 3 0 0 0 3-3c0-6-4-10-9-10M7.5 12a1 1 0 1 0 .01 0M9.5 7a1 1 0 1 0 .01 0M15 7.5a1 1 0 1 0 .01 0',
};

/** There is no button for `questions` where the page has chosen what the cells show. */
export function openOptionsDialog(context: ColorContext, brush: Brush, questions?: Button): void {
  const { game, dialogs, text } = context;
  const modes = MODES.map((mode): [Mode, string] => [mode, text(mode)]);
  const change = (changes: Options) =>
    game.dispatch({ type: 'switch', options: { ...game.session.options, ...changes } });

  const labelChoice = () => {
    if (!questions) return nothing;
    const kinds = { numbers: text('numbers'), letters: text('letters') };
    return html`${choiceField(text('labels'), kinds, brush.labels, (labels) => change({ labels }))}
    ${button({ ...questions, icon: undefined, look: 'plain' })}`;
  };

  dialogs.addStyles(fieldStyles);
  dialogs.open(
    text('options'),
    () =>
      html`${choiceField(
          text('mode'),
          modes,
          game.session.puzzle.mode,
          (mode) => change({ mode }),
          (mode) => icon(MODE_PICTURES[mode]),
        )}
        <p class="note">${text('modeHint')}</p>
        ${labelChoice()}`,
  );
}
