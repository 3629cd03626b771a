import { flyWith, testCard } from '../../../testing/index.js';
import { engineUpgrade } from './engine-upgrade.js';

testCard(engineUpgrade, {
  'adds boost': () =>
    expect(flyWith('rookiepilot engineupgrade', '2-straight').offers('boost:straight', 'red-1')).toBe(true),
});
