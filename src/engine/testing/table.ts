import type { Card } from '../cards/index.js';
import type { DamageDeckId } from '../catalog/index.js';
import { identify } from '../core/index.js';
import type { Options, Sandbox, Setup } from '../missions/index.js';
import { Referee, referee as standardReferee } from '../referee.js';
import { EVERYTHING } from '../rulebook.js';
import { positionsFor, type ShipSpec, squadFor } from './line-up.js';
import { TestMatch } from './match.js';
import { failsAnExpectation, MatchWithoutCard } from './switch-off.js';

export interface TableSpec extends Omit<Sandbox, 'ships' | 'dice' | 'phase'> {
  /** A Rookie Pilot unless stated: an X-wing of skill 2, with 3 attack, 2 agility, 3 hull and 2 shields. */
  red?: ShipSpec[];
  /** An Academy Pilot unless stated: a TIE fighter of skill 1, with 2 attack, 3 agility and 3 hull. */
  blue?: ShipSpec[];
  /** `combat` unless stated. With `setup`, nothing has been placed. */
  phase?: 'setup' | 'planning' | 'combat';
  /** Between the two lines of ships: 2 in combat and 5 in planning unless stated. */
  range?: number;
  deck?: DamageDeckId;
  /** The first dice. After them come blanks. */
  dice?: string;
  options?: Options;
}

let referee = standardReferee;

const refereeWithout = (card: Card): Referee =>
  new Referee({ ...EVERYTHING, cards: EVERYTHING.cards.map((other) => (other === card ? switchedOff(card) : other)) });

/** It keeps what it lists under `uses`, since other cards may drop its token. */
const switchedOff = ({ type, ids, hooks: { uses } }: Card): Card => ({ type, ids, hooks: { uses } });

/** Starts any match, with every die a blank until the test says otherwise. */
export function startTestMatch(setup: Omit<Setup, 'seed'>, dice = '', judge = referee): TestMatch {
  const stated = [...dice.split(' ').filter(Boolean), ...Array.from({ length: 60 }, () => 'blank')] as Sandbox['dice'];
  const Match = referee === standardReferee ? TestMatch : MatchWithoutCard;
  return new Match(judge, judge.start({ ...setup, seed: 'test', sandbox: { ...setup.sandbox, dice: stated } }));
}

/** A dogfight from a position. Red has initiative, and the table is empty unless `pieces` says otherwise. */
export function table(spec: TableSpec = {}): TestMatch {
  const {
    red = ['rookiepilot'],
    blue = ['academypilot'],
    phase = 'combat',
    range = phase === 'combat' ? 2 : 5,
    deck,
    dice,
    options,
    ...rest
  } = spec;
  const squads = { red: squadFor(red, deck), blue: squadFor(blue, deck) };
  const gap = range * 100 - 50;
  const ships = [...positionsFor('red', red, squads.red, gap), ...positionsFor('blue', blue, squads.blue, gap)];
  const sandbox = { initiative: 'red', ...(phase !== 'setup' && { phase, ships }), ...rest };
  const forces = { red: { squads: [{ xws: squads.red }] }, blue: { squads: [{ xws: squads.blue }] } };
  return startTestMatch({ mission: 'dogfight', seats: ['red', 'blue'], forces, options, sandbox }, dice);
}

/** Whether one of these tests fails an expectation when the card has no hooks. */
export function isMissed(card: Card, tests: (() => void)[]): boolean {
  referee = refereeWithout(card);
  try {
    return tests.some(failsAnExpectation);
  } finally {
    referee = standardReferee;
  }
}

/** The tests of one card, and a check that they prove it: without the card's hooks, one must fail an expectation. */
export function testCard(card: Card, tests: Record<string, () => void>): void {
  describe(identify({ type: card.type, card: card.ids[0] ?? '' }).name, () => {
    for (const [name, test] of Object.entries(tests)) it(name, test);
    it('is missed when it is switched off', () => expect(isMissed(card, Object.values(tests))).toBe(true));
  });
}
