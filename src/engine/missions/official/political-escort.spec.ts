import { type MissionSpec, objections, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };

describe('Political Escort', () => {
  const escort = (spec: MissionSpec = {}) => playMission('political-escort', spec);
  const SHUTTLE = 'rebel-2';
  const underFire = (shuttle = {}, spec: MissionSpec = {}) =>
    escort({
      phase: 'combat',
      ships: { [SHUTTLE]: { at: [450, 300], ...shuttle }, 'imperial-1': [450, 400, 180] },
      ...spec,
    });
  const fire = (match, roll, defense = '') => match.attack({ by: 'imperial-1', target: SHUTTLE, roll, defense });

  it('the shuttle starts centred and facing up, with shields only against built squads', () => {
    expect(refusalOf(escort(), `place:${SHUTTLE}`, pose(400, 50))).toContain('x = 457.2');
    expect(refusalOf(escort(), `place:${SHUTTLE}`, pose(457.2, 50, 90))).toContain('heading');
    expect(escort().use(`place:${SHUTTLE}`).ship(SHUTTLE)).toMatchObject({
      pilot: null,
      pose: pose(457.2, 50),
      agility: 2,
      hull: 6,
      shields: 0,
    });
    expect(escort({ options: { variant: 'built' }, phase: 'planning' }).ship('rebel-5').shields).toBe(6);
  });

  it('it moves or stays before any ship activates, and never acts or attacks', () => {
    const match = escort({ ships: { [SHUTTLE]: [450, 300], 'imperial-1': [450, 650, 180] } }).fly();
    expect(match.options).toEqual(['2-straight', '1-bank-left', '1-bank-right', 'pass']);
    expect(match.events('ship-moved')).toEqual([]);
    expect(match.choose('2-straight').ship(SHUTTLE).pose).toEqual(pose(450, 434));
    expect(match.playUntil(() => match.decision.ship === SHUTTLE)).toBe(false);
  });

  it('it bumps and is bumped, and counts as a friendly ship', () => {
    const bumping = escort({ ships: { [SHUTTLE]: [450, 300], 'rebel-1': [450, 440] } })
      .fly()
      .choose('2-straight');
    expect(bumping.ship(SHUTTLE).touching).toEqual(['rebel-1']);
    const bumped = escort({ ships: { [SHUTTLE]: [450, 300], 'rebel-1': [450, 200] } })
      .fly({ 'rebel-1': '1-straight' })
      .to('combat');
    expect(bumped.ship('rebel-1').touching).toEqual([SHUTTLE]);
    const led = escort({
      phase: 'combat',
      forces: { rebel: ['lukeskywalker swarmtactics'] },
      ships: { [SHUTTLE]: [450, 300], 'rebel-1': [350, 300] },
    });
    expect(led.offers(`card:swarmtactics:${SHUTTLE}`)).toBe(true);
  });

  it('it never gets a face-up damage card', () => {
    expect(fire(underFire(), 'crit crit').ship(SHUTTLE).damage).toEqual([{ faceUp: false }, { faceUp: false }]);
  });

  it('Protect needs Range 1, and its tokens stack', () => {
    const ships: MissionSpec['ships'] = {
      'rebel-4': [450, 300],
      'rebel-1': [380, 200],
      'rebel-2': [520, 200],
      'rebel-3': [800, 200],
    };
    const match = escort({ forces: { rebel: ['rookiepilot', 'redsquadronpilot', 'lukeskywalker'] }, ships }).fly();
    expect(
      match.use('protect', { ship: 'rebel-1' }).use('protect', { ship: 'rebel-2' }).ship('rebel-4').tokens,
    ).toEqual({ evade: 2 });
    expect(match.offers('protect', 'rebel-3')).toBe(false);
  });

  it('it spends one evade in an attack, and loses the rest in the End phase', () => {
    const match = fire(underFire({ tokens: { evade: 3 } }), 'hit hit').choose('evade');
    expect(match.ship(SHUTTLE).hull).toBe(5);
    expect(match.events('token-removed')).toMatchObject([
      { count: 1, spent: true },
      { count: 2, spent: false },
    ]);
    expect(match.to('planning').ship(SHUTTLE).tokens).toEqual({});
  });

  const losing = () =>
    escort({ ships: { 'imperial-1': [100, 860], 'imperial-2': [200, 860] } }).fly({
      'imperial-1': '2-straight',
      'imperial-2': '2-straight',
    });

  it('each Imperial loss, a fled ship too, offers an Academy Pilot in that End phase', () => {
    const match = losing().use('call');
    expect(refusalOf(match, 'place:imperial-3', pose(450, 700))).toContain('zone');
    match.choose('place:imperial-3').choose('call').choose('place:imperial-4');
    expect(match.view.ships.slice(-2)).toMatchObject([
      { pilot: 'academypilot', status: 'in-play' },
      { id: 'imperial-4' },
    ]);
  });

  it('a replacement may be declined for good, and one that is called gets a dial', () => {
    const match = losing().use('call').choose('place:imperial-3').choose('pass');
    expect(match.pending.map(({ ship }) => ship)).toEqual(['rebel-1', 'imperial-3']);
    expect(match.fly().offers('call')).toBe(false);
  });

  it('the Rebels win as the shuttle crosses the top, escort or none, and nothing more is accepted', () => {
    const match = escort({ ships: { [SHUTTLE]: [100, 850], 'rebel-1': { status: 'destroyed' } } }).fly();
    const { id } = match.decision;
    expect(outcomeOf(match.choose('2-straight'))).toBe('rebel: shuttle-escapes');
    expect([match.view.phase, match.ship(SHUTTLE).status]).toEqual(['activation', 'escaped']);
    expect(() => match.game.apply({ decision: id, option: 'pass' }, [0])).toThrow('the match is over');
  });

  it('at a corner it leaves by the edge that helps', () => {
    expect(
      outcomeOf(
        escort({ ships: { [SHUTTLE]: [60, 854, 315] } })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('rebel: shuttle-escapes');
  });

  it('the Imperials win when it is destroyed or leaves by another edge', () => {
    expect(outcomeOf(fire(underFire(dying), 'hit'))).toBe('imperial: destroy-shuttle');
    expect(
      outcomeOf(
        escort({ ships: { [SHUTTLE]: [60, 400, 270] } })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('imperial: destroy-shuttle');
  });

  it('a placement out of turn or by the wrong side is refused', () => {
    const match = escort();
    match.option(`place:${SHUTTLE}`);
    const send = (option, seat) => () => match.game.apply({ decision: match.decision.id, option }, [seat]);
    expect(send(`place:${SHUTTLE}`, 1)).toThrow('is for seat 0');
    expect(send('place:imperial-1', 0)).toThrow('not an option');
    expect(refusalOf(match.choose(`place:${SHUTTLE}`), 'place:rebel-1', pose(457, 70))).toContain(
      "overlap Senator's shuttle",
    );
  });

  it('a squad over the limit, of the wrong faction or for the wrong variant is refused with the reason', () => {
    expect(objections('political-escort', 'rebel', ['hansolo', 'chewbacca', 'lukeskywalker'])).toMatch(/116.*100/);
    expect(objections('political-escort', 'rebel', ['academypilot'])).toMatch(/Rebel/);
    expect(() => objections('political-escort', 'rebel', ['rookiepilot'], { variant: 'preset' })).toThrow(
      'no variant "built"',
    );
  });

  it('the cheaper side chooses initiative, and a tie is rolled', () => {
    expect(escort().decision).toMatchObject({ seat: 0, options: [{ id: 'rebel' }, { id: 'imperial' }] });
    const tied = escort({ forces: { rebel: ['banditsquadronpilot'], imperial: ['academypilot'] }, dice: 'blank' });
    expect([tied.events('dice-rolled').length, tied.decision.seat]).toEqual([1, 1]);
  });

  it('a concession and the round limit each end it', () => {
    const match = escort();
    match.game.concede(1);
    expect(outcomeOf(match)).toBe('rebel: concession');
    expect(escort({ options: { maxRounds: 1 }, phase: 'combat' }).view.result).toMatchObject({
      winners: [],
      reason: 'round-limit',
    });
  });
});
