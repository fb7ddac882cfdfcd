// Takes a still of a widget from the page, so that the kernel has nothing more to draw.

const JPEG_QUALITY = 0.8;

// A game's board, or a question's cards. Other widgets have only their text form.
export function stillOf(view) {
  const boards = [...view.querySelectorAll("canvas.questbook-canvas[data-frames]")].map(pictureOf);
  const cards = [...view.querySelectorAll(".questbook-question .questbook-card")];
  return [...boards, ...cards].map((each) => each.outerHTML).join("");
}

function pictureOf(board) {
  // At one pixel to a unit of the board, whatever the screen, so that the notebook stays small.
  const sheet = document.createElement("canvas");
  sheet.width = parseFloat(board.style.maxWidth);
  sheet.height = (sheet.width * board.height) / board.width;
  sheet.getContext("2d").drawImage(board, 0, 0, sheet.width, sheet.height);
  const picture = new Image();
  picture.alt = `${board.getAttribute("aria-label")}, as you left it`;
  picture.src = sheet.toDataURL("image/jpeg", JPEG_QUALITY);
  return picture;
}
