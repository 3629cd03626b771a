import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, usePlayer } from '../common/api.js';
import type { Mission } from '../common/catalog.js';
import { Select, TextField } from '../common/fields.js';
import { useLoadTyped } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { title } from '../common/words.js';

/** A seat of a match that is being set up. */
export interface Seat {
  side: string;
  holder: 'me' | 'bot' | 'link' | 'named' | 'anyone';
  level?: Schemas['BotLevel'];
  rival?: Schemas['Player'];
}

const HOLDERS: [Seat['holder'], string][] = [
  ['me', 'Me'],
  ['bot', 'The bot'],
  ['link', 'A friend, by link'],
  ['named', 'A player, by name'],
  ['anyone', 'Anyone, from the lobby'],
];
const LEVELS = (['easy', 'standard', 'hard'] as const).map((level) => [level, title(level)] as const);

export const isOpen = ({ holder }: Seat): boolean => holder !== 'me' && holder !== 'bot';

const seatsFor = (side: Schemas['MissionSideView'], holder: Seat['holder']): Seat[] =>
  Array.from({ length: side.minSeats }, () => ({ side: side.id, holder }));

/** The player against the bot. */
export function firstSeats({ sides }: Mission): Seat[] {
  const own = sides.find(({ bot, optional }) => !bot && !optional);
  return sides.flatMap((side) => (side.optional ? [] : seatsFor(side, side === own ? 'me' : 'bot')));
}

/** A link keeps a seat only in a private match, which the lobby does not list. So a match has links or the lobby. */
function withSeat(seats: Seat[], index: number, seat: Seat): Seat[] {
  const isUnnamed = ({ holder }: Seat): boolean => holder === 'link' || holder === 'anyone';
  return seats
    .with(index, seat)
    .map((each) => (isUnnamed(each) && isUnnamed(seat) ? { ...each, holder: seat.holder } : each));
}

export function requestFor({ side, holder, level, rival }: Seat, obvious: boolean): Schemas['SeatRequest'] {
  if (holder === 'me') return { side, controller: 'me', orders: { obvious } };
  if (holder === 'bot') return { side, controller: 'bot', level };
  return { side, controller: 'open', for: holder === 'named' ? rival?.id : undefined };
}

function SeatFields({
  label,
  seat,
  onChange,
}: {
  label: string;
  seat: Seat;
  onChange: (seat: Seat) => void;
}): JSX.Element {
  const { holder, level = 'standard', rival } = seat;
  return (
    <>
      <div class="row">
        <div class="grow">
          <Select
            label={label}
            value={holder}
            choices={HOLDERS}
            onChange={(next) => onChange({ ...seat, holder: next })}
          />
        </div>
        {holder === 'bot' && (
          <Select
            label="Level"
            value={level}
            choices={LEVELS}
            onChange={(next) => onChange({ ...seat, level: next })}
          />
        )}
      </div>
      {holder === 'named' && <PlayerSearch picked={rival} onPick={(next) => onChange({ ...seat, rival: next })} />}
    </>
  );
}

function PlayerSearch(props: { picked: Seat['rival']; onPick: (player: Seat['rival']) => void }): JSX.Element {
  const { picked, onPick } = props;
  const me = usePlayer();
  const [search, setSearch] = useState(picked?.name ?? '');
  const query = { q: search.trim(), limit: 8 };
  const { current, error } = useLoadTyped(search, () => unwrap(api.GET('/v1/players', { params: { query } })));
  const found = current?.items.filter(({ id }) => id !== me?.id);
  const type = (text: string): void => {
    setSearch(text);
    onPick(undefined);
  };
  return (
    <>
      <TextField
        label="Their call sign"
        type="search"
        autocomplete="off"
        maxLength={40}
        value={search}
        onChange={type}
      />
      <div class="actions">
        {found?.map((player) => (
          <button key={player.id} type="button" aria-pressed={player.id === picked?.id} onClick={() => onPick(player)}>
            <bdi>{player.name}</bdi>
          </button>
        ))}
        {found?.length === 0 && <p class="faint">No call sign starts so.</p>}
      </div>
      <Failure>{error}</Failure>
    </>
  );
}

/** The seats of one side. */
export function Team(props: {
  side: Schemas['MissionSideView'];
  seats: Seat[];
  onChange: (seats: Seat[]) => void;
}): JSX.Element {
  const { side, seats, onChange } = props;
  const own = seats.filter((seat) => seat.side === side.id);
  const button = (label: string, next: Seat[]): JSX.Element => (
    <button type="button" class="link" onClick={() => onChange(next)}>
      {label}
    </button>
  );
  const mate: Seat = { side: side.id, holder: seats.some(({ holder }) => holder === 'anyone') ? 'anyone' : 'link' };
  return (
    <>
      {own.map((seat, place) => (
        <SeatFields
          key={place}
          label={place === 0 ? 'Flown by' : 'With'}
          seat={seat}
          onChange={(next) => onChange(withSeat(seats, seats.indexOf(seat), next))}
        />
      ))}
      <div class="actions">
        {own.length === 0 && button('Add this side', [...seats, ...seatsFor(side, 'bot')])}
        {own.length > 0 && own.length < side.maxSeats && button('Add a team-mate', [...seats, mate])}
        {own.length > side.minSeats &&
          button(
            'Remove one',
            seats.filter((seat) => seat !== own.at(-1)),
          )}
        {own.length > 0 &&
          side.optional &&
          button(
            'Play without this side',
            seats.filter((seat) => !own.includes(seat)),
          )}
      </div>
    </>
  );
}
