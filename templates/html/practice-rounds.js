// Which question is shown, and what the browser remembers. A form holds no state: it is filled from `round`.
const byId = id => document.getElementById(id);
const untouched = forms.map(form => form.innerHTML);
const RECENT_ANSWERS = 10, WEAK_BELOW = 0.6, MISTAKES_LISTED = 5;
// A round belongs to these draws. The answers to each question also serve a later page with other draws.
const ROUND = `examgen-practice-${[...untouched.join()].reduce((hash, sign) => (31 * hash + sign.codePointAt(0)) | 0, 0)}`;
const PAST = "examgen-practice-answers";
const unsaved = {};

function load(key) {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unsaved[key] = value;
    byId("not-saved").hidden = false;
  }
}

const idOf = index => forms[index].dataset.question;
const topicOf = id => id.split("/")[0];
const pastAnswers = () => [load(PAST)].flat().filter(each => typeof each?.id === "string" && each.mistakes);
const marksOf = answer => (answer?.marks ?? []).filter(mark => mark !== null);

// Returns a number that is the lower, the sooner a question should come. The terminal ranks alike.
function rank(index, past, lastRound) {
  const id = idOf(index), inTopic = past.filter(each => topicOf(each.id) === topicOf(id));
  const own = past.filter(each => each.id === id);
  const latest = own.findLast(each => each.draw === `${lastRound?.started}-${index}`) ?? own.at(-1);
  const isRepeated = name => inTopic.filter(each => each.mistakes.includes(name)).length > 1;
  const recent = inTopic.slice(-RECENT_ANSWERS);
  const isWeak = recent.filter(each => each.isRight).length < WEAK_BELOW * recent.length;
  const isWrong = latest?.isRight === false, isNew = !latest || (lastRound && !lastRound.answers[index]?.marks);
  return [isWrong && latest.mistakes.some(isRepeated), isWrong, isNew && isWeak, isNew, isWeak, true].findIndex(Boolean);
}

function newRound(lastRound) {
  const past = pastAnswers(), ranks = forms.map((_, index) => rank(index, past, lastRound));
  return { started: Date.now(), order: [...forms.keys()].sort((a, b) => ranks[a] - ranks[b]), position: 0, answers: {} };
}

function remember(index) {
  const answer = round.answers[index], draw = `${round.started}-${index}`, marks = marksOf(answer);
  const entry = { id: idOf(index), draw, isRight: marks.every(Boolean), mistakes: answer.mistakes.map(each => each.name) };
  if (marks.length) save(PAST, [...pastAnswers().filter(each => each.draw !== draw), entry]);
  save(ROUND, round);
  showScore();
}

const fieldsOf = form => all(form, "input, textarea");
const isTicked = field => field.type === "radio" || field.type === "checkbox";
const valuesOf = form => fieldsOf(form).map(field => (isTicked(field) ? field.checked : field.value));
const scoreOf = marks => words.practice_score.replace("{right}", marks.filter(Boolean).length).replace("{count}", marks.length);

function showScore() {
  const marks = Object.values(round.answers).flatMap(marksOf);
  byId("score").textContent = marks.length ? scoreOf(marks) : "";
}

function check(form) {
  if (!isComplete(form)) return;
  const index = forms.indexOf(form), values = valuesOf(form), marks = markForm(form);
  const mistakes = all(form, ".why").flatMap((why, at) => (isMade(why) ? [{ name: why.dataset.mistake, at }] : []));
  round.answers[index] = { values, marks, mistakes };
  remember(index);
  showChecked(index);
  forms[index].querySelector(":scope > button").focus();
}

function showChecked(index) {
  const isLast = round.order.at(-1) === index;
  forms[index].querySelector(":scope > button").textContent = isLast ? words.practice_summary : words.practice_next;
  byId("skip").hidden = true;
  all(forms[index], ".item").forEach((item, at) => {
    for (const button of all(item, ".self-mark button")) {
      button.setAttribute("aria-pressed", String(round.answers[index].marks[at]) === button.value);
    }
  });
}

