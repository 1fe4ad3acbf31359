openapi: 3.1.0
info:
  title: Longwood
  version: '1'
  description: 'Solitaire, with a daily deal for everyone. Get a token from `POST
    /api/v1/guests`, or by signing up or in: `/api/auth/openapi.json` describes those
    routes, and `/api/v1/asyncapi` the sockets. A reply that is the same for everyone
    has an `ETag`, and is 304 for a request that sends it back as `If-None-Match`.'
paths:
  /api/v1/calendar/{month}:
    get:
      operationId: list_a_month_s_dailies
      summary: List a month's dailies
      parameters:
      - in: path
        name: month
        schema:
          type: string
          minLength: 1
          examples:
          - 2027-03
        description: A year and a month.
        required: true
      tags:
      - calendar
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/CalendarEntry'
              example:
              - variant: emperor
                date: '2027-03-01'
                difficulty: easy
                closed: false
                void: false
                outcome: playing
                solved: with_hints
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/calendar/{month}/badge:
    get:
      operationId: get_a_month_s_badge
      summary: Get your days solved in a month, and its badge
      parameters:
      - in: path
        name: month
        schema:
          type: string
          minLength: 1
          examples:
          - 2027-03
        description: A year and a month.
        required: true
      tags:
      - calendar
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MonthSolved'
              example:
                month: 2027-03
                days: 9
                badge: bronze
                next_badge: bronze
                days_to_next: 5
          description: How many of a month's days are solved, what that has earned,
            and what would come next.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/calendars/{code}.ics:
    get:
      operationId: read_a_league_s_calendar
      summary: Read a league's calendar, with no token
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - calendars
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
              example: text
          description: A file.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/challenges:
    get:
      operationId: list_challenges
      summary: List the challenges that wait for you
      tags:
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeList'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  username: player1
                  rating: 1385
                  variant: emperor
                  minutes: 20
                  rated: false
          description: The latest few.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: challenge_a_player
      summary: Challenge a player
      tags:
      - challenges
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            example:
              minutes: 20
              username: player1
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/championship:
    get:
      operationId: get_the_championship
      summary: Get a page of this month's championship
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
        description: From 1.
      tags:
      - championship
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipPage'
              example:
                month: 2027-03
                first_day: '2027-03-01'
                last_day: '2027-03-01'
                status: 'on'
                least_days: 15
                total: 240
                ranked: 85
                players:
                - name: text
                  has_profile: false
                  rank: 12
                  score: 71.25
                  days: 18
                  days_needed: 0
                next: 2
                you:
                  name: text
                  has_profile: false
                  rank: 12
                  score: 71.25
                  days: 18
                  days_needed: 0
          description: A page of a month's table, and the caller's own row.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/championship/{month}:
    get:
      operationId: get_a_month_s_championship
      summary: Get a page of any month's championship
      parameters:
      - in: path
        name: month
        schema:
          type: string
          minLength: 1
          examples:
          - 2027-03
        description: A year and a month.
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
        description: From 1.
      tags:
      - championship
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipPage'
              example:
                month: 2027-03
                first_day: '2027-03-01'
                last_day: '2027-03-01'
                status: 'on'
                least_days: 15
                total: 240
                ranked: 85
                players:
                - name: text
                  has_profile: false
                  rank: 12
                  score: 71.25
                  days: 18
                  days_needed: 0
                next: 2
                you:
                  name: text
                  has_profile: false
                  rank: 12
                  score: 71.25
                  days: 18
                  days_needed: 0
          description: A page of a month's table, and the caller's own row.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/championship/hall-of-fame:
    get:
      operationId: get_the_hall_of_fame
      summary: List every month's winners
      tags:
      - championship
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HallOfFame'
              example:
                results:
                - month: 2027-03
                  winners:
                  - name: text
                    has_profile: false
                    place: 1
          description: Every month with a title given, newest first.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/dailies/{variant}/{date}:
    get:
      operationId: get_a_daily
      summary: Get a daily
      parameters:
      - in: path
        name: date
        schema:
          type: string
          minLength: 1
          examples:
          - today
        description: '`today`, or a date such as 2027-03-01.'
        required: true
      - in: path
        name: variant
        schema:
          type: string
          minLength: 1
          examples:
          - emperor
        description: A variant's key, from an open list. Standings also take `all`.
        required: true
      tags:
      - dailies
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyView'
              example:
                variant: emperor
                date: '2027-03-01'
                difficulty: easy
                commitment: 7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451
                opens_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                withdrawn: false
                void: false
                players: 1204
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                solved: with_hints
                seed: '7'
                par: 214
                solution:
                - t5-f0
                - t6-t2
                - d
          description: A daily. Its seed, par and solution are null until it closes.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/dailies/{variant}/{date}/leaderboard:
    get:
      operationId: get_a_daily_s_leaderboard
      summary: Get a daily's leaderboard
      parameters:
      - in: query
        name: around
        schema:
          enum:
          - me
          type: string
          minLength: 1
      - in: query
        name: clean
        schema:
          type: boolean
          default: false
        description: Only games without undo.
      - in: query
        name: cursor
        schema:
          type: string
          pattern: ^[0-2]?[0-9]{1,18}-[0-9]{1,18}$
          minLength: 1
        description: As given in `next`.
      - in: path
        name: date
        schema:
          type: string
          minLength: 1
          examples:
          - today
        description: '`today`, or a date such as 2027-03-01.'
        required: true
      - in: query
        name: league
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: A league of yours, by its code.
      - in: query
        name: order
        schema:
          enum:
          - moves
          - time
          type: string
          default: moves
          minLength: 1
      - in: path
        name: variant
        schema:
          type: string
          minLength: 1
          examples:
          - emperor
        description: A variant's key, from an open list. Standings also take `all`.
        required: true
      tags:
      - dailies
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                total: 1130
                results:
                - rank: 12
                  username: player1
                  won: false
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  medal: null
                next: null
                bots:
                - name: Steady bot
                  home: 2
                  moves: 15
                histogram:
                - least: 1
                  most: 1
                  count: 1
                small: false
                closed: false
                counting: false
                void: false
                me:
                  rank: 12
                  username: player1
                  won: false
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  medal: null
                  percentile: 99.0
                unlisted: assisted
          description: A daily's results, best first. `next` is the address of the
            next page.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/drills:
    get:
      operationId: list_your_drills
      summary: List your drills
      parameters:
      - in: query
        name: kind
        schema:
          enum:
          - covering
          - space
          - waste
          - stock
          - turning
          - home
          - building
          - ending
          type: string
          minLength: 1
        description: Of mistake.
      - in: query
        name: variant
        schema:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          minLength: 1
      tags:
      - drills
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillList'
              example:
                results:
                - id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  kind: covering
                waiting:
                - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                passed: 4
                coming_back: 2
                next_due_on: '2027-03-01'
                kinds:
                - kind: covering
                  name: Wasting an empty pile
                  total: 7
                  due: 3
          description: A player's drills. `results` are in the order to try them,
            and `kinds` commonest first.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/drills/{drill_id}:
    get:
      operationId: get_a_drill
      summary: Get a drill
      parameters:
      - in: path
        name: drill_id
        schema:
          type: string
          minLength: 1
          examples:
          - 9b2d6c1e-47a3-4c58-8f0d-6e1a5b7c3d24
        description: A drill's id.
        required: true
      tags:
      - drills
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillView'
              example:
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                version: 14
                variant: emperor
                played_on: '2027-03-01'
                kind: covering
                seen_stock: []
                held: []
                auto_home: 'off'
                legal:
                - d
                - t0-t3
                due_on: '2027-03-01'
                is_due: false
                misses: 0
                verdict: waiting
          description: A position in which the player went wrong, as they saw it.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/drills/{drill_id}/try:
    get:
      operationId: get_the_verdict_on_a_drill
      summary: Get the verdict on your try at a drill
      parameters:
      - in: path
        name: drill_id
        schema:
          type: string
          minLength: 1
          examples:
          - 9b2d6c1e-47a3-4c58-8f0d-6e1a5b7c3d24
        description: A drill's id.
        required: true
      tags:
      - drills
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedTry'
              example:
                passed: false
                moves:
                - d
                due_on: '2027-03-01'
                misses: 0
                mistake:
                  version: 14
                  played:
                  - t3-t5
                  - d
                  better:
                  - t5-f2
                  - d
                  cost: 0.12
                  culprit:
                    version: 14
                    move: t3-t5
                  kind: covering
                  reason: The 3♠ covers the 4♦, which could have gone home.
                  cards:
                  - 3S
                  - 4D
          description: The verdict on the latest try at a drill, with the mistake
            and its better line.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judging'
              example: {}
          description: The try is stored, and the judge is at work. Ask for its verdict.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: try_a_drill
      summary: Try a drill
      parameters:
      - in: path
        name: drill_id
        schema:
          type: string
          minLength: 1
          examples:
          - 9b2d6c1e-47a3-4c58-8f0d-6e1a5b7c3d24
        description: A drill's id.
        required: true
      tags:
      - drills
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillTry'
            example:
              moves:
              - t2-t5
              - d
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedTry'
              example:
                passed: false
                moves:
                - d
                due_on: '2027-03-01'
                misses: 0
                mistake:
                  version: 14
                  played:
                  - t3-t5
                  - d
                  better:
                  - t5-f2
                  - d
                  cost: 0.12
                  culprit:
                    version: 14
                    move: t3-t5
                  kind: covering
                  reason: The 3♠ covers the 4♦, which could have gone home.
                  cards:
                  - 3S
                  - 4D
          description: The verdict on the latest try at a drill, with the mistake
            and its better line.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judging'
              example: {}
          description: The try is stored, and the judge is at work. Ask for its verdict.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                illegal_move:
                  value:
                    error:
                      code: illegal_move
                      message: Only a King can fill an empty pile.
          description: '`illegal_move`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games:
    get:
      operationId: list_your_games
      summary: List your games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As given in `next`.
      - in: query
        name: disqualified
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: mode
        schema:
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
          type: string
          minLength: 1
      - in: query
        name: status
        schema:
          enum:
          - playing
          - won
          - resigned
          - expired
          type: string
          minLength: 1
      - in: query
        name: variant
        schema:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          minLength: 1
      - in: query
        name: whole
        schema:
          type: boolean
        description: If true, no puzzle or lesson.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                results:
                - id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  mode: random
                  original_mode: numbered
                  date: '2027-03-01'
                  seed: '7'
                  status: playing
                  disqualified: false
                  offline: false
                  result:
                    home: 2
                    moves: 15
                    undos: 1
                    elapsed_ms: 48210
                    under_review: false
                  tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  legal:
                  - d
                  - t0-t3
                  held: []
                  moves_left: null
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  can_undo: false
                  undo_steps: 1
                  can_finish: false
                  elapsed_ms: 48210
                  stuck: false
                  difficulty: easy
                  started_at: '2027-03-01T09:30:00Z'
                  closes_at: '2027-03-01T09:30:00Z'
                  paused_ms: 0
                  ranked: true
                  assisted: false
                  void: false
                  goal:
                    card: 7H
                    moves: 8
                  puzzle: null
                  race: null
                  tournament: null
                  rated: false
                  has_undo: false
                next: null
          description: Some of a player's games, newest first. `next` is the address
            of the next page.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: start_a_game_or_resume_your_attempt_at_an_open_daily
      summary: Start a game, or resume your attempt at an open daily
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              mode: random
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                illegal_move:
                  value:
                    error:
                      code: illegal_move
                      message: Only a King can fill an empty pile.
          description: '`illegal_move`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/games/{id}:
    get:
      operationId: get_a_game
      summary: Get a game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/analysis:
    get:
      operationId: analyse_a_finished_game
      summary: Tell a finished game's skill from its luck
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              example:
                accuracy: 78
                decisions: 64
                luck: -0.21
                chances:
                - version: 14
                  chance: 0.42
                mistakes:
                - version: 14
                  played:
                  - t3-t5
                  - d
                  better:
                  - t5-f2
                  - d
                  cost: 0.12
                  culprit:
                    version: 14
                    move: t3-t5
                  kind: covering
                  reason: The 3♠ covers the 4♦, which could have gone home.
                  cards:
                  - 3S
                  - 4D
                best_moments:
                - version: 14
                  played:
                  - t2-t5
                  - w-t2
                  - d
                  obvious:
                  - d
                  gain: 0.15
                  reason: The 3♠ covers the 4♦, which could have gone home.
                  cards:
                  - 3S
                  - 4D
          description: A game's skill and luck, judged only on what its player could
            see.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reviewing'
              example: {}
          description: The solver is at work. Ask again.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/answer:
    get:
      operationId: get_a_puzzle_s_answer
      summary: Get the answer to a puzzle, once your game at it has ended
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Answer'
              example:
                puzzle:
                  id: 1
                  variant: emperor
                  rating: 1385
                  goal:
                    card: 7H
                    moves: 8
                  date: '2027-03-01'
                  small: false
                  tried: 40
                  solved: 26
                ideas:
                - space
                line:
                - t4-t1
                - w-t4
                - w-f4
                start:
                  tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                steps:
                - tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  type: deal
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                trap:
                  after: 1
                  move: t0-t3
                first_try:
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  outcome: open
                  rating: 1385
                  change: 1
                  keeps_streak: false
          description: 'A shortest way to a puzzle''s goal: the table at the `start`,
            and after each of its moves.'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/batch:
    post:
      operationId: send_several_commands
      summary: Send several commands, skipping those already made
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Commands'
            example:
              commands:
              - type: undo
                version: 14
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                stale_version:
                  value:
                    error:
                      code: stale_version
                      message: The game has changed since that was sent.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`stale_version`, `game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                illegal_move:
                  value:
                    error:
                      code: illegal_move
                      message: Only a King can fill an empty pile.
                nothing_to_undo:
                  value:
                    error:
                      code: nothing_to_undo
                      message: There is nothing to undo.
                too_many_steps:
                  value:
                    error:
                      code: too_many_steps
                      message: This game has had its 5,000 steps. All that is left
                        is to resign.
          description: '`illegal_move`, `nothing_to_undo`, `too_many_steps`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/commands:
    post:
      operationId: move_undo_or_resign
      summary: Move, undo, resign or finish
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
            example:
              type: undo
              version: 14
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                stale_version:
                  value:
                    error:
                      code: stale_version
                      message: The game has changed since that was sent.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`stale_version`, `game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                illegal_move:
                  value:
                    error:
                      code: illegal_move
                      message: Only a King can fill an empty pile.
                nothing_to_undo:
                  value:
                    error:
                      code: nothing_to_undo
                      message: There is nothing to undo.
                too_many_steps:
                  value:
                    error:
                      code: too_many_steps
                      message: This game has had its 5,000 steps. All that is left
                        is to resign.
          description: '`illegal_move`, `nothing_to_undo`, `too_many_steps`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/comparison:
    get:
      operationId: compare_a_finished_game
      summary: Compare a finished game with another at the same deal
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      - in: query
        name: other
        schema:
          type: string
          format: uuid
        description: A game at the same deal. By default, the best of anyone else's.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
              example:
                other: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                name: player1
                parting:
                  yours:
                    version: 14
                    move: t3-t7
                    card: 7H
                    onto: 8S
                    chance: 0.42
                  theirs:
                    version: 14
                    move: t3-t7
                    card: 7H
                    onto: 8S
                    chance: 0.42
                  cost: 0.07
                  same_cards: false
                gap:
                  before:
                    version: 14
                    their_version: 17
                    yours: 0.42
                    theirs: 0.42
                  after:
                    version: 14
                    their_version: 17
                    yours: 0.42
                    theirs: 0.42
                  is_yours: false
                chances:
                - version: 14
                  their_version: 17
                  yours: 0.42
                  theirs: 0.42
          description: The caller's game beside another at the same deal.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reviewing'
              example: {}
          description: The solver is at work. Ask again.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/earnings:
    get:
      operationId: get_what_an_attempt_earned
      summary: Get the season points that an attempt earned
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Earnings'
              example:
                points: 64
                week:
                  rank: 12
                  username: player1
                  points: 640
                  played: 1
                  won: 1
                  medal: null
          description: An attempt's points, and the player's total in that week over
            all variants.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/hint:
    post:
      operationId: ask_for_a_hint
      summary: Ask for a hint
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            example:
              version: 14
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintView'
              example:
                game:
                  id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  mode: random
                  original_mode: numbered
                  date: '2027-03-01'
                  seed: '7'
                  status: playing
                  disqualified: false
                  offline: false
                  result:
                    home: 2
                    moves: 15
                    undos: 1
                    elapsed_ms: 48210
                    under_review: false
                  tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  legal:
                  - d
                  - t0-t3
                  held: []
                  moves_left: null
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  can_undo: false
                  undo_steps: 1
                  can_finish: false
                  elapsed_ms: 48210
                  stuck: false
                  difficulty: easy
                  started_at: '2027-03-01T09:30:00Z'
                  closes_at: '2027-03-01T09:30:00Z'
                  paused_ms: 0
                  ranked: true
                  assisted: false
                  void: false
                  goal:
                    card: 7H
                    moves: 8
                  puzzle: null
                  race: null
                  tournament: null
                  rated: false
                  has_undo: false
                verdict: winnable
                move: t0-t3
                proved: false
                rewind: 3
                unfinished: false
          description: A move that wins, if `proved`. Otherwise a guess, and how many
            undos lead back to a win.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Searching'
              example:
                game:
                  id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  mode: random
                  original_mode: numbered
                  date: '2027-03-01'
                  seed: '7'
                  status: playing
                  disqualified: false
                  offline: false
                  result:
                    home: 2
                    moves: 15
                    undos: 1
                    elapsed_ms: 48210
                    under_review: false
                  tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  legal:
                  - d
                  - t0-t3
                  held: []
                  moves_left: null
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  can_undo: false
                  undo_steps: 1
                  can_finish: false
                  elapsed_ms: 48210
                  stuck: false
                  difficulty: easy
                  started_at: '2027-03-01T09:30:00Z'
                  closes_at: '2027-03-01T09:30:00Z'
                  paused_ms: 0
                  ranked: true
                  assisted: false
                  void: false
                  goal:
                    card: 7H
                    moves: 8
                  puzzle: null
                  race: null
                  tournament: null
                  rated: false
                  has_undo: false
          description: The solver is at work. Ask again, with this game's version.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                stale_version:
                  value:
                    error:
                      code: stale_version
                      message: The game has changed since that was sent.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
                would_unrank:
                  value:
                    error:
                      code: would_unrank
                      message: A hint takes this game off the leaderboard.
          description: '`stale_version`, `game_over`, `would_unrank`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_many_steps:
                  value:
                    error:
                      code: too_many_steps
                      message: This game has had its 5,000 steps. All that is left
                        is to resign.
          description: '`too_many_steps`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/replay:
    get:
      operationId: replay_a_finished_game
      summary: Replay a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                username: player1
                steps:
                - tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  type: deal
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
          description: A finished game, from the deal at version 0 to its last step.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/review:
    get:
      operationId: review_a_finished_game
      summary: Review a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                deal_verdict: winnable
                last_winnable: 41
                played: d
                better: w-t3
                verdict_after: winnable
                first_lost: 42
                auto_home: always
                changed_to: safe
                won: false
                moves: 15
                par: 214
          description: Where a game was last proved winnable, the move played there,
            and one that kept the win.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reviewing'
              example: {}
          description: The solver is at work. Ask again.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/share:
    get:
      operationId: share_a_result
      summary: Get a finished game's result, with a link to show it
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedResult'
              example:
                username: player1
                variant: emperor
                mode: random
                date: '2027-03-01'
                seed: '7'
                puzzle: 1
                won: false
                disqualified: false
                seen_before: false
                title: text
                squares: text
                lines:
                - text
                url: text
                text: text
          description: A finished game as its player may show it. `text` is ready
            to send, and ends with `url`.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/sittings:
    post:
      operationId: report_sittings
      summary: Say when a practice game was in sight
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SittingsReport'
            example:
              sittings:
              - ended_ms_ago: 1
                id: text
                lasted_ms: 1
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClockView'
              example:
                elapsed_ms: 48210
                paused_ms: 0
          description: The game's times. The clock on the table shows `elapsed_ms`
            minus `paused_ms`.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/games/{id}/win:
    get:
      operationId: show_a_win
      summary: Show a win from a point of a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
          minLength: 1
          examples:
          - 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
        description: A game's id.
        required: true
      - in: query
        name: version
        schema:
          type: integer
          minimum: 0
        description: The point to win from.
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Win'
              example:
                verdict: winnable
                steps:
                - tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  type: deal
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
          description: If `winnable`, the table after each move of a win. `unknown`
            means not proved either way.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reviewing'
              example: {}
          description: The solver is at work. Ask again.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/guests:
    post:
      operationId: become_a_guest
      summary: Become a guest
      tags:
      - guests
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestToken'
              example:
                session_token: u0o7t1xk2q9d4m8c5w3z6r1b7n2h9f4e
          description: Send the token as `X-Session-Token`.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/home:
    get:
      operationId: get_your_home_screen
      summary: Get today's checklist
      tags:
      - home
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
              example:
                date: '2027-03-01'
                next_at: '2027-03-01T09:30:00Z'
                me:
                  id: 1
                  username: player1
                  nickname: Ann
                  name: player1
                  guest: false
                  created_at: '2027-03-01T09:30:00Z'
                  settings:
                    autoplay: false
                    auto_complete: false
                    auto_home:
                      emperor: 'off'
                      elba: always
                    theme: system
                    large_print: false
                    left_handed: false
                    hide_clock: false
                    sound: false
                    four_colours: false
                    card_back: bees
                    cloth: green
                  withdrawn_name: null
                notice:
                  text: The site will be down for an hour on Tuesday.
                  link: null
                featured: emperor
                dailies:
                - variant: emperor
                  ready: false
                  difficulty: easy
                  void: false
                  withdrawn: false
                  players: 1
                  attempt:
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    status: playing
                    standing: ranked
                    home: 2
                    moves: 15
                    elapsed_ms: 48210
                    rank: 12
                    total: 1130
                  solved: with_hints
                month:
                  month: 2027-03
                  days: 9
                  badge: bronze
                  next_badge: bronze
                  days_to_next: 5
                winners:
                - variant: emperor
                  username: player1
                puzzle:
                  id: 1
                  variant: emperor
                  rating: 1385
                  goal:
                    card: 7H
                    moves: 8
                  date: '2027-03-01'
                  small: false
                  tried: 40
                  solved: 26
                  done: false
                  first_try:
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    outcome: open
                    rating: 1385
                    change: 1
                    keeps_streak: false
                streaks:
                  played:
                    current: 1
                    best: 1
                  won:
                    current: 1
                    best: 1
                puzzles:
                  rating: 1385
                  provisional: false
                  tried: 40
                  solved: 26
                  streak:
                    current: 1
                    best: 1
                ratings:
                - variant: emperor
                  rating: 1385
                  deviation: 74
                  provisional: false
                  races: 31
                challenges:
                - code: k7mq2xw9hd4rb8nz5tfc
                  username: player1
                  rating: 1385
                  variant: emperor
                  minutes: 20
                  rated: false
                resume:
                - game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  mode: random
                  date: '2027-03-01'
                  started_at: '2027-03-01T09:30:00Z'
                  closes_at: '2027-03-01T09:30:00Z'
                  void: false
          description: All that a home screen needs. `resume` has other attempts,
            and then the latest practice.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues:
    get:
      operationId: list_your_leagues
      summary: List your leagues
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueList'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Sunday players
                  invite: cft5zn8br4dh9wx2qm7k
                  owner: player1
                  time_zone: Europe/London
                  variant: emperor
                  created_at: '2027-03-01T09:30:00Z'
                  members:
                  - username: player1
                    joined_at: '2027-03-01T09:30:00Z'
                    is_organiser: false
          description: All of a player's leagues, in the order they were joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: make_a_league
      summary: Make a league
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
            example:
              name: Sunday players
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}:
    get:
      operationId: get_one_of_your_leagues
      summary: Get one of your leagues
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    patch:
      operationId: rename_your_league_or_hand_it_over
      summary: Change your league's settings, or hand it over
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueChange'
            example:
              name: Sunday players
              owner: player1
              time_zone: Europe/London
              variant: emperor
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    delete:
      operationId: delete_your_league
      summary: Delete your league
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/calendar:
    get:
      operationId: get_your_calendar_s_address
      summary: Get your address for a league's calendar
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedView'
              example:
                league: k7mq2xw9hd4rb8nz5tfc
                path: /api/v1/calendars/k7mq2xw9hd4rb8nz5tfc.ics
          description: A member's own address for a league's calendar.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: replace_your_calendar_s_address
      summary: Replace your address for a league's calendar
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedView'
              example:
                league: k7mq2xw9hd4rb8nz5tfc
                path: /api/v1/calendars/k7mq2xw9hd4rb8nz5tfc.ics
          description: A member's own address for a league's calendar.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/join:
    get:
      operationId: look_at_an_invitation
      summary: See which league an invitation is to
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
        description: What lets someone join. The owner can renew it.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                full: false
          description: What anyone who holds an invitation may see of its league.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: join_a_league
      summary: Join a league
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example:
              invite: cft5zn8br4dh9wx2qm7k
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/leave:
    post:
      operationId: leave_a_league
      summary: Leave a league
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/organisers:
    post:
      operationId: name_or_remove_an_organiser
      summary: Make a member an organiser of your league, or no longer one
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrganiserChange'
            example:
              is_organiser: false
              username: player1
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/reminders:
    post:
      operationId: ask_for_a_league_s_reminder
      summary: Ask for a reminder before each of a league's tournaments
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDestination'
            example:
              channel: push
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartReminderView'
              example:
                id: 1
                channel: push
                time_zone: Europe/London
                endpoint: text
                delivery: working
                about: /leagues/k7mq2xw9hd4rb8nz5tfc
          description: A reminder that comes shortly before a tournament starts.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/remove:
    post:
      operationId: remove_a_member_from_your_league
      summary: Remove a member from your league
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberName'
            example:
              username: player1
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/renew:
    post:
      operationId: replace_your_league_s_invitation
      summary: Replace your league's invitation
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Sunday players
                invite: cft5zn8br4dh9wx2qm7k
                owner: player1
                time_zone: Europe/London
                variant: emperor
                created_at: '2027-03-01T09:30:00Z'
                members:
                - username: player1
                  joined_at: '2027-03-01T09:30:00Z'
                  is_organiser: false
          description: A league. `invite` is null for all but its owner, who is listed
            first among the members.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/schedules:
    post:
      operationId: make_a_schedule
      summary: Hold a tournament every week
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WeeklyTerms'
            example:
              local_start: 2027-03-02T19:00
              name: Club night
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleView'
              example:
                code: text
                name: Club night
                variant: emperor
                deals: own
                rounds: 1
                minutes: 15
                local_start: 2027-03-02T19:00
                open_minutes: 120
          description: A tournament that a league holds every week.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/series:
    post:
      operationId: make_a_series
      summary: Add up your league's tournaments between two dates
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesTerms'
            example:
              first_date: '2027-03-01'
              last_date: '2027-03-01'
              name: Spring term
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
              example:
                code: text
                name: Spring term
                league: k7mq2xw9hd4rb8nz5tfc
                first_date: '2027-03-01'
                last_date: '2027-03-01'
                best: 8
                tournaments:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                players:
                - name: player1
                  rank: 12
                  played: 9
                  total: 412.5
                  scores:
                  - 62.5
          description: A series, its finished tournaments by their start, and its
            whole table.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/leagues/{code}/tournaments:
    get:
      operationId: list_a_league_s_tournaments
      summary: List a league's tournaments, schedules and series
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Programme'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                finished:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                schedules:
                - code: text
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 1
                  minutes: 15
                  local_start: 2027-03-02T19:00
                  open_minutes: 120
                series:
                - code: text
                  name: Spring term
                  league: k7mq2xw9hd4rb8nz5tfc
                  first_date: '2027-03-01'
                  last_date: '2027-03-01'
                  best: 8
                is_organiser: false
          description: A league's tournaments that are on or to come, its latest,
            its schedules and its series.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: make_a_league_s_tournament
      summary: Make one tournament for your league, at a time in its time zone
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeagueTournament'
            example:
              name: Club night
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Club night
                variant: emperor
                deals: own
                rounds: 2
                minutes: 15
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                league: k7mq2xw9hd4rb8nz5tfc
                date: '2027-03-01'
                status: upcoming
                now: '2027-03-01T09:30:00Z'
                total: 1130
                players:
                - name: player1
                  rank: 12
                  score: 61.25
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                next: null
                you:
                  name: player1
                  rank: 12
                  score: 61.25
                  disqualified: false
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  in_play:
                    number: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    closes_at: '2027-03-01T09:30:00Z'
                is_organiser: false
          description: A page of a tournament's table, and the caller's own part in
            it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/lessons/{variant}:
    get:
      operationId: get_a_lesson
      summary: Get the steps of a variant's lesson
      parameters:
      - in: path
        name: variant
        schema:
          type: string
          minLength: 1
          examples:
          - emperor
        description: A variant's key, from an open list. Standings also take `all`.
        required: true
      tags:
      - lessons
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/LessonStepView'
              example:
              - step: 1
                title: text
                text: text
                goal:
                  card: 7H
                  moves: 8
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me:
    get:
      operationId: get_your_profile_and_settings
      summary: Get your profile and settings
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 1
                username: player1
                nickname: Ann
                name: player1
                guest: false
                created_at: '2027-03-01T09:30:00Z'
                settings:
                  autoplay: false
                  auto_complete: false
                  auto_home:
                    emperor: 'off'
                    elba: always
                  theme: system
                  large_print: false
                  left_handed: false
                  hide_clock: false
                  sound: false
                  four_colours: false
                  card_back: bees
                  cloth: green
                withdrawn_name: null
          description: The caller. A guest has no username.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    patch:
      operationId: change_your_settings
      summary: Change your name or settings
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedProfileChange'
            example:
              settings:
                autoplay: false
                auto_complete: false
                auto_home: {}
                theme: system
                large_print: false
                left_handed: false
                hide_clock: false
                sound: false
                four_colours: false
                card_back: bees
                cloth: green
              username: player1
              nickname: Ann
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 1
                username: player1
                nickname: Ann
                name: player1
                guest: false
                created_at: '2027-03-01T09:30:00Z'
                settings:
                  autoplay: false
                  auto_complete: false
                  auto_home:
                    emperor: 'off'
                    elba: always
                  theme: system
                  large_print: false
                  left_handed: false
                  hide_clock: false
                  sound: false
                  four_colours: false
                  card_back: bees
                  cloth: green
                withdrawn_name: null
          description: The caller. A guest has no username.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    delete:
      operationId: delete_your_account_and_games
      summary: Delete your account and games
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/blocks:
    get:
      operationId: list_your_blocks
      summary: List the players that you have blocked
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockList'
              example:
                results:
                - username: player1
                  alias: Blocked player 1
                  created_at: '2027-03-01T09:30:00Z'
          description: All whom the caller has blocked, the latest first.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: block_a_player
      summary: Block a player
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherPlayer'
            example:
              username: player1
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockView'
              example:
                username: player1
                alias: Blocked player 1
                created_at: '2027-03-01T09:30:00Z'
          description: A player whom the caller has blocked, and the `alias` that
            the caller sees in their place.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/blocks/{username}:
    delete:
      operationId: unblock_a_player
      summary: Unblock a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
          minLength: 1
          examples:
          - player1
        description: An account's name.
        required: true
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/export:
    get:
      operationId: export_all_your_data
      summary: Export all your data
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                exported_at: '2027-03-01T09:30:00Z'
                profile:
                  id: 1
                  username: player1
                  nickname: Ann
                  name: player1
                  guest: false
                  created_at: '2027-03-01T09:30:00Z'
                  settings:
                    autoplay: false
                    auto_complete: false
                    auto_home:
                      emperor: 'off'
                      elba: always
                    theme: system
                    large_print: false
                    left_handed: false
                    hide_clock: false
                    sound: false
                    four_colours: false
                    card_back: bees
                    cloth: green
                  withdrawn_name: null
                emails:
                - player1@example.org
                last_signed_in_at: '2027-03-01T09:30:00Z'
                stats:
                  username: player1
                  joined_on: '2027-03-01'
                  streaks:
                    played:
                      current: 1
                      best: 1
                    won:
                      current: 1
                      best: 1
                  variants:
                  - variant: emperor
                    streaks:
                      played:
                        current: 1
                        best: 1
                      won:
                        current: 1
                        best: 1
                    dailies:
                      played: 1
                      won: 1
                    games:
                      played: 1
                      won: 1
                    bests:
                      most_home: 1
                      fewest_moves: 1
                      fastest_ms: 1
                    accuracy:
                      recent: 78
                      earlier: 71
                    offline:
                      played: 1
                      won: 1
                  accuracies:
                  - variant: emperor
                    date: '2027-03-01'
                    accuracy: 78
                    decisions: 64
                  puzzles:
                    rating: 1385
                    provisional: false
                    tried: 40
                    solved: 26
                    streak:
                      current: 1
                      best: 1
                  ratings:
                  - variant: emperor
                    rating: 1385
                    deviation: 74
                    provisional: false
                    races: 31
                  titles:
                  - month: 2027-03
                    place: 1
                  badges:
                  - month: 2027-03
                    days: 9
                    badge: bronze
                    next_badge: bronze
                    days_to_next: 5
                games:
                - id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  variant: emperor
                  mode: random
                  original_mode: numbered
                  date: '2027-03-01'
                  seed: '7'
                  status: playing
                  disqualified: false
                  offline: false
                  result:
                    home: 2
                    moves: 15
                    undos: 1
                    elapsed_ms: 48210
                    under_review: false
                  damaged: false
                  started_at: '2027-03-01T09:30:00Z'
                  ended_at: '2027-03-01T09:30:00Z'
                  assisted: false
                  steps:
                  - version: 14
                    type: deal
                    line:
                    - t4-t1
                    elapsed_ms: 48210
                sightings:
                - variant: emperor
                  seed: '7'
                  seen_at: '2027-03-01T09:30:00Z'
                dailies:
                - variant: emperor
                  date: '2027-03-01'
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  standing: ranked
                  reason: ''
                  points: 64
                  void: false
                races:
                - code: k7mq2xw9hd4rb8nz5tfc
                  variant: emperor
                  starts_at: '2027-03-01T09:30:00Z'
                  last_seen_at: '2027-03-01T09:30:00Z'
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  rated: false
                  minutes: 20
                  place: 1
                  rating: 1385
                  rating_change: 12
                  points_returned: 0
                  reason: ''
                tournaments:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered_at: '2027-03-01T09:30:00Z'
                  score: 61.25
                  disqualified: false
                  results:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                championships:
                - name: text
                  has_profile: false
                  rank: 12
                  score: 71.25
                  days: 18
                  days_needed: 0
                  month: 2027-03
                leagues:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Sunday players
                  joined_at: '2027-03-01T09:30:00Z'
                  is_owner: false
                  is_organiser: false
                first_tries:
                - game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  outcome: open
                  rating: 1385
                  change: 1
                  keeps_streak: false
                  puzzle: 1
                drills:
                - id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  version: 14
                  kind: covering
                  due_on: '2027-03-01'
                  misses: 0
                  moves:
                  - d
                  tried_at: '2027-03-01T09:30:00Z'
                  verdict: waiting
                reminders:
                - id: 1
                  channel: push
                  time_zone: Europe/London
                  endpoint: text
                  delivery: working
                  hour: 18
                start_reminders:
                - id: 1
                  channel: push
                  time_zone: Europe/London
                  endpoint: text
                  delivery: working
                  about: /leagues/k7mq2xw9hd4rb8nz5tfc
                calendars:
                - league: k7mq2xw9hd4rb8nz5tfc
                  path: /api/v1/calendars/k7mq2xw9hd4rb8nz5tfc.ics
                blocks:
                - username: player1
                  alias: Blocked player 1
                  created_at: '2027-03-01T09:30:00Z'
                reports:
                - reason: name
                  note: They pose as a moderator.
                  created_at: '2027-03-01T09:30:00Z'
                withdrawn_names:
                - text
                providers:
                - provider: text
                  uid: text
                  shared_uid: text
                  connected_at: '2027-03-01T09:30:00Z'
                  last_used_at: '2027-03-01T09:30:00Z'
          description: All of a player's data.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/reminders:
    get:
      operationId: list_your_reminders
      summary: List your reminders
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReminderList'
              example:
                reminders:
                - id: 1
                  channel: push
                  time_zone: Europe/London
                  endpoint: text
                  delivery: working
                  hour: 18
                start_reminders:
                - id: 1
                  channel: push
                  time_zone: Europe/London
                  endpoint: text
                  delivery: working
                  about: /leagues/k7mq2xw9hd4rb8nz5tfc
                push_key: BPk3…
                verified_email: player1@example.org
          description: The caller's reminders, the key to subscribe with, and the
            address that mail would go to.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: ask_for_a_reminder
      summary: Ask for a daily reminder, or change its hour
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReminder'
            example:
              channel: push
              hour: 18
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReminderView'
              example:
                id: 1
                channel: push
                time_zone: Europe/London
                endpoint: text
                delivery: working
                hour: 18
          description: A daily reminder. `endpoint` tells a browser which is its own.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/reminders/{number}:
    delete:
      operationId: stop_a_reminder
      summary: Stop a reminder, if you have it
      parameters:
      - in: path
        name: number
        schema:
          type: string
          minLength: 1
          examples:
          - '412'
        description: A puzzle's or a reminder's id, or a round's number.
        required: true
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/me/stats:
    get:
      operationId: get_your_streaks_win_rates_and_bests
      summary: Get your streaks, win rates and bests
      tags:
      - me
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
              example:
                username: player1
                joined_on: '2027-03-01'
                streaks:
                  played:
                    current: 1
                    best: 1
                  won:
                    current: 1
                    best: 1
                variants:
                - variant: emperor
                  streaks:
                    played:
                      current: 1
                      best: 1
                    won:
                      current: 1
                      best: 1
                  dailies:
                    played: 1
                    won: 1
                  games:
                    played: 1
                    won: 1
                  bests:
                    most_home: 1
                    fewest_moves: 1
                    fastest_ms: 1
                  accuracy:
                    recent: 78
                    earlier: 71
                  offline:
                    played: 1
                    won: 1
                accuracies:
                - variant: emperor
                  date: '2027-03-01'
                  accuracy: 78
                  decisions: 64
                puzzles:
                  rating: 1385
                  provisional: false
                  tried: 40
                  solved: 26
                  streak:
                    current: 1
                    best: 1
                ratings:
                - variant: emperor
                  rating: 1385
                  deviation: 74
                  provisional: false
                  races: 31
                titles:
                - month: 2027-03
                  place: 1
                badges:
                - month: 2027-03
                  days: 9
                  badge: bronze
                  next_badge: bronze
                  days_to_next: 5
          description: A player's record. A daily of any variant keeps up the overall
            `streaks`.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/offline/deals:
    post:
      operationId: take_deals_to_play_offline
      summary: Take winnable deals to play offline
      tags:
      - offline
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedDeals'
            example:
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProvedDeals'
              example:
                deals:
                - seed: '7'
                  difficulty: easy
          description: Deals to play offline. There may be fewer than were asked for.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/offline/games:
    post:
      operationId: upload_a_game_played_offline
      summary: Upload a game played offline
      tags:
      - offline
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfflineGame'
            example:
              commands:
              - type: move
                move: d
                elapsed_ms: 1800
              request_key: 7f3a9c
              seed: '7'
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                stale_version:
                  value:
                    error:
                      code: stale_version
                      message: The game has changed since that was sent.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`stale_version`, `game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '422':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                illegal_move:
                  value:
                    error:
                      code: illegal_move
                      message: Only a King can fill an empty pile.
                nothing_to_undo:
                  value:
                    error:
                      code: nothing_to_undo
                      message: There is nothing to undo.
                too_many_steps:
                  value:
                    error:
                      code: too_many_steps
                      message: This game has had its 5,000 steps. All that is left
                        is to resign.
          description: '`illegal_move`, `nothing_to_undo`, `too_many_steps`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/players:
    get:
      operationId: find_players
      summary: Find players by name
      parameters:
      - in: query
        name: name
        schema:
          type: string
          maxLength: 60
          minLength: 1
        description: The start of a username.
        required: true
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayers'
              example:
                results:
                - username: player1
                  ratings:
                  - variant: emperor
                    rating: 1385
                    deviation: 74
                    provisional: false
                    races: 31
          description: Up to 20, with the shortest names first.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/players/{username}:
    get:
      operationId: get_a_player_s_record
      summary: Get a player's record
      parameters:
      - in: path
        name: username
        schema:
          type: string
          minLength: 1
          examples:
          - player1
        description: An account's name.
        required: true
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
              example:
                username: player1
                joined_on: '2027-03-01'
                streaks:
                  played:
                    current: 1
                    best: 1
                  won:
                    current: 1
                    best: 1
                variants:
                - variant: emperor
                  streaks:
                    played:
                      current: 1
                      best: 1
                    won:
                      current: 1
                      best: 1
                  dailies:
                    played: 1
                    won: 1
                  games:
                    played: 1
                    won: 1
                  bests:
                    most_home: 1
                    fewest_moves: 1
                    fastest_ms: 1
                  accuracy:
                    recent: 78
                    earlier: 71
                  offline:
                    played: 1
                    won: 1
                accuracies:
                - variant: emperor
                  date: '2027-03-01'
                  accuracy: 78
                  decisions: 64
                puzzles:
                  rating: 1385
                  provisional: false
                  tried: 40
                  solved: 26
                  streak:
                    current: 1
                    best: 1
                ratings:
                - variant: emperor
                  rating: 1385
                  deviation: 74
                  provisional: false
                  races: 31
                titles:
                - month: 2027-03
                  place: 1
                badges:
                - month: 2027-03
                  days: 9
                  badge: bronze
                  next_badge: bronze
                  days_to_next: 5
          description: A player's record. A daily of any variant keeps up the overall
            `streaks`.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/players/{username}/races:
    get:
      operationId: list_a_player_s_rated_races
      summary: List a player's rated races
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As given in `next`.
      - in: path
        name: username
        schema:
          type: string
          minLength: 1
          examples:
          - player1
        description: An account's name.
        required: true
      - in: query
        name: variant
        schema:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          minLength: 1
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedRacePage'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  variant: emperor
                  ended_at: '2027-03-01T09:30:00Z'
                  rival: Casual bot
                  bot: false
                  outcome: won
                  rating: 1385
                  rating_change: 12
                  points_returned: 0
                  uncounted: null
                  reversed: false
                next: null
          description: Some of a player's rated races, newest first. `next` is the
            address of the next page.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/puzzles/{number}:
    get:
      operationId: get_a_puzzle
      summary: Get a puzzle
      parameters:
      - in: path
        name: number
        schema:
          type: string
          minLength: 1
          examples:
          - '412'
        description: A puzzle's or a reminder's id, or a round's number.
        required: true
      tags:
      - puzzles
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleView'
              example:
                id: 1
                variant: emperor
                rating: 1385
                goal:
                  card: 7H
                  moves: 8
                date: '2027-03-01'
                small: false
                tried: 40
                solved: 26
          description: A puzzle. Its cards are seen by starting a game at it. `date`
            is for a daily puzzle.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/puzzles/{number}/first-try:
    get:
      operationId: get_your_first_try
      summary: Get your first try at a puzzle
      parameters:
      - in: path
        name: number
        schema:
          type: string
          minLength: 1
          examples:
          - '412'
        description: A puzzle's or a reminder's id, or a round's number.
        required: true
      tags:
      - puzzles
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TryView'
              example:
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                outcome: open
                rating: 1385
                change: 1
                keeps_streak: false
          description: The caller's first try at a puzzle. Once it is rated, their
            `rating` and how it changed.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/puzzles/choices:
    get:
      operationId: list_the_choices_of_puzzle
      summary: List the games and ideas that have puzzles
      tags:
      - puzzles
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/PuzzleChoice'
              example:
              - variant: emperor
                idea: take_back
                puzzles: 120
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/puzzles/daily:
    get:
      operationId: get_the_daily_puzzle
      summary: Get today's puzzle
      tags:
      - puzzles
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleView'
              example:
                id: 1
                variant: emperor
                rating: 1385
                goal:
                  card: 7H
                  moves: 8
                date: '2027-03-01'
                small: false
                tried: 40
                solved: 26
          description: A puzzle. Its cards are seen by starting a game at it. `date`
            is for a daily puzzle.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/puzzles/next:
    get:
      operationId: get_the_next_puzzle
      summary: Get a puzzle that is new to you, near your rating
      parameters:
      - in: query
        name: idea
        schema:
          enum:
          - take_back
          - twins
          - holding_back
          - space
          - preparing
          type: string
          minLength: 1
        description: Only with this idea. It is rated as usual.
      - in: query
        name: small
        schema:
          type: boolean
          default: false
        description: A small one, while any is left.
      - in: query
        name: variant
        schema:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          minLength: 1
        description: Only of this game, even if it is hidden.
      tags:
      - puzzles
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleView'
              example:
                id: 1
                variant: emperor
                rating: 1385
                goal:
                  card: 7H
                  moves: 8
                date: '2027-03-01'
                small: false
                tried: 40
                solved: 26
          description: A puzzle. Its cards are seen by starting a game at it. `date`
            is for a daily puzzle.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/races:
    get:
      operationId: list_your_races
      summary: List your races
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As given in `next`.
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RacePage'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  variant: emperor
                  status: lobby
                  host: player1
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  now: '2027-03-01T09:30:00Z'
                  me: player1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  players:
                  - name: player1
                    home: 2
                    moves: 15
                    undos: 1
                    elapsed_ms: 48210
                    status: waiting
                    connected: false
                    absent: false
                    place: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    bot: false
                    has_moved: true
                    rating: 1385
                    provisional: false
                    rating_change: 12
                    points_returned: 0
                    forfeit: null
                    disqualified: false
                  rematch: cft5zn8br4dh9wx2qm7k
                  ends_early_at: null
                  group: k7mq2xw9hd4rb8nz5tfc
                  current: k7mq2xw9hd4rb8nz5tfc
                  next_seat: k7mq2xw9hd4rb8nz5tfc
                  awaited:
                  - player1
                  awaits_deal: false
                  removed: false
                  kind: private
                  is_duel: false
                  rated: false
                  uncounted: null
                  minutes: 20
                  invited: null
                  declined: false
                  wait_seconds: null
                  is_invited: false
                  may_stand: false
                  under_review: false
                  aborts_at: null
                  departed: 0
                next: null
          description: Some of a player's races, newest first. `next` is the address
            of the next page.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: open_a_lobby_as_its_host
      summary: Open a lobby, as its host
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRace'
            example:
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}:
    get:
      operationId: get_a_race
      summary: Get a race
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/accuracy:
    get:
      operationId: get_a_race_s_accuracies
      summary: Get everyone's accuracy, once a race has ended
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceAccuracy'
              example:
                players:
                - name: player1
                  accuracy: 78
          description: For each player, in the order they joined.
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reviewing'
              example: {}
          description: The solver is at work. Ask again.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/bots:
    post:
      operationId: add_a_bot
      summary: Add a bot to your lobby
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
            example:
              level: casual
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`full`, `already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/chart:
    get:
      operationId: get_everyone_s_cards_home_over_time_once_a_race_has_ended
      summary: Get everyone's cards home over time, once a race has ended
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceChart'
              example:
                players:
                - name: player1
                  points:
                  - elapsed_ms: 4100
                    home: 1
          description: A line for each player, in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/join:
    post:
      operationId: join_a_race
      summary: Join a race
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`full`, `already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/leave:
    post:
      operationId: leave_a_lobby
      summary: Leave a lobby, decline a challenge, or give up a rated race that is
        on
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/next:
    post:
      operationId: join_a_group_s_next_race
      summary: Take a seat in the next race of this one's group
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/rematch:
    post:
      operationId: join_a_race_s_rematch_opening_its_lobby_if_nobody_has
      summary: Join a race's rematch, opening its lobby if nobody has
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/remove:
    post:
      operationId: remove_a_player_from_your_lobby
      summary: Remove a player from your lobby
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RacerName'
            example:
              name: player1
        required: true
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/stand:
    post:
      operationId: stand_on_your_result
      summary: End your game in a rated race, and stand on its result
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/races/{code}/start:
    post:
      operationId: start_your_race_s_countdown
      summary: Start your race's countdown
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - races
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/races/pair:
    post:
      operationId: find_an_opponent
      summary: Find an opponent, or go back to the one you have
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Terms'
            example:
              minutes: 20
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceView'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                variant: emperor
                status: lobby
                host: player1
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                now: '2027-03-01T09:30:00Z'
                me: player1
                game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                players:
                - name: player1
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  status: waiting
                  connected: false
                  absent: false
                  place: 1
                  game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  bot: false
                  has_moved: true
                  rating: 1385
                  provisional: false
                  rating_change: 12
                  points_returned: 0
                  forfeit: null
                  disqualified: false
                rematch: cft5zn8br4dh9wx2qm7k
                ends_early_at: null
                group: k7mq2xw9hd4rb8nz5tfc
                current: k7mq2xw9hd4rb8nz5tfc
                next_seat: k7mq2xw9hd4rb8nz5tfc
                awaited:
                - player1
                awaits_deal: false
                removed: false
                kind: private
                is_duel: false
                rated: false
                uncounted: null
                minutes: 20
                invited: null
                declined: false
                wait_seconds: null
                is_invited: false
                may_stand: false
                under_review: false
                aborts_at: null
                departed: 0
          description: A race. Its players are in the order they joined.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/ratings/{variant}:
    get:
      operationId: get_a_rating_list
      summary: Get a variant's rating list
      parameters:
      - in: path
        name: variant
        schema:
          type: string
          minLength: 1
          examples:
          - emperor
        description: A variant's key, from an open list. Standings also take `all`.
        required: true
      tags:
      - ratings
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingList'
              example:
                variant: emperor
                total: 1130
                results:
                - rank: 12
                  username: player1
                  rating: 1385
                  provisional: false
                  races: 31
                newcomers:
                - rank: 12
                  username: player1
                  rating: 1385
                  provisional: false
                  races: 31
                me:
                  rank: 12
                  username: player1
                  rating: 1385
                  provisional: false
                  races: 31
          description: The highest ratings that are not provisional, and the `newcomers`
            who raced last.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/reports:
    post:
      operationId: report_a_player
      summary: Report a player to staff
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            example:
              reason: name
              username: player1
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportView'
              example:
                reason: name
                note: They pose as a moderator.
                created_at: '2027-03-01T09:30:00Z'
          description: A report that the caller made. Only staff read it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/results/{code}:
    get:
      operationId: get_a_shared_result
      summary: Get a shared result
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - results
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedResult'
              example:
                username: player1
                variant: emperor
                mode: random
                date: '2027-03-01'
                seed: '7'
                puzzle: 1
                won: false
                disqualified: false
                seen_before: false
                title: text
                squares: text
                lines:
                - text
                url: text
                text: text
          description: A finished game as its player may show it. `text` is ready
            to send, and ends with `url`.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/schedules/{code}:
    patch:
      operationId: change_a_schedule
      summary: Change a weekly schedule, and its tournaments that nobody has played
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWeeklyTerms'
            example:
              name: Club night
              variant: emperor
              deals: own
              rounds: 1
              minutes: 15
              request_key: 7f3a9c
              local_start: 2027-03-02T19:00
              open_minutes: 1
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleView'
              example:
                code: text
                name: Club night
                variant: emperor
                deals: own
                rounds: 1
                minutes: 15
                local_start: 2027-03-02T19:00
                open_minutes: 120
          description: A tournament that a league holds every week.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    delete:
      operationId: stop_a_schedule
      summary: Stop a weekly schedule, and call off its tournaments that nobody has
        played
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - schedules
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/series/{code}:
    get:
      operationId: get_a_series
      summary: Get a series and its table
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - series
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
              example:
                code: text
                name: Spring term
                league: k7mq2xw9hd4rb8nz5tfc
                first_date: '2027-03-01'
                last_date: '2027-03-01'
                best: 8
                tournaments:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                players:
                - name: player1
                  rank: 12
                  played: 9
                  total: 412.5
                  scores:
                  - 62.5
          description: A series, its finished tournaments by their start, and its
            whole table.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    patch:
      operationId: change_a_series
      summary: Change a series
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeriesTerms'
            example:
              name: Spring term
              first_date: '2027-03-01'
              last_date: '2027-03-01'
              best: 1
              request_key: text
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
              example:
                code: text
                name: Spring term
                league: k7mq2xw9hd4rb8nz5tfc
                first_date: '2027-03-01'
                last_date: '2027-03-01'
                best: 8
                tournaments:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                players:
                - name: player1
                  rank: 12
                  played: 9
                  total: 412.5
                  scores:
                  - 62.5
          description: A series, its finished tournaments by their start, and its
            whole table.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    delete:
      operationId: delete_a_series
      summary: Delete a series, but none of its tournaments
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - series
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/series/{code}/table.csv:
    get:
      operationId: download_a_series_table
      summary: Download a series' table
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - series
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              example: text
          description: A file.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/standings/{variant}/{season}:
    get:
      operationId: get_a_season_s_standings
      summary: Get a season's standings
      parameters:
      - in: query
        name: league
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: A league of yours, by its code.
      - in: path
        name: season
        schema:
          type: string
          minLength: 1
          examples:
          - week
        description: '`week`, `month`, `all-time`, or one such as 2027-W09 or 2027-03.'
        required: true
      - in: path
        name: variant
        schema:
          type: string
          minLength: 1
          examples:
          - emperor
        description: A variant's key, from an open list. Standings also take `all`.
        required: true
      tags:
      - standings
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                variant: emperor
                season: 2027-W09
                first_day: '2027-03-01'
                last_day: '2027-03-01'
                total: 1130
                results:
                - rank: 12
                  username: player1
                  points: 640
                  played: 1
                  won: 1
                  medal: null
                me:
                  rank: 12
                  username: player1
                  points: 640
                  played: 1
                  won: 1
                  medal: null
          description: The top of a season, and the caller's own row. The dates are
            null for all time.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments:
    get:
      operationId: list_tournaments
      summary: List the tournaments on or to come
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentList'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
          description: The tournaments that are on or to come for the caller, with
            today's Open first.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    post:
      operationId: make_a_tournament
      summary: Make a tournament
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Club night
              variant: emperor
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Club night
                variant: emperor
                deals: own
                rounds: 2
                minutes: 15
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                league: k7mq2xw9hd4rb8nz5tfc
                date: '2027-03-01'
                status: upcoming
                now: '2027-03-01T09:30:00Z'
                total: 1130
                players:
                - name: player1
                  rank: 12
                  score: 61.25
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                next: null
                you:
                  name: player1
                  rank: 12
                  score: 61.25
                  disqualified: false
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  in_play:
                    number: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    closes_at: '2027-03-01T09:30:00Z'
                is_organiser: false
          description: A page of a tournament's table, and the caller's own part in
            it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}:
    get:
      operationId: get_a_tournament
      summary: Get a tournament, and a page of its table
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
        description: From 1.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Club night
                variant: emperor
                deals: own
                rounds: 2
                minutes: 15
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                league: k7mq2xw9hd4rb8nz5tfc
                date: '2027-03-01'
                status: upcoming
                now: '2027-03-01T09:30:00Z'
                total: 1130
                players:
                - name: player1
                  rank: 12
                  score: 61.25
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                next: null
                you:
                  name: player1
                  rank: 12
                  score: 61.25
                  disqualified: false
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  in_play:
                    number: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    closes_at: '2027-03-01T09:30:00Z'
                is_organiser: false
          description: A page of a tournament's table, and the caller's own part in
            it.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
    delete:
      operationId: call_off_a_tournament
      summary: Call off your tournament, before anyone has played
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/calendar.ics:
    get:
      operationId: download_a_calendar_file
      summary: Download a tournament for a calendar
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
              example: text
          description: A file.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/end:
    post:
      operationId: end_a_tournament_early
      summary: End your tournament now, once the rounds being played have ended
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Club night
                variant: emperor
                deals: own
                rounds: 2
                minutes: 15
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                league: k7mq2xw9hd4rb8nz5tfc
                date: '2027-03-01'
                status: upcoming
                now: '2027-03-01T09:30:00Z'
                total: 1130
                players:
                - name: player1
                  rank: 12
                  score: 61.25
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                next: null
                you:
                  name: player1
                  rank: 12
                  score: 61.25
                  disqualified: false
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  in_play:
                    number: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    closes_at: '2027-03-01T09:30:00Z'
                is_organiser: false
          description: A page of a tournament's table, and the caller's own part in
            it.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/enter:
    post:
      operationId: enter_a_tournament
      summary: Enter a tournament, without starting a round
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                code: k7mq2xw9hd4rb8nz5tfc
                name: Club night
                variant: emperor
                deals: own
                rounds: 2
                minutes: 15
                starts_at: '2027-03-01T09:30:00Z'
                ends_at: '2027-03-01T09:30:00Z'
                league: k7mq2xw9hd4rb8nz5tfc
                date: '2027-03-01'
                status: upcoming
                now: '2027-03-01T09:30:00Z'
                total: 1130
                players:
                - name: player1
                  rank: 12
                  score: 61.25
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                next: null
                you:
                  name: player1
                  rank: 12
                  score: 61.25
                  disqualified: false
                  rounds:
                  - number: 1
                    home: 2
                    moves: 15
                    score: 72.5
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                  in_play:
                    number: 1
                    game: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                    closes_at: '2027-03-01T09:30:00Z'
                is_organiser: false
          description: A page of a tournament's table, and the caller's own part in
            it.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`full`, `game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/play:
    post:
      operationId: play_a_round
      summary: Enter a tournament, and get the game of your open round or your next
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                tableau:
                - down: 3
                  up:
                  - 7H
                  - 6S
                foundations:
                - 2C
                - null
                - null
                - null
                - null
                - null
                - null
                - null
                cells: []
                stock: 61
                waste:
                - 4D
                - KS
                home: 2
                version: 14
                legal:
                - d
                - t0-t3
                held: []
                moves_left: null
                last:
                - t4-t1
                moves: 15
                undos: 1
                can_undo: false
                undo_steps: 1
                can_finish: false
                elapsed_ms: 48210
                stuck: false
                difficulty: easy
                started_at: '2027-03-01T09:30:00Z'
                closes_at: '2027-03-01T09:30:00Z'
                paused_ms: 0
                ranked: true
                assisted: false
                void: false
                goal:
                  card: 7H
                  moves: 8
                puzzle: null
                race: null
                tournament: null
                rated: false
                has_undo: false
          description: A game as its player sees it.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
                game_over:
                  value:
                    error:
                      code: game_over
                      message: This game is over.
          description: '`full`, `game_over`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_ready:
                  value:
                    error:
                      code: not_ready
                      message: The solver is still proving today's Emperor deal winnable.
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`not_ready`, `unavailable`'
  /api/v1/tournaments/{code}/reminders:
    post:
      operationId: ask_for_a_tournament_s_reminder
      summary: Ask for a reminder before a tournament or, if it is a league's, before
        each of them
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDestination'
            example:
              channel: push
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartReminderView'
              example:
                id: 1
                channel: push
                time_zone: Europe/London
                endpoint: text
                delivery: working
                about: /leagues/k7mq2xw9hd4rb8nz5tfc
          description: A reminder that comes shortly before a tournament starts.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
                full:
                  value:
                    error:
                      code: full
                      message: This race is full.
          description: '`already_started`, `full`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/rounds/{number}:
    get:
      operationId: get_a_round_s_field
      summary: See where your round fell among the bots
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      - in: path
        name: number
        schema:
          type: string
          minLength: 1
          examples:
          - '412'
        description: A puzzle's or a reminder's id, or a round's number.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FieldView'
              example:
                number: 1
                home: 2
                moves: 15
                score: 72.5
                field:
                - home: 2
                  games: 1
          description: Where the caller's round fell among the bots' games at the
            same deal, best first.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/rounds/{number}/best:
    get:
      operationId: replay_a_field_s_best_game
      summary: Replay the bots' best game at your round's deal
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      - in: path
        name: number
        schema:
          type: string
          minLength: 1
          examples:
          - '412'
        description: A puzzle's or a reminder's id, or a round's number.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              example:
                id: 5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90
                variant: emperor
                mode: random
                original_mode: numbered
                date: '2027-03-01'
                seed: '7'
                status: playing
                disqualified: false
                offline: false
                result:
                  home: 2
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
                  under_review: false
                username: player1
                steps:
                - tableau:
                  - down: 3
                    up:
                    - 7H
                    - 6S
                  foundations:
                  - 2C
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  - null
                  cells: []
                  stock: 61
                  waste:
                  - 4D
                  - KS
                  home: 2
                  version: 14
                  type: deal
                  last:
                  - t4-t1
                  moves: 15
                  undos: 1
                  elapsed_ms: 48210
          description: A finished game, from the deal at version 0 to its last step.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/table.csv:
    get:
      operationId: download_a_tournament_s_table
      summary: Download a tournament's whole table
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              example: text
          description: A file.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                rate_limited:
                  value:
                    error:
                      code: rate_limited
                      message: Too many commands. Wait a moment.
          description: '`rate_limited`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/{code}/withdraw:
    post:
      operationId: withdraw_from_a_tournament
      summary: Withdraw from a tournament, before your first round
      parameters:
      - in: path
        name: code
        schema:
          type: string
          minLength: 1
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        description: The code of the race, tournament, league or other thing in the
          route.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                forbidden:
                  value:
                    error:
                      code: forbidden
                      message: That has to wait until your attempt has ended.
          description: '`forbidden`'
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                not_found:
                  value:
                    error:
                      code: not_found
                      message: There is nothing at that address.
          description: '`not_found`'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                already_started:
                  value:
                    error:
                      code: already_started
                      message: This race has already started.
          description: '`already_started`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/tournaments/past:
    get:
      operationId: list_past_tournaments
      summary: List your finished tournaments
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As given in `next`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastTournaments'
              example:
                results:
                - code: k7mq2xw9hd4rb8nz5tfc
                  name: Club night
                  variant: emperor
                  deals: own
                  rounds: 2
                  minutes: 15
                  starts_at: '2027-03-01T09:30:00Z'
                  ends_at: '2027-03-01T09:30:00Z'
                  league: k7mq2xw9hd4rb8nz5tfc
                  date: '2027-03-01'
                  status: upcoming
                  entered: false
                  played: 1
                next: null
          description: Some of the caller's finished tournaments, newest first. `next`
            is an address.
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                invalid:
                  value:
                    error:
                      code: invalid
                      message: 'version: expected the game''s version, a whole number.'
          description: '`invalid`'
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
  /api/v1/variants:
    get:
      operationId: list_the_variants
      summary: List the variants
      tags:
      - variants
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/VariantView'
              example:
              - key: emperor
                name: Emperor
                headline: false
                graded: true
                has_daily: true
                has_solver: true
                has_judge: true
                cards: 104
                suits: CDHS
                microsoft_numbers: false
                piles: 10
                foundations: 8
                foundation_suits:
                - C
                - C
                - D
                - D
                - H
                - H
                - S
                - S
                cells: 0
                hidden:
                - 3
                - 3
                - 3
                - 3
                - 3
                - 3
                - 3
                - 3
                - 3
                - 3
                shown:
                - 1
                - 1
                - 1
                - 1
                - 1
                - 1
                - 1
                - 1
                - 1
                - 1
                down: 3
                up: 1
                staircase: false
                stock: 61
                draws_to: waste
                draws: 1
                redeals: false
                rows_need_full_piles: false
                builds_in: alternate colours
                runs_in: alternate colours
                runs_go_home: false
                moves_runs: false
                empty_pile_takes: any
                accepts:
                  7H:
                  - 6C
                  - 6S
                take_back: false
                auto_home: 'off'
                measure: cards home
          description: Done.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                login_required:
                  value:
                    error:
                      code: login_required
                      message: Your session has ended. Sign in again.
          description: '`login_required`'
        '413':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                too_large:
                  value:
                    error:
                      code: too_large
                      message: A message may be at most 16 KiB.
          description: '`too_large`'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
              examples:
                unavailable:
                  value:
                    error:
                      code: unavailable
                      message: Longwood is unavailable. Try again shortly.
          description: '`unavailable`'
components:
  schemas:
    AccuracyTrend:
      type: object
      description: Accuracy over the latest games that hold 600 decisions, and over
        as many before those.
      properties:
        recent:
          type: integer
          description: How well it was played, from 0 to 100.
          examples:
          - 78
        earlier:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null until the earlier games hold 150 decisions.
          examples:
          - 71
      required:
      - recent
      - earlier
    Analysis:
      type: object
      description: |-
        A game's skill and luck, judged only on what its player could see.

        `accuracy` is from 0 to 100, and null with fewer than five decisions. `luck` is the sum of the
        changes in chance that newly seen cards brought. `mistakes` are the worst few, worst first, and
        `best_moments` the best few.
      properties:
        accuracy:
          anyOf:
          - type: integer
          - type: 'null'
          description: How well it was played, from 0 to 100.
          examples:
          - 78
        decisions:
          type: integer
          description: How many decisions the accuracy rests on.
          examples:
          - 64
        luck:
          type: number
          description: The sum of the changes in chance that newly seen cards brought.
          examples:
          - -0.21
        chances:
          type: array
          items:
            $ref: '#/components/schemas/Chance'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
        best_moments:
          type: array
          items:
            $ref: '#/components/schemas/Moment'
      required:
      - accuracy
      - decisions
      - luck
      - chances
      - mistakes
      - best_moments
    Answer:
      type: object
      description: 'A shortest way to a puzzle''s goal: the table at the `start`,
        and after each of its moves.'
      properties:
        puzzle:
          $ref: '#/components/schemas/PuzzleView'
        ideas:
          type: array
          items:
            type: string
            enum:
            - take_back
            - twins
            - holding_back
            - space
            - preparing
          description: What there was to find, from an open list.
          examples:
          - - space
        line:
          type: array
          items:
            type: string
          description: The answer's moves.
          examples:
          - - t4-t1
            - w-t4
            - w-f4
        start:
          $ref: '#/components/schemas/TableView'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        trap:
          $ref: '#/components/schemas/TrapView'
        first_try:
          $ref: '#/components/schemas/TryView'
      required:
      - puzzle
      - ideas
      - line
      - start
      - steps
      - trap
      - first_try
    AttemptView:
      type: object
      description: The caller's attempt at a daily. Until it ends, its figures are
        0 and `rank` is null.
      properties:
        game:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - playing
          - won
          - resigned
          - expired
        standing:
          type: string
          enum:
          - ranked
          - assisted
          - held
          - disqualified
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1. Equal results share one.
          examples:
          - 12
        total:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many are ranked.
          examples:
          - 1130
      required:
      - game
      - status
      - standing
      - home
      - moves
      - elapsed_ms
      - rank
      - total
    Band:
      type: object
      description: How many results have from `least` to `most` cards home.
      properties:
        least:
          type: integer
        most:
          type: integer
        count:
          type: integer
      required:
      - least
      - most
      - count
    Bests:
      type: object
      description: Among games at unseen deals, not assisted, held or disqualified.
        Null until there is one.
      properties:
        most_home:
          anyOf:
          - type: integer
          - type: 'null'
        fewest_moves:
          anyOf:
          - type: integer
          - type: 'null'
        fastest_ms:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - most_home
      - fewest_moves
      - fastest_ms
    BlockList:
      type: object
      description: All whom the caller has blocked, the latest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
      required:
      - results
    BlockView:
      type: object
      description: A player whom the caller has blocked, and the `alias` that the
        caller sees in their place.
      properties:
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        alias:
          type: string
          description: What the caller sees in place of their name.
          examples:
          - Blocked player 1
        created_at:
          type: string
          format: date-time
      required:
      - username
      - alias
      - created_at
    BoardRow:
      type: object
      description: A result. Equal results share a rank. `game` is null until the
        daily closes.
      properties:
        rank:
          type: integer
          description: From 1. Equal results share one.
          examples:
          - 12
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        won:
          type: boolean
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        medal:
          anyOf:
          - type: string
            enum:
            - gold
            - silver
            - bronze
          - type: 'null'
          description: For the first three of ten or more, with a card home.
          examples:
          - null
      required:
      - rank
      - username
      - won
      - home
      - moves
      - undos
      - elapsed_ms
      - game
      - medal
    BotRow:
      type: object
      description: A bot's result, as a pace-setter. It has no rank, and is in no
        count.
      properties:
        name:
          type: string
          description: The bot's name.
          examples:
          - Steady bot
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
      required:
      - name
      - home
      - moves
    CalendarEntry:
      type: object
      description: A daily that has opened. `outcome` is of the caller's attempt,
        and `solved` of any try.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        date:
          type: string
          format: date
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
        closed:
          type: boolean
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
        outcome:
          anyOf:
          - type: string
            enum:
            - playing
            - played
            - won
          - type: 'null'
        solved:
          anyOf:
          - type: string
            enum:
            - with_hints
            - alone
          - type: 'null'
      required:
      - variant
      - date
      - difficulty
      - closed
      - void
      - outcome
      - solved
    Challenge:
      type: object
      description: A race that waits for the caller, who joins it to accept and leaves
        it to decline.
      properties:
        code:
          type: string
          description: The race's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: A Glicko-2 rating.
          examples:
          - 1385
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        minutes:
          type: integer
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
        rated:
          type: boolean
          description: Whether the race changes ratings. If so it has no undo.
      required:
      - code
      - username
      - rating
      - variant
      - minutes
      - rated
    ChallengeList:
      type: object
      description: The latest few.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
      required:
      - results
    ChampionshipPage:
      type: object
      description: A page of a month's table, and the caller's own row.
      properties:
        month:
          type: string
          description: A year and a month.
          examples:
          - 2027-03
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        status:
          type: string
          enum:
          - 'on'
          - confirming
          - finished
          description: '`confirming` once it is over, while a title waits for staff.'
        least_days:
          type: integer
          description: How many days a player must enter for a rank.
          examples:
          - 15
        total:
          type: integer
          description: How many players are in the table.
          examples:
          - 240
        ranked:
          type: integer
          description: How many of them have a rank.
          examples:
          - 85
        players:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipRow'
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number of the next page.
          examples:
          - 2
        you:
          anyOf:
          - $ref: '#/components/schemas/ChampionshipRow'
          - type: 'null'
      required:
      - month
      - first_day
      - last_day
      - status
      - least_days
      - total
      - ranked
      - players
      - next
      - you
    ChampionshipRow:
      type: object
      description: A player's month. Equal scores share a rank.
      properties:
        name:
          type: string
        has_profile:
          type: boolean
          description: False for the alias of a deleted or a blocked player.
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1. Null until they have entered enough days.
          examples:
          - 12
        score:
          type: number
          description: The mean of their days, from 0 to 100, drawn towards 50.
          examples:
          - 71.25
        days:
          type: integer
          description: How many settled Opens they entered.
          examples:
          - 18
        days_needed:
          type: integer
          description: How many more days they need for a rank.
          examples:
          - 0
      required:
      - name
      - has_profile
      - rank
      - score
      - days
      - days_needed
    Chance:
      type: object
      description: The chance of a win at one version of a game, from 0 to 1, for
        a player who never peeks.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        chance:
          type: number
          description: The chance of a win, from 0 to 1.
          examples:
          - 0.42
      required:
      - version
      - chance
    ChancePair:
      type: object
      description: Each game's chance of a win, once as many cards had been seen in
        theirs as in yours.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        their_version:
          type: integer
          description: How many steps their game had had.
          examples:
          - 17
        yours:
          type: number
          description: The chance of a win, from 0 to 1.
          examples:
          - 0.42
        theirs:
          type: number
          description: The chance of a win, from 0 to 1.
          examples:
          - 0.42
      required:
      - version
      - their_version
      - yours
      - theirs
    ChartLine:
      type: object
      description: One player's cards home over time. The last point is where their
        game ended.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        points:
          type: array
          items:
            $ref: '#/components/schemas/ChartPoint'
          description: Cards home, each time that changed.
          examples:
          - - elapsed_ms: 4100
              home: 1
      required:
      - name
      - points
    ChartPoint:
      type: object
      description: How many cards were home from this time on.
      properties:
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
      required:
      - elapsed_ms
      - home
    ClockView:
      type: object
      description: The game's times. The clock on the table shows `elapsed_ms` minus
        `paused_ms`.
      properties:
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        paused_ms:
          type: integer
          description: How much of `elapsed_ms` a practice game was put aside for.
          examples:
          - 0
      required:
      - elapsed_ms
      - paused_ms
    Command:
      type: object
      description: One command to a game. `move` is for the type `move` only.
      properties:
        type:
          type: string
          enum:
          - move
          - auto
          - undo
          - resign
          - finish
          description: What to do.
          examples:
          - undo
        version:
          type: integer
          minimum: 0
          description: The one it was made for.
          examples:
          - 14
        move:
          type: string
          description: '`d`, `t3-t7`, `w-f2`, or `t3-t7x4` for a run of four.'
          examples:
          - t0-t3
        auto_home:
          type: string
          enum:
          - 'off'
          - safe
          - always
        auto_complete:
          type: boolean
        id:
          type: string
          maxLength: 64
          description: Any name for this command, which a socket's reply echoes.
          examples:
          - a15
        after:
          type: string
          maxLength: 64
          description: The `id` of the command that must have made this version.
          examples:
          - a14
        mark:
          type: string
          maxLength: 64
          description: Any name, shared by the moves of one sequence.
          examples:
          - s3
      required:
      - type
      - version
    Commands:
      type: object
      description: Commands to one game, in order.
      properties:
        commands:
          type: array
          items:
            $ref: '#/components/schemas/Command'
      required:
      - commands
    Comparison:
      type: object
      description: |-
        The caller's game beside another at the same deal.

        `parting` is null if no difference between them lasted, and `gap` if neither player was clearly
        ahead for good. `chances` is empty in a variant with no judge.
      properties:
        other:
          type: string
          format: uuid
          description: The other game, which the caller may replay.
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        parting:
          anyOf:
          - $ref: '#/components/schemas/Parting'
          - type: 'null'
        gap:
          anyOf:
          - $ref: '#/components/schemas/Gap'
          - type: 'null'
        chances:
          type: array
          items:
            $ref: '#/components/schemas/ChancePair'
      required:
      - other
      - name
      - parting
      - gap
      - chances
    Culprit:
      type: object
      description: The one move that did the damage, and the version from which it
        was made.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        move:
          type: string
          description: One of `played`.
          examples:
          - t3-t5
      required:
      - version
      - move
    DailyView:
      type: object
      description: A daily. Its seed, par and solution are null until it closes.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        date:
          type: string
          format: date
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
        commitment:
          type: string
          description: The SHA-256 of the seed, in hex.
          examples:
          - 7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        withdrawn:
          type: boolean
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
        players:
          type: integer
          description: How many have started it, but for banned and deleted players.
          examples:
          - 1204
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        solved:
          anyOf:
          - type: string
            enum:
            - with_hints
            - alone
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        par:
          anyOf:
          - type: integer
          - type: 'null'
          description: The length of the shortest winning line known.
          examples:
          - 214
        solution:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
          description: That line, with every move.
          examples:
          - - t5-f0
            - t6-t2
            - d
      required:
      - variant
      - date
      - difficulty
      - commitment
      - opens_at
      - closes_at
      - withdrawn
      - void
      - players
      - game
      - solved
      - seed
      - par
      - solution
    DrillList:
      type: object
      description: A player's drills. `results` are in the order to try them, and
        `kinds` commonest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedDrill'
        waiting:
          type: array
          items:
            type: string
            format: uuid
          description: Those whose tries are yet to be judged.
        passed:
          type: integer
          description: How many have been passed.
          examples:
          - 4
        coming_back:
          type: integer
          description: How many were missed, and are not due again yet.
          examples:
          - 2
        next_due_on:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: When the first of those comes back.
        kinds:
          type: array
          items:
            $ref: '#/components/schemas/KindCount'
      required:
      - results
      - waiting
      - passed
      - coming_back
      - next_due_on
      - kinds
    DrillTry:
      type: object
      description: The shape of a request's body or query.
      properties:
        moves:
          type: array
          items:
            type: string
          description: Every move, automatic ones too, up to the first that would
            show a card or wins. An empty list gives up.
          maxItems: 1000
          examples:
          - - t2-t5
            - d
      required:
      - moves
    DrillView:
      type: object
      description: A position in which the player went wrong, as they saw it.
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/PileView'
        foundations:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The top card of each foundation, from `f0` on.
          examples:
          - - 2C
            - null
            - null
            - null
            - null
            - null
            - null
            - null
        cells:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The card in each cell, from `c0` on, if any.
          examples:
          - []
        stock:
          type: integer
          description: How many cards are in the stock.
          examples:
          - 61
        waste:
          type: array
          items:
            type: string
          description: The waste, from bottom to top.
          examples:
          - - 4D
            - KS
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        id:
          type: string
          format: uuid
        game:
          type: string
          format: uuid
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        played_on:
          type: string
          format: date
        kind:
          type: string
          enum:
          - covering
          - space
          - waste
          - stock
          - turning
          - home
          - building
          - ending
        seen_stock:
          type: array
          items:
            type: string
          description: The stock, next card first, once the player has been through
            it all.
          examples:
          - []
        held:
          type: array
          items:
            type: string
          description: Cards taken back, which auto home leaves alone.
          examples:
          - []
        auto_home:
          type: string
          enum:
          - 'off'
          - safe
          - always
        legal:
          type: array
          items:
            type: string
          description: Every legal move.
          examples:
          - - d
            - t0-t3
        due_on:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day from which it is to be tried. Null once it is passed.
        is_due:
          type: boolean
          description: Whether the next verdict counts. If not, a try is practice.
        misses:
          type: integer
          description: How often it was missed when it was due.
          examples:
          - 0
        verdict:
          anyOf:
          - type: string
            enum:
            - waiting
            - passed
            - missed
          - type: 'null'
      required:
      - tableau
      - foundations
      - cells
      - stock
      - waste
      - home
      - id
      - game
      - version
      - variant
      - played_on
      - kind
      - seen_stock
      - held
      - auto_home
      - legal
      - due_on
      - is_due
      - misses
      - verdict
    Earnings:
      type: object
      description: |-
        An attempt's points, and the player's total in that week over all variants.

        The points are 0 while the result is not on its board. `week` is null while the player has no
        listed result in that week.
      properties:
        points:
          type: integer
          description: What the attempt earned.
          examples:
          - 64
        week:
          anyOf:
          - $ref: '#/components/schemas/SeasonRow'
          - type: 'null'
      required:
      - points
      - week
    EntrantRow:
      type: object
      description: A player in a tournament.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        rank:
          type: integer
          description: From 1. Equal results share one.
          examples:
          - 12
        score:
          type: number
          description: 'From 0 to 100: the mean of all rounds, with 0 for one unplayed.'
          examples:
          - 61.25
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
      required:
      - name
      - rank
      - score
      - rounds
    Error:
      type: object
      description: Why a request was refused. The message is fit to show to a player.
      properties:
        code:
          type: string
          enum:
          - invalid
          - login_required
          - forbidden
          - not_found
          - stale_version
          - game_over
          - full
          - already_started
          - would_unrank
          - too_large
          - illegal_move
          - nothing_to_undo
          - too_many_steps
          - rate_limited
          - not_ready
          - unavailable
        message:
          type: string
          description: The cause, in a player's words.
          examples:
          - There is nothing to undo.
        retry_after:
          type: integer
          description: Seconds to wait, as in the `Retry-After` header.
          examples:
          - 2
      required:
      - code
      - message
    Export:
      type: object
      description: All of a player's data.
      properties:
        exported_at:
          type: string
          format: date-time
        profile:
          $ref: '#/components/schemas/Profile'
        emails:
          type: array
          items:
            type: string
          description: The account's addresses.
          examples:
          - - player1@example.org
        last_signed_in_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        stats:
          $ref: '#/components/schemas/PlayerRecord'
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
        sightings:
          type: array
          items:
            $ref: '#/components/schemas/SightingView'
        dailies:
          type: array
          items:
            $ref: '#/components/schemas/ExportedDaily'
        races:
          type: array
          items:
            $ref: '#/components/schemas/ExportedRace'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedEntry'
        championships:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMonth'
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/ExportedLeague'
        first_tries:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTry'
        drills:
          type: array
          items:
            $ref: '#/components/schemas/ExportedDrill'
        reminders:
          type: array
          items:
            $ref: '#/components/schemas/ReminderView'
        start_reminders:
          type: array
          items:
            $ref: '#/components/schemas/StartReminderView'
        calendars:
          type: array
          items:
            $ref: '#/components/schemas/FeedView'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
        withdrawn_names:
          type: array
          items:
            type: string
        providers:
          type: array
          items:
            $ref: '#/components/schemas/ProviderAccount'
      required:
      - exported_at
      - profile
      - emails
      - last_signed_in_at
      - stats
      - games
      - sightings
      - dailies
      - races
      - tournaments
      - championships
      - leagues
      - first_tries
      - drills
      - reminders
      - start_reminders
      - calendars
      - blocks
      - reports
      - withdrawn_names
      - providers
    ExportedDaily:
      type: object
      description: An attempt at a daily. `reason` says why it was held, if it was.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        date:
          type: string
          format: date
        game:
          type: string
          format: uuid
        standing:
          type: string
          enum:
          - ranked
          - assisted
          - held
          - disqualified
        reason:
          type: string
          description: Why the result was held, if it was.
          examples:
          - ''
        points:
          type: integer
          description: What the attempt earned.
          examples:
          - 64
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
      required:
      - variant
      - date
      - game
      - standing
      - reason
      - points
      - void
    ExportedDrill:
      type: object
      description: A drill, and the latest try at it.
      properties:
        id:
          type: string
          format: uuid
        game:
          type: string
          format: uuid
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        kind:
          type: string
          enum:
          - covering
          - space
          - waste
          - stock
          - turning
          - home
          - building
          - ending
        due_on:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day from which it is to be tried. Null once it is passed.
        misses:
          type: integer
          description: How often it was missed when it was due.
          examples:
          - 0
        moves:
          type: array
          items:
            type: string
          description: The moves of the try. None, if the player gave up.
          examples:
          - - d
        tried_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        verdict:
          anyOf:
          - type: string
            enum:
            - waiting
            - passed
            - missed
          - type: 'null'
      required:
      - id
      - game
      - version
      - kind
      - due_on
      - misses
      - moves
      - tried_at
      - verdict
    ExportedEntry:
      type: object
      description: A tournament that the player entered.
      properties:
        code:
          type: string
          description: The tournament's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The tournament's name.
          examples:
          - Club night
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        deals:
          type: string
          enum:
          - own
          - same
          description: Each player's `own`, or the `same` for all.
        rounds:
          type: integer
          description: How many each player has.
          examples:
          - 2
        minutes:
          type: integer
          description: Each round's time limit.
          examples:
          - 15
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          description: No round starts after this. An outage can move it.
        league:
          anyOf:
          - type: string
          - type: 'null'
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day of an Open, and null in any other.
        status:
          type: string
          enum:
          - upcoming
          - 'on'
          - closing
          - finished
          description: It is `closing` from `ends_at` until its last round has ended.
        entered_at:
          type: string
          format: date-time
        score:
          type: number
          description: 'From 0 to 100: the mean of all rounds, with 0 for one unplayed.'
          examples:
          - 61.25
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
      required:
      - code
      - name
      - variant
      - deals
      - rounds
      - minutes
      - starts_at
      - ends_at
      - league
      - date
      - status
      - entered_at
      - score
      - disqualified
      - results
    ExportedGame:
      type: object
      description: |-
        A game with all its steps. Its seed is null for as long as it is secret.

        A finished game has no steps here, as it has no replay, until its race or tournament has ended.
        The steps of a `damaged` one are still stored, but cannot be read, so none is given.
      properties:
        id:
          type: string
          format: uuid
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        mode:
          type: string
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
        original_mode:
          anyOf:
          - type: string
            enum:
            - random
            - winnable
            - numbered
            - daily
            - again
            - race
            - puzzle
            - lesson
            - tournament
            - offline
          - type: 'null'
          description: 'For `again`: the mode of the first game.'
          examples:
          - numbered
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        status:
          type: string
          enum:
          - playing
          - won
          - resigned
          - expired
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        offline:
          type: boolean
          description: Whether it was dealt by the client, and so is in no record.
        result:
          $ref: '#/components/schemas/ResultView'
        damaged:
          type: boolean
        started_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        assisted:
          type: boolean
          description: Whether a hint was given.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ExportedStep'
      required:
      - id
      - variant
      - mode
      - original_mode
      - date
      - seed
      - status
      - disqualified
      - offline
      - result
      - damaged
      - started_at
      - ended_at
      - assisted
      - steps
    ExportedLeague:
      type: object
      description: A league that the player is in.
      properties:
        code:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The league's name.
          examples:
          - Sunday players
        joined_at:
          type: string
          format: date-time
        is_owner:
          type: boolean
        is_organiser:
          type: boolean
      required:
      - code
      - name
      - joined_at
      - is_owner
      - is_organiser
    ExportedMonth:
      type: object
      description: The player's row in one month's championship.
      properties:
        name:
          type: string
        has_profile:
          type: boolean
          description: False for the alias of a deleted or a blocked player.
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1. Null until they have entered enough days.
          examples:
          - 12
        score:
          type: number
          description: The mean of their days, from 0 to 100, drawn towards 50.
          examples:
          - 71.25
        days:
          type: integer
          description: How many settled Opens they entered.
          examples:
          - 18
        days_needed:
          type: integer
          description: How many more days they need for a rank.
          examples:
          - 0
        month:
          type: string
          description: A year and a month.
          examples:
          - 2027-03
      required:
      - name
      - has_profile
      - rank
      - score
      - days
      - days_needed
      - month
    ExportedRace:
      type: object
      description: A race that the player joined. `game` is null until it has started.
      properties:
        code:
          type: string
          description: The race's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        last_seen_at:
          type: string
          format: date-time
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        rated:
          type: boolean
          description: Whether the race changes ratings. If so it has no undo.
        minutes:
          type: integer
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
        place:
          anyOf:
          - type: integer
          - type: 'null'
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: A Glicko-2 rating.
          examples:
          - 1385
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
          description: What the race did to the rating, after any ruling.
          examples:
          - 12
        points_returned:
          type: integer
          description: What a ruling gave back or, if negative, took back.
          examples:
          - 0
        reason:
          type: string
          description: Why the result was held, if it was.
          examples:
          - ''
      required:
      - code
      - variant
      - starts_at
      - last_seen_at
      - game
      - rated
      - minutes
      - place
      - rating
      - rating_change
      - points_returned
      - reason
    ExportedStep:
      type: object
      description: One change to a game. `line` has its moves, automatic ones too.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        type:
          type: string
          enum:
          - deal
          - move
          - auto
          - undo
          - hint
          - resign
          - expire
        line:
          type: array
          items:
            type: string
          description: The moves that the step made.
          examples:
          - - t4-t1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
      required:
      - version
      - type
      - line
      - elapsed_ms
    ExportedTry:
      type: object
      description: A first try at a puzzle.
      properties:
        game:
          type: string
          format: uuid
        outcome:
          type: string
          enum:
          - open
          - solved
          - missed
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: A Glicko-2 rating.
          examples:
          - 1385
        change:
          anyOf:
          - type: integer
          - type: 'null'
        keeps_streak:
          type: boolean
          description: Whether it is a daily puzzle that was solved in time, at any
            try.
        puzzle:
          type: integer
      required:
      - game
      - outcome
      - rating
      - change
      - keeps_streak
      - puzzle
    FeedView:
      type: object
      description: A member's own address for a league's calendar.
      properties:
        league:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        path:
          type: string
          description: It needs no token, and works until they leave the league or
            replace it.
          examples:
          - /api/v1/calendars/k7mq2xw9hd4rb8nz5tfc.ics
      required:
      - league
      - path
    FieldCount:
      type: object
      description: How many of the bots' games had that many cards home.
      properties:
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        games:
          type: integer
      required:
      - home
      - games
    FieldView:
      type: object
      description: Where the caller's round fell among the bots' games at the same
        deal, best first.
      properties:
        number:
          type: integer
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        score:
          type: number
          description: 'From 0 to 100: the share that it beat, with a tie as half.'
          examples:
          - 72.5
        field:
          type: array
          items:
            $ref: '#/components/schemas/FieldCount'
      required:
      - number
      - home
      - moves
      - score
      - field
    FoundPlayer:
      type: object
      description: An account, and its ratings.
      properties:
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
      required:
      - username
      - ratings
    FoundPlayers:
      type: object
      description: Up to 20, with the shortest names first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FoundPlayer'
      required:
      - results
    Frame:
      type: object
      description: The table after one step.
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/PileView'
        foundations:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The top card of each foundation, from `f0` on.
          examples:
          - - 2C
            - null
            - null
            - null
            - null
            - null
            - null
            - null
        cells:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The card in each cell, from `c0` on, if any.
          examples:
          - []
        stock:
          type: integer
          description: How many cards are in the stock.
          examples:
          - 61
        waste:
          type: array
          items:
            type: string
          description: The waste, from bottom to top.
          examples:
          - - 4D
            - KS
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        type:
          type: string
          enum:
          - deal
          - move
          - auto
          - undo
          - hint
          - resign
          - expire
        last:
          type: array
          items:
            type: string
          description: The moves that the latest step made or, after an undo, reverted.
          examples:
          - - t4-t1
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
      required:
      - tableau
      - foundations
      - cells
      - stock
      - waste
      - home
      - version
      - type
      - last
      - moves
      - undos
      - elapsed_ms
    GameAccuracy:
      type: object
      description: The accuracy of one game, from 0 to 100, and how many decisions
        it rests on, if known.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        date:
          type: string
          format: date
        accuracy:
          type: integer
          description: How well it was played, from 0 to 100.
          examples:
          - 78
        decisions:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many decisions the accuracy rests on.
          examples:
          - 64
      required:
      - variant
      - date
      - accuracy
      - decisions
    GamePage:
      type: object
      description: Some of a player's games, newest first. `next` is the address of
        the next page.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameView'
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of the next page, or null on the last.
          examples:
          - null
      required:
      - results
      - next
    GameView:
      type: object
      description: A game as its player sees it.
      properties:
        id:
          type: string
          format: uuid
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        mode:
          type: string
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
        original_mode:
          anyOf:
          - type: string
            enum:
            - random
            - winnable
            - numbered
            - daily
            - again
            - race
            - puzzle
            - lesson
            - tournament
            - offline
          - type: 'null'
          description: 'For `again`: the mode of the first game.'
          examples:
          - numbered
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        status:
          type: string
          enum:
          - playing
          - won
          - resigned
          - expired
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        offline:
          type: boolean
          description: Whether it was dealt by the client, and so is in no record.
        result:
          $ref: '#/components/schemas/ResultView'
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/PileView'
        foundations:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The top card of each foundation, from `f0` on.
          examples:
          - - 2C
            - null
            - null
            - null
            - null
            - null
            - null
            - null
        cells:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The card in each cell, from `c0` on, if any.
          examples:
          - []
        stock:
          type: integer
          description: How many cards are in the stock.
          examples:
          - 61
        waste:
          type: array
          items:
            type: string
          description: The waste, from bottom to top.
          examples:
          - - 4D
            - KS
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        legal:
          type: array
          items:
            type: string
          description: Every legal move.
          examples:
          - - d
            - t0-t3
        held:
          type: array
          items:
            type: string
          description: Cards taken back, which auto home leaves alone.
          examples:
          - []
        moves_left:
          anyOf:
          - type: integer
          - type: 'null'
          description: In a puzzle or a lesson. An undo gives one back.
          examples:
          - null
        last:
          type: array
          items:
            type: string
          description: The moves that the latest step made or, after an undo, reverted.
          examples:
          - - t4-t1
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        can_undo:
          type: boolean
        undo_steps:
          type: integer
        can_finish:
          type: boolean
          description: Whether the command `finish` would win the game.
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        stuck:
          type: boolean
          description: 'Proved: no line turns a card up or gets another home.'
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
        started_at:
          type: string
          format: date-time
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        paused_ms:
          type: integer
          description: How much of `elapsed_ms` a practice game was put aside for.
          examples:
          - 0
        ranked:
          type: boolean
          description: Whether the result counts in a daily or a race.
          examples:
          - true
        assisted:
          type: boolean
          description: Whether a hint was given.
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalView'
          - type: 'null'
        puzzle:
          anyOf:
          - type: integer
          - type: 'null'
          description: The id of the puzzle that it is a game at, if it is one.
          examples:
          - null
        race:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of the race that it is in, if it is in one.
          examples:
          - null
        tournament:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of its tournament.
          examples:
          - null
        rated:
          type: boolean
          description: Whether the race changes ratings. If so it has no undo.
        has_undo:
          type: boolean
          description: False in a rated race or a tournament.
      required:
      - id
      - variant
      - mode
      - original_mode
      - date
      - seed
      - status
      - disqualified
      - offline
      - result
      - tableau
      - foundations
      - cells
      - stock
      - waste
      - home
      - version
      - legal
      - held
      - moves_left
      - last
      - moves
      - undos
      - can_undo
      - undo_steps
      - can_finish
      - elapsed_ms
      - stuck
      - difficulty
      - started_at
      - closes_at
      - paused_ms
      - ranked
      - assisted
      - void
      - goal
      - puzzle
      - race
      - tournament
      - rated
      - has_undo
    Gap:
      type: object
      description: The one new card, and the play before it, over which a lasting
        lead grew the most.
      properties:
        before:
          $ref: '#/components/schemas/ChancePair'
        after:
          $ref: '#/components/schemas/ChancePair'
        is_yours:
          type: boolean
          description: Whether the lead is yours.
      required:
      - before
      - after
      - is_yours
    GoalView:
      type: object
      description: Send this card, or its twin, home within so many moves.
      properties:
        card:
          type: string
          description: The card to send home. Either twin will do.
          examples:
          - 7H
        moves:
          type: integer
          description: How many moves are allowed, which is the fewest that do it.
          examples:
          - 8
      required:
      - card
      - moves
    GuestToken:
      type: object
      description: Send the token as `X-Session-Token`.
      properties:
        session_token:
          type: string
          description: Send it as `X-Session-Token`.
          examples:
          - u0o7t1xk2q9d4m8c5w3z6r1b7n2h9f4e
      required:
      - session_token
    HallOfFame:
      type: object
      description: Every month with a title given, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MonthOfFame'
      required:
      - results
    HintRequest:
      type: object
      description: The shape of a request's body or query.
      properties:
        version:
          type: integer
          minimum: 0
          description: How many steps the game has had.
          examples:
          - 14
        auto_home:
          enum:
          - 'off'
          - safe
          - always
          type: string
          default: 'off'
        accept_unranked:
          type: boolean
          default: false
      required:
      - version
    HintView:
      type: object
      description: A move that wins, if `proved`. Otherwise a guess, and how many
        undos lead back to a win.
      properties:
        game:
          $ref: '#/components/schemas/GameView'
        verdict:
          type: string
          enum:
          - winnable
          - unwinnable
          - unknown
        move:
          anyOf:
          - type: string
          - type: 'null'
          description: The move to make, as in `t3-t7`.
          examples:
          - t0-t3
        proved:
          type: boolean
        rewind:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many undos lead back to a position proved winnable.
          examples:
          - 3
        unfinished:
          type: boolean
          description: The search ran out of time. Asking again goes on with it.
      required:
      - game
      - verdict
      - move
      - proved
      - rewind
      - unfinished
    Home:
      type: object
      description: |-
        All that a home screen needs. `resume` has other attempts, and then the latest practice.

        `featured` is the daily to lead with. `dailies` leaves out a game that the operator has hidden,
        unless the caller has begun it. `winners` are yesterday's, with that of the featured game first.
      properties:
        date:
          type: string
          format: date
        next_at:
          type: string
          format: date-time
        me:
          anyOf:
          - $ref: '#/components/schemas/Profile'
          - type: 'null'
        notice:
          anyOf:
          - $ref: '#/components/schemas/NoticeView'
          - type: 'null'
        featured:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        dailies:
          type: array
          items:
            $ref: '#/components/schemas/TodaysDaily'
        month:
          $ref: '#/components/schemas/MonthSolved'
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Winner'
        puzzle:
          anyOf:
          - $ref: '#/components/schemas/TodaysPuzzle'
          - type: 'null'
        streaks:
          $ref: '#/components/schemas/Streaks'
        puzzles:
          $ref: '#/components/schemas/PuzzleRecord'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
        resume:
          type: array
          items:
            $ref: '#/components/schemas/Unfinished'
      required:
      - date
      - next_at
      - me
      - notice
      - featured
      - dailies
      - month
      - winners
      - puzzle
      - streaks
      - puzzles
      - ratings
      - challenges
      - resume
    Invitation:
      type: object
      description: The shape of a request's body or query.
      properties:
        invite:
          type: string
          description: What lets someone join. The owner can renew it.
          examples:
          - cft5zn8br4dh9wx2qm7k
      required:
      - invite
    InvitationView:
      type: object
      description: What anyone who holds an invitation may see of its league.
      properties:
        code:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The league's name.
          examples:
          - Sunday players
        full:
          type: boolean
      required:
      - code
      - name
      - full
    JudgedTry:
      type: object
      description: The verdict on the latest try at a drill, with the mistake and
        its better line.
      properties:
        passed:
          type: boolean
        moves:
          type: array
          items:
            type: string
          description: The moves of the try. None, if the player gave up.
          examples:
          - - d
        due_on:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day from which it is to be tried. Null once it is passed.
        misses:
          type: integer
          description: How often it was missed when it was due.
          examples:
          - 0
        mistake:
          $ref: '#/components/schemas/Mistake'
      required:
      - passed
      - moves
      - due_on
      - misses
      - mistake
    Judging:
      type: object
      description: The try is stored, and the judge is at work. Ask for its verdict.
      properties: {}
      required: []
    KindCount:
      type: object
      description: How many of a player's drills come from one kind of mistake.
      properties:
        kind:
          type: string
          enum:
          - covering
          - space
          - waste
          - stock
          - turning
          - home
          - building
          - ending
        name:
          type: string
          description: The kind in a player's words.
          examples:
          - Wasting an empty pile
        total:
          type: integer
          description: How many there are, passed ones too.
          examples:
          - 7
        due:
          type: integer
          description: How many of them are to be tried now.
          examples:
          - 3
      required:
      - kind
      - name
      - total
      - due
    Leaderboard:
      type: object
      description: |-
        A daily's results, best first. `next` is the address of the next page.

        A `void` daily was withdrawn, or fell on a day the service was down, and ranks nobody.
        While it is `counting`, attempts that were open at the close are still being added.
        `unlisted` says why the caller's own result is not on the board.
      properties:
        total:
          type: integer
          description: How many are ranked.
          examples:
          - 1130
        results:
          type: array
          items:
            $ref: '#/components/schemas/BoardRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of the next page, or null on the last.
          examples:
          - null
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotRow'
        histogram:
          type: array
          items:
            $ref: '#/components/schemas/Band'
        small:
          type: boolean
          description: Too few results for `histogram` or `percentile` to be worth
            showing.
        closed:
          type: boolean
        counting:
          type: boolean
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
        me:
          anyOf:
          - $ref: '#/components/schemas/OwnRow'
          - type: 'null'
        unlisted:
          anyOf:
          - type: string
            enum:
            - assisted
            - held
            - disqualified
          - type: 'null'
      required:
      - total
      - results
      - next
      - bots
      - histogram
      - small
      - closed
      - counting
      - void
      - me
      - unlisted
    LeagueList:
      type: object
      description: All of a player's leagues, in the order they were joined.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueView'
      required:
      - results
    LeagueMember:
      type: object
      description: A member of a league.
      properties:
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        joined_at:
          type: string
          format: date-time
        is_organiser:
          type: boolean
          description: Whether they may run tournaments, as the owner always may.
      required:
      - username
      - joined_at
      - is_organiser
    LeagueView:
      type: object
      description: A league. `invite` is null for all but its owner, who is listed
        first among the members.
      properties:
        code:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The league's name.
          examples:
          - Sunday players
        invite:
          anyOf:
          - type: string
          - type: 'null'
          description: What lets someone join. The owner can renew it.
          examples:
          - cft5zn8br4dh9wx2qm7k
        owner:
          type: string
          description: The owner's username.
          examples:
          - player1
        time_zone:
          type: string
          description: Of its schedules and series, by its IANA name.
          examples:
          - Europe/London
        variant:
          anyOf:
          - type: string
            enum:
            - emperor
            - deauville
            - elba
            - forty-thieves
            - josephine
            - klondike
            - klondike-three
          - type: 'null'
          description: Its own game, if it has chosen one.
          examples:
          - emperor
        created_at:
          type: string
          format: date-time
        members:
          type: array
          items:
            $ref: '#/components/schemas/LeagueMember'
      required:
      - code
      - name
      - invite
      - owner
      - time_zone
      - variant
      - created_at
      - members
    LessonStepView:
      type: object
      description: One of a lesson's goals, with what to tell the player.
      properties:
        step:
          type: integer
          description: Of a lesson, from 1.
          examples:
          - 1
        title:
          type: string
        text:
          type: string
        goal:
          $ref: '#/components/schemas/GoalView'
      required:
      - step
      - title
      - text
      - goal
    ListedDrill:
      type: object
      description: A drill that is to be tried now.
      properties:
        id:
          type: string
          format: uuid
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        kind:
          type: string
          enum:
          - covering
          - space
          - waste
          - stock
          - turning
          - home
          - building
          - ending
      required:
      - id
      - variant
      - kind
    ListedTournament:
      type: object
      description: A tournament, and how far the caller has got in it.
      properties:
        code:
          type: string
          description: The tournament's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The tournament's name.
          examples:
          - Club night
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        deals:
          type: string
          enum:
          - own
          - same
          description: Each player's `own`, or the `same` for all.
        rounds:
          type: integer
          description: How many each player has.
          examples:
          - 2
        minutes:
          type: integer
          description: Each round's time limit.
          examples:
          - 15
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          description: No round starts after this. An outage can move it.
        league:
          anyOf:
          - type: string
          - type: 'null'
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day of an Open, and null in any other.
        status:
          type: string
          enum:
          - upcoming
          - 'on'
          - closing
          - finished
          description: It is `closing` from `ends_at` until its last round has ended.
        entered:
          type: boolean
        played:
          type: integer
          description: How many of the caller's rounds have ended.
          examples:
          - 1
      required:
      - code
      - name
      - variant
      - deals
      - rounds
      - minutes
      - starts_at
      - ends_at
      - league
      - date
      - status
      - entered
      - played
    MemberName:
      type: object
      description: The shape of a request's body or query.
      properties:
        username:
          type: string
          description: The account's name.
          examples:
          - player1
      required:
      - username
    Mistake:
      type: object
      description: |-
        Play that gave up `cost` of the chance of a win, and a short line that keeps most of it.

        Both lists are legal from `version`, and end at the first card newly seen. Where no card is left
        to see, they run to the end of the game.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        played:
          type: array
          items:
            type: string
          description: The moves made, automatic ones too.
          examples:
          - - t3-t5
            - d
        better:
          type: array
          items:
            type: string
          description: The judge's moves, automatic ones too.
          examples:
          - - t5-f2
            - d
        cost:
          type: number
          description: How much of that chance was given up.
          examples:
          - 0.12
        culprit:
          $ref: '#/components/schemas/Culprit'
        kind:
          type: string
          description: The kind of mistake, as a code. More may be added.
          examples:
          - covering
        reason:
          type: string
          description: Why, in whole sentences.
          examples:
          - The 3♠ covers the 4♦, which could have gone home.
        cards:
          type: array
          items:
            type: string
          description: The cards that `reason` names.
          examples:
          - - 3S
            - 4D
      required:
      - version
      - played
      - better
      - cost
      - culprit
      - kind
      - reason
      - cards
    Moment:
      type: object
      description: Play that was as good as the judge's, and much better than the
        obvious.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        played:
          type: array
          items:
            type: string
          description: The moves made, automatic ones too.
          examples:
          - - t2-t5
            - w-t2
            - d
        obvious:
          type: array
          items:
            type: string
          description: What a player in a hurry would have done.
          examples:
          - - d
        gain:
          type: number
          description: How much more of the chance of a win was kept.
          examples:
          - 0.15
        reason:
          type: string
          description: Why, in whole sentences.
          examples:
          - The 3♠ covers the 4♦, which could have gone home.
        cards:
          type: array
          items:
            type: string
          description: The cards that `reason` names.
          examples:
          - - 3S
            - 4D
      required:
      - version
      - played
      - obvious
      - gain
      - reason
      - cards
    MonthOfFame:
      type: object
      description: A month's winners, from the champion down.
      properties:
        month:
          type: string
          description: A year and a month.
          examples:
          - 2027-03
        winners:
          type: array
          items:
            $ref: '#/components/schemas/TitleHolder'
      required:
      - month
      - winners
    MonthSolved:
      type: object
      description: How many of a month's days are solved, what that has earned, and
        what would come next.
      properties:
        month:
          type: string
          description: As in routes.
          examples:
          - 2027-03
        days:
          type: integer
          description: The days with a daily solved.
          examples:
          - 9
        badge:
          anyOf:
          - type: string
            enum:
            - bronze
            - silver
            - gold
            - perfect
          - type: 'null'
        next_badge:
          anyOf:
          - type: string
            enum:
            - bronze
            - silver
            - gold
            - perfect
          - type: 'null'
        days_to_next:
          type: integer
          description: How many more days that takes, or 0 if there is none.
          examples:
          - 5
      required:
      - month
      - days
      - badge
      - next_badge
      - days_to_next
    NewBot:
      type: object
      description: The shape of a request's body or query.
      properties:
        level:
          enum:
          - beginner
          - casual
          - steady
          - strong
          - best
          type: string
          description: One of the no-peek player's levels.
          examples:
          - casual
      required:
      - level
    NewChallenge:
      type: object
      description: The shape of a request's body or query.
      properties:
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        minutes:
          enum:
          - 5
          - 20
          type: integer
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        rated:
          type: boolean
          default: true
          description: Whether the race changes ratings. If so it has no undo.
      required:
      - minutes
      - username
      - variant
    NewDestination:
      type: object
      description: |-
        It replaces any such reminder to the same browser, or by mail.

        `push` needs `subscription`, and ends when the session that asks for it does.
      properties:
        channel:
          enum:
          - push
          - mail
          type: string
        time_zone:
          type: string
          default: UTC
          description: By its IANA name.
          examples:
          - Europe/London
        subscription:
          $ref: '#/components/schemas/Subscription'
      required:
      - channel
    NewGame:
      type: object
      description: |-
        `again` needs `game`, and `puzzle` needs `puzzle`. Every other mode needs `variant`.

        `numbered` needs `seed` too, and `lesson` takes a `step`.
        `again` begins where `game` began. With `version` it begins at that point of a finished game,
        and then makes any `moves`. A field that the mode does not take is refused.
      properties:
        mode:
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - puzzle
          - lesson
          type: string
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        difficulty:
          enum:
          - easy
          - medium
          - hard
          - expert
          - null
          type:
          - string
          - 'null'
        seed:
          type: string
          description: '[A-Za-z0-9_-]{1,64}'
          examples:
          - '7'
        date:
          type:
          - string
          - 'null'
          format: date
        game:
          type: string
          format: uuid
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          description: 'For `again`: the version of `game` to begin at.'
          examples:
          - 41
        moves:
          type: array
          items:
            type: string
          description: 'For `again` with `version`: moves to make there first.'
          maxItems: 200
          examples:
          - - w-t3
        puzzle:
          type: integer
          minimum: 1
          description: 'For `puzzle`: its id.'
          examples:
          - 412
        keep_open:
          type: boolean
          description: Refuse, and forfeit no open puzzle.
        step:
          type: integer
          minimum: 1
          description: Of a lesson, from 1.
          examples:
          - 1
      required:
      - mode
    NewLeague:
      type: object
      description: The shape of a request's body or query.
      properties:
        name:
          type: string
          description: The league's name.
          maxLength: 60
          examples:
          - Sunday players
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
        time_zone:
          type: string
          default: UTC
          description: By its IANA name.
          examples:
          - Europe/London
      required:
      - name
    NewLeagueTournament:
      type: object
      description: One tournament, for a league's members.
      properties:
        name:
          type: string
          description: The tournament's name.
          maxLength: 60
          examples:
          - Club night
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          description: By default, the league's own game.
        deals:
          enum:
          - own
          - same
          type: string
          default: same
        rounds:
          type: integer
          maximum: 10
          minimum: 1
          default: 2
        minutes:
          type: integer
          maximum: 60
          minimum: 1
          default: 15
          description: Each round's time limit.
          examples:
          - 15
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
        local_start:
          type: string
          description: In the league's time zone. By default, now.
          examples:
          - 2027-03-02T19:00
        open_minutes:
          type: integer
          maximum: 44640
          minimum: 1
          default: 120
          description: From its start.
      required:
      - name
    NewRace:
      type: object
      description: The shape of a request's body or query.
      properties:
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        minutes:
          enum:
          - 5
          - 20
          type: integer
          default: 20
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
      required:
      - variant
    NewReminder:
      type: object
      description: |-
        It replaces any such reminder to the same browser, or by mail.

        `push` needs `subscription`, and ends when the session that asks for it does.
      properties:
        channel:
          enum:
          - push
          - mail
          type: string
        time_zone:
          type: string
          default: UTC
          description: By its IANA name.
          examples:
          - Europe/London
        subscription:
          $ref: '#/components/schemas/Subscription'
        hour:
          type: integer
          maximum: 23
          minimum: 0
          description: The hour of the day, from 0 to 23, in `time_zone`.
          examples:
          - 18
      required:
      - channel
      - hour
    NewReport:
      type: object
      description: The shape of a request's body or query.
      properties:
        username:
          type: string
          description: A username, a guest's `name`, or an alias.
          maxLength: 100
          examples:
          - player1
        reason:
          enum:
          - name
          - cheating
          - other
          type: string
          description: What it is about.
          examples:
          - name
        note:
          type: string
          default: ''
          description: What staff should know.
          maxLength: 500
          examples:
          - They pose as a moderator.
      required:
      - reason
      - username
    NewTournament:
      type: object
      description: The shape of a request's body or query.
      properties:
        name:
          type: string
          description: The tournament's name.
          maxLength: 60
          examples:
          - Club night
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        deals:
          enum:
          - own
          - same
          type: string
          default: same
        rounds:
          type: integer
          maximum: 10
          minimum: 1
          default: 2
        minutes:
          type: integer
          maximum: 60
          minimum: 1
          default: 15
          description: Each round's time limit.
          examples:
          - 15
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: By default, now.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: By default, an hour more than its rounds take.
        league:
          type:
          - string
          - 'null'
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
      required:
      - name
      - variant
    NoticeView:
      type: object
      description: What the site's operator has to say, as plain text.
      properties:
        text:
          type: string
          description: The notice.
          examples:
          - The site will be down for an hour on Tuesday.
        link:
          anyOf:
          - type: string
          - type: 'null'
          description: Where to read more.
          examples:
          - null
      required:
      - text
      - link
    OfflineGame:
      type: object
      description: A game that the client dealt and played itself.
      properties:
        request_key:
          type: string
          description: Any text, and the same each time for one game.
          maxLength: 64
          examples:
          - 7f3a9c
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        seed:
          type: string
          description: '[A-Za-z0-9_-]{1,64}'
          examples:
          - '7'
        commands:
          description: Every command from the deal on, each with `elapsed_ms`. `version`
            is optional.
          examples:
          - - type: move
              move: d
              elapsed_ms: 1800
        started_at:
          type: string
          format: date-time
          description: To date a finished game, if it lies within the past year.
        account:
          type: string
          description: 'For our own pages: the account that must be signed in, or
            empty for none.'
      required:
      - commands
      - request_key
      - seed
      - variant
    OfflineTally:
      type: object
      description: Finished games that the player's own device dealt.
      properties:
        played:
          type: integer
        won:
          type: integer
      required:
      - played
      - won
    OrganiserChange:
      type: object
      description: The shape of a request's body or query.
      properties:
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        is_organiser:
          type: boolean
          description: Whether they may run the league's tournaments.
      required:
      - is_organiser
      - username
    OtherPlayer:
      type: object
      description: The shape of a request's body or query.
      properties:
        username:
          type: string
          description: A username, a guest's `name`, or an alias.
          maxLength: 100
          examples:
          - player1
      required:
      - username
    OwnEntry:
      type: object
      description: The caller's entry. It has no rank before a first round in the
        Open, or if disqualified.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1. Equal results share one.
          examples:
          - 12
        score:
          type: number
          description: 'From 0 to 100: the mean of all rounds, with 0 for one unplayed.'
          examples:
          - 61.25
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        in_play:
          anyOf:
          - $ref: '#/components/schemas/RoundInPlay'
          - type: 'null'
      required:
      - name
      - rank
      - score
      - disqualified
      - rounds
      - in_play
    OwnRow:
      type: object
      description: The caller's result. `percentile` is the share of the field that
        it equals or beats.
      properties:
        rank:
          type: integer
          description: From 1. Equal results share one.
          examples:
          - 12
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        won:
          type: boolean
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        medal:
          anyOf:
          - type: string
            enum:
            - gold
            - silver
            - bronze
          - type: 'null'
          description: For the first three of ten or more, with a card home.
          examples:
          - null
        percentile:
          type: number
          description: The share of the field that the result equals or beats.
          examples:
          - 99.0
      required:
      - rank
      - username
      - won
      - home
      - moves
      - undos
      - elapsed_ms
      - game
      - medal
      - percentile
    Parting:
      type: object
      description: What each player did from the last position that their games shared.
      properties:
        yours:
          $ref: '#/components/schemas/PartingPlay'
        theirs:
          $ref: '#/components/schemas/PartingPlay'
        cost:
          anyOf:
          - type: number
          - type: 'null'
          description: Their `chance` less yours. Null if either stopped, or with
            no judge.
          examples:
          - 0.07
        same_cards:
          type: boolean
          description: Both then saw the same new card, so `cost` holds no luck.
      required:
      - yours
      - theirs
      - cost
      - same_cards
    PartingPlay:
      type: object
      description: The first move that one player made and the other did not. It is
        null if they stopped.
      properties:
        version:
          type: integer
          description: How many steps the game has had.
          examples:
          - 14
        move:
          anyOf:
          - type: string
          - type: 'null'
          description: The move, which the step after `version` made.
          examples:
          - t3-t7
        card:
          anyOf:
          - type: string
          - type: 'null'
          description: The card that it moved. Null for a draw.
          examples:
          - 7H
        onto:
          anyOf:
          - type: string
          - type: 'null'
          description: The card of a pile that it was put on, if any.
          examples:
          - 8S
        chance:
          anyOf:
          - type: number
          - type: 'null'
          description: The chance of a win once the next new card showed.
          examples:
          - 0.42
      required:
      - version
      - move
      - card
      - onto
      - chance
    PastTournaments:
      type: object
      description: Some of the caller's finished tournaments, newest first. `next`
        is an address.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of the next page, or null on the last.
          examples:
          - null
      required:
      - results
      - next
    PatchedLeagueChange:
      type: object
      description: Any of a league's settings. `owner` is the username of the member
        who is to own it.
      properties:
        name:
          type: string
          description: The league's name.
          maxLength: 60
          examples:
          - Sunday players
        owner:
          type: string
          description: The owner's username.
          examples:
          - player1
        time_zone:
          type: string
          description: Its weekly tournaments keep their time of day.
          examples:
          - Europe/London
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          - null
          type:
          - string
          - 'null'
          description: Its own game, or null for none.
    PatchedProfileChange:
      type: object
      description: Whatever is left out stays as it is. A whole profile may be sent
        back.
      properties:
        settings:
          $ref: '#/components/schemas/SettingsChange'
        username:
          type:
          - string
          - 'null'
          description: The account's name.
          examples:
          - player1
        nickname:
          type: string
          description: What a guest has chosen to be called, or empty.
          examples:
          - Ann
    PatchedSeriesTerms:
      type: object
      description: Every tournament of the league's that starts on or between these
        dates is in the series.
      properties:
        name:
          type: string
          description: The name of the series.
          maxLength: 60
          examples:
          - Spring term
        first_date:
          type: string
          format: date
        last_date:
          type: string
          format: date
        best:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 1
          description: How many of a player's scores count. By default, all.
        request_key:
          type: string
          maxLength: 64
    PatchedWeeklyTerms:
      type: object
      description: A tournament every week, on the weekday and at the time of day
        of its first.
      properties:
        name:
          type: string
          description: The tournament's name.
          maxLength: 60
          examples:
          - Club night
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          description: By default, the league's own game.
        deals:
          enum:
          - own
          - same
          type: string
          default: same
        rounds:
          type: integer
          maximum: 10
          minimum: 1
          default: 2
        minutes:
          type: integer
          maximum: 60
          minimum: 1
          default: 15
          description: Each round's time limit.
          examples:
          - 15
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
        local_start:
          type: string
          description: The first, in the league's time zone.
          examples:
          - 2027-03-02T19:00
        open_minutes:
          type: integer
          maximum: 10080
          minimum: 1
          default: 120
          description: From each start.
    PileView:
      type: object
      description: How many cards are face down, and the face-up cards from bottom
        to top.
      properties:
        down:
          type: integer
          description: How many cards are face down in a pile.
          examples:
          - 3
        up:
          type: array
          items:
            type: string
          description: The face-up cards, from bottom to top.
          examples:
          - - 7H
            - 6S
      required:
      - down
      - up
    PlayerRecord:
      type: object
      description: |-
        A player's record. A daily of any variant keeps up the overall `streaks`.

        `accuracies` are of the latest games that could set a best, oldest first.
      properties:
        username:
          anyOf:
          - type: string
          - type: 'null'
          description: The account's name.
          examples:
          - player1
        joined_on:
          type: string
          format: date
        streaks:
          $ref: '#/components/schemas/Streaks'
        variants:
          type: array
          items:
            $ref: '#/components/schemas/VariantRecord'
        accuracies:
          type: array
          items:
            $ref: '#/components/schemas/GameAccuracy'
        puzzles:
          $ref: '#/components/schemas/PuzzleRecord'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
        titles:
          type: array
          items:
            $ref: '#/components/schemas/TitleView'
        badges:
          type: array
          items:
            $ref: '#/components/schemas/MonthSolved'
      required:
      - username
      - joined_on
      - streaks
      - variants
      - accuracies
      - puzzles
      - ratings
      - titles
      - badges
    Preferences:
      type: object
      description: A player's settings. `auto_home` has a value for each variant.
      properties:
        autoplay:
          type: boolean
        auto_complete:
          type: boolean
        auto_home:
          type: object
          additionalProperties:
            type: string
            enum:
            - 'off'
            - safe
            - always
          description: By variant.
          examples:
          - emperor: 'off'
            elba: always
        theme:
          type: string
          enum:
          - system
          - light
          - dark
        large_print:
          type: boolean
        left_handed:
          type: boolean
        hide_clock:
          type: boolean
        sound:
          type: boolean
        four_colours:
          type: boolean
        card_back:
          type: string
          enum:
          - bees
          - waves
          - stars
        cloth:
          type: string
          enum:
          - green
          - blue
          - wine
          - slate
      required:
      - autoplay
      - auto_complete
      - auto_home
      - theme
      - large_print
      - left_handed
      - hide_clock
      - sound
      - four_colours
      - card_back
      - cloth
    Profile:
      type: object
      description: The caller. A guest has no username.
      properties:
        id:
          type: integer
        username:
          anyOf:
          - type: string
          - type: 'null'
          description: The account's name.
          examples:
          - player1
        nickname:
          type: string
          description: What a guest has chosen to be called, or empty.
          examples:
          - Ann
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        guest:
          type: boolean
        created_at:
          type: string
          format: date-time
        settings:
          $ref: '#/components/schemas/Preferences'
        withdrawn_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name that staff took away, until the player has chosen
            another.
          examples:
          - null
      required:
      - id
      - username
      - nickname
      - name
      - guest
      - created_at
      - settings
      - withdrawn_name
    Programme:
      type: object
      description: A league's tournaments that are on or to come, its latest, its
        schedules and its series.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
        finished:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
          description: The last ten, newest first.
        schedules:
          type: array
          items:
            $ref: '#/components/schemas/ScheduleView'
        series:
          type: array
          items:
            $ref: '#/components/schemas/SeriesView'
          description: Newest first.
        is_organiser:
          type: boolean
      required:
      - results
      - finished
      - schedules
      - series
      - is_organiser
    ProvedDeal:
      type: object
      description: A deal that is known to be winnable.
      properties:
        seed:
          type: string
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
      required:
      - seed
      - difficulty
    ProvedDeals:
      type: object
      description: Deals to play offline. There may be fewer than were asked for.
      properties:
        deals:
          type: array
          items:
            $ref: '#/components/schemas/ProvedDeal'
      required:
      - deals
    ProviderAccount:
      type: object
      description: |-
        An account at a provider, with which the player signs in. `uid` is its id there.

        `shared_uid` is the id that Microsoft gives the site and its apps alike, and null for others.
      properties:
        provider:
          type: string
        uid:
          type: string
        shared_uid:
          anyOf:
          - type: string
          - type: 'null'
        connected_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
      required:
      - provider
      - uid
      - shared_uid
      - connected_at
      - last_used_at
    PuzzleChoice:
      type: object
      description: A `variant` and an `idea` to ask the next puzzle for. A null `idea`
        is any.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        idea:
          anyOf:
          - type: string
            enum:
            - take_back
            - twins
            - holding_back
            - space
            - preparing
          - type: 'null'
        puzzles:
          type: integer
          description: How many fit, whether or not the caller has tried them.
          examples:
          - 120
      required:
      - variant
      - idea
      - puzzles
    PuzzleRecord:
      type: object
      description: A player's puzzle rating, and the days in a row on which they solved
        the daily puzzle.
      properties:
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        provisional:
          type: boolean
          description: Whether it rests on too few recent results to be sure.
        tried:
          type: integer
          description: How many first tries have been rated.
          examples:
          - 40
        solved:
          type: integer
          description: How many of those solved their puzzle, with no undo or hint.
          examples:
          - 26
        streak:
          $ref: '#/components/schemas/Streak'
      required:
      - rating
      - provisional
      - tried
      - solved
      - streak
    PuzzleView:
      type: object
      description: A puzzle. Its cards are seen by starting a game at it. `date` is
        for a daily puzzle.
      properties:
        id:
          type: integer
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        goal:
          $ref: '#/components/schemas/GoalView'
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        small:
          type: boolean
          description: Whether it is of ordinary solitaire, with few cards and few
            moves.
        tried:
          type: integer
          description: How many first tries have been rated.
          examples:
          - 40
        solved:
          type: integer
          description: How many of those solved their puzzle, with no undo or hint.
          examples:
          - 26
      required:
      - id
      - variant
      - rating
      - goal
      - date
      - small
      - tried
      - solved
    RaceAccuracy:
      type: object
      description: For each player, in the order they joined.
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/RacerAccuracy'
      required:
      - players
    RaceChart:
      type: object
      description: A line for each player, in the order they joined.
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/ChartLine'
      required:
      - players
    RacePage:
      type: object
      description: Some of a player's races, newest first. `next` is the address of
        the next page.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RaceView'
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of the next page, or null on the last.
          examples:
          - null
      required:
      - results
      - next
    RaceView:
      type: object
      description: |-
        A race. Its players are in the order they joined.

        `me` is the caller's name among them, and `game` the caller's own game from `starts_at` on.
        `now` is the server's clock, to count down by. `rematch` is the code of a rematch's open lobby.
      properties:
        code:
          type: string
          description: The race's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        status:
          type: string
          enum:
          - lobby
          - countdown
          - running
          - ended
        host:
          type: string
          description: The name of the player who may start the race.
          examples:
          - player1
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        now:
          type: string
          format: date-time
        me:
          anyOf:
          - type: string
          - type: 'null'
          description: The caller's name, if they are in the race.
          examples:
          - player1
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RacerView'
        rematch:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of the race that follows this one.
          examples:
          - cft5zn8br4dh9wx2qm7k
        ends_early_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When the race will end, unless an absent player comes back.
          examples:
          - null
        group:
          type: string
          description: The code of the first race of its group, whose link is the
            one to pass on.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        current:
          type: string
          description: The group's race that is on, or else its lobby or last race.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        next_seat:
          anyOf:
          - type: string
          - type: 'null'
          description: Another race of the group, not yet ended, where the caller
            has a seat.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        awaited:
          type: array
          items:
            type: string
          description: Those of the last race for whom a rematch's lobby is waiting.
          examples:
          - - player1
        awaits_deal:
          type: boolean
          description: Whether the race will start as soon as a deal has been proved.
        removed:
          type: boolean
          description: Whether the host freed the caller's seat.
        kind:
          type: string
          enum:
          - private
          - paired
          - challenge
          description: How its players came together, from an open list.
          examples:
          - private
        is_duel:
          type: boolean
          description: Whether it seats two, has no host, and starts by itself.
        rated:
          type: boolean
          description: Whether the race changes ratings. If so it has no undo.
        uncounted:
          anyOf:
          - type: string
            enum:
            - repeat
            - newcomer
            - aborted
            - outage
          - type: 'null'
          description: Why a rated race leaves the ratings as they were. An open list.
          examples:
          - null
        minutes:
          type: integer
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
        invited:
          anyOf:
          - type: string
          - type: 'null'
          description: In a challenge's lobby, who has been challenged.
          examples:
          - null
        declined:
          type: boolean
          description: Whether they have declined.
        wait_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'While `awaits_deal`: about how long that will take.'
          examples:
          - null
        is_invited:
          type: boolean
          description: Whether that is the caller, who has not yet joined.
        may_stand:
          type: boolean
          description: Whether the caller can now stand on their result.
        under_review:
          type: boolean
          description: Whether the caller's game is held for a fair-play review.
        aborts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When a rated race will be called off, unless everyone has moved.
          examples:
          - null
        departed:
          type: integer
          description: How many who started have since deleted their accounts.
          examples:
          - 0
      required:
      - code
      - variant
      - status
      - host
      - starts_at
      - ends_at
      - now
      - me
      - game
      - players
      - rematch
      - ends_early_at
      - group
      - current
      - next_seat
      - awaited
      - awaits_deal
      - removed
      - kind
      - is_duel
      - rated
      - uncounted
      - minutes
      - invited
      - declined
      - wait_seconds
      - is_invited
      - may_stand
      - under_review
      - aborts_at
      - departed
    RacerAccuracy:
      type: object
      description: '`accuracy` is null for a game with fewer than five decisions.'
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        accuracy:
          anyOf:
          - type: integer
          - type: 'null'
          description: How well it was played, from 0 to 100.
          examples:
          - 78
      required:
      - name
      - accuracy
    RacerName:
      type: object
      description: A player, by their `name` in the race.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
      required:
      - name
    RacerView:
      type: object
      description: |-
        A player in a race. The score is live while they play, and their result afterwards.

        A result is the score at the game's best point, which may be well before it ended.

        A winner has a `place` at once. The other places, and every `game`, are null until the end.
        A `game` that is held or disqualified has no public replay, and stays null.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        status:
          type: string
          enum:
          - waiting
          - playing
          - won
          - resigned
          - expired
        connected:
          type: boolean
        absent:
          type: boolean
          description: Whether they have gone silent or, at the end, the race ended
            without them.
        place:
          anyOf:
          - type: integer
          - type: 'null'
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        bot:
          type: boolean
          description: Whether it is a program that is playing.
        has_moved:
          type: boolean
          description: Whether they have made a move of their own.
          examples:
          - true
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: Theirs before the race, if they have one.
          examples:
          - 1385
        provisional:
          type: boolean
          description: Whether it rests on too few recent results to be sure.
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
          description: What the race did to the rating, after any ruling.
          examples:
          - 12
        points_returned:
          type: integer
          description: What a ruling gave back or, if negative, took back.
          examples:
          - 0
        forfeit:
          anyOf:
          - type: string
            enum:
            - gave_up
            - left
            - aborted
          - type: 'null'
          description: Why they lose a rated race, or why it was called off. An open
            list.
          examples:
          - null
        disqualified:
          type: boolean
          description: Whether staff ruled against the game, or banned its player.
      required:
      - name
      - home
      - moves
      - undos
      - elapsed_ms
      - status
      - connected
      - absent
      - place
      - game
      - bot
      - has_moved
      - rating
      - provisional
      - rating_change
      - points_returned
      - forfeit
      - disqualified
    RatedRace:
      type: object
      description: |-
        A rated race from one player's side. `rating` is theirs afterwards.

        `rival` is null if that account has been deleted or banned.
      properties:
        code:
          type: string
          description: The race's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        ended_at:
          type: string
          format: date-time
        rival:
          anyOf:
          - type: string
          - type: 'null'
          description: The other racer's name.
          examples:
          - Casual bot
        bot:
          type: boolean
          description: Whether it is a program that is playing.
        outcome:
          type: string
          enum:
          - won
          - drawn
          - lost
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        rating_change:
          type: integer
          description: What the race did to the rating, after any ruling.
          examples:
          - 12
        points_returned:
          type: integer
          description: What a ruling gave back or, if negative, took back.
          examples:
          - 0
        uncounted:
          anyOf:
          - type: string
            enum:
            - repeat
            - newcomer
            - aborted
            - outage
          - type: 'null'
          description: Why a rated race leaves the ratings as they were. An open list.
          examples:
          - null
        reversed:
          type: boolean
          description: Whether the change was undone, after a ban or a disqualification.
      required:
      - code
      - variant
      - ended_at
      - rival
      - bot
      - outcome
      - rating
      - rating_change
      - points_returned
      - uncounted
      - reversed
    RatedRacePage:
      type: object
      description: Some of a player's rated races, newest first. `next` is the address
        of the next page.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedRace'
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of the next page, or null on the last.
          examples:
          - null
      required:
      - results
      - next
    RatingList:
      type: object
      description: |-
        The highest ratings that are not provisional, and the `newcomers` who raced last.

        `me` is the caller's row, wherever they stand.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        total:
          type: integer
          description: How many are ranked.
          examples:
          - 1130
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingRow'
        newcomers:
          type: array
          items:
            $ref: '#/components/schemas/RatingRow'
        me:
          anyOf:
          - $ref: '#/components/schemas/RatingRow'
          - type: 'null'
      required:
      - variant
      - total
      - results
      - newcomers
      - me
    RatingRow:
      type: object
      description: A player on a rating list. `rank` is null while they are provisional
        or under review.
      properties:
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1. Equal results share one.
          examples:
          - 12
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        provisional:
          type: boolean
          description: Whether it rests on too few recent results to be sure.
        races:
          type: integer
          description: How many have counted.
          examples:
          - 31
      required:
      - rank
      - username
      - rating
      - provisional
      - races
    RatingView:
      type: object
      description: A player's rating in a variant in which they have raced for one.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        deviation:
          type: integer
          description: How unsure the rating is. Twice this is a fair margin.
          examples:
          - 74
        provisional:
          type: boolean
          description: Whether it rests on too few recent results to be sure.
        races:
          type: integer
          description: How many have counted.
          examples:
          - 31
      required:
      - variant
      - rating
      - deviation
      - provisional
      - races
    Refusal:
      type: object
      properties:
        error:
          $ref: '#/components/schemas/Error'
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - error
    ReminderList:
      type: object
      description: The caller's reminders, the key to subscribe with, and the address
        that mail would go to.
      properties:
        reminders:
          type: array
          items:
            $ref: '#/components/schemas/ReminderView'
        start_reminders:
          type: array
          items:
            $ref: '#/components/schemas/StartReminderView'
        push_key:
          type: string
          description: The `applicationServerKey`, in URL-safe base 64.
          examples:
          - BPk3…
        verified_email:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if the caller has none.
          examples:
          - player1@example.org
      required:
      - reminders
      - start_reminders
      - push_key
      - verified_email
    ReminderView:
      type: object
      description: A daily reminder. `endpoint` tells a browser which is its own.
      properties:
        id:
          type: integer
        channel:
          type: string
          enum:
          - push
          - mail
        time_zone:
          type: string
          description: By its IANA name.
          examples:
          - Europe/London
        endpoint:
          anyOf:
          - type: string
          - type: 'null'
        delivery:
          type: string
          enum:
          - working
          - failing
          - stopped
        hour:
          type: integer
          description: The hour of the day, from 0 to 23, in `time_zone`.
          examples:
          - 18
      required:
      - id
      - channel
      - time_zone
      - endpoint
      - delivery
      - hour
    Replay:
      type: object
      description: A finished game, from the deal at version 0 to its last step.
      properties:
        id:
          type: string
          format: uuid
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        mode:
          type: string
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
        original_mode:
          anyOf:
          - type: string
            enum:
            - random
            - winnable
            - numbered
            - daily
            - again
            - race
            - puzzle
            - lesson
            - tournament
            - offline
          - type: 'null'
          description: 'For `again`: the mode of the first game.'
          examples:
          - numbered
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        status:
          type: string
          enum:
          - playing
          - won
          - resigned
          - expired
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        offline:
          type: boolean
          description: Whether it was dealt by the client, and so is in no record.
        result:
          $ref: '#/components/schemas/ResultView'
        username:
          anyOf:
          - type: string
          - type: 'null'
          description: The account's name.
          examples:
          - player1
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
      required:
      - id
      - variant
      - mode
      - original_mode
      - date
      - seed
      - status
      - disqualified
      - offline
      - result
      - username
      - steps
    ReportView:
      type: object
      description: A report that the caller made. Only staff read it.
      properties:
        reason:
          type: string
          enum:
          - name
          - cheating
          - other
          description: What it is about.
          examples:
          - name
        note:
          type: string
          description: What staff should know.
          examples:
          - They pose as a moderator.
        created_at:
          type: string
          format: date-time
      required:
      - reason
      - note
      - created_at
    ResultView:
      type: object
      description: The best point that a game has reached, which is what gets scored.
      properties:
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        undos:
          type: integer
          description: How many undos there have been.
          examples:
          - 1
        elapsed_ms:
          type: integer
          description: Milliseconds on the server's clock.
          examples:
          - 48210
        under_review:
          type: boolean
          description: Held off the leaderboard for a fair-play review.
      required:
      - home
      - moves
      - undos
      - elapsed_ms
      - under_review
    Review:
      type: object
      description: |-
        Where a game was last proved winnable, the move played there, and one that kept the win.

        Both are the player's own moves, judged under the auto home that they were playing with.
        `unknown` means not proved either way. Only `unwinnable` means lost.
      properties:
        deal_verdict:
          type: string
          enum:
          - winnable
          - unwinnable
          - unknown
        last_winnable:
          anyOf:
          - type: integer
          - type: 'null'
          description: The version at which the game was last proved winnable.
          examples:
          - 41
        played:
          anyOf:
          - type: string
          - type: 'null'
          description: The move that the player made there.
          examples:
          - d
        better:
          anyOf:
          - type: string
          - type: 'null'
          description: A move that keeps the win.
          examples:
          - w-t3
        verdict_after:
          anyOf:
          - type: string
            enum:
            - winnable
            - unwinnable
            - unknown
          - type: 'null'
        first_lost:
          anyOf:
          - type: integer
          - type: 'null'
          description: The first version after `last_winnable` that was proved lost.
          examples:
          - 42
        auto_home:
          type: string
          enum:
          - 'off'
          - safe
          - always
          description: The player's setting there, under which it was judged.
          examples:
          - always
        changed_to:
          anyOf:
          - type: string
            enum:
            - 'off'
            - safe
            - always
          - type: 'null'
          description: The new setting, if they changed auto home there and did not
            move.
          examples:
          - safe
        won:
          type: boolean
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        par:
          anyOf:
          - type: integer
          - type: 'null'
          description: The length of the shortest winning line known.
          examples:
          - 214
      required:
      - deal_verdict
      - last_winnable
      - played
      - better
      - verdict_after
      - first_lost
      - auto_home
      - changed_to
      - won
      - moves
      - par
    Reviewing:
      type: object
      description: The solver is at work. Ask again.
      properties: {}
      required: []
    RoundInPlay:
      type: object
      description: The round that the caller has open.
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
        closes_at:
          type: string
          format: date-time
      required:
      - number
      - game
      - closes_at
    RoundView:
      type: object
      description: A round that has ended. `game` can be replayed, and is null while
        its deal is secret.
      properties:
        number:
          type: integer
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
        moves:
          type: integer
          description: Draws and card moves, automatic ones too, and one for each
            undo.
          examples:
          - 15
        score:
          type: number
          description: 'From 0 to 100: the share that it beat, with a tie as half.'
          examples:
          - 72.5
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - number
      - home
      - moves
      - score
      - game
    ScheduleView:
      type: object
      description: A tournament that a league holds every week.
      properties:
        code:
          type: string
        name:
          type: string
          description: The name of each tournament.
          examples:
          - Club night
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        deals:
          type: string
          enum:
          - own
          - same
        rounds:
          type: integer
        minutes:
          type: integer
          description: The limit for a round.
          examples:
          - 15
        local_start:
          type: string
          description: The next start that has not been played or called off, in the
            league's time zone.
          examples:
          - 2027-03-02T19:00
        open_minutes:
          type: integer
          description: How long each is open for.
          examples:
          - 120
      required:
      - code
      - name
      - variant
      - deals
      - rounds
      - minutes
      - local_start
      - open_minutes
    Searching:
      type: object
      description: The solver is at work. Ask again, with this game's version.
      properties:
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - game
    SeasonRow:
      type: object
      description: A player's total. Equal points share a rank.
      properties:
        rank:
          type: integer
          description: From 1. Equal results share one.
          examples:
          - 12
        username:
          type: string
          description: The account's name.
          examples:
          - player1
        points:
          type: integer
          description: Daily points, summed over a season.
          examples:
          - 640
        played:
          type: integer
        won:
          type: integer
        medal:
          anyOf:
          - type: string
            enum:
            - gold
            - silver
            - bronze
          - type: 'null'
          description: For the first three of ten or more, with a point.
          examples:
          - null
      required:
      - rank
      - username
      - points
      - played
      - won
      - medal
    SeriesPage:
      type: object
      description: A series, its finished tournaments by their start, and its whole
        table.
      properties:
        code:
          type: string
        name:
          type: string
          description: The name of the series.
          examples:
          - Spring term
        league:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        first_date:
          type: string
          format: date
        last_date:
          type: string
          format: date
        best:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many of a player's scores count. Null for all.
          examples:
          - 8
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeriesRow'
      required:
      - code
      - name
      - league
      - first_date
      - last_date
      - best
      - tournaments
      - players
    SeriesRow:
      type: object
      description: A player in a series. Equal totals share a rank.
      properties:
        name:
          type: string
          description: A username, or for a guest `Guest 12` or `Ann (guest 12)`.
          examples:
          - player1
        rank:
          type: integer
          description: From 1. Equal results share one.
          examples:
          - 12
        played:
          type: integer
          description: How many of its finished tournaments they played in.
          examples:
          - 9
        total:
          type: number
          description: The sum of their best scores.
          examples:
          - 412.5
        scores:
          type: array
          items:
            anyOf:
            - type: number
            - type: 'null'
          description: One for each of `tournaments`, or null if they missed it.
          examples:
          - - 62.5
      required:
      - name
      - rank
      - played
      - total
      - scores
    SeriesTerms:
      type: object
      description: Every tournament of the league's that starts on or between these
        dates is in the series.
      properties:
        name:
          type: string
          description: The name of the series.
          maxLength: 60
          examples:
          - Spring term
        first_date:
          type: string
          format: date
        last_date:
          type: string
          format: date
        best:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 1
          description: How many of a player's scores count. By default, all.
        request_key:
          type: string
          maxLength: 64
      required:
      - first_date
      - last_date
      - name
    SeriesView:
      type: object
      description: A league's tournaments between two dates, which are in its time
        zone.
      properties:
        code:
          type: string
        name:
          type: string
          description: The name of the series.
          examples:
          - Spring term
        league:
          type: string
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        first_date:
          type: string
          format: date
        last_date:
          type: string
          format: date
        best:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many of a player's scores count. Null for all.
          examples:
          - 8
      required:
      - code
      - name
      - league
      - first_date
      - last_date
      - best
    SettingsChange:
      type: object
      description: The shape of a request's body or query.
      properties:
        autoplay:
          type: boolean
        auto_complete:
          type: boolean
        auto_home:
          type: object
          additionalProperties:
            enum:
            - 'off'
            - safe
            - always
            type: string
        theme:
          enum:
          - system
          - light
          - dark
          type: string
        large_print:
          type: boolean
        left_handed:
          type: boolean
        hide_clock:
          type: boolean
        sound:
          type: boolean
        four_colours:
          type: boolean
        card_back:
          enum:
          - bees
          - waves
          - stars
          type: string
        cloth:
          enum:
          - green
          - blue
          - wine
          - slate
          type: string
    SharedResult:
      type: object
      description: |-
        A finished game as its player may show it. `text` is ready to send, and ends with `url`.

        A win that has been disqualified is not `won`.
      properties:
        username:
          anyOf:
          - type: string
          - type: 'null'
          description: The account's name.
          examples:
          - player1
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        mode:
          type: string
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the cards are shuffled by. Null while it is secret.
          examples:
          - '7'
        puzzle:
          anyOf:
          - type: integer
          - type: 'null'
        won:
          type: boolean
        disqualified:
          type: boolean
          description: Whether staff ruled against the result.
        seen_before:
          type: boolean
          description: Whether its player had seen these cards, so that it sets no
            best.
        title:
          type: string
        squares:
          type: string
        lines:
          type: array
          items:
            type: string
        url:
          type: string
        text:
          type: string
      required:
      - username
      - variant
      - mode
      - date
      - seed
      - puzzle
      - won
      - disqualified
      - seen_before
      - title
      - squares
      - lines
      - url
      - text
    SightingView:
      type: object
      description: A deal that the player was shown, as someone else's replay, its
        winning line or its seed.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        seed:
          type: string
          description: What the cards are shuffled by.
          examples:
          - '7'
        seen_at:
          type: string
          format: date-time
      required:
      - variant
      - seed
      - seen_at
    Sitting:
      type: object
      description: A stretch of time in which the client showed the game, by the client's
        own timing.
      properties:
        id:
          type: string
          description: The client's choice, and the same in each report.
          maxLength: 12
        lasted_ms:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          description: How long, so far.
        ended_ms_ago:
          type:
          - integer
          - 'null'
          maximum: 1000000000000
          minimum: 0
          format: int64
          description: Null while it goes on.
      required:
      - ended_ms_ago
      - id
      - lasted_ms
    SittingsReport:
      type: object
      description: The shape of a request's body or query.
      properties:
        sittings:
          type: array
          items:
            $ref: '#/components/schemas/Sitting'
          description: Those that the server may not know in full.
          maxItems: 100
      required:
      - sittings
    Standings:
      type: object
      description: The top of a season, and the caller's own row. The dates are null
        for all time.
      properties:
        variant:
          type: string
          description: A variant, or `all`.
          examples:
          - emperor
        season:
          type: string
          description: A week, a month, or `all-time`.
          examples:
          - 2027-W09
        first_day:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        last_day:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        total:
          type: integer
          description: How many are ranked.
          examples:
          - 1130
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
        me:
          anyOf:
          - $ref: '#/components/schemas/SeasonRow'
          - type: 'null'
      required:
      - variant
      - season
      - first_day
      - last_day
      - total
      - results
      - me
    StartReminderView:
      type: object
      description: A reminder that comes shortly before a tournament starts.
      properties:
        id:
          type: integer
        channel:
          type: string
          enum:
          - push
          - mail
        time_zone:
          type: string
          description: By its IANA name.
          examples:
          - Europe/London
        endpoint:
          anyOf:
          - type: string
          - type: 'null'
        delivery:
          type: string
          enum:
          - working
          - failing
          - stopped
        about:
          type: string
          description: The path of a tournament, or of a league for all of its own.
          examples:
          - /leagues/k7mq2xw9hd4rb8nz5tfc
      required:
      - id
      - channel
      - time_zone
      - endpoint
      - delivery
      - about
    Streak:
      type: object
      description: 'Days in a row: the run that is still alive, and the longest.'
      properties:
        current:
          type: integer
        best:
          type: integer
      required:
      - current
      - best
    Streaks:
      type: object
      description: Days in a row with a daily played, and with one won.
      properties:
        played:
          $ref: '#/components/schemas/Streak'
        won:
          $ref: '#/components/schemas/Streak'
      required:
      - played
      - won
    Subscription:
      type: object
      description: A browser's `PushSubscription`, as JSON.
      properties:
        endpoint:
          type: string
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/SubscriptionKeys'
      required:
      - endpoint
      - keys
    SubscriptionKeys:
      type: object
      description: The shape of a request's body or query.
      properties:
        p256dh:
          type: string
          maxLength: 88
        auth:
          type: string
          maxLength: 24
      required:
      - auth
      - p256dh
    TableView:
      type: object
      description: The cards in sight.
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/PileView'
        foundations:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The top card of each foundation, from `f0` on.
          examples:
          - - 2C
            - null
            - null
            - null
            - null
            - null
            - null
            - null
        cells:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
          description: The card in each cell, from `c0` on, if any.
          examples:
          - []
        stock:
          type: integer
          description: How many cards are in the stock.
          examples:
          - 61
        waste:
          type: array
          items:
            type: string
          description: The waste, from bottom to top.
          examples:
          - - 4D
            - KS
        home:
          type: integer
          description: How many cards are on the foundations.
          examples:
          - 2
      required:
      - tableau
      - foundations
      - cells
      - stock
      - waste
      - home
    Terms:
      type: object
      description: The shape of a request's body or query.
      properties:
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        minutes:
          enum:
          - 5
          - 20
          type: integer
          description: 'The race''s time limit: 5 or 20.'
          examples:
          - 20
      required:
      - minutes
      - variant
    TitleHolder:
      type: object
      description: One of a month's winners.
      properties:
        name:
          type: string
        has_profile:
          type: boolean
          description: False for the alias of a deleted or a blocked player.
        place:
          type: integer
          description: 1 for the champion, 2 for the runner-up, or 3. Equals share
            one.
          examples:
          - 1
      required:
      - name
      - has_profile
      - place
    TitleView:
      type: object
      description: A title that a player holds.
      properties:
        month:
          type: string
          description: A year and a month.
          examples:
          - 2027-03
        place:
          type: integer
          description: 1 for the champion, 2 for the runner-up, or 3. Equals share
            one.
          examples:
          - 1
      required:
      - month
      - place
    TodaysDaily:
      type: object
      description: |-
        One of today's dailies. It is not `ready` while it is being proved.

        `solved` is by the caller's best win at any try.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        ready:
          type: boolean
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
        withdrawn:
          type: boolean
        players:
          type: integer
        attempt:
          anyOf:
          - $ref: '#/components/schemas/AttemptView'
          - type: 'null'
        solved:
          anyOf:
          - type: string
            enum:
            - with_hints
            - alone
          - type: 'null'
      required:
      - variant
      - ready
      - difficulty
      - void
      - withdrawn
      - players
      - attempt
      - solved
    TodaysPuzzle:
      type: object
      description: The daily puzzle. It is `done` once the caller has solved it, at
        any try.
      properties:
        id:
          type: integer
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        rating:
          type: integer
          description: A Glicko-2 rating.
          examples:
          - 1385
        goal:
          $ref: '#/components/schemas/GoalView'
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        small:
          type: boolean
          description: Whether it is of ordinary solitaire, with few cards and few
            moves.
        tried:
          type: integer
          description: How many first tries have been rated.
          examples:
          - 40
        solved:
          type: integer
          description: How many of those solved their puzzle, with no undo or hint.
          examples:
          - 26
        done:
          type: boolean
        first_try:
          anyOf:
          - $ref: '#/components/schemas/TryView'
          - type: 'null'
      required:
      - id
      - variant
      - rating
      - goal
      - date
      - small
      - tried
      - solved
      - done
      - first_try
    TournamentList:
      type: object
      description: The tournaments that are on or to come for the caller, with today's
        Open first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
      required:
      - results
    TournamentPage:
      type: object
      description: A page of a tournament's table, and the caller's own part in it.
      properties:
        code:
          type: string
          description: The tournament's code, for routes and links.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        name:
          type: string
          description: The tournament's name.
          examples:
          - Club night
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        deals:
          type: string
          enum:
          - own
          - same
          description: Each player's `own`, or the `same` for all.
        rounds:
          type: integer
          description: How many each player has.
          examples:
          - 2
        minutes:
          type: integer
          description: Each round's time limit.
          examples:
          - 15
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          description: No round starts after this. An outage can move it.
        league:
          anyOf:
          - type: string
          - type: 'null'
          description: The league's permanent name in routes.
          examples:
          - k7mq2xw9hd4rb8nz5tfc
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
          description: The day of an Open, and null in any other.
        status:
          type: string
          enum:
          - upcoming
          - 'on'
          - closing
          - finished
          description: It is `closing` from `ends_at` until its last round has ended.
        now:
          type: string
          format: date-time
          description: The server's time.
        total:
          type: integer
          description: How many are ranked.
          examples:
          - 1130
        players:
          type: array
          items:
            $ref: '#/components/schemas/EntrantRow'
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: The next page's number, or null on the last.
          examples:
          - null
        you:
          anyOf:
          - $ref: '#/components/schemas/OwnEntry'
          - type: 'null'
        is_organiser:
          type: boolean
      required:
      - code
      - name
      - variant
      - deals
      - rounds
      - minutes
      - starts_at
      - ends_at
      - league
      - date
      - status
      - now
      - total
      - players
      - next
      - you
      - is_organiser
    TrapView:
      type: object
      description: A move that tempts and fails, `after` so many moves of the answer.
      properties:
        after:
          type: integer
        move:
          type: string
          description: The move, as in `t3-t7`.
          examples:
          - t0-t3
      required:
      - after
      - move
    TryView:
      type: object
      description: |-
        The caller's first try at a puzzle. Once it is rated, their `rating` and how it changed.

        Both are null for one that was rated as a guest, if the account had a rating of its own.
      properties:
        game:
          type: string
          format: uuid
        outcome:
          type: string
          enum:
          - open
          - solved
          - missed
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: A Glicko-2 rating.
          examples:
          - 1385
        change:
          anyOf:
          - type: integer
          - type: 'null'
        keeps_streak:
          type: boolean
          description: Whether it is a daily puzzle that was solved in time, at any
            try.
      required:
      - game
      - outcome
      - rating
      - change
      - keeps_streak
    Unfinished:
      type: object
      description: A whole game that the caller can go on with. `closes_at` is for
        an attempt.
      properties:
        game:
          type: string
          format: uuid
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        mode:
          type: string
          enum:
          - random
          - winnable
          - numbered
          - daily
          - again
          - race
          - puzzle
          - lesson
          - tournament
          - offline
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        started_at:
          type: string
          format: date-time
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        void:
          type: boolean
          description: The daily was withdrawn, or the service was down that day.
            It ranks nobody.
      required:
      - game
      - variant
      - mode
      - date
      - started_at
      - closes_at
      - void
    VariantRecord:
      type: object
      description: A player's record in one variant. `games` includes the dailies,
        and no `offline` game.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        streaks:
          $ref: '#/components/schemas/Streaks'
        dailies:
          $ref: '#/components/schemas/WinRate'
        games:
          $ref: '#/components/schemas/WinRate'
        bests:
          $ref: '#/components/schemas/Bests'
        accuracy:
          anyOf:
          - $ref: '#/components/schemas/AccuracyTrend'
          - type: 'null'
        offline:
          $ref: '#/components/schemas/OfflineTally'
      required:
      - variant
      - streaks
      - dailies
      - games
      - bests
      - accuracy
      - offline
    VariantView:
      type: object
      description: The table and the rules of one variant.
      properties:
        key:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        name:
          type: string
          description: The variant's name.
          examples:
          - Emperor
        headline:
          type: boolean
        graded:
          type: boolean
          description: Whether its deals have a `difficulty`.
          examples:
          - true
        has_daily:
          type: boolean
          description: Whether it has a daily, and so boards and standings.
          examples:
          - true
        has_solver:
          type: boolean
          description: Whether it has winnable deals, races and proved hints.
          examples:
          - true
        has_judge:
          type: boolean
          description: Whether a finished game of it can be analysed.
          examples:
          - true
        cards:
          type: integer
          description: How many cards there are. The game is won when all are home.
          examples:
          - 104
        suits:
          type: string
          description: The suits that stand for a pack's C, D, H and S in a deal.
          examples:
          - CDHS
        microsoft_numbers:
          type: boolean
          description: Whether a numbered deal is Microsoft FreeCell's.
        piles:
          type: integer
          description: How many piles there are, from `t0` on.
          examples:
          - 10
        foundations:
          type: integer
          description: How many foundations there are, from `f0` on.
          examples:
          - 8
        foundation_suits:
          type: array
          items:
            type: string
          description: The suit of each foundation.
          examples:
          - - C
            - C
            - D
            - D
            - H
            - H
            - S
            - S
        cells:
          type: integer
          description: How many cells there are, from `c0` on.
          examples:
          - 0
        hidden:
          type: array
          items:
            type: integer
          description: How many cards each pile is dealt face down.
          examples:
          - - 3
            - 3
            - 3
            - 3
            - 3
            - 3
            - 3
            - 3
            - 3
            - 3
        shown:
          type: array
          items:
            type: integer
          description: How many cards each pile is dealt face up.
          examples:
          - - 1
            - 1
            - 1
            - 1
            - 1
            - 1
            - 1
            - 1
            - 1
            - 1
        down:
          type: integer
          description: How many cards are dealt face down to each pile.
          examples:
          - 3
        up:
          type: integer
          description: How many cards are dealt face up to each pile.
          examples:
          - 1
        staircase:
          type: boolean
          description: If so, pile `tN` is dealt N times `down` cards face down.
        stock:
          type: integer
          description: How many cards begin in the stock.
          examples:
          - 61
        draws_to:
          type: string
          enum:
          - waste
          - piles
        draws:
          type: integer
          description: How many cards one draw takes, where it draws to the waste.
          examples:
          - 1
        redeals:
          type: boolean
          description: Whether a draw from an empty stock turns the waste over.
        rows_need_full_piles:
          type: boolean
          description: Whether a row waits for empty piles to be filled.
        builds_in:
          type: string
          enum:
          - alternate colours
          - suit
          - any suit
        runs_in:
          anyOf:
          - type: string
            enum:
            - alternate colours
            - suit
            - any suit
          - type: 'null'
          description: The order of cards that move together. Null if none do.
        runs_go_home:
          type: boolean
          description: If so, a suit goes home whole, to a foundation of suit `*`.
        moves_runs:
          type: boolean
        empty_pile_takes:
          type: string
          enum:
          - any
          - king
        accepts:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: What may go on a pile, by its top card or `empty`.
          examples:
          - 7H:
            - 6C
            - 6S
        take_back:
          type: boolean
        auto_home:
          type: string
          enum:
          - 'off'
          - safe
          - always
        measure:
          type: string
          enum:
          - cards home
          - cards home or joined
          description: What the `home` of a result counts.
      required:
      - key
      - name
      - headline
      - graded
      - has_daily
      - has_solver
      - has_judge
      - cards
      - suits
      - microsoft_numbers
      - piles
      - foundations
      - foundation_suits
      - cells
      - hidden
      - shown
      - down
      - up
      - staircase
      - stock
      - draws_to
      - draws
      - redeals
      - rows_need_full_piles
      - builds_in
      - runs_in
      - runs_go_home
      - moves_runs
      - empty_pile_takes
      - accepts
      - take_back
      - auto_home
      - measure
    WantedDeals:
      type: object
      description: The shape of a request's body or query.
      properties:
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
        count:
          type: integer
          maximum: 20
          minimum: 1
          default: 5
          examples:
          - 5
      required:
      - variant
    WeeklyTerms:
      type: object
      description: A tournament every week, on the weekday and at the time of day
        of its first.
      properties:
        name:
          type: string
          description: The tournament's name.
          maxLength: 60
          examples:
          - Club night
        variant:
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
          type: string
          description: By default, the league's own game.
        deals:
          enum:
          - own
          - same
          type: string
          default: same
        rounds:
          type: integer
          maximum: 10
          minimum: 1
          default: 2
        minutes:
          type: integer
          maximum: 60
          minimum: 1
          default: 15
          description: Each round's time limit.
          examples:
          - 15
        request_key:
          type: string
          description: Any text. The same request with the same key makes nothing
            new.
          maxLength: 64
          examples:
          - 7f3a9c
        local_start:
          type: string
          description: The first, in the league's time zone.
          examples:
          - 2027-03-02T19:00
        open_minutes:
          type: integer
          maximum: 10080
          minimum: 1
          default: 120
          description: From each start.
      required:
      - local_start
      - name
    Win:
      type: object
      description: If `winnable`, the table after each move of a win. `unknown` means
        not proved either way.
      properties:
        verdict:
          type: string
          enum:
          - winnable
          - unwinnable
          - unknown
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
      required:
      - verdict
      - steps
    WinRate:
      type: object
      description: |-
        Finished games. One that was assisted, held or disqualified is played, but not won.

        Not counted are a game at a deal that the player had already seen, a practice deal that was left
        without a move, and a loss at a void daily or in a five-minute race.
      properties:
        played:
          type: integer
        won:
          type: integer
      required:
      - played
      - won
    Winner:
      type: object
      description: The player at the top of a daily's leaderboard, if they won their
        game.
      properties:
        variant:
          type: string
          enum:
          - emperor
          - deauville
          - elba
          - forty-thieves
          - josephine
          - klondike
          - klondike-three
        username:
          type: string
          description: The account's name.
          examples:
          - player1
      required:
      - variant
      - username
  securitySchemes:
    token:
      type: apiKey
      in: header
      name: X-Session-Token
