import type { Match, Schemas } from 'xwing-referee/client';
import { usePlayer } from '../common/api.js';

export function useOwnSeats({ seats }: Match): Schemas['MatchSeat'][] {
  const player = usePlayer();
  return seats.filter((seat) => player && seat.player?.id === player.id);
}

/** The seats that the bot took from the player when their time ran out. */
export function useLostSeats({ seats }: Match): Schemas['MatchSeat'][] {
  const player = usePlayer();
  return seats.filter((seat) => player && seat.replaced?.id === player.id);
}
