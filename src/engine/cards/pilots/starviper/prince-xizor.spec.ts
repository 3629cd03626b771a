import { choicesFor, defendWith, testCard } from '../../../testing/index.js';
import { princeXizor } from './prince-xizor.js';

testCard(princeXizor, {
  'has a friend suffer one result': () => {
    const match = defendWith('princexizor', { wingmen: ['cartelspacer'], roll: 'hit crit' }).use(
      'card:princexizor:red-2:crit',
    );
    expect(match.events('damage-suffered').map(({ ship, critical }) => [ship, critical])).toEqual([
      ['red-2', true],
      ['red-1', false],
    ]);
  },
  'offers only the results that are left': () =>
    expect(
      choicesFor(defendWith('princexizor', { wingmen: ['cartelspacer'], roll: 'hit' }), 'card:princexizor'),
    ).toEqual(['red-2:hit']),
});
