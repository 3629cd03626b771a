import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { zebOrreliosCrew } from './zeb-orrelios.js';

const touching = (y: number, heading: number) =>
  tableWith('lothalrebel zeborrelios dorsalturret', {
    blue: [['academypilot', { at: [450, y, heading], touching: ['red-1'] }]],
  });

testCard(zebOrreliosCrew, {
  '[FAQ: Zeb Orrelios] lets both ships attack while the enemy touches its front': () => {
    const match = touching(345, 180);
    expect([match.offers('primary:blue-1'), match.offers('primary:red-1')]).toEqual([true, true]);
  },
  'but not its side': () => {
    const match = tableWith('lothalrebel zeborrelios dorsalturret', {
      blue: [['academypilot', { at: [515, 280, 270], touching: ['red-1'] }]],
    });
    expect(match.offers('dorsalturret:blue-1')).toBe(false);
  },
  '[FAQ: Zeb Orrelios] lets Dengar fire back during its turn': () =>
    expect(
      attackWith('lothalrebel zeborrelios', { blue: [['dengar', { at: [450, 360], touching: ['red-1'] }]] }).use(
        'card:dengar',
      ).options,
    ).toEqual(['primary:red-1']),
  '[FAQ: Zeb Orrelios] does nothing for an attack outside both ships’ turns': () => {
    const match = tableWith('lothalrebel zeborrelios', {
      blue: [['corranhorn', { at: [450, 340], touching: ['red-1'] }]],
    });
    expect([match.offers('primary:red-1'), match.offers('card:corranhorn')]).toEqual([true, false]);
  },
});
