openapi: 3.0.3
info:
  title: Boardtime API
  version: '1'
  description: 'Send `Authorization: Bearer TOKEN`. Public tournaments can be read
    without one.'
paths:
  /api/v1/account/:
    get:
      operationId: get_account
      summary: Get account
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_account
      description: The caller's own record in each league takes the new name too.
      summary: Change account
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNameBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedNameBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/account/address/:
    post:
      operationId: change_address
      description: Emails a link that confirms this address, new or present. With
        no mail server it changes at once.
      summary: Change address
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddressBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AddressBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/account/address/confirm/:
    post:
      operationId: confirm_address
      summary: Confirm address
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ConfirmationBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/account/delete/:
    post:
      operationId: delete_account
      description: It cannot be undone. The last operator, or a league's last commissioner,
        must name another first.
      summary: Delete account
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeletionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DeletionBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/account/export/:
    get:
      operationId: export_own_data
      description: What is held about the caller and their children, in the form of
        a league's export.
      summary: Export own data
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/adjustments/{adjustment}/lift/:
    post:
      operationId: lift_adjustment
      summary: Lift adjustment
      parameters:
      - in: path
        name: adjustment
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/adjustments/{adjustment}/lift/preview/:
    post:
      operationId: preview_lift_adjustment
      description: Changes nothing.
      summary: Preview lift adjustment
      parameters:
      - in: path
        name: adjustment
        schema:
          type: string
        required: true
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/announcements/{announcement}/:
    patch:
      operationId: edit_news
      description: 409 for any kind but news.
      summary: Edit news
      parameters:
      - in: path
        name: announcement
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNewsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedNewsBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnnouncementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: delete_news
      summary: Delete news
      parameters:
      - in: path
        name: announcement
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/announcements/{announcement}/photos/:
    get:
      operationId: v1_announcements_photos_list
      description: Each is at its owner's page address, followed by `photos/{id}/`.
      summary: V1 announcements photos list
      parameters:
      - in: path
        name: announcement
        schema:
          type: string
        required: true
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Announcements and exceptions
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: v1_announcements_photos_create
      summary: V1 announcements photos create
      parameters:
      - in: path
        name: announcement
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/announcements/{announcement}/photos/{photo}/:
    delete:
      operationId: v1_announcements_photos_destroy
      summary: V1 announcements photos destroy
      parameters:
      - in: path
        name: announcement
        schema:
          type: string
        required: true
      - in: path
        name: photo
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/award-winners/{winner}/:
    delete:
      operationId: take_back_award
      summary: Take back award
      parameters:
      - in: path
        name: winner
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/awards/{award}/:
    patch:
      operationId: update_award
      summary: Update award
      parameters:
      - in: path
        name: award
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAwardBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedAwardBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AwardReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_award
      description: A 409 while it has a winner.
      summary: Remove award
      parameters:
      - in: path
        name: award
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/boards/{board}/:
    patch:
      operationId: rename_board
      summary: Rename board
      parameters:
      - in: path
        name: board
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBoardBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedBoardBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_board
      description: A 409 once a match has been played on it. Those to come keep their
        times, on spare boards or none.
      summary: Remove board
      parameters:
      - in: path
        name: board
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/boards/{board}/game/:
    get:
      operationId: get_game_on_board
      description: '`GET /boards/{id}/live/` sends the same as server-sent events.'
      summary: Get game on board
      parameters:
      - in: path
        name: board
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardGameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/boards/{board}/out/:
    post:
      operationId: take_board_out
      description: Adds a window, by default from now until further notice, and replans.
        Deleting it ends that.
      summary: Take board out
      parameters:
      - in: path
        name: board
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutageBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/OutageBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/calendar/:
    post:
      operationId: issue_calendar_address
      description: A secret address for the caller's games as iCalendar. It replaces
        any earlier one.
      summary: Issue calendar address
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: revoke_calendar_address
      summary: Revoke calendar address
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/cards/{card}/:
    delete:
      operationId: revoke_card
      summary: Revoke card
      parameters:
      - in: path
        name: card
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/circuits/{circuit}/:
    get:
      operationId: get_circuit
      summary: Get circuit
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CircuitReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: update_circuit
      summary: Update circuit
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCircuitBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedCircuitBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CircuitReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_circuit
      description: Its tournaments stay.
      summary: Remove circuit
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/circuits/{circuit}/fill-final/:
    post:
      operationId: fill_final
      description: Enters each qualifier whose place is certain. It takes nobody out.
      summary: Fill final
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/circuits/{circuit}/qualifiers/:
    get:
      operationId: list_qualifiers
      description: Who has a place in the final. Empty until the circuit has one.
      summary: List qualifiers
      parameters:
      - in: query
        name: certain
        schema:
          type: boolean
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: won
        schema:
          type: string
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedQualifierReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/circuits/{circuit}/standings/:
    get:
      operationId: list_circuit_standings
      description: From the stops that the caller may see.
      summary: List circuit standings
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: points
        schema:
          type: integer
      - in: query
        name: rank
        schema:
          type: integer
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCircuitStandingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/circuits/{circuit}/stops/:
    get:
      operationId: list_stops
      summary: List stops
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      - in: query
        name: circuit
        schema:
          type: string
      - in: query
        name: earns_place
        schema:
          type: boolean
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStopReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_stop
      summary: Add stop
      parameters:
      - in: path
        name: circuit
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StopBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StopBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StopReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/claims/{claim}/decision/:
    post:
      operationId: decide_claim
      summary: Decide claim
      parameters:
      - in: path
        name: claim
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimDecisionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ClaimDecisionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/contests/{contest}/:
    get:
      operationId: get_contest
      summary: Get contest
      parameters:
      - in: path
        name: contest
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: update_contest
      description: It has a winner once it is `finished`, or its tournament is closed.
      summary: Update contest
      parameters:
      - in: path
        name: contest
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedContestChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedContestChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_contest
      description: A 409 while it has attempts.
      summary: Remove contest
      parameters:
      - in: path
        name: contest
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/contests/{contest}/attempts/:
    post:
      operationId: record_attempts
      description: Replaces the entry's attempts. An empty list takes it out of the
        contest.
      summary: Record attempts
      parameters:
      - in: path
        name: contest
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttemptsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AttemptsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/contests/{contest}/ranking/:
    get:
      operationId: list_contest_ranking
      summary: List contest ranking
      parameters:
      - in: path
        name: contest
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: figure
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: place
        schema:
          type: integer
      - in: query
        name: score
        schema:
          type: string
      - in: query
        name: tiebreaker
        schema:
          type: string
      - in: query
        name: why
        schema:
          type: string
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedContestRankingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/deadlines/{deadline}/extend/:
    post:
      operationId: extend
      summary: Extend
      parameters:
      - in: path
        name: deadline
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtensionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ExtensionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadlineReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/deadlines/{deadline}/settle/:
    post:
      operationId: settle
      description: Ends the task that a passed deadline made.
      summary: Settle
      parameters:
      - in: path
        name: deadline
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SettleBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/editions/{edition}/:
    get:
      operationId: get_rulebook_edition
      summary: Get rulebook edition
      parameters:
      - in: path
        name: edition
        schema:
          type: string
        required: true
      tags:
      - Leagues
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/editions/{edition}/cancel/:
    post:
      operationId: cancel_rulebook_edition
      description: Only the newest, and only before it begins. Its proposal is open
        again.
      summary: Cancel rulebook edition
      parameters:
      - in: path
        name: edition
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/:
    get:
      operationId: get_entry
      summary: Get entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_entry
      summary: Change entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntryChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedEntryChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: delete_entry
      description: With its roster. 409 once it has played, and while it is in a draw.
      summary: Delete entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/admit/:
    post:
      operationId: admit_entry
      description: Takes it off the waiting list, or reinstates it after a withdrawal.
      summary: Admit entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/admit/preview/:
    post:
      operationId: preview_admit_entry
      description: Changes nothing.
      summary: Preview admit entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CorrectionBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/against/{rival}/:
    get:
      operationId: get_head_to_head
      summary: Get head to head
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: path
        name: rival
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TallyReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/answers/:
    post:
      operationId: change_answers
      description: A question that is left out keeps its answer. An empty text removes
        one.
      summary: Change answers
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswersBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AnswersBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnswersReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/check-in/:
    post:
      operationId: check_in_entry
      summary: Check in entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CheckInBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/claims/:
    post:
      operationId: claim_coach
      description: Asks for the record of the team's coach. It links nothing until
        a commissioner accepts.
      summary: Claim coach
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ClaimBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClaimReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/clearance/:
    get:
      operationId: get_clearance
      summary: Get clearance
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClearanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/figures/:
    get:
      operationId: list_figures
      summary: List figures
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: historic
        schema:
          type: boolean
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: needs_metal_check
        schema:
          type: boolean
      - in: query
        name: number
        schema:
          type: string
      - in: query
        name: plays
        schema:
          type: string
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
      - in: query
        name: uniform
        schema:
          type: string
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFigureReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_figure
      summary: Add figure
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FigureBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/FigureBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/figures/minimum/:
    post:
      operationId: fill_roster
      description: Adds whatever the roster lacks of the minimum, and returns the
        whole roster.
      summary: Fill roster
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFigureReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/figures/reuse/:
    post:
      operationId: reuse_roster
      description: Brings the figures of the team's last roster, and returns them.
      summary: Reuse roster
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFigureReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/history/:
    get:
      operationId: get_history
      description: The record of the entry's coach, in every tournament that the caller
        may see.
      summary: Get history
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/inspections/:
    post:
      operationId: record_tray
      description: A whole team in one step, all or nothing.
      summary: Record tray
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrayBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TrayBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInspectionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/logo/:
    post:
      operationId: set_logo
      description: It belongs to the entry's lasting team.
      summary: Set logo
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_logo
      summary: Remove logo
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/metal-checks/:
    get:
      operationId: list_metal_checks
      summary: List metal checks
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: inspector
        schema:
          type: string
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: step
        schema:
          type: string
      tags:
      - Inspections
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMetalReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: record_metal_check
      description: The coach's declaration must come before the detector's result.
      summary: Record metal check
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MetalBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MetalBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MetalReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/note/:
    get:
      operationId: get_desk_note
      description: For officials and directors. The team's coach does not see it.
      summary: Get desk note
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeskNoteReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: write_desk_note
      description: Replaces the note.
      summary: Write desk note
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeskNoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DeskNoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeskNoteReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/payments/:
    get:
      operationId: list_payments
      summary: List payments
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: recorded_by
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPaymentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: record_payment
      description: Writes down a payment or a refund. Boardtime moves no money.
      summary: Record payment
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaymentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PaymentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/photos/:
    get:
      operationId: v1_entries_photos_list
      description: Each is at its owner's page address, followed by `photos/{id}/`.
      summary: V1 entries photos list
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: v1_entries_photos_create
      summary: V1 entries photos create
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/photos/{photo}/:
    delete:
      operationId: v1_entries_photos_destroy
      summary: V1 entries photos destroy
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      - in: path
        name: photo
        schema:
          type: string
        required: true
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/queue/:
    post:
      operationId: join_inspection_queue
      summary: Join inspection queue
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspections
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: leave_inspection_queue
      summary: Leave inspection queue
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspections
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/station/call/:
    post:
      operationId: call_team
      description: Calls a team in the queue to the scale.
      summary: Call team
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/station/inspections/:
    post:
      operationId: upload_inspection
      summary: Upload inspection
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StationInspectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StationInspectionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReceiptReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/station/metal/:
    post:
      operationId: upload_metal_check
      summary: Upload metal check
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StationMetalBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StationMetalBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReceiptReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/station/roster/:
    post:
      operationId: fill_roster_at_station
      summary: Fill roster at station
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/substitute/:
    post:
      operationId: substitute_entry
      description: The replacement, which is returned, takes over its unplayed matches.
      summary: Substitute entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstituteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SubstituteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/substitute/preview/:
    post:
      operationId: preview_substitute_entry
      description: Changes nothing.
      summary: Preview substitute entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstituteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SubstituteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/entries/{entry}/withdraw/:
    post:
      operationId: withdraw_entry
      description: Its unplayed matches are forfeited as their opponents become known,
        unless the stage voids them.
      summary: Withdraw entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WithdrawalBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/:
    get:
      operationId: get_equipment
      summary: Get equipment
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Equipment
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquipmentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/appeal/:
    post:
      operationId: appeal_equipment_inspection
      summary: Appeal equipment inspection
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/inspections/:
    get:
      operationId: list_equipment_inspections
      summary: List equipment inspections
      parameters:
      - in: query
        name: act
        schema:
          type: string
      - in: query
        name: attested
        schema:
          type: boolean
      - in: query
        name: edition
        schema:
          type: string
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      - in: query
        name: equipment
        schema:
          type: string
      - in: query
        name: figure
        schema:
          type: string
      - in: query
        name: inspector
        schema:
          type: string
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: scale
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: typed_by
        schema:
          type: string
      tags:
      - Equipment
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInspectionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: inspect_equipment
      summary: Inspect equipment
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Equipment
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InspectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/InspectionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InspectionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/restore/:
    post:
      operationId: restore_equipment
      description: Puts it back in use. Whatever it had failed, it still fails.
      summary: Restore equipment
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Equipment
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquipmentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/waivers/:
    post:
      operationId: request_equipment_waiver
      summary: Request equipment waiver
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaiverBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WaiverBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/equipment/{equipment}/withdraw/:
    post:
      operationId: withdraw_equipment
      description: A board stays out of service until it is restored or replaced.
        Any other part stops counting.
      summary: Withdraw equipment
      parameters:
      - in: path
        name: equipment
        schema:
          type: string
        required: true
      tags:
      - Equipment
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquipmentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/error-reports/{report}/answer/:
    post:
      operationId: answer_error_report
      summary: Answer error report
      parameters:
      - in: path
        name: report
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErrorAnswerBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ErrorAnswerBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/event-types/:
    get:
      operationId: list_event_types
      summary: List event types
      parameters:
      - in: query
        name: group
        schema:
          type: string
      - in: query
        name: help
        schema:
          type: string
      - in: query
        name: type
        schema:
          type: string
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEventTypeReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/:
    get:
      operationId: get_figure
      summary: Get figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_figure
      summary: Change figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNumberBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedNumberBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/altered/:
    post:
      operationId: report_alteration
      description: Cancels the figure's pass.
      summary: Report alteration
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/appeal/:
    post:
      operationId: appeal_figure_inspection
      summary: Appeal figure inspection
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/disqualify/:
    post:
      operationId: disqualify_figure
      summary: Disqualify figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/inspections/:
    get:
      operationId: list_inspections
      summary: List inspections
      parameters:
      - in: query
        name: act
        schema:
          type: string
      - in: query
        name: attested
        schema:
          type: boolean
      - in: query
        name: edition
        schema:
          type: string
      - in: query
        name: equipment
        schema:
          type: string
      - in: path
        name: figure
        schema:
          type: string
        required: true
      - in: query
        name: figure
        schema:
          type: string
      - in: query
        name: inspector
        schema:
          type: string
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: scale
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: typed_by
        schema:
          type: string
      tags:
      - Inspections
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInspectionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: record_inspection
      summary: Record inspection
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Inspections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InspectionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/InspectionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InspectionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/recall/:
    post:
      operationId: recall_figure
      description: Calls the figure back for a spot check.
      summary: Recall figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/reinstate/:
    post:
      operationId: reinstate_figure
      description: Lifts a disqualification, or a bar for undeclared metal. The figure
        then needs a recheck.
      summary: Reinstate figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/station/disqualify/:
    post:
      operationId: disqualify_at_station
      summary: Disqualify at station
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/station/waivers/:
    post:
      operationId: request_waivers_at_station
      description: Asks, for the coach, that each of the figure's failures be waived
        for this tournament.
      summary: Request waivers at station
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/waivers/:
    post:
      operationId: request_waiver
      summary: Request waiver
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaiverBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WaiverBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/figures/{figure}/withdraw/:
    post:
      operationId: withdraw_figure
      summary: Withdraw figure
      parameters:
      - in: path
        name: figure
        schema:
          type: string
        required: true
      tags:
      - Figures
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/held-uploads/{upload}/review/:
    post:
      operationId: review_held_upload
      summary: Review held upload
      parameters:
      - in: path
        name: upload
        schema:
          type: string
        required: true
      tags:
      - Tablets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UploadReviewBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadReviewBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeldUploadReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/imports/{kind}/template/:
    get:
      operationId: get_import_template
      description: '`kind` is entries, rosters, fixtures or results.'
      summary: Get import template
      parameters:
      - in: path
        name: kind
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/:
    get:
      operationId: get_installation
      description: For the operator.
      summary: Get installation
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstallationReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/backup/:
    get:
      operationId: download_backup
      description: For the operator. It holds every league's data and the secret key.
      summary: Download backup
      parameters:
      - in: query
        name: automatic
        schema:
          type: boolean
          default: false
        description: The latest good automatic backup, instead of a new one.
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/backups/:
    post:
      operationId: back_up_now
      description: Makes the next rolling backup at once.
      summary: Back up now
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstallationReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/founders/:
    get:
      operationId: list_founders
      description: The accounts that the operator has allowed to create leagues.
      summary: List founders
      parameters:
      - in: query
        name: email
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: may_create_leagues
        schema:
          type: boolean
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: operator
        schema:
          type: boolean
      - in: query
        name: verified
        schema:
          type: boolean
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAccountReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: set_founder
      summary: Set founder
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FounderBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/FounderBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/hall/:
    get:
      operationId: get_hall
      description: Whether a laptop lets other devices on its network connect.
      summary: Get hall
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HallReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: set_hall
      summary: Set hall
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HallBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/HallBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HallReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/mail/:
    post:
      operationId: set_up_mail
      description: On a laptop. Sends a test message, and keeps the account if that
        works.
      summary: Set up mail
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MailBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MailBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: turn_off_mail
      summary: Turn off mail
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/reset-links/:
    post:
      operationId: make_reset_link
      description: On a laptop. A link with which an account's owner chooses a new
        password.
      summary: Make reset link
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetLinkBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ResetLinkBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResetLinkReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/second-folder/:
    post:
      operationId: set_second_folder
      description: Names a folder that each rolling backup is copied to.
      summary: Set second folder
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SecondFolderBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SecondFolderBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstallationReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/installation/shut-down/:
    post:
      operationId: shut_down
      description: On a laptop. It backs up and stops within a few seconds.
      summary: Shut down
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '202':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/invitations/accept/:
    post:
      operationId: accept_invitation
      summary: Accept invitation
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptanceBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AcceptanceBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/kept-apart/{pair}/:
    delete:
      operationId: let_meet
      summary: Let meet
      parameters:
      - in: path
        name: pair
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/kicks/{kick}/override/:
    post:
      operationId: override_kickoff
      summary: Override kickoff
      parameters:
      - in: path
        name: kick
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OverrideBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/OverrideBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KickReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/:
    get:
      operationId: list_own_leagues
      summary: List own leagues
      parameters:
      - in: query
        name: color
        schema:
          type: string
      - in: query
        name: crest
        schema:
          type: string
      - in: query
        name: description
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: small_club
        schema:
          type: boolean
      - in: query
        name: time_zone
        schema:
          type: string
      tags:
      - Leagues
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: create_league
      description: The caller becomes its commissioner.
      summary: Create league
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LeagueBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/:
    get:
      operationId: get_league
      summary: Get league
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Leagues
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_league
      summary: Change league
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedLeagueChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/audit/:
    get:
      operationId: list_league_audit
      summary: List league audit
      parameters:
      - in: query
        name: action
        schema:
          type: string
      - in: query
        name: actor_name
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: own_case
        schema:
          type: boolean
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: subject_id
        schema:
          type: string
      - in: query
        name: subject_kind
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Leagues
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAuditReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/awards/:
    get:
      operationId: list_awards
      summary: List awards
      parameters:
      - in: query
        name: goes_to
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAwardReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_award
      summary: Add award
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwardBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AwardBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AwardReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/champions/:
    get:
      operationId: list_champions
      description: Latest first.
      summary: List champions
      parameters:
      - in: query
        name: coach
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: event
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: past_champion
        schema:
          type: string
      - in: query
        name: team
        schema:
          type: string
      - in: query
        name: year
        schema:
          type: integer
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTitleReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/circuits/:
    get:
      operationId: list_circuits
      summary: List circuits
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: places_by_points
        schema:
          type: integer
      - in: query
        name: stops_counted
        schema:
          type: integer
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCircuitReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_circuit
      summary: Add circuit
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CircuitBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CircuitBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CircuitReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/claims/:
    get:
      operationId: list_claims
      summary: List claims
      parameters:
      - in: query
        name: account_email
        schema:
          type: string
      - in: query
        name: account_name
        schema:
          type: string
      - in: query
        name: account_verified
        schema:
          type: boolean
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClaimReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/crest/:
    post:
      operationId: set_crest
      summary: Set crest
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_crest
      summary: Remove crest
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Leagues
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/editions/:
    get:
      operationId: list_rulebook_editions
      summary: List rulebook editions
      parameters:
      - in: query
        name: base
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: number
        schema:
          type: integer
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEditionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/export/:
    get:
      operationId: export_whole_league
      description: Every record of the league's, in a file that describes its own
        tables.
      summary: Export whole league
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/exports/audit/:
    get:
      operationId: export_league_audit
      summary: Export league audit
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/failed-mail/:
    get:
      operationId: list_failed_mail
      description: '`due_at` is the earliest time for the next attempt, or null once
        it is given up.'
      summary: List failed mail
      parameters:
      - in: query
        name: attempts
        schema:
          type: integer
      - in: query
        name: error
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: to
        schema:
          type: string
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFailureReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/failed-mail/retry/:
    post:
      operationId: retry_failed_mail
      summary: Retry failed mail
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/honors/:
    get:
      operationId: list_league_honors
      description: Awards and contest winners, in every tournament that the caller
        may see.
      summary: List league honors
      parameters:
      - in: query
        name: award
        schema:
          type: string
      - in: query
        name: contest
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: winner
        schema:
          type: string
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHonorReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/leaders/:
    get:
      operationId: list_league_leaders
      summary: List league leaders
      parameters:
      - in: query
        name: heading
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: stat
        schema:
          type: string
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeadersReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/matters/:
    get:
      operationId: list_committee_matters
      description: Proposals, questions, feedback and reports. The public sees only
        answered questions.
      summary: List committee matters
      parameters:
      - in: query
        name: answer
        schema:
          type: string
      - in: query
        name: edition
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: status
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatterReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/news/:
    get:
      operationId: list_news
      description: The league's own news, and that of its tournaments.
      summary: List news
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: stage
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Announcements and exceptions
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAnnouncementReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: post_news
      summary: Post news
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnnouncementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/past-champions/:
    post:
      operationId: add_past_champion
      description: A title from before the league kept its games here.
      summary: Add past champion
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Statistics and history
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PastChampionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PastChampionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastChampionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/people/:
    get:
      operationId: list_people
      summary: List people
      parameters:
      - in: query
        name: anonymised
        schema:
          type: boolean
      - in: query
        name: child
        schema:
          type: boolean
      - in: query
        name: email
        schema:
          type: string
      - in: query
        name: guardian
        schema:
          type: string
      - in: query
        name: guest_from
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: mail_goes_to
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPersonReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_person
      description: Any member may add a child, naming themselves as `guardian`.
      summary: Add person
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PersonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/proposals/:
    post:
      operationId: propose_amendment
      summary: Propose amendment
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ProposalBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/questions/:
    post:
      operationId: ask_question
      summary: Ask question
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatterBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MatterBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/ratings/:
    get:
      operationId: list_ratings
      description: Elo ratings, highest first, from the tournaments that the caller
        may see.
      summary: List ratings
      parameters:
      - in: query
        name: games
        schema:
          type: integer
      - in: query
        name: highest
        schema:
          type: integer
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: rank
        schema:
          type: integer
      - in: query
        name: rating
        schema:
          type: integer
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/ratings/{person}/:
    get:
      operationId: list_rating_history
      description: One coach's rating after each match, earliest first.
      summary: List rating history
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: match
        schema:
          type: string
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingStepReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/records/:
    get:
      operationId: list_records
      description: The best single games and seasons.
      summary: List records
      parameters:
      - in: query
        name: key
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: title
        schema:
          type: string
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRecordListReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/reports/:
    post:
      operationId: report_to_commissioner
      summary: Report to commissioner
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatterBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MatterBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/roles/:
    get:
      operationId: list_roles
      summary: List roles
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: role
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoleReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: give_role
      summary: Give role
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RoleBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/rulings/:
    get:
      operationId: list_rulings
      summary: List rulings
      parameters:
      - in: query
        name: final
        schema:
          type: boolean
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: level
        schema:
          type: string
      - in: query
        name: number
        schema:
          type: integer
      - in: query
        name: protest
        schema:
          type: string
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: ruled_by
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: supersedes
        schema:
          type: string
      - in: query
        name: upholds
        schema:
          type: boolean
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRulingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/rulings/search/:
    post:
      operationId: search_rulings
      summary: Search rulings
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SearchBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SearchBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRulingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/stats/:
    get:
      operationId: list_league_stats
      description: Careers and the all-time table.
      summary: List league stats
      parameters:
      - in: query
        name: key
        schema:
          type: string
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: title
        schema:
          type: string
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStatTableReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/tournaments/:
    get:
      operationId: list_tournaments
      description: Add `?archived=false` for those that the league's page lists.
      summary: List tournaments
      parameters:
      - in: query
        name: archived
        schema:
          type: boolean
      - in: query
        name: cap
        schema:
          type: integer
      - in: query
        name: champion
        schema:
          type: string
      - in: query
        name: description
        schema:
          type: string
      - in: query
        name: edition
        schema:
          type: string
      - in: query
        name: game_minutes
        schema:
          type: integer
      - in: query
        name: grace_minutes
        schema:
          type: integer
      - in: query
        name: how_to_pay
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: inspection_required
        schema:
          type: boolean
      - in: path
        name: league
        schema:
          type: string
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: metal_check
        schema:
          type: boolean
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: public
        schema:
          type: boolean
      - in: query
        name: registration
        schema:
          type: string
      - in: query
        name: rulebook
        schema:
          type: string
      - in: query
        name: time_zone
        schema:
          type: string
      - in: query
        name: venue
        schema:
          type: string
      tags:
      - Tournaments
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: create_tournament
      summary: Create tournament
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TournamentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/leagues/{league}/website/:
    get:
      operationId: download_website
      description: The league's public pages and pictures, as static files.
      summary: Download website
      parameters:
      - in: path
        name: league
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/:
    get:
      operationId: get_match
      summary: Get match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_match
      summary: Change match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMatchChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedMatchChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_match
      description: An unplayed game in open play.
      summary: Remove match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/arrangements/:
    get:
      operationId: list_arrangements
      description: Every time proposed and every answer, oldest first.
      summary: List arrangements
      parameters:
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: proposal
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: venue
        schema:
          type: string
      tags:
      - Online games
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedArrangementReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/box-score/:
    get:
      operationId: get_box_score
      description: For each team, what was typed, or else what its play log gives.
      summary: Get box score
      parameters:
      - in: query
        name: entry
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: number
        schema:
          type: string
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStatLineReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: type_box_score
      description: Sent again, it replaces. A coach's holds only their own team's
        lines.
      summary: Type box score
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Statistics and history
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoxScoreBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/BoxScoreBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStatLineReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/calls/:
    post:
      operationId: make_call
      description: From one of the game's coaches. It is secret until the turn is
        played.
      summary: Make call
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CallBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/certification/:
    post:
      operationId: certify
      description: The director makes a finished sheet final, though someone has refused
        or has not signed.
      summary: Certify
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CertificateBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CertificateBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/crew/:
    get:
      operationId: list_crew
      summary: List crew
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: match
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: post
        schema:
          type: string
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDutyReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_crew
      description: Null empties a post. Someone who lacks the role for a post is given
        it. A finished sheet becomes final if everyone who is left has signed it.
      summary: Change crew
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCrewChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedCrewChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDutyReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/crew/offers/:
    get:
      operationId: list_free_officials
      description: The referees, timekeepers and coaches who are free at its time.
      summary: List free officials
      parameters:
      - in: query
        name: duties
        schema:
          type: integer
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: still_playing
        schema:
          type: boolean
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOfferReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/draft/:
    patch:
      operationId: move_match_in_draft
      summary: Move match in draft
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMoveChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedMoveChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/end/:
    post:
      operationId: end_game
      description: The match is final once both coaches send the same score.
      summary: End game
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndGameBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EndGameBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/error-reports/:
    get:
      operationId: list_error_reports
      summary: List error reports
      parameters:
      - in: query
        name: answer
        schema:
          type: string
      - in: query
        name: answered_by
        schema:
          type: string
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: match
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: suspended_play
        schema:
          type: boolean
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Online games
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedErrorReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: report_error
      summary: Report error
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErrorBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ErrorBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/events/:
    get:
      operationId: list_events
      description: The whole log in the order recorded, each event as last corrected.
      summary: List events
      parameters:
      - in: query
        name: attempt
        schema:
          type: integer
          minimum: 1
        description: Play that was set aside, counting from 1.
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: clock_ms
        schema:
          type: integer
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: period
        schema:
          type: integer
      - in: query
        name: stands
        schema:
          type: boolean
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: type
        schema:
          type: string
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLineReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: log_event
      description: From the match's officials, or its coaches if it has no referee.
        Sent again, it counts once.
      summary: Log event
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EventBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/game/:
    get:
      operationId: get_game
      description: '`GET /matches/{id}/live/` sends the same as server-sent events:
        at once, and then at each change.'
      summary: Get game
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/kicks/:
    get:
      operationId: list_kicks
      summary: List kicks
      parameters:
      - in: query
        name: charts
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: interpreted
        schema:
          type: boolean
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: number
        schema:
          type: integer
      - in: query
        name: side
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Online games
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedKickReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: take_kick
      description: The server rolls, and writes the outcome on the score sheet.
      summary: Take kick
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KickBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/KickBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KickReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/late-events/:
    get:
      operationId: list_late_events
      description: Those that arrived after the sheet had closed, and changed nothing.
      summary: List late events
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: type
        schema:
          type: string
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLateEventReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/move/:
    post:
      operationId: move_to_board
      summary: Move to board
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MoveBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/official/:
    post:
      operationId: mark_official
      description: A coach's word that this game counts.
      summary: Mark official
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Online games
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/pairing/:
    post:
      operationId: set_pairing
      description: Takes the stage's participants. Each one brought in trades places
        with the one that it replaces.
      summary: Set pairing
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairingBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PairingBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/photos/:
    get:
      operationId: v1_matches_photos_list
      description: Each is at its owner's page address, followed by `photos/{id}/`.
      summary: V1 matches photos list
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: v1_matches_photos_create
      summary: V1 matches photos create
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/photos/{photo}/:
    delete:
      operationId: v1_matches_photos_destroy
      summary: V1 matches photos destroy
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: path
        name: photo
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/postpone/:
    post:
      operationId: postpone_match
      description: It gives up its board and time. A new `starts_at` makes it ready
        again.
      summary: Postpone match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PostponeBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PostponeBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/presence/:
    post:
      operationId: report_presence
      description: A coach sends this every 10 seconds while at the table.
      summary: Report presence
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresenceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/proposals/:
    post:
      operationId: propose_time
      summary: Propose time
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposedTimeBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ProposedTimeBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArrangementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/protests/:
    post:
      operationId: file_protest
      summary: File protest
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProtestBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ProtestBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/recap/:
    get:
      operationId: get_recap
      summary: Get recap
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecapReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: write_recap
      summary: Write recap
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRecapBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedRecapBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecapReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/reset/:
    post:
      operationId: reset_match
      description: Makes it ready to play again. Its earlier results stay on record.
      summary: Reset match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReasonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/reset/preview/:
    post:
      operationId: preview_reset_match
      description: Changes nothing.
      summary: Preview reset match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReasonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/result/:
    post:
      operationId: give_result
      description: A referee's or director's is final at once. A coach's is reported
        until the opponent posts the same.
      summary: Give result
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ResultBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/result/preview/:
    post:
      operationId: preview_give_result
      description: Changes nothing.
      summary: Preview give result
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ResultBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/results/:
    get:
      operationId: list_result_revisions
      description: Every result that the match has had, oldest first.
      summary: List result revisions
      parameters:
      - in: query
        name: entered_by
        schema:
          type: string
      - in: query
        name: home
        schema:
          type: string
      - in: query
        name: home_score
        schema:
          type: integer
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: visitor
        schema:
          type: string
      - in: query
        name: visitor_score
        schema:
          type: integer
      - in: query
        name: winner
        schema:
          type: string
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRevisionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/rulings/:
    get:
      operationId: list_game_rulings
      description: What has been ruled on this game's protests, oldest first, in words
        for its referee.
      summary: List game rulings
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameRulingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/signatures/:
    post:
      operationId: sign
      description: With both coaches and any assigned officials signed, the match
        is final.
      summary: Sign
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignatureBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SignatureBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/time/:
    get:
      operationId: get_game_time
      description: What the game's clocks run by, and a device corrects its own by.
        It is the same as `GET /time/`, except that it goes on if the server's clock
        is set back.
      summary: Get game time
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TimeReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/turn/:
    get:
      operationId: get_turn
      description: Every choice is a turn, from agreeing that the game counts to ending
        it. `GET /matches/{id}/turn/live/` sends it as server-sent events, without
        the caller's own `sides`, `called`, `flag` and `options`.
      summary: Get turn
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/turns/:
    get:
      operationId: list_turns
      description: Every turn that has been played, with its calls and dice.
      summary: List turns
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      - in: query
        name: number
        schema:
          type: integer
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayedTurnReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/void/:
    post:
      operationId: void_match
      description: It counts for neither entry, and in a bracket sends neither on.
      summary: Void match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReasonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matches/{match}/void/preview/:
    post:
      operationId: preview_void_match
      description: Changes nothing.
      summary: Preview void match
      parameters:
      - in: path
        name: match
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReasonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/:
    get:
      operationId: get_matter
      summary: Get matter
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/adoption/:
    post:
      operationId: adopt_proposal
      summary: Adopt proposal
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdoptionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AdoptionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/answer/:
    post:
      operationId: answer_matter
      description: Publishes a question's answer, declines a proposal, reports on
        feedback or replies to a report.
      summary: Answer matter
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AnswerBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/comments/:
    get:
      operationId: list_matter_comments
      summary: List matter comments
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: matter
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCommentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: comment_on_matter
      summary: Comment on matter
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/vote/:
    post:
      operationId: vote_on_proposal
      description: Replaces the caller's earlier vote.
      summary: Vote on proposal
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoteBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/VoteBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VotesReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: withdraw_vote
      summary: Withdraw vote
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/votes/:
    get:
      operationId: get_tally
      description: For the committee and the commissioner.
      summary: Get tally
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VotesReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/matters/{matter}/withdraw/:
    post:
      operationId: withdraw_matter
      summary: Withdraw matter
      parameters:
      - in: path
        name: matter
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/next-games/:
    get:
      operationId: list_next_games
      description: The caller's next few games as a coach.
      summary: List next games
      parameters:
      - in: query
        name: board
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: match
        schema:
          type: string
      - in: query
        name: opponent
        schema:
          type: string
      - in: query
        name: side
        schema:
          type: string
      - in: query
        name: under_way
        schema:
          type: boolean
      - in: query
        name: uniform
        schema:
          type: string
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNextGameReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/notifications/:
    get:
      operationId: list_notifications
      summary: List notifications
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: subject_id
        schema:
          type: string
      - in: query
        name: subject_kind
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNoticeReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/notifications/{notice}/read/:
    post:
      operationId: mark_notification_read
      summary: Mark notification read
      parameters:
      - in: path
        name: notice
        schema:
          type: string
        required: true
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/notifications/read/:
    post:
      operationId: mark_notifications_read
      summary: Mark notifications read
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/notifications/unread/:
    get:
      operationId: count_unread
      summary: Count unread
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UnreadReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/past-champions/{title}/:
    delete:
      operationId: remove_past_champion
      summary: Remove past champion
      parameters:
      - in: path
        name: title
        schema:
          type: string
        required: true
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/payments/{payment}/:
    delete:
      operationId: undo_payment
      description: For one recorded by mistake. The audit trail keeps it.
      summary: Undo payment
      parameters:
      - in: path
        name: payment
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/:
    get:
      operationId: list_own_people
      description: The caller's records in every league, and their children's.
      summary: List own people
      parameters:
      - in: query
        name: anonymised
        schema:
          type: boolean
      - in: query
        name: child
        schema:
          type: boolean
      - in: query
        name: email
        schema:
          type: string
      - in: query
        name: guardian
        schema:
          type: string
      - in: query
        name: guest_from
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: mail_goes_to
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPersonReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/{person}/:
    patch:
      operationId: change_person
      summary: Change person
      parameters:
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPersonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedPersonBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/{person}/anonymise/:
    post:
      operationId: anonymise_person
      description: Open to the person, their guardian and a commissioner. It cannot
        be undone. An account that is left with nothing else is deleted.
      summary: Anonymise person
      parameters:
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/{person}/invitations/:
    post:
      operationId: invite_person
      description: The link works once, and replaces any earlier one.
      summary: Invite person
      parameters:
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/InvitationBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/{person}/merge/:
    post:
      operationId: merge_duplicate
      description: The person takes over everything of the duplicate's, whose record
        is removed.
      summary: Merge duplicate
      parameters:
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - People and roles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MergeBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/people/{person}/unlink/:
    post:
      operationId: unlink_person
      description: Takes the record from the account that acts as it, so that the
        right person can be invited.
      summary: Unlink person
      parameters:
      - in: path
        name: person
        schema:
          type: string
        required: true
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/play-charts/{play_chart}/:
    delete:
      operationId: remove_play_chart
      description: A game that began with it keeps it.
      summary: Remove play chart
      parameters:
      - in: path
        name: play_chart
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/practice-games/:
    get:
      operationId: list_practice_games
      summary: List practice games
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPracticeGameReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: start_practice_game
      description: The caller is the home team, and the computer the visitors.
      summary: Start practice game
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PracticeGameReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/practice-games/{practice}/calls/:
    post:
      operationId: make_practice_call
      summary: Make practice call
      parameters:
      - in: path
        name: practice
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CallBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/practice-games/{practice}/turn/:
    get:
      operationId: get_practice_turn
      summary: Get practice turn
      parameters:
      - in: path
        name: practice
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/practice-games/{practice}/turns/:
    get:
      operationId: list_practice_turns
      summary: List practice turns
      parameters:
      - in: query
        name: number
        schema:
          type: integer
      - in: path
        name: practice
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayedTurnReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/preferences/:
    get:
      operationId: get_preferences
      summary: Get preferences
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preferences'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_preferences
      summary: Change preferences
      tags:
      - Notices and tasks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPreferences'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedPreferences'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preferences'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/proposals/{proposal}/answer/:
    post:
      operationId: answer_proposal
      description: Accepting sets the match's `starts_at`.
      summary: Answer proposal
      parameters:
      - in: path
        name: proposal
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalAnswerBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ProposalAnswerBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArrangementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/:
    get:
      operationId: get_protest
      summary: Get protest
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/appeal/:
    post:
      operationId: appeal_ruling
      description: From an official to the director, or from the director to the commissioner.
      summary: Appeal ruling
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/comments/:
    get:
      operationId: list_protest_replies
      summary: List protest replies
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: protest
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCommentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: reply_to_protest
      summary: Reply to protest
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/matches/:
    get:
      operationId: list_dependent_matches
      description: Those whose teams hang on the protested result.
      summary: List dependent matches
      parameters:
      - in: query
        name: attempt
        schema:
          type: integer
      - in: query
        name: best_of
        schema:
          type: integer
      - in: query
        name: board
        schema:
          type: string
      - in: query
        name: bracket
        schema:
          type: string
      - in: query
        name: home
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kept
        schema:
          type: boolean
      - in: query
        name: number
        schema:
          type: integer
      - in: path
        name: protest
        schema:
          type: string
        required: true
      - in: query
        name: protested
        schema:
          type: boolean
      - in: query
        name: published
        schema:
          type: boolean
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: round_name
        schema:
          type: string
      - in: query
        name: series_game
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: venue
        schema:
          type: string
      - in: query
        name: visitor
        schema:
          type: string
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/photos/:
    get:
      operationId: list_protest_photos
      summary: List protest photos
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: path
        name: protest
        schema:
          type: string
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_protest_photo
      summary: Add protest photo
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/photos/{photo}/:
    get:
      operationId: download_protest_photo
      summary: Download protest photo
      parameters:
      - in: path
        name: photo
        schema:
          type: string
        required: true
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/referral/:
    post:
      operationId: pass_protest_up
      summary: Pass protest up
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/rulings/:
    post:
      operationId: give_ruling
      description: Its remedy is carried out at once. The commissioner's is final.
      summary: Give ruling
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RulingBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/protests/{protest}/rulings/preview/:
    post:
      operationId: preview_ruling
      description: Changes nothing.
      summary: Preview ruling
      parameters:
      - in: path
        name: protest
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RulingBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/questions/{question}/:
    patch:
      operationId: change_question
      description: Answers already given are kept.
      summary: Change question
      parameters:
      - in: path
        name: question
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedQuestionChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedQuestionChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: remove_question
      description: With its answers.
      summary: Remove question
      parameters:
      - in: path
        name: question
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/roles/{role}/:
    delete:
      operationId: take_role_away
      summary: Take role away
      parameters:
      - in: path
        name: role
        schema:
          type: string
        required: true
      tags:
      - People and roles
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/rulings/{ruling}/:
    get:
      operationId: get_ruling
      summary: Get ruling
      parameters:
      - in: path
        name: ruling
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/scale-checks/{check}/figures/:
    get:
      operationId: list_doubted_figures
      description: Those weighed on a failed scale since its last good check, and
        not again.
      summary: List doubted figures
      parameters:
      - in: path
        name: check
        schema:
          type: string
        required: true
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: figure
        schema:
          type: string
      tags:
      - Scales
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDoubtedFigureReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/scale-checks/{check}/recall/:
    post:
      operationId: call_back_doubted_figures
      summary: Call back doubted figures
      parameters:
      - in: path
        name: check
        schema:
          type: string
        required: true
      tags:
      - Scales
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CallBackReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: undo_call_back
      summary: Undo call back
      parameters:
      - in: path
        name: check
        schema:
          type: string
        required: true
      tags:
      - Scales
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/scale-checks/{check}/take-back/:
    post:
      operationId: take_back_scale_check
      description: For a slip. A 409 while figures are called back for it.
      summary: Take back scale check
      parameters:
      - in: path
        name: check
        schema:
          type: string
        required: true
      tags:
      - Scales
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScaleCheckReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/:
    get:
      operationId: get_stage
      summary: Get stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_stage
      summary: Change stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedStageChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedStageChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: discard_stage
      description: Only while none of its games has play or a result that stands.
        Reset those first.
      summary: Discard stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/adjustments/:
    get:
      operationId: list_adjustments
      summary: List adjustments
      parameters:
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: points
        schema:
          type: integer
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: path
        name: stage
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: string
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: adjust_points
      description: A deduction has `points` below zero. The stage must have `win_points`.
      summary: Adjust points
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AdjustmentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/adjustments/preview/:
    post:
      operationId: preview_adjust_points
      description: Changes nothing.
      summary: Preview adjust points
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AdjustmentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/end/:
    post:
      operationId: end_stage
      description: For open play, or Swiss before its last round. The table becomes
        final and fills any later stage.
      summary: End stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EndBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/end/preview/:
    post:
      operationId: preview_end_stage
      description: Changes nothing.
      summary: Preview end stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EndBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/exports/{table}/:
    get:
      operationId: export_stage_table
      description: '`table` is schedule, results or standings.'
      summary: Export stage table
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      - in: path
        name: table
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/lots/:
    post:
      operationId: replace_lots
      description: Orders these entries wherever every tiebreaker leaves them level.
      summary: Replace lots
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LotsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LotsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/lots/preview/:
    post:
      operationId: preview_replace_lots
      description: Changes nothing.
      summary: Preview replace lots
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LotsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LotsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/matches/:
    post:
      operationId: add_match
      description: In open play, by either coach or a director. If the same game is
        waiting already, that is returned, unless the stage has `max_meetings` and
        the caller coaches neither team.
      summary: Add match
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/GameBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/participants/:
    get:
      operationId: list_participants
      description: The stage's field in seed order. A place that an earlier table
        has yet to fill has no entry.
      summary: List participants
      parameters:
      - in: query
        name: conference
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: group
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: seed
        schema:
          type: integer
      - in: path
        name: stage
        schema:
          type: string
        required: true
      - in: query
        name: withdrawn
        schema:
          type: boolean
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedParticipantReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: enter_late
      summary: Enter late
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateEntryBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LateEntryBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/participants/preview/:
    post:
      operationId: preview_enter_late
      description: Changes nothing.
      summary: Preview enter late
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateEntryBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LateEntryBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/play-by/:
    post:
      operationId: set_round_deadline
      description: Sets the `deadline` of each match in the round that is not over.
      summary: Set round deadline
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayByBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlayByBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/preview/:
    post:
      operationId: preview_change_stage
      description: Changes nothing.
      summary: Preview change stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StageChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/publish/:
    post:
      operationId: publish_stage
      summary: Publish stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/rounds/:
    post:
      operationId: pair_swiss_round
      summary: Pair swiss round
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RoundBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/rounds/latest/:
    delete:
      operationId: discard_swiss_round
      summary: Discard swiss round
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/sharing/:
    get:
      operationId: share_stage
      summary: Share stage
      parameters:
      - in: path
        name: stage
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharingReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stages/{stage}/standings/:
    get:
      operationId: list_standings
      summary: List standings
      parameters:
      - in: query
        name: adjustment
        schema:
          type: integer
      - in: query
        name: conference
        schema:
          type: string
      - in: query
        name: decided_by
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: explanation
        schema:
          type: string
      - in: query
        name: games_short
        schema:
          type: integer
      - in: query
        name: group
        schema:
          type: string
      - in: query
        name: group_record
        schema:
          type: string
      - in: query
        name: losses
        schema:
          type: integer
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: overall_rank
        schema:
          type: integer
      - in: query
        name: playoff_seed
        schema:
          type: integer
      - in: query
        name: points_against
        schema:
          type: integer
      - in: query
        name: points_for
        schema:
          type: integer
      - in: query
        name: rank
        schema:
          type: integer
      - in: path
        name: stage
        schema:
          type: string
        required: true
      - in: query
        name: streak
        schema:
          type: string
      - in: query
        name: table_points
        schema:
          type: integer
      - in: query
        name: ties
        schema:
          type: integer
      - in: query
        name: touchdowns
        schema:
          type: integer
      - in: query
        name: wins
        schema:
          type: integer
      - in: query
        name: withdrawn
        schema:
          type: boolean
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStandingReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/stops/{stop}/:
    delete:
      operationId: remove_stop
      summary: Remove stop
      parameters:
      - in: path
        name: stop
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/:
    get:
      operationId: get_substance
      summary: Get substance
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/comments/:
    get:
      operationId: list_substance_comments
      summary: List substance comments
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCommentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: comment_on_substance
      summary: Comment on substance
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/decision/:
    post:
      operationId: decide_substance
      summary: Decide substance
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DecisionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DecisionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/photos/:
    get:
      operationId: list_substance_photos
      summary: List substance photos
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_substance_photo
      summary: Add substance photo
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/photos/{photo}/:
    get:
      operationId: download_substance_photo
      summary: Download substance photo
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: photo
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/revoke/:
    post:
      operationId: revoke_substance
      summary: Revoke substance
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroundsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/GroundsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/substances/{id}/withdraw/:
    post:
      operationId: withdraw_substance
      summary: Withdraw substance
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tablets/{tablet}/revoke/:
    post:
      operationId: revoke_tablet
      summary: Revoke tablet
      parameters:
      - in: path
        name: tablet
        schema:
          type: string
        required: true
      tags:
      - Tablets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TabletReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tasks/:
    get:
      operationId: list_todos
      description: What waits for the caller, as on their home page.
      summary: List todos
      parameters:
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: url
        schema:
          type: string
      - in: query
        name: where
        schema:
          type: string
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTaskReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/time/:
    get:
      operationId: get_time
      description: The server's clock in milliseconds.
      summary: Get time
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TimeReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tokens/:
    get:
      operationId: list_tokens
      summary: List tokens
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTokenReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_token
      summary: Add token
      tags:
      - Accounts and the installation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TokenBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewTokenReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tokens/{api_token}/:
    delete:
      operationId: revoke_token
      summary: Revoke token
      parameters:
      - in: path
        name: api_token
        schema:
          type: string
        required: true
      tags:
      - Accounts and the installation
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/:
    get:
      operationId: get_tournament
      summary: Get tournament
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: change_tournament
      summary: Change tournament
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTournamentChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedTournamentChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: delete_tournament
      description: 'With its teams, rosters and draws. 409 once a match has begun:
        set `archived` instead.'
      summary: Delete tournament
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/announcements/:
    get:
      operationId: list_announcements
      summary: List announcements
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: stage
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Announcements and exceptions
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAnnouncementReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: post_announcement
      summary: Post announcement
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnouncementBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AnnouncementBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnnouncementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/arrangement/:
    patch:
      operationId: arrange_field
      description: Sets every entry's seed, or division, or both.
      summary: Arrange field
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFieldChanges'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedFieldChanges'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/audit/:
    get:
      operationId: list_tournament_audit
      summary: List tournament audit
      parameters:
      - in: query
        name: action
        schema:
          type: string
      - in: query
        name: actor_name
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: own_case
        schema:
          type: boolean
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: subject_id
        schema:
          type: string
      - in: query
        name: subject_kind
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAuditReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/award-winners/:
    post:
      operationId: give_award
      description: Send `figure` for an award that goes to a figure, and otherwise
        `entry`.
      summary: Give award
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwardWinnerBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AwardWinnerBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HonorReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/boards/:
    get:
      operationId: list_boards
      summary: List boards
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Tournaments
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBoardReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_board
      summary: Add board
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoardBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/BoardBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/cards/:
    get:
      operationId: list_cards
      summary: List cards
      parameters:
      - in: query
        name: code
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: url
        schema:
          type: string
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSignInCardReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: make_cards
      description: Makes one for each coach and official who has none, and lists them
        all.
      summary: Make cards
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSignInCardReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: revoke_cards
      summary: Revoke cards
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/close/:
    get:
      operationId: list_obstacles_to_closing
      summary: List obstacles to closing
      parameters:
      - in: query
        name: text
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: url
        schema:
          type: string
      - in: query
        name: verb
        schema:
          type: string
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStepReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: close_event
      description: Settles the placings. Until it is reopened, a change to a result
        is a 409.
      summary: Close event
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/contests/:
    get:
      operationId: list_contests
      summary: List contests
      parameters:
      - in: query
        name: attempts
        schema:
          type: integer
      - in: query
        name: finished
        schema:
          type: boolean
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: measure
        schema:
          type: string
      - in: query
        name: method
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: scoring
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedContestReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_contest
      description: Whatever is left out is as usual for the `kind`.
      summary: Add contest
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Awards and contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ContestBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/copies/:
    post:
      operationId: copy_tournament
      description: A new tournament with the same settings, exceptions, boards and
        crew, and no games.
      summary: Copy tournament
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CopyBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/day/:
    get:
      operationId: get_event_day
      description: The director's console.
      summary: Get event day
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConsoleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/deadline-settings/:
    get:
      operationId: get_deadline_settings
      summary: Get deadline settings
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadlineSettings'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    patch:
      operationId: set_deadline_settings
      description: Null is no limit. New hours apply to whatever starts from now on.
      summary: Set deadline settings
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDeadlineSettings'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedDeadlineSettings'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadlineSettings'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/deadlines/:
    get:
      operationId: list_deadlines
      description: Those that still matter, the earliest first.
      summary: List deadlines
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: passed
        schema:
          type: boolean
      - in: query
        name: settled
        schema:
          type: boolean
      - in: query
        name: subject_id
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Deadlines
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeadlineReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/duties/:
    post:
      operationId: share_out_duties
      description: Fills empty posts evenly from these people, and returns the new
        duties.
      summary: Share out duties
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShareBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ShareBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDutyReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/entries/:
    get:
      operationId: list_entries
      summary: List entries
      parameters:
      - in: query
        name: abbreviation
        schema:
          type: string
      - in: query
        name: checked_in
        schema:
          type: boolean
      - in: query
        name: coach
        schema:
          type: string
      - in: query
        name: coach_email
        schema:
          type: string
      - in: query
        name: coach_name
        schema:
          type: string
      - in: query
        name: conference
        schema:
          type: string
      - in: query
        name: division
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: logo
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: placing
        schema:
          type: integer
      - in: query
        name: seed
        schema:
          type: integer
      - in: query
        name: status
        schema:
          type: string
      - in: query
        name: team
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Entries
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_entry
      description: A director enters any team. Anyone else registers their own, where
        registration is open to them.
      summary: Add entry
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EntryBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/equipment/:
    get:
      operationId: list_equipment
      summary: List equipment
      parameters:
      - in: query
        name: board
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Equipment
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEquipmentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_equipment
      summary: Add equipment
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Equipment
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EquipmentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EquipmentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquipmentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/exceptions/:
    post:
      operationId: make_exception
      description: Figures whose pass or failure it reverses are called back for a
        recheck.
      summary: Make exception
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExceptionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ExceptionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnnouncementReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/exceptions/preview/:
    post:
      operationId: preview_exception
      description: Changes nothing.
      summary: Preview exception
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Announcements and exceptions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangesBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ChangesBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImpactReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/exports/{table}/:
    get:
      operationId: export_table
      description: '`table` is entries, schedule, results, standings, rosters, readings,
        waivers, rulings or audit.'
      summary: Export table
      parameters:
      - in: path
        name: table
        schema:
          type: string
        required: true
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/feedback/:
    post:
      operationId: ask_directors_for_feedback
      summary: Ask directors for feedback
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Rulebook and committee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatterReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/fees/:
    get:
      operationId: get_fee_totals
      summary: Get fee totals
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeesReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/forecast/:
    get:
      operationId: get_forecast
      summary: Get forecast
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForecastReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/groups/:
    get:
      operationId: list_groups
      description: Whom a director can write to, and how each would be reached.
      summary: List groups
      parameters:
      - in: query
        name: key
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Notices and tasks
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGroupReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/held-uploads/:
    get:
      operationId: list_held_uploads
      description: What revoked tablets sent, and the director has yet to review.
      summary: List held uploads
      parameters:
      - in: query
        name: accepted
        schema:
          type: boolean
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: summary
        schema:
          type: string
      - in: query
        name: tablet
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tablets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHeldUploadReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/honors/:
    get:
      operationId: list_honors
      description: The champion, the awards, and the winners of contests that are
        over.
      summary: List honors
      parameters:
      - in: query
        name: award
        schema:
          type: string
      - in: query
        name: contest
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: note
        schema:
          type: string
      - in: query
        name: person
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: winner
        schema:
          type: string
      tags:
      - Awards and contests
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHonorReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/imports/:
    post:
      operationId: import_sheet
      description: All or nothing. The same file again adds nothing.
      summary: Import sheet
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/imports/preview/:
    post:
      operationId: preview_import
      description: What would become of each row. It changes nothing.
      summary: Preview import
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Imports and exports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreviewBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PreviewBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportPreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/inspection/:
    get:
      operationId: get_inspection_progress
      summary: Get inspection progress
      parameters:
      - in: query
        name: called
        schema:
          type: boolean
      - in: query
        name: cleared
        schema:
          type: boolean
      - in: query
        name: eligible
        schema:
          type: integer
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: figures
        schema:
          type: integer
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: place
        schema:
          type: integer
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Inspections
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedProgressReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/inspection/recall/:
    post:
      operationId: recall_teams
      description: Calls teams back to be weighed again, and returns those that had
        a figure to recall.
      summary: Recall teams
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Inspections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecallBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RecallBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedProgressReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/invitations/:
    post:
      operationId: invite_everyone
      description: Its coaches and staff who cannot sign in, and have no link that
        works.
      summary: Invite everyone
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteEveryoneBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/InviteEveryoneBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationsReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    delete:
      operationId: cancel_invitations
      description: Every unused link that staff made from this tournament.
      summary: Cancel invitations
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/kept-apart/:
    get:
      operationId: list_kept_apart
      summary: List kept apart
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: one
        schema:
          type: string
      - in: query
        name: other
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedKeptApartReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: keep_apart
      summary: Keep apart
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeepApartBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/KeepApartBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptApartReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/kick-charts/:
    get:
      operationId: get_kick_charts
      summary: Get kick charts
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Online games
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChartsReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: enter_kick_charts
      summary: Enter kick charts
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Online games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChartsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ChartsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChartsReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/leaders/:
    get:
      operationId: list_tournament_leaders
      summary: List tournament leaders
      parameters:
      - in: query
        name: heading
        schema:
          type: string
      - in: query
        name: stat
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeadersReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/make-up-day/:
    post:
      operationId: hold_make_up_day
      description: Publishes new times for overdue matches, and puts off their deadlines.
      summary: Hold make up day
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeUpDayBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MakeUpDayBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/matches/:
    get:
      operationId: list_matches
      summary: List matches
      parameters:
      - in: query
        name: attempt
        schema:
          type: integer
      - in: query
        name: best_of
        schema:
          type: integer
      - in: query
        name: board
        schema:
          type: string
      - in: query
        name: bracket
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
        description: Played by it, at home or away.
      - in: query
        name: group
        schema:
          type: string
        description: In that pool or division.
      - in: query
        name: home
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kept
        schema:
          type: boolean
      - in: query
        name: number
        schema:
          type: integer
      - in: query
        name: protested
        schema:
          type: boolean
      - in: query
        name: published
        schema:
          type: boolean
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: round_name
        schema:
          type: string
      - in: query
        name: series_game
        schema:
          type: integer
      - in: query
        name: stage
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: venue
        schema:
          type: string
      - in: query
        name: visitor
        schema:
          type: string
      tags:
      - Matches
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/messages/:
    post:
      operationId: send_message
      summary: Send message
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Notices and tasks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MessageBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MessageBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/paper-results/:
    post:
      operationId: enter_paper_results
      description: 'All or nothing: a 400 names each bad line. The same stack again
        changes nothing.'
      summary: Enter paper results
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Event day
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StackBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StackBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StackReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/pins/:
    post:
      operationId: set_tablet_pin
      summary: Set tablet pin
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tablets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PinBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PinBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/play-charts/:
    get:
      operationId: list_play_charts
      description: Latest first. With none, games are played on the built-in charts.
      summary: List play charts
      parameters:
      - in: query
        name: call
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayChartReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: upload_play_chart
      description: It becomes the default, and replaces any chart of the same name.
      summary: Upload play chart
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayChartBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlayChartBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayChartReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/play-charts/preview/:
    post:
      operationId: preview_play_chart
      description: The chart as it would be read. It changes nothing.
      summary: Preview play chart
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Football Strategy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayChartBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlayChartBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayChartPreviewReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/protests/:
    get:
      operationId: list_protests
      summary: List protests
      parameters:
      - in: query
        name: filed_by
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: inspection
        schema:
          type: string
      - in: query
        name: level
        schema:
          type: string
      - in: query
        name: match
        schema:
          type: string
      - in: query
        name: moment
        schema:
          type: string
      - in: query
        name: period
        schema:
          type: integer
      - in: query
        name: rule
        schema:
          type: string
      - in: query
        name: settled
        schema:
          type: boolean
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: subject
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: waiver
        schema:
          type: string
      tags:
      - Protests and rulings
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedProtestReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/questions/:
    get:
      operationId: list_questions
      summary: List questions
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: label
        schema:
          type: string
      - in: query
        name: required
        schema:
          type: boolean
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Registration
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedQuestionReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_question
      summary: Add question
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuestionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/QuestionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/ranked-seeds/:
    post:
      operationId: seed_by_rating_or_circuit
      description: Sets the entries' seeds. A public tournament uses only public results.
      summary: Seed by rating or circuit
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Circuits and ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RankedSeedsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RankedSeedsBody'
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRankedSeedReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/reference/:
    get:
      operationId: list_quick_reference
      summary: List quick reference
      parameters:
      - in: query
        name: reading
        schema:
          type: string
      - in: query
        name: section
        schema:
          type: string
      - in: query
        name: text
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Score sheets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReferenceReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/reopen/:
    post:
      operationId: reopen_event
      summary: Reopen event
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/report/:
    get:
      operationId: get_closing_report
      summary: Get closing report
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Event day
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClosingReportReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/scale-checks/:
    get:
      operationId: list_scale_checks
      summary: List scale checks
      parameters:
      - in: query
        name: checked_by
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: passed
        schema:
          type: boolean
      - in: query
        name: scale
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: taken_back
        schema:
          type: boolean
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Scales
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScaleCheckReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: check_scale
      description: It passes within 0.02 g.
      summary: Check scale
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Scales
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScaleCheckBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ScaleCheckBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScaleCheckReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/:
    get:
      operationId: get_schedule
      description: The director's view, with the draft. Published boards and times
        are on the matches.
      summary: Get schedule
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: plan_schedule
      description: Gives a board and time to every match that is not pinned or begun,
        and answers when the search ends. If they do not fit, `advice` says why and
        what would help. It stays a draft, and `publish` gets a 409.
      summary: Plan schedule
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlanBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/calling/:
    post:
      operationId: set_calling
      description: 'Play with no times: each free board calls the next ready match.'
      summary: Set calling
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallingBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CallingBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/comparisons/:
    post:
      operationId: compare_formats
      description: Saves nothing.
      summary: Compare formats
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompareBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CompareBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedComparisonReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/delay/:
    post:
      operationId: run_late
      description: Moves as few matches as it can, and none earlier. With 0 minutes
        it only mends the clashes.
      summary: Run late
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DelayBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DelayBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/draft/:
    delete:
      operationId: discard_draft_schedule
      summary: Discard draft schedule
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/publish/:
    post:
      operationId: publish_schedule
      description: Only the people whose matches moved are told.
      summary: Publish schedule
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/schedule/season/:
    post:
      operationId: plan_season
      description: Meets of one round or several, on the weekday of `first_day`.
      summary: Plan season
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SeasonBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduleReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/sign-ups/:
    post:
      operationId: sign_up
      description: Needs no token, where a public tournament is open to anyone. The
        coach is always a new person, and is emailed an invitation.
      summary: Sign up
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SignUpBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewEntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/stages/:
    get:
      operationId: list_stages
      summary: List stages
      parameters:
      - in: query
        name: advance_per_pool
        schema:
          type: integer
      - in: query
        name: best_of
        schema:
          type: integer
      - in: query
        name: by_division
        schema:
          type: boolean
      - in: query
        name: consolation
        schema:
          type: boolean
      - in: query
        name: cross_division
        schema:
          type: boolean
      - in: query
        name: difference_cap
        schema:
          type: integer
      - in: query
        name: ended
        schema:
          type: boolean
      - in: query
        name: forfeit_points
        schema:
          type: boolean
      - in: query
        name: format
        schema:
          type: string
      - in: query
        name: from_stage
        schema:
          type: string
      - in: query
        name: games_each
        schema:
          type: integer
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: legs
        schema:
          type: integer
      - in: query
        name: loss_points
        schema:
          type: integer
      - in: query
        name: max_games
        schema:
          type: integer
      - in: query
        name: max_meetings
        schema:
          type: integer
      - in: query
        name: min_games
        schema:
          type: integer
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: playoff_seeds
        schema:
          type: integer
      - in: query
        name: pools
        schema:
          type: integer
      - in: query
        name: published
        schema:
          type: boolean
      - in: query
        name: reseed
        schema:
          type: boolean
      - in: query
        name: reset_final
        schema:
          type: boolean
      - in: query
        name: rounds
        schema:
          type: integer
      - in: query
        name: third_place
        schema:
          type: boolean
      - in: query
        name: tie_points
        schema:
          type: integer
      - in: query
        name: ties
        schema:
          type: boolean
      - in: query
        name: touchdown_points
        schema:
          type: integer
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      - in: query
        name: weekly
        schema:
          type: boolean
      - in: query
        name: wild_cards
        schema:
          type: integer
      - in: query
        name: win_points
        schema:
          type: integer
      - in: query
        name: withdrawals
        schema:
          type: string
      tags:
      - Stages
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStageReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: draw_stage
      description: A setting that does not apply to the format is refused.
      summary: Draw stage
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Stages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StageBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/station/:
    get:
      operationId: load_station
      description: All that a station needs in order to work offline.
      summary: Load station
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Inspection station
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StationReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/stats/:
    get:
      operationId: list_tournament_stats
      description: The teams' table, and one for each kind of play that was kept.
      summary: List tournament stats
      parameters:
      - in: query
        name: key
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Statistics and history
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStatTableReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/substances/:
    get:
      operationId: list_substance_requests
      summary: List substance requests
      parameters:
      - in: query
        name: conditions
        schema:
          type: string
      - in: query
        name: decided_by
        schema:
          type: string
      - in: query
        name: decision_reason
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: requested_by
        schema:
          type: string
      - in: query
        name: revocation_reason
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: status
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSubstanceReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: request_substance
      summary: Request substance
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstanceBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SubstanceBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstanceReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/substances/approved/:
    get:
      operationId: list_approved_substances
      summary: List approved substances
      parameters:
      - in: query
        name: conditions
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedApprovedReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/tablets/:
    get:
      operationId: list_tablets
      summary: List tablets
      parameters:
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Tablets
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTabletReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: offer_pairing
      summary: Offer pairing
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Tablets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TabletBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TabletBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairingReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/waivers/:
    get:
      operationId: list_waivers
      description: Those undecided come first, in the order of the kickoffs that hang
        on them.
      summary: List waivers
      parameters:
      - in: query
        name: conditions
        schema:
          type: string
      - in: query
        name: decided_by
        schema:
          type: string
      - in: query
        name: decision_reason
        schema:
          type: string
      - in: query
        name: equipment
        schema:
          type: string
      - in: query
        name: figure
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: reason
        schema:
          type: string
      - in: query
        name: requested_by
        schema:
          type: string
      - in: query
        name: revocation_reason
        schema:
          type: string
      - in: query
        name: rule
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: status
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWaiverReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/walk-ins/:
    post:
      operationId: add_walk_in
      description: An official enters a team and checks it in.
      summary: Add walk in
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Registration
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalkInBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WalkInBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewEntryReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/tournaments/{tournament}/windows/:
    get:
      operationId: list_windows
      description: Playing hours, breaks and boards out of service. Only its coach
        and directors see a team's.
      summary: List windows
      parameters:
      - in: query
        name: board
        schema:
          type: string
      - in: query
        name: entry
        schema:
          type: string
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: kind
        schema:
          type: string
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      - in: query
        name: tournament
        schema:
          type: string
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWindowReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_window
      description: A coach may add `away` for their own entry.
      summary: Add window
      parameters:
      - in: path
        name: tournament
        schema:
          type: string
        required: true
      tags:
      - Schedules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WindowBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WindowBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WindowReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/:
    get:
      operationId: get_waiver
      summary: Get waiver
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/comments/:
    get:
      operationId: list_waiver_comments
      summary: List waiver comments
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      - in: query
        name: text
        schema:
          type: string
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCommentReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: comment_on_waiver
      summary: Comment on waiver
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommentReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/decision/:
    post:
      operationId: decide_waiver
      summary: Decide waiver
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaiverDecisionBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/WaiverDecisionBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/photos/:
    get:
      operationId: list_waiver_photos
      summary: List waiver photos
      parameters:
      - in: query
        name: author
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: id
        schema:
          type: string
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created then or later.
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPhotoReplyList'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
    post:
      operationId: add_waiver_photo
      summary: Add waiver photo
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhotoBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PhotoBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/photos/{photo}/:
    get:
      operationId: download_waiver_photo
      summary: Download waiver photo
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: photo
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/revoke/:
    post:
      operationId: revoke_waiver
      summary: Revoke waiver
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroundsBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/GroundsBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{id}/withdraw/:
    post:
      operationId: withdraw_waiver
      summary: Withdraw waiver
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Waivers and substances
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiverDetailReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/waivers/{waiver}/appeal/:
    post:
      operationId: appeal_waiver
      summary: Appeal waiver
      parameters:
      - in: path
        name: waiver
        schema:
          type: string
        required: true
      tags:
      - Protests and rulings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommentBody'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CommentBody'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProtestReply'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
  /api/v1/windows/{window}/:
    delete:
      operationId: remove_window
      summary: Remove window
      parameters:
      - in: path
        name: window
        schema:
          type: string
        required: true
      tags:
      - Schedules
      security:
      - bearer: []
      - cookieAuth: []
      - card: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: ''
