import { botCommand, type Option, type Player, playWithBots } from '../../src/engine/index.js';
import { randomFrom } from '../../src/engine/testing/random-play.js';
import { squadsFor } from '../../src/engine/testing/soak.js';
import { check, percent, share } from './report.js';

const TARGET = 0.95;
/** In so many decisions that had another answer. */
const OFTEN = 10;
const ROUNDS = 6;
/** Steps through the pilots and upgrades, each of which some seed's squad is built around. */
const STRIDE = 7;

/** Dogfights between hard bots with random legal squads. */
export function soakCards(games: number, seed: string): void {
  const [offered, used] = [new Map<string, number>(), new Set<string>()];
  for (let game = 0; game < games; game++) {
    const player: Player = (sight, decision) => {
      const command = botCommand(sight, decision, `${seed}:${game}`, 'hard');
      const cardOf = ({ source, purpose }: Option): string[] =>
        purpose !== 'mute' && (source?.type === 'pilot' || source?.type === 'upgrade')
          ? [`${source.type}:${source.card}`]
          : [];
      const { options } = decision;
      for (const card of new Set(options.flatMap(cardOf))) {
        if (options.every((option) => cardOf(option).includes(card))) continue;
        offered.set(card, (offered.get(card) ?? 0) + 1);
        if (options.some((option) => option.id === command.option && cardOf(option).includes(card))) used.add(card);
      }
      return command;
    };
    const { red, blue } = squadsFor(STRIDE * game, randomFrom(game));
    const forces = { red: { squads: [{ xws: red }] }, blue: { squads: [{ xws: blue }] } };
    const options = { maxRounds: ROUNDS };
    playWithBots({ mission: 'dogfight', seed: `${seed}:${game}`, seats: ['red', 'blue'], options, forces }, [
      player,
      player,
    ]);
  }
  const often = [...offered].filter(([, count]) => count >= OFTEN);
  const unused = often.filter(([card]) => !used.has(card));
  const count = often.length - unused.length;
  console.log(
    `Of ${often.length} cards offered ${OFTEN} times or more, hard used ${count}, ${share(count, often.length)}`,
  );
  console.log(`Never used: ${unused.map(([card, times]) => `${card} (${times})`).join(', ') || 'none'}`);
  check(count >= TARGET * often.length, `hard uses ${percent(TARGET)}% of the cards that it is often offered`);
}
