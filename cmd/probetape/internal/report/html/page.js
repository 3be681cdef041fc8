"use strict";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
}

/** @param {Element} timeline */
function filter(timeline) {
  const methods = timeline.getElementsByTagName("select")[0];
  const [search, citedOnly] = timeline.getElementsByTagName("input");
  const known = new Set([...methods.options].map(option => option.value.toLowerCase()));
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = all(timeline, ".row");
  for (const row of rows) {
    const method = row.querySelector(".method")?.textContent ?? "";
    const text = words.length > 0 ? (row.textContent ?? "").toLowerCase() : "";
    // A word that is the name of a method means that method, and not a mention of it.
    const matches = words.every(word => known.has(word) ? word === method.toLowerCase() : text.includes(word));
    row.hidden = !matches || (methods.value !== "" && methods.value !== method) ||
      (citedOnly.checked && !row.classList.contains("cited"));
  }
  timeline.getElementsByTagName("output")[0].value = `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
}

/**
 * @param {Element} parent has blocks of text, each of which is scrolled to a mark
 * @param {number} at is an offset in the wanted mark. With none there, the first is taken
 */
function scrollToMarks(parent, at) {
  for (const block of all(parent, "pre")) {
    const marks = all(block, "mark");
    const mark = marks.findLast(candidate => Number(candidate.dataset.at) <= at) ?? marks[0];
    block.scrollTop = (mark?.offsetTop ?? 0) - block.clientHeight / 4;
  }
}

/** The offset of the mark that the link last followed is about. */
let wantedMark = 0;

/** @param {string} hash names an element, which is then shown whatever is folded or filtered */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.hidden = false;
    fold.open = true;
  }
  if (target.matches("h2") && target.nextElementSibling instanceof HTMLDetailsElement) {
    target.nextElementSibling.open ||= target.nextElementSibling.matches(".timeline");
  }
  target.scrollIntoView();
  if (target.matches("figure")) scrollToMarks(target, wantedMark);
}

/** @param {HTMLAnchorElement} link leads within the page */
function follow(link) {
  const back = /** @type {HTMLAnchorElement} */ (document.getElementById("return"));
  const finding = link.matches(".cite") ? link.closest(".finding") : null;
  wantedMark = Number(link.dataset.at ?? 0);
  reveal(link.hash);
  back.hidden = !finding;
  if (finding) back.href = "#" + finding.id;
}

/** @param {HTMLElement} button follows the command that it copies */
async function copy(button) {
  const command = /** @type {Element} */ (button.previousElementSibling);
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(command);
    button.textContent = "Selected";
  }
}

function filterAll() {
  all(document, ".timeline").forEach(filter);
}

document.title = `${(document.querySelector("#overview h1") ?? document.querySelector("h1"))?.textContent ?? ""}` +
  " · probetape";
for (const timeline of all(document, ".timeline")) {
  timeline.addEventListener("input", () => filter(timeline));
}
for (const button of all(document, ".command button")) {
  button.hidden = false;
  button.addEventListener("click", () => copy(button));
}
document.addEventListener("click", event => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.getAttribute("href")?.startsWith("#")) follow(link);
});
for (const proof of all(document, ".proof")) {
  proof.addEventListener("toggle", () => scrollToMarks(proof, 0));
}
addEventListener("hashchange", () => reveal(location.hash));
// After Back or a reload, a browser fills in the filters again, and does so only once the page has loaded.
addEventListener("pageshow", () => setTimeout(() => {
  filterAll();
  reveal(location.hash);
}));
filterAll();
