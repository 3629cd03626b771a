import { tableWith, testCard } from '../../../testing/index.js';
import { punishingOne } from './punishing-one.js';

testCard(punishingOne, {
  'adds an attack die': () => expect(tableWith('contractedscout punishingone').red.attack).toBe(3),
});
