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

  it('a unique prototype is refused, and both marks are public', () => {
    expect(objections('cutting-the-cord', 'imperial', ['howlrunner *prototype'])).toContain('unique');
    const match = cord();
    expect(match.game.view([]).ships.map(({ marks }) => marks)).toEqual([{ operative: 2 }, { prototype: 1 }, {}]);
  });

  it('the chain, the three moves and the choice of edge, which both zones follow', () => {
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

  it('only the Imperials see the functions', () => {
    const match = cord();
    match.playUntil(() => match.view.phase === 'planning');
    expect(seenBy(match, 1)).toContain('no-secondaries');
    expect(seenBy(match, 0)).not.toMatch(/no.secondaries|all.green/);
  });

  it('a facility can be locked and attacked: hull 3, agility 4 or 2, and no cards', () => {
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

  it('a bomb damages a facility', () => {
    const match = cord({ pieces: [facility(450, 500, 'hull'), piece('seismic-charge', 450, 560)] });
    expect(match.fly().to('combat').view.pieces[0]!.hull).toBe(2);
  });

  it('deploying an operative skips the roll and sets agility to 0', () => {
    const match = landed();
    expect([match.events('dice-rolled'), match.ship('rebel-1')]).toMatchObject([
      [],
      { agility: 0, marks: { operative: 1 } },
    ]);
  });

  it('the Rebels see the function in private, then spend the operative or take it back', () => {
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

  it('if the ship dies first, the facility is untouched', () => {
    expect(landed(dying).attack({ ...prototypeFires, roll: 'hit' }).view.pieces).toMatchObject([
      { kind: 'facility', hull: 3 },
    ]);
  });

  it('only the prototype can Sync, at Range 1', () => {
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

  it('each synced function gives the prototype its own benefit', () => {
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

  it('a destroyed facility stops at once and stays as an asteroid; losing hull can kill the prototype', () => {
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

  it('the Rebels win when the prototype flees', () => {
    expect(
      outcomeOf(
        cord({ ships: { 'imperial-1': [100, 860] } })
          .fly({ 'imperial-1': '2-straight' })
          .to('combat'),
      ),
    ).toBe('rebel: destroy-prototype');
  });

  it('the Imperials win when every Rebel ship is destroyed; both at once is a draw', () => {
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
