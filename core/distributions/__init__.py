"""Beliefs about one number, and what can be asked of them."""
