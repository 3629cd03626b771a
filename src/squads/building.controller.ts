import { Body, Controller, Header, Ip, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { printSquad, validateSquad, squadOptionsInSteps } from '../engine/index.js';
import { inSlices, Operation, type RateCounter, RateLimits } from '../platform/index.js';
import { readingXws, refuseUnreadable, rulesFor } from './judging.js';
import { PLAIN_TEXT, TAKES_XWS } from './operations.js';
import { FormatQuery, OptionsQuery } from './squads.dto.js';
import type { SquadOptions, SquadVerdict } from './squads.responses.js';

/** The routes that need no token and store nothing. */
@ApiTags('Squads')
@Controller('v1/squads')
export class BuildingController {
  private readonly optionRequests: RateCounter;

  constructor(limits: RateLimits) {
    this.optionRequests = limits.counter({ what: 'requests for options from one address', limit: 600, seconds: 60 });
  }

  @Post('validate')
  @Operation({
    ...TAKES_XWS,
    id: 'validateSquad',
    summary: 'Judge a squad',
    description:
      'Answers 200 for any readable squad, legal or not, with every fault up to 100. Printed names, old spellings and any ' +
      'letter case are read as the ids they stand for.',
    auth: 'none',
  })
  validate(@Body() document: unknown, @Query() query: FormatQuery): SquadVerdict {
    return readingXws(() => validateSquad(document, rulesFor(query)));
  }

  @Post('options')
  @Operation({
    ...TAKES_XWS,
    id: 'getSquadOptions',
    summary: 'List what may be added to a squad in progress',
    description: 'The verdict, each slot with the upgrades that may go in it, and the pilots that may be added.',
    auth: 'none',
    errors: { ...TAKES_XWS.errors, 429: 'Too many requests from this address (`rate-limited`).' },
  })
  async options(@Body() document: unknown, @Query() query: OptionsQuery, @Ip() address: string): Promise<SquadOptions> {
    this.optionRequests.count(address);
    const options = await inSlices(squadOptionsInSteps(document, rulesFor(query), query)).catch(refuseUnreadable);
    // The work grows with the square of the pilots, so a fleet counts for more than a squad.
    this.optionRequests.count(address, Math.floor(options.pilots.length ** 2 / 64));
    return options;
  }

  @Post('text')
  @Header('content-type', PLAIN_TEXT)
  @Operation({
    ...TAKES_XWS,
    id: 'printSquad',
    summary: 'Write out a squad for printing',
    auth: 'none',
    produces: 'text/plain',
  })
  print(@Body() document: unknown, @Query() query: FormatQuery): string {
    return readingXws(() => printSquad(document, rulesFor(query)));
  }
}
