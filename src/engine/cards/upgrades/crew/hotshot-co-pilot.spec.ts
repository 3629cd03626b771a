import { FOCUSED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, flyWith, type ShipSpec, testCard, type TestMatch } from '../../../testing/index.js';
import { hotshotCopilot } from './hotshot-co-pilot.js';

const focused = (focus: number): ShipSpec[] => [['academypilot', { tokens: { focus } }]];

const focusSpent = (match: TestMatch) =>
  match.finishAttack().events('token-removed', { ship: 'blue-1', spent: true }).length;

testCard(hotshotCopilot, {
  '[Later: Hotshot Co-pilot, its ship attacks] makes the defender spend a focus token, with its effect': () => {
    const match = attackWith('lothalrebel hotshotcopilot', { blue: focused(1), roll: 'hit', defense: 'focus' });
    expect([focusSpent(match), match.suffered('blue-1')]).toEqual([1, 0]);
  },
  '[Later: Hotshot Co-pilot, its ship defends] and the attacker': () =>
    expect(focusSpent(defendWith('lothalrebel hotshotcopilot', { blue: focused(2) }))).toBe(1),
  '[FAQ: Hotshot Co-pilot] is content with a token spent on a card': () => {
    const match = defendWith('lothalrebel hotshotcopilot', {
      blue: [['epsilonsquadronpilot weaponsguidance', { tokens: { focus: 2 } }]],
    });
    expect(focusSpent(match.use('card:weaponsguidance'))).toBe(1);
  },
  'does nothing for a secondary weapon': () =>
    expect(
      focusSpent(attackWith('lothalrebel hotshotcopilot dorsalturret', { weapon: 'dorsalturret', blue: focused(1) })),
    ).toBe(0),
  '[FAQ: Hotshot Co-pilot] [Later: Hotshot Co-pilot, its ship defends] spares an attacker that can no longer modify its dice':
    () =>
      expect(
        focusSpent(
          defendWith('lothalrebel hotshotcopilot', { blue: [['bluesquadronpilot accuracycorrector', FOCUSED]] }).use(
            'card:accuracycorrector',
          ),
        ),
      ).toBe(0),
  '[Later: Hotshot Co-pilot, its ship defends] spares one that fires a Snap Shot': () => {
    const match = flyWith('lothalrebel hotshotcopilot', '1-straight', {
      range: 3,
      blue: [['greensquadronpilot snapshot', { at: [450, 520], ...FOCUSED }]],
    });
    expect(focusSpent(match.use('card:snapshot').attack({ by: 'blue-1', weapon: 'snapshot' }))).toBe(0);
  },
  '[FAQ: Hotshot Co-pilot] is not content with a token that paid for the weapon': () =>
    expect(
      focusSpent(
        defendWith('lothalrebel hotshotcopilot', {
          weapon: 'blasterturret',
          blue: [['goldsquadronpilot blasterturret', { tokens: { focus: 2 } }]],
        }),
      ),
    ).toBe(2),
});
