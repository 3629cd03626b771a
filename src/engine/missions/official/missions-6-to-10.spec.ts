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
const gone = { status: 'destroyed' } as const;

describe('Undeniable Assets', () => {
  const forces = { rebel: ['wedgeantilles r2d2'], imperial: ['omicrongrouppilot', 'academypilot'] };
  const [WRECK, SECOND, THIRD] = ['imperial-3', 'imperial-4', 'imperial-5'];
  const assets = ({ ships, ...spec }: MissionSpec = {}) =>
    playMission('undeniable-assets', {
      forces,
      ships: { [WRECK]: [450, 450], [SECOND]: [700, 450], [THIRD]: [450, 700], ...ships },
      ...spec,
    });
  const shoot = (roll, spec: MissionSpec = {}) =>
    assets({ phase: 'combat', ships: { 'rebel-1': [450, 300] }, ...spec }).attack({
      by: 'rebel-1',
      target: WRECK,
      roll,
    });
  const ferry = (at, passenger = 2, spec: MissionSpec = {}) =>
    assets({
      ships: { 'imperial-1': { at, shields: 2, hull: 4, tokens: { ion: 1 }, marks: { passenger } } },
      ...spec,
    }).fly({ 'imperial-1': '1-straight' });

  it('M6.1 the disabled ships’ spacing and the four corners are enforced', () => {
    const match = playMission('undeniable-assets', { forces }).use(`place:${WRECK}`, { input: pose(450, 450) });
    expect(match.decision.seat).toBe(0);
    expect(refusalOf(match, `place:${SECOND}`, pose(600, 450))).toContain('beyond Range 2');
    expect(refusalOf(match, `place:${SECOND}`, pose(790, 450))).toContain('at Range 3');
    expect(refusalOf(match.choose(`place:${SECOND}`, pose(700, 450)), `place:${THIRD}`, pose(700, 550))).toContain(
      'beyond Range 1',
    );
    expect(refusalOf(match, 'place:rebel-1', pose(100, 100))).toContain('zone');
    expect(refusalOf(match.choose('place:rebel-1', pose(800, 100)), 'place:imperial-2', pose(780, 860))).toContain(
      'zone',
    );
    expect(match.choose('place:imperial-2', pose(860, 860)).ship(WRECK).marks).toEqual({ passenger: 4 });
  });

  it('M6.2 they defend with agility 3, block, and take no cards, dials or turns', () => {
    const match = shoot('hit hit hit', { forces: { ...forces, rebel: ['rookiepilot'] } });
    expect([match.results('defense'), match.ship(WRECK).damage, match.to('planning').pending.length]).toEqual([
      'blank blank blank',
      [],
      3,
    ]);
    expect(match.fly({ 'rebel-1': '3-straight' }).to('combat').ship('rebel-1').touching).toEqual([WRECK]);
  });

  it('M6.3 Rescue works at Range 1, for passengers times speed in damage', () => {
    const match = assets({ ships: { 'imperial-1': [350, 250] } }).fly({ 'imperial-1': '3-straight' });
    expect(match.option(`rescue:${WRECK}`).input).toMatchObject({ min: 1, max: 4 });
    expect(match.options.filter((id) => id.startsWith('rescue'))).toHaveLength(1);
    expect(match.choose(`rescue:${WRECK}`, 2).ship('imperial-1')).toMatchObject({
      marks: { passenger: 2 },
      shields: 0,
      hull: 4,
    });
  });

  it('M6.4 Rescue is never a free action', () => {
    const match = assets({
      forces: { ...forces, imperial: ['academypilot', 'starkillerbasepilot'] },
      ships: { 'imperial-1': [380, 300], 'imperial-2': [250, 250] },
    });
    expect(match.fly().offers(`rescue:${WRECK}`, 'imperial-1')).toBe(true);
    expect(match.use('coordinate:imperial-1').options.join()).toMatch(/^focus(?!.*rescue)/);
  });

  it('M6.5 an attack with any criticals captures one passenger, and hits alone none', () => {
    expect([shoot('crit crit crit'), shoot('hit hit hit')].map((match) => match.ship(WRECK).marks.passenger)).toEqual([
      3, 4,
    ]);
  });

  it('M6.6 a carrier’s passengers are captured when it is destroyed or leaves by the top or right', () => {
    const shot = assets({
      phase: 'combat',
      ships: { 'rebel-1': [200, 300], 'imperial-2': { at: [200, 400], ...dying, marks: { passenger: 2 } } },
    });
    const matches = [
      shot.attack({ by: 'rebel-1', target: 'imperial-2', roll: 'hit' }),
      ferry([300, 850]).to('combat'),
      ferry([850, 300, 90]).to('combat'),
    ];
    expect(matches.map(({ view }) => view.tallies['passengers-captured'])).toEqual([2, 2, 2]);
  });

  it('M6.7 by the left or bottom it secures them, and may return as it was; an empty ship is destroyed', () => {
    const match = ferry([60, 450, 270]).use('place:imperial-1', { input: pose(700, 50) });
    expect([match.view.tallies, match.ship('imperial-1')]).toMatchObject([
      { 'passengers-secured': 2 },
      { status: 'in-play', shields: 2, hull: 4, marks: {} },
    ]);
    expect(match.ship('imperial-1').tokens).toEqual({});
    expect(ferry([450, 60, 180], 0).to('combat').ship('imperial-1').status).toBe('destroyed');
  });

  it('M6.8 each Rebel loss offers the cheapest pilot of its type, in a corner that the Imperials pick', () => {
    const match = assets({ ships: { 'rebel-1': [300, 860] } })
      .fly({ 'rebel-1': '2-straight' })
      .use('call');
    expect(match.decision.seat).toBe(1);
    expect(refusalOf(match.choose('top-right'), 'place:rebel-2', pose(100, 800))).toContain('zone');
    expect(match.choose('place:rebel-2').ship('rebel-2')).toMatchObject({ pilot: 'rookiepilot', upgrades: [] });
  });

  it('M6.9 the Rebels win at six captured', () => {
    expect(outcomeOf(shoot('crit', { tallies: { 'passengers-captured': 5 } }))).toBe('rebel: passengers-captured');
  });

  it('M6.10 the Rebels win when every Imperial ship is destroyed, but not while one is away', () => {
    const last = (other) =>
      outcomeOf(
        assets({ ships: { 'imperial-1': other, 'imperial-2': [300, 860] } })
          .fly({ 'imperial-2': '2-straight' })
          .to('combat'),
      );
    expect([last(gone), last({ status: 'away' })]).toEqual(['rebel: destroy-imperial-ships', 'playing']);
  });

  it('M6.11 the Imperials win at five secured', () => {
    expect(outcomeOf(ferry([450, 60, 180], 5).to('combat'))).toBe('imperial: passengers-secured');
  });
});

