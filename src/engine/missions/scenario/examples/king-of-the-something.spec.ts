import { type MissionSpec, outcomeOf, pose } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play } = scenario(example('king-of-the-something'));
const forces = { red: ['rookiepilot'], blue: ['academypilot'], green: ['binayrepirate'] };
const king = (spec: MissionSpec = {}) => play({ forces, seats: ['red', 'blue', 'green'], ...spec });
const crystals = (match) => match.view.pieces.filter(({ kind }) => kind === 'crystal').map((piece) => piece.pose);
const CENTRE = pose(457.2, 457.2);

/** Red has just flown over the crystal, and blue is on its tail. */
const carrying = (red = {}, spec: MissionSpec = {}) =>
  king({ ...spec, ships: { 'red-1': { at: [457, 400], ...red }, 'blue-1': [457, 250] } }).fly({
    'red-1': '3-straight',
    'blue-1': '2-straight',
  });

describe('King of the Something', () => {
  it('gives each of four sides an edge', () => {
    const match = play();
    match.playUntil(() => match.view.phase === 'planning');
    const headings = ['red', 'blue', 'green', 'gold'].map((side) => match.ship(`${side}-1`).pose?.heading);
    expect([headings, crystals(match)]).toEqual([[0, 180, 90, 270], [CENTRE]]);
  });

  it('gives the crystal to a ship whose template crosses it', () => {
    const match = carrying().to('combat');
    expect([match.red.marks, crystals(match)]).toEqual([{ crystal: 1 }, []]);
  });

  it('scores 1 for the carrier as each Activation phase starts', () => {
    const match = carrying().to('planning');
    expect([match.view.tallies, match.fly().view.tallies]).toEqual([{}, { 'red-score': 1 }]);
  });

  it('has a damaged carrier drop it a 1-straight behind', () => {
    const match = carrying().attack({ by: 'blue-1', roll: 'hit' }).finishAttack();
    expect([match.red.marks, crystals(match)]).toEqual([{}, [pose(457, 485, 180)]]);
  });

  it('gives it to the ship that destroys the carrier', () => {
    const match = carrying({ shields: 0, hull: 1 }).attack({ by: 'blue-1', roll: 'hit' }).to('end');
    expect([match.blue.marks, crystals(match)]).toEqual([{ crystal: 1 }, []]);
  });

  it('returns it to the centre when the carrier flees', () => {
    const match = carrying().to('planning').fly('4-straight').to('planning').fly('4-straight').to('combat');
    expect([match.red.status, match.red.marks, crystals(match)]).toEqual(['destroyed', {}, [CENTRE]]);
  });

  it('is won on points after round 12, and drawn between those who tie', () => {
    const after = (tallies) => king({ round: 12, phase: 'combat', tallies }).to('planning');
    expect(outcomeOf(after({ 'green-score': 3, 'red-score': 2 }))).toBe('green: green-highest-score');
    expect(after({ 'green-score': 3, 'red-score': 3 }).view.result?.outcomes).toEqual({
      red: 'draw',
      blue: 'loss',
      green: 'draw',
    });
  });
});
