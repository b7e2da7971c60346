#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer and the address sanitizer.
# Usage: [FUZZ_SECONDS=30] scripts/fuzz.sh [TARGET...]
# A target is the name of a seed in Tests/Fuzzing/Seeds. Its corpus, log and failing inputs stay in .build/fuzz/TARGET.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=.build/fuzz
targets=("$@")
if ((${#targets[@]} == 0)); then
    for seed in Tests/Fuzzing/Seeds/*.txt; do targets+=("$(basename "$seed" .txt)"); done
fi

# Given as two options, in an order that SwiftPM does not keep, the sanitizers can leave the code without coverage.
build=(env DOCGEN_FUZZ=1 swift build -c release --scratch-path "$scratch" --product Fuzzing
    --sanitize fuzzer -Xswiftc "-sanitize=fuzzer,address")
"${build[@]}"
fuzzer=$("${build[@]}" --show-bin-path)/Fuzzing

status=0
for target in "${targets[@]}"; do
    folder=$scratch/$target
    mkdir -p "$folder/corpus"
    cp "Tests/Fuzzing/Seeds/$target.txt" "$folder/corpus"
    if FUZZ_TARGET=$target "$fuzzer" -max_total_time="${FUZZ_SECONDS:-30}" -max_len=2048 -timeout=20 \
        -artifact_prefix="$folder/" "$folder/corpus" >"$folder/log" 2>&1 && grep -q 'DONE *cov:' "$folder/log"; then
        echo "$target: $(grep DONE "$folder/log")"
    else
        tail -n 40 "$folder/log"
        echo "$target: failed. To repeat it: FUZZ_TARGET=$target $fuzzer FILE"
        status=1
    fi
done
exit "$status"
