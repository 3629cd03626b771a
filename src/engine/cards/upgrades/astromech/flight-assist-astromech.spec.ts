import { actionsOf, flyWith, ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { flightAssistAstromech } from './flight-assist-astromech.js';

testCard(flightAssistAstromech, {
  'repositions with no enemy in its sights': () => {
    expect(
      actionsOf(
        flyWith('rookiepilot flightassistastromech', '2-turn-left')
          .use('card:flightassistastromech')
          .choose('boost:straight'),
      ),
    ).toEqual(['boost']);
    expect(flyWith('rookiepilot flightassistastromech', '2-straight').offers('card:flightassistastromech')).toBe(false);
  },
  'keeps a turret in arc': () =>
    expect(
      [{}, { blue: ON_THE_TAIL }].map((spec) =>
        tableWith('goldsquadronpilot flightassistastromech dorsalturret', spec).offers('dorsalturret:blue-1'),
      ),
    ).toEqual([true, false]),
  '[Reported: Flight-Assist Astromech] commits the ship to a move before it shows any': () => {
    const match = flyWith('rookiepilot flightassistastromech', '2-turn-left');
    expect(match.option('card:flightassistastromech').pose).toBeUndefined();
    expect(match.choose('card:flightassistastromech').options).not.toContain('pass');
  },
});
