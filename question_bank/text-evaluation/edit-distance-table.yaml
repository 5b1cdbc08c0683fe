title: The table of the minimum edit distance
difficulty: medium
minutes: 6
solver: edit-distance
given:
  substitution: 2
draw:
  source: choice(["tear", "rate", "east", "lean", "sale", "nest", "star", "real"])
  target: choice(["stare", "later", "least", "earns", "steal", "alert", "tales", "learn"])
require:
  - 3 <= distance <= 5
text: |
  The word “<< source >>” is to be turned into “<< target >>”. Inserting or deleting a letter costs 1, and substituting one costs << substitution >>.
  Let $D(i, j)$ be the least cost of turning the first $i$ letters of “<< source >>” into the first $j$ letters of “<< target >>”.

  Fill in the table of $D$ by dynamic programming. What is its last row, $D(4, 0), D(4, 1), \dots, D(4, 5)$?
type: numeric
answer: table[4]
