// An article's text only ever enters the page as text nodes.

const element = (id) => document.getElementById(id);
const percent = (share) => `${Math.round(100 * share)}%`;
let shown = []; // each sentence, with its node

async function post(route, text) {
  const response = await fetch(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text }),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

// Fills a node with text, and gives each part a span. Offsets count characters, not UTF-16 units.
function fill(node, text, parts) {
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start, end).join("");
  let at = 0;
  node.replaceChildren();
  const spans = parts.map(({ start, end }) => {
    const span = document.createElement("span");
    span.textContent = slice(start, end);
    node.append(slice(at, start), span);
    at = end;
    return span;
  });
  node.append(slice(at));
  return spans;
}

function applyThreshold() {
  const threshold = element("threshold").valueAsNumber;
  const count = shown.filter(({ node, probability }) =>
    node.classList.toggle("subj", probability > threshold),
  ).length;
  const share = count / Math.max(1, shown.length);
  element("threshold-value").textContent = threshold.toFixed(2);
  element("gauge").value = share;
  element("share").textContent = percent(share);
  element("count").textContent = `${count} of ${shown.length} sentences`;
}

async function explain({ node, scored, probability, quoted }) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  node.classList.add("chosen");
  const speech = quoted ? " It is quoted speech." : "";
  element("verdict").textContent =
    `${percent(probability)} likely to be opinion.${speech} Orange words push towards opinion, blue ones away.`;
  element("words").textContent = "Weighing the words…";
  const words = await post("explain", scored).catch((error) => error);
  if (!node.isConnected || !node.classList.contains("chosen")) return; // a later click counts
  if (words instanceof Error) {
    element("words").textContent = words.message;
    return;
  }
  const largest = Math.max(0.5, ...words.map(({ weight }) => Math.abs(weight)));
  fill(element("words"), scored, words).forEach((span, n) => {
    span.className = "word";
    span.classList.toggle("towards-obj", words[n].weight < 0);
    span.classList.toggle("decisive", words[n].decisive);
    span.style.setProperty("--strength", Math.abs(words[n].weight) / largest);
  });
}

function show(text, { sentences, threshold }) {
  if (element("result").hidden) element("threshold").value = threshold;
  shown = fill(element("article"), text, sentences).map((node, n) => {
    const sentence = { ...sentences[n], node };
    Object.assign(node, { className: "sentence", tabIndex: 0, role: "button" });
    node.title = `${percent(sentence.probability)} likely to be opinion`;
    node.style.setProperty("--strength", sentence.probability);
    node.addEventListener("click", () => explain(sentence));
    node.addEventListener("keydown", ({ key }) => key === "Enter" && explain(sentence));
    return sentence;
  });
  element("verdict").textContent = "Click a sentence to see the words that drove its score.";
  element("words").textContent = "";
  element("result").hidden = false;
  applyThreshold();
}

element("threshold").addEventListener("input", applyThreshold);
element("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = element("text").value.toWellFormed();
  element("analyse").disabled = true;
  element("status").textContent = "Reading…";
  try {
    show(text, await post("article", text));
    element("status").textContent = "";
  } catch (error) {
    element("status").textContent = error.message;
  } finally {
    element("analyse").disabled = false;
  }
});
