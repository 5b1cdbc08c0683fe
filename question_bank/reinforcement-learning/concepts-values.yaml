title: Values and policies
difficulty: medium
minutes: 2
text: A finite Markov decision process has bounded rewards and a discount $0 < \gamma < 1$. Which statement is true?
options:
  - about: markov
    correct: true
    text: Given the state and action, the next state is independent of earlier states.
    why: This is the Markov property.
  - about: markov
    correct: false
    text: Given the state and action, there is only one possible next state.
    why: Transitions may be random. The Markov property says only that the past adds nothing.
  - about: deterministic
    correct: true
    text: There is always an optimal policy that is deterministic.
    why: Take an action with the largest $Q^*$ in each state.
  - about: deterministic
    correct: false
    text: There is always exactly one policy that is optimal.
    why: The optimal values are unique, but actions can tie.
  - about: discount
    correct: true
    text: A smaller discount gives distant rewards less weight.
    why: A reward $k$ steps later is weighted by $\gamma^k$.
  - about: discount
    correct: false
    text: Changing the discount cannot change the optimal policy.
    why: A small discount can favour a quick reward over a larger, later one.
  - about: maximum
    correct: true
    text: The optimal value of a state is the largest of its optimal action values.
    why: $V^*(s) = \max_a Q^*(s, a)$.
  - about: maximum
    correct: false
    text: The optimal value of a state is the mean of its optimal action values.
    why: The best action is chosen, so it is their maximum.
  - about: start
    correct: true
    text: Value iteration converges to the same values from any start.
    why: Its update is a contraction, with one fixed point.
  - about: start
    correct: false
    text: Value iteration may get stuck in a local optimum from a poor start.
    why: Its update is a contraction, with one fixed point.
  - about: greedy
    correct: true
    text: The best action may have a lower immediate reward than another.
    why: It may lead to better states.
  - about: greedy
    correct: false
    text: A policy that takes the largest immediate reward is optimal.
    why: It ignores where the action leads.
  - about: model
    correct: true
    text: Acting greedily on $Q^*$ needs no transition probabilities.
    why: It only compares the entries for the current state.
  - about: model
    correct: false
    text: Value iteration can be run without transition probabilities.
    why: Its update takes an expectation over the next states.
  - about: improve
    correct: true
    text: A step of policy iteration never lowers the value of a state.
    why: This is the policy improvement theorem.
  - about: improve
    correct: false
    text: Doubling all rewards can change which policies are optimal.
    why: It doubles every value, and so keeps their order.
