import { tableWith, testCard } from '../../../testing/index.js';
import { oldTeroch } from './old-teroch.js';

const tokens = { focus: 2, evade: 1 };

testCard(oldTeroch, {
  'strips an enemy that faces him at Range 1': () => {
    const match = tableWith('oldteroch', { range: 1, blue: [['academypilot', { tokens }]] }).use(
      'card:oldteroch:blue-1',
    );
    expect([match.state.phase, match.blue.tokens]).toEqual(['combat', {}]);
  },
  'does not strip one that faces away': () =>
    expect(
      tableWith('oldteroch', { blue: [['academypilot', { tokens, at: [450, 390, 0] }]] }).offers(
        'card:oldteroch:blue-1',
      ),
    ).toBe(false),
});
