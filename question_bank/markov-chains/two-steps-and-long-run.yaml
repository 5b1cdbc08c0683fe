title: A Markov chain after two steps and in the long run
difficulty: medium
minutes: 5
solver: markov-chain
given:
  n_steps: 2
  stories:
    - {subject: The weather of a day, unit: day, states: [dry, wet]}
    - {subject: A server, unit: minute, states: [idle, busy]}
    - {subject: A motorway, unit: hour, states: [clear, jammed]}
draw:
  story: choice(stories)
  states: story["states"]
  stay: uniform(0.55, 0.95, step=0.05, size=2, distinct=True)
  start: choice(states)
steps:
  transition: "[[stay[0], 1 - stay[0]], [1 - stay[1], stay[1]]]"
text: |
  << story["subject"] >> is either << states[0] >> or << states[1] >>. From one << story["unit"] >> to the next it follows a Markov chain:

  | Now | Next: << states[0] >> | Next: << states[1] >> |
  | :-- | :-: | :-: |
  <% for i in range(2) %>
  | << states[i] >> | << transition[i][0] >> | << transition[i][1] >> |
  <% endfor %>
parts:
  - text: It is << start >> now. What is the probability that it is << states[1] >> two << story["unit"] >>s later?
    type: numeric
    answer: distribution[states[1]]
  - text: What is the probability of the state “<< states[1] >>” in the stationary distribution?
    type: numeric
    answer: stationary[states[1]]
