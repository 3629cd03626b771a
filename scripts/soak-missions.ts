// Plays every mission at random, with random legal cards: npm run soak -- missions [games of each] [first seed] [mission]
import { type Mission, referee } from '../src/engine/index.js';
import { randomSetup } from '../src/engine/testing/random-forces.js';
import { playAtRandom } from '../src/engine/testing/random-play.js';
import { soakEachMission } from './soak-each-mission.js';

/** Returns how the game ended. */
function play(mission: Mission, seed: number): string {
  const { area } = mission;
  const { game } = referee.start(randomSetup(mission, seed, 12));
  const watch = (): void => {
    const { ships, pieces } = game.view([]);
    if ([...ships, ...pieces].some(({ token }) => token && !token.faceUp && token.value))
      throw new Error('A face-down token shows');
  };
  playAtRandom(game, seed, { rallyAt: { x: area.width / 2, y: area.height / 2 }, watch });
  return game.state.result?.objective ?? game.state.result?.reason ?? '';
}

soakEachMission('missions', play);
