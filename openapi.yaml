# Generated from the code by `npm run openapi`. Do not edit.
openapi: 3.1.0
info:
  title: xwing-referee
  version: 0.1.0
  description: |-
    Validates squads and referees whole matches of X-Wing Miniatures (first edition). An unofficial fan project.

    - Sign up with `POST /v1/players`, and send its token as `Authorization: Bearer <token>`.
    - Later releases add fields, enum values, decisions and events. A client must tolerate those that it does not know.
      So an answer lists an enum's values under `x-extensible-enum`, and a union such as `MatchEvent` has a fallback.
    - Every refusal is an RFC 9457 problem document with a stable `code` and a `detail` that names the cause.
    - The WebSocket at `/v1/ws` is described in `asyncapi.yaml`, beside this document.
    - Lists are `{items, nextCursor}`. Distances are millimetres, angles are degrees and times are ISO 8601.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
    description: The server that this document came from.
tags:
  - name: Players
    description: Accounts and their tokens.
  - name: Squads
    description: Building, checking and keeping squads, as XWS documents.
  - name: Missions
    description: What can be played, and with which forces.
  - name: Matches
    description: Playing, watching and looking back.
  - name: Statistics
    description: Records of players, matches and missions.
  - name: Rules
    description: Cards and calculators.
  - name: Armada
    description: 'The armament rule of Star Wars: Armada.'
  - name: Health
    description: For load balancers, orchestrators and monitoring.
