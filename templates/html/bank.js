"use strict";
const cards = [...document.querySelectorAll("main > .question")];
const filters = [...document.querySelectorAll("search select")];
const words = document.getElementById("words");
const chosen = document.getElementById("chosen");
const texts = new Map();

// Case, accents and hyphens do not count, and neither does the s or z of "regularisation".
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[-–_/]/g, " ").replace(/iz/g, "is");
}

function textOf(card) {
  if (!texts.has(card)) texts.set(card, plain(`${card.dataset.words} ${card.textContent}`));
  return texts.get(card);
}

function counted(count) {
  return count === 1 ? "1 question" : `${count} questions`;
}

function showMatches() {
  const wanted = plain(words.value).split(/\s+/).filter(Boolean);
  for (const card of cards) {
    card.hidden = !(
      filters.every((filter) => !filter.value || card.dataset[filter.id] === filter.value) &&
      wanted.every((word) => textOf(card).includes(word))
    );
  }
  const shown = cards.filter((card) => !card.hidden).length;
  document.getElementById("count").value = shown === cards.length ? counted(shown) : `${shown} of ${cards.length}`;
}

function showChosen() {
  const ticked = cards.filter((card) => card.querySelector(".choose").checked).map((card) => card.dataset);
  const minutes = ticked.reduce((sum, each) => sum + Number(each.minutes), 0);
  const lines = ticked.map(({ id }) => `  - ${/^\w[\w./-]*$/.test(id) ? id : JSON.stringify(id)}`);
  chosen.hidden = !ticked.length;
  chosen.querySelector("summary").textContent = `${counted(ticked.length)}, ${+minutes.toFixed(1)} min`;
  chosen.querySelector("pre").textContent = ["questions:", ...lines].join("\n");
}

for (const field of [words, ...filters]) {
  field.addEventListener(field === words ? "input" : "change", () => {
    showMatches();
    scrollTo(0, 0);
  });
}
document.querySelector("main").addEventListener("change", showChosen);
// A browser fills the fields again when one comes back to the page.
addEventListener("pageshow", () => {
  showMatches();
  showChosen();
});
