"""Descriptive statistics, random variables, named distributions and estimators."""
