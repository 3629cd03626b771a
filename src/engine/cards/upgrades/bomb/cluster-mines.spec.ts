import { dropMine } from '../../../testing/cards/bombs.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { clusterMines } from './cluster-mines.js';

testCard(clusterMines, {
  '[Rule: Cluster mine tokens] each token crossed rolls two dice, and crits are plain damage': () => {
    const match = dropMine('clustermines', 'crit crit crit blank');
    expect(match.events('bomb-detonated')).toHaveLength(3);
    expect(match.events('damage-suffered').map(({ critical }) => critical)).toEqual([false, false, false]);
  },
  '[Clarification: Resolving simultaneous effects] all detonate though the ship is destroyed': () => {
    const pieces = [350, 400].map((y) => ({ kind: 'cluster-mine', pose: { x: 450, y, heading: 0 } }));
    const match = flyWith('academypilot', '3-straight', { pieces, state: { hull: 1 }, dice: 'hit' });
    expect([match.red.status, match.view.pieces]).toEqual(['destroyed', []]);
  },
  '[Rule: Using cluster mines] are three tokens abreast, the middle one at the template’s end': () =>
    expect(
      flyWith('wardensquadronpilot clustermines', '1-straight')
        .use('card:clustermines')
        .view.pieces.map(({ pose }) => [pose.x, pose.y]),
    ).toEqual([
      [490, 299.5],
      [450, 299.5],
      [410, 299.5],
    ]),
});
