import { indexBy, PILOTS, SHIP_TYPES } from './cards.js';
import { wholeShipOf } from './huge.js';
import { kebab } from './load.js';
import { readRecords } from './source.js';

export type PartKind = 'ships' | 'pilots' | 'upgrades';

/** How many of each model and card: ships and upgrades by their XWS ids, and pilots by their keys. */
export type Stock = Record<PartKind, Record<string, number>>;

/** A box. */
export interface Product extends Stock {
  /** @example "x-wing-expansion-pack" */
  id: string;
  name: string;
  /** @example "SWX02" */
  sku: string;
  /** @format date */
  releaseDate: string;
}

interface RawProduct {
  name: string;
  sku: string;
  release_date: string;
  contents: Partial<Stock>;
}

interface Numbered {
  id: number;
  xws: string;
}

function loadProducts(): Product[] {
  // The catalogue has ships and pilots in the order of their records.
  const byNumber = (
    file: PartKind,
    idOf: (record: Numbered, place: number) => string | undefined,
  ): Map<string, string | undefined> =>
    new Map(readRecords<Numbered>(file).map((record, place) => [String(record.id), idOf(record, place)]));
  const ids = {
    ships: byNumber('ships', (_, place) => SHIP_TYPES[place] && wholeShipOf(SHIP_TYPES[place])),
    pilots: byNumber('pilots', (_, place) => PILOTS[place]?.key),
    upgrades: byNumber('upgrades', ({ xws }) => xws),
  };
  return readRecords<RawProduct>('sources').map(({ name, sku, release_date: releaseDate, contents }) => {
    // Both sides of a dual card are listed, as are both sections of a ship, and each pair is one thing.
    const counts = (kind: PartKind): Record<string, number> =>
      Object.fromEntries(
        Object.entries(contents[kind] ?? {}).map(([number, count]) => [ids[kind].get(number) ?? number, count]),
      );
    const id = kebab(name.replace(/[-/]/g, ' '));
    return {
      id,
      name,
      sku,
      releaseDate,
      ships: counts('ships'),
      pilots: counts('pilots'),
      upgrades: counts('upgrades'),
    };
  });
}

export const PRODUCTS: readonly Product[] = loadProducts();
export const product = indexBy('product', PRODUCTS, ({ id }) => id);
