import { attackWith, testCard } from '../../../testing/index.js';
import { dengarCrew } from './dengar.js';

testCard(dengarCrew, {
  'rerolls two dice against a unique pilot, and otherwise one': () => {
    const most = (pilot: string) =>
      attackWith('trandoshanslaver dengar', { blue: [pilot] }).option('card:dengar').input;
    expect([most('howlrunner'), most('academypilot')]).toMatchObject([{ max: 2 }, { max: 1 }]);
  },
});