function showQuestion(index) {
  const form = forms[index], answer = round.answers[index];
  fieldsOf(form).forEach((field, at) => {
    if (answer) field[isTicked(field) ? "checked" : "value"] = answer.values[at];
  });
  form.querySelector("h2").textContent = words.practice_position.replace("{number}", round.position + 1).replace("{count}", forms.length);
  if (answer?.marks) {
    markForm(form);
    showChecked(index);
  }
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function showSummary() {
  const rows = round.order.map((index, position) => {
    const answer = round.answers[index], marks = marksOf(answer);
    const title = element("button", { className: "link", onclick: () => go(position) }, forms[index].dataset.title);
    const outcome = marks.length ? scoreOf(marks) : answer?.marks ? "–" : words.practice_skipped;
    const className = !marks.length ? "soft" : marks.every(Boolean) ? "verdict right" : "verdict wrong";
    return element("li", {}, element("div", {}, title, element("span", { className }, outcome)));
  });
  byId("results").replaceChildren(...rows);
  const made = new Map();
  for (const [index, answer] of Object.entries(round.answers)) {
    for (const { name, at } of answer.mistakes ?? []) {
      const key = `${topicOf(idOf(index))} ${name}`;
      made.set(key, { form: forms[index], at, times: (made.get(key)?.times ?? 0) + 1 });
    }
  }
  const commonest = [...made.values()].sort((a, b) => b.times - a.times).slice(0, MISTAKES_LISTED);
  byId("mistakes").hidden = !commonest.length;
  byId("mistakes").querySelector("ul").replaceChildren(...commonest.map(({ form, at, times }) => {
    const shown = all(form, ".why")[at], why = shown.cloneNode(true);
    if ("statement" in why.dataset) {
      const statement = shown.closest(".item").querySelector(`[value="${why.dataset.option}"] ~ div`);
      const isKey = shown.closest(".item").dataset.key.includes(why.dataset.option);
      why.prepend(`${isKey ? words.practice_missed : words.practice_wrongly_chosen}: `, element("q", {}, ...statement.cloneNode(true).childNodes));
    }
    if (why.dataset.option) why.querySelector("b").remove();
    return element("li", {}, element("b", {}, `${times}× ${form.dataset.title}. `), ...why.childNodes);
  }));
}

// Shows the question at this place in the round, or after the last one the summary.
function go(position) {
  round.position = position;
  save(ROUND, round);
  forms.forEach((form, index) => {
    if (!form.hidden || !form.querySelector("details").hidden) form.innerHTML = untouched[index];
    form.hidden = index !== round.order[position];
  });
  const isOver = position === forms.length;
  byId("summary").hidden = !isOver;
  byId("skip").hidden = byId("finish").hidden = isOver;
  byId("back").disabled = position === 0;
  isOver ? showSummary() : showQuestion(round.order[position]);
  showScore();
  (isOver ? byId("summary") : forms[round.order[position]]).querySelector("h2").focus();
  scrollTo(0, 0);
}

function start(lastRound) {
  round = newRound(lastRound);
  go(0);
}

addEventListener("submit", event => {
  event.preventDefault();
  const form = event.target;
  form.querySelector("details").hidden ? check(form) : go(round.order.indexOf(forms.indexOf(form)) + 1);
});
addEventListener("input", ({ target: { form } }) => {
  round.answers[forms.indexOf(form)] = { values: valuesOf(form) };
  save(ROUND, round);
});
addEventListener("click", ({ target }) => {
  if (!target.matches(".self-mark button")) return;
  const index = forms.indexOf(target.form);
  round.answers[index].marks[all(target.form, ".item").indexOf(target.closest(".item"))] = target.value === "true";
  remember(index);
  showChecked(index);
});
byId("back").onclick = () => go(round.position - 1);
byId("skip").onclick = () => go(round.position + 1);
byId("finish").onclick = () => go(forms.length);
byId("again").onclick = () => start(round);
byId("forget").onclick = () => {
  if (!confirm(words.practice_forget_sure)) return;
  const topics = forms.map((_, index) => topicOf(idOf(index)));
  save(PAST, pastAnswers().filter(each => !topics.includes(topicOf(each.id))));
  start();
};

let round = load(ROUND);
document.querySelector("nav").hidden = false;
round?.order?.length === forms.length && round.answers ? go(round.position) : start();
