import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, type Identity, Operation, PageQuery } from '../../platform/index.js';
import type { FeedPage } from './feed.responses.js';
import { KEPT_DAYS, PlayerFeeds } from './player-feeds.js';

@ApiTags('Matches')
@Controller('v1/feed')
export class FeedController {
  constructor(private readonly feeds: PlayerFeeds) {}

  @Get()
  @Operation({
    id: 'getFeed',
    summary: 'Read what has happened in your matches, oldest first',
    description: `No item is missed or repeated. Items are kept for ${KEPT_DAYS} days.`,
    auth: 'required',
    errors: { 410: 'Items after the cursor are no longer kept (`cursor-expired`).' },
  })
  read(@Caller() caller: Identity, @Query() query: PageQuery): Promise<FeedPage> {
    return this.feeds.page(caller.id, query);
  }
}
