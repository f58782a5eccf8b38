name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      # Without constraints.txt, whose Numba has no wheel for an Intel Mac.
      - run: python -m pip install --upgrade pip
      - run: python -m pip install --group dev --editable ".[all]"
      - run: npm install --no-audit --no-fund
      - run: python scripts/prepare.py chromium
      - name: The tests of make test
        run: python -m pytest -n auto --dist worksteal -m "not everywhere"
        env:
          PYTHONUTF8: "1" # Some tests read files without naming an encoding.
      - name: The double click
        if: ${{ !cancelled() }}
        run: python -m pytest tests/start/test_double_click.py

  training:
    runs-on: macos-latest # Whose torch comes without gigabytes of CUDA.
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install pytest ".[rl]" --requirement examples/training/requirements.txt
      - run: python -m pytest tests/examples/test_training.py
