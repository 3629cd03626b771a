import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { OBSTACLES, PRODUCTS } from '../../engine/index.js';
import { Operation, type Page, wholePage } from '../../platform/index.js';
import { SearchQuery } from '../search.js';
import { CardsQuery, ShipsQuery } from './catalog.dto.js';
import type {
  CatalogCondition,
  CatalogDamageDeck,
  CatalogFormat,
  CatalogPilot,
  CatalogUpgrade,
  Obstacle,
  Product,
  ShipType,
} from './catalog.responses.js';
import { CatalogService } from './catalog.service.js';

const CATALOG = { auth: 'none', etag: true } as const;

@ApiTags('Rules')
@Controller('v1/rules')
export class CatalogController {
  constructor(private readonly catalog: CatalogService) {}

  @Get('ships')
  @Operation({ ...CATALOG, id: 'listShips', summary: 'List ship types, with their dials' })
  ships(@Query() query: ShipsQuery): Page<ShipType> {
    return wholePage(this.catalog.ships(query));
  }

  @Get('pilots')
  @Operation({
    ...CATALOG,
    id: 'listPilots',
    summary: 'List pilots',
    description: '`slot` keeps the pilots whose upgrade bar has that slot.',
  })
  pilots(@Query() query: CardsQuery): Page<CatalogPilot> {
    return wholePage(this.catalog.pilots(query));
  }

  @Get('upgrades')
  @Operation({
    ...CATALOG,
    id: 'listUpgrades',
    summary: 'List upgrades',
    description:
      '`faction` and `ship` drop the cards that are restricted to other factions, ships or sizes. ' +
      'For what one pilot of a squad can equip, use `POST /v1/squads/options`.',
  })
  upgrades(@Query() query: CardsQuery): Page<CatalogUpgrade> {
    return wholePage(this.catalog.upgrades(query));
  }

  @Get('conditions')
  @Operation({ ...CATALOG, id: 'listConditions', summary: 'List condition cards' })
  conditions(@Query() query: SearchQuery): Page<CatalogCondition> {
    return wholePage(this.catalog.conditions(query));
  }

  @Get('damage-decks')
  @Operation({ ...CATALOG, id: 'listDamageDecks', summary: 'List the damage decks' })
  damageDecks(): Page<CatalogDamageDeck> {
    return wholePage(this.catalog.damageDecks);
  }

  @Get('obstacles')
  @Operation({ ...CATALOG, id: 'listObstacles', summary: 'List obstacles, with their outlines' })
  obstacles(): Page<Obstacle> {
    return wholePage(OBSTACLES);
  }

  @Get('products')
  @Operation({ ...CATALOG, id: 'listProducts', summary: 'List the boxes, with the models and cards in each' })
  products(): Page<Product> {
    return wholePage(PRODUCTS);
  }

  @Get('formats')
  @Operation({ ...CATALOG, id: 'listFormats', summary: 'List the squad formats and their limits' })
  formats(): Page<CatalogFormat> {
    return wholePage(this.catalog.formats);
  }
}
