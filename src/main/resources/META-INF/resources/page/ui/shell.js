// What surrounds every screen: the top bar, the About box, and word of trouble.

import { connection } from '../api.js';
import { addressParts, hashOf } from '../navigation.js';
import { repairStorage, storage, stored } from '../stored.js';
import { button, textButton } from './controls.js';
import { openDialog } from './dialogs.js';
import { byId, h, setText } from './dom.js';
import { keepFocusOnTheScreen } from './focus.js';
import { icon } from './icons.js';

/** A screen that loads faster than this replaces the last one directly, with no flicker. */
const PATIENCE_MS = 300;

let onScreen = new AbortController();
let loading = 0;
let isFirstScreen = true;

export function setUpShell() {
  byId('extras').append(
    h('a', { class: 'button quiet', href: hashOf('me') }, icon('me'), 'Me'),
    button('theme', 'Switch between light and dark', switchTheme, 'quiet icon-only repeatable'),
    button('info', 'About', showAbout, 'quiet icon-only'),
  );
  connection.addEventListener('change', () => {
    setText(byId('connection'), connection.retrying.size > 0 ? 'Reconnecting… Your moves are kept.' : '');
  });
  storage.addEventListener('blocked', () => warn('This browser blocks storage, so your games will not be remembered.'));
  storage.addEventListener('damaged', () => {
    const repair = textButton('Reset it', () => {
      byId('warning').hidden = true;
      repairStorage();
    });
    warn('What this browser has stored is damaged, so your games will not be remembered.', repair);
  });
  keepFocusOnTheScreen();
}

/** @param {(string | Node)[]} content */
function warn(...content) {
  byId('warning').replaceChildren(...content);
  byId('warning').hidden = false;
}

/** Stops the current screen from taking input. Gives the signal that aborts when the next one is left in turn. */
export function leaveScreen() {
  onScreen.abort();
  onScreen = new AbortController();
  const main = byId('screen');
  main.inert = true;
  document.querySelector('dialog')?.close();
  clearTimeout(loading);
  loading = setTimeout(() => main.replaceChildren(h('p', { class: 'loading' }, 'Loading…')), PATIENCE_MS);

  const [first = 'minesweeper'] = addressParts();
  const section = first === 'lobby' ? 'tictactoe' : first;
  document.title = 'Gridplay';
  for (const link of byId('top').querySelectorAll('a')) {
    link.ariaCurrent = link.hash === `#/${section}` ? 'page' : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Gridplay`;
  }
  return onScreen.signal;
}

/** @param {HTMLElement} screen */
export function present(screen) {
  clearTimeout(loading);
  const main = byId('screen');
  main.replaceChildren(screen);
  main.inert = false;
  // Whatever had the focus is gone with the old screen.
  const first = /** @type {HTMLElement} */ (main.querySelector('.cell[tabindex="0"]') ?? main);
  if (!isFirstScreen) first.focus({ preventScroll: true });
  isFirstScreen = false;
  scrollTo(0, 0);
}

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === 'dark' ? 'light' : 'dark';
  stored.theme.set(root.dataset.theme);
}

function showAbout() {
  openDialog('About Gridplay', /** @type {HTMLTemplateElement} */ (byId('about')).content.cloneNode(true));
}
