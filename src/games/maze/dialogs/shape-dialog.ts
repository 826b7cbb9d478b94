import { html } from 'lit';
import { askToStartOver } from '../../../element/frame/common-controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { checkField, folded, formFooter, problemOf } from '../../../ui/fields.js';
import type { MazeContext } from '../context.js';
import { formOf, mazeFields, rareMazeFields, readForm, type MazeForm } from './maze-form.js';

export function openDialog(context: MazeContext): void {
  const { text, dialogs } = context;
  const form = formOf(context.game.session.puzzle);
  const change = (changes: Partial<MazeForm>) => {
    Object.assign(form, changes);
    dialogs.refresh();
  };
  const slot = html`<slot
    name="outline"
    @click=${{ capture: true, handleEvent: dialogs.close }}
  ></slot>`;
  const rareFields = () =>
    html`${checkField(text('fog'), form.fog !== '', (isOn) => change({ fog: isOn ? 'on' : '' }))}
    ${rareMazeFields(context, form, change, slot)}`;
  dialogs.addStyles(fieldStyles);
  dialogs.open(text('customize'), () => {
    const problem = problemOf(context.errors, () => readForm(form));
    const onClick = () => void askToStartOver(context, readForm(form));
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || problem || !(event.target instanceof HTMLInputElement)) return;
      // The same press would go on to the first button of the question that may follow.
      event.preventDefault();
      onClick();
    };
    return html`<div class="form" @keydown=${onKeyDown}>
      ${mazeFields(context, form, change)} ${folded(text('moreOptions'), rareFields())}
      ${formFooter(problem, { label: text('start'), onClick })}
    </div>`;
  });
}
