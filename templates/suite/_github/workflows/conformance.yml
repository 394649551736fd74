# Runs the suite on every change, and publishes its page from the default branch.
# It needs Lockstep in package.json and package-lock.json,
# and Settings → Pages → Source set to "GitHub Actions".
name: Conformance

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

env:
  # The suite's folder, from the root of the repository.
  SUITE: .

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Without the flag, npm 12 refuses a dependency with a git URL.
      - run: npm ci --allow-git=root
      - run: node_modules/.bin/lockstep run "$SUITE" --format markdown --out "$GITHUB_STEP_SUMMARY"
      - run: node_modules/.bin/lockstep build "$SUITE" --out site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    if: github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
