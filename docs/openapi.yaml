openapi: 3.0.3
info:
  title: Stepdice
  version: '1'
  description: |-
    Sheets, campaigns and dice. Make a token at `/tokens/` and send it as `Authorization: Bearer TOKEN`.

    A die is its number of sides. A trait, stress, item or Challenge is named by its id or its name. The server rolls, unless `faces` enters physical dice. Answers may gain fields.

    The examples work on a game's first ready-made character, which `POST /examples/campaigns/` seats at a table.
paths:
  /api/v1/account/delete/:
    post:
      operationId: account_delete
      description: Deletes the caller's account for good, if tokens are its only way
        in. Campaigns keep a GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeletionInputRequest'
            example:
              name: YOUR_NAME
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/bequeath
  /api/v1/account/export/:
    get:
      operationId: account_export
      description: Every character and campaign of the caller's. Too much for one
        file comes as a zip archive of several.
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepdiceFile'
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/:
    get:
      operationId: campaigns_list
      description: The caller's campaigns, oldest first.
      parameters:
      - in: query
        name: archived
        schema:
          type: boolean
          default: false
        description: The archived ones instead.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Comes in the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignSummaryPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    post:
      operationId: campaigns_create
      description: |-
        Starts a campaign, with the caller as its GM.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaignRequest'
            example:
              name: The Salt Road
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/found-campaign
  /api/v1/campaigns/{id}/:
    get:
      operationId: campaigns_read
      description: 'A campaign: its settings, members, characters and scene.'
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag. If current, the answer is 304.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        '304':
          description: Unchanged.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    patch:
      operationId: campaigns_update
      description: |-
        Changes the name, the game, the language or the switches.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEditInputRequest'
            example:
              name: The Long Road
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit
    delete:
      operationId: campaigns_delete
      description: |-
        Deletes the campaign and its log for good. Every character stays with its owner, outside any campaign.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/disband
  /api/v1/campaigns/{id}/add-foe/:
    post:
      operationId: campaigns_add_foe
      description: |-
        Puts a foe on the table, for all to see, until the scene ends.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFoeInputRequest'
            example:
              line: Dock thugs 3d6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsAddFoeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/add-foe
  /api/v1/campaigns/{id}/add-journal-note/:
    post:
      operationId: campaigns_add_journal_note
      description: |-
        Adds to a session's page of the journal, for every member to read.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewNoteInputRequest'
            example:
              text: We still owe the ferryman.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsAddJournalNoteAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/add-journal-note
  /api/v1/campaigns/{id}/add-to-scene/:
    post:
      operationId: campaigns_add_to_scene
      description: |-
        Adds items to a scene. In the running one they are hidden until revealed.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SceneAdditionInputRequest'
            example:
              scene: The salt crypt
              foes:
              - line: Dock thugs 3d6
                hidden: true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsAddToSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/add-to-scene
  /api/v1/campaigns/{id}/archive/:
    post:
      operationId: campaigns_archive
      description: |-
        Puts the campaign away and closes it to newcomers. Its characters and its log stay as they are.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsArchiveAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/archive
  /api/v1/campaigns/{id}/cortex/add-challenge-die/:
    post:
      operationId: campaigns_cortex_add_challenge_die
      description: |-
        Gives a Challenge another die.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexChallengeDieInputRequest'
            example:
              challenge: The bridge troll
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexAddChallengeDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_over
          description: 'Refused: `challenge_over`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/add-challenge-die
  /api/v1/campaigns/{id}/cortex/add-doom-die/:
    post:
      operationId: campaigns_cortex_add_doom_die
      description: |-
        Puts a die into the doom pool.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexDoomDieInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexAddDoomDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - doom_full
          description: 'Refused: `doom_full`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/add-doom-die
  /api/v1/campaigns/{id}/cortex/add-scene-asset/:
    post:
      operationId: campaigns_cortex_add_scene_asset
      description: |-
        Adds an Asset that anyone may use until the scene ends.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewAssetInputRequest'
            example:
              name: Heavy rain
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexAddSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/add-scene-asset
  /api/v1/campaigns/{id}/cortex/add-scene-complication/:
    post:
      operationId: campaigns_cortex_add_scene_complication
      description: |-
        Adds a complication that may oppose anyone until the scene ends, or raises the one of that name.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewComplicationInputRequest'
            example:
              name: Smoke everywhere
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexAddSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/add-scene-complication
  /api/v1/campaigns/{id}/cortex/bank/:
    post:
      operationId: campaigns_cortex_bank
      description: |-
        Adds PP to the GM's bank, or takes them from it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexBankInputRequest'
            example:
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexBankAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_enough_plot_points
          description: 'Refused: `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/bank
  /api/v1/campaigns/{id}/cortex/call-test/:
    post:
      operationId: campaigns_cortex_call_test
      description: |-
        Rolls one difficulty, and calls a test against it on each of the characters.

        A character's own complications count against them alone, and their faces come after all the others.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexGroupCallInputRequest'
            example:
              characters:
              - Mira Voss
              difficulty: 2d8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexCallTestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - borrowed_rules_off
                      - challenge_over
                      - foe_out
                      - not_held
                      - out_of_scene
                      - test_pending
          description: 'Refused: `borrowed_rules_off`, `challenge_over`, `foe_out`,
            `not_held`, `out_of_scene`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/call-test
  /api/v1/campaigns/{id}/cortex/challenge-attack/:
    post:
      operationId: campaigns_cortex_challenge_attack
      description: |-
        The Challenge turns on one character, who rolls first, or with P15 second. A new round begins.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexAttackInputRequest'
            example:
              challenge: The bridge troll
              target: Mira Voss
              force: true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexChallengeAttackAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - borrowed_rules_off
                      - challenge_over
                      - foe_out
                      - out_of_scene
                      - round_not_over
                      - test_pending
          description: 'Refused: `borrowed_rules_off`, `challenge_over`, `foe_out`,
            `out_of_scene`, `round_not_over`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/challenge-attack
  /api/v1/campaigns/{id}/cortex/end-challenge/:
    post:
      operationId: campaigns_cortex_end_challenge
      description: |-
        Ends a Challenge early, and with it the unanswered tests against it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneChallengeInputRequest'
            example:
              challenge: The bridge troll
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexEndChallengeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_over
          description: 'Refused: `challenge_over`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/end-challenge
  /api/v1/campaigns/{id}/cortex/end-scene/:
    post:
      operationId: campaigns_cortex_end_scene
      description: |-
        Drops all that lasts for a scene, such as its Assets, complications and foes. Those who are out rejoin.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexEndSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/end-scene
  /api/v1/campaigns/{id}/cortex/end-timed-test/:
    post:
      operationId: campaigns_cortex_end_timed_test
      description: |-
        Ends a timed test early, neither won nor lost.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneTimedTestInputRequest'
            example:
              timed_test: Crack the vault
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexEndTimedTestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_over
          description: 'Refused: `challenge_over`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/end-timed-test
  /api/v1/campaigns/{id}/cortex/end-turns/:
    post:
      operationId: campaigns_cortex_end_turns
      description: |-
        Stops keeping turns. The end of a scene does so too.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexEndTurnsAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_turn_order
          description: 'Refused: `no_turn_order`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/end-turns
  /api/v1/campaigns/{id}/cortex/name-stresses/:
    post:
      operationId: campaigns_cortex_name_stresses
      description: |-
        Sets the basic stresses that every sheet shows beyond the ruleset's (C19).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStressesInputRequest'
            example:
              stresses:
              - Hunger
              - Cold
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexNameStressesAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/name-stresses
  /api/v1/campaigns/{id}/cortex/pass-turn/:
    post:
      operationId: campaigns_cortex_pass_turn
      description: |-
        Names who acts next. For the player whose turn it is, or the GM, who also names the first.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexPassTurnInputRequest'
            example:
              to: Mira Voss
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexPassTurnAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_acted
                      - not_your_turn
          description: 'Refused: `already_acted`, `not_your_turn`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/pass-turn
  /api/v1/campaigns/{id}/cortex/remove-challenge-die/:
    post:
      operationId: campaigns_cortex_remove_challenge_die
      description: |-
        Takes a die from a Challenge. With its last, it is overcome.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexChallengeDieInputRequest'
            example:
              challenge: The bridge troll
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRemoveChallengeDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_over
                      - not_held
          description: 'Refused: `challenge_over`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/remove-challenge-die
  /api/v1/campaigns/{id}/cortex/remove-scene-asset/:
    post:
      operationId: campaigns_cortex_remove_scene_asset
      description: |-
        Removes a scene Asset.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneAssetInputRequest'
            example:
              name: Thick fog
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRemoveSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/remove-scene-asset
  /api/v1/campaigns/{id}/cortex/remove-scene-complication/:
    post:
      operationId: campaigns_cortex_remove_scene_complication
      description: |-
        Removes one of the scene's complications.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneComplicationInputRequest'
            example:
              name: Smoke everywhere
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRemoveSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_held
          description: 'Refused: `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/remove-scene-complication
  /api/v1/campaigns/{id}/cortex/rest/:
    post:
      operationId: campaigns_cortex_rest
      description: |-
        Rests the party. A player with a real Growth choice is asked, and answers with their own `cortex/rest`.

        One who has not answered the last party rest first takes that one, with the default (C22).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/rest
  /api/v1/campaigns/{id}/cortex/roll-doom/:
    post:
      operationId: campaigns_cortex_roll_doom
      description: |-
        Throws the doom pool against nobody. To set it against someone, use `cortex/call-test`.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRollDoomInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRollDoomAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_held
          description: 'Refused: `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/roll-doom
  /api/v1/campaigns/{id}/cortex/roll-pool/:
    post:
      operationId: campaigns_cortex_roll_pool
      description: |-
        Throws any dice, read as the opposition's are: the highest total, then the largest effect.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTypedPoolInputRequest'
            example:
              dice: 2d8 d6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexRollPoolAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/roll-pool
  /api/v1/campaigns/{id}/cortex/set-ruleset/:
    post:
      operationId: campaigns_cortex_set_ruleset
      description: |-
        Changes the table's ruleset. The traits of a set that it drops stay on their sheets, and cannot be rolled.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSetRulesetInputRequest'
            example:
              ruleset: classic
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexSetRulesetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/set-ruleset
  /api/v1/campaigns/{id}/cortex/spend-bank/:
    post:
      operationId: campaigns_cortex_spend_bank
      description: |-
        Spends 1 PP of the GM's on one more die in the opposition's total, a d6 Asset or a reason of the GM's.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSpendBankInputRequest'
            example:
              'on': asset
              name: Falling rocks
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexSpendBankAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - borrowed_rules_off
                      - illegal_choice
                      - no_test
                      - not_enough_plot_points
          description: 'Refused: `borrowed_rules_off`, `illegal_choice`, `no_test`,
            `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/spend-bank
  /api/v1/campaigns/{id}/cortex/spend-doom/:
    post:
      operationId: campaigns_cortex_spend_doom
      description: |-
        Spends a doom die on a roll, an Asset, a complication, a foe or a reason. Or 2d12 to end the scene.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSpendDoomInputRequest'
            example:
              'on': asset
              die: 6
              name: Falling rocks
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexSpendDoomAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_test
                      - not_held
          description: 'Refused: `no_test`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/spend-doom
  /api/v1/campaigns/{id}/cortex/start-challenge/:
    post:
      operationId: campaigns_cortex_start_challenge
      description: |-
        Sets a Challenge before the party.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStartInputRequest'
            example:
              name: The storm
              dice: 3d8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStartChallengeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/start-challenge
  /api/v1/campaigns/{id}/cortex/start-timed-test/:
    post:
      operationId: campaigns_cortex_start_timed_test
      description: |-
        Sets a task of several steps against a budget of beats. A test counts for it if called with `timed_test`.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTimedTestInputRequest'
            example:
              name: Crack the vault
              steps: 3
              beats: 4
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStartTimedTestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/start-timed-test
  /api/v1/campaigns/{id}/cortex/step-challenge-die/:
    post:
      operationId: campaigns_cortex_step_challenge_die
      description: |-
        Steps one of a Challenge's dice. A d4 stepped down is removed.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepChallengeInputRequest'
            example:
              challenge: The bridge troll
              die: 6
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStepChallengeDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_over
                      - not_held
                      - off_ladder
          description: 'Refused: `challenge_over`, `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/step-challenge-die
  /api/v1/campaigns/{id}/cortex/step-doom-die/:
    post:
      operationId: campaigns_cortex_step_doom_die
      description: |-
        Steps a doom die. A d4 stepped down is removed.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepDoomInputRequest'
            example:
              die: 6
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStepDoomDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_held
                      - off_ladder
          description: 'Refused: `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/step-doom-die
  /api/v1/campaigns/{id}/cortex/step-scene-asset/:
    post:
      operationId: campaigns_cortex_step_scene_asset
      description: |-
        Steps a scene Asset up or down.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepAssetInputRequest'
            example:
              name: Thick fog
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStepSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - off_ladder
          description: 'Refused: `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/step-scene-asset
  /api/v1/campaigns/{id}/cortex/step-scene-complication/:
    post:
      operationId: campaigns_cortex_step_scene_complication
      description: |-
        Steps one of the scene's complications. A d6 stepped down is gone.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepComplicationInputRequest'
            example:
              name: Smoke everywhere
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsCortexStepSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_held
                      - off_ladder
          description: 'Refused: `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/cortex/step-scene-complication
  /api/v1/campaigns/{id}/edit/:
    post:
      operationId: campaigns_edit
      description: |-
        Changes the name, the game, the language or the switches.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEditInputRequest'
            example:
              name: The Long Road
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEditAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit
  /api/v1/campaigns/{id}/edit-foe/:
    post:
      operationId: campaigns_edit_foe
      description: |-
        Gives a foe the name and the traits of a new line. Its stress stays.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeEditInputRequest'
            example:
              foe: Dock thugs
              line: Dock thugs 4d6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEditFoeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit-foe
  /api/v1/campaigns/{id}/edit-journal-note/:
    post:
      operationId: campaigns_edit_journal_note
      description: |-
        Changes one of the caller's own notes.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteEditInputRequest'
            example:
              note: NOTE_ID
              text: We have paid the ferryman.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEditJournalNoteAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit-journal-note
  /api/v1/campaigns/{id}/edit-scene/:
    post:
      operationId: campaigns_edit_scene
      description: |-
        Changes a scene's texts. Players hear of it only if it changes what they see of the running scene.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SceneEditInputRequest'
            example:
              scene: The salt crypt
              gm_notes: The abbot did it.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEditSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit-scene
  /api/v1/campaigns/{id}/edit-session/:
    post:
      operationId: campaigns_edit_session
      description: |-
        Changes a session's title or its recap.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionEditInputRequest'
            example:
              title: The bell
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEditSessionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/edit-session
  /api/v1/campaigns/{id}/end-scene/:
    post:
      operationId: campaigns_end_scene
      description: |-
        Ends the scene in every game. Its foes go, and any Challenge goes on.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEndSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/end-scene
  /api/v1/campaigns/{id}/end-session/:
    post:
      operationId: campaigns_end_session
      description: |-
        Ends the session, and makes its summary from what everyone saw of its log.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionTextsRequest'
            example:
              title: The bell
              recap: It rang.
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsEndSessionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_session
          description: 'Refused: `no_session`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/end-session
  /api/v1/campaigns/{id}/entries/:
    get:
      operationId: campaigns_entries
      description: A campaign's log, oldest first, without what is secret from the
        caller.
      parameters:
      - in: query
        name: action
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only this action, such as `cortex/roll`.
      - in: query
        name: actor
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only what the user with this id did.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
          default: 0
        description: Only after this sequence.
      - in: query
        name: before
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
        description: Only before this one.
      - in: query
        name: character
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only what concerns the character with this id.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 100
      - in: query
        name: newest_first
        schema:
          type: boolean
          default: false
      - in: query
        name: q
        schema:
          type: string
          title: Search
          maxLength: 120
        description: Only entries whose `text`, in the caller's language, has all
          these words or parts of words.
      - in: query
        name: thrown
        schema:
          type: boolean
        description: Only entries with, or without, dice.
      - in: query
        name: undone
        schema:
          type: boolean
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/export/:
    get:
      operationId: campaigns_export
      description: What the caller may see of the campaign, with its log. Too much
        for one file comes as a zip archive of several.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepdiceFile'
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/export/csv/:
    get:
      operationId: campaigns_export_csv
      description: The log as CSV, separated by commas in English and by semicolons
        in Russian and French.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/export/journal/:
    get:
      operationId: campaigns_export_journal
      description: The journal as Markdown.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/export/markdown/:
    get:
      operationId: campaigns_export_markdown
      description: The log as Markdown.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/frequencies/call-roll/:
    post:
      operationId: campaigns_frequencies_call_roll
      description: |-
        Asks each of the characters for a roll, in place of any call that waits. Their next roll answers it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesCallRollInputRequest'
            example:
              characters:
              - Sable Okoro
              about: threads the gap
              advantage: true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsFrequenciesCallRollAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - off_signal
                      - slipped
          description: 'Refused: `off_signal`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/frequencies/call-roll
  /api/v1/campaigns/{id}/frequencies/edit-crew-page/:
    post:
      operationId: campaigns_frequencies_edit_crew_page
      description: |-
        Edits the page of the crew and its ship, which every member reads. What is left out stays as it is.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesCrewPageInputRequest'
            example:
              ship: The Late Reply
              description: A mail tug with more aerials than hull.
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsFrequenciesEditCrewPageAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/frequencies/edit-crew-page
  /api/v1/campaigns/{id}/gm-notes/:
    post:
      operationId: campaigns_gm_notes
      description: |-
        Sets the notes that the GMs share. No player sees them, or the entry.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GmNotesInputRequest'
            example:
              text: The ferryman is a spy.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsGmNotesAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/gm-notes
  /api/v1/campaigns/{id}/hide-in-scene/:
    post:
      operationId: campaigns_hide_in_scene
      description: |-
        Says whether an item stays hidden when its scene starts.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SceneHidingInputRequest'
            example:
              scene: The salt crypt
              item: Rising water
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsHideInSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - scene_running
          description: 'Refused: `scene_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/hide-in-scene
  /api/v1/campaigns/{id}/keep-in-library/:
    post:
      operationId: campaigns_keep_in_library
      description: |-
        Copies a scene, a foe or a ruleset to the caller's library.

        A scene or a foe takes the place of any of the same name. A ruleset whose name another has is given a number.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LibraryKeepInputRequest'
            example:
              line: Dock thugs 3d6
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsKeepInLibraryAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/keep-in-library
  /api/v1/campaigns/{id}/leave/:
    post:
      operationId: campaigns_leave
      description: |-
        Leaves the campaign. The caller keeps the characters that they play, and the answer's `campaign` is null.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsLeaveAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - last_gm
          description: 'Refused: `last_gm`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/leave
  /api/v1/campaigns/{id}/members/:
    get:
      operationId: campaigns_members
      description: A campaign's members, in the order in which they joined.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignMemberPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/prepare-again/:
    post:
      operationId: campaigns_prepare_again
      description: |-
        Puts a scene that has been played back among the prepared ones, with all that it first held.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneSceneRequest'
            example:
              scene: The salt crypt
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsPrepareAgainAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - scene_running
          description: 'Refused: `scene_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/prepare-again
  /api/v1/campaigns/{id}/prepare-scene/:
    post:
      operationId: campaigns_prepare_scene
      description: |-
        Prepares a scene. Nothing of it reaches a player until it starts.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SceneInputRequest'
            example:
              name: The crypt
              foes:
              - line: 'Abbot: Zealot d10, Frail d4'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsPrepareSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/prepare-scene
  /api/v1/campaigns/{id}/remove-foe/:
    post:
      operationId: campaigns_remove_foe
      description: |-
        Takes a foe off the table.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneFoeRequest'
            example:
              foe: Dock thugs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveFoeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-foe
  /api/v1/campaigns/{id}/remove-foe-die/:
    post:
      operationId: campaigns_remove_foe_die
      description: |-
        Takes a die from a foe. With its last, the foe is out.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeDieInputRequest'
            example:
              foe: Dock thugs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveFoeDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - foe_out
                      - not_held
          description: 'Refused: `foe_out`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-foe-die
  /api/v1/campaigns/{id}/remove-from-library/:
    post:
      operationId: campaigns_remove_from_library
      description: |-
        Removes a scene, a foe or a ruleset from the caller's library. Its copies in campaigns stay.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneLibraryItemRequest'
            example:
              item: Dock thugs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveFromLibraryAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-from-library
  /api/v1/campaigns/{id}/remove-from-scene/:
    post:
      operationId: campaigns_remove_from_scene
      description: |-
        Takes an item out of what is prepared. What is on the table already stays there.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SceneItemInputRequest'
            example:
              scene: The salt crypt
              item: Rising water
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveFromSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-from-scene
  /api/v1/campaigns/{id}/remove-journal-note/:
    post:
      operationId: campaigns_remove_journal_note
      description: |-
        Removes one of the caller's own notes. A GM may remove anyone's.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneNoteRequest'
            example:
              note: NOTE_ID
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveJournalNoteAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-journal-note
  /api/v1/campaigns/{id}/remove-member/:
    post:
      operationId: campaigns_remove_member
      description: |-
        Removes a member, who keeps the characters that they play and loses sight of the campaign at once.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemovalInputRequest'
            example:
              member: Ann
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveMemberAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - last_gm
          description: 'Refused: `last_gm`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-member
  /api/v1/campaigns/{id}/remove-scene/:
    post:
      operationId: campaigns_remove_scene
      description: |-
        Removes a scene that is not running.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneSceneRequest'
            example:
              scene: The salt crypt
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRemoveSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - scene_running
          description: 'Refused: `scene_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-scene
  /api/v1/campaigns/{id}/renew-invitation/:
    post:
      operationId: campaigns_renew_invitation
      description: |-
        Replaces the invitation's code. The new one lasts 30 days.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRenewInvitationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/renew-invitation
  /api/v1/campaigns/{id}/reset-template/:
    post:
      operationId: campaigns_reset_template
      description: |-
        Goes back to a game's standard starting template.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetTemplateInputRequest'
            example:
              system: cortex
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsResetTemplateAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_template
          description: 'Refused: `no_template`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/reset-template
  /api/v1/campaigns/{id}/restore/:
    post:
      operationId: campaigns_restore
      description: |-
        Brings the campaign back from the archive.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRestoreAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_archived
          description: 'Refused: `not_archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/restore
  /api/v1/campaigns/{id}/reveal/:
    post:
      operationId: campaigns_reveal
      description: |-
        Puts a hidden item of the running scene on the table.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealInputRequest'
            example:
              item: Rising water
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRevealAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/reveal
  /api/v1/campaigns/{id}/roll-foe/:
    post:
      operationId: campaigns_roll_foe
      description: |-
        Throws a foe's dice, against nobody.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeRollInputRequest'
            example:
              foe: Dock thugs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsRollFoeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - foe_out
                      - not_held
          description: 'Refused: `foe_out`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/roll-foe
  /api/v1/campaigns/{id}/say/:
    post:
      operationId: campaigns_say
      description: |-
        Writes a message in the log.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MessageInputRequest'
            example:
              text: The fog thickens.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSayAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/say
  /api/v1/campaigns/{id}/scenes/:
    get:
      operationId: campaigns_scenes
      description: A campaign's scenes with all that they hold, oldest first. For
        the GM.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Comes in the last page's `next`.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SceneDetailPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/sessions/:
    get:
      operationId: campaigns_sessions
      description: 'A campaign''s journal: its sessions, oldest first.'
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Comes in the last page's `next`.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalSessionPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/set-role/:
    post:
      operationId: campaigns_set_role
      description: |-
        Makes a member a GM, or a player again.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleInputRequest'
            example:
              member: Ann
              role: gm
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSetRoleAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - last_gm
          description: 'Refused: `last_gm`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/set-role
  /api/v1/campaigns/{id}/start-scene/:
    post:
      operationId: campaigns_start_scene
      description: |-
        Ends the scene before, and puts a prepared one on the table, but for its hidden items.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartSceneInputRequest'
            example:
              scene: The salt crypt
              end_challenges: true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsStartSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - challenge_running
                      - scene_running
          description: 'Refused: `challenge_running`, `scene_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/start-scene
  /api/v1/campaigns/{id}/start-session/:
    post:
      operationId: campaigns_start_session
      description: |-
        Starts the next session.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsStartSessionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - session_running
          description: 'Refused: `session_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/start-session
  /api/v1/campaigns/{id}/stream/:
    get:
      operationId: campaigns_stream
      description: The log as server-sent events. Each event's `id` is its entry's
        sequence.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Replay what came after.
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: Replay the entries after this sequence.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Each event's `data` is an entry, as JSON.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/stress-foe/:
    post:
      operationId: campaigns_stress_foe
      description: |-
        Raises or lowers a foe's one stress die. Past d12 the foe is out.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeStressInputRequest'
            example:
              foe: Dock thugs
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsStressFoeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - foe_out
                      - not_held
          description: 'Refused: `foe_out`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/stress-foe
  /api/v1/campaigns/{id}/supplies/add-item/:
    post:
      operationId: campaigns_supplies_add_item
      description: |-
        Adds a custom item: by default a d6 of weight 1 that costs nothing. A removed item's name brings it back.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesNewItemInputRequest'
            example:
              name: Chalk
              price: '1.00'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSuppliesAddItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/supplies/add-item
  /api/v1/campaigns/{id}/supplies/edit-item/:
    post:
      operationId: campaigns_supplies_edit_item
      description: |-
        Changes an item's terms, or puts it back on sale. A standard item keeps its name and kind.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesEditItemInputRequest'
            example:
              item: torches
              price: '4.00'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSuppliesEditItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - edit_conflict
          description: 'Refused: `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/supplies/edit-item
  /api/v1/campaigns/{id}/supplies/end-day/:
    post:
      operationId: campaigns_supplies_end_day
      description: |-
        Rolls one food die for each member of the party whose sheet shows supplies (U3).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesPartyFacesInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSuppliesEndDayAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/supplies/end-day
  /api/v1/campaigns/{id}/supplies/end-fight/:
    post:
      operationId: campaigns_supplies_end_fight
      description: |-
        Rolls the ammunition that each member of the party used (U2).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesPartyFacesInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSuppliesEndFightAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/supplies/end-fight
  /api/v1/campaigns/{id}/supplies/items/:
    get:
      operationId: campaign_supplies_items
      description: A campaign's item list. Only the GM sees what is not for sale.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuppliesShownItemPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/campaigns/{id}/supplies/remove-item/:
    post:
      operationId: campaigns_supplies_remove_item
      description: |-
        Takes an item off sale. Those who carry it keep it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: Chalk
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsSuppliesRemoveItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/supplies/remove-item
  /api/v1/campaigns/{id}/take-foe-out/:
    post:
      operationId: campaigns_take_foe_out
      description: |-
        Marks a foe as out. It stays on the table, and its dice join no roll.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeOutInputRequest'
            example:
              foe: Dock thugs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsTakeFoeOutAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - foe_out
          description: 'Refused: `foe_out`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/take-foe-out
  /api/v1/campaigns/{id}/take-from-library/:
    post:
      operationId: campaigns_take_from_library
      description: |-
        Prepares a copy of a scene of the caller's library, adds one of its foes to a scene, or plays by its ruleset.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LibraryTakeInputRequest'
            example:
              item: Dock thugs
              scene: The salt crypt
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsTakeFromLibraryAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/take-from-library
  /api/v1/campaigns/{id}/webhooks/:
    get:
      operationId: webhooks_list
      description: A campaign's webhooks, and how their last deliveries went. For
        the GM.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    post:
      operationId: webhooks_create
      description: |-
        Sends the campaign's log to a URL from now on, all but its secrets, for as long as the caller is a GM.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookRequest'
            example:
              url: https://bot.example/stepdice
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedWebhook'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/add-webhook
  /api/v1/campaigns/{id}/webhooks/{webhook}/:
    get:
      operationId: webhooks_read
      description: One webhook. For the GM.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag. If current, the answer is 304.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: path
        name: webhook
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '304':
          description: Unchanged.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    delete:
      operationId: webhooks_remove
      description: |-
        Removes a webhook. What it had not been sent yet is dropped.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: path
        name: webhook
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/remove-webhook
  /api/v1/campaigns/{id}/webhooks/{webhook}/test/:
    post:
      operationId: webhooks_test
      description: |-
        Queues a test message. A webhook that is retrying tries again now; one that has stopped starts from here.

        If its maker is a GM no more, the caller takes it over.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: path
        name: webhook
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignsTestWebhookAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/test-webhook
  /api/v1/characters/:
    get:
      operationId: characters_list
      description: Every character that the caller can see, oldest first.
      parameters:
      - in: query
        name: archived
        schema:
          type: boolean
          default: false
        description: The archived ones instead.
      - in: query
        name: campaign
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only those in the campaign with this id.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Comes in the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: mine
        schema:
          type: boolean
        description: Only the caller's own, or only other people's.
      - in: query
        name: system
        schema:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
          minLength: 1
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    post:
      operationId: characters_create
      description: Makes a character. With only `name`, `system` and `campaign`, it
        is the starting template.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCharacterRequest'
            example:
              name: Mira
              system: cortex
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/add-character
  /api/v1/characters/{id}/:
    get:
      operationId: characters_read
      description: A character's sheet.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag. If current, the answer is 304.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        '304':
          description: Unchanged.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    patch:
      operationId: characters_update
      description: |-
        Changes the name or the notes.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EditInputRequest'
            example:
              name: Mira the Bold
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/edit
  /api/v1/characters/{id}/archive/:
    post:
      operationId: characters_archive
      description: |-
        Puts a character away. It can be read and restored, but not played.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersArchiveAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/archive
  /api/v1/characters/{id}/bring/:
    post:
      operationId: characters_bring
      description: |-
        Moves a character to a campaign, from outside any or from another. Only its owner takes it from a campaign.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BringInputRequest'
            example:
              campaign: CAMPAIGN_ID
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersBringAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_there
                      - archived
                      - campaign_archived
          description: 'Refused: `already_there`, `archived`, `campaign_archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/bring
  /api/v1/characters/{id}/cortex/add-doom-die/:
    post:
      operationId: characters_cortex_add_doom_die
      description: |-
        Puts a die into the doom pool.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexDoomDieInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddDoomDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - doom_full
          description: 'Refused: `archived`, `doom_full`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-doom-die
  /api/v1/characters/{id}/cortex/add-growth/:
    post:
      operationId: characters_cortex_add_growth
      description: |-
        Puts a die into Growth.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexGrowthInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddGrowthAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-growth
  /api/v1/characters/{id}/cortex/add-hero-die/:
    post:
      operationId: characters_cortex_add_hero_die
      description: |-
        Banks a hero die by hand.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexHeroDieInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddHeroDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-hero-die
  /api/v1/characters/{id}/cortex/add-milestone/:
    post:
      operationId: characters_cortex_add_milestone
      description: |-
        Gives the character a milestone.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexMilestoneInputRequest'
            example:
              name: Win back the banner
              xp_1: Speak of the day that you lost it.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddMilestoneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-milestone
  /api/v1/characters/{id}/cortex/add-scene-asset/:
    post:
      operationId: characters_cortex_add_scene_asset
      description: |-
        Adds an Asset that anyone may use until the scene ends.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewAssetInputRequest'
            example:
              name: Heavy rain
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-scene-asset
  /api/v1/characters/{id}/cortex/add-scene-complication/:
    post:
      operationId: characters_cortex_add_scene_complication
      description: |-
        Adds a complication that may oppose anyone until the scene ends, or raises the one of that name.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewComplicationInputRequest'
            example:
              name: Smoke everywhere
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-scene-complication
  /api/v1/characters/{id}/cortex/add-sfx/:
    post:
      operationId: characters_cortex_add_sfx
      description: |-
        Gives a trait an SFX.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewSfxInputRequest'
            example:
              distinction: Exiled knight
              name: Old oaths
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddSfxAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-sfx
  /api/v1/characters/{id}/cortex/add-starting-traits/:
    post:
      operationId: characters_cortex_add_starting_traits
      description: |-
        Gives a set those of the ruleset's starting traits that it lacks.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneSetInputRequest'
            example:
              set: specialties
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddStartingTraitsAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-starting-traits
  /api/v1/characters/{id}/cortex/add-trait/:
    post:
      operationId: characters_cortex_add_trait
      description: |-
        Adds a trait at the end of its set.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewTraitInputRequest'
            example:
              set: assets
              name: Rope
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAddTraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/add-trait
  /api/v1/characters/{id}/cortex/advance/:
    post:
      operationId: characters_cortex_advance
      description: |-
        Rolls the Growth pool to raise a trait (C29).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexAdvanceInputRequest'
            example:
              set: specialties
              name: Climbing
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexAdvanceAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - growth_missing
                      - off_ladder
          description: 'Refused: `archived`, `borrowed_rules_off`, `growth_missing`,
            `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/advance
  /api/v1/characters/{id}/cortex/buy-advance/:
    post:
      operationId: characters_cortex_buy_advance
      description: |-
        Spends XP or sessions on a line of the price list.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexBuyAdvanceInputRequest'
            example:
              price: step_up:assets
              trait: Her father's sword
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexBuyAdvanceAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - not_enough_sessions
                      - not_enough_xp
                      - off_ladder
                      - session_spent
          description: 'Refused: `archived`, `borrowed_rules_off`, `not_enough_sessions`,
            `not_enough_xp`, `off_ladder`, `session_spent`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/buy-advance
  /api/v1/characters/{id}/cortex/buy-asset/:
    post:
      operationId: characters_cortex_buy_asset
      description: |-
        Spends 1 PP on a d6 Asset for the scene (C24).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexAssetInputRequest'
            example:
              name: Smoke
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexBuyAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - not_enough_plot_points
          description: 'Refused: `archived`, `borrowed_rules_off`, `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/buy-asset
  /api/v1/characters/{id}/cortex/buy-hitches/:
    post:
      operationId: characters_cortex_buy_hitches
      description: |-
        Turns the last roll's hitches into stress, for 1 PP to the player (C25). An open roll is settled first.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexHitchesInputRequest'
            example:
              stress: fear
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexBuyHitchesAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - challenge_over
                      - doom_full
                      - illegal_choice
                      - no_hitches
                      - not_held
          description: 'Refused: `archived`, `borrowed_rules_off`, `challenge_over`,
            `doom_full`, `illegal_choice`, `no_hitches`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/buy-hitches
  /api/v1/characters/{id}/cortex/buy-opportunity/:
    post:
      operationId: characters_cortex_buy_opportunity
      description: |-
        Spends 1 PP on a 1 that the opposition rolled in the last test (C24).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOpportunityInputRequest'
            example:
              stress: doubt
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexBuyOpportunityAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - no_opportunity
                      - not_enough_plot_points
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `no_opportunity`, `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/buy-opportunity
  /api/v1/characters/{id}/cortex/call-recovery/:
    post:
      operationId: characters_cortex_call_recovery
      description: |-
        Calls a test to heal a stress, a trauma or a complication (C28), answered by `cortex/roll`.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRecoveryInputRequest'
            example:
              name: doubt
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexCallRecoveryAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - not_enough_plot_points
                      - not_held
                      - out_of_scene
                      - test_pending
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `not_enough_plot_points`, `not_held`, `out_of_scene`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/call-recovery
  /api/v1/characters/{id}/cortex/call-test/:
    post:
      operationId: characters_cortex_call_test
      description: |-
        Rolls the difficulty first. The character then rolls or gives in.

        A turn against a Challenge is `test_pending` until its attack is settled or withdrawn (C18).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexCallInputRequest'
            example:
              difficulty: 2d8
              stress: fear
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexCallTestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_acted
                      - archived
                      - borrowed_rules_off
                      - challenge_over
                      - foe_out
                      - illegal_choice
                      - not_enough_plot_points
                      - not_held
                      - out_of_scene
                      - test_pending
          description: 'Refused: `already_acted`, `archived`, `borrowed_rules_off`,
            `challenge_over`, `foe_out`, `illegal_choice`, `not_enough_plot_points`,
            `not_held`, `out_of_scene`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/call-test
  /api/v1/characters/{id}/cortex/cancel/:
    post:
      operationId: characters_cortex_cancel
      description: |-
        Withdraws the pending test and any open roll, with no consequences. A contest ends for both sides.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexCancelAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_test
          description: 'Refused: `archived`, `no_test`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/cancel
  /api/v1/characters/{id}/cortex/choose/:
    post:
      operationId: characters_cortex_choose
      description: |-
        Settles the open roll. What is left out is filled in by the suggestion.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexChooseInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexChooseAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - no_open_roll
                      - not_enough_plot_points
                      - not_held
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `no_open_roll`, `not_enough_plot_points`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/choose
  /api/v1/characters/{id}/cortex/clear-complication/:
    post:
      operationId: characters_cortex_clear_complication
      description: |-
        Removes a complication wholly.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneComplicationInputRequest'
            example:
              name: Wanted
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexClearComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/clear-complication
  /api/v1/characters/{id}/cortex/clear-stress/:
    post:
      operationId: characters_cortex_clear_stress
      description: |-
        Removes a stress wholly. One made by the GM enters Growth (C23).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexHeldStressInputRequest'
            example:
              name: doubt
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexClearStressAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/clear-stress
  /api/v1/characters/{id}/cortex/count/:
    post:
      operationId: characters_cortex_count
      description: |-
        Moves a trait's counter, or ticks its boxes (P9).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexCountInputRequest'
            example:
              trait: Arrows
              by: -1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexCountAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - off_counter
          description: 'Refused: `archived`, `off_counter`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/count
  /api/v1/characters/{id}/cortex/edit-milestone/:
    post:
      operationId: characters_cortex_edit_milestone
      description: |-
        Renames a milestone, or rewords its triggers.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexEditMilestoneInputRequest'
            example:
              milestone: Win back the banner
              xp_3: Stand against your old order.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexEditMilestoneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/edit-milestone
  /api/v1/characters/{id}/cortex/edit-sfx/:
    post:
      operationId: characters_cortex_edit_sfx
      description: |-
        Changes an SFX, or locks or unlocks it.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexEditSfxInputRequest'
            example:
              distinction: Exiled knight
              sfx: Shield the weak
              cost: 2
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexEditSfxAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/edit-sfx
  /api/v1/characters/{id}/cortex/edit-stress/:
    post:
      operationId: characters_cortex_edit_stress
      description: |-
        Changes a special stress's name, note or switches. One made by the GM is the GM's to change.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexEditStressInputRequest'
            example:
              stress: Cursed
              note: It rises at each new moon.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexEditStressAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
                      - not_held
          description: 'Refused: `archived`, `edit_conflict`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/edit-stress
  /api/v1/characters/{id}/cortex/edit-trait/:
    post:
      operationId: characters_cortex_edit_trait
      description: |-
        Renames or describes a trait, changes its dice or its counter, or moves it to another set.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexEditTraitInputRequest'
            example:
              set: specialties
              trait: Climbing
              name: Mountaineering
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexEditTraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/edit-trait
  /api/v1/characters/{id}/cortex/end-scene/:
    post:
      operationId: characters_cortex_end_scene
      description: |-
        Drops all that lasts for a scene, such as its Assets, complications and foes. Those who are out rejoin.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexEndSceneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/end-scene
  /api/v1/characters/{id}/cortex/give-in/:
    post:
      operationId: characters_cortex_give_in
      description: |-
        Fails the pending test without rolling, and shapes the failure.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexGiveInInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexGiveInAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - cannot_give_in
                      - no_test
                      - test_pending
          description: 'Refused: `archived`, `cannot_give_in`, `no_test`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/give-in
  /api/v1/characters/{id}/cortex/keep-asset/:
    post:
      operationId: characters_cortex_keep_asset
      description: |-
        Spends 1 PP so that a scene Asset lasts until the session ends.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexKeepAssetInputRequest'
            example:
              name: Thick fog
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexKeepAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_kept
                      - archived
                      - borrowed_rules_off
                      - not_enough_plot_points
          description: 'Refused: `already_kept`, `archived`, `borrowed_rules_off`,
            `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/keep-asset
  /api/v1/characters/{id}/cortex/keep-statement/:
    post:
      operationId: characters_cortex_keep_statement
      description: |-
        Leaves a challenged trait's statement as it is, and the trait a step lower for good (P5).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeepStatementInputRequest'
            example:
              trait: Duty
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexKeepStatementAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_challenged
                      - off_ladder
                      - session_running
          description: 'Refused: `archived`, `not_challenged`, `off_ladder`, `session_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/keep-statement
  /api/v1/characters/{id}/cortex/lend/:
    post:
      operationId: characters_cortex_lend
      description: |-
        Lends a trait's die to another character's next roll, in which its face comes after their own dice.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexLendInputRequest'
            example:
              trait: Climbing
              to: Tam Reed
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexLendAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_lent
                      - archived
                      - borrowed_rules_off
                      - out_of_scene
                      - shut_down
          description: 'Refused: `already_lent`, `archived`, `borrowed_rules_off`,
            `out_of_scene`, `shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/lend
  /api/v1/characters/{id}/cortex/make-asset/:
    post:
      operationId: characters_cortex_make_asset
      description: |-
        Calls a test against 2d6, answered by `cortex/roll`. A success makes a scene Asset of the effect's size.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexMakeAssetInputRequest'
            example:
              name: Barricade
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexMakeAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - not_enough_plot_points
                      - out_of_scene
                      - test_pending
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `not_enough_plot_points`, `out_of_scene`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/make-asset
  /api/v1/characters/{id}/cortex/move-sets/:
    post:
      operationId: characters_cortex_move_sets
      description: |-
        Moves whole sets of traits to other sets. A trait whose name is taken there stays where it is.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexMoveSetsInputRequest'
            example:
              sets:
                specialties: assets
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexMoveSetsAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/move-sets
  /api/v1/characters/{id}/cortex/move-trait/:
    post:
      operationId: characters_cortex_move_trait
      description: |-
        Swaps a trait with its neighbour.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexMoveTraitInputRequest'
            example:
              set: specialties
              trait: Climbing
              by: -1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexMoveTraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/move-trait
  /api/v1/characters/{id}/cortex/name-stresses/:
    post:
      operationId: characters_cortex_name_stresses
      description: |-
        Sets the basic stresses that every sheet shows beyond the ruleset's (C19).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStressesInputRequest'
            example:
              stresses:
              - Hunger
              - Cold
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexNameStressesAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/name-stresses
  /api/v1/characters/{id}/cortex/plot-points/:
    post:
      operationId: characters_cortex_plot_points
      description: |-
        Gains or spends Plot Points.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexPlotPointsInputRequest'
            example:
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexPlotPointsAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_enough_plot_points
          description: 'Refused: `archived`, `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/plot-points
  /api/v1/characters/{id}/cortex/recall-session/:
    post:
      operationId: characters_cortex_recall_session
      description: |-
        Recalls a session for 1 PP, which is spent before any other and lapses when the session ends.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneRecordInputRequest'
            example:
              session: '1'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRecallSessionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_recalled
                      - archived
                      - borrowed_rules_off
                      - session_spent
          description: 'Refused: `already_recalled`, `archived`, `borrowed_rules_off`,
            `session_spent`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/recall-session
  /api/v1/characters/{id}/cortex/record-session/:
    post:
      operationId: characters_cortex_record_session
      description: |-
        Adds a session to the character's record by hand. The end of a campaign's session does so by itself.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRecordSessionInputRequest'
            example:
              title: The toll bridge
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRecordSessionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/record-session
  /api/v1/characters/{id}/cortex/reevaluate/:
    post:
      operationId: characters_cortex_reevaluate
      description: |-
        Steps one Motive up and another down, paid for from Growth (C10).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReevaluateInputRequest'
            example:
              raise: Love
              lower: Duty
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexReevaluateAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_reevaluated
                      - archived
                      - growth_missing
                      - off_ladder
          description: 'Refused: `already_reevaluated`, `archived`, `growth_missing`,
            `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/reevaluate
  /api/v1/characters/{id}/cortex/regain-resource/:
    post:
      operationId: characters_cortex_regain_resource
      description: |-
        Buys spent resource dice back, for 1 PP each (P6).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRegainInputRequest'
            example:
              trait: Old comrades
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRegainResourceAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - not_enough_plot_points
                      - resource_not_spent
          description: 'Refused: `archived`, `borrowed_rules_off`, `not_enough_plot_points`,
            `resource_not_spent`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/regain-resource
  /api/v1/characters/{id}/cortex/rejoin/:
    post:
      operationId: characters_cortex_rejoin
      description: |-
        Lets a character who is out of the scene play on.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRejoinInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRejoinAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/rejoin
  /api/v1/characters/{id}/cortex/remove-growth/:
    post:
      operationId: characters_cortex_remove_growth
      description: |-
        Takes a die out of Growth.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexGrowthInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveGrowthAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-growth
  /api/v1/characters/{id}/cortex/remove-hero-die/:
    post:
      operationId: characters_cortex_remove_hero_die
      description: |-
        Takes a hero die away unrolled.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexHeroDieInputRequest'
            example:
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveHeroDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-hero-die
  /api/v1/characters/{id}/cortex/remove-milestone/:
    post:
      operationId: characters_cortex_remove_milestone
      description: |-
        Removes a milestone. The XP that it earned stay.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneMilestoneInputRequest'
            example:
              milestone: Win back the banner
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveMilestoneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-milestone
  /api/v1/characters/{id}/cortex/remove-pool/:
    post:
      operationId: characters_cortex_remove_pool
      description: |-
        Forgets a saved pool.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOnePoolInputRequest'
            example:
              pool: Usual
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemovePoolAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-pool
  /api/v1/characters/{id}/cortex/remove-scene-asset/:
    post:
      operationId: characters_cortex_remove_scene_asset
      description: |-
        Removes a scene Asset.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneAssetInputRequest'
            example:
              name: Thick fog
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-scene-asset
  /api/v1/characters/{id}/cortex/remove-scene-complication/:
    post:
      operationId: characters_cortex_remove_scene_complication
      description: |-
        Removes one of the scene's complications.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneComplicationInputRequest'
            example:
              name: Smoke everywhere
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-scene-complication
  /api/v1/characters/{id}/cortex/remove-session-record/:
    post:
      operationId: characters_cortex_remove_session_record
      description: |-
        Removes a session from the character's record. The journal keeps it.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneRecordInputRequest'
            example:
              session: '1'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveSessionRecordAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-session-record
  /api/v1/characters/{id}/cortex/remove-sfx/:
    post:
      operationId: characters_cortex_remove_sfx
      description: |-
        Removes an SFX.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneSfxInputRequest'
            example:
              distinction: Exiled knight
              sfx: Shield the weak
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveSfxAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-sfx
  /api/v1/characters/{id}/cortex/remove-trait/:
    post:
      operationId: characters_cortex_remove_trait
      description: |-
        Removes a trait, with its sub-traits.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexOneTraitInputRequest'
            example:
              set: specialties
              trait: Climbing
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRemoveTraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/remove-trait
  /api/v1/characters/{id}/cortex/reopen/:
    post:
      operationId: characters_cortex_reopen
      description: |-
        Reopens a roll that `auto_if_clear` kept, so that `cortex/choose` can spend PP on it (C24).

        What followed from the roll is taken back. It is refused once any of that has changed again.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexReopenInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexReopenAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - cannot_reopen
                      - not_enough_plot_points
          description: 'Refused: `archived`, `borrowed_rules_off`, `cannot_reopen`,
            `not_enough_plot_points`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/reopen
  /api/v1/characters/{id}/cortex/reroll/:
    post:
      operationId: characters_cortex_reroll
      description: |-
        Pays for an SFX that throws the open roll's pool again (P7). The new roll stays open.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRerollInputRequest'
            example:
              sfx: Old oaths
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRerollAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - doom_full
                      - no_open_roll
                      - not_enough_plot_points
                      - off_ladder
                      - sfx_locked
                      - shut_down
          description: 'Refused: `archived`, `borrowed_rules_off`, `doom_full`, `no_open_roll`,
            `not_enough_plot_points`, `off_ladder`, `sfx_locked`, `shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/reroll
  /api/v1/characters/{id}/cortex/rest/:
    post:
      operationId: characters_cortex_rest
      description: |-
        Copies a stress die to Growth, steps every basic stress down and restores Abilities (C22).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRestInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - not_enough_plot_points
                      - not_held
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `not_enough_plot_points`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/rest
  /api/v1/characters/{id}/cortex/restore-trait/:
    post:
      operationId: characters_cortex_restore_trait
      description: |-
        Restores a trait or a group that is shut down (P8).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexAnyTraitInputRequest'
            example:
              trait: Climbing
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRestoreTraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_shut_down
          description: 'Refused: `archived`, `not_shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/restore-trait
  /api/v1/characters/{id}/cortex/return-loan/:
    post:
      operationId: characters_cortex_return_loan
      description: |-
        Gives a lent die back unrolled.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexReturnLoanInputRequest'
            example:
              helper: Tam Reed
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexReturnLoanAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/return-loan
  /api/v1/characters/{id}/cortex/return-resources/:
    post:
      operationId: characters_cortex_return_resources
      description: |-
        Gives back all of the character's spent resource dice, as the end of a session does (P6).

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexReturnResourcesAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/return-resources
  /api/v1/characters/{id}/cortex/rewrite-statement/:
    post:
      operationId: characters_cortex_rewrite_statement
      description: |-
        Gives a challenged trait a new statement, and its steps back (P5).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRewriteInputRequest'
            example:
              trait: Duty
              statement: I answer to my own conscience
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRewriteStatementAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_challenged
                      - session_running
          description: 'Refused: `archived`, `not_challenged`, `session_running`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/rewrite-statement
  /api/v1/characters/{id}/cortex/roll/:
    post:
      operationId: characters_cortex_roll
      description: |-
        Throws a pool, answering the pending test if there is one. The roll stays open until `cortex/choose`.

        A turn against a Challenge is `test_pending` until its attack is settled or withdrawn (C18).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRollInputRequest'
            example:
              distinction: Exiled knight
              ability: Wits
              motive: Truth
              auto: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRollAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - ability_exhausted
                      - archived
                      - borrowed_rules_off
                      - doom_full
                      - foe_out
                      - illegal_choice
                      - incomplete_pool
                      - not_enough_plot_points
                      - not_held
                      - not_pushable
                      - off_ladder
                      - out_of_scene
                      - resource_spent
                      - sfx_locked
                      - shut_down
                      - test_pending
          description: 'Refused: `ability_exhausted`, `archived`, `borrowed_rules_off`,
            `doom_full`, `foe_out`, `illegal_choice`, `incomplete_pool`, `not_enough_plot_points`,
            `not_held`, `not_pushable`, `off_ladder`, `out_of_scene`, `resource_spent`,
            `sfx_locked`, `shut_down`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/roll
  /api/v1/characters/{id}/cortex/roll-hero-die/:
    post:
      operationId: characters_cortex_roll_hero_die
      description: |-
        Spends 1 PP and a hero die, whose face joins the open roll's total. The roll stays open.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexRollHeroDieInputRequest'
            example:
              hero_die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRollHeroDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - illegal_choice
                      - no_open_roll
                      - not_enough_plot_points
                      - not_held
          description: 'Refused: `archived`, `borrowed_rules_off`, `illegal_choice`,
            `no_open_roll`, `not_enough_plot_points`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/roll-hero-die
  /api/v1/characters/{id}/cortex/roll-pool/:
    post:
      operationId: characters_cortex_roll_pool
      description: |-
        Throws any dice, read as the opposition's are: the highest total, then the largest effect.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTypedPoolInputRequest'
            example:
              dice: 2d8 d6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexRollPoolAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/roll-pool
  /api/v1/characters/{id}/cortex/save-pool/:
    post:
      operationId: characters_cortex_save_pool
      description: |-
        Keeps picks under a name, for `cortex/roll`'s `pool`. By default, one of the same name is replaced.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSavePoolInputRequest'
            example:
              name: Usual
              distinction: Exiled knight
              ability: Wits
              motive: Truth
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexSavePoolAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - ability_exhausted
                      - archived
                      - incomplete_pool
                      - name_in_use
                      - not_held
                      - not_pushable
                      - off_ladder
                      - resource_spent
                      - sfx_locked
                      - shut_down
          description: 'Refused: `ability_exhausted`, `archived`, `incomplete_pool`,
            `name_in_use`, `not_held`, `not_pushable`, `off_ladder`, `resource_spent`,
            `sfx_locked`, `shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/save-pool
  /api/v1/characters/{id}/cortex/set-ruleset/:
    post:
      operationId: characters_cortex_set_ruleset
      description: |-
        Changes the table's ruleset. The traits of a set that it drops stay on their sheets, and cannot be rolled.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSetRulesetInputRequest'
            example:
              ruleset: classic
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexSetRulesetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/set-ruleset
  /api/v1/characters/{id}/cortex/set-stress/:
    post:
      operationId: characters_cortex_set_stress
      description: |-
        Puts a stress at exactly this size.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTraumaInputRequest'
            example:
              name: doubt
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexSetStressAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/set-stress
  /api/v1/characters/{id}/cortex/shut-down/:
    post:
      operationId: characters_cortex_shut_down
      description: |-
        Shuts a trait or a group down, so that it cannot be picked (P8).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexShutDownInputRequest'
            example:
              trait: Climbing
              limit: true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexShutDownAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - shut_down
          description: 'Refused: `archived`, `shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/shut-down
  /api/v1/characters/{id}/cortex/spend-doom/:
    post:
      operationId: characters_cortex_spend_doom
      description: |-
        Spends a doom die on a roll, an Asset, a complication, a foe or a reason. Or 2d12 to end the scene.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexSpendDoomInputRequest'
            example:
              'on': asset
              die: 6
              name: Falling rocks
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexSpendDoomAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_test
                      - not_held
          description: 'Refused: `archived`, `no_test`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/spend-doom
  /api/v1/characters/{id}/cortex/start-contest/:
    post:
      operationId: characters_cortex_start_contest
      description: |-
        Starts a contest (C27). Each turn is a pending test, answered by `cortex/roll` or `cortex/give-in`.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexContestInputRequest'
            example:
              name: The ferryman
              dice: 2d8
              stress: anger
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexStartContestAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - foe_out
                      - illegal_choice
                      - not_enough_plot_points
                      - out_of_scene
                      - test_pending
          description: 'Refused: `archived`, `borrowed_rules_off`, `foe_out`, `illegal_choice`,
            `not_enough_plot_points`, `out_of_scene`, `test_pending`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/start-contest
  /api/v1/characters/{id}/cortex/step/:
    post:
      operationId: characters_cortex_step
      description: |-
        Steps any die of the sheet up or down.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepInputRequest'
            example:
              set: abilities
              name: Wits
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexStepAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - off_ladder
          description: 'Refused: `archived`, `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/step
  /api/v1/characters/{id}/cortex/step-doom-die/:
    post:
      operationId: characters_cortex_step_doom_die
      description: |-
        Steps a doom die. A d4 stepped down is removed.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepDoomInputRequest'
            example:
              die: 6
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexStepDoomDieAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - off_ladder
          description: 'Refused: `archived`, `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/step-doom-die
  /api/v1/characters/{id}/cortex/step-scene-asset/:
    post:
      operationId: characters_cortex_step_scene_asset
      description: |-
        Steps a scene Asset up or down.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepAssetInputRequest'
            example:
              name: Thick fog
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexStepSceneAssetAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - off_ladder
          description: 'Refused: `archived`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/step-scene-asset
  /api/v1/characters/{id}/cortex/step-scene-complication/:
    post:
      operationId: characters_cortex_step_scene_complication
      description: |-
        Steps one of the scene's complications. A d6 stepped down is gone.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexStepComplicationInputRequest'
            example:
              name: Smoke everywhere
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexStepSceneComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - off_ladder
          description: 'Refused: `archived`, `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/step-scene-complication
  /api/v1/characters/{id}/cortex/take-complication/:
    post:
      operationId: characters_cortex_take_complication
      description: |-
        Takes a complication. One that is held rises as stress does, and past d12 the character is out.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexNewComplicationInputRequest'
            example:
              name: Wanted
              die: 8
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexTakeComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/take-complication
  /api/v1/characters/{id}/cortex/take-stress/:
    post:
      operationId: characters_cortex_take_stress
      description: |-
        Takes stress (C20). The kind, switches and note count for a new one; the kind `gm` is the GM's to give.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTakeStressInputRequest'
            example:
              name: fear
              die: 6
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexTakeStressAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/take-stress
  /api/v1/characters/{id}/cortex/tick-milestone/:
    post:
      operationId: characters_cortex_tick_milestone
      description: |-
        Earns a trigger's XP: 1 at any time, 3 once a scene, and 10 once, which completes the milestone.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexTickInputRequest'
            example:
              milestone: Win back the banner
              xp: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexTickMilestoneAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_ticked
                      - archived
                      - milestone_completed
          description: 'Refused: `already_ticked`, `archived`, `milestone_completed`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/tick-milestone
  /api/v1/characters/{id}/cortex/use-sfx/:
    post:
      operationId: characters_cortex_use_sfx
      description: |-
        Pays for an SFX that does nothing to a roll, and logs it (P7). Any other goes in `cortex/roll`'s `sfx`.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexUseSfxInputRequest'
            example:
              sfx: Old oaths
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexUseSfxAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - borrowed_rules_off
                      - doom_full
                      - not_enough_plot_points
                      - sfx_locked
                      - shut_down
          description: 'Refused: `archived`, `borrowed_rules_off`, `doom_full`, `not_enough_plot_points`,
            `sfx_locked`, `shut_down`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/use-sfx
  /api/v1/characters/{id}/cortex/xp/:
    post:
      operationId: characters_cortex_xp
      description: |-
        Gains or loses XP by hand.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - cortex
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CortexXpInputRequest'
            example:
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersCortexXpAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_enough_xp
          description: 'Refused: `archived`, `not_enough_xp`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/cortex/xp
  /api/v1/characters/{id}/duplicate/:
    post:
      operationId: characters_duplicate
      description: |-
        Makes the caller a copy: in the same campaign, or outside any like the original.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersDuplicateAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/duplicate
  /api/v1/characters/{id}/edit/:
    post:
      operationId: characters_edit
      description: |-
        Changes the name or the notes.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EditInputRequest'
            example:
              notes: Owes the ferryman a favour.
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersEditAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/edit
  /api/v1/characters/{id}/entries/:
    get:
      operationId: characters_entries
      description: What has happened to a character, oldest first.
      parameters:
      - in: query
        name: action
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only this action, such as `cortex/roll`.
      - in: query
        name: actor
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only what the user with this id did.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
          default: 0
        description: Only after this sequence.
      - in: query
        name: before
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
        description: Only before this one.
      - in: query
        name: character
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Only what concerns the character with this id.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 100
      - in: query
        name: newest_first
        schema:
          type: boolean
          default: false
      - in: query
        name: q
        schema:
          type: string
          title: Search
          maxLength: 120
        description: Only entries whose `text`, in the caller's language, has all
          these words or parts of words.
      - in: query
        name: thrown
        schema:
          type: boolean
        description: Only entries with, or without, dice.
      - in: query
        name: undone
        schema:
          type: boolean
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/characters/{id}/export/:
    get:
      operationId: characters_export
      description: The character as a file that can be imported.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepdiceFile'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/characters/{id}/export/markdown/:
    get:
      operationId: characters_export_markdown
      description: The sheet as Markdown.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/characters/{id}/frequencies/add-detail/:
    post:
      operationId: characters_frequencies_add_detail
      description: |-
        Adds a detail.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesNewDetailInputRequest'
            example:
              text: Left-handed
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesAddDetailAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - slipped
          description: 'Refused: `archived`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/add-detail
  /api/v1/characters/{id}/frequencies/approve-return/:
    post:
      operationId: characters_frequencies_approve_return
      description: |-
        Agrees to the return that waits.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesApproveReturnAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_returning
          description: 'Refused: `archived`, `not_returning`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/approve-return
  /api/v1/characters/{id}/frequencies/decline-help/:
    post:
      operationId: characters_frequencies_decline_help
      description: |-
        Turns down the help that a crewmate has offered to the character.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesDeclineHelpInputRequest'
            example:
              helper: Pim
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesDeclineHelpAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_offer
          description: 'Refused: `archived`, `no_offer`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/decline-help
  /api/v1/characters/{id}/frequencies/decline-return/:
    post:
      operationId: characters_frequencies_decline_return
      description: |-
        Says no to the return that waits. The player may ask again.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesDeclineReturnAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_returning
          description: 'Refused: `archived`, `not_returning`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/decline-return
  /api/v1/characters/{id}/frequencies/edit-detail/:
    post:
      operationId: characters_frequencies_edit_detail
      description: |-
        Rewords a detail.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesEditDetailInputRequest'
            example:
              detail: Cannot sleep unless an engine runs
              text: Sleeps in the engine room
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesEditDetailAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
                      - slipped
          description: 'Refused: `archived`, `edit_conflict`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/edit-detail
  /api/v1/characters/{id}/frequencies/grant/:
    post:
      operationId: characters_frequencies_grant
      description: |-
        Grants, or takes back, advantage or disadvantage for the character's next roll.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesGrantedRequest'
            example:
              advantage: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesGrantAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - slipped
          description: 'Refused: `archived`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/grant
  /api/v1/characters/{id}/frequencies/note-complication/:
    post:
      operationId: characters_frequencies_note_complication
      description: |-
        Notes what came of a miss or a success with a complication. It is as secret as its roll, and replaces a note.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesComplicationInputRequest'
            example:
              text: The hatch jams behind her
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesNoteComplicationAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_complication
                      - no_roll
          description: 'Refused: `archived`, `no_complication`, `no_roll`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/note-complication
  /api/v1/characters/{id}/frequencies/offer-help/:
    post:
      operationId: characters_frequencies_offer_help
      description: |-
        Offers to help with a crewmate's next roll. A character has one offer at a time, so it replaces any other.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesOfferHelpInputRequest'
            example:
              to: Pim
              how: holds the lamp
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesOfferHelpAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - cannot_help
          description: 'Refused: `archived`, `cannot_help`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/offer-help
  /api/v1/characters/{id}/frequencies/recover/:
    post:
      operationId: characters_frequencies_recover
      description: |-
        Clears one scrambled Frequency, which ends Off Signal.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesRecoverFrequencyInputRequest'
            example:
              frequency: careful
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesRecoverAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_scrambled
                      - slipped
          description: 'Refused: `archived`, `not_scrambled`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/recover
  /api/v1/characters/{id}/frequencies/remove-detail/:
    post:
      operationId: characters_frequencies_remove_detail
      description: |-
        Removes a detail.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesDetailInputRequest'
            example:
              detail: Cannot sleep unless an engine runs
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesRemoveDetailAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - slipped
          description: 'Refused: `archived`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/remove-detail
  /api/v1/characters/{id}/frequencies/return/:
    post:
      operationId: characters_frequencies_return
      description: |-
        Brings a slipped character back, changed. In a campaign it waits for the GM, and asking again replaces it.

        For the owner alone.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesReturnTermsRequest'
            example:
              levels:
                reckless: 2
                careful: 1
                empathic: 1
                stealthy: 1
                resourceful: 2
              detail: Grey hair
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesReturnAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_slipped
                      - nothing_changed
                      - points_changed
          description: 'Refused: `archived`, `not_slipped`, `nothing_changed`, `points_changed`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/return
  /api/v1/characters/{id}/frequencies/roll/:
    post:
      operationId: characters_frequencies_roll
      description: |-
        Rolls a Frequency. It answers the Navigator's call, and uses up what was granted and any help on offer.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesFrequencyRollInputRequest'
            example:
              frequency: reckless
              about: threads the gap
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesRollAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - cannot_help
                      - off_signal
                      - slipped
          description: 'Refused: `archived`, `cannot_help`, `off_signal`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/roll
  /api/v1/characters/{id}/frequencies/scramble/:
    post:
      operationId: characters_frequencies_scramble
      description: |-
        Scrambles a clear Frequency. With all five scrambled, the character is Off Signal.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesScrambleInputRequest'
            example:
              frequency: careful
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesScrambleAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_scrambled
                      - archived
                      - slipped
          description: 'Refused: `already_scrambled`, `archived`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/scramble
  /api/v1/characters/{id}/frequencies/set-level/:
    post:
      operationId: characters_frequencies_set_level
      description: |-
        Sets one Frequency's level.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesLevelInputRequest'
            example:
              frequency: careful
              level: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesSetLevelAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
                      - slipped
          description: 'Refused: `archived`, `edit_conflict`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/set-level
  /api/v1/characters/{id}/frequencies/set-signal/:
    post:
      operationId: characters_frequencies_set_signal
      description: |-
        Sets the personal signal.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrequenciesSignalInputRequest'
            example:
              signal: Rain on a tin roof
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesSetSignalAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
                      - slipped
          description: 'Refused: `archived`, `edit_conflict`, `slipped`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/set-signal
  /api/v1/characters/{id}/frequencies/slip/:
    post:
      operationId: characters_frequencies_slip
      description: |-
        An Off Signal character leaves the universe. The sheet is kept.

        For the owner alone.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesSlipAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_off_signal
          description: 'Refused: `archived`, `not_off_signal`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/slip
  /api/v1/characters/{id}/frequencies/withdraw-call/:
    post:
      operationId: characters_frequencies_withdraw_call
      description: |-
        Takes back the call for a roll, with any advantage or disadvantage that came with it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesWithdrawCallAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_call
          description: 'Refused: `archived`, `no_call`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/withdraw-call
  /api/v1/characters/{id}/frequencies/withdraw-help/:
    post:
      operationId: characters_frequencies_withdraw_help
      description: |-
        Takes back the character's offer of help.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesWithdrawHelpAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_offer
          description: 'Refused: `archived`, `no_offer`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/withdraw-help
  /api/v1/characters/{id}/frequencies/withdraw-return/:
    post:
      operationId: characters_frequencies_withdraw_return
      description: |-
        Takes back the return that waits.

        For the owner alone.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - frequencies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersFrequenciesWithdrawReturnAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_returning
          description: 'Refused: `archived`, `not_returning`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/frequencies/withdraw-return
  /api/v1/characters/{id}/hand-over/:
    post:
      operationId: characters_hand_over
      description: |-
        Hands a character to another member. A GM who takes one does not get the choices that are its player's alone.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberInputRequest'
            example:
              member: Ann
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersHandOverAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_campaign
          description: 'Refused: `archived`, `no_campaign`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/hand-over
  /api/v1/characters/{id}/mark/:
    post:
      operationId: characters_mark
      description: |-
        Makes a character an NPC, hides it from the players, or offers it to them; or the reverse.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkInputRequest'
            example:
              npc: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersMarkAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - has_a_player
                      - no_campaign
          description: 'Refused: `archived`, `has_a_player`, `no_campaign`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/mark
  /api/v1/characters/{id}/portrait/:
    get:
      operationId: characters_portrait
      description: The character's picture, or 404 if it has none.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            image/webp:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
    put:
      operationId: characters_set_portrait
      description: |-
        Gives the character a picture. The body is a JPEG, PNG, WebP, AVIF, GIF or BMP file.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSetPortraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/set-portrait
  /api/v1/characters/{id}/private-note/:
    post:
      operationId: characters_private_note
      description: |-
        Sets the caller's own notes on a character. Nobody else sees them, or the entry.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteInputRequest'
            example:
              text: Ask about the banner.
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersPrivateNoteAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/private-note
  /api/v1/characters/{id}/remove-portrait/:
    post:
      operationId: characters_remove_portrait
      description: |-
        Takes the character's picture away.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersRemovePortraitAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - no_portrait
          description: 'Refused: `archived`, `no_portrait`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/remove-portrait
  /api/v1/characters/{id}/restore/:
    post:
      operationId: characters_restore
      description: |-
        Brings a character back from the archive.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersRestoreAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_archived
          description: 'Refused: `not_archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/restore
  /api/v1/characters/{id}/revoke-share/:
    post:
      operationId: characters_revoke_share
      description: |-
        Ends the read-only link for good. Sharing again makes another.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersRevokeShareAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - not_shared
          description: 'Refused: `not_shared`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/revoke-share
  /api/v1/characters/{id}/share/:
    post:
      operationId: characters_share
      description: |-
        Makes a read-only link, unless there is one. `GET /characters/{id}/share-link/` gives it.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersShareAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/share
  /api/v1/characters/{id}/share-link/:
    get:
      operationId: characters_share_link
      description: The read-only link. For the owner or the GM.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShareLinkAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/characters/{id}/supplies/add-companion/:
    post:
      operationId: characters_supplies_add_companion
      description: |-
        Adds a companion, who has the character's dice and load and never rolls (U9).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesNewCompanionInputRequest'
            example:
              name: Biscuit the dog
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesAddCompanionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/add-companion
  /api/v1/characters/{id}/supplies/add-item/:
    post:
      operationId: characters_supplies_add_item
      description: |-
        Adds a custom item: by default a d6 of weight 1 that costs nothing. A removed item's name brings it back.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesNewItemInputRequest'
            example:
              name: Chalk
              price: '1.00'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesAddItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/add-item
  /api/v1/characters/{id}/supplies/buy/:
    post:
      operationId: characters_supplies_buy
      description: |-
        Buys the standard die at full price (U4). Another die of a type needs the first at d20 (U8).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: bolts
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesBuyAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_held
                      - archived
                      - not_enough_coins
                      - not_for_sale
                      - out_of_play
          description: 'Refused: `already_held`, `archived`, `not_enough_coins`, `not_for_sale`,
            `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/buy
  /api/v1/characters/{id}/supplies/drop/:
    post:
      operationId: characters_supplies_drop
      description: |-
        Removes a die that was lost or given away.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneDieInputRequest'
            example:
              item: oil
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesDropAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/drop
  /api/v1/characters/{id}/supplies/edit-item/:
    post:
      operationId: characters_supplies_edit_item
      description: |-
        Changes an item's terms, or puts it back on sale. A standard item keeps its name and kind.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesEditItemInputRequest'
            example:
              item: torches
              price: '4.00'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesEditItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - edit_conflict
          description: 'Refused: `archived`, `edit_conflict`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/edit-item
  /api/v1/characters/{id}/supplies/edit-purse/:
    post:
      operationId: characters_supplies_edit_purse
      description: |-
        Adds coins to the purse, takes some out, or sets what it holds.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesPurseInputRequest'
            example:
              operation: add
              amount: '2.50'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesEditPurseAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_enough_coins
          description: 'Refused: `archived`, `not_enough_coins`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/edit-purse
  /api/v1/characters/{id}/supplies/end-day/:
    post:
      operationId: characters_supplies_end_day
      description: |-
        Rolls one food die, or reports the character hungry (U3).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesEndDayInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesEndDayAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - out_of_play
          description: 'Refused: `archived`, `not_held`, `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/end-day
  /api/v1/characters/{id}/supplies/end-fight/:
    post:
      operationId: characters_supplies_end_fight
      description: |-
        Rolls once for each type of ammunition that was used (U2).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesEndFightInputRequest'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesEndFightAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - out_of_play
          description: 'Refused: `archived`, `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/end-fight
  /api/v1/characters/{id}/supplies/items/:
    get:
      operationId: character_supplies_items
      description: The item list of a character's campaign or, outside one, its own.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuppliesShownItemPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/characters/{id}/supplies/loot/:
    post:
      operationId: characters_supplies_loot
      description: |-
        Adds a die that was found or given, for free.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesLootInputRequest'
            example:
              item: bolts
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesLootAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/loot
  /api/v1/characters/{id}/supplies/refill/:
    post:
      operationId: characters_supplies_refill
      description: |-
        Returns a die that has shrunk to the standard one, for half the price (U5).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: torches
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesRefillAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_below_standard
                      - not_enough_coins
                      - not_for_sale
                      - not_held
                      - out_of_play
          description: 'Refused: `archived`, `not_below_standard`, `not_enough_coins`,
            `not_for_sale`, `not_held`, `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/refill
  /api/v1/characters/{id}/supplies/remove-companion/:
    post:
      operationId: characters_supplies_remove_companion
      description: |-
        Removes a companion.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneCompanionInputRequest'
            example:
              name: Thistle the mule
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesRemoveCompanionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/remove-companion
  /api/v1/characters/{id}/supplies/remove-item/:
    post:
      operationId: characters_supplies_remove_item
      description: |-
        Takes an item off sale. Those who carry it keep it.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: Chalk
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesRemoveItemAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/remove-item
  /api/v1/characters/{id}/supplies/rename-companion/:
    post:
      operationId: characters_supplies_rename_companion
      description: |-
        Renames a companion.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesRenameCompanionInputRequest'
            example:
              name: Thistle the mule
              to: Dapple
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesRenameCompanionAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
          description: 'Refused: `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/rename-companion
  /api/v1/characters/{id}/supplies/step/:
    post:
      operationId: characters_supplies_step
      description: |-
        Moves a die one place along the chain, for free. A d4 stepped down is gone.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesStepSupplyInputRequest'
            example:
              item: oil
              by: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesStepAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - off_ladder
          description: 'Refused: `archived`, `not_held`, `off_ladder`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/step
  /api/v1/characters/{id}/supplies/switch-panel/:
    post:
      operationId: characters_supplies_switch_panel
      description: |-
        Shows or hides supplies on another game's sheet. Hiding them loses nothing.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesSwitchPanelInputRequest'
            example:
              'on': true
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesSwitchPanelAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - always_on
                      - archived
          description: 'Refused: `always_on`, `archived`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/switch-panel
  /api/v1/characters/{id}/supplies/unmark/:
    post:
      operationId: characters_supplies_unmark
      description: |-
        Takes back that this ammunition was used in the fight.

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: arrows
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesUnmarkAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
          description: 'Refused: `archived`, `not_held`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/unmark
  /api/v1/characters/{id}/supplies/upgrade/:
    post:
      operationId: characters_supplies_upgrade
      description: |-
        Steps a die up from standard or above, at full price (U6).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesOneItemInputRequest'
            example:
              item: arrows
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesUpgradeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - below_standard
                      - not_enough_coins
                      - not_for_sale
                      - not_held
                      - off_ladder
                      - out_of_play
          description: 'Refused: `archived`, `below_standard`, `not_enough_coins`,
            `not_for_sale`, `not_held`, `off_ladder`, `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/upgrade
  /api/v1/characters/{id}/supplies/use/:
    post:
      operationId: characters_supplies_use
      description: |-
        Rolls an item's die, which shrinks on 1 or 2 (U1). Ammunition is only marked, until the fight ends (U2).

        For the owner or the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - supplies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuppliesUseInputRequest'
            example:
              item: arrows
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersSuppliesUseAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_held
                      - out_of_play
          description: 'Refused: `archived`, `not_held`, `out_of_play`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/supplies/use
  /api/v1/characters/{id}/take/:
    post:
      operationId: characters_take
      description: |-
        Makes a character the caller's own: one that the GM offers, or an imported one whose player had their name.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersTakeAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - archived
                      - not_offered
          description: 'Refused: `archived`, `not_offered`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/take
  /api/v1/characters/{id}/take-out/:
    post:
      operationId: characters_take_out
      description: |-
        Takes a character out of its campaign. Its owner keeps it.

        For the owner alone.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersTakeOutAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_campaign
          description: 'Refused: `no_campaign`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/take-out
  /api/v1/characters/{id}/use-as-template/:
    post:
      operationId: characters_use_as_template
      description: |-
        Makes a copy of the sheet, without its name and notes, the campaign's starting template for its game.

        For the GM.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - characters
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharactersUseAsTemplateAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - no_campaign
          description: 'Refused: `no_campaign`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: characters/use-as-template
  /api/v1/entries/{id}/:
    get:
      operationId: entries_read
      description: One entry of the log.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag. If current, the answer is 304.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - entries
      security:
      - token: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: This version of the document.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        '304':
          description: Unchanged.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/entries/{id}/undo/:
    post:
      operationId: entries_undo
      description: |-
        Restores what an entry changed. For its actor or the GM; if dice were thrown, for the GM.

        For any member.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: header
        name: If-Match
        schema:
          type: string
        description: An ETag. If it is out of date, the answer is 412.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - entries
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntriesUndoAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - already_undone
                      - cannot_undo
                      - later_changes
          description: 'Refused: `already_undone`, `cannot_undo`, `later_changes`.'
        '412':
          $ref: '#/components/responses/precondition_failed'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: entries/undo
  /api/v1/examples/campaigns/:
    post:
      operationId: examples_campaign
      description: |-
        Starts a campaign with a game's ready-made characters, a past session and prepared scenes.

        For anyone whose token is not held to one campaign.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      tags:
      - examples
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExampleGameRequest'
            example:
              game: cortex
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/example-campaign
  /api/v1/examples/characters/:
    post:
      operationId: examples_character
      description: |-
        Makes one of a game's `examples`, counted from 0, outside any campaign.

        For anyone whose token is not held to one campaign.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      tags:
      - examples
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExampleCharacterRequest'
            example:
              game: cortex
              number: 0
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/example-character
  /api/v1/games/:
    get:
      operationId: games_list
      description: Every game, with its starting template in the caller's language.
      parameters:
      - in: query
        name: campaign
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: Give the starting templates of the campaign with this id.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/imports/:
    post:
      operationId: imports_create
      description: Imports one of our own files or another Cortex tool's, whole or
        not at all. The body is the file.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: query
        name: campaign
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: The id of a campaign for the file's characters to join.
      - in: query
        name: dry_run
        schema:
          type: boolean
          default: false
        description: Answer as if importing, and store nothing.
      - in: query
        name: notes_only
        schema:
          type: boolean
          default: false
        description: Bring only the caller's private notes, to the characters that
          `campaign` has.
      - in: query
        name: remap
        schema:
          type: array
          items:
            type: string
            minLength: 1
        description: '`SET:TARGET` sends a set of the file to one of `targets`.'
      - in: query
        name: sets
        schema:
          enum:
          - keep
          type: string
          minLength: 1
        description: Another tool's character keeps its own sets, in a ruleset. A
          blank sheet goes to the library.
      tags:
      - files
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/import
  /api/v1/invites/{code}/accept/:
    post:
      operationId: invites_accept
      description: Seats the caller as a player. Joining again changes nothing, and
        `entry` is then null.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat returns the first entry.
      - in: path
        name: code
        schema:
          type: string
          pattern: ^[a-z0-9]{1,40}$
        required: true
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Joined'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '410':
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                - properties:
                    code:
                      enum:
                      - invitation_expired
          description: 'Refused: `invitation_expired`.'
        '429':
          $ref: '#/components/responses/rate_limited'
      x-action: campaigns/join
  /api/v1/library/:
    get:
      operationId: library_list
      description: The caller's library of scenes, foes and rulesets, oldest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Comes in the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - campaigns
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryItemDetailPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/library/export/:
    get:
      operationId: library_export
      description: The caller's library, as a file that can be imported.
      tags:
      - files
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepdiceFile'
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/me/:
    get:
      operationId: me_read
      description: The caller, and what their token may do.
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Caller'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/odds/cortex/:
    get:
      operationId: cortex_odds
      description: Exact odds for a pool's highest total.
      parameters:
      - in: query
        name: against
        schema:
          type: string
        description: A static number, or dice.
      - in: query
        name: pool
        schema:
          type: string
          minLength: 1
        description: 'Dice as people type them: `2d8 d6`, `8, 8, 6`, `2к8 д6`.'
        required: true
        example: 2d8 d6
      tags:
      - odds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CortexOdds'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/odds/frequencies/:
    get:
      operationId: frequencies_odds
      description: The dice and exact odds of a roll, from 0 to 1.
      parameters:
      - in: query
        name: advantage
        schema:
          type: boolean
          default: false
      - in: query
        name: disadvantage
        schema:
          type: boolean
          default: false
      - in: query
        name: exactly_one
        schema:
          type: boolean
          default: false
        description: Modifiers leave a scrambled Frequency alone.
      - in: query
        name: level
        schema:
          type: integer
          maximum: 5
          minimum: 0
        required: true
        example: 2
      - in: query
        name: scrambled
        schema:
          type: boolean
          default: false
      - in: query
        name: synchronised
        schema:
          type: boolean
          default: false
      tags:
      - odds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FrequenciesOdds'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/odds/supplies/:
    get:
      operationId: supplies_odds
      description: How long a usage die lasts.
      parameters:
      - in: query
        name: die
        schema:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          title: Usage die
        required: true
        example: 8
      tags:
      - odds
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuppliesOdds'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/rulesets/:
    get:
      operationId: rulesets_list
      description: The ready-made Cortex rulesets, in the caller's language.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CortexPresetPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
  /api/v1/supplies/items/:
    get:
      operationId: supplies_standard_items
      description: The standard item list.
      tags:
      - supplies
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuppliesShownItemPage'
          description: ''
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
components:
  schemas:
    AddedWebhook:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        maker:
          type: string
          nullable: true
          description: Null if their account is gone.
        maker_id:
          type: string
          nullable: true
        orphaned:
          type: boolean
          description: Its maker is a GM no more, so it has stopped.
        format:
          enum:
          - discord
          - json
          type: string
        host:
          type: string
          description: The rest of the URL is never shown again.
        only_rolls:
          type: boolean
        state:
          enum:
          - idle
          - sending
          - retrying
          - stopped
          type: string
        last_tried:
          type: string
          format: date-time
          nullable: true
        last_result:
          enum:
          - delivered
          - rejected
          - unreachable
          - private
          - ''
          type: string
        last_status:
          type: integer
          nullable: true
          description: The receiver's HTTP status.
        last_reason:
          type: string
          description: Why Discord refused, in its own words.
        secret:
          type: string
          description: Verifies signed JSON. Only this answer has it.
      required:
      - format
      - host
      - id
      - last_reason
      - last_result
      - last_status
      - last_tried
      - maker
      - maker_id
      - name
      - only_rolls
      - orphaned
      - secret
      - state
    AdvancementDue:
      type: object
      properties:
        character:
          type: string
        name:
          type: string
        actions:
          type: array
          items:
            type: string
          description: Such as `cortex/advance`.
      required:
      - actions
      - character
      - name
    BringInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        campaign:
          type: string
          minLength: 1
          description: The id of a campaign that the caller is a member of.
          maxLength: 120
        match:
          type: object
          additionalProperties:
            type: string
            nullable: true
            minLength: 1
            maxLength: 120
          description: 'Cortex: for a set''s key, the campaign''s set that its traits
            go to, or null to leave them. By default sets are matched by key, by title,
            then by kind.'
      required:
      - campaign
      additionalProperties: false
    BroughtItem:
      type: object
      properties:
        kind:
          type: string
          description: The list that it was in, such as `foes`.
        name:
          type: string
      required:
      - kind
      - name
    Caller:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        guest:
          type: boolean
        token:
          $ref: '#/components/schemas/Token'
      required:
      - guest
      - id
      - name
      - token
    Campaign:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        language:
          type: string
        role:
          enum:
          - gm
          - player
          type: string
          description: The caller's.
        archived:
          type: boolean
        switches:
          type: object
          additionalProperties:
            type: boolean
        templates:
          type: array
          items:
            type: string
          description: The games with a starting template of its own.
        members:
          type: array
          items:
            $ref: '#/components/schemas/CampaignMember'
        characters:
          type: array
          items:
            $ref: '#/components/schemas/CampaignCharacter'
        invite_code:
          type: string
          description: GM only, and not for a read-only token.
        invite_expires:
          type: string
          format: date-time
          description: GM only.
        gm_notes:
          type: string
          description: GM only.
        scene:
          allOf:
          - $ref: '#/components/schemas/RunningScene'
          nullable: true
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoeDetail'
        scenes:
          type: array
          items:
            $ref: '#/components/schemas/ListedScene'
          description: GM only.
        session:
          allOf:
          - $ref: '#/components/schemas/RunningSession'
          nullable: true
        doom:
          type: array
          items:
            type: integer
          description: In ascending order. Empty with no doom pool (P13).
        bank:
          type: integer
          nullable: true
          description: The GM's PP. Null in the hack, and with a doom pool (P22).
        scene_complications:
          type: array
          items:
            $ref: '#/components/schemas/CortexSceneComplicationDetail'
        timed_tests:
          type: array
          items:
            $ref: '#/components/schemas/CortexTimedTestDetail'
        turn_order:
          allOf:
          - $ref: '#/components/schemas/CortexTurnOrderDetail'
          nullable: true
        prices:
          type: array
          items:
            $ref: '#/components/schemas/CortexPriceDetail'
          description: In XP or in sessions (P21).
        ruleset:
          $ref: '#/components/schemas/CortexRuleset'
        ruleset_version:
          type: integer
          description: For `cortex/set-ruleset`.
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownChallenge'
        scene_assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownSceneAsset'
        stresses:
          type: array
          items:
            type: string
          description: The basic stresses that the table names beyond the ruleset's.
        crew_page:
          allOf:
          - $ref: '#/components/schemas/FrequenciesCrewPageTexts'
          description: 'Frequencies: left out while it is blank.'
        help_offers:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesOfferedHelp'
          description: 'Frequencies: left out while there are none.'
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownItem'
          description: Only the GM sees the items that are not for sale.
      required:
      - archived
      - bank
      - challenges
      - characters
      - doom
      - foes
      - game
      - id
      - item_list
      - language
      - members
      - name
      - prices
      - role
      - ruleset
      - ruleset_version
      - scene
      - scene_assets
      - scene_complications
      - session
      - stresses
      - switches
      - templates
      - timed_tests
      - turn_order
    CampaignCharacter:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        system:
          type: string
        owner:
          type: string
          description: A user's id.
        status:
          type: string
        npc:
          type: boolean
        hidden:
          type: boolean
        offered:
          type: boolean
      required:
      - hidden
      - id
      - name
      - npc
      - offered
      - owner
      - status
      - system
    CampaignEditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        game:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
        language:
          enum:
          - en
          - ru
          - fr
          type: string
        switches:
          allOf:
          - $ref: '#/components/schemas/SwitchesRequest'
          description: Those left out stay as they are.
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      additionalProperties: false
    CampaignEditOutcome:
      type: object
      properties:
        renamed:
          type: string
          description: The new name.
        switched:
          type: object
          additionalProperties:
            type: boolean
          description: The switches that were flipped.
      required:
      - switched
    CampaignMember:
      type: object
      properties:
        id:
          type: string
          description: The user's id.
        name:
          type: string
        role:
          enum:
          - gm
          - player
          type: string
        joined:
          type: string
          format: date-time
      required:
      - id
      - joined
      - name
      - role
    CampaignMemberPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CampaignMember'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    CampaignSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        language:
          type: string
        role:
          enum:
          - gm
          - player
          type: string
          description: The caller's.
        archived:
          type: boolean
      required:
      - archived
      - game
      - id
      - language
      - name
      - role
    CampaignSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CampaignSummary'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    CampaignsAddFoeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsAddFoeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsAddFoeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsAddJournalNoteAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsAddJournalNoteEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsAddJournalNoteEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/JournalNoteOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsAddToSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsAddToSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsAddToSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneItemsOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsArchiveAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexAddChallengeDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexAddChallengeDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexAddChallengeDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexAddDoomDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexAddDoomDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexAddDoomDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoom'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexAddSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexAddSceneAssetEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexAddSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexAddSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexAddSceneComplicationEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexAddSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexBankAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexBankEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexBankEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexBanked'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexCallTestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexCallTestEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexCallTestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexChallengeAttackAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexChallengeAttackEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexChallengeAttackEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexEndChallengeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexEndChallengeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexEndChallengeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexEndSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexEndSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexEndSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexEndTimedTestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexEndTimedTestEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexEndTimedTestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexEndTurnsAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexEndTurnsEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexEndTurnsEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexNameStressesAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexPassTurnAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexPassTurnEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexPassTurnEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexTurnPassed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRemoveChallengeDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRemoveChallengeDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRemoveChallengeDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRemoveSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRemoveSceneAssetEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRemoveSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRemoveSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRemoveSceneComplicationEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRemoveSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRestEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexPartyRest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRollDoomAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRollDoomEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRollDoomEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexPoolOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexRollPoolAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexRollPoolEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexRollPoolEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexPoolOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexSetRulesetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexSetRulesetEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexSetRulesetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRulesetChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexSpendBankAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexSpendBankEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexSpendBankEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexBanked'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexSpendDoomAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexSpendDoomEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexSpendDoomEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoomSpent'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStartChallengeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStartChallengeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStartChallengeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStartTimedTestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStartTimedTestEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStartTimedTestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStepChallengeDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStepChallengeDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStepChallengeDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStepDoomDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStepDoomDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStepDoomDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoom'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStepSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStepSceneAssetEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStepSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsCortexStepSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsCortexStepSceneComplicationEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsCortexStepSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEditAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEditEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEditEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CampaignEditOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEditFoeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEditFoeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEditFoeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEditJournalNoteAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEditJournalNoteEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEditJournalNoteEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/JournalNoteOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEditSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEditSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEditSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEditSessionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEditSessionEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEditSessionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SessionOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEndSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEndSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEndSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneEnded'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsEndSessionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsEndSessionEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsEndSessionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SessionEnded'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsFrequenciesCallRollAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsFrequenciesCallRollEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsFrequenciesCallRollEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesCallRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsFrequenciesEditCrewPageAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsFrequenciesEditCrewPageEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsFrequenciesEditCrewPageEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesCrewPageOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsGmNotesAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsHideInSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsHideInSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsHideInSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneHidingOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsKeepInLibraryAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsKeepInLibraryEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsKeepInLibraryEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/LibraryOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsLeaveAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsPrepareAgainAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsPrepareAgainEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsPrepareAgainEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsPrepareSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsPrepareSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsPrepareSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveFoeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveFoeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveFoeDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveFoeDieEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveFoeDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeDieLost'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveFoeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveFromLibraryAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveFromLibraryEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveFromLibraryEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/LibraryOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveFromSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveFromSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveFromSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneItemsOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveJournalNoteAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveJournalNoteEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveJournalNoteEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/JournalNoteOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveMemberAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveMemberEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveMemberEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/MemberOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRemoveSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRemoveSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRemoveSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRenewInvitationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsResetTemplateAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRestoreAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRevealAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRevealEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRevealEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/ItemsBrought'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsRollFoeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsRollFoeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsRollFoeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeRolled'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSayAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSayEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSayEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/MessageOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSetRoleAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSetRoleEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSetRoleEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/RoleOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsStartSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsStartSceneEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsStartSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SceneStarted'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsStartSessionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsStartSessionEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsStartSessionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SessionStarted'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsStressFoeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsStressFoeEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsStressFoeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSuppliesAddItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSuppliesAddItemEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSuppliesAddItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSuppliesEditItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSuppliesEditItemEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSuppliesEditItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSuppliesEndDayAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSuppliesEndDayEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSuppliesEndDayEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesPartyRolls'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSuppliesEndFightAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSuppliesEndFightEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSuppliesEndFightEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesPartyRolls'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsSuppliesRemoveItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsSuppliesRemoveItemEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsSuppliesRemoveItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsTakeFoeOutAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsTakeFoeOutEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsTakeFoeOutEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FoeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsTakeFromLibraryAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsTakeFromLibraryEntry'
        campaign:
          allOf:
          - $ref: '#/components/schemas/Campaign'
          nullable: true
      required:
      - campaign
      - entry
    CampaignsTakeFromLibraryEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/LibraryTakeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CampaignsTestWebhookAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CampaignsTestWebhookEntry'
      required:
      - entry
    CampaignsTestWebhookEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/WebhookOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    Character:
      oneOf:
      - $ref: '#/components/schemas/CortexCharacterShown'
      - $ref: '#/components/schemas/FrequenciesCharacterShown'
      - $ref: '#/components/schemas/SuppliesCharacterShown'
      discriminator:
        propertyName: system
        mapping:
          cortex: '#/components/schemas/CortexCharacterShown'
          frequencies: '#/components/schemas/FrequenciesCharacterShown'
          supplies: '#/components/schemas/SuppliesCharacterShown'
    CharacterPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Character'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    CharactersArchiveAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersBringAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddDoomDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddDoomDieEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddDoomDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoom'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddGrowthAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddGrowthEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddGrowthEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddHeroDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddHeroDieEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddHeroDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddMilestoneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddMilestoneEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddMilestoneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddSceneAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddSceneComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddSfxAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddSfxEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddSfxEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddStartingTraitsAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddStartingTraitsEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddStartingTraitsEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAddTraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAddTraitEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAddTraitEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexAdvanceAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexAdvanceEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexAdvanceEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexVerdict'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexBuyAdvanceAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexBuyAdvanceEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexBuyAdvanceEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexBuyAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexBuyAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexBuyAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexBuyHitchesAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexBuyHitchesEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexBuyHitchesEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexBuyOpportunityAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexBuyOpportunityEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexBuyOpportunityEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexCallRecoveryAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexCallRecoveryEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexCallRecoveryEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexCallTestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexCallTestEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexCallTestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexCancelAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexCancelEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexCancelEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexChooseAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexChooseEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexChooseEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexClearComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexClearComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexClearComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexClearStressAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexClearStressEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexClearStressEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexCountAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexCountEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexCountEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexEditMilestoneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexEditMilestoneEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexEditMilestoneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexEditSfxAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexEditSfxEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexEditSfxEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexEditStressAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexEditStressEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexEditStressEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexEditTraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexEditTraitEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexEditTraitEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexEndSceneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexEndSceneEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexEndSceneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexGiveInAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexGiveInEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexGiveInEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexVerdict'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexKeepAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexKeepAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexKeepAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexKeepStatementAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexKeepStatementEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexKeepStatementEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexLendAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexLendEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexLendEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexMakeAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexMakeAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexMakeAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexMoveSetsAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexMoveSetsEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexMoveSetsEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexSetsMoved'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexMoveTraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexMoveTraitEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexMoveTraitEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexNameStressesAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexPlotPointsAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexPlotPointsEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexPlotPointsEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRecallSessionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRecallSessionEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRecallSessionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRecordSessionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRecordSessionEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRecordSessionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexReevaluateAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexReevaluateEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexReevaluateEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRegainResourceAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRegainResourceEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRegainResourceEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRejoinAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRejoinEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRejoinEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveGrowthAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveGrowthEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveGrowthEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveHeroDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveHeroDieEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveHeroDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveMilestoneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveMilestoneEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveMilestoneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemovePoolAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemovePoolEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemovePoolEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveSceneAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveSceneComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveSessionRecordAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveSessionRecordEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveSessionRecordEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveSfxAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveSfxEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveSfxEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRemoveTraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRemoveTraitEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRemoveTraitEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexReopenAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexReopenEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexReopenEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRerollAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRerollEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRerollEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRestEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRestoreTraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRestoreTraitEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRestoreTraitEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexReturnLoanAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexReturnLoanEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexReturnLoanEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexReturnResourcesAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexReturnResourcesEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexReturnResourcesEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRewriteStatementAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRewriteStatementEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRewriteStatementEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRollAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRollEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRollEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRollHeroDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRollHeroDieEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRollHeroDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexRollPoolAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexRollPoolEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexRollPoolEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexPoolOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexSavePoolAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexSavePoolEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexSavePoolEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexSetRulesetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexSetRulesetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexSetRulesetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexRulesetChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexSetStressAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexSetStressEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexSetStressEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexShutDownAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexShutDownEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexShutDownEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexSpendDoomAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexSpendDoomEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexSpendDoomEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoomSpent'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexStartContestAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexStartContestEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexStartContestEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexCalledTest'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexStepAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexStepEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexStepDoomDieAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexStepDoomDieEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexStepDoomDieEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexDoom'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexStepEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexStepped'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexStepSceneAssetAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexStepSceneAssetEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexStepSceneAssetEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexStepSceneComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexStepSceneComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexStepSceneComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexTakeComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexTakeComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexTakeComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexTakeStressAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexTakeStressEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexTakeStressEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexTickMilestoneAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexTickMilestoneEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexTickMilestoneEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexUseSfxAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexUseSfxEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexUseSfxEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexNamed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersCortexXpAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersCortexXpEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersCortexXpEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/CortexOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersDuplicateAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersDuplicateEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersDuplicateEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/DuplicateOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersEditAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersEditEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersEditEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/EditOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesAddDetailAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesAddDetailEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesAddDetailEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesDetailOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesApproveReturnAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesApproveReturnEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesApproveReturnEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesReturnOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesDeclineHelpAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesDeclineHelpEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesDeclineHelpEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesHelpOfferOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesDeclineReturnAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesDeclineReturnEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesDeclineReturnEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesReturnOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesEditDetailAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesEditDetailEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesEditDetailEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesDetailOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesGrantAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesGrantEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesGrantEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesGranted'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesNoteComplicationAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesNoteComplicationEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesNoteComplicationEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesComplicationOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesOfferHelpAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesOfferHelpEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesOfferHelpEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesHelpOfferOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesRecoverAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesRecoverEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesRecoverEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesRecoverFrequencyOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesRemoveDetailAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesRemoveDetailEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesRemoveDetailEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesDetailOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesReturnAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesReturnEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesReturnEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesReturnOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesRollAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesRollEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesRollEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesFrequencyRollOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesScrambleAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesScrambleEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesScrambleEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesScrambleOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesSetLevelAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesSetLevelEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesSetLevelEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesLevelOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesSetSignalAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesSetSignalEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesSetSignalEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesSignalOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesSlipAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesSlipEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesSlipEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesFormerSelf'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesWithdrawCallAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesWithdrawCallEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesWithdrawCallEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesCalledRoll'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesWithdrawHelpAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesWithdrawHelpEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesWithdrawHelpEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesHelpOfferOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersFrequenciesWithdrawReturnAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersFrequenciesWithdrawReturnEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersFrequenciesWithdrawReturnEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/FrequenciesReturnOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersHandOverAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersHandOverEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersHandOverEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/MemberOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersMarkAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersMarkEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersMarkEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/MarkOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersPrivateNoteAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersRemovePortraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersRestoreAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersRevokeShareAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSetPortraitAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersShareAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesAddCompanionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesAddCompanionEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesAddCompanionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesCompanionChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesAddItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesAddItemEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesAddItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesBuyAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesBuyEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesBuyEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyPurchased'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesDropAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesDropEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesDropEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesEditItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesEditItemEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesEditItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesEditPurseAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesEditPurseEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesEditPurseEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesPurseChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesEndDayAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesEndDayEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesEndDayEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesDayEnded'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesEndFightAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesEndFightEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesEndFightEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesFightEnded'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesLootAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesLootEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesLootEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesRefillAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesRefillEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesRefillEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyPurchased'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesRemoveCompanionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesRemoveCompanionEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesRemoveCompanionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesCompanionChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesRemoveItemAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesRemoveItemEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesRemoveItemEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesItemListed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesRenameCompanionAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesRenameCompanionEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesRenameCompanionEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesCompanionChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesStepAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesStepEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesStepEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyChanged'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesSwitchPanelAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesSwitchPanelEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesSwitchPanelEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesPanelSwitched'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesUnmarkAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesUnmarkEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesUnmarkEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyUsed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesUpgradeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesUpgradeEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesUpgradeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyPurchased'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersSuppliesUseAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersSuppliesUseEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersSuppliesUseEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/SuppliesSupplyUsed'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersTakeAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/CharactersTakeEntry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersTakeEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/TakeOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    CharactersTakeOutAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CharactersUseAsTemplateAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        character:
          $ref: '#/components/schemas/Character'
      required:
      - character
      - entry
    CortexActorDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: character, foe or challenge.
      required:
      - id
      - kind
      - name
    CortexAdvanceInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        set:
          type: string
          minLength: 1
          description: 'A set''s key. In the hack: `abilities`, `specialties` or `assets`.'
          maxLength: 100
        name:
          type: string
          minLength: 1
          maxLength: 120
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of the Growth dice, smallest die first.
          maxItems: 200
      required:
      - name
      - set
      additionalProperties: false
    CortexAftermath:
      type: object
      properties:
        hitches:
          type: integer
          description: Hitches that the GM may still buy (C25).
        opportunities:
          type: integer
          description: The opposition's 1s that may still be bought (C24).
        hitched:
          type: array
          items:
            type: integer
          description: The sizes of those hitches' dice.
      required:
      - hitches
      - opportunities
    CortexAnyTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - trait
      additionalProperties: false
    CortexAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexAttackInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        challenge:
          type: string
          minLength: 1
          maxLength: 120
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        target:
          type: string
          minLength: 1
          maxLength: 120
        stress:
          type: string
          nullable: true
          minLength: 1
          description: By default, the Challenge's.
          maxLength: 120
        complication:
          type: string
          nullable: true
          description: 'In place of `stress`: a complication (P11).'
          maxLength: 120
        scale:
          enum:
          - character
          - opposition
          - ''
          - null
          type: string
          nullable: true
          description: The far greater side, which adds a d8 and totals three dice
            (P19).
        force:
          type: boolean
          description: Attack before everyone has acted.
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          title: Opposition
          description: Ids or names of complications (P11) and, for the GM, of foes,
            their traits, scene Assets, and one stress or trauma (C26). Their dice
            follow the difficulty's, or stand for it.
          maxItems: 40
      required:
      - challenge
      - target
      additionalProperties: false
    CortexBankInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        by:
          type: integer
          maximum: 9999
          minimum: -9999
      required:
      - by
      additionalProperties: false
    CortexBanked:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        bank:
          type: integer
      required:
      - bank
    CortexBuyAdvanceInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        price:
          type: string
          minLength: 1
          description: The `id` of one of the campaign's `prices`, such as `step_up:skills`.
          maxLength: 200
        trait:
          type: string
          minLength: 1
          description: The trait that is stepped up, or gains the sub-trait or the
            SFX.
          maxLength: 120
        name:
          type: string
          description: Of the new trait or SFX, or of a locked SFX to unlock.
          maxLength: 120
        sessions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Those to spend. By default, the recalled and oldest.
          maxItems: 999
      required:
      - price
      additionalProperties: false
    CortexCallInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        stress:
          type: string
          nullable: true
          minLength: 1
          description: The stress at stake.
          maxLength: 120
        complication:
          type: string
          nullable: true
          description: 'In place of `stress`: a complication (P11).'
          maxLength: 120
        doom:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: 'GM only: the part of the doom pool that is rolled (P13).'
          maxItems: 40
        scale:
          enum:
          - character
          - opposition
          - ''
          - null
          type: string
          nullable: true
          description: The far greater side, which adds a d8 and totals three dice
            (P19).
        acts:
          type: boolean
          nullable: true
          description: The character rolls first, and wins a tie (P15). The opposition's
            dice, and their faces, come with `cortex/choose`. By default, only in
            a turn against a Challenge.
        timed_test:
          type: string
          nullable: true
          minLength: 1
          description: The timed test of which it is a step (P20).
          maxLength: 120
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        difficulty:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
          nullable: true
        challenge:
          type: string
          nullable: true
          minLength: 1
          description: 'In place of a difficulty: a turn against it.'
          maxLength: 120
        against_stress:
          type: string
          minLength: 1
          title: Stress
          description: 'GM only: this stress''s die joins the difficulty (C26).'
          maxLength: 120
        against_trauma:
          type: string
          minLength: 1
          title: Stress
          description: 'GM only: this trauma''s die joins the difficulty (C26).'
          maxLength: 120
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          title: Opposition
          description: Ids or names of complications (P11) and, for the GM, of foes,
            their traits, scene Assets, and one stress or trauma (C26). Their dice
            follow the difficulty's, or stand for it.
          maxItems: 40
      additionalProperties: false
    CortexCalledTest:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        about:
          type: string
        opposing:
          type: array
          items:
            $ref: '#/components/schemas/CortexOpposingDice'
          description: What `with` named.
        kind:
          type: string
          description: test, challenge, defence, contest, recovery or asset.
        difficulty:
          type: integer
          nullable: true
        effect:
          type: integer
          nullable: true
        opportunities:
          type: integer
        dice:
          type: array
          items:
            $ref: '#/components/schemas/CortexThrownDie'
        stress:
          type: string
          nullable: true
        challenge:
          type: string
          nullable: true
        complication:
          type: string
          description: At stake in place of a stress (P11).
        doom:
          type: boolean
          description: Its difficulty comes from the doom pool (P13).
        acts:
          type: boolean
          description: The character rolls first. `pool` and `opposing` react (P15).
        pool:
          type: array
          items:
            type: integer
        scale:
          type: string
          description: The far greater side (P19).
        timed_test:
          type: object
          additionalProperties: {}
          description: Its `id` and `name` (P20).
        asset:
          type: object
          additionalProperties: {}
          description: The `id` and `name` of what a success makes (P18).
        own:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: 'In a group''s test: each `character` with their own `difficulty`.'
      required:
      - challenge
      - dice
      - difficulty
      - effect
      - kind
      - opportunities
      - stress
    CortexChallengeDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        challenge:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - challenge
      - die
      additionalProperties: false
    CortexCharacterGivenRequest:
      type: object
      properties:
        ruleset:
          oneOf:
          - type: string
            example: classic
          - $ref: '#/components/schemas/CortexRulesetRequest'
          description: A preset's key, or a whole ruleset. In a campaign, the sheet's
            sets are matched to the campaign's.
        trait_sets:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitSetInputRequest'
          title: Traits
          description: The traits of any set. To edit these in a document that you
            send back, leave out all five lists.
          maxItems: 220
        distinctions:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitInputRequest'
          maxItems: 200
        abilities:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitInputRequest'
          maxItems: 200
        motives:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitInputRequest'
          maxItems: 200
        specialties:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitInputRequest'
          maxItems: 200
        assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitInputRequest'
          maxItems: 200
        stress:
          type: array
          items:
            $ref: '#/components/schemas/CortexStressInputRequest'
          maxItems: 200
        trauma:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraumaInputRequest'
          maxItems: 200
        growth:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          maxItems: 100
        plot_points:
          type: integer
          maximum: 9999
          minimum: 0
        saved_pools:
          type: array
          items:
            $ref: '#/components/schemas/CortexSavedPoolInputRequest'
          maxItems: 30
        complications:
          type: array
          items:
            $ref: '#/components/schemas/CortexComplicationInputRequest'
          maxItems: 50
        hero_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          maxItems: 20
        xp:
          type: integer
          maximum: 9999
          minimum: 0
        milestones:
          type: array
          items:
            $ref: '#/components/schemas/CortexMilestoneInputRequest'
          maxItems: 20
        coins:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesCompanionInputRequest'
          maxItems: 50
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesSupplyInputRequest'
          maxItems: 200
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesItemDefinitionRequest'
          description: Custom items and changed prices. A campaign takes only what
            is carried, and does not sell it.
          maxItems: 407
        supplies_panel:
          type: boolean
          description: If left out, it is on when there is anything to show.
        name:
          type: string
          minLength: 1
          maxLength: 120
        system:
          type: string
          enum:
          - cortex
        campaign:
          type: string
          nullable: true
          minLength: 1
          description: A campaign's id.
          maxLength: 120
        notes:
          type: string
          maxLength: 20000
        npc:
          type: boolean
        hidden:
          type: boolean
          description: 'GM only: players do not see the character.'
      required:
      - name
      - system
    CortexCharacterShown:
      type: object
      properties:
        ruleset:
          $ref: '#/components/schemas/CortexRuleset'
        trait_sets:
          type: array
          items:
            $ref: '#/components/schemas/CortexTraitSetDetail'
        distinctions:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrait'
        abilities:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrait'
        motives:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrait'
        specialties:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrait'
        assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrait'
        stress:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownStress'
        trauma:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownTrauma'
        growth:
          type: array
          items:
            type: integer
        plot_points:
          type: integer
        saved_pools:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownSavedPool'
        can_reevaluate:
          type: boolean
        rest_offered:
          type: boolean
          description: The party has rested, and this character has a Growth choice
            to make.
        test:
          allOf:
          - $ref: '#/components/schemas/CortexCalledTest'
          nullable: true
        open_roll:
          allOf:
          - $ref: '#/components/schemas/CortexRollOutcome'
          nullable: true
        aftermath:
          allOf:
          - $ref: '#/components/schemas/CortexAftermath'
          nullable: true
        complications:
          type: array
          items:
            $ref: '#/components/schemas/CortexComplicationDetail'
        hero_dice:
          type: array
          items:
            type: integer
        loans:
          type: array
          items:
            $ref: '#/components/schemas/CortexLoanDetail'
          description: Dice that others have lent to the next roll (P18).
        xp:
          type: integer
        milestones:
          type: array
          items:
            $ref: '#/components/schemas/CortexMilestoneDetail'
        sessions:
          type: array
          items:
            $ref: '#/components/schemas/CortexSessionRecordDetail'
          description: Those that it has played, in a ruleset that counts them (P21).
        recalled_points:
          type: integer
          description: Those of its PP that stand for a recalled session.
        coins:
          type: string
          description: Coins, with two decimals.
        load:
          type: integer
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownSupply'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownCompanion'
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownItem'
          description: The custom items that the character carries.
        supplies_panel:
          type: boolean
          description: Whether the sheet shows its supplies.
        id:
          type: string
        name:
          type: string
        system:
          type: string
          enum:
          - cortex
        campaign:
          type: string
          nullable: true
        owner:
          type: string
          description: A user's id.
        status:
          type: string
        notes:
          type: string
        private_note:
          type: string
          description: The caller's own; nobody else sees it.
        portrait:
          type: string
          nullable: true
          description: Changes whenever the picture does.
        npc:
          type: boolean
        hidden:
          type: boolean
        offered:
          type: boolean
        archived:
          type: boolean
      required:
      - abilities
      - aftermath
      - archived
      - assets
      - campaign
      - can_reevaluate
      - coins
      - companions
      - complications
      - distinctions
      - growth
      - hero_dice
      - hidden
      - id
      - item_list
      - load
      - loans
      - milestones
      - motives
      - name
      - notes
      - npc
      - offered
      - open_roll
      - owner
      - plot_points
      - portrait
      - private_note
      - recalled_points
      - rest_offered
      - ruleset
      - saved_pools
      - sessions
      - specialties
      - status
      - stress
      - supplies
      - supplies_panel
      - system
      - test
      - trait_sets
      - trauma
      - xp
    CortexChooseInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        total:
          type: array
          items:
            type: integer
          nullable: true
          maxItems: 40
        effect:
          type: integer
          nullable: true
        heroic:
          type: array
          items:
            enum:
            - step_up
            - extra_effect
            - opportunity
            type: string
          description: An empty list declines the picks.
          maxItems: 100
        opportunities:
          type: array
          items:
            $ref: '#/components/schemas/CortexOpportunityInputRequest'
          maxItems: 100
        challenge_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: The Challenge die that each effect die is aimed at.
          maxItems: 40
        extra_total:
          type: integer
          maximum: 40
          minimum: 0
          description: More dice in the total, for 1 PP each (C24).
        extra_effects:
          type: integer
          maximum: 40
          minimum: 0
          description: Extra effect dice, for 1 PP each (C24).
        hero_face:
          type: integer
          description: The face of a physical hero die.
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        hero_die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          title: Die
          description: For 1 PP, this hero die is thrown and its face joins the total
            (P17).
          maximum: 1000
          minimum: 0
        roll:
          type: string
          minLength: 1
          description: The roll's entry. If another roll is open by now, this is refused.
          maxLength: 120
      additionalProperties: false
    CortexComplicationDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        id:
          type: string
      required:
      - die
      - id
      - name
    CortexComplicationInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      - name
    CortexContestInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        stress:
          type: string
          minLength: 1
          description: What the loser takes.
          maxLength: 120
        complication:
          type: string
          nullable: true
          description: 'In place of `stress`: a complication (P11).'
          maxLength: 120
        rival:
          type: string
          minLength: 1
          description: Another character. Or, from the GM, `name` and `dice`.
          maxLength: 120
        name:
          type: string
          minLength: 1
          description: Who rolls the GM's pool.
          maxLength: 120
        dice:
          oneOf:
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
        gm_first:
          type: boolean
          description: The GM's pool opens the contest.
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          title: Opposition
          description: Ids or names of complications (P11) and, for the GM, of foes,
            their traits, scene Assets, and one stress or trauma (C26). Their dice
            follow the difficulty's, or stand for it.
          maxItems: 40
      additionalProperties: false
    CortexCountInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        by:
          type: integer
          maximum: 9999
          minimum: -9999
        to:
          type: integer
          maximum: 9999
          minimum: 0
          title: Counter
          description: In place of `by`.
      required:
      - trait
      additionalProperties: false
    CortexDoom:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        doom:
          type: array
          items:
            type: integer
          description: The pool as it now is.
      required:
      - doom
    CortexDoomDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      additionalProperties: false
    CortexDoomSpent:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        doom:
          type: array
          items:
            type: integer
          description: The pool as it now is.
        'on':
          type: string
        name:
          type: string
        spent:
          type: array
          items:
            type: integer
      required:
      - doom
      - name
      - 'on'
      - spent
    CortexEditMilestoneInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        milestone:
          type: string
          minLength: 1
          maxLength: 120
        name:
          type: string
          minLength: 1
          description: A new name.
          maxLength: 120
        xp_1:
          type: string
          title: Milestone
          description: What earns 1 XP, at any time.
          maxLength: 300
        xp_3:
          type: string
          title: Milestone
          description: What earns 3 XP, once a scene.
          maxLength: 300
        xp_10:
          type: string
          title: Milestone
          description: What earns 10 XP, and completes it.
          maxLength: 300
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - milestone
    CortexEditSfxInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          description: The trait or group that it is on.
          maxLength: 120
        distinction:
          type: string
          minLength: 1
          description: Or the Distinction.
          maxLength: 120
        sfx:
          type: string
          minLength: 1
          maxLength: 120
        name:
          type: string
          minLength: 1
          description: A new name.
          maxLength: 120
        description:
          type: string
          maxLength: 2000
        cost:
          type: integer
          maximum: 99
          minimum: 0
          description: In PP.
        effect:
          enum:
          - add_d6
          - step_up
          - double
          - ''
          - null
          type: string
          nullable: true
        costs:
          type: array
          items:
            enum:
            - stress
            - complication
            - shutdown
            - doom
            type: string
          description: Besides `cost` (P7).
          maxItems: 10
        benefits:
          type: array
          items:
            enum:
            - add_d6
            - step_up
            - double
            - effect_up
            - extra_total
            - reroll
            - plot_point
            type: string
          description: Besides `effect` (P7).
          maxItems: 10
        stress:
          type: string
          description: What the cost `stress` steps up. By default, the first track.
          maxLength: 120
        locked:
          type: boolean
        terms:
          type: object
          additionalProperties:
            type: boolean
          description: Switches single costs and benefits, such as `reroll`, on or
            off.
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - sfx
    CortexEditStressInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        stress:
          type: string
          minLength: 1
          maxLength: 120
        name:
          type: string
          minLength: 1
          title: Stress
          description: A new name.
          maxLength: 120
        note:
          type: string
          maxLength: 2000
        pushable:
          type: boolean
        falls_at_rest:
          type: boolean
        overflows:
          type: boolean
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - stress
      additionalProperties: false
    CortexEditTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        set:
          type: string
          minLength: 1
          description: Its set's key, if several traits have that name.
          maxLength: 100
        trait:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        name:
          type: string
          minLength: 1
          description: A new name.
          maxLength: 120
        to_set:
          type: string
          minLength: 1
          description: Another set to move it to, with its sub-traits.
          maxLength: 100
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - trait
      additionalProperties: false
    CortexGiveInInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        stress:
          type: string
          nullable: true
          minLength: 1
          description: The stress to take; by default the one at stake.
          maxLength: 120
        complication:
          type: string
          nullable: true
          description: 'In place of `stress`: a complication (P11).'
          maxLength: 120
      additionalProperties: false
    CortexGroupCallInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        stress:
          type: string
          nullable: true
          minLength: 1
          description: The stress at stake.
          maxLength: 120
        complication:
          type: string
          nullable: true
          description: 'In place of `stress`: a complication (P11).'
          maxLength: 120
        doom:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: 'GM only: the part of the doom pool that is rolled (P13).'
          maxItems: 40
        scale:
          enum:
          - character
          - opposition
          - ''
          - null
          type: string
          nullable: true
          description: The far greater side, which adds a d8 and totals three dice
            (P19).
        acts:
          type: boolean
          nullable: true
          description: The character rolls first, and wins a tie (P15). The opposition's
            dice, and their faces, come with `cortex/choose`. By default, only in
            a turn against a Challenge.
        timed_test:
          type: string
          nullable: true
          minLength: 1
          description: The timed test of which it is a step (P20).
          maxLength: 120
        characters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 200
        difficulty:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
          description: Needed unless there is a `with` or a `doom`.
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          title: Opposition
          description: Ids or names of complications (P11) and, for the GM, of foes,
            their traits, scene Assets, and one stress or trauma (C26). Their dice
            follow the difficulty's, or stand for it.
          maxItems: 40
      required:
      - characters
      additionalProperties: false
    CortexGrowthInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      additionalProperties: false
    CortexHeldStressInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          title: Stress
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexHeroDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      additionalProperties: false
    CortexHitchesInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        stress:
          type: string
          minLength: 1
          maxLength: 120
        complication:
          type: string
          minLength: 1
          description: 'In place of `stress`: its name (P11).'
          maxLength: 120
        on_scene:
          type: boolean
          description: The complication is the scene's.
        doom:
          type: boolean
          description: 'In place of `stress`: each hitch adds a die of its size to
            the doom pool, for 1 PP (P13).'
        step_up:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          title: Die
          description: 'With `doom`: one hitch steps up this smaller doom die instead.'
          maximum: 1000
          minimum: 0
        challenge:
          type: string
          minLength: 1
          description: 'In place of `stress`: a crisis, which gains those dice (P14).'
          maxLength: 120
        dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: 'With `doom` or `challenge`: the sizes of the hitches. The
            rest stay.'
          maxItems: 40
        count:
          type: integer
          description: How many of the hitches; by default all.
      additionalProperties: false
    CortexKeepAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          description: A scene Asset.
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexKeptChoiceRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        total:
          type: array
          items:
            type: integer
          nullable: true
          maxItems: 40
        effect:
          type: integer
          nullable: true
        heroic:
          type: array
          items:
            enum:
            - step_up
            - extra_effect
            - opportunity
            type: string
          description: An empty list declines the picks.
          maxItems: 100
        opportunities:
          type: array
          items:
            $ref: '#/components/schemas/CortexOpportunityInputRequest'
          maxItems: 100
        challenge_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: The Challenge die that each effect die is aimed at.
          maxItems: 40
        extra_total:
          type: integer
          maximum: 40
          minimum: 0
          description: More dice in the total, for 1 PP each (C24).
        extra_effects:
          type: integer
          maximum: 40
          minimum: 0
          description: Extra effect dice, for 1 PP each (C24).
        roll:
          type: string
          minLength: 1
          description: The roll's entry. If another roll is open by now, this is ignored.
          maxLength: 120
      additionalProperties: false
    CortexLendInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        to:
          type: string
          minLength: 1
          description: Another character.
          maxLength: 120
      required:
      - to
      - trait
      additionalProperties: false
    CortexLoanDetail:
      type: object
      properties:
        name:
          type: string
          description: Of the helper's trait.
        die:
          type: integer
        helper:
          type: string
        helper_id:
          type: string
      required:
      - die
      - helper
      - helper_id
      - name
    CortexMakeAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexMilestoneDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        xp_1:
          type: string
          title: Milestone
          description: What earns 1 XP, at any time.
          maxLength: 300
        xp_3:
          type: string
          title: Milestone
          description: What earns 3 XP, once a scene.
          maxLength: 300
        xp_10:
          type: string
          title: Milestone
          description: What earns 10 XP, and completes it.
          maxLength: 300
        ticked:
          type: boolean
          description: Its 3 XP have been earned in this scene.
        completed:
          type: boolean
        id:
          type: string
      required:
      - id
      - name
    CortexMilestoneInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        xp_1:
          type: string
          title: Milestone
          description: What earns 1 XP, at any time.
          maxLength: 300
        xp_3:
          type: string
          title: Milestone
          description: What earns 3 XP, once a scene.
          maxLength: 300
        xp_10:
          type: string
          title: Milestone
          description: What earns 10 XP, and completes it.
          maxLength: 300
      required:
      - name
    CortexMoveSetsInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        sets:
          type: object
          additionalProperties:
            type: string
            nullable: true
            minLength: 1
            description: A set's key.
            maxLength: 100
          description: 'For each set to empty, by key: the set that its traits move
            to.'
      required:
      - sets
      additionalProperties: false
    CortexMoveTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        set:
          type: string
          minLength: 1
          description: Its set's key, if several traits have that name.
          maxLength: 100
        trait:
          type: string
          minLength: 1
          maxLength: 120
        by:
          type: integer
          enum:
          - 1
          - -1
          description: -1 is toward the top.
      required:
      - by
      - trait
      additionalProperties: false
    CortexNamed:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        name:
          type: string
      required:
      - name
    CortexNewAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      - name
      additionalProperties: false
    CortexNewComplicationInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          default: 6
          maximum: 1000
          minimum: 0
      required:
      - name
      additionalProperties: false
    CortexNewSfxInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          maxLength: 2000
        cost:
          type: integer
          maximum: 99
          minimum: 0
          description: In PP.
        effect:
          enum:
          - add_d6
          - step_up
          - double
          - ''
          - null
          type: string
          nullable: true
        costs:
          type: array
          items:
            enum:
            - stress
            - complication
            - shutdown
            - doom
            type: string
          description: Besides `cost` (P7).
          maxItems: 10
        benefits:
          type: array
          items:
            enum:
            - add_d6
            - step_up
            - double
            - effect_up
            - extra_total
            - reroll
            - plot_point
            type: string
          description: Besides `effect` (P7).
          maxItems: 10
        stress:
          type: string
          description: What the cost `stress` steps up. By default, the first track.
          maxLength: 120
        locked:
          type: boolean
        trait:
          type: string
          minLength: 1
          description: The trait or group that it is on.
          maxLength: 120
        distinction:
          type: string
          minLength: 1
          description: Or the Distinction.
          maxLength: 120
      required:
      - name
    CortexNewTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        set:
          type: string
          minLength: 1
          description: A set's key.
          maxLength: 100
        name:
          type: string
          minLength: 1
          maxLength: 120
        parent:
          type: string
          minLength: 1
          description: The trait of that set whose sub-trait it is (P2).
          maxLength: 120
      required:
      - die
      - name
      - set
      additionalProperties: false
    CortexOdds:
      type: object
      properties:
        success:
          type: number
          format: double
          nullable: true
        heroic:
          type: number
          format: double
          nullable: true
          description: Winning by 5 or more.
        hitch:
          type: number
          format: double
          description: At least one 1.
        botch:
          type: number
          format: double
      required:
      - botch
      - heroic
      - hitch
      - success
    CortexOneAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexOneChallengeInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        challenge:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - challenge
      additionalProperties: false
    CortexOneComplicationInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexOneMilestoneInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        milestone:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - milestone
      additionalProperties: false
    CortexOnePoolInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        pool:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - pool
      additionalProperties: false
    CortexOneRecordInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        session:
          type: string
          minLength: 1
          description: The id or the number of one of the character's `sessions`.
          maxLength: 120
      required:
      - session
      additionalProperties: false
    CortexOneSetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        set:
          type: string
          minLength: 1
          description: A set's key.
          maxLength: 100
      required:
      - set
      additionalProperties: false
    CortexOneSfxInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          description: The trait or group that it is on.
          maxLength: 120
        distinction:
          type: string
          minLength: 1
          description: Or the Distinction.
          maxLength: 120
        sfx:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - sfx
      additionalProperties: false
    CortexOneTimedTestInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        timed_test:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - timed_test
      additionalProperties: false
    CortexOneTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        set:
          type: string
          minLength: 1
          description: Its set's key, if several traits have that name.
          maxLength: 100
        trait:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - trait
      additionalProperties: false
    CortexOpportunityInputRequest:
      type: object
      description: With neither field, the opportunity is narrated.
      properties:
        stress:
          type: string
          minLength: 1
          maxLength: 120
        asset:
          type: string
          minLength: 1
          maxLength: 120
      additionalProperties: false
    CortexOpposingDice:
      type: object
      properties:
        source:
          type: string
          description: foe, scene_asset, stress, trauma, complication, scene_complication,
            trait_stress, doom or scale.
        name:
          type: string
          description: Empty for a mob's own dice.
        foe:
          type: string
        dice:
          type: array
          items:
            type: integer
      required:
      - dice
      - foe
      - name
      - source
    CortexOutcome:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
    CortexPartyRest:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        rested:
          type: array
          items:
            type: string
          description: The names of those who rested.
        asked:
          type: array
          items:
            type: string
          description: The names of those who first have a Growth choice to make.
        overdue:
          type: array
          items:
            type: string
          description: The names of those who first took an unanswered party rest.
      required:
      - asked
      - rested
    CortexPassTurnInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        to:
          type: string
          minLength: 1
          description: A character, a foe or a Challenge.
          maxLength: 120
        after:
          type: string
          description: The id of whoever acts now. If the turn has passed, this is
            refused.
          maxLength: 120
      required:
      - to
      additionalProperties: false
    CortexPicks:
      type: object
      description: 'A pool as the player picks it: with `traits`, with the hack''s
        own fields, or with both.'
      properties:
        traits:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexTraitPick'
          description: Traits of any set, and scene Assets, in their dice's order.
            A second from a set costs 1 PP (P1).
          maxItems: 40
        moves:
          type: array
          items:
            type: string
            maxLength: 100
            pattern: ^[a-z0-9_-]+:(hinder|all_out|challenge|trust|split|split:[23])$
          description: '`SET:MOVE`, such as `skills:split:3`: a move for the first
            trait picked from that set (P5).'
          maxItems: 40
        resources:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexResourcePick'
          description: Resource dice to commit (P6). Their faces come after the pool's.
          maxItems: 40
        distinction:
          type: string
          nullable: true
          maxLength: 120
        hinder:
          type: boolean
        ability:
          type: string
          nullable: true
          maxLength: 120
        all_out:
          type: boolean
        motive:
          type: string
          nullable: true
          maxLength: 120
        specialty:
          type: string
          nullable: true
          maxLength: 120
        specialty_as_effect:
          type: boolean
        assets:
          type: array
          items:
            type: string
            maxLength: 120
          maxItems: 40
        push:
          type: string
          nullable: true
          title: Stress
          maxLength: 120
        extra_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
          maxItems: 40
        extra_traits:
          type: array
          items:
            type: string
            maxLength: 120
          description: More traits from sets in the pool, for 1 PP each (C24).
          maxItems: 40
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxUse'
          maxItems: 20
    CortexPicksRequest:
      type: object
      description: 'A pool as the player picks it: with `traits`, with the hack''s
        own fields, or with both.'
      properties:
        traits:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexTraitPickRequest'
          description: Traits of any set, and scene Assets, in their dice's order.
            A second from a set costs 1 PP (P1).
          maxItems: 40
        moves:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[a-z0-9_-]+:(hinder|all_out|challenge|trust|split|split:[23])$
          description: '`SET:MOVE`, such as `skills:split:3`: a move for the first
            trait picked from that set (P5).'
          maxItems: 40
        resources:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexResourcePickRequest'
          description: Resource dice to commit (P6). Their faces come after the pool's.
          maxItems: 40
        distinction:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        hinder:
          type: boolean
        ability:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        all_out:
          type: boolean
        motive:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty_as_effect:
          type: boolean
        assets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 40
        push:
          type: string
          nullable: true
          minLength: 1
          title: Stress
          maxLength: 120
        extra_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
          maxItems: 40
        extra_traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: More traits from sets in the pool, for 1 PP each (C24).
          maxItems: 40
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxUseRequest'
          maxItems: 20
      additionalProperties: false
    CortexPlotPointsInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        by:
          type: integer
          maximum: 9999
          minimum: -9999
      required:
      - by
      additionalProperties: false
    CortexPoolOutcome:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        about:
          type: string
        dice:
          type: array
          items:
            $ref: '#/components/schemas/CortexThrownDie'
        hitches:
          type: integer
        botch:
          type: boolean
        options:
          type: array
          items:
            $ref: '#/components/schemas/CortexRollOption'
        total:
          type: integer
        effect:
          type: integer
        no_effect:
          type: boolean
          description: 'The ruleset has no effect die: `effect` is only a size (P16).'
      required:
      - botch
      - dice
      - hitches
      - options
    CortexPreparedAsset:
      type: object
      description: Subclasses add the fields of one kind of item.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        name:
          type: string
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      - name
    CortexPreparedAssetRequest:
      type: object
      description: Subclasses add the fields of one kind of item.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        name:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      - name
    CortexPreparedChallenge:
      type: object
      description: Subclasses add the fields of one kind of item.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        name:
          type: string
          maxLength: 120
        dice:
          oneOf:
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
        stress:
          type: string
          nullable: true
          description: What a failure against it inflicts.
          maxLength: 120
        crisis:
          type: boolean
          description: It has no turns and no attack (P14).
      required:
      - dice
      - name
    CortexPreparedChallengeRequest:
      type: object
      description: Subclasses add the fields of one kind of item.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        name:
          type: string
          minLength: 1
          maxLength: 120
        dice:
          oneOf:
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
        stress:
          type: string
          nullable: true
          minLength: 1
          description: What a failure against it inflicts.
          maxLength: 120
        crisis:
          type: boolean
          description: It has no turns and no attack (P14).
      required:
      - dice
      - name
    CortexPreset:
      type: object
      description: Options that are left out are off, or have the first of their values.
      properties:
        key:
          type: string
          description: The preset that it was made from.
          maxLength: 40
        name:
          type: string
          maxLength: 120
        sets:
          type: array
          items:
            $ref: '#/components/schemas/CortexRulesetSet'
          maxItems: 20
        stress:
          type: array
          items:
            type: string
            maxLength: 120
          description: Its tracks (P10).
          maxItems: 20
        trauma:
          type: boolean
        push:
          type: string
          description: '`off`, `free`, `paid` (P10).'
          maxLength: 40
        complications:
          type: boolean
          description: P11.
        stress_on:
          type: string
          nullable: true
          description: A set's key (P12).
          maxLength: 100
        opposition:
          type: string
          description: '`difficulty`, `doom` (P13).'
          maxLength: 40
        order:
          type: string
          description: '`test`, `action` (P15).'
          maxLength: 40
        effect:
          type: string
          description: '`die`, `none` (P16).'
          maxLength: 40
        hero_dice:
          type: boolean
          description: P17.
        advancement:
          type: string
          description: '`none`, `growth`, `milestones`, `sessions` (P21).'
          maxLength: 40
        prices:
          type: array
          items:
            $ref: '#/components/schemas/CortexPriceInput'
          nullable: true
          description: For `milestones` and `sessions`. By default, a standard list
            that follows the sets (P21).
          maxItems: 80
        blurb:
          type: string
      required:
      - blurb
      - sets
    CortexPresetPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreset'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    CortexPriceDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        buys:
          type: string
          description: '`step_up`, `add_trait`, `add_sub_trait`, `sfx`, `other`'
          maxLength: 40
        cost:
          type: integer
          title: Price
          description: In XP or in sessions.
        set:
          type: string
          description: A set's key, if it buys a trait.
          maxLength: 100
        name:
          type: string
          description: What `other` buys.
          maxLength: 120
        id:
          type: string
          description: For `cortex/buy-advance`.
      required:
      - buys
      - cost
      - id
    CortexPriceInput:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        buys:
          type: string
          description: '`step_up`, `add_trait`, `add_sub_trait`, `sfx`, `other`'
          maxLength: 40
        cost:
          type: integer
          title: Price
          description: In XP or in sessions.
        set:
          type: string
          description: A set's key, if it buys a trait.
          maxLength: 100
        name:
          type: string
          description: What `other` buys.
          maxLength: 120
      required:
      - buys
      - cost
    CortexPriceInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        buys:
          type: string
          minLength: 1
          description: '`step_up`, `add_trait`, `add_sub_trait`, `sfx`, `other`'
          maxLength: 40
        cost:
          type: integer
          title: Price
          description: In XP or in sessions.
        set:
          type: string
          description: A set's key, if it buys a trait.
          maxLength: 100
        name:
          type: string
          description: What `other` buys.
          maxLength: 120
      required:
      - buys
      - cost
    CortexRecordSessionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        title:
          type: string
          maxLength: 120
      additionalProperties: false
    CortexRecoveryInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        name:
          type: string
          minLength: 1
          title: Stress
          maxLength: 120
        set:
          enum:
          - stress
          - trauma
          - complications
          - scene
          type: string
          default: stress
          description: '`scene` is its complications.'
        patient:
          type: string
          minLength: 1
          description: By default, this character. Another player's is the GM's to
            name.
          maxLength: 120
      required:
      - name
      additionalProperties: false
    CortexRegainInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        count:
          type: integer
          maximum: 10
          minimum: 1
          default: 1
      required:
      - trait
      additionalProperties: false
    CortexRejoinInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        even_if_lost:
          type: boolean
          description: 'GM only: brings back a lost character.'
      additionalProperties: false
    CortexReopenInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        roll:
          type: string
          minLength: 1
          description: The roll's entry. If there has been another since, this is
            refused.
          maxLength: 120
      additionalProperties: false
    CortexRerollInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        sfx:
          type: string
          minLength: 1
          description: An SFX that gives a reroll.
          maxLength: 120
        roll:
          type: string
          minLength: 1
          description: The roll's entry. If another roll is open by now, this is refused.
          maxLength: 120
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
      required:
      - sfx
      additionalProperties: false
    CortexResourcePick:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          maxLength: 120
        count:
          type: integer
          maximum: 40
          minimum: 1
          description: By default, 1.
      required:
      - trait
    CortexResourcePickRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        count:
          type: integer
          maximum: 40
          minimum: 1
          description: By default, 1.
      required:
      - trait
      additionalProperties: false
    CortexRestInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        growth:
          type: string
          nullable: true
          minLength: 1
          title: Stress
          description: The basic stress that is copied to Growth.
          maxLength: 120
      additionalProperties: false
    CortexReturnLoanInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        helper:
          type: string
          minLength: 1
          description: The character who lent it.
          maxLength: 120
      required:
      - helper
      additionalProperties: false
    CortexRewriteInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        statement:
          type: string
          minLength: 1
          maxLength: 300
      required:
      - statement
      - trait
      additionalProperties: false
    CortexRollDoomInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        doom:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            title: Die
            maximum: 1000
            minimum: 0
          description: Part of the pool. By default, all of it.
          maxItems: 40
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, smallest die first.
          maxItems: 200
        secret:
          type: boolean
          description: Only the GMs see it.
      additionalProperties: false
    CortexRollHeroDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        hero_face:
          type: integer
          description: The face of a physical hero die.
        hero_die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          title: Die
          maximum: 1000
          minimum: 0
        roll:
          type: string
          minLength: 1
          description: The roll's entry. If another roll is open by now, this is refused.
          maxLength: 120
      required:
      - hero_die
      additionalProperties: false
    CortexRollInputRequest:
      type: object
      description: With those that belong to one roll, and are never saved.
      properties:
        traits:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexTraitPickRequest'
          description: Traits of any set, and scene Assets, in their dice's order.
            A second from a set costs 1 PP (P1).
          maxItems: 40
        moves:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[a-z0-9_-]+:(hinder|all_out|challenge|trust|split|split:[23])$
          description: '`SET:MOVE`, such as `skills:split:3`: a move for the first
            trait picked from that set (P5).'
          maxItems: 40
        resources:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexResourcePickRequest'
          description: Resource dice to commit (P6). Their faces come after the pool's.
          maxItems: 40
        distinction:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        hinder:
          type: boolean
        ability:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        all_out:
          type: boolean
        motive:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty_as_effect:
          type: boolean
        assets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 40
        push:
          type: string
          nullable: true
          minLength: 1
          title: Stress
          maxLength: 120
        extra_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
          maxItems: 40
        extra_traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: More traits from sets in the pool, for 1 PP each (C24).
          maxItems: 40
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxUseRequest'
          maxItems: 20
        complications:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Complications held at d4. Each joins the pool, earns 1 PP and
            is gone (P11).
          maxItems: 40
        scale:
          type: boolean
          description: 'The character is the far greater side: a d8 joins, and three
            dice make the total (P19).'
        opposition_faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          title: Faces
          description: 'GM only: the faces of the opposition''s physical dice.'
          maxItems: 200
        keep:
          allOf:
          - $ref: '#/components/schemas/CortexKeptChoiceRequest'
          description: How to settle an open roll first. By default, with its suggestion.
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        pool:
          type: string
          minLength: 1
          description: A saved pool, whose picks fill in those left out.
          maxLength: 120
        difficulty:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
          nullable: true
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
        secret:
          type: boolean
          description: Only the caller and the GM see it.
        auto:
          type: boolean
          description: Take the suggestion at once.
        auto_if_clear:
          type: boolean
          description: Take the suggestion at once if there is nothing to decide.
            See `cortex/reopen`.
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          title: Opposition
          description: Ids or names of complications (P11) and, for the GM, of foes,
            their traits, scene Assets, and one stress or trauma (C26). Their dice
            follow the difficulty's, or stand for it.
          maxItems: 40
      additionalProperties: false
    CortexRollOption:
      type: object
      properties:
        total:
          type: integer
        effect:
          type: integer
        total_indexes:
          type: array
          items:
            type: integer
        effect_index:
          type: integer
          nullable: true
      required:
      - effect
      - effect_index
      - total
      - total_indexes
    CortexRollOutcome:
      type: object
      description: '`total` and the fields after `settled` appear once the roll is
        settled.'
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        about:
          type: string
        dice:
          type: array
          items:
            $ref: '#/components/schemas/CortexThrownDie'
        hitches:
          type: integer
        botch:
          type: boolean
        options:
          type: array
          items:
            $ref: '#/components/schemas/CortexRollOption'
        total:
          type: integer
        effect:
          type: integer
        no_effect:
          type: boolean
          description: 'The ruleset has no effect die: `effect` is only a size (P16).'
        difficulty:
          type: integer
          nullable: true
        resources:
          type: array
          items:
            $ref: '#/components/schemas/CortexThrownDie'
          description: The best of these is in each total (P6).
        hero:
          allOf:
          - $ref: '#/components/schemas/CortexThrownDie'
          description: A hero die, whose face is in each total unless it is 1 (P17).
        settled:
          type: boolean
        extra_effects:
          type: array
          items:
            type: integer
        success:
          type: boolean
          nullable: true
        heroic:
          type: integer
          description: Picks earned.
        continues:
          type: object
          additionalProperties: {}
          description: 'In `cortex/choose`: the throw''s `entry`, and its `consequences`.'
      required:
      - botch
      - dice
      - difficulty
      - hitches
      - options
      - settled
    CortexRuleset:
      type: object
      description: Options that are left out are off, or have the first of their values.
      properties:
        key:
          type: string
          description: The preset that it was made from.
          maxLength: 40
        name:
          type: string
          maxLength: 120
        sets:
          type: array
          items:
            $ref: '#/components/schemas/CortexRulesetSet'
          maxItems: 20
        stress:
          type: array
          items:
            type: string
            maxLength: 120
          description: Its tracks (P10).
          maxItems: 20
        trauma:
          type: boolean
        push:
          type: string
          description: '`off`, `free`, `paid` (P10).'
          maxLength: 40
        complications:
          type: boolean
          description: P11.
        stress_on:
          type: string
          nullable: true
          description: A set's key (P12).
          maxLength: 100
        opposition:
          type: string
          description: '`difficulty`, `doom` (P13).'
          maxLength: 40
        order:
          type: string
          description: '`test`, `action` (P15).'
          maxLength: 40
        effect:
          type: string
          description: '`die`, `none` (P16).'
          maxLength: 40
        hero_dice:
          type: boolean
          description: P17.
        advancement:
          type: string
          description: '`none`, `growth`, `milestones`, `sessions` (P21).'
          maxLength: 40
        prices:
          type: array
          items:
            $ref: '#/components/schemas/CortexPriceInput'
          nullable: true
          description: For `milestones` and `sessions`. By default, a standard list
            that follows the sets (P21).
          maxItems: 80
      required:
      - sets
    CortexRulesetChanged:
      type: object
      properties:
        name:
          type: string
        added:
          type: array
          items:
            type: string
          description: The titles of its new sets.
        dropped:
          type: array
          items:
            type: string
        options:
          type: array
          items:
            type: string
          description: Those that changed, if its name did not.
        renamed:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each has `from` and `to`.
        renamed_stress:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each has `from` and `to`.
        stress_stayed:
          type: array
          items:
            type: string
          description: Old names that stay on a sheet, where the new one was taken.
      required:
      - added
      - dropped
      - name
      - renamed
    CortexRulesetRequest:
      type: object
      description: Options that are left out are off, or have the first of their values.
      properties:
        key:
          type: string
          description: The preset that it was made from.
          maxLength: 40
        name:
          type: string
          maxLength: 120
        sets:
          type: array
          items:
            $ref: '#/components/schemas/CortexRulesetSetRequest'
          maxItems: 20
        stress:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Its tracks (P10).
          maxItems: 20
        trauma:
          type: boolean
        push:
          type: string
          minLength: 1
          description: '`off`, `free`, `paid` (P10).'
          maxLength: 40
        complications:
          type: boolean
          description: P11.
        stress_on:
          type: string
          nullable: true
          minLength: 1
          description: A set's key (P12).
          maxLength: 100
        opposition:
          type: string
          minLength: 1
          description: '`difficulty`, `doom` (P13).'
          maxLength: 40
        order:
          type: string
          minLength: 1
          description: '`test`, `action` (P15).'
          maxLength: 40
        effect:
          type: string
          minLength: 1
          description: '`die`, `none` (P16).'
          maxLength: 40
        hero_dice:
          type: boolean
          description: P17.
        advancement:
          type: string
          minLength: 1
          description: '`none`, `growth`, `milestones`, `sessions` (P21).'
          maxLength: 40
        prices:
          type: array
          items:
            $ref: '#/components/schemas/CortexPriceInputRequest'
          nullable: true
          description: For `milestones` and `sessions`. By default, a standard list
            that follows the sets (P21).
          maxItems: 80
      required:
      - sets
    CortexRulesetSet:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        key:
          type: string
          description: Lower-case letters, digits, `-` and `_`. It never changes.
          maxLength: 100
        title:
          type: string
          maxLength: 120
        prime:
          type: boolean
          description: Every pool draws on it (P1).
        picks:
          oneOf:
          - type: integer
            enum:
            - 1
          - type: string
            enum:
            - any
          description: How many of its traits join a pool for free (P1).
        use:
          type: string
          description: '`pool`, `resource`, `none` (P6, P9).'
          maxLength: 40
        moves:
          type: array
          items:
            type: string
            description: '`hinder`, `all_out`, `challenge`, `trust`, `split` (P5).'
            maxLength: 40
          maxItems: 20
        statements:
          type: boolean
        constant_sum:
          type: boolean
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSetTraitInput'
          description: Those that a new sheet starts with.
          maxItems: 200
      required:
      - key
      - title
    CortexRulesetSetRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        key:
          type: string
          minLength: 1
          description: Lower-case letters, digits, `-` and `_`. It never changes.
          maxLength: 100
        title:
          type: string
          minLength: 1
          maxLength: 120
        prime:
          type: boolean
          description: Every pool draws on it (P1).
        picks:
          oneOf:
          - type: integer
            enum:
            - 1
          - type: string
            enum:
            - any
          description: How many of its traits join a pool for free (P1).
        use:
          type: string
          minLength: 1
          description: '`pool`, `resource`, `none` (P6, P9).'
          maxLength: 40
        moves:
          type: array
          items:
            type: string
            minLength: 1
            description: '`hinder`, `all_out`, `challenge`, `trust`, `split` (P5).'
            maxLength: 40
          maxItems: 20
        statements:
          type: boolean
        constant_sum:
          type: boolean
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSetTraitInputRequest'
          description: Those that a new sheet starts with.
          maxItems: 200
      required:
      - key
      - title
      additionalProperties: false
    CortexSavePoolInputRequest:
      type: object
      description: 'A pool as the player picks it: with `traits`, with the hack''s
        own fields, or with both.'
      properties:
        traits:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexTraitPickRequest'
          description: Traits of any set, and scene Assets, in their dice's order.
            A second from a set costs 1 PP (P1).
          maxItems: 40
        moves:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[a-z0-9_-]+:(hinder|all_out|challenge|trust|split|split:[23])$
          description: '`SET:MOVE`, such as `skills:split:3`: a move for the first
            trait picked from that set (P5).'
          maxItems: 40
        resources:
          type: array
          items:
            oneOf:
            - type: string
            - $ref: '#/components/schemas/CortexResourcePickRequest'
          description: Resource dice to commit (P6). Their faces come after the pool's.
          maxItems: 40
        distinction:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        hinder:
          type: boolean
        ability:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        all_out:
          type: boolean
        motive:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty:
          type: string
          nullable: true
          minLength: 1
          maxLength: 120
        specialty_as_effect:
          type: boolean
        assets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 40
        push:
          type: string
          nullable: true
          minLength: 1
          title: Stress
          maxLength: 120
        extra_dice:
          type: array
          items:
            type: integer
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
          maxItems: 40
        extra_traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: More traits from sets in the pool, for 1 PP each (C24).
          maxItems: 40
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxUseRequest'
          maxItems: 20
        name:
          type: string
          minLength: 1
          maxLength: 120
        pool:
          type: string
          minLength: 1
          description: A saved pool to change, or to rename.
          maxLength: 120
        replace:
          type: boolean
          description: If false, a name that another saved pool has is `name_in_use`.
      required:
      - name
      additionalProperties: false
    CortexSavedPoolInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        picks:
          $ref: '#/components/schemas/CortexPicksRequest'
      required:
      - name
      - picks
    CortexSceneComplicationDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        die:
          enum:
          - 6
          - 8
          - 10
          - 12
          type: integer
        id:
          type: string
      required:
      - die
      - id
      - name
    CortexSessionRecordDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        number:
          type: integer
          maximum: 1000000
          minimum: 1
        title:
          type: string
          maxLength: 120
        recalled:
          type: boolean
          description: It has been recalled since the last session ended.
        spent:
          type: boolean
        id:
          type: string
      required:
      - id
      - number
    CortexSetRulesetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        ruleset:
          oneOf:
          - type: string
            example: classic
          - $ref: '#/components/schemas/CortexRulesetRequest'
          description: A preset's key, from `GET /rulesets/`, or a whole ruleset.
        match:
          type: object
          additionalProperties:
            type: string
            nullable: true
            minLength: 1
            description: A set's key.
            maxLength: 100
          description: 'For each dropped set, by key: the set that its traits move
            to.'
        renamed_stress:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            title: Stress
            maxLength: 120
          description: 'For each renamed stress track, by its old name: its new one.
            What names that stress follows.'
        version:
          type: integer
          description: The `ruleset_version` that the edit started from. If it has
            changed, it is refused.
      required:
      - ruleset
      additionalProperties: false
    CortexSetTraitDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        die:
          type: integer
          nullable: true
          description: The base die.
        count:
          type: integer
        current:
          type: integer
          nullable: true
          description: The die after temporary steps.
        statement:
          type: string
        description:
          type: string
        counter:
          type: integer
          nullable: true
        boxes:
          type: integer
        challenged:
          type: integer
          description: Its steps down that wait for the statement to be rewritten
            or kept (P5).
        spent:
          type: integer
          description: A resource's dice that are gone until the session ends (P6).
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownSfx'
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSubTraitDetail'
      required:
      - boxes
      - challenged
      - count
      - counter
      - current
      - description
      - die
      - id
      - name
      - sfx
      - shutdown
      - spent
      - statement
      - traits
    CortexSetTraitInput:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        name:
          type: string
          maxLength: 120
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxInput'
          maxItems: 20
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSubTraitInput'
          description: Its sub-traits (P2, P3).
          maxItems: 200
      required:
      - name
    CortexSetTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        name:
          type: string
          minLength: 1
          maxLength: 120
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxInputRequest'
          maxItems: 20
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSubTraitInputRequest'
          description: Its sub-traits (P2, P3).
          maxItems: 200
      required:
      - name
    CortexSetsMoved:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        moved:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each has the titles `from` and `to`.
        stayed:
          type: array
          items:
            type: string
          description: The traits whose names were taken in the other set.
      required:
      - moved
      - stayed
    CortexSfxInput:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        description:
          type: string
          maxLength: 2000
        cost:
          type: integer
          maximum: 99
          minimum: 0
          description: In PP.
        effect:
          enum:
          - add_d6
          - step_up
          - double
          - ''
          - null
          type: string
          nullable: true
        costs:
          type: array
          items:
            enum:
            - stress
            - complication
            - shutdown
            - doom
            type: string
          description: Besides `cost` (P7).
          maxItems: 10
        benefits:
          type: array
          items:
            enum:
            - add_d6
            - step_up
            - double
            - effect_up
            - extra_total
            - reroll
            - plot_point
            type: string
          description: Besides `effect` (P7).
          maxItems: 10
        stress:
          type: string
          description: What the cost `stress` steps up. By default, the first track.
          maxLength: 120
        locked:
          type: boolean
      required:
      - name
    CortexSfxInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          maxLength: 2000
        cost:
          type: integer
          maximum: 99
          minimum: 0
          description: In PP.
        effect:
          enum:
          - add_d6
          - step_up
          - double
          - ''
          - null
          type: string
          nullable: true
        costs:
          type: array
          items:
            enum:
            - stress
            - complication
            - shutdown
            - doom
            type: string
          description: Besides `cost` (P7).
          maxItems: 10
        benefits:
          type: array
          items:
            enum:
            - add_d6
            - step_up
            - double
            - effect_up
            - extra_total
            - reroll
            - plot_point
            type: string
          description: Besides `effect` (P7).
          maxItems: 10
        stress:
          type: string
          description: What the cost `stress` steps up. By default, the first track.
          maxLength: 120
        locked:
          type: boolean
      required:
      - name
    CortexSfxUse:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        target:
          type: string
          description: The trait whose die it steps up or doubles.
          maxLength: 120
    CortexSfxUseRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        target:
          type: string
          minLength: 1
          description: The trait whose die it steps up or doubles.
          maxLength: 120
      additionalProperties: false
    CortexShownChallenge:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        dice:
          type: array
          items:
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            type: integer
          maxItems: 40
        stress:
          type: string
          nullable: true
          maxLength: 120
        status:
          enum:
          - active
          - overcome
          - ended
          type: string
        round:
          type: integer
          maximum: 1000000
          minimum: 1
        acted:
          type: array
          items:
            type: string
            maxLength: 120
          description: Who has had their turn this round.
          maxItems: 10000
        crisis:
          type: boolean
          description: It has no turns and no attack (P14).
        id:
          type: string
      required:
      - acted
      - dice
      - id
      - name
      - round
      - status
      - stress
    CortexShownSavedPool:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        picks:
          $ref: '#/components/schemas/CortexPicks'
        id:
          type: string
      required:
      - id
      - name
      - picks
    CortexShownSceneAsset:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          type: integer
        kept:
          type: boolean
          description: It lasts until the session ends (P18).
        id:
          type: string
      required:
      - die
      - id
      - name
    CortexShownSfx:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        description:
          type: string
          maxLength: 2000
        cost:
          type: integer
          maximum: 99
          minimum: 0
          description: In PP.
        effect:
          enum:
          - add_d6
          - step_up
          - double
          - ''
          - null
          type: string
          nullable: true
        costs:
          type: array
          items:
            enum:
            - stress
            - complication
            - shutdown
            - doom
            type: string
          description: Besides `cost` (P7).
          maxItems: 10
        benefits:
          type: array
          items:
            enum:
            - add_d6
            - step_up
            - double
            - effect_up
            - extra_total
            - reroll
            - plot_point
            type: string
          description: Besides `effect` (P7).
          maxItems: 10
        stress:
          type: string
          description: What the cost `stress` steps up. By default, the first track.
          maxLength: 120
        locked:
          type: boolean
        id:
          type: string
      required:
      - id
      - name
    CortexShownStress:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          title: Stress
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        kind:
          enum:
          - basic
          - player
          - gm
          type: string
        pushable:
          type: boolean
        falls_at_rest:
          type: boolean
        overflows:
          type: boolean
        note:
          type: string
          maxLength: 2000
        peak:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          title: Die
          maximum: 1000
          minimum: 0
        id:
          type: string
      required:
      - die
      - id
      - name
    CortexShownTrait:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        die:
          type: integer
          description: The base die.
        current:
          type: integer
          description: 'Abilities and Assets: the die after temporary steps.'
        description:
          type: string
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownSfx'
      required:
      - description
      - die
      - id
      - name
    CortexShownTrauma:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          title: Stress
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        id:
          type: string
      required:
      - die
      - id
      - name
    CortexShutDownInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        limit:
          type: boolean
          description: It earns 1 PP.
      required:
      - trait
      additionalProperties: false
    CortexSpendBankInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          description: Of what is made, or the reason.
          maxLength: 120
        characters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 200
        'on':
          enum:
          - total
          - asset
          - reason
          type: string
          description: '`total` puts one more die in the totals that the `characters`
            face.'
      required:
      - 'on'
      additionalProperties: false
    CortexSpendDoomInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          description: Of what is made, or the reason.
          maxLength: 120
        characters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 200
        'on':
          enum:
          - roll
          - asset
          - complication
          - foe
          - reason
          - end_scene
          type: string
          description: '`roll` adds the die to the tests that the `characters` face.
            A `complication` is one character''s, or with none the scene''s. `end_scene`
            takes 2d12.'
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: 'For `roll`: the face of a physical die.'
          maxItems: 200
      required:
      - 'on'
      additionalProperties: false
    CortexStartInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        dice:
          oneOf:
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
        stress:
          type: string
          nullable: true
          minLength: 1
          description: What a failure against it inflicts.
          maxLength: 120
        crisis:
          type: boolean
          description: It has no turns and no attack, and bought hitches can feed
            it (P14).
      required:
      - dice
      - name
      additionalProperties: false
    CortexStepAssetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        by:
          type: integer
          enum:
          - 1
          - -1
      required:
      - by
      - name
      additionalProperties: false
    CortexStepChallengeInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        challenge:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        by:
          type: integer
          enum:
          - 1
          - -1
      required:
      - by
      - challenge
      - die
      additionalProperties: false
    CortexStepComplicationInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        by:
          type: integer
          enum:
          - 1
          - -1
      required:
      - by
      - name
      additionalProperties: false
    CortexStepDoomInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        by:
          type: integer
          enum:
          - 1
          - -1
      required:
      - by
      - die
      additionalProperties: false
    CortexStepInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        set:
          type: string
          minLength: 1
          description: A set's key, or `stress`, `trauma`, `complications` or `growth`.
          maxLength: 100
        name:
          type: string
          minLength: 1
          description: A Growth die is named by its size.
          maxLength: 120
        by:
          type: integer
          enum:
          - 1
          - -1
      required:
      - by
      - name
      - set
      additionalProperties: false
    CortexStepped:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        by:
          type: integer
        before:
          type: integer
          nullable: true
        after:
          type: integer
          nullable: true
      required:
      - after
      - before
      - by
    CortexStressInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          title: Stress
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        kind:
          enum:
          - basic
          - player
          - gm
          type: string
        pushable:
          type: boolean
        falls_at_rest:
          type: boolean
        overflows:
          type: boolean
        note:
          type: string
          maxLength: 2000
      required:
      - die
      - name
    CortexStressesInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        stresses:
          type: array
          items:
            type: string
            minLength: 1
            title: Stress
            maxLength: 120
          title: Basic stresses
          maxItems: 20
      required:
      - stresses
      additionalProperties: false
    CortexSubTraitDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        die:
          type: integer
          nullable: true
          description: The base die.
        count:
          type: integer
        current:
          type: integer
          nullable: true
          description: The die after temporary steps.
        statement:
          type: string
        description:
          type: string
        counter:
          type: integer
          nullable: true
        boxes:
          type: integer
        challenged:
          type: integer
          description: Its steps down that wait for the statement to be rewritten
            or kept (P5).
        spent:
          type: integer
          description: A resource's dice that are gone until the session ends (P6).
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexShownSfx'
        traits:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Always empty.
      required:
      - boxes
      - challenged
      - count
      - counter
      - current
      - description
      - die
      - id
      - name
      - sfx
      - shutdown
      - spent
      - statement
      - traits
    CortexSubTraitInput:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        name:
          type: string
          maxLength: 120
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxInput'
          maxItems: 20
      required:
      - name
    CortexSubTraitInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          nullable: true
          description: Null for a group (P3) or a trait that is only text (P9).
          maximum: 1000
          minimum: 0
        count:
          type: integer
          maximum: 10
          minimum: 1
          title: Number of dice
          description: P4, P6.
        statement:
          type: string
          maxLength: 300
        description:
          type: string
          maxLength: 2000
        counter:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: A number that it keeps, or how many of its boxes are ticked
            (P9).
        boxes:
          type: integer
          maximum: 30
          minimum: 0
        name:
          type: string
          minLength: 1
          maxLength: 120
        shutdown:
          type: boolean
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxInputRequest'
          maxItems: 20
      required:
      - name
    CortexTakeStressInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          title: Stress
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        kind:
          enum:
          - basic
          - player
          - gm
          type: string
        pushable:
          type: boolean
        falls_at_rest:
          type: boolean
        overflows:
          type: boolean
        note:
          type: string
          maxLength: 2000
        new:
          type: boolean
          description: Refuse a name that is in use, where otherwise that stress would
            be raised.
      required:
      - die
      - name
    CortexThrownDie:
      type: object
      properties:
        die:
          type: integer
        face:
          type: integer
        source:
          type: string
          description: The part of the pool that it came from.
        name:
          type: string
        move:
          type: string
          description: The move that it was rolled with, unless it is C6 or C7.
        helper:
          type: string
          description: Who lent it (P18).
      required:
      - die
      - face
    CortexTickInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        milestone:
          type: string
          minLength: 1
          maxLength: 120
        xp:
          enum:
          - 1
          - 3
          - 10
          type: integer
          description: Which of its triggers.
      required:
      - milestone
      - xp
      additionalProperties: false
    CortexTimedTestDetail:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        steps:
          type: integer
          maximum: 20
          minimum: 1
        done:
          type: integer
          maximum: 20
          minimum: 0
          description: The steps that are complete.
        beats:
          type: integer
          maximum: 40
          minimum: 0
          description: Those that are left.
        status:
          enum:
          - active
          - won
          - won_at_a_price
          - lost
          - ended
          type: string
        id:
          type: string
      required:
      - beats
      - done
      - id
      - name
      - status
      - steps
    CortexTimedTestInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        steps:
          type: integer
          maximum: 20
          minimum: 1
        beats:
          type: integer
          maximum: 40
          minimum: 1
      required:
      - beats
      - name
      - steps
      additionalProperties: false
    CortexTraitInputRequest:
      type: object
      description: A trait in one of the hack's five lists.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
        description:
          type: string
          maxLength: 2000
        sfx:
          type: array
          items:
            $ref: '#/components/schemas/CortexSfxInputRequest'
          description: Distinctions only.
          maxItems: 20
      required:
      - die
      - name
    CortexTraitPick:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          maxLength: 120
        move:
          enum:
          - hinder
          - all_out
          - challenge
          - trust
          - split
          - null
          type: string
          nullable: true
        into:
          type: integer
          maximum: 3
          minimum: 2
          description: For `split`. By default, 2.
      required:
      - trait
    CortexTraitPickRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        move:
          enum:
          - hinder
          - all_out
          - challenge
          - trust
          - split
          - null
          type: string
          nullable: true
        into:
          type: integer
          maximum: 3
          minimum: 2
          description: For `split`. By default, 2.
      required:
      - trait
      additionalProperties: false
    CortexTraitSetDetail:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
          description: Only for a set that the ruleset lacks, whose traits cannot
            be rolled.
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSetTraitDetail'
      required:
      - key
      - traits
    CortexTraitSetInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        key:
          type: string
          minLength: 1
          description: A set's key.
          maxLength: 100
        title:
          type: string
          minLength: 1
          description: For a set that the ruleset lacks.
          maxLength: 120
        traits:
          type: array
          items:
            $ref: '#/components/schemas/CortexSetTraitInputRequest'
          maxItems: 200
      required:
      - key
      additionalProperties: false
    CortexTraumaInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          title: Stress
          maxLength: 120
        die:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          maximum: 1000
          minimum: 0
      required:
      - die
      - name
    CortexTurnOrderDetail:
      type: object
      properties:
        current:
          type: string
          description: The id of the character, foe or Challenge that acts now.
        acted:
          type: array
          items:
            type: string
        round:
          type: integer
        next:
          type: array
          items:
            $ref: '#/components/schemas/CortexActorDetail'
          description: Who can be named in `cortex/pass-turn`.
      required:
      - acted
      - current
      - next
      - round
    CortexTurnPassed:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        name:
          type: string
        actor_id:
          type: string
        round:
          type: integer
        opens_round:
          type: boolean
      required:
      - actor_id
      - name
      - opens_round
      - round
    CortexTypedPoolInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        dice:
          oneOf:
          - type: string
            example: 2d8
          - type: array
            items:
              type: integer
              enum:
              - 4
              - 6
              - 8
              - 10
              - 12
          description: Such as `2d8 d6`.
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
        secret:
          type: boolean
          description: Only the caller and the GM see it.
      required:
      - dice
      additionalProperties: false
    CortexUseSfxInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        sfx:
          type: string
          minLength: 1
          maxLength: 120
        trait:
          type: string
          minLength: 1
          description: The trait that it is on, if several have one of that name.
          maxLength: 120
      required:
      - sfx
      additionalProperties: false
    CortexVerdict:
      type: object
      properties:
        consequences:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: What followed, in order. Each has a `kind`, such as `stress`.
        success:
          type: boolean
      required:
      - success
    CortexXpInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        by:
          type: integer
          maximum: 9999
          minimum: -9999
      required:
      - by
      additionalProperties: false
    DeletionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          description: The account's name, as a confirmation.
          maxLength: 120
      required:
      - name
      additionalProperties: false
    DuplicateOutcome:
      type: object
      properties:
        copy:
          type: string
          description: The new character's id.
      required:
      - copy
    EditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        notes:
          type: string
          maxLength: 20000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      additionalProperties: false
    EditOutcome:
      type: object
      properties:
        renamed:
          type: string
          description: The new name.
    EntriesUndoAnswer:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/EntriesUndoEntry'
      required:
      - entry
    EntriesUndoEntry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          $ref: '#/components/schemas/UndoOutcome'
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    Entry:
      type: object
      description: One line of a table's log.
      properties:
        id:
          type: string
        sequence:
          type: integer
          description: Its place in its table's log.
        created:
          type: string
          format: date-time
        action:
          type: string
        actor:
          type: string
          description: Their name at the time.
        actor_id:
          type: string
          nullable: true
        character:
          type: string
          nullable: true
          description: The id of the character that it is about.
        character_name:
          type: string
          nullable: true
        physical:
          type: boolean
          description: The faces were entered, not thrown by the server.
        secret:
          type: boolean
        undone:
          type: boolean
        outcome:
          type: object
          additionalProperties: {}
          description: Its shape is given with each action.
        text:
          type: string
          description: The line in words, in the caller's language.
      required:
      - action
      - actor
      - actor_id
      - character
      - character_name
      - created
      - id
      - outcome
      - physical
      - secret
      - sequence
      - text
      - undone
    EntryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    ExampleCharacterRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        game:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
        ruleset:
          enum:
          - hack
          - classic
          - values
          - supers
          - rescue
          - heist
          type: string
          description: One of that game's presets, from `GET /rulesets/`. By default,
            the first.
        number:
          type: integer
          minimum: 0
      required:
      - game
      - number
      additionalProperties: false
    ExampleGameRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        game:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
        ruleset:
          enum:
          - hack
          - classic
          - values
          - supers
          - rescue
          - heist
          type: string
          description: One of that game's presets, from `GET /rulesets/`. By default,
            the first.
      required:
      - game
      additionalProperties: false
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: A dotted path, such as `abilities.0.die`.
        detail:
          type: string
      required:
      - detail
      - field
    FiledCampaign:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        switches:
          $ref: '#/components/schemas/Switches'
        games:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: Each game's scene, items and house rules.
        log:
          type: array
          items:
            type: object
            additionalProperties: {}
          maxItems: 100000
        packed_log:
          type: array
          items:
            type: string
          maxItems: 100000
        log_left_out:
          type: integer
          minimum: 0
          default: 0
        scenes:
          type: array
          items:
            $ref: '#/components/schemas/FiledScene'
          maxItems: 300
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FiledFoe'
          maxItems: 30
        sessions:
          type: array
          items:
            $ref: '#/components/schemas/FiledSession'
          maxItems: 1000
        name:
          type: string
          maxLength: 120
        members:
          nullable: true
          description: Each one's `name` and `role`.
        game:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
        language:
          enum:
          - en
          - ru
          - fr
          type: string
        archived:
          type: boolean
          default: false
        gm_notes:
          type: string
          default: ''
          maxLength: 20000
        starting_sheets:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
        characters:
          type: array
          items:
            $ref: '#/components/schemas/FiledCharacter'
          maxItems: 500
      required:
      - game
      - name
    FiledCharacter:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        id:
          type: string
          default: ''
          maxLength: 120
        player:
          nullable: true
          default: ''
          description: The name of who plays the character.
        created:
          type: string
          format: date-time
        sheet:
          type: object
          additionalProperties: {}
        archived:
          type: boolean
          default: false
        hidden:
          type: boolean
          default: false
        offered:
          type: boolean
          default: false
        private_note:
          type: string
          default: ''
          maxLength: 20000
        portrait:
          type: string
          nullable: true
      required:
      - sheet
    FiledFoe:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        traits:
          type: array
          items:
            $ref: '#/components/schemas/FoeTrait'
          maxItems: 12
        stress:
          enum:
          - 6
          - 8
          - 10
          - 12
          - null
          type: integer
          nullable: true
        out:
          type: boolean
          default: false
      required:
      - name
      - traits
    FiledLibraryItem:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        kind:
          enum:
          - scene
          - foe
          - ruleset
          type: string
        document:
          type: object
          additionalProperties: {}
          description: As `prepare-scene` or `add-foe` takes it, or a whole ruleset.
      required:
      - document
      - kind
    FiledLoner:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        id:
          type: string
          default: ''
          maxLength: 120
        player:
          nullable: true
          default: ''
          description: The name of who plays the character.
        created:
          type: string
          format: date-time
        sheet:
          type: object
          additionalProperties: {}
        archived:
          type: boolean
          default: false
        hidden:
          type: boolean
          default: false
        offered:
          type: boolean
          default: false
        private_note:
          type: string
          default: ''
          maxLength: 20000
        portrait:
          type: string
          nullable: true
        table:
          $ref: '#/components/schemas/FiledTable'
        members:
          description: Its campaign's, if that file had no room for it.
      required:
      - sheet
    FiledNote:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        author:
          type: string
          maxLength: 120
        by_exporter:
          type: boolean
          default: false
        created:
          type: string
          format: date-time
        text:
          type: string
          maxLength: 10000
      required:
      - author
      - created
      - text
    FiledScene:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          maxLength: 120
        description:
          type: string
          title: For the players
          description: Markdown.
          maxLength: 10000
        gm_notes:
          type: string
          description: Markdown.
          maxLength: 10000
        status:
          enum:
          - prepared
          - running
          - ended
          type: string
          default: prepared
        unrevealed:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
              minimum: 0
            maxItems: 30
          description: 'In the running scene: the places, in each list, of the items
            that are still hidden.'
        foes:
          type: array
          items:
            $ref: '#/components/schemas/PreparedFoe'
          maxItems: 30
        assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedAsset'
          maxItems: 30
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedChallenge'
          maxItems: 30
      required:
      - name
    FiledSession:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        number:
          type: integer
          maximum: 1000
          minimum: 1
        started:
          type: string
          format: date-time
        ended:
          type: string
          format: date-time
          nullable: true
        title:
          type: string
          default: ''
          title: Name
          maxLength: 120
        recap:
          type: string
          default: ''
          maxLength: 10000
        summary:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              additionalProperties: {}
            maxItems: 50
        notes:
          type: array
          items:
            $ref: '#/components/schemas/FiledNote'
          maxItems: 100
      required:
      - number
      - started
    FiledTable:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        switches:
          $ref: '#/components/schemas/Switches'
        games:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: Each game's scene, items and house rules.
        log:
          type: array
          items:
            type: object
            additionalProperties: {}
          maxItems: 100000
        packed_log:
          type: array
          items:
            type: string
          maxItems: 100000
        log_left_out:
          type: integer
          minimum: 0
          default: 0
    FoeDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        traits:
          type: array
          items:
            $ref: '#/components/schemas/FoeTraitDetail'
        stress:
          type: integer
          nullable: true
        out:
          type: boolean
      required:
      - id
      - name
      - out
      - stress
      - traits
    FoeDie:
      type: object
      properties:
        die:
          type: integer
        face:
          type: integer
      required:
      - die
      - face
    FoeDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        trait:
          type: string
          minLength: 1
          description: By default, its first that has such a die.
          maxLength: 120
        die:
          type: integer
          description: By default, the smallest.
      required:
      - foe
      additionalProperties: false
    FoeDieLost:
      type: object
      properties:
        foe:
          allOf:
          - $ref: '#/components/schemas/FoeDetail'
          description: As the action left it.
        trait:
          type: string
        die:
          type: integer
      required:
      - die
      - foe
      - trait
    FoeEditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        line:
          type: string
          minLength: 1
          title: Foe
          description: 'Such as `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`.'
          maxLength: 1000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - foe
      - line
      additionalProperties: false
    FoeOutInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        out:
          type: boolean
          default: true
          description: False brings it back.
      required:
      - foe
      additionalProperties: false
    FoeOutcome:
      type: object
      properties:
        foe:
          allOf:
          - $ref: '#/components/schemas/FoeDetail'
          description: As the action left it.
      required:
      - foe
    FoeRollInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
        secret:
          type: boolean
          default: false
          description: Only the GMs see it.
        with:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Ids or names of the traits to roll. By default, all that it
            has.
          maxItems: 12
      required:
      - foe
      additionalProperties: false
    FoeRolled:
      type: object
      properties:
        foe_name:
          type: string
        traits:
          type: array
          items:
            type: string
        dice:
          type: array
          items:
            $ref: '#/components/schemas/FoeDie'
        total:
          type: integer
          description: If the campaign's game reads one.
        effect:
          type: integer
      required:
      - dice
      - foe_name
      - traits
    FoeStressInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        die:
          type: integer
          description: Stress of this size (C20).
        by:
          type: integer
          description: 'Or a step: 1 or -1.'
      required:
      - foe
      additionalProperties: false
    FoeTrait:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          description: Empty for a mob's own dice.
          maxLength: 120
        dice:
          type: array
          items:
            enum:
            - 4
            - 6
            - 8
            - 10
            - 12
            - 20
            type: integer
          maxItems: 40
      required:
      - dice
      - name
    FoeTraitDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: Empty for a mob's own dice.
        dice:
          type: array
          items:
            type: integer
      required:
      - dice
      - id
      - name
    FrequenciesCallRollInputRequest:
      type: object
      description: The Navigator's call for a roll.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        advantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
        disadvantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
        characters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Their ids or names.
          maxItems: 200
      required:
      - characters
      additionalProperties: false
    FrequenciesCallRollOutcome:
      type: object
      description: The Navigator's call for a roll.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        advantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
        disadvantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
        characters:
          type: array
          items:
            type: string
          description: Names. None hidden, unless all are.
      required:
      - characters
    FrequenciesCalledRoll:
      type: object
      description: The Navigator's call for a roll.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        advantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
        disadvantage:
          type: boolean
          default: false
          description: Granted with the call, and withdrawn with it.
    FrequenciesCharacterGivenRequest:
      type: object
      properties:
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesTunedFrequencyRequest'
          description: Any left out is 0.
          maxItems: 5
        signal:
          type: string
          title: Personal signal
          maxLength: 500
        details:
          type: array
          items:
            type: string
            minLength: 1
            title: Detail
            maxLength: 500
          maxItems: 100
        coins:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesCompanionInputRequest'
          maxItems: 50
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesSupplyInputRequest'
          maxItems: 200
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesItemDefinitionRequest'
          description: Custom items and changed prices. A campaign takes only what
            is carried, and does not sell it.
          maxItems: 407
        supplies_panel:
          type: boolean
          description: If left out, it is on when there is anything to show.
        name:
          type: string
          minLength: 1
          maxLength: 120
        system:
          type: string
          enum:
          - frequencies
        campaign:
          type: string
          nullable: true
          minLength: 1
          description: A campaign's id.
          maxLength: 120
        notes:
          type: string
          maxLength: 20000
        npc:
          type: boolean
        hidden:
          type: boolean
          description: 'GM only: players do not see the character.'
      required:
      - name
      - system
    FrequenciesCharacterShown:
      type: object
      properties:
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesTunedFrequency'
        signal:
          type: string
        details:
          type: array
          items:
            type: string
        detail_ids:
          type: array
          items:
            type: string
          description: In the order of `details`.
        granted:
          $ref: '#/components/schemas/FrequenciesGranted'
        returning:
          allOf:
          - $ref: '#/components/schemas/FrequenciesReturnTerms'
          nullable: true
          description: The return that waits for the Navigator.
        last_terms:
          allOf:
          - $ref: '#/components/schemas/FrequenciesLastTerms'
          nullable: true
        earlier_selves:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesFormerSelf'
          description: Oldest first.
        last_roll:
          allOf:
          - $ref: '#/components/schemas/FrequenciesFrequencyRollOutcome'
          nullable: true
          description: The latest that the caller may see.
        complication:
          type: string
          description: What came of `last_roll`, once it is noted.
        call:
          allOf:
          - $ref: '#/components/schemas/FrequenciesCalledRoll'
          description: Left out unless the Navigator waits for a roll.
        coins:
          type: string
          description: Coins, with two decimals.
        load:
          type: integer
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownSupply'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownCompanion'
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownItem'
          description: The custom items that the character carries.
        supplies_panel:
          type: boolean
          description: Whether the sheet shows its supplies.
        id:
          type: string
        name:
          type: string
        system:
          type: string
          enum:
          - frequencies
        campaign:
          type: string
          nullable: true
        owner:
          type: string
          description: A user's id.
        status:
          type: string
        notes:
          type: string
        private_note:
          type: string
          description: The caller's own; nobody else sees it.
        portrait:
          type: string
          nullable: true
          description: Changes whenever the picture does.
        npc:
          type: boolean
        hidden:
          type: boolean
        offered:
          type: boolean
        archived:
          type: boolean
      required:
      - archived
      - campaign
      - coins
      - companions
      - detail_ids
      - details
      - earlier_selves
      - frequencies
      - granted
      - hidden
      - id
      - item_list
      - last_roll
      - last_terms
      - load
      - name
      - notes
      - npc
      - offered
      - owner
      - portrait
      - private_note
      - returning
      - signal
      - status
      - supplies
      - supplies_panel
      - system
    FrequenciesComplicationInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        text:
          type: string
          minLength: 1
          title: Complication
          maxLength: 500
        roll:
          type: string
          minLength: 1
          description: The id of the entry of one of their rolls. By default, the
            latest.
          maxLength: 120
      required:
      - text
      additionalProperties: false
    FrequenciesComplicationOutcome:
      type: object
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        roll:
          type: string
          description: The id of the roll's entry.
        about:
          type: string
          description: The roll's reason.
        text:
          type: string
      required:
      - frequency
      - roll
      - text
    FrequenciesCrewPageInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        ship:
          type: string
          title: The ship's name
          maxLength: 120
        description:
          type: string
          title: The ship
          maxLength: 2000
        crew:
          type: string
          title: The crew
          maxLength: 10000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      additionalProperties: false
    FrequenciesCrewPageOutcome:
      type: object
      properties:
        ship:
          type: string
        edited:
          type: array
          items:
            type: string
          description: The fields that were sent.
      required:
      - edited
      - ship
    FrequenciesCrewPageTexts:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        ship:
          type: string
          title: The ship's name
          maxLength: 120
        description:
          type: string
          title: The ship
          maxLength: 2000
        crew:
          type: string
          title: The crew
          maxLength: 10000
    FrequenciesDeclineHelpInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        helper:
          type: string
          minLength: 1
          description: A crewmate's id or name.
          maxLength: 120
      required:
      - helper
      additionalProperties: false
    FrequenciesDetailInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        detail:
          type: string
          minLength: 1
          description: Its id, or its text in any letter case.
          maxLength: 500
      required:
      - detail
      additionalProperties: false
    FrequenciesDetailOutcome:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
      required:
      - id
      - text
    FrequenciesEditDetailInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        detail:
          type: string
          minLength: 1
          description: Its id, or its text in any letter case.
          maxLength: 500
        text:
          type: string
          minLength: 1
          title: Detail
          maxLength: 500
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - detail
      - text
      additionalProperties: false
    FrequenciesFormerSelf:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        levels:
          $ref: '#/components/schemas/FrequenciesFrequencyLevels'
        signal:
          type: string
          title: Personal signal
          maxLength: 500
        details:
          type: array
          items:
            type: string
            title: Detail
            maxLength: 500
          maxItems: 1000
        npc:
          type: boolean
      required:
      - details
      - levels
    FrequenciesFrequencyDie:
      type: object
      properties:
        die:
          type: integer
        face:
          type: integer
      required:
      - die
      - face
    FrequenciesFrequencyHelper:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        how:
          type: string
      required:
      - how
      - id
      - name
    FrequenciesFrequencyLevels:
      type: object
      description: A level for each of the five.
      properties:
        reckless:
          type: integer
          maximum: 5
          minimum: 0
        careful:
          type: integer
          maximum: 5
          minimum: 0
        empathic:
          type: integer
          maximum: 5
          minimum: 0
        stealthy:
          type: integer
          maximum: 5
          minimum: 0
        resourceful:
          type: integer
          maximum: 5
          minimum: 0
      required:
      - careful
      - empathic
      - reckless
      - resourceful
      - stealthy
    FrequenciesFrequencyLevelsRequest:
      type: object
      description: A level for each of the five.
      properties:
        reckless:
          type: integer
          maximum: 5
          minimum: 0
        careful:
          type: integer
          maximum: 5
          minimum: 0
        empathic:
          type: integer
          maximum: 5
          minimum: 0
        stealthy:
          type: integer
          maximum: 5
          minimum: 0
        resourceful:
          type: integer
          maximum: 5
          minimum: 0
      required:
      - careful
      - empathic
      - reckless
      - resourceful
      - stealthy
      additionalProperties: false
    FrequenciesFrequencyRollInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        advantage:
          type: boolean
          default: false
          description: Counts once, even if it was also granted.
        disadvantage:
          type: boolean
          default: false
          description: Counts once, even if it was also granted.
        helpers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          description: Crewmates' ids.
          maxItems: 200
        how:
          type: object
          additionalProperties:
            type: string
            title: Detail
            maxLength: 500
          title: How they help
          description: Each helper's line of how they help, by id.
        synchronised:
          type: boolean
          default: false
          description: Help from someone with no sheet.
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
        secret:
          type: boolean
          default: false
          description: Only the caller and the GM see it.
      required:
      - frequency
      additionalProperties: false
    FrequenciesFrequencyRollOutcome:
      type: object
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        level:
          type: integer
        scrambled:
          type: boolean
        advantage:
          type: boolean
          description: Asked for, or granted by the Navigator.
        disadvantage:
          type: boolean
          description: Asked for, or granted by the Navigator.
        synchronised:
          type: boolean
        helpers:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesFrequencyHelper'
          description: A hidden character helps without being named.
        dice:
          type: array
          items:
            $ref: '#/components/schemas/FrequenciesFrequencyDie'
        threshold:
          type: integer
          description: The lowest face that is a success.
        successes:
          type: integer
        result:
          enum:
          - miss
          - complication
          - excellent
          type: string
        about:
          type: string
          description: Its own reason, or else that of the call it answers.
      required:
      - advantage
      - dice
      - disadvantage
      - frequency
      - helpers
      - level
      - result
      - scrambled
      - successes
      - synchronised
      - threshold
    FrequenciesGranted:
      type: object
      description: The Navigator's word on the next roll.
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
    FrequenciesGrantedRequest:
      type: object
      description: The Navigator's word on the next roll.
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
      additionalProperties: false
    FrequenciesHelpOfferOutcome:
      type: object
      properties:
        helper:
          type: string
          description: A character's id.
        helper_name:
          type: string
        to:
          type: string
          description: A character's id.
        to_name:
          type: string
        how:
          type: string
      required:
      - helper
      - helper_name
      - how
      - to
      - to_name
    FrequenciesLastTerms:
      type: object
      description: A request that was declined or withdrawn, for the next one to start
        from.
      properties:
        levels:
          allOf:
          - $ref: '#/components/schemas/FrequenciesFrequencyLevels'
          description: 'All five: the same sum as before, with at least one changed
            if the sum allows.'
        detail:
          type: string
          title: New detail
          maxLength: 500
        signal:
          type: string
          title: Personal signal
          description: Left out or blank, the old signal stays.
          maxLength: 500
        npc:
          type: boolean
          description: Come back as a non-player character.
      required:
      - detail
      - levels
    FrequenciesLevelInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        level:
          type: integer
          maximum: 5
          minimum: 0
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - frequency
      - level
      additionalProperties: false
    FrequenciesLevelOutcome:
      type: object
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
      - frequency
    FrequenciesNewDetailInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        text:
          type: string
          minLength: 1
          title: Detail
          maxLength: 500
      required:
      - text
      additionalProperties: false
    FrequenciesOdds:
      type: object
      properties:
        dice:
          type: integer
          description: How many d6 are thrown.
        threshold:
          type: integer
          description: The lowest face that is a success.
        miss:
          type: number
          format: double
        complication:
          type: number
          format: double
        excellent:
          type: number
          format: double
        success:
          type: number
          format: double
          description: With a complication, or excellent.
      required:
      - complication
      - dice
      - excellent
      - miss
      - success
      - threshold
    FrequenciesOfferHelpInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        to:
          type: string
          minLength: 1
          title: Whom to help
          description: A crewmate's id or name.
          maxLength: 120
        how:
          type: string
          minLength: 1
          title: How they help
          maxLength: 500
      required:
      - how
      - to
      additionalProperties: false
    FrequenciesOfferedHelp:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        helper:
          type: string
          description: A character's id.
          maxLength: 120
        to:
          type: string
          description: A character's id.
          maxLength: 120
        how:
          type: string
          title: How they help
          maxLength: 500
      required:
      - helper
      - how
      - to
    FrequenciesRecoverFrequencyInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
      required:
      - frequency
      additionalProperties: false
    FrequenciesRecoverFrequencyOutcome:
      type: object
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        back_on_signal:
          type: boolean
      required:
      - back_on_signal
      - frequency
    FrequenciesReturnOutcome:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        levels:
          allOf:
          - $ref: '#/components/schemas/FrequenciesFrequencyLevels'
          description: 'All five: the same sum as before, with at least one changed
            if the sum allows.'
        detail:
          type: string
          title: New detail
          maxLength: 500
        signal:
          type: string
          title: Personal signal
          description: Left out or blank, the old signal stays.
          maxLength: 500
        npc:
          type: boolean
          description: Come back as a non-player character.
        earlier:
          $ref: '#/components/schemas/FrequenciesFormerSelf'
        status:
          type: string
          description: '`returning` while it waits, `active` once back, else `slipped`.'
      required:
      - detail
      - earlier
      - levels
      - status
    FrequenciesReturnTerms:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        levels:
          allOf:
          - $ref: '#/components/schemas/FrequenciesFrequencyLevels'
          description: 'All five: the same sum as before, with at least one changed
            if the sum allows.'
        detail:
          type: string
          title: New detail
          maxLength: 500
        signal:
          type: string
          title: Personal signal
          description: Left out or blank, the old signal stays.
          maxLength: 500
        npc:
          type: boolean
          description: Come back as a non-player character.
      required:
      - detail
      - levels
    FrequenciesReturnTermsRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        levels:
          allOf:
          - $ref: '#/components/schemas/FrequenciesFrequencyLevelsRequest'
          description: 'All five: the same sum as before, with at least one changed
            if the sum allows.'
        detail:
          type: string
          minLength: 1
          title: New detail
          maxLength: 500
        signal:
          type: string
          title: Personal signal
          description: Left out or blank, the old signal stays.
          maxLength: 500
        npc:
          type: boolean
          description: Come back as a non-player character.
      required:
      - detail
      - levels
      additionalProperties: false
    FrequenciesScrambleInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          - null
          type: string
          nullable: true
          description: Left out, a clear one is picked at random.
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: 'For a random one: the face of a physical die with a side for
            each clear Frequency.'
          maxItems: 200
      additionalProperties: false
    FrequenciesScrambleOutcome:
      type: object
      properties:
        frequency:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
        random:
          type: boolean
        off_signal:
          type: boolean
          description: It was the last clear Frequency.
      required:
      - frequency
      - off_signal
      - random
    FrequenciesSignalInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        signal:
          type: string
          title: Personal signal
          maxLength: 500
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - signal
      additionalProperties: false
    FrequenciesSignalOutcome:
      type: object
      properties:
        signal:
          type: string
      required:
      - signal
    FrequenciesTunedFrequency:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
          title: Frequency
        level:
          type: integer
          maximum: 5
          minimum: 0
          default: 0
        scrambled:
          type: boolean
          default: false
      required:
      - name
    FrequenciesTunedFrequencyRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          enum:
          - reckless
          - careful
          - empathic
          - stealthy
          - resourceful
          type: string
          title: Frequency
        level:
          type: integer
          maximum: 5
          minimum: 0
          default: 0
        scrambled:
          type: boolean
          default: false
      required:
      - name
      additionalProperties: false
    Game:
      type: object
      properties:
        key:
          type: string
          description: A character's `system`.
        title:
          type: string
        blurb:
          type: string
        carried:
          type: boolean
          description: A sheet of any other game can carry it too.
        switches:
          type: array
          items:
            type: string
          description: Its keys in a campaign's `switches`.
        template:
          type: object
          additionalProperties: {}
          description: A new sheet. Add `name` and `system` to make a character of
            it.
        examples:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Ready-made characters' documents.
      required:
      - blurb
      - carried
      - examples
      - key
      - switches
      - template
      - title
    GamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    GmNotesInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        text:
          type: string
          title: GM notes
          maxLength: 20000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - text
      additionalProperties: false
    HiddenItem:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        name:
          type: string
      required:
      - id
      - kind
      - name
    ImportAnswer:
      type: object
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/Character'
          description: Those outside the file's campaigns.
        campaigns:
          type: array
          items:
            $ref: '#/components/schemas/CampaignSummary'
        library:
          type: array
          items:
            type: string
          description: The names of its library's items, if it has any.
        warnings:
          type: array
          items:
            type: string
        sets:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSet'
          description: Where each set went, in the hack or among the campaign's sets.
        targets:
          type: array
          items:
            type: string
          description: Where `remap` can send a set.
      required:
      - campaigns
      - characters
      - sets
      - targets
      - warnings
    ImportedSet:
      type: object
      properties:
        name:
          type: string
        target:
          type: string
        guessed:
          type: boolean
          description: Nothing in the file says where it belongs.
      required:
      - guessed
      - name
      - target
    ItemsBrought:
      type: object
      properties:
        brought:
          type: array
          items:
            $ref: '#/components/schemas/BroughtItem'
      required:
      - brought
    Joined:
      type: object
      properties:
        entry:
          allOf:
          - $ref: '#/components/schemas/Entry'
          nullable: true
        campaign:
          $ref: '#/components/schemas/Campaign'
      required:
      - campaign
      - entry
    JournalNote:
      type: object
      properties:
        id:
          type: string
        author:
          type: string
          description: Their name at the time.
        author_id:
          type: string
          nullable: true
        created:
          type: string
          format: date-time
        text:
          type: string
      required:
      - author
      - author_id
      - created
      - id
      - text
    JournalNoteOutcome:
      type: object
      properties:
        number:
          type: integer
        note:
          type: string
          description: Its id.
      required:
      - note
      - number
    JournalSession:
      type: object
      properties:
        number:
          type: integer
        started:
          type: string
          format: date-time
        ended:
          type: string
          format: date-time
          nullable: true
        first_sequence:
          type: integer
          description: Of the entry that starts it.
        last_sequence:
          type: integer
          nullable: true
        title:
          type: string
        recap:
          type: string
        summary:
          type: array
          items:
            $ref: '#/components/schemas/SummarySection'
          description: Empty until it ends.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/JournalNote'
      required:
      - ended
      - first_sequence
      - last_sequence
      - notes
      - number
      - recap
      - started
      - summary
      - title
    JournalSessionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/JournalSession'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    KeepStatementInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        trait:
          type: string
          minLength: 1
          maxLength: 120
        raise:
          type: string
          minLength: 1
          description: 'In a constant-sum set: the trait that rises.'
          maxLength: 120
      required:
      - trait
      additionalProperties: false
    LibraryItemDetail:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: '`scene`, `foe` or `ruleset`.'
        name:
          type: string
        document:
          type: object
          additionalProperties: {}
          description: As `prepare-scene` or `add-foe` takes it, or a whole ruleset.
      required:
      - document
      - id
      - kind
      - name
    LibraryItemDetailPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LibraryItemDetail'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    LibraryKeepInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: One of the campaign's scenes.
          maxLength: 120
        foe:
          type: string
          minLength: 1
          description: Or a foe that is on the table.
          maxLength: 120
        line:
          type: string
          minLength: 1
          title: Foe
          description: Or a foe's line.
          maxLength: 1000
        ruleset:
          type: object
          additionalProperties: {}
          description: Or a whole ruleset, such as the campaign's.
      additionalProperties: false
    LibraryOutcome:
      type: object
      properties:
        item:
          type: string
          description: Its id.
        item_name:
          type: string
        replaced:
          type: boolean
          description: It took the place of one of the same name.
      required:
      - item
      - item_name
    LibraryTakeInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        scene:
          type: string
          minLength: 1
          description: 'For a foe: the scene that it joins.'
          maxLength: 120
      required:
      - item
      additionalProperties: false
    LibraryTakeOutcome:
      type: object
      properties:
        scene:
          type: string
          description: 'For a scene or a foe: the scene''s id.'
        scene_name:
          type: string
        ruleset_name:
          type: string
          description: For a ruleset.
    ListedScene:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          enum:
          - prepared
          - running
          - ended
          type: string
      required:
      - id
      - name
      - status
    MarkInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        npc:
          type: boolean
          description: 'Not one of the party: it has no turn, and does not rest.'
        hidden:
          type: boolean
          description: Seen only by the GMs and its owner.
        offered:
          type: boolean
          description: Any member may take it. It is then neither of those.
      additionalProperties: false
    MarkOutcome:
      type: object
      properties:
        npc:
          type: boolean
        hidden:
          type: boolean
        offered:
          type: boolean
    MemberInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        member:
          type: string
          minLength: 1
          description: A member's id or name.
          maxLength: 120
      required:
      - member
      additionalProperties: false
    MemberOutcome:
      type: object
      properties:
        member:
          type: string
          description: The user's id.
        member_name:
          type: string
      required:
      - member
      - member_name
    MessageInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        text:
          type: string
          minLength: 1
          title: Message
          description: Markdown.
          maxLength: 10000
        secret:
          type: boolean
          default: false
          description: Only the GMs and the sender see it.
      required:
      - text
      additionalProperties: false
    MessageOutcome:
      type: object
      properties:
        text:
          type: string
      required:
      - text
    NewCampaignRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        game:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
          default: cortex
        language:
          enum:
          - en
          - ru
          - fr
          type: string
        switches:
          $ref: '#/components/schemas/SwitchesRequest'
        ruleset:
          oneOf:
          - type: string
            example: classic
          - $ref: '#/components/schemas/CortexRulesetRequest'
          description: A preset's key, from `GET /rulesets/`, or a whole ruleset.
      required:
      - name
      additionalProperties: false
    NewCharacterRequest:
      oneOf:
      - $ref: '#/components/schemas/CortexCharacterGivenRequest'
      - $ref: '#/components/schemas/FrequenciesCharacterGivenRequest'
      - $ref: '#/components/schemas/SuppliesCharacterGivenRequest'
      discriminator:
        propertyName: system
        mapping:
          cortex: '#/components/schemas/CortexCharacterGivenRequest'
          frequencies: '#/components/schemas/FrequenciesCharacterGivenRequest'
          supplies: '#/components/schemas/SuppliesCharacterGivenRequest'
    NewFoeInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        line:
          type: string
          minLength: 1
          title: Foe
          description: 'Such as `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`.'
          maxLength: 1000
      required:
      - line
      additionalProperties: false
    NewNoteInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        session:
          type: integer
          maximum: 1000
          minimum: 1
          description: Its number. By default, the latest.
        text:
          type: string
          minLength: 1
          title: Note
          description: Markdown.
          maxLength: 10000
      required:
      - text
      additionalProperties: false
    NewWebhookRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        url:
          type: string
          minLength: 1
          title: Webhook URL
          description: http or https.
          maxLength: 1000
        name:
          type: string
          description: Tells it from the campaign's others.
          maxLength: 120
        format:
          enum:
          - discord
          - json
          type: string
          description: By default `discord` for Discord's URLs, else `json`.
        only_rolls:
          type: boolean
          description: By default true for `discord`.
      required:
      - url
      additionalProperties: false
    NoteEditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        note:
          type: string
          minLength: 1
          description: Its id.
          maxLength: 120
        text:
          type: string
          minLength: 1
          title: Note
          description: Markdown.
          maxLength: 10000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - note
      - text
      additionalProperties: false
    NoteInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        text:
          type: string
          title: Private notes
          maxLength: 20000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - text
      additionalProperties: false
    OneFoeRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        foe:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
      required:
      - foe
      additionalProperties: false
    OneLibraryItemRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
      required:
      - item
      additionalProperties: false
    OneNoteRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        note:
          type: string
          minLength: 1
          description: Its id.
          maxLength: 120
      required:
      - note
      additionalProperties: false
    OneSceneRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
      required:
      - scene
      additionalProperties: false
    PreparedFoe:
      type: object
      description: Or only its line, as a string.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        line:
          type: string
          title: Foe
          description: 'Such as `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`.'
          maxLength: 1000
      required:
      - line
    PreparedFoeRequest:
      type: object
      description: Or only its line, as a string.
      properties:
        hidden:
          type: boolean
          default: false
          description: It stays out of the running scene until revealed.
        line:
          type: string
          minLength: 1
          title: Foe
          description: 'Such as `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`.'
          maxLength: 1000
      required:
      - line
    Problem:
      type: object
      description: An RFC 9457 problem document. A request that fails changes nothing.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Stable: branch on this.'
        detail:
          type: string
          description: For people, in the caller's language.
        rule:
          type: string
          description: The number of the rule that refuses.
        blocked_by:
          type: string
          description: 'With `later_changes`: the entry to undo first.'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
      required:
      - code
      - detail
      - status
      - title
      - type
    ReevaluateInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        raise:
          type: string
          minLength: 1
          maxLength: 120
        lower:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - lower
      - raise
      additionalProperties: false
    RemovalInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        member:
          type: string
          minLength: 1
          description: A member's id or name.
          maxLength: 120
        renew_invitation:
          type: boolean
          default: false
          description: So that the link they have stops working.
      required:
      - member
      additionalProperties: false
    ResetTemplateInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        system:
          enum:
          - cortex
          - frequencies
          - supplies
          type: string
      required:
      - system
      additionalProperties: false
    RevealInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: The id or the name of one of the running scene's `hidden` items.
          maxLength: 120
      required:
      - item
      additionalProperties: false
    RoleInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        member:
          type: string
          minLength: 1
          description: A member's id or name.
          maxLength: 120
        role:
          enum:
          - gm
          - player
          type: string
      required:
      - member
      - role
      additionalProperties: false
    RoleOutcome:
      type: object
      properties:
        member:
          type: string
          description: The user's id.
        member_name:
          type: string
        role:
          enum:
          - gm
          - player
          type: string
      required:
      - member
      - member_name
      - role
    RunningScene:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        gm_notes:
          type: string
          description: GM only.
        hidden:
          type: array
          items:
            $ref: '#/components/schemas/HiddenItem'
          description: 'GM only: what `reveal` can name.'
      required:
      - description
      - id
      - name
    RunningSession:
      type: object
      properties:
        number:
          type: integer
        started:
          type: string
          format: date-time
      required:
      - number
      - started
    SceneAdditionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        foes:
          type: array
          items:
            $ref: '#/components/schemas/PreparedFoeRequest'
          maxItems: 30
        assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedAssetRequest'
          maxItems: 30
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedChallengeRequest'
          maxItems: 30
      required:
      - scene
      additionalProperties: false
    SceneDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          enum:
          - prepared
          - running
          - ended
          type: string
        description:
          type: string
        gm_notes:
          type: string
        contents:
          type: object
          additionalProperties: {}
          description: The lists that `prepare-scene` takes. Each item has an `id`
            and a `name` too.
      required:
      - contents
      - description
      - gm_notes
      - id
      - name
      - status
    SceneDetailPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SceneDetail'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    SceneEditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          title: For the players
          description: Markdown.
          maxLength: 10000
        gm_notes:
          type: string
          description: Markdown.
          maxLength: 10000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - scene
      additionalProperties: false
    SceneEnded:
      type: object
      properties:
        games:
          type: object
          additionalProperties: {}
          description: What followed from the end of the scene before, by game.
      required:
      - games
    SceneHidingInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        item:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        hidden:
          type: boolean
          default: true
      required:
      - item
      - scene
      additionalProperties: false
    SceneHidingOutcome:
      type: object
      properties:
        scene:
          type: string
          description: Its id.
        scene_name:
          type: string
        items:
          type: array
          items:
            type: string
          description: Their names.
        hidden:
          type: boolean
      required:
      - hidden
      - items
      - scene
      - scene_name
    SceneInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          title: For the players
          description: Markdown.
          maxLength: 10000
        gm_notes:
          type: string
          description: Markdown.
          maxLength: 10000
        foes:
          type: array
          items:
            $ref: '#/components/schemas/PreparedFoeRequest'
          maxItems: 30
        assets:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedAssetRequest'
          maxItems: 30
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/CortexPreparedChallengeRequest'
          maxItems: 30
      required:
      - name
      additionalProperties: false
    SceneItemInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        item:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
      required:
      - item
      - scene
      additionalProperties: false
    SceneItemsOutcome:
      type: object
      properties:
        scene:
          type: string
          description: Its id.
        scene_name:
          type: string
        items:
          type: array
          items:
            type: string
          description: Their names.
      required:
      - items
      - scene
      - scene_name
    SceneOutcome:
      type: object
      properties:
        scene:
          type: string
          description: Its id.
        scene_name:
          type: string
      required:
      - scene
      - scene_name
    SceneStarted:
      type: object
      properties:
        scene:
          type: string
          description: Its id.
        scene_name:
          type: string
        games:
          type: object
          additionalProperties: {}
          description: What followed from the end of the scene before, by game.
        brought:
          type: array
          items:
            $ref: '#/components/schemas/BroughtItem'
        description:
          type: string
      required:
      - brought
      - description
      - games
      - scene
      - scene_name
    SessionEditInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        session:
          type: integer
          maximum: 1000
          minimum: 1
          description: Its number. By default, the latest.
        title:
          type: string
          maxLength: 120
        recap:
          type: string
          description: Markdown.
          maxLength: 10000
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      additionalProperties: false
    SessionEnded:
      type: object
      properties:
        number:
          type: integer
        title:
          type: string
        advancement:
          type: array
          items:
            $ref: '#/components/schemas/AdvancementDue'
        games:
          type: object
          additionalProperties: {}
          description: 'By game: what followed, such as resources returning.'
      required:
      - advancement
      - number
      - title
    SessionOutcome:
      type: object
      properties:
        number:
          type: integer
      required:
      - number
    SessionStarted:
      type: object
      properties:
        number:
          type: integer
        scene_name:
          type: string
          description: Of the scene that is already running, if any.
        games:
          type: object
          additionalProperties: {}
          description: 'By game: what followed, such as PP being topped up.'
      required:
      - number
      - scene_name
    SessionTextsRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        title:
          type: string
          maxLength: 120
        recap:
          type: string
          description: Markdown.
          maxLength: 10000
      additionalProperties: false
    ShareLinkAnswer:
      type: object
      properties:
        url:
          type: string
          nullable: true
          description: Null until the `share` action makes one.
      required:
      - url
    StartSceneInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        scene:
          type: string
          minLength: 1
          description: Its id or its name.
          maxLength: 120
        end_challenges:
          type: boolean
          title: End the Challenge
          description: Whether running Challenges end too. It is `challenge_running`
            to leave this out while there is one.
      required:
      - scene
      additionalProperties: false
    StepdiceFile:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        format:
          type: string
          description: Always `stepdice`.
        version:
          type: integer
          minimum: 1
        characters:
          type: array
          items:
            $ref: '#/components/schemas/FiledLoner'
          maxItems: 500
        campaigns:
          type: array
          items:
            $ref: '#/components/schemas/FiledCampaign'
          maxItems: 100
        library:
          type: array
          items:
            $ref: '#/components/schemas/FiledLibraryItem'
          maxItems: 300
      required:
      - format
      - version
    SummarySection:
      type: object
      properties:
        key:
          type: string
          description: Stable, such as `came` or `cortex/harm`.
        title:
          type: string
        lines:
          type: array
          items:
            type: string
          description: In the caller's language.
      required:
      - key
      - lines
      - title
    SuppliesCharacterGivenRequest:
      type: object
      properties:
        coins:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesCompanionInputRequest'
          maxItems: 50
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesSupplyInputRequest'
          maxItems: 200
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesItemDefinitionRequest'
          description: Custom items and changed prices. A campaign takes only what
            is carried, and does not sell it.
          maxItems: 407
        supplies_panel:
          type: boolean
          description: If left out, it is on when there is anything to show.
        name:
          type: string
          minLength: 1
          maxLength: 120
        system:
          type: string
          enum:
          - supplies
        campaign:
          type: string
          nullable: true
          minLength: 1
          description: A campaign's id.
          maxLength: 120
        notes:
          type: string
          maxLength: 20000
        npc:
          type: boolean
        hidden:
          type: boolean
          description: 'GM only: players do not see the character.'
      required:
      - name
      - system
    SuppliesCharacterShown:
      type: object
      properties:
        coins:
          type: string
          description: Coins, with two decimals.
        load:
          type: integer
        supplies:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownSupply'
        companions:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownCompanion'
        item_list:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownItem'
          description: The custom items that the character carries.
        supplies_panel:
          type: boolean
          description: Whether the sheet shows its supplies.
        id:
          type: string
        name:
          type: string
        system:
          type: string
          enum:
          - supplies
        campaign:
          type: string
          nullable: true
        owner:
          type: string
          description: A user's id.
        status:
          type: string
        notes:
          type: string
        private_note:
          type: string
          description: The caller's own; nobody else sees it.
        portrait:
          type: string
          nullable: true
          description: Changes whenever the picture does.
        npc:
          type: boolean
        hidden:
          type: boolean
        offered:
          type: boolean
        archived:
          type: boolean
      required:
      - archived
      - campaign
      - coins
      - companions
      - hidden
      - id
      - item_list
      - load
      - name
      - notes
      - npc
      - offered
      - owner
      - portrait
      - private_note
      - status
      - supplies
      - supplies_panel
      - system
    SuppliesCompanionChanged:
      type: object
      properties:
        before:
          type: string
          nullable: true
          description: Null for a companion who joins.
        after:
          type: string
          nullable: true
          description: Null for a companion who leaves.
      required:
      - after
      - before
    SuppliesCompanionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
    SuppliesDayEnded:
      type: object
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesUsageRoll'
        hungry:
          type: boolean
      required:
      - hungry
      - rolls
    SuppliesEditItemInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: An item's key or name. A standard item also answers to its
            title in any of our languages.
          maxLength: 120
        name:
          type: string
          minLength: 1
          description: Custom items only.
          maxLength: 120
        kind:
          enum:
          - ammunition
          - food
          - other
          type: string
          description: Custom items only.
        standard:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          title: Standard die
        weight:
          type: integer
          maximum: 1000
          minimum: 0
        price:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        for_sale:
          type: boolean
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: The texts that the edit started from. If one has changed since,
            the edit is refused.
      required:
      - item
      additionalProperties: false
    SuppliesEndDayInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        item:
          type: string
          minLength: 1
          description: The food to eat. Ordinary rations go first if it is left out.
          maxLength: 120
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
      additionalProperties: false
    SuppliesEndFightInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the item list's order. Without
            them the server rolls.
          maxItems: 200
      additionalProperties: false
    SuppliesFightEnded:
      type: object
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesUsageRoll'
      required:
      - rolls
    SuppliesItemDefinitionRequest:
      type: object
      description: A custom item, or new terms for the standard item whose key is
        `item`.
      properties:
        name:
          type: string
          maxLength: 120
        kind:
          enum:
          - ammunition
          - food
          - other
          type: string
          description: Custom items only.
        standard:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          title: Standard die
        weight:
          type: integer
          maximum: 1000
          minimum: 0
        price:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        for_sale:
          type: boolean
        item:
          type: string
          minLength: 1
          description: A standard item's key, or what `supplies` calls this custom
            one.
          maxLength: 120
    SuppliesItemListed:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        kind:
          type: string
        standard:
          type: integer
        weight:
          type: integer
        price:
          type: string
          description: Coins, with two decimals.
        for_sale:
          type: boolean
      required:
      - for_sale
      - item
      - kind
      - name
      - price
      - standard
      - weight
    SuppliesLootInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: An item's key or name. A standard item also answers to its
            title in any of our languages.
          maxLength: 120
        die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          title: Usage die
          description: The standard die if left out.
      required:
      - item
      additionalProperties: false
    SuppliesMemberRolls:
      type: object
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesUsageRoll'
        hungry:
          type: boolean
        character:
          type: string
          description: The character's id.
        name:
          type: string
      required:
      - character
      - hungry
      - name
      - rolls
    SuppliesNewCompanionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    SuppliesNewItemInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        kind:
          enum:
          - ammunition
          - food
          - other
          type: string
          description: Custom items only.
        standard:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          title: Standard die
        weight:
          type: integer
          maximum: 1000
          minimum: 0
        price:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
        for_sale:
          type: boolean
      required:
      - name
      additionalProperties: false
    SuppliesOdds:
      type: object
      properties:
        die:
          type: integer
        shrink:
          type: number
          format: double
          description: The chance that one use shrinks the die.
        expected_uses:
          type: number
          format: double
          description: The mean, counting the use on which the item runs out.
        runs_out:
          type: array
          items:
            type: number
            format: double
          description: The chance of running out on the first use, the second, and
            so on, until they add up to 99.5%.
      required:
      - die
      - expected_uses
      - runs_out
      - shrink
    SuppliesOneCompanionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - name
      additionalProperties: false
    SuppliesOneDieInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: A die's id; or an item's key or name, which means its smallest
            die.
          maxLength: 120
      required:
      - item
      additionalProperties: false
    SuppliesOneItemInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: An item's key or name. A standard item also answers to its
            title in any of our languages.
          maxLength: 120
      required:
      - item
      additionalProperties: false
    SuppliesPanelSwitched:
      type: object
      properties:
        'on':
          type: boolean
      required:
      - 'on'
    SuppliesPartyFacesInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: 'The faces of physical dice: character by character, oldest
            first, in the list''s order.'
          maxItems: 200
      additionalProperties: false
    SuppliesPartyRolls:
      type: object
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesMemberRolls'
      required:
      - characters
    SuppliesPurseChanged:
      type: object
      properties:
        before:
          type: string
          description: Coins, with two decimals.
        after:
          type: string
          description: Coins, with two decimals.
        change:
          type: string
          description: Negative when coins left the purse.
      required:
      - after
      - before
      - change
    SuppliesPurseInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        operation:
          enum:
          - add
          - take
          - set
          type: string
          default: add
        amount:
          oneOf:
          - type: string
          - type: number
            minimum: 0
          example: '7.50'
          title: Coins
          description: 'Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000`
            is ambiguous and refused.'
      required:
      - amount
      additionalProperties: false
    SuppliesRenameCompanionInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        to:
          type: string
          minLength: 1
          title: Name
          maxLength: 120
        based_on:
          type: object
          additionalProperties:
            type: string
            maxLength: 20000
          description: 'Not needed: `name` already says what the edit started from.'
      required:
      - name
      - to
      additionalProperties: false
    SuppliesShownCompanion:
      type: object
      properties:
        name:
          type: string
        load:
          type: integer
      required:
      - load
      - name
    SuppliesShownItem:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        kind:
          type: string
        standard:
          type: integer
        weight:
          type: integer
        price:
          type: string
          description: Coins, with two decimals.
        for_sale:
          type: boolean
        title:
          type: string
          description: Its name in the caller's language.
        refill_price:
          type: string
          description: Coins, with two decimals.
      required:
      - for_sale
      - item
      - kind
      - name
      - price
      - refill_price
      - standard
      - title
      - weight
    SuppliesShownItemPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesShownItem'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
    SuppliesShownSupply:
      type: object
      properties:
        id:
          type: string
        item:
          type: string
          description: The item's key.
        title:
          type: string
          description: Its name in the caller's language.
        die:
          type: integer
        load:
          type: integer
        marked:
          type: boolean
        expected_uses:
          type: number
          format: double
      required:
      - die
      - expected_uses
      - id
      - item
      - load
      - marked
      - title
    SuppliesStepSupplyInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: A die's id; or an item's key or name, which means its smallest
            die.
          maxLength: 120
        by:
          enum:
          - 1
          - -1
          type: integer
      required:
      - by
      - item
      additionalProperties: false
    SuppliesSupplyChanged:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        before:
          type: integer
          nullable: true
          description: Null for a new die.
        after:
          type: integer
          nullable: true
          description: Null for a die that is gone.
      required:
      - after
      - before
      - item
      - name
    SuppliesSupplyInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: An item's key or name. A standard item also answers to its
            title in any of our languages.
          maxLength: 120
        die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          - null
          type: integer
          nullable: true
          title: Usage die
          description: The standard die if left out; null for none.
        marked:
          type: boolean
          description: Ammunition that was used in this fight.
      required:
      - item
    SuppliesSupplyPurchased:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        before:
          type: integer
          nullable: true
          description: Null for a new die.
        after:
          type: integer
          nullable: true
          description: Null for a die that is gone.
        price:
          type: string
          description: Coins, with two decimals.
        coins:
          type: string
          description: What is left in the purse.
      required:
      - after
      - before
      - coins
      - item
      - name
      - price
    SuppliesSupplyUsed:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/SuppliesUsageRoll'
        marked:
          type: boolean
          description: Ammunition is only marked, to be rolled when the fight ends.
      required:
      - item
      - marked
      - name
      - rolls
    SuppliesSwitchPanelInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        'on':
          type: boolean
      required:
      - 'on'
      additionalProperties: false
    SuppliesUsageRoll:
      type: object
      properties:
        item:
          type: string
          description: The item's key.
        name:
          type: string
          description: A custom item's name; empty for a standard one.
        die:
          type: integer
        face:
          type: integer
        after:
          type: integer
          nullable: true
          description: Null when the die is gone.
        reserve:
          type: integer
          description: 'If the die is gone and another of the item is left: its size.'
      required:
      - after
      - die
      - face
      - item
      - name
    SuppliesUseInputRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        item:
          type: string
          minLength: 1
          description: An item's key or name. A standard item also answers to its
            title in any of our languages.
          maxLength: 120
        about:
          type: string
          title: What it is for
          description: What it is for, in one line. The log tells it, and the outcome
            holds it as `about`.
          maxLength: 200
        faces:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: The faces of physical dice, in the pool's order. Without them
            the server rolls.
          maxItems: 200
      required:
      - item
      additionalProperties: false
    Switches:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        borrowed_rules:
          type: boolean
        scrambled_exactly_one:
          type: boolean
        supplies:
          type: boolean
        round_refills_up:
          type: boolean
        physical_dice:
          type: boolean
    SwitchesRequest:
      type: object
      description: Refuses unknown fields, since a misspelt one would otherwise pass
        in silence.
      properties:
        borrowed_rules:
          type: boolean
        scrambled_exactly_one:
          type: boolean
        supplies:
          type: boolean
        round_refills_up:
          type: boolean
        physical_dice:
          type: boolean
      additionalProperties: false
    TakeOutcome:
      type: object
      properties:
        again:
          type: boolean
          description: The caller played it before it was imported.
    Token:
      type: object
      properties:
        name:
          type: string
        read_only:
          type: boolean
        campaign:
          type: string
          nullable: true
          description: The id of the one campaign that it reaches, if any.
      required:
      - campaign
      - name
      - read_only
    UndoOutcome:
      type: object
      properties:
        entry:
          type: string
          description: The id of the entry that was undone.
        undid:
          type: object
          additionalProperties: {}
          description: Its action, names and outcome.
      required:
      - entry
      - undid
    Webhook:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        maker:
          type: string
          nullable: true
          description: Null if their account is gone.
        maker_id:
          type: string
          nullable: true
        orphaned:
          type: boolean
          description: Its maker is a GM no more, so it has stopped.
        format:
          enum:
          - discord
          - json
          type: string
        host:
          type: string
          description: The rest of the URL is never shown again.
        only_rolls:
          type: boolean
        state:
          enum:
          - idle
          - sending
          - retrying
          - stopped
          type: string
        last_tried:
          type: string
          format: date-time
          nullable: true
        last_result:
          enum:
          - delivered
          - rejected
          - unreachable
          - private
          - ''
          type: string
        last_status:
          type: integer
          nullable: true
          description: The receiver's HTTP status.
        last_reason:
          type: string
          description: Why Discord refused, in its own words.
      required:
      - format
      - host
      - id
      - last_reason
      - last_result
      - last_status
      - last_tried
      - maker
      - maker_id
      - name
      - only_rolls
      - orphaned
      - state
    WebhookOutcome:
      type: object
      properties:
        webhook:
          type: string
          description: Its id.
      required:
      - webhook
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type: string
          nullable: true
          description: The next page's URL.
      required:
      - next
      - results
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    invalid:
      description: '`invalid`: Malformed, too large, or naming something that is not
        there.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    unauthenticated:
      description: '`unauthenticated`: No valid token.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    forbidden:
      description: '`forbidden`: Yours to see but not to do, or the token can only
        read.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    not_found:
      description: '`not_found`: Absent, or not yours to see.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    precondition_failed:
      description: '`precondition_failed`: `If-Match` names an older version.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    rate_limited:
      description: '`rate_limited`: Wait for as many seconds as `Retry-After` says.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          schema:
            type: integer
