import { table, testCard } from '../../../testing/index.js';
import { esegeTuketu } from './esege-tuketu.js';

const withEsege = (x: number, pilot = 'rookiepilot') =>
  table({ red: [pilot, ['esegetuketu', { at: [x, 300], tokens: { focus: 1 } }]] });

testCard(esegeTuketu, {
  'lends a focus token to an attacker': () => {
    const match = withEsege(540).attack({ roll: 'focus' }).choose('focus');
    expect([match.results('attack'), match.ship('red-2').tokens]).toEqual(['hit blank blank', {}]);
  },
  '[FAQ: Esege Tuketu] satisfies Poe Dameron': () =>
    expect(withEsege(540, 'poedameron').attack({ roll: 'focus' }).options).toContain('card:poedameron'),
  '[Rule: Spend] does not lend at Range 3': () =>
    expect(withEsege(720).attack({ roll: 'focus' }).options).not.toContain('focus'),
  'does not lend to a defender': () =>
    expect(withEsege(540).attack({ by: 'blue-1', defense: 'focus' }).offers('focus')).toBe(false),
});
