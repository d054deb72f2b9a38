# Copy to .github/workflows/nightly.yml in a repository that holds waivers.yaml and baseline/, a copy of a run
# that you have accepted. Each runner has a card, CANN, and the same ascend-conformance wheel on its PATH.
name: nightly
on:
  schedule:
    - cron: "30 17 * * *"
  workflow_dispatch:
permissions:
  contents: read
env:
  CANN_ENV: /usr/local/Ascend/cann/set_env.sh
defaults:
  run:
    shell: bash

jobs:
  run:
    runs-on: [self-hosted, ascend]
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
      - name: Run this shard
        # Status 1 says that cases failed. Whether that is news is for the comparison to say.
        run: |
          set +e; source "$CANN_ENV"; set -e
          pytest --soc=auto --backend=device --shard="$SHARD/$SHARDS" --waivers=waivers.yaml \
            --report-dir="shards/$SHARD" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shards/

  compare:
    needs: run
    if: always()
    runs-on: [self-hosted, ascend]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        # Status 1 says that there are gaps. The comparison names the cases, and fails.
        run: ascend-conformance merge shards/* --out tonight || [ $? -eq 1 ]
      - name: Group the failures by likely cause
        run: ascend-conformance triage tonight --draft-waivers tonight/draft-waivers.yaml
      - name: Compare with the baseline
        run: ascend-conformance diff baseline tonight --format=markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tonight
          path: tonight/
