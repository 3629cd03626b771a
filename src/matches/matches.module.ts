import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module.js';
import { PlayersModule } from '../players/players.module.js';
import { SquadsModule } from '../squads/squads.module.js';
import { FeedController } from './feed/feed.controller.js';
import { PlayerFeeds } from './feed/player-feeds.js';
import { FinishedList } from './history/finished-list.js';
import { HistoryController } from './history/history.controller.js';
import { HistoryService } from './history/history.service.js';
import { Indexer } from './history/indexer.js';
import { MatchList } from './history/match-list.js';
import { StatsController } from './history/stats.controller.js';
import { StatsService } from './history/stats.service.js';
import { AccountController } from './http/account.controller.js';
import { MatchesController } from './http/matches.controller.js';
import { MatchLimits } from './limits.js';
import { Forks } from './lobby/forks.js';
import { LobbyService } from './lobby/lobby.service.js';
import { Seating } from './lobby/seating.js';
import { OrdersController } from './orders/orders.controller.js';
import { OrdersService } from './orders/orders.service.js';
import { Painter } from './picture/painter.js';
import { PictureController } from './picture/picture.controller.js';
import { Pipeline } from './pipeline.js';
import { PlayService } from './play.service.js';
import { Removals } from './removals.js';
import { BotPlayer } from './scheduler/bot-player.js';
import { BotThreads } from './scheduler/bot-threads.js';
import { OrdersPlayer } from './scheduler/orders-player.js';
import { Scheduler } from './scheduler/scheduler.js';
import { Feed } from './socket/feed.js';
import { FeedReaders } from './socket/feed-readers.js';
import { MatchesGateway } from './socket/matches.gateway.js';
import { Sessions } from './socket/sessions.js';
import { Turns } from './socket/turns.js';
import { GroupCommit } from './storage/group-commit.js';
import { MatchLog } from './storage/match-log.js';
import { MatchStore } from './storage/match-store.js';
import { OrderStore } from './storage/order-store.js';
import { TakebacksController } from './takebacks/takebacks.controller.js';
import { TakebacksService } from './takebacks/takebacks.service.js';

@Module({
  imports: [MissionsModule, PlayersModule, SquadsModule],
  controllers: [
    MatchesController,
    HistoryController,
    PictureController,
    StatsController,
    TakebacksController,
    OrdersController,
    FeedController,
    AccountController,
  ],
  providers: [
    GroupCommit,
    MatchLog,
    MatchStore,
    Pipeline,
    MatchLimits,
    Seating,
    Forks,
    LobbyService,
    PlayService,
    Removals,
    BotPlayer,
    BotThreads,
    OrderStore,
    OrdersPlayer,
    OrdersService,
    Scheduler,
    HistoryService,
    MatchList,
    FinishedList,
    Indexer,
    StatsService,
    Painter,
    Feed,
    PlayerFeeds,
    FeedReaders,
    TakebacksService,
    Sessions,
    Turns,
    MatchesGateway,
  ],
})
export class MatchesModule {}
