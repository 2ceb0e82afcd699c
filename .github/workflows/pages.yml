# Publishes the standalone edition. In the repository's settings, give Pages the source "GitHub Actions".
name: Pages

on:
  push:
    # Browsers take up what is published by themselves, and it may upgrade their campaigns. So only releases are.
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq clang-19 llvm-19
      - run: scripts/standalone
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/standalone

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
