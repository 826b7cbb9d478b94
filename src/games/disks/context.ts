import type { ViewContext } from '../../element/game-view.js';
import type { DiskMessages } from './messages.js';
import type { DiskPuzzle } from './rules/options.js';
import type { DiskMove, Table } from './rules/rules.js';

export type DiskContext = ViewContext<DiskPuzzle, Table, DiskMove, DiskMessages>;
