// Marks a typed formula as `examgen grade` does; see examgen/text/algebra/evaluation.py and equality.py.
const ROUNDING = 4e-16, SIGN_FUNCTIONS = ["abs", "sign", "max", "min", "relu"];
const ARITHMETIC = ["*", "/", "^", "frac", "negative", "abs", "max", "min", "sign", "floor", "ceil"];
const LINEAR = ["*", "negative", "abs", "max", "min", "relu"];
const SMOOTH = ["sin", "cos", "tan", "sec", "cot", "atan", "sinh", "cosh", "tanh", "sech", "exp", "erf", "sigmoid"];
const NEVER_ZERO = ["*", "/", "frac", "^", "exp", "sech", "sigmoid", "gamma", "factorial", "beta"];
const isWhole = Number.isSafeInteger;

// Stirling's series, after moving x up to where that is accurate.
function gamma(x) {
  if (x <= 0 && isWhole(x)) return Infinity;
  if (x < -170) return 0;
  if (x < 15) return gamma(x + 1) / x;
  const terms = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360];
  const series = terms.reduce((total, term, k) => total + term / x ** (2 * k + 1), 0);
  return Math.sqrt(2 * Math.PI / x) * x ** (x / 2) * Math.exp(-x) * Math.exp(series) * x ** (x / 2);
}

function erf(x) {
  if (Math.abs(x) > 6) return Math.sign(x);
  let term = x, total = x;
  for (let k = 1; k < 150; k++) total += term *= 2 * x * x / (2 * k + 1);
  return 2 / Math.sqrt(Math.PI) * Math.exp(-x * x) * total;
}

const SPECIAL = {
  erf,
  gamma,
  factorial: n => gamma(n + 1),
  beta: (a, b) => gamma(a) * gamma(b) / gamma(a + b),
  binomial: (n, k) => gamma(n + 1) / gamma(k + 1) / gamma(n - k + 1),
};
// The other functions are Math's own.
const OPERATIONS = {
  ...SPECIAL,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  frac: (a, b) => a / b,
  "^": Math.pow,
  negative: x => -x,
  ln: Math.log,
  log: (x, base = Math.E) => Math.log(x) / Math.log(base),
  root: (degree, x) => x ** (1 / degree),
  sec: x => 1 / Math.cos(x),
  cot: x => 1 / Math.tan(x),
  sech: x => 1 / Math.cosh(x),
  relu: x => Math.max(x, 0),
  sigmoid: x => 1 / (1 + Math.exp(-x)),
};

// How far an argument can move before the function behaves quite differently.
function reach(operation, numbers, index) {
  const isPolynomial = operation === "^" && numbers[1] > 0 && isWhole(numbers[1]);
  if (LINEAR.includes(operation) || (index === 0 && (isPolynomial || ["/", "frac"].includes(operation)))) return Infinity;
  return SMOOTH.includes(operation) ? 1 : Math.abs(numbers[index]);
}

// Takes and returns pairs of a number and its rounding error. It throws "undefined" or "unknown".
function applied(operation, given) {
  const compute = OPERATIONS[operation] ?? Math[operation], numbers = given.map(([number]) => number);
  if (given.some(([, error], index) => error > 1e-3 * reach(operation, numbers, index))) throw "unknown";
  const result = compute(...numbers), size = Math.abs(result), hasZero = numbers.includes(0);
  if (Number.isNaN(result)) throw hasZero || operation in SPECIAL ? "unknown" : "undefined";
  if (size ? size <= 1e-290 || size >= 1e290 : NEVER_ZERO.includes(operation) && !hasZero) throw "unknown";
  let spread = operation === "*" ? given[0][1] * given[1][1] : 0;
  given.forEach(([number, error], index) => {
    const change = step => Math.abs(compute(...numbers.map((each, k) => (k === index ? number + step : each))) - result);
    if (error) spread += Math.max(change(error), change(-error));
  });
  if (Number.isNaN(spread)) throw "undefined";
  if (!spread && ARITHMETIC.includes(operation) && [...numbers, result].every(isWhole)) return [result, 0];
  return [result, spread + size * (operation in SPECIAL ? 2e-14 : ROUNDING)];
}

