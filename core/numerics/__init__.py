"""Arithmetic, roots and integrals that keep their digits. Nothing here knows of Bayes."""
