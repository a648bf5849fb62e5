# The toolchain that writes engine.js. The same versions give the same bytes on every machine.
# Emscripten 4.0.9 from this channel cannot link at -O3: it comes with too old a Binaryen.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - binaryen=117
  - clangxx=19.1.7
  - compiler-rt=19.1.7
  - catch2=3
  - cmake>=3.21
  - ninja
