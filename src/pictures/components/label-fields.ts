import { html, nothing } from 'lit';
import { button } from '../../ui/controls.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { choiceField } from '../../ui/fields.js';
import { reduceColors } from '../edit/edits.js';
import { LABEL_KINDS, type LabelKind } from '../model/label-kinds.js';
import { lacksAnswers } from '../model/sums.js';
import type { PictureMessages } from '../messages.js';
import type { Picture } from '../model/picture.js';

/** The choice of labels. Where sums have too few answers, it offers fewer colors. */
export function labelFields(
  { text }: DialogContext<PictureMessages>,
  { picture, labels }: { picture: Picture; labels: LabelKind },
  onLabels: (labels: LabelKind) => void,
  onFewerColors: (picture: Picture) => void,
) {
  const kinds = LABEL_KINDS.map((kind): [LabelKind, string] => [kind, text(kind)]);
  const count = Number(lacksAnswers(picture, labels)?.values.limit);
  const onClick = () => onFewerColors(reduceColors(picture, count));
  return html`${choiceField(text('labels'), kinds, labels, onLabels)}
  ${count ? button({ label: text('fewerColors', { count }), look: 'plain', onClick }) : nothing}`;
}
