title: Variable elimination along a chain
difficulty: medium
minutes: 7
solver: variable-elimination
given:
  parents: {S: [], J: [S], L: [J]}
  evidence: {L: 1}
  query: S
  elimination_order: [J]
draw:
  snow: uniform(0.1, 0.4, step=0.05)
  jam: "[uniform(0.1, 0.3, decimals=1), uniform(0.6, 0.9, decimals=1)]"
  late: "[uniform(0.05, 0.25, step=0.05), uniform(0.5, 0.9, decimals=1)]"
steps:
  tables: '{"S": snow, "J": jam, "L": late}'
text: |
  Snow ($S$) can cause a traffic jam ($J$), which can make the bus late ($L$). Each variable is 0 or 1, in the Bayesian network $S \to J \to L$ with $P(S = 1) = << snow >>$ and

  << table({"$x$": [0, 1], "$P(J = 1 \\mid S = x)$": jam, "$P(L = 1 \\mid J = x)$": late}) >>

  The bus is late. Find the posterior of $S$ by variable elimination.
parts:
  - text: Summing out $J$ from the factors that hold it gives a factor $f(S)$, which is not normalised. What are $f(0)$ and $f(1)$?
    type: numeric
    answer: factor_tables[0]
  - text: What is $P(S = 1 \mid L = 1)$?
    type: numeric
    answer: posterior[1]
