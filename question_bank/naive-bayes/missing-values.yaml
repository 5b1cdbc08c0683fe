title: Naive Bayes from a table with missing values
difficulty: medium
minutes: 7
type: numeric
solver: mixed-naive-bayes
given:
  features: [link, known]
  pseudocount: 1
draw:
  spam: integer(3, 5)
  flags: '[[bernoulli(0.75 if i < spam else 0.3), bernoulli(0.25 if i < spam else 0.75)] for i in range(8)]'
  gaps: shuffle([integer(0, spam - 1), integer(spam, 7)])
  query: '{"link": choice(["yes", "no"]), "known": choice(["yes", "no"])}'
steps:
  y: '["spam"] * spam + ["ham"] * (8 - spam)'
  shown: '[["?" if i == gaps[j] else ["no", "yes"][flags[i][j]] for i in range(8)] for j in range(2)]'
  X: '[[None if shown[j][i] == "?" else shown[j][i] for j in range(2)] for i in range(8)]'
require:
  - all([count(row, "yes") >= 2 and count(row, "no") >= 2 for row in shown])
  - mean(flags[:spam], axis=0)[0] > mean(flags[spam:], axis=0)[0] and mean(flags[:spam], axis=0)[1] < mean(flags[spam:], axis=0)[1]
text: |
  A naive Bayes filter is trained on eight e-mails. A question mark is a value that was not recorded.

  << table({"Class": y, "Has a link": shown[0], "Known sender": shown[1]}, across=True) >>

  The priors are the classes' shares of all eight e-mails, without smoothing. A feature's probabilities are estimated from the e-mails in which it was
  recorded, with 1 added to the counts of "yes" and of "no" in each class.

  A new e-mail has << "a link" if query["link"] == "yes" else "no link" >> and << "a known" if query["known"] == "yes" else "an unknown" >> sender. What is the posterior probability that it is spam?
answer: posterior["spam"]
