import {
  type Ability,
  type Call,
  type Context,
  effect,
  type EffectStep,
  type Ship,
  type Span,
} from '../../core/index.js';
import { may } from './abilities.js';

export const agilityChange = effect('agility-change', {
  agility: (agility, { effect: { data } }) => agility + Number(data),
});

export const changeAgility = ({ source }: Context<unknown>, ship: Ship, by: number, until: Span): Call =>
  agilityChange({ source, target: ship.id, until, data: by });

export const skillOverride = effect('skill-treated-as', { skillTreatedAs: (_, { effect: { data } }) => Number(data) });

export const treatSkillAs = ({ source }: Context<unknown>, ship: Ship, skill: number, until: Span): Call =>
  skillOverride({ source, target: ship.id, until, data: skill });

/** Puts an effect on your own ship. */
export const onSelf =
  (start: EffectStep, until: Span) =>
  ({ source, self }: Context<unknown>): Call =>
    start({ source, target: self.id, until });

/** At the start of the "Place Forces" step: "you may treat your pilot skill value as" one of these. */
export const placedAtSkill = (...skills: number[]): Ability =>
  may({
    choices: () => skills.map((skill) => ({ id: String(skill), label: `be placed at pilot skill ${skill}` })),
    do: (context) => treatSkillAs(context, context.self, Number(context.choice), 'phase'),
  });
