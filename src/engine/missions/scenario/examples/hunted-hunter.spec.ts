import { type MissionSpec, outcomeOf, piece, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play, objections } = scenario(example('hunted-hunter'));
const forces = { imperial: ['bountyhunter', 'academypilot'], rebel: ['rookiepilot'] };
const hunt = (spec: MissionSpec = {}) => play({ forces, pieces: [piece('goal', 914.4, 914.4)], ...spec });
const leaving = (ship, at) =>
  hunt({ ships: { [ship]: at } })
    .fly({ [ship]: '2-straight' })
    .to('combat');
const dying = { hull: 1, shields: 0 };

describe('Hunted Hunter', () => {
  it('needs a Firespray among 80 points', () => {
    expect(objections('imperial', ['academypilot'])).toContain('Firespray');
    expect(objections('imperial', ['bobafett', 'bountyhunter', 'academypilot'])).toMatch(/84.*80/);
  });

  it('starts the Imperials in the corner that they choose, and the Rebels far from it', () => {
    const match = play({ forces }).use('top-right');
    expect([match.view.pieces[1], match.decision.seat]).toMatchObject([{ kind: 'goal', pose: pose(0, 0) }, 1]);
    expect(refusalOf(match, 'place:imperial-1', pose(100, 100))).toContain('zone');
    expect(refusalOf(match, 'place:rebel-1', pose(600, 870, 180))).toContain('beyond Range 4');
  });

  it('is won by the Imperials when the Firespray leaves by the far corner, over either edge', () => {
    expect([leaving('imperial-1', [850, 800]), leaving('imperial-1', [800, 850, 90])].map(outcomeOf)).toEqual(
      Array(2).fill('imperial: hunter-escapes'),
    );
  });

  it('lets no other ship leave there', () => {
    expect(leaving('imperial-2', [850, 850]).ship('imperial-2').status).toBe('destroyed');
  });

  it('is won by the Imperials when every Rebel is destroyed', () => {
    const match = hunt({
      phase: 'combat',
      ships: { 'imperial-1': [450, 300], 'rebel-1': { at: [450, 500], ...dying } },
    });
    expect(outcomeOf(match.attack({ by: 'imperial-1', target: 'rebel-1', roll: 'hit' }).to('end'))).toBe(
      'imperial: destroy-rebels',
    );
  });

  it('is won by the Rebels when the Firespray is destroyed, or leaves elsewhere', () => {
    const match = hunt({
      phase: 'combat',
      ships: { 'imperial-1': { at: [450, 500], ...dying }, 'rebel-1': [450, 300] },
    });
    match.attack({ by: 'rebel-1', target: 'imperial-1', roll: 'hit' }).to('end');
    expect([match, leaving('imperial-1', [650, 800])].map(outcomeOf)).toEqual(Array(2).fill('rebel: destroy-hunter'));
  });

  it('is won by the Rebels when round 10 ends', () => {
    expect([9, 10].map((round) => outcomeOf(hunt({ round, phase: 'combat' }).to('planning')))).toEqual([
      'playing',
      'rebel: rebel-holds-out',
    ]);
  });
});
