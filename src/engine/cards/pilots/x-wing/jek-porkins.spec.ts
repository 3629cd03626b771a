import { flyWith, testCard } from '../../../testing/index.js';
import { jekPorkins } from './jek-porkins.js';

const strained = (dice: string) => flyWith('jekporkins', '4-koiogran').use('card:jekporkins', { dice }).red;

testCard(jekPorkins, {
  'sheds the stress, and a hit goes past his shields': () => {
    const { tokens, hull, shields } = strained('hit');
    expect([tokens, hull, shields]).toEqual([{}, 2, 2]);
  },
  'is not hurt by a critical hit': () => expect(strained('crit').hull).toBe(3),
  '[FAQ: Jek Porkins] keeps his action after a red maneuver': () =>
    expect(flyWith('jekporkins', '4-koiogran').use('card:jekporkins').offers('focus', 'red-1')).toBe(true),
});
