import { DIE_FACES, type DieKind, type DieResult } from '../../engine/index.js';
import type { Counted, Counts } from '../model/record.js';
import type { DiceFigures, Figures } from './stats.responses.js';

export function figuresOf(counts: Counts, ships: readonly string[]): Figures {
  const total = (what: Counted): number => ships.reduce((sum, ship) => sum + (counts[ship]?.[what] ?? 0), 0);
  const dice = (pool: DieKind): DiceFigures => {
    const faces = DIE_FACES[pool];
    const kinds = [...new Set(faces)];
    const byResult = (value: (result: DieResult) => number): DiceFigures['results'] =>
      Object.fromEntries(kinds.map((result) => [result, value(result)]));
    const rolled = kinds.reduce((sum, result) => sum + total(`${pool}-${result}`), 0);
    return {
      rolled,
      results: byResult((result) => total(`${pool}-${result}`)),
      expected: byResult((result) => (rolled * faces.filter((face) => face === result).length) / faces.length),
    };
  };
  return {
    attacks: total('attacks'),
    attacksHit: total('hit'),
    damageDealt: total('dealt'),
    damageSuffered: total('suffered'),
    attackDice: dice('attack'),
    defenseDice: dice('defense'),
  };
}