paths:
  /health/live:
    get:
      operationId: getLiveness
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/Problem400'
      security: []
      summary: Check that the process answers
      tags:
        - Health
  /health/ready:
    get:
      operationId: getReadiness
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/Problem400'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Check that the database answers
      tags:
        - Health
  /metrics:
    get:
      operationId: getMetrics
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema:
                type: string
                contentMediaType: text/plain
        '400':
          $ref: '#/components/responses/Problem400'
      security: []
      summary: Get this instance's Prometheus metrics
      tags:
        - Health
  /v1/players:
    post:
      operationId: signUp
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            examples:
              usual:
                value:
                  name: Red Five
                  password: stay on target
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          description: The name is taken (`name-taken`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          description: Too many sign-ups from this address (`rate-limited`), or too many at once (`too-many-passwords`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Sign up and get a token
      tags:
        - Players
    get:
      operationId: searchPlayers
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - name: q
          required: true
          in: query
          description: The start of a name, in any case.
          schema:
            minLength: 1
            maxLength: 40
            type: string
            examples:
              - red
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Find players by the start of their name
      tags:
        - Players
  /v1/players/me:
    get:
      operationId: getMe
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Get your own profile
      tags:
        - Players
    delete:
      description: Your tokens and squads go, open matches are cancelled and running ones conceded. Matches stay, without your name.
      operationId: deleteAccount
      parameters: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Delete your account
      tags:
        - Players
  /v1/players/me/password:
    put:
      description: Setting the first takes a token with every scope and no expiry.
      operationId: setPassword
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
            examples:
              usual:
                value:
                  password: lock s-foils in attack position
                  currentPassword: stay on target
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "`currentPassword` is wrong or missing (`wrong-password`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          description: '`rate-limited`, `too-many-passwords`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Set or change your password
      tags:
        - Players
  /v1/players/{id}:
    get:
      operationId: getPlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get a player's profile
      tags:
        - Players
  /v1/tokens:
    post:
      description: A token with the scope `account` can make one that does no more than itself, and lasts no longer.
      operationId: logIn
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LogInRequest'
            examples:
              usual:
                value:
                  name: Red Five
                  password: stay on target
                  label: League site
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          description: The name or the password is wrong (`invalid-credentials`), or a bad token was sent (`invalid-token`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          description: Too many log-ins from this address (`rate-limited`), or too many at once (`too-many-passwords`), or
            `too-many-tokens`.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Get another token, by logging in or from one that you have
      tags:
        - Players
    get:
      operationId: listTokens
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerTokenPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: List your tokens, newest first
      tags:
        - Players
  /v1/tokens/{id}:
    delete:
      description: A player with no password who revokes their only token has no way back in.
      operationId: revokeToken
      parameters:
        - name: id
          required: true
          in: path
          description: The token's id.
          schema:
            format: uuid
            type: string
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Revoke one of your tokens
      tags:
        - Players
  /v1/rules/ships:
    get:
      operationId: listShips
      parameters:
        - name: q
          required: false
          in: query
          description: Words that must all be in the name, id or text, whatever their case, accents and punctuation.
          schema:
            maxLength: 200
            type: string
        - name: faction
          required: false
          in: query
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: ship
          required: false
          in: query
          description: A ship's XWS id. That of a two-section ship stands for both sections.
          schema:
            type: string
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShipTypePage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List ship types, with their dials
      tags:
        - Rules
  /v1/rules/pilots:
    get:
      description: '`slot` keeps the pilots whose upgrade bar has that slot.'
      operationId: listPilots
      parameters:
        - name: q
          required: false
          in: query
          description: Words that must all be in the name, id or text, whatever their case, accents and punctuation.
          schema:
            maxLength: 200
            type: string
        - name: faction
          required: false
          in: query
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: ship
          required: false
          in: query
          description: A ship's XWS id. That of a two-section ship stands for both sections.
          schema:
            type: string
        - name: slot
          required: false
          in: query
          schema:
            type: string
            enum:
              - ept
              - amd
              - samd
              - system
              - tech
              - turret
              - cannon
              - torpedo
              - missile
              - bomb
              - crew
              - illicit
              - hardpoint
              - team
              - cargo
              - title
              - mod
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogPilotPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List pilots
      tags:
        - Rules
  /v1/rules/upgrades:
    get:
      description: '`faction` and `ship` drop the cards that are restricted to other factions, ships or sizes. For what one
        pilot of a squad can equip, use `POST /v1/squads/options`.'
      operationId: listUpgrades
      parameters:
        - name: q
          required: false
          in: query
          description: Words that must all be in the name, id or text, whatever their case, accents and punctuation.
          schema:
            maxLength: 200
            type: string
        - name: faction
          required: false
          in: query
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: ship
          required: false
          in: query
          description: A ship's XWS id. That of a two-section ship stands for both sections.
          schema:
            type: string
        - name: slot
          required: false
          in: query
          schema:
            type: string
            enum:
              - ept
              - amd
              - samd
              - system
              - tech
              - turret
              - cannon
              - torpedo
              - missile
              - bomb
              - crew
              - illicit
              - hardpoint
              - team
              - cargo
              - title
              - mod
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogUpgradePage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List upgrades
      tags:
        - Rules
  /v1/rules/conditions:
    get:
      operationId: listConditions
      parameters:
        - name: q
          required: false
          in: query
          description: Words that must all be in the name, id or text, whatever their case, accents and punctuation.
          schema:
            maxLength: 200
            type: string
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogConditionPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List condition cards
      tags:
        - Rules
  /v1/rules/damage-decks:
    get:
      operationId: listDamageDecks
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogDamageDeckPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List the damage decks
      tags:
        - Rules
  /v1/rules/obstacles:
    get:
      operationId: listObstacles
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ObstaclePage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List obstacles, with their outlines
      tags:
        - Rules
  /v1/rules/products:
    get:
      operationId: listProducts
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProductPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List the boxes, with the models and cards in each
      tags:
        - Rules
  /v1/rules/formats:
    get:
      operationId: listFormats
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogFormatPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List the squad formats and their limits
      tags:
        - Rules
  /v1/rules/ships/{xws}/figure:
    get:
      description: Its base, a silhouette, and its firing arcs with their range bands. A mission's token ship has none.
      operationId: getShipFigure
      parameters:
        - name: xws
          required: true
          in: path
          description: The `ship` of a ship in a match, or of a pilot.
          schema:
            type: string
            examples:
              - xwing
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShipFigure'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get the shapes that draw a ship
      tags:
        - Rules
  /v1/rules/images/{kind}/{file}:
    get:
      description: Follow a card's `image` rather than building this path.
      operationId: getCardImage
      parameters:
        - name: kind
          required: true
          in: path
          schema:
            type: string
        - name: file
          required: true
          in: path
          schema:
            type: string
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            image/png:
              schema:
                type: string
                contentMediaType: image/png
            image/jpeg:
              schema:
                type: string
                contentMediaType: image/jpeg
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: Lets any cache keep the picture for a year.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get a card's picture
      tags:
        - Rules
  /v1/rules/attack-odds:
    post:
      description: Counts dice and tokens. Card effects are not counted.
      operationId: getAttackOdds
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttackOddsRequest'
            examples:
              usual:
                value:
                  attack:
                    dice: 3
                  defense:
                    dice: 2
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttackOdds'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Work out the exact odds of an attack
      tags:
        - Rules
  /v1/rules/maneuver:
    post:
      operationId: plotManeuver
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManeuverRequest'
            examples:
              usual:
                value:
                  base: small
                  pose:
                    x: 450
                    'y': 300
                    heading: 0
                  maneuver: 2-bank-left
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManeuverResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The base has no template for that speed and bearing (`no-template`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Find where a maneuver ends
      tags:
        - Rules
  /v1/rules/measure:
    post:
      operationId: measureRange
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MeasureRequest'
            examples:
              usual:
                value:
                  from:
                    base: small
                    pose:
                      x: 450
                      'y': 300
                      heading: 0
                  to:
                    base: small
                    pose:
                      x: 450
                      'y': 300
                      heading: 0
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeasureResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Measure range and arcs between two bases
      tags:
        - Rules
  /v1/rules/armada/units:
    get:
      operationId: listArmadaUnits
      parameters:
        - name: q
          required: false
          in: query
          description: Words that must all be in the name, id or text, whatever their case, accents and punctuation.
          schema:
            maxLength: 200
            type: string
        - name: kind
          required: false
          in: query
          schema:
            type: string
            enum:
              - ship
              - squadron
        - name: faction
          required: false
          in: query
          schema:
            type: string
            enum:
              - rebel
              - empire
              - republic
              - separatist
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArmadaUnitPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List ships and squadrons
      tags:
        - Armada
  /v1/rules/armada/upgrades:
    get:
      operationId: listArmadaUpgrades
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArmamentCardPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: List the cards that change an armament
      tags:
        - Armada
  /v1/rules/armada/attacks:
    post:
      description: Covers the first roll. Rerolls, added dice, defense tokens and shields are not counted.
      operationId: forecastArmadaAttack
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArmadaAttackRequest'
            examples:
              unit:
                value:
                  attacker: victory-i-class-star-destroyer
                  hullZone: front
                  target: ship
                  range: close
                  upgrades:
                    - expanded-launchers
              homemade:
                value:
                  armament:
                    battery:
                      red: 2
                      blue: 1
                  hullZone: front
                  target: ship
                  range: close
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArmadaAttack'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The attack cannot be made. The code is the first that applies of `unknown-unit`, `unknown-card`,
            `invalid-hull-zone`, `invalid-range`, `duplicate-upgrade`, `no-slot`, `wrong-ship`, `modification-limit`,
            `effect-unavailable`, `no-armament`, `out-of-range`, `die-not-in-pool`, `no-dice-left`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Gather an attack's dice and work out its exact odds
      tags:
        - Armada
  /v1/rules/armada/rolls:
    post:
      operationId: rollArmadaAttack
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArmadaRollRequest'
            examples:
              unit:
                value:
                  attacker: victory-i-class-star-destroyer
                  hullZone: front
                  target: ship
                  range: close
                  upgrades:
                    - expanded-launchers
              homemade:
                value:
                  armament:
                    battery:
                      red: 2
                      blue: 1
                  hullZone: front
                  target: ship
                  range: close
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArmadaRoll'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The attack cannot be made. The code is the first that applies of `unknown-unit`, `unknown-card`,
            `invalid-hull-zone`, `invalid-range`, `duplicate-upgrade`, `no-slot`, `wrong-ship`, `modification-limit`,
            `effect-unavailable`, `no-armament`, `out-of-range`, `die-not-in-pool`, `no-dice-left`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Gather an attack's dice and roll them
      tags:
        - Armada
  /v1/squads/validate:
    post:
      description: Answers 200 for any readable squad, legal or not, with every fault up to 100. Printed names, old spellings
        and any letter case are read as the ids they stand for.
      operationId: validateSquad
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: collection
          required: false
          in: query
          description: "Adds `missing`: what the caller's collection lacks. It needs a token."
          schema:
            type: string
            enum:
              - mine
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsSquad'
            examples:
              usual:
                value:
                  name: Red Two
                  faction: rebel
                  pilots:
                    - name: wedgeantilles
                      ship: xwing
                      upgrades:
                        amd:
                          - r2d2
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquadVerdict'
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Judge a squad
      tags:
        - Squads
  /v1/squads/parse:
    post:
      description: The body is a list in words, in any layout, or a link of Yet Another Squad Builder, or XWS. What names no
        card, or several, is in `unread`. No link is opened.
      operationId: parseSquad
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: collection
          required: false
          in: query
          description: "Adds `missing`: what the caller's collection lacks. It needs a token."
          schema:
            type: string
            enum:
              - mine
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              examples:
                - |-
                  Wedge + PtL + BB-8
                  2x Rookie Pilot
            examples:
              usual:
                value: |-
                  Wedge + PtL + BB-8
                  2x Rookie Pilot
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParsedSquad'
        '400':
          description: It is a second-edition link (`second-edition`), or too long (`over-limit`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Read and judge a pasted list
      tags:
        - Squads
  /v1/squads/options:
    post:
      description: The verdict, each slot with the upgrades that may go in it, and the pilots that may be added.
      operationId: getSquadOptions
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: collection
          required: false
          in: query
          description: "Adds `missing`: what the caller's collection lacks. It needs a token."
          schema:
            type: string
            enum:
              - mine
        - name: explain
          required: false
          in: query
          description: Also lists what is not offered, and why.
          schema:
            default: false
            type: boolean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsSquad'
            examples:
              usual:
                value:
                  name: Red Two
                  faction: rebel
                  pilots:
                    - name: wedgeantilles
                      ship: xwing
                      upgrades:
                        amd:
                          - r2d2
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquadOptions'
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          description: Too many requests from this address (`rate-limited`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: List what may be added to a squad in progress
      tags:
        - Squads
  /v1/squads/text:
    post:
      operationId: printSquad
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsSquad'
            examples:
              usual:
                value:
                  name: Red Two
                  faction: rebel
                  pilots:
                    - name: wedgeantilles
                      ship: xwing
                      upgrades:
                        amd:
                          - r2d2
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema:
                type: string
                contentMediaType: text/plain
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Write out a squad for printing
      tags:
        - Squads
  /v1/squads:
    post:
      operationId: createSquad
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: draft
          required: false
          in: query
          description: Saves a squad even if it is illegal.
          schema:
            default: false
            type: boolean
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsSquad'
            examples:
              usual:
                value:
                  name: Red Two
                  faction: rebel
                  pilots:
                    - name: wedgeantilles
                      ship: xwing
                      upgrades:
                        amd:
                          - r2d2
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSquad'
          headers:
            ETag:
              description: The squad's revision, for If-Match.
              schema:
                type: string
            Location:
              description: The squad's path.
              schema:
                type: string
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: A squad is illegal and `draft` is not set (`illegal-squad`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalSquadRefusal'
        '429':
          description: The caller has saved too many (`too-many-squads`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Save a squad
      tags:
        - Squads
    get:
      operationId: listSquads
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - name: faction
          required: false
          in: query
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: format
          required: false
          in: query
          schema:
            type: string
            enum:
              - standard
              - epic
        - name: valid
          required: false
          in: query
          description: '`false` lists the drafts.'
          schema:
            type: boolean
        - name: pilot
          required: false
          in: query
          description: The XWS id of a pilot in the squad.
          schema:
            type: string
            examples:
              - lukeskywalker
        - name: q
          required: false
          in: query
          description: Part of the squad's name, in any case.
          schema:
            maxLength: 200
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquadPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: List your squads, newest first
      tags:
        - Squads
  /v1/squads/import:
    post:
      description: All are saved or none. A bare list of squads, or a single squad, is read too.
      operationId: importSquads
      parameters:
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: draft
          required: false
          in: query
          description: Saves a squad even if it is illegal.
          schema:
            default: false
            type: boolean
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsContainer'
            examples:
              usual:
                value:
                  container:
                    - name: Red Two
                      faction: rebel
                      pilots:
                        - name: wedgeantilles
                          ship: xwing
                          upgrades:
                            amd:
                              - r2d2
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSquadPage'
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: A squad is illegal and `draft` is not set (`illegal-squad`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalSquadRefusal'
        '429':
          description: The caller has saved too many (`too-many-squads`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Save every squad of an XWS container
      tags:
        - Squads
  /v1/squads/{id}:
    get:
      operationId: getSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Squad'
          headers:
            ETag:
              description: The squad's revision, for If-Match.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Get one of your squads
      tags:
        - Squads
    put:
      description: The format and the point limit are replaced too, by those of this request.
      operationId: replaceSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
        - name: format
          required: false
          in: query
          description: '`standard` is 100 points. `epic` is 300, with huge ships.'
          schema:
            default: standard
            type: string
            enum:
              - standard
              - epic
        - name: points
          required: false
          in: query
          description: A point limit in place of the format's own.
          schema:
            minimum: 1
            maximum: 100000
            type: integer
        - name: draft
          required: false
          in: query
          description: Saves a squad even if it is illegal.
          schema:
            default: false
            type: boolean
        - name: if-match
          required: false
          in: header
          description: The ETag last seen. The request is refused if the squad has changed since.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/XwsSquad'
            examples:
              usual:
                value:
                  name: Red Two
                  faction: rebel
                  pilots:
                    - name: wedgeantilles
                      ship: xwing
                      upgrades:
                        amd:
                          - r2d2
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSquad'
          headers:
            ETag:
              description: The squad's revision, for If-Match.
              schema:
                type: string
        '400':
          description: The body is not JSON (`malformed-json`) or not a first-edition squad (`not-xws`, `second-edition`,
            `unknown-faction`, `over-limit`), or the query is wrong (`invalid-request`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          description: The squad has changed since the revision in If-Match (`stale-squad`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: A squad is illegal and `draft` is not set (`illegal-squad`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalSquadRefusal'
        '429':
          description: The caller has saved too many (`too-many-squads`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Replace one of your squads
      tags:
        - Squads
    delete:
      description: Matches keep their own copies.
      operationId: deleteSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
        - name: if-match
          required: false
          in: header
          description: The ETag last seen. The request is refused if the squad has changed since.
          schema:
            type: string
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          description: The squad has changed since the revision in If-Match (`stale-squad`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Delete one of your squads
      tags:
        - Squads
  /v1/squads/{id}/xws:
    get:
      description: Obstacles are left out unless there are three, as XWS requires.
      operationId: exportSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
        - name: strict
          required: false
          in: query
          description: Keeps to the JSON Schema of XWS, which has no damage deck, no points on a pilot and no hyphen in an id.
          schema:
            default: false
            type: boolean
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/XwsSquad'
          headers:
            Content-Disposition:
              description: A file name made from the name of the squad.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Download a squad as a file for other squad builders
      tags:
        - Squads
  /v1/squads/{id}/text:
    get:
      operationId: printSavedSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema:
                type: string
                contentMediaType: text/plain
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Write out one of your squads for printing
      tags:
        - Squads
  /v1/squads/{id}/share:
    put:
      description: The answer has its `shareCode`. A squad that is shared already keeps the one that it has.
      operationId: shareSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Squad'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Make one of your squads readable by link
      tags:
        - Squads
    delete:
      operationId: unshareSquad
      parameters:
        - name: id
          required: true
          in: path
          description: The squad's id.
          schema:
            format: uuid
            type: string
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: End a squad's link for good
      tags:
        - Squads
  /v1/shared-squads/{code}:
    get:
      operationId: getSharedSquad
      parameters:
        - name: code
          required: true
          in: path
          description: A squad's `shareCode`.
          schema:
            type: string
            examples:
              - q3Jx0mB7cT1uVw9yZa5KfA
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedSquad'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get a squad that its owner has shared
      tags:
        - Squads
  /v1/players/me/collection:
    get:
      operationId: getCollection
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Collection'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Get the boxes, models and cards that you own
      tags:
        - Squads
    put:
      operationId: replaceCollection
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CollectionRequest'
            examples:
              usual:
                value:
                  products:
                    core-set: 2
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Collection'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Say what you own
      tags:
        - Squads
  /v1/missions:
    get:
      description: All those that are built in or, with `author`, a page of uploads, newest first.
      operationId: listMissions
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
        - description: The `nextCursor` of the page before.
          required: false
          name: cursor
          in: query
          schema:
            type: string
        - description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          required: false
          name: limit
          in: query
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - required: false
          description: Whose uploads to list. A player's id, or `me`.
          name: author
          in: query
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MissionViewPage'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: List the missions
      tags:
        - Missions
    post:
      description: 'Anyone may then play it, by its `id`. An upload never changes: an edit is a new one, whose document names
        the one that it `replaces`.'
      operationId: uploadScenario
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScenarioDocument'
            examples:
              usual:
                value:
                  format: 1
                  name: Two on two
                  sides:
                    red:
                      seats: 2
                    blue:
                      seats: 2
                  squad:
                    points: 150
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MissionView'
          headers:
            Location:
              description: The mission's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The document has faults (`illegal-scenario`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalScenarioRefusal'
        '429':
          description: The caller has uploaded too many (`too-many-scenarios`), or too fast.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Upload a scenario
      tags:
        - Missions
  /v1/missions/{id}:
    get:
      description: Its rules, objectives, options and zones, and what each side may bring.
      operationId: getMission
      parameters:
        - name: id
          required: true
          in: path
          description: The mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MissionView'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get a mission
      tags:
        - Missions
    delete:
      description: It leaves your list and your quota, and no longer bears your name. Its id and its matches go on working.
      operationId: withdrawScenario
      parameters:
        - name: id
          required: true
          in: path
          description: The upload's id.
          schema:
            format: uuid
            type: string
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Withdraw one of your scenarios
      tags:
        - Missions
  /v1/missions/{id}/sides/{side}/validate:
    post:
      description: Answers 200 for any readable force, legal or not, with every fault.
      operationId: validateForce
      parameters:
        - name: id
          required: true
          in: path
          description: The mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: side
          required: true
          in: path
          description: One of the mission's sides.
          schema:
            type: string
            examples:
              - red
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateForceRequest'
            examples:
              usual:
                value:
                  variant: built
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceVerdict'
        '400':
          description: The URL, a header or the body is malformed, or a value has the wrong type.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: There is no such variant (`illegal-force`), or an option is wrong (`illegal-option`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Judge a side's force
      tags:
        - Missions
  /v1/missions/schema:
    get:
      description: Name this address as a document's `$schema`, and an editor completes and explains its keys.
      operationId: getScenarioSchema
      parameters:
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScenarioSchema'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get the JSON Schema of a scenario
      tags:
        - Missions
  /v1/missions/validate:
    post:
      description: Answers 200 for any JSON that has no key twice, with every fault. Nothing is stored.
      operationId: validateScenario
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScenarioDocument'
            examples:
              usual:
                value:
                  format: 1
                  name: Two on two
                  sides:
                    red:
                      seats: 2
                    blue:
                      seats: 2
                  squad:
                    points: 150
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScenarioVerdict'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Judge a scenario
      tags:
        - Missions
  /v1/missions/{id}/document:
    get:
      description: For an upload, or a built-in mission that `hasDocument`.
      operationId: getScenarioDocument
      parameters:
        - name: id
          required: true
          in: path
          description: The mission's id.
          schema:
            type: string
            examples:
              - political-escort
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScenarioDocument'
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get the document of a mission
      tags:
        - Missions
  /v1/matches:
    post:
      description: It starts at once if no seat is open.
      operationId: createMatch
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateMatchRequest'
            examples:
              usual:
                value:
                  mission: dogfight
                  seats:
                    - side: red
                      controller: me
                    - side: blue
                      controller: open
                  labels:
                    - spring-league
                    - round-3
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          headers:
            Location:
              description: The match's path.
              schema:
                type: string
        '400':
          description: The URL, a header or the body is malformed, or a value has the wrong type.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: '`squadId` names none of your squads.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The seats (`illegal-seats`), a force (`illegal-squad`, `illegal-force`) or a sandbox position
            (`illegal-position`) are against the rules; or `unknown-mission`, `illegal-option`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalSquadRefusal'
        '429':
          description: Too fast (`rate-limited`), or `too-many-open-matches`, `too-many-bot-matches`, `too-many-challenges`.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Create a match
      tags:
        - Matches
    get:
      description: Public matches, and the caller's private ones. Filters combine.
      operationId: listMatches
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - name: player
          required: false
          in: query
          description: Who holds a seat. A player's id, or `me`.
          schema:
            type: string
        - name: opponent
          required: false
          in: query
          description: "With `player`: who holds a seat on another side. A player's id, or `me`."
          schema:
            type: string
        - name: host
          required: false
          in: query
          description: Who created it. A player's id, or `me`.
          schema:
            type: string
        - name: label
          required: false
          in: query
          description: One of its labels, exactly. Anyone may use a label, so give `host` too.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: sandbox
          required: false
          in: query
          description: Only sandboxes and forks, or none of them.
          schema:
            type: boolean
        - name: mission
          required: false
          in: query
          description: A mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: faction
          required: false
          in: query
          description: Flown by any side, in a match that has started.
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: pilot
          required: false
          in: query
          description: The XWS id of a pilot in any force, in a match that has started.
          schema:
            type: string
            examples:
              - lukeskywalker
        - name: ship
          required: false
          in: query
          description: Likewise a ship. With `pilot`, it means that pilot in that ship.
          schema:
            type: string
            examples:
              - xwing
        - name: upgrade
          required: false
          in: query
          description: Likewise an upgrade.
          schema:
            type: string
            examples:
              - pushthelimit
        - name: winner
          required: false
          in: query
          description: Who won. A player's id, or `me`.
          schema:
            type: string
        - name: from
          required: false
          in: query
          description: Created at this time or later. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
        - name: to
          required: false
          in: query
          description: Created at this time or earlier. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
        - name: status
          required: false
          in: query
          schema:
            type: string
            enum:
              - open
              - active
              - finished
              - cancelled
        - name: awaiting
          required: false
          in: query
          description: Only matches in which the caller has a decision to make.
          schema:
            type: string
            enum:
              - me
        - name: invited
          required: false
          in: query
          description: Only open matches with a seat that is kept for the caller.
          schema:
            type: string
            enum:
              - me
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchSummaryPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: List matches, newest first
      tags:
        - Matches
  /v1/matches/{id}/fork:
    post:
      description: It goes on from exactly that point, dials and open decisions included, with new dice.
      operationId: forkMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForkRequest'
            examples:
              usual:
                value: {}
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          headers:
            Location:
              description: The new match's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '409':
          description: The match is not finished (`match-not-finished`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: '`illegal-seats`, `idempotency-key-reused`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '429':
          description: Too fast (`rate-limited`), or `too-many-open-matches`, `too-many-bot-matches`, `too-many-challenges`.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Start a sandbox match from a version of a finished one
      tags:
        - Matches
  /v1/matches/{id}/join:
    post:
      description: The match starts when its last seat is taken.
      operationId: joinMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              usual:
                value: {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The URL, a header or the body is malformed, or a value has the wrong type.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/UnreadableSquadRefusal'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The seat is kept for another player (`not-invited`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: Too late (`match-not-open`, `seat-taken`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The seats (`illegal-seats`), a force (`illegal-squad`, `illegal-force`) or a sandbox position
            (`illegal-position`) are against the rules.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/IllegalSquadRefusal'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Take an open seat
      tags:
        - Matches
  /v1/matches/{id}/decline:
    post:
      description: That cancels the match.
      operationId: declineMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "No open seat is kept for you (`not-invited`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: It is not open (`match-not-open`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Decline a challenge
      tags:
        - Matches
  /v1/matches/{id}/leave:
    post:
      description: They are open again.
      operationId: leaveMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "You hold no seat (`not-seated`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: It is not open (`match-not-open`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Give up your seats before the start
      tags:
        - Matches
  /v1/matches/{id}/publish:
    post:
      description: It becomes public once all of its players have agreed, during play or after it.
      operationId: publishMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "You have not played in it (`not-seated`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already-public`, `already-agreed`, `match-not-started`, `match-over`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Agree to make a private match public
      tags:
        - Matches
  /v1/matches/{id}/commands:
    post:
      description: The referee plays on to the next decision. The answer is sent only after the commit.
      operationId: sendCommand
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: prefer
          in: header
          description: '`return=minimal` leaves `match` out of the answer.'
          required: false
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommandRequest'
            examples:
              usual:
                value:
                  decision: d57
                  option: barrel-roll:left
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
          headers:
            Preference-Applied:
              description: '`return=minimal`, when `match` is left out.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The decision is another seat's (`not-your-decision`), or you hold none (`not-seated`). Or: The token's
            scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: The decision is not open (`stale-decision`, `match-not-started`, `match-over`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The answer is not allowed (`unknown-option`, `illegal-input`), or `idempotency-key-reused`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Answer a decision
      tags:
        - Matches
  /v1/matches/{id}/commands/batch:
    post:
      description: All or none, in order, and each makes a version. The answer has the last, and the events of all.
      operationId: sendBatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: prefer
          in: header
          description: '`return=minimal` leaves `match` out of the answer.'
          required: false
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              usual:
                value:
                  commands:
                    - decision: d57
                      option: barrel-roll:left
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
          headers:
            Preference-Applied:
              description: '`return=minimal`, when `match` is left out.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The decision is another seat's (`not-your-decision`), or you hold none (`not-seated`). Or: The token's
            scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: The decision is not open (`stale-decision`, `match-not-started`, `match-over`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The answer is not allowed (`unknown-option`, `illegal-input`), or `idempotency-key-reused`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Answer several decisions that are open together
      tags:
        - Matches
  /v1/matches/{id}/concede:
    post:
      description: With more than two seats, the match may go on.
      operationId: concedeMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConcedeRequest'
            examples:
              usual:
                value: {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The seat is not yours (`not-your-seat`, `not-seated`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: The seat is not playing (`match-not-started`, `match-over`, `already-conceded`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Give up a seat
      tags:
        - Matches
  /v1/matches/{id}:
    delete:
      operationId: cancelMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "Another player created it (`not-the-host`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: It is not open (`match-not-open`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Cancel a match that has not started, or one that only bots play
      tags:
        - Matches
    get:
      operationId: getMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: inviteCode
          required: false
          in: query
          description: Shows a private match to anyone, while it is open.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: version
          required: false
          in: query
          description: The match as it stood at this version.
          schema:
            minimum: 0
            type: integer
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Get a match, as the caller may see it
      tags:
        - Matches
  /v1/matches/finished:
    get:
      description: '`nextCursor` is never null: keep it, and ask again later. No match is missed or repeated. With `Accept:
        application/x-ndjson`, all of them are streamed, one on each line, and `limit` is ignored.'
      operationId: listFinishedMatches
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - name: player
          required: false
          in: query
          description: Who holds a seat. A player's id, or `me`.
          schema:
            type: string
        - name: opponent
          required: false
          in: query
          description: "With `player`: who holds a seat on another side. A player's id, or `me`."
          schema:
            type: string
        - name: host
          required: false
          in: query
          description: Who created it. A player's id, or `me`.
          schema:
            type: string
        - name: label
          required: false
          in: query
          description: One of its labels, exactly. Anyone may use a label, so give `host` too.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: sandbox
          required: false
          in: query
          description: Only sandboxes and forks, or none of them.
          schema:
            type: boolean
        - name: mission
          required: false
          in: query
          description: A mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: faction
          required: false
          in: query
          description: Flown by any side, in a match that has started.
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: pilot
          required: false
          in: query
          description: The XWS id of a pilot in any force, in a match that has started.
          schema:
            type: string
            examples:
              - lukeskywalker
        - name: ship
          required: false
          in: query
          description: Likewise a ship. With `pilot`, it means that pilot in that ship.
          schema:
            type: string
            examples:
              - xwing
        - name: upgrade
          required: false
          in: query
          description: Likewise an upgrade.
          schema:
            type: string
            examples:
              - pushthelimit
        - name: winner
          required: false
          in: query
          description: Who won. A player's id, or `me`.
          schema:
            type: string
        - name: from
          required: false
          in: query
          description: Created at this time or later. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
        - name: to
          required: false
          in: query
          description: Created at this time or earlier. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FinishedMatchPage'
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/FinishedMatch'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: List finished matches, oldest first, to keep a copy up to date
      tags:
        - Matches
  /v1/matches/{id}/updates:
    get:
      description: Events are cut to what the caller could know when they happened, also after the match has ended.
      operationId: listMatchUpdates
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
        - name: inviteCode
          required: false
          in: query
          description: Shows a private match to anyone, while it is open.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: after
          required: false
          in: query
          description: The last version seen. With -1, or left out, the list starts at version 0.
          schema:
            minimum: -1
            type: integer
        - name: round
          required: false
          in: query
          description: Only updates with anything in this round. Set-up is round 0.
          schema:
            minimum: 0
            type: integer
        - name: phase
          required: false
          in: query
          description: Only updates with anything in this phase.
          schema:
            type: string
            enum:
              - setup
              - planning
              - activation
              - combat
              - end
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchUpdatePage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: List a match's updates, oldest first
      tags:
        - Matches
  /v1/matches/{id}/export:
    get:
      description: Every command and event, with the secrets and the seed.
      operationId: exportMatch
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchExport'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: The match is not finished (`match-not-finished`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Export a finished match
      tags:
        - Matches
  /v1/matches/{id}/board.svg:
    get:
      description: The table and each side with its ships. It holds no script, and loads nothing.
      operationId: getMatchBoard
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: inviteCode
          required: false
          in: query
          description: Shows a private match to anyone, while it is open.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: version
          required: false
          in: query
          description: The match as it stood at this version.
          schema:
            minimum: 0
            type: integer
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            image/svg+xml:
              schema:
                type: string
                contentMediaType: image/svg+xml
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Get a picture of a match, as the caller may see it
      tags:
        - Matches
  /v1/matches/{id}/board.png:
    get:
      description: For chat apps and other places that show no SVG. Its longer side is at most 2,000 pixels.
      operationId: getMatchBoardPng
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: inviteCode
          required: false
          in: query
          description: Shows a private match to anyone, while it is open.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: version
          required: false
          in: query
          description: The match as it stood at this version.
          schema:
            minimum: 0
            type: integer
        - name: If-None-Match
          in: header
          description: The ETag of a copy that the client has.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done.
          content:
            image/png:
              schema:
                type: string
                contentMediaType: image/png
          headers:
            ETag:
              description: Names this content, for If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is current.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '422':
          description: It takes too long to paint (`picture-too-complex`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '429':
          description: Too many pictures are waiting to be painted (`too-many-pictures`).
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Get the same picture as a PNG
      tags:
        - Matches
  /v1/players/me/stats:
    get:
      operationId: getMyStats
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStats'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Get your own record
      tags:
        - Statistics
  /v1/players/{id}/stats:
    get:
      operationId: getPlayerStats
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            format: uuid
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStats'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get a player's record
      tags:
        - Statistics
  /v1/matches/{id}/stats:
    get:
      operationId: getMatchStats
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: inviteCode
          required: false
          in: query
          description: Shows a private match to anyone, while it is open.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: version
          required: false
          in: query
          description: The match as it stood at this version.
          schema:
            minimum: 0
            type: integer
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchStats'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          description: There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - {}
        - token: []
      summary: Get a match's attacks, damage and dice
      tags:
        - Statistics
  /v1/stats/cards:
    get:
      operationId: getCardStats
      parameters:
        - name: playedBy
          required: false
          in: query
          description: Only matches whose seats were taken by these.
          schema:
            type: string
            enum:
              - people
              - people-and-bots
              - bots
        - name: kind
          required: true
          in: query
          schema:
            type: string
            enum:
              - pilot
              - upgrade
              - ship
            examples:
              - pilot
        - name: mission
          required: false
          in: query
          description: A mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: faction
          required: false
          in: query
          description: Only sides of this faction.
          schema:
            type: string
            enum:
              - rebel
              - imperial
              - scum
        - name: from
          required: false
          in: query
          description: Matches created on the day of this time, in UTC, or later. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
        - name: to
          required: false
          in: query
          description: Matches created on the day of this time, in UTC, or earlier. A date alone means its start, in UTC.
          schema:
            format: date-time
            type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardStatsPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get the win rates of pilots, upgrades or ships
      tags:
        - Statistics
  /v1/missions/{id}/stats:
    get:
      operationId: getMissionStats
      parameters:
        - name: id
          required: true
          in: path
          description: The mission's id.
          schema:
            type: string
            examples:
              - dogfight
        - name: playedBy
          required: false
          in: query
          description: Only matches whose seats were taken by these.
          schema:
            type: string
            enum:
              - people
              - people-and-bots
              - bots
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MissionStats'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
      summary: Get the win rates of a mission's sides
      tags:
        - Statistics
  /v1/matches/{id}/takeback:
    post:
      description: Once every other side accepts, which a bot does at once, a new version holds the game as it stood then.
      operationId: askTakeback
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakebackRequest'
            examples:
              usual:
                value:
                  version: 12
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "You are not playing (`not-seated`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`takebacks-forbidden`, `takeback-pending`, `match-not-started`, `match-over`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          description: The game cannot go back there (`illegal-takeback`), or `idempotency-key-reused`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Ask to go back to an earlier version
      tags:
        - Matches
  /v1/matches/{id}/takeback/accept:
    post:
      description: One player answers for their side.
      operationId: acceptTakeback
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakebackAnswer'
            examples:
              usual:
                value: {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "You are not playing (`not-seated`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`no-takeback`, `already-agreed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Accept a take-back
      tags:
        - Matches
  /v1/matches/{id}/takeback/decline:
    post:
      description: Whoever asked may withdraw the request in this way.
      operationId: declineTakeback
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the
            first answer and changes nothing. Another request to this path with that key is a 422, so make a new one for
            each, such as a UUID.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakebackAnswer'
            examples:
              usual:
                value: {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "You are not playing (`not-seated`). Or: The token's scopes do not allow it (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: None is waiting for an answer (`no-takeback`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Decline a take-back
      tags:
        - Matches
  /v1/matches/{id}/seats/{seat}/orders:
    get:
      operationId: getOrders
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: seat
          required: true
          in: path
          description: One of the caller's seats.
          schema:
            type: integer
            minimum: 0
            examples:
              - 0
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingOrders'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The seat is not yours (`not-your-seat`, `not-seated`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Read a seat's standing orders
      tags:
        - Matches
    put:
      description: They apply at once, also to decisions that are open. This makes no version, and `{}` clears them.
      operationId: setOrders
      parameters:
        - name: id
          required: true
          in: path
          description: The match's id.
          schema:
            format: uuid
            type: string
        - name: seat
          required: true
          in: path
          description: One of the caller's seats.
          schema:
            type: integer
            minimum: 0
            examples:
              - 0
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrdersRequest'
            examples:
              usual:
                value:
                  delegate:
                    - modify-dice
                    - order
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingOrders'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          description: "The seat is not yours (`not-your-seat`, `not-seated`). Or: The token's scopes do not allow it
            (`insufficient-scope`)."
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: The match has ended (`match-over`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          description: Too fast (`rate-limited`), or `too-many-bot-matches`.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Replace a seat's standing orders
      tags:
        - Matches
  /v1/feed:
    get:
      description: No item is missed or repeated. Items are kept for 30 days.
      operationId: getFeed
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.
          schema:
            minimum: 1
            maximum: 200
            default: 50
            type: integer
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '410':
          description: Items after the cursor are no longer kept (`cursor-expired`).
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
        - token: []
      summary: Read what has happened in your matches, oldest first
      tags:
        - Matches
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From signing up or logging in.
  responses:
    Problem400:
      description: The URL, a header or the body is malformed, or a value has the wrong type.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem401:
      description: A token is needed and was not sent (`token-required`), or the one sent is bad (`invalid-token`, `token-expired`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem403:
      description: The token's scopes do not allow it (`insufficient-scope`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem404:
      description: There is no such thing, or none that the caller may see.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem413:
      description: The body is larger than 1 MB (`body-too-large`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem415:
      description: The body is not sent as JSON (`unsupported-media-type`).
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem422:
      description: The request is against the rules, or reuses an Idempotency-Key.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem429:
      description: Too many requests (`rate-limited`).
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
    Problem503:
      description: The database is not answering (`database-unavailable`).
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDocument'
  schemas:
    Arc:
      type: string
      description: 'Known values: `front`, `rear`, `left`, `right`, `front-left`, `front-right`, `front-180`, `bullseye`.'
      x-extensible-enum:
        - front
        - rear
        - left
        - right
        - front-left
        - front-right
        - front-180
        - bullseye
      examples:
        - front
    ArcView:
      type: object
      properties:
        arc:
          description: |-
            `turret` is where a turret primary weapon can fire.

            Known values: `primary`, `auxiliary-rear`, `auxiliary-180`, `special`, `mobile`, `bullseye`, `turret`.
          type: string
          x-extensible-enum:
            - primary
            - auxiliary-rear
            - auxiliary-180
            - special
            - mobile
            - bullseye
            - turret
          examples:
            - primary
        quadrant:
          $ref: '#/components/schemas/Quadrant'
          description: "For a mobile arc, which is listed in each of its places: draw the one that is the ship's `mobileArc`."
        section:
          $ref: '#/components/schemas/End'
          description: 'On a huge ship: the section that it belongs to.'
        onBase:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: The part of the base that lies in it.
        ranges:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Point'
          description: 'All that it holds up to Range 1, up to Range 2, and so on: to 3, or on a huge ship to 5.'
      required:
        - arc
        - onBase
        - ranges
      description: One stretch of a firing arc. An arc that lies on both sides of a ship has two.
    Area:
      type: object
      properties:
        width:
          $ref: '#/components/schemas/Millimetres'
        height:
          $ref: '#/components/schemas/Millimetres'
      required:
        - width
        - height
    ArmadaAttack:
      type: object
      properties:
        pool:
          $ref: '#/components/schemas/ArmadaDice'
          description: The dice that are rolled, after range and obstruction.
        critsCount:
          type: boolean
          description: Whether a crit icon is a point of damage in this attack.
        meanDamage:
          type: number
          format: double
        distribution:
          type: array
          items:
            type: number
            format: double
          description: The chance of exactly 0, 1, 2... damage, up to the most that the pool can deal.
        criticalEffectChance:
          type: number
          description: The chance that the roll allows a critical effect.
          format: double
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ArmadaStep'
          description: How the pool came about, in order.
      required:
        - pool
        - critsCount
        - meanDamage
        - distribution
        - criticalEffectChance
        - steps
    ArmadaAttackRequest:
      type: object
      properties:
        attacker:
          type: string
          description: A ship's or squadron's id. Required unless `armament` is given.
          maxLength: 100
          examples:
            - victory-i-class-star-destroyer
        armament:
          description: A home-made armament, in place of `attacker`.
          $ref: '#/components/schemas/HomemadeArmament'
        target:
          type: string
          enum:
            - ship
            - squadron
          examples:
            - ship
        range:
          type: string
          description: '`distance-1` is for squadrons, to which `close` means beyond it.'
          enum:
            - distance-1
            - close
            - medium
            - long
          examples:
            - close
        hullZone:
          type: string
          description: The attacking zone. Required for a ship against a ship; not allowed for a squadron.
          enum:
            - front
            - left
            - right
            - rear
            - left-auxiliary
            - right-auxiliary
          examples:
            - front
        defenderHullZone:
          type: string
          description: Matters only to Insidious.
          enum:
            - front
            - left
            - right
            - rear
            - left-auxiliary
            - right-auxiliary
        obstructed:
          type: boolean
          description: Whether the attack is obstructed, which costs one die.
        removeDie:
          type: string
          description: The die lost to obstruction. By default red, else blue, else black.
          enum:
            - red
            - blue
            - black
        defenderEngaged:
          type: boolean
          description: Whether the defender is engaged with a squadron on the attacker's side. Matters only to Heavy Fire Zone.
        upgrades:
          type: array
          description: Cards equipped to the attacking ship.
          items:
            type: string
            enum:
              - enhanced-armament
              - spinal-armament
              - high-capacity-ion-turbines
              - expanded-launchers
              - rapid-reload
              - heavy-fire-zone
              - insidious
              - flight-controllers
          maxItems: 20
        effects:
          type: array
          description: Cards that the player chooses to use, or that act from another unit.
          items:
            type: string
            enum:
              - heavy-fire-zone
              - flight-controllers
              - major-rhymer
          maxItems: 20
      required:
        - target
        - range
      additionalProperties: false
    ArmadaDice:
      type: object
      properties:
        red:
          type: integer
        blue:
          type: integer
        black:
          type: integer
      required:
        - red
        - blue
        - black
      description: Dice by color. In an armament, all zeros is a printed dash.
      examples:
        - red: 3
          blue: 0
          black: 3
    ArmadaDie:
      type: object
      properties:
        color:
          type: string
          description: 'Known values: `red`, `blue`, `black`.'
          x-extensible-enum:
            - red
            - blue
            - black
          examples:
            - red
        face:
          type: string
          description: 'Known values: `blank`, `hit`, `double-hit`, `crit`, `hit-crit`, `accuracy`.'
          x-extensible-enum:
            - blank
            - hit
            - double-hit
            - crit
            - hit-crit
            - accuracy
          examples:
            - blank
      required:
        - color
        - face
    ArmadaFaction:
      type: string
      description: 'Known values: `rebel`, `empire`, `republic`, `separatist`.'
      x-extensible-enum:
        - rebel
        - empire
        - republic
        - separatist
      examples:
        - rebel
    ArmadaRoll:
      type: object
      properties:
        pool:
          $ref: '#/components/schemas/ArmadaDice'
          description: The dice that are rolled, after range and obstruction.
        critsCount:
          type: boolean
          description: Whether a crit icon is a point of damage in this attack.
        meanDamage:
          type: number
          format: double
        distribution:
          type: array
          items:
            type: number
            format: double
          description: The chance of exactly 0, 1, 2... damage, up to the most that the pool can deal.
        criticalEffectChance:
          type: number
          description: The chance that the roll allows a critical effect.
          format: double
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ArmadaStep'
          description: How the pool came about, in order.
        seed:
          type: string
          description: Send it again to repeat the roll.
        dice:
          type: array
          items:
            $ref: '#/components/schemas/ArmadaDie'
        damage:
          type: integer
        accuracies:
          type: integer
        criticalEffect:
          type: boolean
          description: Whether a critical effect may be resolved.
      required:
        - accuracies
        - criticalEffect
        - criticalEffectChance
        - critsCount
        - damage
        - dice
        - distribution
        - meanDamage
        - pool
        - seed
        - steps
    ArmadaRollRequest:
      type: object
      properties:
        attacker:
          type: string
          description: A ship's or squadron's id. Required unless `armament` is given.
          maxLength: 100
          examples:
            - victory-i-class-star-destroyer
        armament:
          description: A home-made armament, in place of `attacker`.
          $ref: '#/components/schemas/HomemadeArmament'
        target:
          type: string
          enum:
            - ship
            - squadron
          examples:
            - ship
        range:
          type: string
          description: '`distance-1` is for squadrons, to which `close` means beyond it.'
          enum:
            - distance-1
            - close
            - medium
            - long
          examples:
            - close
        hullZone:
          type: string
          description: The attacking zone. Required for a ship against a ship; not allowed for a squadron.
          enum:
            - front
            - left
            - right
            - rear
            - left-auxiliary
            - right-auxiliary
          examples:
            - front
        defenderHullZone:
          type: string
          description: Matters only to Insidious.
          enum:
            - front
            - left
            - right
            - rear
            - left-auxiliary
            - right-auxiliary
        obstructed:
          type: boolean
          description: Whether the attack is obstructed, which costs one die.
        removeDie:
          type: string
          description: The die lost to obstruction. By default red, else blue, else black.
          enum:
            - red
            - blue
            - black
        defenderEngaged:
          type: boolean
          description: Whether the defender is engaged with a squadron on the attacker's side. Matters only to Heavy Fire Zone.
        upgrades:
          type: array
          description: Cards equipped to the attacking ship.
          items:
            type: string
            enum:
              - enhanced-armament
              - spinal-armament
              - high-capacity-ion-turbines
              - expanded-launchers
              - rapid-reload
              - heavy-fire-zone
              - insidious
              - flight-controllers
          maxItems: 20
        effects:
          type: array
          description: Cards that the player chooses to use, or that act from another unit.
          items:
            type: string
            enum:
              - heavy-fire-zone
              - flight-controllers
              - major-rhymer
          maxItems: 20
        seed:
          description: Makes the roll repeatable. A number stands for its text. Left out, the server draws one.
          oneOf:
            - type: string
              maxLength: 200
            - type: number
              format: double
          examples:
            - endor
      required:
        - target
        - range
      additionalProperties: false
    ArmadaShip:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        faction:
          $ref: '#/components/schemas/ArmadaFaction'
        unique:
          type: boolean
        points:
          type: integer
        hull:
          type: integer
        antiSquadron:
          $ref: '#/components/schemas/ArmadaDice'
        kind:
          type: string
          const: ship
        size:
          type: string
          description: 'Known values: `small`, `medium`, `large`, `huge`.'
          x-extensible-enum:
            - small
            - medium
            - large
            - huge
          examples:
            - small
        slots:
          type: array
          items:
            type: string
          description: The upgrade bar, one entry for each icon. A title needs none.
        battery:
          description: By hull zone. Only huge ships have auxiliary zones.
          $ref: '#/components/schemas/ArmadaShipBattery'
        specialBattery:
          $ref: '#/components/schemas/ArmadaDice'
          description: For ignition attacks, which are not calculated.
      required:
        - antiSquadron
        - battery
        - faction
        - hull
        - id
        - kind
        - name
        - points
        - size
        - slots
        - unique
    ArmadaShipBattery:
      type: object
      properties:
        front:
          $ref: '#/components/schemas/ArmadaDice'
        left:
          $ref: '#/components/schemas/ArmadaDice'
        right:
          $ref: '#/components/schemas/ArmadaDice'
        rear:
          $ref: '#/components/schemas/ArmadaDice'
        left-auxiliary:
          $ref: '#/components/schemas/ArmadaDice'
        right-auxiliary:
          $ref: '#/components/schemas/ArmadaDice'
      description: By hull zone. Only huge ships have auxiliary zones.
    ArmadaSquadron:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        faction:
          $ref: '#/components/schemas/ArmadaFaction'
        unique:
          type: boolean
        points:
          type: integer
        hull:
          type: integer
        antiSquadron:
          $ref: '#/components/schemas/ArmadaDice'
        kind:
          type: string
          const: squadron
        type:
          type: string
          description: The craft that it flies.
        battery:
          $ref: '#/components/schemas/ArmadaDice'
        keywords:
          type: object
          additionalProperties:
            anyOf:
              - type: boolean
              - type: number
                format: double
          description: True for a plain keyword; a number for one with a value.
        critsAlwaysCount:
          type: boolean
          description: Its crits are damage against any target.
        ignoresObstruction:
          type: boolean
      required:
        - antiSquadron
        - battery
        - faction
        - hull
        - id
        - keywords
        - kind
        - name
        - points
        - type
        - unique
    ArmadaStep:
      type: object
      properties:
        step:
          type: string
          description: 'Known values: `armament`, `increase`, `swap`, `reach`, `range`, `obstruction`.'
          x-extensible-enum:
            - armament
            - increase
            - swap
            - reach
            - range
            - obstruction
          examples:
            - armament
        card:
          type: string
          description: The id of the card that did it, if one did.
        text:
          type: string
          examples:
            - 3 black cannot reach medium range.
        pool:
          $ref: '#/components/schemas/ArmadaDice'
          description: The dice once the step is done.
      required:
        - step
        - text
        - pool
    ArmadaUnit:
      anyOf:
        - $ref: '#/components/schemas/KnownArmadaUnit'
        - $ref: '#/components/schemas/UnknownArmadaUnit'
      x-extensible-union: true
    ArmadaUnitPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ArmadaUnit'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    ArmamentCard:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'Known values: `upgrade`, `squadron`.'
          x-extensible-enum:
            - upgrade
            - squadron
          examples:
            - upgrade
        slot:
          type:
            - string
            - 'null'
          description: The icon that it takes from a ship's upgrade bar, or `title`, which takes none. Null for a squadron.
        points:
          type: integer
        unique:
          type: boolean
        modification:
          type: boolean
        ships:
          anyOf:
            - type: array
              items:
                type: string
            - type: 'null'
          description: The only ships that may equip it; null for any.
        effect:
          type: boolean
          description: Whether it acts only when named in a request's `effects`, rather than by being equipped.
        summary:
          type: string
      required:
        - id
        - name
        - kind
        - slot
        - points
        - unique
        - modification
        - ships
        - effect
        - summary
      description: What a card says of itself, for listing and equipping.
    ArmamentCardPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ArmamentCard'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    AttackOdds:
      type: object
      properties:
        expectedDamage:
          type: number
          description: The mean number of uncanceled hit and crit results.
          format: double
        expectedCrits:
          type: number
          description: The mean number of uncanceled crit results.
          format: double
        hitChance:
          type: number
          description: The chance of at least one uncanceled result.
          format: double
        distribution:
          type: array
          items:
            type: number
            format: double
          description: The chance of exactly 0, 1, 2... damage, up to one for each attack die.
      required:
        - expectedDamage
        - expectedCrits
        - hitChance
        - distribution
    AttackOddsRequest:
      type: object
      properties:
        attack:
          $ref: '#/components/schemas/OddsAttack'
        defense:
          $ref: '#/components/schemas/OddsDefense'
      required:
        - attack
        - defense
      additionalProperties: false
    AttackOutlook:
      type: object
      properties:
        expectedDamage:
          type: number
          format: double
        hitChance:
          type: number
          format: double
        countsCardEffects:
          type: boolean
          description: False only for a roll of more than 10 dice, where dice and tokens alone are counted.
        ignores:
          type: array
          items:
            type: string
          description: The cards, or the mission, that could change the dice or the damage and were not counted.
          examples:
            - - crackshot
      required:
        - expectedDamage
        - hitChance
        - countsCardEffects
        - ignores
      description: What an attack can expect if both players make the most of their tokens, and of the cards that cost nothing else.
    AttackView:
      type: object
      properties:
        attacker:
          type: string
        defender:
          type: string
        section:
          $ref: '#/components/schemas/End'
          description: The section of a huge defender that is attacked.
        weapon:
          type: string
          description: "`primary`, or the weapon's XWS id."
        range:
          type: integer
        obstructed:
          type: boolean
        attackDice:
          type: array
          items:
            $ref: '#/components/schemas/Die'
        defenseDice:
          type: array
          items:
            $ref: '#/components/schemas/Die'
      required:
        - attacker
        - defender
        - weapon
        - range
        - obstructed
        - attackDice
        - defenseDice
    BarAction:
      type: string
      description: 'Known values: `focus`, `evade`, `target-lock`, `barrel-roll`, `boost`, `cloak`, `slam`, `reinforce`,
        `reload`, `coordinate`, `rotate-arc`, `jam`, `recover`.'
      x-extensible-enum:
        - focus
        - evade
        - target-lock
        - barrel-roll
        - boost
        - cloak
        - slam
        - reinforce
        - reload
        - coordinate
        - rotate-arc
        - jam
        - recover
      examples:
        - focus
    Base:
      type: string
      description: 'Known values: `small`, `large`, `huge-short`, `huge-long`.'
      x-extensible-enum:
        - small
        - large
        - huge-short
        - huge-long
      examples:
        - small
    BatchRequest:
      type: object
      properties:
        commands:
          description: At least one. Each answers another of the decisions in `pending`.
          maxItems: 100
          type: array
          items:
            $ref: '#/components/schemas/CommandRequest'
      required:
        - commands
      additionalProperties: false
    BotLevel:
      type: string
      description: |-
        How well the bot plays.

        Known values: `easy`, `standard`, `hard`.
      x-extensible-enum:
        - easy
        - standard
        - hard
      examples:
        - easy
    CalculatorPose:
      type: object
      properties:
        x:
          type: number
          description: Millimetres from the table's left edge to the centre of the base.
          minimum: -100000
          maximum: 100000
          examples:
            - 450
          format: double
        'y':
          type: number
          description: Millimetres from the table's bottom edge.
          minimum: -100000
          maximum: 100000
          examples:
            - 300
          format: double
        heading:
          type: number
          description: Degrees clockwise from +y.
          minimum: -100000
          maximum: 100000
          examples:
            - 0
          format: double
      required:
        - x
        - 'y'
        - heading
      additionalProperties: false
    CardKind:
      type: string
      description: 'Known values: `pilot`, `upgrade`, `ship`.'
      x-extensible-enum:
        - pilot
        - upgrade
        - ship
      examples:
        - pilot
    CardSource:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/CardType'
        card:
          type: string
          description: The XWS id of a pilot, upgrade or condition, the id of a damage card, or the mission's id.
          examples:
            - pushthelimit
        ship:
          $ref: '#/components/schemas/ShipId'
          description: The ship that has the card.
        rule:
          type: string
          description: 'For a mission: the id of its rule.'
      required:
        - type
        - card
      description: The card, condition or mission that an option, a question or an event comes from.
    CardStats:
      type: object
      properties:
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        kind:
          $ref: '#/components/schemas/CardKind'
        xws:
          type: string
          examples:
            - lukeskywalker
        ship:
          type: string
          description: A pilot's, as one id may be that of several cards.
        faction:
          type: string
          description: A pilot's.
        games:
          type: integer
          description: One for each side that fielded it, however many copies.
        winRate:
          type: number
          format: double
        interval:
          description: Wilson's 95% interval for the win rate.
          $ref: '#/components/schemas/CardStatsInterval'
      required:
        - draws
        - games
        - interval
        - kind
        - losses
        - winRate
        - wins
        - xws
      description: How the sides that fielded a card have fared, in the matches that count for a mission's statistics.
    CardStatsInterval:
      type: object
      properties:
        low:
          type: number
          format: double
        high:
          type: number
          format: double
      required:
        - low
        - high
      description: Wilson's 95% interval for the win rate.
    CardStatsPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CardStats'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    CardType:
      type: string
      description: 'Known values: `pilot`, `upgrade`, `damage`, `condition`, `mission`, `rule`.'
      x-extensible-enum:
        - pilot
        - upgrade
        - damage
        - condition
        - mission
        - rule
      examples:
        - pilot
    CatalogCondition:
      type: object
      properties:
        image:
          type: string
          description: A picture of the card, as a path on this server.
          format: uri-reference
        automated:
          type: boolean
          description: Whether the engine applies all of the card's text.
        xws:
          type: string
        name:
          type: string
        unique:
          type: boolean
        text:
          type: string
      required:
        - automated
        - image
        - name
        - text
        - unique
        - xws
    CatalogConditionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CatalogCondition'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    CatalogDamageCard:
      type: object
      properties:
        automated:
          type: boolean
          description: Whether the engine applies all of the card's text.
        id:
          type: string
          description: The card's name in kebab-case. Two decks may have different cards of one id.
        name:
          type: string
        trait:
          type: string
          description: 'Known values: `pilot`, `ship`.'
          x-extensible-enum:
            - pilot
            - ship
          examples:
            - pilot
        count:
          type: integer
        text:
          type: string
          description: Empty for a huge ship's card whose effect is unknown.
        image:
          type:
            - string
            - 'null'
          description: A picture of the card, as a path on this server; null where there is none.
          format: uri-reference
      required:
        - automated
        - count
        - id
        - image
        - name
        - text
        - trait
    CatalogDamageDeck:
      type: object
      properties:
        id:
          type: string
          description: "`core`, `core2`, or a huge ship's XWS id with `-fore` or `-aft`."
        name:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CatalogDamageCard'
      required:
        - id
        - name
        - cards
    CatalogDamageDeckPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CatalogDamageDeck'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    CatalogFormat:
      type: object
      properties:
        points:
          type:
            - integer
            - 'null'
          description: The most squad points; null for no limit.
        hugeShips:
          type: boolean
        epicPoints:
          type:
            - integer
            - 'null'
          description: The most epic points; null for no limit.
        shipsOfOneType:
          anyOf:
            - $ref: '#/components/schemas/CatalogFormatShipsOfOneType'
            - type: 'null'
          description: The most ships of one type, by size; null for no limit.
        id:
          $ref: '#/components/schemas/FormatId'
      required:
        - epicPoints
        - hugeShips
        - id
        - points
        - shipsOfOneType
    CatalogFormatPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CatalogFormat'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    CatalogFormatShipsOfOneType:
      type: object
      properties:
        small:
          type: integer
        large:
          type: integer
      required:
        - small
        - large
    CatalogPilot:
      type: object
      properties:
        image:
          type: string
          description: A picture of the card, as a path on this server.
          format: uri-reference
        automated:
          type: boolean
          description: Whether the engine applies all of the card's text.
        key:
          type: string
          description: '`faction/ship/xws`: the three together identify a pilot.'
        xws:
          type: string
        name:
          type: string
        faction:
          $ref: '#/components/schemas/Faction'
        subfaction:
          $ref: '#/components/schemas/Subfaction'
        ship:
          type: string
        skill:
          type: integer
        points:
          type: integer
        unique:
          type: boolean
        purchasable:
          type: boolean
          description: False for a pilot that enters play through another card and is never bought.
        slots:
          type: array
          items:
            $ref: '#/components/schemas/Slot'
          description: The printed upgrade bar, without the title and modification that every ship has.
        range:
          $ref: '#/components/schemas/RangeSpan'
          description: Range of the primary weapon.
        text:
          type: string
          description: The pilot ability as HTML; empty without one.
        attack:
          type:
            - integer
            - 'null'
          description: Primary weapon value; null for a ship without one.
        agility:
          type: integer
        hull:
          type: integer
        shields:
          type: integer
      required:
        - agility
        - attack
        - automated
        - faction
        - hull
        - image
        - key
        - name
        - points
        - purchasable
        - range
        - shields
        - ship
        - skill
        - slots
        - subfaction
        - text
        - unique
        - xws
    CatalogPilotPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CatalogPilot'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    CatalogUpgrade:
      type: object
      properties:
        image:
          type: string
          description: A picture of the card, as a path on this server.
          format: uri-reference
        automated:
          type: boolean
          description: Whether the engine applies all of the card's text.
        xws:
          type: string
        name:
          type: string
        slot:
          $ref: '#/components/schemas/Slot'
        slotCount:
          type: integer
          description: How many slots of its kind the card fills.
        points:
          type: integer
        unique:
          type: boolean
        limited:
          type: boolean
        squadLimit:
          type:
            - integer
            - 'null'
          description: The most copies in one squad; null for no limit.
        factions:
          anyOf:
            - type: array
              items:
                $ref: '#/components/schemas/Faction'
            - type: 'null'
          description: Who may equip it; null for anyone.
        sizes:
          anyOf:
            - type: array
              items:
                $ref: '#/components/schemas/Size'
            - type: 'null'
        ships:
          anyOf:
            - type: array
              items:
                type: string
            - type: 'null'
        attack:
          type:
            - integer
            - 'null'
        range:
          anyOf:
            - $ref: '#/components/schemas/RangeSpan'
            - type: 'null'
        energy:
          type:
            - integer
            - 'null'
        text:
          type: string
        faces:
          type: array
          items:
            $ref: '#/components/schemas/UpgradeFace'
          description: Both sides of a dual card; empty for any other.
      required:
        - attack
        - automated
        - energy
        - faces
        - factions
        - image
        - limited
        - name
        - points
        - range
        - ships
        - sizes
        - slot
        - slotCount
        - squadLimit
        - text
        - unique
        - xws
    CatalogUpgradePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CatalogUpgrade'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    Cause:
      type: string
      description: |-
        What made dice roll or damage happen.

        Known values: `attack`, `obstacle`, `bomb`, `card`, `rule`.
      x-extensible-enum:
        - attack
        - obstacle
        - bomb
        - card
        - rule
      examples:
        - attack
    Clock:
      type: object
      properties:
        seconds:
          type: integer
          examples:
            - 60
        onTimeout:
          $ref: '#/components/schemas/TimeoutRule'
          description: When it runs out, the default option is played, the bot takes the seat over, the bot answers once, or the
            seat concedes.
      required:
        - seconds
        - onTimeout
      description: The time that a player has for each decision.
    ClockRequest:
      type: object
      properties:
        seconds:
          type: integer
          description: The time for each decision, up to 30 days.
          minimum: 1
          maximum: 2592000
          examples:
            - 60
        onTimeout:
          type: string
          description: When it runs out, the default option is played, the bot takes the seat over, the bot answers once, or the
            seat concedes.
          default: default
          enum:
            - default
            - bot
            - bot-once
            - forfeit
      required:
        - seconds
      additionalProperties: false
    Collection:
      type: object
      properties:
        products:
          type: object
          additionalProperties:
            type: integer
          description: How many of each box, by its id.
        extra:
          $ref: '#/components/schemas/Stock'
          description: Single models and cards besides; a number below zero takes some away.
      required:
        - products
        - extra
      description: What a player owns.
    CollectionRequest:
      type: object
      properties:
        products:
          type: object
          description: Boxes, by their ids in `/v1/rules/products`.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 999
          examples:
            - core-set: 2
        extra:
          description: Single models and cards besides. A number below zero takes some away.
          $ref: '#/components/schemas/ExtraRequest'
      additionalProperties: false
    CommandInput:
      anyOf:
        - $ref: '#/components/schemas/Pose'
        - type: array
          items:
            $ref: '#/components/schemas/Pose'
        - type: number
          format: double
        - type: array
          items:
            type: integer
      description: What an option's `input` describes, in the shape of its `default`.
      examples:
        - -12.5
    CommandRequest:
      type: object
      properties:
        decision:
          type: string
          description: The id of one of the decisions in `pending`.
          minLength: 1
          maxLength: 200
          examples:
            - d57
        option:
          type: string
          description: The id of one of its options.
          minLength: 1
          maxLength: 200
          examples:
            - barrel-roll:left
        input:
          description: Left out, the option's own default is used.
          $ref: '#/components/schemas/CommandInput'
      required:
        - decision
        - option
      additionalProperties: false
    CommandResult:
      type: object
      properties:
        version:
          type: integer
          description: The version that the command made, or the last of a batch.
        events:
          type: array
          items:
            $ref: '#/components/schemas/MatchEvent'
        match:
          $ref: '#/components/schemas/Match'
          description: 'Left out under `Prefer: return=minimal`.'
      required:
        - version
        - events
    ConcedeRequest:
      type: object
      properties:
        seat:
          type: integer
          description: By default, the first of the caller's seats that is still playing.
          minimum: 0
          maximum: 24
      additionalProperties: false
    ConditionView:
      type: object
      properties:
        xws:
          type: string
        by:
          type:
            - string
            - 'null'
          description: The ship that assigned it.
        damageCard:
          type: string
          description: A damage card that lies face up on it.
      required:
        - xws
        - by
    CountInput:
      type: object
      properties:
        type:
          type: string
          const: count
        min:
          type: integer
        max:
          type: integer
        default:
          type: integer
      required:
        - type
        - min
        - max
        - default
      description: Send a whole number from `min` to `max`.
      examples:
        - type: count
          min: 0
          max: 3
          default: 1
    CreateMatchRequest:
      type: object
      properties:
        clock:
          description: Without one, players take as long as they like.
          $ref: '#/components/schemas/ClockRequest'
        expiresIn:
          type: integer
          description: 'For how many seconds it may stay open: a week, unless this says otherwise.'
          minimum: 1
          maximum: 2592000
        mission:
          type: string
          minLength: 1
          maxLength: 200
          examples:
            - dogfight
        options:
          description: Those left out take their defaults.
          $ref: '#/components/schemas/OptionValues'
        visibility:
          type: string
          description: A private match is seen only by its players and its host.
          enum:
            - public
            - private
          default: public
        seats:
          description: At least one for each side that is not `optional` or a `bot`. They are numbered from 0 in this order.
          maxItems: 24
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          examples:
            - - side: red
                controller: me
              - side: blue
                controller: open
        sandbox:
          description: Fixes the dice or the position, and lifts the point limit.
          $ref: '#/components/schemas/SandboxRequest'
        labels:
          type: array
          description: The host's own grouping, which lists filter by.
          items:
            type: string
            maxLength: 200
          maxItems: 10
          examples:
            - - spring-league
              - round-3
        takebacks:
          type: boolean
          description: '`false` forbids take-backs.'
      required:
        - mission
        - seats
      additionalProperties: false
    DamageDeckId:
      type: string
      description: 'Known values: `core`, `core2`.'
      x-extensible-enum:
        - core
        - core2
      examples:
        - core
    DamagePosition:
      type: object
      properties:
        faceUp:
          type: boolean
        card:
          type: string
        section:
          $ref: '#/components/schemas/End'
          description: 'On a huge ship: the section whose deck it is from.'
        covers:
          type: string
          description: The XWS id of an upgrade that lies under it.
      required:
        - faceUp
    DamageView:
      type: object
      properties:
        faceUp:
          type: boolean
        card:
          type: string
          description: Absent while the card is face down.
          examples:
            - console-fire
        section:
          $ref: '#/components/schemas/End'
          description: 'On a huge ship: the section whose deck it is from.'
        covers:
          type: string
          description: The XWS id of an upgrade that cannot be used while this card is face up.
      required:
        - faceUp
    Deadline:
      type: object
      properties:
        seat:
          type: integer
        at:
          type: string
          format: date-time
      required:
        - seat
        - at
      description: When a seat's time runs out.
    Decision:
      type: object
      properties:
        id:
          type: string
          examples:
            - d57
        seat:
          type: integer
        kind:
          $ref: '#/components/schemas/DecisionKind'
        ship:
          $ref: '#/components/schemas/ShipId'
          description: The deciding seat's ship that the choice is about.
        prompt:
          type: string
          examples:
            - 'Luke Skywalker: choose an action'
        question:
          type: string
          description: Names the prompt's sentence, for a client that words it itself.
          examples:
            - choose-action
        values:
          $ref: '#/components/schemas/Values'
          description: What the sentence uses besides `ship`. Ships, pieces and cards go by their ids.
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule that asks, or that has granted the action or attack.
        trigger:
          $ref: '#/components/schemas/Trigger'
        default:
          type: string
          description: The id of an option that is always safe to send.
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        unavailable:
          type: array
          items:
            $ref: '#/components/schemas/Unavailable'
          description: Absent when nothing that a player would look for is missing.
      required:
        - id
        - seat
        - kind
        - prompt
        - question
        - default
        - options
      description: A question that the match is waiting on. Every option is accepted when sent without input.
    DecisionKind:
      type: string
      description: 'Known values: `place`, `dial`, `confirm-dials`, `order`, `action`, `attack`, `modify-dice`, `ability`,
        `choice`.'
      x-extensible-enum:
        - place
        - dial
        - confirm-dials
        - order
        - action
        - attack
        - modify-dice
        - ability
        - choice
      examples:
        - place
    DeckView:
      type: object
      properties:
        side:
          type: string
        deck:
          $ref: '#/components/schemas/DamageDeckId'
        cardsLeft:
          type: integer
        discards:
          type: array
          items:
            type: string
      required:
        - side
        - deck
        - cardsLeft
        - discards
    Degrees:
      type: number
      format: double
    DialEntry:
      type: object
      properties:
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        energy:
          type: integer
          description: Energy that a huge ship gains from the maneuver.
      required:
        - maneuver
        - difficulty
    DialView:
      type: object
      properties:
        set:
          type: boolean
        revealed:
          type: boolean
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
          description: Absent while it is hidden from the caller.
      required:
        - set
        - revealed
    DiceFigures:
      type: object
      properties:
        rolled:
          type: integer
        results:
          examples:
            - hit: 4
              crit: 1
              focus: 2
              blank: 1
          $ref: '#/components/schemas/DiceFiguresResults'
        expected:
          examples:
            - hit: 3
              crit: 1
              focus: 2
              blank: 2
          $ref: '#/components/schemas/DiceFiguresExpected'
      required:
        - rolled
        - results
        - expected
      description: Dice as they first fell in attacks, before any reroll or change, beside what fair dice give on average.
    DiceFiguresExpected:
      type: object
      properties:
        hit:
          type: number
          format: double
        crit:
          type: number
          format: double
        focus:
          type: number
          format: double
        evade:
          type: number
          format: double
        blank:
          type: number
          format: double
      examples:
        - hit: 3
          crit: 1
          focus: 2
          blank: 2
    DiceFiguresResults:
      type: object
      properties:
        hit:
          type: integer
        crit:
          type: integer
        focus:
          type: integer
        evade:
          type: integer
        blank:
          type: integer
      examples:
        - hit: 4
          crit: 1
          focus: 2
          blank: 1
    DiceInput:
      type: object
      properties:
        type:
          type: string
          const: dice
        pool:
          type: string
          description: 'Known values: `attack`, `defense`.'
          x-extensible-enum:
            - attack
            - defense
          examples:
            - attack
        allowed:
          type: array
          items:
            type: integer
        min:
          type: integer
        max:
          type: integer
        default:
          type: array
          items:
            type: integer
      required:
        - type
        - pool
        - allowed
        - min
        - max
        - default
      description: Send a list of between `min` and `max` dice, by their place in the roll from 0, out of `allowed`.
      examples:
        - type: dice
          pool: attack
          allowed:
            - 1
          min: 1
          max: 1
          default:
            - 1
    Die:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/DieResult'
        rerolled:
          type: boolean
        locked:
          type: boolean
          description: It cannot be modified again.
      required:
        - result
        - rerolled
        - locked
    DieKind:
      type: string
      description: 'Known values: `attack`, `defense`.'
      x-extensible-enum:
        - attack
        - defense
      examples:
        - attack
    DieResult:
      type: string
      description: 'Known values: `hit`, `crit`, `focus`, `evade`, `blank`.'
      x-extensible-enum:
        - hit
        - crit
        - focus
        - evade
        - blank
      examples:
        - hit
    Difficulty:
      type: string
      description: 'Known values: `green`, `white`, `red`.'
      x-extensible-enum:
        - green
        - white
        - red
      examples:
        - green
    EffectView:
      type: object
      properties:
        card:
          type: string
          description: The card that it comes from.
        until:
          type: string
          examples:
            - round
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card again, with the ship that has it.
        name:
          type: string
          description: With `data`, the engine's own name for what it does. They are for the library's `gameFromView`, and may
            change.
        data:
          $ref: '#/components/schemas/Json'
      required:
        - card
        - until
        - source
        - name
      description: Something that a card has done to a ship for a while.
    End:
      type: string
      description: 'Known values: `fore`, `aft`.'
      x-extensible-enum:
        - fore
        - aft
      examples:
        - fore
    ExportedUpdate:
      type: object
      properties:
        version:
          type: integer
        createdAt:
          type: string
          format: date-time
        events:
          type: array
          items:
            $ref: '#/components/schemas/MatchEvent'
        playerId:
          type:
            - string
            - 'null'
          format: uuid
        action:
          $ref: '#/components/schemas/MatchAction'
      required:
        - action
        - createdAt
        - events
        - playerId
        - version
    ExtraRequest:
      type: object
      properties:
        ships:
          type: object
          description: Models, by XWS id.
          additionalProperties:
            type: integer
            minimum: -999
            maximum: 999
          examples:
            - xwing: 1
        pilots:
          type: object
          description: Cards, by the pilot's `key`.
          additionalProperties:
            type: integer
            minimum: -999
            maximum: 999
          examples:
            - rebel/xwing/wedgeantilles: 1
        upgrades:
          type: object
          description: Cards, by XWS id.
          additionalProperties:
            type: integer
            minimum: -999
            maximum: 999
          examples:
            - pushthelimit: 2
              marksmanship: -1
      additionalProperties: false
    Faction:
      type: string
      description: 'Known values: `rebel`, `imperial`, `scum`.'
      x-extensible-enum:
        - rebel
        - imperial
        - scum
      examples:
        - rebel
    FeedItem:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `invited`, `started`, `your-turn`, `takeback-asked`, `finished`, `cancelled`.'
          x-extensible-enum:
            - invited
            - started
            - your-turn
            - takeback-asked
            - finished
            - cancelled
          examples:
            - invited
        matchId:
          type: string
          format: uuid
        version:
          type: integer
          description: The version in which it happened.
        at:
          type: string
          format: date-time
      required:
        - type
        - matchId
        - version
        - at
      description: Something that has happened in a match which the caller plays, hosts or is invited to.
    FeedPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        nextCursor:
          type: string
          description: 'Never null: keep it, and ask again.'
      required:
        - items
        - nextCursor
    FieldError:
      type: object
      properties:
        field:
          type: string
          examples:
            - seats[0].side
        message:
          type: string
      required:
        - field
        - message
    FinishedMatch:
      type: object
      properties:
        round:
          type: integer
          description: 0 during set-up.
        phase:
          $ref: '#/components/schemas/Phase'
        initiative:
          type:
            - string
            - 'null'
          description: Null until it is settled.
        initiativeOrder:
          type: array
          items:
            type: string
        area:
          $ref: '#/components/schemas/Area'
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/ObjectiveView'
        waitingFor:
          type: array
          items:
            type: integer
          description: The seats that have a decision to make.
        deadlines:
          type: array
          items:
            $ref: '#/components/schemas/Deadline'
          description: In a match with a clock, one for each player's seat in `waitingFor`.
        result:
          anyOf:
            - $ref: '#/components/schemas/MatchResult'
            - type: 'null'
        id:
          type: string
          format: uuid
        mission:
          type: string
          examples:
            - dogfight
        version:
          type: integer
          description: Starts at 0, and rises by one with every change.
        status:
          $ref: '#/components/schemas/MatchStatus'
        options:
          $ref: '#/components/schemas/OptionValues'
        visibility:
          $ref: '#/components/schemas/Visibility'
        inviteCode:
          type: string
          description: Of a private match, for its players and its host.
        sandbox:
          type: boolean
          description: Whether its creator could choose the dice and the position.
        forkOf:
          anyOf:
            - $ref: '#/components/schemas/ForkOrigin'
            - type: 'null'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        seedHash:
          type: string
          description: The SHA-256 of the seed's text, in hex.
        seed:
          type: string
          description: Once the match is finished.
        hostId:
          type: string
          description: The player who created it.
          format: uuid
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - 'null'
          description: 'While it is open: when it is cancelled unless every seat has been taken.'
          format: date-time
        startedAt:
          type:
            - string
            - 'null'
          format: date-time
        finishedAt:
          type:
            - string
            - 'null'
          description: When it was finished or cancelled.
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/MatchSeat'
        labels:
          type: array
          items:
            type: string
          description: Its host's own grouping.
        publishedBy:
          type: array
          items:
            type: string
          description: The ids of the players who have agreed to make a private match public.
        takebacks:
          type: boolean
          description: Whether take-backs are allowed.
        takeback:
          anyOf:
            - $ref: '#/components/schemas/Takeback'
            - type: 'null'
        takenBack:
          type: integer
          description: How many take-backs there have been.
        outcome:
          type: string
          description: |-
            How it ended for the caller, if they played on one side. Conceding, or leaving a seat to the bot, is a loss.

            Known values: `win`, `loss`, `draw`.
          x-extensible-enum:
            - win
            - loss
            - draw
          examples:
            - win
        cursor:
          type: string
          description: The cursor to go on from after this match.
      required:
        - area
        - clock
        - createdAt
        - cursor
        - deadlines
        - expiresAt
        - finishedAt
        - forkOf
        - hostId
        - id
        - initiative
        - initiativeOrder
        - labels
        - mission
        - objectives
        - options
        - phase
        - publishedBy
        - result
        - round
        - sandbox
        - seats
        - seedHash
        - startedAt
        - status
        - takeback
        - takebacks
        - takenBack
        - version
        - visibility
        - waitingFor
    FinishedMatchPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FinishedMatch'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    Force:
      type: object
      properties:
        variant:
          type: string
        squads:
          type: array
          items:
            $ref: '#/components/schemas/ForceSquad'
      required:
        - variant
        - squads
      description: What a side brings to a match.
    ForceRequest:
      type: object
      properties:
        variant:
          type: string
          description: One of the side's variants.
          minLength: 1
          maxLength: 200
          examples:
            - built
        squads:
          description: The squads to build. Left out, the variant's ready force is used.
          maxItems: 12
          type: array
          items:
            $ref: '#/components/schemas/ForceSquadRequest'
      additionalProperties: false
    ForceSquad:
      type: object
      properties:
        role:
          type: string
          description: What it is to the mission, where a side brings several.
        xws:
          $ref: '#/components/schemas/XwsSquad'
        marks:
          type: object
          additionalProperties:
            type: integer
          description: Pilots that the mission singles out, by their place in the squad from 0.
      required:
        - xws
      description: One squad of a force.
    ForceSquadRequest:
      type: object
      properties:
        role:
          type: string
          description: What it is to the mission, where a side builds several. Otherwise they are taken in order.
          minLength: 1
          maxLength: 200
        xws:
          description: A first-edition XWS document.
          $ref: '#/components/schemas/XwsSquad'
        marks:
          type: object
          description: Pilots that the mission singles out, by their place in the squad from 0.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
      required:
        - xws
      additionalProperties: false
    ForceVerdict:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: The first 100.
        moreViolations:
          type: integer
          description: How many more there are, if any.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SquadWarning'
          description: The first 100.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Missing'
          description: Only when it was checked against a collection. It has no bearing on `valid`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
          description: The first squad that was built, or else the first that is listed.
        faction:
          $ref: '#/components/schemas/Faction'
        force:
          $ref: '#/components/schemas/Force'
          description: What was sent, with canonical ids and true points.
        squads:
          type: array
          items:
            $ref: '#/components/schemas/ForceSquad'
          description: 'Every squad that the side will field: those that the mission lists, then those that were built.'
      required:
        - faction
        - force
        - points
        - squads
        - valid
        - violations
        - warnings
        - xws
      description: A force judged against a mission. Paths point into the force as it was sent.
    ForkOrigin:
      type: object
      properties:
        matchId:
          type: string
          format: uuid
        version:
          type: integer
      required:
        - matchId
        - version
      description: The position that a match was forked from.
    ForkRequest:
      type: object
      properties:
        clock:
          description: Without one, players take as long as they like.
          $ref: '#/components/schemas/ClockRequest'
        expiresIn:
          type: integer
          description: 'For how many seconds it may stay open: a week, unless this says otherwise.'
          minimum: 1
          maximum: 2592000
        version:
          type: integer
          description: By default, the last before the end. One before the start gives the start.
          minimum: 0
          maximum: 2147483647
        seats:
          description: One for each seat of the match. By default, all are the caller's.
          maxItems: 24
          type: array
          items:
            $ref: '#/components/schemas/ForkSeatRequest'
        visibility:
          type: string
          description: By default, the original's.
          enum:
            - public
            - private
        seed:
          type: string
          description: Makes the dice repeatable.
          minLength: 1
          maxLength: 200
      additionalProperties: false
    ForkSeatRequest:
      type: object
      properties:
        controller:
          type: string
          description: '`open` is for another player to join, and the server plays a `bot`.'
          enum:
            - me
            - open
            - bot
        level:
          type: string
          description: 'How well a `bot` plays: `standard`, unless this says otherwise.'
          enum:
            - easy
            - standard
            - hard
      required:
        - controller
      additionalProperties: false
    FormatId:
      type: string
      description: 'Known values: `standard`, `epic`.'
      x-extensible-enum:
        - standard
        - epic
      examples:
        - standard
    GameEventAbilityUsed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          anyOf:
            - $ref: '#/components/schemas/ShipId'
            - type: 'null'
        card:
          type: string
        cardType:
          $ref: '#/components/schemas/CardType'
        ability:
          type: string
          description: Tells apart the abilities of a card or mission that has several.
        name:
          type: string
        type:
          type: string
          const: ability-used
        text:
          type: string
      required:
        - card
        - cardType
        - name
        - ship
        - text
        - type
      examples:
        - ship: red-1
          card: console-fire
          cardType: pilot
          name: name
          type: ability-used
          text: Red 1 resolves name.
    GameEventActionLost:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        free:
          type: boolean
        reason:
          $ref: '#/components/schemas/Reason'
        type:
          type: string
          const: action-lost
        text:
          type: string
      required:
        - free
        - reason
        - ship
        - text
        - type
      examples:
        - ship: red-1
          free: false
          reason: stressed
          type: action-lost
          text: 'Red 1 gets no action: the ship is stressed.'
    GameEventActionPerformed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        action:
          type: string
        choice:
          type: string
          description: "The rest of the option's id, if it has more: a target, a side or a maneuver."
        label:
          type: string
        free:
          type: boolean
        type:
          type: string
          const: action-performed
        text:
          type: string
      required:
        - action
        - free
        - label
        - ship
        - text
        - type
      examples:
        - ship: red-1
          action: focus
          label: Focus
          free: false
          type: action-performed
          text: 'Red 1 performs an action: Focus.'
    GameEventArcRotated:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        arc:
          type: string
        type:
          type: string
          const: arc-rotated
        text:
          type: string
      required:
        - arc
        - ship
        - text
        - type
      examples:
        - ship: red-1
          arc: left
          type: arc-rotated
          text: Red 1 turns its mobile arc to the left.
    GameEventAttackDeclared:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        attacker:
          $ref: '#/components/schemas/ShipId'
        defender:
          type: string
        section:
          $ref: '#/components/schemas/End'
        weapon:
          type: string
        range:
          type: integer
        obstructed:
          type: boolean
        line:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: 'The two points that were measured between: on the attacker, then on the defender.'
        obstructedBy:
          type: array
          items:
            type: string
          description: The pieces and ships that obstruct that line.
        type:
          type: string
          const: attack-declared
        text:
          type: string
      required:
        - attacker
        - defender
        - obstructed
        - range
        - text
        - type
        - weapon
      examples:
        - attacker: red-1
          defender: blue-1
          weapon: primary
          range: 1
          obstructed: false
          type: attack-declared
          text: Red 1 attacks blue 1 with its primary weapon at Range 1.
    GameEventAttackLost:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        reason:
          $ref: '#/components/schemas/Reason'
        type:
          type: string
          const: attack-lost
        text:
          type: string
      required:
        - reason
        - ship
        - text
        - type
      examples:
        - ship: red-1
          reason: stressed
          type: attack-lost
          text: 'Red 1 makes no attack: the ship is stressed.'
    GameEventBombDetonated:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        piece:
          type: string
        kind:
          type: string
        ships:
          type: array
          items:
            $ref: '#/components/schemas/ShipId'
        type:
          type: string
          const: bomb-detonated
        text:
          type: string
      required:
        - kind
        - piece
        - ships
        - text
        - type
      examples:
        - piece: asteroid-1
          kind: asteroid
          ships:
            - red-1
          type: bomb-detonated
          text: Asteroid 1 detonates, catching red 1.
    GameEventCardTokensChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        upgrade:
          type: string
        token:
          type: string
        count:
          type: integer
        type:
          type: string
          const: card-tokens-changed
        text:
          type: string
      required:
        - count
        - ship
        - text
        - token
        - type
        - upgrade
      examples:
        - ship: red-1
          upgrade: protontorpedoes
          token: token
          count: 1
          type: card-tokens-changed
          text: Red 1 now has 1 token token on Proton Torpedoes.
    GameEventChoiceMade:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        seat:
          type: integer
        side:
          $ref: '#/components/schemas/SideId'
        question:
          type: string
        option:
          type: string
        label:
          type: string
        type:
          type: string
          const: choice-made
        text:
          type: string
      required:
        - label
        - option
        - question
        - seat
        - side
        - text
        - type
      examples:
        - seat: 1
          side: red
          question: question
          option: option
          label: Focus
          type: choice-made
          text: 'Red chooses: Focus.'
    GameEventConditionAssigned:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        condition:
          type: string
        type:
          type: string
          const: condition-assigned
        text:
          type: string
      required:
        - condition
        - ship
        - text
        - type
      examples:
        - ship: red-1
          condition: suppressivefire
          type: condition-assigned
          text: Red 1 is assigned Suppressive Fire.
    GameEventConditionRemoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        condition:
          type: string
        type:
          type: string
          const: condition-removed
        text:
          type: string
      required:
        - condition
        - ship
        - text
        - type
      examples:
        - ship: red-1
          condition: suppressivefire
          type: condition-removed
          text: Red 1 is rid of Suppressive Fire.
    GameEventDamageCardDealt:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        section:
          $ref: '#/components/schemas/End'
        faceUp:
          type: boolean
        card:
          type: string
          description: Absent while it is face down.
        type:
          type: string
          const: damage-card-dealt
        text:
          type: string
      required:
        - faceUp
        - ship
        - text
        - type
      examples:
        - ship: red-1
          faceUp: false
          type: damage-card-dealt
          text: Red 1 is dealt a face-down damage card.
    GameEventDamageCardDiscarded:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        card:
          type:
            - string
            - 'null'
        type:
          type: string
          const: damage-card-discarded
        text:
          type: string
      required:
        - card
        - ship
        - text
        - type
      examples:
        - ship: red-1
          card: console-fire
          type: damage-card-discarded
          text: Red 1 discards a damage card (Console Fire).
    GameEventDamageCardFlipped:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        faceUp:
          type: boolean
        card:
          type: string
        type:
          type: string
          const: damage-card-flipped
        text:
          type: string
      required:
        - card
        - faceUp
        - ship
        - text
        - type
      examples:
        - ship: red-1
          faceUp: false
          card: console-fire
          type: damage-card-flipped
          text: Red 1 turns Console Fire face down.
    GameEventDamageSuffered:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        section:
          $ref: '#/components/schemas/End'
        critical:
          type: boolean
        shield:
          type: boolean
          description: Whether a shield took it.
        cause:
          $ref: '#/components/schemas/Cause'
        by:
          $ref: '#/components/schemas/ShipId'
          description: The ship whose attack, card or bomb it was.
        type:
          type: string
          const: damage-suffered
        text:
          type: string
      required:
        - cause
        - critical
        - shield
        - ship
        - text
        - type
      examples:
        - ship: red-1
          critical: false
          shield: false
          cause: attack
          type: damage-suffered
          text: Red 1 suffers 1 damage.
    GameEventDialChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        type:
          type: string
          const: dial-changed
        text:
          type: string
      required:
        - ship
        - text
        - type
      examples:
        - ship: red-1
          type: dial-changed
          text: Red 1 has its dial turned.
    GameEventDialCleared:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        type:
          type: string
          const: dial-cleared
        text:
          type: string
      required:
        - ship
        - text
        - type
      examples:
        - ship: red-1
          type: dial-cleared
          text: Red 1 has its dial taken back.
    GameEventDialRevealed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        type:
          type: string
          const: dial-revealed
        text:
          type: string
      required:
        - maneuver
        - ship
        - text
        - type
      examples:
        - ship: red-1
          maneuver: 2-straight
          type: dial-revealed
          text: Red 1 reveals 2 straight.
    GameEventDialSeen:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        by:
          $ref: '#/components/schemas/ShipId'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        guess:
          $ref: '#/components/schemas/ManeuverId'
        type:
          type: string
          const: dial-seen
        text:
          type: string
      required:
        - by
        - ship
        - text
        - type
      examples:
        - ship: red-1
          by: blue-1
          type: dial-seen
          text: Blue 1 looks at the dial of red 1.
    GameEventDialSet:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        type:
          type: string
          const: dial-set
        text:
          type: string
      required:
        - ship
        - text
        - type
      examples:
        - ship: red-1
          type: dial-set
          text: Red 1 has its dial set.
    GameEventDialsConfirmed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        seat:
          type: integer
        side:
          $ref: '#/components/schemas/SideId'
        type:
          type: string
          const: dials-confirmed
        text:
          type: string
      required:
        - seat
        - side
        - text
        - type
      examples:
        - seat: 1
          side: red
          type: dials-confirmed
          text: Red (seat 1) confirms its dials.
    GameEventDiceModified:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        pool:
          $ref: '#/components/schemas/DieKind'
        ship:
          anyOf:
            - $ref: '#/components/schemas/ShipId'
            - type: 'null'
          description: The ship that made the change.
        change:
          type: string
          description: 'Known values: `reroll`, `change`, `add`, `cancel`.'
          x-extensible-enum:
            - reroll
            - change
            - add
            - cancel
          examples:
            - reroll
        dice:
          type: array
          items:
            type: integer
          description: The dice affected, by their place in the roll.
        results:
          type: array
          items:
            $ref: '#/components/schemas/DieResult'
          description: The whole roll afterwards.
        type:
          type: string
          const: dice-modified
        text:
          type: string
      required:
        - change
        - dice
        - pool
        - results
        - ship
        - text
        - type
      examples:
        - pool: attack
          ship: red-1
          change: reroll
          dice:
            - 1
          results:
            - hit
          type: dice-modified
          text: Red 1 rerolls 1 attack result, leaving hit.
    GameEventDiceRolled:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        pool:
          $ref: '#/components/schemas/DieKind'
        ship:
          anyOf:
            - $ref: '#/components/schemas/ShipId'
            - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/DieResult'
        cause:
          $ref: '#/components/schemas/Cause'
        type:
          type: string
          const: dice-rolled
        text:
          type: string
      required:
        - cause
        - pool
        - results
        - ship
        - text
        - type
      examples:
        - pool: attack
          ship: red-1
          results:
            - hit
          cause: attack
          type: dice-rolled
          text: 'Red 1 rolls 1 attack die: hit.'
    GameEventEffectEnded:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        card:
          type: string
        name:
          type: string
        type:
          type: string
          const: effect-ended
        text:
          type: string
      required:
        - card
        - name
        - ship
        - text
        - type
      examples:
        - ship: red-1
          card: console-fire
          name: name
          type: effect-ended
          text: The effect of name on red 1 ends.
    GameEventEffectStarted:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        card:
          type: string
        name:
          type: string
        until:
          $ref: '#/components/schemas/Span'
        type:
          type: string
          const: effect-started
        text:
          type: string
      required:
        - card
        - name
        - ship
        - text
        - type
        - until
      examples:
        - ship: red-1
          card: console-fire
          name: name
          until: exchange
          type: effect-started
          text: Red 1 is under the effect of name for this attack.
    GameEventEnergyChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        change:
          type: integer
        energy:
          type: integer
        type:
          type: string
          const: energy-changed
        text:
          type: string
      required:
        - change
        - energy
        - ship
        - text
        - type
      examples:
        - ship: red-1
          change: 1
          energy: 1
          type: energy-changed
          text: Red 1 gains 1 energy, and has 1.
    GameEventHiddenToken:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        'on':
          type: string
        kind:
          type: string
        change:
          type: string
          description: 'Known values: `placed`, `seen`, `revealed`, `removed`.'
          x-extensible-enum:
            - placed
            - seen
            - revealed
            - removed
          examples:
            - placed
        value:
          type: string
        type:
          type: string
          const: hidden-token
        text:
          type: string
      required:
        - change
        - kind
        - 'on'
        - text
        - type
      examples:
        - 'on': 'on'
          kind: asteroid
          change: placed
          type: hidden-token
          text: The asteroid token on on is placed.
    GameEventInitiativeDecided:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        order:
          type: array
          items:
            $ref: '#/components/schemas/SideId'
        type:
          type: string
          const: initiative-decided
        text:
          type: string
      required:
        - order
        - text
        - type
      examples:
        - order:
            - red
          type: initiative-decided
          text: Red has initiative.
    GameEventLevelChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        level:
          type: string
        type:
          type: string
          const: level-changed
        text:
          type: string
      required:
        - level
        - ship
        - text
        - type
      examples:
        - ship: red-1
          level: level
          type: level-changed
          text: Red 1 is now on the level level.
    GameEventLockAcquired:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        target:
          type: string
        type:
          type: string
          const: lock-acquired
        text:
          type: string
      required:
        - ship
        - target
        - text
        - type
      examples:
        - ship: red-1
          target: blue-1
          type: lock-acquired
          text: Red 1 locks blue 1.
    GameEventLockRemoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        target:
          type: string
        spent:
          type: boolean
        type:
          type: string
          const: lock-removed
        text:
          type: string
      required:
        - ship
        - spent
        - target
        - text
        - type
      examples:
        - ship: red-1
          target: blue-1
          spent: false
          type: lock-removed
          text: Red 1 loses its lock on blue 1.
    GameEventMarkChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        'on':
          type: string
        mark:
          type: string
        count:
          type: integer
        type:
          type: string
          const: mark-changed
        text:
          type: string
      required:
        - count
        - mark
        - 'on'
        - text
        - type
      examples:
        - 'on': 'on'
          mark: mark
          count: 1
          type: mark-changed
          text: On now has 1 mark token.
    GameEventMatchFinished:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        result:
          $ref: '#/components/schemas/Result'
        type:
          type: string
          const: match-finished
        text:
          type: string
      required:
        - result
        - text
        - type
      examples:
        - result:
            winners:
              - red
            reason: destruction
            outcomes:
              red: win
              blue: loss
          type: match-finished
          text: Red wins by destruction.
    GameEventNumbersRolled:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        results:
          type: array
          items:
            type: integer
        type:
          type: string
          const: numbers-rolled
        text:
          type: string
      required:
        - results
        - text
        - type
      examples:
        - results:
            - 1
          type: numbers-rolled
          text: 'The referee rolls 1 six-sided die: 1.'
    GameEventPhaseStarted:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        round:
          type: integer
        phase:
          $ref: '#/components/schemas/Phase'
        type:
          type: string
          const: phase-started
        text:
          type: string
      required:
        - phase
        - round
        - text
        - type
      examples:
        - round: 1
          phase: setup
          type: phase-started
          text: Set-up begins.
    GameEventPieceMoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        piece:
          type: string
        from:
          $ref: '#/components/schemas/Pose'
        to:
          $ref: '#/components/schemas/Pose'
        type:
          type: string
          const: piece-moved
        text:
          type: string
      required:
        - from
        - piece
        - text
        - to
        - type
      examples:
        - piece: asteroid-1
          from:
            x: 450
            'y': 300
            heading: 0
          to:
            x: 450
            'y': 300
            heading: 0
          type: piece-moved
          text: Asteroid 1 moves.
    GameEventPiecePlaced:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        piece:
          type: string
        kind:
          type: string
        pose:
          $ref: '#/components/schemas/Pose'
        type:
          type: string
          const: piece-placed
        text:
          type: string
      required:
        - kind
        - piece
        - pose
        - text
        - type
      examples:
        - piece: asteroid-1
          kind: asteroid
          pose:
            x: 450
            'y': 300
            heading: 0
          type: piece-placed
          text: Asteroid 1 is placed.
    GameEventPieceRemoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        piece:
          type: string
        kind:
          type: string
        type:
          type: string
          const: piece-removed
        text:
          type: string
      required:
        - kind
        - piece
        - text
        - type
      examples:
        - piece: asteroid-1
          kind: asteroid
          type: piece-removed
          text: Asteroid 1 is removed.
    GameEventResultsCompared:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        attacker:
          $ref: '#/components/schemas/ShipId'
        defender:
          type: string
        hit:
          type: boolean
        hits:
          type: integer
        crits:
          type: integer
        type:
          type: string
          const: results-compared
        text:
          type: string
      required:
        - attacker
        - crits
        - defender
        - hit
        - hits
        - text
        - type
      examples:
        - attacker: red-1
          defender: blue-1
          hit: false
          hits: 1
          crits: 1
          type: results-compared
          text: The attack misses blue 1.
    GameEventRulesChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        type:
          type: string
          const: rules-changed
        text:
          type: string
      required:
        - text
        - type
      examples:
        - type: rules-changed
          text: The rules have been corrected and the open question no longer arises, so play goes on.
    GameEventScenarioSaid:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        message:
          type: string
        type:
          type: string
          const: scenario-said
        text:
          type: string
      required:
        - message
        - text
        - type
      examples:
        - message: message
          type: scenario-said
          text: 'The scenario says: message.'
    GameEventSeatConceded:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        seat:
          type: integer
        side:
          $ref: '#/components/schemas/SideId'
        type:
          type: string
          const: seat-conceded
        text:
          type: string
      required:
        - seat
        - side
        - text
        - type
      examples:
        - seat: 1
          side: red
          type: seat-conceded
          text: Red (seat 1) concedes.
    GameEventSectionCrippled:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        section:
          $ref: '#/components/schemas/End'
        type:
          type: string
          const: section-crippled
        text:
          type: string
      required:
        - section
        - ship
        - text
        - type
      examples:
        - ship: red-1
          section: fore
          type: section-crippled
          text: The fore section of red 1 is crippled.
    GameEventShieldsChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        change:
          type: integer
        shields:
          type: integer
        type:
          type: string
          const: shields-changed
        text:
          type: string
      required:
        - change
        - shields
        - ship
        - text
        - type
      examples:
        - ship: red-1
          change: 1
          shields: 1
          type: shields-changed
          text: Red 1 recovers 1 shield.
    GameEventShipAssigned:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        seat:
          type: integer
        type:
          type: string
          const: ship-assigned
        text:
          type: string
      required:
        - seat
        - ship
        - text
        - type
      examples:
        - ship: red-1
          seat: 1
          type: ship-assigned
          text: Red 1 is flown by seat 1.
    GameEventShipDeployed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        carrier:
          $ref: '#/components/schemas/ShipId'
        type:
          type: string
          const: ship-deployed
        text:
          type: string
      required:
        - carrier
        - ship
        - text
        - type
      examples:
        - ship: red-1
          carrier: red-2
          type: ship-deployed
          text: Red 1 deploys from red 2.
    GameEventShipDestroyed:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        fled:
          type: boolean
        type:
          type: string
          const: ship-destroyed
        text:
          type: string
      required:
        - fled
        - ship
        - text
        - type
      examples:
        - ship: red-1
          fled: false
          type: ship-destroyed
          text: Red 1 is destroyed.
    GameEventShipDocked:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        carrier:
          $ref: '#/components/schemas/ShipId'
        type:
          type: string
          const: ship-docked
        text:
          type: string
      required:
        - carrier
        - ship
        - text
        - type
      examples:
        - ship: red-1
          carrier: red-2
          type: ship-docked
          text: Red 1 is docked to red 2.
    GameEventShipLeft:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        status:
          type: string
          description: 'Known values: `escaped`, `away`.'
          x-extensible-enum:
            - escaped
            - away
          examples:
            - escaped
        type:
          type: string
          const: ship-left
        text:
          type: string
      required:
        - ship
        - status
        - text
        - type
      examples:
        - ship: red-1
          status: escaped
          type: ship-left
          text: Red 1 escapes.
    GameEventShipMoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        kind:
          $ref: '#/components/schemas/MoveKind'
        from:
          $ref: '#/components/schemas/Pose'
        to:
          $ref: '#/components/schemas/Pose'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        overlapped:
          type: array
          items:
            $ref: '#/components/schemas/ShipId'
          description: The ships that it ran into.
        obstacles:
          type: array
          items:
            type: string
          description: The obstacles that its base or template met.
        path:
          type: array
          items:
            $ref: '#/components/schemas/Pose'
          description: Poses along the way, from `from` to `to`.
        template:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: The outline of as much of the template as was travelled. Empty for a move without one.
        type:
          type: string
          const: ship-moved
        text:
          type: string
      required:
        - from
        - kind
        - obstacles
        - overlapped
        - ship
        - text
        - to
        - type
      examples:
        - ship: red-1
          kind: maneuver
          from:
            x: 450
            'y': 300
            heading: 0
          to:
            x: 450
            'y': 300
            heading: 0
          overlapped:
            - blue-1
          obstacles:
            - asteroid-1
          type: ship-moved
          text: Red 1 executes a white  and overlaps asteroid 1, blue 1.
    GameEventShipPlaced:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        pose:
          $ref: '#/components/schemas/Pose'
        type:
          type: string
          const: ship-placed
        text:
          type: string
      required:
        - pose
        - ship
        - text
        - type
      examples:
        - ship: red-1
          pose:
            x: 450
            'y': 300
            heading: 0
          type: ship-placed
          text: Red 1 is placed.
    GameEventShipRevived:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        type:
          type: string
          const: ship-revived
        text:
          type: string
      required:
        - ship
        - text
        - type
      examples:
        - ship: red-1
          type: ship-revived
          text: Red 1 is back in reserve, undamaged.
    GameEventSideChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        'on':
          type: string
        side:
          $ref: '#/components/schemas/SideId'
        formerSide:
          $ref: '#/components/schemas/SideId'
        type:
          type: string
          const: side-changed
        text:
          type: string
      required:
        - 'on'
        - side
        - text
        - type
      examples:
        - 'on': 'on'
          side: red
          type: side-changed
          text: On now belongs to red.
    GameEventTallyChanged:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        tally:
          type: string
        count:
          type: integer
        type:
          type: string
          const: tally-changed
        text:
          type: string
      required:
        - count
        - tally
        - text
        - type
      examples:
        - tally: tally
          count: 1
          type: tally-changed
          text: 'Tally: 1.'
    GameEventTokenGained:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        token:
          $ref: '#/components/schemas/Token'
        type:
          type: string
          const: token-gained
        text:
          type: string
      required:
        - ship
        - text
        - token
        - type
      examples:
        - ship: red-1
          token: focus
          type: token-gained
          text: Red 1 gains 1 focus token.
    GameEventTokenRemoved:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        token:
          $ref: '#/components/schemas/Token'
        count:
          type: integer
        spent:
          type: boolean
        type:
          type: string
          const: token-removed
        text:
          type: string
      required:
        - count
        - ship
        - spent
        - text
        - token
        - type
      examples:
        - ship: red-1
          token: focus
          count: 1
          spent: false
          type: token-removed
          text: Red 1 removes 1 focus token.
    GameEventUpgradeDiscarded:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        upgrade:
          type: string
        type:
          type: string
          const: upgrade-discarded
        text:
          type: string
      required:
        - ship
        - text
        - type
        - upgrade
      examples:
        - ship: red-1
          upgrade: protontorpedoes
          type: upgrade-discarded
          text: Red 1 discards Proton Torpedoes.
    GameEventUpgradeEquipped:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        upgrade:
          type: string
        type:
          type: string
          const: upgrade-equipped
        text:
          type: string
      required:
        - ship
        - text
        - type
        - upgrade
      examples:
        - ship: red-1
          upgrade: protontorpedoes
          type: upgrade-equipped
          text: Red 1 equips Proton Torpedoes.
    GameEventUpgradeFlipped:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        upgrade:
          type: string
        face:
          type: string
        type:
          type: string
          const: upgrade-flipped
        text:
          type: string
      required:
        - face
        - ship
        - text
        - type
        - upgrade
      examples:
        - ship: red-1
          upgrade: protontorpedoes
          face: face
          type: upgrade-flipped
          text: Red 1 turns Proton Torpedoes to its face side.
    GameEventUpgradeRestored:
      type: object
      properties:
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule behind it. Absent for what the standard rules do.
        ship:
          $ref: '#/components/schemas/ShipId'
        upgrade:
          type: string
        type:
          type: string
          const: upgrade-restored
        text:
          type: string
      required:
        - ship
        - text
        - type
        - upgrade
      examples:
        - ship: red-1
          upgrade: protontorpedoes
          type: upgrade-restored
          text: Red 1 turns Proton Torpedoes face up.
    Health:
      type: object
      properties:
        status:
          type: string
          description: 'Known values: `ok`.'
          x-extensible-enum:
            - ok
          examples:
            - ok
      required:
        - status
      examples:
        - status: ok
    HiddenTokenView:
      type: object
      properties:
        kind:
          type: string
          examples:
            - cache
        faceUp:
          type: boolean
        value:
          type: string
          description: Absent while it is hidden from the caller.
      required:
        - kind
        - faceUp
      description: A mission's token that has something on its other side.
    HomemadeArmament:
      type: object
      properties:
        kind:
          type: string
          description: A ship unless stated.
          enum:
            - ship
            - squadron
        battery:
          description: For a ship, the battery of whichever hull zone attacks.
          $ref: '#/components/schemas/HomemadeDice'
        antiSquadron:
          $ref: '#/components/schemas/HomemadeDice'
        bomber:
          type: boolean
          description: Whether a squadron's crits count against ships.
      additionalProperties: false
    HomemadeDice:
      type: object
      properties:
        red:
          type: integer
          minimum: 0
          maximum: 20
          examples:
            - 2
        blue:
          type: integer
          minimum: 0
          maximum: 20
          examples:
            - 1
        black:
          type: integer
          minimum: 0
          maximum: 20
          examples:
            - 0
      additionalProperties: false
    IllegalScenarioProblem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`; `code` tells problems apart.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
        code:
          type: string
          description: A stable name for the kind of problem, for programs.
        detail:
          type: string
          description: The cause, for people. Its wording may change.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields at fault in an `invalid-request`.
        retryAfter:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/ScenarioViolation'
      required:
        - code
        - detail
        - status
        - title
        - type
        - violations
    IllegalScenarioRefusal:
      anyOf:
        - $ref: '#/components/schemas/IllegalScenarioProblem'
        - $ref: '#/components/schemas/ProblemDocument'
    IllegalSquadProblem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`; `code` tells problems apart.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
        code:
          type: string
          description: A stable name for the kind of problem, for programs.
        detail:
          type: string
          description: The cause, for people. Its wording may change.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields at fault in an `invalid-request`.
        retryAfter:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
      required:
        - code
        - detail
        - status
        - title
        - type
        - violations
    IllegalSquadRefusal:
      anyOf:
        - $ref: '#/components/schemas/IllegalSquadProblem'
        - $ref: '#/components/schemas/ProblemDocument'
    InputSpec:
      description: What an option takes besides its id. Left out, `default` is used.
      anyOf:
        - $ref: '#/components/schemas/KnownInputSpec'
        - $ref: '#/components/schemas/UnknownInputSpec'
      x-extensible-union: true
    JoinRequest:
      type: object
      properties:
        squad:
          description: Short for a `force` of one squad.
          $ref: '#/components/schemas/XwsSquad'
        squadId:
          type: string
          description: One of the caller's saved squads, in place of `squad`. The match keeps its own copy.
          minLength: 1
          maxLength: 200
        force:
          description: With no `squad`, `squadId` or `force`, the seat gets the side's ready force.
          $ref: '#/components/schemas/ForceRequest'
        seat:
          type: integer
          description: By default, the first open seat that is kept for the caller, or else for nobody.
          minimum: 0
          maximum: 24
        inviteCode:
          type: string
          description: For a private match.
          minLength: 1
          maxLength: 200
        orders:
          description: Standing orders for the seat.
          $ref: '#/components/schemas/OrdersRequest'
      additionalProperties: false
    Json:
      description: Any JSON value.
    KnownArmadaUnit:
      description: Each ArmadaUnit that this release sends.
      oneOf:
        - $ref: '#/components/schemas/ArmadaShip'
        - $ref: '#/components/schemas/ArmadaSquadron'
      discriminator:
        propertyName: kind
        mapping:
          ship: '#/components/schemas/ArmadaShip'
          squadron: '#/components/schemas/ArmadaSquadron'
    KnownInputSpec:
      description: Each InputSpec that this release sends.
      oneOf:
        - $ref: '#/components/schemas/PoseInput'
        - $ref: '#/components/schemas/PosesInput'
        - $ref: '#/components/schemas/SlideInput'
        - $ref: '#/components/schemas/CountInput'
        - $ref: '#/components/schemas/DiceInput'
      discriminator:
        propertyName: type
        mapping:
          pose: '#/components/schemas/PoseInput'
          poses: '#/components/schemas/PosesInput'
          slide: '#/components/schemas/SlideInput'
          count: '#/components/schemas/CountInput'
          dice: '#/components/schemas/DiceInput'
    KnownMatchAction:
      description: Each MatchAction that this release sends.
      oneOf:
        - $ref: '#/components/schemas/MatchActionCreate'
        - $ref: '#/components/schemas/MatchActionJoin'
        - $ref: '#/components/schemas/MatchActionCommand'
        - $ref: '#/components/schemas/MatchActionConcede'
        - $ref: '#/components/schemas/MatchActionTakeOver'
        - $ref: '#/components/schemas/MatchActionResume'
        - $ref: '#/components/schemas/MatchActionCancel'
        - $ref: '#/components/schemas/MatchActionDecline'
        - $ref: '#/components/schemas/MatchActionLeave'
        - $ref: '#/components/schemas/MatchActionPublish'
        - $ref: '#/components/schemas/MatchActionAskTakeback'
        - $ref: '#/components/schemas/MatchActionAcceptTakeback'
        - $ref: '#/components/schemas/MatchActionDeclineTakeback'
        - $ref: '#/components/schemas/MatchActionExpire'
      discriminator:
        propertyName: type
        mapping:
          create: '#/components/schemas/MatchActionCreate'
          join: '#/components/schemas/MatchActionJoin'
          command: '#/components/schemas/MatchActionCommand'
          concede: '#/components/schemas/MatchActionConcede'
          take-over: '#/components/schemas/MatchActionTakeOver'
          resume: '#/components/schemas/MatchActionResume'
          cancel: '#/components/schemas/MatchActionCancel'
          decline: '#/components/schemas/MatchActionDecline'
          leave: '#/components/schemas/MatchActionLeave'
          publish: '#/components/schemas/MatchActionPublish'
          ask-takeback: '#/components/schemas/MatchActionAskTakeback'
          accept-takeback: '#/components/schemas/MatchActionAcceptTakeback'
          decline-takeback: '#/components/schemas/MatchActionDeclineTakeback'
          expire: '#/components/schemas/MatchActionExpire'
    KnownMatchEvent:
      description: Each MatchEvent that this release sends.
      oneOf:
        - $ref: '#/components/schemas/GameEventPhaseStarted'
        - $ref: '#/components/schemas/GameEventInitiativeDecided'
        - $ref: '#/components/schemas/GameEventPiecePlaced'
        - $ref: '#/components/schemas/GameEventPieceRemoved'
        - $ref: '#/components/schemas/GameEventShipPlaced'
        - $ref: '#/components/schemas/GameEventDialSet'
        - $ref: '#/components/schemas/GameEventDialCleared'
        - $ref: '#/components/schemas/GameEventDialsConfirmed'
        - $ref: '#/components/schemas/GameEventDialRevealed'
        - $ref: '#/components/schemas/GameEventDialChanged'
        - $ref: '#/components/schemas/GameEventDialSeen'
        - $ref: '#/components/schemas/GameEventShipMoved'
        - $ref: '#/components/schemas/GameEventActionPerformed'
        - $ref: '#/components/schemas/GameEventActionLost'
        - $ref: '#/components/schemas/GameEventAttackLost'
        - $ref: '#/components/schemas/GameEventEffectStarted'
        - $ref: '#/components/schemas/GameEventEffectEnded'
        - $ref: '#/components/schemas/GameEventChoiceMade'
        - $ref: '#/components/schemas/GameEventTokenGained'
        - $ref: '#/components/schemas/GameEventTokenRemoved'
        - $ref: '#/components/schemas/GameEventLockAcquired'
        - $ref: '#/components/schemas/GameEventLockRemoved'
        - $ref: '#/components/schemas/GameEventArcRotated'
        - $ref: '#/components/schemas/GameEventEnergyChanged'
        - $ref: '#/components/schemas/GameEventSectionCrippled'
        - $ref: '#/components/schemas/GameEventAttackDeclared'
        - $ref: '#/components/schemas/GameEventDiceRolled'
        - $ref: '#/components/schemas/GameEventDiceModified'
        - $ref: '#/components/schemas/GameEventResultsCompared'
        - $ref: '#/components/schemas/GameEventDamageSuffered'
        - $ref: '#/components/schemas/GameEventShieldsChanged'
        - $ref: '#/components/schemas/GameEventDamageCardDealt'
        - $ref: '#/components/schemas/GameEventDamageCardFlipped'
        - $ref: '#/components/schemas/GameEventDamageCardDiscarded'
        - $ref: '#/components/schemas/GameEventUpgradeDiscarded'
        - $ref: '#/components/schemas/GameEventUpgradeRestored'
        - $ref: '#/components/schemas/GameEventUpgradeFlipped'
        - $ref: '#/components/schemas/GameEventUpgradeEquipped'
        - $ref: '#/components/schemas/GameEventCardTokensChanged'
        - $ref: '#/components/schemas/GameEventConditionAssigned'
        - $ref: '#/components/schemas/GameEventConditionRemoved'
        - $ref: '#/components/schemas/GameEventBombDetonated'
        - $ref: '#/components/schemas/GameEventShipDocked'
        - $ref: '#/components/schemas/GameEventShipDeployed'
        - $ref: '#/components/schemas/GameEventShipLeft'
        - $ref: '#/components/schemas/GameEventLevelChanged'
        - $ref: '#/components/schemas/GameEventShipAssigned'
        - $ref: '#/components/schemas/GameEventShipRevived'
        - $ref: '#/components/schemas/GameEventSideChanged'
        - $ref: '#/components/schemas/GameEventNumbersRolled'
        - $ref: '#/components/schemas/GameEventScenarioSaid'
        - $ref: '#/components/schemas/GameEventPieceMoved'
        - $ref: '#/components/schemas/GameEventMarkChanged'
        - $ref: '#/components/schemas/GameEventTallyChanged'
        - $ref: '#/components/schemas/GameEventHiddenToken'
        - $ref: '#/components/schemas/GameEventAbilityUsed'
        - $ref: '#/components/schemas/GameEventShipDestroyed'
        - $ref: '#/components/schemas/GameEventRulesChanged'
        - $ref: '#/components/schemas/GameEventSeatConceded'
        - $ref: '#/components/schemas/GameEventMatchFinished'
        - $ref: '#/components/schemas/LobbyEventSeatTaken'
        - $ref: '#/components/schemas/LobbyEventMatchCancelled'
        - $ref: '#/components/schemas/LobbyEventSeatLeft'
        - $ref: '#/components/schemas/LobbyEventPublicationAgreed'
        - $ref: '#/components/schemas/LobbyEventTakebackAsked'
        - $ref: '#/components/schemas/LobbyEventTakebackAccepted'
        - $ref: '#/components/schemas/LobbyEventTakebackDeclined'
        - $ref: '#/components/schemas/LobbyEventTakenBack'
        - $ref: '#/components/schemas/LobbyEventClockExpired'
      discriminator:
        propertyName: type
        mapping:
          phase-started: '#/components/schemas/GameEventPhaseStarted'
          initiative-decided: '#/components/schemas/GameEventInitiativeDecided'
          piece-placed: '#/components/schemas/GameEventPiecePlaced'
          piece-removed: '#/components/schemas/GameEventPieceRemoved'
          ship-placed: '#/components/schemas/GameEventShipPlaced'
          dial-set: '#/components/schemas/GameEventDialSet'
          dial-cleared: '#/components/schemas/GameEventDialCleared'
          dials-confirmed: '#/components/schemas/GameEventDialsConfirmed'
          dial-revealed: '#/components/schemas/GameEventDialRevealed'
          dial-changed: '#/components/schemas/GameEventDialChanged'
          dial-seen: '#/components/schemas/GameEventDialSeen'
          ship-moved: '#/components/schemas/GameEventShipMoved'
          action-performed: '#/components/schemas/GameEventActionPerformed'
          action-lost: '#/components/schemas/GameEventActionLost'
          attack-lost: '#/components/schemas/GameEventAttackLost'
          effect-started: '#/components/schemas/GameEventEffectStarted'
          effect-ended: '#/components/schemas/GameEventEffectEnded'
          choice-made: '#/components/schemas/GameEventChoiceMade'
          token-gained: '#/components/schemas/GameEventTokenGained'
          token-removed: '#/components/schemas/GameEventTokenRemoved'
          lock-acquired: '#/components/schemas/GameEventLockAcquired'
          lock-removed: '#/components/schemas/GameEventLockRemoved'
          arc-rotated: '#/components/schemas/GameEventArcRotated'
          energy-changed: '#/components/schemas/GameEventEnergyChanged'
          section-crippled: '#/components/schemas/GameEventSectionCrippled'
          attack-declared: '#/components/schemas/GameEventAttackDeclared'
          dice-rolled: '#/components/schemas/GameEventDiceRolled'
          dice-modified: '#/components/schemas/GameEventDiceModified'
          results-compared: '#/components/schemas/GameEventResultsCompared'
          damage-suffered: '#/components/schemas/GameEventDamageSuffered'
          shields-changed: '#/components/schemas/GameEventShieldsChanged'
          damage-card-dealt: '#/components/schemas/GameEventDamageCardDealt'
          damage-card-flipped: '#/components/schemas/GameEventDamageCardFlipped'
          damage-card-discarded: '#/components/schemas/GameEventDamageCardDiscarded'
          upgrade-discarded: '#/components/schemas/GameEventUpgradeDiscarded'
          upgrade-restored: '#/components/schemas/GameEventUpgradeRestored'
          upgrade-flipped: '#/components/schemas/GameEventUpgradeFlipped'
          upgrade-equipped: '#/components/schemas/GameEventUpgradeEquipped'
          card-tokens-changed: '#/components/schemas/GameEventCardTokensChanged'
          condition-assigned: '#/components/schemas/GameEventConditionAssigned'
          condition-removed: '#/components/schemas/GameEventConditionRemoved'
          bomb-detonated: '#/components/schemas/GameEventBombDetonated'
          ship-docked: '#/components/schemas/GameEventShipDocked'
          ship-deployed: '#/components/schemas/GameEventShipDeployed'
          ship-left: '#/components/schemas/GameEventShipLeft'
          level-changed: '#/components/schemas/GameEventLevelChanged'
          ship-assigned: '#/components/schemas/GameEventShipAssigned'
          ship-revived: '#/components/schemas/GameEventShipRevived'
          side-changed: '#/components/schemas/GameEventSideChanged'
          numbers-rolled: '#/components/schemas/GameEventNumbersRolled'
          scenario-said: '#/components/schemas/GameEventScenarioSaid'
          piece-moved: '#/components/schemas/GameEventPieceMoved'
          mark-changed: '#/components/schemas/GameEventMarkChanged'
          tally-changed: '#/components/schemas/GameEventTallyChanged'
          hidden-token: '#/components/schemas/GameEventHiddenToken'
          ability-used: '#/components/schemas/GameEventAbilityUsed'
          ship-destroyed: '#/components/schemas/GameEventShipDestroyed'
          rules-changed: '#/components/schemas/GameEventRulesChanged'
          seat-conceded: '#/components/schemas/GameEventSeatConceded'
          match-finished: '#/components/schemas/GameEventMatchFinished'
          seat-taken: '#/components/schemas/LobbyEventSeatTaken'
          match-cancelled: '#/components/schemas/LobbyEventMatchCancelled'
          seat-left: '#/components/schemas/LobbyEventSeatLeft'
          publication-agreed: '#/components/schemas/LobbyEventPublicationAgreed'
          takeback-asked: '#/components/schemas/LobbyEventTakebackAsked'
          takeback-accepted: '#/components/schemas/LobbyEventTakebackAccepted'
          takeback-declined: '#/components/schemas/LobbyEventTakebackDeclined'
          taken-back: '#/components/schemas/LobbyEventTakenBack'
          clock-expired: '#/components/schemas/LobbyEventClockExpired'
    LobbyEventClockExpired:
      type: object
      properties:
        type:
          type: string
          const: clock-expired
        text:
          type: string
        seat:
          type: integer
        onTimeout:
          $ref: '#/components/schemas/TimeoutRule'
      required:
        - type
        - text
        - seat
        - onTimeout
      examples:
        - type: clock-expired
          text: Seat 1 is out of time, and takes the default.
          seat: 1
          onTimeout: default
    LobbyEventMatchCancelled:
      type: object
      properties:
        type:
          type: string
          const: match-cancelled
        text:
          type: string
        reason:
          type: string
          description: 'Known values: `host`, `expired`, `declined`.'
          x-extensible-enum:
            - host
            - expired
            - declined
          examples:
            - host
      required:
        - type
        - text
        - reason
      examples:
        - type: match-cancelled
          text: The match is cancelled.
          reason: host
    LobbyEventPublicationAgreed:
      type: object
      properties:
        type:
          type: string
          const: publication-agreed
        text:
          type: string
        published:
          type: boolean
      required:
        - type
        - text
        - published
      examples:
        - type: publication-agreed
          text: One sentence for a log.
          published: false
    LobbyEventSeatLeft:
      type: object
      properties:
        type:
          type: string
          const: seat-left
        text:
          type: string
        seat:
          type: integer
        side:
          type: string
      required:
        - type
        - text
        - seat
        - side
      examples:
        - type: seat-left
          text: One sentence for a log.
          seat: 1
          side: red
    LobbyEventSeatTaken:
      type: object
      properties:
        type:
          type: string
          const: seat-taken
        text:
          type: string
        seat:
          type: integer
        side:
          type: string
      required:
        - type
        - text
        - seat
        - side
      examples:
        - type: seat-taken
          text: Seat 1 is taken, for red.
          seat: 1
          side: red
    LobbyEventTakebackAccepted:
      type: object
      properties:
        type:
          type: string
          const: takeback-accepted
        text:
          type: string
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - text
        - seat
        - version
      examples:
        - type: takeback-accepted
          text: One sentence for a log.
          seat: 1
          version: 1
    LobbyEventTakebackAsked:
      type: object
      properties:
        type:
          type: string
          const: takeback-asked
        text:
          type: string
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - text
        - seat
        - version
      examples:
        - type: takeback-asked
          text: One sentence for a log.
          seat: 1
          version: 1
    LobbyEventTakebackDeclined:
      type: object
      properties:
        type:
          type: string
          const: takeback-declined
        text:
          type: string
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - text
        - seat
        - version
      examples:
        - type: takeback-declined
          text: One sentence for a log.
          seat: 1
          version: 1
    LobbyEventTakenBack:
      type: object
      properties:
        type:
          type: string
          const: taken-back
        text:
          type: string
        version:
          type: integer
      required:
        - type
        - text
        - version
      examples:
        - type: taken-back
          text: One sentence for a log.
          version: 1
    LogInRequest:
      type: object
      properties:
        name:
          type: string
          description: In any case. Leave out both it and `password` to make a token from the one that is sent.
          examples:
            - Red Five
        password:
          type: string
          format: password
          examples:
            - stay on target
        label:
          type: string
          description: What it is for, as the list of tokens shows.
          minLength: 1
          maxLength: 100
          examples:
            - League site
        scopes:
          type: array
          description: By default, all that its maker has.
          items:
            type: string
            enum:
              - read
              - squads
              - play
              - missions
              - account
          minItems: 1
          maxItems: 5
        expiresIn:
          type: integer
          description: In seconds. It never outlasts its maker.
          minimum: 1
          maximum: 315360000
      additionalProperties: false
    ManeuverId:
      type: string
      description: '`<speed>-<bearing>`.'
      examples:
        - 2-bank-left
      pattern: ^[0-9]-[a-z-]+$
    ManeuverRequest:
      type: object
      properties:
        base:
          type: string
          enum:
            - small
            - large
            - huge-short
            - huge-long
          examples:
            - small
        pose:
          $ref: '#/components/schemas/CalculatorPose'
        maneuver:
          type: string
          description: '`<speed>-<bearing>`.'
          pattern: ^[0-9]-(straight|bank-left|bank-right|turn-left|turn-right|koiogran|segnor-left|segnor-right|tallon-left|tallon-right|stationary|reverse-straight|reverse-bank-left|reverse-bank-right)$
          examples:
            - 2-bank-left
      required:
        - base
        - pose
        - maneuver
      additionalProperties: false
    ManeuverResult:
      type: object
      properties:
        pose:
          $ref: '#/components/schemas/Pose'
          description: Where the ship ends on an empty table. A Tallon roll ends centred on its template.
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: The base at that pose.
        template:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: The template's outline. Empty for a stationary maneuver and for a huge ship.
      required:
        - pose
        - outline
        - template
    Marks:
      type: object
      additionalProperties:
        type: integer
      description: Roles and cargo that a mission has put on a ship or piece, with how many of each. Everyone sees them.
    Match:
      type: object
      properties:
        round:
          type: integer
          description: 0 during set-up.
        phase:
          $ref: '#/components/schemas/Phase'
        initiative:
          type:
            - string
            - 'null'
          description: Null until it is settled.
        initiativeOrder:
          type: array
          items:
            type: string
        active:
          type:
            - string
            - 'null'
          description: The ship whose turn it is.
        area:
          $ref: '#/components/schemas/Area'
        ships:
          type: array
          items:
            $ref: '#/components/schemas/ShipView'
        pieces:
          type: array
          items:
            $ref: '#/components/schemas/PieceView'
        attack:
          anyOf:
            - $ref: '#/components/schemas/AttackView'
            - type: 'null'
        roll:
          anyOf:
            - $ref: '#/components/schemas/RollView'
            - type: 'null'
        decks:
          type: array
          items:
            $ref: '#/components/schemas/DeckView'
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/ObjectiveView'
        tallies:
          type: object
          additionalProperties:
            type: integer
          description: What the mission counts, such as passengers captured.
        unautomated:
          type: array
          items:
            $ref: '#/components/schemas/UnautomatedCard'
        waitingFor:
          type: array
          items:
            type: integer
          description: The seats that have a decision to make.
        pending:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: The caller's own open decisions.
        id:
          type: string
          format: uuid
        mission:
          type: string
          examples:
            - dogfight
        version:
          type: integer
          description: Starts at 0, and rises by one with every change.
        status:
          $ref: '#/components/schemas/MatchStatus'
        options:
          $ref: '#/components/schemas/OptionValues'
        visibility:
          $ref: '#/components/schemas/Visibility'
        inviteCode:
          type: string
          description: Of a private match, for its players and its host.
        sandbox:
          type: boolean
          description: Whether its creator could choose the dice and the position.
        forkOf:
          anyOf:
            - $ref: '#/components/schemas/ForkOrigin'
            - type: 'null'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        seedHash:
          type: string
          description: The SHA-256 of the seed's text, in hex.
        seed:
          type: string
          description: Once the match is finished.
        hostId:
          type: string
          description: The player who created it.
          format: uuid
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - 'null'
          description: 'While it is open: when it is cancelled unless every seat has been taken.'
          format: date-time
        startedAt:
          type:
            - string
            - 'null'
          format: date-time
        finishedAt:
          type:
            - string
            - 'null'
          description: When it was finished or cancelled.
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/MatchSeat'
        labels:
          type: array
          items:
            type: string
          description: Its host's own grouping.
        publishedBy:
          type: array
          items:
            type: string
          description: The ids of the players who have agreed to make a private match public.
        takebacks:
          type: boolean
          description: Whether take-backs are allowed.
        takeback:
          anyOf:
            - $ref: '#/components/schemas/Takeback'
            - type: 'null'
        takenBack:
          type: integer
          description: How many take-backs there have been.
        result:
          anyOf:
            - $ref: '#/components/schemas/MatchResult'
            - type: 'null'
        deadlines:
          type: array
          items:
            $ref: '#/components/schemas/Deadline'
          description: In a match with a clock, one for each player's seat in `waitingFor`.
      required:
        - active
        - area
        - attack
        - clock
        - createdAt
        - deadlines
        - decks
        - expiresAt
        - finishedAt
        - forkOf
        - hostId
        - id
        - initiative
        - initiativeOrder
        - labels
        - mission
        - objectives
        - options
        - pending
        - phase
        - pieces
        - publishedBy
        - result
        - roll
        - round
        - sandbox
        - seats
        - seedHash
        - ships
        - startedAt
        - status
        - takeback
        - takebacks
        - takenBack
        - tallies
        - unautomated
        - version
        - visibility
        - waitingFor
      description: A match as the caller may see it.
    MatchAction:
      description: What made a version. `by` marks what the server did for a seat.
      anyOf:
        - $ref: '#/components/schemas/KnownMatchAction'
        - $ref: '#/components/schemas/UnknownMatchAction'
      x-extensible-union: true
    MatchActionAcceptTakeback:
      type: object
      properties:
        type:
          type: string
          const: accept-takeback
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - seat
        - version
    MatchActionAskTakeback:
      type: object
      properties:
        type:
          type: string
          const: ask-takeback
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - seat
        - version
    MatchActionCancel:
      type: object
      properties:
        type:
          type: string
          const: cancel
      required:
        - type
    MatchActionCommand:
      type: object
      properties:
        decision:
          type: string
        option:
          type: string
        type:
          type: string
          const: command
        seat:
          type: integer
        input:
          $ref: '#/components/schemas/Json'
        by:
          type: string
          description: 'Known values: `bot`, `clock`, `orders`.'
          x-extensible-enum:
            - bot
            - clock
            - orders
          examples:
            - bot
      required:
        - decision
        - option
        - seat
        - type
    MatchActionConcede:
      type: object
      properties:
        type:
          type: string
          const: concede
        seat:
          type: integer
        by:
          type: string
          description: 'Known values: `clock`.'
          x-extensible-enum:
            - clock
          examples:
            - clock
      required:
        - type
        - seat
    MatchActionCreate:
      type: object
      properties:
        type:
          type: string
          const: create
      required:
        - type
    MatchActionDecline:
      type: object
      properties:
        type:
          type: string
          const: decline
      required:
        - type
    MatchActionDeclineTakeback:
      type: object
      properties:
        type:
          type: string
          const: decline-takeback
        seat:
          type: integer
        version:
          type: integer
      required:
        - type
        - seat
        - version
    MatchActionExpire:
      type: object
      properties:
        type:
          type: string
          const: expire
      required:
        - type
    MatchActionJoin:
      type: object
      properties:
        type:
          type: string
          const: join
        seat:
          type: integer
      required:
        - type
        - seat
    MatchActionLeave:
      type: object
      properties:
        type:
          type: string
          const: leave
        seats:
          type: array
          items:
            type: integer
      required:
        - type
        - seats
    MatchActionPublish:
      type: object
      properties:
        type:
          type: string
          const: publish
      required:
        - type
    MatchActionResume:
      type: object
      properties:
        type:
          type: string
          const: resume
      required:
        - type
    MatchActionTakeOver:
      type: object
      properties:
        type:
          type: string
          const: take-over
        seat:
          type: integer
      required:
        - type
        - seat
    MatchEvent:
      description: 'Something that happened: a record for programs, with one sentence for a log.'
      anyOf:
        - $ref: '#/components/schemas/KnownMatchEvent'
        - $ref: '#/components/schemas/UnknownMatchEvent'
      x-extensible-union: true
    MatchExport:
      type: object
      properties:
        format:
          type: integer
          description: The version of this layout.
          examples:
            - 1
        seed:
          type: string
        seedHash:
          type: string
        sandbox:
          anyOf:
            - $ref: '#/components/schemas/Sandbox'
            - type: 'null'
          description: What a sandbox match stated; null for any other.
        scenario:
          $ref: '#/components/schemas/ScenarioDocument'
          description: The document of its mission, if that was uploaded.
        match:
          $ref: '#/components/schemas/Match'
          description: As it ended.
        updates:
          type: array
          items:
            $ref: '#/components/schemas/ExportedUpdate'
      required:
        - format
        - seed
        - seedHash
        - sandbox
        - match
        - updates
      description: A finished match, with every secret.
    MatchResult:
      type: object
      properties:
        winners:
          type: array
          items:
            $ref: '#/components/schemas/SideId'
          description: The winning sides; empty in a draw.
        reason:
          type: string
          description: '`destruction`, `round-limit`, `final-salvo`, `concession`, `objective` or `stalemate`; in a scenario also
            `early-end`, and `scenario-fault` when its rules ran away or broke a limit.'
          examples:
            - destruction
        outcomes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Outcome'
          description: By side.
        score:
          type: object
          additionalProperties:
            type: integer
          description: Points by side, in missions that are scored.
        margin:
          type: object
          additionalProperties:
            type: integer
          description: Margin of victory by side, in missions that are scored.
        objective:
          type: string
          description: The id of the objective that ended the match.
        bonuses:
          type: array
          items:
            type: string
          description: The ids of the bonus objectives that were met, in a scenario that has any.
        explanation:
          type: string
          description: Why a scenario ended in a draw before its time.
        endedBy:
          type: string
          description: |-
            A clock that ran out, a player's concession, or else the mission's own terms, which `reason` names.

            Known values: `clock`, `concession`, `objective`.
          x-extensible-enum:
            - clock
            - concession
            - objective
          examples:
            - clock
        replaced:
          type: array
          items:
            $ref: '#/components/schemas/SeatedPlayer'
          description: The players whose seats the bot took over.
        text:
          type: string
          examples:
            - 'Red wins on time: the clock ran out (blue 0, red 100).'
      required:
        - endedBy
        - outcomes
        - reason
        - replaced
        - text
        - winners
    MatchSeat:
      type: object
      properties:
        seat:
          type: integer
        side:
          type: string
          examples:
            - red
        controller:
          type: string
          description: 'Known values: `player`, `open`, `bot`.'
          x-extensible-enum:
            - player
            - open
            - bot
          examples:
            - player
        level:
          $ref: '#/components/schemas/BotLevel'
          description: Of a seat that the bot holds.
        player:
          anyOf:
            - $ref: '#/components/schemas/SeatedPlayer'
            - type: 'null'
        replaced:
          anyOf:
            - $ref: '#/components/schemas/SeatedPlayer'
            - type: 'null'
          description: The player whose clock ran out, if the bot took this seat over.
        for:
          type: string
          description: In a challenge, the only player who may take it.
          format: uuid
        conceded:
          type: boolean
        faction:
          anyOf:
            - $ref: '#/components/schemas/Faction'
            - type: 'null'
        points:
          type:
            - integer
            - 'null'
          description: These three describe the force, and stand on the side's first seat, which brought it.
        variant:
          type:
            - string
            - 'null'
        squads:
          type: array
          items:
            $ref: '#/components/schemas/ForceSquad'
      required:
        - seat
        - side
        - controller
        - player
        - replaced
        - conceded
        - faction
        - points
        - variant
        - squads
      description: Until a match starts, only a side's own players see its `faction`, `points`, `variant` and `squads`.
    MatchStats:
      type: object
      properties:
        matchId:
          type: string
          format: uuid
        version:
          type: integer
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideFigures'
        ships:
          type: array
          items:
            $ref: '#/components/schemas/ShipFigures'
      required:
        - matchId
        - version
        - sides
        - ships
      description: What each side and ship has done, up to a version.
    MatchStatus:
      type: string
      description: 'Known values: `open`, `active`, `finished`, `cancelled`.'
      x-extensible-enum:
        - open
        - active
        - finished
        - cancelled
      examples:
        - open
    MatchSummary:
      type: object
      properties:
        round:
          type: integer
          description: 0 during set-up.
        phase:
          $ref: '#/components/schemas/Phase'
        initiative:
          type:
            - string
            - 'null'
          description: Null until it is settled.
        initiativeOrder:
          type: array
          items:
            type: string
        area:
          $ref: '#/components/schemas/Area'
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/ObjectiveView'
        waitingFor:
          type: array
          items:
            type: integer
          description: The seats that have a decision to make.
        deadlines:
          type: array
          items:
            $ref: '#/components/schemas/Deadline'
          description: In a match with a clock, one for each player's seat in `waitingFor`.
        result:
          anyOf:
            - $ref: '#/components/schemas/MatchResult'
            - type: 'null'
        id:
          type: string
          format: uuid
        mission:
          type: string
          examples:
            - dogfight
        version:
          type: integer
          description: Starts at 0, and rises by one with every change.
        status:
          $ref: '#/components/schemas/MatchStatus'
        options:
          $ref: '#/components/schemas/OptionValues'
        visibility:
          $ref: '#/components/schemas/Visibility'
        inviteCode:
          type: string
          description: Of a private match, for its players and its host.
        sandbox:
          type: boolean
          description: Whether its creator could choose the dice and the position.
        forkOf:
          anyOf:
            - $ref: '#/components/schemas/ForkOrigin'
            - type: 'null'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        seedHash:
          type: string
          description: The SHA-256 of the seed's text, in hex.
        seed:
          type: string
          description: Once the match is finished.
        hostId:
          type: string
          description: The player who created it.
          format: uuid
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - 'null'
          description: 'While it is open: when it is cancelled unless every seat has been taken.'
          format: date-time
        startedAt:
          type:
            - string
            - 'null'
          format: date-time
        finishedAt:
          type:
            - string
            - 'null'
          description: When it was finished or cancelled.
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/MatchSeat'
        labels:
          type: array
          items:
            type: string
          description: Its host's own grouping.
        publishedBy:
          type: array
          items:
            type: string
          description: The ids of the players who have agreed to make a private match public.
        takebacks:
          type: boolean
          description: Whether take-backs are allowed.
        takeback:
          anyOf:
            - $ref: '#/components/schemas/Takeback'
            - type: 'null'
        takenBack:
          type: integer
          description: How many take-backs there have been.
        outcome:
          type: string
          description: |-
            How it ended for the caller, if they played on one side. Conceding, or leaving a seat to the bot, is a loss.

            Known values: `win`, `loss`, `draw`.
          x-extensible-enum:
            - win
            - loss
            - draw
          examples:
            - win
      required:
        - area
        - clock
        - createdAt
        - deadlines
        - expiresAt
        - finishedAt
        - forkOf
        - hostId
        - id
        - initiative
        - initiativeOrder
        - labels
        - mission
        - objectives
        - options
        - phase
        - publishedBy
        - result
        - round
        - sandbox
        - seats
        - seedHash
        - startedAt
        - status
        - takeback
        - takebacks
        - takenBack
        - version
        - visibility
        - waitingFor
      description: A match without what is on its table.
    MatchSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    MatchUpdate:
      type: object
      properties:
        version:
          type: integer
        createdAt:
          type: string
          format: date-time
        events:
          type: array
          items:
            $ref: '#/components/schemas/MatchEvent'
      required:
        - version
        - createdAt
        - events
      description: One change to a match.
    MatchUpdatePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MatchUpdate'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    MeasureRequest:
      type: object
      properties:
        from:
          $ref: '#/components/schemas/PlacedBase'
        to:
          $ref: '#/components/schemas/PlacedBase'
      required:
        - from
        - to
      additionalProperties: false
    MeasureResult:
      type: object
      properties:
        distance:
          type: number
          description: In millimetres; 0 when the bases touch or overlap.
          format: double
        range:
          type: integer
          description: The range band, from 1, with no upper limit.
        arcs:
          type: array
          items:
            $ref: '#/components/schemas/Arc'
          description: The arcs of `from` that hold some part of `to`. Empty from a huge base, whose arcs depend on the ship.
        inArc:
          description: For each of those arcs, the range measured inside it, which an attack bound to that arc uses.
          $ref: '#/components/schemas/MeasureResultInArc'
      required:
        - arcs
        - distance
        - inArc
        - range
    MeasureResultInArc:
      type: object
      properties:
        front:
          $ref: '#/components/schemas/RangeReading'
        rear:
          $ref: '#/components/schemas/RangeReading'
        left:
          $ref: '#/components/schemas/RangeReading'
        right:
          $ref: '#/components/schemas/RangeReading'
        front-left:
          $ref: '#/components/schemas/RangeReading'
        front-right:
          $ref: '#/components/schemas/RangeReading'
        front-180:
          $ref: '#/components/schemas/RangeReading'
        bullseye:
          $ref: '#/components/schemas/RangeReading'
      description: For each of those arcs, the range measured inside it, which an attack bound to that arc uses.
    Millimetres:
      type: number
      format: double
    Missing:
      type: object
      properties:
        kind:
          type: string
          description: 'Known values: `ship`, `pilot`, `upgrade`.'
          x-extensible-enum:
            - ship
            - pilot
            - upgrade
          examples:
            - ship
        id:
          type: string
          description: As a collection names it.
        xws:
          type: string
        name:
          type: string
        needed:
          type: integer
        owned:
          type: integer
        products:
          type: array
          items:
            type: string
          description: The ids of the boxes that hold it.
      required:
        - kind
        - id
        - xws
        - name
        - needed
        - owned
        - products
      description: A model or a card of which a squad needs more than its player has.
    MissionObjectiveView:
      type: object
      properties:
        id:
          type: string
        side:
          type: string
        text:
          type: string
      required:
        - id
        - side
        - text
    MissionOptionView:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        type:
          type: string
          description: 'Known values: `integer`, `boolean`, `choice`, `numbers`.'
          x-extensible-enum:
            - integer
            - boolean
            - choice
            - numbers
          examples:
            - integer
        default:
          description: For `numbers`, an object; any of its keys may be given.
          $ref: '#/components/schemas/MissionOptionViewDefault'
        min:
          type: integer
        max:
          type: integer
        values:
          type: array
          items:
            type:
              - string
              - number
      required:
        - name
        - description
        - type
        - default
    MissionOptionViewDefault:
      anyOf:
        - type: string
        - type: number
          format: double
        - type: boolean
        - type: object
          additionalProperties:
            type: integer
      description: For `numbers`, an object; any of its keys may be given.
    MissionSideView:
      type: object
      properties:
        id:
          type: string
        factions:
          type: array
          items:
            $ref: '#/components/schemas/Faction'
        minSeats:
          type: integer
          description: The fewest seats that it has if it plays.
        maxSeats:
          type: integer
        optional:
          type: boolean
          description: A match may give it no seat, and is then played without it.
        bot:
          type: boolean
          description: A match that gives it no seat gets a bot for it.
        variants:
          type: array
          items:
            $ref: '#/components/schemas/VariantView'
          description: The first is the default.
      required:
        - id
        - factions
        - minSeats
        - maxSeats
        - optional
        - bot
        - variants
    MissionStats:
      type: object
      properties:
        mission:
          type: string
          examples:
            - political-escort
        matches:
          type: integer
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideRecord'
      required:
        - mission
        - matches
        - sides
      description: How each side of a mission fares in public matches. Sandbox matches, and those against oneself, do not count.
    MissionView:
      type: object
      properties:
        id:
          type: string
          examples:
            - dogfight
        name:
          type: string
        summary:
          type: string
        area:
          $ref: '#/components/schemas/Area'
        sides:
          type: array
          items:
            $ref: '#/components/schemas/MissionSideView'
        options:
          type: array
          items:
            $ref: '#/components/schemas/MissionOptionView'
        zones:
          type: array
          items:
            $ref: '#/components/schemas/ZoneView'
        rules:
          type: array
          items:
            type: string
          description: Its special rules.
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/MissionObjectiveView'
        hasDocument:
          type: boolean
          description: Whether it was made from a scenario, which `/v1/missions/{id}/document` gives.
        credit:
          type: string
          description: Whose idea a scenario is, in its author's words.
        author:
          anyOf:
            - $ref: '#/components/schemas/MissionViewAuthor'
            - type: 'null'
          description: Of an upload. Null once its author has withdrawn it or left.
        replaces:
          type:
            - string
            - 'null'
          description: 'Of an upload: the id of the one that it is an edit of.'
        createdAt:
          type: string
          description: Of an upload.
          format: date-time
      required:
        - id
        - name
        - summary
        - area
        - sides
        - options
        - zones
        - rules
        - objectives
        - hasDocument
    MissionViewAuthor:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    MissionViewPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MissionView'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    MoveKind:
      type: string
      description: 'Known values: `maneuver`, `boost`, `barrel-roll`, `decloak`, `tractor-beam`, `rotation`, `mission`.'
      x-extensible-enum:
        - maneuver
        - boost
        - barrel-roll
        - decloak
        - tractor-beam
        - rotation
        - mission
      examples:
        - maneuver
    NewPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        token:
          type: string
          description: The bearer token. It is stored only as a hash, so it cannot be shown again.
          examples:
            - xwr_Zm9yIGV4YW1wbGUgb25seSwgbm90IGEgdG9rZW4hISE
      required:
        - createdAt
        - id
        - name
        - token
    NewToken:
      type: object
      properties:
        label:
          type:
            - string
            - 'null'
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/Scope'
        expiresAt:
          type:
            - string
            - 'null'
          format: date-time
        id:
          type: string
          description: Names the token when listing or revoking it.
          format: uuid
        token:
          type: string
          description: The bearer token. It is stored only as a hash, so it cannot be shown again.
          examples:
            - xwr_Zm9yIGV4YW1wbGUgb25seSwgbm90IGEgdG9rZW4hISE
        playerId:
          type: string
          format: uuid
      required:
        - expiresAt
        - id
        - label
        - playerId
        - scopes
        - token
    ObjectiveView:
      type: object
      properties:
        id:
          type: string
        side:
          type: string
        text:
          type: string
        done:
          type: integer
          description: Progress, as so much `done` of so much `needed`.
        needed:
          type: integer
      required:
        - id
        - side
        - text
        - done
        - needed
    Obstacle:
      type: object
      properties:
        xws:
          type: string
        kind:
          $ref: '#/components/schemas/ObstacleKind'
        width:
          type: number
          format: double
        height:
          type: number
          format: double
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: About the origin, at heading 0.
      required:
        - xws
        - kind
        - width
        - height
        - outline
    ObstacleKind:
      type: string
      description: 'Known values: `asteroid`, `debris`.'
      x-extensible-enum:
        - asteroid
        - debris
      examples:
        - asteroid
    ObstaclePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Obstacle'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    OddsAttack:
      type: object
      properties:
        dice:
          type: integer
          description: Attack dice, with any range bonus.
          minimum: 0
          maximum: 30
          examples:
            - 3
        focus:
          type: boolean
          description: Spend a focus token, after any reroll.
        targetLock:
          type: boolean
          description: Spend a target lock on every die that would deal no damage.
      required:
        - dice
      additionalProperties: false
    OddsDefense:
      type: object
      properties:
        dice:
          type: integer
          description: Defense dice, with any range and obstruction bonus.
          minimum: 0
          maximum: 30
          examples:
            - 2
        focus:
          type: boolean
          description: Spend a focus token.
        evade:
          type: boolean
          description: Spend an evade token, which adds a result even to no dice.
      required:
        - dice
      additionalProperties: false
    Option:
      type: object
      properties:
        id:
          type: string
          examples:
            - target-lock:blue-2
        label:
          type: string
          examples:
            - Lock Academy Pilot 2
        input:
          $ref: '#/components/schemas/InputSpec'
        source:
          $ref: '#/components/schemas/CardSource'
          description: Absent for an option of the standard rules, and for `pass`.
        purpose:
          $ref: '#/components/schemas/Purpose'
          description: Absent where no purpose fits, or where the decision's kind says it all.
        costs:
          type: array
          items:
            $ref: '#/components/schemas/Price'
          description: What its ship pays, without the amounts.
        results:
          $ref: '#/components/schemas/ResultsChange'
        maneuver:
          $ref: '#/components/schemas/ManeuverId'
          description: The maneuver that it would set or fly.
        arc:
          $ref: '#/components/schemas/Quadrant'
          description: Where it would turn the mobile arc to.
        section:
          type: string
          description: |-
            The end of the ship that it would reinforce.

            Known values: `fore`, `aft`.
          x-extensible-enum:
            - fore
            - aft
          examples:
            - fore
        ship:
          $ref: '#/components/schemas/ShipId'
          description: The ship whose card or turn this is.
        target:
          type: string
          description: The ship or piece that it is aimed at.
        affects:
          type: array
          items:
            $ref: '#/components/schemas/ShipId'
          description: The ships that it would affect.
        pose:
          $ref: '#/components/schemas/Pose'
          description: Where a move would end, with the default input. A dial's pose ignores other ships.
        shape:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: "When `pose` is a piece's and not a ship's: its outline about the origin, at heading 0."
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        energy:
          type: integer
          description: "On a huge ship's dial: the energy that is printed beside the maneuver."
        warning:
          type: string
          description: >-
            On a dial: the ship would flee, or is stressed and would fly a white 2 straight in place of this red
            maneuver.


            Known values: `leaves-table`, `stressed`.
          x-extensible-enum:
            - leaves-table
            - stressed
          examples:
            - leaves-table
        range:
          type: integer
        obstructed:
          type: boolean
        attackDice:
          type: integer
        defenseDice:
          type: integer
        odds:
          $ref: '#/components/schemas/AttackOutlook'
      required:
        - id
        - label
      description: One legal answer to a decision.
    OptionValue:
      anyOf:
        - type: string
        - type: number
          format: double
        - type: boolean
        - type: object
          additionalProperties:
            type: integer
      description: For `numbers`, an object; any of its keys may be given.
    OptionValues:
      type: object
      additionalProperties:
        description: For `numbers`, an object; any of its keys may be given.
        $ref: '#/components/schemas/OptionValue'
      description: Mission options by name. The mission lists them, with their types and defaults.
      examples:
        - maxRounds: 12
    OrdersRequest:
      type: object
      properties:
        obvious:
          type: boolean
          description: Answers what holds no real choice.
        delegate:
          type: array
          description: The bot answers decisions of these kinds.
          items:
            type: string
            enum:
              - place
              - dial
              - confirm-dials
              - order
              - action
              - attack
              - modify-dice
              - ability
              - choice
          maxItems: 20
          examples:
            - - modify-dice
              - order
        plans:
          description: The first that fits is used, and then dropped.
          maxItems: 200
          type: array
          items:
            $ref: '#/components/schemas/PlanRequest'
      additionalProperties: false
    Outcome:
      type: string
      description: 'Known values: `win`, `loss`, `draw`.'
      x-extensible-enum:
        - win
        - loss
        - draw
      examples:
        - win
    ParsedSquad:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: The first 100.
        moreViolations:
          type: integer
          description: How many more there are, if any.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SquadWarning'
          description: The first 100.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Missing'
          description: Only when it was checked against a collection. It has no bearing on `valid`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
          description: Canonical ids and true costs. Ids that name no card stay as they were sent, and cost nothing.
        unread:
          type: array
          items:
            $ref: '#/components/schemas/Unread'
          description: The first 100. The verdict is on the squad without them.
      required:
        - points
        - unread
        - valid
        - violations
        - warnings
        - xws
    PasswordRequest:
      type: object
      properties:
        password:
          type: string
          format: password
          minLength: 8
          maxLength: 256
          examples:
            - lock s-foils in attack position
        currentPassword:
          type: string
          description: Needed if there is one.
          format: password
          examples:
            - stay on target
        revokeOtherTokens:
          type: boolean
          description: Revokes every token but the one that is sent.
          default: false
      required:
        - password
      additionalProperties: false
    Phase:
      type: string
      description: 'Known values: `setup`, `planning`, `activation`, `combat`, `end`.'
      x-extensible-enum:
        - setup
        - planning
        - activation
        - combat
        - end
      examples:
        - setup
    PiecePosition:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        pose:
          $ref: '#/components/schemas/Pose'
        shape:
          type: string
          description: An obstacle's XWS id.
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: On the table, as a view has it; used when there is no `shape`.
        side:
          $ref: '#/components/schemas/SideId'
        hull:
          type: integer
          description: 'For a piece that can be attacked: what is left.'
        level:
          type: string
        marks:
          $ref: '#/components/schemas/Marks'
        token:
          description: Face down, it is known to the piece's side, if it has one. Without a `value`, it has one that set-up dealt.
          $ref: '#/components/schemas/PiecePositionToken'
      required:
        - kind
        - pose
    PiecePositionToken:
      type: object
      properties:
        kind:
          type: string
        value:
          type: string
        faceUp:
          type: boolean
      required:
        - kind
      description: Face down, it is known to the piece's side, if it has one. Without a `value`, it has one that set-up dealt.
    PieceView:
      type: object
      properties:
        id:
          type: string
          examples:
            - asteroid-1
        kind:
          type: string
          examples:
            - asteroid
        shape:
          type: string
          description: For an obstacle, its XWS id.
        side:
          type: string
          description: The side that it belongs to, if any.
        pose:
          $ref: '#/components/schemas/Pose'
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
        obstacle:
          $ref: '#/components/schemas/ObstacleKind'
          description: The rules that it follows when a ship flies over it or shoots through it.
        hull:
          type: integer
          description: 'For a piece that can be locked and attacked: what hull it has left, and its agility.'
        agility:
          type: integer
        level:
          type: string
        marks:
          type: object
          additionalProperties:
            type: integer
        token:
          $ref: '#/components/schemas/HiddenTokenView'
      required:
        - id
        - kind
        - pose
        - outline
        - marks
      description: An obstacle, a bomb or a mission's token.
    PilotOffer:
      type: object
      properties:
        xws:
          type: string
        name:
          type: string
        ship:
          type: string
        shipName:
          type: string
        skill:
          type: integer
        points:
          type: integer
          description: What taking it adds to the squad's total.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/XwsPilot'
          description: "What to append to the squad's `pilots`: both sections of a two-section ship."
      required:
        - entries
        - name
        - points
        - ship
        - shipName
        - skill
        - xws
    PilotSlots:
      type: object
      properties:
        name:
          type: string
          description: The pilot's printed name; for an unknown pilot, the name as sent.
        slots:
          type: array
          items:
            $ref: '#/components/schemas/SlotOffers'
      required:
        - name
        - slots
    PlacedBase:
      type: object
      properties:
        base:
          type: string
          enum:
            - small
            - large
            - huge-short
            - huge-long
          examples:
            - small
        pose:
          $ref: '#/components/schemas/CalculatorPose'
      required:
        - base
        - pose
      additionalProperties: false
    PlanRequest:
      type: object
      properties:
        kind:
          type: string
          description: The kind of decision that it answers.
          enum:
            - place
            - dial
            - confirm-dials
            - order
            - action
            - attack
            - modify-dice
            - ability
            - choice
          examples:
            - action
        option:
          type: string
          description: The id of an option. While that is not on offer, the plan waits.
          minLength: 1
          maxLength: 200
          examples:
            - focus
        ship:
          type: string
          description: Left out, it is for any ship of the seat.
          minLength: 1
          maxLength: 200
          examples:
            - red-1
        round:
          type: integer
          description: It is used only in this round, and lapses with it. Set-up is round 0.
          minimum: 0
          maximum: 10000
        input:
          description: Left out, the option's own default is used.
          $ref: '#/components/schemas/CommandInput'
      required:
        - kind
        - option
      additionalProperties: false
    Player:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - createdAt
      examples:
        - id: 019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41
          name: Red Five
          createdAt: '2026-05-04T18:30:00.000Z'
    PlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    PlayerStats:
      type: object
      properties:
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        playerId:
          type: string
          format: uuid
        byMission:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Tally'
        byFaction:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Tally'
      required:
        - byFaction
        - byMission
        - draws
        - losses
        - playerId
        - wins
      description: A player's record in public matches against other people. Sandbox matches do not count.
      examples:
        - playerId: 019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41
          wins: 2
          losses: 1
          draws: 0
          byMission:
            dogfight:
              wins: 2
              losses: 1
              draws: 0
          byFaction:
            rebel:
              wins: 2
              losses: 1
              draws: 0
    PlayerToken:
      type: object
      properties:
        label:
          type:
            - string
            - 'null'
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/Scope'
        expiresAt:
          type:
            - string
            - 'null'
          format: date-time
        id:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
        - createdAt
        - current
        - expiresAt
        - id
        - label
        - scopes
      examples:
        - id: 019b5400-6c1f-7c03-9e11-0a4d7c5b2f68
          createdAt: '2026-05-04T18:30:00.000Z'
          current: true
          label: null
          scopes:
            - read
          expiresAt: null
    PlayerTokenPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayerToken'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    Point:
      type: object
      properties:
        x:
          $ref: '#/components/schemas/Millimetres'
        'y':
          $ref: '#/components/schemas/Millimetres'
      required:
        - x
        - 'y'
      description: 'Millimetres from the bottom-left corner of the play area: x to the right, y up.'
    Pose:
      type: object
      properties:
        x:
          $ref: '#/components/schemas/Millimetres'
        'y':
          $ref: '#/components/schemas/Millimetres'
        heading:
          $ref: '#/components/schemas/Degrees'
      required:
        - x
        - 'y'
        - heading
      description: The centre of a base or token in millimetres, and its heading in degrees clockwise from +y.
    PoseInput:
      type: object
      properties:
        type:
          type: string
          const: pose
        zone:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Point'
          description: Outlines of where the piece may go. It cannot overlap a ship, and a ship cannot overlap an obstacle.
        facing:
          $ref: '#/components/schemas/Degrees'
          description: The one heading allowed; absent when any is.
        spacing:
          type: array
          items:
            $ref: '#/components/schemas/SpacingLimit'
          description: What it must keep clear of. On a crowded table this is less than the mission's own spacing.
        leaveRoomFor:
          description: The player has `count` more pieces to place, each more than `beyond` millimetres from the rest, and they
            must still fit.
          $ref: '#/components/schemas/PoseInputLeaveRoomFor'
        shape:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: The piece's outline about the origin, at heading 0.
        default:
          $ref: '#/components/schemas/Pose'
      required:
        - type
        - zone
        - shape
        - default
      description: Send `{x, y, heading}`.
      examples:
        - type: pose
          zone:
            - - x: 450
                'y': 300
          shape:
            - x: 450
              'y': 300
          default:
            x: 450
            'y': 300
            heading: 0
    PoseInputLeaveRoomFor:
      type: object
      properties:
        count:
          type: integer
        beyond:
          $ref: '#/components/schemas/Millimetres'
      required:
        - count
        - beyond
      description: The player has `count` more pieces to place, each more than `beyond` millimetres from the rest, and they
        must still fit.
    PosesInput:
      type: object
      properties:
        type:
          type: string
          const: poses
        zone:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Point'
        shape:
          type: array
          items:
            $ref: '#/components/schemas/Point'
        default:
          type: array
          items:
            $ref: '#/components/schemas/Pose'
      required:
        - type
        - zone
        - shape
        - default
      description: Send a list of poses, as many as `default` has, for pieces that are placed together.
      examples:
        - type: poses
          zone:
            - - x: 450
                'y': 300
          shape:
            - x: 450
              'y': 300
          default:
            - x: 450
              'y': 300
              heading: 0
    Price:
      type: string
      description: >-
        Something that an option costs its ship. It spends a `focus`, `evade` or `target-lock` token, `energy` or a
        `shield`; receives a `stress`, `ion` or `weapons-disabled` token; suffers `damage`; or must `discard` a card.
        More may be added.


        Known values: `focus`, `evade`, `target-lock`, `energy`, `shield`, `stress`, `ion`, `weapons-disabled`,
        `damage`, `discard`.
      x-extensible-enum:
        - focus
        - evade
        - target-lock
        - energy
        - shield
        - stress
        - ion
        - weapons-disabled
        - damage
        - discard
      examples:
        - focus
    PrintedArc:
      type: string
      description: |-
        An arc printed on a ship's base. The special arc counts for abilities but carries no primary weapon.

        Known values: `primary`, `auxiliary-rear`, `auxiliary-180`, `special`, `mobile`, `bullseye`.
      x-extensible-enum:
        - primary
        - auxiliary-rear
        - auxiliary-180
        - special
        - mobile
        - bullseye
      examples:
        - primary
    ProblemDocument:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`; `code` tells problems apart.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
        code:
          type: string
          description: A stable name for the kind of problem, for programs.
        detail:
          type: string
          description: The cause, for people. Its wording may change.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields at fault in an `invalid-request`.
        retryAfter:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
      required:
        - type
        - title
        - status
        - code
        - detail
      description: A refusal, as RFC 9457 describes. The request changed nothing, unless the status is 500 or 503.
      examples:
        - type: about:blank
          title: Bad Request
          status: 400
          code: invalid-request
          detail: name must be a string.
    Product:
      type: object
      properties:
        ships:
          type: object
          additionalProperties:
            type: integer
        pilots:
          type: object
          additionalProperties:
            type: integer
        upgrades:
          type: object
          additionalProperties:
            type: integer
        id:
          type: string
          examples:
            - x-wing-expansion-pack
        name:
          type: string
        sku:
          type: string
          examples:
            - SWX02
        releaseDate:
          type: string
          format: date
      required:
        - id
        - name
        - pilots
        - releaseDate
        - ships
        - sku
        - upgrades
      description: A box.
    ProductPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Product'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    Purpose:
      type: string
      description: >-
        What taking an option does. More purposes may be added, so treat one that you do not know as absent.


        - An action's name, from `focus` to `recover`: it does what that action does.

        - `boost`, `barrel-roll`, `boost-or-barrel-roll` without a `pose`: the ship commits to one, and is asked where
        next.

        - `free-action`: the next decision is a free action.

        - `decloak`: the ship decloaks to `pose`.

        - `maneuver`: the ship executes `maneuver`, besides the one on its dial.

        - `change-maneuver`: the ship flies something else in place of the maneuver on its dial.

        - `attack`: the ship attacks. Without `odds`, the next decision is the weapon and target.

        - `extra-dice`: more dice are rolled.

        - `reroll`: the dice of the `input` are rerolled.

        - `change-results`: results are changed, added or cancelled, as `results` says.

        - `replace-results`: the whole roll is cancelled, and `results.added` takes its place.

        - `improve-attack`, `protect`: the ship attacks better, or it or its friends are harder to hurt, for the round.

        - `damage`: the `target`, the ships in `affects` or the defender suffer damage outside an attack.

        - `take-damage`: the ship suffers damage in a friend's place.

        - `recover-shield`, `repair`: it regains a shield, or may turn down or discard a damage card.

        - `ignore-stress`: it flies and acts as if it were not stressed.

        - `help`, `hinder`: it does the `target` good or harm, whichever side that is on.

        - `drop-bomb`, `place-bomb`: a bomb or other token is dropped, or put at `pose`.

        - `allocate-energy`: energy moves to the `source` card.

        - `trade-off`: it gives up one advantage for another, so its worth depends on the player's plan.

        - `mute`: the `source` card stops asking for a while.


        Known values: `focus`, `evade`, `target-lock`, `barrel-roll`, `boost`, `cloak`, `slam`, `reinforce`, `reload`,
        `coordinate`, `rotate-arc`, `jam`, `recover`, `boost-or-barrel-roll`, `free-action`, `decloak`, `maneuver`,
        `change-maneuver`, `attack`, `extra-dice`, `reroll`, `change-results`, `replace-results`, `improve-attack`,
        `protect`, `damage`, `take-damage`, `recover-shield`, `repair`, `ignore-stress`, `help`, `hinder`, `drop-bomb`,
        `place-bomb`, `allocate-energy`, `trade-off`, `mute`.
      x-extensible-enum:
        - focus
        - evade
        - target-lock
        - barrel-roll
        - boost
        - cloak
        - slam
        - reinforce
        - reload
        - coordinate
        - rotate-arc
        - jam
        - recover
        - boost-or-barrel-roll
        - free-action
        - decloak
        - maneuver
        - change-maneuver
        - attack
        - extra-dice
        - reroll
        - change-results
        - replace-results
        - improve-attack
        - protect
        - damage
        - take-damage
        - recover-shield
        - repair
        - ignore-stress
        - help
        - hinder
        - drop-bomb
        - place-bomb
        - allocate-energy
        - trade-off
        - mute
      examples:
        - focus
    Quadrant:
      type: string
      description: 'Known values: `front`, `left`, `right`, `rear`.'
      x-extensible-enum:
        - front
        - left
        - right
        - rear
      examples:
        - front
    RangeReading:
      type: object
      properties:
        distance:
          type: number
          description: In millimetres; 0 when the bases touch or overlap.
          format: double
        range:
          type: integer
          description: The range band, from 1, with no upper limit.
      required:
        - distance
        - range
    RangeSpan:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
        - min
        - max
      description: Range bands, both ends included.
    Reason:
      type: string
      description: >-
        Why something cannot be done. `forbidden` is by a card or a mission's rule, or failing that by a standard rule.


        Known values: `stressed`, `already-performed`, `not-granted`, `used-up`, `cannot-pay`, `condition-not-met`,
        `nothing-to-choose`, `forbidden`, `bumped-ship`, `hit-asteroid`, `blocked-by-ship`, `blocked-by-obstacle`,
        `leaves-table`, `no-target`, `out-of-range`, `out-of-arc`, `out-of-reach`, `touching`, `needs-target-lock`,
        `needs-token`, `weapons-disabled`, `cloaked`, `on-asteroid`.
      x-extensible-enum:
        - stressed
        - already-performed
        - not-granted
        - used-up
        - cannot-pay
        - condition-not-met
        - nothing-to-choose
        - forbidden
        - bumped-ship
        - hit-asteroid
        - blocked-by-ship
        - blocked-by-obstacle
        - leaves-table
        - no-target
        - out-of-range
        - out-of-arc
        - out-of-reach
        - touching
        - needs-target-lock
        - needs-token
        - weapons-disabled
        - cloaked
        - on-asteroid
      examples:
        - stressed
    RefusedPilot:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ViolationCode'
        message:
          type: string
        xws:
          type: string
        name:
          type: string
        ship:
          type: string
        shipName:
          type: string
        skill:
          type: integer
        points:
          type: integer
          description: What taking it adds to the squad's total.
      required:
        - code
        - message
        - name
        - points
        - ship
        - shipName
        - skill
        - xws
    RefusedUpgrade:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ViolationCode'
        message:
          type: string
        xws:
          type: string
        name:
          type: string
        slot:
          $ref: '#/components/schemas/Slot'
          description: The key that it is listed under in a pilot's `upgrades`.
        points:
          type: integer
          description: What the card costs on this ship.
      required:
        - code
        - message
        - name
        - points
        - slot
        - xws
    Result:
      type: object
      properties:
        winners:
          type: array
          items:
            $ref: '#/components/schemas/SideId'
          description: The winning sides; empty in a draw.
        reason:
          type: string
          description: '`destruction`, `round-limit`, `final-salvo`, `concession`, `objective` or `stalemate`; in a scenario also
            `early-end`, and `scenario-fault` when its rules ran away or broke a limit.'
          examples:
            - destruction
        outcomes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Outcome'
          description: By side.
        score:
          type: object
          additionalProperties:
            type: integer
          description: Points by side, in missions that are scored.
        margin:
          type: object
          additionalProperties:
            type: integer
          description: Margin of victory by side, in missions that are scored.
        objective:
          type: string
          description: The id of the objective that ended the match.
        bonuses:
          type: array
          items:
            type: string
          description: The ids of the bonus objectives that were met, in a scenario that has any.
        explanation:
          type: string
          description: Why a scenario ended in a draw before its time.
      required:
        - winners
        - reason
        - outcomes
      description: How a match ended.
    ResultsChange:
      type: object
      properties:
        removed:
          type: array
          items:
            $ref: '#/components/schemas/DieResult'
          description: Empty when it acts on dice that are yet to be rolled.
        added:
          type: array
          items:
            $ref: '#/components/schemas/DieResult'
      required:
        - removed
        - added
      description: What an option does to a roll, with its default input.
    RollView:
      type: object
      properties:
        ship:
          type:
            - string
            - 'null'
        pool:
          $ref: '#/components/schemas/DieKind'
        dice:
          type: array
          items:
            $ref: '#/components/schemas/Die'
      required:
        - ship
        - pool
        - dice
      description: Dice rolled outside an attack, while an ability can still change them.
    Sandbox:
      type: object
      properties:
        phase:
          type: string
          description: 'Known values: `planning`, `combat`.'
          x-extensible-enum:
            - planning
            - combat
          examples:
            - planning
        round:
          type: integer
        initiative:
          $ref: '#/components/schemas/SideId'
        ships:
          type: array
          items:
            $ref: '#/components/schemas/ShipPosition'
        pieces:
          type: array
          items:
            $ref: '#/components/schemas/PiecePosition'
        tallies:
          type: object
          additionalProperties:
            type: integer
        dice:
          type: array
          items:
            $ref: '#/components/schemas/DieResult'
        damageCards:
          type: array
          items:
            type: string
      description: How a sandbox match differs from an ordinary one. With `phase`, `round`, `ships` or `pieces`, it starts
        from a position.
    SandboxCondition:
      type: object
      properties:
        xws:
          type: string
          minLength: 1
          maxLength: 200
        by:
          type: string
          description: The ship that assigned it.
          minLength: 1
          maxLength: 200
      required:
        - xws
    SandboxDamage:
      type: object
      properties:
        faceUp:
          type: boolean
        card:
          type: string
          description: Left out, a face-down card is drawn from the deck.
          minLength: 1
          maxLength: 200
          examples:
            - console-fire
        section:
          type: string
          description: 'On a huge ship: the section whose deck it is from.'
          enum:
            - fore
            - aft
        covers:
          type: string
          description: The XWS id of an upgrade that lies under it.
          minLength: 1
          maxLength: 200
      required:
        - faceUp
    SandboxPiece:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
        kind:
          type: string
          minLength: 1
          maxLength: 200
          examples:
            - asteroid
        pose:
          $ref: '#/components/schemas/SandboxPose'
        shape:
          type: string
          description: An obstacle's XWS id.
          minLength: 1
          maxLength: 200
          examples:
            - coreasteroid0
        outline:
          description: On the table, as a view has it. Used when there is no `shape`.
          maxItems: 200
          type: array
          items:
            $ref: '#/components/schemas/SandboxPoint'
        side:
          type: string
          description: The side that it belongs to.
          minLength: 1
          maxLength: 200
        hull:
          type: integer
          description: 'For a piece that can be attacked: what is left.'
          minimum: 0
          maximum: 50
        marks:
          type: object
          description: The mission's roles and cargo.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
        level:
          type: string
          description: In a mission with several levels.
          minLength: 1
          maxLength: 200
        token:
          description: A mission's token with something on its other side.
          $ref: '#/components/schemas/SandboxToken'
      required:
        - kind
        - pose
    SandboxPoint:
      type: object
      properties:
        x:
          type: number
          description: Millimetres from the table's left edge to the centre of the base.
          minimum: -100000
          maximum: 100000
          examples:
            - 450
          format: double
        'y':
          type: number
          description: Millimetres from the table's bottom edge.
          minimum: -100000
          maximum: 100000
          examples:
            - 300
          format: double
      required:
        - x
        - 'y'
      additionalProperties: false
    SandboxPose:
      type: object
      properties:
        x:
          type: number
          description: Millimetres from the table's left edge to the centre of the base.
          minimum: -100000
          maximum: 100000
          examples:
            - 450
          format: double
        'y':
          type: number
          description: Millimetres from the table's bottom edge.
          minimum: -100000
          maximum: 100000
          examples:
            - 300
          format: double
        heading:
          type: number
          description: Degrees clockwise from +y.
          minimum: -100000
          maximum: 100000
          examples:
            - 0
          format: double
      required:
        - x
        - 'y'
        - heading
      additionalProperties: false
    SandboxRequest:
      type: object
      properties:
        seed:
          type: string
          description: Any text. The same seed and commands give the same dice.
          minLength: 1
          maxLength: 200
          examples:
            - anything
        phase:
          type: string
          description: Start at the beginning of this phase.
          enum:
            - planning
            - combat
        round:
          type: integer
          minimum: 1
          maximum: 200
        initiative:
          type: string
          description: The side that has initiative.
          minLength: 1
          maxLength: 200
          examples:
            - red
        ships:
          description: They may be pasted from a match's view.
          maxItems: 100
          type: array
          items:
            $ref: '#/components/schemas/SandboxShip'
        pieces:
          description: None unless listed. They may be pasted from a match's view.
          maxItems: 100
          type: array
          items:
            $ref: '#/components/schemas/SandboxPiece'
        tallies:
          type: object
          description: What the mission counts, as a view has it.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        dice:
          type: array
          description: The next results, before any from the seed. A face that the die lacks is a blank.
          items:
            type: string
            enum:
              - hit
              - crit
              - focus
              - blank
              - evade
          maxItems: 1000
        damageCards:
          type: array
          description: The next damage cards to be dealt.
          items:
            type: string
            maxLength: 200
          maxItems: 1000
          examples:
            - - direct-hit
      additionalProperties: false
    SandboxSection:
      type: object
      properties:
        id:
          type: string
          enum:
            - fore
            - aft
        crippled:
          type: boolean
          description: Whether it is crippled.
        hull:
          type: integer
          description: What is left.
          minimum: 0
          maximum: 50
        shields:
          type: integer
          description: Those that are left.
          minimum: 0
          maximum: 50
      required:
        - id
    SandboxShip:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          examples:
            - red-1
        pose:
          description: Left out, the ship stands where a default set-up puts it.
          $ref: '#/components/schemas/SandboxPose'
        status:
          type: string
          description: '`destroyed`, `reserve` and `away` take it off the table, whatever its pose.'
          enum:
            - in-play
            - reserve
            - docked
            - away
            - escaped
            - destroyed
        marks:
          type: object
          description: The mission's roles and cargo.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
        token:
          description: A mission's token with something on its other side, such as an order.
          $ref: '#/components/schemas/SandboxToken'
        level:
          type: string
          description: In a mission with several levels.
          minLength: 1
          maxLength: 200
        shields:
          type: integer
          description: Those that are left.
          minimum: 0
          maximum: 50
        hull:
          type: integer
          description: What is left. Without `damage`, face-down cards make up the difference.
          minimum: 0
          maximum: 50
        damage:
          maxItems: 40
          type: array
          items:
            $ref: '#/components/schemas/SandboxDamage'
        energy:
          type: integer
          description: On a huge ship. That on its upgrades is among their `tokens`.
          minimum: 0
          maximum: 50
        sections:
          description: For a ship of two cards. What they state counts before the ship's totals.
          maxItems: 2
          type: array
          items:
            $ref: '#/components/schemas/SandboxSection'
        tokens:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
          examples:
            - focus: 1
        locks:
          type: array
          description: The ships that it has locked.
          items:
            type: string
            maxLength: 200
          maxItems: 40
        touching:
          type: array
          description: The ships that it is touching.
          items:
            type: string
            maxLength: 200
          maxItems: 40
        mobileArc:
          type: string
          enum:
            - front
            - left
            - right
            - rear
        conditions:
          description: An XWS id alone is also taken for `{xws}`.
          maxItems: 40
          type: array
          items:
            $ref: '#/components/schemas/SandboxCondition'
        upgrades:
          description: Those of its upgrades that are not as they began.
          maxItems: 40
          type: array
          items:
            $ref: '#/components/schemas/SandboxUpgrade'
      required:
        - id
    SandboxToken:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          maxLength: 200
        value:
          type: string
          description: What its other side shows. Left out, it is dealt at random.
          minLength: 1
          maxLength: 200
        faceUp:
          type: boolean
          description: Whether everyone sees its value.
      required:
        - kind
    SandboxUpgrade:
      type: object
      properties:
        xws:
          type: string
          minLength: 1
          maxLength: 200
          examples:
            - protontorpedoes
        discarded:
          type: boolean
          description: Whether it has been discarded.
        face:
          type: string
          description: The side of a dual card that is up.
          minLength: 1
          maxLength: 200
        tokens:
          type: object
          description: Tokens on the card.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
      required:
        - xws
    SavedSquad:
      type: object
      properties:
        id:
          type: string
          format: uuid
        revision:
          type: integer
          description: Starts at 1 and rises with each replacement. In double quotes, it is the squad's ETag.
        format:
          $ref: '#/components/schemas/FormatId'
        pointLimit:
          type:
            - integer
            - 'null'
          description: The limit that it was checked against.
        valid:
          type: boolean
          description: False for a draft.
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: Their paths point into `xws`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
        shareCode:
          type: string
          description: 'While it is shared: anyone can read it at `/v1/shared-squads/{shareCode}`.'
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SquadWarning'
          description: About the document that was sent. They are not stored.
      required:
        - createdAt
        - format
        - id
        - pointLimit
        - points
        - revision
        - updatedAt
        - valid
        - violations
        - warnings
        - xws
    SavedSquadPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SavedSquad'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    ScenarioDocument:
      type: object
      properties:
        format:
          type: integer
        name:
          type: string
      required:
        - format
        - name
      additionalProperties: {}
      description: A scenario. `/v1/missions/schema` describes the rest of its keys.
      examples:
        - format: 1
          name: Two on two
          sides:
            red:
              seats: 2
            blue:
              seats: 2
          squad:
            points: 150
    ScenarioSchema:
      type: object
      properties:
        $schema:
          type: string
      required:
        - $schema
      additionalProperties: {}
      description: A JSON Schema, of draft 7.
    ScenarioVerdict:
      type: object
      properties:
        valid:
          type: boolean
        violations:
          type: array
          items:
            $ref: '#/components/schemas/ScenarioViolation'
          description: The first 100.
      required:
        - valid
        - violations
    ScenarioViolation:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ScenarioViolationCode'
        path:
          type: string
          description: A JSON Pointer into the document.
          examples:
            - /setUp/0/in
        message:
          type: string
          examples:
            - There is no region "hil".
        suggestion:
          type: string
          examples:
            - Did you mean "hill"?
      required:
        - code
        - path
        - message
        - suggestion
      description: A reason why a document is not a scenario that can be played.
    ScenarioViolationCode:
      type: string
      description: 'Known values: `over-limit`, `wrong-type`, `wrong-value`, `missing-key`, `unknown-key`, `unknown-name`,
        `bad-name`, `out-of-place`, `empty-region`, `zone-too-small`, `illegal-force`, `never-deployed`,
        `unreachable-objective`, `no-ending`.'
      x-extensible-enum:
        - over-limit
        - wrong-type
        - wrong-value
        - missing-key
        - unknown-key
        - unknown-name
        - bad-name
        - out-of-place
        - empty-region
        - zone-too-small
        - illegal-force
        - never-deployed
        - unreachable-objective
        - no-ending
      examples:
        - over-limit
    Scope:
      type: string
      description: 'Known values: `read`, `squads`, `play`, `missions`, `account`.'
      x-extensible-enum:
        - read
        - squads
        - play
        - missions
        - account
      examples:
        - read
    SeatRequest:
      type: object
      properties:
        squad:
          description: Short for a `force` of one squad.
          $ref: '#/components/schemas/XwsSquad'
        squadId:
          type: string
          description: One of the caller's saved squads, in place of `squad`. The match keeps its own copy.
          minLength: 1
          maxLength: 200
        force:
          description: With no `squad`, `squadId` or `force`, the seat gets the side's ready force.
          $ref: '#/components/schemas/ForceRequest'
        orders:
          description: Standing orders, for a seat whose `controller` is `me`.
          $ref: '#/components/schemas/OrdersRequest'
        side:
          type: string
          description: One of the mission's sides.
          minLength: 1
          maxLength: 200
          examples:
            - red
        controller:
          type: string
          description: '`open` is for another player to join, and the server plays a `bot`.'
          enum:
            - me
            - open
            - bot
        level:
          type: string
          description: 'How well a `bot` plays: `standard`, unless this says otherwise.'
          enum:
            - easy
            - standard
            - hard
        for:
          type: string
          description: 'Makes an open seat a challenge: only the player with this id may take it.'
          format: uuid
      required:
        - side
        - controller
      additionalProperties: false
    SeatedPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          examples:
            - Red Five
      required:
        - id
        - name
    SectionPosition:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/End'
        crippled:
          type: boolean
        hull:
          type: integer
        shields:
          type: integer
      required:
        - id
    SectionView:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/End'
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: Empty while the ship is off the table.
        crippled:
          type: boolean
        hull:
          type: integer
        shields:
          type: integer
        maxHull:
          type: integer
        maxShields:
          type: integer
        deck:
          type: string
          description: The id of its damage deck.
        cardsLeft:
          type: integer
        discards:
          type: array
          items:
            type: string
      required:
        - id
        - outline
        - crippled
        - deck
        - cardsLeft
        - discards
      description: One half of a huge ship. Only on a ship of two cards has it hull and shields of its own.
    SharedSquad:
      type: object
      properties:
        format:
          $ref: '#/components/schemas/FormatId'
        pointLimit:
          type:
            - integer
            - 'null'
          description: The limit that it was checked against.
        valid:
          type: boolean
          description: False for a draft.
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: Their paths point into `xws`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
        updatedAt:
          type: string
          format: date-time
      required:
        - format
        - pointLimit
        - valid
        - points
        - violations
        - xws
        - updatedAt
      description: What anyone with the link sees.
    ShipFigure:
      type: object
      properties:
        ship:
          type: string
          description: As in a match's `ships`.
          examples:
            - xwing
        name:
          type: string
          examples:
            - X-wing
        base:
          $ref: '#/components/schemas/Base'
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
        silhouette:
          type: array
          items:
            $ref: '#/components/schemas/Point'
          description: A rough shape of the ship from above, within its base. Ships of one family share it.
        arcs:
          type: array
          items:
            $ref: '#/components/schemas/ArcView'
      required:
        - ship
        - name
        - base
        - outline
        - silhouette
        - arcs
      description: 'What it takes to draw a type of ship. Points are about the centre of its base: x to its right, and y ahead.'
    ShipFigures:
      type: object
      properties:
        attacks:
          type: integer
        attacksHit:
          type: integer
        damageDealt:
          type: integer
          description: Damage that others suffered from its attacks, cards and bombs. Cards dealt without damage do not count.
        damageSuffered:
          type: integer
        attackDice:
          $ref: '#/components/schemas/DiceFigures'
        defenseDice:
          $ref: '#/components/schemas/DiceFigures'
        side:
          type: string
          examples:
            - red
        ship:
          type: string
          examples:
            - red-1
        name:
          type: string
          examples:
            - Luke Skywalker
      required:
        - attackDice
        - attacks
        - attacksHit
        - damageDealt
        - damageSuffered
        - defenseDice
        - name
        - ship
        - side
    ShipId:
      type: string
    ShipPosition:
      type: object
      properties:
        id:
          $ref: '#/components/schemas/ShipId'
        pose:
          $ref: '#/components/schemas/Pose'
          description: Without one, the ship stands where a default set-up puts it.
        status:
          $ref: '#/components/schemas/ShipStatus'
          description: '`destroyed`, `reserve` and `away` take it off the table, whatever its pose.'
        marks:
          $ref: '#/components/schemas/Marks'
          description: A mark that is given to any ship is taken from those that are not listed with it.
        token:
          description: Face down, it is known to the ship's side. Without a `value`, it has one at random.
          $ref: '#/components/schemas/ShipPositionToken'
        level:
          type: string
        shields:
          type: integer
        hull:
          type: integer
          description: What is left. Without `damage`, face-down cards make up the difference.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/DamagePosition'
        energy:
          type: integer
          description: For a huge ship. That on its upgrades is among their `tokens`.
        sections:
          type: array
          items:
            $ref: '#/components/schemas/SectionPosition'
          description: For a ship of two cards. What they state counts before the ship's totals.
        tokens:
          $ref: '#/components/schemas/ShipPositionTokens'
        locks:
          type: array
          items:
            $ref: '#/components/schemas/ShipId'
        touching:
          type: array
          items:
            $ref: '#/components/schemas/ShipId'
        mobileArc:
          $ref: '#/components/schemas/Quadrant'
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/ShipPositionCondition'
        upgrades:
          type: array
          items:
            $ref: '#/components/schemas/ShipPositionUpgrade'
      required:
        - id
    ShipPositionCondition:
      anyOf:
        - type: string
        - $ref: '#/components/schemas/ShipPositionConditionWithXws'
    ShipPositionConditionWithXws:
      type: object
      properties:
        xws:
          type: string
        by:
          anyOf:
            - $ref: '#/components/schemas/ShipId'
            - type: 'null'
      required:
        - xws
    ShipPositionToken:
      type: object
      properties:
        kind:
          type: string
        value:
          type: string
        faceUp:
          type: boolean
      required:
        - kind
      description: Face down, it is known to the ship's side. Without a `value`, it has one at random.
    ShipPositionTokens:
      type: object
      properties:
        focus:
          type: integer
        evade:
          type: integer
        stress:
          type: integer
        ion:
          type: integer
        cloak:
          type: integer
        tractor-beam:
          type: integer
        weapons-disabled:
          type: integer
        reinforce-fore:
          type: integer
        reinforce-aft:
          type: integer
        jam:
          type: integer
    ShipPositionUpgrade:
      type: object
      properties:
        xws:
          type: string
        discarded:
          type: boolean
        face:
          type: string
        tokens:
          type: object
          additionalProperties:
            type: integer
      required:
        - xws
    ShipStatus:
      type: string
      description: 'Known values: `in-play`, `reserve`, `docked`, `away`, `escaped`, `destroyed`.'
      x-extensible-enum:
        - in-play
        - reserve
        - docked
        - away
        - escaped
        - destroyed
      examples:
        - in-play
    ShipType:
      type: object
      properties:
        attack:
          type:
            - integer
            - 'null'
          description: Primary weapon value; null for a ship without one.
        agility:
          type: integer
        hull:
          type: integer
        shields:
          type: integer
        xws:
          type: string
        name:
          type: string
        factions:
          type: array
          items:
            $ref: '#/components/schemas/Faction'
        size:
          $ref: '#/components/schemas/Size'
        base:
          $ref: '#/components/schemas/Base'
        section:
          anyOf:
            - $ref: '#/components/schemas/ShipTypeSection'
            - type: 'null'
          description: 'For a section: the XWS id of the whole ship, and which end this is.'
        energy:
          type:
            - integer
            - 'null'
        epicPoints:
          type: number
          format: double
        actions:
          type: array
          items:
            $ref: '#/components/schemas/BarAction'
        arcs:
          type: array
          items:
            $ref: '#/components/schemas/PrintedArc'
        turret:
          type: boolean
          description: Whether the primary weapon is a turret.
        dial:
          type: array
          items:
            $ref: '#/components/schemas/DialEntry'
      required:
        - actions
        - agility
        - arcs
        - attack
        - base
        - dial
        - energy
        - epicPoints
        - factions
        - hull
        - name
        - section
        - shields
        - size
        - turret
        - xws
      description: A ship type, or one section of a two-section ship.
    ShipTypePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ShipType'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    ShipTypeSection:
      type: object
      properties:
        of:
          type: string
        end:
          type: string
          description: 'Known values: `fore`, `aft`.'
          x-extensible-enum:
            - fore
            - aft
          examples:
            - fore
      required:
        - of
        - end
    ShipView:
      type: object
      properties:
        id:
          type: string
          examples:
            - red-1
        side:
          type: string
        seat:
          type: integer
        name:
          type: string
          examples:
            - Luke Skywalker
        pilot:
          type:
            - string
            - 'null'
          description: The pilot's XWS id; null for a token ship.
          examples:
            - lukeskywalker
        ship:
          type: string
          examples:
            - xwing
        base:
          $ref: '#/components/schemas/Base'
        points:
          type: integer
        status:
          $ref: '#/components/schemas/ShipStatus'
        pose:
          anyOf:
            - $ref: '#/components/schemas/Pose'
            - type: 'null'
          description: Null, and the outline empty, while it is off the table.
        outline:
          type: array
          items:
            $ref: '#/components/schemas/Point'
        skill:
          type: integer
          description: Current values, with every card counted.
        attack:
          type:
            - integer
            - 'null'
        agility:
          type: integer
        hull:
          type: integer
          description: What is left. A ship in play at 0 is about to be removed.
        shields:
          type: integer
        maxHull:
          type: integer
        maxShields:
          type: integer
        damage:
          type: array
          items:
            $ref: '#/components/schemas/DamageView'
        tokens:
          description: An absent token is 0.
          $ref: '#/components/schemas/ShipViewTokens'
        locks:
          type: array
          items:
            type: string
          description: What it has locked.
        touching:
          type: array
          items:
            type: string
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/ConditionView'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/EffectView'
        upgrades:
          type: array
          items:
            $ref: '#/components/schemas/UpgradeView'
        dial:
          $ref: '#/components/schemas/DialView'
        mobileArc:
          $ref: '#/components/schemas/Quadrant'
        energy:
          type: integer
          description: 'For a huge ship: the energy on the ship itself. That on its upgrades is among their `tokens`.'
        maxEnergy:
          type: integer
        sections:
          type: array
          items:
            $ref: '#/components/schemas/SectionView'
          description: 'For a huge ship: fore, then aft. `hull` and `shields` above are totals.'
        carrier:
          type: string
          description: 'While it is docked: the ship that carries it.'
        squad:
          type: integer
          description: Which of its side's squads it came in, from 0. Absent for a ship that a card or the mission added.
        level:
          type: string
          description: In a mission with several levels.
        marks:
          type: object
          additionalProperties:
            type: integer
          description: Roles and cargo that the mission has given it, with how many of each.
        token:
          $ref: '#/components/schemas/HiddenTokenView'
      required:
        - id
        - side
        - seat
        - name
        - pilot
        - ship
        - base
        - points
        - status
        - pose
        - outline
        - skill
        - attack
        - agility
        - hull
        - shields
        - maxHull
        - maxShields
        - damage
        - tokens
        - locks
        - touching
        - conditions
        - effects
        - upgrades
        - dial
        - marks
    ShipViewTokens:
      type: object
      properties:
        focus:
          type: integer
        evade:
          type: integer
        stress:
          type: integer
        ion:
          type: integer
        cloak:
          type: integer
        tractor-beam:
          type: integer
        weapons-disabled:
          type: integer
        reinforce-fore:
          type: integer
        reinforce-aft:
          type: integer
        jam:
          type: integer
      description: An absent token is 0.
    SideFigures:
      type: object
      properties:
        attacks:
          type: integer
        attacksHit:
          type: integer
        damageDealt:
          type: integer
          description: Damage that others suffered from its attacks, cards and bombs. Cards dealt without damage do not count.
        damageSuffered:
          type: integer
        attackDice:
          $ref: '#/components/schemas/DiceFigures'
        defenseDice:
          $ref: '#/components/schemas/DiceFigures'
        side:
          type: string
          examples:
            - red
      required:
        - attackDice
        - attacks
        - attacksHit
        - damageDealt
        - damageSuffered
        - defenseDice
        - side
    SideId:
      type: string
    SideRecord:
      type: object
      properties:
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        side:
          type: string
          examples:
            - rebel
        winRate:
          type:
            - number
            - 'null'
          description: Wins over matches, or null before the first.
          examples:
            - 0.5
          format: double
      required:
        - draws
        - losses
        - side
        - winRate
        - wins
    SignUpRequest:
      type: object
      properties:
        name:
          type: string
          description: Unique whatever its case, with no control characters. It must not look blank, or mix look-alike scripts in
            one word.
          minLength: 1
          maxLength: 40
          examples:
            - Red Five
        password:
          type: string
          description: Lets the player log in for more tokens. Without one, the first token is the only way in.
          format: password
          minLength: 8
          maxLength: 256
          examples:
            - stay on target
      required:
        - name
      additionalProperties: false
    Size:
      type: string
      description: 'Known values: `small`, `large`, `huge`.'
      x-extensible-enum:
        - small
        - large
        - huge
      examples:
        - small
    SlideInput:
      type: object
      properties:
        type:
          type: string
          const: slide
        intervals:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Millimetres'
          description: Each is `[from, to]`, both included.
        default:
          $ref: '#/components/schemas/Millimetres'
      required:
        - type
        - intervals
        - default
      description: Send millimetres forward, within one of the intervals.
      examples:
        - type: slide
          intervals:
            - - -20
              - 20
          default: 0
    Slot:
      type: string
      description: 'Known values: `ept`, `amd`, `samd`, `system`, `tech`, `turret`, `cannon`, `torpedo`, `missile`, `bomb`,
        `crew`, `illicit`, `hardpoint`, `team`, `cargo`, `title`, `mod`.'
      x-extensible-enum:
        - ept
        - amd
        - samd
        - system
        - tech
        - turret
        - cannon
        - torpedo
        - missile
        - bomb
        - crew
        - illicit
        - hardpoint
        - team
        - cargo
        - title
        - mod
      examples:
        - ept
    SlotOffers:
      type: object
      properties:
        accepts:
          type: array
          items:
            $ref: '#/components/schemas/Slot'
          description: The kinds of card that fit.
        equipped:
          anyOf:
            - $ref: '#/components/schemas/UpgradeLabel'
            - type: 'null'
          description: A two-slot card shows in both of its slots.
        options:
          type: array
          items:
            $ref: '#/components/schemas/UpgradeOffer'
          description: What may fill the slot, or take the place of the card in it.
        refused:
          type: array
          items:
            $ref: '#/components/schemas/RefusedUpgrade'
      required:
        - accepts
        - equipped
        - options
    SpacingLimit:
      type: object
      properties:
        from:
          type: array
          items:
            type: string
          description: The ids of ships and pieces.
        beyond:
          $ref: '#/components/schemas/Millimetres'
          description: The gap to each must be more than this many millimetres. At 0, it only must not overlap them.
      required:
        - from
        - beyond
    Span:
      type: string
      description: >-
        How long something lasts: to the end of the current attack, ship's turn, phase, Combat phase, round and so on.
        An `exchange` is one half of an attack that is performed twice, and the whole of any other.


        Known values: `exchange`, `attack`, `turn`, `phase`, `combat`, `round`, `next-round`, `game`.
      x-extensible-enum:
        - exchange
        - attack
        - turn
        - phase
        - combat
        - round
        - next-round
        - game
      examples:
        - exchange
    Squad:
      type: object
      properties:
        id:
          type: string
          format: uuid
        revision:
          type: integer
          description: Starts at 1 and rises with each replacement. In double quotes, it is the squad's ETag.
        format:
          $ref: '#/components/schemas/FormatId'
        pointLimit:
          type:
            - integer
            - 'null'
          description: The limit that it was checked against.
        valid:
          type: boolean
          description: False for a draft.
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: Their paths point into `xws`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
        shareCode:
          type: string
          description: 'While it is shared: anyone can read it at `/v1/shared-squads/{shareCode}`.'
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
      required:
        - id
        - revision
        - format
        - pointLimit
        - valid
        - points
        - violations
        - xws
        - createdAt
        - updatedAt
    SquadOptions:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: The first 100.
        moreViolations:
          type: integer
          description: How many more there are, if any.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SquadWarning'
          description: The first 100.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Missing'
          description: Only when it was checked against a collection. It has no bearing on `valid`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
          description: Canonical ids and true costs. Ids that name no card stay as they were sent, and cost nothing.
        pointsLeft:
          type:
            - integer
            - 'null'
          description: What is left to spend; null without a limit.
        pilots:
          type: array
          items:
            $ref: '#/components/schemas/PilotSlots'
          description: One for each of the squad's pilots, in their order.
        addablePilots:
          type: array
          items:
            $ref: '#/components/schemas/PilotOffer'
        refusedPilots:
          type: array
          items:
            $ref: '#/components/schemas/RefusedPilot'
      required:
        - addablePilots
        - pilots
        - points
        - pointsLeft
        - valid
        - violations
        - warnings
        - xws
    SquadPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Squad'
        nextCursor:
          type:
            - string
            - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
          examples:
            - null
      required:
        - items
        - nextCursor
    SquadSlotView:
      type: object
      properties:
        role:
          type: string
        points:
          type:
            - integer
            - 'null'
          description: The most squad points; null for no limit.
        marks:
          type: array
          items:
            type: string
          description: The marks that it must carry.
      required:
        - points
        - marks
      description: A squad that the player builds.
    SquadVerdict:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: integer
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
          description: The first 100.
        moreViolations:
          type: integer
          description: How many more there are, if any.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SquadWarning'
          description: The first 100.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Missing'
          description: Only when it was checked against a collection. It has no bearing on `valid`.
        xws:
          $ref: '#/components/schemas/XwsSquad'
          description: Canonical ids and true costs. Ids that name no card stay as they were sent, and cost nothing.
      required:
        - valid
        - points
        - violations
        - warnings
        - xws
    SquadWarning:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/WarningCode'
        path:
          type: string
          description: A JSON Pointer into the document as it was sent.
        message:
          type: string
        suggestion:
          type: string
          description: 'For an unknown id: the one that was most likely meant, if one stands out.'
      required:
        - code
        - path
        - message
      description: Something that was reinterpreted or left out, without making the squad illegal.
    StandingOrders:
      type: object
      properties:
        obvious:
          type: boolean
        delegate:
          type: array
          items:
            $ref: '#/components/schemas/DecisionKind'
        plans:
          type: array
          items:
            $ref: '#/components/schemas/StandingPlan'
          description: Those that are neither used nor lapsed.
      required:
        - obvious
        - delegate
        - plans
      description: 'How a seat answers ahead of time: by `plans` first, then `obvious`, then `delegate`.'
    StandingPlan:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/DecisionKind'
        option:
          type: string
          examples:
            - focus
        ship:
          type: string
          examples:
            - red-1
        round:
          type: integer
        input:
          $ref: '#/components/schemas/CommandInput'
      required:
        - kind
        - option
      description: An answer that is given once, when its option is on offer.
    Stock:
      type: object
      properties:
        ships:
          type: object
          additionalProperties:
            type: integer
        pilots:
          type: object
          additionalProperties:
            type: integer
        upgrades:
          type: object
          additionalProperties:
            type: integer
      required:
        - ships
        - pilots
        - upgrades
      description: 'How many of each model and card: ships and upgrades by their XWS ids, and pilots by their keys.'
    Subfaction:
      type: string
      description: 'Known values: `rebel-alliance`, `resistance`, `galactic-empire`, `first-order`, `scum-and-villainy`.'
      x-extensible-enum:
        - rebel-alliance
        - resistance
        - galactic-empire
        - first-order
        - scum-and-villainy
      examples:
        - rebel-alliance
    Takeback:
      type: object
      properties:
        version:
          type: integer
          description: The version to go back to.
        seat:
          type: integer
          description: The seat that asks.
        waitingFor:
          type: array
          items:
            type: string
          description: The sides that have yet to accept.
      required:
        - version
        - seat
        - waitingFor
      description: A request to go back, which lapses when play moves on.
    TakebackAnswer:
      type: object
      properties:
        version:
          type: integer
          description: The version that is asked for. An answer that names it fits no other request.
          minimum: 0
          maximum: 2147483647
      additionalProperties: false
    TakebackRequest:
      type: object
      properties:
        version:
          type: integer
          description: The version to go back to.
          minimum: 0
          maximum: 2147483647
          examples:
            - 12
      required:
        - version
      additionalProperties: false
    Tally:
      type: object
      properties:
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
      required:
        - wins
        - losses
        - draws
    TimeoutRule:
      type: string
      description: 'Known values: `default`, `bot`, `bot-once`, `forfeit`.'
      x-extensible-enum:
        - default
        - bot
        - bot-once
        - forfeit
      examples:
        - default
    Token:
      type: string
      description: 'Known values: `focus`, `evade`, `stress`, `ion`, `cloak`, `tractor-beam`, `weapons-disabled`,
        `reinforce-fore`, `reinforce-aft`, `jam`.'
      x-extensible-enum:
        - focus
        - evade
        - stress
        - ion
        - cloak
        - tractor-beam
        - weapons-disabled
        - reinforce-fore
        - reinforce-aft
        - jam
      examples:
        - focus
    Trigger:
      type: object
      properties:
        timing:
          type: string
          examples:
            - after-action
        ship:
          $ref: '#/components/schemas/ShipId'
          description: The ship that it has happened to.
      required:
        - timing
      description: The moment that has brought a question about.
    UnautomatedCard:
      type: object
      properties:
        ship:
          type: string
        type:
          type: string
          description: 'Known values: `pilot`, `upgrade`, `damage`.'
          x-extensible-enum:
            - pilot
            - upgrade
            - damage
          examples:
            - pilot
        xws:
          type: string
          description: For a face-up damage card, its id.
      required:
        - ship
        - type
        - xws
      description: A card in the match whose text the referee does not apply.
    Unavailable:
      type: object
      properties:
        id:
          type: string
          description: The id that the option would have.
          examples:
            - target-lock:blue-2
        label:
          type: string
          examples:
            - Lock Academy Pilot 2
        reason:
          $ref: '#/components/schemas/Reason'
        text:
          type: string
          examples:
            - The target is out of range.
        source:
          $ref: '#/components/schemas/CardSource'
          description: The card that it would come from.
        by:
          $ref: '#/components/schemas/CardSource'
          description: The card or mission rule that forbids it.
        target:
          type: string
        range:
          type: integer
          description: The range to the target, where that is the reason.
      required:
        - id
        - label
        - reason
        - text
      description: Something that a player would look for among the options, and why it is not there.
    UnknownArmadaUnit:
      type: object
      description: One whose `kind` a later release has added, with the fields that every ArmadaUnit has.
      properties:
        antiSquadron:
          $ref: '#/components/schemas/ArmadaDice'
        battery: {}
        faction:
          $ref: '#/components/schemas/ArmadaFaction'
        hull:
          type: integer
        id:
          type: string
        kind:
          type: string
        name:
          type: string
        points:
          type: integer
        unique:
          type: boolean
      required:
        - antiSquadron
        - battery
        - faction
        - hull
        - id
        - kind
        - name
        - points
        - unique
    UnknownInputSpec:
      type: object
      description: One whose `type` a later release has added, with the fields that every InputSpec has.
      properties:
        type:
          type: string
        default: {}
      required:
        - type
        - default
    UnknownMatchAction:
      type: object
      description: One whose `type` a later release has added, with the fields that every MatchAction has.
      properties:
        type:
          type: string
      required:
        - type
    UnknownMatchEvent:
      type: object
      description: One whose `type` a later release has added, with the fields that every MatchEvent has.
      properties:
        text:
          type: string
        type:
          type: string
      required:
        - text
        - type
    Unread:
      type: object
      properties:
        line:
          type: integer
          description: From 1.
        text:
          type: string
        suggestions:
          type: array
          items:
            type: string
          description: XWS ids of the cards that may have been meant.
      required:
        - line
        - text
        - suggestions
      description: Words of a pasted list that are not in the squad, since they name no card, or several.
    UnreadableSquadProblem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`; `code` tells problems apart.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
        code:
          type: string
          description: A stable name for the kind of problem, for programs.
        detail:
          type: string
          description: The cause, for people. Its wording may change.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields at fault in an `invalid-request`.
        retryAfter:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
        path:
          type: string
          description: A JSON Pointer to the cause; empty for the whole document.
      required:
        - code
        - detail
        - path
        - status
        - title
        - type
    UnreadableSquadRefusal:
      anyOf:
        - $ref: '#/components/schemas/UnreadableSquadProblem'
        - $ref: '#/components/schemas/ProblemDocument'
    UpgradeFace:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        text:
          type: string
        image:
          type: string
      required:
        - id
        - name
        - text
        - image
      description: One side of a dual card.
    UpgradeLabel:
      type: object
      properties:
        xws:
          type: string
        name:
          type: string
        slot:
          $ref: '#/components/schemas/Slot'
          description: The key that it is listed under in a pilot's `upgrades`.
        points:
          type: integer
          description: What the card costs on this ship.
      required:
        - xws
        - name
        - slot
        - points
    UpgradeOffer:
      type: object
      properties:
        xws:
          type: string
        name:
          type: string
        slot:
          $ref: '#/components/schemas/Slot'
          description: The key that it is listed under in a pilot's `upgrades`.
        points:
          type: integer
          description: What the card costs on this ship.
        squadPoints:
          type: integer
          description: The squad's total once it is taken, with all that it replaces, brings and discounts.
        with:
          type: array
          items:
            $ref: '#/components/schemas/UpgradeLabel'
          description: Cards that must be added with it.
      required:
        - name
        - points
        - slot
        - squadPoints
        - with
        - xws
    UpgradeView:
      type: object
      properties:
        xws:
          type: string
          examples:
            - protontorpedoes
        discarded:
          type: boolean
        face:
          type: string
          description: The side of a dual card that is up.
        tokens:
          type: object
          additionalProperties:
            type: integer
          description: Tokens on the card, by kind.
        section:
          $ref: '#/components/schemas/End'
          description: 'On a ship of two cards: the one that it is equipped to.'
      required:
        - xws
        - discarded
    ValidateForceRequest:
      type: object
      properties:
        variant:
          type: string
          description: One of the side's variants.
          minLength: 1
          maxLength: 200
          examples:
            - built
        squads:
          description: The squads to build. Left out, the variant's ready force is used.
          maxItems: 12
          type: array
          items:
            $ref: '#/components/schemas/ForceSquadRequest'
        options:
          description: The match's options, where they bear on the force.
          $ref: '#/components/schemas/OptionValues'
      additionalProperties: false
    Values:
      type: object
      additionalProperties:
        type:
          - string
          - number
          - boolean
    VariantView:
      type: object
      properties:
        id:
          type: string
        summary:
          type: string
        options:
          type: object
          additionalProperties:
            type:
              - string
              - number
              - boolean
          description: Mission options that this variant needs, where the defaults will not do.
        build:
          type: array
          items:
            $ref: '#/components/schemas/SquadSlotView'
          description: The squads to bring; none when the mission lists every ship.
        ready:
          type: array
          items:
            $ref: '#/components/schemas/ForceSquad'
          description: "What a seat that brings no squads will field: the mission's listed ships, then a sample for each to be
            built."
        points:
          type: integer
      required:
        - id
        - summary
        - options
        - build
        - ready
        - points
      description: One way for a side to make up its force.
    Violation:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ViolationCode'
        path:
          type: string
          description: A JSON Pointer into the document as it was sent.
        message:
          type: string
        suggestion:
          type: string
          description: 'For an unknown id: the one that was most likely meant, if one stands out.'
      required:
        - code
        - path
        - message
      description: A reason why a squad is not legal.
    ViolationCode:
      type: string
      description: 'Known values: `empty`, `over-points`, `over-epic-points`, `over-ship-limit`, `huge-ship`,
        `unpaired-section`, `unknown-pilot`, `unknown-upgrade`, `wrong-faction`, `no-slot`, `duplicate-unique`,
        `duplicate-limited`, `restricted`, `mission-constraint`.'
      x-extensible-enum:
        - empty
        - over-points
        - over-epic-points
        - over-ship-limit
        - huge-ship
        - unpaired-section
        - unknown-pilot
        - unknown-upgrade
        - wrong-faction
        - no-slot
        - duplicate-unique
        - duplicate-limited
        - restricted
        - mission-constraint
      examples:
        - empty
    Visibility:
      type: string
      description: 'Known values: `public`, `private`.'
      x-extensible-enum:
        - public
        - private
      examples:
        - public
    WarningCode:
      type: string
      description: 'Known values: `ambiguous-name`, `wrong-slot-key`, `unknown-obstacle`, `duplicate-obstacle`,
        `unknown-damage-deck`, `stated-total`, `link-differs`.'
      x-extensible-enum:
        - ambiguous-name
        - wrong-slot-key
        - unknown-obstacle
        - duplicate-obstacle
        - unknown-damage-deck
        - stated-total
        - link-differs
      examples:
        - ambiguous-name
    XwsContainer:
      type: object
      properties:
        container:
          type: array
          items:
            $ref: '#/components/schemas/XwsSquad'
      required:
        - container
      description: Several squads in one file.
    XwsPilot:
      type: object
      properties:
        name:
          type: string
        ship:
          type: string
        points:
          type: integer
          description: The true cost with upgrades and discounts.
        upgrades:
          $ref: '#/components/schemas/XwsPilotUpgrades'
        multisection_id:
          type: integer
          description: Shared by the two sections of one ship.
      required:
        - name
        - ship
      description: One pilot card and its upgrades, in canonical XWS.
    XwsPilotUpgrades:
      type: object
      properties:
        ept:
          type: array
          items:
            type: string
        amd:
          type: array
          items:
            type: string
        samd:
          type: array
          items:
            type: string
        system:
          type: array
          items:
            type: string
        tech:
          type: array
          items:
            type: string
        turret:
          type: array
          items:
            type: string
        cannon:
          type: array
          items:
            type: string
        torpedo:
          type: array
          items:
            type: string
        missile:
          type: array
          items:
            type: string
        bomb:
          type: array
          items:
            type: string
        crew:
          type: array
          items:
            type: string
        illicit:
          type: array
          items:
            type: string
        hardpoint:
          type: array
          items:
            type: string
        team:
          type: array
          items:
            type: string
        cargo:
          type: array
          items:
            type: string
        title:
          type: array
          items:
            type: string
        mod:
          type: array
          items:
            type: string
    XwsSquad:
      type: object
      properties:
        version:
          type: string
        name:
          type: string
        description:
          type: string
        faction:
          $ref: '#/components/schemas/Faction'
        points:
          type: integer
        pilots:
          type: array
          items:
            $ref: '#/components/schemas/XwsPilot'
        obstacles:
          type: array
          items:
            type: string
        damagedeck:
          $ref: '#/components/schemas/DamageDeckId'
      required:
        - faction
        - pilots
      description: A first-edition squad in canonical XWS 1.0.0.
      examples:
        - name: Red Two
          faction: rebel
          pilots:
            - name: wedgeantilles
              ship: xwing
              upgrades:
                amd:
                  - r2d2
    ZoneView:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        outlines:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Point'
      required:
        - id
        - text
        - outlines
