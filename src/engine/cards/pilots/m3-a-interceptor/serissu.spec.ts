import { defendWith, testCard } from '../../../testing/index.js';
import { serissu } from './serissu.js';

testCard(serissu, {
  'lets a friend reroll a defense die': () =>
    expect(
      defendWith('cartelspacer', { wingmen: ['serissu'], roll: 'hit' })
        .use('card:serissu', { dice: 'evade' })
        .suffered('red-1'),
    ).toBe(0),
  'does nothing for herself': () => expect(defendWith('serissu').offers('card:serissu')).toBe(false),
});
