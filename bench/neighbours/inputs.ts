// The costliest inputs that we know of.
import { SQUAD_LIMITS } from '../../src/engine/index.js';

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const description = '\u4e00'.repeat(SQUAD_LIMITS.description);

export const fleet = (faction: string, name: string, count: number, upgrades = {}): object => ({
  faction,
  description,
  pilots: times(count, () => ({ name, upgrades })),
});

export const kWings = (count: number): object => fleet('rebel', 'wardensquadronpilot', count);

/** Every card is unknown, and has the longest id. */
export const nonsense = (pilots: number): object =>
  fleet('rebel', 'rookiepilot', pilots, {
    mod: times(SQUAD_LIMITS.upgradesPerPilot, (card) => `${card}`.padEnd(SQUAD_LIMITS.id, 'x')),
  });

/** So many real cards, 60 in each squad. */
export const container = (squads: number): object[] =>
  times(squads, () => ({
    ...fleet('rebel', 'wardensquadronpilot', 10, {
      bomb: ['protonbombs', 'seismiccharges'],
      turret: ['twinlaserturret'],
      crew: ['reconspecialist'],
      mod: ['advancedslam'],
    }),
    description: '',
  }));

/** Large ships, which are the hardest to find room for. */
export function crowdedMatch(mission: string, [first, second]: string[], count: number, rest: object = {}): object {
  const seats = [
    { side: first, controller: 'me', squad: fleet('rebel', 'outerrimsmuggler', count) },
    { side: second, controller: 'me', squad: fleet('imperial', 'omicrongrouppilot', count) },
  ];
  return { mission, seats, sandbox: { phase: 'planning', ...rest } };
}

export const obstacles = (count: number, corners: number): object[] =>
  times(count, (index) => {
    const pose = { x: 100 + (index % 10) * 80, y: 200 + Math.floor(index / 10) * 55, heading: 0 };
    const outline = times(corners, (corner) => {
      const angle = (2 * Math.PI * corner) / corners;
      return { x: pose.x + 20 * Math.cos(angle), y: pose.y + 20 * Math.sin(angle) };
    });
    return { kind: 'asteroid', pose, outline };
  });

export const unknownFields = (count: number): object => Object.fromEntries(times(count, (index) => [`k${index}`, 0]));

/** Six full sides, and rules that measure between all their ships until the work of a command is spent. */
export function busyScenario(rules = 40): { sides: object } & Record<string, unknown> {
  const near = { near: { near: { near: 'all-ships', range: 9 }, range: 9 }, range: 9 };
  const rule = {
    text: 'x'.repeat(600),
    when: 'round-starts',
    who: near,
    do: [{ repeat: 30, do: [{ score: { count: near } }] }],
  };
  const named = (prefix: string, count: number, value: object): object =>
    Object.fromEntries(times(count, (index) => [`${prefix}-${index}`, value] as const));
  return {
    format: 1,
    name: 'Busy',
    area: { width: 1830, height: 1830 },
    sides: named('side', 6, { ships: [{ ship: 'academypilot', count: 10 }] }),
    setUp: [{ place: 'asteroid', count: 30, random: true }, { deploy: 'all-ships' }],
    rules: named('rule', rules, rule),
  };
}
