# Publishes the game on GitHub Pages. To switch it on, choose "GitHub Actions" under Settings, Pages, Source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install
        run: python -m pip install .
      - name: Export
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: python -m retro export site --url "${ADDRESS%/}/"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
