import { galleryPicture } from '../../../pictures/gallery/gallery.js';
import { provideGallery } from '../../../pictures/gallery/load.js';
import { generatePicture } from '../../../pictures/patterns/generate-picture.js';
import { providePatterns } from '../../../pictures/patterns/load-pattern.js';
import { provideExpert } from './expert/provide.js';
import * as reveal from './reveal/build.js';
import { revealCode } from './reveal/load.js';

/** Brings all the code and pictures that any maze needs, for functions that cannot wait for a fetch. */
export function provideEveryMaze(): void {
  provideExpert();
  revealCode.value = reveal;
  provideGallery(galleryPicture);
  providePatterns(generatePicture);
}
