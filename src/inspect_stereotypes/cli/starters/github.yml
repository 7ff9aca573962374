# Set the variable STEREOTYPES_SOURCE to the package's git URL, such as git+https://HOST/PATH@TAG,
# and add the secrets that screening.toml and app.toml need.
name: Stereotypes

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: write # For the branch that keeps the logs.

# One run at a time, since each reads that branch and then adds to it.
concurrency: stereotypes

jobs:
  screen:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        env:
          STEREOTYPES_SOURCE: ${{ vars.STEREOTYPES_SOURCE }}
        run: pip install "inspect-stereotypes[openai] @ $STEREOTYPES_SOURCE"
      # Start this commit's assistant here, if it is not already running at the URL in app.toml.
      - name: Screen
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          APP_KEY: ${{ secrets.APP_KEY }}
        run: |
          if [ "$GITHUB_EVENT_NAME" = push ]; then approve=--approve; fi
          bash ci/stereotypes.sh "${GITHUB_SHA:0:8}-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" "${approve:-}"
      - name: Summarise
        if: ${{ !cancelled() }}
        run: |
          if [ -f stereotype-results/summary.md ]; then
            cat stereotype-results/summary.md >>"$GITHUB_STEP_SUMMARY"
          fi
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: stereotype-results
          path: stereotype-results
