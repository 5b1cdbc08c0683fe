// Shows the grades that other boundaries would give, and the correction that sets them.
const byId = id => document.getElementById(id);
const fields = [...document.querySelectorAll("#boundaries input")];
const names = grades.map(([name]) => name);
const inPercent = count => `${Math.round((100 * count) / percents.length)}%`;
const reaching = least => percents.filter(percent => percent >= least).length;
const lowestPass = () => Number(byId("lowest-pass").value);

// The grades above the pass mark keep their places between it and 100%, and those below between it and 0%.
function stretch(mark) {
  const before = grades[lowestPass()][1];
  fields.forEach((field, index) => {
    const least = grades[index][1];
    const moved = least > before ? mark + ((least - before) * (100 - mark)) / (100 - before) : (least * mark) / before;
    field.value = least === before ? mark : mark === before ? least : Math.round(10 * moved) / 10;
  });
}

function show() {
  const bounds = fields.map(field => field.valueAsNumber);
  const isValid = bounds.every(
    (least, index) => (least === 0 || least >= 1) && least <= 100 && (index === 0 || least < bounds[index - 1]),
  );
  fields.forEach((field, index) => {
    const count = reaching(bounds[index]) - (index ? reaching(bounds[index - 1]) : 0);
    const row = field.closest("tr");
    row.querySelector(".count").textContent = isValid ? count : "–";
    row.querySelector(".bar span").style.width = isValid ? inPercent(count) : 0;
  });
  const mark = bounds[lowestPass()], passed = reaching(mark);
  const entries = names.map((name, index) => `${JSON.stringify(name)}: ${bounds[index]}`);
  byId("pass-mark").value = mark;
  byId("passing").textContent = isValid
    ? `With a pass mark of ${mark}%, ${passed} of ${percents.length} pass (${inPercent(passed)}).`
    : "Each grade needs a higher percentage than the next, 0 or from 1 to 100.";
  byId("paste").hidden = !isValid;
  byId("correction").textContent = `- grades: {${entries.join(", ")}}\n  reason: The pass mark is ${mark}%.\n`;
}

byId("pass").addEventListener("input", event => {
  if (event.target.id === "pass-mark") stretch(event.target.valueAsNumber);
  show();
});
for (const control of document.querySelectorAll("#pass :disabled")) control.disabled = false;
show();
