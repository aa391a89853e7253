// Runs the first cell of workbench.ipynb whenever it is opened or its kernel restarts, so that nobody has
// to. This skips Jupyter's trust check, so it runs that one cell only, and only if it is exactly ours.
(() => {
  const NOTEBOOK = "workbench.ipynb";
  const OPENING_CELL = "import sackson\n\nsackson.open().workbench()";

  async function open(app, panel) {
    const cell = panel.content.widgets[0];
    if (cell?.model.type !== "code" || cell.model.sharedModel.getSource() !== OPENING_CELL) return;
    panel.addClass("sk-opening");
    cell.outputsScrolled = false;
    await cell.constructor.execute(cell, panel.sessionContext);
    await panel.context.save();
  }

  async function adopt(app, panel) {
    await panel.context.ready;
    const cell = panel.content.widgets[0];
    // What an earlier page showed belongs to a workbench that is about to be replaced.
    if (cell?.model.sharedModel.getSource() === OPENING_CELL) cell.model.outputs?.clear();
    await panel.sessionContext.ready;
    await panel.sessionContext.session?.kernel?.info;
    let restarted = false;
    panel.sessionContext.statusChanged.connect((_, status) => {
      if (status.endsWith("restarting")) restarted = true;
      else if (restarted && status === "idle") {
        restarted = false;
        open(app, panel);
      }
    });
    app.shell.collapseLeft?.();
    await open(app, panel);
  }

  const plugin = {
    id: "sackson-start:plugin",
    autoStart: true,
    activate(app) {
      const seen = new WeakSet();
      const look = () => {
        for (const panel of app.shell.widgets("main")) {
          if (panel.context?.path !== NOTEBOOK || !panel.content?.widgets || seen.has(panel)) continue;
          seen.add(panel);
          adopt(app, panel);
        }
      };
      app.restored.then(() => {
        app.shell.currentChanged.connect(look);
        look();
      });
    },
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["sackson-start"] = {
    init: () => {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
