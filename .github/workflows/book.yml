# In the repository's settings, the source of Pages must be "GitHub Actions".
name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask book --build --standalone
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book-standalone
      - id: deploy
        uses: actions/deploy-pages@v5
