// Bots that play Pop, for tuning it and for testing it.
import { seededRandom } from '../../../src/core/random.js';
import { Session } from '../../../src/core/session.js';
import { bestSpot, groupWith, STONE } from '../../../src/games/disks/rules/pop.js';
import { nearestFreeSpot } from '../../../src/games/disks/rules/room.js';
import { rules } from '../../../src/games/disks/rules/rules.js';

/** Each gives where to put every disk of the tray that fits, the one that it prefers first. */
export const BOTS = {
  random(table, random) {
    const aim = { x: random(400), y: random(300) };
    const first = random(3);
    return [0, 1, 2].map((turn) => {
      const choice = (first + turn) % 3;
      return { choice, spot: nearestFreeSpot(table.disks, { ...aim, ...table.tray[choice] }) };
    });
  },
  matching({ disks, tray }) {
    const worth = ({ spot }) => (spot && spot.color !== STONE ? groupWith(disks, spot).length : 0);
    return tray
      .map((disk, choice) => ({ choice, spot: bestSpot(disks, { x: 0, y: 0, ...disk }) }))
      .sort((a, b) => worth(b) - worth(a));
  },
};

export function playPop(bot, seed) {
  const random = seededRandom(`bot ${seed}`);
  const session = new Session(rules, { mode: 'pop', seed, ticks: 0 }, seed, () => 0);
  while (!session.outcome) {
    const { choice, spot } = BOTS[bot](session.state, random).find((move) => move.spot);
    if (!session.act([spot.x, spot.y, choice])) throw new Error('A free spot was refused.');
  }
  return session;
}
