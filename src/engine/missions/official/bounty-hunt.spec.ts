import { squadFor } from '../../testing/index.js';
import { type MissionSpec, objections, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };
const gone = { status: 'destroyed' } as const;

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

  it('three seats play; each squad is held to its extra points, or marks one leader', () => {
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

  it('asteroid order and spacing and the three zones are enforced', () => {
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

  it('ships of equal skill move and fire Imperial, Rebel, Scum', () => {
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

  it('a side may give one order, to its leader or a friend at Range 1-3 of it', () => {
    const options = (at) => hunt({ ships: { 'imperial-2': at } }).options.filter((id) => id.startsWith('open-fire'));
    expect([options([300, 600]), options([800, 300])]).toEqual([
      ['open-fire:imperial-1', 'open-fire:imperial-2'],
      ['open-fire:imperial-1'],
    ]);
    expect(ordered('open-fire').decision.seat).toBe(2);
  });

  it('an order is hidden from both rivals until Activation', () => {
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

  it('Evasive Action gives +1 agility for the round', () => {
    const match = ordered('evasive-action').fly();
    expect([match.ship('rebel-1').agility, match.to('planning').ship('rebel-1').agility]).toEqual([3, 2]);
  });

  it('Open Fire gives skill 12 in Combat only', () => {
    const match = ring({}, { phase: 'planning' })
      .use('open-fire:rebel-1')
      .fly({ 'rebel-1': '1-straight', 'imperial-1': '1-bank-right', 'scum-1': '1-straight' });
    expect([match.ship('rebel-1').skill, match.to('combat').ship('rebel-1').skill]).toEqual([2, 12]);
  });

  it('Stay Frosty makes every maneuver green', () => {
    expect(
      ordered('stay-frosty').fly({ 'rebel-1': '4-koiogran' }).to('combat').events('ship-moved', { ship: 'rebel-1' }),
    ).toMatchObject([{ difficulty: 'green' }]);
  });

  it('a used order is gone', () => {
    const match = ordered('open-fire').fly().to('planning');
    match.option('stay-frosty:rebel-1');
    expect(match.options).not.toContain('open-fire:rebel-1');
  });

  it('a leader’s loss removes its side once its skill has fired, and the others play on', () => {
    const match = ring({ 'scum-1': [480, 560, 180], 'imperial-1': [450, 420, 180] })
      .attack(kills('imperial-1', 'rebel-1'))
      .choose('pass');
    expect([match.ship('rebel-2').status, match.decision.ship]).toEqual(['in-play', 'scum-1']);
    expect([match.to('planning').ship('rebel-2').status, outcomeOf(match)]).toEqual(['destroyed', 'playing']);
  });

  it('a side that concedes is removed, and the others play on', () => {
    const match = hunt({ phase: 'planning' });
    match.game.concede(0);
    expect([match.fly().ship('imperial-2').status, outcomeOf(match)]).toEqual(['destroyed', 'playing']);
    match.game.concede(2);
    expect(outcomeOf(match)).toBe('rebel: concession');
  });

  it('the last side left wins, and the last leaders falling together draw', () => {
    expect(
      outcomeOf(ring().attack(kills('imperial-1', 'rebel-1')).attack(kills('rebel-1', 'scum-1')).to('planning')),
    ).toBe('imperial: imperial-last-standing');
    const match = ring({ 'scum-1': gone })
      .attack(kills('imperial-1', 'rebel-1'))
      .attack(kills('rebel-1', 'imperial-1'))
      .to('planning');
    expect(match.view.result!.outcomes).toEqual({ imperial: 'draw', rebel: 'draw', scum: 'loss' });
  });

  it('a position can state a ship’s order', () => {
    const stating = (token) => hunt({ phase: 'planning', ships: { 'rebel-1': { token } } });
    const match = stating({ kind: 'order', value: 'evasive-action' });
    expect([match.game.view([0]).ships[2]!.token, match.offers('open-fire:rebel-2')]).toEqual([
      { kind: 'order', faceUp: false },
      false,
    ]);
    expect(
      ring({ 'rebel-1': { at: [450, 300], token: { kind: 'order', value: 'open-fire', faceUp: true } } }).decision.ship,
    ).toBe('rebel-1');
    expect(stating({ kind: 'order' }).ship('rebel-1').token?.value).toMatch(/evasive-action|open-fire|stay-frosty/);
    expect(() => stating({ kind: 'order', value: 'retreat' })).toThrow('must show one of');
    expect(() => stating({ kind: 'cache' })).toThrow('No ship carries');
  });
});
