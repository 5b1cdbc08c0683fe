title: Attachment scores of a parser
difficulty: easy
minutes: 3
solver: dependency-parse
given:
  trees:
    - words: [the, old, man, fed, a, dog, near, town]
      heads: [3, 3, 4, 0, 6, 4, 8, 4]
      labels: [det, amod, nsubj, root, det, obj, case, obl]
      other_heads: [2, 4, 4, 0, 4, 4, 4, 6]
      other_labels: [amod, compound, obj, root, nummod, iobj, mark, nmod]
    - words: [she, quickly, read, the, letter, from, home]
      heads: [3, 3, 0, 5, 3, 7, 5]
      labels: [nsubj, advmod, root, det, obj, case, nmod]
      other_heads: [2, 1, 0, 3, 3, 5, 3]
      other_labels: [obj, amod, root, amod, iobj, mark, obl]
    - words: [two, young, chefs, baked, fresh, bread, in, the, morning]
      heads: [3, 3, 4, 0, 6, 4, 9, 9, 4]
      labels: [nummod, amod, nsubj, root, amod, obj, case, det, obl]
      other_heads: [2, 4, 4, 0, 4, 4, 4, 7, 6]
      other_labels: [det, compound, obj, root, advmod, iobj, mark, amod, nmod]
draw:
  tree: choice(trees)
  sentence: tree["words"]
  moved: bernoulli(0.35, size=len(sentence))
  renamed: bernoulli(0.3, size=len(sentence))
steps:
  heads: tree["heads"]
  relations: tree["labels"]
  predicted_heads: where(moved == 1, tree["other_heads"], heads)
  predicted_relations: '[tree["other_labels"][i] if renamed[i] else relations[i] for i in range(len(sentence))]'
require:
  - 0.3 < las < uas < 1 and uas > 0.5
  - predicted_heads[0] != 2 or predicted_heads[1] != 1
text: |
  The table gives each word's head and label, in the gold tree and in a parser's output. A head is a word's number, with 0 for the root.

  << table({"No.": range(1, len(sentence) + 1), "Word": sentence, "Gold head": heads, "Gold label": relations, "Parser's head": predicted_heads, "Parser's label": predicted_relations}) >>

  What are the unlabelled attachment score (UAS) and the labelled attachment score (LAS), in that order and as fractions of 1?
type: numeric
answer: "[uas, las]"
