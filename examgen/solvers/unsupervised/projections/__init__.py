"""Principal components, and the eigenvalues and singular values behind them."""
