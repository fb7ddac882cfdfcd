// JupyterLab asks an extension for `init` and `get`, as webpack's module federation defines them.
// They are written out here, so that the files beside this one need no build step.

{
  const here = document.currentScript.src;
  let libraries;

  const library = async (name) => {
    const [onlyVersion] = Object.values(libraries[name]);
    const load = await onlyVersion.get();
    return load();
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.questbook = {
    init(shared) {
      libraries = shared;
    },
    async get() {
      const { makePlugin } = await import(new URL("plugin.js", here));
      const plugin = await makePlugin(library);
      return () => plugin;
    },
  };
}
