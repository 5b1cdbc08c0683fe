const forms = [...document.forms];
const all = (parent, selector) => [...parent.querySelectorAll(selector)];
let current = 0, right = 0, count = 0;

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
      for (const why of whys) why.hidden = !(key + letters).includes(why.dataset.option);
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
  const isSame = text => plainSpelling(text) === plainSpelling(typed(blank));
  return { isRight: key.spellings.length ? key.spellings.some(isSame) : null, isSame };
}

// Going by way of the capitals folds ß and ς as Python's casefold does.
function plainSpelling(text) {
  const folded = text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
  const signs = folded.replace(/[‐-—−]/g, "-").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
  return signs.replace(/[\u00ad\u200b\ufeff]/g, "").trim().replace(/\s+/g, " ");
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

function mark(item) {
  item.querySelector(".key").hidden = false;
  const whysOf = index => all(item, ".why").filter(why => Number(why.dataset.blank ?? 0) === index);
  const outcomes = blanksOf(item).map((blank, index) => kindOf(blank).mark(blank, whysOf(index)));
  if (outcomes.includes(null)) return say(item, words.practice_compare);
  if (!outcomes.every(Boolean)) nameMistake(item);
  const credit = Math.max(0, ...all(item, ".why[data-credit]:not([hidden])").map(why => why.dataset.credit));
  const isRight = outcomes.every(Boolean) || (credit === 1 && !item.querySelector("[type=checkbox]"));
  if (isRight) say(item, words.practice_right, "right");
  else if (credit || (partialCredit && outcomes.some(Boolean))) say(item, `${words.verdict_partly_right}.`);
  else say(item, words.practice_wrong, "wrong");
  right += isRight;
  count += 1;
}

function showScore() {
  const text = words.practice_score.replace("{right}", right).replace("{count}", count);
  document.getElementById("score").textContent = count ? text : "";
}

function check(form) {
  const items = all(form, ".item");
  for (const item of items) say(item, blanksOf(item).map(problemOf).find(Boolean) ?? "");
  const unanswered = items.flatMap(blanksOf).find(problemOf);
  if (unanswered) return unanswered.querySelector("input").focus();
  items.forEach(mark);
  showScore();
  for (const field of all(form, "input, textarea")) field.disabled = true;
  form.querySelector("details").hidden = false;
  const button = form.querySelector("button");
  button.textContent = current + 1 < forms.length ? words.practice_next : words.practice_again;
  button.focus();
}

function next() {
  forms[current].hidden = true;
  forms[current].innerHTML = untouched[current];
  current = (current + 1) % forms.length;
  if (current === 0) right = count = 0;
  showScore();
  forms[current].hidden = false;
  forms[current].querySelector("h2").focus();
  scrollTo(0, 0);
}

const untouched = forms.map(form => form.innerHTML);
addEventListener("submit", event => {
  event.preventDefault();
  event.target.querySelector("details").hidden ? check(event.target) : next();
});
// An option's letter chooses it, in the blank that has the focus or else in the first.
addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=text], textarea")) return;
  const inputs = all(event.target.closest(".blank, .item") ?? forms[current], ".option input");
  const input = inputs.find(each => each.value === event.key.toUpperCase());
  input?.focus();
  input?.click();
});
forms[0].hidden = false;
