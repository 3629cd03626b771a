import { forDrawing } from '../../geometry/index.js';
import { addToTally, beforeForces, musterTokenShips, shareOut } from '../kit/index.js';
import type { Site, Task } from '../mission.js';
import { isPerSide, tallyFor } from './amounts.js';
import { allEffects, type EffectCompiler, inFrame } from './effects/index.js';
import { forcesOf } from './forces.js';
import type { Add, Deploy, Effect, Effects, Scenario } from './format/index.js';
import { readGame } from './game-reading.js';
import { tokenShipOf } from './pieces.js';
import { areaOf, groundOf, outlineOfGround, shapesOfRegion } from './regions.js';
import { inWords, listOf, own, type Script } from './script.js';
import { seatRangeOf } from './seats.js';

export const STANDARD_DEPLOYMENT: Deploy = { id: 'forces', deploy: 'all-ships', bySkill: true };

const STANDARD: Effects = [{ id: 'obstacles', place: 'obstacle', from: 'squads', count: 6 }, STANDARD_DEPLOYMENT];

const setUpOf = ({ setUp }: Scenario): Effects => setUp ?? STANDARD;

export const effectsIn = (scenario: Scenario): Effect[] =>
  allEffects([
    ...setUpOf(scenario),
    ...Object.values(scenario.rules ?? {}).flatMap((rule) => ('do' in rule && rule.do) || []),
  ]);

export const bringsShips = (effect: Effect): effect is Deploy | Add => 'deploy' in effect || 'add' in effect;

const startCounters =
  (script: Script): Task =>
  (game) =>
    Object.entries(script.scenario.counters ?? {}).map(([name, { start = 0 }]) =>
      (isPerSide(script.scenario, name) ? game.sideOrder : [undefined]).map((side) =>
        addToTally(
          game,
          tallyFor(script.scenario, name, side),
          readGame(script, game, side ? { side } : {}).number(start),
        ),
      ),
    );

const muster =
  (script: Script): Task =>
  (game) => {
    for (const [type, token] of Object.entries(script.scenario.tokenShips ?? {}))
      if (game.sideOrder.includes(token.side)) musterTokenShips(tokenShipOf(script, type, token), token.count)(game);
    return null;
  };

export function tasksOf(compiler: EffectCompiler): Record<string, Task> {
  const { script } = compiler;
  const { scenario } = script;
  const effects = setUpOf(scenario);
  const tasks = compiler.stages(':set-up', effects).map(([name, stage]): [string, Task] => [name, inFrame(stage)]);
  const firstShips = effects.findIndex((effect) => allEffects([effect]).some(bringsShips));
  const beforeShips: Record<string, Task> = {
    'before-forces': beforeForces,
    ...(scenario.tokenShips && { muster: muster(script) }),
  };
  tasks.splice(firstShips < 0 ? tasks.length : firstShips, 0, ...Object.entries(beforeShips));
  const hasSquadEach = (side: string): boolean =>
    forcesOf(scenario, side).some(({ squad }) => listOf(squad).some(({ count }) => count === 'one-per-seat'));
  return {
    ...(Object.values(scenario.counters ?? {}).some(({ start }) => start !== undefined) && {
      counters: startCounters(script),
    }),
    ...(Object.values(scenario.sides).some((side) => seatRangeOf(side).most > 1) && {
      'share-out': shareOut(hasSquadEach),
    }),
    ...Object.fromEntries(tasks),
  };
}

/** Whether any ship or piece is put in a side's own zone. */
function usesOwnZones(scenario: Scenario): boolean {
  const isUnplaced = (effect: Effect): boolean =>
    bringsShips(effect) &&
    !('inReserve' in effect) &&
    (effect.in ?? effect.near ?? effect.behind ?? effect.at) === undefined;
  const written = JSON.stringify(scenario);
  const isNamed = (side: string): boolean => written.includes(`"in":"${side}"`);
  return effectsIn(scenario).some(isUnplaced) || written.includes('"own"') || Object.keys(scenario.sides).some(isNamed);
}

export function sitesOf(scenario: Scenario): Record<string, Site> {
  const names = new Set([
    ...Object.keys(scenario.regions ?? {}),
    ...(usesOwnZones(scenario) ? Object.keys(scenario.sides) : []),
  ]);
  const siteOf = (name: string): Site => {
    const grounds = shapesOfRegion(scenario, name).map((shape) => groundOf(areaOf(scenario), shape));
    return {
      text:
        own(scenario.regions, name)?.text ??
        (own(scenario.sides, name) ? `The zone of ${inWords(name)}.` : `The region "${name}".`),
      zone: grounds.map(({ box }) => box),
      outlines: grounds.map((ground) => forDrawing(outlineOfGround(ground))),
    };
  };
  return Object.fromEntries([...names].map((name) => [name, siteOf(name)]));
}
