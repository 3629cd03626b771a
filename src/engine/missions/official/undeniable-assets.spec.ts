import { type MissionSpec, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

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

  it('the disabled ships’ spacing and the four corners are enforced', () => {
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

  it('they defend with agility 3, block, and take no cards, dials or turns', () => {
    const match = shoot('hit hit hit', { forces: { ...forces, rebel: ['rookiepilot'] } });
    expect([match.results('defense'), match.ship(WRECK).damage, match.to('planning').pending.length]).toEqual([
      'blank blank blank',
      [],
      3,
    ]);
    expect(match.fly({ 'rebel-1': '3-straight' }).to('combat').ship('rebel-1').touching).toEqual([WRECK]);
  });

  it('Rescue works at Range 1, for passengers times speed in damage', () => {
    const match = assets({ ships: { 'imperial-1': [350, 250] } }).fly({ 'imperial-1': '3-straight' });
    expect(match.option(`rescue:${WRECK}`).input).toMatchObject({ min: 1, max: 4 });
    expect(match.options.filter((id) => id.startsWith('rescue'))).toHaveLength(1);
    expect(match.choose(`rescue:${WRECK}`, 2).ship('imperial-1')).toMatchObject({
      marks: { passenger: 2 },
      shields: 0,
      hull: 4,
    });
  });

  it('Rescue is never a free action', () => {
    const match = assets({
      forces: { ...forces, imperial: ['academypilot', 'starkillerbasepilot'] },
      ships: { 'imperial-1': [380, 300], 'imperial-2': [250, 250] },
    });
    expect(match.fly().offers(`rescue:${WRECK}`, 'imperial-1')).toBe(true);
    expect(match.use('coordinate:imperial-1').options.join()).toMatch(/^focus(?!.*rescue)/);
  });

  it('an attack with any criticals captures one passenger, and hits alone none', () => {
    expect([shoot('crit crit crit'), shoot('hit hit hit')].map((match) => match.ship(WRECK).marks.passenger)).toEqual([
      3, 4,
    ]);
  });

  it('a carrier’s passengers are captured when it is destroyed or leaves by the top or right', () => {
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

  it('by the left or bottom it secures them, and may return as it was; an empty ship is destroyed', () => {
    const match = ferry([60, 450, 270]).use('place:imperial-1', { input: pose(700, 50) });
    expect([match.view.tallies, match.ship('imperial-1')]).toMatchObject([
      { 'passengers-secured': 2 },
      { status: 'in-play', shields: 2, hull: 4, marks: {} },
    ]);
    expect(match.ship('imperial-1').tokens).toEqual({});
    expect(ferry([450, 60, 180], 0).to('combat').ship('imperial-1').status).toBe('destroyed');
  });

  it('each Rebel loss offers the cheapest pilot of its type, in a corner that the Imperials pick', () => {
    const match = assets({ ships: { 'rebel-1': [300, 860] } })
      .fly({ 'rebel-1': '2-straight' })
      .use('call');
    expect(match.decision.seat).toBe(1);
    expect(refusalOf(match.choose('top-right'), 'place:rebel-2', pose(100, 800))).toContain('zone');
    expect(match.choose('place:rebel-2').ship('rebel-2')).toMatchObject({ pilot: 'rookiepilot', upgrades: [] });
  });

  it('the Rebels win at six captured', () => {
    expect(outcomeOf(shoot('crit', { tallies: { 'passengers-captured': 5 } }))).toBe('rebel: passengers-captured');
  });

  it('the Rebels win when every Imperial ship is destroyed, but not while one is away', () => {
    const last = (other) =>
      outcomeOf(
        assets({ ships: { 'imperial-1': other, 'imperial-2': [300, 860] } })
          .fly({ 'imperial-2': '2-straight' })
          .to('combat'),
      );
    expect([last(gone), last({ status: 'away' })]).toEqual(['rebel: destroy-imperial-ships', 'playing']);
  });

  it('the Imperials win at five secured', () => {
    expect(outcomeOf(ferry([450, 60, 180], 5).to('combat'))).toBe('imperial: passengers-secured');
  });
});
