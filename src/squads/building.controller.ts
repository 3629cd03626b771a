import { Body, Controller, Header, Ip, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { printSquad, validateSquad, squadOptionsInSteps } from '../engine/index.js';
import { type Identity, inSlices, Operation, OptionalCaller, type RateCounter, RateLimits } from '../platform/index.js';
import { CollectionsService } from './collections.service.js';
import { readingXws, readPasted, refuseUnreadable, rulesFor } from './judging.js';
import { PLAIN_TEXT, TAKES_XWS } from './operations.js';
import { FormatQuery, OptionsQuery, ValidateQuery } from './squads.dto.js';
import type { ParsedSquad, SquadOptions, SquadVerdict } from './squads.responses.js';

/** The routes that store nothing, and need a token only to check against a collection. */
@ApiTags('Squads')
@Controller('v1/squads')
export class BuildingController {
  private readonly optionRequests: RateCounter;

  constructor(
    limits: RateLimits,
    private readonly collections: CollectionsService,
  ) {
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
    auth: 'optional',
  })
  validate(
    @Body() document: unknown,
    @Query() query: ValidateQuery,
    @OptionalCaller() caller?: Identity,
  ): Promise<SquadVerdict> {
    return this.collections.withMissing(
      readingXws(() => validateSquad(document, rulesFor(query))),
      query,
      caller,
    );
  }

  @Post('parse')
  @Operation({
    id: 'parseSquad',
    summary: 'Read and judge a pasted list',
    description:
      'The body is a list in words, in any layout, or a link of Yet Another Squad Builder, or XWS. What names no card, ' +
      'or several, is in `unread`. No link is opened.',
    auth: 'optional',
    text: 'Wedge + PtL + BB-8\n2x Rookie Pilot',
    errors: { 400: 'It is a second-edition link (`second-edition`), or too long (`over-limit`).' },
    problems: TAKES_XWS.problems,
  })
  async parse(
    @Body() text: unknown,
    @Query() query: ValidateQuery,
    @OptionalCaller() caller?: Identity,
  ): Promise<ParsedSquad> {
    return this.collections.withMissing(
      await readPasted(typeof text === 'string' ? text : '', rulesFor(query)),
      query,
      caller,
    );
  }

  @Post('options')
  @Operation({
    ...TAKES_XWS,
    id: 'getSquadOptions',
    summary: 'List what may be added to a squad in progress',
    description: 'The verdict, each slot with the upgrades that may go in it, and the pilots that may be added.',
    auth: 'optional',
    errors: { ...TAKES_XWS.errors, 429: 'Too many requests from this address (`rate-limited`).' },
  })
  async options(
    @Body() document: unknown,
    @Query() query: OptionsQuery,
    @Ip() address: string,
    @OptionalCaller() caller?: Identity,
  ): Promise<SquadOptions> {
    this.optionRequests.count(address);
    const options = await inSlices(squadOptionsInSteps(document, rulesFor(query), query)).catch(refuseUnreadable);
    // The work grows with the square of the pilots, so a fleet counts for more than a squad.
    this.optionRequests.count(address, Math.floor(options.pilots.length ** 2 / 64));
    return this.collections.withMissing(options, query, caller);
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
