// A browser drops the focus when its control is disabled or hidden, which sends a keyboard user back to the top.

export function keepFocusOnTheScreen() {
  new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused?.closest(':disabled, [hidden]')) focusNear(focused);
  }).observe(document.body, { subtree: true, attributeFilter: ['disabled', 'hidden'] });
}

/**
 * Focuses what surrounds an element. Not another control, which a repeated Enter would press.
 * @param {Element} element
 */
export function focusNear(element) {
  let around = element.parentElement;
  while (around?.closest(':disabled, [hidden]')) around = around.parentElement;
  around?.setAttribute('tabindex', '-1');
  around?.focus({ preventScroll: true });
}
