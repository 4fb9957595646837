---
openapi: 3.1.0
components:
  schemas:
    Action:
      type: object
      description: One thing that a player or the computer did.
      properties:
        type:
          type: string
          description: "`create`, `reveal`, `flag`, `chord`, `hint`, `move`, `join`,\
            \ `offer-undo`, `decline-undo`, `undo`, `offer-draw`, `decline-draw`,\
            \ `accept-draw`, `assign-side`, `start`, `abort`, `timeout`, `resign`\
            \ or `restart`. More may be added."
          examples:
          - reveal
        row:
          type:
          - integer
          - "null"
          format: int32
          description: "Of the cell; for an undo, of the earliest mark taken back."
        col:
          type:
          - integer
          - "null"
          format: int32
          description: Of the same cell.
        mark:
          type:
          - string
          - "null"
          description: "Of a flag action, as it ended up."
          enum:
          - flag
          - question
          - none
          - null
        side:
          type:
          - string
          - "null"
          description: "Who acted, in tic-tac-toe."
          enum:
          - X
          - O
          - null
      required:
      - type
      - row
      - col
      - mark
      - side
    Cell:
      description: "A place on the board, counted from 0 at the top left."
      type: object
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
          description: From the top.
        col:
          type: integer
          format: int32
          minimum: 0
          description: From the left.
    Challenge:
      description: "One secret board, at which each player has one attempt."
      type: object
      properties:
        id:
          description: Whoever knows it may make an attempt.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: As its maker gave it; a daily one's date.
        settings:
          $ref: "#/components/schemas/MinesweeperSettings"
        start:
          $ref: "#/components/schemas/Cell"
        opensAt:
          description: From when it takes attempts.
          type: string
          format: date-time
        closesAt:
          description: "When it closes, or closed. Unfinished attempts are then lost."
          type: string
          format: date-time
        race:
          type: boolean
          description: "Every clock starts at `opensAt`, at most 100 take part, and\
            \ the results show those still playing."
        attempts:
          type: integer
          format: int32
          description: How many players have begun one.
        layout:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The whole board in digits and `*`. Null until it closes, for\
            \ its maker too."
      required:
      - id
      - name
      - settings
      - start
      - opensAt
      - closesAt
      - race
      - attempts
      - layout
    ChallengePage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    ChallengeResult:
      description: "How one player's attempt went, or is going."
      type: object
      properties:
        rank:
          type: integer
          format: int32
          description: From 1.
        playerId:
          description: Whose it is.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: The player's; null if they have none.
        status:
          type: string
          description: The game's.
          enum:
          - playing
          - won
          - lost
        elapsedMs:
          type: integer
          format: int64
          description: The game's.
        progress:
          type: number
          format: double
          description: "The share of safe cells that are open, up to 1."
        gameId:
          description: "The game, which anyone can see once the challenge has closed."
          type: string
          format: uuid
      required:
      - rank
      - playerId
      - name
      - status
      - elapsedMs
      - progress
      - gameId
    ChallengeResultPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChallengeResult"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    EndedGame:
      description: A game that has ended.
      type: object
      properties:
        gameId:
          description: "The game, which may have been deleted since."
          type: string
          format: uuid
        kind:
          type: string
          description: '`minesweeper` or `tictactoe`.'
        group:
          type:
          - string
          - "null"
          description: The `Gridplay-Group` that it was made in.
        challengeId:
          description: The challenge that it was an attempt at.
          type:
          - string
          - "null"
          format: uuid
        status:
          type: string
          description: As in its last snapshot.
        endReason:
          type: string
          description: As in its last snapshot.
        finishedAt:
          description: When it ended.
          type: string
          format: date-time
        elapsedMs:
          type: integer
          format: int64
          description: From its start to its end.
        players:
          type: array
          items:
            $ref: "#/components/schemas/PlayerResult"
          description: In the order they were seated.
      required:
      - gameId
      - kind
      - group
      - challengeId
      - status
      - endReason
      - finishedAt
      - elapsedMs
      - players
    FieldError:
      type: object
      description: "What is wrong with one member, query value or header."
      properties:
        field:
          type: string
          description: Its name or path.
          examples:
          - "moves[2].row"
        message:
          type: string
          description: Continues a sentence that starts with the field.
          examples:
          - is required
      required:
      - field
      - message
    HistoryEntry:
      description: "One version of a game, and what made it."
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: "From 0, with no gaps."
        at:
          description: When it was made.
          type: string
          format: date-time
        by:
          description: "The player whose request made it. Null for a timeout, and\
            \ in some versions that 1.0.0 stored."
          type:
          - string
          - "null"
          format: uuid
        actions:
          type: array
          items:
            $ref: "#/components/schemas/Action"
          description: In order. Moves that changed nothing are left out.
      required:
      - version
      - at
      - by
      - actions
    HistoryEntryPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HistoryEntry"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    Invite:
      description: What lets another player in.
      type: object
      required:
      - invite
      properties:
        invite:
          type: string
          description: The `invite` from the creator's snapshot.
      additionalProperties: false
    ManagedPlayer:
      description: "A player, as the operator sees them."
      type: object
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: Null if they have none. It need not be unique.
        bot:
          type: boolean
          description: Whether they are marked as a program.
        banned:
          type: boolean
          description: "A banned player can change nothing, and is in no ranking."
        externalId:
          type:
          - string
          - "null"
          description: "Their `Gridplay-User`, or `oidc:` and their JWT's `sub`. Null\
            \ if they have none."
        createdAt:
          description: When the player was made.
          type: string
          format: date-time
      required:
      - id
      - name
      - bot
      - banned
      - externalId
      - createdAt
    ManagedPlayerEdit:
      description: What is left out stays as it is.
      type: object
      properties:
        name:
          type: string
          description: "1 to 32 characters of any script after trimming and NFC, with\
            \ something visible and no control or direction-override characters. An\
            \ empty one removes the name."
        bot:
          type: boolean
          description: Whether they are marked as a program.
        banned:
          type: boolean
          description: "A banned player can change nothing, and is in no ranking."
      additionalProperties: false
    ManagedPlayerPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ManagedPlayer"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    MinesweeperAnalysis:
      type: object
      description: What the visible board says about its mines.
      properties:
        exact:
          type: boolean
          description: "False if the work budget ran out. The two lists are then partial,\
            \ but never wrong."
        probabilities:
          type:
          - array
          - "null"
          items:
            type: array
            items:
              type:
              - number
              - "null"
              format: double
          description: "`probabilities[row][col]`: the chance of a mine over all layouts\
            \ that fit, null for an open cell. Null unless `exact`."
        safeCells:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: The hidden cells that are certainly safe.
        mineCells:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: The hidden cells that are certainly mines.
        best:
          description: The cell to reveal for the best chance of winning; null if
            none is left.
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
      required:
      - exact
      - probabilities
      - safeCells
      - mineCells
      - best
    MinesweeperFlag:
      description: "A hidden cell, and what to do to its mark."
      type: object
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
          description: From the top.
        col:
          type: integer
          format: int32
          minimum: 0
          description: From the left.
        mark:
          type:
          - string
          - "null"
          description: "`toggle` takes a flag off and makes anything else one; `cycle`\
            \ goes none, flag, question, none."
          default: toggle
          enum:
          - flag
          - question
          - none
          - toggle
          - cycle
          - null
      additionalProperties: false
    MinesweeperGame:
      description: A game of Minesweeper at one version.
      type: object
      properties:
        id:
          description: Whoever knows it may watch the game.
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: 0 for a new game; each request that changes it adds 1.
        token:
          type:
          - string
          - "null"
          description: "The new player's token, only in the reply to a create that\
            \ had none. Keep it."
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        startedAt:
          description: "When the clock started: at the first reveal or move."
          type:
          - string
          - "null"
          format: date-time
        finishedAt:
          description: When the game ended.
          type:
          - string
          - "null"
          format: date-time
        elapsedMs:
          type: integer
          format: int64
          description: From `startedAt` to the latest change. It stops at the end.
        nextGameId:
          description: The game that a restart made of this one.
          type:
          - string
          - "null"
          format: uuid
        endReason:
          type:
          - string
          - "null"
          description: "Null until the end. `resigned`, `restarted` or `timeout`;\
            \ in Minesweeper also `cleared`, `flagged` or `mine`; in tic-tac-toe also\
            \ `line`, `full`, `agreed` or `aborted`. More may be added."
          examples:
          - resigned
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
          description: In the order that they were seated.
        yours:
          type: boolean
          description: Whether the caller is one of its players.
        status:
          type: string
          description: "`ready` until the first reveal; `lost` by a mine, by resigning,\
            \ or when its challenge closes."
          enum:
          - ready
          - playing
          - won
          - lost
        settings:
          $ref: "#/components/schemas/MinesweeperSettings"
        moves:
          type: integer
          format: int32
          description: "Reveals and chords that opened something, a mine included."
        minesLeft:
          type: integer
          format: int32
          description: Mines minus flags. It may be negative.
        ranked:
          type: boolean
          description: "Whether a win can enter the hall of fame: a preset with its\
            \ own rules, not shared, with no seed, no hint, no full but wrong set\
            \ of flags under `winByFlags`, and more than one reveal."
        hints:
          type: integer
          format: int32
          description: How many positions were advised on.
        stats:
          description: "Once the game is over, if mines were laid. Never for a lost\
            \ attempt."
          anyOf:
          - $ref: "#/components/schemas/MinesweeperStats"
          - type: "null"
        invite:
          type:
          - string
          - "null"
          description: The secret that others join a shared board with. Only its creator
            sees it.
        challengeId:
          description: The challenge that this game is an attempt at.
          type:
          - string
          - "null"
          format: uuid
        board:
          type: array
          items:
            type: string
          description: "`board[row][col]`: `.` hidden, `F` flagged, `?` doubtful,\
            \ `0` to `8` open. Once lost: `X` a mine that went off, `*` another mine,\
            \ `!` a wrong flag. Once won, every mine is `F`."
          examples:
          - - 01F
            - "01."
            - 01?
        layout:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Once the game is over, the whole board in digits and `*`.\
            \ Post it back to play it again. Never for a lost attempt."
      required:
      - id
      - version
      - token
      - createdAt
      - startedAt
      - finishedAt
      - elapsedMs
      - nextGameId
      - endReason
      - players
      - yours
      - status
      - settings
      - moves
      - minesLeft
      - ranked
      - hints
      - stats
      - invite
      - challengeId
      - board
      - layout
    MinesweeperHint:
      description: Advice on the player's board.
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: "The game's version, after the hint was noted."
        ranked:
          type: boolean
          description: "Always false: a hint unranks the game."
        analysis:
          $ref: "#/components/schemas/MinesweeperAnalysis"
      required:
      - version
      - ranked
      - analysis
    MinesweeperMove:
      description: One move of a batch.
      type: object
      required:
      - type
      - row
      - col
      properties:
        type:
          type: string
          description: As the call of that name.
          enum:
          - reveal
          - flag
          - chord
        row:
          type: integer
          format: int32
          minimum: 0
          description: From the top.
        col:
          type: integer
          format: int32
          minimum: 0
          description: From the left.
        mark:
          type:
          - string
          - "null"
          description: "Matters only to `flag`. `toggle` takes a flag off and makes\
            \ anything else one; `cycle` goes none, flag, question, none."
          default: toggle
          enum:
          - flag
          - question
          - none
          - toggle
          - cycle
          - null
      additionalProperties: false
    MinesweeperMoves:
      description: "Moves to play in order, as one version."
      type: object
      required:
      - moves
      properties:
        moves:
          type: array
          items:
            $ref: "#/components/schemas/MinesweeperMove"
          description: One invalid move refuses all. Moves after the game's end are
            dropped.
          maxItems: 1000
          minItems: 1
      additionalProperties: false
    MinesweeperPosition:
      description: A board as a player sees it.
      type: object
      required:
      - board
      properties:
        board:
          description: "As in a snapshot. Flags and mines count as hidden, since players\
            \ err. Pasted forms are read too, such as one string with line breaks,\
            \ or cells set apart by spaces or commas."
          type: array
          maxItems: 256
          minItems: 1
          items:
            type: string
        mines:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "The total, flagged or not. Needed unless the board starts\
            \ with a line such as `30x16x99`."
        firstClick:
          type:
          - string
          - "null"
          description: Matters only for an untouched board.
          default: opening
          enum:
          - opening
          - safe
          - any
          - null
      additionalProperties: false
    MinesweeperPresets:
      description: The presets.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MinesweeperSettings"
          description: Each preset's settings.
      required:
      - items
    MinesweeperRestart:
      description: What a restart changes.
      type: object
      properties:
        newInvite:
          type:
          - boolean
          - "null"
          description: "Gives the next shared board an invite of its own, so that\
            \ the old one does not join it."
      additionalProperties: false
    MinesweeperSettings:
      type: object
      description: "With every default filled in. Posted back, they create the same\
        \ kind of game, but not the same board: a `seed` or `layout` is left out."
      properties:
        preset:
          type:
          - string
          - "null"
          description: Null for a custom board.
          enum:
          - beginner
          - intermediate
          - advanced
          - expert
          - casual
          - null
        rows:
          type: integer
          format: int32
          description: The board's height.
        cols:
          type: integer
          format: int32
          description: The board's width.
        mines:
          type: integer
          format: int32
          description: How many mines it has.
        firstClick:
          type: string
          description: "`opening`: the first reveal is a zero. `safe`: it is no mine.\
            \ `any`: it can lose."
          enum:
          - opening
          - safe
          - any
        noGuess:
          type: boolean
          description: The board can be cleared from the first reveal by logic alone.
        cascade:
          type: string
          description: "A flood spreads through zeros that touch by a side or a corner\
            \ (`all`), or by a side only."
          enum:
          - all
          - orthogonal
        winByFlags:
          type: boolean
          description: "After the first reveal, flags on exactly the mines also win."
        shared:
          type: boolean
          description: Up to 100 players join with the creator's `invite` and play
            on the one board. The game is unranked.
      required:
      - preset
      - rows
      - cols
      - mines
      - firstClick
      - noGuess
      - cascade
      - winByFlags
      - shared
    MinesweeperStats:
      type: object
      description: "How the game went, by the community's measures."
      properties:
        bbbv:
          type: integer
          format: int32
          description: "3BV, the fewest clicks that clear the board: its openings,\
            \ plus the numbers that touch no zero."
        solvedBbbv:
          type: integer
          format: int32
          description: The part of it that was done. An opening counts once all its
            zeros are open.
        openings:
          type: integer
          format: int32
          description: "Regions of zeros, joined by a side or a corner."
        clicks:
          type: integer
          format: int32
          description: "Reveals, flags and chords that changed something."
        bbbvPerSecond:
          type:
          - number
          - "null"
          format: double
          description: Of `solvedBbbv`; null at 0 ms.
      required:
      - bbbv
      - solvedBbbv
      - openings
      - clicks
      - bbbvPerSecond
    MinesweeperSummary:
      description: A game of Minesweeper without its board.
      type: object
      properties:
        id:
          description: Whoever knows it may watch the game.
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: 0 for a new game; each request that changes it adds 1.
        token:
          type:
          - string
          - "null"
          description: "The new player's token, only in the reply to a create that\
            \ had none. Keep it."
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        startedAt:
          description: "When the clock started: at the first reveal or move."
          type:
          - string
          - "null"
          format: date-time
        finishedAt:
          description: When the game ended.
          type:
          - string
          - "null"
          format: date-time
        elapsedMs:
          type: integer
          format: int64
          description: From `startedAt` to the latest change. It stops at the end.
        nextGameId:
          description: The game that a restart made of this one.
          type:
          - string
          - "null"
          format: uuid
        endReason:
          type:
          - string
          - "null"
          description: "Null until the end. `resigned`, `restarted` or `timeout`;\
            \ in Minesweeper also `cleared`, `flagged` or `mine`; in tic-tac-toe also\
            \ `line`, `full`, `agreed` or `aborted`. More may be added."
          examples:
          - resigned
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
          description: In the order that they were seated.
        yours:
          type: boolean
          description: Whether the caller is one of its players.
        status:
          type: string
          description: "`ready` until the first reveal; `lost` by a mine, by resigning,\
            \ or when its challenge closes."
          enum:
          - ready
          - playing
          - won
          - lost
        settings:
          $ref: "#/components/schemas/MinesweeperSettings"
        moves:
          type: integer
          format: int32
          description: "Reveals and chords that opened something, a mine included."
        minesLeft:
          type: integer
          format: int32
          description: Mines minus flags. It may be negative.
        ranked:
          type: boolean
          description: "Whether a win can enter the hall of fame: a preset with its\
            \ own rules, not shared, with no seed, no hint, no full but wrong set\
            \ of flags under `winByFlags`, and more than one reveal."
        hints:
          type: integer
          format: int32
          description: How many positions were advised on.
        stats:
          description: "Once the game is over, if mines were laid. Never for a lost\
            \ attempt."
          anyOf:
          - $ref: "#/components/schemas/MinesweeperStats"
          - type: "null"
        invite:
          type:
          - string
          - "null"
          description: The secret that others join a shared board with. Only its creator
            sees it.
        challengeId:
          description: The challenge that this game is an attempt at.
          type:
          - string
          - "null"
          format: uuid
      required:
      - id
      - version
      - token
      - createdAt
      - startedAt
      - finishedAt
      - elapsedMs
      - nextGameId
      - endReason
      - players
      - yours
      - status
      - settings
      - moves
      - minesLeft
      - ranked
      - hints
      - stats
      - invite
      - challengeId
    MinesweeperSummaryPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MinesweeperSummary"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    MinesweeperTallies:
      description: A player's statistics.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MinesweeperTally"
          description: One for each `preset` and `noGuess` that they have played.
      required:
      - items
    MinesweeperTally:
      type: object
      description: A player's finished games on one kind of board.
      properties:
        preset:
          type:
          - string
          - "null"
          description: Null for all other boards.
        noGuess:
          type: boolean
          description: Whether these are no-guess boards.
        played:
          type: integer
          format: int64
          description: Won or lost.
        won:
          type: integer
          format: int64
          description: How many were won.
        bestMs:
          type:
          - integer
          - "null"
          format: int64
          description: The fastest ranked win; null if there is none.
        streak:
          type: integer
          format: int64
          description: Wins since the last loss.
        bestStreak:
          type: integer
          format: int64
          description: The most wins in a row.
      required:
      - preset
      - noGuess
      - played
      - won
      - bestMs
      - streak
      - bestStreak
    NewChallenge:
      description: "A preset, or `rows`, `cols` and `mines`. Without any, `beginner`."
      type: object
      properties:
        preset:
          type:
          - string
          - "null"
          description: "As for a game. Not `casual`, where flags would test guesses."
          enum:
          - beginner
          - intermediate
          - advanced
          - expert
          - null
        rows:
          type:
          - integer
          - "null"
          format: int32
          maximum: 256
          minimum: 1
          description: Of a custom board.
        cols:
          type:
          - integer
          - "null"
          format: int32
          maximum: 256
          minimum: 1
          description: Of a custom board.
        mines:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Of a custom board. At least two cells stay safe.
        noGuess:
          type:
          - boolean
          - "null"
          description: "The board can be cleared from `start` by logic alone. By default\
            \ where it can be had: sides of at least 5, with up to 36% mines on up\
            \ to 900 cells and 25% on up to 10,000."
        name:
          type:
          - string
          - "null"
          description: "1 to 32 characters of any script after trimming and NFC, with\
            \ something visible and no control or direction-override characters."
        opensAt:
          type:
          - string
          - "null"
          description: "Now by default, and at most a year ahead."
          format: date-time
        closesAt:
          type:
          - string
          - "null"
          description: "A day after `opensAt` by default, and at most 30 days."
          format: date-time
        race:
          type:
          - boolean
          - "null"
          description: "Every clock starts at `opensAt`, at most 100 take part, and\
            \ the results show those still playing."
      additionalProperties: false
    NewMinesweeperGame:
      description: "A preset, or `rows`, `cols` and `mines`, or a `layout`; values\
        \ that repeat each other must agree. Without any, `beginner`."
      type: object
      properties:
        preset:
          type:
          - string
          - "null"
          description: "`beginner` 9×9 with 10 mines, `intermediate` 16×16/40, `advanced`\
            \ 22×22/99, `expert` 16×30/99, or `casual` 12×12/16 with `cascade: orthogonal`\
            \ and `winByFlags`."
          enum:
          - beginner
          - intermediate
          - advanced
          - expert
          - casual
          - null
        rows:
          type:
          - integer
          - "null"
          format: int32
          maximum: 256
          minimum: 1
          description: Of a custom board.
        cols:
          type:
          - integer
          - "null"
          format: int32
          maximum: 256
          minimum: 1
          description: Of a custom board.
        mines:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Of a custom board. At least one cell stays safe.
        layout:
          description: "Rows with `*` for a mine and `.` or a digit for a safe cell.\
            \ Implies `firstClick: any`. Pasted forms are read too, such as one string\
            \ with line breaks, or cells set apart by spaces or commas."
          type:
          - array
          - "null"
          items:
            type: string
        firstClick:
          type:
          - string
          - "null"
          description: "`opening`: the first reveal is a zero. `safe`: it is no mine.\
            \ `any`: it can lose. By default `opening` where it fits, else `safe`."
          enum:
          - opening
          - safe
          - any
          - null
        noGuess:
          type:
          - boolean
          - "null"
          description: "The board can be cleared from the first reveal by logic alone.\
            \ Needs `opening` and sides of at least 5, with up to 36% mines on up\
            \ to 900 cells and 25% on up to 10,000."
        cascade:
          type:
          - string
          - "null"
          description: "A flood spreads through zeros that touch by a side or a corner\
            \ (`all`), or by a side only."
          enum:
          - all
          - orthogonal
          - null
        winByFlags:
          type:
          - boolean
          - "null"
          description: "After the first reveal, flags on exactly the mines also win."
        shared:
          type:
          - boolean
          - "null"
          description: Up to 100 players join with the creator's `invite` and play
            on the one board. The game is unranked.
        seed:
          type:
          - string
          - "null"
          maxLength: 64
          description: "The same seed, settings and first reveal give the same board\
            \ within a release. The game is unranked."
      additionalProperties: false
    NewPlayer:
      description: A new player. The token is shown only once.
      type: object
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        token:
          type: string
          description: "Send it as `Authorization: Bearer <token>`."
      required:
      - id
      - token
    NewTicTacToeClock:
      description: "Either `initialSeconds` with `incrementSeconds`, or `secondsPerMove`."
      type: object
      properties:
        initialSeconds:
          type:
          - integer
          - "null"
          format: int32
          maximum: 10800
          minimum: 1
          description: For all of a side's moves.
        incrementSeconds:
          type:
          - integer
          - "null"
          format: int32
          maximum: 180
          minimum: 0
          description: Added after each of its moves but the first. 0 unless given.
        secondsPerMove:
          type:
          - integer
          - "null"
          format: int32
          maximum: 1209600
          minimum: 1
          description: "For each move, up to 14 days. What is left over is not kept."
      additionalProperties: false
    NewTicTacToeGame:
      description: "Without any member, 3×3 for two people at one client."
      type: object
      properties:
        rows:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: The board's height.
          default: 3
        cols:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: The board's width.
          default: 3
        winLength:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: "Marks in a row that win, up to the longer side. By default\
            \ the shorter side, at most 5."
        exact:
          type:
          - boolean
          - "null"
          description: "Only a run of exactly `winLength` wins, as in standard gomoku."
          default: false
        first:
          type:
          - string
          - "null"
          description: Who moves first.
          default: X
          enum:
          - X
          - O
          - null
        opponent:
          type:
          - string
          - "null"
          description: "`local`: the creator plays both sides. `remote`: a second\
            \ player joins by invite."
          default: local
          enum:
          - local
          - remote
          - computer
          - null
        playAs:
          type:
          - string
          - "null"
          description: "The creator's side, `X` unless given. Ignored in a `local`\
            \ game."
          enum:
          - X
          - O
          - random
          - null
        level:
          type:
          - string
          - "null"
          description: "Against the computer. `easy`: at random. `medium`: takes a\
            \ win, blocks a loss. `fair` and `tough`: look a few moves ahead. `hard`,\
            \ unless given: its best."
          enum:
          - easy
          - medium
          - fair
          - tough
          - hard
          - null
        clock:
          description: For a `remote` game. None unless given.
          anyOf:
          - $ref: "#/components/schemas/NewTicTacToeClock"
          - type: "null"
      additionalProperties: false
    NewTicTacToeSeek:
      description: "The game that a player wants. Without any member: 3×3, 300 s +\
        \ 3 s, not rated."
      type: object
      properties:
        rows:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: The board's height.
          default: 3
        cols:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: The board's width.
          default: 3
        winLength:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: "Marks in a row that win, up to the longer side. By default\
            \ the shorter side, at most 5."
        exact:
          type:
          - boolean
          - "null"
          description: "Only a run of exactly `winLength` wins, as in standard gomoku."
          default: false
        clock:
          description: 300 s + 3 s unless given.
          anyOf:
          - $ref: "#/components/schemas/NewTicTacToeClock"
          - type: "null"
        rated:
          type:
          - boolean
          - "null"
          description: Whether the result moves both ratings.
          default: false
        ratingGap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 100000
          minimum: 0
          description: "How far the opponent's rating may be from yours, in whole\
            \ points. Any, unless given."
        waitSeconds:
          type:
          - integer
          - "null"
          format: int32
          maximum: 3600
          minimum: 1
          description: The seek is aborted after this long.
          default: 120
      additionalProperties: false
    NewToken:
      description: A new token. It is shown only once.
      type: object
      properties:
        id:
          description: What to revoke it by.
          type: string
          format: uuid
        token:
          type: string
          description: "Send it as `Authorization: Bearer <token>`."
        expiresAt:
          description: Null if it never expires.
          type:
          - string
          - "null"
          format: date-time
      required:
      - id
      - token
      - expiresAt
    OwnPlayer:
      description: "A player, as they see themselves."
      type: object
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: Null if they have none. It need not be unique.
        bot:
          type: boolean
          description: Whether they are marked as a program.
        externalId:
          type:
          - string
          - "null"
          description: "Their `Gridplay-User`, or `oidc:` and their JWT's `sub`. Null\
            \ if they have none."
        createdAt:
          description: When the player was made.
          type: string
          format: date-time
      required:
      - id
      - name
      - bot
      - externalId
      - createdAt
    OwnPlayerEdit:
      description: What is left out stays as it is.
      type: object
      properties:
        name:
          type: string
          description: "1 to 32 characters of any script after trimming and NFC, with\
            \ something visible and no control or direction-override characters. An\
            \ empty one removes the name."
        bot:
          type: boolean
          description: Marks a program. Only the operator can take it back.
      additionalProperties: false
    PlayerResult:
      type: object
      description: How a game ended for one of its players.
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        externalId:
          type:
          - string
          - "null"
          description: "Null if they have none, or have been deleted."
        side:
          type:
          - string
          - "null"
          description: Null in Minesweeper and in a `local` game.
        result:
          type:
          - string
          - "null"
          description: "`won`, `lost` or `draw`. Null in an aborted or `local` game."
        ratingChange:
          type:
          - number
          - "null"
          format: double
          description: Null unless the game was rated.
      required:
      - id
      - externalId
      - side
      - result
      - ratingChange
    Problem:
      description: "A refusal, as RFC 9457 describes it."
      type: object
      properties:
        type:
          type: string
          description: The path of an explanation. It ends in `/problems/` and the
            code.
          examples:
          - /problems/game-over
        code:
          type: string
          description: What a program should tell refusals apart by. More may be added.
          examples:
          - game-over
        title:
          type: string
          description: The code in words.
          examples:
          - Game over
        status:
          type: integer
          format: int32
          description: The HTTP status.
          examples:
          - 409
        detail:
          type: string
          description: The cause and the way out.
          examples:
          - "The game is over. Restart it, or create another."
        errors:
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
          description: Empty unless fields are at fault.
      required:
      - type
      - code
      - title
      - status
      - detail
      - errors
    PublicPlayer:
      description: "A player, as anyone sees them."
      type: object
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: Null if they have none. It need not be unique.
        bot:
          type: boolean
          description: Whether they are marked as a program.
      required:
      - id
      - name
      - bot
    PublicPlayers:
      description: The players that were asked for.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PublicPlayer"
          description: In the order of the ids.
      required:
      - items
    ResultFeed:
      description: A stretch of the results feed.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/EndedGame"
          description: "At most `limit` of them, in the feed's order."
        nextCursor:
          type: string
          description: "The `cursor` to go on from, also when there are no items."
      required:
      - items
      - nextCursor
    ScoreEntry:
      description: "A won, ranked game in the hall of fame."
      type: object
      properties:
        rank:
          type:
          - integer
          - "null"
          format: int32
          description: "Its place, or the place it would take once named. Null where\
            \ the player has a faster entry, or is banned."
        name:
          type:
          - string
          - "null"
          description: Null until the player leaves one.
        playerId:
          description: Whose it is.
          type: string
          format: uuid
        bot:
          type: boolean
          description: "Whether it stands among the programs: its player is marked\
            \ `bot`, or it took less than 100 ms for each 3BV after the first."
        elapsedMs:
          type: integer
          format: int64
          description: By the server's clock.
        moves:
          type: integer
          format: int32
          description: Reveals and chords that opened something.
        bbbv:
          type: integer
          format: int32
          description: The board's 3BV.
        gameId:
          description: "The game, which anyone can replay."
          type: string
          format: uuid
        finishedAt:
          description: When it was won.
          type: string
          format: date-time
      required:
      - rank
      - name
      - playerId
      - bot
      - elapsedMs
      - moves
      - bbbv
      - gameId
      - finishedAt
    ScoreEntryPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ScoreEntry"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    ScoreName:
      description: A name for the hall of fame.
      type: object
      properties:
        name:
          type:
          - string
          - "null"
          minLength: 1
          description: "1 to 32 characters of any script after trimming and NFC, with\
            \ something visible and no control or direction-override characters. The\
            \ player's own name unless given."
      additionalProperties: false
    SeatedPlayer:
      description: A player of a game.
      type: object
      properties:
        id:
          description: The player's id.
          type: string
          format: uuid
        side:
          type:
          - string
          - "null"
          description: '`X` or `O`; null in Minesweeper and in a `local` game.'
          examples:
          - X
      required:
      - id
      - side
    TicTacToeAnalysis:
      description: What could be proved about a position. An outcome is for the side
        to move.
      type: object
      properties:
        status:
          type: string
          description: Of the position as it stands.
          enum:
          - playing
          - won
          - draw
        winner:
          type:
          - string
          - "null"
          description: Who has a line already.
          enum:
          - X
          - O
          - null
        best:
          description: The move to make; null if the position is finished.
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
        outcome:
          type:
          - string
          - "null"
          description: With best play. Never `unknown` on up to 25 cells; null if
            the position is finished.
          enum:
          - win
          - draw
          - loss
          - unknown
          - null
        moves:
          type: array
          items:
            $ref: "#/components/schemas/TicTacToeMoveOutcome"
          description: Every free cell; empty if the position is finished.
      required:
      - status
      - winner
      - best
      - outcome
      - moves
    TicTacToeClock:
      type: object
      description: Each side's milliseconds left at this version.
      properties:
        x:
          type: integer
          format: int64
          description: What X has left.
        o:
          type: integer
          format: int64
          description: What O has left.
      required:
      - x
      - o
    TicTacToeDraw:
      description: What to do about a draw.
      type: object
      required:
      - action
      properties:
        action:
          type: string
          description: '`decline` also withdraws your own offer.'
          enum:
          - offer
          - accept
          - decline
      additionalProperties: false
    TicTacToeGame:
      description: A game of tic-tac-toe at one version.
      type: object
      properties:
        id:
          description: Whoever knows it may watch the game.
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: 0 for a new game; each request that changes it adds 1.
        token:
          type:
          - string
          - "null"
          description: "The new player's token, only in the reply to a create that\
            \ had none. Keep it."
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        startedAt:
          description: "When the clock started: at the first reveal or move."
          type:
          - string
          - "null"
          format: date-time
        finishedAt:
          description: When the game ended.
          type:
          - string
          - "null"
          format: date-time
        elapsedMs:
          type: integer
          format: int64
          description: From `startedAt` to the latest change. It stops at the end.
        nextGameId:
          description: The game that a restart made of this one.
          type:
          - string
          - "null"
          format: uuid
        endReason:
          type:
          - string
          - "null"
          description: "Null until the end. `resigned`, `restarted` or `timeout`;\
            \ in Minesweeper also `cleared`, `flagged` or `mine`; in tic-tac-toe also\
            \ `line`, `full`, `agreed` or `aborted`. More may be added."
          examples:
          - resigned
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
          description: In the order that they were seated.
        yours:
          type: boolean
          description: Whether the caller is one of its players.
        status:
          type: string
          description: "`waiting` for the second player; `draw` when the board is\
            \ full, by agreement, or aborted."
          enum:
          - waiting
          - playing
          - won
          - draw
        settings:
          $ref: "#/components/schemas/TicTacToeSettings"
        moves:
          type: integer
          format: int32
          description: The marks on the board.
        turn:
          type:
          - string
          - "null"
          description: "The side to move, while playing."
          enum:
          - X
          - O
          - null
        winner:
          type:
          - string
          - "null"
          description: "By a line, or by the other's resignation or timeout."
          enum:
          - X
          - O
          - null
        line:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Cell"
          description: The whole winning run; null after any other ending.
        lastMove:
          description: The latest mark on the board.
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
        undoOfferedBy:
          type:
          - string
          - "null"
          description: "Who offers to take back the last move, in a `remote` game."
          enum:
          - X
          - O
          - null
        drawOfferedBy:
          type:
          - string
          - "null"
          description: Who offers a draw.
          enum:
          - X
          - O
          - null
        clock:
          description: Null in a game with no clock. It runs once both sides have
            moved.
          anyOf:
          - $ref: "#/components/schemas/TicTacToeClock"
          - type: "null"
        deadline:
          description: When the game ends if nobody acts.
          type:
          - string
          - "null"
          format: date-time
        rated:
          type: boolean
          description: Whether its result moves the players' ratings.
        you:
          type:
          - string
          - "null"
          description: "The caller's side; null for a spectator, in a `local` game,\
            \ and in a seek until it is paired."
          enum:
          - X
          - O
          - null
        invite:
          type:
          - string
          - "null"
          description: "The secret that the second player joins with. Only the creator\
            \ sees it, while waiting."
        board:
          type: array
          items:
            type: string
          description: "`board[row][col]`: `X`, `O`, or `.` for a free cell."
          examples:
          - - X.O
            - .X.
            - '...'
      required:
      - id
      - version
      - token
      - createdAt
      - startedAt
      - finishedAt
      - elapsedMs
      - nextGameId
      - endReason
      - players
      - yours
      - status
      - settings
      - moves
      - turn
      - winner
      - line
      - lastMove
      - undoOfferedBy
      - drawOfferedBy
      - clock
      - deadline
      - rated
      - you
      - invite
      - board
    TicTacToeMoveOutcome:
      type: object
      description: What playing one cell leads to.
      properties:
        row:
          type: integer
          format: int32
          description: From the top.
        col:
          type: integer
          format: int32
          description: From the left.
        outcome:
          type: string
          description: Only ever what was proved.
          enum:
          - win
          - draw
          - loss
          - unknown
      required:
      - row
      - col
      - outcome
    TicTacToePosition:
      description: Any arrangement of marks.
      type: object
      required:
      - board
      properties:
        board:
          description: "Rows of `X`, `O` and `.`, as in a snapshot. Pasted forms are\
            \ read too, such as one string with line breaks, or cells set apart by\
            \ spaces or commas."
          type: array
          maxItems: 25
          minItems: 3
          items:
            type: string
        winLength:
          type:
          - integer
          - "null"
          format: int32
          maximum: 25
          minimum: 3
          description: "Marks in a row that win, up to the longer side. By default\
            \ the shorter side, at most 5."
        exact:
          type:
          - boolean
          - "null"
          description: "Only a run of exactly `winLength` wins, as in standard gomoku."
          default: false
        turn:
          type:
          - string
          - "null"
          description: "The side to move. By default the one with fewer marks, else\
            \ `X`."
          enum:
          - X
          - O
          - null
      additionalProperties: false
    TicTacToeRating:
      description: A player's Glicko-2 rating on one board.
      type: object
      properties:
        rank:
          type: integer
          format: int32
          description: From 1.
        playerId:
          description: Whose it is.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: Null if they have none.
        rating:
          type: number
          format: double
          description: To two decimals. Everybody starts at 1500.
        deviation:
          type: number
          format: double
          description: "How uncertain it is, up to 350. It falls with each game, and\
            \ grows with each idle day."
        provisional:
          type: boolean
          description: Whether the deviation is above 110.
        played:
          type: integer
          format: int32
          description: "Rated games, without the aborted."
      required:
      - rank
      - playerId
      - name
      - rating
      - deviation
      - provisional
      - played
    TicTacToeRatingPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TicTacToeRating"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    TicTacToeRestart:
      description: How the next game differs.
      type: object
      properties:
        swap:
          type:
          - boolean
          - "null"
          description: The players change sides. After a rated game they always do.
          default: false
      additionalProperties: false
    TicTacToeSeek:
      description: A player who waits for an opponent.
      type: object
      properties:
        settings:
          $ref: "#/components/schemas/TicTacToeSeekSettings"
        rated:
          type: boolean
          description: Whether the result will move both ratings.
        playerId:
          description: Who waits.
          type: string
          format: uuid
        name:
          type:
          - string
          - "null"
          description: Null if they have none.
        rating:
          type: number
          format: double
          description: Theirs on this board when they began to wait; 1500 for a newcomer.
        ratingGap:
          type:
          - integer
          - "null"
          format: int32
          description: How far the opponent's rating may be from that; null for any.
        createdAt:
          description: When they began to wait.
          type: string
          format: date-time
      required:
      - settings
      - rated
      - playerId
      - name
      - rating
      - ratingGap
      - createdAt
    TicTacToeSeekPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TicTacToeSeek"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    TicTacToeSeekSettings:
      type: object
      description: "To take the seek up, post these as a seek, with the same `rated`."
      properties:
        rows:
          type: integer
          format: int32
          description: The board's height.
        cols:
          type: integer
          format: int32
          description: The board's width.
        winLength:
          type: integer
          format: int32
          description: Marks in a row that win.
        exact:
          type: boolean
          description: "Only a run of exactly `winLength` wins, as in standard gomoku."
        clock:
          $ref: "#/components/schemas/TicTacToeTimeControl"
      required:
      - rows
      - cols
      - winLength
      - exact
      - clock
    TicTacToeSettings:
      type: object
      description: "With every default filled in. Posted back, they create the same\
        \ kind of game."
      properties:
        rows:
          type: integer
          format: int32
          description: The board's height.
        cols:
          type: integer
          format: int32
          description: The board's width.
        winLength:
          type: integer
          format: int32
          description: Marks in a row that win.
        exact:
          type: boolean
          description: "Only a run of exactly `winLength` wins, as in standard gomoku."
        first:
          type: string
          description: Who moves first.
          enum:
          - X
          - O
        opponent:
          type: string
          description: Who takes the other side.
          enum:
          - local
          - remote
          - computer
        playAs:
          type:
          - string
          - "null"
          description: "The creator's side; null in a `local` game, and in a seek\
            \ until it is paired."
          enum:
          - X
          - O
          - null
        level:
          type:
          - string
          - "null"
          description: Null unless against the computer.
          enum:
          - easy
          - medium
          - fair
          - tough
          - hard
          - null
        clock:
          description: Null in a game with no clock.
          anyOf:
          - $ref: "#/components/schemas/TicTacToeTimeControl"
          - type: "null"
      required:
      - rows
      - cols
      - winLength
      - exact
      - first
      - opponent
      - playAs
      - level
      - clock
    TicTacToeSummary:
      description: A game of tic-tac-toe without its board.
      type: object
      properties:
        id:
          description: Whoever knows it may watch the game.
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: 0 for a new game; each request that changes it adds 1.
        token:
          type:
          - string
          - "null"
          description: "The new player's token, only in the reply to a create that\
            \ had none. Keep it."
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        startedAt:
          description: "When the clock started: at the first reveal or move."
          type:
          - string
          - "null"
          format: date-time
        finishedAt:
          description: When the game ended.
          type:
          - string
          - "null"
          format: date-time
        elapsedMs:
          type: integer
          format: int64
          description: From `startedAt` to the latest change. It stops at the end.
        nextGameId:
          description: The game that a restart made of this one.
          type:
          - string
          - "null"
          format: uuid
        endReason:
          type:
          - string
          - "null"
          description: "Null until the end. `resigned`, `restarted` or `timeout`;\
            \ in Minesweeper also `cleared`, `flagged` or `mine`; in tic-tac-toe also\
            \ `line`, `full`, `agreed` or `aborted`. More may be added."
          examples:
          - resigned
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
          description: In the order that they were seated.
        yours:
          type: boolean
          description: Whether the caller is one of its players.
        status:
          type: string
          description: "`waiting` for the second player; `draw` when the board is\
            \ full, by agreement, or aborted."
          enum:
          - waiting
          - playing
          - won
          - draw
        settings:
          $ref: "#/components/schemas/TicTacToeSettings"
        moves:
          type: integer
          format: int32
          description: The marks on the board.
        turn:
          type:
          - string
          - "null"
          description: "The side to move, while playing."
          enum:
          - X
          - O
          - null
        winner:
          type:
          - string
          - "null"
          description: "By a line, or by the other's resignation or timeout."
          enum:
          - X
          - O
          - null
        line:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Cell"
          description: The whole winning run; null after any other ending.
        lastMove:
          description: The latest mark on the board.
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
        undoOfferedBy:
          type:
          - string
          - "null"
          description: "Who offers to take back the last move, in a `remote` game."
          enum:
          - X
          - O
          - null
        drawOfferedBy:
          type:
          - string
          - "null"
          description: Who offers a draw.
          enum:
          - X
          - O
          - null
        clock:
          description: Null in a game with no clock. It runs once both sides have
            moved.
          anyOf:
          - $ref: "#/components/schemas/TicTacToeClock"
          - type: "null"
        deadline:
          description: When the game ends if nobody acts.
          type:
          - string
          - "null"
          format: date-time
        rated:
          type: boolean
          description: Whether its result moves the players' ratings.
        you:
          type:
          - string
          - "null"
          description: "The caller's side; null for a spectator, in a `local` game,\
            \ and in a seek until it is paired."
          enum:
          - X
          - O
          - null
        invite:
          type:
          - string
          - "null"
          description: "The secret that the second player joins with. Only the creator\
            \ sees it, while waiting."
      required:
      - id
      - version
      - token
      - createdAt
      - startedAt
      - finishedAt
      - elapsedMs
      - nextGameId
      - endReason
      - players
      - yours
      - status
      - settings
      - moves
      - turn
      - winner
      - line
      - lastMove
      - undoOfferedBy
      - drawOfferedBy
      - clock
      - deadline
      - rated
      - you
      - invite
    TicTacToeSummaryPage:
      type: object
      description: One page of a list.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TicTacToeSummary"
          description: At most `limit` of them.
        nextCursor:
          type:
          - string
          - "null"
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - nextCursor
    TicTacToeTallies:
      description: A player's statistics.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TicTacToeTally"
          description: One for each board and kind of opponent that they have played.
      required:
      - items
    TicTacToeTally:
      type: object
      description: "A player's finished games on one board, against one kind of opponent."
      properties:
        rows:
          type: integer
          format: int32
          description: The board's height.
        cols:
          type: integer
          format: int32
          description: The board's width.
        winLength:
          type: integer
          format: int32
          description: The marks in a row that win.
        exact:
          type: boolean
          description: Whether a longer run does not win.
        opponent:
          type: string
          description: '`remote` or `computer`.'
        played:
          type: integer
          format: int64
          description: "Won, drawn or lost."
        won:
          type: integer
          format: int64
          description: How many were won.
        drawn:
          type: integer
          format: int64
          description: How many were drawn.
        lost:
          type: integer
          format: int64
          description: How many were lost.
        rating:
          type:
          - number
          - "null"
          format: double
          description: "On this board. Null against the computer, and before a rated\
            \ game."
      required:
      - rows
      - cols
      - winLength
      - exact
      - opponent
      - played
      - won
      - drawn
      - lost
      - rating
    TicTacToeTimeControl:
      type: object
      description: "How much time each side has. Either the first two members are\
        \ null, or the last."
      properties:
        initialSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: For all of a side's moves.
        incrementSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: Added after each of its moves but the first.
        secondsPerMove:
          type:
          - integer
          - "null"
          format: int32
          description: For each move.
      required:
      - initialSeconds
      - incrementSeconds
      - secondsPerMove
    TicTacToeUndo:
      description: What to do about an undo.
      type: object
      properties:
        action:
          type:
          - string
          - "null"
          description: "`decline` also withdraws your own offer. With none, it accepts\
            \ the other side's offer if there is one, and else offers."
          enum:
          - offer
          - accept
          - decline
          - null
      additionalProperties: false
    TokenInfo:
      description: "A live token, without its secret."
      type: object
      properties:
        id:
          description: What to revoke it by.
          type: string
          format: uuid
        createdAt:
          description: When it was made.
          type: string
          format: date-time
        expiresAt:
          description: Null if it never expires.
          type:
          - string
          - "null"
          format: date-time
        current:
          type: boolean
          description: Whether this request came with it.
      required:
      - id
      - createdAt
      - expiresAt
      - current
    TokenList:
      description: A player's live tokens.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TokenInfo"
          description: Oldest first.
      required:
      - items
    TokenRequest:
      description: How long a new token lasts.
      type: object
      properties:
        expiresInSeconds:
          type: integer
          format: int32
          minimum: 1
          description: "For ever by default. For a player with an external id: an\
            \ hour by default, and a day at most."
      additionalProperties: false
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: "The `token` from your first game or from `POST /v1/players`, a\
        \ JWT of the service's issuer, a service key, or an operator's key."
    user:
      type: apiKey
      in: header
      name: Gridplay-User
      description: "With a service key: the external id of its user."
    group:
      type: apiKey
      in: header
      name: Gridplay-Group
      description: "With a service key or an operator's key, if you like: a group."
