import { closeLessonsLeftByLink } from "./leaving.js";
import { keepPlace } from "./place.js";
import { saveOneAtATime, saveWhenCellsFinish } from "./saving.js";
import { showStills, stillRendererClass } from "./stills.js";

export async function makePlugin(library) {
  const { Panel, Widget } = await library("@lumino/widgets");
  const { INotebookTracker, NotebookActions } = await library("@jupyterlab/notebook");
  const StillRenderer = stillRendererClass(Panel, Widget);

  function activate(app, notebooks) {
    const styles = document.createElement("link");
    styles.rel = "stylesheet";
    styles.href = new URL("stills.css", import.meta.url);
    document.head.append(styles);
    app.docRegistry.addWidgetExtension("Editor", {
      createNew: (editor, context) => saveOneAtATime(context),
    });
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(notebook, context) {
        saveOneAtATime(context);
        showStills(notebook, () => new StillRenderer(notebook, NotebookActions));
      },
    });
    saveWhenCellsFinish(NotebookActions);
    closeLessonsLeftByLink(app, notebooks);
    keepPlace(app, notebooks);
  }

  return { id: "questbook:lessons", autoStart: true, requires: [INotebookTracker], activate };
}
