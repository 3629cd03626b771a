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

  it('the preset loads, a built JumpMaster has its old slots, and three Rebels are too few', () => {
    expect(payback().ship('scum-1')).toMatchObject({ pilot: 'dengar', points: 56, attack: 3 });
    expect(objections('payback', 'scum', ['contractedscout protontorpedoes plasmatorpedoes r4agromech'])).toBe('');
    expect(objections('payback', 'scum', ['syndicatethug'])).toContain('JumpMaster');
    expect(objections('payback', 'rebel', rebel.slice(1))).toContain('at least 4');
  });

  it('the tokens’ spacing is enforced, and the Rebels pick the first', () => {
    const match = payback().use('place:microjump', { input: pose(100, 800) });
    expect(refusalOf(match, 'place:microjump', pose(300, 800))).toContain('beyond Range 2');
    match.option('microjump-1');
    expect(match.decision.seat).toBe(0);
    expect(refusalOf(match.choose('microjump-1'), 'place:scum-1', pose(270, 800))).toContain('Range 1 of microjump-1');
    expect(match.choose('place:scum-1').view.pieces.filter(({ kind }) => kind === 'microjump')).toHaveLength(3);
  });

  it('at the end of a round it may jump to Range 1 of a token, which goes', () => {
    const match = waiting().use('place:microjump-3', { input: pose(750, 650, 222) });
    expect([match.ship('scum-1').pose, match.view.pieces.map(({ id }) => id)]).toEqual([
      pose(750, 650, 222),
      ['microjump-1', 'microjump-2'],
    ]);
  });

  it('a jump clears tokens and locks, and keeps shields and damage', () => {
    const match = waiting({ tokens: { stress: 2, ion: 1 }, locks: ['rebel-2'], shields: 1, hull: 3 }).use(
      'place:microjump-1',
    );
    const { tokens: left, locks, shields, hull } = match.ship('scum-1');
    expect([left, locks, match.ship('rebel-1').locks, shields, hull]).toEqual([{}, [], [], 1, 3]);
  });

  it('there is no jump after the third', () => {
    const match = waiting();
    for (const number of [1, 2, 3])
      match.use(`place:microjump-${number}`, { input: pose(number * 300 - 150, 750, 180) }).fly();
    expect(match.playUntil(() => match.decision.kind === 'place')).toBe(false);
  });

  it('the Rebels win when the JumpMaster flees', () => {
    expect(
      outcomeOf(
        payback({ ships: { 'scum-1': [450, 860] } })
          .fly({ 'scum-1': '1-straight' })
          .to('combat'),
      ),
    ).toBe('rebel: destroy-jumpmaster');
  });

  it('the Scum win on the third Rebel; both at once is a draw', () => {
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
