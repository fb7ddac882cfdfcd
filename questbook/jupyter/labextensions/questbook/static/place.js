// Keeps the notebook and the cell where the learner is. `questbook start` opens that notebook.
// They have a workspace of their own, as JupyterLab gives a second browser tab an empty one.

const WORKSPACE = "questbook-place";
const SETTLE_MS = 500;
const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

export async function keepPlace(app, notebooks) {
  const { workspaces } = app.serviceManager;
  const kept = await workspaces.fetch(WORKSPACE).catch(() => ({ data: {} }));
  const { path, cell } = kept.data;
  let hasReturned = false;
  let timer;

  async function goBackTo(notebook) {
    await Promise.all([notebook.context.ready, notebook.revealed]);
    const cells = notebook.content;
    const index = cells.widgets.findIndex((each) => each.model.id === cell);
    if (index < 0) return;
    cells.activeCellIndex = index;
    holdInView(cells, index);
  }

  function write() {
    const notebook = notebooks.currentWidget;
    if (!notebook?.context.isReady) return;
    const data = { path: notebook.context.path, cell: notebook.content.activeCell?.model.id };
    workspaces.save(WORKSPACE, { data, metadata: { id: WORKSPACE } }).catch(console.warn);
  }

  function onMove() {
    if (path && !hasReturned && notebooks.currentWidget?.context.path === path) {
      hasReturned = true;
      goBackTo(notebooks.currentWidget);
    }
    clearTimeout(timer);
    timer = setTimeout(write, SETTLE_MS);
  }

  await app.restored;
  notebooks.currentChanged.connect(onMove);
  notebooks.activeCellChanged.connect(onMove);
  onMove();
}

// The text and pictures above the cell arrive one by one, and each would push it further down.
function holdInView(cells, index) {
  const cell = cells.widgets[index];
  const growth = new ResizeObserver(() => cell.node.scrollIntoView({ block: "start" }));
  cells.widgets.slice(0, index + 1).forEach((each) => growth.observe(each.node));
  const letGo = () => growth.disconnect();
  TAKING_OVER.forEach((type) => window.addEventListener(type, letGo, { capture: true, once: true }));
  cells.scrollToItem(index, "start");
}
