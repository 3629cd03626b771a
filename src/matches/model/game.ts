import {
  type Command,
  type Decision,
  type GameView,
  type Referee,
  type Setup,
  type State,
  type StoredEvent,
  type Viewer,
} from '../../engine/index.js';

/** A state with the referee that plays it. `apply` and `concede` change it, so a shared one is copied first. */
export class GameHandle {
  constructor(
    private readonly referee: Referee,
    readonly state: State,
  ) {}

  static start(referee: Referee, setup: Setup): { game: GameHandle; events: StoredEvent[] } {
    const { state, events } = referee.start(setup);
    return { game: new GameHandle(referee, state), events };
  }

  view(seats: Viewer): GameView {
    return this.referee.view(this.state, seats);
  }

  decisions(seats: Viewer): Decision[] {
    return this.referee.decisions(this.state, seats);
  }

  waitingFor(): number[] {
    return this.referee.waitingFor(this.state);
  }

  apply(command: Command, seats: Viewer): { seat: number; events: StoredEvent[] } {
    return this.referee.apply(this.state, command, seats);
  }

  concede(seat: number): StoredEvent[] {
    return this.referee.concede(this.state, seat);
  }

  copy(): GameHandle {
    return new GameHandle(this.referee, this.referee.copy(this.state));
  }

  fork(seed: string): GameHandle {
    return new GameHandle(this.referee, this.referee.fork(this.state, seed));
  }

  forgetViews(): void {
    this.referee.forgetViews(this.state);
  }
}
