title: A conditional probability from a joint table
difficulty: easy
minutes: 3
solver: joint-table
given:
  stories:
    - {Campus: [north, south], Travel: [bike, bus, car]}
    - {Customer: [new, regular], Device: [phone, tablet, laptop]}
    - {Shift: [day, night], Fault: [power, sensor, software]}
draw:
  variables: choice(stories)
  table: reshape(partition(100, 6, least=4), [2, 3]) / 100
  row: integer(0, 1)
  col: integer(0, 2)
steps:
  names: list(variables.keys())
  rows_named: variables[names[0]]
  columns_named: variables[names[1]]
  event: "{names[0]: rows_named[row]}"
  evidence: "{names[1]: columns_named[col]}"
mistakes:
  other-row:
    why: This is the probability of the other row, given the same column.
    instead: {event: "{names[0]: rows_named[1 - row]}"}
text: |
  This is the joint distribution of the variables << names[0] >> (rows) and << names[1] >> (columns):

  | | << columns_named[0] >> | << columns_named[1] >> | << columns_named[2] >> |
  | :-- | :-: | :-: | :-: |
  <% for i in range(2) %>
  | << rows_named[i] >> | << table[i][0] >> | << table[i][1] >> | << table[i][2] >> |
  <% endfor %>

  What is the probability that << names[0] >> is “<< rows_named[row] >>”, given that << names[1] >> is “<< columns_named[col] >>”?
answer: probability
decimals: 3
