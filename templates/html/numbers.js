// Reads and marks a typed number as `examgen grade` does. The tests hold both to one table of cases.
const PLAIN_SIGNS = { "−": "-", "–": "-", "\u00a0": " ", "\u202f": " ", "\u2009": " ", "’": "'" };
const FULL_WIDTH_OFFSET = 0xfee0;

// Returns the number as a program writes it, or null if the text is none with this decimal sign.
function readWith(decimal, text) {
  const grouping = decimal === "." ? "," : ".";
  const whole = String.raw`\d{0,300}|[1-9]\d{0,2}(?<group>[${grouping}' ])\d{3}(?:\k<group>\d{3}){0,20}`;
  const match = text.match(
    String.raw`^[-+]?(?=[${decimal}]?\d)(?:${whole})([${decimal}]\d{0,300})?([eE][-+]?\d{1,3})?$`);
  return match && (match.groups.group ? text.replaceAll(match.groups.group, "") : text).replace(",", ".");
}

// Returns what the text could mean, as a map from its spelling to its value: 1,234 has two readings.
function readings(typed) {
  const fraction = typed.replace(/[−–]/g, "-").match(/^([-+]?\d{1,30}) ?\/ ?(\d{1,30})$/);
  if (fraction) return new Map(Number(fraction[2]) ? [[typed, fraction[1] / fraction[2]]] : []);
  const texts = [".", ","].map(decimal => readWith(decimal, plainSigns(typed)));
  return new Map(texts.filter(Boolean).map(text => [text, Number(text)]));
}

function plainSigns(typed) {
  const narrow = sign => String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return [...typed].map(sign => PLAIN_SIGNS[sign] ?? sign).join("").replace(/[＋-９]/g, narrow);
}

// The bounds count as right, also where floats store them just off.
function isNear(number, target, tolerance) {
  return target !== null && Math.abs(number - target) <= tolerance + 1e-13 * (Math.abs(target) + tolerance);
}

// Returns { isRight, number }, or { problem } if the student has to type it again. A key of null does not exist.
function judgeNumber(typed, key, tolerance) {
  const nothing = ["dne", "does not exist", "undefined", "none", words.does_not_exist.toLowerCase()];
  if (nothing.includes(typed.toLowerCase())) return { isRight: key === null, number: NaN };
  const values = readings(typed), texts = [...values.keys()];
  if (!texts.length) return { problem: words.practice_number };
  const right = texts.filter(text => isNear(values.get(text), key, tolerance));
  const candidates = right.length ? right : texts;
  const best = candidates.find(text => text.includes(".")) ?? candidates[0];
  // Two readings matter only if one is right, and then the exam's decimal sign must agree with it.
  const isDisputed = right.length > 0 && right.length < texts.length;
  if (isDisputed && best !== typed && best !== readWith(decimalComma ? "," : ".", plainSigns(typed))) {
    return { problem: words.practice_ambiguous.replace("{first}", texts[0]).replace("{second}", texts[1]) };
  }
  return { isRight: right.length > 0, number: values.get(best) };
}
