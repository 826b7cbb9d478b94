import type { Dice } from '../kit/dice.js';
import { Surface, type Family } from '../kit/surface.js';
import {
  bargello,
  fans,
  logCabin,
  loneStar,
  pointers,
  tripAroundTheWorld,
} from './quilt/allover-settings.js';
import { medallion, onPoint, rowByRow, sashed, straight } from './quilt/block-settings.js';
import { BORDERS, type Block } from './quilt/blocks.js';
import { chooseColorways, type Colorway } from './quilt/fabrics.js';
import { cycle, LEAST_PATCH, ROOMS, type Panel } from './quilt/panel.js';

const SIDES = { small: 32, medium: 62, large: 96 };

/** The more a setting varies, the more often it is listed. */
const SETTINGS = [
  ...[medallion, medallion, medallion, sashed, sashed, sashed, straight, straight],
  ...[onPoint, rowByRow, logCabin, fans, pointers, tripAroundTheWorld, bargello, loneStar],
];

/** Adds a border, whose points are measured from the nearest corner: along it, and inward. */
function surround(panel: Panel, width: number, border: Panel['at']): Panel {
  const side = panel.side + 2 * width;
  return {
    side,
    at(x, y) {
      const near = Math.min(Math.abs(x), Math.abs(y));
      const far = Math.max(Math.abs(x), Math.abs(y));
      return far < panel.side / 2 ? panel.at(x, y) : border(side / 2 - near, side / 2 - far);
    },
  };
}

function addPiecedBorder(panel: Panel, border: Block, patch: number, way: Colorway): Panel {
  const width = border.patches * patch;
  const edged = surround(panel, 1, () => way.k!);
  return surround(edged, width, (along, inward) => {
    if (along > width) return way[border.at((along - width) / patch, inward / patch)]!;
    const isCornerCore = width > 4 && inward > width / 4 && along < width * 0.75;
    return isCornerCore ? way.f! : way.e!;
  });
}

/** Adds pieced borders while they fit, and a plain binding for the rest. */
function addBorders(dice: Dice, ways: Colorway[], middle: Panel, side: number): Panel {
  let panel = middle;
  const roomLeft = () => (side - panel.side) / 2;
  for (const [round, border] of dice.shuffle(BORDERS).entries()) {
    const patches = [LEAST_PATCH, 4].filter((patch) => border.patches * patch < roomLeft());
    if (patches.length > 0)
      panel = addPiecedBorder(panel, border, dice.pick(patches), cycle(ways, round));
  }
  const [inner, outer] = dice.pick(['ka', 'kc', 'bk', 'dk']);
  const innerFrom = Math.max(1, roomLeft() - 1);
  return surround(
    panel,
    roomLeft(),
    (_, inward) => ways[0]![inward > innerFrom ? inner! : outer!]!,
  );
}

export const draw: Family = (dice, size) => {
  const side = SIDES[size];
  const ways = chooseColorways(dice);
  const quilt = addBorders(dice, ways, dice.pick(SETTINGS)(dice, ways, ROOMS[size]), side);
  const surface = new Surface(side, side, ways[0]!['.']!);
  const center = (side - 1) / 2;
  surface.paint((x, y) => quilt.at(x - center, y - center));
  return surface;
};
