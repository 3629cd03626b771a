import { defendWith, testCard } from '../../../testing/index.js';
import { magvaYarro } from './magva-yarro.js';

const underFire = (target: string) =>
  defendWith('magvayarro', { target, wingmen: ['rookiepilot'], blue: [['darthvader predator', { locks: [target] }]] });

testCard(magvaYarro, {
  'allows one reroll in all against a friend': () => {
    const match = underFire('red-2');
    expect(match.option('target-lock').input).toMatchObject({ max: 1 });
    expect(match.choose('target-lock').offers('card:predator')).toBe(false);
  },
  'does not protect herself': () => expect(underFire('red-1').option('target-lock').input).toMatchObject({ max: 2 }),
  'still allows that die after a reroll of none': () =>
    expect(
      defendWith('magvayarro', {
        target: 'red-2',
        wingmen: ['rookiepilot'],
        blue: [['blacksquadronpilot predator', { locks: ['red-2'] }]],
      }).use('target-lock', { input: [] }).options,
    ).toContain('card:predator'),
  'and after one that the defender forced': () => {
    const match = defendWith('magvayarro', {
      target: 'red-2',
      wingmen: ['redsquadronveteran elusiveness'],
      blue: ['blacksquadronpilot predator'],
      roll: 'hit',
    });
    expect(match.use('card:elusiveness').options).toContain('card:predator');
  },
});
