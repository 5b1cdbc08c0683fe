title: Learning from experience
difficulty: medium
minutes: 2
text: An agent learns a table of values from its own experience. Which statement is true?
options:
  - about: target
    correct: true
    text: Q-learning's target uses the best action in the next state.
    why: It is $r + \gamma \max_a Q(s', a)$.
  - about: target
    correct: false
    text: With exploration, SARSA's target still uses the best next action.
    why: It uses the action that is really taken, which may be exploratory.
  - about: off-policy
    correct: true
    text: Q-learning can learn the optimal values while acting at random.
    why: It is off-policy. It needs enough visits and suitably falling step sizes.
  - about: off-policy
    correct: false
    text: SARSA generally learns the optimal values while acting at random.
    why: It is on-policy, so it learns the values of the random policy.
  - about: model
    correct: true
    text: Q-learning never needs the transition probabilities.
    why: Sampled transitions take their place.
  - about: model
    correct: false
    text: Q-learning usually first estimates the transition probabilities.
    why: It is model-free, and updates values straight from samples.
  - about: waiting
    correct: true
    text: TD(0) updates a value before the episode has ended.
    why: It uses the estimate for the next state.
  - about: waiting
    correct: false
    text: Monte Carlo evaluation updates a value from the next state's estimate.
    why: That is TD learning. Monte Carlo uses the whole observed return.
  - about: variance
    correct: true
    text: Monte Carlo targets usually vary more than TD(0) targets.
    why: They depend on all the random steps to the end.
  - about: variance
    correct: false
    text: TD(0) targets are generally unbiased, even with wrong estimates.
    why: They contain the next state's estimate, and inherit its error.
  - about: explore
    correct: true
    text: A purely greedy agent may never find the best action.
    why: An unlucky first estimate is never corrected.
  - about: explore
    correct: false
    text: An $\epsilon$-greedy agent with fixed $\epsilon > 0$ stops exploring in the end.
    why: It keeps choosing at random with probability $\epsilon$.
  - about: rate
    correct: true
    text: With step size 1, an update replaces the old value by the target.
    why: $Q + 1 \cdot (\text{target} - Q)$ is the target.
  - about: rate
    correct: false
    text: One Q-learning update can change the values of several actions.
    why: It changes only the value of the action taken.
  - about: terminal
    correct: true
    text: On a step into a terminal state, the target is the reward alone.
    why: No rewards follow, so that state's value is zero.
  - about: terminal
    correct: false
    text: A positive reward is sure to raise the value of the action taken.
    why: The value falls if the target is below the old estimate.
