// Keeps from ipycanvas the events that it would misuse, and from JupyterLab the keys meant for us.
function bench({ el }, signal) {
  const ours = (event) => el.closest(".sk-bench")?.contains(event.target);
  const withhold = (type, when = () => true) =>
    window.addEventListener(
      type,
      (event) => event.target.tagName === "CANVAS" && ours(event) && when(event) && event.stopPropagation(),
      { capture: true, signal },
    );
  withhold("keydown", (event) => event.key === "Tab" || event.ctrlKey || event.metaKey); // or focus could never leave
  withhold("mousedown", ({ target, button }) => {
    // It takes the focus before it reads the click's place, and scrolling to a half-hidden board would shift that.
    target.focus = () => HTMLElement.prototype.focus.call(target, { preventScroll: true });
    return button !== 0; // a right click is no move
  });
  withhold("wheel"); // or the page would not scroll
  for (const type of ["mousemove", "mouseup", "mouseout"]) withhold(type); // each would be a message to the kernel

  // JupyterLab cancels Enter in any field inside a cell, which would leave a note without line breaks.
  const typing = (event) => event.key === "Enter" && event.target.matches?.("input, textarea") && ours(event);
  window.addEventListener("keydown", (event) => typing(event) && event.stopPropagation(), { capture: true, signal });

  const dress = () => {
    const root = el.closest(".sk-bench");
    root?.setAttribute("data-lm-suppress-shortcuts", "true");
    root?.querySelector("canvas")?.setAttribute("aria-label", "The board. Arrow keys move, Enter chooses, Escape lets go.");
    root?.querySelector("canvas")?.setAttribute("role", "application");
  };
  window.addEventListener("focusin", dress, { signal });
  requestAnimationFrame(dress);
}
