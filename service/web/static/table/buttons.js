// The view's buttons, and the page's forms and dialogs. A button or a form sends a text.

import { byId, element, onTap, setText } from "./dom.js";
import { guard } from "./guard.js";

const WHOS_IN = "WHOS IN";

// Returns a function that makes the button for one of the view's choices.
export function buttonsThat(send) {
  // Talk is sent with SAY, so that "two kings" is never read as a play.
  onSubmit(byId("say"), (typed) => typed && send({ command: /^\/\w/.test(typed) ? typed : `SAY ${typed}` }));
  onSubmit(byId("rename"), (typed) => typed && send({ command: `NAME ${typed}` }));
  onSubmit(byId("when"), (typed) => send({ command: `${WHOS_IN} ${typed}`.trim() }));
  // If the box lost the focus, the keyboard would close and move the button from under the finger.
  byId("say").querySelector("button").onmousedown = (event) => event.preventDefault();
  byId("open-menu").onclick = () => byId("menu").showModal();
  for (const closer of document.querySelectorAll("[data-closes]")) closer.onclick = closeDialogs;

  return (choice) => {
    const made = element("button", { className: choice.is_best ? "best" : "" }, choice.label, choice.note && element("small", {}, ` ${choice.note}`));
    return onTap(guard(made, choice), () => {
      closeDialogs();
      if (choice.command === WHOS_IN) byId("roll-call").showModal();
      else if (choice.asks_first) askFirst(choice, send);
      else send(choice);
    });
  };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// A dialog hides the table, so its "Back to the table" button says when the game is waiting.
export function drawBackButtons(view) {
  const waiting = view.is_awaited ? (view.open_play?.text ?? view.status) : "";
  for (const caption of document.querySelectorAll("[data-closes] small")) setText(caption, waiting);
}

function askFirst(choice, send) {
  setText(byId("question-text"), choice.asks_first);
  setText(byId("yes"), choice.label);
  onTap(guard(byId("yes"), choice), () => {
    closeDialogs();
    send(choice);
  });
  byId("question").showModal();
}

function onSubmit(form, act) {
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form.querySelector("input").value.trim());
    form.reset();
    closeDialogs();
  };
}
