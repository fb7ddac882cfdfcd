// The button on a still. It runs the still's cell, after any cells above that make what that cell uses.

export function wayToGoOn(notebook, actions) {
  const button = document.createElement("button");
  button.textContent = "Run this cell";
  button.addEventListener("click", async () => {
    const cell = notebook.content.widgets.find((each) => each.node.contains(button));
    if (!cell) return;
    button.disabled = true;
    try {
      await run(cell, notebook, actions);
    } finally {
      button.disabled = false;
    }
  });
  const bar = document.createElement("div");
  bar.className = "questbook-go-on";
  bar.append(button, "This is how you left it. Run the cell to bring it back to life.");
  return bar;
}

async function run(cell, { content, sessionContext }, actions) {
  await sessionContext.ready;
  if (sessionContext.hasNoKernel) await sessionContext.startKernel();
  const codeCells = content.widgets.filter((each) => each.model.type === "code");
  const above = codeCells.slice(0, codeCells.indexOf(cell));
  const needed = await neededCells(sessionContext.session.kernel, above, cell);
  await actions.runCells(content, [...needed, cell], sessionContext);
}

async function neededCells(kernel, above, cell) {
  const sourceOf = (each) => each.model.sharedModel.getSource();
  // Python reads JSON's strings and lists as its own.
  const given = [above.map(sourceOf), sourceOf(cell)].map((each) => JSON.stringify(each));
  const question = { needed: `get_ipython().kernel.needed_cells(${given.join()})` };
  const reply = await kernel.requestExecute({ code: "", silent: true, user_expressions: question }).done;
  // Only a lesson's kernel can answer.
  const answer = reply.content.user_expressions?.needed?.data?.["text/plain"] ?? "[]";
  return JSON.parse(answer).map((index) => above[index]);
}
