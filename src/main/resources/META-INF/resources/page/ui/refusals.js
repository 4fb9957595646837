// A refusal's own text is written for programmers. These are the same causes, for players.

/** @import {Refusal} from '../api.js' */

/** @type {Record<string, string>} */
const BY_CODE = {
  banned: 'The operator has banned this player.',
  'cannot-abort': 'Both sides have moved, so it is too late to abort. You can resign.',
  'cell-taken': 'That square is already taken.',
  forbidden: 'This browser’s player may not do that.',
  'game-over': 'That game is already over.',
  'no-offer': 'That offer no longer stands.',
  'not-found': 'That no longer exists.',
  'not-open': 'This challenge is not open.',
  'not-ranked': 'This game cannot enter the hall of fame.',
  'not-started': 'The game has not begun yet.',
  'not-your-turn': 'It is not your turn.',
  'nothing-to-undo': 'There is no move to take back.',
  'private-service': 'This Gridplay is private. To play, open it from the site or the app that signs you in.',
  'rated-game': 'A rated game has no undo.',
  sealed: 'This game is part of a challenge, and stays secret until that closes.',
  'seat-taken': 'There is no room for another player.',
  'shared-game': 'Others have played in this game, so it cannot be deleted.',
  'too-many-seeks': 'You are already waiting for five games. Cancel one first.',
  'too-many-tokens': 'You have as many devices as a player can. Sign the others out first.',
  'too-many-moves': 'This game has had all the moves that it can take. Start another.',
};

/** @type {Record<string, string>} */
const BY_FIELD = {
  mines: 'There are too many mines: leave at least one tile without.',
  name: 'A name has 1 to 32 characters on one line, with something visible.',
  noGuess:
    'No guessing needs at least 5 tiles a side, with up to 36% mines on 900 tiles, or 25% on 10,000. ' +
    'Change the board, or switch it off.',
  winLength: 'The row to make cannot be longer than the board.',
};

/** @param {Refusal} refusal */
export const inPlainWords = ({ code, field }) =>
  BY_FIELD[field] ?? BY_CODE[code] ?? 'The service could not do that. Reload the page, and try again.';
