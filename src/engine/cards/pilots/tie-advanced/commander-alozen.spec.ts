import { tableWith, testCard } from '../../../testing/index.js';
import { commanderAlozen } from './commander-alozen.js';

testCard(commanderAlozen, {
  'locks an enemy at Range 1': () =>
    expect(
      tableWith('commanderalozen', { range: 1 }).use('card:commanderalozen:blue-1').events('lock-acquired'),
    ).toHaveLength(1),
  'does not at Range 2': () => expect(tableWith('commanderalozen').offers('card:commanderalozen:blue-1')).toBe(false),
});
