// What never changes while the page is open, each fetched once.
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api } from './api.js';

export type Mission = Schemas['MissionView'];
export type Ship = Schemas['ShipView'];
export type Figure = Schemas['ShipFigure'];
export type Pose = Schemas['Pose'];
export type Xws = Schemas['XwsSquad'];
export type Point = Schemas['Point'];

export interface Cards {
  ships: Schemas['ShipType'][];
  pilots: Schemas['CatalogPilot'][];
  upgrades: Schemas['CatalogUpgrade'][];
  conditions: Schemas['CatalogCondition'][];
  decks: Schemas['CatalogDamageDeck'][];
}

/** The parts of a scenario's document that this client reads. */
export interface Scenario extends Partial<Record<'pieces' | 'rules' | 'objectives' | 'end', object>> {
  marks?: Record<string, string>;
  counters?: Record<string, { text?: string; perSide?: boolean }>;
}

/** A failure is not remembered. */
function remembered<A extends unknown[], T>(load: (...args: A) => Promise<T>): (...args: A) => Promise<T> {
  const answers = new Map<string, Promise<T>>();
  return (...args) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key) ?? load(...args);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

export const loadMissions = remembered(async () => (await unwrap(api.GET('/v1/missions'))).items);

/** A built-in mission, or an uploaded scenario. */
export const loadMission = remembered((id: string) =>
  unwrap(api.GET('/v1/missions/{id}', { params: { path: { id } } })),
);

export const loadScenario = remembered(
  async (id: string) => (await unwrap(api.GET('/v1/missions/{id}/document', { params: { path: { id } } }))) as Scenario,
);

/** The options that a host sets. `seats` follows from the seats themselves. */
export const settingsOf = ({ options }: Mission): Mission['options'] => options.filter(({ name }) => name !== 'seats');

export const loadProducts = remembered(async () => (await unwrap(api.GET('/v1/rules/products'))).items);

export const loadCards = remembered(async (): Promise<Cards> => {
  const [ships, pilots, upgrades, conditions, decks] = await Promise.all([
    unwrap(api.GET('/v1/rules/ships')),
    unwrap(api.GET('/v1/rules/pilots')),
    unwrap(api.GET('/v1/rules/upgrades')),
    unwrap(api.GET('/v1/rules/conditions')),
    unwrap(api.GET('/v1/rules/damage-decks')),
  ]);
  return {
    ships: ships.items,
    pilots: pilots.items,
    upgrades: upgrades.items,
    conditions: conditions.items,
    decks: decks.items,
  };
});

export const loadFigure = remembered((xws: string) =>
  unwrap(api.GET('/v1/rules/ships/{xws}/figure', { params: { path: { xws } } })),
);

/** A maneuver flown from the origin at heading 0: its template, and where it ends. */
export const loadFlight = remembered((base: Ship['base'], maneuver: string) =>
  unwrap(api.POST('/v1/rules/maneuver', { body: { base, maneuver, pose: { x: 0, y: 0, heading: 0 } } })),
);
