// Each game's color and art, for the score board, which loads without the registry.
import { ACCENT as colorAccent } from './color/accent.js';
import { art as colorArt } from './color/art.js';
import { ACCENT as disksAccent } from './disks/accent.js';
import { art as disksArt } from './disks/art.js';
import { ACCENT as mazeAccent } from './maze/accent.js';
import { art as mazeArt } from './maze/art.js';

export const GAME_LOOKS: Record<string, { accent: readonly [string, string]; art: unknown }> = {
  maze: { accent: mazeAccent, art: mazeArt },
  disks: { accent: disksAccent, art: disksArt },
  color: { accent: colorAccent, art: colorArt },
};
