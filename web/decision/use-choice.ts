import { useState } from 'preact/hooks';
import type { Decision, Match, Option, Schemas } from 'xwing-referee/client';
import { explain } from '../common/api.js';
import type { Followed } from '../match/use-live-match.js';
import { warningFor } from './warnings.js';

export type Input = Schemas['CommandInput'];

/** An answer in the making, which the panel and the table share. */
export interface Choice {
  decision?: Decision;
  /** Picked, and waiting to be confirmed. */
  selected?: Option;
  /** The option that the table shows: the one under the pointer, or else the selected one. */
  shown?: Option;
  /** For `selected`. */
  input?: Input;
  warning?: string;
  /** What confirming does: a dial is held until the last is set, and then all go together. */
  confirming: 'one' | 'hold' | 'all';
  /** Why the server refused the last answer. */
  refusal?: string;
  sending: boolean;
  /** The maneuver that has been picked for a ship, and not sent yet. */
  heldDial: (ship: string | undefined) => string | undefined;
  open: (decision: Decision) => void;
  preview: (option: Option | undefined) => void;
  /** Sends the option, or selects it if there is something to look at, to set or to beware of first. */
  pick: (option: Option) => void;
  setInput: (input: Input) => void;
  confirm: () => void;
}

interface Draft {
  decision?: string;
  selected?: string;
  previewed?: string;
  input?: Input;
  refusal?: string;
}

const LARGEST_BATCH = 100;

export function useChoice({ pending, clock }: Match, { send, sending }: Followed): Choice {
  const [kept, setDraft] = useState<Draft>({});
  /** Options, by their decision's id. */
  const [held, setHeld] = useState<Partial<Record<string, string>>>({});
  const decision = pending.find(({ id }) => id === kept.decision) ?? pending.find(({ id }) => !held[id]) ?? pending[0];
  const optionOf = (id: string | undefined): Option | undefined => decision?.options.find((each) => each.id === id);

  /** A default that takes input starts out selected, so that what is to be placed is on the table, ready to drag. */
  const freshDraft = (of: Decision | undefined): Draft => {
    const usual = of?.options.find(({ id }) => id === of.default);
    return { decision: of?.id, selected: held[of?.id ?? ''] ?? (usual?.input && usual.id) };
  };
  const draftIn = (old: Draft): Draft => (old.decision === decision?.id ? old : freshDraft(decision));
  const change = (part: Draft): void => setDraft((old) => ({ ...draftIn(old), ...part }));
  const draft = draftIn(kept);
  const selected = optionOf(draft.selected);
  const input = draft.input ?? selected?.input?.default;

  // Held dials can be changed, though `obvious` confirms them as they arrive. A clock could run out on them, so then none is held.
  const dials = decision?.kind === 'dial' && !clock ? pending.filter(({ kind }) => kind === 'dial') : [];
  const together = dials.length > 1 && dials.length <= LARGEST_BATCH ? dials : [];
  const next = together.find((other) => other !== decision && !held[other.id]);

  const submit = (option: Option | undefined, given?: Input): void => {
    if (!decision || !option || sending) return;
    if (together.length > 0) setHeld({ ...held, [decision.id]: option.id });
    if (next) {
      setDraft(freshDraft(next));
      return;
    }
    const others = together.flatMap(({ id }) => (id === decision.id ? [] : { decision: id, option: held[id] ?? '' }));
    send([...others, { decision: decision.id, option: option.id, input: given }]).catch((error: unknown) =>
      change({ refusal: explain(error) }),
    );
  };

  return {
    ...{ decision, selected, input, sending },
    shown: optionOf(draft.previewed) ?? selected,
    warning: selected && warningFor(selected, input),
    confirming: next ? 'hold' : together.length > 0 ? 'all' : 'one',
    refusal: draft.refusal,
    heldDial: (ship) => held[pending.find((each) => each.ship === ship)?.id ?? ''],
    open: (other) => {
      // What was picked for one ship is not lost by looking at another.
      if (decision && selected && together.length > 0 && !warningFor(selected))
        setHeld({ ...held, [decision.id]: selected.id });
      if (other !== decision) setDraft(freshDraft(other));
    },
    preview: (option) => change({ previewed: option?.id }),
    pick: (option) => {
      if (!option.input && !warningFor(option) && (!option.pose || option.id === selected?.id)) submit(option);
      else if (option.id !== selected?.id) setDraft({ decision: decision?.id, selected: option.id });
    },
    setInput: (value) => change({ input: value, previewed: undefined, refusal: undefined }),
    // An input that was never touched is left out, which is also how one of an unknown type gets its default.
    confirm: () => submit(selected, draft.input),
  };
}
