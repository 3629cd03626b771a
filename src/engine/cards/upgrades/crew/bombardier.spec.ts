import { firstPiecePose } from '../../../testing/cards/bombs.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { bombardier } from './bombardier.js';

testCard(bombardier, {
  'offers the 2 straight as well': () => {
    const match = flyWith('wardensquadronpilot bombardier ionbombs', '3-straight').use('card:ionbombs');
    expect(match.options).toEqual(['rear:1-straight', 'rear:2-straight']);
    expect(firstPiecePose(match.choose('rear:2-straight'))?.y).toBe(184.75);
  },
});
