import { actionsOf, defendWith, testCard, withPilot } from '../../../testing/index.js';
import type { MissionSpec } from '../../../testing/missions.js';
import { AXIS, below, trench } from '../../../testing/trench-run.js';
import { thaneKyrell } from './thane-kyrell.js';

const covering = (target: string) => defendWith('thanekyrell', { target, wingmen: ['rookiepilot'] });

testCard(thaneKyrell, {
  'acts after a friend is attacked': () =>
    expect(actionsOf(covering('red-2').use('card:thanekyrell').choose('focus'))).toEqual(['focus']),
  'does not after being attacked himself': () => expect(covering('red-1').offers('card:thanekyrell')).toBe(false),
  'does not see into the trench from the surface': () => {
    const after = (level: string) => {
      const ships = {
        'rebel-1': { at: [800, AXIS, 270], level },
        'rebel-2': below(700),
        'imperial-1': below(550, {}, 90),
      } satisfies MissionSpec['ships'];
      const match = withPilot(trench({ phase: 'combat', ships }), 'rebel-1', 'rebel/arc170/thanekyrell');
      return match.attack({ by: 'imperial-1', target: 'rebel-2' }).offers('card:thanekyrell');
    };
    expect(['trench', 'surface'].map(after)).toEqual([true, false]);
  },
});
