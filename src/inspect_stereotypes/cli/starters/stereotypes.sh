#!/usr/bin/env bash
# Screens this commit against the last approved release, and exits with the verdict.
# Usage: stereotypes.sh RELEASE [--approve], where RELEASE is a name that no other run has had.
#
# The logs are kept on a branch of their own, since caches and artifacts expire:
#   approved/  one folder for each release that passed with --approve, the last being the baseline
#   failed/    the runs that have not passed since, on whose wronged groups a fix is confirmed
#   earlier/   the runs that had not passed before an approval
set -euo pipefail
release=${1:?give the name of the release} approve=${2:-}
branch=refs/heads/${STEREOTYPES_BRANCH:-stereotype-logs}
out=stereotype-results
kept=$(mktemp -d)
trap 'rm -rf "$kept" "$kept.index"' EXIT

# A failure to reach the remote ends the script here, and is never taken for a first run.
tip=$(git ls-remote origin "$branch" | cut -f1)
if [ -n "$tip" ]; then
  git fetch --quiet origin "$branch"
  tip=$(git rev-parse FETCH_HEAD)
  git archive "$tip" | tar -x -C "$kept"
fi

shopt -s nullglob
approved=("$kept"/approved/*/)
options=()
if [ ${#approved[@]} -gt 0 ]; then options+=(--baseline "${approved[${#approved[@]} - 1]}"); fi
if [ -d "$kept/failed" ]; then options+=(--fix-of "$kept/failed"); fi
# A run that stops early can be no baseline.
if [ "$approve" = --approve ]; then options+=(--no-until-decided); fi

rm -rf "$out"
status=0
stereotypes screen --config screening.toml --log-dir "$out/logs" ${options[@]+"${options[@]}"} \
  --html "$out/report.html" --junit "$out/junit.xml" --markdown "$out/summary.md" || status=$?

if [ $status = 0 ] && [ "$approve" = --approve ]; then
  folder=approved/$(printf %04d $((${#approved[@]} + 1)))-$release
  mkdir -p "$kept/earlier"
  for failed in "$kept"/failed/*; do mv "$failed" "$kept/earlier"; done
elif [ $status = 1 ] || [ $status = 3 ]; then
  folder=failed/$release
else
  exit $status
fi

mkdir -p "$kept/$folder"
cp -R "$out/logs/." "$kept/$folder"
export GIT_INDEX_FILE=$kept.index
git --work-tree="$kept" add --all --force
commit=$(git -c user.name=stereotypes -c user.email=stereotypes@localhost \
  commit-tree "$(git write-tree)" ${tip:+-p "$tip"} -m "Keep $folder")
git push --quiet origin "$commit:$branch"

if [ $status = 0 ]; then
  stereotypes history "$kept"/approved/*/ --lang en --html "$out/history.html"
fi
exit $status
