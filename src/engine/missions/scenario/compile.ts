import { mission } from '../kit/index.js';
import type { Mission, OptionSpec, PieceKind } from '../mission.js';
import { MAX_ROUNDS } from '../options.js';
import { EffectCompiler } from './effects/index.js';
import { Ending } from './ending.js';
import { sidesOf } from './forces.js';
import type { MatchOption, Scenario } from './format/index.js';
import { hintsOf } from './hints/index.js';
import { kindOf } from './pieces.js';
import { areaOf } from './regions.js';
import { impliedHooks, ruleOf } from './rules.js';
import type { Script } from './script.js';
import { seatsOption } from './seats.js';
import { sitesOf, tasksOf } from './set-up.js';
import { upkeepHooks } from './upkeep.js';

function specOf({ text: description, default: usual, values, min = 0, max = 100 }: MatchOption): OptionSpec {
  if (typeof usual === 'boolean') return { type: 'boolean', default: usual, description };
  if (typeof usual === 'number' && !values) return { type: 'integer', default: usual, min, max, description };
  return { type: 'choice', default: usual, values: values ?? [usual], description };
}

export function scriptOf(scenario: Scenario, id: string, bounded = true): Script {
  const kinds = new Map<string, PieceKind>();
  const script = { id, scenario, bounded, kinds };
  for (const [name, piece] of Object.entries(scenario.pieces ?? {})) kinds.set(name, kindOf(script, name, piece));
  return script;
}

export function missionOf(script: Script): Mission {
  const { id, scenario, kinds } = script;
  const { name, summary = '', options = {}, rules = {}, initiative, end } = scenario;
  const compiler = new EffectCompiler(script);
  const setUp = tasksOf(compiler);
  const written = Object.entries(rules).map(([rule, body]) => [rule, ruleOf(compiler, rule, body)] as const);
  const ending = new Ending(script).shown;
  return mission({
    ...{ id, name, summary, initiative, setUp },
    ...ending,
    area: areaOf(scenario),
    options: {
      ...(end?.rounds && { maxRounds: { ...MAX_ROUNDS, default: end.rounds } }),
      ...Object.fromEntries(Object.entries(options).map(([option, spec]) => [option, specOf(spec)])),
      ...seatsOption(scenario),
    },
    sides: sidesOf(script),
    sites: sitesOf(scenario),
    pieces: [...kinds.values()],
    rules: {
      // No rule of an author's has a colon in its name.
      ':implied': { text: '', hooks: { ...impliedHooks(script), ...upkeepHooks(script), uses: compiler.steps } },
      ...Object.fromEntries(written),
      ...ending.rules,
    },
    endsItself: true,
    hints: hintsOf(script),
    document: scenario,
  });
}

/** The mission of a document that has been found valid, by this release or an earlier one. */
export const compileScenario = (scenario: Scenario, id: string): Mission => missionOf(scriptOf(scenario, id));

/** One of our own, which its tests hold to the format. Its matches have no limits but those of every mission. */
export const builtInScenario = (id: string, document: unknown): Mission =>
  missionOf(scriptOf(document as Scenario, id, false));
