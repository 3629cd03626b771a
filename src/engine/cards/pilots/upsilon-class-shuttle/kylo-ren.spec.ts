import { defendWith, testCard } from '../../../testing/index.js';
import { kyloRen } from './kylo-ren.js';

testCard(kyloRen, {
  'marks the first attacker to hit him in a round': () => {
    const match = defendWith('tiesilencer/kyloren', { blue: ['lukeskywalker', 'rookiepilot'], roll: 'hit' })
      .use('card:illshowyouthedarkside:damaged-cockpit')
      .attack({ by: 'blue-2', roll: 'hit' });
    expect(match.events('condition-assigned').map(({ ship }) => ship)).toEqual(['blue-1']);
  },
  'marks none that misses': () =>
    expect(defendWith('upsilonclassshuttle/kyloren').events('condition-assigned')).toEqual([]),
});
