import { css, html } from 'lit';
import { isSamePuzzle } from '../../../core/options.js';
import { askToStartOver } from '../../../element/frame/common-controls.js';
import { openLazily } from '../../../element/lazy-dialog.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { checkField, folded, formFooter, problemOf } from '../../../ui/fields.js';
import { ICON_PLAY } from '../../../ui/icons.js';
import type { MazeContext } from '../context.js';
import { classicSizes, tallSize } from '../rules/options.js';
import { naming, sizeTitle } from '../title.js';
import {
  difficultyField,
  rareMazeFields,
  revealFields,
  shapeField,
  sizeFields,
} from './maze-fields.js';
import { changed, formOf, readForm, withSize, withinLimits, type MazeForm } from './maze-form.js';
import { pickedReveal } from './picked-reveal.js';
import { samplePictures } from './sample-pictures.js';
import { openWatchDialog } from './watch-dialog.js';

const newGameStyles = css`
  .new-game details .pictured {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.2em, 1fr));
  }
  .new-game .split label {
    flex-basis: 3.6em;
    overflow-wrap: normal;
  }
  .new-game canvas {
    width: 3.6em;
  }
  .sizes button {
    flex: auto;
    padding-inline: 0.3em;
    border-color: var(--accent);
    background: none;
    color: var(--accent);
    font-size: 0.85em;
  }
  .new-game .footer .note {
    text-align: center;
  }
  /* On a phone on its side, the sizes stay in view above a lower footer. */
  @media (min-width: 30em) and (max-height: 30em) {
    .form.new-game {
      gap: 2px;
    }
    .new-game .footer {
      grid-template-columns: 1fr 1fr;
      align-items: center;
    }
    .new-game .problem {
      grid-column: 1 / -1;
    }
    .new-game canvas {
      width: 3.2em;
    }
  }
`;

/** What has been entered lasts as long as the game on the board, however the sheet is left. */
const drafts = new WeakMap<object, MazeForm>();

export function openDialog(context: MazeContext): void {
  const { game, text, dialogs } = context;
  const { session } = game;
  const present = formOf(session.puzzle);
  const pictures = samplePictures();
  let form = withinLimits(drafts.get(session) ?? present);

  const change = (changes: Partial<MazeForm>) => {
    form = changed(form, changes);
    drafts.set(session, form);
    dialogs.refresh();
  };
  /** With nothing changed, a level or a daily begins again. */
  const start = () =>
    void askToStartOver(context, isSamePuzzle(form, present) ? undefined : readForm(form));
  const sizeButton = (size: string, label = sizeTitle({ shape: form.shape, size }, text)) =>
    button({
      label,
      look: 'plain',
      onClick: () => void askToStartOver(context, readForm(withSize(form, size))),
    });
  // A size that is out of range must not keep Start off from inside the closed fold.
  const onToggle = {
    capture: true,
    handleEvent: () => {
      const { columns, rows } = withinLimits(form);
      change({ columns, rows });
    },
  };
  const slot = html`<slot
    name="outline"
    @click=${{ capture: true, handleEvent: dialogs.close }}
  ></slot>`;
  const fogField = () =>
    checkField(text('fog'), form.fog !== '', (isOn) => change({ fog: isOn ? 'on' : '' }));
  const rareFields = () =>
    html`${sizeFields(context, form, change)} ${fogField()}
    ${rareMazeFields(context, form, change, slot)}
    ${button({ label: text('watch'), icon: ICON_PLAY, look: 'plain', onClick: () => openWatchDialog(context, form) })}`;

  const sizeChoices = () => {
    const tall = tallSize(form.shape);
    return html`<fieldset>
        <legend>${text('startAtSize')}</legend>
        <div class="row sizes">
          ${classicSizes(form.shape).map((size) => sizeButton(size))}
          ${tall && sizeButton(tall, text('tallSize'))}
        </div>
      </fieldset>
      ${folded(text('customize'), rareFields())}`;
  };
  /** As with a size, a tap on a picture starts its maze. */
  const choose = () =>
    void openLazily(
      context,
      () => import('./choose-picture.js'),
      ({ choosePicture }) =>
        choosePicture(context, (pick) => {
          void askToStartOver(context, readForm(changed(form, { reveal: pickedReveal(pick) })));
        }),
    );
  const pictureChoices = () =>
    html`${revealFields(context, form, change, { given: present.reveal, choose })} ${fogField()}`;

  const footer = (problem: string | undefined) => {
    const occasion = context.occasion();
    const repeats = occasion?.repeats && isSamePuzzle(form, present);
    const title = repeats ? occasion.title : problem ? '' : naming.title(readForm(form), text);
    const action = { label: text(repeats ? 'startOver' : 'start'), onClick: start };
    return formFooter(problem, action, html`<p class="note">${title}</p>`);
  };
  const body = () => {
    const problem = problemOf(context.errors, () => readForm(form));
    const onKeyDown = (event: KeyboardEvent) => {
      const isInField = event.target instanceof HTMLInputElement;
      if (event.key !== 'Enter' || event.isComposing || problem || !isInField) return;
      // The same press would go on to the first button of the question that may follow.
      event.preventDefault();
      start();
    };
    return html`<div class="form new-game" @keydown=${onKeyDown} @toggle=${onToggle}>
      <div class="split">
        ${shapeField(context, form, change, pictures)}
        ${difficultyField(context, form, change, pictures)}
      </div>
      ${form.reveal ? pictureChoices() : sizeChoices()} ${footer(problem)}
    </div>`;
  };
  dialogs.addStyles(fieldStyles, newGameStyles);
  dialogs.open(text('newGame'), body);
}
