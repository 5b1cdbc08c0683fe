"""Classifiers other than trees and networks."""
