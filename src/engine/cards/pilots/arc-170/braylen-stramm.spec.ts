import { flyWith, testCard } from '../../../testing/index.js';
import { braylenStramm } from './braylen-stramm.js';

testCard(braylenStramm, {
  'sheds stress on a hit or a critical hit': () => {
    const stress = (dice: string) =>
      flyWith('braylenstramm', '4-koiogran').use('card:braylenstramm', { dice }).red.tokens.stress ?? 0;
    expect(['hit', 'crit', 'focus'].map(stress)).toEqual([0, 0, 1]);
  },
  'is not asked without stress': () =>
    expect(flyWith('braylenstramm', '2-straight').offers('card:braylenstramm')).toBe(false),
});
