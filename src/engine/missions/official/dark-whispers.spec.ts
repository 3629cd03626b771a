import { type MissionSpec, outcomeOf, piece, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };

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
  ])('satellites at %j are refused', (poses, reason) => {
    expect(refusalOf(whispers(), 'place:satellites', poses)).toContain(reason);
  });

  it('built squads play with four satellites, two of them near', () => {
    const match = whispers({ options: { variant: 'built' } });
    expect(
      refusalOf(match, 'place:satellites', [pose(200, 150), pose(350, 250), pose(500, 250), pose(650, 250)]),
    ).toContain('Half');
    expect(match.choose('place:satellites').view.pieces).toHaveLength(4);
  });

  it('a ship on a satellite may scan it in place of attacking', () => {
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

  it('a ship may scan a satellite under a Rebel ship that it is touching', () => {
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

  it('a ship gathers several, which are lost with it and do not return to the table', () => {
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

  it('each Rebel loss offers a Rookie Pilot', () => {
    const match = whispers({ pieces: satellites, ships: { 'rebel-1': [100, 50, 180] } }).fly({
      'rebel-1': '2-straight',
    });
    expect(match.use('call').choose('place:rebel-2').ship('rebel-2')).toMatchObject({
      pilot: 'rookiepilot',
      upgrades: [],
      shields: 2,
    });
  });

  it('the Imperials win when a carrier leaves by the top with none left on the table', () => {
    expect(outcomeOf(leaving([100, 860], []))).toBe('imperial: data-delivered');
  });

  it('a carrier that leaves sooner or elsewhere is destroyed', () => {
    expect(
      [leaving([100, 860], satellites), leaving([50, 450, 270], [])].map((match) => match.ship('imperial-1').status),
    ).toEqual(['destroyed', 'destroyed']);
  });

  it('the Rebels win when every Imperial ship is destroyed', () => {
    const match = whispers({
      pieces: satellites,
      ships: { 'imperial-1': [100, 860], 'imperial-2': { status: 'destroyed' } },
    });
    expect(outcomeOf(match.fly({ 'imperial-1': '2-straight' }).to('combat'))).toBe('rebel: destroy-imperial-ships');
  });

  it('the Rebels win when every satellite is lost', () => {
    expect(outcomeOf(leaving([50, 450, 270], []))).toBe('rebel: satellites-lost');
  });
});
