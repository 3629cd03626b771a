import {
  type MissionSpec,
  objections,
  outcomeOf,
  piece,
  playMission,
  pose,
  refusalOf,
} from '../../testing/missions.js';

const gone = { status: 'destroyed' } as const;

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

  it('both squads’ constraints and the 25-point split are enforced', () => {
    expect(objections('jump-to-subspace', 'rebel', ['tennumb', 'lukeskywalker'])).toContain('an A-wing and a B-wing');
    expect(
      objections('jump-to-subspace', 'rebel', ['daggersquadronpilot', 'prototypepilot', 'lukeskywalker']),
    ).toContain('unique');
    expect(objections('jump-to-subspace', 'rebel', ['tennumb', 'prototypepilot'])).toContain('25 points');
    expect(objections('jump-to-subspace', 'imperial', ['bountyhunter', 'soontirfel'])).toContain('only small');
    const match = jump().use('place:rebel-1', { input: pose(100, 100) });
    expect(refusalOf(match, 'place:rebel-2', pose(150, 50))).toContain('25 points');
  });

  it('asteroids alternate from the Imperials, then the pod, then ships alternate from the Rebels', () => {
    const match = jump();
    const seats: number[] = [];
    match.playUntil(() => match.view.phase !== 'setup' || void seats.push(match.decision.seat));
    expect(seats.join('')).toBe('101010' + '0' + '010101');
    expect(match.view.pieces.at(-1)).toMatchObject({ kind: 'escape-pod', pose: { x: 457.2, heading: 180 } });
  });

  it('the pod cannot be attacked, does not block or obstruct, and ignores obstacles', () => {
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

  it('a pair with the pod between them adds two tokens; one too far apart, or off the line, cannot', () => {
    expect(abreast(380, 520).use('jump-start:rebel-2:rebel-3').view.pieces[0]!.marks).toEqual({ tracking: 2 });
    expect(
      [abreast(320, 580), abreast(380, 520, 470)].map((match) => match.offers('jump-start:rebel-2:rebel-3')),
    ).toEqual([false, false]);
  });

  it('with a token the pod must spend it and move; without, it stays', () => {
    const match = jump({ pieces: [pod(450, 600, 1)] }).fly();
    expect(match.options).toEqual(['2-straight', '1-bank-left', '1-bank-right']);
    expect(match.choose('2-straight').to('planning').fly().to('planning').view.pieces).toMatchObject([
      { pose: { y: 479 }, marks: {} },
    ]);
  });

  it('a lost Imperial of skill 4 or more offers the cheapest of its type, in a corner that the Rebels pick', () => {
    const lose = (ship) =>
      jump({ pieces: [pod(450, 600)], ships: { [ship]: [450, 860] } }).fly({ [ship]: '2-straight' });
    const match = lose('imperial-1').use('call');
    expect([
      match.decision.seat,
      match.choose('bottom-left').choose('place:imperial-4').ship('imperial-4').pilot,
    ]).toEqual([0, 'alphasquadronpilot']);
    expect(lose('imperial-3').offers('call')).toBe(false);
  });

  it('the Rebels win when the pod crosses the bottom', () => {
    expect(
      outcomeOf(
        jump({ pieces: [pod(450, 130, 1)] })
          .fly()
          .choose('2-straight'),
      ),
    ).toBe('rebel: pod-recovered');
  });

  it('a pod that leaves elsewhere ends nothing while the Imperials have a ship, and then it is a draw', () => {
    const lose = (ships = {}) =>
      outcomeOf(
        jump({ pieces: [pod(100, 450, 1, 270)], ships })
          .fly()
          .choose('2-straight')
          .to('planning'),
      );
    expect([lose(), lose({ 'imperial-1': gone, 'imperial-2': gone, 'imperial-3': gone })]).toEqual(['playing', 'draw']);
  });

  it('a docked shuttle counts in its carrier’s corner', () => {
    const rebel = ['jakefarrell', 'bluesquadronpilot', 'lothalrebel ghost', 'attackshuttle/zeborrelios phantom'];
    const match = jump({ forces: { ...forces, rebel } }).use('place:rebel-1', { input: pose(50, 50) });
    expect(refusalOf(match, 'place:rebel-3', pose(140, 140))).toContain('25 points');
  });

  it('[Rule: Missions] [Rule: Winning the game] the Imperials win as soon as every Rebel is destroyed', () => {
    const last = jump({
      pieces: [pod(450, 600)],
      ships: { 'rebel-1': [450, 50, 180], 'rebel-2': gone, 'rebel-3': gone },
    });
    expect(outcomeOf(last.fly({ 'rebel-1': '2-straight' }).to('combat'))).toBe('imperial: destroy-rebel-ships');
  });

  it('a stranded pod with one Rebel and no Imperials is a draw', () => {
    const ships = { 'rebel-2': gone, 'rebel-3': gone, 'imperial-1': gone, 'imperial-2': gone, 'imperial-3': gone };
    const match = jump({ pieces: [pod(450, 600, 1)], ships }).fly();
    expect([outcomeOf(match), match.choose('2-straight').to('planning').view.result]).toMatchObject([
      'playing',
      { winners: [], reason: 'stalemate' },
    ]);
  });

  it('the log tells what happens, and none of the referee’s bookkeeping', () => {
    const match = jump({ pieces: [pod(100, 450, 1, 270)], ships: { 'imperial-1': [450, 860] } }).fly({
      'imperial-1': '2-straight',
    });
    const { story } = match.choose('2-straight').use('call');
    expect([story.includes('The escape pod is lost.'), /replacement|pod lost/i.test(story)]).toEqual([true, false]);
  });
});
