// Whether a match of the document can end in any way but by running out of rounds with no winner.
import { endOf, objectivesIn } from '../ending.js';
import type { Condition, Scenario } from '../format/index.js';
import { own } from '../script.js';
import { effectsIn } from '../set-up.js';
import type { Faults } from './faults.js';

/** Why a condition can never come to hold, and what to do about it. */
type Obstacle = [message: string, suggestion: string];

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
  const obstacleTo = (condition: Condition): Obstacle | undefined => {
    if (typeof condition === 'string') return undefined;
    if ('all' in condition) return condition.all.map(obstacleTo).find(Boolean);
    if ('any' in condition) return condition.any.every(obstacleTo) ? condition.any.map(obstacleTo)[0] : undefined;
    if ('escaped' in condition && !canEscape) return ['No ship can escape.', 'Add a rule with "exit".'];
    if (!('value' in condition) || typeof condition.value !== 'string') return undefined;
    const { value: name } = condition;
    const isCounter = name === 'score' || own(scenario.counters, name) !== undefined;
    return isCounter && !changed.has(name)
      ? [`Nothing changes "${name}".`, `Add a rule that does {"raise": "${name}"}.`]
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
      suggestion,
    );
  if (winner === 'nobody' && !objectives.some(([, { result = 'win' }]) => result === 'win' || result === 'lose')) {
    const advice = 'Add an objective, or name a "winner" under "end". Without "objectives", the standard ones apply.';
    faults.add('no-ending', ['objectives'], 'The match has no way to end but in a draw.', advice);
  }
}
