import type { GestureHandlers } from '../../canvas/gestures.js';
import type { Point } from '../../core/geometry.js';
import type { RaceMeasure } from '../../element/controllers/race.js';
import type { GameView } from '../../element/game-view.js';
import type { Circle } from './rules/disks.js';
import type { DiskMove } from './rules/rules.js';

/** What all the modes have in common, which `DiskView` sees to. */
type Shared = 'camera' | 'aspect' | 'describeLead' | 'heading' | 'choices' | 'menu' | 'corner';

/** How one disk game looks and hears the player. Each game that opens gets a new one. */
export interface Screen extends Omit<GameView<DiskMove>, Shared> {
  readonly gestures: GestureHandlers;
  readonly raceMeasure: RaceMeasure;
  /** The disk that is to be placed, where it would land. */
  readonly aimed: Circle;
  /** That disk's index in the tray. */
  readonly selected: number;

  // The element's methods of the same names.
  place(at: Point): boolean;
  select(index: number): boolean;
  findSpot(): Point | undefined;
  lift?(index: number): boolean;
}
