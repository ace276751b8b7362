name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          TILEBREAK_SITE: ${{ vars.TILEBREAK_SITE || steps.pages.outputs.base_url }}
          TILEBREAK_SOURCE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .output/web
      - id: deploy
        uses: actions/deploy-pages@v5
