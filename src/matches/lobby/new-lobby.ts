import { randomBytes } from 'node:crypto';
import type { Identity } from '../../platform/index.js';
import { secondsAfter } from '../model/clocks.js';
import { type Lobby, LOBBY_FORMAT, type Seat } from '../model/record.js';
import { illegalSeats } from '../model/refusal.js';
import type { Controller, Timing } from './lobby.dto.js';

/** All of a lobby but what is played in it. */
export function newLobby(
  host: Identity,
  { clock, expiresIn }: Timing,
  visibility: Lobby['visibility'],
  createdAt: string,
  seed = randomBytes(32).toString('hex'),
): Omit<Lobby, 'mission' | 'options' | 'sandbox' | 'forkOf' | 'seats'> {
  return {
    format: LOBBY_FORMAT,
    visibility,
    inviteCode: visibility === 'private' ? randomBytes(16).toString('base64url') : null,
    seed,
    clock: clock ? { seconds: clock.seconds, onTimeout: clock.onTimeout } : null,
    hostId: host.id,
    status: 'open',
    createdAt,
    expiresAt: secondsAfter(createdAt, expiresIn),
    startedAt: null,
    finishedAt: null,
  };
}

/** Who is in a seat when a player asks for this `controller`. */
export function occupant(
  controller: Controller,
  { id, name }: Identity,
): Pick<Seat, 'controller' | 'player' | 'replaced'> {
  if (controller === 'me') return { controller: 'player', player: { id, name }, replaced: null };
  return { controller, player: null, replaced: null };
}

/** The level that a request gives a seat, if any. */
export function levelOf(seat: number, wanted?: { controller: Controller; level?: Seat['level'] }): Pick<Seat, 'level'> {
  if (!wanted?.level) return {};
  if (wanted.controller !== 'bot') throw illegalSeats(`Seat ${seat} is not a bot's, so it takes no level.`);
  return { level: wanted.level };
}
