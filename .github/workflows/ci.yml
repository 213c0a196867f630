name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    env:
      ASSAY_PYTHON: python
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install sympy scipy mpmath
      - run: npm ci
      - run: npx biome ci --error-on-warnings
      - run: npx tsc && npx tsc -p src/view/app
      - run: npm test
      - run: python/check
      - run: node dist/main.js --selftest
      - run: node scripts/check-install.mjs
