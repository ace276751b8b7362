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
      - name: Take this version's part of the changelog
        run: awk -v version="${GITHUB_REF_NAME#v}" '/^## / { on = $2 == version; next } on' CHANGELOG.md > .output/notes.md
      - name: Attach the files, also to a release that was drafted by hand
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file .output/notes.md
          gh release upload "$GITHUB_REF_NAME" .output/release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
