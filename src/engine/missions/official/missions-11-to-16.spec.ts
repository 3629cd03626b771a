import { squadFor } from '../../testing/index.js';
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
const allGone = (side: string, ...numbers: number[]) =>
  Object.fromEntries(numbers.map((number) => [`${side}-${number}`, gone]));

describe('Interdiction', () => {
  const rebel = Array(4).fill('rookiepilot');
  const trap = (spec: MissionSpec = {}) => playMission('interdiction', { forces: { rebel }, ...spec });
  const ambushed = (ships: MissionSpec['ships'] = {}) =>
    trap({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-1': [450, 500, 180], ...ships },
    });
  const decimatorKills = { by: 'imperial-1', target: 'rebel-1', roll: 'hit' };

  it('M11.1 four small Rebels and the Decimator’s limit are enforced, and the TIEs are in both variants', () => {
    expect(objections('interdiction', 'rebel', rebel.slice(1))).toContain('exactly 4');
    expect(objections('interdiction', 'rebel', [...rebel.slice(1), 'outerrimsmuggler'])).toContain('only small');
    expect(objections('interdiction', 'imperial', ['bountyhunter'])).toContain('VT-49');
    expect(
      objections('interdiction', 'imperial', ['rearadmiralchiraneau emperorpalpatine gunner engineupgrade']),
    ).toMatch(/63.*60/);
    const ties = (forces) => trap({ forces }).view.ships.filter(({ pilot }) => pilot === 'academypilot').length;
    expect([ties({}), ties({ imperial: ['patrolleader'] })]).toEqual([2, 2]);
  });

  it('M11.2 the Imperials pick which two Rebels start', () => {
    const match = trap();
    match.option('rebel-4');
    expect([match.decision.seat, match.choose('rebel-4').choose('rebel-2').options]).toEqual([
      1,
      ['place:rebel-2', 'place:rebel-4'],
    ]);
  });

  it('M11.3 Ruthlessness must hurt a TIE that is the only other ship near', () => {
    const match = ambushed({ 'rebel-1': [450, 300], 'imperial-2': [520, 300] })
      .attack(decimatorKills)
      .finishAttack();
    expect(match.ship('imperial-2').hull).toBe(2);
  });

  it('M11.4 a Decimator kill leaves a debris cloud over the victim, and a TIE’s does not', () => {
    const match = ambushed({ 'rebel-2': [380, 300] }).attack(decimatorKills);
    expect(refusalOf(match, 'place:vt49decimatordebris0', pose(530, 380))).toContain('cover part');
    expect(match.choose('place:vt49decimatordebris0', pose(415, 300)).view.pieces).toMatchObject([{ kind: 'debris' }]);
    expect(match.ship('rebel-2').tokens.stress).toBe(1);
    expect(
      ambushed({ 'imperial-2': [450, 200] })
        .attack({ ...decimatorKills, by: 'imperial-2' })
        .offers('place:vt49decimatordebris0'),
    ).toBe(false);
  });

  it('M11.5 the other two arrive at any edge at the end of round 3, even if the first two are dead', () => {
    const endOf = (round) => trap({ round, phase: 'combat', ships: allGone('rebel', 1, 2) });
    expect(endOf(2).offers('place:rebel-3')).toBe(false);
    const match = endOf(3)
      .use('place:rebel-3', { input: pose(450, 860) })
      .use('place:rebel-4', { input: pose(860, 100) });
    expect([match.view.round, match.pending.filter(({ seat }) => seat === 0).length]).toEqual([4, 2]);
  });

  it('M11.6 the Rebels win when every Imperial ship is destroyed', () => {
    const match = trap({ ships: { ...allGone('imperial', 1, 2), 'imperial-3': [450, 860] } });
    expect(outcomeOf(match.fly({ 'imperial-3': '2-straight' }).to('combat'))).toBe('rebel: destroy-imperial-ships');
  });

  it('M11.7 the Imperials need all four; both at once is a draw', () => {
    const after = (ships) => outcomeOf(ambushed(ships).attack(decimatorKills).to('end'));
    expect([after(allGone('rebel', 2)), after(allGone('rebel', 2, 3, 4))]).toEqual([
      'playing',
      'imperial: destroy-rebel-ships',
    ]);
    const ships: any = {
      ...allGone('rebel', 2, 3, 4),
      ...allGone('imperial', 1, 2),
      'rebel-1': { at: [450, 300], ...dying },
      'imperial-3': { at: [450, 400], ...dying },
    };
    expect(
      outcomeOf(
        trap({ phase: 'planning', ships, pieces: [piece('seismic-charge', 450, 450)] })
          .fly({ 'rebel-1': '1-straight' })
          .to('combat'),
      ),
    ).toBe('draw');
  });
});

