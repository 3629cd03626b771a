import { pilotOf, type Result } from '../../engine/index.js';
import type { CardTally } from '../../generated/prisma/client.js';
import type { Lobby } from '../model/record.js';
import { forceOf } from '../model/seats.js';
import { sideOutcomesOf } from '../storage/lookups.js';
import { periodsHolding } from './periods.js';
import type { CardKind } from './stats.responses.js';

/** What finished matches add to the tallies. A side's game counts once for each card that it fielded, however many copies. */
export function talliesOf(matches: readonly { lobby: Lobby; result: Result }[]): CardTally[] {
  const sums = new Map<string, CardTally>();
  for (const { lobby, result } of matches) {
    for (const { side, mission, playedBy, outcome } of sideOutcomesOf(lobby, result)) {
      const { faction = '', squads = [] } = forceOf(lobby, side) ?? {};
      const entries = squads.flatMap(({ xws }) =>
        xws.pilots.map((entry) => ({ ...entry, key: pilotOf(xws.faction, entry).key })),
      );
      const fielded: [CardKind, string[]][] = [
        ['pilot', entries.map(({ key }) => key)],
        ['ship', entries.map(({ ship }) => ship)],
        ['upgrade', entries.flatMap(({ upgrades = {} }) => Object.values(upgrades).flat())],
      ];
      for (const period of periodsHolding(new Date(lobby.createdAt))) {
        for (const [kind, card] of fielded.flatMap(([of, cards]) =>
          [...new Set(cards)].map((one) => [of, one] as const),
        )) {
          const key = [period, kind, card, mission, faction, playedBy].join();
          const sum = sums.get(key) ?? { period, kind, card, mission, faction, playedBy, games: 0, wins: 0, draws: 0 };
          sum.games++;
          sum.wins += Number(outcome === 'win');
          sum.draws += Number(outcome === 'draw');
          sums.set(key, sum);
        }
      }
    }
  }
  return [...sums.values()];
}

const Z_95 = 1.959964;

/** Wilson's interval for a rate, which holds up for few games and for rates near 0 or 1. */
export function intervalOf(wins: number, games: number): { low: number; high: number } {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const margin = (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / (games + Z_95 ** 2);
  return { low: wins === 0 ? 0 : centre - margin, high: wins === games ? 1 : centre + margin };
}
