import { type PartKind, pilotCard, PRODUCTS, shipType, type Stock, upgradeCard } from '../catalog/index.js';
import { readRoster } from './roster.js';
import { assembleShips } from './ships.js';
import { shipCalled, wholeShip } from './spelling.js';
import type { Missing } from './verdict.js';
import { shipName } from './words.js';
import type { XwsSquad } from './xws.js';

/** What a player owns. */
export interface Collection {
  /** How many of each box, by its id. */
  products: Record<string, number>;
  /** Single models and cards besides; a number below zero takes some away. */
  extra: Stock;
}

export const isPartId: Record<PartKind, (id: string) => boolean> = {
  ships: (id) => shipCalled(id) === id,
  pilots: (id) => pilotCard.find(id) !== undefined,
  upgrades: (id) => upgradeCard.find(id) !== undefined,
};

type Needed = Pick<Missing, 'kind' | 'id' | 'xws' | 'name'>;

function partsOf(squad: XwsSquad): Needed[] {
  const { entries } = readRoster(squad);
  const models = assembleShips(entries).flatMap(([entry]): Needed[] => {
    if (!entry?.pilot) return [];
    const xws = wholeShip(entry.pilot.ship);
    const name = shipType(entry.pilot.ship).section
      ? shipName(entry.pilot).replace(/ \(.*/, '')
      : shipName(entry.pilot);
    return [{ kind: 'ship', id: xws, xws, name }];
  });
  const cards = entries.flatMap(({ pilot, equipped }): Needed[] => [
    ...(pilot ? [{ kind: 'pilot', id: pilot.key, xws: pilot.xws, name: pilot.name } as const] : []),
    ...equipped.map(({ card: { xws, name } }) => ({ kind: 'upgrade', id: xws, xws, name }) as const),
  ]);
  return [...models, ...cards];
}

export function missingFrom({ products, extra }: Collection, squad: XwsSquad): Missing[] {
  const parts = partsOf(squad);
  return [...new Map(parts.map((part) => [`${part.kind} ${part.id}`, part])).values()].flatMap((part) => {
    const { kind, id } = part;
    const boxes = PRODUCTS.filter((box) => box[`${kind}s`][id]);
    const boxed = boxes.reduce((sum, box) => sum + (products[box.id] ?? 0) * (box[`${kind}s`][id] ?? 0), 0);
    const owned = Math.max(0, boxed + (extra[`${kind}s`][id] ?? 0));
    const needed = parts.filter((other) => other.kind === kind && other.id === id).length;
    return needed > owned ? [{ ...part, needed, owned, products: boxes.map((box) => box.id) }] : [];
  });
}
