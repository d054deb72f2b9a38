#!/bin/bash
# One night on one host: nightly.sh FOLDER
#
# FOLDER holds waivers.yaml and baseline/, a copy of a run that you have accepted. Runs land in FOLDER/runs.
# A second start on the same day finishes that day's run. The exit status is 0 only with no regression.
folder=${1:?usage: nightly.sh FOLDER}
source "${CANN_ENV:?set CANN_ENV to the path of the set_env.sh of CANN}"
set -e
cd "$folder"

run=runs/${NIGHT:-$(date -u +%F)}
mkdir -p runs
if [ -e "$run" ]; then resume=--resume; else resume=; fi

# Status 1 says that cases failed. Whether that is news is for the comparison to say.
status=0
pytest --soc=auto --backend=device --waivers=waivers.yaml --report-dir="$run" $resume >>"$run.log" 2>&1 || status=$?
if [ "$status" -gt 1 ]; then
    tail -n 20 "$run.log"
    exit "$status"
fi

if [ ! -e baseline ]; then
    ascend-conformance triage "$run"
    echo "There is no baseline yet. Once you accept this run: cp -r $PWD/$run $PWD/baseline"
    exit 1
fi
ascend-conformance diff baseline "$run"