tags:
- name: Minesweeper
  description: "Create a game, paste its `token` into Authorize, and reveal a cell."
- name: Operator
  description: Moderation and the results feed. They take an operator's key.
- name: Players
  description: "A credential stands for a player, in any number of games."
- name: TicTacToe
  description: "From 3×3 to gomoku: at one client, with a remote player, or against\
    \ the computer."
paths:
  /v1/admin/players:
    get:
      operationId: listManagedPlayers
      tags:
      - Operator
      parameters:
      - description: Compared exactly.
        in: query
        name: externalId
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 100
        description: Items on a page. More than 1000 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayerPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List players
      description: "All of them in the order of their ids, or the one with an external\
        \ id."
      security:
      - token: []
  /v1/admin/players/{id}:
    get:
      operationId: getManagedPlayer
      tags:
      - Operator
      parameters:
      - description: The player's id.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayer"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a player
      description: With their external id and their ban.
      security:
      - token: []
    patch:
      operationId: editManagedPlayer
      tags:
      - Operator
      parameters:
      - description: The player's id.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ManagedPlayerEdit"
            examples:
              ban:
                value:
                  banned: true
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayer"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: "Rename, mark or ban a player"
      description: A ban is in force within 2 s. It aborts the player's waiting games
        and resigns their two-player games. Lifting it brings their entries back.
      security:
      - token: []
    delete:
      operationId: deleteManagedPlayer
      tags:
      - Operator
      parameters:
      - description: The player's id.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: Deleted.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Delete a player
      description: "Their tokens stop. Within a minute their name, external id, solo\
        \ games, scores, statistics and ratings are gone, and their two-player games\
        \ are resigned. Games with other people stay for those, with an id that leads\
        \ nowhere."
      security:
      - token: []
  /v1/admin/results:
    get:
      operationId: getResults
      tags:
      - Operator
      parameters:
      - description: "A `nextCursor`, or `latest` to start at the end. Without one\
          \ it starts at the oldest."
        in: query
        name: cursor
        schema:
          type: string
      - description: Items in a reply. More than 1000 counts as that.
        in: query
        name: limit
        schema:
          minimum: 1
          format: int32
          type: integer
          default: 100
      - description: Seconds to hold the reply while it would be empty. More than
          30 counts as that.
        name: wait
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultFeed"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`cursor-expired`: results after the cursor are gone, or the\
            \ database was restored to before it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Read the results feed
      description: "Every game that ends, once and in a fixed order. A reader that\
        \ follows `nextCursor` misses none. Results are kept for 30 days."
      security:
      - token: []
  /v1/minesweeper/analysis:
    post:
      operationId: analyzeMinesweeperPosition
      tags:
      - Minesweeper
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MinesweeperPosition"
            examples:
              pattern:
                value:
                  board:
                  - '.....'
                  - "11211"
                  - "00000"
                  mines: 2
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperAnalysis"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`impossible-position`: no game can look like this."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Analyse a position
      description: "Needs no token, and stores nothing. Gives each cell's chance of\
        \ a mine, and the best one to reveal."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/challenges:
    get:
      operationId: listMinesweeperChallenges
      tags:
      - Minesweeper
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengePage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List my challenges
      description: "Those that the caller made, newest first."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 20
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
    post:
      operationId: createMinesweeperChallenge
      tags:
      - Minesweeper
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChallenge"
            examples:
              class:
                value:
                  preset: intermediate
                  name: Class 7b
              race:
                value:
                  race: true
      responses:
        "201":
          description: "Made, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
          headers:
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Make a challenge
      description: "Draws one board for everybody, which not even its maker sees until\
        \ it closes."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
  /v1/minesweeper/challenges/daily:
    get:
      operationId: getMinesweeperDailyChallenge
      tags:
      - Minesweeper
      parameters:
      - description: Today unless given.
        name: date
        in: query
        schema:
          format: date
          type: string
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: a future day, or a past one that nobody asked\
            \ for."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get the daily challenge
      description: "A no-guess intermediate board for each UTC day, drawn when it\
        \ is first asked for."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/challenges/{id}:
    get:
      operationId: getMinesweeperChallenge
      tags:
      - Minesweeper
      parameters:
      - description: The challenge's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a challenge
      description: "Whoever knows its id may read it, but a group's only within that\
        \ group."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
    delete:
      operationId: deleteMinesweeperChallenge
      tags:
      - Minesweeper
      parameters:
      - description: The challenge's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: Deleted.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Delete a challenge
      description: "By its maker or the operator. It is closed first. Its results\
        \ go with it, and its attempts stay as games."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/challenges/{id}/attempt:
    post:
      operationId: attemptMinesweeperChallenge
      tags:
      - Minesweeper
      parameters:
      - description: The challenge's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      responses:
        "200":
          description: The caller's earlier attempt.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "201":
          description: The new attempt.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-open`, `seat-taken`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Attempt a challenge
      description: "Gives the caller their one game on its board, with `start` revealed\
        \ and the clock running. The game is sealed until the challenge closes."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/challenges/{id}/close:
    post:
      operationId: closeMinesweeperChallenge
      tags:
      - Minesweeper
      parameters:
      - description: The challenge's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Close a challenge
      description: "By its maker or the operator. Unfinished attempts are lost by\
        \ `timeout`, and then all is unsealed. A closed one stays as it is, so a retry\
        \ is safe."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/challenges/{id}/results:
    get:
      operationId: getMinesweeperChallengeResults
      tags:
      - Minesweeper
      parameters:
      - description: The challenge's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 10
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      - in: query
        name: bots
        schema:
          type: boolean
        description: Lists programs in the place of people.
      - in: query
        name: around
        schema:
          type: string
        description: "A player's id, or `me`: the page with that player in its middle,\
          \ empty if they have no entry. Not with `cursor`."
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeResultPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a challenge's results
      description: "Winners by time, then the rest by progress. Those still playing\
        \ show in a race, and to its maker."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/games:
    get:
      operationId: listMinesweeperGames
      tags:
      - Minesweeper
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperSummaryPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List my games
      description: "The caller's games, newest first, without their boards."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      parameters:
      - in: query
        name: status
        schema:
          type: array
          items:
            type: string
            enum:
            - ready
            - playing
            - won
            - lost
        description: Only games with one of these statuses.
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 20
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
    post:
      operationId: createMinesweeperGame
      tags:
      - Minesweeper
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewMinesweeperGame"
            examples:
              beginner:
                value:
                  preset: beginner
              no-guess:
                value:
                  preset: expert
                  noGuess: true
              custom:
                value:
                  rows: 10
                  cols: 20
                  mines: 30
                  seed: daily
              layout:
                value:
                  layout:
                  - '*....'
                  - '...*.'
                  - '.....'
                  - .*...
                  - '.....'
      responses:
        "201":
          description: "Created, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Create a game
      description: "No body means the defaults. Without a token it makes a new player,\
        \ and the reply carries `token`. The mines are laid at the first reveal."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
  /v1/minesweeper/games/{id}:
    get:
      operationId: getMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: version
        schema:
          type: integer
          format: int32
          minimum: 0
        description: The game as it was at this version.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An `ETag` that you hold; 304 if it is still the game's.
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "304":
          description: The game is still at the version in `If-None-Match`.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a game
      description: "The game as it is, or as it was at a version. Whoever knows its\
        \ id may read it."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
    delete:
      operationId: deleteMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      responses:
        "204":
          description: Deleted.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `shared-game`, `sealed`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Delete a game
      description: Its history goes too. A game that is under way is resigned first.
        Refused once a second person has joined.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/board.png:
    get:
      operationId: getMinesweeperPicture
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: version
        schema:
          type: integer
          format: int32
          minimum: 0
        description: The game as it was at this version.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An `ETag` that you hold; 304 if it is still the game's.
      responses:
        "200":
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: The version in quotes.
              schema:
                type: string
        "304":
          description: The game is still at the version in `If-None-Match`.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a picture of the board
      description: "The board as the caller may see it, with row and column numbers\
        \ and a frame around the last move. At most 2,048 pixels a side."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/games/{id}/chord:
    post:
      operationId: chordMinesweeperCell
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
            examples:
              centre:
                value:
                  row: 4
                  col: 4
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Reveal around a number
      description: "On an open cell with as many flags around it as its number, reveals\
        \ all its other neighbours, even if one is a mine. Otherwise nothing."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/events:
    get:
      operationId: watchMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: The version that you have. `EventSource` sends it by itself.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
        "204":
          description: The reader already has the game's last snapshot.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Watch a game
      description: "Server-sent events, each with a version as `id` and a spectator's\
        \ snapshot as `data`. The first is the current snapshot, unless `Last-Event-ID`\
        \ names it. A slow reader may skip versions but always gets the latest. The\
        \ stream ends when the game is deleted or restarted, or its credential is\
        \ revoked or expires. Swagger UI cannot show it: use `curl -N` or `EventSource`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/games/{id}/flag:
    post:
      operationId: flagMinesweeperCell
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MinesweeperFlag"
            examples:
              toggle:
                value:
                  row: 0
                  col: 0
              question:
                value:
                  row: 0
                  col: 1
                  mark: question
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Flag a cell
      description: "Changes a hidden cell's mark, before the first reveal too; on\
        \ an open cell, nothing."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/hint:
    post:
      operationId: getMinesweeperHint
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperHint"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `sealed`, `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a hint
      description: "Analyses the visible board. A hint unranks the game. The first\
        \ on each position is a new version, and counts in `hints`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/history:
    get:
      operationId: getMinesweeperHistory
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 200
        description: Items on a page. More than 1000 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HistoryEntryPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a game's history
      description: "One item for each version from 0, oldest first. A page ends early\
        \ at 10,000 actions."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/games/{id}/join:
    post:
      operationId: joinMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Invite"
            examples:
              invite:
                value:
                  invite: the invite from the creator's snapshot
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `seat-taken`, `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Join a game
      description: "Takes a free seat; of several at once, no more get one than there\
        \ are. From a player already seated, it changes nothing."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/moves:
    post:
      operationId: playMinesweeperMoves
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MinesweeperMoves"
            examples:
              two:
                value:
                  moves:
                  - type: flag
                    row: 0
                    col: 0
                  - type: reveal
                    row: 4
                    col: 4
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Play several moves
      description: "Up to 1,000 reveals, flags and chords, in order, as one version."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/replay.rawvf:
    get:
      operationId: getMinesweeperReplay
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      responses:
        "200":
          description: The file.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `sealed`, `not-finished`, `not-exportable`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a replay
      description: "A finished game in RAWVF, the text format that the community's\
        \ replay players read."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/games/{id}/resign:
    post:
      operationId: resignMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      responses:
        "200":
          description: "Done, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `not-started`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Resign
      description: "Loses the game, and shows the mines unless it is an attempt."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/restart:
    post:
      operationId: restartMinesweeperGame
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MinesweeperRestart"
            examples:
              plain:
                value: {}
              new-invite:
                value:
                  newInvite: true
      responses:
        "200":
          description: The game that an earlier restart made.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "201":
          description: The new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-started`, `sealed`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Restart a game
      description: "Makes a new game with the same settings and players, resigns this\
        \ one if it is unfinished, and sets its `nextGameId`. Called again, by either\
        \ player, it gives 200 and that same new game. It gets fresh mines, unless\
        \ a `seed` or `layout` carries over. On a shared board it seats the creator\
        \ alone, and the same `invite` joins it. That of an attempt is an ordinary\
        \ game on the same layout."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/reveal:
    post:
      operationId: revealMinesweeperCell
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
            examples:
              centre:
                value:
                  row: 4
                  col: 4
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Reveal a cell
      description: "Opens a hidden or `?` cell; on an open or flagged one, nothing.\
        \ A zero floods, but never opens or passes a flag."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/minesweeper/games/{id}/score:
    delete:
      operationId: withdrawMinesweeperScore
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      responses:
        "204":
          description: It has no entry now.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-ranked`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Withdraw a score
      description: "Takes a game out of the hall of fame, and its player's next best\
        \ moves up. When the operator does it, the game can never be entered again."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    put:
      operationId: nameMinesweeperScore
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScoreName"
            examples:
              name:
                value:
                  name: Mine Sweeper
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreEntry"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-ranked`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Enter the hall of fame
      description: "Names a won, ranked game, or renames it. The game's version stays."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    get:
      operationId: getMinesweeperScore
      tags:
      - Minesweeper
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreEntry"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `sealed`:\
            \ somebody else's attempt at a challenge that has not closed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-ranked`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a game's score
      description: "The entry of a won, ranked game, named or not."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/leaderboards/{preset}:
    get:
      operationId: getMinesweeperLeaderboard
      tags:
      - Minesweeper
      parameters:
      - description: Each has its own leaderboard.
        in: path
        name: preset
        schema:
          type: string
          enum:
          - beginner
          - intermediate
          - advanced
          - expert
          - casual
        required: true
      - description: The leaderboard of no-guess boards.
        in: query
        name: noGuess
        schema:
          type: boolean
          default: false
      - description: "Only games that were won in one such period, in UTC. A week\
          \ starts on Monday."
        in: query
        name: period
        schema:
          type: string
          default: all
          enum:
          - all
          - month
          - week
          - day
      - description: Any day in the period; today unless given.
        name: date
        in: query
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 10
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      - in: query
        name: bots
        schema:
          type: boolean
        description: Lists programs in the place of people.
      - in: query
        name: around
        schema:
          type: string
        description: "A player's id, or `me`: the page with that player in its middle,\
          \ empty if they have no entry. Not with `cursor`."
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreEntryPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a leaderboard
      description: "Each player's best named game, fastest first, then earliest. Read\
        \ in a group, only that group's."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/presets:
    get:
      operationId: listMinesweeperPresets
      tags:
      - Minesweeper
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperPresets"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List the presets
      description: Each one's settings can be posted as they are.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/minesweeper/stats:
    get:
      operationId: getMinesweeperStats
      tags:
      - Minesweeper
      parameters:
      - description: "A player's `id`. The caller, if left out."
        name: player
        in: query
        schema:
          format: uuid
          type: string
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MinesweeperTallies"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a player's statistics
      description: "A game counts within a second of its end, unless it never started,\
        \ was shared, had a seed or a layout, or was an attempt."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/players:
    get:
      operationId: getPlayers
      tags:
      - Players
      parameters:
      - description: Up to 100 players' ids.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicPlayers"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get players' names
      description: "Games hold only ids. Unknown, deleted and banned players are left\
        \ out."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
    post:
      operationId: createPlayer
      tags:
      - Players
      responses:
        "201":
          description: "Created, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewPlayer"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Create a player
      description: "Gives a token. A create without one does that too, but only a\
        \ request with a token can carry an Idempotency-Key."
      security: []
  /v1/players/me:
    get:
      operationId: getOwnPlayer
      tags:
      - Players
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnPlayer"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get my player
      description: Whom the credential stands for.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    patch:
      operationId: editOwnPlayer
      tags:
      - Players
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OwnPlayerEdit"
            examples:
              name:
                value:
                  name: Mine Sweeper
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnPlayer"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Change my player
      description: Sets the name or the bot mark.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    delete:
      operationId: deleteOwnPlayer
      tags:
      - Players
      responses:
        "204":
          description: Deleted.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Delete my player
      description: "Their tokens stop. Within a minute their name, external id, solo\
        \ games, scores, statistics and ratings are gone, and their two-player games\
        \ are resigned. Games with other people stay for those, with an id that leads\
        \ nowhere. A player with an external id gets 403: the operator deletes them."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/players/me/tokens:
    delete:
      operationId: revokeOtherTokens
      tags:
      - Players
      responses:
        "204":
          description: Revoked.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Revoke my other tokens
      description: "All but the one that this request comes with. They stop within\
        \ 2 s, their event streams too."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    get:
      operationId: listTokens
      tags:
      - Players
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenList"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List my tokens
      description: Those that have not expired.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
    post:
      operationId: createToken
      tags:
      - Players
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenRequest"
            examples:
              hour:
                value:
                  expiresInSeconds: 3600
      responses:
        "201":
          description: "Created, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `too-many-tokens`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Make another token
      description: "For a second device, a rotation, or the browser of a backend's\
        \ user. A token that expires cannot make others."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/players/me/tokens/{id}:
    delete:
      operationId: revokeToken
      tags:
      - Players
      parameters:
      - description: The token's `id`.
        name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: Revoked.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Revoke a token
      description: "It stops within 2 s, its event streams too."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/analysis:
    post:
      operationId: analyzeTicTacToePosition
      tags:
      - TicTacToe
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TicTacToePosition"
            examples:
              fork:
                value:
                  board:
                  - X..
                  - .O.
                  - ..X
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeAnalysis"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`impossible-position`: no game can look like this."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Analyse a position
      description: "Needs no token, and stores nothing. Searches for up to about 2\
        \ s."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/games:
    get:
      operationId: listTicTacToeGames
      tags:
      - TicTacToe
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeSummaryPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: List my games
      description: "The caller's games, newest first, without their boards."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      parameters:
      - in: query
        name: status
        schema:
          type: array
          items:
            type: string
            enum:
            - waiting
            - playing
            - won
            - draw
        description: Only games with one of these statuses.
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 20
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
    post:
      operationId: createTicTacToeGame
      tags:
      - TicTacToe
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTicTacToeGame"
            examples:
              local:
                value:
                  opponent: local
              computer:
                value:
                  opponent: computer
                  level: hard
              remote:
                value:
                  opponent: remote
                  playAs: O
              clock:
                value:
                  opponent: remote
                  playAs: random
                  clock:
                    initialSeconds: 60
                    incrementSeconds: 1
              gomoku:
                value:
                  rows: 15
                  cols: 15
                  winLength: 5
                  opponent: computer
      responses:
        "201":
          description: "Created, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Create a game
      description: "No body means the defaults. Without a token it makes a new player,\
        \ and the reply carries `token`. If the computer goes first, its move is already\
        \ there."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
  /v1/tictactoe/games/{id}:
    get:
      operationId: getTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: version
        schema:
          type: integer
          format: int32
          minimum: 0
        description: The game as it was at this version.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An `ETag` that you hold; 304 if it is still the game's.
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "304":
          description: The game is still at the version in `If-None-Match`.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a game
      description: "The game as it is, or as it was at a version. Whoever knows its\
        \ id may read it."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
    delete:
      operationId: deleteTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      responses:
        "204":
          description: Deleted.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `shared-game`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Delete a game
      description: Its history goes too. A game that is under way is resigned first.
        Refused once a second person has joined.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/abort:
    post:
      operationId: abortTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `cannot-abort`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Abort a game
      description: "Ends a `remote` game, until both sides have moved, so that it\
        \ counts for nothing. It also withdraws a seek."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/board.png:
    get:
      operationId: getTicTacToePicture
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: version
        schema:
          type: integer
          format: int32
          minimum: 0
        description: The game as it was at this version.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An `ETag` that you hold; 304 if it is still the game's.
      responses:
        "200":
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: The version in quotes.
              schema:
                type: string
        "304":
          description: The game is still at the version in `If-None-Match`.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a picture of the board
      description: "The board as the caller may see it, with row and column numbers\
        \ and a frame around the last move. At most 2,048 pixels a side."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/games/{id}/draw:
    post:
      operationId: drawTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TicTacToeDraw"
            examples:
              offer:
                value:
                  action: offer
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `not-started`, `no-offer`, `already-offered`,\
            \ `not-remote`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: "Offer, accept or decline a draw"
      description: "In a `remote` game. Offering against the other side's offer accepts\
        \ it, and their move declines yours. A side offers once between its moves."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/events:
    get:
      operationId: watchTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: The version that you have. `EventSource` sends it by itself.
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
        "204":
          description: The reader already has the game's last snapshot.
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Watch a game
      description: "Server-sent events, each with a version as `id` and a spectator's\
        \ snapshot as `data`. The first is the current snapshot, unless `Last-Event-ID`\
        \ names it. A slow reader may skip versions but always gets the latest. The\
        \ stream ends when the game is deleted or restarted, or its credential is\
        \ revoked or expires. Swagger UI cannot show it: use `curl -N` or `EventSource`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/games/{id}/history:
    get:
      operationId: getTicTacToeHistory
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 200
        description: Items on a page. More than 1000 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HistoryEntryPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a game's history
      description: "One item for each version from 0, oldest first. A page ends early\
        \ at 10,000 actions."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/games/{id}/join:
    post:
      operationId: joinTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Invite"
            examples:
              invite:
                value:
                  invite: the invite from the creator's snapshot
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `seat-taken`, `game-over`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Join a game
      description: "Takes a free seat; of several at once, no more get one than there\
        \ are. From a player already seated, it changes nothing."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/move:
    post:
      operationId: playTicTacToeMove
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
            examples:
              centre:
                value:
                  row: 1
                  col: 1
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `not-started`, `not-your-turn`,\
            \ `cell-taken`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Place a mark
      description: For the side to move. The computer's answer is in the same reply
        and version.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/resign:
    post:
      operationId: resignTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      responses:
        "200":
          description: "Done, and stored."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `not-started`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Resign
      description: The other side wins. In a `local` game it is the side to move that
        resigns.
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/restart:
    post:
      operationId: restartTicTacToeGame
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TicTacToeRestart"
            examples:
              same:
                value: {}
              swap:
                value:
                  swap: true
      responses:
        "200":
          description: The game that an earlier restart made.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "201":
          description: The new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `not-started`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Restart a game
      description: "Makes a new game with the same settings and players, resigns this\
        \ one if it is unfinished, and sets its `nextGameId`. Called again, by either\
        \ player, it gives 200 and that same new game. A `remote` game can be restarted\
        \ once both sides have moved. The other player declines a rematch by `abort`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/games/{id}/undo:
    post:
      operationId: undoTicTacToeMove
      tags:
      - TicTacToe
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        description: The game's `id`.
      - in: header
        name: If-Match
        schema:
          type: string
        description: "A version in quotes, as in `ETag`; 412 if the game has moved\
          \ on."
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TicTacToeUndo"
            examples:
              plain:
                value: {}
              offer:
                value:
                  action: offer
      responses:
        "200":
          description: "Done, and stored. The version is the same if nothing changed."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: what the path or the query names does not exist."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `game-over`, `not-started`, `nothing-to-undo`,\
            \ `no-offer`, `already-offered`, `rated-game`, `too-many-moves`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`stale-version`: the game is not at the version in `If-Match`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Take back a move
      description: "`local`: the last move. `computer`: back to before the caller's\
        \ last move. `remote`: offers to take back the last move; the other player\
        \ accepts or declines, and any move declines. It refunds no time, and takes\
        \ back the increment."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
  /v1/tictactoe/ratings:
    get:
      operationId: getTicTacToeRatings
      tags:
      - TicTacToe
      parameters:
      - description: The board's width. 3 unless given.
        name: cols
        in: query
        schema:
          type: integer
          format: int32
      - description: "Only a run of exactly `winLength` wins, as in standard gomoku."
        name: exact
        in: query
        schema:
          type: boolean
      - description: The board's height. 3 unless given.
        name: rows
        in: query
        schema:
          type: integer
          format: int32
      - description: "Marks in a row that win, up to the longer side. By default the\
          \ shorter side, at most 5."
        name: winLength
        in: query
        schema:
          type: integer
          format: int32
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 10
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      - in: query
        name: bots
        schema:
          type: boolean
        description: Lists programs in the place of people.
      - in: query
        name: around
        schema:
          type: string
        description: "A player's id, or `me`: the page with that player in its middle,\
          \ empty if they have no entry. Not with `cursor`."
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeRatingPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get the ratings
      description: "Everybody with a rated game on one board: established players\
        \ first, then the highest rating."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/seeks:
    post:
      operationId: seekTicTacToeOpponent
      tags:
      - TicTacToe
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTicTacToeSeek"
            examples:
              casual:
                value: {}
              rated:
                value:
                  rated: true
                  clock:
                    initialSeconds: 60
                    incrementSeconds: 1
      responses:
        "200":
          description: "A game that now has both players, or the one in which the\
            \ caller already waits for the same."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "201":
          description: A `waiting` game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeGame"
            text/plain:
              schema:
                type: string
                description: "The board, drawn for a terminal."
          headers:
            ETag:
              description: "The version in quotes, on a JSON reply."
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why. `banned`:\
            \ the player can change nothing."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "Not allowed now: `too-many-seeks`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: the body is over 1 MiB."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: the body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`key-reused`: the `Idempotency-Key` was used for another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: too many creates from this address, or by\
            \ this backend's user."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Seek an opponent
      description: "Pairs the caller with the waiting player of the same board, `clock`\
        \ and `rated` who is nearest in rating, and draws sides. If nobody fits, it\
        \ makes a `waiting` game: watch that, or withdraw it by `abort`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 128
        description: "Makes a retry safe: once the request has succeeded, the same\
          \ request with this key gets the first reply again. Needs a token."
    get:
      operationId: listTicTacToeSeeks
      tags:
      - TicTacToe
      parameters:
      - description: "The seeks of bots, who meet only each other."
        name: bots
        in: query
        schema:
          type: boolean
      - in: query
        name: limit
        schema:
          type: integer
          format: int32
          minimum: 1
          default: 20
        description: Items on a page. More than 100 counts as that.
      - in: query
        name: cursor
        schema:
          type: string
        description: The `nextCursor` of the previous page.
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeSeekPage"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get the lobby
      description: "The seeks that are waiting, newest first. To take one up, seek\
        \ the same."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
  /v1/tictactoe/stats:
    get:
      operationId: getTicTacToeStats
      tags:
      - TicTacToe
      parameters:
      - description: "A player's `id`. The caller, if left out."
        name: player
        in: query
        schema:
          format: uuid
          type: string
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicTacToeTallies"
        "400":
          description: "`invalid-request`: the body, a query value or a header is\
            \ at fault; see `errors`."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthorized`: no credential where one is needed, or an unknown\
            \ one. `token-expired`: renew it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              description: The Bearer scheme.
              schema:
                type: string
        "403":
          description: "`forbidden`: not for this caller. The detail says why."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "406":
          description: "`not-acceptable`: `Accept` allows none of this call's media\
            \ types."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: overloaded, or the database is out of reach.\
            \ A change may have been applied: retry it with its key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      summary: Get a player's statistics
      description: "A game counts within a second of its end, unless it never started,\
        \ was aborted or was `local`."
      security:
      - token: []
      - token: []
        user: []
      - token: []
        user: []
        group: []
      - {}
servers:
- url: /
  description: The service that served this document
info:
  title: Gridplay
  version: 2.0.0
  description: "Minesweeper and tic-tac-toe over HTTP. Every change is committed to\
    \ PostgreSQL before it is answered. Whoever knows a game's id may watch it; changing\
    \ it takes a player's token. Replies may gain members, which clients ignore."
