// The screens that say why there is nothing to show, and offer a way on.

/** @import {Refusal} from './api.js' */
import { forgetToken } from './api.js';
import { hashOf, showAgain } from './navigation.js';
import { stored } from './stored.js';
import { textButton } from './ui/controls.js';
import { ask } from './ui/dialogs.js';
import { h } from './ui/dom.js';
import { inPlainWords } from './ui/refusals.js';

/** @type {(title: string, text: string, ...ways: HTMLElement[]) => HTMLElement} */
export const deadEnd = (title, text, ...ways) =>
  h('section', { class: 'card dead-end' }, h('h1', {}, title), h('p', {}, text), h('div', { class: 'tools' }, ...ways));

export const playLink = () => h('a', { class: 'button primary', href: hashOf('minesweeper') }, 'Play a game');

export const noSuchPage = () => deadEnd('No such page', 'The link may be mistyped or incomplete.', playLink());

export const farewell = () =>
  deadEnd('Your player is deleted', 'Thank you for playing. The next game starts afresh.', playLink());

/** @param {Refusal} refusal */
export function refusedScreen(refusal) {
  if (refusal.status === 401) return stored.handedToken.get() ? sessionOver(refusal) : unknownPlayer();
  if (refusal.code === 'private-service') {
    return deadEnd('This Gridplay is private', 'Open it from the site or the app that signs you in.');
  }
  if (refusal.code === 'sealed') return deadEnd('Sealed for now', inPlainWords(refusal), playLink());
  if (refusal.code !== 'not-found') return deadEnd('That did not work', inPlainWords(refusal), playLink());
  return deadEnd('No such game', 'It may have been deleted, or the link is incomplete.', playLink());
}

/** @param {Refusal} refusal */
function sessionOver({ code }) {
  function goOnWithout() {
    forgetToken();
    showAgain();
  }
  return deadEnd(
    code === 'token-expired' ? 'Your session has expired' : 'Your session is not valid',
    'Your games are safe. Go back to the site or the app that sent you here, and open Gridplay from there again.',
    textButton('Try again', showAgain),
    textButton('Go on without signing in', goOnWithout),
  );
}

function unknownPlayer() {
  async function startAfresh() {
    const consequence = 'This browser forgets its player, and can no longer play their games.';
    if (!(await ask('Start as a new player?', consequence, 'Start afresh', 'Cancel'))) return;
    forgetToken();
    showAgain();
  }
  return deadEnd(
    'You were not recognised',
    'The service did not accept this browser’s player. It may have been signed out, or the fault may pass.',
    textButton('Try again', showAgain, 'primary'),
    textButton('Start as a new player', startAfresh),
  );
}
