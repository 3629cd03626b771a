import { takeCriticalHit } from '../../../testing/cards/damage.js';
import { FOCUSED } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { leebo } from './leebo.js';

const struck = (roll: string) =>
  defendWith('leebo', { state: { shields: 0 }, roll, damageCards: ['direct-hit', 'console-fire'] });

testCard(leebo, {
  'resolves the second card in place of the first': () =>
    expect(struck('crit').use('card:leebo:console-fire').red).toMatchObject({
      hull: 4,
      damage: [{ card: 'console-fire' }],
    }),
  'can keep the first': () => expect(struck('crit').use('card:leebo:direct-hit').red.hull).toBe(3),
  '[FAQ: Leebo] chooses after Maarek Stele has': () => {
    const match = defendWith('leebo', {
      state: { shields: 0 },
      blue: ['tieadvanced/maarekstele'],
      roll: 'crit',
      damageCards: ['console-fire', 'direct-hit', 'blinded-pilot', 'damaged-engine'],
    });
    match.playUntil(() => match.options.some((id) => id.endsWith('direct-hit')));
    match.choose(match.options.find((id) => id.endsWith('direct-hit')) ?? '');
    expect(match.options).toEqual(['card:leebo:direct-hit', 'card:leebo:damaged-engine']);
  },
  'draws nothing for a face-down card': () =>
    expect(struck('hit').finishAttack().events('damage-card-dealt')).toHaveLength(1),
  '[FAQ: Leebo] draws nothing for a card that is turned up': () =>
    expect(
      takeCriticalHit('leebo', { roll: 'hit', blue: [['rexlerbrath', FOCUSED]] })
        .use('card:rexlerbrath')
        .events('damage-card-dealt'),
    ).toHaveLength(1),
  '[FAQ: Leebo] can pick a Pilot card for Determination to discard': () =>
    expect(
      takeCriticalHit('leebo determination', { damageCards: ['direct-hit', 'blinded-pilot'] }).use(
        'card:leebo:blinded-pilot',
      ).red.damage,
    ).toEqual([]),
});
