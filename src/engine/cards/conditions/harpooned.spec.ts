import { LAST_HULL, withCondition } from '../../testing/cards/states.js';
import { conditionsOn, defendWith, flyWith, tableWith, testCard } from '../../testing/index.js';
import { harpooned } from './harpooned.js';

const speared = (roll: string, state = {}) =>
  defendWith('goldsquadronpilot', { ...withCondition('harpooned', state), wingmen: ['rookiepilot'], roll });

const pullOut = (dice: string) =>
  tableWith('rookiepilot', { ...withCondition('harpooned'), phase: 'planning' })
    .fly()
    .use('card:harpooned', { dice });

const shotWith = (pilot: string, weapon: string) =>
  defendWith('goldsquadronpilot', {
    ...withCondition('harpooned'),
    wingmen: ['rookiepilot'],
    blue: [`${pilot} ${weapon}`],
    weapon,
    roll: 'crit',
  });

testCard(harpooned, {
  'explodes on a crit': () => {
    const match = speared('crit');
    expect([match.suffered('red-2'), match.red.damage.length, match.red.shields]).toEqual([1, 1, 2]);
    expect(conditionsOn(match, 'red-1')).toEqual([]);
  },
  'not on a hit': () => expect(speared('hit').suffered('red-2')).toBe(0),
  'explodes when the ship is destroyed': () =>
    expect(speared('hit', { shields: 0, hull: 1 }).suffered('red-2')).toBe(1),
  'once only, when a crit destroys it': () =>
    expect(speared('crit', { shields: 0, hull: 1 }).suffered('red-2')).toBe(1),
  'chains through other harpooned ships': () => {
    const wreck = { conditions: ['harpooned'], shields: 0, hull: 1 };
    const match = defendWith('rookiepilot', {
      state: wreck,
      wingmen: [
        ['rookiepilot', wreck],
        ['rookiepilot', { at: [630, 300] }],
      ],
      roll: 'hit',
    });
    expect(match.to('end').suffered('red-3')).toBe(1);
  },
  'can be pulled out, at a risk': () => {
    expect(['crit', 'focus'].map((dice) => pullOut(dice).suffered('red-1'))).toEqual([1, 0]);
    expect(conditionsOn(pullOut('focus'), 'red-1')).toEqual([]);
  },
  '[Later: Harpooned!, timing] explodes before the attack’s own damage': () =>
    expect(
      speared('crit')
        .events('damage-suffered')
        .map(({ ship }) => ship),
    ).toEqual(['red-2', 'red-1']),
  '[Later: Harpooned!, results canceled later] explodes, and first, on a crit that the weapon goes on to cancel':
    () => {
      for (const [cards, weapon] of [
        ['goldsquadronpilot', 'twinlaserturret'],
        ['bluesquadronpilot', 'ioncannon'],
      ])
        expect(
          shotWith(cards, weapon)
            .events('damage-suffered')
            .map(({ ship }) => ship),
        ).toEqual(['red-2', 'red-1']);
    },
  '[Later: Harpooned!, results changed earlier] not on a crit that a Heavy Laser Cannon has changed': () =>
    expect(conditionsOn(shotWith('bluesquadronpilot', 'heavylasercannon'), 'red-1')).toEqual(['harpooned']),
  'explodes before a friend can draw off the crit': () => {
    const match = defendWith('goldsquadronpilot', {
      ...withCondition('harpooned'),
      wingmen: ['redsquadronveteran drawtheirfire'],
      roll: 'crit',
    });
    expect([match.options, conditionsOn(match, 'red-1')]).toEqual([['card:drawtheirfire', 'pass'], []]);
  },
  '[Reported: Harpooned!, several copies] is pulled out one copy at a time': () =>
    expect(
      conditionsOn(
        tableWith('rookiepilot', { state: { conditions: ['harpooned', 'harpooned'] }, phase: 'planning' })
          .fly()
          .use('card:harpooned'),
        'red-1',
      ),
    ).toEqual(['harpooned']),
  'explodes once for each copy, though the first destroys the ship': () =>
    expect(speared('crit', { ...LAST_HULL, conditions: ['harpooned', 'harpooned'] }).suffered('red-2')).toBe(2),
  '[Reported: Harpooned!, simultaneous attack] explodes on a crit while simultaneous fire keeps the ship in play':
    () => {
      const match = defendWith('goldsquadronpilot', {
        ...withCondition('harpooned', LAST_HULL),
        wingmen: ['rookiepilot'],
        blue: ['tempestsquadronpilot', 'tempestsquadronpilot'],
        initiative: 'blue',
        roll: 'hit',
      });
      expect([match.suffered('red-2'), match.attack({ by: 'blue-2', roll: 'crit' }).suffered('red-2')]).toEqual([0, 1]);
    },
  'explodes when the ship flees, being neither a Ship nor an Upgrade card': () =>
    expect(
      flyWith('banditsquadronpilot', '2-straight', {
        state: { at: [450, 110, 180], conditions: ['harpooned'] },
        wingmen: [['wedgeantilles', { at: [520, 30] }]],
      })
        .to('combat')
        .suffered('red-2'),
    ).toBe(1),
});
