import { attackWith, testCard } from '../../../testing/index.js';
import { jessPava } from './jess-pava.js';

testCard(jessPava, {
  'rerolls a die for each friend at Range 1': () =>
    expect(
      attackWith('jesspava', { wingmen: ['rookiepilot', 'rookiepilot'] })
        .dice('hit hit hit')
        .choose('card:jesspava')
        .results('attack'),
    ).toBe('hit hit blank'),
  'rerolls none alone': () => expect(attackWith('jesspava').offers('card:jesspava')).toBe(false),
});
