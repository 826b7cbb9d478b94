import { html, nothing } from 'lit';
import { button } from '../../ui/controls.js';
import { checkField, choiceField, inputField, menuField } from '../../ui/fields.js';
import { BOARD_COLOR, INK_COLOR, PAPER_COLOR } from '../../ui/theme-styles.js';
import { languageChoices } from '../languages.js';
import { t } from '../text.js';
import { languageOf, type Embedding } from './embedding.js';

type Change = (changes: Partial<Embedding>) => void;

export function renderLookFields(embedding: Embedding, change: Change) {
  const { format, theme } = embedding;
  const followsVisitor = format === 'frame';
  const lang = followsVisitor ? embedding.lang : languageOf(embedding);
  const languages = languageChoices();
  if (followsVisitor) languages.unshift(['', t('Automatic')]);
  const themes = { '': t('Automatic'), light: t('Light'), dark: t('Dark') };
  return html`${menuField(t('Language'), languages, lang, (chosen) => change({ lang: chosen }))}
  ${choiceField(t('Theme'), themes, theme, (chosen) => change({ theme: chosen }))}`;
}

function renderColors({ game, theme, colors }: Embedding, change: Change) {
  const usual = [
    ['accent', t('Accent'), game.accent.join()],
    ['paper', t('Background'), PAPER_COLOR.cssText],
    ['board', t('Board'), BOARD_COLOR.cssText],
    ['ink', t('Ink'), INK_COLOR.cssText],
  ] as const;
  const pickers = usual.map(([name, label, cssText]) => {
    const property = `--playtags-${name}`;
    const [light = '', dark = ''] = cssText.match(/#\w+/g) ?? [];
    // One fixed color could be unreadable beside others that change with the page.
    const pick = (color: string) =>
      change({ theme: theme || 'light', colors: { ...colors, [property]: color } });
    return inputField(label, colors[property] ?? (theme === 'dark' ? dark : light), pick, {
      type: 'color',
    });
  });
  const reset = button({
    label: t('Reset colors'),
    look: 'plain',
    onClick: () => change({ colors: {} }),
  });
  return html`<div class="pickers">${pickers}</div>
    ${Object.keys(colors).length > 0 ? reset : nothing}`;
}

/** Says what a game loses with its buttons, if it cannot well be played without that. */
function buttonsNote({ game, fields }: Embedding): string | undefined {
  if ('picture' in game.fields && fields.mode !== 'auto')
    return t('The palette goes with the buttons. In Auto mode, a tap fills a cell without one.');
  if (fields.mode === 'pop')
    return t('The tray goes with the buttons. Without it, only the keys 1, 2 and 3 choose a disk.');
  return undefined;
}

/** What only a tag can be told. */
export function renderTagFields(embedding: Embedding, change: Change) {
  const { hasButtons, keepsProgress, hasScoreBoard } = embedding;
  const note = !hasButtons && buttonsNote(embedding);
  return html`${renderColors(embedding, change)}
    <div>
      ${checkField(t('Show the buttons'), hasButtons, (isOn) => change({ hasButtons: isOn }))}
      ${checkField(t('Remember visitors’ progress'), keepsProgress, (isOn) => change({ keepsProgress: isOn }))}
      ${checkField(t('Add a score board'), hasScoreBoard, (isOn) => change({ hasScoreBoard: isOn }))}
    </div>
    ${note ? html`<p class="note">${note}</p>` : nothing}`;
}
