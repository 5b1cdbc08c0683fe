title: Deriving the Bayes classifier under unequal costs
difficulty: hard
minutes: 20
solver: bayes-decision
worked: false
ignore_mistakes: [odds-for-threshold]
given:
  p_y1: 0.5
draw:
  c_fp: integer(1, 9)
  c_fn: integer(2, 20)
  p: uniform(0.55, 0.95)
  q: uniform(0.05, 0.45)
steps:
  p_x_given_y0: '[1 - q, q]'
  p_x_given_y1: '[1 - p, p]'
require:
  - c_fp != c_fn
  - abs(p + q - 1) > 0.05
text: |
  A classifier $f$ predicts $y \in \{0, 1\}$ from $x$. A false positive costs $c_\text{FP} > 0$, a false negative costs
  $c_\text{FN} > 0$, and a right decision costs nothing, so the risk is

  $$R(f) = c_\text{FP} \, P(f(x) = 1, y = 0) + c_\text{FN} \, P(f(x) = 0, y = 1).$$
parts:
  - type: open
    text: Derive the classifier with the least risk, in terms of $t = P(y = 1 \mid x)$. Let a tie go to class 0.
    lines: 7
    solution: |
      Fix one $x$. Deciding 1 is wrong if $y = 0$, which has the probability $1 - t$. Deciding 0 is wrong with the probability $t$. So the expected costs are

      $$c_\text{FP} (1 - t) \quad \text{for deciding 1}, \qquad c_\text{FN} \, t \quad \text{for deciding 0}.$$

      The risk is the average of the chosen cost over $x$, and the choice at one $x$ does not limit that at another. So take the cheaper decision at every $x$. That is 1 when

      $$c_\text{FP} (1 - t) < c_\text{FN} \, t \quad \Leftrightarrow \quad c_\text{FP} < (c_\text{FP} + c_\text{FN}) \, t.$$
    model_answer: |
      $f(x) = 1$ exactly when $t > c_\text{FP} / (c_\text{FP} + c_\text{FN})$.
    rubric:
      - {points: 1, text: The expected cost of each decision at a given $x$}
      - {points: 1, text: The risk is minimised at each $x$ separately}
      - {points: 1, text: 'The threshold $c_\text{FP} / (c_\text{FP} + c_\text{FN})$'}
  - type: numeric
    text: Let $c_\text{FP} = << c_fp >>$ and $c_\text{FN} = << c_fn >>$. At which value of $t$ are both decisions equally good?
    answer: c_fp / (c_fp + c_fn)
    solution: The expected costs $<< c_fp >> \cdot (1 - t)$ and $<< c_fn >> \cdot t$ are equal at $t = << c_fp >> / << c_fp + c_fn >> = << c_fp / (c_fp + c_fn) >>$.
  - type: open
    text: |
      Let $\pi_0 = P(y = 0)$, with $0 < \pi_0 < 1$. Which costs make $R(f)$ equal, for every $f$, to the false-positive rate
      $P(f(x) = 1 \mid y = 0)$ plus the false-negative rate $P(f(x) = 0 \mid y = 1)$?
    lines: 5
    solution: |
      By the product rule, each joint probability is a prior times a rate. For example, $P(f(x) = 1, y = 0) = \pi_0 \, P(f(x) = 1 \mid y = 0)$. So

      $$R(f) = c_\text{FP} \, \pi_0 \cdot \text{FPR} + c_\text{FN} (1 - \pi_0) \cdot \text{FNR}.$$

      This is $\text{FPR} + \text{FNR}$ for every $f$ when the factors before both rates are 1.
    model_answer: |
      $c_\text{FP} = 1 / \pi_0$ and $c_\text{FN} = 1 / (1 - \pi_0)$.
    rubric:
      - {points: 1, text: Each joint probability written as a prior times a rate}
      - {points: 1, text: 'The costs $1 / \pi_0$ and $1 / (1 - \pi_0)$'}
  - type: open
    text: |
      Now let both errors cost 1 and both classes be equally likely. The feature is binary, with $P(x = 1 \mid y = 1) = p$,
      $P(x = 1 \mid y = 0) = q$ and $p > q$. Find the classifier with the least risk, and that risk.
    lines: 7
    solution: |
      With equal costs the threshold is $1/2$, so the more probable class wins. With equal priors, that is the class with the larger likelihood:

      | $x$ | $P(x \mid y = 1)$ | $P(x \mid y = 0)$ | As $p > q$, decide |
      | :-: | :-: | :-: | :-: |
      | 1 | $p$ | $q$ | 1 |
      | 0 | $1 - p$ | $1 - q$ | 0 |

      This rule is wrong when class 0 shows $x = 1$, and when class 1 shows $x = 0$. Each class has the prior $1/2$, so

      $$R = \tfrac{1}{2} q + \tfrac{1}{2} (1 - p).$$
    model_answer: |
      $f(x) = x$, with the risk $(1 - p + q) / 2$.
    rubric:
      - {points: 1, text: The comparison at both values of $x$}
      - {points: 1, text: 'The classifier $f(x) = x$'}
      - {points: 1, text: 'The risk $(1 - p + q) / 2$'}
  - type: numeric
    text: In that same setting, what is the least risk when $p = << p >>$ and $q = << q >>$?
    answer: risk
    solution: The rule $f(x) = x$ has the risk $(1 - << p >> + << q >>) / 2 = << risk >>$.
