title: A zero count, and how pseudocounts repair it
difficulty: medium
minutes: 10
solver: categorical-naive-bayes
worked: false
given:
  levels: [[0, 1], [0, 1], [0, 1]]
  pseudocount: 1
  prior_pseudocount: 1
draw:
  faulty: choice([3, 5])
  y: shuffle(["faulty"] * faulty + ["sound"] * (8 - faulty))
  X: bernoulli([[0.75, 0.7, 0.6] if c == "faulty" else [0.3, 0.3, 0.4] for c in y])
  query: shuffle([0, 1, 1])
require:
  - sum(mean(X[y == "faulty"], axis=0) - mean(X[y == "sound"], axis=0)) > 0.3
  - count(matches["faulty"], 0) == 1 and min(matches["sound"]) > 0
  - 0.1 < posterior["faulty"] < 0.9
text: |
  A workshop records whether a pump is hot ($x_1$), noisy ($x_2$) and leaking ($x_3$), with 1 for yes and 0 for no. It wants
  to classify a new pump with $x = << query >>$ by naive Bayes.

  << table({"$x_{}$": X, "Class": y}, across=True) >>
parts:
  - type: open
    text: With plain relative frequencies, what is the posterior probability that the new pump is faulty? Which count causes that, and why should you distrust the result?
    lines: 4
    solution: |
      Naive Bayes multiplies a class's prior by one relative frequency for each feature. Count the faulty pumps that share each value of the new one:

      $$P(\text{faulty} \mid x) \propto \frac{<< faulty >>}{8}<% for found in matches["faulty"] %> \cdot \frac{<< found >>}{<< faulty >>}<% endfor %> = 0.$$
    model_answer: |
      It is 0. No faulty pump in the table has $x_{<< index(matches["faulty"], 0) + 1 >>} = << query[index(matches["faulty"], 0)] >>$, so that factor is
      0 and wipes out the product, whatever the other features say. A value that is missing from only << faulty >> examples
      need not be impossible.
    rubric:
      - {points: 1, text: 'The posterior is 0, and the zero count is identified'}
      - {points: 1, text: 'One zero overrules all other evidence, though it rests on a small sample'}
  - type: numeric
    text: |
      Now add 1 to every count: to each value of each feature within each class, and also to each class's count in the
      prior. What is the posterior probability that the pump is faulty?
    answer: posterior["faulty"]
    points: 2
    solution: |
      A feature has two values, so adding 1 to each adds 2 to the denominator. The same holds for the two classes in the prior. Prior times likelihood becomes

      $$\begin{aligned}
      <% for c, size in [("faulty", faulty), ("sound", 8 - faulty)] %>
      \text{<< c >>:} \quad & \frac{<< size >> + 1}{8 + 2}<% for found in matches[c] %> \cdot \frac{<< found >> + 1}{<< size >> + 2}<% endfor %> = << joint[c] >><% if loop.first %>, \\<% else %>.<% endif %>

      <% endfor %>
      \end{aligned}$$

      Divide by their sum, so that the two posteriors add up to 1: $<< joint["faulty"] >> / << evidence >> = << posterior["faulty"] >>$.
