# Publishes www/. In the repository's settings, set the source of Pages to "GitHub Actions".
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
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/configure-pages@v6
        id: pages
      - run: npm run build
        env:
          WHISKER_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
          # With these repository variables, the site vouches for the apps: see docs/shipping.md.
          WHISKER_ANDROID_FINGERPRINTS: ${{ vars.WHISKER_ANDROID_FINGERPRINTS }}
          WHISKER_APPLE_TEAM_ID: ${{ vars.WHISKER_APPLE_TEAM_ID }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www
          # For .well-known/.
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
        id: deploy
