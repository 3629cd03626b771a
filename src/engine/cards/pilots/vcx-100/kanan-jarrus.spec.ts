import { defendWith, diceCount, testCard, withPilot } from '../../../testing/index.js';
import { type MissionSpec, piece } from '../../../testing/missions.js';
import { trench } from '../../../testing/trench-run.js';
import { kananJarrus } from './kanan-jarrus.js';

const guarding = (range: number) => defendWith('kananjarrus', { range, state: { tokens: { focus: 1 } } });

testCard(kananJarrus, {
  'spends a focus token to take away a die': () => {
    const match = guarding(2).choose('card:kananjarrus');
    expect([diceCount(match, 'attack'), match.red.tokens]).toEqual([1, {}]);
  },
  'does not reach Range 3': () => expect(guarding(3).offers('card:kananjarrus')).toBe(false),
  'has no hold on a turret, which is no ship': () => {
    const ships = { 'rebel-1': { at: [450, 300], tokens: { focus: 1 } } } satisfies MissionSpec['ships'];
    const match = withPilot(
      trench({ phase: 'combat', ships, pieces: [piece('turret', 450, 450, { id: 'turret-1' })] }),
      'rebel-1',
      'rebel/vcx100/kananjarrus',
    );
    expect(match.attack({ by: 'turret-1', target: 'rebel-1' }).offers('card:kananjarrus')).toBe(false);
  },
});
