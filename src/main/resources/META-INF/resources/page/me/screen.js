/** @import {Player} from '../types.js' */
import { forgetToken, request } from '../api.js';
import { farewell } from '../dead-ends.js';
import { readMe } from '../players.js';
import { button, card, form, textField } from '../ui/controls.js';
import { ask } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { present } from '../ui/shell.js';
import { devicesCard } from './devices.js';
import { statisticsCards } from './statistics.js';

/** @param {AbortSignal} signal */
export async function meScreen(signal) {
  const [me, statistics, devices] = await Promise.all([readMe(signal), statisticsCards(signal), devicesCard(signal)]);
  // A player who came through a backend is that backend's to sign in, and the operator's to delete.
  const account = me.externalId ? [] : [devices, deletionCard()];
  const intro = h('p', {}, `Playing since ${new Date(me.createdAt).toLocaleDateString([], { dateStyle: 'long' })}.`);
  present(
    h(
      'div',
      { class: 'sheet wide-first' },
      h('header', {}, h('div', {}, h('h1', {}, 'Me'), intro)),
      h('div', { class: 'column' }, ...statistics),
      h('div', { class: 'column' }, nameCard(me), ...account),
    ),
  );
}

/** @param {Player} me */
function nameCard(me) {
  /** @param {Record<string, string>} values */
  async function save({ name }) {
    await request('PATCH', '/players/me', { body: { name: name.trim() } });
    notify(name.trim() ? 'Your name is saved.' : 'Your name is removed.');
  }
  const field = textField('Opponents and rankings show it', {
    name: 'name',
    value: me.name ?? '',
    autocomplete: 'nickname',
  });
  return card('My name', form('Save', save, field));
}

function deletionCard() {
  async function confirmDelete() {
    const consequence = 'Your name, solo games, scores and ratings are erased for good. Running games are resigned.';
    if (!(await ask('Delete your player?', consequence, 'Delete for good', 'Cancel'))) return;
    await request('DELETE', '/players/me');
    forgetToken();
    present(farewell());
  }
  const explanation = h('p', { class: 'muted' }, 'Games with other people stay for them, without your name.');
  return card('Leave Gridplay', explanation, button('delete', 'Delete my player', confirmDelete, 'danger'));
}
