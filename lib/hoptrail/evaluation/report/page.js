const PAGE = 50;
const field = (id) => document.getElementById(id);

async function load() {
  const packed = atob(field("rows").textContent);
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Strings become text nodes, so nothing that a user wrote is ever read as markup.
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter(Boolean));
  return element;
}

const line = ([before, answer, after]) => make("p", "", before, answer && make("mark", "", answer), after);

const hop = ({ source, sentences }) => make("li", "", make("div", "source", source), ...sentences.map(line));

// One grid row for each utterance. An arc spans the rows from its parent to its child, however their text wraps.
function dialogue({ first, total, utterances, links }) {
  const relations = new Map(links.map(([, child, relation]) => [child, relation]));
  const lines = utterances.map((parts, at) => {
    const element = line(parts);
    if (relations.get(at)) element.append(make("span", "aside", relations.get(at)));
    element.style.gridRow = at + 1;
    return element;
  });
  const arcs = links.map(([parent, child]) => {
    const arc = make("div", utterances[child][1] ? "arc chosen" : "arc");
    arc.style.gridRow = `${parent + 1} / ${child + 1}`;
    arc.style.width = `${Math.min(4, 0.2 + 0.6 * (child - parent))}rem`;
    return arc;
  });
  const label = utterances.length < total ? `Utterances ${first + 1}–${first + utterances.length} of ${total}` : "Dialogue";
  const whole = make("details", "", make("summary", "source", label), make("div", "dialogue", ...arcs, ...lines));
  whole.open = total <= 15;
  return whole;
}

function trail(row) {
  const verdict = row.outcome === "right" ? "right" : `${row.outcome}; gold: ${row.gold?.join(" | ") || "no answer"}`;
  const answer = make(
    "p",
    "",
    row.answer === null ? make("em", "", "No answer in these documents") : make("strong", "", row.answer),
    row.speaker && make("span", "aside", `in the words of ${row.speaker}`),
    make("span", "aside", `confidence ${row.confidence.toFixed(2)}`),
    row.outcome && make("span", `aside ${row.outcome === "right" ? "right" : "wrong"}`, verdict),
    row.id && make("span", "aside", `id ${row.id}`),
  );
  return make("article", "", make("h2", "", row.question), answer, make("ol", "", ...row.hops.map(hop)), row.dialogue && dialogue(row.dialogue));
}

const folded = (text) => text.normalize().toLowerCase();

function searchable(row) {
  const evidence = row.hops.flatMap((step) => [step.source, ...step.sentences.map((parts) => parts.join(""))]);
  return (row.text ??= folded([row.id, row.question, row.answer, row.gold, ...evidence].join("\n")));
}

const rows = await load();
let shown = rows;
let first = 0;

function show(start) {
  first = start;
  const page = shown.slice(first, first + PAGE);
  const [from, to, total] = [first + 1, first + page.length, shown.length].map((count) => count.toLocaleString("en"));
  field("trails").replaceChildren(...page.map(trail));
  field("status").textContent = page.length ? `${from}–${to} of ${total}` : "Nothing matches";
  field("previous").disabled = first === 0;
  field("next").disabled = first + PAGE >= shown.length;
}

function filter() {
  const words = folded(field("search").value).split(/\s+/).filter(Boolean);
  const [least, most] = [Number(field("least").value), Number(field("most").value || 1)];
  const [kind, order] = [field("kind").value, Number(field("order").value)];
  shown = rows.filter(
    (row) =>
      least <= row.confidence &&
      row.confidence <= most &&
      ["", row.outcome, row.answer === null ? "no answer" : "answered"].includes(kind) &&
      words.every((word) => searchable(row).includes(word)),
  );
  if (order) shown.sort((a, b) => order * (a.confidence - b.confidence));
  show(0);
}

document.querySelector("search").addEventListener("input", filter);
field("previous").addEventListener("click", () => show(first - PAGE));
field("next").addEventListener("click", () => show(first + PAGE));
filter();
