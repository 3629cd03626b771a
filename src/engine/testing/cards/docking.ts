import { defendWith, type Skirmish } from '../combat.js';
import { positionsFor, type ShipSpec, squadFor } from '../line-up.js';
import type { TestMatch } from '../match.js';
import { startTestMatch } from '../table.js';

export const GHOST = 'lothalrebel ghost dorsalturret';
export const PHANTOM = 'attackshuttle/zeborrelios phantom';

/** The shuttle is the last red ship. It is given no pose, and so stays docked. */
export function withDockedShuttle(
  cards: string,
  shuttle: string,
  {
    state = {},
    wingmen = [],
    blue = ['academypilot'],
    phase = 'combat',
    range = phase === 'combat' ? 2 : 5,
  }: Skirmish = {},
): TestMatch {
  const red: ShipSpec[] = [[cards, state], ...wingmen];
  const squads = { red: squadFor([...red, shuttle]), blue: squadFor(blue) };
  const gap = range * 100 - 50;
  return startTestMatch({
    mission: 'dogfight',
    seats: ['red', 'blue'],
    forces: { red: { squads: [{ xws: squads.red }] }, blue: { squads: [{ xws: squads.blue }] } },
    sandbox: {
      phase: phase === 'combat' ? 'combat' : 'planning',
      initiative: 'red',
      ships: [...positionsFor('red', red, squads.red, gap), ...positionsFor('blue', blue, squads.blue, gap)],
    },
  });
}

export const flyWithDockedShuttle = (cards = GHOST, shuttle = PHANTOM, spec: Skirmish = {}): TestMatch =>
  withDockedShuttle(cards, shuttle, { phase: 'planning', ...spec }).fly('1-straight');

export const flyWithPhantomII = (): TestMatch =>
  flyWithDockedShuttle('lothalrebel ghost-swx72', 'ap5 phantomii', { wingmen: ['rookiepilot'] });

/** Wedge's attack deals a YV-666 its last damage card. */
export const destroyHoundsTooth = (cards = 'trandoshanslaver houndstooth'): TestMatch =>
  defendWith(cards, { state: { hull: 1, shields: 0 }, blue: ['wedgeantilles'], roll: 'hit', range: 3 });
