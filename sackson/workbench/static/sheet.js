// Shows the markup that Python rendered, and reports whatever carries `data-act`.
function sheet({ model, el }, signal) {
  const group = Math.random().toString(36).slice(2);
  const on = (type, listener) => el.addEventListener(type, listener, { signal });
  const identity = (node) => [node.tagName, node.dataset.act, node.dataset.act === "turn-to" ? node.ariaLabel : node.dataset.id, node.dataset.view, node.dataset.name, node.name, node.matches("[type=radio], button") && node.value].join();
  const controls = () => [...el.querySelectorAll("button, input, select, textarea")];

  // Redrawing between the press and the release of a button would swallow the click.
  let [pressed, stale] = [false, false];
  on("pointerdown", ({ target }) => (pressed = !!target.closest("button, label:has([type=radio])")));
  for (const type of ["pointerup", "pointercancel"]) {
    window.addEventListener(type, () => setTimeout(() => ((pressed = false), stale && draw())), { signal });
  }

  function draw() {
    if ((stale = pressed)) return;
    const focused = el.contains(document.activeElement) ? identity(document.activeElement) : null;
    const scrolled = new Map([...el.querySelectorAll("[data-scroll]")].map((n) => [n.dataset.scroll, n.scrollTop]));
    const unfolded = new Map([...el.querySelectorAll("details[data-fold]")].map((n) => [n.dataset.fold, n.open]));
    const typed = new Map([...el.querySelectorAll("[data-keep], .sk-typed input")].map((n) => [identity(n), n.value]));
    // Radio buttons of one name in two sheets, or two workbenches, must not form one group.
    el.innerHTML = model.get("html").replaceAll('<input type="radio" name="', `<input type="radio" name="${group}-`);
    for (const node of el.querySelectorAll("details[data-fold]")) node.open = unfolded.get(node.dataset.fold) ?? node.open;
    for (const node of controls()) if (typed.get(identity(node))) node.value = typed.get(identity(node));
    for (const node of el.querySelectorAll("[data-scroll]")) {
      node.dataset.fresh = !scrolled.has(node.dataset.scroll);
      node.scrollTop = scrolled.get(node.dataset.scroll) ?? 0;
      const current = node.querySelector("[aria-current]");
      if (current) node.scrollTop = current.offsetTop - node.clientHeight / 2;
    }
    if (focused) (controls().find((n) => identity(n) === focused && !n.disabled) ?? el.querySelector(".sk-main"))?.focus({ preventScroll: true });
    el.dispatchEvent(new Event("drawn"));
  }

  function obey(message, buffers) {
    if (message.do === "reset") {
      for (const node of el.querySelectorAll("input[data-act]")) node.checked = node.defaultChecked;
      for (const node of el.querySelectorAll("select[data-act]")) node.selectedIndex = Math.max(0, [...node.options].findIndex((o) => o.defaultSelected));
    }
    if (message.do === "show") setTimeout(() => {
      const form = el.closest(".sk-form") ?? el;
      form.scrollIntoView({ block: "nearest" });
      form.querySelector(message.focus)?.focus({ preventScroll: true });
    }, 60); // its tab may be only now coming to the front
    if (message.do === "download") {
      const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(buffers)), download: message.name });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 10000);
    }
  }

  async function upload(input) {
    for (const file of [...input.files]) {
      const fits = file.size <= 8 * 2 ** 20; // Jupyter drops a message of more than 10 MB
      model.send({ ...input.dataset, name: file.name }, undefined, fits ? [await file.arrayBuffer()] : []);
    }
    input.value = "";
  }

  on("click", ({ target }) => {
    const button = target.closest("button[data-act]");
    if (button) model.send({ ...button.dataset });
  });
  on("change", ({ target }) => {
    if (target.type === "file" && target.dataset.act) upload(target);
    else if (target.form?.dataset.live !== undefined) target.form.requestSubmit();
    else if (target.dataset.act) model.send({ ...target.dataset, value: target.type === "checkbox" ? target.checked : target.value });
  });
  on("submit", (event) => {
    event.preventDefault();
    const fields = [...new FormData(event.target, event.submitter)].map(([name, value]) => [name.replace(`${group}-`, ""), value]);
    model.send({ ...event.target.dataset, ...Object.fromEntries(fields) });
    if (event.target.matches(".sk-typed")) event.target.reset();
  });
  model.on("change:html", draw);
  model.on("msg:custom", obey);
  signal.addEventListener("abort", () => {
    model.off("change:html", draw);
    model.off("msg:custom", obey);
  });
  draw();
}
