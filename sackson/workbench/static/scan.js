// A page's scan: zoomed by its buttons, by + and -, or by Ctrl and the wheel; moved by dragging.
function scan({ el }, signal) {
  const on = (type, listener) => el.addEventListener(type, listener, { signal, passive: false });
  const image = () => el.querySelector(".sk-scan");
  let scale = 1;

  function zoom(steps) {
    const [leaf, before] = [image().parentElement, scale];
    scale = steps ? Math.min(8, Math.max(1, scale * 1.5 ** steps)) : 1;
    const [x, y] = [leaf.scrollLeft + leaf.clientWidth / 2, leaf.scrollTop + leaf.clientHeight / 2];
    el.style.setProperty("--zoom", scale);
    leaf.scrollTo((x * scale) / before - leaf.clientWidth / 2, (y * scale) / before - leaf.clientHeight / 2);
  }

  on("click", ({ target }) => target.dataset.zoom && zoom(+target.dataset.zoom));
  on("keydown", ({ key, target }) => {
    const steps = { "+": 1, "=": 1, "-": -1, 0: 0 }[key];
    if (steps !== undefined && target === image()?.parentElement) zoom(steps);
  });
  on("wheel", (event) => {
    if (!event.ctrlKey || event.target !== image()) return;
    event.preventDefault();
    zoom(-Math.sign(event.deltaY) / 3);
  });
  on("pointermove", ({ target, buttons, pointerType, movementX, movementY }) => {
    if (buttons === 1 && pointerType === "mouse" && target === image()) target.parentElement.scrollBy(-movementX, -movementY);
  });
}
