import { type MissionSpec, outcomeOf, piece, playMission, pose, refusalOf } from '../../testing/missions.js';

describe('Den of Thieves', () => {
  const forces = {
    rebel: ['rookiepilot', 'lukeskywalker'],
    imperial: ['academypilot', 'obsidiansquadronpilot', 'blacksquadronpilot'],
  };
  const den = (spec: MissionSpec = {}) => playMission('den-of-thieves', { forces, ...spec });
  const container = (x, y) => piece('container', x, y, { pose: pose(x, y, 180) });
  const stealing = (smuggler = {}, spec: MissionSpec = {}) =>
    den({
      pieces: [container(450, 450)],
      ships: { 'rebel-1': { at: [400, 270], ...smuggler }, 'rebel-2': [500, 270] },
      ...spec,
    }).fly({ 'rebel-1': '3-straight', 'rebel-2': '3-straight' });

  it('sets up its zones, containers, two escorts and a smuggler', () => {
    const match = den();
    expect(refusalOf(match, 'place:imperial-1', pose(110, 700))).toContain('zone');
    expect(match.use('imperial-2').options).toEqual(['imperial-1', 'imperial-3']);
    expect(refusalOf(match.choose('imperial-3'), 'place:container', pose(150, 650))).toContain('heading must be 180');
    expect(
      refusalOf(match.choose('place:container', pose(150, 650, 180)), 'place:container', pose(380, 650, 180)),
    ).toContain('beyond Range 2');
    expect(refusalOf(match, 'place:rebel-1', pose(50, 500))).toContain('beyond Range 2 of container-1');
    expect(match.use('rebel-2').view.ships.map(({ marks }) => Object.keys(marks).join())).toEqual([
      '',
      'smuggler',
      '',
      'escort',
      'escort',
    ]);
  });

  it('a container cannot be put where it leaves no room for the last', () => {
    const match = den().use('place:container', { input: pose(315, 764, 180) });
    expect(match.option('place:container').input).toMatchObject({
      facing: 180,
      spacing: [{ from: ['container-1'], beyond: 200 }],
      leaveRoomFor: { count: 1, beyond: 200 },
    });
    expect(refusalOf(match, 'place:container', pose(599, 764, 180))).toContain('leave room for 1 more');
    expect(
      refusalOf(match.choose('place:container', pose(780, 764, 180)), 'place:container', pose(457, 764, 180)),
    ).toContain('beyond Range 2');
  });

  it('only the smuggler may steal, at Range 1, even under stress', () => {
    const match = stealing({ tokens: { stress: 1 } });
    match.option('steal:container-1', 'rebel-1');
    expect([match.options, match.offers('steal:container-1', 'rebel-2')]).toEqual([
      ['steal:container-1', 'pass'],
      false,
    ]);
    expect(stealing({ at: [200, 270] }).offers('steal:container-1')).toBe(false);
  });

  it('more crits than evades collects it, and a tie adds a tracking token', () => {
    expect(stealing().use('steal:container-1', { dice: 'crit crit hit evade' }).view).toMatchObject({
      pieces: [],
      tallies: { 'containers-stolen': 1 },
    });
    expect(stealing().use('steal:container-1', { dice: 'crit hit hit evade' }).ship('rebel-1').marks).toEqual({
      smuggler: 1,
      tracking: 1,
    });
  });

  it('each tracking token counts as a crit', () => {
    expect(
      stealing({ marks: { tracking: 2 } }).use('steal:container-1', { dice: 'hit hit hit evade' }).view.pieces,
    ).toEqual([]);
  });

  it.each([
    [0, 488],
    [1, 448],
    [2, 408],
  ])('with %i escorts at Range 1 a container ends at y = %i', (escorts, y) => {
    const ships = Object.fromEntries(
      [1, 2].slice(0, escorts).map((number) => [`imperial-${number}`, [250 + number * 130, 600]]),
    ) as any;
    expect(den({ phase: 'combat', pieces: [container(450, 600)], ships }).to('planning').view.pieces[0]!.pose.y).toBe(
      y,
    );
  });

  it('containers cannot be attacked, and neither block nor obstruct', () => {
    const match = den({
      pieces: [container(450, 400), container(450, 480)],
      ships: { 'rebel-2': [450, 280], 'imperial-1': [450, 680, 180] },
    });
    expect(match.fly({ 'rebel-2': '2-straight' }).option('primary:imperial-1', 'rebel-2').obstructed).toBe(false);
    expect([match.ship('rebel-2').pose!.y, match.options.join()]).toEqual([
      400,
      expect.not.stringContaining('container'),
    ]);
  });

  it('a dead escort’s token may pass to a ship that has none, then or later', () => {
    const match = den({ ships: { 'imperial-1': [100, 860] } }).fly({ 'imperial-1': '2-straight' });
    match.playUntil(() => match.decision.prompt.includes('escort'));
    expect(match.options).toEqual(['imperial-3', 'pass']);
    expect(match.choose('pass').fly().use('imperial-3').ship('imperial-3').marks).toEqual({ escort: 1 });
  });

  it('the smuggler may change after Planning, which clears the tracking tokens', () => {
    const match = stealing({ marks: { tracking: 2 } }).choose('rebel-2');
    expect([match.ship('rebel-1').marks, match.ship('rebel-2').marks]).toEqual([{}, { smuggler: 1 }]);
  });

  it('the Rebels win on the second container', () => {
    expect(
      outcomeOf(stealing({}, { tallies: { 'containers-stolen': 1 } }).use('steal:container-1', { dice: 'crit' })),
    ).toBe('rebel: containers-stolen');
  });

  it('the Imperials win on the second off the bottom, even with no ships', () => {
    const ships = Object.fromEntries(
      [1, 2, 3].map((number) => [`imperial-${number}`, { status: 'destroyed' as const }]),
    );
    const match = den({ phase: 'combat', ships, pieces: [container(200, 120), container(700, 200)] });
    expect([outcomeOf(match), outcomeOf(match.fly().to('planning'))]).toEqual([
      'playing',
      'imperial: containers-delivered',
    ]);
  });
});
