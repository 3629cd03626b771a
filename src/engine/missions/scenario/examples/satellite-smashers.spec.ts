import { outcomeOf, piece, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play } = scenario(example('satellite-smashers'));
const forces = { red: ['rookiepilot'], blue: ['academypilot'] };
const satellite = (side, x, y, hull = 3) => piece('satellite', x, y, { side, hull });
const duel = (pieces, spec = {}) =>
  play({ forces, phase: 'combat', pieces, ships: { 'red-1': [450, 700], 'blue-1': [100, 860, 270] }, ...spec });

describe('Satellite Smashers', () => {
  it('has the sides place three satellites by turns: in their own zones, apart, and clear of the edges', () => {
    const match = play({ forces, initiative: 'red' });
    expect(refusalOf(match, 'place:satellite', pose(450, 30))).toContain('zone');
    expect(refusalOf(match, 'place:satellite', pose(450, 844))).toContain('zone');
    match.choose('place:satellite', pose(450, 70));
    expect(match.decision.seat).toBe(1);
    expect(refusalOf(match.choose('place:satellite'), 'place:satellite', pose(520, 70))).toContain('beyond Range 1');
    match.playUntil(() => match.view.phase === 'planning');
    expect(match.view.pieces.slice(6).map(({ side }) => side)).toEqual(['red', 'blue', 'red', 'blue', 'red', 'blue']);
  });

  it("lets a ship lock and attack the enemy's satellites, at agility 4, and not its own", () => {
    const pieces = [satellite('blue', 450, 840), satellite('red', 470, 820)];
    const match = duel(pieces);
    expect([match.option('primary:satellite-1').defenseDice, match.options]).toEqual([
      4,
      ['primary:satellite-1', 'pass'],
    ]);
    expect(match.attack({ target: 'satellite-1', roll: 'hit crit' }).view.pieces[0]!.hull).toBe(1);
    expect(duel(pieces, { phase: 'planning' }).fly('1-straight').offers('target-lock:satellite-1')).toBe(true);
  });

  it('lets bombs damage them', () => {
    const pieces = [satellite('blue', 700, 840), satellite('red', 300, 70), piece('seismic-charge', 700, 800)];
    expect(duel(pieces, { phase: 'planning' }).fly().to('combat').view.pieces[0]!.hull).toBe(2);
  });

  it('is won by destroying the last enemy satellite', () => {
    const match = duel([satellite('blue', 450, 840, 1), satellite('red', 300, 70)]);
    expect(outcomeOf(match.attack({ target: 'satellite-1', roll: 'hit' }).to('end'))).toBe('red: red-smash');
  });

  it('goes to the side with more satellites after round 12, and is drawn with as many', () => {
    const even = [satellite('blue', 800, 840), satellite('red', 300, 70)];
    const ends = [even, [...even, satellite('blue', 650, 840)]].map((pieces) =>
      duel(pieces, { round: 12 }).to('planning'),
    );
    expect([...ends.map(outcomeOf), ends[1]!.view.result?.score]).toEqual([
      'draw',
      'blue: blue-highest-score',
      { red: 1, blue: 2 },
    ]);
  });
});
