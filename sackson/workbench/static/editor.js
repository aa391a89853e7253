// The rule file: line numbers, a check after each pause in typing, and the faulty line marked.
function editor({ model, el }, signal) {
  const LINE = 18;
  const on = (type, listener) => el.addEventListener(type, listener, { signal, capture: true });
  const area = () => el.querySelector("textarea");
  let timer = null;

  function mark() {
    if (!area()) return;
    const { line, says = "" } = model.get("verdict");
    const [verdict, gutter] = [el.querySelector(".sk-verdict"), el.querySelector(".sk-gutter")];
    gutter.textContent = area().value.split("\n").map((_, at) => (at + 1 === line ? "✗ " : "") + (at + 1)).join("\n") + "\n\n";
    gutter.scrollTop = area().scrollTop;
    area().style.setProperty("--fault", `${line ? 6 + (line - 1) * LINE : -99}px`);
    verdict.className = `sk-verdict ${line ? "sk-refusal" : "sk-advice"}`;
    const link = Object.assign(document.createElement("button"), { type: "button", className: "sk-link", textContent: `Line ${line}`, onclick: seek });
    verdict.replaceChildren(...(line ? [link, ": "] : []), says);
  }

  function seek() {
    const { line } = model.get("verdict");
    const start = area().value.split("\n").slice(0, line - 1).join("\n").length + (line > 1);
    area().focus({ preventScroll: true });
    area().setSelectionRange(start, start);
    area().scrollTop = (line - 6) * LINE;
  }

  function check() {
    if (timer) model.send({ act: "check", file: area().form.dataset.file, text: area().value });
    timer = clearTimeout(timer);
  }

  on("input", ({ target }) => {
    if (target !== area()) return;
    clearTimeout(timer);
    timer = setTimeout(check, 400);
    mark();
  });
  on("focusout", check);
  on("scroll", ({ target }) => target === area() && (el.querySelector(".sk-gutter").scrollTop = target.scrollTop));
  on("drawn", mark);
  const obey = (message) => message.do === "fault" && seek();
  model.on("change:verdict", mark);
  model.on("msg:custom", obey);
  signal.addEventListener("abort", () => {
    model.off("change:verdict", mark);
    model.off("msg:custom", obey);
  });
  mark();
}
