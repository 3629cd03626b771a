// Words such as `this-ship` mean something only in some places.
import { isPerSide } from '../amounts.js';
import type { Rule, Scenario } from '../format/index.js';
import { isRoundMoment, type Role, SHIP_MOMENTS } from '../moments.js';
import { own } from '../script.js';
import type { Faults, Path } from './faults.js';
import { isFields, type Visit } from './shape.js';

const WHERE: Record<Role, string> = {
  ship: 'in a rule about a ship, in a "forEach", and while a ship is deployed',
  side: 'in a rule about a ship, in an objective, and in a "forEach", "forEachSide", "choose" or "ask"',
  other: 'in a rule about an attack, a bump or damage',
  piece: 'in a rule with "when": "flies-over", and in a "forEach"',
  chosen: 'in the "do" of a "choose", or of an action that has a "target"',
  amount: 'in a rule with "when": "is-damaged"',
  critical: 'in a rule about damage',
  fled: 'in a rule with "when": "is-destroyed"',
  dice: 'in the "do" of a "roll"',
  would: 'in a rule with "when": "would-be-damaged" or "would-be-destroyed"',
  lull: 'in a rule about a moment of the round, such as "activation-starts"',
};

const NEEDS: Record<string, Record<string, Role>> = {
  ThingName: {
    'this-ship': 'ship',
    'other-ship': 'other',
    'this-piece': 'piece',
    chosen: 'chosen',
    friends: 'side',
    rivals: 'side',
  },
  SideWord: { 'this-side': 'side', 'other-side': 'other', rivals: 'side' },
  RegionName: { own: 'side' },
  ConditionName: { critical: 'critical', fled: 'fled' },
  AmountName: {
    'points-destroyed': 'side',
    'this-side': 'side',
    amount: 'amount',
    ...Object.fromEntries(['hits', 'crits', 'focuses', 'evades', 'blanks', 'rolled'].map((word) => [word, 'dice'])),
  },
};

function rolesOfRule(rule: Rule, key: unknown): Role[] {
  if ('when' in rule) {
    if (!isRoundMoment(rule.when)) return ['ship', 'side', ...SHIP_MOMENTS[rule.when].roles];
    return rule.who ? ['lull', 'ship', 'side'] : ['lull'];
  }
  if ('action' in rule && rule.target && key === 'do') return ['ship', 'side', 'chosen'];
  if ('reinforce' in rule && key === 'in') return ['side'];
  return 'attackable' in rule ? [] : 'change' in rule ? ['ship', 'side', 'other'] : ['ship', 'side'];
}

const PLACEMENT = ['in', 'near', 'behind', 'beyond'];

/** What an effect or a number brings for what lies under one of its keys. */
function rolesWithin(node: Record<string, unknown>, key: string): Role[] {
  const has = (verb: string, ...keys: string[]): boolean => verb in node && keys.includes(key);
  if (has('forEach', 'do')) return ['ship', 'piece', 'side'];
  if (has('choose', 'do')) return ['chosen', 'side'];
  if (has('roll', 'do')) return ['dice'];
  if (has('deploy', 'do', ...PLACEMENT) || has('add', 'do', ...PLACEMENT)) return ['ship', 'side'];
  const bringsSide =
    has('forEachSide', 'do') ||
    has('choose', 'choose', 'count') ||
    has('ask', 'answers') ||
    has('deploy', 'count') ||
    has('place', ...PLACEMENT) ||
    has('orderSides', 'by') ||
    has('eachSide', 'eachSide');
  return bringsSide ? ['side'] : [];
}

function rolesAt(scenario: Scenario, path: Path): Role[] {
  const [section = '', name = '', key] = path;
  const rule = section === 'rules' ? own(scenario.rules, String(name)) : undefined;
  const hasSide =
    ['sides', 'squad', 'tokenShips'].includes(String(section)) ||
    (section === 'objectives' && key === 'if') ||
    (section === 'end' && name === 'score') ||
    (section === 'counters' && isPerSide(scenario, String(name)));
  const roles: Role[] = rule ? rolesOfRule(rule, key) : hasSide ? ['side'] : [];
  let node: unknown = scenario;
  for (const step of path) {
    if (isFields(node)) roles.push(...rolesWithin(node, String(step)));
    node = (node as Record<string | number, unknown> | undefined)?.[step];
  }
  return roles;
}

/** The role that a value needs, and how a message speaks of it. */
function needOf(scenario: Scenario, { type, value }: Visit): [Role, string] | undefined {
  if (typeof value === 'string') {
    const role = type === 'AmountName' && isPerSide(scenario, value) ? 'side' : own(NEEDS[type], value);
    return role && [role, `"${value}"`];
  }
  if (!isFields(value)) return undefined;
  if (type === 'Prevent') return ['would', '"prevent"'];
  if (type === 'Fly') return ['lull', '"fly"'];
  const counter = type === 'Score' ? 'score' : (value.raise ?? value.set);
  const needsSide = type === 'Add' || (typeof counter === 'string' && isPerSide(scenario, counter));
  if (needsSide && value.side === undefined) return ['side', 'Leaving out "side"'];
  return (type === 'Choose' || type === 'Question') && value.by === undefined
    ? ['side', 'Leaving out "by"']
    : undefined;
}

/** Forces are settled before the match begins. */
function isKnownBeforePlay({ options }: Scenario, { type, value }: Visit): boolean {
  if (type === 'AmountName')
    return value === 'players' || value === 'this-side' || own(options, String(value)) !== undefined;
  return !['ThingName', 'Filter', 'InRound'].includes(type);
}

export function checkRoles(scenario: Scenario, visit: Visit, faults: Faults): void {
  const { path } = visit;
  if ((path[0] === 'sides' || path[0] === 'squad') && !isKnownBeforePlay(scenario, visit)) {
    faults.add(
      'out-of-place',
      path,
      'This is not known until the match has begun.',
      'A force may depend only on options, "players" and "seats".',
    );
    return;
  }
  const [role, words] = needOf(scenario, visit) ?? [];
  if (role && !rolesAt(scenario, path).includes(role))
    faults.add(
      'out-of-place',
      path,
      `${words ?? ''} means nothing here.`,
      `It can be used ${WHERE[role]}. Here, name what you mean.`,
    );
}
