// A link from a lesson to another notebook takes its place. Closing a notebook ends its kernel.

import { keepStillsNow } from "./stills.js";

const FOLLOW_LINK = "rendermime:handle-local-link";

export function closeLessonsLeftByLink(app, notebooks) {
  app.commands.commandExecuted.connect(async (_, { id, args, result }) => {
    const left = notebooks.currentWidget;
    if (id !== FOLLOW_LINK || left !== app.shell.currentWidget || !args.path?.endsWith(".ipynb")) return;
    await result;
    if (args.path === left.context.path || !(await isLesson(left)) || left.isDisposed) return;
    keepStillsNow(left);
    await left.context.save();
    // They may have gone back to it meanwhile.
    if (!left.isDisposed && !left.isVisible && !isRunningACell(left)) left.close();
  });
}

async function isLesson({ sessionContext }) {
  await sessionContext.ready;
  const about = await sessionContext.session?.kernel?.info;
  return about?.implementation === "questbook";
}

function isRunningACell(notebook) {
  return notebook.content.widgets.some((cell) => cell.model.executionState === "running");
}
