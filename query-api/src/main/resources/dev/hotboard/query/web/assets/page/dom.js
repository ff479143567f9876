/**
 * Builds an element from "tag.class.class". Strings become text nodes, so nothing given here is read as markup.
 * Attributes and children that are null or false are left out; "onNAME" adds a listener.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(isPresent));
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself and a selection survives. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Somebody's words within a line of ours, with a writing direction of their own. */
export const words = (text) => h("bdi", {}, text);

export const heading = (text) => h("h1", { tabindex: -1, dir: "auto" }, text);

const isPresent = (value) => value !== null && value !== undefined && value !== false;
