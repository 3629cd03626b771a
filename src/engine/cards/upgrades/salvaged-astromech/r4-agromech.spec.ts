import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { r4Agromech } from './r4-agromech.js';

const FOCUSED = { state: { tokens: { focus: 1 } }, roll: 'focus' };

testCard(r4Agromech, {
  '[FAQ: R4 Agromech] locks on spending a focus, in time to use the lock': () =>
    expect(attackWith('syndicatethug r4agromech', FOCUSED).choose('focus').choose('card:r4agromech').options).toContain(
      'target-lock',
    ),
  'not when defending': () =>
    expect(
      defendWith('syndicatethug r4agromech', FOCUSED).use('focus', { ship: 'red-1' }).offers('card:r4agromech'),
    ).toBe(false),
  '[FAQ: R4 Agromech] not for a token that pays for the weapon': () =>
    expect(
      [
        ['deadeye protontorpedoes', 'protontorpedoes'],
        ['blasterturret', 'blasterturret'],
      ].map(([cards, weapon]) =>
        attackWith(`kavil r4agromech ${cards}`, { ...FOCUSED, weapon }).offers('card:r4agromech'),
      ),
    ).toEqual([false, false]),
  '[FAQ: R4 Agromech] allows no second focus token after the reroll': () =>
    expect(
      attackWith('syndicatethug r4agromech', { state: { tokens: { focus: 2 } } })
        .use('focus')
        .use('card:r4agromech')
        .use('target-lock', { dice: 'focus' })
        .offers('focus'),
    ).toBe(false),
});
