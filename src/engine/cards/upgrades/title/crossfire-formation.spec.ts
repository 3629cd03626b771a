import { defendWith, testCard } from '../../../testing/index.js';
import { crossfireFormation } from './crossfire-formation.js';

const formation = (wingman: string) => defendWith('crimsonsquadronpilot crossfireformation', { wingmen: [wingman] });

testCard(crossfireFormation, {
  'adds a focus result with a Resistance ship near the attacker': () =>
    expect(formation('bluesquadronnovice').use('card:crossfireformation').results('defense')).toBe('blank focus'),
  'but not with any other': () => expect(formation('rookiepilot').offers('card:crossfireformation')).toBe(false),
});
