import { dropMine } from '../../../testing/cards/bombs.js';
import { flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { proximityMines } from './proximity-mines.js';

testCard(proximityMines, {
  '[FAQ: Proximity Mines] [Rule: Proximity mine token] detonates under a template': () => {
    const match = dropMine('proximitymines', 'hit crit hit');
    expect([match.suffered('blue-1'), match.view.pieces]).toEqual([3, []]);
  },
  'waits for a ship that misses it': () =>
    expect(
      flyWith('wardensquadronpilot proximitymines', '1-straight').use('card:proximitymines').to('planning').view.pieces,
    ).toHaveLength(1),
  '[FAQ: Proximity Mines] [Rule: Bombs] does not block a boost, and detonates': () => {
    const pieces = [{ kind: 'proximity-mine', pose: { x: 450, y: 440, heading: 0 } }];
    const match = flyWith('bluesquadronnovice', '1-straight', { pieces }).use('boost:straight', { dice: 'hit' });
    expect(match.suffered('red-1')).toBe(1);
  },
  '[FAQ: Proximity Mines] [Rule: Bombs] goes off at once under the ship that the dropper picks': () => {
    const blue: ShipSpec[] = [
      ['wedgeantilles', { at: [405, 286] }],
      ['lukeskywalker', { at: [495, 286] }],
    ];
    const match = flyWith('wardensquadronpilot proximitymines', '1-straight', { blue }).use('card:proximitymines');
    expect(match.options).toEqual(['blue-1', 'blue-2']);
    expect(match.dice('hit').choose('blue-2').suffered('blue-2')).toBe(1);
  },
  '[FAQ: Proximity Mines] a second detonates though the first destroyed the ship': () => {
    const pieces = [360, 440].map((y) => ({ kind: 'proximity-mine', pose: { x: 450, y, heading: 0 } }));
    const match = flyWith('academypilot', '4-straight', { pieces, dice: 'hit hit hit' });
    expect([match.red.status, match.events('bomb-detonated').length]).toEqual(['destroyed', 2]);
  },
  '[FAQ: Proximity Mines] detonates under a decloak or a barrel roll': () => {
    const pieces = (y: number) => [{ kind: 'proximity-mine', pose: { x: 370, y, heading: 0 } }];
    const matches = [
      flyWith('sigmasquadronpilot', '2-straight', { pieces: pieces(300), state: { tokens: { cloak: 1 } } }).use(
        'decloak:left',
      ),
      flyWith('sigmasquadronpilot', '2-straight', { pieces: pieces(420) }).use('barrel-roll:left', { ship: 'red-1' }),
    ];
    expect(matches.map((match) => match.events('bomb-detonated').length)).toEqual([1, 1]);
  },
});
