// Lays text out. It only ever enters the page as text nodes.

const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

// The direction of text that the service has not seen yet. A browser would go by the first letter.
export function direction(text) {
  const letters = text.slice(0, 5000).match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length ? "rtl" : "ltr";
}

// Fills a node with paragraphs, and gives each part a span. Offsets count characters, not UTF-16 units.
export function fill(node, text, paragraphs, parts) {
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start, end).join("");
  const spans = [];
  node.replaceChildren();
  for (const { start, end = characters.length, direction } of paragraphs) {
    const paragraph = Object.assign(document.createElement("p"), { dir: direction });
    let at = start;
    for (let part; (part = parts[spans.length])?.start < end; at = part.end) {
      const span = document.createElement("span");
      span.textContent = slice(part.start, part.end);
      paragraph.append(slice(at, part.start), span);
      spans.push(span);
    }
    paragraph.append(slice(at, end));
    node.append(paragraph);
  }
  return spans;
}