describe('Cutting the Cord', () => {
  const forces = {
    rebel: ['goldsquadronpilot twinlaserturret *operative'],
    imperial: ['alphasquadronpilot *prototype', 'academypilot'],
  };
  const facility = (x, y, value, faceUp = false, rest = {}) =>
    piece('facility', x, y, { token: { kind: 'function', value, faceUp }, ...rest });
  const cord = (spec: MissionSpec = {}) => playMission('cutting-the-cord', { forces, ...spec });
  const seenBy = (match, seat) => JSON.stringify([match.game.view([seat]), match.eventsSeenBy(seat)]);
  const synced = (value, spec: MissionSpec = {}) =>
    cord({
      phase: 'combat',
      pieces: [facility(800, 800, value, true)],
      ships: { 'rebel-1': [450, 300], 'imperial-1': [450, 500, 180] },
      ...spec,
    });
  const landed = (rebel = {}) =>
    cord({
      pieces: [facility(450, 420, 'no-secondaries')],
      dice: 'hit',
      ships: { 'rebel-1': { at: [450, 300], ...rebel }, 'imperial-1': [450, 700, 180] },
    })
      .fly({ 'rebel-1': '2-straight' })
      .use('deploy-operative');
  const prototypeFires = { by: 'imperial-1', target: 'rebel-1' };

  it('M7.1 a unique prototype is refused, and both marks are public', () => {
    expect(objections('cutting-the-cord', 'imperial', ['howlrunner *prototype'])).toContain('unique');
    const match = cord();
    expect(match.game.view([]).ships.map(({ marks }) => marks)).toEqual([{ operative: 2 }, { prototype: 1 }, {}]);
  });

  it('M7.2 the chain, the three moves and the choice of edge, which both zones follow', () => {
    const match = cord().choose('place:coreasteroid0', pose(200, 200));
    expect(refusalOf(match, 'place:coreasteroid1', pose(700, 700))).toContain('Range 1-2 of another');
    expect(refusalOf(match, 'place:facility-1', pose(330, 330))).toContain('Range 1 of where it was');
    match
      .choose('place:facility-1', pose(150, 150, 30))
      .choose('place:facility-2')
      .choose('place:facility-3');
    expect([match.view.pieces[0]!.pose, match.options]).toEqual([
      pose(150, 150, 30),
      ['bottom', 'top', 'left', 'right'],
    ]);
    expect(refusalOf(match.choose('right'), 'place:imperial-1', pose(600, 50))).toContain('zone');
    expect(refusalOf(match, 'place:rebel-1', pose(700, 50))).toContain('zone');
    expect(match.choose('place:rebel-1').ship('rebel-1').pose!.heading).toBe(270);
  });

  it('M7.3, M0.10 only the Imperials see the functions', () => {
    const match = cord();
    match.playUntil(() => match.view.phase === 'planning');
    expect(seenBy(match, 1)).toContain('no-secondaries');
    expect(seenBy(match, 0)).not.toMatch(/no.secondaries|all.green/);
  });

  it('M7.4 a facility can be locked and attacked: hull 3, agility 4 or 2, and no cards', () => {
    const match = cord({
      pieces: [facility(450, 500, 'hull'), facility(600, 500, 'all-green', true)],
      ships: { 'rebel-1': [450, 250] },
    });
    expect(match.view.pieces).toMatchObject([{ hull: 3, agility: 4 }, { agility: 2 }]);
    match.fly().use('target-lock:facility-1');
    expect(match.option('primary:facility-1')).toMatchObject({ defenseDice: 4, obstructed: false });
    match.attack({ by: 'rebel-1', target: 'facility-1', roll: 'crit hit' }).finishAttack();
    expect([match.view.pieces[0]!.hull, match.view.decks[1]!.cardsLeft]).toEqual([1, 33]);
  });

  it('M7.4 a bomb damages a facility', () => {
    const match = cord({ pieces: [facility(450, 500, 'hull'), piece('seismic-charge', 450, 560)] });
    expect(match.fly().to('combat').view.pieces[0]!.hull).toBe(2);
  });

  it('M7.5 deploying an operative skips the roll and sets agility to 0', () => {
    const match = landed();
    expect([match.events('dice-rolled'), match.ship('rebel-1')]).toMatchObject([
      [],
      { agility: 0, marks: { operative: 1 } },
    ]);
  });

  it('M7.6 the Rebels see the function in private, then spend the operative or take it back', () => {
    const match = landed();
    match.option('destroy');
    expect(seenBy(match, 0)).toContain('no-secondaries');
    expect(JSON.stringify([match.game.view([]), match.eventsSeenBy()])).not.toMatch(/no.secondaries/);
    expect(match.choose('destroy').view.pieces).toMatchObject([{ kind: 'asteroid' }]);
    expect(match.ship('rebel-1')).toMatchObject({ agility: 1, marks: { operative: 1 } });
    expect(landed().use('recall').view).toMatchObject({
      pieces: [{ kind: 'facility' }],
      ships: [{ marks: { operative: 2 } }, {}, {}],
    });
  });

  it('M7.7 if the ship dies first, the facility is untouched', () => {
    expect(landed(dying).attack({ ...prototypeFires, roll: 'hit' }).view.pieces).toMatchObject([
      { kind: 'facility', hull: 3 },
    ]);
  });

  it('M7.8 only the prototype can Sync, at Range 1', () => {
    const match = cord({
      pieces: [facility(450, 500, 'hull'), facility(100, 100, 'all-green')],
      ships: { 'imperial-1': [380, 600, 180], 'imperial-2': [520, 600, 180] },
    });
    match.fly().use('imperial-2').option('focus', 'imperial-2');
    expect(match.options.join()).not.toContain('sync');
    match.option('sync:facility-1');
    expect(match.options).not.toContain('sync:facility-2');
    expect(match.choose('sync:facility-1').game.view([]).pieces[0]!.token).toEqual({
      kind: 'function',
      faceUp: true,
      value: 'hull',
    });
  });

  it('M7.9 each function works', () => {
    expect(
      synced('hits-to-crits')
        .attack({ ...prototypeFires, roll: 'hit hit' })
        .choose('hits-to-crits')
        .results('attack'),
    ).toBe('crit crit blank');
    const twice = synced('extra-attack').attack(prototypeFires).choose('extra-attack').attack(prototypeFires);
    expect([twice.events('attack-declared').length, twice.offers('extra-attack')]).toEqual([2, false]);
    expect(synced('attack-agility').view.ships.slice(1)).toMatchObject([
      { attack: 5, agility: 4 },
      { attack: 2, agility: 3 },
    ]);
    expect(synced('hull').ship('imperial-1').hull).toBe(6);
    expect(['no-secondaries', 'hull'].map((value) => synced(value).offers('twinlaserturret:imperial-1'))).toEqual([
      false,
      true,
    ]);
    const turning = () => synced('all-green', { phase: 'planning' }).fly({ 'imperial-1': '3-koiogran' });
    expect(
      [turning().use('all-green'), turning()].map((match) => match.to('combat').gained('imperial-1', 'stress')),
    ).toEqual([0, 1]);
  });

  it('M7.10 a destroyed facility stops at once and stays as an asteroid; losing hull can kill the prototype', () => {
    const pieces = [facility(450, 400, 'hull', true, { hull: 1 })];
    const match = cord({ phase: 'combat', pieces, ships: { 'rebel-1': [450, 300], 'imperial-1': { hull: 3 } } }).attack(
      { by: 'rebel-1', target: 'facility-1', roll: 'hit' },
    );
    expect([match.view.pieces[0]!.kind, match.view.pieces[0]!.hull, outcomeOf(match)]).toEqual([
      'asteroid',
      undefined,
      'rebel: destroy-prototype',
    ]);
  });

  it('M7.11 the Rebels win when the prototype flees', () => {
    expect(
      outcomeOf(
        cord({ ships: { 'imperial-1': [100, 860] } })
          .fly({ 'imperial-1': '2-straight' })
          .to('combat'),
      ),
    ).toBe('rebel: destroy-prototype');
  });

  it('M7.12 the Imperials win when every Rebel ship is destroyed; both at once is a draw', () => {
    const duel = () =>
      cord({
        phase: 'combat',
        forces: { ...forces, imperial: ['tempestsquadronpilot *prototype'] },
        ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-1': { at: [450, 500, 180], ...dying } },
      });
    expect(outcomeOf(duel().attack({ ...prototypeFires, roll: 'hit' }))).toBe('imperial: destroy-rebel-ships');
    expect(
      outcomeOf(
        duel()
          .attack({ by: 'rebel-1', target: 'imperial-1', roll: 'hit' })
          .attack({ ...prototypeFires, roll: 'hit' }),
      ),
    ).toBe('draw');
  });
});

