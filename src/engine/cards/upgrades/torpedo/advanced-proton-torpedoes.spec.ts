import { fireLocked, testCard } from '../../../testing/index.js';
import { advancedProtonTorpedoes } from './advanced-proton-torpedoes.js';

testCard(advancedProtonTorpedoes, {
  'turn up to 3 blanks into focus results': () =>
    expect(
      fireLocked('rookiepilot advprotontorpedoes', { range: 1 }).use('card:advprotontorpedoes').results('attack'),
    ).toBe('focus focus focus blank blank'),
  'do not reach Range 2': () => expect(() => fireLocked('rookiepilot advprotontorpedoes')).toThrow('never offered'),
});
