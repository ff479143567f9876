/** Tells whether the pointer or the keyboard's focus is in the element, and calls `onChange` when that may have changed. */
export function watchAttention(element, onChange) {
  const present = { pointer: false, focus: false };
  const track = (event, kind, isPresent) =>
    element.addEventListener(event, (happened) => {
      present[kind] = isPresent(happened);
      onChange();
    });
  track("pointerenter", "pointer", () => true);
  track("pointerleave", "pointer", () => false);
  // A click leaves the focus behind too, but that must not hold the list after the pointer has gone.
  track("focusin", "focus", ({ target }) => target.matches(":focus-visible"));
  track("focusout", "focus", ({ relatedTarget }) => element.contains(relatedTarget));
  return () => present.pointer || (present.focus && element.contains(document.activeElement));
}
