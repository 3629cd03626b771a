import { withDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { shakenPilot } from './shaken-pilot.js';

testCard(shakenPilot, {
  'takes the straights off the dial until one is revealed': () => {
    const match = withDamage('shaken-pilot', { phase: 'planning' });
    expect(match.options.filter((id) => /straight|koiogran/.test(id))).toEqual(['4-koiogran']);
    expect(match.fly('4-koiogran').to('combat').red.damage).toEqual([{ faceUp: false }]);
  },
});
