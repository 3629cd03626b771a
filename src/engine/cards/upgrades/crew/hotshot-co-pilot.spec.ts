import { attackWith, defendWith, type ShipSpec, testCard, type TestMatch } from '../../../testing/index.js';
import { hotshotCopilot } from './hotshot-co-pilot.js';

const focused = (focus: number): ShipSpec[] => [['academypilot', { tokens: { focus } }]];

const focusSpent = (match: TestMatch) =>
  match.finishAttack().events('token-removed', { ship: 'blue-1', spent: true }).length;

testCard(hotshotCopilot, {
  'makes the defender spend a focus token, with its effect': () => {
    const match = attackWith('lothalrebel hotshotcopilot', { blue: focused(1), roll: 'hit', defense: 'focus' });
    expect([focusSpent(match), match.suffered('blue-1')]).toEqual([1, 0]);
  },
  'and the attacker': () => expect(focusSpent(defendWith('lothalrebel hotshotcopilot', { blue: focused(2) }))).toBe(1),
  'is content with a token spent on a card': () => {
    const match = defendWith('lothalrebel hotshotcopilot', {
      blue: [['epsilonsquadronpilot weaponsguidance', { tokens: { focus: 2 } }]],
    });
    expect(focusSpent(match.use('card:weaponsguidance'))).toBe(1);
  },
  'does nothing for a secondary weapon': () =>
    expect(
      focusSpent(attackWith('lothalrebel hotshotcopilot dorsalturret', { weapon: 'dorsalturret', blue: focused(1) })),
    ).toBe(0),
});
