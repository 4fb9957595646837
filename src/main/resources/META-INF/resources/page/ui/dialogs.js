import { button, textButton } from './controls.js';
import { h } from './dom.js';

/** @type {(title: string, ...content: Node[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { 'aria-label': title },
    h('h2', {}, title),
    ...content,
    button('close', 'Close', () => dialog.close(), 'quiet icon-only corner'),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(question: string, consequence: string, yes: string, no?: string) => Promise<boolean>} */
export function ask(question, consequence, yes, no = 'Keep playing') {
  const answers = h(
    'div',
    { class: 'answers' },
    textButton(no, () => dialog.close()),
    textButton(yes, () => dialog.close(yes), 'primary'),
  );
  const dialog = openDialog(question, h('p', {}, consequence), answers);
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === yes)));
}