describe('Bounty Hunt', () => {
  const forces = {
    imperial: ['tempestsquadronpilot *leader', 'academypilot'],
    rebel: ['rookiepilot *leader', 'banditsquadronpilot'],
    scum: ['syndicatethug *leader'],
  };
  const hunt = (spec: MissionSpec = {}) => playMission('bounty-hunt', { forces, ...spec });
  const ring = (ships: MissionSpec['ships'] = {}, spec: MissionSpec = {}) =>
    hunt({
      phase: 'combat',
      ships: {
        'imperial-1': { at: [400, 500, 180], ...dying },
        'rebel-1': { at: [450, 300], ...dying },
        'scum-1': { at: [500, 500, 180], ...dying },
        ...ships,
      },
      ...spec,
    });
  const ordered = (order) => hunt({ phase: 'planning' }).use(`${order}:rebel-1`);
  const kills = (by, target) => ({ by, target, roll: 'hit' });

  it('a leader whose own wing has filled its corner is still placed, and so are the leaders after it', () => {
    const match = playMission('bounty-hunt');
    for (const [index, [x, y]] of [
      [60, 854],
      [140, 854],
      [60, 774],
      [140, 774],
    ].entries())
      match.use(`place:imperial-${index + 2}`, { input: { x, y, heading: 180 } });
    const { input } = match.option('place:imperial-1');
    expect(input?.type === 'pose' && input.zone[0]?.[1]?.x).toBe(300);
    match.playUntil(() => match.view.phase !== 'setup');
    expect(match.view.ships.filter(({ status }) => status !== 'in-play')).toEqual([]);
  });

  it('M12.1 three seats play; each squad is held to its extra points, or marks one leader', () => {
    const extra = (lines) =>
      objections('bounty-hunt', 'rebel', {
        squads: [{ xws: lines.length ? squadFor(lines) : { faction: 'rebel', pilots: [] } }],
      });
    expect([extra(['redsquadronpilot', 'daggersquadronpilot']), extra([])]).toEqual(['', '']);
    expect(extra(['daggersquadronpilot', 'daggersquadronpilot'])).toMatch(/48.*47/);
    expect(extra(['chewbacca'])).toContain('Chewbacca');
    expect(objections('bounty-hunt', 'scum', ['syndicatethug'])).toContain('"leader"');
    const leaders = playMission('bounty-hunt').view.ships.filter(({ marks }) => marks.leader);
    expect(leaders.map(({ seat, pilot, points }) => `${seat} ${pilot} ${points}`)).toEqual([
      '0 bobafett 52',
      '1 hansolo 53',
      '2 ig88b 51',
    ]);
  });

  it('M12.2 asteroid order and spacing and the three zones are enforced', () => {
    const match = hunt();
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 205))).toContain('set-up zones');
    expect(
      refusalOf(match.choose('place:coreasteroid0', pose(450, 450)), 'place:coreasteroid1', pose(650, 450)),
    ).toContain('beyond Range 2');
    expect([
      match.decision.seat,
      match.choose('place:coreasteroid1').decision.seat,
      match.choose('place:coreasteroid2').decision.seat,
    ]).toEqual([1, 2, 0]);
    for (const ship of ['imperial-2', 'rebel-1', 'scum-1'])
      expect(refusalOf(match, `place:${ship}`, pose(100, 100))).toContain('zone');
  });

  it('M12.3 ships of equal skill move and fire Imperial, Rebel, Scum', () => {
    const moves = hunt({ phase: 'planning' })
      .fly()
      .to('combat')
      .events('dial-revealed')
      .map(({ ship }) => ship.split('-')[0]);
    expect(moves).toEqual(['imperial', 'imperial', 'rebel', 'rebel', 'scum']);
    const match = ring();
    expect([match.decision.ship, match.choose('pass').decision.ship, match.choose('pass').decision.ship]).toEqual([
      'imperial-1',
      'rebel-1',
      'scum-1',
    ]);
  });

  it('M12.4 a side may give one order, to its leader or a friend at Range 1-3 of it', () => {
    const options = (at) => hunt({ ships: { 'imperial-2': at } }).options.filter((id) => id.startsWith('open-fire'));
    expect([options([300, 600]), options([800, 300])]).toEqual([
      ['open-fire:imperial-1', 'open-fire:imperial-2'],
      ['open-fire:imperial-1'],
    ]);
    expect(ordered('open-fire').decision.seat).toBe(2);
  });

  it('M12.5, M0.10 an order is hidden from both rivals until Activation', () => {
    const seen = (order) => {
      const match = ordered(order);
      return [0, 2].map((seat) => [match.game.view([seat]), match.eventsSeenBy(seat)]);
    };
    expect(seen('evasive-action')).toEqual(seen('stay-frosty'));
    const match = ordered('open-fire').fly();
    expect(match.game.view([]).ships[2]!.token).toEqual({
      kind: 'order',
      faceUp: true,
      value: 'open-fire',
    });
  });

  it('M12.6 Evasive Action gives +1 agility for the round', () => {
    const match = ordered('evasive-action').fly();
    expect([match.ship('rebel-1').agility, match.to('planning').ship('rebel-1').agility]).toEqual([3, 2]);
  });

  it('M12.7 Open Fire gives skill 12 in Combat only', () => {
    const match = ring({}, { phase: 'planning' })
      .use('open-fire:rebel-1')
      .fly({ 'rebel-1': '1-straight', 'imperial-1': '1-bank-right', 'scum-1': '1-straight' });
    expect([match.ship('rebel-1').skill, match.to('combat').ship('rebel-1').skill]).toEqual([2, 12]);
  });

  it('M12.8 Stay Frosty makes every maneuver green', () => {
    expect(
      ordered('stay-frosty').fly({ 'rebel-1': '4-koiogran' }).to('combat').events('ship-moved', { ship: 'rebel-1' }),
    ).toMatchObject([{ difficulty: 'green' }]);
  });

  it('M12.9 a used order is gone', () => {
    const match = ordered('open-fire').fly().to('planning');
    match.option('stay-frosty:rebel-1');
    expect(match.options).not.toContain('open-fire:rebel-1');
  });

  it('M12.10 a leader’s loss removes its side once its skill has fired, and the others play on', () => {
    const match = ring({ 'scum-1': [480, 560, 180], 'imperial-1': [450, 420, 180] })
      .attack(kills('imperial-1', 'rebel-1'))
      .choose('pass');
    expect([match.ship('rebel-2').status, match.decision.ship]).toEqual(['in-play', 'scum-1']);
    expect([match.to('planning').ship('rebel-2').status, outcomeOf(match)]).toEqual(['destroyed', 'playing']);
  });

  it('M12.10 a side that concedes is removed, and the others play on', () => {
    const match = hunt({ phase: 'planning' });
    match.game.concede(0);
    expect([match.fly().ship('imperial-2').status, outcomeOf(match)]).toEqual(['destroyed', 'playing']);
    match.game.concede(2);
    expect(outcomeOf(match)).toBe('rebel: concession');
  });

  it('M12.11 the last side left wins, and the last leaders falling together draw', () => {
    expect(
      outcomeOf(ring().attack(kills('imperial-1', 'rebel-1')).attack(kills('rebel-1', 'scum-1')).to('planning')),
    ).toBe('imperial: imperial-last-standing');
    const match = ring({ 'scum-1': gone })
      .attack(kills('imperial-1', 'rebel-1'))
      .attack(kills('rebel-1', 'imperial-1'))
      .to('planning');
    expect(match.view.result!.outcomes).toEqual({ imperial: 'draw', rebel: 'draw', scum: 'loss' });
  });
});

