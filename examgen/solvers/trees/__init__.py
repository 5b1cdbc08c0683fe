"""Decision trees, regression trees and ensembles."""
