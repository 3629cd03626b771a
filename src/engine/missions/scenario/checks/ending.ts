// Whether a match of the document can end in any way but by running out of rounds with no winner.
import { endOf, objectivesIn } from '../ending.js';
import { forcesOf } from '../forces.js';
import type { Condition, Effect, Scenario, Things } from '../format/index.js';
import { listOf, own } from '../script.js';
import { effectsIn } from '../set-up.js';
import { namesIn } from '../things.js';
import type { Faults } from './faults.js';

/** Why a condition can never come to hold, and what to do about it. */
type Obstacle = [message: string, suggestion: string];

function marksGivenIn(scenario: Scenario, effects: readonly Effect[]): Set<string | undefined> {
  const forces = Object.keys(scenario.sides).flatMap((side) => forcesOf(scenario, side));
  const squads = forces.flatMap(({ squad }) => listOf(squad));
  const entries = [
    ...forces.flatMap(({ ships = [] }) => ships),
    ...effects.flatMap((effect) => ('add' in effect ? effect.add : [])),
  ];
  return new Set([
    ...squads.flatMap(({ role, marks = [] }) => [role, ...marks]),
    ...[...entries, ...effects].map((entry) => (typeof entry === 'object' && 'mark' in entry ? entry.mark : undefined)),
    ...Object.values(scenario.rules ?? {}).map((rule) => ('inOrder' in rule ? rule.inOrder : undefined)),
  ]);
}

function obstaclesIn(scenario: Scenario): (condition: Condition) => Obstacle | undefined {
  const [effects, rules] = [effectsIn(scenario), Object.values(scenario.rules ?? {})];
  const changed = new Set([
    ...effects.flatMap((effect) =>
      'score' in effect ? 'score' : 'raise' in effect ? effect.raise : 'set' in effect ? effect.set : [],
    ),
    ...rules.flatMap((rule) => ('reinforce' in rule && rule.counter) || []),
  ]);
  const canEscape =
    rules.some((rule) => 'exit' in rule && rule.as !== 'away') ||
    effects.some((effect) => 'remove' in effect && effect.as === 'escaped');
  const given = marksGivenIn(scenario, effects);
  const isUnmarked = (things: Things): boolean => {
    const names = namesIn(things);
    return names.length > 0 && names.every((name) => own(scenario.marks, name) !== undefined && !given.has(name));
  };
  const obstacleTo = (condition: Condition): Obstacle | undefined => {
    if (typeof condition === 'string') return undefined;
    if ('all' in condition) return condition.all.map(obstacleTo).find(Boolean);
    if ('any' in condition) return condition.any.every(obstacleTo) ? condition.any.map(obstacleTo)[0] : undefined;
    if ('escaped' in condition && !canEscape) return ['No ship can escape.', 'Add a rule with "exit".'];
    const things =
      'destroyed' in condition
        ? condition.destroyed
        : 'escaped' in condition
          ? condition.escaped
          : 'exists' in condition
            ? condition.exists
            : [];
    const [mark] = listOf(things).every(isUnmarked) ? namesIn(things) : [];
    if (mark)
      return [
        `Nothing ever has the mark "${mark}".`,
        `Add {"mark": "${mark}", "on": ...}, or list it under a squad's "marks".`,
      ];
    if (!('value' in condition) || typeof condition.value !== 'string') return undefined;
    const { value: name } = condition;
    const isCounter = name === 'score' || own(scenario.counters, name) !== undefined;
    return isCounter && !changed.has(name)
      ? [
          `Nothing changes "${name}".`,
          `Add a rule that does ${name === 'score' ? '{"score": 1}' : `{"raise": "${name}"}`}.`,
        ]
      : undefined;
  };
  return obstacleTo;
}

export function checkEnding(scenario: Scenario, faults: Faults): void {
  const obstacleTo = obstaclesIn(scenario);
  const objectives = Object.entries(objectivesIn(scenario));
  for (const [name, objective] of objectives) {
    const [message, suggestion = ''] = obstacleTo(objective.if) ?? [];
    if (message)
      faults.add('unreachable-objective', ['objectives', name, 'if'], `This can never be met. ${message}`, suggestion);
  }
  const { winner, score } = endOf(scenario);
  const [unscored, suggestion = ''] = (winner === 'highest-score' && obstacleTo({ value: score })) || [];
  if (unscored)
    faults.add(
      'unreachable-objective',
      ['end', 'winner'],
      `Nobody can have the highest score. ${unscored}`,
      `${suggestion} For the standard game's score, add "score": "points-destroyed" here.`,
    );
  if (winner === 'nobody' && !objectives.some(([, { result = 'win' }]) => result === 'win' || result === 'lose')) {
    const advice = 'Add an objective, or name a "winner" under "end". Without "objectives", the standard ones apply.';
    faults.add('no-ending', ['objectives'], 'The match has no way to end but in a draw.', advice);
  }
}
