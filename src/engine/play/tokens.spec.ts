import { asteroidAt, attackWith, choicesFor, flyWith, table, tableWith } from '../testing/index.js';

describe('target locks', () => {
  it('[Rule: Acquire a target lock] acquiring one is no action, so both can happen in a round', () => {
    const match = flyWith('spicerunner k4securitydroid', '1-straight', { range: 4 })
      .use('card:k4securitydroid:blue-1')
      .use('target-lock:blue-1');
    expect([match.events('lock-acquired').length, match.red.locks]).toEqual([2, ['blue-1']]);
  });

  it('[Rule: Acquire a target lock] one that pays for a weapon rerolls nothing', () => {
    const match = attackWith('rookiepilot protontorpedoes', {
      weapon: 'protontorpedoes',
      state: { locks: ['blue-1'] },
    });
    expect([match.red.locks, match.offers('target-lock')]).toEqual([[], false]);
  });

  it('[Rule: Acquire a target lock] it may be spent on no dice, and another ship’s lock stays', () => {
    const state = { locks: ['blue-1'] };
    const match = attackWith('rookiepilot', { state, wingmen: [['rookiepilot', state]], roll: 'hit' }).choose(
      'target-lock',
      [],
    );
    expect([match.red.locks, match.ship('red-2').locks, match.results('attack')]).toEqual([
      [],
      ['blue-1'],
      'hit blank blank',
    ]);
  });
});

describe('the End phase', () => {
  it('[Rule: End phase] [Rule: Stress] [Rule: SLAM] [Rule: Tractor beam token] leaves stress, ion and cloak tokens', () => {
    const tokens = { focus: 1, evade: 1, 'weapons-disabled': 1, 'tractor-beam': 2, stress: 2, ion: 1, cloak: 1 };
    expect(tableWith('rookiepilot', { state: { tokens } }).to('planning').red.tokens).toEqual({
      stress: 2,
      ion: 1,
      cloak: 1,
    });
  });
});

describe('cloak tokens', () => {
  const CLOAKED = { tokens: { cloak: 1 } };

  it('[Rule: Cloak] a cloaked ship cannot cloak again', () => {
    expect(flyWith('sigmasquadronpilot', '2-straight', { state: CLOAKED }).offers('cloak')).toBe(false);
  });

  it('[Rule: Cloak] ships decloak by rising skill, after the abilities that start the phase', () => {
    const match = table({
      phase: 'planning',
      range: 2,
      red: [['whisper', CLOAKED], 'omicrongrouppilot intelligenceagent'],
      blue: [['sigmasquadronpilot', CLOAKED]],
    }).fly();
    const asked = [1, 2, 3].map(() => [match.decision.ship, match.choose('pass')][0]);
    expect(asked).toEqual(['red-2', 'blue-1', 'red-1']);
  });

  it('[Rule: Cloak] no decloak crosses an obstacle, ends on a ship or leaves the table', () => {
    const ways = (blue) =>
      choicesFor(
        flyWith('sigmasquadronpilot', '2-straight', {
          state: { ...CLOAKED, at: [60, 300] },
          pieces: [asteroidAt(120, 300)],
          blue,
        }),
        'decloak',
      );
    expect([undefined, [['academypilot', { at: [60, 420, 90] }]]].map(ways)).toEqual([['straight'], []]);
  });

  it('[Rule: Cloak] a decloak is no action, so the ship may still barrel roll', () => {
    expect(
      flyWith('sigmasquadronpilot', '2-straight', { state: CLOAKED })
        .use('decloak:left')
        .offers('barrel-roll:left', 'red-1'),
    ).toBe(true);
  });
});

describe('tractor beam tokens', () => {
  const beam = (spec = {}) =>
    attackWith('bluesquadronpilot tractorbeam', { weapon: 'tractorbeam', roll: 'hit', ...spec });

  it('[Rule: Tractor beam token] each takes 1 agility in Combat, down to 0', () => {
    const agility = (count: number, phase) =>
      tableWith('rookiepilot', { phase, state: { tokens: { 'tractor-beam': count } } }).red.agility;
    expect([agility(1, 'combat'), agility(3, 'combat'), agility(1, 'planning')]).toEqual([1, 0, 2]);
  });

  it('[Rule: Tractor beam token] [Reported: Tractor beam token] the move may cross an obstacle, which takes effect', () => {
    const match = beam({ pieces: [{ ...asteroidAt(520, 490), kind: 'debris' }] }).use('barrel-roll:left', {
      dice: 'crit',
    });
    expect([match.gained('blue-1', 'stress'), match.suffered('blue-1')]).toEqual([1, 1]);
  });

  it('[Rule: Tractor beam token] it cannot end on a ship, and a large ship is not moved', () => {
    expect(beam({ range: 1 }).options).toEqual(['barrel-roll:left', 'barrel-roll:right', 'pass']);
    expect(beam({ blue: ['omicrongrouppilot'] }).offers('barrel-roll:left')).toBe(false);
  });

  it('[Rule: Tractor beam token] only the round’s first moves a ship', () => {
    const match = beam({ wingmen: ['bluesquadronpilot tractorbeam'] })
      .choose('pass')
      .attack({ by: 'red-2', weapon: 'tractorbeam', roll: 'hit' });
    expect([match.gained('blue-1', 'tractor-beam'), match.offers('barrel-roll:left')]).toEqual([2, false]);
  });
});
