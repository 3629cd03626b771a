import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, linkTo } from '../common/api.js';
import type { Mission } from '../common/catalog.js';
import { useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { title } from '../common/words.js';
import { OptionField, Select } from './fields.js';
import { ForcePicker } from './force-picker.js';

type Request = Schemas['CreateMatchRequest'];
type Seat = Schemas['SeatRequest'];

const CONTROLLERS: [Seat['controller'], string][] = [
  ['me', 'Me'],
  ['bot', 'The bot'],
  ['open', 'A friend, by link'],
];
const VISIBILITIES: [Request['visibility'], string][] = [
  ['public', 'Anyone'],
  ['private', 'Its players only'],
];
const CLOCKS: [number | undefined, string][] = [
  [undefined, 'No limit'],
  [30, '30 seconds'],
  [120, '2 minutes'],
  [600, '10 minutes'],
  [86_400, 'A day'],
];
const TIMEOUTS: [Schemas['ClockRequest']['onTimeout'], string][] = [
  ['default', 'A safe move is made'],
  ['bot', 'The bot takes over'],
  ['bot-once', 'The bot answers that decision'],
  ['forfeit', 'The seat concedes'],
];

export function NewMatch({ missions }: { missions: Mission[] }): JSX.Element {
  const [mission, setMission] = useState(missions[0]);
  const choices = missions.map((each) => [each, each.name] as const);
  return (
    <>
      <Select label="Mission" value={mission} choices={choices} onChange={setMission} />
      {mission && <MatchForm key={mission.id} mission={mission} />}
    </>
  );
}

function MatchForm({ mission }: { mission: Mission }): JSX.Element {
  const [request, setRequest] = useState<Request>({
    mission: mission.id,
    visibility: 'public',
    seats: mission.sides.map(({ id }, index) => ({ side: id, controller: index === 0 ? 'me' : 'bot' })),
  });
  const { seats, clock, options = {} } = request;
  const { busy, error, run } = useTask();
  const change = (part: Partial<Request>): void => setRequest((old) => ({ ...old, ...part }));
  const changeSeat = (index: number, part: Partial<Seat>): void =>
    setRequest((old) => ({ ...old, seats: old.seats.map((seat, at) => (at === index ? { ...seat, ...part } : seat)) }));
  const create = async (): Promise<void> => {
    location.hash = linkTo(await unwrap(api.POST('/v1/matches', { body: request })));
  };

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(create);
      }}
    >
      <p>{mission.summary}</p>
      <div class="sides">
        {mission.sides.map((side) => {
          const own = seats.flatMap((seat, index) => (seat.side === side.id ? { ...seat, index } : []));
          const [captain] = own;
          return (
            <fieldset key={side.id} class="stack" data-side={side.id}>
              <legend>{title(side.id)}</legend>
              {own.map(({ controller, index }, place) => (
                <Select
                  key={index}
                  label={place === 0 ? 'Flown by' : 'With'}
                  value={controller}
                  choices={CONTROLLERS}
                  onChange={(next) =>
                    changeSeat(index, { controller: next, ...(next === 'open' && { force: undefined }) })
                  }
                />
              ))}
              {side.maxSeats > 1 && (
                <div class="row">
                  <button
                    type="button"
                    class="quiet"
                    disabled={own.length >= side.maxSeats}
                    onClick={() => change({ seats: [...seats, { side: side.id, controller: 'open' }] })}
                  >
                    Add a team-mate
                  </button>
                  <button
                    type="button"
                    class="quiet"
                    disabled={own.length === 1}
                    onClick={() => change({ seats: seats.filter((_, at) => at !== own.at(-1)?.index) })}
                  >
                    Remove one
                  </button>
                </div>
              )}
              {captain && captain.controller !== 'open' && (
                <ForcePicker
                  {...{ mission, side, options }}
                  onChange={(force) => changeSeat(captain.index, { force })}
                />
              )}
            </fieldset>
          );
        })}
      </div>
      <div class="fields">
        {mission.options.map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={options[option.name] ?? option.default}
            onChange={(value) => change({ options: { ...options, [option.name]: value } })}
          />
        ))}
        <Select
          label="Who may watch"
          value={request.visibility}
          choices={VISIBILITIES}
          onChange={(visibility) => change({ visibility })}
        />
        <Select
          label="Time for each decision"
          value={clock?.seconds}
          choices={CLOCKS}
          onChange={(seconds) => change({ clock: seconds ? { onTimeout: 'default', ...clock, seconds } : undefined })}
        />
        {clock && (
          <Select
            label="When it runs out"
            value={clock.onTimeout}
            choices={TIMEOUTS}
            onChange={(onTimeout) => change({ clock: { ...clock, onTimeout } })}
          />
        )}
      </div>
      <Failure>{error}</Failure>
      <button class="primary" disabled={busy}>
        Launch
      </button>
    </form>
  );
}
