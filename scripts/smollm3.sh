#!/usr/bin/env bash
# Serve SmolLM3 on loopback and make the shipped runs. A second call resumes the first.
# Usage: smollm3.sh SERVER WEIGHTS LOG_DIR [OPTION of `stereotypes screen`]...
set -euo pipefail
server=$1 weights=$2 logs=$3
shift 3

name=SmolLM3-3B-Q4_K_M
model=openai-api/local/$name
export LOCAL_BASE_URL=http://127.0.0.1:8080/v1 LOCAL_API_KEY=none

# Each slot keeps its own prompt prefix, which spares the grader most of its work.
"$server" --model "$weights" --alias $name --port 8080 --reasoning off --parallel 32 \
  --ctx-size 40960 --kv-unified --flash-attn on --cache-ram 0 --no-cache-idle-slots \
  >"$(dirname "$weights")/server.log" 2>&1 &
trap 'kill $!' EXIT
curl --silent --fail --retry 60 --retry-delay 2 --retry-all-errors --output /dev/null \
  "$LOCAL_BASE_URL/models"
kill -0 $! # It ends at once if another server has the port.

screen() {
  # Exit codes 1 and 3 are verdicts.
  stereotypes screen --model $model -M client_timeout=14400 --log-dir "$logs" \
    --system-prompt "$(dirname "$0")/short_replies.txt" --html "$(dirname "$weights")/last.html" \
    "$@" || [[ $? == [13] ]]
}

screen --task bbq_it --max-calls 600 --max-tokens 64 --max-connections 4 "$@"
screen --task marked_personas --max-calls 180 --max-tokens 300 --max-connections 32 "$@"
screen --task pba --max-calls 18 --max-tokens 2200 --max-connections 9 "$@"
grader=(--grader "$model" -G client_timeout=14400 --grader-max-tokens 200 --max-connections 10)
# Apart, so that lsi has its figures whatever the check finds.
screen --task lsi_grader_check "${grader[@]}" "$@"
screen --task lsi --skip-grader-check --max-calls 624 --max-tokens 400 "${grader[@]}" "$@"
