import { attackWith, diceCount, type ShipSpec, testCard } from '../../../testing/index.js';
import { swarmLeader } from './swarm-leader.js';

testCard(swarmLeader, {
  'turns the evade tokens of up to two wingmen into dice': () => {
    const wingman: ShipSpec = ['rookiepilot', { tokens: { evade: 1 } }];
    const match = attackWith('redsquadronveteran swarmleader', { wingmen: [wingman, wingman] });
    expect(match.options).toEqual([
      'card:swarmleader:red-2',
      'card:swarmleader:red-3',
      'card:swarmleader:red-2:red-3',
      'pass',
    ]);
    expect([diceCount(match.choose('card:swarmleader:red-2:red-3'), 'attack'), match.ship('red-3').tokens]).toEqual([
      5,
      {},
    ]);
  },
  'needs the defender in their arcs': () => {
    const match = attackWith('redsquadronveteran swarmleader', {
      wingmen: [['rookiepilot', { tokens: { evade: 1 }, at: [540, 300, 180] }]],
    });
    expect(match.offers('card:swarmleader:red-2')).toBe(false);
  },
});
