import { type MissionSpec, outcomeOf, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play, objections } = scenario(example('kart-race'));
const forces = { red: ['rookiepilot protontorpedoes'], blue: ['academypilot'] };
const race = (red, spec: MissionSpec = {}) =>
  play({ forces, seats: ['red', 'blue'], ...spec, ships: { 'red-1': red, ...spec.ships } });
const SPENT = [{ xws: 'protontorpedoes', discarded: true }];
const crates = (match) => match.view.pieces.filter(({ kind }) => kind === 'crate').length;

describe('Kart Race', () => {
  it('takes one small ship, and has each player place two obstacles or mines away from the start', () => {
    expect(objections('red', ['outerrimsmuggler'])).toContain('small');
    const match = play({ seats: ['red', 'blue', 'green'] });
    expect(refusalOf(match, 'place:proximity-mine', pose(800, 150))).toContain('zone');
    match.choose('place:proximity-mine').playUntil(() => match.view.phase === 'planning');
    expect(match.view.pieces.length - 8).toBe(6);
  });

  it('counts only the next gate', () => {
    const crossing = (passed) =>
      race({ at: [980, 800, 270], marks: { passed } })
        .fly('2-straight')
        .to('combat').red.marks;
    expect([crossing(0), crossing(1), crossing(2)]).toEqual([{}, { passed: 2 }, { passed: 2 }]);
  });

  it('brings a ship that left the track back behind its last gate, repaired but without its spent ordnance', () => {
    const match = race({ at: [700, 660, 180], marks: { passed: 2 }, shields: 0, hull: 1, upgrades: SPENT }).fly(
      '1-straight',
    );
    match.playUntil(() => match.options.includes('place:red-1'), 2);
    expect(refusalOf(match, 'place:red-1', pose(860, 750, 270))).toContain('behind gate 2');
    expect(match.choose('place:red-1', pose(960, 750, 270)).red).toMatchObject({
      status: 'in-play',
      hull: 3,
      shields: 2,
      upgrades: SPENT,
      dial: { set: false },
    });
    expect([match.view.round, match.events('ship-destroyed').length]).toEqual([2, 1]);
  });

  it('brings one that has passed no gate back on the grid', () => {
    const match = race([900, 40, 180]).fly('2-straight');
    match.playUntil(() => match.options.includes('place:red-1'), 2);
    expect(match.choose('place:red-1').red.pose).toMatchObject({ x: 590, heading: 90 });
  });

  it('gives ordnance back at the finish line', () => {
    const lap = (passed) =>
      race({ at: [660, 60, 90], marks: { passed }, upgrades: SPENT }, { options: { gates: 8 } })
        .fly()
        .to('combat');
    expect([0, 3].map((passed) => lap(passed).red.upgrades[0]!.discarded)).toEqual([true, false]);
  });

  it('damages both ships in a bump from round 3, and leaves the survivor its action', () => {
    const rammed = (round, blue = {}) =>
      race([900, 60, 90], { round, dice: 'hit hit', ships: { 'blue-1': { at: [1140, 60, 270], ...blue } } }).fly({
        'red-1': '2-straight',
        'blue-1': '2-straight',
      });
    expect(
      [rammed(2), rammed(3)].map((match) => ['red-1', 'blue-1'].map((ship) => match.to('combat').suffered(ship))),
    ).toEqual([
      [0, 0],
      [1, 1],
    ]);
    expect([rammed(3).offers('focus', 'red-1'), rammed(3, { hull: 1 }).offers('focus', 'red-1')]).toEqual([
      false,
      true,
    ]);
  });

  it('rewards a crate with one focus token in all, and refills it as Activation starts', () => {
    const match = race({ at: [1130, 160, 90], tokens: { focus: 1 } }).fly('2-straight');
    match.option('focus', 'red-1');
    expect([match.red.tokens, crates(match), crates(match.to('planning')), crates(match.fly())]).toEqual([
      { focus: 1 },
      3,
      3,
      4,
    ]);
  });

  it('is won by the first ship over the finish line after three checkpoints', () => {
    const crossing = (passed) =>
      outcomeOf(
        race({ at: [660, 60, 90], marks: { passed } })
          .fly()
          .to('combat'),
      );
    expect([crossing(2), crossing(3)]).toEqual(['playing', 'red: red-finish']);
  });
});
