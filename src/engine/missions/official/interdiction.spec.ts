import { choicesFor } from '../../testing/index.js';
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

  it('four small Rebels and the Decimator’s limit are enforced, and the TIEs are in both variants', () => {
    expect(objections('interdiction', 'rebel', rebel.slice(1))).toContain('exactly 4');
    expect(objections('interdiction', 'rebel', [...rebel.slice(1), 'outerrimsmuggler'])).toContain('only small');
    expect(objections('interdiction', 'imperial', ['bountyhunter'])).toContain('VT-49');
    expect(
      objections('interdiction', 'imperial', ['rearadmiralchiraneau emperorpalpatine gunner engineupgrade']),
    ).toMatch(/63.*60/);
    const ties = (forces) => trap({ forces }).view.ships.filter(({ pilot }) => pilot === 'academypilot').length;
    expect([ties({}), ties({ imperial: ['patrolleader'] })]).toEqual([2, 2]);
  });

  it('the Imperials pick which two Rebels start', () => {
    const match = trap();
    match.option('rebel-4');
    expect([match.decision.seat, match.choose('rebel-4').choose('rebel-2').options]).toEqual([
      1,
      ['place:rebel-2', 'place:rebel-4'],
    ]);
  });

  it('Ruthlessness must hurt a TIE that is the only other ship near', () => {
    const match = ambushed({ 'rebel-1': [450, 300], 'imperial-2': [520, 300] })
      .attack(decimatorKills)
      .finishAttack();
    expect(match.ship('imperial-2').hull).toBe(2);
  });

  it('a Decimator kill leaves a debris cloud over the victim, and a TIE’s does not', () => {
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

  it('the other two arrive at any edge at the end of round 3, even if the first two are dead', () => {
    const endOf = (round) => trap({ round, phase: 'combat', ships: allGone('rebel', 1, 2) });
    expect(endOf(2).offers('place:rebel-3')).toBe(false);
    const match = endOf(3)
      .use('place:rebel-3', { input: pose(450, 860) })
      .use('place:rebel-4', { input: pose(860, 100) });
    expect([match.view.round, match.pending.filter(({ seat }) => seat === 0).length]).toEqual([4, 2]);
  });

  it('the Rebels win when every Imperial ship is destroyed', () => {
    const match = trap({ ships: { ...allGone('imperial', 1, 2), 'imperial-3': [450, 860] } });
    expect(outcomeOf(match.fly({ 'imperial-3': '2-straight' }).to('combat'))).toBe('rebel: destroy-imperial-ships');
  });

  it('the Imperials need all four; both at once is a draw', () => {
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

  it('the Imperials choose among the debris clouds that are not on the table', () => {
    const clouds = (pieces) =>
      choicesFor(
        trap({
          phase: 'combat',
          pieces,
          ships: { 'rebel-1': { at: [450, 300], ...dying }, 'imperial-1': [450, 500, 180] },
        }).attack(decimatorKills),
        'place',
      ).map((id) => id.at(-1));
    expect([clouds([]), clouds([piece('debris', 200, 700, { shape: 'vt49decimatordebris1' })])]).toEqual([
      ['0', '1', '2'],
      ['0', '2'],
    ]);
  });
});
