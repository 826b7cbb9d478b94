import { html, nothing } from 'lit';
import { inkOn } from '../../../pictures/model/colors.js';
import { gameText } from '../../../player/titles.js';
import { button } from '../../../ui/controls.js';
import { checkField, choiceField, inputField, menuField } from '../../../ui/fields.js';
import { BOARD_COLOR, INK_COLOR, PAPER_COLOR } from '../../../ui/theme-styles.js';
import { languageChoices } from '../../../i18n/page-language.js';
import { t } from './messages.js';
import { languageOf, type Embedding } from './embedding.js';

type Change = (changes: Partial<Embedding>) => void;

export function renderLookFields(embedding: Embedding, change: Change) {
  const { format, theme } = embedding;
  const followsVisitor = format === 'frame';
  const lang = followsVisitor ? embedding.lang : languageOf(embedding);
  const languages = languageChoices();
  if (followsVisitor) languages.unshift(['', t('automatic')]);
  const themes = { '': t('automatic'), light: t('light'), dark: t('dark') };
  // Colors that were picked for one theme could be unreadable in another.
  const onTheme = (chosen: string) => change({ theme: chosen, colors: {} });
  return html`${menuField(t('language'), languages, lang, (chosen) => change({ lang: chosen }))}
  ${choiceField(t('theme'), themes, theme, onTheme)}`;
}

/** The theme whose other colors can be read beside one that has been picked. */
function themeWith(name: string, color: string, theme: string): string {
  if (name === 'accent') return theme || 'light';
  const isDark = inkOn(color) === '#ffffff';
  return (name === 'ink' ? !isDark : isDark) ? 'dark' : 'light';
}

function renderColors({ game, theme, colors }: Embedding, change: Change) {
  const usual = [
    ['accent', t('accent'), game.accent.join()],
    ['paper', t('background'), PAPER_COLOR.cssText],
    ['board', t('board'), BOARD_COLOR.cssText],
    ['ink', t('ink'), INK_COLOR.cssText],
  ] as const;
  const pickers = usual.map(([name, label, cssText]) => {
    const property = `--playtags-${name}`;
    const [light = '', dark = ''] = cssText.match(/#\w+/g) ?? [];
    const pick = (color: string) =>
      change({ theme: themeWith(name, color, theme), colors: { ...colors, [property]: color } });
    return inputField(label, colors[property] ?? (theme === 'dark' ? dark : light), pick, {
      type: 'color',
    });
  });
  const reset = button({
    label: t('resetColors'),
    look: 'plain',
    onClick: () => change({ colors: {} }),
  });
  return html`<div class="pickers">${pickers}</div>
    ${Object.keys(colors).length > 0 ? reset : nothing}`;
}

/** The choices that apply to a tag, and not to an iframe. */
export function renderTagFields(embedding: Embedding, change: Change) {
  const { game, fields, hasButtons, keepsProgress, hasScoreBoard } = embedding;
  const note = !hasButtons && game.needsButtons?.(fields) && gameText(game, 'withoutButtons');
  return html`${renderColors(embedding, change)}
    <div>
      ${checkField(t('showButtons'), hasButtons, (isOn) => change({ hasButtons: isOn }))}
      ${checkField(t('rememberProgress'), keepsProgress, (isOn) => change({ keepsProgress: isOn }))}
      ${checkField(t('addScoreBoard'), hasScoreBoard, (isOn) => change({ hasScoreBoard: isOn }))}
    </div>
    ${note ? html`<p class="note">${note}</p>` : nothing}`;
}
