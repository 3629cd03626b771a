import { distanceBetween } from '../geometry/index.js';
import { referee } from '../referee.js';
import { asteroidAt, attackWith, fireLocked, tableWith } from '../testing/combat.js';
import { table } from '../testing/index.js';
import { eventsFor } from './index.js';

const planning = (spec) => table({ phase: 'planning', ...spec });

describe('an event names the card behind it', () => {
  it('through the steps that the card sets off, and not beyond them', () => {
    const match = planning({ red: ['lukeskywalker pushthelimit'], range: 4 }).fly('2-straight');
    match.use('target-lock:blue-1').use('card:pushthelimit');
    const source = { type: 'upgrade', card: 'pushthelimit', ship: 'red-1' };
    expect(match.events('action-performed', { ship: 'red-1' })).toMatchObject([{ choice: 'blue-1' }, { source }]);
    expect(match.events('token-gained', { ship: 'red-1' })).toMatchObject([
      { token: 'focus', source },
      { token: 'stress', source },
    ]);
    expect(match.events('lock-acquired')[0]).not.toHaveProperty('source');
  });

  it('for a weapon’s cost and text, and not for the dice', () => {
    const match = fireLocked('rookiepilot protontorpedoes', { roll: 'focus' })
      .use('card:protontorpedoes')
      .finishAttack();
    for (const type of ['attack-declared', 'lock-removed', 'upgrade-discarded', 'dice-modified'] as const)
      expect(match.events(type)[0].source).toEqual({ type: 'upgrade', card: 'protontorpedoes', ship: 'red-1' });
    expect(match.events('dice-rolled')[0]).not.toHaveProperty('source');
  });

  it('for a bomb', () => {
    const match = planning({
      red: ['scimitarsquadronpilot seismiccharges'],
      blue: [['rookiepilot', { at: [520, 100, 0] }]],
    });
    match.fly({ 'red-1': '3-straight', 'blue-1': '1-straight' }).use('card:seismiccharges').to('combat');
    expect(match.events('damage-suffered')[0].source).toEqual({
      type: 'upgrade',
      card: 'seismiccharges',
      ship: 'red-1',
    });
  });
});

describe('a move', () => {
  const moved = (maneuver, spec = {}) =>
    planning(spec).fly(maneuver).to('combat').events('ship-moved', { ship: 'red-1' })[0];

  it('has poses from its start to its end, close together along a curve', () => {
    const { from, to, path } = moved('3-turn-right');
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    for (const [index, pose] of path.slice(1).entries()) {
      expect(distanceBetween(path[index], pose)).toBeLessThan(30);
      expect(pose.heading).toBeGreaterThan(path[index].heading);
    }
  });

  it('has the template that it was flown on', () => {
    const corners = [
      [440, 320],
      [440, 400],
      [460, 400],
      [460, 320],
    ];
    expect(moved('2-straight').template).toEqual(corners.map(([x, y]) => ({ x, y })));
    const radii = moved('2-turn-right').template.map((corner) =>
      Math.round(2 * distanceBetween(corner, { x: 512.5, y: 320 })),
    );
    expect(new Set(radii)).toEqual(new Set([105, 145]));
  });

  it('arrives before it turns about', () => {
    expect(moved('4-koiogran').path.map(({ y, heading }) => [y, heading])).toEqual([
      [300, 0],
      [500, 0],
      [500, 180],
    ]);
  });

  it('stops where the ship backed off to', () => {
    const { to, path, overlapped } = moved('3-turn-right', {
      red: ['academypilot'],
      blue: [['wedgeantilles', { at: [560, 410, 0] }]],
    });
    expect(overlapped).toEqual(['blue-1']);
    expect(Math.max(...path.map(({ x }) => x))).toBe(to.x);
  });
});

describe('an attack', () => {
  it('has the line that was measured', () => {
    expect(attackWith('rookiepilot').events('attack-declared')[0]).toMatchObject({
      line: [
        { x: expect.closeTo(450, -1), y: 320 },
        { x: expect.closeTo(450, -1), y: 470 },
      ],
      obstructedBy: [],
    });
  });

  it('names what obstructs it', () => {
    const [declared] = attackWith('rookiepilot', { pieces: [asteroidAt(450, 395), asteroidAt(700, 395)] }).events(
      'attack-declared',
    );
    expect(declared).toMatchObject({ obstructed: true, obstructedBy: ['asteroid-1'] });
  });
});

it('an effect has an event at its start and at its end', () => {
  const match = planning({ red: ['lukeskywalker expose'] })
    .fly('1-straight')
    .use('card:expose')
    .to('planning');
  expect(match.events('effect-started')).toMatchObject([
    { ship: 'red-1', card: 'expose', until: 'round', source: { card: 'expose' } },
  ]);
  expect(match.events('effect-ended')).toMatchObject([
    { ship: 'red-1', card: 'expose', text: 'The effect of Expose on Luke Skywalker ends.' },
  ]);
});

describe('a ship is told why it loses', () => {
  const lost = (type, match) =>
    match
      .to('planning')
      .events(type, { ship: 'red-1' })
      .map(({ reason, source }) => source?.card ?? reason);

  it('its action', () => {
    expect(lost('action-lost', planning({}).fly('4-koiogran'))).toEqual(['stressed']);
    expect(lost('action-lost', planning({ pieces: [asteroidAt(450, 380)] }).fly('4-straight'))).toEqual([
      'hit-asteroid',
    ]);
    expect(lost('action-lost', planning({ range: 3 }).fly({ 'red-1': '3-straight', 'blue-1': '2-straight' }))).toEqual([
      'bumped-ship',
    ]);
    expect(lost('action-lost', planning({}).fly('1-straight'))).toEqual([]);
  });

  it('its attack', () => {
    expect(lost('attack-lost', tableWith('rookiepilot', { range: 5 }))).toEqual(['no-target']);
    expect(lost('attack-lost', tableWith('rookiepilot', { pieces: [asteroidAt(450, 300)] }))).toEqual(['on-asteroid']);
    expect(lost('attack-lost', tableWith('rookiepilot', { state: { tokens: { 'weapons-disabled': 1 } } }))).toEqual([
      'weapons-disabled',
    ]);
    const blinded = tableWith('rookiepilot', {
      deck: 'core2',
      state: { damage: [{ card: 'blinded-pilot', faceUp: true }] },
    });
    expect(lost('attack-lost', blinded)).toEqual(['blinded-pilot']);
    expect(lost('attack-lost', tableWith('rookiepilot'))).toEqual([]);
  });
});

it.each([
  ['cutting-the-cord', 'choose-edge'],
  ['hunting-the-hunter', 'choose-first-group'],
  ['payback', 'choose-entry'],
])('in %s, everyone is told the answer to %s', (mission, question) => {
  const seats = referee.mission(mission).sides.map(({ id }) => id);
  const { game } = referee.start({ mission, seed: 'aloud', seats });
  for (;;) {
    const [{ id, seat, options, question: asked }] = game.decisions([0, 1]);
    const { id: option } = asked === question ? options.at(-1) : options[0];
    const [event] = eventsFor(game.state, game.apply({ decision: id, option }, [seat]).events, []);
    if (asked === question)
      return expect(event).toMatchObject({ type: 'choice-made', seat, side: seats[seat], question, option });
  }
});
