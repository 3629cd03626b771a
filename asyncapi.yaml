# Generated from the code by `npm run openapi`. Do not edit.
asyncapi: 3.1.0
info:
  title: xwing-referee WebSocket
  version: 0.1.0
  description: |-
    Pushes a match's updates and takes commands. Each frame is JSON text, `{event, data}`.

    - Matches, events and commands have the schemas of `openapi.yaml`, which must lie beside this document.
    - Later releases add frames, fields and enum values. A client must ignore those that it does not know.
    - To resume after a drop, subscribe with `after`. No update is missed or repeated.
    - Limits and close codes are in the manual's page on the WebSocket.
  license:
    name: MIT
defaultContentType: application/json
servers:
  local:
    host: 127.0.0.1:3000
    protocol: ws
    description: A server with the default settings.
channels:
  socket:
    address: /v1/ws
    messages:
      authenticate:
        $ref: '#/components/messages/authenticate'
      subscribe:
        $ref: '#/components/messages/subscribe'
      unsubscribe:
        $ref: '#/components/messages/unsubscribe'
      batch:
        $ref: '#/components/messages/batch'
      orders:
        $ref: '#/components/messages/orders'
      command:
        $ref: '#/components/messages/command'
      takeback:
        $ref: '#/components/messages/takeback'
      subscribe-feed:
        $ref: '#/components/messages/subscribe-feed'
      unsubscribe-feed:
        $ref: '#/components/messages/unsubscribe-feed'
      ping:
        $ref: '#/components/messages/ping'
      authenticated:
        $ref: '#/components/messages/authenticated'
      snapshot:
        $ref: '#/components/messages/snapshot'
      update:
        $ref: '#/components/messages/update'
      ack:
        $ref: '#/components/messages/ack'
      your-turn:
        $ref: '#/components/messages/your-turn'
      feed:
        $ref: '#/components/messages/feed'
      pong:
        $ref: '#/components/messages/pong'
      error:
        $ref: '#/components/messages/error'
    bindings:
      ws:
        method: GET
        headers:
          type: object
          properties:
            Authorization:
              type: string
              description: '`Bearer <token>`, for `authenticate`.'
operations:
  receiveAuthenticate:
    action: receive
    summary: Act as a player. Without it, the socket is a spectator.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/authenticate'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/authenticated'
        - $ref: '#/channels/socket/messages/error'
  receiveSubscribe:
    action: receive
    summary: 'Follow a match: each stored update after `after`, if that is given, then a snapshot, then live updates.'
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/subscribe'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/update'
        - $ref: '#/channels/socket/messages/snapshot'
        - $ref: '#/channels/socket/messages/error'
  receiveUnsubscribe:
    action: receive
    summary: Stop following a match.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/unsubscribe'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/error'
  receiveBatch:
    action: receive
    summary: Answer several decisions that are open together, all or none.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/batch'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/ack'
        - $ref: '#/channels/socket/messages/error'
  receiveOrders:
    action: receive
    summary: Replace a seat's standing orders. The version in the `ack` is the one that they found.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/orders'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/ack'
        - $ref: '#/channels/socket/messages/error'
  receiveCommand:
    action: receive
    summary: Answer a decision.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/command'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/ack'
        - $ref: '#/channels/socket/messages/error'
  receiveTakeback:
    action: receive
    summary: Ask for a take-back, or accept or decline one.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/takeback'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/ack'
        - $ref: '#/channels/socket/messages/error'
  receiveSubscribeFeed:
    action: receive
    summary: "Follow the player's feed: a page at once, then one whenever it grows."
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/subscribe-feed'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/feed'
        - $ref: '#/channels/socket/messages/error'
  receiveUnsubscribeFeed:
    action: receive
    summary: Stop following the feed.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/unsubscribe-feed'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/error'
  receivePing:
    action: receive
    summary: Ask whether the connection is alive.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/ping'
    reply:
      channel:
        $ref: '#/channels/socket'
      messages:
        - $ref: '#/channels/socket/messages/pong'
        - $ref: '#/channels/socket/messages/error'
  sendNews:
    action: send
    summary: What the server sends unasked.
    channel:
      $ref: '#/channels/socket'
    messages:
      - $ref: '#/channels/socket/messages/update'
      - $ref: '#/channels/socket/messages/snapshot'
      - $ref: '#/channels/socket/messages/your-turn'
      - $ref: '#/channels/socket/messages/feed'
      - $ref: '#/channels/socket/messages/error'
