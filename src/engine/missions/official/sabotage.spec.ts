import { type MissionSpec, objections, outcomeOf, piece, playMission } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };
const gone = { status: 'destroyed' } as const;
const allGone = (side: string, ...numbers: number[]) =>
  Object.fromEntries(numbers.map((number) => [`${side}-${number}`, gone]));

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

  it('the presets load at 72 and 84, and built squads meet 79 and their constraints', () => {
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

  it('the Phantom starts docked, can deploy, and outlives the Ghost', () => {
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

  it('nobody sees the tokens in round 1, and all do from round 2', () => {
    const match = raid();
    match.playUntil(() => match.view.phase === 'activation');
    expect(JSON.stringify([match.view.pieces, match.eventsSeenBy(0, 1)])).not.toMatch(/operative|explosives/);
    const values = match
      .to('planning')
      .game.view([])
      .pieces.map(({ token }) => token!.value);
    expect(values.sort()).toEqual([...Array(5).fill('explosives'), 'operative']);
  });

  it('from then the Phantom alone ignores the operative’s obstacle, and may take Pickup on it', () => {
    const match = rendezvous();
    expect([match.offers('pickup:asteroid-1', 'rebel-2'), match.to('combat').suffered('rebel-2')]).toEqual([true, 0]);
    expect(rendezvous({ round: 1 }).to('combat').suffered('rebel-2')).toBe(1);
    expect(
      rendezvous({ ships: { 'rebel-2': [100, 300], 'imperial-2': [450, 540, 180] } })
        .to('combat')
        .suffered('imperial-2'),
    ).toBe(1);
  });

  it('Pickup equips both cards, and both work', () => {
    const match = rendezvous({ ships: { 'rebel-2': [450, 300], 'imperial-2': [450, 110] } })
      .use('pickup:asteroid-1')
      .to('planning');
    match.fly({ 'rebel-2': '4-straight', 'imperial-2': '2-straight' }).use('card:thermaldetonators').to('combat');
    expect([match.suffered('imperial-2'), match.gained('imperial-2', 'stress')]).toEqual([2, 1]);
  });

  it('Pickup gives each ship near any explosives one damage and one stress, and removes them', () => {
    const match = rendezvous().use('pickup:asteroid-1');
    expect([match.ship('imperial-2'), match.suffered('imperial-3'), match.view.pieces.length]).toMatchObject([
      { hull: 2, tokens: { stress: 1 } },
      0,
      1,
    ]);
  });

  it('the Imperials win if round 5 ends with no pickup, and not after one', () => {
    expect(outcomeOf(rendezvous({ round: 5 }).to('planning'))).toBe('imperial: operative-captured');
    expect(outcomeOf(rendezvous({ round: 5 }).use('pickup:asteroid-1').to('planning'))).toBe('playing');
  });

  it('the Imperials win when both are destroyed, as when the Ghost flees with the Phantom aboard', () => {
    expect(
      outcomeOf(
        raid({ ships: { 'rebel-1': [450, 60, 180] } })
          .fly({ 'rebel-1': '1-straight' })
          .to('combat'),
      ),
    ).toBe('imperial: destroy-rebel-ships');
  });

  it('the Rebels win when every Imperial ship is destroyed; both at once is a draw', () => {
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
