// Shows an analysis: the shaded sentences, their share, and one sentence's words.

import { post } from "./requests.js";
import { fill } from "./text.js";

export const element = (id) => document.getElementById(id);
const percent = (share) => `${Math.round(100 * share)}%`;
const slider = element("threshold");
let shown = []; // each sentence, with its node
let explaining = new AbortController();
let chosen = null;

export function show({ text, paragraphs, sentences }) {
  explaining.abort();
  chosen = null;
  shown = fill(element("article"), text, paragraphs, sentences).map((node, n) => {
    const sentence = { ...sentences[n], node };
    Object.assign(node, { className: "sentence", tabIndex: 0, role: "button" });
    node.title = `${percent(sentence.probability)} likely to be opinion`;
    node.style.setProperty("--strength", sentence.probability);
    node.addEventListener("click", () => explain(sentence));
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault(); // Space would scroll
      explain(sentence);
    });
    return sentence;
  });
  element("explanation").hidden = true;
  Object.assign(element("result"), { hidden: false, inert: false });
  applyThreshold();
}

function applyThreshold() {
  const threshold = slider.valueAsNumber;
  const count = shown.filter(({ node, probability }) =>
    node.classList.toggle("subj", probability > threshold),
  ).length;
  element("threshold-value").textContent = slider.ariaValueText = percent(threshold);
  element("reset").hidden = Math.abs(threshold - slider.defaultValue) < 1e-9;
  element("gauge").value = count / shown.length;
  element("share").textContent = percent(count / shown.length);
  element("count").textContent = `${count} of ${shown.length} sentence${shown.length > 1 ? "s" : ""}`;
}

async function explain(sentence) {
  const { node, scored, probability, quoted } = sentence;
  explaining.abort();
  const { signal } = (explaining = new AbortController());
  chosen?.node.removeAttribute("aria-current");
  chosen = sentence;
  node.ariaCurrent = "true";
  const speech = quoted ? " It is quoted speech." : "";
  element("verdict").textContent = `${percent(probability)} likely to be opinion.${speech}`;
  Object.assign(element("words"), { textContent: "Weighing the words…", className: "" });
  element("explanation").hidden = false;
  try {
    const words = await post("explain", { text: scored, threshold: slider.valueAsNumber }, signal);
    showWords(scored, node.parentNode.dir, words);
  } catch (error) {
    if (signal.aborted) return; // a later choice counts
    Object.assign(element("words"), { textContent: error.message, className: "error" });
  }
  makeRoomForPanel();
  if (document.activeElement !== node) return; // the reader has moved on
  for (const part of [element("panel"), node]) part.scrollIntoView({ block: "nearest" });
}

function showWords(text, direction, words) {
  const largest = Math.max(0.5, ...words.map(({ weight }) => Math.abs(weight)));
  fill(element("words"), text, [{ start: 0, direction }], words).forEach((span, n) => {
    const { weight, decisive } = words[n];
    span.className = "word";
    span.title = `${weight < 0 ? "" : "+"}${weight.toFixed(2)} on the log-odds of opinion`;
    span.classList.toggle("towards-obj", weight < 0);
    span.classList.toggle("decisive", decisive);
    span.style.setProperty("--strength", Math.abs(weight) / largest);
  });
}

function makeRoomForPanel() {
  document.documentElement.style.setProperty("--panel", `${element("panel").offsetHeight}px`);
}

new ResizeObserver(makeRoomForPanel).observe(element("panel"));
slider.addEventListener("input", () => {
  const wasOpinion = chosen?.node.classList.contains("subj");
  applyThreshold();
  // Which words are decisive depends on the label.
  if (chosen && chosen.node.classList.contains("subj") !== wasOpinion) explain(chosen);
});
element("reset").addEventListener("click", () => {
  slider.value = slider.defaultValue;
  slider.dispatchEvent(new Event("input"));
  slider.focus();
});
