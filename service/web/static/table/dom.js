// Making and redrawing elements. Players' words reach the document only as text.

export const byId = (id) => document.getElementById(id);
export const words = JSON.parse(byId("words").textContent);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// One of the drawings in pictures.svg.
export function picture(id) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(byId("pictures").namespaceURI, tag));
  use.setAttribute("href", `#${id}`);
  svg.append(use);
  return svg;
}

export const forScreenReaders = (text) => element("span", { className: "visually-hidden" }, ` ${text} `);

// A screen reader repeats a live region whenever it is written to.
export function setText(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

// Unlike `disabled`, this leaves the keyboard's focus where it is.
export function enable(button, isEnabled) {
  button.ariaDisabled = String(!isEnabled);
}

export function onTap(button, act) {
  button.onclick = () => !button.matches("[aria-disabled=true], [data-new]") && act();
  return button;
}

const drawn = new WeakMap();

// Redraws only if `data` has changed, to keep focus, scrolling and animations. Returns whether it did.
export function redraw(parent, data, draw) {
  const wanted = JSON.stringify(data);
  if (drawn.get(parent) === wanted) return false;
  drawn.set(parent, wanted);
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  parent.replaceChildren(...draw(data).filter(Boolean));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
  return true;
}

// A big hand is one stop for the Tab key, and not forty.
export function keepOneTabStop(toolbar) {
  const buttons = [...toolbar.children];
  const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

export function moveByArrowKeys(toolbar) {
  toolbar.onkeydown = (event) => {
    const { previousElementSibling: before, nextElementSibling: after } = event.target;
    const { firstElementChild: Home, lastElementChild: End } = toolbar;
    const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home, End }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    keepOneTabStop(toolbar);
  };
}
