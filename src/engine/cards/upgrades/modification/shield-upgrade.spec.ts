import { tableWith, testCard } from '../../../testing/index.js';
import { shieldUpgrade } from './shield-upgrade.js';

testCard(shieldUpgrade, { 'adds a shield': () => expect(tableWith('academypilot shieldupgrade').red.shields).toBe(1) });
