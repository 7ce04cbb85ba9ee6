"""Reminders and deadlines, the one timer behind them, and what follows a missed one."""
