import { attackWith, flyWith, testCard } from '../../../testing/index.js';
import { carnorJax } from './carnor-jax.js';

testCard(carnorJax, {
  'stops an enemy at Range 1 from spending tokens': () =>
    expect(
      [1, 2].map((range) =>
        attackWith('carnorjax', { range, roll: 'hit', blue: [['academypilot', { tokens: { evade: 1 } }]] }).offers(
          'evade',
        ),
      ),
    ).toEqual([false, true]),
  'stops its focus and evade actions': () => {
    const { options } = flyWith('carnorjax', '2-turn-left', { range: 2 });
    expect([options.includes('focus'), options.includes('evade'), options.includes('barrel-roll:left')]).toEqual([
      false,
      false,
      true,
    ]);
  },
});