describe('Hunting the Hunter', () => {
  const groups = (first: string[], second: string[]) => ({
    squads: [{ xws: squadFor(first) }, { xws: squadFor(second) }],
  });
  const pair = ['redsquadronpilot', 'rookiepilot'];
  const forces = { rebel: groups(pair, pair), scum: ['bossk houndstooth', 'binayrepirate'] };
  const jaws = (spec: MissionSpec = {}) => playMission('hunting-the-hunter', { forces, ...spec });
  const range = (rest = {}, spec: MissionSpec = {}) =>
    jaws({
      phase: 'combat',
      pieces: [piece('satellite', 450, 650, rest), piece('satellite', 50, 50)],
      ships: { 'scum-1': [450, 450], 'scum-2': [550, 450] },
      ...spec,
    });
  const cornered = () =>
    jaws({ phase: 'combat', ships: { 'scum-1': { at: [450, 450], ...dying }, 'rebel-1': [450, 250] } }).attack({
      by: 'rebel-1',
      target: 'scum-1',
      roll: 'hit',
    });

  it('M14.1 two groups of two or more within 75 points, and Bossk with his title, are enforced', () => {
    const rebel = (force) => objections('hunting-the-hunter', 'rebel', force);
    expect(rebel(groups(pair, ['rookiepilot']))).toContain('at least 2');
    expect(rebel(groups(pair, ['hansolo', 'chewbacca']))).toMatch(/88.*75/);
    expect(rebel(groups(['lukeskywalker', 'rookiepilot'], ['lukeskywalker', 'rookiepilot']))).toContain(
      'Luke Skywalker',
    );
    expect(rebel(pair)).toContain('takes 2 squads');
    expect(objections('hunting-the-hunter', 'scum', ['bossk'])).toContain("Hound's Tooth");
  });

  it('M14.2 satellites, asteroids and zones are enforced, with a Rebel at each edge', () => {
    const match = jaws().choose('place:satellite', pose(50, 50));
    expect(refusalOf(match, 'place:satellite', pose(20, 80))).toContain('zone');
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 450))).toContain('zone');
    expect(refusalOf(match, 'place:coreasteroid0', pose(200, 100))).toContain('beyond Range 2 of satellite-1');
    expect(refusalOf(match.use('group-2').choose('place:rebel-3'), 'place:rebel-4', pose(250, 50))).toContain('zone');
    expect(refusalOf(match, 'place:scum-2', pose(310, 450))).toContain('zone');
  });

  it('M14.3 satellites are obstacles that the Scum can lock and attack: agility 1, hull 4', () => {
    expect(range().view.pieces[0]).toMatchObject({ obstacle: 'asteroid', agility: 1, hull: 4 });
    expect(range({}, { phase: 'planning' }).fly().offers('target-lock:satellite-1', 'scum-2')).toBe(true);
    expect(range({}, { ships: { 'rebel-1': [450, 550] } }).offers('primary:satellite-1', 'rebel-1')).toBe(false);
    expect(
      range({ hull: 3 }).attack({ by: 'scum-1', target: 'satellite-1', roll: 'hit hit hit' }).finishAttack().view
        .pieces,
    ).toHaveLength(1);
  });

  it('M14.4 a critical counts two from Bossk, and one from anyone else', () => {
    expect(
      ['scum-1', 'scum-2'].map(
        (by) => range().attack({ by, target: 'satellite-1', roll: 'crit' }).finishAttack().view.pieces[0]!.hull,
      ),
    ).toEqual([2, 3]);
  });

  it('M14.5 the second group arrives at the end of round 3, a ship at each side', () => {
    const match = jaws({ round: 3, phase: 'combat' }).use('place:rebel-3', { input: pose(860, 450) });
    expect(refusalOf(match, 'place:rebel-4', pose(860, 250))).toContain('zone');
    expect(match.choose('place:rebel-4').ship('rebel-4').pose!.x).toBeLessThan(100);
  });

  it('M14.6 the Pup may deploy as Bossk goes; it cannot attack that round, and the game goes on', () => {
    const match = cornered().use('card:houndstooth');
    expect(match.playUntil(() => match.decision.kind === 'attack' && match.decision.ship === 'scum-3')).toBe(false);
    expect([match.ship('scum-3'), outcomeOf(match)]).toMatchObject([
      { pilot: 'nashtahpuppilot', status: 'in-play', skill: 7 },
      'playing',
    ]);
  });

  it('M14.7 the Rebels win when Bossk and the Pup are gone, whoever else remains', () => {
    expect(outcomeOf(cornered().to('planning'))).toBe('rebel: destroy-bossk');
  });

  it('M14.8 the Scum win on the fourth satellite', () => {
    const match = range(
      {},
      { pieces: [piece('satellite', 450, 650, { hull: 1 })], tallies: { 'satellites-destroyed': 3 } },
    );
    expect(outcomeOf(match.attack({ by: 'scum-1', target: 'satellite-1', roll: 'hit' }).finishAttack())).toBe(
      'scum: destroy-satellites',
    );
  });

  it('M14.9 the Scum win when both groups are destroyed; opposing wins at once are a draw', () => {
    const last = (ships) =>
      outcomeOf(
        jaws({ ships: { 'rebel-1': [300, 860], ...ships } })
          .fly({ 'rebel-1': '2-straight' })
          .to('combat'),
      );
    expect([last(allGone('rebel', 2)), last(allGone('rebel', 2, 3, 4))]).toEqual([
      'playing',
      'scum: destroy-rebel-ships',
    ]);
    const ships: any = {
      ...allGone('rebel', 2, 3, 4),
      'rebel-1': { at: [350, 350], ...dying },
      'scum-1': { at: [500, 330], ...dying },
      'scum-2': [800, 450],
    };
    expect(
      outcomeOf(
        jaws({ ships, pieces: [piece('seismic-charge', 420, 450)] })
          .fly()
          .to('combat'),
      ),
    ).toBe('draw');
  });
});

