import { choicesFor, defendWith, isDiscarded, testCard } from '../../../testing/index.js';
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
  '[FAQ: Prince Xizor] does not get the friend hit': () => {
    const match = defendWith('princexizor', { wingmen: ['cartelspacer stealthdevice'], roll: 'hit' }).use(
      'card:princexizor:red-2:hit',
    );
    expect([match.suffered('red-2'), isDiscarded(match, 'stealthdevice', 'red-2')]).toEqual([1, false]);
  },
  '[FAQ: Prince Xizor] has nothing to pass on from a weapon that cancels its dice': () => {
    const match = defendWith('princexizor', {
      wingmen: ['cartelspacer'],
      blue: ['bluesquadronpilot ioncannon'],
      weapon: 'ioncannon',
      roll: 'hit hit',
    });
    expect([match.offers('card:princexizor:red-2:hit'), match.suffered('red-1'), match.gained('red-1', 'ion')]).toEqual(
      [false, 1, 1],
    );
  },
});
