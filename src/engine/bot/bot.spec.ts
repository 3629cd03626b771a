import { copyJson } from '../core/index.js';
import { sightOf } from '../self-play.js';
import { botAnswer, botAnswerAt, botPlays } from '../testing/bot.js';
import { table } from '../testing/index.js';
import { piece } from '../testing/missions.js';
import { botCommand, botCommandInSteps } from './index.js';

const planning = (red, blue, rest = {}) => table({ phase: 'planning', red, blue, ...rest });
const dialOf = (match) => botAnswerAt(match, '2-straight').option;
const FAR_OFF = ['academypilot', { at: [450, 880, 180] }];

describe('thinking', () => {
  it('gives the same command for the same sight, pausing on the way and changing nothing', () => {
    const sight = sightOf(table({ phase: 'planning' }).game, 0);
    const before = { ...sight, options: copyJson(sight.options), view: copyJson(sight.view) };
    const decision = sight.view.pending[0];
    const steps = botCommandInSteps(sight, decision);
    let [step, pauses] = [steps.next(), 0];
    for (; !step.done; pauses++) step = steps.next();
    expect(step.value).toEqual(botCommand(before, decision));
    expect(pauses).toBeGreaterThan(decision.options.length);
    expect(sight).toEqual(before);
  });

  it('sets the same dial whatever the enemy has secretly set', () => {
    const answers = ['1-turn-left', '5-straight', '3-bank-right'].map((maneuver) =>
      dialOf(table({ phase: 'planning', range: 3 }).choose(maneuver, undefined, 'blue-1')),
    );
    expect(new Set(answers).size).toBe(1);
  });

  it('varies its set-up with the salt', () => {
    const { decision, game } = table({ phase: 'setup' });
    const sight = sightOf(game, decision.seat);
    expect(botCommand(sight, decision, 'a').input).not.toEqual(botCommand(sight, decision, 'b').input);
  });
});

describe('flying', () => {
  it.each([
    ['left', 130, /left/],
    ['right', 770, /right/],
  ])('turns toward an enemy on its %s', (_, x, bearing) => {
    const match = planning([['rookiepilot', { at: [450, 300, 0] }]], [['academypilot', { at: [x, 300, 0] }]]);
    expect(dialOf(match)).toMatch(bearing);
  });

  it('comes about behind an ionized enemy that it must overshoot, unless it is stressed', () => {
    const behind = (tokens) =>
      dialOf(
        planning(
          [['rookiepilot', { at: [450, 400, 0], tokens }]],
          [['academypilot', { at: [370, 470, 90], tokens: { ion: 1 } }]],
        ),
      );
    expect(behind({})).toBe('4-koiogran');
    expect(behind({ stress: 1 })).not.toBe('4-koiogran');
  });

  it('goes round an asteroid that lies between it and the enemy', () => {
    const pieces = [piece('asteroid', 450, 440)];
    const match = botPlays(planning([['rookiepilot', { at: [450, 280, 0] }]], [FAR_OFF], { pieces }), 'red', 2);
    expect(match.events('ship-moved', { ship: 'red-1' }).flatMap(({ obstacles }) => obstacles)).toEqual([]);
    expect(match.red.pose?.y).toBeGreaterThan(400);
  });

  it('flies a close formation without a bump', () => {
    const red = [0, 1, 2, 3].map((file) => [
      'academypilot',
      { at: [380 + 50 * (file % 2), 100 + 50 * (file >> 1), 0] },
    ]);
    const match = botPlays(planning(red, [['rookiepilot', { at: [850, 60, 0] }]]), 'red', 2);
    expect(
      match.events('ship-moved').flatMap(({ overlapped }) => overlapped.filter((id) => id.startsWith('red'))),
    ).toEqual([]);
  });

  it.each(['omicrongrouppilot', 'bountyhunter', 'imperialtrainee adaptiveailerons', 'scimitarsquadronpilot'])(
    'keeps %s on the table when it starts stressed and facing a corner',
    (cards) => {
      const red = [[cards, { at: [330, 330, 225], tokens: { stress: 1 } }]];
      const match = botPlays(planning(red, [['rookiepilot', { at: [30, 30, 0] }]]), 'red', 6);
      expect(match.events('ship-destroyed', { ship: 'red-1' })).toEqual([]);
    },
  );
});

describe('actions', () => {
  const actionOf = (match) => botAnswerAt(match.fly({ 'red-1': '2-straight', 'blue-1': '2-straight' }), 'focus').option;

  it('evades or rolls away when it is under fire with no shot', () => {
    const match = planning([['academypilot', { at: [450, 400, 0] }]], [['wedgeantilles', { at: [450, 250, 0] }]]);
    expect(actionOf(match)).toMatch(/^(evade|barrel-roll)/);
  });

  it('locks for a torpedo, and fires it', () => {
    const match = planning(
      [['goldsquadronpilot protontorpedoes', { at: [450, 200, 0] }]],
      [['academypilot', { at: [450, 450, 0] }]],
    );
    expect(actionOf(match)).toBe('target-lock:blue-1');
    botPlays(match, 'red', 1);
    expect(match.events('attack-declared')).toMatchObject([{ weapon: 'protontorpedoes' }]);
  });

  it('drops a bomb on a pursuer, and keeps it when nobody is near', () => {
    const bombed = (y) => {
      const red = [['gammasquadronpilot seismiccharges', { at: [450, 500, 0] }]];
      const match = planning(red, [['rookiepilot', { at: [450, y, 0] }]]).fly({ 'red-1': '3-straight' });
      return botAnswerAt(match, 'card:seismiccharges').option;
    };
    expect([bombed(280), bombed(30)]).toEqual(['card:seismiccharges', 'pass']);
  });
});

describe('attacks', () => {
  const optionsTaken = (match) => {
    const taken = [];
    while (match.state.attack) {
      const { option, input } = botAnswer(match, match.decision);
      taken.push(option);
      match.choose(option, input);
    }
    return taken.filter((option) => option !== 'pass');
  };

  it('finishes off the ship that is nearly dead', () => {
    const damage = [{ faceUp: false }, { faceUp: false }];
    const match = table({ blue: ['academypilot', ['academypilot', { damage }]] });
    expect(botAnswerAt(match, 'primary:blue-1').option).toBe('primary:blue-2');
  });

  it.each([
    ['blank focus hit', ['target-lock', 'focus']],
    ['focus hit hit', ['focus']],
    ['hit hit crit', []],
  ])('with a lock and a focus token, answers %s with %j', (roll, expected) => {
    const match = table({ red: [['rookiepilot', { tokens: { focus: 1 }, locks: ['blue-1'] }]] });
    expect(optionsTaken(match.attack({ roll }))).toEqual(expected);
  });

  it.each([
    ['hit', 'evade focus blank', []],
    ['hit', 'focus blank blank', ['focus']],
    ['hit hit', 'focus blank blank', ['focus', 'evade']],
  ])('against %s with %s, spends only %j', (roll, defense, expected) => {
    const match = table({ blue: [['academypilot', { tokens: { focus: 1, evade: 1 } }]] });
    expect(optionsTaken(match.attack({ roll, defense }))).toEqual(expected);
  });
});
