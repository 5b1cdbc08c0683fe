title: Scaled dot-product attention
difficulty: medium
minutes: 2
text: One attention head computes $\mathrm{softmax}(QK^\top/\sqrt{d})\,V$, with one query in each row of $Q$. Which statement is true?
options:
  - about: sum
    correct: true
    text: The weights of one query always add up to 1 over the keys.
    why: The softmax is taken along each row.
  - about: sum
    correct: false
    text: The weights of one key always add up to 1 over the queries.
    why: The softmax is taken over the keys. A column can have any sum.
  - about: average
    correct: true
    text: Each output is a weighted average of the values.
    why: The weights are positive and add up to 1.
  - about: average
    correct: false
    text: Each output is a weighted average of the keys.
    why: The keys only set the weights. The values are averaged.
  - about: scale
    correct: true
    text: Dividing by $\sqrt{d}$ helps to keep the softmax from saturating.
    why: The spread of a dot product grows as $\sqrt{d}$.
  - about: scale
    correct: false
    text: Dividing by $\sqrt{d}$ can change which key has the largest weight.
    why: Dividing all scores by a positive number keeps their order.
  - about: rows
    correct: true
    text: The output has one row for each query.
    why: Each query gives one average of the values.
  - about: rows
    correct: false
    text: There must be as many queries as keys.
    why: Keys and values come in pairs. The number of queries is free.
  - about: equal
    correct: true
    text: If all keys are equal, each output is the plain mean of the values.
    why: Equal scores give equal weights.
  - about: equal
    correct: false
    text: If a query is orthogonal to a key, that key's weight is zero.
    why: Its score is 0, and $e^0 = 1$ gives a positive weight.
  - about: mask
    correct: true
    text: A key can be masked by setting its score to $-\infty$ before the softmax.
    why: Its weight is then $e^{-\infty} = 0$.
  - about: mask
    correct: false
    text: A key can be masked by setting its score to 0 before the softmax.
    why: It would keep a positive weight, as $e^0 = 1$.
  - about: shift
    correct: true
    text: Adding one constant to all scores of a query leaves its weights unchanged.
    why: The common factor cancels in the softmax.
  - about: shift
    correct: false
    text: Doubling all the scores of a query generally leaves its weights unchanged.
    why: It makes them more peaked. It is an added constant that cancels.
  - about: order
    correct: true
    text: Reordering the keys and the values alike leaves the output unchanged.
    why: A sum does not depend on the order of its terms.
  - about: order
    correct: false
    text: In self-attention, token $i$ gives token $j$ the weight that $j$ gives $i$.
    why: Queries and keys are different projections, and each row has its own sum.
