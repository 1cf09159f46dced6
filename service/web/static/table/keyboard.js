// Fitting the page above a phone's keyboard.

import { byId } from "./dom.js";

const CRAMPED_PX = 480;
const talkBox = byId("say").querySelector("input");

// Safari's keyboard covers the page without resizing it. The part that is left is the visual viewport.
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  if (scale > 1) return; // it has shrunk because they zoomed in
  Object.assign(document.body.style, { height: `${height}px`, top: `${offsetTop}px` });
  document.body.classList.toggle("cramped", height <= CRAMPED_PX);
}

visualViewport.addEventListener("resize", fitAboveKeyboard);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
talkBox.onfocus = talkBox.onblur = ({ type }) => document.body.classList.toggle("typing", type === "focus");
