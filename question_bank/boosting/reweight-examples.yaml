title: One round of AdaBoost
difficulty: medium
minutes: 7
solver: adaboost
draw:
  shares: partition(50, 6, least=3)
  y: shuffle([1, 1, 1, -1, -1, -1])
  missed: sample(range(6), 2)
steps:
  initial_weights: shares / 50
  predictions: '[[-y[i] if i in missed else y[i] for i in range(6)]]'
require:
  - 8 <= shares[missed[0]] + shares[missed[1]] <= 21 and max(shares) <= 16
  - abs((shares[missed[0]] + shares[missed[1]]) / 50 - 1 / 3) > 0.02
text: |
  AdaBoost is trained to tell faulty welds ($y = 1$) from sound ones ($y = -1$). The table shows the weights $w$ at the start of a round,
  and the predictions $h$ of that round's weak classifier.

  << table({"Weld": range(1, 7), "$w$": initial_weights, "$y$": y, "$h$": predictions[0]}, across=True) >>

  A classifier with the weighted error $\varepsilon$ gets the vote $\alpha = \frac{1}{2} \ln \frac{1 - \varepsilon}{\varepsilon}$. Each weight is
  then multiplied by $e^{-\alpha y h}$, and the weights are scaled to sum to 1.
parts:
  - type: numeric
    text: What is the vote $\alpha$ of this classifier?
    answer: alphas[0]
  - type: numeric
    text: What is the weight of weld << missed[0] + 1 >> at the start of the next round?
    answer: next_weights[0][missed[0]]
