import { html, LitElement, type PropertyDeclarations } from 'lit';
import { Board } from '../../../canvas/board.js';
import { ZoomCamera } from '../../../canvas/zoom-camera.js';
import { zoomMessages } from '../../../canvas/zoom.js';
import { define } from '../../../element/define.js';
import { FrameLayout } from '../../../element/frame/frame-layout.js';
import { centerOf } from '../../../pictures/model/cells.js';
import { renderSwatch, Swatches } from '../../../pictures/components/grid/swatches.js';
import { countByColor } from '../../../pictures/model/picture.js';
import { button, type Button } from '../../../ui/controls.js';
import { Dialogs } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { inputField } from '../../../ui/fields.js';
import {
  ICON_FILL,
  ICON_MENU,
  ICON_OPTIONS,
  ICON_PENCIL,
  ICON_REDO,
  ICON_UNDO,
} from '../../../ui/icons.js';
import { ARROWS, isActivation } from '../../../ui/keys.js';
import { followColorScheme } from '../../../ui/light-dark.js';
import { liveText } from '../../../ui/live-text.js';
import { Language } from '../../../i18n/language.js';
import { textIn } from '../../../i18n/page-text.js';
import { colorName } from './color-names.js';
import { follow } from '../../shell/contexts.js';
import { openColorsDialog, openSizeDialog } from './dialogs.js';
import { SketchDrawing } from './drawing.js';
import { SketchInput, TOOL_KEYS } from './input.js';
import { t } from './messages.js';
import { TOOLS, type Sketch, type Tool } from './sketch.js';
import { editorStyles } from './styles.js';

const TOOL_LOOKS: Record<Tool, [label: () => string, icon: string]> = {
  pencil: [() => t('pencil'), ICON_PENCIL],
  eraser: [() => t('eraser'), 'M9 19l-5-5 10-10 6 6-9 9zM9 9l6 6M11 19h9'],
  fill: [() => t('fill'), ICON_FILL],
  line: [() => t('line'), 'M5 19L19 5'],
  picker: [() => t('picker'), 'M4 20l1-4 8-8 3 3-8 8zM12 6l6 6M15 8l3-4 2 2-3.5 3.5'],
};
const ICON_MIRROR = 'M12 3v18M8 7v10H3zM16 7v10h5z';
const ICON_COLORS = 'M9 4a5 5 0 1 0 .01 0M15 10a5 5 0 1 0 .01 0';
const describeKeys = () => t('editorKeys');

/** The board, the palette and the tools for one sketch. The page gives it the buttons that lead on. */
export class Editor extends LitElement {
  static override styles = editorStyles;
  static override properties: PropertyDeclarations = { sketch: {}, actions: {}, menu: {} };

  /** An editor keeps one sketch for its life. */
  declare sketch: Sketch;
  /** Always in view. */
  declare actions: Button[];
  declare menu: Button[];

