name: Test and publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, from its first step to its deploy, so that they publish in order.
concurrency: pages

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # First, so that a repository without Pages switched on hears of it at once.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 tests/run.py
      - run: python3 build.py --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      # An artifact outlives its attempt, so each attempt gives it another name.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: site-${{ github.run_attempt }}
          path: site
      # Someone may have started an old run again. It must not replace a newer site.
      - id: newest
        run: |
          commit=$(git ls-remote origin refs/heads/main | cut -f1)
          test -n "$commit"
          echo "commit=$commit" >> "$GITHUB_OUTPUT"
      - id: deploy
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
