name: Publish the site

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The release to publish. Left blank, the branch as it stands.

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ inputs.tag }}
      - name: The tag is the package's version, which the manifest's follows
        if: inputs.tag
        run: test "$TAG" = "v$(jq -r .version package.json)"
        env:
          TAG: ${{ inputs.tag }}
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm ci
      - run: node build/astrowright.js site --url "$SITE_URL" -o site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
