title: One step of PageRank
difficulty: medium
minutes: 5
solver: markov-chain
given:
  pages: [A, B, C, D]
draw:
  degrees: shuffle([1, 2, 2, 3])
  links: "{pages[i]: sorted(sample([page for page in pages if page != pages[i]], degrees[i])) for i in range(4)}"
  damping: choice([0.7, 0.8, 0.85, 0.9])
steps:
  ranks: "[distribution[page] for page in pages]"
require:
  - len(unique(ranks)) >= 3
text: |
  Four web pages link to each other:

  | Page | Links to |
  | :-: | :-- |
  <% for page in pages %>
  | << page >> | << listed(links[page]) >> |
  <% endfor %>

  With probability << damping >> a surfer follows one of the present page's links, each equally likely. Otherwise the surfer jumps to one of all four pages, each equally likely.
  Every page starts with the rank $1/4$. What are the ranks of A, B, C and D after one step of the power iteration, which updates all pages at once?
type: numeric
answer: ranks
worked: false
solution: |
  Each page divides its rank of $1/4$ equally among its links. A page's new rank is << damping >> times what it receives in this way, plus its share of the jumps, which is $(1 - << damping >>) / 4 = << (1 - damping) / 4 >>$.

  | Page | Linked from | New rank |
  | :-: | :-- | :-- |
  <% for page in pages %>
  | << page >> | <% for other in pages if page in links[other] %><< other >><< "" if loop.last else ", " >><% else %>none<% endfor %> | $<< damping >> \cdot (<% for other in pages if page in links[other] %>\frac{1}{<< 4 * len(links[other]) >>}<% if not loop.last %> + <% endif %><% else %>0<% endfor %>) + << (1 - damping) / 4 >> = << distribution[page] >>$ |
  <% endfor %>

  As a check, the new ranks add up to 1.
