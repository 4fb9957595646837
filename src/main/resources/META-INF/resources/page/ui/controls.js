/** @import {Attributes} from './dom.js' */
/** @import {IconName} from './icons.js' */
import { Refusal } from '../api.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { inPlainWords } from './refusals.js';

/**
 * Wraps a listener so that one wish has one effect. It ignores presses while it is still at work, and the second click
 * of a double click, which may well have been aimed at a button that is gone by now.
 * @type {(listener: (event: any) => unknown) => (event: UIEvent) => Promise<void>}
 */
export function once(listener) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy || event.detail > 1) return;
    busy = true;
    try {
      await listener(event);
    } finally {
      busy = false;
    }
  };
}

/**
 * Only a button with the style `repeatable` acts on every press.
 * @type {(label: string, onclick: () => unknown, style?: string) => HTMLButtonElement}
 */
export function textButton(label, onclick, style = '') {
  const listener = style.includes('repeatable') ? onclick : once(onclick);
  return h('button', { type: 'button', class: `button ${style}`, onclick: listener }, h('span', {}, label));
}

/** @type {(picture: IconName, label: string, onclick: () => unknown, style?: string) => HTMLButtonElement} */
export function button(picture, label, onclick, style) {
  const element = textButton(label, onclick, style);
  element.prepend(icon(picture));
  return element;
}

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
export const card = (title, ...content) => h('section', { class: 'card' }, h('h2', {}, title), ...content);

/** @type {(label: string, name: string, value: number, min: number, max: number) => HTMLElement} */
export const numberField = (label, name, value, min, max) =>
  textField(label, { type: 'number', name, value, min, max, required: true });

/** @type {(label: string, attributes: Attributes) => HTMLElement} */
export const textField = (label, attributes) => h('label', { class: 'field' }, label, h('input', attributes));

/**
 * Radio buttons in one strip.
 * @param {string} legend
 * @param {string} name
 * @param {Record<string, string>} labels by value
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChoose]
 */
export function choice(legend, name, labels, chosen, onChoose) {
  const options = Object.entries(labels).map(([value, label]) => {
    const onchange = () => onChoose?.(value);
    return h('label', {}, h('input', { type: 'radio', name, value, checked: value === chosen, onchange }), label);
  });
  return h('fieldset', { class: 'choice' }, h('legend', {}, legend), h('div', {}, ...options));
}

/** @type {(label: string, explanation: string, name: string, checked: boolean) => HTMLLabelElement & {control: HTMLInputElement}} */
export function toggle(label, explanation, name, checked) {
  const words = h('span', { class: 'grow' }, h('b', {}, label), h('small', {}, explanation));
  const input = h('input', { type: 'checkbox', role: 'switch', name, checked });
  return /** @type {any} */ (h('label', { class: 'switch' }, words, input));
}

/**
 * A form that leaves the finer checks to the service, and shows its reason for a refusal.
 * @type {(label: string, submit: (values: Record<string, string>) => Promise<void>, ...fields: Node[]) => HTMLFormElement}
 */
export function form(label, submit, ...fields) {
  const reason = h('p', { class: 'refusal', role: 'alert' });
  const send = h('button', { class: 'button primary', onclick: once(() => element.requestSubmit()) }, label);
  /** @type {HTMLFormElement} */
  const element = h('form', { onsubmit: once(onSubmit) }, ...fields, reason, send);

  async function onSubmit() {
    reason.textContent = '';
    try {
      await submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 401) throw error;
      reason.textContent = inPlainWords(error);
    }
  }
  return element;
}

/** @type {(label: string, url: string) => HTMLElement} */
export function linkField(label, url) {
  const input = h('input', { readonly: true, value: url, 'aria-label': label });
  input.onclick = () => input.select();
  const copy = h('button', { type: 'button', class: 'button primary', 'aria-live': 'polite' }, 'Copy');
  copy.onclick = async () => {
    await navigator.clipboard.writeText(url);
    copy.textContent = 'Copied';
  };
  // A page on plain http has no clipboard. A click selects the link, to copy by hand.
  copy.hidden = !isSecureContext;
  return h('div', { class: 'link-field' }, input, copy);
}
