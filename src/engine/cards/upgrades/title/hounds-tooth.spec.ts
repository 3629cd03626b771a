import { dialOf } from '../../../play/index.js';
import { destroyHoundsTooth } from '../../../testing/cards/docking.js';
import { asteroidAt, defendWith, flownBy, flyWith, type Skirmish, testCard } from '../../../testing/index.js';
import { houndsTooth } from './hounds-tooth.js';

const launch = (spec: Skirmish) =>
  defendWith('trandoshanslaver houndstooth', {
    state: { hull: 1, shields: 0 },
    blue: ['wedgeantilles'],
    roll: 'hit',
    ...spec,
  }).use('card:houndstooth');

testCard(houndsTooth, {
  '[Later: Nashtah Pup, when and where] [Later: Nashtah Pup, first round] sends out the Pup from either end, for nothing, unable to attack':
    () => {
      const match = destroyHoundsTooth().use('card:houndstooth').choose('front:1-straight');
      expect(match.view.ships.map(({ id }) => id)).toContain('red-2');
      expect(match.ship('red-2')).toMatchObject({ pilot: 'nashtahpuppilot', points: 0, pose: { y: 380 }, damage: [] });
      expect([match.offers('primary:blue-1'), match.state.result]).toEqual([false, null]);
    },
  '[Later: Nashtah Pup, when and where] not on fleeing': () =>
    expect(
      flyWith('trandoshanslaver houndstooth', '4-straight', { state: { at: [800, 800] } }).offers('card:houndstooth'),
    ).toBe(false),
  '[Later: Nashtah Pup, when and where] is a choice, of any maneuver on the dial, made before the ship is removed':
    () => {
      const match = destroyHoundsTooth().use('card:houndstooth');
      expect([match.red.status, match.options.length]).toEqual([
        'in-play',
        2 * dialOf(match.state.ships.at(-1)!).length,
      ]);
      expect(flownBy(match.choose('rear:3-koiogran'), 'red-2')).toEqual(['red 3-koiogran']);
      expect(destroyHoundsTooth().to('planning').view.result?.winners).toEqual(['blue']);
    },
  '[Later: Nashtah Pup, first round] the Pup acts unless it is stressed': () =>
    expect(
      ['rear:1-straight', 'rear:3-koiogran'].map((way) =>
        destroyHoundsTooth().use('card:houndstooth').choose(way).offers('focus', 'red-2'),
      ),
    ).toEqual([true, false]),
  '[Later: Nashtah Pup, overlaps] [Later: Nashtah Pup, first round] it rolls for an obstacle or stops at a ship, and then has no action':
    () => {
      const rock = launch({ pieces: [asteroidAt(450, 180)] })
        .dice('hit')
        .choose('rear:1-straight');
      const bump = launch({ wingmen: [['binayrepirate', { at: [450, 130] }]] }).choose('rear:3-straight');
      expect([rock.suffered('red-2'), rock.offers('focus', 'red-2')]).toEqual([1, false]);
      expect([bump.ship('red-3').touching, bump.offers('focus', 'red-3')]).toEqual([['red-2'], false]);
    },
  '[Later: Nashtah Pup, overlaps] with no place for it, it is destroyed': () =>
    expect(
      launch({ wingmen: [['binayrepirate', { at: [450, 200] }]] })
        .choose('rear:1-straight')
        .ship('red-3').status,
    ).toBe('destroyed'),
});
