"""Ratings predicted from other ratings."""
