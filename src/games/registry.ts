import { meta as color } from './color/meta.js';
import { meta as disks } from './disks/meta.js';
import { meta as maze } from './maze/meta.js';
import type { GameMeta } from './meta.js';

/** In the order of the home page. */
export const GAMES: GameMeta[] = [maze, disks, color];

export const gameById = (id: string): GameMeta | undefined => GAMES.find((game) => game.id === id);

export const takesPictures = ({ fields }: GameMeta): boolean => 'picture' in fields;

/** The game that a drawing or a shared image is played in. */
export const PICTURE_GAME = GAMES.find(takesPictures)!;
