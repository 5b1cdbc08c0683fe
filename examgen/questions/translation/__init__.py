"""Translations of questions: finding their prose, and putting translated prose in its place."""
