import { flyWith, testCard } from '../../../testing/index.js';
import { mistHunter } from './mist-hunter.js';

testCard(mistHunter, {
  'adds barrel roll': () =>
    expect(flyWith('gandfindsman misthunter tractorbeam', '2-straight').offers('barrel-roll:left', 'red-1')).toBe(true),
});
