title: The tree that a sequence of transitions builds
difficulty: medium
minutes: 4
solver: dependency-parse
given:
  sentence: [A, B, C, D, E]
draw:
  moves: shuffle(["shift"] * 3 + choice(["left-arc", "right-arc"], size=4))
  given_transitions: '["shift", "shift"] + moves + ["right-arc"]'
steps:
  head_words: "[[arc[0] for arc in arcs if arc[1] == word][0] for word in sentence]"
  head_numbers: '[0 if word == "ROOT" else index(sentence, word) + 1 for word in head_words]'
require:
  - all(cumsum([1 if move == "shift" else -1 for move in moves]) >= -1)
  - 1 <= count(moves, "left-arc") <= 3
text: |
  An arc-standard parser starts with ROOT on its stack, and the words << listed(sentence) >> in its buffer. It has three transitions:

  - *shift* moves the buffer's first word onto the stack.
  - *left-arc* makes the stack's top entry the head of the entry below it, which is removed.
  - *right-arc* makes the entry below the top the head of the top entry, which is removed.

  It carries out: << listed(given_transitions) >>.

  What is the head of each word, from A to E? Write 0 for ROOT, 1 for A, 2 for B, and so on.
type: numeric
answer: head_numbers
solution: |
  Each arc points from a head to its dependent. So the words << listed(sentence) >> have the heads << listed(head_words) >>, which are the numbers $<< head_numbers >>$.
