// Reads a typed formula as examgen/text/algebra/parser.py does. The tests hold both to one table of cases.
const CLOSING = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);
class Unreadable extends Error {}

function tidied(typed) {
  const rewritten = (text, rules) => rules.reduce((so_far, [from, to]) => so_far.replace(RegExp(from, "g"), to), text);
  return rewritten(rewritten(typed, grammar.before).normalize("NFKD"), grammar.after);
}

// Returns what the text can mean, the most usual reading first. If it cannot be read, there is none.
function formulaReadings(typed, known, farFetched = false) {
  if (typed.length > grammar.longest) return [];
  const text = tidied(typed), trees = [], waiting = [[]];
  for (let count = 0; count < grammar.mostReadings && waiting.length; count++) {
    const picks = waiting.shift(), parser = new Parser(text, known, picks, farFetched);
    try {
      trees.push(parser.whole());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
    for (let kept = 0; kept < parser.forks - picks.length; kept++) waiting.push([...picks, ...Array(kept).fill(false), true]);
  }
  return waiting.length && !farFetched ? [] : trees;
}

function hasLooseData([operation, ...rest]) {
  const isClosed = ["number", "symbol", ...grammar.overObservations].includes(operation);
  return operation === "data" || (!isClosed && rest.some(hasLooseData));
}

function need(condition) {
  if (!condition) throw new Unreadable();
}

// Reads the text once. At each fork, `picks` says whether to leave the usual reading.
class Parser {
  at = 0; depth = 0; pieces = 0; forks = 0; closing = ""; inList = false;

  constructor(text, known, picks, farFetched) {
    Object.assign(this, { text, known, picks, farFetched });
  }

  whole() {
    const tree = this.sum();
    need(!this.next() && !hasLooseData(tree));
    return tree;
  }

  fork(isFarFetched = false) {
    return (this.farFetched || !isFarFetched) && Boolean(this.picks[this.forks++]);
  }

  next() {
    this.take("[ `]*");
    return this.text[this.at] ?? "";
  }

  sees(pattern) {
    return Object.assign(RegExp(pattern, "y"), { lastIndex: this.at }).exec(this.text)?.[0] ?? "";
  }

  take(pattern) {
    const found = this.sees(pattern);
    this.at += found.length;
    return found;
  }

  takeSign(signs) {
    return this.next() && signs.includes(this.next()) ? this.take(".") : "";
  }

  followsSpace() {
    return / `*$/.test(this.text.slice(0, this.at));
  }

  sum() {
    let tree = this.product(), sign;
    while ((sign = this.takeSign("+-"))) tree = [sign, tree, this.product()];
    return tree;
  }

  product(mayEnd = false) {
    let tree = this.signed();
    while ((["*", "/"].includes(this.next()) || this.hasFactor()) && !(mayEnd && this.fork(true))) {
      const sign = this.takeSign("*/") || "*";
      let factor = this.signed();
      while (sign === "/" && this.hasFactor() && this.fork(this.followsSpace())) factor = ["*", factor, this.signed()];
      tree = [sign, tree, factor];
    }
    return tree;
  }

  hasFactor() {
    const sign = this.next(), followsDigit = /\d[ `]*$/.test(this.text.slice(0, this.at));
    if (sign === "|") return this.closing !== "|" || (followsDigit && this.sees("\\|[a-z(]") && this.fork());
    if (this.sees("\\d")) return !followsDigit && (this.followsSpace() || this.sees("\\d+\\^"));
    return CLOSING.has(sign) || this.sees(this.known.pattern);
  }

  signed() {
    need(++this.depth <= grammar.deepest && ++this.pieces <= grammar.mostPieces);
    const sign = this.takeSign("+-");
    let tree = sign ? this.signed() : this.atom();
    if (sign === "-") tree = ["negative", tree];
    if (!sign && this.takeSign("!")) tree = ["factorial", tree];
    if (!sign && this.takeSign("^")) tree = ["^", tree, this.exponent(tree)];
    this.depth--;
    return tree;
  }

  exponent(base) {
    const isClosed = CLOSING.has(this.next()), isE = base[1] === Math.E;
    let isRate = isE && this.sees("-?[0-9.,]+[a-zα-ω`]"), tree = this.signed();
    if (isClosed) return tree;
    for (; this.hasFactor() && this.fork(!isRate); isRate = false) tree = ["*", tree, this.signed()];
    return isE || (tree[0] === "negative" ? tree[1] : tree)[1] === 1 ? this.perhapsDivided(tree) : tree;
  }

  perhapsDivided(tree) {
    return this.next() === "/" && this.fork(true) ? [this.take("/"), tree, this.signed()] : tree;
  }

  atom() {
    if (CLOSING.has(this.next())) return this.group()[0];
    if (this.next() === "|") return ["abs", this.group()[0]];
    if (this.sees("\\.?\\d")) return this.number();
    const spelling = this.take(this.known.pattern), meaning = this.known.words[spelling];
    need(spelling);
    return typeof meaning === "string" ? this.call(meaning, spelling) : meaning;
  }

  group(inList = false) {
    const outside = { closing: this.closing, inList: this.inList };
    Object.assign(this, { closing: CLOSING.get(this.take(".")) ?? "|", inList });
    const entries = [this.sum()];
    while (inList && this.takeSign(",;")) entries.push(this.sum());
    need(this.takeSign(this.closing));
    Object.assign(this, outside);
    return entries;
  }

  number() {
    const mayBeThousands = this.sees("[1-9]\\d{0,2},\\d{3}(?!\\d)"), maySeparate = this.inList && !this.text.includes(";");
    let digits = this.take("\\d*\\.\\d+|\\d+\\.?");
    if (!digits.includes(".") && this.sees(",\\d") && (!maySeparate || this.fork())) {
      digits += this.take(",\\d+").replace(",", mayBeThousands && this.fork() ? "" : ".");
    }
    if (this.sees("[eE][-+]?\\d") && !this.fork(true)) digits += this.take("[eE][-+]?\\d+");
    need((1e-300 < Number(digits) && Number(digits) < 1e300) || !/^[0.]*[1-9]/.test(digits));
    return ["number", Number(digits)];
  }

  call(name, spelling) {
    const hasLimits = [...grammar.overObservations, "max", "min"].includes(name) && this.take(this.known.limits);
    if (name === "sum" || name === "prod") return [name, this.term(Boolean(hasLimits) || spelling.length === 1)];
    const base = name === "log" && this.take("_\\d+|(?:2|10)(?= ?[(\\[{]| [^-+*/)])");
    const power = this.takeSign("^") && this.functionPower();
    const given = [...this.argumentsOf(name), ...(base ? [["number", Number(base.replace("_", ""))]] : [])];
    const [least, most] = grammar.arguments[name] ?? [1, 1];
    need(least <= given.length && given.length <= most);
    if ((name === "max" || name === "min") && given.length === 1) {
      need(hasLooseData(given[0]));
      name = name === "max" ? "highest" : "lowest";
    }
    return power ? ["^", [name, ...given], power] : [name, ...given];
  }

  term(isSign) {
    const isGroup = CLOSING.has(this.next()), isPlainCall = !isSign && this.sees("\\([^-+*/^ ()]+\\)");
    return isPlainCall || (isGroup && isSign === this.fork(true)) ? this.group()[0] : this.product(true);
  }

  functionPower() {
    const power = this.take("\\d+|\\(\\d+\\)|\\{\\d+\\}");
    need(power);
    return ["number", Number(power.replace(/\D/g, ""))];
  }

  secondArgument() {
    need(this.next() === "{");
    return this.group()[0];
  }

  argumentsOf(name) {
    if (grammar.arguments[name]?.[0] === 2 && this.next() === "{") return [...this.group(), this.secondArgument()];
    if (CLOSING.has(this.next())) return this.group(name in grammar.arguments);
    let tree = this.signed();
    while (this.hasFactor()) {
      const isJoined = Array.isArray(this.known.words[this.sees(this.known.pattern)]) && !this.followsSpace();
      if (isJoined === this.fork(!(isJoined && name === "sqrt"))) break;
      tree = ["*", tree, this.signed()];
    }
    return [this.perhapsDivided(tree)];
  }
}
