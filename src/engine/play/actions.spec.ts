import { choicesFor, flyWith, table, type TableSpec } from '../testing/index.js';

/** Plays on to red-1's action after a straight 2, which leaves a small ship at (450, 420). */
function acting(spec: TableSpec) {
  const match = table({ phase: 'planning', ...spec }).fly('2-straight');
  match.playUntil(() => match.decision.kind === 'action' && match.decision.ship === 'red-1');
  return match;
}
const rock = (x: number, y: number) => ({ kind: 'asteroid', shape: 'coreasteroid0', pose: { x, y, heading: 0 } });
const far: TableSpec['blue'] = [['academypilot', { at: [100, 850] }]];

describe('the action step', () => {
  it('[Rule: Actions] [Clarification: Acquiring a target lock] offers the bar, and only locks within Range 3', () => {
    const match = acting({ blue: ['academypilot', ['academypilot', { at: [850, 880] }]] });
    expect(match.options).toEqual(['focus', 'target-lock:blue-1', 'pass']);
  });

  it('[Rule: Acquire a target lock] replaces an old lock with a new one, which outlasts the round', () => {
    const match = acting({ red: [['rookiepilot', { locks: ['blue-2'] }]], blue: ['academypilot', 'academypilot'] });
    expect(match.choose('target-lock:blue-1').to('planning').red.locks).toEqual(['blue-1']);
  });

  it('[Rule: End phase] gives focus and evade tokens that go in the End phase', () => {
    const match = acting({ red: ['prototypepilot'] }).choose('evade');
    expect(match.red.tokens).toEqual({ evade: 1 });
    expect(match.to('planning').red.tokens).toEqual({});
  });

  it('[Rule: Actions] never allows the same action twice in a round', () => {
    const match = acting({ red: ['greensquadronpilot pushthelimit'] })
      .choose('focus')
      .choose('card:pushthelimit');
    expect(match.options).toContain('evade');
    expect(match.options).not.toContain('focus');
  });
});

describe('barrel rolls and boosts', () => {
  it('[Rule: Barrel roll] a small ship rolls 80 mm with up to 20 of slide', () => {
    expect(acting({ red: ['bluesquadronpilot'] }).choose('barrel-roll:left', 12.5).red.pose).toEqual({
      x: 370,
      y: 432.5,
      heading: 0,
    });
  });

  it('[Rule: Large ship] [Rule: Barrel roll] a large ship rolls 100 mm with up to 40', () => {
    expect(acting({ red: ['wildspacefringer'] }).choose('barrel-roll:right', -40).red.pose).toEqual({
      x: 550,
      y: 400,
      heading: 0,
    });
  });

  it('[Clarification: Performing a barrel roll] [Clarification: Touching and barrel rolls] leave out the slides that would end on a ship, and refuse them', () => {
    const match = acting({ red: ['bluesquadronpilot', ['lukeskywalker', { at: [530, 460] }]] });
    const { intervals, default: slide } = match.option('barrel-roll:right').input as any;
    expect(intervals[0][1]).toBeCloseTo(-5.32, 1);
    expect(slide).toBe(intervals[0][1]);
    expect(() => match.choose('barrel-roll:right', 0)).toThrow('slide');
  });

  it('[Rule: Barrel roll] [Rule: Boost] [Clarification: Performing a boost] are not offered across an obstacle or off the table', () => {
    const match = acting({
      red: [['alphasquadronpilot', { at: [60, 300] }]],
      blue: ['rookiepilot'],
      pieces: [rock(115, 420)],
    });
    expect(match.options.filter((id) => /^(boost|barrel)/.test(id))).toEqual(['boost:straight', 'boost:bank-right']);
  });

  it('[Rule: Boost] a boost may cross a ship but not end on one', () => {
    const match = acting({ red: ['prototypepilot', ['lukeskywalker', { at: [475, 520] }]] });
    expect(match.options).not.toContain('boost:straight');
    expect(match.choose('boost:bank-left').red.pose).toMatchObject({ heading: 315 });
  });
});

