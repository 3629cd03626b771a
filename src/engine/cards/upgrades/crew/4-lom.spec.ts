import { attackWith, testCard } from '../../../testing/index.js';
import { fourLomCrew } from './4-lom.js';

const frozen = (focus: number) =>
  attackWith('trandoshanslaver 4lom', { blue: [['academypilot', { tokens: { focus, evade: 1 } }]] }).use(
    'card:4lom:focus',
  );

testCard(fourLomCrew, {
  'takes an ion token to bar one of the defender’s': () =>
    expect([frozen(1).options, frozen(1).red.tokens]).toEqual([['evade', 'pass'], { ion: 1 }]),
  'leaves a second of the kind free': () => expect(frozen(2).options).toContain('focus'),
});
