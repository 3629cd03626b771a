import { flyWith, testCard } from '../../../testing/index.js';
import { targetingAstromech } from './targeting-astromech.js';

testCard(targetingAstromech, {
  'locks after a red only': () => {
    expect(
      flyWith('rookiepilot targetingastromech', '4-koiogran').use('card:targetingastromech:blue-1').red.locks,
    ).toEqual(['blue-1']);
    expect(flyWith('rookiepilot targetingastromech', '4-straight').offers('card:targetingastromech:blue-1')).toBe(
      false,
    );
  },
});
