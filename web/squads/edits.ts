// Changes to a squad. Each gives a new document, for the server to judge.
import type { Schemas } from 'xwing-referee/client';
import type { Xws } from '../common/catalog.js';

export type Upgrade = Pick<Schemas['UpgradeLabel'], 'slot' | 'xws'>;
type Pilot = Schemas['XwsPilot'];

export const upgradesOf = ({ upgrades = {} }: Pilot): Upgrade[] =>
  Object.entries(upgrades).flatMap(([slot, ids]) => ids.map((xws) => ({ slot: slot as Upgrade['slot'], xws })));

export const withPilots = (xws: Xws, entries: Pilot[]): Xws => ({ ...xws, pilots: [...xws.pilots, ...entries] });

/** Both sections of a corvette go together. */
export function withoutPilot(xws: Xws, index: number): Xws {
  const section = xws.pilots[index]?.multisection_id;
  const stays = (pilot: Pilot, at: number): boolean =>
    at !== index && (section === undefined || pilot.multisection_id !== section);
  return { ...xws, pilots: xws.pilots.filter(stays) };
}

export function withSwap(xws: Xws, index: number, removed: Upgrade | null, added: Upgrade[] = []): Xws {
  const pilot = xws.pilots[index];
  if (!pilot) return xws;
  const held = upgradesOf(pilot);
  const gone = held.findIndex((card) => card.xws === removed?.xws);
  const upgrades: Pilot['upgrades'] = {};
  for (const { slot, xws: id } of [...held.filter((_, at) => at !== gone), ...added]) (upgrades[slot] ??= []).push(id);
  return { ...xws, pilots: xws.pilots.with(index, { ...pilot, upgrades }) };
}
