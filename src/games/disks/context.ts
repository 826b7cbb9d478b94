import type { Gestures } from '../../canvas/gestures.js';
import type { Race } from '../../element/controllers/race.js';
import type { ViewContext } from '../../element/game-view.js';
import type { DiskCamera } from './camera.js';
import type { DiskMessages } from './messages.js';
import type { DiskPuzzle } from './rules/options.js';
import type { DiskMove, Table } from './rules/rules.js';

export type DiskContext = ViewContext<DiskPuzzle, Table, DiskMove, DiskMessages>;

/** What a `Screen` is built from. */
export interface ScreenContext extends DiskContext {
  readonly camera: DiskCamera;
  readonly race: Race<DiskPuzzle, Table, DiskMove>;
  readonly gestures: Gestures;
}
