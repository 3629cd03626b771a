// Format 1 stored abilities and missions' rules by position. What is written here is true of it for good.
import type { State } from '../core/index.js';
import { referencesIn } from './references.js';

const TRENCH_RUN =
  'teams diving wrap-around in-the-trench jink leaving ejection emplacements ' +
  'turret-collisions turret-damage the-shot stay-on-target clock arrivals ending';

const RULES_IN_ORDER: Partial<Record<string, string>> = {
  dogfight: 'set-up ending scoring',
  'epic-dogfight': 'set-up ending scoring',
  'political-escort': 'shuttle no-criticals protect escape reinforcements ending',
  'asteroid-run': 'disabled escape reinforcements ending',
  'dark-whispers': 'scan escape reinforcements ending',
  'den-of-thieves': 'steal containers escorts smuggler ending',
  preystalker: 'surprise ending',
  'undeniable-assets': 'capture disabled rescue secure reinforcements ending',
  'cutting-the-cord': 'set-up facilities exposure operatives sync functions ending',
  rendezvous: 'groups collisions assist escape ending',
  'jump-to-subspace': 'jump-start pod reinforcements ending',
  'get-in-get-out': 'extra-action pickup escape reinforcements ending',
  interdiction: 'annihilation backup ending',
  'bounty-hunt': 'initiative orders elimination ending',
  pursuit: 'pursuit distress-signal escape ending',
  'hunting-the-hunter': 'satellites jaws ending',
  sabotage: 'operative pickup deadline ending',
  payback: 'entry microjump ending',
  ambush: 'minefield minesweeping ending',
  raid: 'jamming sabotage reinforcement transmission ending',
  rescue: 'squadmate combat protect escape reinforcements ending',
  'trench-run': TRENCH_RUN,
  'trench-run-extended': TRENCH_RUN,
};

/** Every ability without an id was the only one on its hook. */
const named = (position: string): string => (position === '0' ? 'main' : position);

export function upgradeFormat1(state: State): void {
  const rules = RULES_IN_ORDER[state.mission]?.split(' ') ?? [];
  const withRuleName = (key: string): string =>
    key.replace(/^(\|[^|]+\|)(\d+)/, (whole, start: string, position: string) =>
      start === `|${state.mission}|` ? `${start}${rules[Number(position)]}` : whole,
    );

  const { calls, abilities, sources } = referencesIn(state);
  for (const ability of abilities) ability.name = named(ability.name);
  for (const source of sources) if (source.type === 'mission' && source.face) source.uid = 0;
  for (const { step, args } of calls) {
    const window: { done?: string[] } = args;
    if (step === 'timing' && window.done)
      window.done = window.done.map((key) => withRuleName(key).replace(/[^|]+$/, named));
  }
  state.spent = Object.fromEntries(Object.entries(state.spent).map(([key, span]) => [withRuleName(key), span]));
  state.format = 2;
}