describe('Sabotage', () => {
  const raid = (spec: MissionSpec = {}) => playMission('sabotage', spec);
  const rock = (x, y, value) => piece('asteroid', x, y, { token: { kind: 'sabotage', value } });
  const pieces = [
    rock(450, 420, 'operative'),
    rock(200, 600, 'explosives'),
    rock(350, 600, 'explosives'),
    rock(800, 600, 'explosives'),
  ];
  const rendezvous = (spec: MissionSpec = {}) =>
    raid({
      round: 2,
      pieces,
      dice: 'hit',
      ships: { 'rebel-2': [450, 300], 'imperial-2': [275, 720, 180] },
      ...spec,
    }).fly({ 'rebel-2': '2-straight', 'imperial-2': '2-straight' });

  it('M15.1 the presets load at 72 and 84, and built squads meet 79 and their constraints', () => {
    expect(raid().state.sides.map(({ points }) => points)).toEqual([72, 84]);
    expect(objections('sabotage', 'rebel', ['lothalrebel ghost', 'attackshuttle/zeborrelios'])).toContain(
      'Phantom title',
    );
    expect(objections('sabotage', 'rebel', ['lothalrebel ghost', 'attackshuttle/sabinewren phantom'])).toContain(
      'Sabine Wren is the operative',
    );
    expect(objections('sabotage', 'imperial', Array(4).fill('academypilot'))).toContain('at least 5');
    expect(objections('sabotage', 'imperial', Array(7).fill('academypilot'))).toMatch(/84.*79/);
  });

  it('M15.2 the Phantom starts docked, can deploy, and outlives the Ghost', () => {
    const match = raid({ ships: { 'rebel-1': [450, 300] } });
    expect(match.ship('rebel-2').status).toBe('docked');
    expect(match.fly().use('card:ghost').to('combat').ship('rebel-2').status).toBe('in-play');
    const shot = raid({
      phase: 'combat',
      ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-2': [450, 500, 180] },
    });
    shot.attack({ by: 'imperial-2', target: 'rebel-1', roll: 'hit' }).to('planning');
    expect([shot.ship('rebel-1').status, shot.ship('rebel-2').status, outcomeOf(shot)]).toEqual([
      'destroyed',
      'in-play',
      'playing',
    ]);
  });

  it('M15.3, M0.10 nobody sees the tokens in round 1, and all do from round 2', () => {
    const match = raid();
    match.playUntil(() => match.view.phase === 'activation');
    expect(JSON.stringify([match.view.pieces, match.eventsSeenBy(0, 1)])).not.toMatch(/operative|explosives/);
    const values = match
      .to('planning')
      .game.view([])
      .pieces.map(({ token }) => token!.value);
    expect(values.sort()).toEqual([...Array(5).fill('explosives'), 'operative']);
  });

  it('M15.4 from then the Phantom alone ignores the operative’s obstacle, and may take Pickup on it', () => {
    const match = rendezvous();
    expect([match.offers('pickup:asteroid-1', 'rebel-2'), match.to('combat').suffered('rebel-2')]).toEqual([true, 0]);
    expect(rendezvous({ round: 1 }).to('combat').suffered('rebel-2')).toBe(1);
    expect(
      rendezvous({ ships: { 'rebel-2': [100, 300], 'imperial-2': [450, 540, 180] } })
        .to('combat')
        .suffered('imperial-2'),
    ).toBe(1);
  });

  it('M15.5 Pickup equips both cards, and both work', () => {
    const match = rendezvous({ ships: { 'rebel-2': [450, 300], 'imperial-2': [450, 110] } })
      .use('pickup:asteroid-1')
      .to('planning');
    match.fly({ 'rebel-2': '4-straight', 'imperial-2': '2-straight' }).use('card:thermaldetonators').to('combat');
    expect([match.suffered('imperial-2'), match.gained('imperial-2', 'stress')]).toEqual([2, 1]);
  });

  it('M15.6 Pickup gives each ship near any explosives one damage and one stress, and removes them', () => {
    const match = rendezvous().use('pickup:asteroid-1');
    expect([match.ship('imperial-2'), match.suffered('imperial-3'), match.view.pieces.length]).toMatchObject([
      { hull: 2, tokens: { stress: 1 } },
      0,
      1,
    ]);
  });

  it('M15.7 the Imperials win if round 5 ends with no pickup, and not after one', () => {
    expect(outcomeOf(rendezvous({ round: 5 }).to('planning'))).toBe('imperial: operative-captured');
    expect(outcomeOf(rendezvous({ round: 5 }).use('pickup:asteroid-1').to('planning'))).toBe('playing');
  });

  it('M15.8 the Imperials win when both are destroyed, as when the Ghost flees with the Phantom aboard', () => {
    expect(
      outcomeOf(
        raid({ ships: { 'rebel-1': [450, 60, 180] } })
          .fly({ 'rebel-1': '1-straight' })
          .to('combat'),
      ),
    ).toBe('imperial: destroy-rebel-ships');
  });

  it('M15.9 the Rebels win when every Imperial ship is destroyed; both at once is a draw', () => {
    const last = (ships) =>
      outcomeOf(
        rendezvous({
          ships: { ...allGone('imperial', 1, 3, 4, 5), 'imperial-2': { at: [275, 720, 180], ...dying }, ...ships },
          pieces: [...pieces, rock(550, 420, 'explosives')],
        }).use('pickup:asteroid-1'),
      );
    expect([
      last({ 'rebel-2': [450, 300] }),
      last({ 'rebel-1': gone, 'rebel-2': { at: [450, 300], ...dying } }),
    ]).toEqual(['rebel: destroy-imperial-ships', 'draw']);
  });
});

