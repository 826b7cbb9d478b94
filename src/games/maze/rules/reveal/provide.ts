import { galleryPicture } from '../../../../pictures/gallery/gallery.js';
import { provideGallery } from '../../../../pictures/gallery/load.js';
import { generatePicture } from '../../../../pictures/patterns/generate-picture.js';
import { providePatterns } from '../../../../pictures/patterns/load-pattern.js';
import * as code from './build.js';
import { provideReveal } from './load.js';

/** Brings the code and every picture, for an entry whose functions answer at once and so can fetch nothing. */
export function provideEveryPicture(): void {
  provideReveal(code);
  provideGallery(galleryPicture);
  providePatterns(generatePicture);
}
