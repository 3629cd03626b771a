import { epic, GR75, testCard } from '../../../testing/index.js';
import { backupShieldGenerator } from './backup-shield-generator.js';

testCard(backupShieldGenerator, {
  'buys a shield': () => {
    expect(
      epic(`${GR75} backupshieldgenerator`, { state: { shields: 0 } }).use('card:backupshieldgenerator').red,
    ).toMatchObject({ shields: 1, energy: 3 });
  },
  'is not asked with full shields, or without energy': () =>
    expect(
      [{}, { shields: 0, energy: 0 }].map((state) =>
        epic(`${GR75} backupshieldgenerator`, { state }).offers('card:backupshieldgenerator'),
      ),
    ).toEqual([false, false]),
});
