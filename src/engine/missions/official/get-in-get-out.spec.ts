import { type MissionSpec, objections, outcomeOf, piece, playMission } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };

describe('Get In, Get Out', () => {
  const forces = { imperial: ['academypilot'] };
  const run = (spec: MissionSpec = {}) => playMission('get-in-get-out', { forces, ...spec });
  const cache = (x, y, value) => piece('asteroid', x, y, { token: { kind: 'cache', value } });
  const over = (pieces) => run({ pieces, ships: { 'rebel-1': [450, 300] } }).fly({ 'rebel-1': '1-straight' });
  const leaving = (caches) =>
    outcomeOf(
      run({ ships: { 'rebel-1': { at: [60, 450, 270], marks: { cache: caches } } } })
        .fly({ 'rebel-1': '1-straight' })
        .to('combat'),
    );

  it('both squads’ limits are enforced; nine obstacles and five caches go down in turn', () => {
    expect(objections('get-in-get-out', 'rebel', ['hansolo'])).toContain('only Dash');
    expect(
      objections('get-in-get-out', 'rebel', ['dashrendar heavylasercannon lukeskywalker outrider engineupgrade']),
    ).toMatch(/59.*58/);
    expect(objections('get-in-get-out', 'imperial', Array(4).fill('academypilot'))).toContain('1 to 3');
    expect(objections('get-in-get-out', 'imperial', ['bountyhunter'])).toContain('only small');
    const match = run({ initiative: 'rebel' });
    const seats: number[] = [];
    match.playUntil(() => match.view.phase !== 'setup' || void seats.push(match.decision.seat));
    expect(seats.join('')).toBe('101010101' + '10101' + '10');
    expect(match.state.pieces.flatMap(({ token }) => token?.value ?? []).sort()).toEqual([
      'intact',
      'intact',
      'intact',
      'raided',
      'raided',
    ]);
  });

  it('nobody sees a cache before it is revealed', () => {
    const match = run();
    match.playUntil(() => match.view.phase === 'planning');
    expect(JSON.stringify([match.view.pieces, match.eventsSeenBy(0, 1)])).not.toMatch(/intact|raided/);
  });

  it('Dash gets one more action, a different one', () => {
    const match = over([]).use('focus', { ship: 'rebel-1' });
    expect(match.options).not.toContain('focus');
    expect(match.choose('barrel-roll:left').decision.kind).not.toBe('action');
  });

  it('Pickup needs an obstacle with a cache under him; he keeps an intact one', () => {
    const pick = (value) => over([cache(450, 420, value), cache(200, 420, 'intact')]).use('pickup:asteroid-1');
    expect([pick('intact'), pick('raided')].map((match) => match.ship('rebel-1').marks)).toEqual([{ cache: 1 }, {}]);
    const match = pick('raided');
    expect([
      match.view.pieces[0]!.token,
      match.eventsSeenBy().some(({ text }) => text.includes('raided')),
      match.offers('pickup:asteroid-2'),
    ]).toEqual([undefined, true, false]);
  });

  it.each([
    ['crit', 1],
    ['focus', 0],
  ])('on a %s, seat %i picks the reinforcement’s edge', (dice, seat) => {
    const match = run({ ships: { 'imperial-1': [100, 860] } })
      .fly({ 'imperial-1': '2-straight' })
      .use('call', { dice });
    expect(match.decision).toMatchObject({ seat, options: [{ id: 'left' }, { id: 'right' }] });
    expect(match.choose('right').decision).toMatchObject({
      seat: 1,
      options: [{ id: 'place:imperial-2', input: { default: { heading: 270 } } }],
    });
  });

  it('the Rebel wins by leaving with three intact caches', () => expect(leaving(3)).toBe('rebel: caches-recovered'));

  it('the Imperials win when Dash is destroyed or leaves with fewer', () => {
    const shot = run({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-1': [450, 420, 180] },
    });
    expect([
      leaving(2),
      outcomeOf(shot.attack({ by: 'imperial-1', target: 'rebel-1', roll: 'hit' }).to('planning')),
    ]).toEqual(['imperial: destroy-dash', 'imperial: destroy-dash']);
  });

  it('his second action is a free one', () => {
    const match = over([]).use('focus', { ship: 'rebel-1' }).choose('barrel-roll:left');
    expect(match.events('action-performed', { ship: 'rebel-1' }).map(({ free }) => free)).toEqual([false, true]);
  });
});
