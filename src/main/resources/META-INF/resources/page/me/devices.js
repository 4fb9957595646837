// Each device has a token of its own, so that one can be signed out from another.

/** @import {Player} from '../types.js' */
import { currentToken, isRefusal, request } from '../api.js';
import { go, linkTo } from '../navigation.js';
import { stored } from '../stored.js';
import { button, card, linkField, textButton } from '../ui/controls.js';
import { ask, openDialog } from '../ui/dialogs.js';
import { h, setText } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { notify } from '../ui/notices.js';
import { present } from '../ui/shell.js';
import { deadEnd, playLink } from '../dead-ends.js';

const TOKENS = '/players/me/tokens';

/** @param {AbortSignal} signal */
export async function devicesCard(signal) {
  const summary = h('p', { class: 'muted' });
  const signOut = button('leave', 'Sign out the others', confirmSignOut);

  async function refresh() {
    const others = (await request('GET', TOKENS, { needsPlayer: true, signal })).items.length - 1;
    const alone = 'Only this browser can play as you. If its storage is cleared, your games are out of reach.';
    setText(
      summary,
      others > 0 ? `${count(others, 'other device or link', 'other devices or links')} can play as you.` : alone,
    );
    signOut.hidden = others === 0;
  }

  async function addDevice() {
    const { token } = await request('POST', TOKENS, { signal });
    const warning = 'Open this link on the other device. Keep it to yourself: whoever has it can play as you.';
    openDialog(
      'Add a device',
      h('p', {}, warning),
      linkField('Link for your other device', linkTo('me', 'device', token)),
    );
    await refresh();
  }

  async function confirmSignOut() {
    const consequence = 'Only this browser stays signed in, and the links that you made stop working.';
    if (!(await ask('Sign out the others?', consequence, 'Sign them out', 'Cancel'))) return;
    await request('DELETE', TOKENS);
    await refresh();
  }

  await refresh();
  return card('Devices', summary, button('device', 'Add a device', addDevice), signOut);
}

/**
 * Where the link leads on the other device.
 * @type {(token: string, signal: AbortSignal) => Promise<void>}
 */
export async function newDeviceScreen(token, signal) {
  if (token === currentToken()) return go(['me'], { replace: true });
  /** @type {Player} */
  let player;
  try {
    player = await request('GET', '/players/me', { token, signal });
  } catch (error) {
    if (!isRefusal(error, 'unauthorized', 'token-expired')) throw error;
    return present(deadEnd('This link no longer works', 'Make a new one under Me, on your other device.', playLink()));
  }

  function signIn() {
    stored.handedToken.set('');
    stored.token.set(token);
    notify('This device is signed in.');
    go(['me'], { replace: true });
  }
  const replaces = stored.token.get()
    ? ' This browser then forgets its present player, and can no longer play their games.'
    : '';
  const text = `You will play here as ${player.name ?? 'the player who made this link'}.${replaces}`;
  present(
    deadEnd(
      'Sign this device in?',
      text,
      textButton('Sign in', signIn, 'primary'),
      textButton('Cancel', () => go([], { replace: true })),
    ),
  );
}
