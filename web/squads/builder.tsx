// The builder knows no rule. It sends the squad so far to `POST /v1/squads/options`, and draws the answer.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, usePlayer } from '../common/api.js';
import { type Card, CardDialog } from '../common/card.js';
import { type Cards, loadCards, loadProducts, type Xws } from '../common/catalog.js';
import { Dialog } from '../common/dialog.js';
import { Select, Switch, TextField } from '../common/fields.js';
import { useLoad, useStored } from '../common/hooks.js';
import { Page } from '../common/page.js';
import { Failure, Warning } from '../common/parts.js';
import { title } from '../common/words.js';
import { loadOwned, type Owned } from './collection.js';
import { withSwap } from './edits.js';
import { pilotOffers, type Place, slotName, upgradeOffers } from './offers.js';
import { Paste } from './paste.js';
import { Picker } from './picker.js';
import { PilotSheet } from './pilot-sheet.js';
import { type Draft, Saving } from './saving.js';
import { type Limits, limitsOf, loadShared } from './shelf.js';
import { Faults, Lineup } from './verdict.js';

const BLANK: Draft = { xws: { faction: 'rebel', pilots: [] }, limits: { format: 'standard' } };
const FACTIONS = (['rebel', 'imperial', 'scum'] as const).map((id) => [id, title(id)] as const);
const FORMATS = (['standard', 'epic'] as const).map((id) => [id, title(id)] as const);

/** Edits the saved squad `id`, or a copy of a shared one, or else a new one. */
export function Builder({ id, shareCode }: { id?: string; shareCode?: string }): JSX.Element {
  const player = usePlayer();
  const { data, error, reload } = useLoad(
    () =>
      Promise.all([
        loadCards(),
        player ? loadOwned() : undefined,
        id ? unwrap(api.GET('/v1/squads/{id}', { params: { path: { id } } })) : undefined,
        shareCode ? loadShared(shareCode) : undefined,
      ]),
    [],
  );
  const [cards, owned, saved, shared] = data ?? [];
  const origin = saved ?? shared;
  return (
    <Page title={shareCode ? 'A shared squad' : 'Squad builder'}>
      <Failure retry={reload}>{error}</Failure>
      {cards && (
        <Editor
          {...{ cards, owned, saved }}
          draftName={`draft.${id ?? shareCode ?? 'new'}.${origin?.updatedAt ?? ''}`}
          start={origin ? { xws: origin.xws, limits: limitsOf(origin) } : BLANK}
        />
      )}
    </Page>
  );
}

interface Props {
  cards: Cards;
  owned: Owned | undefined;
  saved: Schemas['Squad'] | undefined;
  /** Unsaved work is kept under it, through a reload or signing in. */
  draftName: string;
  start: Draft;
}

