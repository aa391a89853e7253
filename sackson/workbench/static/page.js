// The text pane: lighting passages, selecting words, and taking in a saved page.
function page({ model, el }, signal) {
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
  const leaf = () => el.querySelector(".sk-leaf");
  let selected = null;

  function scrollTo(first, last = first) {
    const box = leaf();
    if (!first || !box.clientHeight) return;
    const [frame, top, bottom] = [box.getBoundingClientRect(), first.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
    if (top < frame.top || bottom > frame.bottom) box.scrollTop += top - frame.top - Math.max(12, (frame.height - (bottom - top)) / 2);
  }

  function light(scroll = true) {
    const { passages = [], refused } = model.get("lit");
    for (const run of el.querySelectorAll("[data-passages]")) {
      const lit = run.dataset.passages.split(" ").some((id) => passages.includes(id));
      run.classList.toggle("sk-lit", lit && !refused);
      run.classList.toggle("sk-forbids", lit && refused);
    }
    const runs = [...el.querySelectorAll(".sk-lit, .sk-forbids")];
    if (scroll) scrollTo(runs[0], runs.at(-1));
  }

  function settle() {
    light(false);
    if (leaf().dataset.fresh !== "true" || !leaf().clientHeight) return;
    leaf().dataset.fresh = false;
    const ours = [...el.querySelectorAll(".sk-ours")];
    scrollTo(ours[0], ours.at(-1));
    light();
    scrollTo(el.querySelector(".sk-is-found"));
  }

  // Python counts code points, where JavaScript counts UTF-16 units.
  function offset(block, node, index) {
    const range = document.createRange();
    range.selectNodeContents(block);
    if (range.comparePoint(node, index) < 0) return 0;
    if (range.comparePoint(node, index) === 0) range.setEnd(node, index);
    return [...range.toString()].length;
  }

  function select(range) {
    const blocks = range && !range.collapsed ? [...el.querySelectorAll("[data-block]")].filter((b) => range.intersectsNode(b)) : [];
    const spans = blocks.map((block) => ({
      block: block.dataset.block,
      start: offset(block, range.startContainer, range.startOffset),
      end: offset(block, range.endContainer, range.endOffset),
    }));
    const filled = spans.filter(({ start, end }) => end > start);
    selected = filled.length ? { ...filled[0], last: filled.at(-1) } : null;
    el.querySelector(".sk-selection").hidden = !selected || !el.querySelector("[data-selection]");
  }

  function choose(run, whole = false) {
    const its = [...el.querySelectorAll("[data-passage]")].filter((each) => each.dataset.passage === run.dataset.passage);
    if (whole && its.length) getSelection().setBaseAndExtent(its[0], 0, its.at(-1), 1);
    for (const each of el.querySelectorAll("[data-passage]")) each.classList.toggle("sk-chosen", each.dataset.passage === run.dataset.passage);
    model.send({ act: "passage", ...run.dataset });
  }

  async function upload(files) {
    const [small, large] = [true, false].map((fits) => [...files].filter((f) => f.size <= model.get("upload_limit") === fits));
    if (large.length) model.send({ act: "upload", names: [], refused: large.map((f) => f.name) });
    while (small.length) {
      let room = model.get("upload_limit"); // Jupyter drops a message of more than 10 MB
      const over = small.findIndex((file) => (room -= file.size + 200) < -200);
      const batch = small.splice(0, over < 0 ? small.length : over);
      const buffers = await Promise.all(batch.map((file) => file.arrayBuffer()));
      model.send({ act: "upload", names: batch.map((f) => f.name), refused: [] }, undefined, buffers);
    }
  }

  function paste(text) {
    if (new Blob([text]).size > model.get("upload_limit")) model.send({ act: "upload", names: [], refused: ["The pasted text"] });
    else if (text.trim()) model.send({ act: "paste", text });
  }

  on(document, "selectionchange", () => {
    const selection = getSelection();
    if (el.querySelector(".sk-selection").contains(document.activeElement)) return;
    select(selection.rangeCount ? selection.getRangeAt(0) : null);
  });
  on(el, "mousedown", (event) => event.target.closest("[data-selection]") && event.preventDefault());
  on(el, "click", ({ target, pointerType }) => {
    const [button, run] = [target.closest("[data-selection]"), target.closest("[data-passage], [data-notes]")];
    if (button && selected) {
      model.send({ act: button.dataset.selection, ...selected });
      getSelection().removeAllRanges();
      select(null);
    } else if (run && pointerType === "touch") choose(run, true); // a finger cannot easily drag over words
    else if (run && getSelection().isCollapsed) choose(run);
  });
  // Without a mouse: left and right go from passage to passage, selecting it and showing its rules.
  on(el, "keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step || event.shiftKey || event.target !== leaf()) return;
    const runs = [...el.querySelectorAll("[data-passage]")];
    const ids = [...new Set(runs.map((run) => run.dataset.passage))];
    const chosen = el.querySelector(".sk-chosen");
    const id = chosen ? ids[ids.indexOf(chosen.dataset.passage) + step] : (el.querySelector(".sk-ours") ?? runs[0])?.dataset.passage;
    const its = runs.filter((run) => run.dataset.passage === id);
    if (!its.length) return;
    event.preventDefault();
    choose(its[0], true);
    scrollTo(its[0], its.at(-1));
  });
  on(el, "dragover", (event) => event.preventDefault());
  on(el, "drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files.length) upload(event.dataTransfer.files);
    else if (event.target.closest(".sk-drop")) paste(event.dataTransfer.getData("text/plain"));
  });
  on(el, "paste", (event) => {
    event.preventDefault();
    if (event.clipboardData.files.length) upload(event.clipboardData.files);
    else paste(event.clipboardData.getData("text/plain"));
  });
  on(el, "change", ({ target }) => {
    if (target.type === "file") upload(target.files).then(() => (target.value = ""));
    else if (target.matches("textarea")) paste(target.value);
  });
  on(el, "drawn", settle);

  const relight = () => light();
  const seek = (message) => {
    if (message.do !== "seek") return;
    const runs = [...el.querySelectorAll(`[data-${message.kind}~="${CSS.escape(message.id)}"]`)];
    for (const each of el.querySelectorAll("[data-at]")) each.classList.toggle("sk-chosen", runs.includes(each));
    el.scrollIntoView({ block: "nearest" });
    scrollTo(runs[0], runs.at(-1));
  };
  const sized = new ResizeObserver(settle);
  sized.observe(el);
  model.on("change:lit", relight);
  model.on("msg:custom", seek);
  signal.addEventListener("abort", () => {
    sized.disconnect();
    model.off("change:lit", relight);
    model.off("msg:custom", seek);
  });
}
