title: Counting parse trees with the CKY chart
difficulty: medium
minutes: 7
solver: cky
draw:
  sides: sample(["S S", "S A", "A S", "A A"], 2) + sample(["S S", "S A", "A S", "A A"], 1)
  own_word: choice(["a", "b"])
  sentence: choice(["a", "b"], size=4)
steps:
  grammar: '["S -> " + sides[0] + " | " + sides[1] + " | " + own_word, "A -> " + sides[2] + " | a | b"]'
  # The counts of trees by span, from the shortest spans up: counts_n[i][symbol] covers n words from position i.
  counts_1: '[{"S": int(word == own_word), "A": 1} for word in sentence]'
  counts_2: >-
    [{"S": sum([counts_1[i][side[0]] * counts_1[i + 1][side[2]] for side in sides[:2]]),
    "A": counts_1[i][sides[2][0]] * counts_1[i + 1][sides[2][2]]} for i in range(3)]
  counts_3: >-
    [{symbol: sum([counts_1[i][side[0]] * counts_2[i + 1][side[2]] + counts_2[i][side[0]] * counts_1[i + 2][side[2]]
    for side in (sides[:2] if symbol == "S" else sides[2:])]) for symbol in ["S", "A"]} for i in range(2)]
require:
  - 3 <= parse_count <= 20
  - len(unique(sentence)) == 2
text: |
  A grammar in Chomsky normal form has the start symbol S, the words a and b, and these rules. A bar separates alternatives.

  - S → << sides[0] >> | << sides[1] >> | << own_word >>
  - A → << sides[2] >> | a | b

  Fill in the CKY chart of “<< sentence | join(" ") >>”. How many parse trees with the root S does this sentence have?
type: numeric
answer: parse_count
points: 3
worked: false
solution: |
  <% set by_length = [counts_1, counts_2, counts_3] %>
  For each span of words, count the trees of each symbol, and start with the short spans. A single word has one tree for each rule that produces it.
  For a longer span, try every rule at every split: multiply the counts of its two parts, and add up these products.

  | Span | Words | Trees of S | Trees of A |
  | :-: | :-- | :-: | :-: |
  <% for n in [1, 2, 3] %>
  <% for i in range(5 - n) %>
  | $[<< i >>, << i + n >>]$ | << sentence[i:i + n] | join(" ") >> | << by_length[n - 1][i]["S"] >> | << by_length[n - 1][i]["A"] >> |
  <% endfor %>
  <% endfor %>

  The whole sentence can be split after word 1, 2 or 3, by either rule of S:

  <% for side in sides[:2] %>
  - S → << side >>: $<% for k in [1, 2, 3] %><< by_length[k - 1][0][side[0]] >> \cdot << by_length[3 - k][k][side[2]] >><% if not loop.last %> + <% endif %><% endfor %>$
  <% endfor %>

  Together that makes << parse_count >> trees.
