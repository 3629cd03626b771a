import { GR75 } from '../../testing/index.js';
import { objections, outcomeOf, piece, playMission, pose, refusalOf } from '../../testing/missions.js';

describe('Rendezvous', () => {
  const FITTED = `${GR75} combatretrofit`;
  const forces = { rebel: [FITTED, FITTED, FITTED], imperial: ['academypilot'] };
  const pieces = [200, 600, 1000].map((x) => piece('hyperspace', x, 895));
  const transport = (token, x, y, heading = 0) => ({ at: [x, y, heading], marks: { [`hyperspace-${token}`]: 1 } });
  const position = (first, second = transport(2, 600, 300)) =>
    playMission('rendezvous', {
      forces,
      pieces,
      ships: {
        'rebel-1': first,
        'rebel-2': second,
        'rebel-3': transport(3, 1000, 300),
        'imperial-1': [1150, 100],
      } as any,
    });
  const FULL_AHEAD = { 'rebel-1': '4-straight', 'rebel-2': '4-straight' } as const;

  it('has three retrofitted transports, outside the 200 points with 10 of upgrades each', () => {
    expect(position(transport(1, 200, 300)).ship('rebel-1')).toMatchObject({ hull: 10, shields: 5 });
    const escorts = Array(8).fill('bluesquadronpilot').concat('bluesquadronpilot');
    const withCargo = (cargo) => objections('rendezvous', 'rebel', [`${FITTED} ${cargo}`, FITTED, FITTED, ...escorts]);
    expect(withCargo('commsbooster shieldprojector tibannagassupplies')).toBe('');
    expect(withCargo('commsbooster slicertools wed15repairdroid')).toMatch(/201/);
    expect(objections('rendezvous', 'rebel', [FITTED, FITTED])).toMatch(/exactly three/);
    expect(objections('rendezvous', 'rebel', [FITTED, FITTED, GR75])).toMatch(/Combat Retrofit/);
  });

  it('enforces the area, the zones, the spacing and even groups', () => {
    const match = playMission('rendezvous', { forces: { ...forces, imperial: Array(4).fill('academypilot') } });
    expect(match.view.area).toEqual({ width: 1219.2, height: 914.4 });
    expect(refusalOf(match, 'place:rebel-1', pose(600, 110))).toMatch(/zone/);
    expect(refusalOf(match, 'place:rebel-1', pose(220, 100.3))).toMatch(/zone/);
    match.use('place:hyperspace', { input: pose(100, 895) });
    expect(refusalOf(match, 'place:hyperspace', pose(400, 895))).toMatch(/Range 3/);
    expect(refusalOf(match, 'place:hyperspace', pose(600, 850))).toMatch(/zone/);
    match.use('place:imperial-1', { input: pose(100, 820) });
    expect(refusalOf(match, 'place:imperial-2', pose(150, 820))).toMatch(/zone/);
  });

  it('removes a token and pairs the rest with the transports', () => {
    const match = playMission('rendezvous').use('hyperspace-2');
    match.playUntil(() => match.state.phase === 'planning');
    const paired = match.view.ships.flatMap(({ marks }) => Object.keys(marks)).sort();
    expect([paired, match.view.pieces.map(({ id }) => id)]).toEqual(
      Array(2).fill(['hyperspace-1', 'hyperspace-3', 'hyperspace-4']),
    );
    expect(match.view.ships.filter(({ status }) => status !== 'in-play')).toEqual([]);
  });

  it('makes a collision cost the Use Energy and action steps', () => {
    const match = playMission('rendezvous', {
      forces: { ...forces, rebel: [`${FITTED} tibannagassupplies`, FITTED, FITTED] },
      damageCards: ['direct-hit', 'reactor-leak'],
      ships: { 'rebel-1': [200, 300], 'rebel-2': [200, 520], 'rebel-3': [1000, 300] },
    });
    match.fly({ 'rebel-1': '4-straight' }).use('rebel-1');
    expect([match.ship('rebel-1').hull, match.ship('rebel-2').hull, match.decision.kind]).toEqual([8, 9, 'order']);
  });

  it('lets Assist, and nothing else, give a transport a free action', () => {
    const start = () =>
      position(transport(1, 400, 300))
        .fly()
        .use('rebel-1');
    expect(start().offers('assist:rebel-3', 'rebel-1')).toBe(false);
    expect(
      start().use('assist:rebel-2').choose('reinforce:aft').events('action-performed', { free: true }),
    ).toMatchObject([{ ship: 'rebel-2' }]);
    expect(start().use('coordinate:rebel-2').decision.kind).toBe('order');
  });

  it('lets a transport escape only at its own token', () => {
    const fate = (x) =>
      position(transport(1, x, 780))
        .fly({ 'rebel-1': '4-straight' })
        .to('planning')
        .ship('rebel-1').status;
    expect([200, 400, 600].map(fate)).toEqual(['escaped', 'destroyed', 'destroyed']);
  });

  it('is won by the Rebels on the second escape', () => {
    expect(
      outcomeOf(
        position(transport(1, 200, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('playing');
    expect(
      outcomeOf(
        position(transport(1, 200, 780), transport(2, 600, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('rebel: transports-escape');
  });

  it('is won by the Imperials on the second transport destroyed', () => {
    expect(
      outcomeOf(
        position(transport(1, 400, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('playing');
    expect(
      outcomeOf(
        position(transport(1, 400, 780), transport(2, 800, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('imperial: destroy-transports');
  });

  it('keeps room for all four hyperspace tokens, to within a few millimetres', () => {
    const match = playMission('rendezvous', { forces }).use('place:hyperspace', { input: pose(20, 895) });
    expect(refusalOf(match, 'place:hyperspace', pose(530, 895))).toContain('leave room for 2 more');
    match.choose('place:hyperspace', pose(520, 895)).playUntil(() => match.view.pieces.length === 4);
    const xs = match.view.pieces.map((token) => token.pose.x).sort((a, b) => a - b);
    expect(Math.min(...xs.slice(1).map((x, index) => x - xs[index]!))).toBeGreaterThan(338);
  });

  it('[Reported: Huge ships, starting energy] starts the transports without energy', () => {
    const match = playMission('rendezvous', { forces });
    match.playUntil(() => match.view.phase === 'planning');
    expect(match.view.ships.slice(0, 3).map(({ energy }) => energy)).toEqual([0, 0, 0]);
  });
});
