import { flyWith, testCard } from '../../../testing/index.js';
import { kullbeeSperado } from './kullbee-sperado.js';

testCard(kullbeeSperado, {
  'flips his S-foils after a boost': () => {
    const state = { upgrades: [{ xws: 'servomotorsfoils', face: 'closed' }] };
    const match = flyWith('kullbeesperado servomotorsfoils', '1-straight', { state }).use('boost:straight');
    expect(match.choose('card:kullbeesperado').red.upgrades[0]?.face).toBe('attack');
  },
  'is not asked without them': () =>
    expect(
      flyWith('kullbeesperado engineupgrade', '1-straight').use('boost:straight').offers('card:kullbeesperado'),
    ).toBe(false),
});
