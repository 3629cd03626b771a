import { Injectable } from '@nestjs/common';
import { copyJson, type GivenForce, type Mission, readOptions } from '../../engine/index.js';
import { judgeForce } from '../../missions/forces.js';
import { MissionShelf } from '../../missions/mission-shelf.js';
import { type Identity, Problem, quote } from '../../platform/index.js';
import { PlayersService } from '../../players/players.service.js';
import { illegalSquad } from '../../squads/judging.js';
import { SquadsService } from '../../squads/squads.service.js';
import { assertOpen } from '../model/changes.js';
import type { Lobby, Seat, SeatForce } from '../model/record.js';
import { illegalSeats } from '../model/refusal.js';
import { firstSeatOf, inviteesOf, openSeat, seatToJoin } from '../model/seats.js';
import type { CreateMatchRequest, ForceChoice, JoinRequest, SeatRequest } from './lobby.dto.js';
import { levelOf, newLobby, occupant } from './new-lobby.js';

const FORCE_FIELDS = ['squad', 'squadId', 'force'] as const;

const namedIn = (choice: ForceChoice): string[] => FORCE_FIELDS.filter((field) => choice[field] !== undefined);

/** Enough of a seat's force to tell which variant it is for. */
function outlineOf({ force, squad, squadId }: ForceChoice): GivenForce {
  return force ?? ((squad ?? squadId) === undefined ? {} : { squads: [{ xws: squad }] });
}

/** Adds the seats of any side that nobody need play and nobody does. */
function withBots({ sides }: Mission, seats: SeatRequest[]): SeatRequest[] {
  const unplayed = sides.filter(({ id, bot }) => bot && !seats.some(({ side }) => side === id));
  const bots = unplayed.flatMap(({ id, minSeats = 1 }) => Array.from({ length: minSeats }, () => id));
  return [...seats, ...bots.map((side) => ({ side, controller: 'bot' as const }))];
}

/** Turns requests into a lobby and its seats, judging each force against the mission. */
@Injectable()
export class Seating {
  constructor(
    private readonly missions: MissionShelf,
    private readonly squads: SquadsService,
    private readonly players: PlayersService,
  ) {}

  async lobbyFor(host: Identity, request: CreateMatchRequest, now: string): Promise<Lobby> {
    const { mission } = (await this.missions.find(request.mission)) ?? {};
    if (!mission) {
      throw new Problem(422, 'unknown-mission', `There is no mission ${quote(request.mission)}; see /v1/missions.`);
    }
    const seats = withBots(mission, request.seats);
    this.assertSeating(mission, seats);
    const { seed, ...sandbox } = request.sandbox ?? {};
    const lobby: Lobby = {
      ...newLobby(host, request, request.visibility, now, seed),
      mission: mission.id,
      options: readOptions(
        mission,
        request.options,
        seats.map(outlineOf),
        seats.map(({ side }) => side),
      ) as Lobby['options'],
      sandbox: request.sandbox ? copyJson(sandbox) : null,
      forkOf: null,
      seats: seats.map(({ side, for: invitee }, seat) => ({
        side,
        ...occupant('open', host),
        conceded: false,
        brought: null,
        ...(invitee && { for: invitee.toLowerCase() }),
        ...levelOf(seat, seats[seat]),
      })),
      ...(request.labels && { labels: [...new Set(request.labels)] }),
      ...(request.takebacks === false && { takebacks: false }),
    };
    for (const id of inviteesOf(lobby))
      if (!(await this.players.exists(id))) throw illegalSeats(`There is no player ${quote(id)} to keep a seat for.`);
    for (const [seat, wanted] of seats.entries()) {
      if (wanted.controller === 'open') continue;
      const brought = await this.forceFor(lobby, seat, host, wanted, `/seats/${seat}`);
      lobby.seats[seat] = { ...openSeat(lobby, seat), ...occupant(wanted.controller, host), brought };
    }
    return lobby;
  }

  /** The seat that a request to join would take, as it would then be. */
  async seatFor(lobby: Lobby, player: Identity, request: JoinRequest): Promise<{ seat: number; taken: Seat }> {
    assertOpen(lobby);
    const seat = seatToJoin(lobby, player.id, request.seat);
    const brought = await this.forceFor(lobby, seat, player, request, '');
    return { seat, taken: { ...openSeat(lobby, seat), ...occupant('me', player), brought } };
  }

  private assertSeating(mission: Mission, seats: SeatRequest[]): void {
    const { sides } = mission;
    const ids = sides.map(({ id }) => id);
    for (const [seat, wanted] of seats.entries()) {
      if (!ids.includes(wanted.side)) {
        throw illegalSeats(`${mission.name} has no side ${quote(wanted.side)}; it has ${ids.join(', ')}.`);
      }
      if (wanted.for !== undefined && wanted.controller !== 'open') {
        throw illegalSeats(`Seat ${seat} is not open, so it cannot be kept for a player.`);
      }
      if (wanted.controller === 'open' && namedIn(wanted).length > 0) {
        throw illegalSeats(`Seat ${seat} is open, so whoever joins it brings its force.`);
      }
    }
    for (const { id, minSeats = 1, maxSeats = 1, optional } of sides) {
      const count = seats.filter(({ side }) => side === id).length;
      if (count === 0 ? optional : count >= minSeats && count <= maxSeats) continue;
      const allowed =
        maxSeats === 1
          ? 'one seat'
          : minSeats === maxSeats
            ? `${maxSeats} seats`
            : `from ${minSeats} to ${maxSeats} seats`;
      throw illegalSeats(`In ${mission.name}, ${id} takes ${allowed}, not ${count}.`);
    }
  }

  /** `at` is the choice's place in the request's body. */
  private async forceFor(
    lobby: Lobby,
    seat: number,
    { id }: Identity,
    choice: ForceChoice,
    at: string,
  ): Promise<SeatForce | null> {
    const empty = openSeat(lobby, seat);
    const first = firstSeatOf(lobby, empty.side);
    const named = namedIn(choice);
    if (lobby.forkOf) {
      if (named.length > 0) throw illegalSeats(`A fork keeps the forces of its original, so seat ${seat} takes none.`);
      return empty.brought;
    }
    if (named.length > 1) {
      throw new Problem(400, 'invalid-request', `Give seat ${seat} only one of ${named.join(' and ')}.`);
    }
    if (seat !== first && named.length > 0) {
      throw illegalSeats(`Seat ${first} brings the force of ${empty.side}, so seat ${seat} takes none.`);
    }
    const xws = choice.squadId === undefined ? choice.squad : await this.squads.xwsOf(id, choice.squadId);
    const given = xws === undefined ? choice.force : { squads: [{ xws }] };
    return seat === first ? this.legalForce(lobby, empty.side, given, `${at}/${named[0] ?? 'force'}`) : null;
  }

  private async legalForce(lobby: Lobby, side: string, given: GivenForce | undefined, at: string): Promise<SeatForce> {
    const context = {
      mission: (await this.missions.get(lobby.mission)).mission,
      side,
      options: lobby.options,
      sandbox: !!lobby.sandbox,
    };
    // A lone squad was sent without the force around it.
    const locate = (path: string): string =>
      at + (at.endsWith('/force') ? path : path.replace(/^\/squads(\/0\/\w+)?/, ''));
    const { violations, force, squads, faction, points } = judgeForce(context, given, locate);
    if (violations.length > 0) throw illegalSquad(violations);
    return copyJson({ force, squads, faction, points });
  }
}
