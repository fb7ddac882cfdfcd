// JupyterLab's own autosave, set to two seconds, looks after edits. This adds to it.

const queued = new WeakSet();

// Of two saves that overlap, the second would take the first for somebody else's change, and ask about it.
export function saveOneAtATime(context) {
  if (queued.has(context)) return;
  queued.add(context);
  const save = context.save.bind(context);
  let underWay = Promise.resolve();
  let waiting = null;

  function begin() {
    waiting = null;
    underWay = context.isDisposed ? Promise.resolve() : save();
    return underWay;
  }

  context.save = () => (waiting ??= underWay.then(begin, begin));
}

// So every check is on disk as soon as its card is on the screen.
export function saveWhenCellsFinish(NotebookActions) {
  NotebookActions.executed.connect((_, { notebook, cell }) => {
    const context = notebook.parent?.context;
    if (cell.model?.type === "code" && context?.contentsModel.writable) context.save().catch(console.warn);
  });
}
