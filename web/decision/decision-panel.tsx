// The whole game is played through this one panel. It shows whatever options a decision lists, of whatever kind.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Badge, Failure, Warning } from '../common/parts.js';
import { words } from '../common/words.js';
import { useWording } from '../match/wording.js';
import { useAccidentGuard } from './accidents.js';
import { moveFocus } from './arrow-keys.js';
import { ManeuverIcon } from './dial.js';
import { InputFields } from './inputs.js';
import { Greyed, Maneuvers, Options, type OptionsProps } from './options.js';

const VERBS = { one: 'Confirm', hold: 'Set', all: 'Confirm all dials' };

export function DecisionPanel(props: OptionsProps): JSX.Element {
  const { match, decision, choice } = props;
  const { selected, warning } = choice;
  const wording = useWording();
  const guard = useAccidentGuard(decision.id, choice.sending);
  const panel = useRef<HTMLFormElement>(null);
  // Each new decision takes the focus, unless the player has put it somewhere else.
  useLayoutEffect(() => {
    panel.current?.querySelector('.choices')?.scrollTo(0, 0);
    if (document.activeElement !== document.body && !panel.current?.contains(document.activeElement)) return;
    const first = panel.current?.querySelector<HTMLElement>(selected ? '.primary' : '[data-default=true]');
    first?.focus({ preventScroll: true });
  }, [decision.id]);

  return (
    <form
      class="decision"
      ref={panel}
      {...guard}
      data-decision={decision.id}
      data-kind={decision.kind}
      data-side={match.seats[decision.seat]?.side}
      data-sending={choice.sending}
      onKeyDown={moveFocus}
      onSubmit={(event) => {
        event.preventDefault();
        choice.confirm();
      }}
    >
      <div class="question">
        <h2 aria-live="polite">{wording.text(decision.prompt)}</h2>
        {match.pending.length > 1 && <Queue {...props} />}
      </div>
      <div class="choices">
        <Maneuvers {...props} />
        <Options {...props} />
        <Greyed {...props} />
      </div>
      {(selected ?? choice.refusal ?? decision.kind === 'dial') && (
        <div class="commit">
          {selected?.input && <InputFields spec={selected.input} {...{ match, choice }} />}
          <Failure>{choice.refusal && wording.text(choice.refusal)}</Failure>
          {warning && <Warning>{warning}</Warning>}
          <button class="primary" data-warning={warning !== undefined} disabled={!selected}>
            {selected
              ? `${VERBS[choice.confirming]}${warning ? ' anyway' : ''}: ${wording.label(selected, decision.options)}`
              : 'Pick an option'}
          </button>
        </div>
      )}
    </form>
  );
}

/** The decisions that are open together, each with the dial that is held for it. */
function Queue({ match, decision, choice }: OptionsProps): JSX.Element {
  const wording = useWording();
  return (
    <div class="queue">
      {match.pending.map((each) => {
        const ship = match.ships.find(({ id }) => id === each.ship);
        const held = choice.heldDial(each.ship);
        const label = wording.text(each.prompt) + (held ? ` (${words(held)})` : '');
        return (
          <button
            key={each.id}
            type="button"
            title={label}
            aria-pressed={each === decision}
            onClick={() => choice.open(each)}
          >
            {ship ? <Badge {...ship} /> : words(each.kind)}
            <span class="unseen">{label}</span>
            {held && parseInt(held)}
            {held && <ManeuverIcon id={held} />}
          </button>
        );
      })}
    </div>
  );
}
