// The form: text or a file goes in, and the result can be downloaded.

import { post } from "./requests.js";
import { element, show } from "./result.js";
import { direction } from "./text.js";

const box = element("text");
const typed = () => box.value.toWellFormed();
let analysed = null; // the text that the result is for
let source = "article"; // its name in downloads
let running = new AbortController();

function say(message, className = "") {
  Object.assign(element("status"), { textContent: message, className });
}

function stop() {
  running.abort();
  element("stop").hidden = true;
}

// Runs one job in place of any other, and tells how it goes. A job may return a last word.
async function run(doing, job) {
  stop();
  const { signal } = (running = new AbortController());
  const onSlow = () => {
    say(`${doing} This is taking a while.`);
    element("stop").hidden = false;
  };
  say(doing);
  try {
    say((await job((route, content) => post(route, content, signal, onSlow))) ?? "");
  } catch (error) {
    if (signal.aborted) return;
    say(error.message, "error");
    element("status").scrollIntoView({ block: "nearest" });
  }
  stop();
}

function clearResult() {
  analysed = null;
  element("result").hidden = true;
}

async function analyse(send) {
  clearResult();
  const text = typed();
  const answer = await send("article", { text });
  if (!answer.sentences.length) throw new Error("There is no sentence in this text.");
  analysed = text;
  show(answer);
  if (answer.text !== text) return "This was read as a web page, without its tags and menus.";
}

function open(files) {
  const [file] = files;
  const limit = element("file").dataset.limit;
  run(`Reading ${file.name}…`, async (send) => {
    clearResult();
    if (files.length > 1) throw new Error("Drop one file. For many, run “subjectivity summarise”.");
    if (file.size > limit) throw new Error(`${file.name} is over ${limit / 1e6} MB. Paste its text.`);
    await file.slice(0, 1).arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be opened. For a folder, run “subjectivity summarise”.`);
    });
    box.value = (await send(`document?${new URLSearchParams({ name: file.name })}`, file)).text;
    box.dir = direction(box.value);
    source = file.name;
    return analyse(send);
  });
}

async function download(send, format) {
  const content = { text: analysed, name: source, threshold: element("threshold").valueAsNumber };
  const href = URL.createObjectURL(await send(`download/${format}`, content));
  const name = `${source.replace(/\.\w+$/, "")}-opinion.${format}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

box.addEventListener("input", () => {
  stop();
  box.dir = direction(box.value);
  source = "article";
  const stale = analysed !== null && analysed !== typed();
  element("result").inert = stale;
  say(stale ? "The text has changed, so the result below is out of date. Find the opinion again." : "");
});
box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) element("form").requestSubmit();
});
element("form").addEventListener("submit", (event) => {
  event.preventDefault();
  run("Reading…", analyse);
});
element("stop").addEventListener("click", () => {
  stop();
  say("Stopped.");
});
for (const button of element("downloads").children) {
  button.addEventListener("click", () => run("Preparing the file…", (send) => download(send, button.value)));
}

element("open").addEventListener("click", () => element("file").click());
element("file").addEventListener("change", ({ target }) => {
  if (target.files.length) open([...target.files]);
  target.value = ""; // so that the same file can be chosen again
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return; // dragged text goes into the box
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open([...event.dataTransfer.files]);
  });
}
