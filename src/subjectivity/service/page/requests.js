// Talks to the service. Every failure becomes an error that says what happened and what to do.

const PULSE = 3_000; // milliseconds between checks that the service is alive
const SILENCE = 8_000; // for the answer to such a check
const PATIENCE = 120_000; // for any answer, with one more for each character that was sent

const GONE = "The service cannot be reached. Check that “subjectivity serve” is running, then try again.";
const STALLED = "The service has stopped answering. Restart “subjectivity serve”, then try again.";

// Posts a file as it is, or anything else as JSON. Gives the answer's JSON, or else its bytes.
export async function post(route, content, signal, onSlow = () => {}) {
  const isFile = content instanceof Blob;
  const body = isFile ? content : JSON.stringify(content);
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const watch = watchService(PATIENCE + (body.length ?? 0), onSlow);
  const either = AbortSignal.any([signal, watch.signal]);
  let response, answer;
  try {
    response = await fetch(route, { method: "POST", headers, body, signal: either });
    const isJson = response.headers.get("Content-Type") === "application/json";
    answer = await (isJson ? response.json() : response.blob());
  } catch {
    throw new Error(watch.signal.aborted ? STALLED : GONE);
  } finally {
    watch.abort();
  }
  if (response.ok) return answer;
  const failed = `The service failed, with status ${response.status}. Try again, or see its log.`;
  throw new Error(answer.detail ?? failed);
}

// A long article takes long, so a request is given up early only if the service shows no life.
function watchService(patience, onSlow) {
  const watch = new AbortController();
  const after = (delay, act) => setTimeout(() => watch.signal.aborted || act(), delay);
  async function check() {
    onSlow();
    const silence = after(SILENCE, () => watch.abort());
    await fetch("health", { signal: watch.signal }).then(() => clearTimeout(silence), () => {});
    after(PULSE, check);
  }
  after(PULSE, check);
  after(patience, () => watch.abort());
  return watch;
}