// Returns { number, error, lostATerm }, "undefined" or "unknown".
function valueAt(formula, [values, observations]) {
  const summaries = new Map();
  let lostATerm = false;

  function add(a, b) {
    const [small, large] = Math.abs(a[0]) < Math.abs(b[0]) ? [a, b] : [b, a];
    lostATerm ||= 8 * small[1] < Math.abs(small[0]) && Math.abs(small[0]) < 1e-12 * Math.abs(large[0]);
    const total = a[0] + b[0], error = a[1] + b[1];
    return [total, !error && [a[0], b[0], total].every(isWhole) ? 0 : error + ROUNDING * Math.abs(total)];
  }

  function summary(operation, terms) {
    if (operation === "prod") return terms.reduce((a, b) => applied("*", [a, b]));
    if (operation === "sum") return terms.reduce(add);
    if (operation === "mean") return applied("/", [terms.reduce(add), [terms.length, 0]]);
    const sorted = terms.map(([number]) => number).sort((a, b) => a - b), last = terms.length - 1;
    const position = { lowest: 0, median: last / 2, highest: last }[operation];
    const number = (sorted[Math.floor(position)] + sorted[Math.ceil(position)]) / 2;
    return [number, Math.max(...terms.map(([, error]) => error)) + ROUNDING * Math.abs(number)];
  }

  function of(tree, observation) {
    const [operation, first, ...others] = tree;
    if (operation === "number") return [first, isWhole(first) ? 0 : ROUNDING * first];
    if (operation === "symbol") return [values[first], 0];
    if (operation === "data") return [observation[first], 0];
    if (grammar.overObservations.includes(operation)) {
      if (!summaries.has(tree)) summaries.set(tree, summary(operation, observations.map(each => of(first, each))));
      return summaries.get(tree);
    }
    const given = [first, ...others].map(each => of(each, observation));
    if (operation === "-") return add(given[0], [-given[1][0], given[1][1]]);
    return operation === "+" ? add(...given) : applied(operation, given);
  }

  try {
    const [number, error] = of(formula, {});
    return { number, error, lostATerm };
  } catch (outcome) {
    if (typeof outcome === "string") return outcome;
    throw outcome;
  }
}

function compared(found, expected) {
  if (typeof found === "string") return found === "undefined" ? "gap" : "none";
  const allowed = 8 * (found.error + expected.error);
  if (Math.abs(found.number - expected.number) > allowed) return "differ";
  const isSharp = allowed <= 1e-9 * (Math.abs(expected.number) || 1e-3);
  return isSharp && !found.lostATerm && !expected.lostATerm ? "agree" : "none";
}

const branches = tree => [tree, ...tree.filter(Array.isArray).flatMap(branches)];
const uses = (tree, operations) => branches(tree).some(([operation]) => operations.includes(operation));
const hasRoot = tree => branches(tree).some(each => each[0] === "sqrt" || (each[0] === "^" && uses(each[2], ["/"])));

// Returns whether the answer equals the key wherever that is defined, or null if that stays open.
function isEqual(answer, key, points) {
  const found = { agree: 0, differ: 0, gap: 0, none: 0 }, keyValues = points.map(point => valueAt(key, point));
  const mayAssumePositive = hasRoot(key) && !uses(key, SIGN_FUNCTIONS) && !uses(answer, SIGN_FUNCTIONS);
  for (const [index, point] of points.entries()) {
    if (typeof keyValues[index] === "string") continue;
    const finding = compared(valueAt(answer, point), keyValues[index]), isUsual = point[2];
    if (finding === "differ" && (isUsual || !mayAssumePositive)) return false;
    found[finding]++;
  }
  if (found.gap && !found.agree) return points.some(point => typeof valueAt(answer, point) !== "string") ? false : null;
  if (found.gap && uses(key, SIGN_FUNCTIONS)) return false;
  return found.differ || (found.gap && !keyValues.includes("undefined")) || found.agree < 6 ? null : true;
}

// Returns { isRight, isSame }, or { problem } if the student has to type it again. isRight is null if it stays open.
function judgeFormula(typed, known) {
  const equals = formula => tree => isEqual(tree, formulaReadings(formula, known)[0], known.points);
  const trees = formulaReadings(typed, known), isKey = equals(known.formula);
  if (!trees.length) return { problem: words.practice_formula };
  const [isRight, ...others] = trees.map(isKey);
  const hasRightRival = isRight === false && formulaReadings(typed, known, true).some(isKey);
  if (isRight !== null && (hasRightRival || others.some(each => each !== isRight))) return { problem: words.practice_brackets };
  return { isRight, isSame: formula => equals(formula)(trees[0]) };
}
