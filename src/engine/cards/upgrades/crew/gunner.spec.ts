import { TWO_TIES } from '../../../testing/cards/states.js';
import { attacksBy, attackWith, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { gunner } from './gunner.js';

const twinLasers = (secondHalf: string) =>
  attackWith('lothalrebel gunner twinlaserturret', {
    weapon: 'twinlaserturret',
    defense: `blank blank blank ${secondHalf}`,
  });

testCard(gunner, {
  '[FAQ: Gunner] attacks again after a miss, at any target': () =>
    expect(
      attackWith('lothalrebel gunner', { blue: TWO_TIES })
        .use('card:gunner')
        .attack({ target: 'blue-2', roll: 'hit' })
        .suffered('blue-2'),
    ).toBe(1),
  'not after a hit': () => expect(attackWith('lothalrebel gunner', { roll: 'hit' }).offers('card:gunner')).toBe(false),
  'only once, even with Luke aboard': () =>
    expect(attackWith('lothalrebel gunner lukeskywalker').use('card:gunner').attack().options).not.toContain(
      'card:lukeskywalker',
    ),
  'not after its own miss': () =>
    expect(attackWith('lothalrebel gunner').use('card:gunner').attack().offers('card:gunner')).toBe(false),
  '[FAQ: Gunner] only with the primary weapon, after a turret that missed twice': () =>
    expect(twinLasers('blank').use('card:gunner').options).toEqual(['primary:blue-1']),
  '[FAQ: Gunner] not after a Twin Laser Turret that hit once': () =>
    expect(twinLasers('hit').offers('card:gunner')).toBe(false),
  '[Later: Timing chart, step 8] waits for abilities that make no attack': () => {
    const match = attackWith('lothalrebel gunner firecontrolsystem')
      .choose('card:firecontrolsystem')
      .choose('card:gunner')
      .attack();
    expect(match.options).toContain('target-lock');
  },
  'is not offered when the primary weapon has no target': () =>
    expect(
      attackWith('lothalrebel gunner ioncannonturret', { weapon: 'ioncannonturret', blue: ON_THE_TAIL }).offers(
        'card:gunner',
      ),
    ).toBe(false),
  'ends Dengar’s attacks for the round': () => {
    const match = attackWith('dengar gunner').use('card:gunner').attack().attack({ by: 'blue-1' });
    expect(match.offers('card:dengar')).toBe(false);
  },
  '[FAQ: Gunner] may be declined': () =>
    expect(attacksBy(attackWith('lothalrebel gunner').choose('pass').to('planning'))).toBe(1),
  '[FAQ: Gunner] has its dice modified afresh': () => {
    const match = attackWith('lothalrebel gunner', { state: { tokens: { focus: 2 } } })
      .use('focus')
      .use('card:gunner')
      .attack({ roll: 'focus' });
    expect([match.results('attack'), match.options]).toEqual(['focus blank blank blank', ['focus', 'pass']]);
  },
});
