import { attackWith, flyWith, tableWith } from '../testing/index.js';

describe('an option says where it comes from, what it does and what it costs', () => {
  it('for an action of the standard rules, which has no source', () => {
    const option = flyWith('rookiepilot', '2-straight').option('focus', 'red-1');
    expect(option).toEqual({ id: 'focus', label: 'Focus', purpose: 'focus' });
  });

  it('for a token spent on dice', () => {
    const match = attackWith('rookiepilot', { roll: 'focus hit focus', state: { tokens: { focus: 1 } } });
    expect(match.option('focus')).toMatchObject({
      purpose: 'change-results',
      costs: ['focus'],
      results: { removed: ['focus', 'focus'], added: ['hit', 'hit'] },
    });
  });

  it('for an upgrade', () => {
    const match = flyWith('wedgeantilles pushthelimit', '2-straight').use('focus', { ship: 'red-1' });
    expect(match.option('card:pushthelimit')).toMatchObject({
      source: { type: 'upgrade', card: 'pushthelimit', ship: 'red-1' },
      purpose: 'free-action',
      costs: ['stress'],
    });
  });

  it('for a friend’s pilot ability, which names the ship with the card', () => {
    expect(attackWith('academypilot', { wingmen: ['howlrunner'] }).option('card:howlrunner')).toMatchObject({
      source: { type: 'pilot', card: 'howlrunner', ship: 'red-2' },
      purpose: 'reroll',
    });
  });

  it('for a secondary weapon', () => {
    const match = tableWith('rookiepilot protontorpedoes', { state: { locks: ['blue-1'] } });
    expect(match.option('protontorpedoes:blue-1')).toMatchObject({
      source: { type: 'upgrade', card: 'protontorpedoes', ship: 'red-1' },
      purpose: 'attack',
      costs: ['target-lock', 'discard'],
    });
  });

  it('for a damage card', () => {
    const state = { damage: [{ faceUp: true, card: 'weapons-failure' }] };
    expect(flyWith('rookiepilot', '2-straight', { state }).option('card:weapons-failure')).toMatchObject({
      source: { type: 'damage', card: 'weapons-failure', ship: 'red-1' },
      purpose: 'repair',
    });
  });

  it('for a question that a card asks midway, but not for passing on it', () => {
    const match = tableWith('patrolleader countermeasures', { blue: [['academypilot', { locks: ['red-1'] }]] });
    expect(match.choose('card:countermeasures').decision.options.map(({ source }) => source?.card)).toEqual([
      'countermeasures',
      undefined,
    ]);
  });
});
