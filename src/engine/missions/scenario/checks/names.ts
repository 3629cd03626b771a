// An author's names share their places with each other and with the format's own words.
import { CARDS } from '../../../cards/index.js';
import { SHIP_TYPES, UPGRADES, wholeShipOf } from '../../../catalog/index.js';
import { partsOfCard } from '../../../core/index.js';
import { BAR_ACTIONS } from '../../../play/index.js';
import { REPLACEMENT_DUE } from '../../kit/index.js';
import { isPerSide } from '../amounts.js';
import type { Scenario } from '../format/index.js';
import type { Faults } from './faults.js';
import { wordsOfType } from './schema.js';

const THINGS = ['sides', 'tokenShips', 'pieces', 'marks'] as const;
const NUMBERS = ['options', 'counters'] as const;

let reserved: Record<string, ReadonlySet<string>> | undefined;

/** By the key under which a name is declared. Made when first wanted, since it reads every card. */
function reservedNames(): NonNullable<typeof reserved> {
  const things = new Set([
    ...['ThingName', 'SideWord', 'ValueName', 'Placeable', 'RegionName'].flatMap(wordsOfType),
    ...['placer', 'nobody', 'highest-score', 'pass', 'constructor', REPLACEMENT_DUE],
    ...SHIP_TYPES.map(wholeShipOf),
    ...CARDS.flatMap(partsOfCard).flatMap(({ kind, name }) => (kind === 'dropped' ? name : [])),
  ]);
  const numbers = new Set([
    ...['AmountName', 'ConditionName'].flatMap(wordsOfType),
    'seats',
    'eliminated',
    'constructor',
  ]);
  return {
    ...Object.fromEntries([
      ...THINGS.map((key) => [key, things] as const),
      ...NUMBERS.map((key) => [key, numbers] as const),
    ]),
    regions: new Set(wordsOfType('RegionName')),
    rules: new Set(['ending']),
    actions: new Set([
      'pass',
      'primary',
      'card',
      'mute',
      ...BAR_ACTIONS.map(({ id = '' }) => id),
      ...UPGRADES.map(({ xws }) => xws),
    ]),
  };
}

export function checkNames(scenario: Scenario, faults: Faults): void {
  reserved ??= reservedNames();
  const refuse = (section: string, name: string, why: string): void =>
    faults.add(
      'bad-name',
      [section, name],
      `"${name}" ${why}.`,
      `Choose another name, such as "my-${name.slice(0, 25)}".`,
    );
  for (const section of [...THINGS, ...NUMBERS, 'regions', 'rules'] as const) {
    for (const [name, entry] of Object.entries<unknown>(scenario[section] ?? {})) {
      const isAction = section === 'rules' && 'action' in (entry as object);
      if (reserved[section]?.has(name) || (isAction && reserved.actions?.has(name)))
        refuse(section, name, 'means something to the referee already');
    }
  }
  for (const group of [THINGS, NUMBERS]) {
    const taken = new Map<string, string>();
    for (const section of group) {
      for (const name of Object.keys(scenario[section] ?? {})) {
        if (taken.has(name)) refuse(section, name, `is also a name under "${taken.get(name) ?? ''}"`);
        taken.set(name, section);
      }
    }
  }
  const counters = Object.keys(scenario.counters ?? {});
  const perSide = ['score', 'eliminated', ...counters.filter((name) => isPerSide(scenario, name))];
  const shown = Object.keys(scenario.sides).flatMap((side) => perSide.map((name) => `${side}-${name}`));
  for (const name of counters)
    if (shown.includes(name)) refuse('counters', name, "is how a match shows a side's own counter");
}
