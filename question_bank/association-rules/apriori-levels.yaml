title: Frequent itemsets by Apriori
difficulty: medium
minutes: 8
solver: association-rules
given:
  items: [A, B, C, D, E]
draw:
  X: bernoulli(0.62, size=[8, 5])
  min_count: integer(3, 4)
steps:
  frequent_pairs: len([s for s in frequent_itemsets if len(s) == 2])
  candidate_triples: len([s for s in candidates if len(s) == 3])
require:
  - min(sum(X, axis=1)) >= 2 and min(sum(X, axis=0)) >= min_count
  - 1 <= candidate_triples <= 7 and max([len(s) for s in candidates]) == 3
ignore_mistakes: [larger-itemsets-missed]
text: |
  A streaming service records which of the films A to E each of eight viewers has watched (1) or not (0).

  << table({"Viewer": range(1, 9), "A": X.T[0], "B": X.T[1], "C": X.T[2], "D": X.T[3], "E": X.T[4]}, across=True) >>

  A set of films is frequent if at least << min_count >> viewers have watched all of them. The Apriori algorithm is run.
parts:
  - type: numeric
    text: How many sets of two films are frequent?
    answer: frequent_pairs
    solution: Of the frequent itemsets, << frequent_pairs >> have two films.
  - type: numeric
    text: How many candidates of three films remain after pruning, so that their support has to be counted?
    answer: candidate_triples
    solution: A set of three is counted only if all three of its pairs are frequent. The number of such sets is << candidate_triples >>.
