# What `npm run lint` checks the C++ and the Python with. Building and testing need none of it.
# From version 22, clang-tidy skips the system's headers, which would take most of its time.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - python=3.11
  - ruff=0.16.9
  - mypy=2.3.0
