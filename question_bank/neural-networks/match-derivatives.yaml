title: Activation functions and their derivatives
difficulty: medium
minutes: 3
type: matching
text: Match each activation function $a = f(z)$ to its derivative $\mathrm{d}a / \mathrm{d}z$, written in terms of the output $a$.
show: 3
spares: 2
pairs:
  - id: sigmoid
    left: Sigmoid, $a = 1 / (1 + e^{-z})$
    right: $a (1 - a)$
    why: The derivative is $e^{-z} / (1 + e^{-z})^2$, and $1 - a = e^{-z} / (1 + e^{-z})$.
  - id: tanh
    left: Hyperbolic tangent, $a = \tanh z$
    right: $1 - a^2$
    why: The derivative is $(\cosh^2 z - \sinh^2 z) / \cosh^2 z$.
  - id: softplus
    left: Softplus, $a = \ln(1 + e^z)$
    right: $1 - e^{-a}$
    why: The derivative is $e^z / (1 + e^z) = 1 - 1 / (1 + e^z)$, and $1 + e^z = e^a$.
  - id: softsign
    left: Softsign, $a = z / (1 + |z|)$
    right: $(1 - |a|)^2$
    why: The derivative is $1 / (1 + |z|)^2$, and $1 - |a| = 1 / (1 + |z|)$.
  - id: elu
    left: ELU for $z < 0$, $a = e^z - 1$
    right: $1 + a$
    why: The derivative is $e^z$.
  - right: $a (1 + a)$
  - right: $1 + a^2$
