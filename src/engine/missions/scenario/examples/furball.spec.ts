import { squadFor } from '../../../testing/line-up.js';
import { type MissionSpec, outcomeOf, piece, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play, objections } = scenario(example('furball'));
const squads = (...lines: string[][]) => ({ squads: lines.map((ships) => ({ xws: squadFor(ships) })) });
const forces = {
  red: squads(['rookiepilot'], ['academypilot', 'obsidiansquadronpilot'], ['binayrepirate']),
  blue: squads(['banditsquadronpilot'], ['bluesquadronpilot'], ['goldsquadronpilot']),
};
const furball = (spec: MissionSpec = {}) => play({ forces, seats: ['red', 'blue'], ...spec });
const duel = (blue = {}, spec: MissionSpec = {}) =>
  furball({
    phase: 'combat',
    ...spec,
    ships: { 'red-1': [450, 300], 'blue-1': { at: [450, 500], ...blue }, ...spec.ships },
  });
const inPlay = (match) => match.view.ships.filter(({ status }) => status === 'in-play').map(({ id }) => id);
const gone = { status: 'destroyed' } as const;

describe('Furball Free-for-All', () => {
  it('takes three squads of 40 points and up to three ships, of any factions, with no pilot twice', () => {
    expect(objections('red', forces.red)).toBe('');
    expect(objections('red', squads(['rookiepilot'], ['rookiepilot'], ['hansolo']))).toMatch(/repeated.*46 points/);
  });

  it('puts an odd asteroid in the centre', () => {
    const match = play({ seats: ['red', 'blue', 'green', 'gold', 'grey'] });
    expect(match.view.pieces).toMatchObject([{ pose: pose(457.2, 457.2) }]);
  });

  it('has each player fly one squad, which starts at any edge and well away from rivals', () => {
    const match = furball().use('fly:red-squad-2').use('fly:blue-squad-1');
    expect(refusalOf(match, 'place:red-2', pose(450, 70))).toContain('zone');
    match.choose('place:red-2', pose(25, 450, 90));
    expect(refusalOf(match, 'place:blue-1', pose(25, 600, 90))).toContain('beyond Range 2');
    match.playUntil(() => match.view.phase === 'planning');
    expect(inPlay(match)).toEqual(['red-2', 'red-3', 'blue-1']);
  });

  it('scores 10 for a shield or a card, 25 for a face-up card and 45 for a squad', () => {
    const scored = (blue, roll) =>
      duel(blue, { damageCards: ['console-fire'] })
        .attack({ roll })
        .to('end').view.tallies['red-score'];
    expect([
      scored({}, 'hit crit'),
      scored({ shields: 0 }, 'hit'),
      scored({ shields: 0 }, 'crit'),
      scored({ shields: 0, hull: 1 }, 'hit'),
    ]).toEqual([20, 10, 25, 55]);
  });

  it('scores nothing for obstacles and edges', () => {
    const match = duel({ at: [450, 880] }, { phase: 'planning', pieces: [piece('asteroid', 450, 360)], dice: 'hit' })
      .fly()
      .to('combat');
    expect([
      match.suffered('red-1'),
      match.blue.status,
      match.view.tallies['red-score'],
      match.view.tallies['blue-score'],
    ]).toEqual([1, 'destroyed', undefined, undefined]);
  });

  it('lets a player deploy another squad in the round after losing one', () => {
    const match = duel({ shields: 0, hull: 1 }).attack({ roll: 'hit' });
    match.playUntil(() => match.options.includes('fly:blue-squad-3'), 2);
    expect([match.view.round, inPlay(match.choose('fly:blue-squad-3').choose('place:blue-3'))]).toEqual([
      2,
      ['red-1', 'blue-3'],
    ]);
  });

  it('lets a player retire a squad for good, and put an unused one beside its place', () => {
    const match = duel().use('swap-for:red-squad-3');
    expect(refusalOf(match, 'place:red-4', pose(570, 420))).toContain('within Range 1');
    expect([inPlay(match.choose('place:red-4', pose(450, 300))), match.red.status]).toEqual([
      ['red-4', 'blue-1'],
      'escaped',
    ]);
  });

  it('gives the cheaper squad initiative', () => {
    const first = (squad) => furball().use(`fly:red-squad-${squad}`).use('fly:blue-squad-2').view.initiative;
    expect([first(1), first(2)]).toEqual(['red', 'blue']);
  });

  it('is won on points, after round 12 or once only one player is left', () => {
    expect(outcomeOf(duel({}, { round: 12 }).attack({ roll: 'hit' }).to('planning'))).toBe('red: red-highest-score');
    const last = duel(
      { shields: 0, hull: 1 },
      { tallies: { 'blue-score': 90 }, ships: { 'blue-2': gone, 'blue-3': gone } },
    );
    expect(last.attack({ roll: 'hit' }).to('end').view.result).toMatchObject({
      winners: ['blue'],
      reason: 'early-end',
      score: { red: 55, blue: 90 },
    });
  });
});
