"""Spending calls: plan, screen, resume, regrade and import."""
