import {
  type MissionSpec,
  objections,
  outcomeOf,
  piece,
  playMission,
  pose,
  refusalOf,
} from '../../testing/missions.js';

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

  it('M1.1 the shuttle starts centred and facing up, with shields only against built squads', () => {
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

  it('M1.2 it moves or stays before any ship activates, and never acts or attacks', () => {
    const match = escort({ ships: { [SHUTTLE]: [450, 300], 'imperial-1': [450, 650, 180] } }).fly();
    expect(match.options).toEqual(['2-straight', '1-bank-left', '1-bank-right', 'pass']);
    expect(match.events('ship-moved')).toEqual([]);
    expect(match.choose('2-straight').ship(SHUTTLE).pose).toEqual(pose(450, 434));
    expect(match.playUntil(() => match.decision.ship === SHUTTLE)).toBe(false);
  });

  it('M1.3 it bumps and is bumped, and counts as a friendly ship', () => {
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

  it('M1.4 it never gets a face-up damage card', () => {
    expect(fire(underFire(), 'crit crit').ship(SHUTTLE).damage).toEqual([{ faceUp: false }, { faceUp: false }]);
  });

  it('M1.5 Protect needs Range 1, and its tokens stack', () => {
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

  it('M1.6 it spends one evade in an attack, and loses the rest in the End phase', () => {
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

  it('M1.7, M0.5 each Imperial loss, a fled ship too, offers an Academy Pilot in that End phase', () => {
    const match = losing().use('call');
    expect(refusalOf(match, 'place:imperial-3', pose(450, 700))).toContain('zone');
    match.choose('place:imperial-3').choose('call').choose('place:imperial-4');
    expect(match.view.ships.slice(-2)).toMatchObject([
      { pilot: 'academypilot', status: 'in-play' },
      { id: 'imperial-4' },
    ]);
  });

  it('M0.6 a replacement may be declined for good, and one that is called gets a dial', () => {
    const match = losing().use('call').choose('place:imperial-3').choose('pass');
    expect(match.pending.map(({ ship }) => ship)).toEqual(['rebel-1', 'imperial-3']);
    expect(match.fly().offers('call')).toBe(false);
  });

  it('M1.8, M0.7 the Rebels win as the shuttle crosses the top, escort or none, and nothing more is accepted', () => {
    const match = escort({ ships: { [SHUTTLE]: [100, 850], 'rebel-1': { status: 'destroyed' } } }).fly();
    const { id } = match.decision;
    expect(outcomeOf(match.choose('2-straight'))).toBe('rebel: shuttle-escapes');
    expect([match.view.phase, match.ship(SHUTTLE).status]).toEqual(['activation', 'escaped']);
    expect(() => match.game.apply({ decision: id, option: 'pass' }, [0])).toThrow('the match is over');
  });

  it('M0.5 at a corner it leaves by the edge that helps', () => {
    expect(
      outcomeOf(
        escort({ ships: { [SHUTTLE]: [60, 854, 315] } })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('rebel: shuttle-escapes');
  });

  it('M1.9 the Imperials win when it is destroyed or leaves by another edge', () => {
    expect(outcomeOf(fire(underFire(dying), 'hit'))).toBe('imperial: destroy-shuttle');
    expect(
      outcomeOf(
        escort({ ships: { [SHUTTLE]: [60, 400, 270] } })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('imperial: destroy-shuttle');
  });

  it('M0.1 a placement out of turn or by the wrong side is refused', () => {
    const match = escort();
    match.option(`place:${SHUTTLE}`);
    const send = (option, seat) => () => match.game.apply({ decision: match.decision.id, option }, [seat]);
    expect(send(`place:${SHUTTLE}`, 1)).toThrow('is for seat 0');
    expect(send('place:imperial-1', 0)).toThrow('not an option');
    expect(refusalOf(match.choose(`place:${SHUTTLE}`), 'place:rebel-1', pose(457, 70))).toContain(
      "overlap Senator's shuttle",
    );
  });

  it('M0.2 a squad over the limit, of the wrong faction or for the wrong variant is refused with the reason', () => {
    expect(objections('political-escort', 'rebel', ['hansolo', 'chewbacca', 'lukeskywalker'])).toMatch(/116.*100/);
    expect(objections('political-escort', 'rebel', ['academypilot'])).toMatch(/Rebel/);
    expect(() => objections('political-escort', 'rebel', ['rookiepilot'], { variant: 'preset' })).toThrow(
      'no variant "built"',
    );
  });

  it('M0.3 the cheaper side chooses initiative, and a tie is rolled', () => {
    expect(escort().decision).toMatchObject({ seat: 0, options: [{ id: 'rebel' }, { id: 'imperial' }] });
    const tied = escort({ forces: { rebel: ['banditsquadronpilot'], imperial: ['academypilot'] }, dice: 'blank' });
    expect([tied.events('dice-rolled').length, tied.decision.seat]).toEqual([1, 1]);
  });

  it('M0.9 a concession and the round limit each end it', () => {
    const match = escort();
    match.game.concede(1);
    expect(outcomeOf(match)).toBe('rebel: concession');
    expect(escort({ options: { maxRounds: 1 }, phase: 'combat' }).view.result).toMatchObject({
      winners: [],
      reason: 'round-limit',
    });
  });
});

describe('Asteroid Run', () => {
  const run = (spec: MissionSpec = {}) => playMission('asteroid-run', spec);
  const leaving = (round, at) =>
    outcomeOf(
      run({ round, ships: { 'rebel-1': at } })
        .fly({ 'rebel-1': '2-straight' })
        .to('combat'),
    );

  it('M2.1 the Imperials may split between the bands, and asteroids come after the ships', () => {
    const match = run()
      .use('place:imperial-1', { input: pose(100, 50) })
      .use('place:imperial-2', { input: pose(100, 860, 180) });
    expect(refusalOf(match, 'place:rebel-1', pose(450, 310))).toContain('zone');
    match.choose('place:rebel-1', pose(450, 450));
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 560))).toContain('beyond Range 1 of Luke Skywalker');
    expect(match.choose('place:coreasteroid0', pose(30, 450)).view.pieces).toHaveLength(1);
  });

  it('M2.2 the round is public and starts at 1', () => {
    const match = run();
    match.playUntil(() => match.view.phase === 'planning');
    expect(match.game.view([]).round).toBe(1);
  });

  it('M2.3 only the disabled ship is held to speeds 1 and 2, and only until round 5', () => {
    const speeds = (round, ship) => {
      const { options } = run({ round, forces: { rebel: ['rookiepilot', 'rookiepilot'] } }).pending.find(
        (dial) => dial.ship === ship,
      )!;
      return [...new Set(options.map(({ id }) => id[0]))].join('');
    };
    expect([speeds(4, 'rebel-1'), speeds(4, 'rebel-2'), speeds(5, 'rebel-1')]).toEqual(['12', '1234', '1234']);
  });

  it('M2.3 a card cannot turn its dial past the limit', () => {
    const match = run({ round: 1, forces: { rebel: ['outerrimsmuggler navigator'] } }).fly({ 'rebel-1': '2-straight' });
    match.option('card:navigator:1-straight');
    expect(match.options).toEqual(['card:navigator:1-straight', 'pass']);
  });

  it('M2.4 each Imperial loss offers an Academy Pilot at either edge', () => {
    const match = run({ ships: { 'imperial-1': [100, 860] } })
      .fly({ 'imperial-1': '2-straight' })
      .use('call');
    expect(match.choose('place:imperial-3', pose(800, 50)).ship('imperial-3')).toMatchObject({
      pilot: 'academypilot',
      status: 'in-play',
    });
  });

  it('M2.5 the Rebels win by the top or the bottom from round 5', () => {
    expect([leaving(5, [100, 860]), leaving(6, [100, 50, 180])]).toEqual([
      'rebel: disabled-ship-escapes',
      'rebel: disabled-ship-escapes',
    ]);
  });

  it('M2.6 the Imperials win if it is destroyed, or leaves early or by a side', () => {
    const shot = run({ phase: 'combat', ships: { 'rebel-1': { at: [450, 450], ...dying }, 'imperial-2': [450, 350] } });
    const outcomes = [
      leaving(4, [100, 860]),
      leaving(5, [50, 450, 270]),
      outcomeOf(shot.attack({ by: 'imperial-2', target: 'rebel-1', roll: 'hit' })),
    ];
    expect(new Set(outcomes)).toEqual(new Set(['imperial: destroy-disabled-ship']));
  });
});

describe('Dark Whispers', () => {
  const whispers = (spec: MissionSpec = {}) => playMission('dark-whispers', spec);
  const satellites = [piece('satellite', 450, 200), piece('satellite', 600, 200)];
  const carrier = (at, satellite = 1) => ({ at, marks: { satellite } });
  const leaving = (at, pieces) =>
    whispers({ ships: { 'imperial-1': carrier(at) }, pieces })
      .fly({ 'imperial-1': '2-straight' })
      .to('combat');

  it.each([
    [[pose(300, 150)], 'list of 2 poses'],
    [[pose(300, 150), pose(450, 295)], 'within its zone'],
    [[pose(100, 150), pose(250, 150)], 'within its zone'],
    [[pose(300, 250), pose(450, 250)], 'within Range 2 of the Rebel edge'],
    [[pose(300, 150), pose(380, 150)], 'Range 2-3 of another'],
    [[pose(200, 150), pose(700, 150)], 'Range 2-3 of another'],
  ])('M3.1 satellites at %j are refused', (poses, reason) => {
    expect(refusalOf(whispers(), 'place:satellites', poses)).toContain(reason);
  });

  it('M3.1 built squads have four, two of them near', () => {
    const match = whispers({ options: { variant: 'built' } });
    expect(
      refusalOf(match, 'place:satellites', [pose(200, 150), pose(350, 250), pose(500, 250), pose(650, 250)]),
    ).toContain('Half');
    expect(match.choose('place:satellites').view.pieces).toHaveLength(4);
  });

  it('M3.2 a ship on a satellite may scan it in place of attacking', () => {
    const match = whispers({
      phase: 'combat',
      pieces: satellites,
      ships: { 'imperial-1': { at: [450, 210, 180], tokens: { stress: 1 } } },
    });
    match.use('scan:satellite-1').to('planning');
    expect([match.ship('imperial-1').marks, match.view.pieces.length, match.events('attack-declared').length]).toEqual([
      { satellite: 1 },
      1,
      0,
    ]);
  });

  it('M3.3 or one under a Rebel ship that it is touching', () => {
    const beside = (touching) =>
      whispers({
        phase: 'combat',
        pieces: satellites,
        ships: { 'rebel-1': [450, 200], 'imperial-1': { at: [450, 246, 180], touching } },
      });
    expect([beside(['rebel-1']).offers('scan:satellite-1'), beside([]).offers('scan:satellite-1')]).toEqual([
      true,
      false,
    ]);
  });

  it('M3.4 a ship gathers several, which are lost with it and do not return to the table', () => {
    const match = whispers({
      phase: 'combat',
      pieces: satellites,
      ships: { 'imperial-2': { ...carrier([450, 200]), ...dying } },
    });
    expect(match.use('scan:satellite-1').ship('imperial-2').marks).toEqual({ satellite: 2 });
    match
      .to('planning')
      .fly({ 'imperial-2': '2-straight', 'rebel-1': '1-straight' })
      .attack({ by: 'rebel-1', target: 'imperial-2', roll: 'hit' });
    expect([match.view.tallies, match.view.pieces.length, outcomeOf(match)]).toEqual([
      { 'satellites-lost': 2 },
      1,
      'playing',
    ]);
  });

  it('M3.5 each Rebel loss offers a Rookie Pilot', () => {
    const match = whispers({ pieces: satellites, ships: { 'rebel-1': [100, 50, 180] } }).fly({
      'rebel-1': '2-straight',
    });
    expect(match.use('call').choose('place:rebel-2').ship('rebel-2')).toMatchObject({
      pilot: 'rookiepilot',
      upgrades: [],
      shields: 2,
    });
  });

  it('M3.6 the Imperials win when a carrier leaves by the top with none left on the table', () => {
    expect(outcomeOf(leaving([100, 860], []))).toBe('imperial: data-delivered');
  });

  it('M3.7 a carrier that leaves sooner or elsewhere is destroyed', () => {
    expect(
      [leaving([100, 860], satellites), leaving([50, 450, 270], [])].map((match) => match.ship('imperial-1').status),
    ).toEqual(['destroyed', 'destroyed']);
  });

  it('M3.8 the Rebels win when every Imperial ship is destroyed', () => {
    const match = whispers({
      pieces: satellites,
      ships: { 'imperial-1': [100, 860], 'imperial-2': { status: 'destroyed' } },
    });
    expect(outcomeOf(match.fly({ 'imperial-1': '2-straight' }).to('combat'))).toBe('rebel: destroy-imperial-ships');
  });

  it('M3.9 the Rebels win when every satellite is lost', () => {
    expect(outcomeOf(leaving([50, 450, 270], []))).toBe('rebel: satellites-lost');
  });
});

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

  it('M4.1 zones, containers, two escorts and a smuggler', () => {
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

  it('M0.4 spacing shrinks by a band when placements have left no room', () => {
    const match = den()
      .use('place:container', { input: pose(280, 764, 180) })
      .choose('place:container', pose(634, 764, 180));
    expect(refusalOf(match, 'place:container', pose(350, 764, 180))).toContain('beyond Range 1');
    expect(match.choose('place:container', pose(457, 764, 180)).playUntil(() => match.view.phase === 'planning')).toBe(
      true,
    );
  });

  it('M4.2 only the smuggler may steal, at Range 1, even under stress', () => {
    const match = stealing({ tokens: { stress: 1 } });
    match.option('steal:container-1', 'rebel-1');
    expect([match.options, match.offers('steal:container-1', 'rebel-2')]).toEqual([
      ['steal:container-1', 'pass'],
      false,
    ]);
    expect(stealing({ at: [200, 270] }).offers('steal:container-1')).toBe(false);
  });

  it('M4.3 more crits than evades collects it, and a tie adds a tracking token', () => {
    expect(stealing().use('steal:container-1', { dice: 'crit crit hit evade' }).view).toMatchObject({
      pieces: [],
      tallies: { 'containers-stolen': 1 },
    });
    expect(stealing().use('steal:container-1', { dice: 'crit hit hit evade' }).ship('rebel-1').marks).toEqual({
      smuggler: 1,
      tracking: 1,
    });
  });

  it('M4.4 each tracking token counts as a crit', () => {
    expect(
      stealing({ marks: { tracking: 2 } }).use('steal:container-1', { dice: 'hit hit hit evade' }).view.pieces,
    ).toEqual([]);
  });

  it.each([
    [0, 488],
    [1, 448],
    [2, 408],
  ])('M4.5 with %i escorts at Range 1 a container ends at y = %i', (escorts, y) => {
    const ships = Object.fromEntries(
      [1, 2].slice(0, escorts).map((number) => [`imperial-${number}`, [250 + number * 130, 600]]),
    ) as any;
    expect(den({ phase: 'combat', pieces: [container(450, 600)], ships }).to('planning').view.pieces[0]!.pose.y).toBe(
      y,
    );
  });

  it('M4.6 containers cannot be attacked, and neither block nor obstruct', () => {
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

  it('M4.7 a dead escort’s token may pass to a ship that has none, then or later', () => {
    const match = den({ ships: { 'imperial-1': [100, 860] } }).fly({ 'imperial-1': '2-straight' });
    match.playUntil(() => match.decision.prompt.includes('escort'));
    expect(match.options).toEqual(['imperial-3', 'pass']);
    expect(match.choose('pass').fly().use('imperial-3').ship('imperial-3').marks).toEqual({ escort: 1 });
  });

  it('M4.8 the smuggler may change after Planning, which clears the tracking tokens', () => {
    const match = stealing({ marks: { tracking: 2 } }).choose('rebel-2');
    expect([match.ship('rebel-1').marks, match.ship('rebel-2').marks]).toEqual([{}, { smuggler: 1 }]);
  });

  it('M4.9 the Rebels win on the second container', () => {
    expect(
      outcomeOf(stealing({}, { tallies: { 'containers-stolen': 1 } }).use('steal:container-1', { dice: 'crit' })),
    ).toBe('rebel: containers-stolen');
  });

  it('M4.10 the Imperials win on the second off the bottom, even with no ships', () => {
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

describe('Preystalker', () => {
  const hunt = (spec: MissionSpec = {}) =>
    playMission('preystalker', {
      forces: { rebel: ['rookiepilot *bounty'], imperial: ['tempestsquadronpilot'] },
      ...spec,
    });
  const duel = (spec: MissionSpec = {}) =>
    hunt({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 400], ...dying }, 'imperial-1': { at: [450, 550, 180], ...dying } },
      ...spec,
    });
  const rebelKills = { by: 'rebel-1', target: 'imperial-1', roll: 'hit' };
  const imperialKills = { by: 'imperial-1', target: 'rebel-1', roll: 'hit' };

  it('M5.1 the Rebels need one bounty, priced by the formula', () => {
    expect(objections('preystalker', 'rebel', ['lukeskywalker'])).toContain('Mark one pilot as "bounty"');
    expect(
      hunt({
        forces: { rebel: ['lukeskywalker marksmanship determination r2d2 protontorpedoes *bounty', 'rookiepilot'] },
      })
        .view.ships.map(({ points }) => points)
        .slice(0, 2),
    ).toEqual([58, 21]);
    expect(objections('preystalker', 'rebel', ['hansolo *bounty', 'chewbacca', 'rookiepilot'])).toMatch(/155.*150/);
  });

  it('M5.2 the bounty has two elite slots, whatever its card says', () => {
    expect(objections('preystalker', 'rebel', ['rookiepilot marksmanship determination *bounty'])).toBe('');
    expect(
      objections('preystalker', 'rebel', [
        'greensquadronpilot awingtestpilot marksmanship determination predator *bounty',
      ]),
    ).toMatch(/elite/i);
    expect(objections('preystalker', 'rebel', ['rookiepilot *bounty', 'rookiepilot determination'])).toMatch(/elite/i);
  });

  it('M5.3 the Rebels start stressed and facing their own edge, and the bounty is public', () => {
    const match = hunt();
    expect(refusalOf(match, 'place:rebel-1', pose(450, 450))).toContain('heading must be 180');
    expect(match.referee.view(match.choose('place:rebel-1').state, []).ships[0]).toMatchObject({
      tokens: { stress: 1 },
      marks: { bounty: 1 },
    });
  });

  it('M5.4 the Rebels win when every Imperial ship is destroyed', () => {
    expect(outcomeOf(duel({ initiative: 'rebel' }).attack(rebelKills).to('planning'))).toBe(
      'rebel: destroy-imperial-ships',
    );
  });

  it('M5.5 the Imperials win when the bounty is destroyed or flees', () => {
    expect(outcomeOf(duel().attack(imperialKills).to('planning'))).toBe('imperial: destroy-bounty');
    expect(
      outcomeOf(
        hunt({ ships: { 'rebel-1': [450, 50, 180] } })
          .fly({ 'rebel-1': '2-straight' })
          .to('combat'),
      ),
    ).toBe('imperial: destroy-bounty');
  });

  it('M5.5, M0.8 ships of equal skill that destroy each other draw, whoever has initiative', () => {
    expect(outcomeOf(duel({ initiative: 'rebel' }).attack(rebelKills).attack(imperialKills))).toBe('draw');
    expect(outcomeOf(duel({ initiative: 'imperial' }).attack(imperialKills).attack(rebelKills))).toBe('draw');
  });
});