describe('Payback', () => {
  const rebel = Array(4).fill('rookiepilot');
  const payback = (spec: MissionSpec = {}) => playMission('payback', { forces: { rebel }, ...spec });
  const tokens = [piece('microjump', 150, 750), piece('microjump', 450, 750), piece('microjump', 750, 750)];
  const waiting = (scum = {}) =>
    payback({
      phase: 'combat',
      pieces: tokens,
      ships: { 'scum-1': { at: [450, 600], ...scum }, 'rebel-1': { locks: ['scum-1'] } },
    });

  it('M16.1 the preset loads, a built JumpMaster has its old slots, and three Rebels are too few', () => {
    expect(payback().ship('scum-1')).toMatchObject({ pilot: 'dengar', points: 56, attack: 3 });
    expect(objections('payback', 'scum', ['contractedscout protontorpedoes plasmatorpedoes r4agromech'])).toBe('');
    expect(objections('payback', 'scum', ['syndicatethug'])).toContain('JumpMaster');
    expect(objections('payback', 'rebel', rebel.slice(1))).toContain('at least 4');
  });

  it('M16.2 the tokens’ spacing is enforced, and the Rebels pick the first', () => {
    const match = payback().use('place:microjump', { input: pose(100, 800) });
    expect(refusalOf(match, 'place:microjump', pose(300, 800))).toContain('beyond Range 2');
    match.option('microjump-1');
    expect(match.decision.seat).toBe(0);
    expect(refusalOf(match.choose('microjump-1'), 'place:scum-1', pose(270, 800))).toContain('Range 1 of microjump-1');
    expect(match.choose('place:scum-1').view.pieces.filter(({ kind }) => kind === 'microjump')).toHaveLength(3);
  });

  it('M16.3 at the end of a round it may jump to Range 1 of a token, which goes', () => {
    const match = waiting().use('place:microjump-3', { input: pose(750, 650, 222) });
    expect([match.ship('scum-1').pose, match.view.pieces.map(({ id }) => id)]).toEqual([
      pose(750, 650, 222),
      ['microjump-1', 'microjump-2'],
    ]);
  });

  it('M16.4 a jump clears tokens and locks, and keeps shields and damage', () => {
    const match = waiting({ tokens: { stress: 2, ion: 1 }, locks: ['rebel-2'], shields: 1, hull: 3 }).use(
      'place:microjump-1',
    );
    const { tokens: left, locks, shields, hull } = match.ship('scum-1');
    expect([left, locks, match.ship('rebel-1').locks, shields, hull]).toEqual([{}, [], [], 1, 3]);
  });

  it('M16.5 there is no jump after the third', () => {
    const match = waiting();
    for (const number of [1, 2, 3])
      match.use(`place:microjump-${number}`, { input: pose(number * 300 - 150, 750, 180) }).fly();
    expect(match.playUntil(() => match.decision.kind === 'place')).toBe(false);
  });

  it('M16.6 the Rebels win when the JumpMaster flees', () => {
    expect(
      outcomeOf(
        payback({ ships: { 'scum-1': [450, 860] } })
          .fly({ 'scum-1': '1-straight' })
          .to('combat'),
      ),
    ).toBe('rebel: destroy-jumpmaster');
  });

  it('M16.7 the Scum win on the third Rebel; both at once is a draw', () => {
    const third = payback({ ships: { ...allGone('rebel', 1, 2), 'rebel-3': [100, 50, 180], 'scum-1': [450, 600] } });
    expect(outcomeOf(third.fly({ 'rebel-3': '1-straight' }).to('combat'))).toBe('scum: destroy-three-rebels');
    const close = payback({
      phase: 'combat',
      ships: {
        ...allGone('rebel', 1, 2),
        'rebel-3': { at: [450, 500], ...dying },
        'scum-1': { at: [450, 600], ...dying },
      },
    });
    expect(outcomeOf(close.use('card:feedbackarray:rebel-3').to('planning'))).toBe('draw');
  });
});
