title: One round of HITS
difficulty: medium
minutes: 5
solver: power-iteration
given:
  pages: [P, Q, R, S]
  kind: singular
  scaling: sum
  iterations: 1
draw:
  targets: '[sorted(sample([j for j in range(4) if j != i], size)) for i, size in enumerate(shuffle([1, 2, 2, 3]))]'
steps:
  matrix: '[[int(j in row) for j in range(4)] for row in targets]'
require:
  - min(right_vector) > 0 and len(unique(right_vector)) == 3
mistakes:
  transposed: {why: The links were followed the wrong way; authority comes from the links that point to a page.}
  not-rescaled: {why: The scores were not scaled to sum to 1.}
text: |
  Four web pages link to each other:

  | Page | Links to |
  | :-: | :-- |
  <% for row in targets %>
  | << pages[loop.index0] >> | <% for j in row %><< pages[j] >><% if not loop.last %>, <% endif %><% endfor %> |
  <% endfor %>

  The HITS algorithm starts with the hub score 1 for every page. A round first computes the authority scores from the hub scores,
  and then the hub scores from the new authority scores. Each kind of score is scaled to sum to 1.
worked: false
parts:
  - text: What are the authority scores of P, Q, R and S after one round?
    type: numeric
    answer: right_vector
    solution: |
      A page's authority is the sum of the hub scores of the pages that link to it. All hub scores are 1, so this counts its incoming links.
      Divide the counts by their sum:

      $$<< products[0]["product"] >> / << products[0]["scale"] >> = << right_vector >>.$$
  - text: What are their hub scores after that round?
    type: numeric
    answer: vector
    solution: |
      A page's hub score is the sum of the new authority scores of the pages that it links to:

      <% for row in targets %>
      - << pages[loop.index0] >>: $<% for j in row %><< right_vector[j] >><% if not loop.last %> + <% endif %><% endfor %><% if len(row) > 1 %> = << products[1]["product"][loop.index0] >><% endif %>$
      <% endfor %>

      Dividing by their sum, << products[1]["scale"] >>, gives $<< vector >>$.
