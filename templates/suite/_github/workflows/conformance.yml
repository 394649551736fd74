# Runs the suite on every change. From the default branch it publishes the page and the badges,
# even when implementations fail, and keeps the report, so that the page can plot scores over time.
# It needs Lockstep in package.json and package-lock.json,
# and Settings → Pages → Source set to "GitHub Actions".
name: Conformance

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

env:
  # The suite's folder, from the root of the repository.
  SUITE: .
  # The implementations that can fail the job, with spaces between. If it is empty, all can.
  GATE: shift digits
  # The branch that holds the reports, and nothing else.
  REPORTS: lockstep-reports

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    outputs:
      built: ${{ steps.built.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          # Every branch, for the reports.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Without the flag, npm 12 refuses a dependency with a git URL.
      - run: npm ci --allow-git=root

      # Status 1 says that an implementation failed, which is for the last step to judge.
      - name: Run the suite
        run: |
          read -ra names <<< "$GATE"
          node_modules/.bin/lockstep run "$SUITE" "${names[@]/#/--gate=}" \
            --format json --out site/report.json || [ $? = 1 ]
          node_modules/.bin/lockstep merge site/report.json --badges site/badges \
            --format markdown --out "$GITHUB_STEP_SUMMARY" || [ $? = 1 ]
      - name: Build the page
        run: |
          history="$RUNNER_TEMP/history"
          mkdir -p "$history"
          if git show-ref --quiet "refs/remotes/origin/$REPORTS"; then
            git archive "origin/$REPORTS" | tar -x -C "$history"
          fi
          node_modules/.bin/lockstep build "$SUITE" --history "$history" \
            --out site/index.html || [ $? = 1 ]
          test -s site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: site/report.json
      - id: built
        uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - name: Gate
        run: node_modules/.bin/lockstep merge site/report.json --format text

  publish:
    if: ${{ !cancelled() && needs.check.outputs.built == 'true' && github.ref_name == github.event.repository.default_branch }}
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

  # A job of its own, so that no implementation runs with the right to push.
  keep:
    if: ${{ !cancelled() && needs.check.outputs.built == 'true' && github.ref_name == github.event.repository.default_branch }}
    needs: check
    runs-on: ubuntu-latest
    concurrency: reports
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/download-artifact@v4
        with:
          name: report
          path: ${{ runner.temp }}
      - name: Keep the report, if it differs from the last
        run: |
          if git show-ref --quiet "refs/remotes/origin/$REPORTS"; then
            git switch "$REPORTS"
          else
            git switch --orphan "$REPORTS"
          fi
          last=$(git ls-files '*.json' | tail -n 1)
          if [ -n "$last" ] && cmp -s "$last" "$RUNNER_TEMP/report.json"; then exit 0; fi
          # Its name orders and labels its step on the page.
          name="$(date -u '+%F %H.%M.%S') ${GITHUB_SHA:0:7}.json"
          cp "$RUNNER_TEMP/report.json" "$name"
          git add "$name"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit -m "Keep the report of $GITHUB_SHA"
          git push origin "$REPORTS"
