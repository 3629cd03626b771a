import { flownBy, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { dauntless } from './dauntless.js';

const BLOCKED = { blue: shuttleAt(450, 470), dials: PARKED };

testCard(dauntless, {
  'acts after an overlap for a stress': () =>
    expect(
      flyWith('patrolleader dauntless', '2-straight', BLOCKED)
        .use('card:dauntless')
        .choose('focus')
        .gained('red-1', 'stress'),
    ).toBe(1),
  'not otherwise': () => expect(flyWith('patrolleader dauntless', '2-straight').offers('card:dauntless')).toBe(false),
  '[FAQ: Dauntless] not after a red maneuver': () =>
    expect(
      flyWith('patrolleader dauntless', '2-turn-left', {
        blue: shuttleAt(340, 400),
        dials: PARKED,
        state: { damage: [{ faceUp: true, card: 'damaged-engine' }] },
      }).offers('card:dauntless'),
    ).toBe(false),
  '[FAQ: Dauntless] a green maneuver does not clear its stress': () => {
    const match = flyWith('patrolleader dauntless', '2-straight', BLOCKED)
      .use('card:dauntless')
      .choose('focus')
      .to('combat');
    expect([flownBy(match), match.red.tokens.stress]).toEqual([['green 2-straight'], 1]);
  },
  '[FAQ: Dauntless] its action may be Daredevil': () =>
    expect(
      flownBy(
        flyWith('captainoicunn dauntless daredevil', '2-straight', BLOCKED)
          .use('card:dauntless')
          .choose('card:daredevil:1-turn-left'),
      )[1],
    ).toBe('white 1-turn-left'),
});
