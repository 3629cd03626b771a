import { withDamage } from '../../testing/cards/damage.js';
import { flownBy, flyWith, testCard } from '../../testing/index.js';
import { shakenPilot } from './shaken-pilot.js';

testCard(shakenPilot, {
  'takes the straights off the dial until one is revealed': () => {
    const match = withDamage('shaken-pilot', { phase: 'planning' });
    expect(match.options.filter((id) => /straight|koiogran/.test(id))).toEqual(['4-koiogran']);
    expect(match.fly('4-koiogran').to('combat').red.damage).toEqual([{ faceUp: false }]);
  },
  '[FAQ: Shaken Pilot] a straight that is revealed all the same is replaced by the opponent, and not with a red if stressed':
    () => {
      const shaken = (tokens) =>
        flyWith('rebeloperative saboteur', '1-straight', {
          blue: [['wedgeantilles', { at: [540, 380], tokens, damage: [{ faceUp: false, card: 'shaken-pilot' }] }]],
        }).use('card:saboteur:blue-1', { dice: 'hit' });
      const match = shaken({});
      expect([match.decision.seat, match.options.filter((id) => /straight|koiogran/.test(id))]).toEqual([
        0,
        ['4-koiogran'],
      ]);
      expect(flownBy(match.choose('2-turn-left'), 'blue-1')).toEqual(['white 2-turn-left']);
      expect(shaken({ stress: 1 }).options).not.toContain('4-koiogran');
    },
});