describe('Jump to Subspace', () => {
  const forces = {
    rebel: ['tennumb', 'prototypepilot', 'prototypepilot'],
    imperial: ['soontirfel', 'academypilot', 'obsidiansquadronpilot'],
  };
  const jump = (spec: MissionSpec = {}) => playMission('jump-to-subspace', { forces, ...spec });
  const pod = (x, y, tracking = 0, heading = 180) =>
    piece('escape-pod', x, y, { pose: pose(x, y, heading), marks: { tracking } });
  const abreast = (left, right, podY = 420) =>
    jump({ pieces: [pod(450, podY)], ships: { 'rebel-2': [left, 300], 'rebel-3': [right, 300] } }).fly({
      'rebel-2': '2-straight',
      'rebel-3': '2-straight',
    });

  it('M9.1 both squads’ constraints and the 25-point split are enforced', () => {
    expect(objections('jump-to-subspace', 'rebel', ['tennumb', 'lukeskywalker'])).toContain('an A-wing and a B-wing');
    expect(
      objections('jump-to-subspace', 'rebel', ['daggersquadronpilot', 'prototypepilot', 'lukeskywalker']),
    ).toContain('unique');
    expect(objections('jump-to-subspace', 'rebel', ['tennumb', 'prototypepilot'])).toContain('25 points');
    expect(objections('jump-to-subspace', 'imperial', ['bountyhunter', 'soontirfel'])).toContain('only small');
    const match = jump().use('place:rebel-1', { input: pose(100, 100) });
    expect(refusalOf(match, 'place:rebel-2', pose(150, 50))).toContain('25 points');
  });

  it('M9.2 asteroids alternate from the Imperials, then the pod, then ships alternate from the Rebels', () => {
    const match = jump();
    const seats: number[] = [];
    match.playUntil(() => match.view.phase !== 'setup' || void seats.push(match.decision.seat));
    expect(seats.join('')).toBe('101010' + '0' + '010101');
    expect(match.view.pieces.at(-1)).toMatchObject({ kind: 'escape-pod', pose: { x: 457.2, heading: 180 } });
  });

  it('M9.3 the pod cannot be attacked, does not block or obstruct, and ignores obstacles', () => {
    const match = jump({
      pieces: [pod(450, 541, 1), piece('asteroid', 480, 480)],
      ships: { 'rebel-1': [450, 330], 'imperial-2': [400, 700, 180] },
    });
    match.fly({ 'rebel-1': '1-straight' }).choose('2-straight').option('primary:imperial-2', 'rebel-1');
    expect([match.view.pieces[0]!.pose.y, match.ship('rebel-1').pose!.y, match.events('dice-rolled')]).toEqual([
      420,
      410,
      [],
    ]);
    expect([match.option('primary:imperial-2').obstructed, match.options.join()]).toEqual([
      false,
      expect.not.stringContaining('pod'),
    ]);
  });

  it('M9.4 a pair with the pod between them adds two tokens; one too far apart, or off the line, cannot', () => {
    expect(abreast(380, 520).use('jump-start:rebel-2:rebel-3').view.pieces[0]!.marks).toEqual({ tracking: 2 });
    expect(
      [abreast(320, 580), abreast(380, 520, 470)].map((match) => match.offers('jump-start:rebel-2:rebel-3')),
    ).toEqual([false, false]);
  });

  it('M9.5 with a token the pod must spend it and move; without, it stays', () => {
    const match = jump({ pieces: [pod(450, 600, 1)] }).fly();
    expect(match.options).toEqual(['2-straight', '1-bank-left', '1-bank-right']);
    expect(match.choose('2-straight').to('planning').fly().to('planning').view.pieces).toMatchObject([
      { pose: { y: 479 }, marks: {} },
    ]);
  });

  it('M9.6 a lost Imperial of skill 4 or more offers the cheapest of its type, in a corner that the Rebels pick', () => {
    const lose = (ship) =>
      jump({ pieces: [pod(450, 600)], ships: { [ship]: [450, 860] } }).fly({ [ship]: '2-straight' });
    const match = lose('imperial-1').use('call');
    expect([
      match.decision.seat,
      match.choose('bottom-left').choose('place:imperial-4').ship('imperial-4').pilot,
    ]).toEqual([0, 'alphasquadronpilot']);
    expect(lose('imperial-3').offers('call')).toBe(false);
  });

  it('M9.7 the Rebels win when the pod crosses the bottom', () => {
    expect(
      outcomeOf(
        jump({ pieces: [pod(450, 130, 1)] })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('rebel: pod-recovered');
  });

  it('M9.8 the Imperials win when every Rebel is destroyed, or the pod leaves elsewhere', () => {
    expect(
      outcomeOf(
        jump({ pieces: [pod(100, 450, 1, 270)] })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('imperial: pod-lost');
    const last = jump({
      pieces: [pod(450, 600)],
      ships: { 'rebel-1': [450, 50, 180], 'rebel-2': gone, 'rebel-3': gone },
    });
    expect(outcomeOf(last.fly({ 'rebel-1': '2-straight' }).to('combat'))).toBe('imperial: destroy-rebel-ships');
  });

  it('M9.9, M0.9 a stranded pod with one Rebel and no Imperials is a draw', () => {
    const ships = { 'rebel-2': gone, 'rebel-3': gone, 'imperial-1': gone, 'imperial-2': gone, 'imperial-3': gone };
    const match = jump({ pieces: [pod(450, 600, 1)], ships }).fly();
    expect([outcomeOf(match), match.choose('2-straight').to('planning').view.result]).toMatchObject([
      'playing',
      { winners: [], reason: 'stalemate' },
    ]);
  });
});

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

  it('M10.1 both squads’ limits are enforced; nine obstacles and five caches go down in turn', () => {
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

  it('M10.2, M0.10 nobody sees a cache before it is revealed', () => {
    const match = run();
    match.playUntil(() => match.view.phase === 'planning');
    expect(JSON.stringify([match.view.pieces, match.eventsSeenBy(0, 1)])).not.toMatch(/intact|raided/);
  });

  it('M10.3 Dash gets one more action, a different one', () => {
    const match = over([]).use('focus', { ship: 'rebel-1' });
    expect(match.options).not.toContain('focus');
    expect(match.choose('barrel-roll:left').decision.kind).not.toBe('action');
  });

  it('M10.4 Pickup needs an obstacle with a cache under him; he keeps an intact one', () => {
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
  ])('M10.5 on a %s, seat %i picks the reinforcement’s edge', (dice, seat) => {
    const match = run({ ships: { 'imperial-1': [100, 860] } })
      .fly({ 'imperial-1': '2-straight' })
      .use('call', { dice });
    expect(match.decision).toMatchObject({ seat, options: [{ id: 'left' }, { id: 'right' }] });
    expect(match.choose('right').decision).toMatchObject({
      seat: 1,
      options: [{ id: 'place:imperial-2', input: { default: { heading: 270 } } }],
    });
  });

  it('M10.6 the Rebel wins by leaving with three intact caches', () =>
    expect(leaving(3)).toBe('rebel: caches-recovered'));

  it('M10.7 the Imperials win when Dash is destroyed or leaves with fewer', () => {
    const shot = run({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-1': [450, 420, 180] },
    });
    expect([
      leaving(2),
      outcomeOf(shot.attack({ by: 'imperial-1', target: 'rebel-1', roll: 'hit' }).to('planning')),
    ]).toEqual(['imperial: destroy-dash', 'imperial: destroy-dash']);
  });
});
