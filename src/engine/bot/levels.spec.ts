import { copyJson } from '../core/index.js';
import { Referee } from '../referee.js';
import { sightOf } from '../self-play.js';
import { table } from '../testing/index.js';
import { piece } from '../testing/missions.js';
import { botCommand } from './index.js';

const SALTS = [...'abcdefghijkl'];
const planning = (red, blue, rest = {}) => table({ phase: 'planning', red, blue, ...rest });
const FAR_OFF = ['academypilot', { at: [450, 880, 180] }];

function answerOf({ game }, salt = 'a', level = 'hard', sight = sightOf(game, 0)) {
  return botCommand(sight, sight.view.pending[0]!, salt, level as never);
}

/** Red's answers up to the end of the Activation phase, while blue takes every default. */
function activation(match, salt = 'a') {
  const { game } = match;
  const taken = [];
  while (['planning', 'activation'].includes(game.state.phase) && game.state.round === 1 && !game.state.result) {
    const [decision] = game.decisions([0, 1]);
    const command = decision.seat === 0 ? answerOf(match, salt) : { decision: decision.id, option: decision.default };
    if (decision.seat === 0) taken.push(command.option);
    taken.push(...game.apply(command, [0, 1]).events.filter(({ type }) => type === 'ship-moved'));
  }
  return taken;
}

describe('the hard bot', () => {
  it('answers the same whatever the enemy has secretly set, and whatever the decks and dice hold', () => {
    const answers = ['1-turn-left', '5-straight', '3-bank-right'].map((maneuver) => {
      const match = planning(['bluesquadronpilot'], ['soontirfel'], { range: 3 }).choose(maneuver, undefined, 'blue-1');
      // Rules of its own, so that it remembers no plan.
      const game = new Referee().open(match.state).fork(maneuver);
      for (const side of game.state.sides) side.drawPile.push(...side.drawPile.splice(0, maneuver.length));
      return activation({ game }).filter((step) => typeof step === 'string');
    });
    expect(answers[0]).toHaveLength(3);
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  });

  it('changes nothing that it is shown', () => {
    const match = planning(['wedgeantilles pushthelimit'], ['academypilot'], { range: 3 });
    const sight = sightOf(match.fly({ 'red-1': '1-straight', 'blue-1': '2-straight' }).choose('focus').game, 0);
    const before = copyJson(sight.view);
    answerOf(match, 'a', 'hard', sight);
    expect(sight.view).toEqual(before);
  });

  it('leaves near-equal dials to its salt, and not a plain choice', () => {
    const dialsOf = (match) => new Set(SALTS.map((salt) => answerOf(match, salt).option));
    expect(dialsOf(planning(['soontirfel'], ['wedgeantilles'], { range: 2 })).size).toBeGreaterThan(2);
    const cornered = planning([['rookiepilot', { at: [70, 790, 0] }]], [['academypilot', { at: [600, 800, 90] }]]);
    for (const dial of dialsOf(cornered)) expect(dial).toMatch(/right/);
  });

  it("plans its ships' dials together, around one that a player has set", () => {
    const red = [0, 1, 2, 3].map((file) => [
      'academypilot',
      { at: [380 + 50 * (file % 2), 100 + 50 * (file >> 1), 0] },
    ]);
    const match = planning(red, [['rookiepilot', { at: [850, 60, 0] }]]).choose('2-turn-right', undefined, 'red-3');
    expect(activation(match).flatMap((step) => step.overlapped ?? [])).toEqual([]);
  });

  it.each([
    ['stop short of the edge', 'binayrepirate inertialdampeners', [450, 720, 0], [100, 100, 0]],
    ['act before it flies over a rock', 'bluesquadronpilot advancedsensors', [450, 300, 0], [450, 820, 180]],
    ['come about behind an enemy', 'countessryad', [200, 500, 0], [200, 620, 180]],
  ])('uses a card that the standard bot never does, to %s', (_, cards, at, enemy) => {
    const option = `card:${cards.split(' ').at(-1)}`;
    const match = planning([[cards, { at }]], [['academypilot', { at: enemy }]], {
      pieces: [piece('asteroid', 450, 400)],
    });
    match.fly({ 'red-1': '4-straight', 'blue-1': '3-straight' }).option(option, 'red-1');
    expect([answerOf(match).option, answerOf(match, 'a', 'standard').option]).toEqual([option, 'pass']);
  });

  it.each([
    ['tractorbeam', 'tansariipointveteran heavyscykinterceptor tractorbeam'],
    ['xx23sthreadtracers', 'blacksunsoldier xx23sthreadtracers'],
  ])('fires %s, which does no damage, when friends will shoot after it', (weapon, shooter) => {
    const friends = [340, 395, 505, 560].map((x) => ['cartelmarauder', { at: [x, 300, 0] }]);
    const match = table({
      red: [[shooter, { at: [450, 300, 0], tokens: { focus: 1 } }], ...friends],
      blue: [['deltasquadronpilot', { at: [450, 500, 180] }]],
    });
    expect([answerOf(match).option, answerOf(match, 'a', 'standard').option]).toEqual([
      `${weapon}:blue-1`,
      'primary:blue-1',
    ]);
  });

  it('keeps a card that would do no good', () => {
    const match = planning([['binayrepirate inertialdampeners', { at: [450, 100, 0] }]], [FAR_OFF]);
    match.fly({ 'red-1': '3-straight', 'blue-1': '2-straight' }).option('card:inertialdampeners', 'red-1');
    expect(answerOf(match).option).toBe('pass');
  });
});

describe('the easy bot', () => {
  it('flies loosely, but stays on the table', () => {
    const match = planning([['rookiepilot', { at: [450, 740, 0] }]], [['academypilot', { at: [800, 700, 0] }]]);
    const dials = new Set(SALTS.map((salt) => answerOf(match, salt, 'easy').option));
    expect(dials.size).toBeGreaterThan(1);
    expect([...dials].filter((dial) => /straight|koiogran/.test(dial))).toEqual([]);
  });

  it('always takes a shot', () => {
    expect(new Set(SALTS.map((salt) => answerOf(table(), salt, 'easy').option))).toEqual(new Set(['primary:blue-1']));
  });
});
