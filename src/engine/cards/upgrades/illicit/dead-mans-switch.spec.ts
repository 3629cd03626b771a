import { LAST_HULL } from '../../../testing/cards/states.js';
import { cardsUsed, defendWith, flyWith, type Skirmish, testCard } from '../../../testing/index.js';
import { deadMansSwitch } from './dead-mans-switch.js';

const shotDown = (spec: Skirmish) =>
  defendWith('binayrepirate deadmansswitch', { state: { shields: 0, hull: 1 }, roll: 'hit', ...spec });

testCard(deadMansSwitch, {
  'damages every ship at Range 1': () => expect(shotDown({ range: 1 }).suffered('blue-1')).toBe(1),
  'and none farther off': () => expect(shotDown({ range: 2 }).suffered('blue-1')).toBe(0),
  'sets off another': () => {
    const match = shotDown({
      wingmen: [['binayrepirate deadmansswitch', { shields: 0, hull: 1 }]],
      initiative: 'blue',
    });
    expect(match.to('end').events('ability-used', { card: 'deadmansswitch' })).toHaveLength(2);
  },
  "[FAQ: Dead Man's Switch] leaves a victim of the attacker’s skill its own attack": () => {
    const match = shotDown({
      initiative: 'blue',
      blue: ['tempestsquadronpilot'],
      wingmen: [['cartelmarauder', LAST_HULL]],
    });
    expect([match.red.status, match.ship('red-2').hull]).toEqual(['destroyed', 0]);
    expect(match.attack({ by: 'red-2', roll: 'hit' }).suffered('blue-1')).toBe(1);
  },
  "[FAQ: Dead Man's Switch] goes off as the damage is dealt, before IG-88A recovers": () => {
    const match = shotDown({ range: 1, blue: ['ig88a'] }).use('card:ig88a');
    expect([cardsUsed(match), match.blue.shields]).toEqual([['deadmansswitch', 'ig88a'], 4]);
  },
  '[Rule: Simultaneous attack rule] waits until a ship that is owed its attack has made it': () => {
    const match = defendWith('cartelmarauder deadmansswitch', {
      state: LAST_HULL,
      roll: 'hit',
      range: 1,
      initiative: 'blue',
      blue: [['rookiepilot', { tokens: { focus: 1 } }]],
    }).attack({ roll: 'hit' });
    expect(cardsUsed(match)).toEqual([]);
    expect(
      match
        .finishAttack()
        .events('damage-suffered', { ship: 'blue-1' })
        .map(({ cause }) => cause),
    ).toEqual(['attack', 'card']);
  },
  'does not go off for a ship that flees': () => {
    const match = flyWith('binayrepirate deadmansswitch', '2-straight', {
      state: { at: [450, 110, 180] },
      wingmen: [['cartelmarauder', { at: [520, 30] }]],
    });
    expect([match.red.status, match.suffered('red-2')]).toEqual(['destroyed', 0]);
  },
});
