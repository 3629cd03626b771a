import { referee } from '../referee.js';
import { asteroidAt, attackWith, ON_THE_TAIL, tableWith } from '../testing/combat.js';
import { allSeats, CORPUS } from '../testing/corpus.js';
import { table } from '../testing/index.js';

const reasons = (match) => Object.fromEntries(Object.values(match.unavailable).map(({ id, reason }) => [id, reason]));
const atAction = (spec) => {
  const match = table({ phase: 'planning', ...spec }).fly('2-straight');
  match.playUntil(() => match.decision.kind === 'action' && match.decision.ship === 'red-1');
  return match;
};

describe('a decision says why it lacks', () => {
  it('a lock, with the range', () => {
    expect(atAction({ range: 6 }).unavailable).toEqual({
      'target-lock:blue-1': {
        id: 'target-lock:blue-1',
        label: 'Lock Academy Pilot 1',
        reason: 'out-of-range',
        text: 'The target is out of range.',
        target: 'blue-1',
        range: 4,
      },
    });
  });

  it('a barrel roll, with what is in its way', () => {
    const red = [
      ['academypilot', { at: [40, 300] }],
      ['academypilot', { at: [120, 300] }],
    ];
    const match = table({ phase: 'planning', red, blue: ['rookiepilot'] }).fly({
      'red-1': '2-straight',
      'red-2': '2-straight',
    });
    match.choose('red-2').choose('pass');
    expect(reasons(match)).toEqual({ 'barrel-roll:left': 'leaves-table', 'barrel-roll:right': 'blocked-by-ship' });
    const rocky = atAction({ red: ['academypilot'], blue: ['rookiepilot'], pieces: [asteroidAt(540, 420)] });
    expect(reasons(rocky)).toEqual({ 'barrel-roll:right': 'blocked-by-obstacle' });
  });

  it('an action that has been performed, and one that a free action does not grant', () => {
    const match = atAction({ red: ['lukeskywalker pushthelimit r2f2 engineupgrade'], range: 4 })
      .choose('focus')
      .choose('card:pushthelimit');
    expect(match.decision).toMatchObject({
      question: 'choose-free-action',
      source: { type: 'upgrade', card: 'pushthelimit', ship: 'red-1' },
      trigger: { timing: 'after-action', ship: 'red-1' },
    });
    expect(reasons(match)).toEqual({ focus: 'already-performed', 'card:r2f2': 'not-granted' });
  });

  it('an action, with the card that forbids it', () => {
    const blue = [['carnorjax', { at: [520, 300, 0] }]];
    const match = table({ phase: 'planning', red: ['wedgeantilles'], blue }).fly({
      'red-1': '2-straight',
      'blue-1': '2-straight',
    });
    match.option('target-lock:blue-1', 'red-1');
    expect(match.unavailable.focus).toMatchObject({
      reason: 'forbidden',
      by: { type: 'pilot', card: 'carnorjax', ship: 'blue-1' },
      text: 'Carnor Jax forbids it.',
    });
  });

  it('a target or a weapon', () => {
    const blue = ['academypilot', ...ON_THE_TAIL, ['academypilot', { at: [450, 850] }]];
    expect(reasons(tableWith('rookiepilot protontorpedoes', { blue }))).toEqual({
      'primary:blue-2': 'out-of-arc',
      'primary:blue-3': 'out-of-range',
      'protontorpedoes:blue-1': 'needs-target-lock',
      'protontorpedoes:blue-2': 'out-of-arc',
      'protontorpedoes:blue-3': 'out-of-range',
    });
  });

  it('a target that another ship shields', () => {
    const match = table({ red: ['soontirfel'], blue: ['rookiepilot', 'biggsdarklighter'] });
    if (match.offers('card:biggsdarklighter')) match.choose('card:biggsdarklighter');
    match.option('primary:blue-2', 'red-1');
    expect(match.unavailable['primary:blue-1']).toMatchObject({
      reason: 'forbidden',
      by: { card: 'biggsdarklighter' },
    });
  });

  it('a card whose condition fails, and a token that cannot be spent', () => {
    const state = { tokens: { focus: 1 }, locks: ['blue-1'] };
    const match = attackWith('hortonsalm', { state, range: 1, roll: 'blank focus' });
    expect(match.unavailable).toEqual({
      'card:hortonsalm': expect.objectContaining({
        reason: 'condition-not-met',
        source: expect.objectContaining({ card: 'hortonsalm' }),
      }),
    });
    const cursed = attackWith('poedameron', { state, blue: ['darkcurse'], roll: 'blank focus' });
    expect(cursed.unavailable).toMatchObject({
      focus: { by: { card: 'darkcurse' } },
      'target-lock': { by: { card: 'darkcurse' } },
    });
  });

  it('a maneuver that a card forbids, and warns of one that stress or the edge would spoil', () => {
    const state = { at: [450, 800], tokens: { stress: 1 }, damage: [{ card: 'shaken-pilot', faceUp: true }] };
    const match = table({
      phase: 'planning',
      deck: 'core2',
      red: [['rookiepilot', state]],
      blue: [['academypilot', { at: [100, 100] }]],
    });
    expect(match.unavailable['2-straight']).toMatchObject({
      reason: 'forbidden',
      by: { type: 'damage', card: 'shaken-pilot' },
    });
    const warnings = Object.fromEntries(match.decision.options.map(({ id, warning }) => [id, warning]));
    expect(warnings).toMatchObject({
      '4-koiogran': 'stressed',
      '3-bank-left': 'leaves-table',
      '2-turn-left': undefined,
    });
  });

  it('nothing, unless it is asked to', () => {
    expect(atAction({ range: 6 }).decision).not.toHaveProperty('unavailable');
  });
});

describe('at every prompt that a release reached', () => {
  const asked = CORPUS.map(({ state }) => referee.open(state)).flatMap((game) =>
    game.decisions(allSeats(game), { explained: true }).map((decision) => ({ game, decision })),
  );

  it('nothing is both on offer and unavailable, and explaining never fails', () => {
    expect(asked.filter(({ decision }) => decision.unavailable).length).toBeGreaterThan(200);
    for (const { game, decision } of asked) {
      const ids = [...decision.options, ...(decision.unavailable ?? [])].map(({ id }) => id);
      expect([decision.prompt, new Set(ids).size, game.faults]).toEqual([decision.prompt, ids.length, []]);
    }
  });

  it('the sentence follows from the question and its values', () => {
    const sentences = new Map();
    for (const { game, decision } of asked) {
      const { question, ship, prompt, values = {} } = decision;
      const names = [ship, ...Object.values(values)].map(
        (id) =>
          game.state.ships.find((one) => one.id === id)?.name ??
          (/-\d$|^(red|blue|rebel|imperial)$/.test(id) ? id : undefined),
      );
      const key = JSON.stringify([
        question,
        Object.values(values).map((value, index) => (names[index + 1] ? '' : value)),
      ]);
      const blanked = names
        .filter(Boolean)
        .sort((a, b) => b.length - a.length)
        .reduce((text, name) => text.replaceAll(name, '_'), prompt);
      sentences.set(key, new Set(sentences.get(key)).add(blanked));
    }
    expect(sentences.size).toBeGreaterThan(60);
    expect([...sentences].filter(([, texts]) => texts.size > 1)).toEqual([]);
  });
});
