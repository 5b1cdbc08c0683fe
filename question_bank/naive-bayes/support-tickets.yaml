title: Bernoulli naive Bayes with Laplace smoothing
difficulty: medium
minutes: 6
solver: bernoulli-naive-bayes
given:
  pseudocount: 1
draw:
  urgent: choice([3, 5])
  y: shuffle(["urgent"] * urgent + ["routine"] * (8 - urgent))
  X: bernoulli([[0.7, 0.6, 0.3] if c == "urgent" else [0.3, 0.4, 0.6] for c in y])
  query: shuffle([0, 1, integer(0, 1)])
require:
  - all((mean(X[y == "urgent"], axis=0) - mean(X[y == "routine"], axis=0)) * [1, 1, -1] > 0)
  - 0.08 < posterior["urgent"] < 0.85
  - abs(log(likelihood["urgent"] / likelihood["routine"])) > 0.25
text: |
  A help desk records whether a ticket contains (1) or lacks (0) the words “down” ($x_1$), “error” ($x_2$) and “thanks” ($x_3$).

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  It uses Bernoulli naive Bayes, in which absent words count as evidence too. A word that is in $k$ of a class's $n$
  tickets gets the probability $(k + 1) / (n + 2)$, and the priors are the unsmoothed shares of the tickets. What is the
  posterior probability that a ticket with $x = << query >>$ is urgent?
answer: posterior["urgent"]
decimals: 3
