import { html } from 'lit';
import { questionFields } from '../../../pictures/components/question-fields.js';
import { pictureOptions } from '../../../pictures/picture-id.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { formFooter } from '../../../ui/fields.js';
import type { ColorContext } from '../context.js';
import { goToPicture } from '../intents.js';
import { DEFAULT_MODE } from '../rules/choices.js';

const FIRST_QUESTIONS = 'add:20';

/** Goes to the same picture with other questions, or with none. Each keeps its own progress. */
export function openQuestionsDialog(context: ColorContext): void {
  const { game, dialogs, text } = context;
  const { id, questions: present } = game.session.puzzle;
  let questions = present ?? FIRST_QUESTIONS;
  let disabled = false;
  const onChange = (chosen: string, problem?: string) => {
    [questions, disabled] = [chosen, problem !== undefined];
    dialogs.refresh();
  };
  const onClick = () => {
    if (questions === present) return dialogs.close();
    const mode = DEFAULT_MODE;
    goToPicture(context, { ...pictureOptions(id), mode, ...(questions && { questions }) });
  };

  dialogs.addStyles(fieldStyles);
  dialogs.open(
    text('withQuestions'),
    () =>
      html`<div class="form">
        ${questionFields(context, questions, onChange)}
        ${formFooter(undefined, { label: text('startColoring'), disabled, onClick })}
      </div>`,
  );
}