components:
  messages:
    authenticate:
      name: authenticate
      summary: Act as a player. Without it, the socket is a spectator.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: AuthenticateMessage
          type: object
          properties:
            event:
              type: string
              const: authenticate
            data:
              $ref: '#/components/schemas/AuthenticateFrame/schema'
          required:
            - event
            - data
    subscribe:
      name: subscribe
      summary: 'Follow a match: each stored update after `after`, if that is given, then a snapshot, then live updates.'
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: SubscribeMessage
          type: object
          properties:
            event:
              type: string
              const: subscribe
            data:
              $ref: '#/components/schemas/SubscribeFrame/schema'
          required:
            - event
            - data
    unsubscribe:
      name: unsubscribe
      summary: Stop following a match.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: UnsubscribeMessage
          type: object
          properties:
            event:
              type: string
              const: unsubscribe
            data:
              $ref: '#/components/schemas/UnsubscribeFrame/schema'
          required:
            - event
            - data
    batch:
      name: batch
      summary: Answer several decisions that are open together, all or none.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: BatchMessage
          type: object
          properties:
            event:
              type: string
              const: batch
            data:
              $ref: '#/components/schemas/BatchFrame/schema'
          required:
            - event
            - data
    orders:
      name: orders
      summary: Replace a seat's standing orders. The version in the `ack` is the one that they found.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: OrdersMessage
          type: object
          properties:
            event:
              type: string
              const: orders
            data:
              $ref: '#/components/schemas/OrdersFrame/schema'
          required:
            - event
            - data
    command:
      name: command
      summary: Answer a decision.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: CommandMessage
          type: object
          properties:
            event:
              type: string
              const: command
            data:
              $ref: '#/components/schemas/CommandFrame/schema'
          required:
            - event
            - data
    takeback:
      name: takeback
      summary: Ask for a take-back, or accept or decline one.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: TakebackMessage
          type: object
          properties:
            event:
              type: string
              const: takeback
            data:
              $ref: '#/components/schemas/TakebackFrame/schema'
          required:
            - event
            - data
    subscribe-feed:
      name: subscribe-feed
      summary: "Follow the player's feed: a page at once, then one whenever it grows."
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: SubscribeFeedMessage
          type: object
          properties:
            event:
              type: string
              const: subscribe-feed
            data:
              $ref: '#/components/schemas/SubscribeFeedFrame/schema'
          required:
            - event
            - data
    unsubscribe-feed:
      name: unsubscribe-feed
      summary: Stop following the feed.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: UnsubscribeFeedMessage
          type: object
          properties:
            event:
              type: string
              const: unsubscribe-feed
            data:
              $ref: '#/components/schemas/UnsubscribeFeedFrame/schema'
          required:
            - event
            - data
    ping:
      name: ping
      summary: Ask whether the connection is alive.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: PingMessage
          type: object
          properties:
            event:
              type: string
              const: ping
            data:
              $ref: '#/components/schemas/PingFrame/schema'
          required:
            - event
    authenticated:
      name: authenticated
      summary: The token is good.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: AuthenticatedMessage
          type: object
          properties:
            event:
              type: string
              const: authenticated
            data:
              $ref: '#/components/schemas/AuthenticatedFrame/schema'
          required:
            - event
            - data
    snapshot:
      name: snapshot
      summary: The whole match as this socket may see it. It replaces any earlier view.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: SnapshotMessage
          type: object
          properties:
            event:
              type: string
              const: snapshot
            data:
              $ref: '#/components/schemas/SnapshotFrame/schema'
          required:
            - event
            - data
    update:
      name: update
      summary: 'One version of a match. A live update carries `match` under `state: full`, and under `state: patch` a `patch`
        to the view before it. A stored update, sent on resuming, carries neither.'
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: UpdateMessage
          type: object
          properties:
            event:
              type: string
              const: update
            data:
              $ref: '#/components/schemas/UpdateFrame/schema'
          required:
            - event
            - data
    ack:
      name: ack
      summary: A command is committed.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: AckMessage
          type: object
          properties:
            event:
              type: string
              const: ack
            data:
              $ref: '#/components/schemas/AckFrame/schema'
          required:
            - event
            - data
    your-turn:
      name: your-turn
      summary: A match that this socket does not follow has begun to wait for its player. It may be repeated.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: YourTurnMessage
          type: object
          properties:
            event:
              type: string
              const: your-turn
            data:
              $ref: '#/components/schemas/YourTurnFrame/schema'
          required:
            - event
            - data
    feed:
      name: feed
      summary: A page of the feed, as `GET /v1/feed` gives it.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: FeedMessage
          type: object
          properties:
            event:
              type: string
              const: feed
            data:
              $ref: '#/components/schemas/FeedFrame/schema'
          required:
            - event
            - data
    pong:
      name: pong
      summary: The answer to a ping.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: PongMessage
          type: object
          properties:
            event:
              type: string
              const: pong
            data:
              $ref: '#/components/schemas/PongFrame/schema'
          required:
            - event
            - data
    error:
      name: error
      summary: A refusal, as HTTP would give it. One that answers no frame ends the subscription to its `matchId`.
      payload:
        schemaFormat: application/schema+yaml;version=draft-07
        schema:
          title: ErrorMessage
          type: object
          properties:
            event:
              type: string
              const: error
            data:
              $ref: '#/components/schemas/ErrorFrame/schema'
          required:
            - event
            - data
  schemas:
    AckFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: AckFrame
        type: object
        properties:
          requestId:
            $ref: '#/components/schemas/RequestId/schema'
          matchId:
            type: string
          version:
            type: integer
        required:
          - matchId
          - version
    AuthenticateFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: AuthenticateFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          token:
            type: string
            minLength: 1
            maxLength: 200
        required:
          - token
        additionalProperties: false
    AuthenticatedFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: AuthenticatedFrame
        type: object
        properties:
          player:
            $ref: ./openapi.yaml#/components/schemas/SeatedPlayer
        required:
          - player
    BatchFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: BatchFrame
        type: object
        properties:
          commands:
            description: At least one. Each answers another of the decisions in `pending`.
            maxItems: 100
            type: array
            items:
              $ref: ./openapi.yaml#/components/schemas/CommandRequest
          match:
            type: string
            minLength: 1
            maxLength: 200
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          idempotencyKey:
            type: string
            description: Makes a repeat safe, as `Idempotency-Key` does over HTTP.
        required:
          - commands
          - match
        additionalProperties: false
    CommandFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: CommandFrame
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
            $ref: ./openapi.yaml#/components/schemas/CommandInput
          match:
            type: string
            minLength: 1
            maxLength: 200
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          idempotencyKey:
            type: string
            description: Makes a repeat safe, as `Idempotency-Key` does over HTTP.
        required:
          - decision
          - option
          - match
        additionalProperties: false
    ErrorFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: ErrorFrame
        type: object
        properties:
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
              $ref: ./openapi.yaml#/components/schemas/FieldError
            description: The fields at fault in an `invalid-request`.
          retryAfter:
            type: integer
            description: Seconds to wait, as in the Retry-After header.
          requestId:
            $ref: '#/components/schemas/RequestId/schema'
          matchId:
            type: string
        required:
          - code
          - detail
          - status
    FeedFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: FeedFrame
        type: object
        properties:
          items:
            type: array
            items:
              $ref: ./openapi.yaml#/components/schemas/FeedItem
          nextCursor:
            type: string
        required:
          - items
          - nextCursor
    OrdersFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: OrdersFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          match:
            type: string
            minLength: 1
            maxLength: 200
          seat:
            type: integer
            minimum: 0
            maximum: 24
          orders:
            description: They replace the seat's orders.
            $ref: ./openapi.yaml#/components/schemas/OrdersRequest
        required:
          - match
          - seat
          - orders
        additionalProperties: false
    PatchOperation:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: PatchOperation
        type: object
        properties:
          op:
            type: string
            examples:
              - replace
          path:
            type: string
            examples:
              - /ships/0/shields
          value: {}
        required:
          - op
          - path
        description: One step of an RFC 6902 patch.
    PingFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: PingFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
        additionalProperties: false
    PongFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: PongFrame
        type: object
        properties:
          requestId:
            $ref: '#/components/schemas/RequestId/schema'
          time:
            type: string
            description: The server's time, which a match's `deadlines` go by.
            format: date-time
        required:
          - time
    RequestId:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: RequestId
        type:
          - string
          - number
    SnapshotFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: SnapshotFrame
        type: object
        properties:
          match:
            $ref: ./openapi.yaml#/components/schemas/Match
        required:
          - match
    SubscribeFeedFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: SubscribeFeedFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          cursor:
            type: string
            description: A `nextCursor` of the feed, from a frame or from HTTP. Left out, it starts with the oldest item.
            minLength: 1
            maxLength: 200
        additionalProperties: false
    SubscribeFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: SubscribeFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          match:
            type: string
            minLength: 1
            maxLength: 200
          after:
            type: integer
            description: The last version seen, or -1 for none. Later updates are sent first.
            minimum: -1
            maximum: 2147483647
          state:
            type: string
            description: Whether a live update carries `match` or `patch`.
            default: full
            enum:
              - full
              - patch
          inviteCode:
            type: string
            description: Shows a private match to anyone, while it is open.
            minLength: 1
            maxLength: 200
        required:
          - match
        additionalProperties: false
    TakebackFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: TakebackFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          match:
            type: string
            minLength: 1
            maxLength: 200
          step:
            type: string
            enum:
              - ask
              - accept
              - decline
          version:
            type: integer
            description: The version to go back to, which `ask` must give.
            minimum: 0
            maximum: 2147483647
          idempotencyKey:
            type: string
            description: Makes a repeat safe, as `Idempotency-Key` does over HTTP.
        required:
          - match
          - step
        additionalProperties: false
    UnsubscribeFeedFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: UnsubscribeFeedFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
        additionalProperties: false
    UnsubscribeFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: UnsubscribeFrame
        type: object
        properties:
          requestId:
            description: Comes back in this frame's `ack`, `pong` or `error`.
            oneOf:
              - type: string
                maxLength: 200
              - type: number
                format: double
          match:
            type: string
            minLength: 1
            maxLength: 200
        required:
          - match
        additionalProperties: false
    UpdateFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: UpdateFrame
        type: object
        properties:
          matchId:
            type: string
          version:
            type: integer
          events:
            type: array
            items:
              $ref: ./openapi.yaml#/components/schemas/MatchEvent
          match:
            $ref: ./openapi.yaml#/components/schemas/Match
          patch:
            type: array
            items:
              $ref: '#/components/schemas/PatchOperation/schema'
        required:
          - matchId
          - version
          - events
    YourTurnFrame:
      schemaFormat: application/schema+yaml;version=draft-07
      schema:
        title: YourTurnFrame
        type: object
        properties:
          matchId:
            type: string
        required:
          - matchId
