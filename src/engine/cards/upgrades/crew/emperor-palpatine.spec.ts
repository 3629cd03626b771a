import { MINE_AHEAD } from '../../../testing/cards/states.js';
import {
  asteroidAt,
  attackWith,
  defendWith,
  fireLocked,
  flyWith,
  tableWith,
  testCard,
} from '../../../testing/index.js';
import { emperorPalpatine } from './emperor-palpatine.js';

const EMPEROR = 'omicrongrouppilot emperorpalpatine';

const name = (result: string) => `card:emperorpalpatine:${result}`;

const overRock = () =>
  tableWith(EMPEROR, { phase: 'planning', pieces: [asteroidAt(450, 350)] }).fly({
    'red-1': '3-straight',
    'blue-1': '1-turn-left',
  });

testCard(emperorPalpatine, {
  '[FAQ: Emperor Palpatine] names a result before the roll, and then picks the die': () => {
    const match = attackWith(EMPEROR, { roll: 'hit focus' });
    expect(match.events('dice-rolled')).toEqual([]);
    expect(match.choose(name('crit')).options).toEqual(['blank', 'focus', 'hit'].map(name));
    expect(match.choose(name('focus')).results('attack')).toBe('hit crit blank');
  },
  '[FAQ: Emperor Palpatine] must change a die, even for the worse': () =>
    expect(attackWith(EMPEROR, { roll: 'crit crit crit' }).choose(name('hit')).results('attack')).toBe('crit crit hit'),
  'reaches a friend at any range': () => {
    const match = defendWith(EMPEROR, {
      state: { at: [100, 60] },
      wingmen: ['academypilot'],
      target: 'red-2',
      roll: 'hit',
    });
    expect(match.use(name('evade')).suffered('red-2')).toBe(0);
  },
  '[FAQ: Emperor Palpatine] locks the die against both players': () => {
    const match = fireLocked(EMPEROR, { weapon: 'primary', blue: ['bluesquadronpilot sensorjammer'] }).choose(
      name('hit'),
    );
    expect(match.decision.options).toMatchObject([{ id: 'target-lock', input: { allowed: [0, 1] } }, { id: 'pass' }]);
  },
  'keeps a crit from a Heavy Laser Cannon': () =>
    expect(fireLocked(`${EMPEROR} heavylasercannon`).choose(name('crit')).results('attack')).toBe(
      'blank blank blank crit',
    ),
  '[FAQ: Emperor Palpatine] settles an obstacle roll': () => {
    const match = overRock().use(name('blank'), { dice: 'crit' });
    expect([match.events('dice-rolled', { cause: 'obstacle' })[0]?.results, match.suffered('red-1')]).toEqual([
      ['crit'],
      0,
    ]);
  },
  '[FAQ: Emperor Palpatine] and a damage card’s': () => {
    const match = tableWith(EMPEROR, { state: { damage: [{ faceUp: true, card: 'console-fire' }] }, dice: 'hit' });
    expect(match.choose(name('blank')).suffered('red-1')).toBe(0);
  },
  '[Reported: Emperor Palpatine and Lightweight Frame] changes only the extra die of a Lightweight Frame': () => {
    const match = defendWith(EMPEROR, {
      wingmen: ['scimitarsquadronpilot lightweightframe'],
      blue: ['rookiepilot'],
      target: 'red-2',
      defense: 'blank blank focus',
    });
    expect(match.choose('pass').choose(name('evade')).results('defense')).toBe('blank blank evade');
  },
  '[FAQ: Emperor Palpatine] works once a round': () =>
    expect(attackWith(EMPEROR).choose(name('hit')).attack({ by: 'blue-1' }).offers(name('evade'))).toBe(false),
  'is asked again after a pass': () =>
    expect(attackWith(EMPEROR).choose('pass').attack({ by: 'blue-1' }).options).toContain(name('evade')),
  'can be muted for the phase': () => {
    const match = tableWith(EMPEROR, { phase: 'planning', range: 6, pieces: [asteroidAt(450, 350)] });
    match.fly({ 'red-1': '3-straight', 'blue-1': '2-straight' }).use('mute:emperorpalpatine:phase');
    expect(match.attack().options).toContain(name('hit'));
  },
  'or for the round': () =>
    expect(
      attackWith(EMPEROR).choose('mute:emperorpalpatine:round').attack({ by: 'blue-1' }).offers(name('evade')),
    ).toBe(false),
  'has no say in an enemy’s roll': () => expect(defendWith(EMPEROR).options).not.toContain(name('hit')),
  '[FAQ: Emperor Palpatine] may change a die to what it shows': () =>
    expect(
      attackWith(EMPEROR, { roll: 'crit hit hit' }).choose(name('crit')).choose(name('crit')).results('attack'),
    ).toBe('crit hit hit'),
  '[FAQ: Emperor Palpatine] softens a mine': () =>
    expect(
      flyWith(EMPEROR, '1-straight', { pieces: [MINE_AHEAD], dice: 'hit hit hit' })
        .use(name('blank'))
        .suffered('red-1'),
    ).toBe(2),
  '[FAQ: Emperor Palpatine] serves only the Empire': () =>
    expect(() => tableWith('outerrimsmuggler emperorpalpatine')).toThrow(/Palpatine/),
});
