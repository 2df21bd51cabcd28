# The tests, lint and type check, in the Chrome that the runner comes with.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run test:sweeps -- --no-build
      - run: npm run lint
      - run: npm run typecheck
