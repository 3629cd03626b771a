import { Controller, Get, Param } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { notFound, Operation } from '../../platform/index.js';
import { figureOf } from './figures.js';
import type { ShipFigure } from './figures.responses.js';

@ApiTags('Rules')
@Controller('v1/rules/ships')
export class FiguresController {
  @Get(':xws/figure')
  @ApiParam({ name: 'xws', description: 'The `ship` of a ship in a match, or of a pilot.', example: 'xwing' })
  @Operation({
    id: 'getShipFigure',
    summary: 'Get the shapes that draw a ship',
    description: "Its base, a silhouette, and its firing arcs with their range bands. A mission's token ship has none.",
    auth: 'none',
    etag: true,
  })
  get(@Param('xws') xws: string): ShipFigure {
    const figure = figureOf(xws);
    if (!figure) throw notFound('ship type', xws);
    return figure;
  }
}
