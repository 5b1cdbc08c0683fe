// Marking one question, by the same rules as in the terminal.
const forms = [...document.forms];
const all = (parent, selector) => [...parent.querySelectorAll(selector)];

// For each kind of blank: `problem` says why it cannot be marked yet. `mark` shows the reasons that apply,
// and returns whether the answer is right, or null if the student has to compare it with the key.
const KINDS = {
  options: {
    problem: blank => blank.dataset.key && !chosen(blank) && words.practice_choose,
    mark(blank, whys) {
      const key = blank.dataset.key, letters = chosen(blank);
      for (const input of all(blank, "input")) {
        input.parentElement.classList.toggle("right", key.includes(input.value));
        input.parentElement.classList.toggle("wrong", input.checked && !key.includes(input.value));
      }
      const isMulti = Boolean(blank.querySelector("[type=checkbox]"));
      for (const why of whys) {
        const isChosen = letters.includes(why.dataset.option), isKey = key.includes(why.dataset.option);
        why.hidden = !isChosen && !isKey;
        why.dataset.misjudged = isChosen !== isKey && (isChosen || isMulti);
      }
      if (isMulti) showMissed(blank, key, letters);
      return letters === key;
    },
  },
  number: {
    problem: blank => judge(blank).problem,
    mark(blank) {
      const { isRight } = judge(blank);
      blank.querySelector("input").classList.add(isRight ? "right" : "wrong");
      return isRight;
    },
  },
  line: {
    problem: blank => (typed(blank) ? judgeLine(blank).problem : words.practice_type),
    mark(blank, whys) {
      const { isRight, isSame } = judgeLine(blank);
      const fitting = isRight === false ? whys.filter(why => isSame(why.dataset.text)) : [];
      if (fitting.length) fitting.sort((a, b) => b.dataset.credit - a.dataset.credit)[0].hidden = false;
      return isRight;
    },
  },
  writing: { problem: () => "", mark: () => null },
};

function showMissed(blank, key, letters) {
  for (const input of all(blank, "input")) {
    if (key.includes(input.value) && !input.checked) input.parentElement.dataset.missed = words.practice_missed;
  }
  const listed = (word, these, without) => {
    const left = [...these].filter(letter => !without.includes(letter));
    return left.length ? `${word}: ${left.join(", ")}. ` : "";
  };
  const text = listed(words.practice_missed, key, letters) + listed(words.practice_wrongly_chosen, letters, key);
  Object.assign(blank.closest(".item").querySelector(".misjudged"), { textContent: text, hidden: !text });
}

function kindOf(blank) {
  if (blank.querySelector("textarea")) return KINDS.writing;
  if (blank.querySelector(".option input")) return KINDS.options;
  return "line" in blank.dataset ? KINDS.line : KINDS.number;
}

// An item with only one blank is that blank itself.
const blanksOf = item => (item.querySelector(".blank") ? all(item, ".blank") : [item]);
const typed = blank => blank.querySelector("input").value.trim();
const chosen = blank => all(blank, "input:checked").map(input => input.value).join("");
const judge = blank => judgeNumber(typed(blank), JSON.parse(blank.dataset.key), Number(blank.dataset.tolerance));
const problemOf = blank => kindOf(blank).problem(blank);

function judgeLine(blank) {
  const key = JSON.parse(blank.dataset.line);
  if (key.formula) return judgeFormula(typed(blank), key);
  const isSame = text => bareWords(text) === bareWords(typed(blank));
  return { isRight: key.spellings.length ? key.spellings.some(isSame) : null, isSame };
}

// Going by way of the capitals folds ß and ς as Python's casefold does.
function plainSpelling(text) {
  const folded = text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
  const signs = folded.replace(/[‐-—−]/g, "-").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
  return signs.replace(/[\u00ad\u200b\ufeff]/g, "").trim().replace(/\s+/g, " ");
}

function bareWords(text) {
  const article = /^((the|an?|der|die|das|eine?|les?|las?|el|los|il|het|een|une|una) |l')(?=[^ ,]{2})/;
  const words = plainSpelling(text).replace(/(?<=[\p{L}\p{N}_])\.$/u, "").replace(article, "");
  const spaced = words.replace(/(?<=[\p{L}\p{N}])-(?=\p{L}{2})/gu, " ");
  return spaced.replace(/[äöü]/g, umlaut => ({ ä: "ae", ö: "oe", ü: "ue" })[umlaut]);
}

function say(item, text, kind = "") {
  Object.assign(item.querySelector(".verdict"), { textContent: text, hidden: !text, className: `verdict ${kind}` });
}

// Shows the mistake that explains every box. Of several, it is the one that earns most, and then the nearest.
function nameMistake(item) {
  const fitting = all(item, ".why[data-numbers]").flatMap(why => {
    const numbers = blanksOf(item).map(blank => judge(blank).number), slips = JSON.parse(why.dataset.numbers);
    const distance = slips.reduce((sum, [value], index) => sum + Math.abs(value - numbers[index]), 0);
    return slips.every((slip, index) => isNear(numbers[index], ...slip)) ? [{ why, distance }] : [];
  });
  fitting.sort((a, b) => b.why.dataset.credit - a.why.dataset.credit || a.distance - b.distance);
  if (fitting.length) fitting[0].why.hidden = false;
}

// Returns whether the item is right, or null if the student has to judge that.
function mark(item) {
  item.querySelector(".key").hidden = false;
  const whysOf = index => all(item, ".why").filter(why => Number(why.dataset.blank ?? 0) === index);
  const outcomes = blanksOf(item).map((blank, index) => kindOf(blank).mark(blank, whysOf(index)));
  if (outcomes.includes(null)) {
    say(item, words.practice_compare);
    item.append(document.getElementById("self-mark").content.cloneNode(true));
    return null;
  }
  if (!outcomes.every(Boolean)) nameMistake(item);
  const credit = Math.max(0, ...all(item, ".why[data-credit]:not([hidden])").map(why => why.dataset.credit));
  const isRight = outcomes.every(Boolean) || (credit === 1 && !item.querySelector("[type=checkbox]"));
  if (isRight) say(item, words.practice_right, "right");
  else if (credit || (partialCredit && outcomes.some(Boolean))) say(item, `${words.verdict_partly_right}.`);
  else say(item, words.practice_wrong, "wrong");
  return isRight;
}

// Returns whether every blank can be marked. Otherwise it says why not, and goes to the first such blank.
function isComplete(form) {
  const items = all(form, ".item");
  for (const item of items) say(item, blanksOf(item).map(problemOf).find(Boolean) ?? "");
  const unanswered = items.flatMap(blanksOf).find(problemOf);
  unanswered?.querySelector("input").focus();
  return !unanswered;
}

// Shows the verdicts and keys, and returns each item's mark.
function markForm(form) {
  const marks = all(form, ".item").map(mark);
  for (const field of all(form, "input, textarea")) field.disabled = true;
  form.querySelector("details").hidden = false;
  return marks;
}

// The reason for a right option is shown too, but is no mistake of someone who chose it.
const isMade = why => !why.hidden && why.dataset.misjudged !== "false";

// An option's letter chooses it, in the blank that has the focus or else in the first.
addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=text], textarea")) return;
  const inputs = all(event.target.closest(".blank, .item") ?? document.querySelector("form:not([hidden]), #summary:not([hidden])"), ".option input");
  const input = inputs.find(each => each.value === event.key.toUpperCase());
  input?.focus();
  input?.click();
});
