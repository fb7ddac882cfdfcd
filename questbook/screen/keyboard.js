// Decides whether the game or the notebook has the keyboard. In JupyterLab's command mode X cuts the cell
// and the arrows leave it, so the whole panel takes the keys, buttons included.

const SUPPRESS_SHORTCUTS = "data-lm-suppress-shortcuts";
const MOVES_A_CONTROL = /^(Arrow|Page|Home|End)/;

const typesText = (target) => target?.matches("input:not([type=checkbox]), textarea, [contenteditable]");

function takeKeyboard(panel, canvas, send, listen) {
  // Whether the player has gone into the game, and has not chosen to leave it for the notebook.
  let isPlaying = panel.contains(document.activeElement);
  let lastClicked = null;
  let lastKeyed = null;
  const focusBoard = () => canvas.focus({ preventScroll: true });
  const isInNotebook = (target) => panel.closest(".jp-Notebook")?.contains(target);

  function leave(toNextCell) {
    const cell = panel.closest(".jp-Cell");
    const next = toNextCell && cell?.nextElementSibling;
    isPlaying = false;
    document.activeElement.blur();
    (next || cell)?.focus({ preventScroll: !next });
  }

  // A menu that was opened with the mouse keeps the focus if its choice is left as it was.
  function belongsToControl({ target, key }) {
    const presses = key === " " || key === "Enter";
    if (target.matches(".noUi-handle")) return MOVES_A_CONTROL.test(key);
    if (target.matches("select")) return target !== lastClicked && (presses || MOVES_A_CONTROL.test(key));
    return target.matches("button, input") && presses;
  }

  function typed(event) {
    // ipywidgets can report Enter before the last letters typed, so the whole text is sent from here.
    const box = [...event.target.parentElement.classList].find((name) => name.startsWith("questbook-box-"));
    const submits = box && event.key === "Enter" && !event.isComposing;
    const text = event.target.value;
    if (submits || event.key === "Escape") focusBoard();
    if (!submits) return;
    event.preventDefault();
    send({ kind: "submit", box, text });
  }

  const nameOf = ({ key }) => (key.length === 1 ? key.toLowerCase() : key);

  function pressed(event) {
    // Saving is the one notebook shortcut that must still work while a game has the keys.
    const commands = event.ctrlKey || event.metaKey;
    panel.toggleAttribute(SUPPRESS_SHORTCUTS, !(commands && nameOf(event) === "s"));
    lastKeyed = event.target;
    isPlaying = true;
    if (event.key === "Enter" && (event.shiftKey || commands || event.altKey)) {
      event.preventDefault();
      event.stopPropagation();
      if (event.shiftKey) leave(true);
      return;
    }
    if (event.key === "Tab") {
      isPlaying = false;
      lastClicked = null;
    }
    if (commands || event.altKey || event.key === "Tab" || event.key === "Shift") return;
    // A slider listens for its own keys, and its number can be typed over.
    if (event.target.matches(".widget-readout")) return;
    if (event.target.matches(".noUi-handle") && belongsToControl(event)) return;
    event.stopPropagation();
    if (typesText(event.target)) return typed(event);
    if (belongsToControl(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Escape") return leave(false);
    const box = event.key === "Enter" && panel.querySelector(".questbook-typing input:enabled");
    if (box?.offsetParent) {
      box.focus({ preventScroll: true });
      box.select();
      return;
    }
    focusBoard();
    send({ kind: "key", key: nameOf(event) });
  }

  panel.setAttribute(SUPPRESS_SHORTCUTS, "true");
  panel.tabIndex = -1;
  listen(panel, "keydown", pressed, { capture: true });
  listen(panel, "keyup", (event) => {
    if (!typesText(event.target)) send({ kind: "release", key: nameOf(event) });
  });
  listen(panel, "focusout", (event) => {
    if (!panel.contains(event.relatedTarget) || typesText(event.relatedTarget)) send({ kind: "blur" });
  });
  listen(panel, "click", (event) => {
    if (!event.target.closest("input, select, textarea, label, .noUi-target, .widget-readout")) focusBoard();
  }, { capture: true });
  // Someone who is stepping through a menu with the arrow keys stays in it.
  listen(panel, "change", (event) => {
    if (event.target.matches("select, [type=checkbox]") && event.target !== lastKeyed) focusBoard();
  });
  listen(document, "pointerdown", (event) => {
    lastClicked = event.target;
    lastKeyed = null;
    if (isInNotebook(event.target) && !panel.contains(event.target)) isPlaying = false;
  }, { capture: true });
  // After another tab, a menu or a dialog, JupyterLab gives the focus to the game's cell.
  listen(document, "focusin", ({ target }) => {
    if (panel.contains(target)) isPlaying = true;
    else if (isPlaying && target.contains(panel)) focusBoard();
    else if (isInNotebook(target)) isPlaying = false;
  });
}

