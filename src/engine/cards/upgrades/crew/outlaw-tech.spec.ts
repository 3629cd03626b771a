import { flyWith, testCard } from '../../../testing/index.js';
import { outlawTech } from './outlaw-tech.js';

testCard(outlawTech, {
  'focuses after a red only': () => {
    expect(flyWith('spicerunner outlawtech', '4-straight').use('card:outlawtech').gained('red-1', 'focus')).toBe(1);
    expect(flyWith('spicerunner outlawtech', '3-straight').offers('card:outlawtech')).toBe(false);
  },
});
