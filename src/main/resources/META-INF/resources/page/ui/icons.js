import { svg } from './dom.js';

const PATHS = {
  circle: 'M12 4.5a7.5 7.5 0 1 0 .01 0',
  clock: 'M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M9.5 2h5',
  close: 'M6 6l12 12M18 6L6 18',
  cross: 'M5.5 5.5l13 13M18.5 5.5l-13 13',
  delete: 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  device: 'M7 2.5h10v19H7zM11 18h2',
  draw: 'M5 9h14M5 15h14',
  flag: 'M6 21V3l13 5.5L6 14',
  heat: 'M12 2.5c1 4.5 7 6.5 7 12a7 7 0 0 1-14 0c0-2.5 1-4 2.5-5.5.5 2 1.5 2.5 2.5 3 0-3.5 0-6.5 2-9.5z',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  info: 'M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.5v.01',
  leave: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  me: 'M12 3.5a4 4 0 1 0 .01 0M4.5 21a7.5 6.5 0 0 1 15 0',
  mine: 'M12 6a6 6 0 1 0 .01 0M12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.5 2.5M19 5l-2.5 2.5M5 19l2.5-2.5M19 19l-2.5-2.5',
  moves: 'M6 3.5l13 8-6 1.5-3 6z',
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5l11 7-11 7z',
  resign: 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0',
  restart: 'M19.5 14A8 8 0 1 1 18 6.5L20 9M20 4v5h-5',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9',
  square: 'M5 5h14v14H5z',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  watch: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = svg('path', { d: PATHS[name], pathLength: 1 });
  return svg('svg', { class: `icon ${name}`, viewBox: '0 0 24 24', 'aria-hidden': 'true' }, path);
}
