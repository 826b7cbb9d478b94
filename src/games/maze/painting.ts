// What the screen needs only for a maze that paints a picture.
import { pictureTitle, titleMessages } from '../../pictures/title.js';
import type { MazeContext } from './context.js';

export { Paint } from './drawing/paint.js';

export function paintingTitle({ game, pictures }: MazeContext): string {
  const { id = '', name } = game.session.state.layout.painting!;
  return pictureTitle(id, name, pictures.translator(titleMessages));
}
