import { tableWith, testCard } from '../../../testing/index.js';
import { hullUpgrade } from './hull-upgrade.js';

testCard(hullUpgrade, { 'adds a hull': () => expect(tableWith('academypilot hullupgrade').red.hull).toBe(4) });