  readonly dialogs = new Dialogs(this, { text: (key) => t(key) });
  readonly #board = new Board(this, {
    update: (elapsedMs): boolean => this.#camera.update(elapsedMs),
    render: () => this.#drawing.draw(this.sketch, this.#input),
  });
  readonly #camera: ZoomCamera = new ZoomCamera(this.#board.surface);
  readonly #drawing: SketchDrawing = new SketchDrawing(this.#board, this.#camera);
  readonly #input: SketchInput = new SketchInput(this.#board, this.#camera, () => this.sketch);
  readonly #swatches = new Swatches(this, (step) => {
    const { length } = this.sketch.picture.palette;
    this.sketch.select((this.sketch.color + step + length) % length);
  });

  constructor() {
    super();
    new FrameLayout(this.#board, { aspect: 1 });
    followColorScheme(this);
    new Language(this, 'app');
    follow(this, () => [this.sketch]);
    const { canvas } = this.#board.surface;
    canvas.tabIndex = 0;
    canvas.setAttribute('role', 'application');
    canvas.setAttribute('aria-describedby', 'keys');
  }

  protected override willUpdate(): void {
    this.#drawing.fit(this.sketch.picture);
    this.#board.surface.canvas.setAttribute('aria-label', t('drawing'));
    this.#board.loop.wake();
  }

  protected override render() {
    const { canvas } = this.#board.surface;
    const showKeys = ({ currentTarget }: Event) =>
      (currentTarget as Element).toggleAttribute('data-keys', true);
    return html`<div class="themed">
      <div class="frame" part="frame" data-bar @keydown=${this.#onKeyDown} @keyup=${showKeys}>
        ${this.#renderBar()}
        <div class="stage">${canvas}</div>
        <div class="panel">
          <div class="controls">
            <div class="colors">
              ${this.#swatches.render(t('colors'), this.#renderSwatches())}
              ${button({ label: t('colors'), icon: ICON_COLORS, onClick: () => this.#openColors() })}
            </div>
            <div class="tools">${this.#toolButtons().map(button)}</div>
            ${this.#renderPad()}
            <div class="row wide-row onward">${this.actions.map(button)}</div>
          </div>
        </div>
      </div>
      <p id="keys" hidden>${describeKeys()}</p>
      <p class="unseen" role="status">${liveText(this.#describe())}</p>
      ${this.dialogs.render()} ${this.#board.theme.render()}
    </div>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (isActivation(event) && event.target !== this.#board.surface.canvas) return;
    if (this.#input.press(event)) event.preventDefault();
  };

  #renderBar() {
    const { sketch } = this;
    const { name, columns, rows } = sketch.picture;
    const bare = (label: string, icon: string, onClick: () => void, disabled = false) =>
      button({ label, icon, look: 'bare', repeats: true, disabled, onClick });
    return html`<div class="bar">
      <slot name="start"></slot>
      <p class="name">
        <bdi>${liveText(name || t('draw'))}</bdi
        ><bdi class="note" aria-live="polite">${liveText(`${columns}×${rows}`)}</bdi>
      </p>
      <div class="corner">
        ${bare(t('undo'), ICON_UNDO, () => sketch.undo(), !sketch.canUndo)}
        ${bare(t('redo'), ICON_REDO, () => sketch.redo(), !sketch.canRedo)}
        ${bare(t('more'), ICON_MENU, () => this.#openMenu())}
      </div>
    </div>`;
  }

  #renderSwatches() {
    const { sketch } = this;
    const counts = countByColor(sketch.picture);
    return sketch.picture.palette.map((entry, index) => {
      const name = colorName(entry);
      const swatch = {
        ...entry,
        name,
        description: t('swatch', { label: entry.label, name }),
        count: counts[index]!,
        isSelected: index === sketch.color,
      };
      return renderSwatch(swatch, () => sketch.select(index));
    });
  }

  #toolButtons(): Button[] {
    const { sketch } = this;
    const tools = TOOLS.map((tool) => {
      const [label, icon] = TOOL_LOOKS[tool];
      const shortcut = TOOL_KEYS[tool].toUpperCase();
      return {
        label: label(),
        icon,
        shortcut,
        pressed: tool === sketch.tool,
        onClick: () => sketch.take(tool),
      };
    });
    const mirror = {
      label: t('mirror'),
      icon: ICON_MIRROR,
      shortcut: 'M',
      pressed: sketch.isMirrored,
    };
    return [...tools, { ...mirror, onClick: () => sketch.toggleMirror() }];
  }

  /** For a screen reader on a phone, which has neither keys nor a way to aim. */
  #renderPad() {
    const ways = [
      [t('cursorLeft'), ARROWS.arrowleft],
      [t('cursorUp'), ARROWS.arrowup],
      [t('cursorDown'), ARROWS.arrowdown],
      [t('cursorRight'), ARROWS.arrowright],
    ] as const;
    const arrows = ways.map(([label, way]) =>
      button({
        label,
        look: 'plain',
        repeats: true,
        onClick: () => this.#input.step(way),
      }),
    );
    const use = button({
      label: t('useTool'),
      look: 'plain',
      onClick: () => this.#input.useTool(),
    });
    return html`<div class="pad tucked">
      ${arrows}${use}${this.#input.zoom.renderButtons((key) => textIn('common', key, zoomMessages[key]))}
    </div>`;
  }

  #describe(): string {
    const { picture, cursor, color, tool, isMirrored, isStroking } = this.sketch;
    const { x, y } = centerOf(picture, cursor);
    const here = picture.palette[picture.cells[cursor]!];
    const content = here ? colorName(here) : t('blank');
    const held = { tool: TOOL_LOOKS[tool][0](), color: colorName(picture.palette[color]!) };
    return [
      t('cursorCell', { row: y + 0.5, column: x + 0.5, content }),
      isMirrored ? t('heldMirrored', held) : t('held', held),
      ...(isStroking && tool === 'line' ? [t('lineEndHint')] : []),
    ].join(' ');
  }

  #openColors(): void {
    const renderSwatches = (label: string) => this.#swatches.render(label, this.#renderSwatches());
    // The live region is behind the sheet, so the swatch itself says which color is now chosen.
    const focusSwatch = () =>
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector<HTMLElement>('dialog [aria-checked="true"]')?.focus(),
      );
    openColorsDialog(this.dialogs, this.sketch, renderSwatches, focusSwatch);
  }

  #openMenu(): void {
    const { dialogs, sketch } = this;
    const size = {
      label: t('size'),
      icon: ICON_OPTIONS,
      onClick: () => openSizeDialog(dialogs, sketch),
    };
    const closing = (item: Button) => ({
      ...item,
      onClick() {
        dialogs.close();
        item.onClick();
      },
    });
    const rename = (name: string) => sketch.edit({ ...sketch.picture, name }, 'name');
    dialogs.addStyles(fieldStyles);
    dialogs.open(
      t('drawing'),
      () =>
        html`${inputField(t('nameField'), sketch.picture.name, rename, { maxLength: 200 })}
          <div class="menu paired">
            ${[size, ...this.menu.map(closing)].map((item) => button({ ...item, look: 'plain' }))}
          </div>
          <p class="note for-keys">${t('zoomHint')} ${describeKeys()}</p>`,
    );
  }
}

define('playtags-editor', Editor);
