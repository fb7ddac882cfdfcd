// The browser's end of the canvas. The view asks for the ticks, so a board that is gone, hidden or
// scrolled away asks for none, and a slow browser or kernel is never buried in frames.
// canvas.py puts keyboard.js before this file.

const POINTER_MS = 33;
const TICKS_A_REQUEST = 3;
const LOST_TICK_MS = 5000;
const NUMBERS_A_STAMP = 7;

// Shrinking a large picture on every frame is most of the work for a browser with no graphics card.
function halve({ bitmap, w, h }) {
  const sheet = new OffscreenCanvas(Math.ceil(w), Math.ceil(h));
  sheet.getContext("2d").drawImage(bitmap, 0, 0, sheet.width, sheet.height);
  return sheet.transferToImageBitmap();
}

function render({ model, el }) {
  const [width, height] = model.get("size");
  const canvas = document.createElement("canvas");
  canvas.className = "questbook-canvas";
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", model.get("title"));
  canvas.style.aspectRatio = `${width} / ${height}`;
  canvas.style.maxWidth = `${width}px`;
  el.append(canvas);

  const context = canvas.getContext("2d", { alpha: false });
  const listeners = new AbortController();
  const listen = (target, type, handle, options = {}) =>
    target.addEventListener(type, handle, { signal: listeners.signal, ...options });
  let sprites = new Map();
  let stamps = null;
  let running = false;
  let visible = false;
  let ticksOut = 0;
  let lastAnswer = 0;
  let looping = false;
  let frames = 0;
  let received = Promise.resolve();

  function paint() {
    if (!stamps) return;
    const sharpness = Math.min(2, Math.max(1, window.devicePixelRatio));
    if (canvas.width !== Math.round(width * sharpness) || !frames) {
      canvas.width = Math.round(width * sharpness);
      canvas.height = Math.round(height * sharpness);
    }
    for (let at = 0; at < stamps.length; at += NUMBERS_A_STAMP) {
      const sprite = sprites.get(stamps[at]);
      if (!sprite) continue;
      const turn = (stamps[at + 5] * Math.PI) / 180;
      const [cos, sin] = [Math.cos(turn) * sharpness, Math.sin(turn) * sharpness];
      const [scaleX, scaleY] = [stamps[at + 3], stamps[at + 4]];
      const [x, y] = [stamps[at + 1] * sharpness, (height - stamps[at + 2]) * sharpness];
      context.setTransform(cos * scaleX, -sin * scaleX, sin * scaleY, cos * scaleY, x, y);
      context.globalAlpha = Math.min(1, Math.max(0, stamps[at + 6]));
      context.imageSmoothingEnabled = sprite.smooth;
      const small = sharpness === 1 && sprite.smooth && Math.max(Math.abs(scaleX), Math.abs(scaleY)) <= 1;
      const picture = small ? (sprite.halved ??= halve(sprite)) : sprite.bitmap;
      context.drawImage(picture, -sprite.originX, sprite.originY - sprite.h, sprite.w, sprite.h);
    }
    canvas.dataset.frames = ++frames;
  }

  async function receive(message, buffers, decoded) {
    if (message.sprites) {
      // Decoding comes before any painting, so that no frame is ever blank or half drawn.
      const bitmaps = await Promise.all(decoded);
      if (message.forget) sprites = new Map();
      message.sprites.forEach(([number, w, h, originX, originY, smooth], index) =>
        sprites.set(number, { bitmap: bitmaps[index], w, h, originX, originY, smooth }),
      );
      const { buffer, byteOffset, byteLength } = buffers[0];
      stamps = new Float32Array(buffer.slice(byteOffset, byteOffset + byteLength));
      paint();
    }
    ticksOut = message.running ? Math.max(0, ticksOut - message.tick) : 0;
    lastAnswer = performance.now();
    running = message.running;
    canvas.dataset.running = running;
    wake();
  }

  function loop(now) {
    looping = running && visible && !listeners.signal.aborted;
    if (!looping) return;
    if (now - lastAnswer > LOST_TICK_MS) [ticksOut, lastAnswer] = [0, now];
    if (ticksOut <= TICKS_A_REQUEST) {
      ticksOut += TICKS_A_REQUEST;
      model.send({ kind: "ticks", count: TICKS_A_REQUEST });
    }
    requestAnimationFrame(loop);
  }

  function wake() {
    if (looping) return;
    looping = true;
    requestAnimationFrame(loop);
  }

  let hasKeyboard = false;
  function adoptPanel() {
    const panel = el.closest(".questbook-panel");
    if (hasKeyboard || !panel) return;
    hasKeyboard = true;
    takeKeyboard(panel, canvas, (message) => model.send(message), listen);
  }

  const wanted = model.get("pointer_events");
  let lastMove = 0;
  function point(kind, event) {
    if (!wanted.includes(kind)) return;
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * width;
    const y = ((box.bottom - event.clientY) / box.height) * height;
    const button = event.button === 2 || event.buttons & 6 ? "right" : "left";
    model.send({ kind: "pointer", pointer: [kind, x, y, button, Math.sign(-(event.deltaY ?? 0))] });
  }
  listen(canvas, "pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    point("down", event);
  });
  listen(canvas, "pointerup", (event) => point("up", event));
  listen(canvas, "pointerleave", (event) => point("leave", event));
  listen(canvas, "pointermove", (event) => {
    if (event.timeStamp - lastMove < POINTER_MS) return;
    lastMove = event.timeStamp;
    point(event.buttons ? "drag" : "hover", event);
  });
  listen(canvas, "wheel", (event) => {
    if (!wanted.includes("wheel") || document.activeElement !== canvas) return;
    event.preventDefault();
    point("wheel", event);
  }, { passive: false });
  listen(canvas, "contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });

  const watcher = new IntersectionObserver((entries) => {
    visible = entries.at(-1).isIntersecting;
    adoptPanel();
    wake();
  });
  watcher.observe(canvas);

  const onMessage = (message, buffers = []) => {
    // Frames are painted in order, but their pictures need not wait in line to be decoded.
    const decoded = buffers.slice(1).map((png) => createImageBitmap(new Blob([png], { type: "image/png" })));
    received = received.then(() => receive(message, buffers, decoded)).catch(console.error);
  };
  model.on("msg:custom", onMessage);
  model.send({ kind: "hello" });

  return () => {
    listeners.abort();
    watcher.disconnect();
    model.off("msg:custom", onMessage);
  };
}

export default { render };
