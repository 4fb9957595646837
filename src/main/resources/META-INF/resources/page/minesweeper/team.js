// Who is on a shared board, and where each of them clicked last.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Cell, Minesweeper} from '../types.js' */
/** @import {Grid} from '../ui/grid.js' */
import { cellsOf } from '../history.js';
import { namesIn } from '../players.js';
import { card, linkField } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { count, place } from '../ui/format.js';

const COLOURS = 6;

/** @type {(game: LiveGame<Minesweeper>, grid: Grid, inviteLink: () => string | null) => HTMLElement} */
export function teamCard(game, grid, inviteLink) {
  const nameOf = namesIn(game);
  /** @type {Map<string | null, {clicks: number, last: Cell}>} */
  const tallies = new Map();
  /** @type {string | null} */
  let lastToClick = null;
  let nextVersion = 0;
  let reading = false;

  async function readHistory() {
    if (reading) return;
    reading = true;
    while (nextVersion <= game.latest.version) {
      const { by, actions } = await game.entryAt(nextVersion++);
      for (const last of cellsOf(actions)) {
        tallies.set(by, { clicks: (tallies.get(by)?.clicks ?? 0) + 1, last });
        lastToClick = by;
      }
    }
    reading = false;
    draw();
  }

  const list = h('ol', { class: 'entries team' });
  const invitation = h(
    'div',
    { class: 'column' },
    h('p', { class: 'muted' }, 'Whoever opens this link can click too.'),
    linkField('Invite link', inviteLink() ?? ''),
  );

  function draw() {
    const { players } = game.latest;
    invitation.hidden = !inviteLink();
    list.replaceChildren(...players.map(({ id }, seat) => entry(id, seat)));
    for (let colour = 0; colour < COLOURS; colour++) {
      const cells = players.flatMap(({ id }, seat) => (seat % COLOURS === colour && tallies.get(id)?.last) || []);
      grid.highlight(`player-${colour}`, game.past ? [] : cells);
    }
  }

  /** @type {(id: string, seat: number) => HTMLElement} */
  function entry(id, seat) {
    const tally = tallies.get(id);
    const setItOff = id === lastToClick && game.latest.endReason === 'mine';
    const latest = tally ? `${setItOff ? 'Hit the mine from' : 'Last at'} ${place(tally.last)}` : 'No click yet';
    const name = id === game.myId ? 'You' : (nameOf(id) ?? `Player ${seat + 1}`);
    return h(
      'li',
      { class: 'entry', 'aria-current': String(id === lastToClick) },
      h('span', { class: `dot player-${seat % COLOURS}` }),
      h('span', { class: 'grow' }, h('bdi', {}, name), h('small', {}, latest)),
      h('span', { class: 'time' }, count(tally?.clicks ?? 0, 'click')),
    );
  }

  game.onChange(readHistory);
  return card('On this board', invitation, list);
}
