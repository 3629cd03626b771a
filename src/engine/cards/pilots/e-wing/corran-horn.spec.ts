import { LAST_HULL } from '../../../testing/cards/states.js';
import { table, testCard } from '../../../testing/index.js';
import { corranHorn } from './corran-horn.js';

const duel = () =>
  table({ red: [['corranhorn', { tokens: { focus: 1 } }]], blue: [['omicrongrouppilot', { at: [450, 500, 0] }]] });

const creep = { 'red-1': '2-straight', 'blue-1': '1-straight' } as const;

testCard(corranHorn, {
  '[FAQ: Corran Horn] attacks in the End phase, with his tokens still there': () => {
    const match = duel().use('card:corranhorn').attack({ roll: 'focus' }).choose('focus');
    expect(match.events('damage-suffered', { ship: 'blue-1' })).toHaveLength(1);
  },
  'then cannot attack for one round': () => {
    const match = duel().use('card:corranhorn').attack().to('planning').fly(creep).to('planning');
    expect(match.events('attack-declared')).toHaveLength(1);
    expect(match.fly(creep).offers('primary:blue-1')).toBe(true);
  },
  'pays nothing for declining': () => expect(duel().to('planning').fly(creep).offers('primary:blue-1')).toBe(true),
  'is not asked without a target': () =>
    expect(table({ red: ['corranhorn'], range: 4 }).events('phase-started', { round: 2 })).toHaveLength(1),
  '[FAQ: Corran Horn] destroyed by his double, he still has his attack before he is removed': () => {
    const match = table({
      red: ['corranhorn'],
      blue: [
        ['corranhorn', LAST_HULL],
        ['rookiepilot', { at: [100, 800] }],
      ],
    }).use('card:corranhorn');
    expect(match.decision.ship).toBe('red-1');
    match.attack({ roll: 'hit' }).use('card:corranhorn', { ship: 'blue-1' }).attack({ by: 'blue-1', roll: 'hit' });
    expect([match.suffered('red-1'), match.blue.status]).toEqual([1, 'destroyed']);
  },
  '[FAQ: Corran Horn] and is removed in that phase if he declines it': () => {
    const match = table({ red: ['corranhorn'], blue: [['corranhorn', LAST_HULL]] })
      .use('card:corranhorn')
      .attack({ roll: 'hit' });
    expect(match.choose('pass').state).toMatchObject({ round: 1, result: { winners: ['red'] } });
  },
});
