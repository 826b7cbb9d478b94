import { html, nothing } from 'lit';
import { button } from '../../ui/controls.js';
import { checkField, choiceField, inputField, menuField } from '../../ui/fields.js';
import { BOARD_COLOR, INK_COLOR, PAPER_COLOR } from '../../ui/theme-styles.js';
import { languageChoices } from '../languages.js';
import { t } from '../text.js';
import type { Embedding } from './snippets.js';

type Change = (changes: Partial<Embedding>) => void;

export function renderLookFields({ lang, theme }: Embedding, change: Change) {
  const themes = { '': t('Automatic'), light: t('Light'), dark: t('Dark') };
  return html`${menuField(t('Language'), languageChoices(t('Automatic')), lang, (chosen) => change({ lang: chosen }))}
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

/** What only a tag can be told. */
export function renderTagFields(embedding: Embedding, change: Change) {
  const { game, fields, hasButtons, keepsProgress, hasScoreBoard } = embedding;
  const losesPalette = !hasButtons && 'picture' in game.fields && fields.mode !== 'auto';
  return html`${renderColors(embedding, change)}
    <div>
      ${checkField(t('Show the buttons'), hasButtons, (isOn) => change({ hasButtons: isOn }))}
      ${checkField(t('Remember visitors’ progress'), keepsProgress, (isOn) => change({ keepsProgress: isOn }))}
      ${checkField(t('Add a score board'), hasScoreBoard, (isOn) => change({ hasScoreBoard: isOn }))}
    </div>
    ${losesPalette ? html`<p class="note">${t('The palette goes with the buttons. In Auto mode, a tap fills a cell without one.')}</p>` : nothing}`;
}
