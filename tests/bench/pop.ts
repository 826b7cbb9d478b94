// Plays Pop with seeded bots.
import { BOTS, playPop } from '../unit/disks/pop-bots.js';

const GAMES = 41;
const spread = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return `${sorted[GAMES >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
};

console.log('| Bot | Moves | Points |\n| --- | --- | --- |');
for (const bot of Object.keys(BOTS)) {
  const games = Array.from({ length: GAMES }, (_, seed) => playPop(bot, `bench ${seed}`));
  console.log(
    `| ${bot} | ${spread(games.map(({ log }) => log.length))} | ${spread(games.map(({ score }) => score))} |`,
  );
}
