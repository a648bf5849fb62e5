# What `npm run lint` checks the Python with. Building and testing need none of it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - ruff=0.16.9
  - mypy=2.3.0
