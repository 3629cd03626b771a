import { flyWith, testCard } from '../../../testing/index.js';
import { chopper } from './chopper.js';

testCard(chopper, {
  'stresses an enemy that he is touching, and no other': () => {
    const stress = (y: number) =>
      flyWith('chopper', '1-straight', { blue: [['academypilot', { at: [450, y] }]] })
        .to('planning')
        .gained('blue-1', 'stress');
    expect([stress(530), stress(700)]).toEqual([1, 0]);
  },
});
