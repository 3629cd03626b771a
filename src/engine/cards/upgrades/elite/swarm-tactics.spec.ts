import { tableWith, testCard } from '../../../testing/index.js';
import { swarmTactics } from './swarm-tactics.js';

testCard(swarmTactics, {
  '[FAQ: Swarm Tactics] lends its skill for the phase, down a chain': () => {
    const match = tableWith('wedgeantilles swarmtactics', {
      wingmen: ['greensquadronpilot swarmtactics', ['rookiepilot', { at: [630, 300] }]],
    });
    match.choose('card:swarmtactics:red-2').choose('card:swarmtactics:red-3');
    expect([match.ship('red-3').skill, match.to('planning').ship('red-3').skill]).toEqual([9, 2]);
  },
  'does not reach a friend at Range 2': () =>
    expect(
      tableWith('wedgeantilles swarmtactics', { wingmen: [['rookiepilot', { at: [630, 300] }]] }).offers(
        'card:swarmtactics:red-2',
      ),
    ).toBe(false),
});