describe('the other bar actions', () => {
  it('[Rule: SLAM] SLAM flies another maneuver of the same speed, and disables weapons', () => {
    const match = acting({ red: ['wardensquadronpilot'] });
    expect(match.options.filter((id) => id.startsWith('slam')).every((id) => id.startsWith('slam:2-'))).toBe(true);
    expect(match.choose('slam:2-straight').red).toMatchObject({ pose: { y: 540 }, tokens: { 'weapons-disabled': 1 } });
    expect(match.offers('primary:blue-1')).toBe(false);
  });

  it('[Rule: Cloak] cloak gives a token that stays', () => {
    expect(
      acting({ red: ['sigmasquadronpilot'], blue: ['rookiepilot'] })
        .choose('cloak')
        .to('planning').red.tokens,
    ).toEqual({ cloak: 1 });
  });

  it('[Later: Reload action] reload turns ordnance face up, and disables weapons', () => {
    const red: any = [['nusquadronpilot protontorpedoes', { upgrades: [{ xws: 'protontorpedoes', discarded: true }] }]];
    expect(acting({ red }).choose('reload').red).toMatchObject({
      upgrades: [{ discarded: false }],
      tokens: { 'weapons-disabled': 1 },
    });
  });

  it('[Later: Coordinate action] coordinate gives a friend at Range 1-2 a free action', () => {
    const match = acting({
      red: ['starkillerbasepilot', ['howlrunner', { at: [600, 440] }], ['darkcurse', { at: [850, 100] }]],
      blue: ['rookiepilot'],
    });
    expect(match.options.filter((id) => id.startsWith('coordinate'))).toEqual(['coordinate:red-2']);
    expect(match.choose('coordinate:red-2').choose('evade').ship('red-2').tokens).toEqual({ evade: 1 });
  });

  it('rotate arc lets the primary weapon fire to that side', () => {
    const match = acting({ red: ['shadowporthunter'], blue: [['academypilot', { at: [250, 540] }]] });
    expect(match.choose('rotate-arc:left').offers('primary:blue-1')).toBe(true);
    expect(
      acting({ red: ['shadowporthunter'], blue: [['academypilot', { at: [250, 540] }]] }).offers('primary:blue-1'),
    ).toBe(false);
  });

  it('[Rule: Reinforce] reinforce adds an evade against attacks from that end only', () => {
    const against = (end) =>
      acting({ red: ['kashyyykdefender'] })
        .choose(`reinforce:${end}`)
        .attack({ by: 'blue-1', roll: 'hit hit' })
        .finishAttack()
        .suffered('red-1');
    expect([against('fore'), against('aft')]).toEqual([1, 2]);
  });

  it('[Later: Jam token] jam takes a token of the owner’s choice, or waits for one', () => {
    const jam = (tokens) =>
      acting({ red: ['scarifbasepilot'], blue: [['lukeskywalker', { at: [450, 600], tokens }]] }).choose('jam:blue-1');
    expect(jam({ focus: 1, evade: 1 }).choose('evade').blue.tokens).toEqual({ focus: 1 });
    expect(jam({}).to('planning').blue.tokens).toEqual({ jam: 1 });
    const waiting = table({ phase: 'planning', red: [['rookiepilot', { tokens: { jam: 1 } }]], blue: far });
    expect(waiting.fly().use('focus', { ship: 'red-1' }).events('token-removed', { ship: 'red-1' })).toMatchObject([
      { token: 'jam' },
      { token: 'focus' },
    ]);
  });
});

describe('SLAM', () => {
  it('[Rule: SLAM] is never a free action', () => {
    const match = acting({ red: ['lieutenantkarsabi pushthelimit'] })
      .choose('focus')
      .choose('card:pushthelimit');
    expect(match.options.filter((id) => !id.startsWith('target-lock'))).toEqual(['reload']);
  });

  it('[Clarification: SLAM timing] [Rule: SLAM] what follows the action and what follows the maneuver share a moment', () => {
    const match = acting({ red: ['trandoshanslaver burnoutslam k4securitydroid'] }).choose('slam:2-straight');
    expect(match.options).toEqual(['card:burnoutslam', 'card:k4securitydroid:blue-1', 'pass']);
  });

  it('[Clarification: SLAM while ionized] is at speed 1 after the ion maneuver', () => {
    const match = table({ phase: 'planning', red: [['wardensquadronpilot', { tokens: { ion: 1 } }]] }).fly();
    expect(choicesFor(match, 'slam')).toEqual(['1-bank-left', '1-straight', '1-bank-right']);
  });
});

