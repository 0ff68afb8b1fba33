"""Speed, as ratios to baselines measured in the same run. Run `python -m benchmarks --help`.

Each module named in `__main__.MODULES` has a function `figures()` that yields `Figure`s.
"""
