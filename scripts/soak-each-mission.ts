import { type Mission, MISSIONS } from '../src/engine/index.js';

/** Plays the games that the command line asks for, and prints how they ended. `name` is the soak's, as in `npm run soak -- NAME`. */
export function soakEachMission(name: string, play: (mission: Mission, seed: number) => string): void {
  const [games = '20', first = '0', only] = process.argv.slice(2);
  for (const mission of MISSIONS.filter(({ id }) => id === (only ?? id))) {
    const endings = new Map<string, number>();
    for (let seed = Number(first); seed < Number(first) + Number(games); seed++) {
      try {
        const ending = play(mission, seed);
        endings.set(ending, (endings.get(ending) ?? 0) + 1);
      } catch (error) {
        process.exitCode = 1;
        console.error(`Failed. To repeat it: npm run soak -- ${name} 1 ${seed} ${mission.id}\n`, error);
      }
    }
    console.log(`${mission.id}: ${[...endings].map(([ending, count]) => `${ending} ${count}`).join(', ')}`);
  }
}
