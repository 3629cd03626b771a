import { type Ability, type Card, type Hooks, SCOPES, STATE_FORMAT } from '../core/index.js';
import { Referee, referee } from '../referee.js';
import { EVERYTHING } from '../rulebook.js';
import { allSeats, CORPUS, playOn } from '../testing/corpus.js';
import { pathOfAbility, RENAMED } from './index.js';

/** Names the pause in any failure. */
function forEach(pauses, check) {
  expect(pauses.length).toBeGreaterThan(20);
  for (const paused of pauses) {
    const place = CORPUS.indexOf(paused);
    try {
      check(paused, place);
    } catch (error) {
      const steps = paused.state.stack.map(({ step, stage }) => `${step}:${stage}`).join(' > ');
      throw new Error(`Pause ${place} of the corpus, in ${steps}`, { cause: error });
    }
  }
}

/** All that a player does with a stored match. Returns the events of playing on. */
function openAndPlay(judge: Referee, { state, asked }, seed: number) {
  const stored = JSON.stringify(state);
  const game = judge.open(state);
  const seat = asked[0].seat;
  const [own, spectators] = [game.view([seat]), game.view([])];
  expect([own.ships.length, spectators.pending, game.state.format]).toEqual([
    spectators.ships.length,
    [],
    STATE_FORMAT,
  ]);
  expect(
    game.stalled ? own.pending : game.decisions(allSeats(game)).map(({ id, seat, kind }) => [id, seat, kind]),
  ).toEqual(game.stalled ? [] : asked.map(({ id, seat, kind }) => [id, seat, kind]));

  const conceded = game.copy();
  for (const quitter of allSeats(game))
    if (!conceded.state.result && !state.seats[quitter].conceded) conceded.concede(quitter);
  expect(conceded.view([]).result).not.toBeNull();

  const { stalled, faults } = game;
  const events = playOn(game, seed);
  expect(events[0]?.type === 'rules-changed').toBe(stalled);
  expect(JSON.stringify(state)).toBe(stored);
  return { stalled, faults, events };
}

describe('every match that a release paused', () => {
  it('opens, shows, plays on and can be conceded', () => {
    let stalled = 0;
    forEach(CORPUS, (paused, place) => {
      const outcome = openAndPlay(referee, paused, place);
      expect(outcome.faults).toEqual([]);
      stalled += Number(outcome.stalled);
    });
    // Corrections take a few questions away. Any more means that states are being misread.
    expect(stalled).toBeLessThan(CORPUS.length / 20);
  });

  it('holds only abilities that the rulebook has, or whose fate is recorded', () => {
    const held = CORPUS.filter(({ state }) => state.stack.some(({ step }) => step === 'ability'));
    forEach(held, ({ state }) => {
      for (const [depth, { step }] of referee.open(state).state.stack.entries()) {
        if (step !== 'abandoned') continue;
        const { step: was, args } = state.stack[depth];
        const owner = was === 'ability' ? pathOfAbility(args).slice(0, 3) : ['step', was];
        expect(
          Object.keys(RENAMED).some(
            (name) => `${owner.join(' ')} `.startsWith(`${name} `) || name.startsWith(`${owner.join(' ')} `),
          ),
        ).toBe(true);
      }
    });
  });
});

describe('after a change to every card', () => {
  function changed(hooks: Hooks, change: (abilities: Ability[]) => Ability[]): Hooks {
    const entries = Object.entries(hooks).map(([name, hook]) => {
      if (name === 'uses' || name === 'traits' || typeof hook !== 'object') return [name, hook];
      return [name, SCOPES.includes(name) ? changed(hook, change) : change([hook].flat())];
    });
    return Object.fromEntries(entries);
  }

  const withCards = (change: (abilities: Ability[]) => Ability[]) => ({
    ...EVERYTHING,
    cards: EVERYTHING.cards.map(({ hooks, faces = {}, ...card }): Card => ({
      ...card,
      hooks: changed(hooks, change),
      faces: Object.fromEntries(Object.entries(faces).map(([face, side]) => [face, changed(side, change)])),
    })),
  });

  const isCards = ({ step, args }) =>
    step === 'ability' && !args.source.effect && !['rule', 'mission'].includes(args.source.type);
  const offering = CORPUS.filter(({ asked }) =>
    asked.some(({ kind, options }) => kind === 'ability' && options.some((id) => id.startsWith('card:'))),
  );
  const resolving = CORPUS.filter(({ state }) => state.stack.some(isCards));
  const playsAsToday = (judge: Referee) => (paused, place) =>
    expect(openAndPlay(judge, paused, place).events).toEqual(playOn(referee.open(paused.state), place));

  it('that narrows it, a match whose question is gone says so and plays on', () => {
    const narrowed = new Referee(
      withCards((abilities) => abilities.map((ability) => ({ ...ability, when: () => false }))),
    );
    let stalled = 0;
    forEach(
      [...offering, ...resolving],
      (paused, place) => (stalled += Number(openAndPlay(narrowed, paused, place).stalled)),
    );
    expect(stalled).toBeGreaterThan(offering.length / 2);
  });

  it('that takes its abilities away, a match in the middle of one plays on without it', () => {
    const emptied = new Referee(withCards(() => []));
    forEach([...offering, ...resolving], (paused, place) => {
      expect(emptied.open(paused.state).state.stack.filter(isCards)).toEqual([]);
      openAndPlay(emptied, paused, place);
    });
  });

  it('that takes it out of the rulebook with its effects and steps, a match plays on', () => {
    const cards = EVERYTHING.cards.filter(({ hooks }) => hooks.uses?.some(({ parts }) => parts[0].kind === 'dropped'));
    const bare = new Referee({ ...EVERYTHING, cards });
    const affected = CORPUS.filter(({ state }) => state.effects.length > 0);
    forEach([...affected, ...resolving], (paused, place) => openAndPlay(bare, paused, place));
  });

  it('that puts a new ability in front of each, a match goes on with the one that it had begun', () => {
    const newcomer = { id: 'newcomer', mode: 'must', when: () => false, do: () => null };
    const grown = new Referee(withCards((abilities) => [newcomer, ...abilities]));
    forEach(resolving, playsAsToday(grown));
  });

  describe('that renames its later stages', () => {
    const contents = withCards((abilities) =>
      abilities.map(({ later = {}, ...ability }) => ({
        ...ability,
        later: Object.fromEntries(Object.entries(later).map(([stage, run]) => [`new-${stage}`, run])),
      })),
    );
    const laterFrames = ({ state }) =>
      referee
        .open(state)
        .state.stack.filter((frame) => isCards(frame) && !['pay', 'do', 'hand-back', null].includes(frame.stage));
    const midway = CORPUS.filter((paused) => laterFrames(paused).length > 0);

    it('a match goes on exactly, given the new names', () => {
      const names = midway
        .flatMap(laterFrames)
        .map(({ args, stage }) => [[...pathOfAbility(args), stage].join(' '), `new-${stage}`]);
      forEach(midway, playsAsToday(new Referee(contents, { ...RENAMED, ...Object.fromEntries(names) })));
    });

    it('a match skips the rest of the ability, if they are not given', () => {
      const careless = new Referee(contents);
      forEach(midway, (paused, place) => {
        expect(careless.open(paused.state).state.stack.map(({ step }) => step)).toContain('abandoned');
        openAndPlay(careless, paused, place);
      });
    });
  });
});