function Editor({ cards, owned, saved, draftName, start }: Props): JSX.Element {
  const [draft, setDraft, dropDraft] = useStored(sessionStorage, draftName, start);
  const [history, setHistory] = useState<Draft[]>([]);
  const [open, setOpen] = useState<Place | 'pilots' | 'paste'>();
  const [card, setCard] = useState<Card>();
  const { xws, limits } = draft;
  const { faction, pilots } = xws;

  const ask = (explain: boolean): Promise<Schemas['SquadOptions']> => {
    const query = { ...limits, explain, collection: owned && ('mine' as const) };
    return unwrap(api.POST('/v1/squads/options', { params: { query }, body: { faction, pilots } }));
  };
  const { data: options, current, error, reload } = useLoad(() => ask(false), [faction, pilots, limits]);
  // The reasons for refusals are most of an answer's size, so they are fetched only for an open picker.
  const isPicking = open !== undefined && open !== 'paste';
  const explained = useLoad(() => (isPicking ? ask(true) : undefined), [isPicking, faction, pilots, limits]);
  const offered = explained.current ?? current;

  const close = (): void => setOpen(undefined);
  const change = (part: Partial<Xws>, nextLimits = limits): void => {
    setHistory([...history, draft]);
    setDraft({ xws: { ...xws, ...part }, limits: nextLimits });
    close();
  };
  const undo = (): void => {
    setDraft(history.at(-1) ?? draft);
    setHistory(history.slice(0, -1));
  };
  const picker = { onTake: change, onCard: setCard, onClose: close };
  const slot = typeof open === 'object' ? offered?.pilots[open.pilot]?.slots[open.slot ?? -1] : undefined;
  const held = slot?.equipped && cards.upgrades.find((each) => each.xws === slot.equipped?.xws);

  return (
    <>
      <div class="row end">
        <div class="grow">
          <TextField
            label="Name"
            maxLength={200}
            value={xws.name ?? ''}
            onChange={(name) => setDraft({ limits, xws: { ...xws, name } })}
          />
        </div>
        <Select label="Format" value={limits.format} choices={FORMATS} onChange={(format) => change({}, { format })} />
      </div>
      {pilots.length === 0 && (
        <Switch label="Faction" value={faction} choices={FACTIONS} onChange={(next) => change({ faction: next })} />
      )}
      {/* Until the answer to a change is in, what is drawn is the squad before it, which must not be edited. */}
      <fieldset class="pilots" data-side={faction} disabled={!current}>
        {options?.pilots.map((_, index) => (
          <PilotSheet key={index} {...{ options, index, cards }} onChange={change} onPick={setOpen} onCard={setCard} />
        ))}
      </fieldset>
      <div class="actions">
        <button class="grow" onClick={() => setOpen('pilots')}>
          Add a ship
        </button>
        <button onClick={() => setOpen('paste')}>Paste a list</button>
        <button disabled={history.length === 0} onClick={undo}>
          Undo
        </button>
      </div>
      <Failure retry={reload}>{error}</Failure>
      <Faults violations={options?.violations.filter(({ code }) => code !== 'empty') ?? []} />
      {options?.missing && <Missing missing={options.missing} />}
      <Saving {...{ draft, saved, options }} onSaved={dropDraft} />

      {open === 'pilots' && offered && (
        <Picker title="Add a ship" offers={pilotOffers(offered, cards, owned)} {...picker} />
      )}
      {typeof open === 'object' && offered && (
        <Picker
          title={`${offered.pilots[open.pilot]?.name ?? ''}: ${slot?.accepts.map(slotName).join(' or ') ?? 'any card'}`}
          offers={upgradeOffers(offered, open, cards, owned)}
          {...picker}
        >
          {held && (
            <div class="actions">
              <button class="grow" onClick={() => change(withSwap(offered.xws, open.pilot, held))}>
                Remove {held.name}
              </button>
              <button onClick={() => setCard(held)}>Read it</button>
            </div>
          )}
        </Picker>
      )}
      {open === 'paste' && <PasteDialog {...{ limits, cards }} onTake={change} onClose={close} />}
      {card && <CardDialog card={card} onClose={() => setCard(undefined)} />}
    </>
  );
}

function PasteDialog(props: {
  limits: Limits;
  cards: Cards;
  onTake: (xws: Xws) => void;
  onClose: () => void;
}): JSX.Element {
  const { limits, cards, onTake, onClose } = props;
  const [xws, setXws] = useState<Xws>();
  return (
    <Dialog title="Paste a list" onClose={onClose}>
      <Paste {...{ limits, cards }} onChange={setXws} />
      <Lineup pilots={xws?.pilots ?? []} cards={cards} />
      <button class="primary" disabled={!xws} onClick={() => xws && onTake(xws)}>
        Use this squad
      </button>
    </Dialog>
  );
}

function Missing({ missing }: { missing: Schemas['Missing'][] }): JSX.Element {
  const { data: products } = useLoad(loadProducts, []);
  return (
    <>
      {missing.map(({ id, kind, name, needed, owned, products: boxes }) => (
        <Warning key={kind + id}>
          {name}: you own {owned}, and need {needed}.
          <small>It comes in: {products?.flatMap((box) => (boxes.includes(box.id) ? box.name : [])).join(', ')}</small>
        </Warning>
      ))}
    </>
  );
}
