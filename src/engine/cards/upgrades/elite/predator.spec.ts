import { attackWith, testCard } from '../../../testing/index.js';
import { predator } from './predator.js';

testCard(predator, {
  'rerolls two dice against skill 2 or less, and otherwise one': () => {
    const most = (pilot: string) =>
      attackWith('redsquadronveteran predator', { blue: [pilot] }).option('card:predator').input;
    expect([most('scimitarsquadronpilot'), most('obsidiansquadronpilot')]).toMatchObject([{ max: 2 }, { max: 1 }]);
  },
});