describe('actions and cards', () => {
  it('[Rule: Actions] two copies of a card are one action', () => {
    const damage = [1, 2].map(() => ({ faceUp: true, card: 'weapons-failure' }));
    const match = acting({ red: [['darthvader', { damage }]] }).choose('card:weapons-failure');
    expect(match.options.filter((id) => id.startsWith('card:'))).toEqual([]);
    expect(match.options).toContain('focus');
  });

  it('[Rule: Actions] [Rule: Free actions] a card can grant an action that is not on the bar, and no other in its place', () => {
    const match = acting({ red: ['wedgeantilles experthandling'] }).choose('card:experthandling');
    expect(match.options).toEqual(['barrel-roll:left', 'barrel-roll:right']);
  });

  it('[Rule: Barrel roll] [Rule: Boost] neither is a maneuver', () => {
    const match = acting({
      red: ['royalguardpilot pushthelimit'],
      blue: [['greensquadronpilot snapshot', { at: [450, 700] }]],
    });
    match.choose('barrel-roll:left').choose('card:pushthelimit').choose('boost:straight');
    expect([match.offers('card:snapshot'), match.red.pose?.y]).toEqual([false, 500]);
  });

  it('[Reported: Speed of the maneuver you executed] Cruise Missiles go by the dial, and not by a later maneuver', () => {
    const match = table({
      phase: 'planning',
      red: [['greensquadronpilot daredevil cruisemissiles', { locks: ['blue-1'] }]],
      blue: [['omicrongrouppilot', { at: [170, 515, 90] }]],
    });
    match.fly({ 'red-1': '3-straight', 'blue-1': '0-stationary' }).use('card:daredevil:1-turn-left');
    expect(match.use('cruisemissiles:blue-1').use('card:cruisemissiles').results('attack')).toBe(
      'blank blank blank blank',
    );
  });

  it('[Rule: Golden rules] a card overrides a rule, but not another card’s "cannot"', () => {
    const focuses = (damage) =>
      acting({ red: [['tychocelchu', { tokens: { stress: 2 }, damage }]] }).options.includes('focus');
    expect([[], [{ faceUp: true, card: 'damaged-sensor-array' }]].map(focuses)).toEqual([true, false]);
  });

  it('[Rule: Active ship] is the one whose turn it is', () => {
    expect([acting({}).state.active, table().state.active]).toEqual(['red-1', 'red-1']);
    expect(table().choose('pass').state.active).toBe('blue-1');
  });
});

describe('later actions and tokens', () => {
  it('[Later: Reload action] a reload bars attacks until the End phase', () => {
    const after = (action) => flyWith('nusquadronpilot', '2-straight', { range: 4 }).use(action, { ship: 'red-1' });
    const match = after('reload');
    expect([after('focus').offers('primary:blue-1'), match.offers('primary:blue-1'), match.red.tokens]).toEqual([
      true,
      false,
      {},
    ]);
  });

  it('[Later: Jam token] a jam token outlasts the round and leaves a reinforce token alone, but takes a new lock', () => {
    const jammed = (pilot) => flyWith(pilot, '2-straight', { range: 4, state: { tokens: { jam: 1 } } });
    const reinforced = jammed('kashyyykdefender').use('reinforce:fore');
    expect(reinforced.red.tokens).toEqual({ jam: 1, 'reinforce-fore': 1 });
    expect(reinforced.to('planning').red.tokens).toEqual({ jam: 1 });
    const { tokens, locks } = jammed('rookiepilot').use('target-lock:blue-1').red;
    expect([tokens, locks]).toEqual([{}, []]);
  });

  it('[Rule: Reinforce] a reinforce token serves in every attack of the round, and then goes', () => {
    const match = table({
      red: [['kashyyykdefender', { tokens: { 'reinforce-fore': 1 } }]],
      blue: ['blacksquadronpilot', 'academypilot'],
    });
    match.attack({ by: 'blue-1', roll: 'hit hit' }).attack({ by: 'blue-2', roll: 'hit hit' }).to('planning');
    expect([match.suffered('red-1'), match.red.tokens]).toEqual([2, {}]);
  });

  it('[Rule: Friendly] [Later: Coordinate action] a ship locks no friend and does not coordinate itself, but is its own friend', () => {
    const match = flyWith('starkillerbasepilot generalhux', '2-straight', { wingmen: ['academypilot'] });
    match.option('coordinate:red-2');
    expect(
      ['target-lock:red-2', 'coordinate:red-1', 'card:generalhux:red-1'].map((id) => match.options.includes(id)),
    ).toEqual([false, false, true]);
  });

  it('[Clarification: Missed opportunities] an ability that was passed over does not come again', () => {
    const match = table({ red: ['wedgeantilles swarmtactics', 'rookiepilot'] });
    expect(match.options).toContain('card:swarmtactics:red-2');
    expect(match.choose('pass').offers('card:swarmtactics:red-2')).toBe(false);
  });
});
