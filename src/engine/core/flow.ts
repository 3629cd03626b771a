import type { DecisionKind, Input, Option, Values } from './decisions.js';
import { copyJson } from './json.js';
import type { ShipId } from './ship.js';
import type { Call } from './state.js';
import type { Missing } from './unavailable.js';

/** Tells the running step where to go once its calls are done, in place of its next stage. */
export class Jump {
  constructor(
    readonly stage: string | null | typeof SAME_STAGE,
    readonly result?: unknown,
  ) {}
}

export const SAME_STAGE = Symbol('same stage');
export const AGAIN = new Jump(SAME_STAGE);
export const goTo = (stage: string): Jump => new Jump(stage);
export const finish = (result?: unknown): Jump => new Jump(null, copyJson(result));

/** What is to happen next, in order. Falsy entries are skipped, so `condition && step(...)` reads naturally. */
export type Flow = Call | Jump | readonly Flow[] | false | null | undefined;

/** An option together with what it does. It is worked out from the state whenever it is needed, and never stored. */
export interface Offer {
  option: Option;
  /** The whole option, where its details are too costly to work out for a command that only takes it. */
  describe?: () => Option;
  /** Why an input of the right shape is against the rules, if it is. */
  objection?: (input: Input) => string | null;
  take: (input: Input | undefined) => Flow;
}

/** A prompt's sentence, with the name and the values from which a client can word it anew. */
export interface Wording {
  question: string;
  prompt: string;
  values?: Values | undefined;
}

export const wording = (question: string, prompt: string, values?: Values): Wording => ({ question, prompt, values });

export interface Prompt extends Wording {
  /** Tells apart prompts that are open at once, so that each keeps its id while the others are answered. */
  key?: string;
  seat: number;
  kind: DecisionKind;
  ship?: ShipId;
  offers: Offer[];
  /** Where making every offer is costly: their options, and one of them by its id. */
  options?: Option[];
  offerOf?: (id: string) => Offer | undefined;
  /** Called only for a reader who wants it. */
  missing?: () => Missing[];
  /** The first option unless stated. */
  default?: string | (() => string | undefined);
  /** Ask even when there is only one thing to say. */
  always?: boolean;
  /** The answer is public, and needs an event of its own. */
  announced?: boolean;
}

/** Returned by a stage that waits for players. It runs again to list the options, so it must change nothing itself. */
export class Ask {
  constructor(readonly prompts: Prompt[]) {}
}

export const ask = (...prompts: Prompt[]): Ask => new Ask(prompts);

export const offer = (id: string, label: string, take: Offer['take'], details?: Partial<Option>): Offer => ({
  option: { id, label, ...details },
  take,
});

export const pass = (label: string, take: Offer['take'] = () => null): Offer => offer('pass', label, take);

/** Has the call's result put in the caller's local of this name. A step that was dropped leaves the local alone. */
export const into = (local: string, { step: name, args }: Call): Call => ({ step: name, args, into: local });
