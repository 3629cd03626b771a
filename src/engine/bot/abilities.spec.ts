import { may, receive, receiving, upgrade } from '../cards/vocabulary/index.js';
import type { Ability } from '../core/index.js';
import { Referee } from '../referee.js';
import { EVERYTHING } from '../rulebook.js';
import { botAnswer, botAnswerAt } from '../testing/bot.js';
import { STRESSED } from '../testing/cards/states.js';
import { attackWith, defendWith, flyWith, tableWith, TestMatch } from '../testing/index.js';

describe('a card that the bot has never met', () => {
  /** Whether it uses a Hull Upgrade that has been given this ability instead. */
  function uses(spec: Partial<Ability>, state = {}) {
    const card = upgrade('hullupgrade', { startOfCombat: may({ do: ({ self }) => receive(self, 'focus'), ...spec }) });
    const referee = new Referee({
      ...EVERYTHING,
      cards: EVERYTHING.cards.map((other) => (other.ids.includes('hullupgrade') ? card : other)),
    });
    const { state: position } = tableWith('rookiepilot hullupgrade', { phase: 'planning', range: 4, state });
    const match = new TestMatch(referee, { game: referee.open(position), events: [] }).fly('3-straight');
    return botAnswerAt(match, 'card:hullupgrade').option === 'card:hullupgrade';
  }

  it('is used when it is free', () => expect(uses({})).toBe(true));

  it('is declined when it is a trade-off', () => expect(uses({ purpose: 'trade-off' })).toBe(false));

  it('is paid for with a first stress token, but not a second', () => {
    expect([{}, STRESSED].map((state) => uses({ cost: receiving('stress') }, state))).toEqual([true, false]);
  });
});

describe('abilities', () => {
  it('has Miranda Doni spend a shield only while she has them all', () => {
    const choice = (shields: number) =>
      botAnswerAt(attackWith('mirandadoni', { state: { shields } }), 'card:mirandadoni:spend').option;
    expect([choice(4), choice(3)]).toEqual(['card:mirandadoni:spend', 'card:mirandadoni:recover']);
  });

  it('has Darth Vader trade damage only from a healthy ship', () => {
    const choice = (state: object) =>
      botAnswerAt(attackWith('omicrongrouppilot darthvader', { state }), 'card:darthvader').option;
    expect([choice({}), choice({ shields: 0 })]).toEqual(['card:darthvader', 'pass']);
  });

  it('has Emperor Palpatine name the best result of each roll', () => {
    const cards = 'omicrongrouppilot emperorpalpatine';
    const named = [attackWith, defendWith].map((fight) => botAnswerAt(fight(cards), 'card:emperorpalpatine:blank'));
    expect(named.map(({ option }) => option)).toEqual(['card:emperorpalpatine:crit', 'card:emperorpalpatine:evade']);
  });

  it('keeps the maneuver that it dialled', () => {
    expect(botAnswerAt(flyWith('countessryad', '3-straight'), 'card:countessryad').option).toBe('pass');
  });
});

describe('cards that modify dice', () => {
  it.each([
    ['hansolo', 'hit blank blank', 'pass'],
    ['hansolo', 'blank blank focus', 'card:hansolo'],
    ['bluesquadronpilot accuracycorrector', 'hit blank blank', 'card:accuracycorrector'],
    ['bluesquadronpilot accuracycorrector', 'hit hit blank', 'pass'],
    ['inaldra', 'blank blank', 'pass'],
    ['crimsonleader', 'hit hit', 'pass'],
  ])('%s answers %s with %s', (cards, roll, expected) => {
    const match = attackWith(cards, { roll });
    expect(match.decision.kind).toBe('modify-dice');
    expect(botAnswer(match, match.decision).option).toBe(expected);
  });

  it('spends a focus token on Calculation only when that leaves no focus result', () => {
    const choice = (roll: string) =>
      botAnswerAt(attackWith('redsquadronveteran calculation', { roll, state: { tokens: { focus: 1 } } }), 'focus');
    expect([choice('focus hit').option, choice('focus focus').option]).toEqual(['card:calculation', 'focus']);
  });
});

describe('weapons', () => {
  it('does not expect damage from a weapon that cancels its dice', () => {
    const match = tableWith('bluesquadronpilot tractorbeam', { range: 3 });
    expect(botAnswerAt(match, 'tractorbeam:blue-1').option).toBe('primary:blue-1');
  });
});
