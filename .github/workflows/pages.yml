# Publishes the game on GitHub Pages. docs/web.md has the steps that switch it on.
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install  # with the one pyxel that pyproject.toml pins
        run: python -m pip install .
      - name: Export
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: python -m retro export site --url "${ADDRESS%/}/"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
