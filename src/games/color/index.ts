import { galleryPicture } from '../../pictures/gallery/gallery.js';
import { provideGallery } from '../../pictures/gallery/load.js';
import { questionScreen } from './questions/loading.js';
import * as screen from './questions/screen.js';

export type * from '../../element/public-types.js';
export type { Picture } from '../../pictures/model/picture.js';
export type { Question } from '../../pictures/questions/question.js';
export { ColorByNumber } from './element.js';
export type { ColorByNumberState } from './element.js';
export type { ColorMessages } from './messages.js';

// A site may set `picture` and make a move in the same breath, so here these cannot come later.
provideGallery(galleryPicture);
questionScreen.value = screen;
