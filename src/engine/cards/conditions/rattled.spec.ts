import { withCondition } from '../../testing/cards/states.js';
import { conditionsOn, defendWith, tableWith, testCard } from '../../testing/index.js';
import { rattled } from './rattled.js';

const shaken = () => tableWith('rookiepilot', { ...withCondition('rattled'), phase: 'planning' }).fly();

testCard(rattled, {
  'adds a crit to a bomb’s damage, once': () => {
    const match = tableWith('scimitarsquadronpilot seismiccharges', {
      phase: 'planning',
      blue: [['bluesquadronpilot', { conditions: ['rattled'], at: [450, 80, 0] }]],
    });
    match.fly({ 'red-1': '4-straight', 'blue-1': '1-straight' }).use('card:seismiccharges').to('combat');
    expect(match.events('damage-suffered', { ship: 'blue-1' }).map(({ critical }) => critical)).toEqual([false, true]);
    expect(conditionsOn(match, 'blue-1')).toEqual([]);
  },
  'adds nothing to an attack’s': () =>
    expect(defendWith('rookiepilot', { ...withCondition('rattled'), roll: 'hit' }).suffered('red-1')).toBe(1),
  'is shaken off on a focus or hit result': () =>
    expect(
      ['focus', 'hit', 'crit'].map((dice) => conditionsOn(shaken().use('card:rattled', { dice }), 'red-1').length),
    ).toEqual([0, 0, 1]),
});
