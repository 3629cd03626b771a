import { damageFacesUp } from '../../../testing/cards/damage.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { rexlerBrath } from './rexler-brath.js';

testCard(rexlerBrath, {
  'turns up only the cards that he dealt': () => {
    const match = attackWith('rexlerbrath', {
      state: { tokens: { focus: 1 } },
      blue: [['patrolleader', { shields: 0, hull: 10 }]],
      roll: 'hit hit',
      damageCards: ['console-fire', 'damaged-engine'],
    });
    expect(match.use('card:rexlerbrath').events('damage-card-flipped', { faceUp: true })).toHaveLength(2);
  },
  'is not asked when shields took it all': () =>
    expect(
      attackWith('rexlerbrath', { state: { tokens: { focus: 1 } }, blue: ['rookiepilot'], roll: 'hit' }).offers(
        'card:rexlerbrath',
      ),
    ).toBe(false),
  '[FAQ: Rexler Brath] turns up, once, a card that has resolved and the one that it dealt': () => {
    const match = attackWith('rexlerbrath', {
      deck: 'core',
      state: { tokens: { focus: 2 } },
      blue: [['patrolleader', { shields: 0 }]],
      roll: 'crit',
      defense: 'hit',
      damageCards: ['minor-explosion', 'damaged-engine'],
    });
    match.option('card:rexlerbrath');
    expect(damageFacesUp(match, 'blue-1')).toEqual([false, false]);
    expect(
      match
        .choose('card:rexlerbrath')
        .events('damage-card-flipped', { faceUp: true })
        .map(({ card }) => card),
    ).toEqual(['minor-explosion', 'damaged-engine']);
    expect(match.offers('card:rexlerbrath')).toBe(false);
  },
});
