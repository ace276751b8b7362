name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  pages: read

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - id: pages
        if: ${{ !vars.TILEBREAK_SITE }}
        uses: actions/configure-pages@v6
      - run: npm ci --ignore-scripts
      - run: npm run zip && npm pack --pack-destination .output/release
        env:
          TILEBREAK_SITE: ${{ vars.TILEBREAK_SITE || steps.pages.outputs.base_url }}
          TILEBREAK_SOURCE: ${{ github.server_url }}/${{ github.repository }}
      - run: gh release create "$GITHUB_REF_NAME" .output/release/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
