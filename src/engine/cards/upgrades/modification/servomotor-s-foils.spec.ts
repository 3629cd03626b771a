import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { servomotorSFoils } from './servomotor-s-foils.js';

testCard(servomotorSFoils, {
  'open, allows a Tallon roll and a barrel roll': () => {
    expect(
      flownBy(
        flyWith('rookiepilot servomotorsfoils', '3-turn-left')
          .choose('pass')
          .use('card:servomotorsfoils')
          .choose('slide'),
      ),
    ).toEqual(['red 3-tallon-left']);
    expect(flyWith('rookiepilot servomotorsfoils', '1-straight').offers('barrel-roll:left', 'red-1')).toBe(true);
  },
  'closed, trades attack for boost and green banks': () => {
    const match = flyWith('rookiepilot servomotorsfoils', '2-bank-left').choose('card:servomotorsfoils');
    expect([match.offers('boost:straight', 'red-1'), flownBy(match), match.red.attack]).toEqual([
      true,
      ['green 2-bank-left'],
      2,
    ]);
  },
  'no Tallon roll while stressed': () =>
    expect(
      flyWith('rookiepilot servomotorsfoils', '3-turn-left', { state: STRESSED })
        .choose('pass')
        .offers('card:servomotorsfoils'),
    ).toBe(false),
});
