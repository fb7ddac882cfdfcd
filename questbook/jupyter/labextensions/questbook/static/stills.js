// Shows a widget while its kernel has it, and after that a still of it, with a button that runs its cell.
// The still is kept in the notebook, as the HTML form of the widget's output.

import { stillOf } from "./capture.js";
import { wayToGoOn } from "./going_on.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const WIDGET_OR_STILL = "application/vnd.questbook.widget-or-still";
const KERNEL_IS_GONE = ["restarting", "autorestarting", "dead"];
const QUIET_MS = 700;
const LONGEST_WAIT_MS = 10000;

const renderersOf = new WeakMap();

export function showStills(notebook, createRenderer) {
  const { rendermime } = notebook.content;
  const renderers = new Set();
  renderersOf.set(notebook, renderers);
  rendermime.addFactory({ safe: true, mimeTypes: [WIDGET_OR_STILL], createRenderer });
  // ipywidgets puts its own renderer back whenever it connects, so it cannot simply be replaced.
  const preferred = rendermime.preferredMimeType.bind(rendermime);
  rendermime.preferredMimeType = (data, safety) => (WIDGET in data ? WIDGET_OR_STILL : preferred(data, safety));

  const restAll = () => renderers.forEach((each) => each.rest());
  notebook.sessionContext.statusChanged.connect((_, status) => KERNEL_IS_GONE.includes(status) && restAll());
  notebook.sessionContext.kernelChanged.connect(restAll);
}

export function keepStillsNow(notebook) {
  renderersOf.get(notebook).forEach((each) => each.keepStill());
}

// Lumino's classes come from the running JupyterLab, so they cannot be imported.
export const stillRendererClass = (Panel, Widget) =>
  class StillRenderer extends Panel {
    constructor(notebook, actions) {
      super();
      this.notebook = notebook;
      this.actions = actions;
      this.isLive = false;
      this.changedAt = null;
      this.changes = new MutationObserver(() => this.noteChange());
      renderersOf.get(notebook).add(this);
    }

    async renderModel(output) {
      this.output = output;
      const id = output.data[WIDGET].model_id;
      // Keeping a still changes the output, and so leads back here.
      if (id === this.widgetId && output.trusted === this.wasTrusted) return;
      this.widgetId = id;
      this.wasTrusted = output.trusted;
      if (!output.trusted) return this.showStill();
      const session = this.notebook.sessionContext;
      if (session.session?.kernel?.hasComm(id)) return this.showWidget();
      this.showStill();
      // After a reload the kernel has widgets that this page has yet to hear of.
      const isInKernel = await kernelHas(session, id);
      if (isInKernel && id === this.widgetId && !this.isDisposed) this.showWidget();
    }

    showWidget() {
      this.clear();
      this.isLive = true;
      const view = this.addRendering(WIDGET);
      this.changes.observe(view.node, { subtree: true, childList: true, attributeFilter: ["data-frames"] });
    }

    showStill() {
      this.clear();
      this.addClass("questbook-still");
      const { data } = this.output;
      this.addWidget(new Widget({ node: wayToGoOn(this.notebook, this.actions) }));
      const form = ["text/html", "text/plain"].find((each) => each in data);
      if (form) this.addRendering(form);
    }

    addRendering(form) {
      const view = this.notebook.content.rendermime.createRenderer(form);
      this.addWidget(view);
      // A copy, as ipywidgets blanks the id of a widget whose view has gone.
      const { data, metadata, trusted } = this.output;
      view.renderModel({ data: structuredClone(data), metadata, trusted }).catch(console.error);
      return view;
    }

    clear() {
      this.isLive = false;
      this.changes.disconnect();
      clearTimeout(this.timer);
      this.removeClass("questbook-still");
      [...this.widgets].forEach((each) => each.dispose());
    }

    rest() {
      if (!this.isLive) return;
      this.keepStill();
      this.showStill();
    }

    noteChange() {
      // The game may be being played in another browser tab, whose saves must not clash with this one's.
      if (document.hidden && "text/html" in this.output.data) return;
      this.changedAt ??= performance.now();
      if (performance.now() - this.changedAt > LONGEST_WAIT_MS) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.keepStill(), QUIET_MS);
    }

    keepStill() {
      this.changedAt = null;
      const still = this.isLive && stillOf(this.node);
      const { data } = this.output;
      if (!still || still === data["text/html"]) return;
      this.output.setData({ data: { ...data, "text/html": still } });
      this.notebook.model.dirty = true;
    }

    dispose() {
      if (this.isDisposed) return;
      this.clear();
      renderersOf.get(this.notebook).delete(this);
      super.dispose();
    }
  };

async function kernelHas(session, id) {
  await session.ready;
  const asked = session.session?.kernel?.requestCommInfo({ target_name: "jupyter.widget" });
  // A restart cancels the question.
  const reply = await asked?.catch(() => null);
  return id in (reply?.content.comms ?? {});
}
