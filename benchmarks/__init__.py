"""Measures the product. Run `python -m benchmarks`; docs/performance.md has the figures."""
