// The members of the API's replies that the page uses. /q/openapi describes them all.

/**
 * @typedef {'minesweeper' | 'tictactoe'} Kind
 * @typedef {{row: number, col: number}} Cell
 * @typedef {'X' | 'O'} Side
 * @typedef {{type: string, row: number | null, col: number | null, mark: string | null}} Action
 * @typedef {{version: number, at: string, by: string | null, actions: Action[]}} HistoryEntry
 * @typedef {{id: string, name: string | null, externalId: string | null, createdAt: string}} Player
 * @typedef {{rank: number | null, playerId: string, name: string | null}} Ranked
 * @typedef {{status: number, code: string, detail: string, errors?: {field: string}[]}} Problem
 */

/**
 * @template T
 * @typedef {{items: T[], nextCursor: string | null}} Page
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {number} version
 * @property {string} status
 * @property {{rows: number, cols: number}} settings
 * @property {string[]} board
 * @property {number} moves
 * @property {string} createdAt
 * @property {string | null} startedAt
 * @property {string | null} finishedAt
 * @property {number} elapsedMs
 * @property {string | null} endReason
 * @property {string | null} nextGameId
 * @property {{id: string, side: Side | null}[]} players
 * @property {boolean} yours
 */

/**
 * @typedef {{preset: string | null, rows: number, cols: number, mines: number, firstClick: string, noGuess: boolean, winByFlags: boolean, shared: boolean}} MinesweeperSettings
 * @typedef {{bbbv: number, solvedBbbv: number, clicks: number, bbbvPerSecond: number | null}} Stats
 * @typedef {Snapshot & {settings: MinesweeperSettings, minesLeft: number, ranked: boolean, stats: Stats | null, invite: string | null, challengeId: string | null}} Minesweeper
 * @typedef {Cell & {type: 'reveal' | 'flag' | 'chord', mark?: 'flag' | 'question' | 'none'}} Move
 * @typedef {{probabilities: (number | null)[][] | null, safeCells: Cell[], mineCells: Cell[], best: Cell | null}} Analysis
 * @typedef {Ranked & {elapsedMs: number, gameId: string}} Score
 * @typedef {Ranked & {status: string, elapsedMs: number, progress: number, gameId: string}} Result
 * @typedef {{id: string, name: string | null, settings: MinesweeperSettings, opensAt: string, closesAt: string, race: boolean, attempts: number, layout: string[] | null}} Challenge
 * @typedef {{preset: string | null, noGuess: boolean, played: number, won: number, bestMs: number | null, streak: number, bestStreak: number}} MinesweeperRecord
 */

/**
 * @typedef {object} TicTacToeMembers
 * @property {{winLength: number, exact: boolean, first: Side, opponent: string, playAs: Side | null, level: string | null, clock: Clock | null}} settings
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {Cell[] | null} line
 * @property {Cell | null} lastMove
 * @property {Side | null} undoOfferedBy
 * @property {Side | null} drawOfferedBy
 * @property {{x: number, o: number} | null} clock
 * @property {string | null} deadline
 * @property {boolean} rated
 * @property {Side | null} you
 * @property {string | null} invite
 */

/**
 * @typedef {Snapshot & TicTacToeMembers} TicTacToe
 * @typedef {{rows: number, cols: number, winLength: number, exact: boolean}} Rules
 * @typedef {{initialSeconds?: number | null, incrementSeconds?: number | null, secondsPerMove?: number | null}} Clock
 * @typedef {{settings: Rules & {clock: Clock}, rated: boolean, playerId: string, name: string | null, rating: number | null}} Seek
 * @typedef {Rules & {opponent: string, played: number, won: number, drawn: number, lost: number, rating: number | null}} TicTacToeRecord
 */

export {};
