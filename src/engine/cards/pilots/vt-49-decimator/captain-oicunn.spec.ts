import { flyWith, testCard } from '../../../testing/index.js';
import { captainOicunn } from './captain-oicunn.js';

testCard(captainOicunn, {
  'damages only an enemy that he runs into': () =>
    expect(
      [2, 5].map((range) => flyWith('captainoicunn', '1-straight', { range }).to('combat').suffered('blue-1')),
    ).toEqual([1, 0]),
  '[FAQ: Captain Oicunn] does nothing to a ship that runs into him after he has moved': () => {
    const match = flyWith('captainoicunn', '1-straight', { blue: [['wedgeantilles', { at: [450, 530] }]] }).to(
      'combat',
    );
    expect([match.red.touching, match.suffered('blue-1')]).toEqual([['blue-1'], 0]);
  },
  '[FAQ: Captain Oicunn] damages both ships that he comes to rest against': () => {
    const blue: any = [
      ['wedgeantilles', { at: [415, 450] }],
      ['lukeskywalker', { at: [485, 450] }],
    ];
    const match = flyWith('captainoicunn', '1-straight', { blue });
    expect([match.suffered('blue-1'), match.suffered('blue-2')]).toEqual([1, 1]);
  },
});
