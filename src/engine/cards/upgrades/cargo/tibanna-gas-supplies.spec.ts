import { flyHuge, GR75, testCard } from '../../../testing/index.js';
import { tibannaGasSupplies } from './tibanna-gas-supplies.js';

testCard(tibannaGasSupplies, {
  'gives three energy': () => {
    expect(
      flyHuge(`${GR75} tibannagassupplies`, '4-straight', { state: { energy: 0 } }).use('card:tibannagassupplies').red,
    ).toMatchObject({ energy: 3, upgrades: [{ discarded: true }] });
  },
  'is kept when declined': () =>
    expect(
      flyHuge(`${GR75} tibannagassupplies`, '4-straight', { state: { energy: 0 } }).to('planning').red,
    ).toMatchObject({ energy: 0, upgrades: [{ discarded: false }] }),
});
