title: Counting the candidate patterns of two items
difficulty: medium
minutes: 6
solver: sequential-patterns
given:
  pages: [a, b, c]
  min_count: 3
draw:
  visits: "[choice(pages, size=size) for size in shuffle([3, 3, 3, 4, 4])]"
  sequences: "[[[page] for page in visit] for visit in visits]"
steps:
  pair_counts: "[[candidates[1][first + second] for second in pages] for first in pages]"
require:
  - min(list(candidates[0].values())) >= min_count
  - max(pair_counts) >= min_count
text: |
  Five visitors of a site opened the pages a, b and c in these orders:

  <% for visit in visits %>
  1. << listed(visit) >>
  <% endfor %>

  A visitor supports the pattern ⟨x y⟩ if they opened x and, at any later time, y. The two may be the same page. Each visitor counts at most once.

  All three pages reach the minimum support count of << min_count >>, so GSP next counts the nine patterns ⟨x y⟩.
  What are their support counts? Use a row for each x and a column for each y, both in the order a, b, c.
type: numeric
answer: pair_counts
points: 2
worked: false
solution: |
  For each visitor, list the patterns that the visit holds: every page with every later page, whatever lies between. A pattern is listed only once.

  | Visitor | Pages | Patterns |
  | :-: | :-- | :-- |
  <% for visit in visits %>
  | << loop.index >> | << listed(visit) >> | <% for x in pages %><% for y in pages if x in visit and y in list(visit)[index(visit, x) + 1:] %>⟨<< x >> << y >>⟩ <% endfor %><% endfor %> |
  <% endfor %>

  A pattern's support count is the number of rows that list it. With a row for each first page, the counts are

  $$<< pair_counts >>.$$
