name: Release

on:
  push:
    tags: ["v*"]

permissions:
  actions: write

jobs:
  # GitHub Pages takes a deployment only from the default branch, so the site is published from there, out of this tag.
  publish:
    runs-on: ubuntu-latest
    steps:
      - run: gh workflow run site.yml --repo "$GITHUB_REPOSITORY" --ref "$BRANCH" --raw-field tag="$GITHUB_REF_NAME"
        env:
          BRANCH: ${{ github.event.repository.default_branch }}
          GH_TOKEN: ${{ github.token }}
