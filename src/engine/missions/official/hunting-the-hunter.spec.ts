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

  it('two groups of two or more within 75 points, and Bossk with his title, are enforced', () => {
    const rebel = (force) => objections('hunting-the-hunter', 'rebel', force);
    expect(rebel(groups(pair, ['rookiepilot']))).toContain('at least 2');
    expect(rebel(groups(pair, ['hansolo', 'chewbacca']))).toMatch(/88.*75/);
    expect(rebel(groups(['lukeskywalker', 'rookiepilot'], ['lukeskywalker', 'rookiepilot']))).toContain(
      'Luke Skywalker',
    );
    expect(rebel(pair)).toContain('takes 2 squads');
    expect(objections('hunting-the-hunter', 'scum', ['bossk'])).toContain("Hound's Tooth");
  });

  it('satellites, asteroids and zones are enforced, with a Rebel at each edge', () => {
    const match = jaws().choose('place:satellite', pose(50, 50));
    expect(refusalOf(match, 'place:satellite', pose(20, 80))).toContain('zone');
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 450))).toContain('zone');
    expect(refusalOf(match, 'place:coreasteroid0', pose(200, 100))).toContain('beyond Range 2 of satellite-1');
    expect(refusalOf(match.use('group-2').choose('place:rebel-3'), 'place:rebel-4', pose(250, 50))).toContain('zone');
    expect(refusalOf(match, 'place:scum-2', pose(310, 450))).toContain('zone');
  });

  it('satellites are obstacles that the Scum can lock and attack: agility 1, hull 4', () => {
    expect(range().view.pieces[0]).toMatchObject({ obstacle: 'asteroid', agility: 1, hull: 4 });
    expect(range({}, { phase: 'planning' }).fly().offers('target-lock:satellite-1', 'scum-2')).toBe(true);
    expect(range({}, { ships: { 'rebel-1': [450, 550] } }).offers('primary:satellite-1', 'rebel-1')).toBe(false);
    expect(
      range({ hull: 3 }).attack({ by: 'scum-1', target: 'satellite-1', roll: 'hit hit hit' }).finishAttack().view
        .pieces,
    ).toHaveLength(1);
  });

  it('a critical counts two from Bossk, and one from anyone else', () => {
    expect(
      ['scum-1', 'scum-2'].map(
        (by) => range().attack({ by, target: 'satellite-1', roll: 'crit' }).finishAttack().view.pieces[0]!.hull,
      ),
    ).toEqual([2, 3]);
  });

  it('the second group arrives at the end of round 3, a ship at each side', () => {
    const match = jaws({ round: 3, phase: 'combat' }).use('place:rebel-3', { input: pose(860, 450) });
    expect(refusalOf(match, 'place:rebel-4', pose(860, 250))).toContain('zone');
    expect(match.choose('place:rebel-4').ship('rebel-4').pose!.x).toBeLessThan(100);
  });

  it('the Pup may deploy as Bossk goes; it cannot attack that round, and the game goes on', () => {
    const match = cornered().use('card:houndstooth');
    expect(match.playUntil(() => match.decision.kind === 'attack' && match.decision.ship === 'scum-3')).toBe(false);
    expect([match.ship('scum-3'), outcomeOf(match)]).toMatchObject([
      { pilot: 'nashtahpuppilot', status: 'in-play', skill: 7 },
      'playing',
    ]);
  });

  it('the Rebels win when Bossk and the Pup are gone, whoever else remains', () => {
    expect(outcomeOf(cornered().to('planning'))).toBe('rebel: destroy-bossk');
  });

  it('the Scum win on the fourth satellite', () => {
    const match = range(
      {},
      { pieces: [piece('satellite', 450, 650, { hull: 1 })], tallies: { 'satellites-destroyed': 3 } },
    );
    expect(outcomeOf(match.attack({ by: 'scum-1', target: 'satellite-1', roll: 'hit' }).finishAttack())).toBe(
      'scum: destroy-satellites',
    );
  });

  it('the Scum win when both groups are destroyed; opposing wins at once are a draw', () => {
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

  it('a docked shuttle is not a group’s second ship, and docks only within its group', () => {
    const [ghost, phantom] = ['lothalrebel ghost', 'attackshuttle/zeborrelios phantom'];
    expect(objections('hunting-the-hunter', 'rebel', groups([ghost, phantom], pair))).toContain('docked');
    expect(objections('hunting-the-hunter', 'rebel', groups([ghost, phantom, 'banditsquadronpilot'], pair))).toBe('');
    const split = jaws({
      forces: { ...forces, rebel: groups([ghost, 'rookiepilot'], [phantom, 'rookiepilot']) },
      phase: 'planning',
    });
    expect(split.ship('rebel-3').status).toBe('reserve');
  });
});