components:
  schemas:
    AcceptanceBody:
      type: object
      properties:
        token:
          type: string
          description: The last part of the invitation's link.
      required:
      - token
    AccountReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          title: Your name
          maxLength: 100
        email:
          type: string
          format: email
          maxLength: 254
        verified:
          type: boolean
          description: Whether the address is confirmed.
        may_create_leagues:
          type: boolean
        operator:
          type: boolean
      required:
      - email
      - id
      - may_create_leagues
      - name
      - verified
    AddressBody:
      type: object
      properties:
        password:
          type: string
          default: ''
          description: The present one, if the account has one.
        email:
          type: string
          format: email
          maxLength: 254
      required:
      - email
    AdjustmentBody:
      type: object
      properties:
        entry:
          type: string
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          maxLength: 200
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
      required:
      - entry
      - points
      - reason
    AdjustmentReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        stage:
          type: string
        entry:
          type: string
        points:
          type: integer
          maximum: 999
          minimum: -999
        reason:
          type: string
          maxLength: 200
      required:
      - created_at
      - entry
      - id
      - points
      - reason
      - stage
    AdoptionBody:
      type: object
      properties:
        starts_on:
          type: string
          format: date
        tournaments:
          type: array
          items:
            type: string
          description: Those that change over on that day. By default, seasons and
            events not yet begun.
        answer:
          type: string
          default: ''
          maxLength: 4000
      required:
      - starts_on
    AnnouncementBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 120
        text:
          type: string
          maxLength: 4000
        kind:
          enum:
          - news
          - clarification
          - equipment
          - area
          type: string
          description: |-
            * `news` - news
            * `clarification` - clarification
            * `equipment` - equipment
            * `area` - area
          x-spec-enum-id: 0350c8729b3bd833
          default: news
      required:
      - text
    AnnouncementReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        edited_at:
          type: string
          format: date-time
          nullable: true
        kind:
          enum:
          - news
          - clarification
          - equipment
          - area
          - exception
          - edition
          type: string
          description: |-
            * `news` - News
            * `clarification` - Event rule
            * `equipment` - Equipment supplied
            * `area` - Playing area
            * `exception` - Exception
            * `edition` - New edition
          x-spec-enum-id: e32bf24a6dcf60ad
        title:
          type: string
          title: Headline
          maxLength: 120
        text:
          type: string
        stage:
          type: string
          nullable: true
        changes: {}
      required:
      - created_at
      - id
      - kind
      - text
    AnswerBody:
      type: object
      properties:
        answer:
          type: string
          maxLength: 4000
      required:
      - answer
    AnswersBody:
      type: object
      properties:
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - answers
    AnswersReply:
      type: object
      properties:
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - answers
    ApprovedReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 100
        conditions:
          type: string
      required:
      - id
      - name
    ArrangementReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        entry:
          type: string
        kind:
          enum:
          - proposed
          - accepted
          - declined
          - withdrawn
          - official
          type: string
          description: |-
            * `proposed` - proposed
            * `accepted` - accepted
            * `declined` - declined
            * `withdrawn` - withdrew
            * `official` - agreed that this game counts
          x-spec-enum-id: 36e29a3d8abe7400
        starts_at:
          type: string
          format: date-time
          nullable: true
        venue:
          type: string
          maxLength: 100
        note:
          type: string
          maxLength: 200
        proposal:
          type: string
          nullable: true
      required:
      - created_at
      - entry
      - id
      - kind
    AttemptsBody:
      type: object
      properties:
        entry:
          type: string
        attempts:
          type: array
          items:
            type: string
            nullable: true
            maxLength: 20
          description: Decimals, in the order taken. 0 is a miss, and null is to come.
          maxItems: 10
        tiebreaker:
          type: string
          nullable: true
          maxLength: 20
        figure:
          type: string
          nullable: true
      required:
      - attempts
      - entry
    AuditReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        actor_name:
          type: string
        action:
          type: string
          maxLength: 40
        subject_kind:
          type: string
          maxLength: 40
        subject_id:
          type: string
          maxLength: 36
        text:
          type: string
        own_case:
          type: boolean
      required:
      - action
      - actor_name
      - created_at
      - id
      - subject_id
      - subject_kind
      - text
    AwardBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        goes_to:
          enum:
          - coach
          - team
          - figure
          type: string
          description: |-
            * `coach` - A coach
            * `team` - A team
            * `figure` - A player (one figure)
          x-spec-enum-id: 59884de3cd0ac715
          title: It goes to
      required:
      - goes_to
      - name
    AwardReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        name:
          type: string
          maxLength: 100
        goes_to:
          enum:
          - coach
          - team
          - figure
          type: string
          description: |-
            * `coach` - A coach
            * `team` - A team
            * `figure` - A player (one figure)
          x-spec-enum-id: 59884de3cd0ac715
          title: It goes to
      required:
      - goes_to
      - id
      - league
      - name
    AwardWinnerBody:
      type: object
      properties:
        award:
          type: string
        entry:
          type: string
          nullable: true
          description: For a team, or its coach.
        figure:
          type: string
          nullable: true
        note:
          type: string
          nullable: true
          maxLength: 200
      required:
      - award
    BoardBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 40
      required:
      - name
    BoardGameReply:
      type: object
      properties:
        board:
          type: string
        game:
          allOf:
          - $ref: '#/components/schemas/GameReply'
          nullable: true
      required:
      - board
      - game
    BoardReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        name:
          type: string
          maxLength: 40
      required:
      - id
      - name
      - tournament
    BoxLineBody:
      type: object
      properties:
        figure:
          type: string
          description: Its id.
        carries:
          type: integer
        rushing_yards:
          type: integer
        passes:
          type: integer
        completions:
          type: integer
        passing_yards:
          type: integer
        catches:
          type: integer
        receiving_yards:
          type: integer
        tackles:
          type: integer
        giveaways:
          type: integer
        takeaways:
          type: integer
        touchdowns:
          type: integer
        points:
          type: integer
        passing_touchdowns:
          type: integer
        interceptions_thrown:
          type: integer
        rushing_touchdowns:
          type: integer
        receiving_touchdowns:
          type: integer
        field_goals:
          type: integer
        field_goal_tries:
          type: integer
        extra_points:
          type: integer
        punts:
          type: integer
        punt_yards:
          type: integer
        returns:
          type: integer
        return_yards:
          type: integer
        return_touchdowns:
          type: integer
        sacks:
          type: integer
        interceptions:
          type: integer
        defensive_touchdowns:
          type: integer
      required:
      - figure
    BoxScoreBody:
      type: object
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/BoxLineBody'
      required:
      - lines
    CalendarReply:
      type: object
      properties:
        url:
          type: string
      required:
      - url
    CallBackReply:
      type: object
      properties:
        figures:
          type: integer
          description: How many.
      required:
      - figures
    CallBody:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Sent again, the call counts once.
        turn:
          type: integer
          minimum: 1
          description: The turn's `number`.
        call:
          type: string
          description: One of its `options`.
          maxLength: 30
        side:
          enum:
          - home
          - visitor
          type: string
          x-spec-enum-id: b166042678823172
          description: |-
            Only if the caller could be playing either side.

            * `home` - Home
            * `visitor` - Visitor
      required:
      - call
      - id
      - turn
    CallingBody:
      type: object
      properties:
        calling:
          type: boolean
      required:
      - calling
    CertificateBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
        reading:
          type: string
          nullable: true
          description: The game's `reading` as the signer saw it. If the sheet has
            changed since, the answer is 409.
      required:
      - reason
    ChangesBody:
      type: object
      properties:
        changes:
          type: object
          additionalProperties:
            type: string
            maxLength: 40
          description: 'New values by setting, as a person would type them: `3.3`
            for grams, `12`, `yes` or `no`.'
        stage:
          type: string
          nullable: true
          description: Without it, the whole tournament.
      required:
      - changes
    ChartCardReply:
      type: object
      properties:
        call:
          type: string
        name:
          type: string
        punt:
          type: string
      required:
      - call
      - name
      - punt
    ChartCellsReply:
      type: object
      properties:
        name:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ChartCardReply'
        plays:
          type: array
          items:
            $ref: '#/components/schemas/ChartPlayReply'
      required:
      - cards
      - name
      - plays
    ChartPlayReply:
      type: object
      properties:
        call:
          type: string
        name:
          type: string
        cells:
          type: array
          items:
            type: string
          description: Against the cards A to J.
      required:
      - call
      - cells
      - name
    ChartsBody:
      type: object
      properties:
        source:
          type: string
          title: Where they come from
          maxLength: 200
        kickoff:
          type: string
          description: A line for each total from 2 to 12, then the receivers' yard
            line from 1 to 99, or touchback, touchdown, long gain, fumble or penalty.
          maxLength: 4000
        long_gain:
          type: string
          description: A line for each total from 2 to 12, then the yards of the return
            from 1 to 100, or touchdown.
          maxLength: 4000
        field_goal:
          type: string
          description: A line for each total from 2 to 12, then the most yards from
            the goal line that it is good from, or spans like 1-12 18-22, or miss.
          maxLength: 4000
        extra_point:
          type: string
          description: A line for each total from 2 to 12, then good or miss.
          maxLength: 4000
      required:
      - extra_point
      - field_goal
      - kickoff
      - long_gain
      - source
    ChartsReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        source:
          type: string
          title: Where they come from
          maxLength: 200
        kickoff:
          type: string
        long_gain:
          type: string
        field_goal:
          type: string
        extra_point:
          type: string
      required:
      - created_at
      - extra_point
      - field_goal
      - id
      - kickoff
      - long_gain
      - source
    CheckInBody:
      type: object
      properties:
        checked_in:
          type: boolean
          default: true
    CircuitBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        points:
          type: array
          items:
            type: integer
          description: For first, second and so on.
        stops_counted:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Best stops that count
          description: With 3, only a coach's best three stops add up. With none,
            they all do.
        final:
          type: string
          nullable: true
        places_by_points:
          type: integer
          maximum: 512
          minimum: 0
          title: Places in the final by points
          description: For the coaches with the most points who did not win a place.
      required:
      - name
      - points
    CircuitReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        name:
          type: string
          maxLength: 100
        points:
          type: array
          items:
            type: integer
        stops_counted:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Best stops that count
          description: With 3, only a coach's best three stops add up. With none,
            they all do.
        final:
          type: string
          nullable: true
          readOnly: true
          description: Null too if the caller may not see it.
        places_by_points:
          type: integer
          maximum: 512
          minimum: 0
          title: Places in the final by points
          description: For the coaches with the most points who did not win a place.
      required:
      - final
      - id
      - league
      - name
      - points
    CircuitStandingReply:
      type: object
      properties:
        rank:
          type: integer
        person:
          type: string
        name:
          type: string
          description: A child's is shortened.
        points:
          type: integer
        stops:
          type: array
          items:
            $ref: '#/components/schemas/StopPointsReply'
      required:
      - name
      - person
      - points
      - rank
      - stops
    ClaimBody:
      type: object
      properties:
        note:
          type: string
          nullable: true
          description: How the league can tell that it is you.
          maxLength: 500
    ClaimDecisionBody:
      type: object
      properties:
        accept:
          type: boolean
      required:
      - accept
    ClaimReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        person:
          type: string
        account_name:
          type: string
        account_email:
          type: string
          description: See `account_verified`.
        account_verified:
          type: boolean
          description: Whether the claimant has confirmed that address.
        note:
          type: string
          title: How the league can tell that it is you
          maxLength: 500
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - account_email
      - account_name
      - account_verified
      - created_at
      - id
      - person
    ClearanceReply:
      type: object
      properties:
        cleared:
          type: boolean
        short_of:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            type: string
          description: About jersey numbers.
      required:
      - cleared
      - short_of
      - warnings
    ClosingReportReply:
      type: object
      properties:
        closed_at:
          type: string
          format: date-time
          nullable: true
        counts:
          type: object
          additionalProperties:
            type: integer
        top:
          type: array
          items:
            $ref: '#/components/schemas/PlacingReply'
      required:
      - closed_at
      - counts
      - top
    CommentBody:
      type: object
      properties:
        text:
          type: string
          maxLength: 4000
      required:
      - text
    CommentReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        author:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        text:
          type: string
      required:
      - author
      - created_at
      - id
      - text
    CompareBody:
      type: object
      properties:
        teams:
          type: integer
          maximum: 256
          minimum: 2
        boards:
          type: array
          items:
            type: integer
            maximum: 256
            minimum: 1
          maxItems: 4
          minItems: 1
        starts_at:
          type: string
          format: date-time
        game_minutes:
          type: integer
          maximum: 1440
          minimum: 1
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
          default: 0
      required:
      - boards
      - game_minutes
      - starts_at
      - teams
    ComparisonReply:
      type: object
      properties:
        format:
          type: string
        boards:
          type: integer
        games:
          type: integer
        least_games:
          type: integer
          description: For one coach.
        most_games:
          type: integer
        finish:
          type: string
          format: date-time
        fits:
          type: boolean
      required:
      - boards
      - finish
      - fits
      - format
      - games
      - least_games
      - most_games
    ConfirmationBody:
      type: object
      properties:
        key:
          type: string
          description: The last part of the emailed link.
      required:
      - key
    ConsoleLineReply:
      type: object
      properties:
        text:
          type: string
        verb:
          type: string
        url:
          type: string
          description: The path of the page that clears it.
        kind:
          type: string
          description: 'One of: draft, board_out, no_show, late, waiver, not_cleared,
            unsigned, protested, set_aside, not_checked_in, tablet, running, out_of_service.'
        subject:
          type: string
      required:
      - kind
      - subject
      - text
      - url
      - verb
    ConsoleReply:
      type: object
      properties:
        games:
          type: integer
        finished:
          type: integer
        planned_finish:
          type: string
          format: date-time
          nullable: true
        forecast_finish:
          type: string
          format: date-time
          nullable: true
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ConsoleLineReply'
      required:
      - finished
      - forecast_finish
      - games
      - lines
      - planned_finish
    ContestBody:
      type: object
      properties:
        kind:
          enum:
          - kicking
          - passing
          - speed
          - strength
          type: string
          description: |-
            * `kicking` - Kicking
            * `passing` - Passing
            * `speed` - Speed
            * `strength` - Strength
          x-spec-enum-id: 611dd4082f9d56a7
        name:
          type: string
          maxLength: 100
        measure:
          enum:
          - yards
          - inches
          - points
          - seconds
          - grams
          type: string
          description: |-
            * `yards` - Yards
            * `inches` - Inches
            * `points` - Points
            * `seconds` - Seconds
            * `grams` - Grams
          x-spec-enum-id: 0f644048ace5e5fb
          title: Measured in
        scoring:
          enum:
          - best
          - total
          type: string
          description: |-
            * `best` - Best
            * `total` - Total
          x-spec-enum-id: 40efa2fecc4b4407
          title: What counts
        attempts:
          type: integer
          maximum: 10
          minimum: 1
          title: Attempts for each team
      required:
      - kind
    ContestRankingReply:
      type: object
      properties:
        place:
          type: integer
          nullable: true
          description: Null if every attempt was a miss.
        entry:
          type: string
        name:
          type: string
        figure:
          type: string
          nullable: true
        score:
          type: string
          description: A decimal, in the contest's `measure`.
        attempts:
          type: array
          items:
            type: string
        tiebreaker:
          type: string
        why:
          type: string
          description: How a tie on the score came out.
      required:
      - attempts
      - entry
      - figure
      - name
      - place
      - score
      - tiebreaker
      - why
    ContestReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        kind:
          enum:
          - kicking
          - passing
          - speed
          - strength
          type: string
          description: |-
            * `kicking` - Kicking
            * `passing` - Passing
            * `speed` - Speed
            * `strength` - Strength
          x-spec-enum-id: 611dd4082f9d56a7
        name:
          type: string
          maxLength: 100
        measure:
          enum:
          - yards
          - inches
          - points
          - seconds
          - grams
          type: string
          description: |-
            * `yards` - Yards
            * `inches` - Inches
            * `points` - Points
            * `seconds` - Seconds
            * `grams` - Grams
          x-spec-enum-id: 0f644048ace5e5fb
          title: Measured in
        scoring:
          enum:
          - best
          - total
          type: string
          description: |-
            * `best` - Best
            * `total` - Total
          x-spec-enum-id: 40efa2fecc4b4407
          title: What counts
        attempts:
          type: integer
          maximum: 10
          minimum: 1
          title: Attempts for each team
        finished:
          type: boolean
        method:
          type: string
          description: How it is won, and how ties are broken.
      required:
      - id
      - kind
      - measure
      - method
      - name
      - scoring
      - tournament
    CopyBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        starts_on:
          type: string
          format: date
          nullable: true
          title: First day
        teams:
          type: boolean
          default: true
          description: Enter the same teams, seeded by placing.
        rosters:
          type: boolean
          default: false
          description: Give them the same figures, unchecked.
      required:
      - name
    CorrectionBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
    DeadlineReply:
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - registration
          - roster_lock
          - waiver_requests
          - waiver_decision
          - waiver_expiry
          - play_by
          - confirmation
          - protest
          - appeal
          - error_report
          type: string
          description: |-
            * `registration` - Registration
            * `roster_lock` - Roster changes
            * `waiver_requests` - Waiver requests
            * `waiver_decision` - The committee's decision
            * `waiver_expiry` - Season waiver
            * `play_by` - Play-by date
            * `confirmation` - Confirming the score
            * `protest` - Filing a protest
            * `appeal` - Filing an appeal
            * `error_report` - Answering an error report
          x-spec-enum-id: d6447becae951e69
        subject_id:
          type: string
        due_at:
          type: string
          format: date-time
        passed:
          type: boolean
        settled:
          type: boolean
        text:
          type: string
      required:
      - due_at
      - id
      - kind
      - passed
      - settled
      - subject_id
      - text
    DeadlineSettings:
      type: object
      properties:
        registration:
          type: string
          format: date-time
          nullable: true
        roster_lock:
          type: string
          format: date-time
          nullable: true
        waiver_requests:
          type: string
          format: date-time
          nullable: true
        waiver_decision_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        confirmation_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        protest_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        appeal_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        error_report_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
      required:
      - appeal_hours
      - confirmation_hours
      - error_report_hours
      - protest_hours
      - registration
      - roster_lock
      - waiver_decision_hours
      - waiver_requests
    DecisionBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
        grant:
          type: boolean
        conditions:
          type: string
          default: ''
          maxLength: 4000
      required:
      - grant
      - reason
    DelayBody:
      type: object
      properties:
        publish:
          type: boolean
          default: false
          description: Publishes the whole draft at once.
        minutes:
          type: integer
          maximum: 1440
          minimum: 0
      required:
      - minutes
    DeletionBody:
      type: object
      properties:
        password:
          type: string
          default: ''
          description: The present one, if the account has one.
        anonymise:
          type: boolean
          default: false
          description: Also anonymizes each of its people.
    DeskNoteBody:
      type: object
      properties:
        text:
          type: string
          description: Empty to remove the note.
          maxLength: 500
      required:
      - text
    DeskNoteReply:
      type: object
      properties:
        text:
          type: string
      required:
      - text
    DivisionBody:
      type: object
      properties:
        name:
          type: string
          nullable: true
          maxLength: 50
        conference:
          type: string
          nullable: true
          maxLength: 50
        entries:
          type: array
          items:
            type: string
          description: The ids of its entries.
          maxItems: 512
      required:
      - entries
    DoubtedFigureReply:
      type: object
      properties:
        figure:
          type: string
        entry:
          type: string
        weight_g:
          type: string
          readOnly: true
      required:
      - entry
      - figure
      - weight_g
    DutyReply:
      type: object
      properties:
        match:
          type: string
        post:
          enum:
          - referee
          - timekeeper
          - replay_official
          type: string
          description: |-
            * `referee` - Referee
            * `timekeeper` - Timekeeper
            * `replay_official` - Replay Official
          x-spec-enum-id: abeae2197da72114
        person:
          type: string
        name:
          type: string
      required:
      - match
      - name
      - person
      - post
    EditionReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        base:
          enum:
          - advanced
          - football_strategy
          type: string
          description: |-
            * `advanced` - Advanced Electric Football
            * `football_strategy` - Football Strategy
          x-spec-enum-id: f248cb5c428cdb39
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        starts_at:
          type: string
          format: date-time
          nullable: true
        canceled_at:
          type: string
          format: date-time
          nullable: true
        amendments:
          type: array
          items:
            type: string
          description: What changed, in words.
        values:
          type: object
          additionalProperties: {}
          description: Measurements are in thousandths of their unit.
      required:
      - amendments
      - base
      - id
      - league
      - number
      - values
    EndBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        ended:
          type: boolean
          default: true
          description: False reopens the stage.
    EndGameBody:
      type: object
      properties:
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        visitor_score:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - home_score
      - visitor_score
    EntryBody:
      type: object
      properties:
        name:
          type: string
          title: Team name
          maxLength: 100
        coach:
          type: string
          nullable: true
        seed:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          nullable: true
          maxLength: 50
        conference:
          type: string
          nullable: true
          maxLength: 50
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - name
    EntryReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        team:
          type: string
        name:
          type: string
          title: Team name
          maxLength: 100
        coach:
          type: string
          nullable: true
        seed:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          maxLength: 50
        conference:
          type: string
          maxLength: 50
        status:
          enum:
          - entered
          - waiting
          - withdrawn
          type: string
          description: |-
            * `entered` - Entered
            * `waiting` - Waiting list
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 7bc023c286ea6482
        checked_in:
          type: boolean
        placing:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
        coach_name:
          type: string
          nullable: true
          description: A child's is shortened.
        coach_email:
          type: string
          nullable: true
          description: For staff.
        cleared:
          type: boolean
          readOnly: true
          description: Its passed and waived figures meet the roster minimums.
        colors:
          type: array
          items:
            type: string
        abbreviation:
          type: string
        logo:
          type: string
          description: A path, or empty.
        owes:
          type: string
          format: decimal
          description: For staff and its coach.
        paid:
          type: string
          format: decimal
          description: Less refunds. Shown as `owes` is.
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - abbreviation
      - cleared
      - coach_name
      - colors
      - id
      - logo
      - name
      - team
      - tournament
    EquipmentBody:
      type: object
      properties:
        kind:
          enum:
          - board
          - motor
          - ball
          - goal_post
          - marker
          - kit
          type: string
          description: |-
            * `board` - Board
            * `motor` - Motor
            * `ball` - Ball
            * `goal_post` - Goal post
            * `marker` - Marker
            * `kit` - Game kit
          x-spec-enum-id: 246983311b5af8d3
        name:
          type: string
          maxLength: 60
        entry:
          type: string
          nullable: true
          description: The team that brought it.
        board:
          type: string
          nullable: true
          description: Out of service while this fails.
      required:
      - kind
      - name
    EquipmentReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        kind:
          enum:
          - board
          - motor
          - ball
          - goal_post
          - marker
          - kit
          type: string
          description: |-
            * `board` - Board
            * `motor` - Motor
            * `ball` - Ball
            * `goal_post` - Goal post
            * `marker` - Marker
            * `kit` - Game kit
          x-spec-enum-id: 246983311b5af8d3
        name:
          type: string
          maxLength: 60
        entry:
          type: string
          nullable: true
        board:
          type: string
          nullable: true
        status:
          enum:
          - unchecked
          - passed
          - failed
          - waiver_pending
          - waived
          - recheck
          - disqualified
          - withdrawn
          type: string
          description: |-
            * `unchecked` - Unchecked
            * `passed` - Passed
            * `failed` - Failed
            * `waiver_pending` - Waiver pending
            * `waived` - Waived
            * `recheck` - Recheck
            * `disqualified` - Disqualified
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 00c5d59d44e957de
        failures:
          type: array
          items:
            type: string
        reason:
          type: string
          description: Why it is barred or must come back.
      required:
      - failures
      - id
      - kind
      - name
      - reason
      - status
      - tournament
    ErrorAnswerBody:
      type: object
      properties:
        answer:
          type: string
          maxLength: 4000
      required:
      - answer
    ErrorBody:
      type: object
      properties:
        text:
          type: string
          maxLength: 4000
        suspend:
          type: boolean
          default: false
          description: Halts play until the director answers.
      required:
      - text
    ErrorReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        match:
          type: string
        author:
          type: string
        text:
          type: string
        suspended_play:
          type: boolean
        answer:
          type: string
        answered_by:
          type: string
          nullable: true
      required:
      - author
      - created_at
      - id
      - match
      - text
    EventBody:
      type: object
      description: Also the fields of its type, which `GET /event-types/` lists.
      properties:
        id:
          type: string
          format: uuid
        type:
          enum:
          - pregame
          - timing
          - toss
          - start
          - second_half
          - overtime
          - end_period
          - possession_lost
          - suspend
          - resume
          - concede
          - ejection
          - fallen_ballast
          - touchdown
          - field_goal
          - safety
          - try
          - period_score
          - final_score
          - spot
          - kickoff
          - run
          - pass
          - turnover
          - punt
          - missed_field_goal
          - penalty
          - snap
          - whistle
          - board_on
          - board_off
          - clock_start
          - clock_stop
          - clock_set
          - plays_set
          - play_clock
          - timeout
          - run_off
          - void
          - correct
          - insert
          type: string
          description: |-
            * `pregame` - pregame
            * `timing` - timing
            * `toss` - toss
            * `start` - start
            * `second_half` - second_half
            * `overtime` - overtime
            * `end_period` - end_period
            * `possession_lost` - possession_lost
            * `suspend` - suspend
            * `resume` - resume
            * `concede` - concede
            * `ejection` - ejection
            * `fallen_ballast` - fallen_ballast
            * `touchdown` - touchdown
            * `field_goal` - field_goal
            * `safety` - safety
            * `try` - try
            * `period_score` - period_score
            * `final_score` - final_score
            * `spot` - spot
            * `kickoff` - kickoff
            * `run` - run
            * `pass` - pass
            * `turnover` - turnover
            * `punt` - punt
            * `missed_field_goal` - missed_field_goal
            * `penalty` - penalty
            * `snap` - snap
            * `whistle` - whistle
            * `board_on` - board_on
            * `board_off` - board_off
            * `clock_start` - clock_start
            * `clock_stop` - clock_stop
            * `clock_set` - clock_set
            * `plays_set` - plays_set
            * `play_clock` - play_clock
            * `timeout` - timeout
            * `run_off` - run_off
            * `void` - void
            * `correct` - correct
            * `insert` - insert
          x-spec-enum-id: 55c701459dc5188e
        at:
          type: integer
          minimum: 0
          description: When it happened, in milliseconds on the clock of `GET /matches/{id}/time/`.
        device:
          type: string
          nullable: true
          description: Any name that the sending device keeps for itself.
          maxLength: 36
        version:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: The game's `version` as the device last saw it. If another
            device has since logged the same kind of score or play for that side,
            the answer is 409.
        sheet:
          type: string
          nullable: true
          description: The game's `sheet`, so that the event cannot land on a replay.
      required:
      - id
      - type
    EventTypeReply:
      type: object
      properties:
        type:
          type: string
        group:
          type: string
        help:
          type: string
        details:
          type: object
          additionalProperties: {}
      required:
      - details
      - group
      - help
      - type
    ExceptionBody:
      type: object
      properties:
        changes:
          type: object
          additionalProperties:
            type: string
            maxLength: 40
          description: 'New values by setting, as a person would type them: `3.3`
            for grams, `12`, `yes` or `no`.'
        stage:
          type: string
          nullable: true
          description: Without it, the whole tournament.
        text:
          type: string
          maxLength: 4000
      required:
      - changes
      - text
    ExtensionBody:
      type: object
      properties:
        due_at:
          type: string
          format: date-time
        reason:
          type: string
          default: ''
          maxLength: 4000
      required:
      - due_at
    FailureReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        person:
          type: string
          nullable: true
        to:
          type: string
          format: email
          maxLength: 254
        attempts:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        error:
          type: string
        due_at:
          type: string
          format: date-time
          nullable: true
      required:
      - created_at
      - id
      - to
    FeesReply:
      type: object
      properties:
        paid:
          type: string
          format: decimal
          description: Less refunds.
        owes:
          type: string
          format: decimal
        credit:
          type: string
          format: decimal
          description: The part of `paid` that is beyond what is due.
      required:
      - credit
      - owes
      - paid
    FigureBody:
      type: object
      properties:
        number:
          type: string
          maxLength: 3
        name:
          type: string
          maxLength: 60
        plays:
          enum:
          - quarterback
          - kicker
          - punter
          - receiver
          - running_back
          - tight_end
          - h_back
          - offensive_line
          - defensive_line
          - linebacker
          - cornerback
          - safety
          - ''
          type: string
          description: |-
            * `quarterback` - Quarterback
            * `kicker` - Kicker
            * `punter` - Punter
            * `receiver` - Receiver
            * `running_back` - Running back
            * `tight_end` - Tight end
            * `h_back` - H back
            * `offensive_line` - Offensive line
            * `defensive_line` - Defensive line
            * `linebacker` - Linebacker
            * `cornerback` - Cornerback
            * `safety` - Safety
          x-spec-enum-id: c8ae9a2bc9944756
        historic:
          type: boolean
          description: Keeps a number from before the 1970s.
        kind:
          enum:
          - player
          - thrower
          - kicker
          - triple_threat
          type: string
          description: |-
            * `player` - Player
            * `thrower` - Thrower
            * `kicker` - Kicker
            * `triple_threat` - Triple threat
          x-spec-enum-id: a39f1e248e3a3c46
          default: player
        uniform:
          enum:
          - dark
          - white
          - null
          type: string
          description: |-
            * `dark` - Dark
            * `white` - White
          x-spec-enum-id: 3e636a7948a9323d
          nullable: true
      required:
      - number
    FigureReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        entry:
          type: string
        number:
          type: string
        name:
          type: string
        kind:
          enum:
          - player
          - thrower
          - kicker
          - triple_threat
          type: string
          description: |-
            * `player` - Player
            * `thrower` - Thrower
            * `kicker` - Kicker
            * `triple_threat` - Triple threat
          x-spec-enum-id: a39f1e248e3a3c46
        uniform:
          enum:
          - dark
          - white
          - null
          type: string
          description: |-
            * `dark` - Dark
            * `white` - White
          x-spec-enum-id: 3e636a7948a9323d
          nullable: true
        plays:
          enum:
          - quarterback
          - kicker
          - punter
          - receiver
          - running_back
          - tight_end
          - h_back
          - offensive_line
          - defensive_line
          - linebacker
          - cornerback
          - safety
          - null
          type: string
          description: |-
            * `quarterback` - Quarterback
            * `kicker` - Kicker
            * `punter` - Punter
            * `receiver` - Receiver
            * `running_back` - Running back
            * `tight_end` - Tight end
            * `h_back` - H back
            * `offensive_line` - Offensive line
            * `defensive_line` - Defensive line
            * `linebacker` - Linebacker
            * `cornerback` - Cornerback
            * `safety` - Safety
          x-spec-enum-id: c8ae9a2bc9944756
          nullable: true
        historic:
          type: boolean
        stated_weight_g:
          type: string
          nullable: true
          readOnly: true
          description: What its owner says. It is no inspection.
        status:
          enum:
          - unchecked
          - passed
          - failed
          - waiver_pending
          - waived
          - recheck
          - disqualified
          - withdrawn
          type: string
          description: |-
            * `unchecked` - Unchecked
            * `passed` - Passed
            * `failed` - Failed
            * `waiver_pending` - Waiver pending
            * `waived` - Waived
            * `recheck` - Recheck
            * `disqualified` - Disqualified
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 00c5d59d44e957de
        failures:
          type: array
          items:
            type: string
        reason:
          type: string
          description: Why it is barred or must come back.
        needs_metal_check:
          type: boolean
          description: The event uses a detector, which has yet to go over it as it
            is now.
      required:
      - entry
      - failures
      - historic
      - id
      - kind
      - name
      - needs_metal_check
      - number
      - plays
      - reason
      - stated_weight_g
      - status
      - uniform
    ForecastReply:
      type: object
      properties:
        finish:
          type: string
          format: date-time
          nullable: true
        on_deck:
          type: array
          items:
            $ref: '#/components/schemas/MatchReply'
      required:
      - finish
      - on_deck
    FounderBody:
      type: object
      properties:
        email:
          type: string
          format: email
        founder:
          type: boolean
          default: true
      required:
      - email
    GameBody:
      type: object
      properties:
        home:
          type: string
        visitor:
          type: string
        day:
          type: string
          format: date
          nullable: true
      required:
      - home
      - visitor
    GameReply:
      type: object
      description: |-
        The game as it stands.

        It also carries the statistics and the latest lines of the log.
      properties:
        home_score:
          type: integer
          description: As played. The official score is in `result`.
        visitor_score:
          type: integer
        period:
          type: integer
          description: 5 is the first overtime.
        over:
          type: boolean
          description: The rules say that play has ended.
        winner:
          type: string
          nullable: true
          description: '`home` or `visitor`.'
        ending:
          type: string
          description: What ends the game from here, or how it ended.
        doubts:
          type: array
          items:
            type: string
        clocks:
          type: object
          additionalProperties: {}
        ball:
          type: object
          additionalProperties: {}
          description: '`side`, and `spot`, `down` and `line_to_gain` if they are
            kept.'
        drive:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`side`, `start`, `moves` and `score`.'
        scoring:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The scoring summary.
        signatures:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The valid ones.
        result:
          type: object
          additionalProperties: {}
          nullable: true
        sheet:
          type: string
        version:
          type: integer
          description: How many events the log holds.
        reading:
          type: string
      required:
      - ball
      - clocks
      - doubts
      - drive
      - ending
      - home_score
      - over
      - period
      - reading
      - result
      - scoring
      - sheet
      - signatures
      - version
      - visitor_score
      - winner
    GameRulingReply:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
      required:
      - id
      - text
    GroundsBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
      required:
      - reason
    GroupReply:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        people:
          type: array
          items:
            $ref: '#/components/schemas/RecipientReply'
      required:
      - key
      - name
      - people
    HallBody:
      type: object
      properties:
        open:
          type: boolean
      required:
      - open
    HallReply:
      type: object
      properties:
        open:
          type: boolean
        address:
          type: string
          description: What links and QR codes begin with.
      required:
      - address
      - open
    HeldUploadReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tablet:
          type: string
        person:
          type: string
        entry:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        summary:
          type: string
        accepted:
          type: boolean
          nullable: true
      required:
      - created_at
      - entry
      - id
      - person
      - summary
      - tablet
    HistoryReply:
      type: object
      properties:
        total:
          $ref: '#/components/schemas/TallyReply'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TallyReply'
          description: One for each of the coach's entries, latest first.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/TallyReply'
          description: One for each opposing coach.
      required:
      - opponents
      - total
      - tournaments
    HonorReply:
      type: object
      properties:
        id:
          type: string
          description: For an award, that of the award winner.
        kind:
          enum:
          - champion
          - award
          - contest
          type: string
          description: |-
            * `champion` - Champion
            * `award` - Award
            * `contest` - Contest
          x-spec-enum-id: afea18f699ca7663
        title:
          type: string
        award:
          type: string
          nullable: true
        contest:
          type: string
          nullable: true
        tournament:
          type: string
        entry:
          type: string
        person:
          type: string
          nullable: true
          description: If it went to a coach.
        winner:
          type: string
          description: A coach's, team's or player's name.
        note:
          type: string
      required:
      - award
      - contest
      - entry
      - id
      - kind
      - note
      - person
      - title
      - tournament
      - winner
    ImpactReply:
      type: object
      properties:
        changes:
          type: array
          items:
            type: string
        affected:
          type: array
          items:
            type: string
          description: A sentence for each team.
      required:
      - affected
      - changes
    ImportBody:
      type: object
      properties:
        kind:
          enum:
          - entries
          - rosters
          - fixtures
          - results
          type: string
          description: |-
            * `entries` - entries
            * `rosters` - rosters
            * `fixtures` - fixtures
            * `results` - results
          x-spec-enum-id: d9708009654bc755
        file:
          type: string
          format: uri
          nullable: true
        text:
          type: string
          description: Pasted cells, for a file.
        stage:
          type: string
          description: 'For fixtures and results: open play or a round robin.'
        add_teams:
          type: boolean
          default: false
          description: 'For fixtures and results in open play: enter each new team.'
        entry:
          type: string
          description: For a roster whose rows name no team.
        inspected:
          type: boolean
          default: false
          description: 'For rosters: the caller weighed the figures, and attests to
            them.'
        uniform:
          enum:
          - dark
          - white
          type: string
          x-spec-enum-id: 3e636a7948a9323d
          description: |-
            For players whose rows name none.

            * `dark` - Dark
            * `white` - White
        mapping:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
          description: As in a preview's reply. In a multipart body, send `mapping.home=2`
            and so on.
        leave_out:
          type: array
          items:
            type: integer
          description: Row numbers.
        tab:
          type: string
        encoding:
          enum:
          - cp1252
          - mac_roman
          - cp1250
          - cp1251
          type: string
          x-spec-enum-id: 1cbdb77771e48c04
          description: |-
            For a file that is not Unicode.

            * `cp1252` - cp1252
            * `mac_roman` - mac_roman
            * `cp1250` - cp1250
            * `cp1251` - cp1251
        day_first:
          type: boolean
          nullable: true
          description: Whether 03/04 is 3 April, where no other date settles it.
        lookalikes:
          enum:
          - correct
          - add
          type: string
          x-spec-enum-id: 9b3002d8dbfed367
          description: |-
            For a row with the teams of a stored match, and only its date, time or score different: `correct` changes that match, and `add` makes another. A result in doubt is an error without it.

            * `correct` - Correct
            * `add` - Add
        previewed:
          type: string
          description: A preview's `digest`. If the outcome would now differ, the
            answer is 409.
      required:
      - kind
    ImportPreviewReply:
      type: object
      properties:
        created:
          type: integer
        updated:
          type: integer
        unchanged:
          type: integer
        notes:
          type: array
          items:
            type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ImportRowReply'
        headings:
          type: array
          items:
            type: string
        mapping:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
          description: The place in `headings` of each thing that was read.
        tabs:
          type: array
          items:
            type: string
        digest:
          type: string
      required:
      - created
      - digest
      - headings
      - mapping
      - notes
      - rows
      - tabs
      - unchanged
      - updated
    ImportReply:
      type: object
      properties:
        created:
          type: integer
        updated:
          type: integer
        unchanged:
          type: integer
        notes:
          type: array
          items:
            type: string
      required:
      - created
      - notes
      - unchanged
      - updated
    ImportRowReply:
      type: object
      properties:
        row:
          type: integer
        state:
          enum:
          - error
          - changed
          - new
          - unchanged
          - left_out
          type: string
          description: |-
            * `error` - Error
            * `changed` - Changed
            * `new` - New
            * `unchanged` - Unchanged
            * `left_out` - Left out
          x-spec-enum-id: 2c75130e0b39dd16
        text:
          type: string
        lookalike:
          type: boolean
          description: What becomes of it depends on `lookalikes`.
      required:
      - lookalike
      - row
      - state
      - text
    InspectionBody:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        readings:
          type: object
          additionalProperties:
            type: string
          description: weight_g, height_mm, raised_hand_mm, span_mm, platform_length_mm,
            platform_width_mm, base_length_mm, base_width_mm, body_height_mm, hand_height_mm,
            tee_height_mm, kick_yd, model_year, crossing_s, length_in, height_in,
            width_in, length_mm, width_mm, thickness_mm, opening_in, crossbar_in,
            upright_in, balls, goal_posts
        attested:
          type: boolean
          default: false
          description: The official found all else in order.
        faults:
          type: array
          items:
            enum:
            - overhang
            - forward_hands
            - ballast_material
            - tape_place
            - putty_place
            - metallic_paint
            - ballast_showing
            - ballast_drags
            - ballast_residue
            - ballast_impedes
            - ballast_put_back
            - metal
            - special_metal
            - magnet
            - unnatural_part
            - anatomy
            - lineman_quarterback
            - feet
            - numbers
            - uniform
            - giant_base
            - base_altered
            - base_loose
            - boat_base
            - base_treated
            - base_spliced
            - base_concave
            - stationary_base
            - unfit
            - platform_seating
            - monster_field
            - wiring
            - controls
            - vibration
            - ball_shape
            - ball_material
            - post_alignment
            - marker_visibility
            - chain
            - kit_power
            - kit_play
            - kit_markers
            - not_tudor
            type: string
            description: |-
              * `overhang` - overhang
              * `forward_hands` - forward_hands
              * `ballast_material` - ballast_material
              * `tape_place` - tape_place
              * `putty_place` - putty_place
              * `metallic_paint` - metallic_paint
              * `ballast_showing` - ballast_showing
              * `ballast_drags` - ballast_drags
              * `ballast_residue` - ballast_residue
              * `ballast_impedes` - ballast_impedes
              * `ballast_put_back` - ballast_put_back
              * `metal` - metal
              * `special_metal` - special_metal
              * `magnet` - magnet
              * `unnatural_part` - unnatural_part
              * `anatomy` - anatomy
              * `lineman_quarterback` - lineman_quarterback
              * `feet` - feet
              * `numbers` - numbers
              * `uniform` - uniform
              * `giant_base` - giant_base
              * `base_altered` - base_altered
              * `base_loose` - base_loose
              * `boat_base` - boat_base
              * `base_treated` - base_treated
              * `base_spliced` - base_spliced
              * `base_concave` - base_concave
              * `stationary_base` - stationary_base
              * `unfit` - unfit
              * `platform_seating` - platform_seating
              * `monster_field` - monster_field
              * `wiring` - wiring
              * `controls` - controls
              * `vibration` - vibration
              * `ball_shape` - ball_shape
              * `ball_material` - ball_material
              * `post_alignment` - post_alignment
              * `marker_visibility` - marker_visibility
              * `chain` - chain
              * `kit_power` - kit_power
              * `kit_play` - kit_play
              * `kit_markers` - kit_markers
              * `not_tudor` - not_tudor
            x-spec-enum-id: d69cc7a98e0fe917
        note:
          type: string
          default: ''
          maxLength: 4000
        supersedes:
          type: array
          items:
            type: string
            format: uuid
          description: The item's inspections that the sender knew of. By default,
            all that are on record.
          maxItems: 1000
        undoes:
          type: string
          format: uuid
          description: Takes back the inspection with this id.
        scale:
          type: string
          description: For a figure not on the main scale.
          maxLength: 40
      required:
      - id
    InspectionReply:
      type: object
      properties:
        id:
          type: string
          format: uuid
        figure:
          type: string
          nullable: true
        equipment:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        inspector:
          type: string
        typed_by:
          type: string
          nullable: true
        edition:
          type: string
        act:
          enum:
          - inspected
          - recalled
          - reinstated
          - undeclared_metal
          - disqualified
          type: string
          description: |-
            * `inspected` - Inspected
            * `recalled` - Recalled
            * `reinstated` - Reinstated
            * `undeclared_metal` - Undeclared metal
            * `disqualified` - Disqualified
          x-spec-enum-id: 8422a079764eae0a
        readings:
          type: object
          additionalProperties:
            type: string
          readOnly: true
        scale:
          type: string
          maxLength: 40
        attested:
          type: boolean
        faults: {}
        failures:
          type: array
          items:
            type: string
          readOnly: true
        note:
          type: string
        supersedes: {}
        undoes:
          type: string
          format: uuid
          nullable: true
      required:
      - created_at
      - edition
      - failures
      - id
      - inspector
      - readings
    InstallationReply:
      type: object
      properties:
        last_tick:
          type: string
          format: date-time
          nullable: true
        ticking:
          type: boolean
        last_backup:
          type: string
          format: date-time
          nullable: true
        last_automatic_backup:
          type: string
          format: date-time
          nullable: true
        backup_failure:
          type: string
          description: Why the latest rolling backup failed, if it did.
        second_folder:
          type: string
          description: Where rolling backups are copied, if anywhere.
        mail_enabled:
          type: boolean
        mail_waiting:
          type: integer
        mail_waiting_since:
          type: string
          format: date-time
          nullable: true
        mail_failing:
          type: integer
        mail_given_up:
          type: integer
        last_mail_error:
          type: string
      required:
      - backup_failure
      - last_automatic_backup
      - last_backup
      - last_mail_error
      - last_tick
      - mail_enabled
      - mail_failing
      - mail_given_up
      - mail_waiting
      - mail_waiting_since
      - second_folder
      - ticking
    InvitationBody:
      type: object
      properties:
        by_email:
          type: boolean
          default: false
        tournament:
          type: string
          nullable: true
          description: For a director, the one they direct.
    InvitationReply:
      type: object
      properties:
        url:
          type: string
      required:
      - url
    InvitationsReply:
      type: object
      properties:
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/InvitedReply'
      required:
      - invitations
    InviteEveryoneBody:
      type: object
      properties:
        by_email:
          type: boolean
          default: false
        again:
          type: boolean
          default: false
          description: Also replace the links that still work.
    InvitedReply:
      type: object
      properties:
        person:
          type: string
        url:
          type: string
          description: Empty if there is a problem.
        problem:
          type: string
      required:
      - person
      - problem
      - url
    KeepApartBody:
      type: object
      properties:
        one:
          type: string
        other:
          type: string
      required:
      - one
      - other
    KeptApartReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        one:
          type: string
        other:
          type: string
      required:
      - id
      - one
      - other
    KickBody:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          description: From 1. Sent again, it gives the same dice.
        kind:
          enum:
          - kickoff
          - field_goal
          - extra_point
          - punt
          type: string
          description: |-
            * `kickoff` - Kickoff
            * `field_goal` - Field goal
            * `extra_point` - Extra point
            * `punt` - Punt
          x-spec-enum-id: 32bd88b3732eb96f
        side:
          enum:
          - home
          - visitor
          type: string
          x-spec-enum-id: b166042678823172
          description: |-
            Who kicks.

            * `home` - Home
            * `visitor` - Visitor
        distance:
          type: integer
          maximum: 99
          minimum: 1
          description: 'For a field goal or punt: from the ball to the opponent''s
            goal line.'
        returned:
          type: integer
          maximum: 99
          minimum: 0
          description: A punt's return.
        yards:
          type: integer
          maximum: 99
          minimum: 1
          description: A punt's length.
        long_gain:
          type: boolean
          default: false
          description: A punt's return is a Long Gain.
      required:
      - kind
      - number
      - side
    KickReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        kind:
          enum:
          - kickoff
          - field_goal
          - extra_point
          - punt
          type: string
          description: |-
            * `kickoff` - Kickoff
            * `field_goal` - Field goal
            * `extra_point` - Extra point
            * `punt` - Punt
          x-spec-enum-id: 32bd88b3732eb96f
        side:
          enum:
          - home
          - visitor
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
        terms: {}
        charts:
          type: string
        rolls: {}
        steps: {}
        interpreted:
          type: boolean
      required:
      - charts
      - created_at
      - id
      - interpreted
      - kind
      - number
      - rolls
      - side
      - steps
      - terms
    LateEntryBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        entry:
          type: string
        group:
          type: string
          description: By default its division, or the smallest pool.
      required:
      - entry
    LateEventReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        author:
          type: string
        type:
          type: string
          maxLength: 20
        details: {}
        text:
          type: string
      required:
      - author
      - created_at
      - details
      - id
      - text
      - type
    LeaderReply:
      type: object
      properties:
        rank:
          type: integer
        team:
          type: string
        figure:
          type: string
          nullable: true
        figure_name:
          type: string
          nullable: true
          description: It tells apart two of one number.
        total:
          type: integer
        games:
          type: integer
          description: Those in which the statistic was kept.
      required:
      - figure
      - figure_name
      - games
      - rank
      - team
      - total
    LeadersReply:
      type: object
      properties:
        stat:
          type: string
        heading:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/LeaderReply'
      required:
      - heading
      - rows
      - stat
    LeagueBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        time_zone:
          type: string
          maxLength: 64
        kind:
          enum:
          - club
          - tournament
          - solitaire
          type: string
          x-spec-enum-id: 4890efd472083e8e
          default: tournament
          description: |-
            In a `club`, staff may decide their own cases. A `solitaire` league also has no signatures, protests or notices.

            * `club` - club
            * `tournament` - tournament
            * `solitaire` - solitaire
      required:
      - name
      - time_zone
    LeagueReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 100
        time_zone:
          type: string
          maxLength: 64
        kind:
          enum:
          - club
          - tournament
          - solitaire
          type: string
          description: |-
            * `club` - club
            * `tournament` - tournament
            * `solitaire` - solitaire
          x-spec-enum-id: 4890efd472083e8e
        small_club:
          type: boolean
          title: Staff decide their own cases
        color:
          type: string
        description:
          type: string
          maxLength: 1000
        links:
          type: array
          items:
            type: string
        crest:
          type: string
          description: A path, or empty.
      required:
      - color
      - crest
      - id
      - kind
      - links
      - name
      - time_zone
    LineReply:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
        details:
          type: object
          additionalProperties: {}
        text:
          type: string
        stands:
          type: boolean
        period:
          type: integer
          nullable: true
        clock_ms:
          type: integer
          nullable: true
        points:
          type: array
          items:
            type: integer
        author:
          type: string
      required:
      - author
      - clock_ms
      - details
      - id
      - period
      - points
      - stands
      - text
      - type
    LotsBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        entries:
          type: array
          items:
            type: string
          description: Best first.
          maxItems: 512
        reason:
          type: string
          maxLength: 4000
      required:
      - entries
      - reason
    MailBody:
      type: object
      properties:
        address:
          type: string
          format: email
          description: The sender, who gets the test message.
        password:
          type: string
          maxLength: 200
        server:
          type: string
          description: Known for the largest providers.
          maxLength: 200
        port:
          type: integer
          maximum: 65535
          minimum: 1
        user:
          type: string
          description: The address, by default.
          maxLength: 200
      required:
      - address
    MakeUpDayBody:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
        venue:
          type: string
          default: ''
          maxLength: 100
        matches:
          type: array
          items:
            type: string
          description: By default, all that are overdue or postponed.
          maxItems: 1000
      required:
      - starts_at
    MatchReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        stage:
          type: string
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
        round:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        round_name:
          type: string
          maxLength: 121
        group:
          type: string
          nullable: true
          readOnly: true
        bracket:
          enum:
          - main
          - losers
          - final
          - third_place
          - consolation
          type: string
          description: |-
            * `main` - Main
            * `losers` - Losers
            * `final` - Final
            * `third_place` - Third place
            * `consolation` - Consolation
          x-spec-enum-id: d5fa5c4650916f2e
        series_game:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        best_of:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        published:
          type: boolean
        home:
          type: string
          nullable: true
        visitor:
          type: string
          nullable: true
        home_from:
          type: object
          additionalProperties: {}
          nullable: true
          readOnly: true
        visitor_from:
          type: object
          additionalProperties: {}
          nullable: true
          readOnly: true
        board:
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: Noon, if a match that is final has a `day` but no time.
        ends_at:
          type: string
          format: date-time
          nullable: true
        day:
          type: string
          format: date
          nullable: true
        venue:
          type: string
          maxLength: 100
        deadline:
          type: string
          format: date-time
          nullable: true
          readOnly: true
        status:
          enum:
          - waiting
          - ready
          - postponed
          - live
          - suspended
          - reported
          - disputed
          - final
          - void
          - skipped
          type: string
          description: |-
            * `waiting` - Waiting
            * `ready` - Ready
            * `postponed` - Postponed
            * `live` - Live
            * `suspended` - Suspended
            * `reported` - Reported
            * `disputed` - Disputed
            * `final` - Final
            * `void` - Void
            * `skipped` - Skipped
          x-spec-enum-id: 0ace6a52d1267483
        protested:
          type: boolean
        kept:
          type: boolean
        attempt:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        result:
          allOf:
          - $ref: '#/components/schemas/ResultReply'
          nullable: true
      required:
      - bracket
      - deadline
      - group
      - home_from
      - id
      - result
      - round
      - round_name
      - stage
      - starts_at
      - tournament
      - visitor_from
    MatterBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 150
        text:
          type: string
          maxLength: 4000
      required:
      - text
      - title
    MatterReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        kind:
          enum:
          - proposal
          - question
          - feedback
          - report
          type: string
          description: |-
            * `proposal` - Proposal
            * `question` - Question
            * `feedback` - Feedback
            * `report` - Report
          x-spec-enum-id: 77a41a1b9267f43d
        created_at:
          type: string
          format: date-time
          readOnly: true
        title:
          type: string
          maxLength: 150
        text:
          type: string
        changes: {}
        edition:
          type: string
          nullable: true
        status:
          enum:
          - open
          - adopted
          - declined
          - answered
          - reported
          - withdrawn
          type: string
          description: |-
            * `open` - Open
            * `adopted` - Adopted
            * `declined` - Declined
            * `answered` - Answered
            * `reported` - Reported
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 37d2d5abae3759f9
        answer:
          type: string
        closed_at:
          type: string
          format: date-time
          nullable: true
      required:
      - created_at
      - id
      - kind
      - league
      - text
      - title
    MergeBody:
      type: object
      properties:
        duplicate:
          type: string
      required:
      - duplicate
    MessageBody:
      type: object
      properties:
        people:
          type: array
          items:
            type: string
        text:
          type: string
          maxLength: 4000
      required:
      - people
      - text
    MetalBody:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        step:
          enum:
          - declared
          - detected
          type: string
          description: |-
            * `declared` - The coach declared
            * `detected` - The detector found
          x-spec-enum-id: c5747af99f1ec84b
        figures:
          type: array
          items:
            type: string
          maxItems: 200
        note:
          type: string
          default: ''
          description: What the declared metal is, and where.
          maxLength: 4000
        covers:
          type: array
          items:
            type: string
          description: The figures that were checked, with metal or without. By default,
            the whole roster.
          maxItems: 200
        knew_of:
          type: array
          items:
            type: string
            format: uuid
          description: The figures' inspections that the sender knew of. By default,
            all that are on record. The check does not count for a figure whose recall
            is missing from these.
          maxItems: 5000
      required:
      - id
      - step
    MetalReply:
      type: object
      properties:
        id:
          type: string
          format: uuid
        entry:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        inspector:
          type: string
        step:
          enum:
          - declared
          - detected
          type: string
          description: |-
            * `declared` - The coach declared
            * `detected` - The detector found
          x-spec-enum-id: c5747af99f1ec84b
        figures:
          type: array
          items:
            type: string
        covers:
          type: array
          items:
            type: string
        note:
          type: string
      required:
      - covers
      - created_at
      - entry
      - figures
      - id
      - inspector
      - step
    MoveBody:
      type: object
      properties:
        board:
          type: string
      required:
      - board
    MoveReply:
      type: object
      properties:
        match:
          type: string
        board:
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        venue:
          type: string
          maxLength: 100
      required:
      - match
    NewEntryReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        name:
          type: string
          title: Team name
          maxLength: 100
        coach:
          type: string
          nullable: true
        status:
          enum:
          - entered
          - waiting
          - withdrawn
          type: string
          description: |-
            * `entered` - Entered
            * `waiting` - Waiting list
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 7bc023c286ea6482
      required:
      - id
      - name
      - tournament
    NewTokenReply:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: Shown only now.
      required:
      - id
      - name
      - token
    NewsBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 120
        text:
          type: string
          maxLength: 4000
      required:
      - text
    NextGameReply:
      type: object
      properties:
        match:
          type: string
        entry:
          type: string
        side:
          type: string
        opponent:
          type: string
        uniform:
          type: string
        under_way:
          type: boolean
          description: On a score sheet, or on paper since its time has come.
        board:
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
      required:
      - board
      - entry
      - match
      - opponent
      - side
      - starts_at
      - under_way
      - uniform
    NoteBody:
      type: object
      properties:
        note:
          type: string
          maxLength: 4000
      required:
      - note
    NoticeReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        kind:
          type: string
          maxLength: 40
        text:
          type: string
        match:
          type: string
          nullable: true
          readOnly: true
        subject_kind:
          type: string
          maxLength: 40
        subject_id:
          type: string
          maxLength: 36
        read_at:
          type: string
          format: date-time
          nullable: true
      required:
      - created_at
      - id
      - kind
      - match
      - subject_id
      - subject_kind
      - text
    OfferReply:
      type: object
      properties:
        person:
          type: string
        name:
          type: string
        duties:
          type: integer
        still_playing:
          type: boolean
      required:
      - duties
      - name
      - person
      - still_playing
    OptionReply:
      type: object
      properties:
        call:
          type: string
        side:
          enum:
          - home
          - visitor
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
        name:
          type: string
        row:
          type: object
          additionalProperties:
            type: string
          description: A play's or a punt's cells by card, or a card's by play.
      required:
      - call
      - name
      - row
      - side
    OutageBody:
      type: object
      properties:
        publish:
          type: boolean
          default: false
          description: Publishes the whole draft at once.
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          nullable: true
    OverrideBody:
      type: object
      properties:
        side:
          enum:
          - home
          - visitor
          type: string
          x-spec-enum-id: b166042678823172
          description: |-
            Who has the ball.

            * `home` - Home
            * `visitor` - Visitor
        spot:
          type: integer
          maximum: 99
          minimum: 1
          description: From that side's own goal line.
        reason:
          type: string
          maxLength: 4000
      required:
      - reason
      - side
      - spot
    PaginatedAccountReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/AccountReply'
    PaginatedAdjustmentReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/AdjustmentReply'
    PaginatedAnnouncementReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/AnnouncementReply'
    PaginatedApprovedReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ApprovedReply'
    PaginatedArrangementReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ArrangementReply'
    PaginatedAuditReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/AuditReply'
    PaginatedAwardReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/AwardReply'
    PaginatedBoardReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/BoardReply'
    PaginatedCircuitReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/CircuitReply'
    PaginatedCircuitStandingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/CircuitStandingReply'
    PaginatedClaimReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClaimReply'
    PaginatedCommentReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/CommentReply'
    PaginatedComparisonReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ComparisonReply'
    PaginatedContestRankingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ContestRankingReply'
    PaginatedContestReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ContestReply'
    PaginatedDeadlineReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeadlineReply'
    PaginatedDoubtedFigureReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/DoubtedFigureReply'
    PaginatedDutyReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/DutyReply'
    PaginatedEditionReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/EditionReply'
    PaginatedEntryReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/EntryReply'
    PaginatedEquipmentReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/EquipmentReply'
    PaginatedErrorReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ErrorReply'
    PaginatedEventTypeReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/EventTypeReply'
    PaginatedFailureReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/FailureReply'
    PaginatedFigureReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/FigureReply'
    PaginatedGameRulingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameRulingReply'
    PaginatedGroupReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/GroupReply'
    PaginatedHeldUploadReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/HeldUploadReply'
    PaginatedHonorReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/HonorReply'
    PaginatedInspectionReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/InspectionReply'
    PaginatedKeptApartReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/KeptApartReply'
    PaginatedKickReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/KickReply'
    PaginatedLateEventReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/LateEventReply'
    PaginatedLeadersReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeadersReply'
    PaginatedLeagueReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueReply'
    PaginatedLineReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/LineReply'
    PaginatedMatchReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchReply'
    PaginatedMatterReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatterReply'
    PaginatedMetalReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/MetalReply'
    PaginatedNextGameReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/NextGameReply'
    PaginatedNoticeReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoticeReply'
    PaginatedOfferReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/OfferReply'
    PaginatedParticipantReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ParticipantReply'
    PaginatedPaymentReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PaymentReply'
    PaginatedPersonReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PersonReply'
    PaginatedPhotoReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PhotoReply'
    PaginatedPlayChartReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayChartReply'
    PaginatedPlayedTurnReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayedTurnReply'
    PaginatedPracticeGameReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/PracticeGameReply'
    PaginatedProgressReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ProgressReply'
    PaginatedProtestReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ProtestReply'
    PaginatedQualifierReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/QualifierReply'
    PaginatedQuestionReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/QuestionReply'
    PaginatedRankedSeedReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RankedSeedReply'
    PaginatedRatingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingReply'
    PaginatedRatingStepReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingStepReply'
    PaginatedRecordListReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RecordListReply'
    PaginatedReferenceReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReferenceReply'
    PaginatedRevisionReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RevisionReply'
    PaginatedRoleReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoleReply'
    PaginatedRulingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/RulingReply'
    PaginatedScaleCheckReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/ScaleCheckReply'
    PaginatedSignInCardReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/SignInCardReply'
    PaginatedStageReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StageReply'
    PaginatedStandingReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StandingReply'
    PaginatedStatLineReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StatLineReply'
    PaginatedStatTableReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StatTableReply'
    PaginatedStepReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StepReply'
    PaginatedStopReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/StopReply'
    PaginatedSubstanceReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/SubstanceReply'
    PaginatedTabletReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/TabletReply'
    PaginatedTaskReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/TaskReply'
    PaginatedTitleReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/TitleReply'
    PaginatedTokenReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenReply'
    PaginatedTournamentReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentReply'
    PaginatedWaiverReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/WaiverReply'
    PaginatedWindowReplyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=400&limit=100
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?offset=200&limit=100
        results:
          type: array
          items:
            $ref: '#/components/schemas/WindowReply'
    PairingBody:
      type: object
      properties:
        home:
          type: string
        visitor:
          type: string
          nullable: true
      required:
      - home
    PairingReply:
      type: object
      properties:
        id:
          type: string
        link:
          type: string
          format: uri
          description: To be opened on the tablet. It works once and is shown only
            now.
      required:
      - id
      - link
    ParticipantReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        seed:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        entry:
          type: string
          nullable: true
        source: {}
        group:
          type: string
          maxLength: 101
        conference:
          type: string
          maxLength: 50
        withdrawn:
          type: boolean
      required:
      - id
      - seed
      - source
    PastChampionBody:
      type: object
      properties:
        year:
          type: integer
          maximum: 2200
          minimum: 1940
        team:
          type: string
          title: Winning team
          maxLength: 100
        coach:
          type: string
          maxLength: 100
        event:
          type: string
          title: Season or tournament
          maxLength: 100
      required:
      - team
      - year
    PastChampionReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        year:
          type: integer
          maximum: 2200
          minimum: 1940
        team:
          type: string
          title: Winning team
          maxLength: 100
        coach:
          type: string
          maxLength: 100
        event:
          type: string
          title: Season or tournament
          maxLength: 100
      required:
      - id
      - league
      - team
      - year
    PatchedAwardBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        goes_to:
          enum:
          - coach
          - team
          - figure
          type: string
          description: |-
            * `coach` - A coach
            * `team` - A team
            * `figure` - A player (one figure)
          x-spec-enum-id: 59884de3cd0ac715
          title: It goes to
    PatchedBoardBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 40
    PatchedCircuitBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        points:
          type: array
          items:
            type: integer
          description: For first, second and so on.
        stops_counted:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Best stops that count
          description: With 3, only a coach's best three stops add up. With none,
            they all do.
        final:
          type: string
          nullable: true
        places_by_points:
          type: integer
          maximum: 512
          minimum: 0
          title: Places in the final by points
          description: For the coaches with the most points who did not win a place.
    PatchedContestChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        measure:
          enum:
          - yards
          - inches
          - points
          - seconds
          - grams
          type: string
          description: |-
            * `yards` - Yards
            * `inches` - Inches
            * `points` - Points
            * `seconds` - Seconds
            * `grams` - Grams
          x-spec-enum-id: 0f644048ace5e5fb
          title: Measured in
        scoring:
          enum:
          - best
          - total
          type: string
          description: |-
            * `best` - Best
            * `total` - Total
          x-spec-enum-id: 40efa2fecc4b4407
          title: What counts
        attempts:
          type: integer
          maximum: 10
          minimum: 1
          title: Attempts for each team
        finished:
          type: boolean
    PatchedCrewChanges:
      type: object
      properties:
        referee:
          type: string
          nullable: true
        timekeeper:
          type: string
          nullable: true
        replay_official:
          type: string
          nullable: true
    PatchedDeadlineSettings:
      type: object
      properties:
        registration:
          type: string
          format: date-time
          nullable: true
        roster_lock:
          type: string
          format: date-time
          nullable: true
        waiver_requests:
          type: string
          format: date-time
          nullable: true
        waiver_decision_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        confirmation_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        protest_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        appeal_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
        error_report_hours:
          type: integer
          maximum: 2160
          minimum: 1
          nullable: true
    PatchedEntryChanges:
      type: object
      properties:
        name:
          type: string
          title: Team name
          maxLength: 100
        coach:
          type: string
          nullable: true
        seed:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          nullable: true
          maxLength: 50
        conference:
          type: string
          nullable: true
          maxLength: 50
        rename_coach:
          type: boolean
          description: Whether a coach who has the team's name, and no other part
            in the league, takes its new `name`. By default, only if that is a respelling.
        colors:
          type: array
          items:
            type: string
            pattern: ^#[0-9a-fA-F]{6}$
          description: Two, as `#rrggbb`, or none for the usual. Its coach may set
            them.
          maxItems: 2
        abbreviation:
          type: string
          nullable: true
          maxLength: 4
    PatchedFieldChanges:
      type: object
      properties:
        seeds:
          type: array
          items:
            type: string
          description: The id of every entry that is playing, best first.
          maxItems: 512
        divisions:
          type: array
          items:
            $ref: '#/components/schemas/DivisionBody'
    PatchedLeagueChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        time_zone:
          type: string
          maxLength: 64
        kind:
          enum:
          - club
          - tournament
          - solitaire
          type: string
          x-spec-enum-id: 4890efd472083e8e
          description: |-
            In a `club`, staff may decide their own cases. A `solitaire` league also has no signatures, protests or notices.

            * `club` - club
            * `tournament` - tournament
            * `solitaire` - solitaire
        small_club:
          type: boolean
          title: Staff decide their own cases
        color:
          oneOf:
          - type: string
            pattern: ^#[0-9a-fA-F]{6}$
            maxLength: 7
          - type: string
            maxLength: 0
        description:
          type: string
          maxLength: 1000
        links:
          type: array
          items:
            type: string
            maxLength: 300
    PatchedMatchChanges:
      type: object
      properties:
        board:
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
    PatchedMoveChanges:
      type: object
      properties:
        board:
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        venue:
          type: string
          nullable: true
          maxLength: 100
        pinned:
          type: boolean
    PatchedNameBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
    PatchedNewsBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 120
        text:
          type: string
          maxLength: 4000
    PatchedNumberBody:
      type: object
      properties:
        number:
          type: string
          maxLength: 3
        name:
          type: string
          maxLength: 60
        plays:
          enum:
          - quarterback
          - kicker
          - punter
          - receiver
          - running_back
          - tight_end
          - h_back
          - offensive_line
          - defensive_line
          - linebacker
          - cornerback
          - safety
          - ''
          type: string
          description: |-
            * `quarterback` - Quarterback
            * `kicker` - Kicker
            * `punter` - Punter
            * `receiver` - Receiver
            * `running_back` - Running back
            * `tight_end` - Tight end
            * `h_back` - H back
            * `offensive_line` - Offensive line
            * `defensive_line` - Defensive line
            * `linebacker` - Linebacker
            * `cornerback` - Cornerback
            * `safety` - Safety
          x-spec-enum-id: c8ae9a2bc9944756
        historic:
          type: boolean
          description: Keeps a number from before the 1970s.
    PatchedPersonBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        email:
          type: string
          nullable: true
          maxLength: 254
        guest_from:
          type: string
          nullable: true
          description: For a guest, their own league.
          maxLength: 100
        child:
          type: boolean
          description: Shown to others by first name and initial.
        guardian:
          type: string
          nullable: true
          description: The adult who acts for a child.
    PatchedPreferences:
      type: object
      properties:
        time_zone:
          type: string
          description: Blank for each event's own zone.
        emailed:
          type: array
          items:
            enum:
            - games
            - deadlines
            - inspections
            - messages
            - league
            type: string
            description: |-
              * `games` - Games, times and scores
              * `deadlines` - Deadlines and reminders
              * `inspections` - Inspections and waivers
              * `messages` - Messages from a director
              * `league` - Protests, rulings and other league business
            x-spec-enum-id: c0f44dcff3b9fba1
    PatchedQuestionChanges:
      type: object
      properties:
        label:
          type: string
          title: Question
          maxLength: 100
        choices:
          type: array
          items:
            type: string
          description: With none, the answer is any text.
        required:
          type: boolean
          title: Coaches must answer it
    PatchedRecapBody:
      type: object
      properties:
        text:
          type: string
          title: Recap
          maxLength: 8000
        video:
          title: Video link
          oneOf:
          - type: string
            format: uri
            maxLength: 300
          - type: string
            maxLength: 0
    PatchedStageChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        rounds:
          type: integer
          maximum: 512
          minimum: 1
          nullable: true
        ties:
          type: boolean
          title: A game may end in a tie
        tiebreaks:
          title: Tiebreakers
        win_points:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Points for a win
        tie_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a tie
        loss_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a loss
        touchdown_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a touchdown
        difference_cap:
          type: integer
          maximum: 999
          minimum: 1
          title: Cap on one game's point difference
        forfeit_points:
          type: boolean
          title: A forfeit's score counts in tiebreakers
        playoff_seeds:
          type: integer
          maximum: 512
          minimum: 0
        withdrawals:
          enum:
          - forfeit
          - void
          type: string
          description: |-
            * `forfeit` - Its played games stand, and it forfeits the rest
            * `void` - None of its games count
          x-spec-enum-id: 2f69a0dd2064e006
          title: When a team withdraws
        max_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Most games for a team
        max_meetings:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Most games between two teams
        min_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Games needed to qualify
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
    PatchedTournamentChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        starts_on:
          type: string
          format: date
          nullable: true
          title: First day
        ends_on:
          type: string
          format: date
          nullable: true
          title: Last day
        venue:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 4000
        fee:
          type: string
          format: decimal
          pattern: ^-?\d{0,5}(?:\.\d{0,2})?$
          title: Entry fee
        how_to_pay:
          type: string
          maxLength: 300
        time_zone:
          type: string
          maxLength: 64
        game_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          title: Minutes for a game
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
          title: Minutes of grace
          description: How long a game waits for a missing coach before the director
            is asked to decide.
        registration:
          enum:
          - anyone
          - members
          - closed
          type: string
          description: |-
            * `anyone` - Anyone with the link
            * `members` - The league's members
            * `closed` - Nobody: the director adds the teams
          x-spec-enum-id: 999b93aaef202850
          title: Who may register
        cap:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          title: Most teams
          description: Teams that enter after it is full join a waiting list.
        public:
          type: boolean
          description: Anyone with the link can follow it. Contact details are never
            shown.
        inspection_required:
          type: boolean
          description: A team plays only once enough of its figures have passed.
        metal_check:
          type: boolean
          title: Figures go past a metal detector
          description: A figure passes only once the detector has been over it.
        rulebook:
          enum:
          - advanced
          - football_strategy
          type: string
          x-spec-enum-id: f248cb5c428cdb39
          description: |-
            Until a match has begun.

            * `advanced` - Advanced Electric Football
            * `football_strategy` - Football Strategy
        archived:
          type: boolean
        move_schedule:
          type: boolean
          description: 'With a new `starts_on` or `time_zone`: unplayed matches, drafts,
            hours, breaks and deadlines move too, and keep their times by the hall''s
            clock. Otherwise they stay.'
    PaymentBody:
      type: object
      properties:
        amount:
          type: string
          format: decimal
          pattern: ^-?\d{0,5}(?:\.\d{0,2})?$
          description: Negative for a refund.
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
      required:
      - amount
    PaymentReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        entry:
          type: string
        amount:
          type: string
          format: decimal
          pattern: ^-?\d{0,5}(?:\.\d{0,2})?$
        created_at:
          type: string
          format: date-time
          readOnly: true
        recorded_by:
          type: string
      required:
      - amount
      - created_at
      - entry
      - id
      - recorded_by
    PersonBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        email:
          type: string
          nullable: true
          maxLength: 254
        guest_from:
          type: string
          nullable: true
          description: For a guest, their own league.
          maxLength: 100
        child:
          type: boolean
          description: Shown to others by first name and initial.
        guardian:
          type: string
          nullable: true
          description: The adult who acts for a child.
      required:
      - name
    PersonReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        name:
          type: string
          maxLength: 100
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        mail_goes_to:
          type: string
          description: Their account's or their guardian's address, and otherwise
            `email`.
        guest_from:
          type: string
          description: For a guest, their own league. A guest cannot register for
            a members' event.
          maxLength: 100
        claimed:
          type: boolean
          readOnly: true
          description: Whether an account acts as this person.
        child:
          type: boolean
          description: A child is shown by first name and initial only.
        guardian:
          type: string
          nullable: true
        anonymised:
          type: boolean
      required:
      - claimed
      - id
      - league
      - mail_goes_to
      - name
    PhotoBody:
      type: object
      properties:
        file:
          type: string
          format: uri
          description: A JPEG, PNG or WebP.
      required:
      - file
    PhotoReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        author:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - author
      - created_at
      - id
    PinBody:
      type: object
      properties:
        person:
          type: string
        pin:
          type: string
          description: Four to eight digits.
      required:
      - person
      - pin
    PlacingReply:
      type: object
      properties:
        entry:
          type: string
        name:
          type: string
        placing:
          type: integer
      required:
      - entry
      - name
      - placing
    PlanBody:
      type: object
      properties:
        publish:
          type: boolean
          default: false
          description: Publishes the whole draft at once.
        starts_at:
          type: string
          format: date-time
        game_minutes:
          type: integer
          maximum: 1440
          minimum: 1
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        stage_minutes:
          type: object
          additionalProperties:
            type: integer
            maximum: 1440
            minimum: 1
            nullable: true
          description: By stage id, where games differ in length.
        search_seconds:
          type: integer
          maximum: 30
          minimum: 0
          default: 10
        move_due_games:
          type: boolean
          default: false
          description: Otherwise a match whose time has come is taken to be under
            way on paper.
      required:
      - starts_at
    PlayByBody:
      type: object
      properties:
        round:
          type: integer
          maximum: 9999
          minimum: 1
        due_at:
          type: string
          format: date-time
          nullable: true
        later:
          enum:
          - weekly
          - same
          type: string
          x-spec-enum-id: a16b9192476c875d
          description: |-
            Dates the rounds after it too: `days_apart`, or the same.

            * `weekly` - Weekly
            * `same` - Same
        days_apart:
          type: integer
          maximum: 365
          minimum: 1
          default: 7
      required:
      - due_at
      - round
    PlayChartBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        file:
          type: string
          format: uri
          nullable: true
        text:
          type: string
          description: Pasted cells, for a file.
        tab:
          type: string
        encoding:
          enum:
          - cp1252
          - mac_roman
          - cp1250
          - cp1251
          type: string
          x-spec-enum-id: 1cbdb77771e48c04
          description: |-
            For a file that is not Unicode.

            * `cp1252` - cp1252
            * `mac_roman` - mac_roman
            * `cp1250` - cp1250
            * `cp1251` - cp1251
      required:
      - name
    PlayChartPreviewReply:
      type: object
      properties:
        chart:
          allOf:
          - $ref: '#/components/schemas/ChartCellsReply'
          nullable: true
        problems:
          type: array
          items:
            type: string
        tab:
          type: string
        tabs:
          type: array
          items:
            type: string
      required:
      - chart
      - problems
      - tab
      - tabs
    PlayChartReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        name:
          type: string
          maxLength: 60
        call:
          type: string
          readOnly: true
          description: Chooses it in a game.
        chart:
          allOf:
          - $ref: '#/components/schemas/ChartCellsReply'
          readOnly: true
      required:
      - call
      - chart
      - created_at
      - id
      - name
    PlayedTurnReply:
      type: object
      properties:
        number:
          type: integer
        calls:
          type: object
          additionalProperties:
            type: string
          description: By side.
        dice:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Each roll, of one die or two.
        lines:
          type: array
          items:
            type: string
        state:
          allOf:
          - $ref: '#/components/schemas/StrategyStateReply'
          description: As the turn left it.
      required:
      - calls
      - dice
      - lines
      - number
      - state
    PostponeBody:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 4000
    PracticeGameReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
    Preferences:
      type: object
      properties:
        time_zone:
          type: string
          description: Blank for each event's own zone.
        emailed:
          type: array
          items:
            enum:
            - games
            - deadlines
            - inspections
            - messages
            - league
            type: string
            description: |-
              * `games` - Games, times and scores
              * `deadlines` - Deadlines and reminders
              * `inspections` - Inspections and waivers
              * `messages` - Messages from a director
              * `league` - Protests, rulings and other league business
            x-spec-enum-id: c0f44dcff3b9fba1
      required:
      - emailed
      - time_zone
    PresenceReply:
      type: object
      properties:
        present:
          type: array
          items:
            enum:
            - home
            - visitor
            type: string
            description: |-
              * `home` - Home
              * `visitor` - Visitor
            x-spec-enum-id: b166042678823172
      required:
      - present
    PreviewBody:
      type: object
      properties:
        kind:
          enum:
          - entries
          - rosters
          - fixtures
          - results
          type: string
          description: |-
            * `entries` - entries
            * `rosters` - rosters
            * `fixtures` - fixtures
            * `results` - results
          x-spec-enum-id: d9708009654bc755
        file:
          type: string
          format: uri
          nullable: true
        text:
          type: string
          description: Pasted cells, for a file.
        stage:
          type: string
          description: 'For fixtures and results: open play or a round robin.'
        add_teams:
          type: boolean
          default: false
          description: 'For fixtures and results in open play: enter each new team.'
        entry:
          type: string
          description: For a roster whose rows name no team.
        inspected:
          type: boolean
          default: false
          description: 'For rosters: the caller weighed the figures, and attests to
            them.'
        uniform:
          enum:
          - dark
          - white
          type: string
          x-spec-enum-id: 3e636a7948a9323d
          description: |-
            For players whose rows name none.

            * `dark` - Dark
            * `white` - White
        mapping:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
          description: As in a preview's reply. In a multipart body, send `mapping.home=2`
            and so on.
        leave_out:
          type: array
          items:
            type: integer
          description: Row numbers.
        tab:
          type: string
        encoding:
          enum:
          - cp1252
          - mac_roman
          - cp1250
          - cp1251
          type: string
          x-spec-enum-id: 1cbdb77771e48c04
          description: |-
            For a file that is not Unicode.

            * `cp1252` - cp1252
            * `mac_roman` - mac_roman
            * `cp1250` - cp1250
            * `cp1251` - cp1251
        day_first:
          type: boolean
          nullable: true
          description: Whether 03/04 is 3 April, where no other date settles it.
        lookalikes:
          enum:
          - correct
          - add
          type: string
          x-spec-enum-id: 9b3002d8dbfed367
          description: |-
            For a row with the teams of a stored match, and only its date, time or score different: `correct` changes that match, and `add` makes another. A result in doubt is an error without it.

            * `correct` - Correct
            * `add` - Add
      required:
      - kind
    PreviewReply:
      type: object
      properties:
        changes:
          type: array
          items:
            type: string
          nullable: true
          description: Null if later games have begun, so that `later_games` is needed.
        if_voided:
          type: array
          items:
            type: string
          nullable: true
          description: What then follows from `void`.
        if_kept:
          type: array
          items:
            type: string
          nullable: true
          description: What then follows from `keep`. Null too if they cannot be kept.
        why_not_kept:
          type: string
      required:
      - changes
      - if_kept
      - if_voided
      - why_not_kept
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        way_out:
          $ref: '#/components/schemas/WayOutReply'
      required:
      - detail
      - status
      - title
      - type
    ProgressReply:
      type: object
      properties:
        entry:
          type: string
        name:
          type: string
        figures:
          type: integer
        eligible:
          type: integer
        cleared:
          type: boolean
        place:
          type: integer
          nullable: true
          description: In the queue, from 1.
        called:
          type: boolean
        kickoff:
          type: string
          format: date-time
          nullable: true
          description: Its next game, which orders the queue.
      required:
      - called
      - cleared
      - eligible
      - entry
      - figures
      - kickoff
      - name
      - place
    ProposalAnswerBody:
      type: object
      properties:
        note:
          type: string
          default: ''
          maxLength: 200
        accept:
          type: boolean
          description: False declines it, or withdraws the caller's own.
      required:
      - accept
    ProposalBody:
      type: object
      properties:
        title:
          type: string
          maxLength: 150
        text:
          type: string
          maxLength: 4000
        base:
          enum:
          - advanced
          - football_strategy
          type: string
          description: |-
            * `advanced` - Advanced Electric Football
            * `football_strategy` - Football Strategy
          x-spec-enum-id: f248cb5c428cdb39
          default: advanced
        changes:
          type: object
          additionalProperties:
            type: string
            maxLength: 40
          description: 'New values by setting, as a person would type them: `3.3`
            for grams, `12`, `yes` or `no`.'
      required:
      - text
      - title
    ProposedTimeBody:
      type: object
      properties:
        note:
          type: string
          default: ''
          maxLength: 200
        starts_at:
          type: string
          format: date-time
        venue:
          type: string
          default: ''
          maxLength: 100
      required:
      - starts_at
    ProtestBody:
      type: object
      properties:
        text:
          type: string
          maxLength: 4000
        rule:
          type: string
          nullable: true
          maxLength: 150
        period:
          type: integer
          maximum: 99
          minimum: 0
          nullable: true
          description: 0 is before kickoff; 5 is overtime.
        moment:
          type: string
          nullable: true
          description: The clock or the play.
          maxLength: 100
        call:
          type: boolean
          default: false
          description: It disputes the referee's call.
      required:
      - text
    ProtestReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        subject:
          enum:
          - game
          - call
          - waiver
          - inspection
          type: string
          description: |-
            * `game` - Game
            * `call` - Call
            * `waiver` - Waiver
            * `inspection` - Inspection
          x-spec-enum-id: 56590637a19528d5
        match:
          type: string
          nullable: true
        waiver:
          type: string
          nullable: true
        inspection:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        filed_by:
          type: string
        text:
          type: string
        rule:
          type: string
          maxLength: 150
        period:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
        moment:
          type: string
          maxLength: 100
        level:
          enum:
          - official
          - director
          - commissioner
          type: string
          description: |-
            * `official` - Official
            * `director` - Director
            * `commissioner` - Commissioner
          x-spec-enum-id: 3c85ee75742fa717
        settled:
          type: boolean
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/RulingReply'
      required:
      - created_at
      - filed_by
      - id
      - rulings
      - text
      - tournament
    QualifierReply:
      type: object
      properties:
        person:
          type: string
        name:
          type: string
        won:
          type: string
          nullable: true
          description: The tournament that they won, or null for a place by points.
        certain:
          type: boolean
          description: A place by points is not, until every stop is decided.
        entry:
          type: string
          nullable: true
          description: In the final, once entered.
      required:
      - certain
      - entry
      - name
      - person
      - won
    QuestionBody:
      type: object
      properties:
        label:
          type: string
          title: Question
          maxLength: 100
        choices:
          type: array
          items:
            type: string
          description: With none, the answer is any text.
        required:
          type: boolean
          title: Coaches must answer it
      required:
      - label
    QuestionReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        label:
          type: string
          title: Question
          maxLength: 100
        choices:
          type: array
          items:
            type: string
        required:
          type: boolean
          title: Coaches must answer it
      required:
      - choices
      - id
      - label
      - tournament
    RankedSeedReply:
      type: object
      properties:
        entry:
          type: string
        seed:
          type: integer
        was:
          type: integer
          description: Where it stood in the order before.
        value:
          type: integer
          nullable: true
          description: Its coach's rating or circuit points.
      required:
      - entry
      - seed
      - value
      - was
    RankedSeedsBody:
      type: object
      properties:
        circuit:
          type: string
          nullable: true
          description: With none, by rating.
    RatingReply:
      type: object
      properties:
        rank:
          type: integer
        person:
          type: string
        name:
          type: string
          description: A child's is shortened.
        rating:
          type: integer
        highest:
          type: integer
        games:
          type: integer
      required:
      - games
      - highest
      - name
      - person
      - rank
      - rating
    RatingStepReply:
      type: object
      properties:
        match:
          type: string
        day:
          type: string
          format: date
        rating:
          type: integer
          readOnly: true
          description: After that match.
      required:
      - day
      - match
      - rating
    ReasonBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        reason:
          type: string
          maxLength: 4000
      required:
      - reason
    RecallBody:
      type: object
      properties:
        note:
          type: string
          maxLength: 4000
        entries:
          type: array
          items:
            type: string
          description: Without it, every team that has a game left.
          maxItems: 512
      required:
      - note
    RecapReply:
      type: object
      properties:
        text:
          type: string
          title: Recap
          maxLength: 8000
        video:
          title: Video link
          oneOf:
          - type: string
            format: uri
            maxLength: 300
          - type: string
            maxLength: 0
    ReceiptReply:
      type: object
      properties:
        held:
          type: boolean
          description: It is from a revoked tablet, so the director decides.
        figures:
          type: array
          items: {}
          description: The new cards of the figures concerned.
      required:
      - figures
      - held
    RecipientReply:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        inbox:
          type: boolean
        email:
          type: boolean
      required:
      - email
      - id
      - inbox
      - name
    RecordLineReply:
      type: object
      properties:
        value:
          type: integer
        entry:
          type: string
        team_name:
          type: string
        player:
          type: string
          nullable: true
        match:
          type: string
          nullable: true
      required:
      - entry
      - match
      - player
      - team_name
      - value
    RecordListReply:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RecordLineReply'
      required:
      - key
      - rows
      - title
    ReferenceReply:
      type: object
      properties:
        section:
          type: string
        title:
          type: string
        text:
          type: string
        reading:
          type: string
          description: How Boardtime reads the rule, if it is unclear.
      required:
      - reading
      - section
      - text
      - title
    RemedyBody:
      type: object
      properties:
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        visitor_score:
          type: integer
          maximum: 999
          minimum: 0
        forfeited_by:
          enum:
          - home
          - visitor
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
        type:
          enum:
          - uphold
          - stands
          - overturn
          - amend_score
          - replay
          - forfeit
          - disqualify_figure
          - disqualify_coach
          - suspend
          type: string
          description: |-
            * `uphold` - Uphold
            * `stands` - Stands
            * `overturn` - Overturn
            * `amend_score` - Amend score
            * `replay` - Replay
            * `forfeit` - Forfeit
            * `disqualify_figure` - Disqualify figure
            * `disqualify_coach` - Disqualify coach
            * `suspend` - Suspend
          x-spec-enum-id: 22b61ab5398b5ed5
        figure:
          type: string
        side:
          enum:
          - home
          - visitor
          type: string
          x-spec-enum-id: b166042678823172
          description: |-
            Whose coach is punished.

            * `home` - Home
            * `visitor` - Visitor
        until:
          type: string
          format: date
          description: The last day of a suspension.
      required:
      - type
    RemedyReply:
      type: object
      properties:
        type:
          enum:
          - uphold
          - stands
          - overturn
          - amend_score
          - replay
          - forfeit
          - disqualify_figure
          - disqualify_coach
          - suspend
          type: string
          description: |-
            * `uphold` - Uphold
            * `stands` - Stands
            * `overturn` - Overturn
            * `amend_score` - Amend score
            * `replay` - Replay
            * `forfeit` - Forfeit
            * `disqualify_figure` - Disqualify figure
            * `disqualify_coach` - Disqualify coach
            * `suspend` - Suspend
          x-spec-enum-id: 22b61ab5398b5ed5
        figure:
          type: string
          nullable: true
        team:
          type: string
          nullable: true
        until:
          type: string
          format: date
          nullable: true
      required:
      - figure
      - team
      - type
      - until
    ResetLinkBody:
      type: object
      properties:
        email:
          type: string
          format: email
      required:
      - email
    ResetLinkReply:
      type: object
      properties:
        url:
          type: string
          description: It works once, for a day.
      required:
      - url
    ResultBody:
      type: object
      properties:
        home_score:
          type: integer
          maximum: 999
          minimum: 0
        visitor_score:
          type: integer
          maximum: 999
          minimum: 0
        forfeited_by:
          enum:
          - home
          - visitor
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        kind:
          enum:
          - played
          - forfeit
          - double_forfeit
          type: string
          description: |-
            * `played` - Played
            * `forfeit` - Forfeit
            * `double_forfeit` - Double forfeit
          x-spec-enum-id: 6091b5971d528875
          default: played
        quarters:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 999
              minimum: 0
          description: Home and visitor points for each of four quarters, then for
            overtime if it was played.
        home_yards:
          type: integer
          maximum: 9999
          minimum: -9999
        visitor_yards:
          type: integer
          maximum: 9999
          minimum: -9999
        home_touchdowns:
          type: integer
          maximum: 999
          minimum: 0
        visitor_touchdowns:
          type: integer
          maximum: 999
          minimum: 0
        reason:
          type: string
          default: ''
          description: Needed to change a final result.
          maxLength: 4000
        home:
          type: string
          description: The entry that this score is for. It is a 409 if a correction
            has since put another there.
        visitor:
          type: string
          description: The entry that this score is for. It is a 409 if a correction
            has since put another there.
    ResultReply:
      type: object
      properties:
        kind:
          enum:
          - played
          - forfeit
          - double_forfeit
          - concession
          - void
          type: string
          description: |-
            * `played` - Played
            * `forfeit` - Forfeit
            * `double_forfeit` - Double forfeit
            * `concession` - Concession
            * `void` - Void
          x-spec-enum-id: ebbe37c603a93d81
        home_score:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        visitor_score:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        winner:
          type: string
          nullable: true
        quarters: {}
        stats: {}
      required:
      - home_score
      - kind
      - visitor_score
      - winner
    RevisionReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        home:
          type: string
        visitor:
          type: string
        kind:
          enum:
          - played
          - forfeit
          - double_forfeit
          - concession
          - void
          type: string
          description: |-
            * `played` - Played
            * `forfeit` - Forfeit
            * `double_forfeit` - Double forfeit
            * `concession` - Concession
            * `void` - Void
          x-spec-enum-id: ebbe37c603a93d81
        home_score:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        visitor_score:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        winner:
          type: string
          nullable: true
        quarters: {}
        stats: {}
        reason:
          type: string
        entered_by:
          type: string
          nullable: true
      required:
      - created_at
      - home
      - home_score
      - id
      - kind
      - visitor
      - visitor_score
      - winner
    RoleBody:
      type: object
      properties:
        person:
          type: string
        role:
          enum:
          - commissioner
          - deputy
          - committee_chair
          - committee
          - director
          - official
          - referee
          - timekeeper
          type: string
          description: |-
            * `commissioner` - Commissioner
            * `deputy` - Deputy
            * `committee_chair` - Committee chair
            * `committee` - Committee member
            * `director` - Tournament director
            * `official` - Official
            * `referee` - Referee
            * `timekeeper` - Timekeeper
          x-spec-enum-id: e01f1f94d1b2a374
        tournament:
          type: string
          nullable: true
        every_tournament:
          type: boolean
          default: false
          description: Appoints a director, official, referee or timekeeper across
            the league.
      required:
      - person
      - role
    RoleReply:
      type: object
      properties:
        id:
          type: string
        person:
          type: string
        role:
          enum:
          - commissioner
          - deputy
          - committee_chair
          - committee
          - director
          - official
          - referee
          - timekeeper
          type: string
          description: |-
            * `commissioner` - Commissioner
            * `deputy` - Deputy
            * `committee_chair` - Committee chair
            * `committee` - Committee member
            * `director` - Tournament director
            * `official` - Official
            * `referee` - Referee
            * `timekeeper` - Timekeeper
          x-spec-enum-id: e01f1f94d1b2a374
        tournament:
          type: string
          nullable: true
      required:
      - id
      - person
      - role
      - tournament
    RoundBody:
      type: object
      properties:
        publish:
          type: boolean
          default: false
        allow_rematch:
          type: boolean
          default: false
          description: Used only if nothing else will do.
    RulingBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        reason:
          type: string
          maxLength: 4000
        remedy:
          $ref: '#/components/schemas/RemedyBody'
        supersedes:
          type: string
          description: The id of a ruling in force at your own level, to replace it.
        cites:
          type: array
          items:
            type: integer
            maximum: 100000000
            minimum: 1
          description: Numbers of rulings.
          maxItems: 20
      required:
      - reason
      - remedy
    RulingReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        protest:
          type: string
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        created_at:
          type: string
          format: date-time
          readOnly: true
        level:
          enum:
          - official
          - director
          - commissioner
          type: string
          description: |-
            * `official` - Official
            * `director` - Director
            * `commissioner` - Commissioner
          x-spec-enum-id: 3c85ee75742fa717
        final:
          type: boolean
        ruled_by:
          type: string
        reason:
          type: string
        remedy:
          $ref: '#/components/schemas/RemedyReply'
        result:
          allOf:
          - $ref: '#/components/schemas/ResultReply'
          nullable: true
        supersedes:
          type: string
          nullable: true
        upholds:
          type: boolean
        cites:
          type: array
          items:
            type: string
      required:
      - cites
      - created_at
      - final
      - id
      - level
      - number
      - protest
      - reason
      - remedy
      - result
      - ruled_by
    ScaleCheckBody:
      type: object
      properties:
        tablet:
          type: string
          description: The name of the tablet that it was entered on.
          maxLength: 40
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        scale:
          type: string
          default: Main scale
          maxLength: 40
        test_g:
          type: string
          description: What the test weight weighs.
        shown_g:
          type: string
          description: What the scale showed for it.
      required:
      - id
      - shown_g
      - test_g
    ScaleCheckReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        scale:
          type: string
          maxLength: 40
        test_g:
          type: string
          readOnly: true
        shown_g:
          type: string
          readOnly: true
        passed:
          type: boolean
        taken_back:
          type: boolean
        checked_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - checked_by
      - created_at
      - id
      - passed
      - scale
      - shown_g
      - test_g
      - tournament
    ScheduleReply:
      type: object
      properties:
        tournament:
          type: string
        starts_at:
          type: string
          format: date-time
          nullable: true
          title: First kickoff
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
          title: Minutes of rest
        calling:
          type: boolean
          title: Playing with no times
        search:
          enum:
          - none
          - waiting
          - running
          - improved
          - unimproved
          - overtaken
          type: string
          description: |-
            * `none` - No search is under way.
            * `waiting` - About to look for a shorter day.
            * `running` - Looking for a shorter day.
            * `improved` - The search found a shorter day or shorter waits.
            * `unimproved` - The search found nothing better.
            * `overtaken` - The tournament changed during the search, so the first schedule stands.
          x-spec-enum-id: 1c6f1d6911514f97
        best_finish:
          type: string
          format: date-time
          nullable: true
        advice:
          type: array
          items:
            type: string
        clashes:
          type: array
          items:
            type: string
          readOnly: true
        draft:
          type: array
          items:
            $ref: '#/components/schemas/MoveReply'
          readOnly: true
        pinned:
          type: array
          items:
            type: string
          readOnly: true
      required:
      - advice
      - clashes
      - draft
      - pinned
      - tournament
    SearchBody:
      type: object
      properties:
        words:
          type: string
          description: A ruling's number, or words to find.
          maxLength: 200
      required:
      - words
    SeasonBody:
      type: object
      properties:
        publish:
          type: boolean
          default: false
          description: Publishes the whole draft at once.
        first_day:
          type: string
          format: date
        kickoff:
          type: string
          format: time
          description: In the tournament's zone.
        blackouts:
          type: array
          items:
            type: string
            format: date
          maxItems: 366
        venues:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 100
        rounds_a_day:
          type: integer
          maximum: 20
          minimum: 1
          default: 1
        weeks_apart:
          type: integer
          maximum: 52
          minimum: 1
          default: 1
      required:
      - first_day
      - kickoff
    SecondFolderBody:
      type: object
      properties:
        folder:
          type: string
          description: A whole path on the server, or empty for none.
          maxLength: 500
      required:
      - folder
    SettleBody:
      type: object
      properties:
        alike:
          type: boolean
          default: false
          description: Every passed one of its kind too.
    ShareBody:
      type: object
      properties:
        referees:
          type: array
          items:
            type: string
          maxItems: 512
        timekeepers:
          type: array
          items:
            type: string
          maxItems: 512
    SharingReply:
      type: object
      properties:
        text:
          type: string
          description: For a forum post.
        embed_url:
          type: string
          nullable: true
          description: For an iframe, if the tournament is public.
      required:
      - embed_url
      - text
    SignInCardReply:
      type: object
      properties:
        id:
          type: string
        person:
          type: string
        name:
          type: string
        code:
          type: string
          description: Empty for another director's own card.
        url:
          type: string
          description: What its QR code holds.
        used_at:
          type: string
          format: date-time
          nullable: true
      required:
      - code
      - id
      - name
      - person
      - url
      - used_at
    SignUpBody:
      type: object
      properties:
        coach_name:
          type: string
          maxLength: 100
        email:
          type: string
          format: email
          maxLength: 254
        name:
          type: string
          description: The team's. By default, the coach's.
          maxLength: 100
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - coach_name
      - email
    SignatureBody:
      type: object
      properties:
        post:
          enum:
          - home
          - visitor
          - referee
          - timekeeper
          - replay_official
          type: string
          x-spec-enum-id: ec5c82fa59f4313a
          description: |-
            For a referee taking another's.

            * `home` - Home coach
            * `visitor` - Visiting coach
            * `referee` - Referee
            * `timekeeper` - Timekeeper
            * `replay_official` - Replay official
        drawing:
          type: string
          nullable: true
          description: 'With `post`: an SVG path of `M` and `L` steps, in a box of
            600 by 200.'
        refused:
          type: boolean
          default: false
        note:
          type: string
          nullable: true
          maxLength: 500
        reading:
          type: string
          nullable: true
          description: The game's `reading` as the signer saw it. If the sheet has
            changed since, the answer is 409.
    StackBody:
      type: object
      properties:
        text:
          type: string
          description: 'On each line a game''s number and two scores: `12 21 7` or
            `12 F W`.'
        preview:
          type: boolean
          default: false
          description: Read the results back, and save nothing.
      required:
      - text
    StackReply:
      type: object
      properties:
        results:
          type: array
          items:
            type: string
      required:
      - results
    StageBody:
      type: object
      properties:
        format:
          enum:
          - single_elimination
          - double_elimination
          - knockout_by_round
          - round_robin
          - swiss
          - open
          type: string
          description: |-
            * `single_elimination` - Single Elimination
            * `double_elimination` - Double Elimination
            * `knockout_by_round` - Knockout, paired round by round
            * `round_robin` - Round Robin
            * `swiss` - Swiss
            * `open` - Open play
          x-spec-enum-id: fc249c48514581dd
        name:
          type: string
          maxLength: 60
        publish:
          type: boolean
          default: false
        shuffle:
          type: boolean
          default: false
          description: Seed the teams by a random draw.
        checked_in_only:
          type: boolean
          default: false
        from_stage:
          type: string
          nullable: true
        advance_per_pool:
          type: integer
          maximum: 512
          minimum: 0
        wild_cards:
          type: integer
          maximum: 512
          minimum: 0
        third_place:
          type: boolean
          title: A game for third place
        consolation:
          type: boolean
          title: A consolation bracket
        reseed:
          type: boolean
          title: Reseed each round
        best_of:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        last_rounds_best_of:
          type: array
          items:
            type: integer
          description: 'In place of `best_of`: for the final, the semifinals, and
            so on.'
          maxItems: 20
        reset_final:
          type: boolean
          title: A reset final if needed
        pools:
          type: integer
          maximum: 512
          minimum: 1
        legs:
          type: integer
          maximum: 2
          minimum: 1
        by_division:
          type: boolean
          title: Standings for each division
        cross_division:
          type: boolean
          title: Teams also meet those in other divisions, once
        weekly:
          type: boolean
          title: Rounds are weeks of a season
        games_each:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          title: Games for each team
        ties:
          type: boolean
          title: A game may end in a tie
        tiebreaks:
          title: Tiebreakers
        win_points:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Points for a win
        tie_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a tie
        loss_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a loss
        touchdown_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a touchdown
        difference_cap:
          type: integer
          maximum: 999
          minimum: 1
          title: Cap on one game's point difference
        forfeit_points:
          type: boolean
          title: A forfeit's score counts in tiebreakers
        playoff_seeds:
          type: integer
          maximum: 512
          minimum: 0
        withdrawals:
          enum:
          - forfeit
          - void
          type: string
          description: |-
            * `forfeit` - Its played games stand, and it forfeits the rest
            * `void` - None of its games count
          x-spec-enum-id: 2f69a0dd2064e006
          title: When a team withdraws
        rounds:
          type: integer
          maximum: 512
          minimum: 1
          nullable: true
        max_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Most games for a team
        max_meetings:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Most games between two teams
        min_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Games needed to qualify
      required:
      - format
    StageChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        rounds:
          type: integer
          maximum: 512
          minimum: 1
          nullable: true
        ties:
          type: boolean
          title: A game may end in a tie
        tiebreaks:
          title: Tiebreakers
        win_points:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Points for a win
        tie_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a tie
        loss_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a loss
        touchdown_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a touchdown
        difference_cap:
          type: integer
          maximum: 999
          minimum: 1
          title: Cap on one game's point difference
        forfeit_points:
          type: boolean
          title: A forfeit's score counts in tiebreakers
        playoff_seeds:
          type: integer
          maximum: 512
          minimum: 0
        withdrawals:
          enum:
          - forfeit
          - void
          type: string
          description: |-
            * `forfeit` - Its played games stand, and it forfeits the rest
            * `void` - None of its games count
          x-spec-enum-id: 2f69a0dd2064e006
          title: When a team withdraws
        max_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Most games for a team
        max_meetings:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Most games between two teams
        min_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Games needed to qualify
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
    StageReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        name:
          type: string
          maxLength: 60
        format:
          enum:
          - single_elimination
          - double_elimination
          - knockout_by_round
          - round_robin
          - swiss
          - open
          type: string
          description: |-
            * `single_elimination` - Single Elimination
            * `double_elimination` - Double Elimination
            * `knockout_by_round` - Knockout, paired round by round
            * `round_robin` - Round Robin
            * `swiss` - Swiss
            * `open` - Open play
          x-spec-enum-id: fc249c48514581dd
        published:
          type: boolean
        ended:
          type: boolean
        from_stage:
          type: string
          nullable: true
        advance_per_pool:
          type: integer
          maximum: 512
          minimum: 0
        wild_cards:
          type: integer
          maximum: 512
          minimum: 0
        third_place:
          type: boolean
          title: A game for third place
        consolation:
          type: boolean
          title: A consolation bracket
        reseed:
          type: boolean
          title: Reseed each round
        best_of:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        last_rounds_best_of: {}
        reset_final:
          type: boolean
          title: A reset final if needed
        pools:
          type: integer
          maximum: 512
          minimum: 1
        legs:
          type: integer
          maximum: 2
          minimum: 1
        by_division:
          type: boolean
          title: Standings for each division
        cross_division:
          type: boolean
          title: Teams also meet those in other divisions, once
        weekly:
          type: boolean
          title: Rounds are weeks of a season
        games_each:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          title: Games for each team
        ties:
          type: boolean
          title: A game may end in a tie
        tiebreaks:
          title: Tiebreakers
        win_points:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Points for a win
        tie_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a tie
        loss_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a loss
        touchdown_points:
          type: integer
          maximum: 99
          minimum: 0
          title: Points for a touchdown
        difference_cap:
          type: integer
          maximum: 999
          minimum: 1
          title: Cap on one game's point difference
        forfeit_points:
          type: boolean
          title: A forfeit's score counts in tiebreakers
        playoff_seeds:
          type: integer
          maximum: 512
          minimum: 0
        withdrawals:
          enum:
          - forfeit
          - void
          type: string
          description: |-
            * `forfeit` - Its played games stand, and it forfeits the rest
            * `void` - None of its games count
          x-spec-enum-id: 2f69a0dd2064e006
          title: When a team withdraws
        rounds:
          type: integer
          maximum: 512
          minimum: 1
          nullable: true
        max_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Most games for a team
        max_meetings:
          type: integer
          maximum: 99
          minimum: 1
          nullable: true
          title: Most games between two teams
        min_games:
          type: integer
          maximum: 999
          minimum: 1
          nullable: true
          title: Games needed to qualify
      required:
      - format
      - id
      - name
      - tournament
    StandingReply:
      type: object
      properties:
        entry:
          type: string
        name:
          type: string
        group:
          type: string
          nullable: true
        conference:
          type: string
          nullable: true
        rank:
          type: integer
        overall_rank:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        ties:
          type: integer
        points_for:
          type: integer
        points_against:
          type: integer
        table_points:
          type: integer
          nullable: true
        touchdowns:
          type: integer
        adjustment:
          type: integer
          description: Counted in `table_points` already.
        games_short:
          type: integer
          description: How many more it must play to qualify.
        decided_by:
          type: string
          nullable: true
        explanation:
          type: string
        playoff_seed:
          type: integer
          nullable: true
        withdrawn:
          type: boolean
        streak:
          type: string
          description: Such as `W3`. Empty with no games.
        group_record:
          type: string
          description: Against its division or pool.
      required:
      - adjustment
      - conference
      - decided_by
      - entry
      - explanation
      - games_short
      - group
      - group_record
      - losses
      - name
      - overall_rank
      - playoff_seed
      - points_against
      - points_for
      - rank
      - streak
      - table_points
      - ties
      - touchdowns
      - wins
      - withdrawn
    StatColumnReply:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
      required:
      - key
      - label
    StatLineReply:
      type: object
      properties:
        entry:
          type: string
        number:
          type: string
        name:
          type: string
          description: Empty for the team.
        numbers:
          type: object
          additionalProperties:
            type: integer
      required:
      - entry
      - name
      - number
      - numbers
    StatRowReply:
      type: object
      properties:
        team:
          type: string
          description: The lasting team.
        team_name:
          type: string
          readOnly: true
        number:
          type: string
        name:
          type: string
          description: Empty for a team.
        values:
          type: object
          additionalProperties:
            type: number
            format: double
            nullable: true
          description: Null if not kept.
      required:
      - name
      - number
      - team
      - team_name
      - values
    StatTableReply:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/StatColumnReply'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StatRowReply'
      required:
      - columns
      - key
      - rows
      - title
    StationInspectionBody:
      type: object
      properties:
        tablet:
          type: string
          description: The name of the tablet that it was entered on.
          maxLength: 40
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        readings:
          type: object
          additionalProperties:
            type: string
          description: weight_g, height_mm, raised_hand_mm, span_mm, platform_length_mm,
            platform_width_mm, base_length_mm, base_width_mm, body_height_mm, hand_height_mm,
            tee_height_mm, kick_yd, model_year, crossing_s, length_in, height_in,
            width_in, length_mm, width_mm, thickness_mm, opening_in, crossbar_in,
            upright_in, balls, goal_posts
        attested:
          type: boolean
          default: false
          description: The official found all else in order.
        faults:
          type: array
          items:
            enum:
            - overhang
            - forward_hands
            - ballast_material
            - tape_place
            - putty_place
            - metallic_paint
            - ballast_showing
            - ballast_drags
            - ballast_residue
            - ballast_impedes
            - ballast_put_back
            - metal
            - special_metal
            - magnet
            - unnatural_part
            - anatomy
            - lineman_quarterback
            - feet
            - numbers
            - uniform
            - giant_base
            - base_altered
            - base_loose
            - boat_base
            - base_treated
            - base_spliced
            - base_concave
            - stationary_base
            - unfit
            - platform_seating
            - monster_field
            - wiring
            - controls
            - vibration
            - ball_shape
            - ball_material
            - post_alignment
            - marker_visibility
            - chain
            - kit_power
            - kit_play
            - kit_markers
            - not_tudor
            type: string
            description: |-
              * `overhang` - overhang
              * `forward_hands` - forward_hands
              * `ballast_material` - ballast_material
              * `tape_place` - tape_place
              * `putty_place` - putty_place
              * `metallic_paint` - metallic_paint
              * `ballast_showing` - ballast_showing
              * `ballast_drags` - ballast_drags
              * `ballast_residue` - ballast_residue
              * `ballast_impedes` - ballast_impedes
              * `ballast_put_back` - ballast_put_back
              * `metal` - metal
              * `special_metal` - special_metal
              * `magnet` - magnet
              * `unnatural_part` - unnatural_part
              * `anatomy` - anatomy
              * `lineman_quarterback` - lineman_quarterback
              * `feet` - feet
              * `numbers` - numbers
              * `uniform` - uniform
              * `giant_base` - giant_base
              * `base_altered` - base_altered
              * `base_loose` - base_loose
              * `boat_base` - boat_base
              * `base_treated` - base_treated
              * `base_spliced` - base_spliced
              * `base_concave` - base_concave
              * `stationary_base` - stationary_base
              * `unfit` - unfit
              * `platform_seating` - platform_seating
              * `monster_field` - monster_field
              * `wiring` - wiring
              * `controls` - controls
              * `vibration` - vibration
              * `ball_shape` - ball_shape
              * `ball_material` - ball_material
              * `post_alignment` - post_alignment
              * `marker_visibility` - marker_visibility
              * `chain` - chain
              * `kit_power` - kit_power
              * `kit_play` - kit_play
              * `kit_markers` - kit_markers
              * `not_tudor` - not_tudor
            x-spec-enum-id: d69cc7a98e0fe917
        note:
          type: string
          default: ''
          maxLength: 4000
        supersedes:
          type: array
          items:
            type: string
            format: uuid
          description: The item's inspections that the sender knew of. By default,
            all that are on record.
          maxItems: 1000
        undoes:
          type: string
          format: uuid
          description: Takes back the inspection with this id.
        scale:
          type: string
          description: For a figure not on the main scale.
          maxLength: 40
        figure:
          type: string
      required:
      - figure
      - id
    StationMetalBody:
      type: object
      properties:
        tablet:
          type: string
          description: The name of the tablet that it was entered on.
          maxLength: 40
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        step:
          enum:
          - declared
          - detected
          type: string
          description: |-
            * `declared` - The coach declared
            * `detected` - The detector found
          x-spec-enum-id: c5747af99f1ec84b
        figures:
          type: array
          items:
            type: string
          maxItems: 200
        note:
          type: string
          default: ''
          description: What the declared metal is, and where.
          maxLength: 4000
        covers:
          type: array
          items:
            type: string
          description: The figures that were checked, with metal or without. By default,
            the whole roster.
          maxItems: 200
        knew_of:
          type: array
          items:
            type: string
            format: uuid
          description: The figures' inspections that the sender knew of. By default,
            all that are on record. The check does not count for a figure whose recall
            is missing from these.
          maxItems: 5000
      required:
      - id
      - step
    StationReply:
      type: object
      properties:
        teams:
          type: array
          items: {}
          description: In queue order, each with its figures' cards in tray order.
        minimums:
          type: array
          items: {}
          description: The figures that a team needs in order to play.
        kinds:
          type: object
          additionalProperties: {}
          description: Limits, in thousandths, and checks for each kind of figure.
        substances:
          type: array
          items:
            type: string
        metal_check:
          type: boolean
          description: A figure passes only once it has been past the detector.
        scales:
          type: array
          items: {}
          description: The last check of each scale.
        small_club:
          type: boolean
      required:
      - kinds
      - metal_check
      - minimums
      - scales
      - small_club
      - substances
      - teams
    StepReply:
      type: object
      properties:
        text:
          type: string
        verb:
          type: string
        url:
          type: string
          description: The path of the page that clears it.
      required:
      - text
      - url
      - verb
    StopBody:
      type: object
      properties:
        tournament:
          type: string
        earns_place:
          type: boolean
          default: true
          description: Its winner earns a place in the final.
      required:
      - tournament
    StopPointsReply:
      type: object
      properties:
        tournament:
          type: string
        place:
          type: integer
        points:
          type: integer
        counts:
          type: boolean
          description: It is among the coach's best stops.
      required:
      - counts
      - place
      - points
      - tournament
    StopReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        circuit:
          type: string
        tournament:
          type: string
        earns_place:
          type: boolean
          title: Its winner earns a place in the final
      required:
      - circuit
      - id
      - tournament
    StrategyBallReply:
      type: object
      properties:
        side:
          enum:
          - home
          - visitor
          - null
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
          nullable: true
        spot:
          type: integer
          nullable: true
        down:
          type: integer
          nullable: true
        line_to_gain:
          type: integer
          nullable: true
      required:
      - down
      - line_to_gain
      - side
      - spot
    StrategyStateReply:
      type: object
      properties:
        phase:
          enum:
          - agree
          - chart
          - receive
          - kickoff
          - down
          - penalty
          - try
          - two_points
          - clock
          - end
          - over
          type: string
          x-spec-enum-id: d666ca8cbb7bc685
          description: |-
            What is to be decided.

            * `agree` - Agree
            * `chart` - Chart
            * `receive` - Receive
            * `kickoff` - Kickoff
            * `down` - Down
            * `penalty` - Penalty
            * `try` - Try
            * `two_points` - Two points
            * `clock` - Clock
            * `end` - End
            * `over` - Over
        period:
          type: integer
        period_name:
          type: string
        clock:
          type: integer
          description: Seconds left in the period.
        running:
          type: integer
          description: Seconds that come off at the next snap, unless a timeout is
            called.
        ball:
          $ref: '#/components/schemas/StrategyBallReply'
        offense:
          enum:
          - home
          - visitor
          - null
          type: string
          x-spec-enum-id: b166042678823172
          nullable: true
          description: |-
            On a kickoff, the kickers.

            * `home` - Home
            * `visitor` - Visitor
        situation:
          type: string
        teams:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/StrategyTeamReply'
          description: By side.
      required:
      - ball
      - clock
      - offense
      - period
      - period_name
      - phase
      - running
      - situation
      - teams
    StrategyTeamReply:
      type: object
      properties:
        score:
          type: integer
        timeouts:
          type: integer
        chart:
          type: string
      required:
      - chart
      - score
      - timeouts
    SubstanceBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
        name:
          type: string
          maxLength: 100
      required:
      - name
      - reason
    SubstanceReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        reason:
          type: string
        requested_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        status:
          enum:
          - pending
          - granted
          - refused
          - withdrawn
          - revoked
          - expired
          type: string
          description: |-
            * `pending` - pending
            * `granted` - granted
            * `refused` - refused
            * `withdrawn` - withdrawn
            * `revoked` - revoked
            * `expired` - expired
          x-spec-enum-id: 63cd504bd949b7a7
        decision_reason:
          type: string
        conditions:
          type: string
        decided_by:
          type: string
          nullable: true
        decided_at:
          type: string
          format: date-time
          nullable: true
        revocation_reason:
          type: string
        name:
          type: string
          maxLength: 100
      required:
      - created_at
      - id
      - name
      - reason
      - requested_by
      - status
      - tournament
    SubstituteBody:
      type: object
      properties:
        later_games:
          enum:
          - keep
          - void
          type: string
          x-spec-enum-id: aef0c8531cdfd442
          description: |-
            Needed if this changes who was in a match already begun.

            * `keep` - Keep
            * `void` - Void
        replacement:
          type: string
      required:
      - replacement
    TabletBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 40
      required:
      - name
    TabletReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        name:
          type: string
          maxLength: 40
        status:
          enum:
          - waiting
          - paired
          - revoked
          type: string
          description: |-
            * `waiting` - Not paired yet
            * `paired` - Paired
            * `revoked` - Revoked
          x-spec-enum-id: 635406cf2525889d
        heard_at:
          type: string
          format: date-time
          nullable: true
      required:
      - id
      - name
      - tournament
    TallyReply:
      type: object
      properties:
        entry:
          type: string
        wins:
          type: integer
        losses:
          type: integer
        ties:
          type: integer
        points_for:
          type: integer
        points_against:
          type: integer
        matches:
          type: array
          items:
            type: string
      required:
      - entry
      - losses
      - matches
      - points_against
      - points_for
      - ties
      - wins
    TaskReply:
      type: object
      properties:
        where:
          type: string
        text:
          type: string
        url:
          type: string
      required:
      - text
      - url
      - where
    TimeReply:
      type: object
      properties:
        now:
          type: integer
      required:
      - now
    TitleReply:
      type: object
      properties:
        year:
          type: integer
        event:
          type: string
        team:
          type: string
        coach:
          type: string
        entry:
          type: string
          nullable: true
        past_champion:
          type: string
          nullable: true
          description: For one that was typed in.
      required:
      - coach
      - entry
      - event
      - past_champion
      - team
      - year
    TokenBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
      required:
      - name
    TokenReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          title: What it is for
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - name
    TournamentBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        starts_on:
          type: string
          format: date
          nullable: true
          title: First day
        ends_on:
          type: string
          format: date
          nullable: true
          title: Last day
        venue:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 4000
        fee:
          type: string
          format: decimal
          pattern: ^-?\d{0,5}(?:\.\d{0,2})?$
          title: Entry fee
        how_to_pay:
          type: string
          maxLength: 300
        time_zone:
          type: string
          maxLength: 64
        game_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          title: Minutes for a game
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
          title: Minutes of grace
          description: How long a game waits for a missing coach before the director
            is asked to decide.
        registration:
          enum:
          - anyone
          - members
          - closed
          type: string
          description: |-
            * `anyone` - Anyone with the link
            * `members` - The league's members
            * `closed` - Nobody: the director adds the teams
          x-spec-enum-id: 999b93aaef202850
          title: Who may register
        cap:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          title: Most teams
          description: Teams that enter after it is full join a waiting list.
        public:
          type: boolean
          description: Anyone with the link can follow it. Contact details are never
            shown.
        inspection_required:
          type: boolean
          description: A team plays only once enough of its figures have passed.
        metal_check:
          type: boolean
          title: Figures go past a metal detector
          description: A figure passes only once the detector has been over it.
        rulebook:
          enum:
          - advanced
          - football_strategy
          type: string
          description: |-
            * `advanced` - Advanced Electric Football
            * `football_strategy` - Football Strategy
          x-spec-enum-id: f248cb5c428cdb39
          default: advanced
        weight_limit_g:
          type: string
          format: decimal
          pattern: ^-?\d{0,2}(?:\.\d{0,3})?$
          description: The heaviest player, if not as in the rulebook.
      required:
      - name
    TournamentReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        league:
          type: string
        name:
          type: string
          maxLength: 100
        starts_on:
          type: string
          format: date
          nullable: true
          title: First day
        ends_on:
          type: string
          format: date
          nullable: true
          title: Last day
        venue:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 4000
        fee:
          type: string
          format: decimal
          pattern: ^-?\d{0,5}(?:\.\d{0,2})?$
          title: Entry fee
        how_to_pay:
          type: string
          maxLength: 300
        time_zone:
          type: string
          maxLength: 64
        game_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          title: Minutes for a game
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
          title: Minutes of grace
          description: How long a game waits for a missing coach before the director
            is asked to decide.
        registration:
          enum:
          - anyone
          - members
          - closed
          type: string
          description: |-
            * `anyone` - Anyone with the link
            * `members` - The league's members
            * `closed` - Nobody: the director adds the teams
          x-spec-enum-id: 999b93aaef202850
          title: Who may register
        cap:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          title: Most teams
          description: Teams that enter after it is full join a waiting list.
        public:
          type: boolean
          description: Anyone with the link can follow it. Contact details are never
            shown.
        inspection_required:
          type: boolean
          description: A team plays only once enough of its figures have passed.
        metal_check:
          type: boolean
          title: Figures go past a metal detector
          description: A figure passes only once the detector has been over it.
        rulebook:
          type: string
        edition:
          type: string
        exceptions: {}
        url:
          type: string
          readOnly: true
        places_left:
          type: integer
          nullable: true
          readOnly: true
          description: Null with no `cap`.
        champion:
          type: string
          nullable: true
        closed_at:
          type: string
          format: date-time
          nullable: true
        archived:
          type: boolean
      required:
      - edition
      - id
      - league
      - name
      - places_left
      - rulebook
      - time_zone
      - url
    TrayBody:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. Sent again, it counts once.
        figures:
          type: array
          items:
            $ref: '#/components/schemas/TrayRow'
          maxItems: 200
        attested:
          type: boolean
          default: false
        inspector:
          type: string
          description: Who inspected, if the caller copies from paper.
      required:
      - figures
      - id
    TrayRow:
      type: object
      properties:
        figure:
          type: string
        readings:
          type: object
          additionalProperties:
            type: string
          description: weight_g, height_mm, raised_hand_mm, span_mm, platform_length_mm,
            platform_width_mm, base_length_mm, base_width_mm, body_height_mm, hand_height_mm,
            tee_height_mm, kick_yd, model_year, crossing_s, length_in, height_in,
            width_in, length_mm, width_mm, thickness_mm, opening_in, crossbar_in,
            upright_in, balls, goal_posts
      required:
      - figure
    TurnReply:
      type: object
      properties:
        number:
          type: integer
        version:
          type: integer
          description: Higher is newer, in one `attempt`.
        attempt:
          type: string
          description: Changes if the game is started over.
        waiting_for:
          type: array
          items:
            enum:
            - home
            - visitor
            type: string
            description: |-
              * `home` - Home
              * `visitor` - Visitor
            x-spec-enum-id: b166042678823172
        offered:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Calls, by side.
        halted:
          type: string
          description: Why nobody can call.
        suspended:
          type: boolean
        result:
          type: string
          description: Once it is official.
        names:
          type: object
          additionalProperties:
            type: string
        computer:
          enum:
          - home
          - visitor
          - null
          type: string
          description: |-
            * `home` - Home
            * `visitor` - Visitor
          x-spec-enum-id: b166042678823172
          nullable: true
        state:
          $ref: '#/components/schemas/StrategyStateReply'
        recent:
          type: array
          items:
            $ref: '#/components/schemas/PlayedTurnReply'
        sides:
          type: array
          items:
            enum:
            - home
            - visitor
            type: string
            description: |-
              * `home` - Home
              * `visitor` - Visitor
            x-spec-enum-id: b166042678823172
          description: The caller's.
        called:
          type: object
          additionalProperties:
            type: string
          description: The caller's own call this turn.
        flag:
          type: string
          description: The cell whose penalty is being decided.
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionReply'
      required:
      - attempt
      - called
      - computer
      - flag
      - halted
      - names
      - number
      - offered
      - options
      - recent
      - result
      - sides
      - state
      - suspended
      - version
      - waiting_for
    UnreadReply:
      type: object
      properties:
        unread:
          type: integer
      required:
      - unread
    UploadReviewBody:
      type: object
      properties:
        accept:
          type: boolean
      required:
      - accept
    VoteBody:
      type: object
      properties:
        in_favor:
          type: boolean
      required:
      - in_favor
    VoterReply:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    VotesReply:
      type: object
      properties:
        in_favor:
          type: array
          items:
            $ref: '#/components/schemas/VoterReply'
        against:
          type: array
          items:
            $ref: '#/components/schemas/VoterReply'
        not_voted:
          type: array
          items:
            $ref: '#/components/schemas/VoterReply'
          description: Empty once the proposal is closed.
        own:
          type: boolean
          nullable: true
          description: Whether the caller voted in favor.
      required:
      - against
      - in_favor
      - not_voted
      - own
    WaiverBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
        rule:
          enum:
          - weight_g
          - height_mm
          - raised_hand_mm
          - span_mm
          - platform_length_mm
          - platform_width_mm
          - base_length_mm
          - base_width_mm
          - body_height_mm
          - hand_height_mm
          - tee_height_mm
          - kick_yd
          - model_year
          - crossing_s
          - length_in
          - height_in
          - width_in
          - length_mm
          - width_mm
          - thickness_mm
          - opening_in
          - crossbar_in
          - upright_in
          - balls
          - goal_posts
          - overhang
          - forward_hands
          - ballast_material
          - tape_place
          - putty_place
          - metallic_paint
          - ballast_showing
          - ballast_drags
          - ballast_residue
          - ballast_impedes
          - ballast_put_back
          - metal
          - special_metal
          - magnet
          - unnatural_part
          - anatomy
          - lineman_quarterback
          - feet
          - numbers
          - uniform
          - giant_base
          - base_altered
          - base_loose
          - boat_base
          - base_treated
          - base_spliced
          - base_concave
          - stationary_base
          - unfit
          - platform_seating
          - monster_field
          - wiring
          - controls
          - vibration
          - ball_shape
          - ball_material
          - post_alignment
          - marker_visibility
          - chain
          - kit_power
          - kit_play
          - kit_markers
          - not_tudor
          type: string
          description: |-
            * `weight_g` - weight_g
            * `height_mm` - height_mm
            * `raised_hand_mm` - raised_hand_mm
            * `span_mm` - span_mm
            * `platform_length_mm` - platform_length_mm
            * `platform_width_mm` - platform_width_mm
            * `base_length_mm` - base_length_mm
            * `base_width_mm` - base_width_mm
            * `body_height_mm` - body_height_mm
            * `hand_height_mm` - hand_height_mm
            * `tee_height_mm` - tee_height_mm
            * `kick_yd` - kick_yd
            * `model_year` - model_year
            * `crossing_s` - crossing_s
            * `length_in` - length_in
            * `height_in` - height_in
            * `width_in` - width_in
            * `length_mm` - length_mm
            * `width_mm` - width_mm
            * `thickness_mm` - thickness_mm
            * `opening_in` - opening_in
            * `crossbar_in` - crossbar_in
            * `upright_in` - upright_in
            * `balls` - balls
            * `goal_posts` - goal_posts
            * `overhang` - overhang
            * `forward_hands` - forward_hands
            * `ballast_material` - ballast_material
            * `tape_place` - tape_place
            * `putty_place` - putty_place
            * `metallic_paint` - metallic_paint
            * `ballast_showing` - ballast_showing
            * `ballast_drags` - ballast_drags
            * `ballast_residue` - ballast_residue
            * `ballast_impedes` - ballast_impedes
            * `ballast_put_back` - ballast_put_back
            * `metal` - metal
            * `special_metal` - special_metal
            * `magnet` - magnet
            * `unnatural_part` - unnatural_part
            * `anatomy` - anatomy
            * `lineman_quarterback` - lineman_quarterback
            * `feet` - feet
            * `numbers` - numbers
            * `uniform` - uniform
            * `giant_base` - giant_base
            * `base_altered` - base_altered
            * `base_loose` - base_loose
            * `boat_base` - boat_base
            * `base_treated` - base_treated
            * `base_spliced` - base_spliced
            * `base_concave` - base_concave
            * `stationary_base` - stationary_base
            * `unfit` - unfit
            * `platform_seating` - platform_seating
            * `monster_field` - monster_field
            * `wiring` - wiring
            * `controls` - controls
            * `vibration` - vibration
            * `ball_shape` - ball_shape
            * `ball_material` - ball_material
            * `post_alignment` - post_alignment
            * `marker_visibility` - marker_visibility
            * `chain` - chain
            * `kit_power` - kit_power
            * `kit_play` - kit_play
            * `kit_markers` - kit_markers
            * `not_tudor` - not_tudor
          x-spec-enum-id: 6c621d32f75d7310
        value:
          type: string
          default: ''
          description: The furthest that is asked for. A fault has none.
        season_ends:
          type: string
          format: date
          nullable: true
          description: Without it, the waiver is for this tournament only.
      required:
      - reason
      - rule
    WaiverDecisionBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 4000
        grant:
          type: boolean
        conditions:
          type: string
          default: ''
          maxLength: 4000
        value:
          type: string
          default: ''
          description: Grants only this much. By default, all that was asked.
      required:
      - grant
      - reason
    WaiverDetailReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        reason:
          type: string
        requested_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        status:
          enum:
          - pending
          - granted
          - refused
          - withdrawn
          - revoked
          - expired
          type: string
          description: |-
            * `pending` - pending
            * `granted` - granted
            * `refused` - refused
            * `withdrawn` - withdrawn
            * `revoked` - revoked
            * `expired` - expired
          x-spec-enum-id: 63cd504bd949b7a7
        decision_reason:
          type: string
        conditions:
          type: string
        decided_by:
          type: string
          nullable: true
        decided_at:
          type: string
          format: date-time
          nullable: true
        revocation_reason:
          type: string
        figure:
          type: string
          nullable: true
        equipment:
          type: string
          nullable: true
        rule:
          type: string
          maxLength: 40
        value:
          type: string
          nullable: true
          readOnly: true
          description: Asked for, or once granted, allowed.
        asked_value:
          type: string
          nullable: true
          readOnly: true
          description: What was asked for, if less was granted.
        season_ends:
          type: string
          format: date
          nullable: true
        warnings:
          type: array
          items:
            type: string
          description: Says so if the value does not reach the item's reading.
      required:
      - asked_value
      - created_at
      - id
      - reason
      - requested_by
      - rule
      - status
      - tournament
      - value
      - warnings
    WaiverReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        reason:
          type: string
        requested_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        status:
          enum:
          - pending
          - granted
          - refused
          - withdrawn
          - revoked
          - expired
          type: string
          description: |-
            * `pending` - pending
            * `granted` - granted
            * `refused` - refused
            * `withdrawn` - withdrawn
            * `revoked` - revoked
            * `expired` - expired
          x-spec-enum-id: 63cd504bd949b7a7
        decision_reason:
          type: string
        conditions:
          type: string
        decided_by:
          type: string
          nullable: true
        decided_at:
          type: string
          format: date-time
          nullable: true
        revocation_reason:
          type: string
        figure:
          type: string
          nullable: true
        equipment:
          type: string
          nullable: true
        rule:
          type: string
          maxLength: 40
        value:
          type: string
          nullable: true
          readOnly: true
          description: Asked for, or once granted, allowed.
        asked_value:
          type: string
          nullable: true
          readOnly: true
          description: What was asked for, if less was granted.
        season_ends:
          type: string
          format: date
          nullable: true
      required:
      - asked_value
      - created_at
      - id
      - reason
      - requested_by
      - rule
      - status
      - tournament
      - value
    WalkInBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        coach:
          type: string
        coach_name:
          type: string
          description: A newcomer, in place of `coach`.
          maxLength: 100
        email:
          type: string
          format: email
          description: The newcomer's.
          maxLength: 254
        answers:
          type: object
          additionalProperties:
            type: string
          description: The text for each question's id.
      required:
      - name
    WayOutReply:
      type: object
      properties:
        label:
          type: string
        url:
          type: string
          description: The path of the page on which the cause can be put right.
      required:
      - label
      - url
    WindowBody:
      type: object
      properties:
        kind:
          enum:
          - hours
          - break
          - board_out
          - away
          type: string
          description: |-
            * `hours` - Playing hours
            * `break` - Break
            * `board_out` - Out of service
            * `away` - Cannot play
          x-spec-enum-id: b558a32b6d39724d
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: Only a board can be out with no end.
        board:
          type: string
          nullable: true
        entry:
          type: string
          nullable: true
      required:
      - kind
      - starts_at
    WindowReply:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        tournament:
          type: string
        kind:
          enum:
          - hours
          - break
          - board_out
          - away
          type: string
          description: |-
            * `hours` - Playing hours
            * `break` - Break
            * `board_out` - Out of service
            * `away` - Cannot play
          x-spec-enum-id: b558a32b6d39724d
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
          nullable: true
        board:
          type: string
          nullable: true
        entry:
          type: string
          nullable: true
      required:
      - id
      - kind
      - starts_at
      - tournament
    WithdrawalBody:
      type: object
      properties:
        policy:
          enum:
          - forfeit
          - void
          type: string
          x-spec-enum-id: 2f69a0dd2064e006
          description: |-
            A director may set the rule for the table that it leaves.

            * `forfeit` - Its played games stand, and it forfeits the rest
            * `void` - None of its games count
        ends_play:
          type: boolean
          description: A director may also forfeit a game that it is in the middle
            of.
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    card:
      type: apiKey
      in: cookie
      name: card
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
