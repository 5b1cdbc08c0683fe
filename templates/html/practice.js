const forms = [...document.forms];
const all = (parent, selector) => [...parent.querySelectorAll(selector)];
let current = 0, right = 0, count = 0;

function judge(item) {
  const { key, tolerance } = item.dataset;
  return judgeNumber(item.querySelector("input").value.trim(), JSON.parse(key), Number(tolerance));
}

const chosen = item => all(item, "input:checked").map(input => input.value).join("");

function missing(item) {
  const { type, key } = item.dataset;
  if (type === "numeric") return judge(item).problem;
  return type !== "open" && key && !chosen(item) && words.practice_choose;
}

function say(item, text, kind = "") {
  Object.assign(item.querySelector(".verdict"), { textContent: text, hidden: !text, className: `verdict ${kind}` });
}

function markNumber(item) {
  const { isRight, number } = judge(item), tolerance = Number(item.dataset.tolerance);
  if (isRight) return true;
  const distance = why => Math.abs(why.dataset.value - number);
  const near = all(item, ".why").filter(why => isNear(number, Number(why.dataset.value), tolerance));
  if (near.length) near.sort((a, b) => distance(a) - distance(b))[0].hidden = false;
  return false;
}

function markOptions(item) {
  const key = item.dataset.key, letters = chosen(item);
  for (const input of all(item, "input")) {
    input.parentElement.classList.toggle("right", key.includes(input.value));
    input.parentElement.classList.toggle("wrong", input.checked && !key.includes(input.value));
  }
  for (const why of all(item, ".why")) why.hidden = !(key + letters).includes(why.dataset.option);
  return letters === key;
}

function mark(item) {
  const type = item.dataset.type;
  item.querySelector(".key").hidden = false;
  if (type === "open") return say(item, words.practice_compare);
  const isRight = type === "numeric" ? markNumber(item) : markOptions(item);
  say(item, isRight ? words.practice_right : words.practice_wrong, isRight ? "right" : "wrong");
  right += isRight;
  count += 1;
}

function showScore() {
  const text = words.practice_score.replace("{right}", right).replace("{count}", count);
  document.getElementById("score").textContent = count ? text : "";
}

function check(form) {
  const items = all(form, ".item");
  for (const item of items) say(item, missing(item) || "");
  const unanswered = items.find(missing);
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
// An option's letter chooses it, in the part that has the focus or else in the first.
addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=text], textarea")) return;
  const inputs = all(event.target.closest(".item") ?? forms[current], ".option input");
  const input = inputs.find(each => each.value === event.key.toUpperCase());
  input?.focus();
  input?.click();
});
forms[0].hidden = false;
