import { flyWith, testCard } from '../../../testing/index.js';
import { sabineWrenCrew } from './sabine-wren.js';

testCard(sabineWrenCrew, {
  'adds a damage to one bomb in a round': () =>
    expect(
      flyWith('wardensquadronpilot sabinewren clustermines', '1-straight', {
        blue: [['wedgeantilles', { at: [340, 295, 90] }]],
        dials: { 'blue-1': '4-straight' },
      })
        .use('card:clustermines')
        .to('combat')
        .suffered('blue-1'),
    ).toBe(1),
  'not to an enemy’s bomb': () => {
    const pieces = [{ kind: 'ion-bomb', side: 'blue', pose: { x: 500, y: 670, heading: 0 } }];
    expect(flyWith('wardensquadronpilot sabinewren', '1-straight', { pieces }).to('planning').suffered('blue-1')).toBe(
      0,
    );
  },
});
