title: The mean of a function of a waiting time
difficulty: medium
minutes: 5
type: formula
solver: moments-symbolic
given:
  density: lam * exp(-lam * x)
draw:
  k: integer(2, 6)
  c: integer(2, 5)
steps:
  function: formula("c * exp(-k * x)", c=c, k=k)
text: |
  An agent reaches its goal after a time $x > 0$ with the density $p(x) = << formula(density) >>$, where $\lambda > 0$. Its discounted reward is then $<< function >>$.

  What is the expected discounted reward?
answer: mean
symbols: {lam: positive}
worked: false
solution: |
  A mean weights each value of the reward by the density. The two exponentials combine into one:

  $$E\left[<< function >>\right] = \int_0^\infty << function >> \, \lambda e^{-\lambda x} \, dx = << c >> \lambda \int_0^\infty e^{-(\lambda + << k >>) x} \, dx.$$

  For any $a > 0$, the integral of $e^{-a x}$ from 0 to $\infty$ is $1 / a$. So the expected reward is $<< mean >>$.
